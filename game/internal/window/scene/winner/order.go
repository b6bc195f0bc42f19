package winner

import (
	"fmt"

	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/window/ui"
	"supersimbros/game/internal/wording"
)

const notesInView = 2

// drawOrder lists the finishing order, as far as there is room, above the notes.
func (s *Scene) drawOrder(c *ui.Canvas, panel ui.Rect) {
	list := s.panelHeading(c, "Finishing order", panel)
	notes := s.props.Notes
	for i := min(len(notes), notesInView) - 1; i >= 0; i-- {
		first := 0
		if len(notes) > notesInView {
			first = s.note * notesInView
		}
		text, style := notes[(first+i)%len(notes)], ui.Style{Size: ui.Small, Color: ui.Gold, Lines: 2, Users: true}
		var box ui.Rect
		box, list = list.CutBottom(c.TextBox(text, panel, style).H + 20)
		c.Text(text, box, style)
	}

	films := s.props.Screening.Contest.Films
	rows, columns := max(int(list.H/42), 1), 1
	if len(s.order) > rows {
		columns = 2
		rows = min(rows, (len(s.order)+1)/2)
	}
	rows = min(rows, len(s.order))
	list.H = min(list.H, 64*float64(rows))
	for place, film := range s.order[:min(len(s.order), rows*columns)] {
		cell := list.Cell(place%rows*columns+place/rows, columns, rows, 0)
		cell.W -= 16
		if left := len(s.order) - place; place == rows*columns-1 && left > 1 {
			c.Text(fmt.Sprintf("and %d more", left), cell, ui.Style{Size: ui.Small, Color: ui.Muted})
			break
		}
		number, title := cell.CutLeft(72)
		c.Text(phrase.Ordinal(place+1), number, ui.Style{Face: ui.Display, Size: ui.Large, Color: ui.FilmColor(film)})
		_, rest := title.CutLeft(c.Text(wording.Title(films, film), title, ui.Style{Face: ui.Strong, Users: true}).W + 16)
		if backers, style := wording.Backers(films[film]), (ui.Style{Size: ui.Small, Color: ui.Soft}); c.Measure(backers, style) <= rest.W {
			c.Text(backers, rest, style)
		}
	}
}
