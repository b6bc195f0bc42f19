package preferences

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"supersimbros/assets/credits"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services/catalog"
)

// Draw draws the tabs, the open section and the credits.
func (s *Scene) Draw(c *ui.Canvas) {
	c.Text("Settings", titleBox(), ui.Style{Face: ui.Display, Size: ui.Huge, Color: ui.Gold, Edged: true})
	c.Button(backBox(), ui.Button{Label: "Back"})
	c.Text("The game plays without any of these services.", ui.Box(backBox().X-gap-800, backBox().Y, 800, backBox().H),
		ui.Style{Size: ui.Label, Color: ui.Soft, Align: ui.AlignRight, Edged: true})
	for i, p := range s.pages {
		s.drawTab(c, p, tabBox(i, len(s.pages)))
	}
	s.drawSection(c)
	s.drawCredits(c)
	s.overlays.Draw(c)
}

func (s *Scene) drawTab(c *ui.Canvas, p *page, box ui.Rect) {
	name := ui.Style{Face: ui.Display, Size: ui.Subheading}
	c.Panel(box)
	if p.has(s.open) {
		c.Fill(box, ui.Round, ui.Well)
		c.Border(box, ui.Round, 3, ui.Gold)
		name.Color = ui.Gold
	}
	upper, lower := box.Inset(28, 18).CutTop(50)
	c.Text(p.name, upper, name)
	c.Text(p.adds, lower, ui.Style{Size: ui.Small, Color: ui.Soft})
	if word, color := s.standing(p); word != "" {
		c.Tag(word, upper.Inset(-6, 6), ui.AlignRight, color.Fade(0.2), color)
	}
}

// standing is the word on a page's tab.
func (s *Scene) standing(p *page) (string, ui.Color) {
	sec := p.section(s.shown)
	switch {
	case sec.state == asking:
		return "testing", ui.Gold
	case slices.ContainsFunc(p.sections, (*section).edited), sec.state == unsaved:
		return "not saved", ui.Gold
	case sec.configured == nil && len(p.sections) > 1:
		return "off", ui.Muted
	case sec.configured == nil:
		return "", 0
	case sec.state == broken:
		return "fails", ui.Danger
	case sec.state == works:
		return "works", ui.Good
	case sec.configured(s.saved):
		return "on", ui.Good
	}
	return "off", ui.Muted
}

func (s *Scene) drawSection(c *ui.Canvas) {
	c.Panel(panelBox())
	about, _ := pageBox().CutTop(52)
	c.Text(s.open.about, about, ui.Style{Face: ui.Display, Size: ui.Subheading})
	for row, e := range s.open.entries {
		s.drawEntry(c, e, row)
	}
	for row, ch := range s.open.choices {
		s.drawChoice(c, ch, row)
	}
	s.buttons().Draw(c)
	s.drawStatus(c)
}

// drawRow writes the label to the left of a setting's box, and the note under it.
func drawRow(c *ui.Canvas, box ui.Rect, label, note string, color ui.Color) {
	c.Text(label, ui.Box(pageBox().X, box.Y, labelWidth, box.H), ui.Style{Face: ui.Strong})
	c.Text(note, ui.Box(box.X, box.Bottom()+4, box.W+gap, 34), ui.Style{Size: ui.Small, Color: color})
}

func (s *Scene) drawEntry(c *ui.Canvas, e *entry, row int) {
	at := stop{field, row}
	if e.removable(s.saved) {
		remove := stop{removeButton, row}
		c.Button(s.box(remove), ui.Button{Label: "Remove", Focused: remove == s.focus})
	}
	line, label := rowBox(s.line(at)), e.label
	if e.column != wholeRow {
		line, label = s.box(at), e.rowLabel
	}
	if !e.overridden {
		drawRow(c, line, label, e.note, ui.Soft)
		e.field.Draw(c, s.box(at), at == s.focus && !s.overlays.Any())
		return
	}
	drawRow(c, line, label, "The variable "+e.variable+" sets this, so it cannot be changed here.", ui.Gold)
	c.Border(s.box(at), ui.RoundSmall, 2, ui.Rim)
	c.Text(cmp.Or(e.saved, "A key from the environment"), s.box(at).Inset(16, 0), ui.Style{Color: ui.Muted, Users: true})
}

func (s *Scene) drawChoice(c *ui.Canvas, ch choice, row int) {
	at := stop{dial, row}
	box, chosen := s.box(at), ch.get(s.shown)
	drawRow(c, rowBox(row), ch.label, ch.note(s.shown), ui.Soft)
	for i, option := range ch.options {
		button := ui.Button{Label: option, Size: ui.Large, Chosen: i == chosen, Focused: i == chosen && at == s.focus}
		c.Button(box.Inset(0, 3).Cell(i, len(ch.options), 1, 14), button)
	}
	if ch.options != nil {
		return
	}
	track := box.Inset(box.W/float64(ch.count())/2, 22)
	level, fill := float64(s.shown.Window.Volume)/100, ui.Gold
	if s.shown.Window.Mute {
		fill = ui.Muted
	}
	c.Meter(track, level, fill)
	knob := ui.Around(track.At(level, 0.5), 38, 38)
	c.Oval(knob, ui.White)
	if at == s.focus {
		c.Hoop(knob.Inset(-7, -7), 4, ui.Gold)
	}
	figure, _ := rowBox(row).CutRight(110)
	c.Text(fmt.Sprint(s.shown.Window.Volume, "%"), figure, ui.Style{Face: ui.Display, Size: ui.Subheading, Align: ui.AlignRight})
}

func (s *Scene) drawStatus(c *ui.Canvas) {
	detail, color := s.open.detail, s.open.state.color()
	switch {
	case s.leaving && s.open.state == asking:
		detail += " Press Esc again to stop waiting."
	case detail == "" && s.props.Offline && s.open.service != "":
		detail = "The game is offline, so nothing is tested. You can still save."
	case detail == "" && s.open.takesPaste() && !s.open.configured(s.saved):
		what := strings.ToLower(s.open.entries[0].label)
		detail = "Paste the " + what + " and press Enter. It is tested, then saved on this computer."
	case detail == "":
		return
	}
	box := s.statusBox()
	box = ui.Around(box.Centre(), box.W, min(box.H, 124))
	if len(s.open.entries) == 0 {
		box.H += buttonsBox(1).H
	}
	c.Fill(box, ui.RoundSmall, color.Fade(0.14))
	lamp, words := box.CutLeft(64)
	radius := 11.0
	if s.open.state == asking {
		radius += 3 * ui.Wave(s.now, 1)
	}
	c.Disc(lamp.Centre(), radius, color)
	words.W -= 16
	c.Text(detail, words, ui.Style{Size: ui.Label, Color: color.Mix(ui.White, 0.45), Lines: 4, Users: true})
}

const makersCredit = "The game is Drew Edgette’s. The nim problem is sniffnoy’s."

const logoRoom = 136

func decodeLogo(context.Context) (*image.RGBA, error) {
	return ui.Shrink(credits.TMDBLogo(), logoRoom), nil
}

func (s *Scene) drawCredits(c *ui.Canvas) {
	const logoHeight = 76
	c.Panel(creditsBox())
	mark, words := creditsBox().Inset(28, 8).CutLeft(logoRoom)
	if s.logo != nil {
		width := logoHeight * float64(s.logo.Rect.Dx()) / float64(s.logo.Rect.Dy())
		c.Picture(s.logo, ui.Box(mark.X, mark.Centre().Y-logoHeight/2, width, logoHeight), ui.White)
	}
	lines := []string{catalog.TMDBCredit, (catalog.CreditJustWatch | catalog.CreditWikipedia).String(), makersCredit}
	for i, line := range lines {
		c.Text(line, words.Cell(i, 1, len(lines), 0), ui.Style{Size: ui.Small, Color: ui.Soft})
	}
}
