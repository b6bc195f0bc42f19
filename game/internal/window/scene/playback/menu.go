package playback

import (
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

func (s *Scene) menu() *ui.Buttons {
	menu := []ui.Choice{{Label: "Carry on", Do: func() { s.paused = false }}}
	if s.props.Decided() {
		menu = append(menu, ui.Choice{Label: "Skip to the result", Do: s.skip})
	}
	menu = append(menu, ui.Choice{Label: "Is it fair?", Do: s.prove})
	if s.props.Counts() {
		menu = append(menu, ui.Choice{Label: "Someone arrived", Do: s.askAboutLatecomer})
	}
	if s.props.CanPaint {
		menu = append(menu, ui.Choice{Label: "Paint another arena", Do: func() { s.outcome, s.paused = Repaint, false }})
	}
	menu = append(menu, ui.Choice{Label: "Leave", Do: s.askToLeave})
	box := ui.Around(ui.Pt(ui.Width/2, 620), 620, 104*float64(len(menu))-24)
	return &ui.Buttons{Choices: menu, Focus: min(s.focus, len(menu)-1), Box: box, Column: true}
}

func (s *Scene) handleMenu(e ui.Event) {
	menu := s.menu()
	response := menu.Handle(e)
	s.focus = menu.Focus
	switch response {
	case ui.Pressed:
		s.props.Play(sound.Choose, 1)
		menu.Press()
	case ui.Moved:
		s.props.Play(sound.Move, 1)
	case ui.Ignored:
	}
}

func (s *Scene) drawMenu(c *ui.Canvas) {
	c.Veil()
	s.props.Badge().Draw(c, stage.BadgeBox(), ui.AlignCentre)
	menu := s.menu()
	title := ui.Around(menu.Cell(0).Centre().Sub(ui.Pt(0, 140)), 620, 150)
	c.Text("Paused", title, ui.Style{Face: ui.Display, Size: ui.Shout, Color: ui.Gold, Align: ui.AlignCentre, Edged: true})
	menu.Draw(c)
	if door := s.props.Invitation; door != nil && door.Open { // for a latecomer
		door.DrawSmall(c, ui.Box(menu.Box.Right()+70, 300, 468, 0))
	}
}
