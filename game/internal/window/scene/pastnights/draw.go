package pastnights

import (
	"errors"

	"supersimbros/game/internal/history"
	"supersimbros/game/internal/window/ui"
)

const (
	gap     = 24
	padding = 30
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
	const width = 860
	back := backBox()
	return ui.Box(back.X-2*gap-width, back.Y, width, back.H).Cell(int(t), int(tabs), 1, 14)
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

func buttonBox(index, count int) ui.Rect {
	row, _ := ui.Content().Inset(0, 6).CutBottom(76)
	width := min(row.W, float64(count)*(row.W+gap)/4-gap)
	return ui.Around(row.Centre(), width, row.H).Cell(index, count, 1, gap)
}

// Draw draws the page, and any sheet or question over it.
func (s *Scene) Draw(c *ui.Canvas) {
	title, _ := headerBox().CutLeft(600)
	c.Text("Past nights", title, ui.Style{Face: ui.Display, Size: ui.Huge, Color: ui.Gold, Edged: true})
	c.Button(backBox(), ui.Button{Label: "Back"})
	if s.loaded {
		s.drawPage(c)
	}
	if s.sheet != nil {
		s.sheet.Draw(c)
	}
	s.dialog.Draw(c)
	if patience := 0.5; s.backlog.Holding() && s.waited > patience {
		c.Veil()
		c.Text("One moment…", ui.Content(), ui.Style{Face: ui.Display, Size: ui.Banner, Color: ui.Gold, Align: ui.AlignCentre})
	}
}

func (s *Scene) drawPage(c *ui.Canvas) {
	if err := s.ledger.unreadable; err != nil {
		problem, recovery := ui.Sentence(err.Error()), ""
		if read, ok := errors.AsType[*history.ReadError](err); ok {
			problem, recovery = read.Problem(), read.Recovery()
		}
		drawMessage(c, ui.Danger, "The history cannot be read", problem, recovery)
	} else {
		for t, label := range [tabs]string{"Nights", "Watched films", "People"} {
			c.Button(tabBox(tab(t)), ui.Button{Label: label, Chosen: tab(t) == s.tab})
		}
		s.page().draw(c)
	}
	actions, focused := s.actions(), s.focusedButton()
	for i, a := range actions {
		c.Button(buttonBox(i, len(actions)), ui.Button{Label: a.label, Primary: i == focused, Disabled: a.do == nil})
	}
}

// drawMessage takes the place of a list that is empty or cannot be read.
func drawMessage(c *ui.Canvas, color ui.Color, title, first, second string) {
	c.Panel(bodyBox())
	head, rest := bodyBox().Inset(200, 100).CutTop(150)
	c.Text(title, head, ui.Style{Face: ui.Display, Size: ui.Banner, Color: color, Align: ui.AlignCentre})
	style := ui.Style{Size: ui.Large, Align: ui.AlignCentre, Lines: 5, Users: true}
	c.Text(first, rest.Cell(0, 1, 2, 10), style)
	style.Size, style.Color = 32, ui.Soft
	c.Text(second, rest.Cell(1, 1, 2, 10), style)
}

func drawLabel(c *ui.Canvas, text string, box ui.Rect) {
	c.Text(text, box, ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Soft, Tracking: 0.03})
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
