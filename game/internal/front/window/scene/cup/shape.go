package cup

import (
	"math"
	"strconv"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

// The cup is a cone of leather with its point cut off.
const (
	cupHeight    = 390
	rimRadius    = 185
	baseRadius   = 138
	squint       = 0.2 // the height of a level circle over its width, as the room sees it
	heapedRadius = 50  // of a die in the cup

	leather ui.Color = 0xc23b4aff
	lining  ui.Color = 0x2b0d1cff
	brass   ui.Color = 0xffc84aff
)

func mouth() ui.Point { return ui.Pt(ui.Width/2, floor-cupHeight) }

// onCup returns a point on the cup's near side. Down runs from 0 at the rim to 1 at the base, and across from −1 to 1.
func onCup(across, down float64) ui.Point {
	radius := ui.Lerp(rimRadius, baseRadius, down)
	sin, cos := math.Sincos(across * math.Pi / 2)
	return mouth().Add(ui.Pt(radius*sin, cupHeight*down+radius*squint*cos))
}

// drawBand draws a part of the cup's height in upright strips, lit from the upper left so that it looks round.
func drawBand(c *ui.Canvas, top, bottom float64, color ui.Color) {
	const strips = 20
	for strip := range strips {
		left, right := float64(2*strip)/strips-1, min(float64(2*strip+2)/strips-1+0.02, 1) // They overlap, to leave no seams.
		fromLight := math.Abs((left+right)/2 + 0.3)
		lit := color.Mix(ui.White, 0.22*ui.Clamp(1-4*fromLight)).Mix(ui.Ink, 0.55*fromLight*fromLight)
		c.Polygon(lit, onCup(left, top), onCup(right, top), onCup(right, bottom), onCup(left, bottom))
	}
}

func drawStitches(c *ui.Canvas, down float64) {
	for across := -0.9; across < 0.9; across += 0.12 {
		c.Line(3, brass.Fade(0.7), onCup(across, down), onCup(across+0.06, down))
	}
}

// pose squashes the cup when a die lands, rocks it while it is shaken, and turns it over at the end.
func (s *Scene) pose() ui.Pose {
	hit, tipped := 1-ui.Span(s.jolt, 0, 0.35), ui.Span(s.tip, 0, tipTime*0.6)
	pose := ui.Pose{Pivot: ui.Pt(ui.Width/2, floor), Squash: 0.012*ui.Wave(s.now, 1) + 0.1*hit*ui.Wave(s.jolt, 5)}
	if !s.open() && !s.props.Stage.Calm() {
		pose.Turn = 0.07 * ui.Wave(s.now, 1/shakeTime)
	}
	if s.tip > 0 {
		pose.Pivot.Y -= cupHeight / 2
		pose.Turn, pose.Shift = 1.95*ui.Ease(tipped), ui.Pt(-150, -150).Mul(ui.EaseOut(tipped))
	}
	return pose
}

func (s *Scene) drawCup(c *ui.Canvas) {
	opening := ui.Around(mouth(), 2*rimRadius, 2*rimRadius*squint)
	c.Oval(ui.Around(ui.Pt(ui.Width/2, floor+8), 2.7*baseRadius, 64), ui.Ink.Fade(0.5))
	c.With(s.pose(), func() {
		c.Oval(opening.Inset(-4, -8), brass.Mix(ui.Ink, 0.3))
		c.Oval(opening.Inset(8, 2), lining)
		s.drawHeap(c)
		drawBand(c, 0, 1, leather)
		drawBand(c, -0.01, 0.07, brass)
		drawBand(c, 0.94, 1, brass)
		drawStitches(c, 0.105)
		drawStitches(c, 0.905)
		s.drawEyes(c)
		s.drawClock(c, onCup(0, 0.64))
	})
}

// drawHeap draws the last few dice to land, peeping over the rim.
func (s *Scene) drawHeap(c *ui.Canvas) {
	places := [...]ui.Point{{X: 0, Y: 14}, {X: -84, Y: 16}, {X: 86, Y: 14}, {X: -42, Y: -26}, {X: 46, Y: -28}, {X: -118, Y: -8}, {X: 118, Y: -10}, {X: 0, Y: -66}}
	if s.tip > spillStart {
		return
	}
	hop := ui.Arc(ui.Span(s.jolt, 0, shakeTime))
	for place := min(len(s.landed), len(places)) - 1; place >= 0; place-- {
		nth := place + (len(s.landed)-1-place)/len(places)*len(places) // A later die takes the place of an earlier one.
		at := mouth().Add(places[place]).Sub(ui.Pt(0, hop*float64(14+9*(nth%3))))
		drawDie(c, at, heapedRadius, stage.Vector{X: 0.9, Y: 2.3, Z: 1.1}.Times(float64(nth)+1+0.1*hop), s.landed[nth].color)
	}
}

// drawEyes has the cup watch a die in the air, or else look along the names. It screws them shut when it is hit.
func (s *Scene) drawEyes(c *ui.Canvas) {
	gaze := ui.Pt(ui.Wave(s.now, 0.35), -0.3)
	for i, t := range s.throwers {
		if t.flying() {
			gaze = ui.Pt(float64(i%2*2-1)*(1-t.flight/flightTime), -1)
		}
	}
	for _, side := range [...]float64{-1, 1} {
		eye := onCup(0.2*side, 0.27)
		c.Oval(ui.Around(eye, 92, 100), ui.Ink)
		c.Oval(ui.Around(eye, 82, 90), ui.White)
		if s.jolt < 0.2 || s.tip > 0 {
			c.Line(9, ui.Ink, eye.Add(ui.Pt(22*side, -20)), eye.Add(ui.Pt(-20*side, 0)), eye.Add(ui.Pt(22*side, 20)))
			continue
		}
		pupil := eye.Add(gaze.Mul(17))
		c.Disc(pupil, 19, ui.Ink)
		c.Disc(pupil.Add(ui.Pt(-6, -7)), 6, ui.White)
	}
}

// drawClock draws the seconds that are left on the cup's belly, in a ring that runs out with them.
func (s *Scene) drawClock(c *ui.Canvas, at ui.Point) {
	const radius, steps = 72, 60
	c.Disc(at, radius+12, lining)
	if !s.open() {
		drawDie(c, at, radius-8, stage.Vector{X: 5, Y: 3, Z: 2}.Times(s.now), brass)
		return
	}
	left, color := s.secondsLeft(), brass
	if left <= 3 {
		color = ui.Danger
	}
	var ring [steps + 1]ui.Point
	for i := range ring {
		ring[i] = at.Add(ui.Polar(radius, 2*math.Pi*(float64(i)/steps*left/evening.ThrowPatience.Seconds()-0.25)))
	}
	if left > 0.1 {
		c.Line(10, color, ring[:]...)
	}
	c.Text(strconv.Itoa(int(math.Ceil(left))), ui.Around(at, 2*radius, 2*radius), ui.Style{Face: ui.Display, Size: ui.Banner, Align: ui.AlignCentre})
}

// spillStart is how many seconds into the tip the dice leave the cup.
const spillStart = 0.13

// drawSpill throws the dice out of the tipped cup toward the room. They are still in the air when the show begins.
func (s *Scene) drawSpill(c *ui.Canvas) {
	const mostDice = 16
	if s.tip <= spillStart {
		return
	}
	colors := []ui.Color{ui.White} // The laptop's secret is part of every draw.
	for _, t := range s.landed[:min(len(s.landed), mostDice)] {
		colors = append(colors, t.color)
	}
	part := ui.Span(s.tip, spillStart, tipTime-spillStart)
	for i, color := range colors {
		scatter := math.Mod(float64(i)*math.Phi+0.5, 1) // The golden ratio spreads any number of them evenly.
		at := mouth().Add(ui.Pt(20, 50)).Add(ui.Polar((330+float64(i%4)*130)*part, ui.Lerp(-0.6, 1.3, scatter)))
		drawDie(c, at, heapedRadius*(1+1.3*part*part), stage.Vector{X: 13, Y: 8, Z: 4}.Times(s.tip+float64(i)), color)
	}
}
