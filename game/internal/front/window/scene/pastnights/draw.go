package pastnights

import (
	"cmp"
	"errors"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/club/season"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
)

const (
	gap     = 24
	padding = 30

	sky ui.Color = 0x7cc4f5ff
)

func headerBox() ui.Rect {
	header, _ := ui.Content().CutTop(104)
	return header
}

func backBox() ui.Rect {
	back, _ := headerBox().Inset(0, 16).CutRight(150)
	return back
}

func tabBox(t tab) ui.Rect {
	const width = 1000
	back := backBox()
	return ui.Box(back.X-gap-width, back.Y, width, back.H).Cell(int(t), int(tabs), 1, 10)
}

func bodyBox() ui.Rect { return ui.Box(ui.Content().X, 172, ui.Content().W, 692) }

func listPanel() ui.Rect {
	panel, _ := bodyBox().CutLeft(1000)
	return panel
}

func detailPanel() ui.Rect {
	_, panel := bodyBox().CutLeft(listPanel().W + gap)
	return panel
}

func buttonRow() ui.Rect {
	row, _ := ui.Content().Inset(0, 6).CutBottom(76)
	return row
}

// Draw draws the page, and any sheet or question over it.
func (s *Scene) Draw(c *ui.Canvas) {
	title, _ := headerBox().CutLeft(540)
	c.Text("Past nights", title, ui.Style{Face: ui.Display, Size: ui.Huge, Color: ui.Gold, Edged: true})
	c.Button(backBox(), ui.Button{Label: "Back"})
	if s.loaded {
		s.drawPage(c)
	}
	s.overlays.Draw(c)
	const patience = 0.5
	if s.waited > patience {
		c.Veil()
		c.Text("One moment…", ui.Content(), ui.Style{Face: ui.Display, Size: ui.Banner, Color: ui.Gold, Align: ui.AlignCentre})
	}
}

func (s *Scene) drawPage(c *ui.Canvas) {
	if err := s.ledger.unreadable; err != nil {
		problem, recovery := english.Sentence(err), ""
		if read, ok := errors.AsType[*history.ReadError](err); ok {
			problem, recovery = read.Problem(), read.Recovery()
		}
		drawMessage(c, ui.Danger, "The history cannot be read", problem, recovery)
	} else {
		for t, label := range [tabs]string{"Nights", "Watched", "People", "Season", "The club"} {
			c.Button(tabBox(tab(t)), ui.Button{Label: label, Chosen: tab(t) == s.tab})
		}
		if len(s.ledger.conflicts) > 0 || s.ledger.missing != nil {
			c.Disc(tabBox(clubTab).At(1, 0).Add(ui.Pt(-6, 6)), 13, ui.Danger)
		}
		s.page().draw(c)
	}
	s.buttons().Draw(c)
}

// drawMessage takes the place of a list that is empty or cannot be read.
func drawMessage(c *ui.Canvas, color ui.Color, title, first, second string) {
	c.Panel(bodyBox())
	head, rest := bodyBox().Inset(200, 100).CutTop(150)
	c.Text(title, head, ui.Style{Face: ui.Display, Size: ui.Banner, Color: color, Align: ui.AlignCentre})
	style := ui.Style{Size: ui.Large, Align: ui.AlignCentre, Lines: 5, Users: true}
	c.Text(first, rest.Cell(0, 1, 2, 10), style)
	style.Size, style.Color = ui.Lead, ui.Soft
	c.Text(second, rest.Cell(1, 1, 2, 10), style)
}

func drawLabel(c *ui.Canvas, text string, box ui.Rect) {
	c.Text(text, box, ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Soft, Tracking: 0.03})
}

func quietStyle() ui.Style {
	return ui.Style{Size: ui.Lead, Color: ui.Soft, Align: ui.AlignCentre, Lines: 2}
}

// drawFigure draws a large number over what it counts.
func drawFigure(c *ui.Canvas, value, label string, color ui.Color, box ui.Rect) {
	number, under := box.CutTop(96)
	c.Text(value, number, ui.Style{Face: ui.Display, Size: ui.Banner, Color: color, Align: ui.AlignCentre})
	c.Text(label, under, ui.Style{Size: ui.Small, Color: ui.Soft, Align: ui.AlignCentre})
}

const ratingWidth = 92

// drawRating draws a star and a mean rating, in a box of ratingWidth.
func drawRating(c *ui.Canvas, stars float64, box ui.Rect) {
	icon, figure := box.CutLeft(36)
	centre := ui.Pt(icon.X+15, icon.Centre().Y+1)
	points := ui.FivePoints(centre, 16, 7)
	c.Star(ui.Gold, centre, points[:]...)
	c.Text(season.Stars(stars), figure, ui.Style{Face: ui.Strong, Color: ui.Gold})
}

// A mark is a word in a pill.
type mark struct {
	text  string
	color ui.Color
}

// drawMarks lines marks up from the right of room, and returns what is left of it.
func drawMarks(c *ui.Canvas, marks []mark, room ui.Rect) ui.Rect {
	for _, m := range marks {
		room.W -= c.Tag(m.text, room, ui.AlignRight, m.color.Fade(0.2), m.color).W + 8
	}
	return room
}

// A chooser describes a sheet with a list.
type chooser struct {
	title, lead string
	verb        string // on the button that goes ahead
	line        func(row int) line
	choose      func(row int)
}

func (ch chooser) open(s *Scene, rows int) *ui.ListSheet {
	sheet := &ui.ListSheet{
		Title: ch.title, Lead: ch.lead, Moved: func() { s.play(sound.Move) },
		DrawRow: func(c *ui.Canvas, row int, box ui.Rect) { ch.line(row).draw(c, box, ui.Normal) },
	}
	sheet.Choices = []ui.Choice{{Label: ch.verb, Do: func() {
		s.play(sound.Choose)
		s.overlays.Close(sheet)
		ch.choose(sheet.Rows.At())
	}}, {Label: "Cancel", Do: func() { s.cancel(sheet) }}}
	s.overlays.Open(sheet)
	return sheet.Fit(ui.NarrowSheet, rows)
}

func (s *Scene) cancel(sheet ui.Sheet) {
	s.overlays.Close(sheet)
	s.play(sound.Back)
}

// A line is a row of text, with a few words at its right.
type line struct {
	text, aside string
	color       ui.Color
}

func (l line) draw(c *ui.Canvas, box ui.Rect, size float64) {
	if l.aside != "" {
		aside, _ := box.CutRight(box.W * 0.36)
		box.W -= c.Text(l.aside, aside, ui.Style{Size: ui.Small, Color: ui.Muted, Align: ui.AlignRight, Users: true}).W + gap
	}
	c.Text(l.text, box, ui.Style{Size: size, Color: cmp.Or(l.color, ui.White), Users: true})
}
