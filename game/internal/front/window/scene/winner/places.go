package winner

import (
	"fmt"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/tell/commentary"
	"supersimbros/game/internal/tell/wording"
)

// The panel is a grid. The places fill it column by column, and the chart or a note has the columns that they leave.
const (
	columns, rows = 3, 6
	pageTime      = 7 // seconds, until somebody turns a page
)

// A page is one filling of the panel.
type page struct {
	from, to int                       // places, from 0
	aside    func(*ui.Canvas, ui.Rect) // may be nil
}

func (p page) columns() int { return (p.to - p.from + rows - 1) / rows }

// pages turn by themselves, so that the sofa sees every place.
type pages struct {
	all    []page
	shown  int
	age    float64
	byHand bool
}

// asides returns what there is to draw besides the places: the arena's chart, the notes, or else the last word of
// the commentary.
func (s *Scene) asides(bill commentary.Bill) (draws []func(*ui.Canvas, ui.Rect)) {
	notes := s.props.Notes
	switch bill.Contest.Mode {
	case contest.Arena:
		draws = append(draws, s.drawChart)
	case contest.Race, contest.Nim:
		if said, _ := bill.Transcript(); len(notes) == 0 && len(said) > 0 {
			notes = []string{said[len(said)-1].Text}
		}
	}
	for _, note := range notes {
		draws = append(draws, func(c *ui.Canvas, box ui.Rect) {
			c.Text(note, box.Inset(8, 12), ui.Style{Size: ui.Lead, Color: ui.Gold, Align: ui.AlignCentre, Lines: 7, Users: true})
		})
	}
	return draws
}

func paginate(places int, asides []func(*ui.Canvas, ui.Rect)) pages {
	var all []page
	for from := 0; from < places; from += columns * rows {
		all = append(all, page{from, min(from+columns*rows, places), nil})
	}
	var beside page
	if last := all[len(all)-1]; len(asides) > 0 && last.columns() < columns {
		beside, all = last, all[:len(all)-1]
	}
	for _, beside.aside = range asides {
		all = append(all, beside)
	}
	return pages{all: all}
}

func (p *pages) tick() {
	if p.age += ui.Dt; p.age >= pageTime && !p.byHand {
		p.shown, p.age = (p.shown+1)%len(p.all), 0
	}
}

func (p *pages) turn(by int) { p.shown, p.byHand = (p.shown+by+len(p.all))%len(p.all), true }

func (s *Scene) drawPanel(c *ui.Canvas) {
	const gap = 20
	c.Panel(panelBox())
	shown, inside := s.pages.all[s.pages.shown], panelBox().Inset(26, 14)
	if count := len(s.pages.all); count > 1 {
		c.Tag(fmt.Sprintf("%d / %d", s.pages.shown+1, count), ui.Box(inside.X, panelBox().Y-16, inside.W, 34), ui.AlignRight, ui.Well, ui.Soft)
	}
	places, aside := inside, inside
	if shown.aside != nil && shown.columns() > 0 {
		share := [...]float64{1: 0.5, 2: 0.63}[shown.columns()]
		places, aside = inside.CutLeft(share * inside.W)
		_, aside = aside.CutLeft(gap)
	}
	if shown.columns() > 0 {
		s.drawPlaces(c, shown, s.drawHeading(c, "Finishing order", places))
	}
	if shown.aside != nil {
		shown.aside(c, aside)
	}
}

func (s *Scene) drawHeading(c *ui.Canvas, text string, box ui.Rect) (rest ui.Rect) {
	heading, rest := box.CutTop(52)
	c.Text(text, heading, ui.Style{Face: ui.Display, Size: ui.Large, Color: s.color(), Tracking: 0.02})
	return rest
}

func (s *Scene) drawPlaces(c *ui.Canvas, shown page, list ui.Rect) {
	const numberWidth, gap, tallest = 58, 14, 54
	films, across := s.props.Result.Contest.Films, shown.columns()
	down := (shown.to - shown.from + across - 1) / across
	list.H = min(list.H, tallest*float64(down))
	for i, film := range s.order[shown.from:shown.to] {
		cell := list.Cell(i%down*across+i/down, across, down, 0)
		cell.W -= gap
		number, title := cell.CutLeft(numberWidth)
		c.Text(english.Ordinal(shown.from+i+1), number, ui.Style{Face: ui.Display, Size: ui.Lead, Color: s.props.Palette.Of(film)})
		style := ui.Style{Face: ui.Display, Size: ui.Normal, Users: true}
		if across == 1 {
			style.Size = ui.Large
		}
		_, rest := title.CutLeft(c.Text(wording.ShortTitle(films, film), title, style).W + gap)
		style.Size, style.Color = style.Size-4, ui.Muted
		if backers := wording.Backers(films[film]); c.Measure(backers, style) <= rest.W {
			c.Text(backers, rest, style)
		}
	}
}
