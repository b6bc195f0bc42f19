package importing

import (
	"slices"

	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
)

// A columnSheet lets the host say which column of a table is which.
type columnSheet struct {
	ui.ListSheet
	flow    *Flow
	columns []lists.Column // as the reader has them
	wanted  []lists.Role
	turned  []int // when each was last changed
	turns   int
}

func newColumnSheet(f *Flow, columns []lists.Column, done func([]lists.Role)) *columnSheet {
	s := &columnSheet{flow: f, columns: columns, wanted: make([]lists.Role, len(columns)), turned: make([]int, len(columns))}
	for i, column := range columns {
		s.wanted[i] = column.Role
	}
	s.ListSheet = ui.ListSheet{
		Title: "Which column is which?", Lead: "Each column is shown with one of its cells.",
		DrawRow: s.drawRow, Moved: func() { f.props.Play(sound.Move) },
		Choices: []ui.Choice{
			{Label: "Done", Do: func() {
				if f.props.Overlays.Close(s); s.turns > 0 {
					done(s.roles())
				}
			}},
			{Label: "Cancel", Do: func() { f.props.Overlays.Close(s) }},
		},
	}
	s.Fit(ui.WideSheet, len(columns))
	return s
}

// role returns what a column is taken for. A role is one column's, and goes to the one that asked last, so
// turning past a role gives it back to the column that had it.
func (s *columnSheet) role(column int) lists.Role {
	for other, role := range s.wanted {
		if role == s.wanted[column] && s.turned[other] > s.turned[column] {
			return lists.Unused
		}
	}
	return s.wanted[column]
}

func (s *columnSheet) roles() []lists.Role {
	roles := make([]lists.Role, len(s.columns))
	for i := range roles {
		roles[i] = s.role(i)
	}
	return roles
}

// turn gives the chosen column the next role, or the one before.
func (s *columnSheet) turn(step int) {
	column := s.Rows.At()
	offered := []lists.Role{lists.Unused, lists.Title, lists.Year, lists.Person, lists.Date, lists.Rating, lists.Note}
	if found := s.columns[column].Role; !slices.Contains(offered, found) {
		offered = append(offered, found)
	}
	s.turns++
	s.wanted[column] = offered[(slices.Index(offered, s.role(column))+step+len(offered))%len(offered)]
	s.turned[column] = s.turns
	s.flow.props.Play(sound.Move)
}

func (s *columnSheet) Handle(e ui.Event) {
	switch {
	case e.Action == ui.Left:
		s.turn(-1)
	case e.Action == ui.Right, e.Action == ui.Pause:
		s.turn(1)
	case e.Action == ui.Click && s.Rows.Box.Has(e.At):
		s.Rows.Handle(e)
		row := s.Rows.RowBox(s.Rows.At())
		if back, _ := roleBox(row).CutLeft(arrowWidth); back.Has(e.At) {
			s.turn(-1)
		} else if row.Has(e.At) {
			s.turn(1)
		}
	default:
		s.ListSheet.Handle(e)
	}
}

const arrowWidth = 70

func roleBox(row ui.Rect) ui.Rect {
	box, _ := row.CutRight(400)
	return box
}

func (s *columnSheet) drawRow(c *ui.Canvas, column int, box ui.Rect) {
	role, color := roleBox(box), ui.Gold
	if s.role(column) == lists.Unused {
		color = ui.Muted
	}
	box.W -= role.W
	header, example := box.CutLeft(380)
	header.W, example.W = header.W-20, example.W-20
	c.Text(s.columns[column].Header, header, ui.Style{Face: ui.Strong, Users: true})
	c.Text(s.columns[column].Example, example, ui.Style{Color: ui.Soft, Users: true})
	c.Text(s.role(column).String(), role.Inset(40, 0), ui.Style{Face: ui.Display, Size: ui.Large, Color: color, Align: ui.AlignCentre})
	for _, side := range []float64{-1, 1} {
		tip := role.Centre().Add(ui.Pt(side*(role.W/2-10), 0))
		c.Line(4, ui.Soft, tip.Add(ui.Pt(-side*11, -12)), tip, tip.Add(ui.Pt(-side*11, 12)))
	}
}

func (s *columnSheet) Hints() []ui.Hint {
	return []ui.Hint{
		{Key: "↑ ↓", Label: "column", Action: ui.Down}, {Key: "← →", Label: "what it holds", Action: ui.Right},
		{Key: "Enter", Label: "choose", Action: ui.Confirm}, {Key: "Esc", Label: "cancel", Action: ui.Back},
	}
}
