package race

import (
	"math"
	"slices"

	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

const (
	hopTime     = 0.55 // seconds, from the line onto the gantry
	strideGap   = 7.0  // metres for a reach with each arm
	laggardSize = 0.5  // of a poster that has dropped out of the picture
)

// built is how far the entrance has given way to the tower, from 0 to 1.
func (s *Scene) built() float64 {
	switch s.beat() {
	case arriving:
		return 0
	case dealing:
		return ui.Ease(ui.Span(s.age(), 0, 0.9))
	default:
		return 1
	}
}

// box is where a poster is. One that falls behind the picture shrinks, and waits at the foot of its lane.
func (s *Scene) box(c *climber) ui.Rect {
	x, top := s.layout.x(c.lane), s.view.y(min(c.height, course))
	width := ui.Lerp(s.layout.width, max(s.layout.width, famousWidth), c.fame)
	foot := min(top+width*stage.PosterShape, track().Bottom()-nameRoom)
	box := stage.PosterBox(ui.Pt(x, foot), max((foot-top)/stage.PosterShape, width*laggardSize, narrowestClimber*0.8))
	switch {
	case s.beat() == arriving:
		return s.layout.Homes[c.entrant]
	case s.beat() == dealing:
		t := ui.Span(s.age(), 0.5*float64(c.lane)/float64(s.layout.lanes), 0.7)
		return s.layout.Homes[c.entrant].Toward(box, ui.Ease(t)).Move(ui.Pt(0, -70*ui.Arc(t)))
	case c.home:
		t := ui.Span(c.sinceHome, 0, hopTime)
		perch := stage.PosterBox(ui.Pt(x, top-gantryHeight), min(s.layout.width, perchWidth))
		if c.place == 1 {
			// The winner takes all the room that its neighbours leave, and in a crowd stands in front of them.
			width = famousWidth
			if s.layout.named() {
				width = min(2*s.layout.lane-perch.W-6, perchWidth*1.15)
			}
			perch = stage.PosterBox(perch.At(0.5, 1), width)
		}
		return box.Toward(perch, ui.EaseOut(t)).Move(ui.Pt(0, -24*ui.Arc(t)))
	}
	return box
}

// lag is how far a poster has dropped out of the picture, from 0 to 1.
func (s *Scene) lag(c *climber, box ui.Rect) float64 {
	if s.beat() < racing || c.home {
		return 0
	}
	return ui.Span(s.view.y(c.height)-box.Y, 0, 30)
}

// flourish fades a poster's antics in after the start and out before the line, where its top edge must tell the truth.
func flourish(c *climber) float64 {
	return min(ui.Span(c.height, 0, 2), ui.Span(course-c.height, 3, 5))
}

// stride swings between −1 and 1 as a poster reaches with one arm and then the other.
func stride(c *climber) float64 { return ui.Wave(c.height+float64(c.lane)*2.6, 1/strideGap) }

func (s *Scene) pose(c *climber, box ui.Rect) ui.Pose {
	standing := ui.Pose{Pivot: box.At(0.5, 1), Squash: stage.Breath(s.now(), c.lane)}
	switch {
	case s.beat() == arriving:
		return stage.Drop(box, s.age()-s.dropStart(c))
	case s.beat() == counting:
		standing.Squash += 0.1 * ui.Ease(ui.Span(s.age(), 0, countFrom*countTime))
		return standing
	case c.place == 1:
		cheering := max(c.sinceHome-hopTime, 0)
		standing.Shift.Y, standing.Turn = -16*math.Abs(ui.Wave(cheering, 1.1)), 0.08*ui.Wave(cheering, 1.1)
		standing.Squash *= ui.Clamp(cheering)
		return standing
	case s.beat() == dealing || c.home:
		return standing
	}
	antics, steady := flourish(c), 1-max(c.surge, c.slip)
	swing := 0.16 + 0.11*ui.Wave(s.now(), 2.2)
	if s.props.Calm() {
		swing = 0.16
	}
	return ui.Pose{
		Pivot:  box.At(0.5, 0),
		Turn:   antics * (0.045*steady*stride(c) + c.slip*swing*grip(c)),
		Squash: -0.1 * c.surge * antics,
		Shift:  ui.Pt(0, antics*c.slip*box.H*0.1),
	}
}

// grip is the side, −1 or 1, of the hand that a poster hangs by when it slips.
func grip(c *climber) float64 { return float64(c.lane%2*2 - 1) }

const ember ui.Color = 0xff7a2eff

// drawFlame draws a surge: a trail in the film's colour, and three tongues of fire inside one another.
func (s *Scene) drawFlame(c *ui.Canvas, who *climber, box ui.Rect) {
	root, room := box.At(0.5, 0.96), max(min(track().Bottom(), s.ground())-box.Bottom()-box.H*0.1, 12)
	trail := ui.Box(box.X, root.Y, box.W, min(box.H*1.2+120, room)*who.surge+1)
	c.Gradient(who.color.Fade(0.55*who.surge), who.color.Fade(0), corners(trail)...)
	for i, color := range [...]ui.Color{ember, ui.Gold, ui.White} {
		size, lick := 1-0.28*float64(i), 0.0
		if !s.props.Calm() {
			lick = ui.Wave(s.now()+float64(who.lane)*0.31+float64(i)*0.05, 6)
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
			hand = hand.Toward(box.At(0.5+0.72*side, 0.04+0.1*ui.Wave(s.now(), 2.2)), who.slip)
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

// drawLabel names a poster's backer; or says how far behind the picture it is, or where it came.
func (s *Scene) drawLabel(c *ui.Canvas, who *climber) {
	switch box := s.box(who); {
	case s.beat() == arriving:
		s.drawIntroduction(c, who, box)
	case who.home:
		if who.place > 0 && who.sinceHome > hopTime && (s.layout.named() || who.place == 1) {
			s.drawPlace(c, who, box)
		}
	case s.layout.named() && s.unveiling() < 1:
		c.With(ui.Pose{Fade: s.unveiling()}, func() { s.drawName(c, who, box, s.layout.lane-2) })
		if lag := s.lag(who, box); lag > 0 {
			c.With(ui.Pose{Fade: 1 - lag}, func() { s.drawLag(c, who, box) })
		}
	case who.fame > 0.1:
		c.With(ui.Pose{Fade: 1 - who.fame}, func() { s.drawName(c, who, box, 160) })
	}
}

func (s *Scene) drawIntroduction(c *ui.Canvas, who *climber, box ui.Rect) {
	style := ui.Style{Face: ui.Strong, Size: ui.Small, Align: ui.AlignCentre, Edged: true, Users: true}
	if box.W >= 150 {
		style.Size = ui.Large
	}
	above := ui.Around(box.At(0.5, 0).Sub(ui.Pt(0, 22+box.W/20)), s.layout.Pitch-8, 40)
	if age := s.age() - s.dropStart(who) - stage.DropTime; age > 0 {
		c.With(ui.Pose{Fade: 1 - ui.Span(age, 0, 0.2)}, func() { c.Text(who.backer, above, style) })
	}
}

// drawName hangs a plate of up to some width under a poster. Where lanes are narrower, plates may cross.
func (s *Scene) drawName(c *ui.Canvas, who *climber, box ui.Rect, width float64) {
	if who.backer == "" {
		return
	}
	style := ui.Style{Face: ui.Strong, Size: ui.Small, Align: ui.AlignCentre, Users: true, Fleeting: width > s.layout.lane}
	padding := min(width*0.05, 12)
	sag := box.H * 0.1 * flourish(who) * max(who.surge, who.slip)
	centre := ui.Pt(box.Centre().X, min(box.Bottom()+sag, track().Bottom()-nameRoom)+nameRoom/2+2)
	plate := ui.Around(centre, min(c.Measure(who.backer, style)+2*padding+8, width), nameRoom-6)
	c.Fill(plate, ui.RoundSmall, ui.Glass)
	c.Text(who.backer, ui.Around(centre, width-padding, nameRoom), style)
}

// drawLag points down from a poster that is really further below, and says how far it is behind the leader.
func (s *Scene) drawLag(c *ui.Canvas, who *climber, box ui.Rect) {
	at, arm := box.Centre(), box.W*0.26
	chevron := []ui.Point{at.Add(ui.Pt(-arm, -arm/2)), at.Add(ui.Pt(0, arm/2)), at.Add(ui.Pt(arm, -arm/2))}
	c.Line(arm*0.4+4, ui.Ink, chevron...)
	c.Line(arm*0.4, ui.White, chevron...)
	style := ui.Style{Face: ui.Display, Size: ui.Label, Align: ui.AlignCentre, Edged: true, Fleeting: true}
	c.Text(behind(s.field.behind(who)), ui.Around(box.At(0.5, 0).Sub(ui.Pt(0, 18)), 90, 34), style)
}

func (s *Scene) drawPlace(c *ui.Canvas, who *climber, box ui.Rect) {
	plate := ui.Around(box.At(0.5, 1).Add(ui.Pt(0, gantryHeight/2)), 62, gantryHeight+6)
	landed := ui.Span(who.sinceHome, hopTime, 0.2)
	style := ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Ink, Align: ui.AlignCentre, Fleeting: landed < 1}
	c.With(ui.Pose{Pivot: plate.Centre(), Grow: ui.Overshoot(landed) - 1}, func() {
		c.Fill(plate, ui.RoundSmall, medal(who.place))
		c.Border(plate, ui.RoundSmall, 3, ui.Ink)
		c.Text(phrase.Ordinal(who.place), plate.Inset(3, 0), style)
	})
}

// drawClimbers draws the leaders last, since in a crowd posters overlap.
func (s *Scene) drawClimbers(c *ui.Canvas) {
	for _, who := range slices.Backward(s.field.order) {
		s.drawClimber(c, who)
	}
	s.particles.Draw(c)
	for _, who := range slices.Backward(s.field.order) {
		s.drawLabel(c, who)
	}
}

func (s *Scene) drawClimber(c *ui.Canvas, who *climber) {
	box := s.box(who)
	pose, lag := s.pose(who, box), s.lag(who, box)
	if pose.Fade >= 1 {
		return
	}
	if s.beat() == arriving || s.beat() == counting {
		stage.Shadow(c, box.Move(pose.Shift), box.Bottom())
	}
	look := stage.Look{Color: who.color, Glow: who.surge * who.fame, Dim: max(0.5*lag, 0.3*who.slip)}
	switch {
	case who.place == 1:
		look.Glow = ui.Span(who.sinceHome, ui.Dt, 0.2)
	case who.home && who.place == 0:
		look.Dim = 0.6
	}
	c.With(pose, func() {
		if who.surge > 0.03 {
			s.drawFlame(c, who, box)
		}
		if reach := flourish(who) * (1 - lag); reach > 0 && box.W >= 50 {
			s.drawArms(c, who, box, reach)
		}
		s.props.Posters.Draw(c, who.poster, box, look)
		crowned := who.fame * max(flourish(who), ui.Span(who.sinceHome, hopTime, 0.2))
		if who.rank == 0 && crowned > 0.02 {
			drawCrown(c, box.At(0.5, 0).Sub(ui.Pt(0, 4)), min(box.W*0.42, 52)*crowned)
		}
	})
}
