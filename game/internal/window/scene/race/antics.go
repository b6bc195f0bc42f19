package race

import (
	"supersimbros/game/internal/window/ui"
)

const ember ui.Color = 0xff7a2eff

// drawFlame draws a surge: a trail in the film's colour, and three tongues of fire inside one another.
func (s *Scene) drawFlame(c *ui.Canvas, who *climber, box ui.Rect) {
	root, room := box.At(0.5, 0.96), max(min(track().Bottom(), s.ground())-box.Bottom()-box.H*0.1, 12)
	trail := ui.Box(box.X, root.Y, box.W, min(box.H*1.2+120, room)*who.surge+1)
	c.Gradient(who.color.Fade(0.55*who.surge), who.color.Fade(0), corners(trail)...)
	for i, color := range [...]ui.Color{ember, ui.Gold, ui.White} {
		size, lick := 1-0.28*float64(i), 0.0
		if !s.props.Calm() {
			lick = ui.Wave(s.now+float64(who.lane)*0.31+float64(i)*0.05, 6)
		}
		half, length := box.W*0.42*size, min(box.H*0.95, room)*size*who.surge*(0.92+0.08*lick)
		at := func(across, down float64) ui.Point { return root.Add(ui.Pt(half*across, length*down)) }
		c.Star(color.Fade(who.surge), at(0, 0.1),
			at(-0.85, 0), at(0.85, 0), at(1, 0.2), at(0.8, 0.6+0.06*lick), at(0.48, 0.45), at(0.3, 0.74), at(0.1*lick, 1),
			at(-0.3, 0.74), at(-0.48, 0.45), at(-0.8, 0.6-0.06*lick), at(-1, 0.2))
	}
}

// drawArms draws gloves that go hand over hand up the rails. In a slip one holds on and the other waves.
func (s *Scene) drawArms(c *ui.Canvas, who *climber, box ui.Rect, reach float64) {
	thick := box.W * 0.05
	for _, side := range [...]float64{-1, 1} {
		shoulder := box.At(0.5+0.46*side, 0.16)
		hand := box.At(0.5+0.31*side, -0.11+0.085*side*stride(who)).Toward(box.At(0.5+0.62*side, 0.5), who.surge)
		if side == grip(who) {
			hand = hand.Toward(box.At(0.5+0.2*side, -0.24), who.slip)
		} else {
			hand = hand.Toward(box.At(0.5+0.72*side, 0.04+0.1*ui.Wave(s.now, 2.2)), who.slip)
		}
		hand = box.At(0.5+0.3*side, 0.2).Toward(hand, reach)
		elbow := shoulder.Toward(hand, 0.45).Add(ui.Pt(side*box.W*0.13*reach, 0))
		arm := []ui.Point{shoulder, shoulder.Toward(elbow, 0.7), elbow.Toward(hand, 0.3), hand}
		c.Line(thick+4, ui.Ink, arm...)
		c.Line(thick, who.color, arm...)
		c.Disc(hand, thick*1.5+2, ui.Ink)
		c.Disc(hand, thick*1.5, ui.White)
	}
}

func drawCrown(c *ui.Canvas, foot ui.Point, width float64) {
	box := ui.Box(foot.X-width/2, foot.Y-width*0.7, width, width*0.7)
	outline := []ui.Point{
		box.At(0, 0.15), box.At(0.28, 0.5), box.At(0.5, 0), box.At(0.72, 0.5), box.At(1, 0.15), box.At(0.88, 1), box.At(0.12, 1),
	}
	c.Outline(5, ui.Ink, outline...)
	c.Star(ui.Gold, box.At(0.5, 0.85), outline...)
}
