package nim

import (
	"math"

	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

const honey, honeyDark ui.Color = 0xffb52eff, 0xa85a0cff

func drawHive(c *ui.Canvas, centre ui.Point) {
	for i, width := range [...]float64{66, 94, 104, 96, 74, 42} {
		coil := ui.Around(centre.Add(ui.Pt(0, 44-17.5*float64(i))), width, 24)
		c.Fill(coil, 12, honeyDark)
		c.Fill(ui.Box(coil.X+2, coil.Y, coil.W-5, 18), 9, honey)
		c.Fill(ui.Box(coil.X+11, coil.Y+7, coil.W*0.26, 4), 2, ui.White.Fade(0.45))
	}
	c.Disc(centre.Add(ui.Pt(0, 16)), 18, honeyDark)
	c.Disc(centre.Add(ui.Pt(0, 17)), 14, ui.Ink)
}

// drawBee draws a bee that flies to the right when heading is positive.
func drawBee(c *ui.Canvas, at ui.Point, size, heading, now float64) {
	part := func(x, y, w, h float64) ui.Rect {
		return ui.Around(at.Add(ui.Pt(x*math.Copysign(size, heading), y*size)), w*size, h*size)
	}
	wing := 15 + 4*ui.Wave(now, 13)
	c.Oval(part(-5, -5-wing/2, 11, wing), ui.Soft.Fade(0.8))
	c.Oval(part(3, -5-wing/2, 11, wing), ui.White.Fade(0.9))
	c.Polygon(ui.Ink, part(-22, 1, 0, 0).Centre(), part(-12, -4, 0, 0).Centre(), part(-12, 5, 0, 0).Centre())
	c.Oval(part(0, 0, 33, 23), ui.Ink)
	c.Oval(part(0, 0, 29, 19), ui.Gold)
	c.Oval(part(-7, 0, 5, 18), ui.Ink)
	c.Oval(part(1, 0, 5, 20), ui.Ink)
	c.Oval(part(9, -2, 4, 4), ui.Ink)
}

// orbit returns where one bee of many is on its loop round a point, as a fraction of the loop's radius,
// and which way it is flying.
func orbit(bee int, now float64) (offset ui.Point, heading float64) {
	n := float64(bee)
	angle, wide := now*(3.4+1.3*math.Sin(n*5.1))+n*2.4, 0.8+0.25*math.Sin(n*7.7)
	return ui.Pt(wide*math.Cos(angle), 0.7*math.Sin(angle*1.3+n)), -math.Sin(angle)
}

func drawCircling(c *ui.Canvas, centre ui.Point, radius float64, bees int, size, now float64) {
	for bee := range bees {
		offset, heading := orbit(bee, now)
		drawBee(c, centre.Add(offset.Mul(radius)), size, heading, now+float64(bee)*0.31)
	}
}

const (
	// How far through the chase the swarm reaches the loser, and the loser runs.
	stung, bolts = 0.26, 0.42

	swarmSize = 34
)

// sting puts the mover out, and drops the spent hive from the line.
func (s *Scene) sting() {
	p := s.mover
	p.place = s.standing()
	s.camera.Shake(4 + 10*s.drama())
	s.particles.Sparks(p.home.Centre(), 18, 300+3*p.home.W, honey)
	s.particles.Scraps(slotCentre(0), 14, 500, honey)
	s.fallen = append(s.fallen, p)
	s.line.advance(s.table.Game(), 1, s.now()+0.3*s.length(), 0.3*s.length())
	s.takeStock(s.after(p))
	s.teller.Tell(stage.Moment{Kind: stage.Knockout, Film: p.index, Other: stage.Nobody, Strength: s.drama(), Final: s.standing() == 1})
}

// flight is how far the loser has run, a fraction t of the way through the chase.
func flight(p *player, t float64) ui.Point {
	run := ui.Span(t, bolts, 0.9-bolts)
	return ui.Pt((ui.Width+700-p.home.X)*run*run, -p.home.H*0.2*math.Abs(ui.Wave(run, 2)))
}

// swarming returns where a bee is, which way it flies, and how much of the way to the loser it has come.
// The bees pour out of the hive, round the loser and after it, each a little behind the last.
func (s *Scene) swarming(bee int) (at ui.Point, heading, flown float64) {
	p, t := s.mover, s.progress()-0.12*float64(bee)/swarmSize
	flown = ui.Ease(ui.Span(t, 0, stung-0.04))
	offset, heading := orbit(bee, 2*s.now())
	if flown < 1 || t > bolts {
		heading = 1
	}
	at = slotCentre(0).Toward(p.home.Centre(), flown).Add(flight(p, t-0.02)).Add(ui.Pt(0, 70*ui.Arc(flown)))
	return at.Add(offset.Mul(ui.Lerp(14, 50+p.home.W*0.6, flown))), heading, flown
}

// drawChase draws the swarm, and the loser's place on the spot where it stood.
func (s *Scene) drawChase(c *ui.Canvas) {
	p := s.mover
	c.With(ui.Pose{Fade: ui.Span(s.progress(), 0.94, 0.06)}, func() {
		for bee := range swarmSize {
			if at, heading, flown := s.swarming(bee); flown > 0 {
				drawBee(c, at, ui.Lerp(0.6, 0.8+p.home.W/400, flown), heading, s.now()+float64(bee)*0.31)
			}
		}
		size := 130.0
		if s.tiered() {
			size = 76
		}
		if p.out() {
			drawStamp(c, p, ui.Around(p.home.Centre(), 3*size, size), size)
		}
	})
}

// drawStamp slams a player's place down in a box.
func drawStamp(c *ui.Canvas, p *player, box ui.Rect, size float64) {
	landed := ui.EaseIn(ui.Span(p.sinceOut, 0, 0.18))
	style := ui.Style{Face: ui.Display, Size: size, Color: ui.Danger, Align: ui.AlignCentre, Fleeting: true}
	c.With(ui.Pose{Pivot: box.Centre(), Turn: -0.12, Grow: 1.5 * (1 - landed), Fade: 1 - landed}, func() {
		frame := c.TextBox(phrase.Ordinal(p.place), box, style).Inset(-size/5, -size/6)
		c.Fill(frame, size/7, ui.Glass)
		c.Border(frame, size/7, size/14, ui.Danger)
		c.Text(phrase.Ordinal(p.place), box, style)
	})
}
