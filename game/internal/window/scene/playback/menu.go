package playback

import (
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

func (s *Scene) menu() []ui.Choice {
	menu := []ui.Choice{{Label: "Carry on", Do: func() { s.paused = false }}}
	if s.props.Decided() {
		menu = append(menu, ui.Choice{Label: "Skip to the result", Do: s.skip})
	}
	menu = append(menu, ui.Choice{Label: "Is it fair?", Do: func() { s.proving = true }})
	if s.props.Counts {
		menu = append(menu, ui.Choice{Label: "Someone arrived", Do: s.askAboutLatecomer})
	}
	if s.props.CanPaint {
		menu = append(menu, ui.Choice{Label: "Paint another arena", Do: func() { s.outcome, s.paused = Repaint, false }})
	}
	return append(menu, ui.Choice{Label: "Leave", Do: s.askToLeave})
}

func menuButton(index, count int) ui.Rect {
	const pitch = 100
	return ui.Around(ui.Pt(ui.Width/2, 620+pitch*(float64(index)-float64(count-1)/2)), 620, 80)
}

func (s *Scene) handleMenu(e ui.Event) {
	menu, was := s.menu(), s.focus
	chosen := e.Action == ui.Confirm
	switch e.Action {
	case ui.Up, ui.Previous:
		s.focus = (s.focus + len(menu) - 1) % len(menu)
	case ui.Down, ui.Next:
		s.focus = (s.focus + 1) % len(menu)
	case ui.Hover, ui.Click:
		for i := range menu {
			if menuButton(i, len(menu)).Has(e.At) {
				s.focus, chosen = i, e.Action == ui.Click
			}
		}
	default:
	}
	if chosen {
		s.props.Play(sound.Choose, 1)
		menu[s.focus].Do()
	} else if s.focus != was {
		s.props.Play(sound.Move, 1)
	}
}

func (s *Scene) drawMenu(c *ui.Canvas) {
	c.Veil()
	s.props.Badge.Draw(c, stage.BadgeBox(), ui.AlignCentre)
	menu := s.menu()
	title := ui.Around(menuButton(0, len(menu)).Centre().Sub(ui.Pt(0, 140)), 800, 150)
	c.Text("Paused", title, ui.Style{Face: ui.Display, Size: ui.Shout, Color: ui.Gold, Align: ui.AlignCentre, Edged: true})
	for i, choice := range menu {
		c.Button(menuButton(i, len(menu)), ui.Button{Label: choice.Label, Focused: i == s.focus, Chosen: i == s.focus})
	}
}
