package preferences

import "supersimbros/game/internal/front/window/ui"

const (
	gap        = 24
	rowHeight  = 118
	labelWidth = 220
)

func titleBox() ui.Rect { return ui.Box(ui.Content().X, ui.Content().Y, 600, 104) }

func backBox() ui.Rect { return ui.Box(ui.Content().Right()-150, ui.Content().Y+16, 150, 72) }

func bodyBox() ui.Rect { return ui.Box(ui.Content().X, 172, ui.Content().W, 660) }

func creditsBox() ui.Rect {
	box, _ := ui.Content().CutBottom(ui.Content().Bottom() - bodyBox().Bottom() - 16)
	return box
}

func tabBox(index, count int) ui.Rect {
	column, _ := bodyBox().CutLeft(400)
	return column.Cell(index, 1, count, 12)
}

func panelBox() ui.Rect {
	_, panel := bodyBox().CutLeft(tabBox(0, 1).W + gap)
	return panel
}

func pageBox() ui.Rect { return panelBox().Inset(40, 28) }

// rowBox is where a setting stands, to the right of its label. Its note goes under it.
func rowBox(row int) ui.Rect {
	page := pageBox()
	return ui.Box(page.X+labelWidth, page.Y+78+rowHeight*float64(row), page.W-labelWidth, 60)
}

func buttonsBox(count int) ui.Rect {
	return ui.Box(rowBox(0).X, pageBox().Bottom()-68, float64(count)*(340+gap)-gap, 68)
}

// statusBox lies between the open section's rows and its buttons.
func (s *Scene) statusBox() ui.Rect {
	top := rowBox(s.line(stop{field, len(s.open.entries) - 1})+1).Y - 10
	return ui.Box(pageBox().X, top, pageBox().W, buttonsBox(1).Y-16-top)
}

// line returns the row of the page on which a stop stands: the choices come first, and then the entries.
func (s *Scene) line(of stop) int {
	if of.kind == dial {
		return of.row
	}
	line := len(s.open.choices) + of.row
	if of.kind == field && of.row >= 0 && s.open.entries[of.row].column == rightHalf {
		line--
	}
	return line
}

func (s *Scene) box(of stop) ui.Rect {
	row := rowBox(s.line(of))
	remove, rest := row.CutRight(170)
	switch of.kind {
	case button:
		return s.buttons().Cell(of.row)
	case removeButton:
		return remove
	case field:
		if e := s.open.entries[of.row]; e.column != wholeRow {
			return row.Cell(int(e.column-leftHalf), 2, 1, gap)
		} else if e.removable(s.saved) {
			row.W = rest.W - 16
		}
	case dial:
		if options := s.open.choices[of.row].options; options == nil {
			row.W = rest.W + 50
		} else {
			row.W *= float64(len(options)) / 4
		}
	}
	return row
}
