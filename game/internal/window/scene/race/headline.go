package race

import (
	"supersimbros/game/internal/window/ui"
)

// drawCall draws the latest change of lead, or the winner.
func (s *Scene) drawCall(c *ui.Canvas) {
	switch said := s.commentary; {
	case s.beat >= trailing:
		winner := s.field.leader()
		drawHeadline(c, winner, "wins!", ui.Around(track().At(0.5, 0.6), track().W, 150), winner.sinceHome-0.3)
	case s.beat == racing && said.leader != nil && s.now-said.calledAt < callTime:
		age := s.now - said.calledAt
		room, _ := track().CutTop(76)
		c.With(ui.Pose{Fade: ui.Span(age, callTime-0.3, 0.3)}, func() { drawHeadline(c, said.leader, said.phrase, room, age) })
	}
}

// drawHeadline pops up a film's title and a phrase, on a plate in the middle of room.
func drawHeadline(c *ui.Canvas, who *climber, phrase string, room ui.Rect, age float64) {
	if age <= 0 {
		return
	}
	plain := ui.Style{Face: ui.Display, Size: room.H * 0.72, Fleeting: true}
	title := plain
	title.Color, title.Users, title.Lines, title.Align = who.color, true, 2, ui.AlignRight
	padding, space, phraseWidth := room.H*0.4, room.H*0.16, c.Measure(phrase, plain)
	titleWidth := min(c.Measure(who.title, title), room.W-2*padding-space-phraseWidth)
	plate := ui.Around(room.Centre(), titleWidth+space+phraseWidth+2*padding, room.H)
	arrived := ui.Span(age, 0, 0.25)
	c.With(ui.Pose{Pivot: plate.Centre(), Grow: 0.4 * (ui.Overshoot(arrived) - 1), Fade: 1 - ui.EaseOut(arrived)}, func() {
		c.Glow(plate, ui.Round, 26, who.color.Fade(0.5))
		c.Fill(plate, ui.Round, ui.Ink)
		c.Border(plate, ui.Round, 4, who.color)
		left, right := plate.Inset(padding, 6).CutLeft(titleWidth)
		c.Text(who.title, left, title)
		c.Text(phrase, right.Move(ui.Pt(space, 0)), plain)
	})
}
