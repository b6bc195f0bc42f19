package lobby

import (
	"cmp"
	"fmt"

	"supersimbros/game/internal/night"
	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/roster"
	"supersimbros/game/internal/window/ui"
)

// cellPadding puts a cell's text where its field will show it.
const cellPadding = 16

func (s *Scene) drawList(c *ui.Canvas) {
	c.Panel(listPanel())
	if !s.loaded {
		return
	}
	heads, style := line{box: rowsBox().Move(ui.Pt(0, -48))}, ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Soft}
	c.Text("Who", heads.cell(nameColumn).Inset(cellPadding, 0), style)
	c.Text("Film", heads.cell(filmColumn).Inset(cellPadding, 0), style)
	if picks := s.roster.Lineup().Picks(); picks > 0 {
		style.Color, style.Align = ui.Muted, ui.AlignRight
		c.Text(phrase.Counted(picks, "pick"), heads.cell(filmColumn), style)
	}
	lines := s.lines(s.top)
	for _, line := range lines {
		s.drawRow(c, line)
	}
	c.ScrollBar(scrollTrack(), s.top, len(lines), len(s.roster.Rows()))
	s.drawFoot(c)
}

func (s *Scene) drawRow(c *ui.Canvas, l line) {
	row := l.row
	current := s.control == noControl && row == s.editor.row
	if current || l.box.Has(s.pointer) {
		c.Fill(l.box, ui.RoundSmall, ui.Well.Fade(0.45))
	}
	drawMark(c, row, ui.Pt(l.box.X+15, l.box.Y+rowHeight/2))
	for _, at := range [...]column{nameColumn, filmColumn} {
		editing := current && at == s.editor.column
		if editing {
			s.editor.field.Draw(c, l.cell(at), s.editing())
		}
		switch typed := editing && (s.editor.field.Text() != "" || s.editor.composing); {
		case typed, editing && s.editor.changed():
		case at == nameColumn:
			drawName(c, l, editing)
		default:
			drawPick(c, l, current)
		}
	}
	if hasNote(row) {
		box := l.cell(filmColumn).Inset(cellPadding, 0)
		box.Y, box.H = box.Bottom(), noteHeight
		drawNote(c, row, box)
	}
}

// drawMark shows a row's state by shape as well as by colour.
func drawMark(c *ui.Canvas, row *roster.Row, at ui.Point) {
	stroke := func(color ui.Color, dx, dy float64) { c.Line(3, color, at.Add(ui.Pt(-dx, -dy)), at.Add(ui.Pt(dx, dy))) }
	switch {
	case row.Entry != roster.Out:
		c.Disc(at, 10, ui.FilmColor(row.Entry))
	case row.Blank():
		stroke(ui.Muted, 9, 0)
		stroke(ui.Muted, 0, 9)
	case row.Awaited():
		c.Hoop(ui.Around(at, 18, 18), 2.5, ui.Soft)
	case row.LeftOut() || row.Problem != "":
		stroke(ui.Danger, 7, 7)
		stroke(ui.Danger, 7, -7)
	default:
		stroke(ui.Muted, 8, 0)
	}
}

func drawName(c *ui.Canvas, l line, editing bool) {
	box := l.cell(nameColumn).Inset(cellPadding, 0)
	box.W += cellPadding / 2
	style := ui.Style{Face: ui.Strong, Users: true}
	if l.row.Entry == roster.Out && !l.row.Awaited() {
		style.Color = ui.Muted
	}
	switch {
	case l.row.Person != "":
		c.Text(string(l.row.Person), box, style)
	case editing:
		c.Text("Name", box.Move(ui.Pt(6, 0)), ui.Style{Color: ui.Muted})
	case l.row.Blank():
		c.Text("Add", box, ui.Style{Color: ui.Muted})
	default:
		c.Text("no name", box, ui.Style{Size: ui.Small, Color: ui.Muted})
	}
}

func offered(row *roster.Row) bool { return row.Awaited() && row.Lost != night.Film{} }

func drawPick(c *ui.Canvas, l line, current bool) {
	row, box := l.row, l.cell(filmColumn).Inset(cellPadding, 0)
	quiet := ui.Style{Size: ui.Label, Color: ui.Muted, Users: true}
	if current && !row.Picked() {
		_, box = box.CutLeft(6) // clear of the caret
	}
	switch {
	case row.Absent:
		c.Text("not here tonight", box, quiet)
	case row.Picked() && row.Entry == roster.Out:
		drawFilm(c, row.Film, box, ui.Style{Color: ui.Muted})
	case row.Picked():
		drawFilm(c, row.Film, box, ui.Style{})
	case row.Refused:
		drawReason(c, "", row.Barred, box, quiet)
	case offered(row):
		box.W -= l.keepBox().W + 4
		drawFilm(c, row.Lost, box, quiet)
		c.Button(l.keepBox(), ui.Button{Label: "Keep", Size: ui.Label, Chosen: current})
	case current:
		c.Text("Title, or Title (Year)", box, quiet)
	case !row.Blank():
		c.Text("no pick yet", box, quiet)
	}
}

// drawFilm writes a film on one line. A title that is too long gives way, and never its year.
func drawFilm(c *ui.Canvas, film night.Film, box ui.Rect, style ui.Style) {
	style.Users = true
	smallest := style
	smallest.Size = ui.Small
	if film.Year == 0 || c.Measure(film.String(), smallest) < box.W-2 {
		c.Text(film.String(), box, style)
		return
	}
	year := fmt.Sprintf("(%d)", film.Year)
	yearBox, titleBox := box.CutRight(c.Measure(year, smallest) + 2)
	titleBox.W -= 6
	c.Text(film.Label(), titleBox, smallest)
	c.Text(year, yearBox, smallest)
}

// hasNote reports whether a row needs a second line.
func hasNote(row *roster.Row) bool {
	overruled := cmp.Or(row.Barred, row.Watched) != nil && !row.Refused
	return !row.Absent && (row.Problem != "" || row.LeftOut() || overruled)
}

func drawNote(c *ui.Canvas, row *roster.Row, box ui.Rect) {
	switch refusal := cmp.Or(row.Barred, row.Watched); {
	case row.Problem != "":
		c.Text(row.Problem, box, ui.Style{Size: ui.Small, Color: ui.Danger, Users: true})
	case row.Refused:
		drawReason(c, "", refusal, box, ui.Style{Color: ui.Danger})
	default:
		drawReason(c, "overruled · ", refusal, box, ui.Style{Color: ui.Gold})
	}
}
