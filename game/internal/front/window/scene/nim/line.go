package nim

import (
	"math"
	"slices"
	"strconv"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/front/window/ui"
)

const (
	nearHive  = 6   // objects left at which the bees wake
	slotPitch = 114 // from one object to the next
)

// A line is the objects in view. It lags behind the game while bees see off those whom a move sent out.
type line struct {
	view       [nim.InView]nim.Object
	round      int // of the first object
	taken      int // objects that have left the line
	blindMoves int // moves in a row with no hive in view

	slide                 float64 // slots that it has to move up
	slideStart, slideTime float64
}

// look fills the view. The game has already passed a hive for each seat that the room is yet to see go out.
func (l *line) look(game *nim.Game) {
	passed := game.Round() - l.round
	for slot := range l.view {
		if l.view[slot] = nim.Hive; slot >= passed {
			l.view[slot] = game.Ahead(slot - passed)
		}
	}
}

// left counts the objects before the first hive, as far as the view goes.
func (l *line) left() int {
	if hive := slices.Index(l.view[:], nim.Hive); hive >= 0 {
		return hive
	}
	return nim.InView
}

// danger rises from 0 to 1 as the hive nears.
func (l *line) danger() float64 { return ui.Clamp(1 - float64(l.left()-1)/nearHive) }

func (l *line) rollIn(now float64) { l.slide, l.slideStart, l.slideTime = nim.InView, now, 1.3 }

// advance drops objects from the front, and has the rest slide up over a stretch of time.
func (l *line) advance(game *nim.Game, objects int, start, length float64) {
	if l.view[0] == nim.Hive {
		l.round++
	}
	l.taken += objects
	l.look(game)
	if l.blindMoves++; l.left() < nim.InView {
		l.blindMoves = 0
	}
	l.slide, l.slideStart, l.slideTime = float64(objects), start, length
}

// behind is how many slots short of their places the objects are.
func (l *line) behind(now float64) float64 {
	if l.slide == 0 {
		return 0
	}
	return l.slide * (1 - ui.Ease(ui.Span(now, l.slideStart, l.slideTime)))
}

// slotCentre is where an object hangs; slot 0 is the next to be taken.
func slotCentre(slot float64) ui.Point {
	return linePanel().At(0, 0.56).Add(ui.Pt(248+slot*slotPitch, 0))
}

// reach is the box round the objects that a move takes.
func reach(objects float64) ui.Rect {
	return ui.Around(slotCentre((objects-1)/2), objects*slotPitch+2, 126)
}

const bark, barkLight ui.Color = 0x5d3a24ff, 0x8f6240ff

// drawLine draws the bough, with the objects in view hanging from it.
func (s *Scene) drawLine(c *ui.Canvas) {
	panel := linePanel()
	if s.alarm > 0.05 {
		c.Glow(panel, ui.Round, 26, ui.Danger.Fade(0.55*s.alarm))
	}
	c.Fill(panel, ui.Round, ui.Glass)
	c.Border(panel, ui.Round, 2+s.alarm, ui.Rim.Mix(ui.Danger, s.alarm))
	if s.Beat() < briefing {
		s.drawHeadline(c)
		return
	}
	behind := s.line.behind(s.Now())
	drawBough(c, float64(s.line.taken)-behind)
	s.drawReach(c)
	round := s.line.round
	for slot, object := range s.line.view {
		if at := float64(slot) + behind; at < nim.InView {
			s.drawHanging(c, object, round, slot, at)
		}
		if object == nim.Hive {
			round++
		}
	}
	if round < s.table.Game().Rounds() {
		for dot := range 3 {
			c.Disc(slotCentre(nim.InView-0.42).Add(ui.Pt(float64(dot)*14, 0)), 4, ui.Soft.Fade(1-ui.Clamp(4*behind)))
		}
	}
	s.drawCount(c)
}

// drawBough draws the branch as it is once it has slid by some slots.
func drawBough(c *ui.Canvas, slid float64) {
	at := func(slot float64) ui.Point {
		return ui.Pt(slotCentre(slot).X, linePanel().Y+24+4*math.Sin((slot+slid)*1.9))
	}
	var path [55]ui.Point
	for i := range path {
		path[i] = at(float64(i)/4 - 0.6)
	}
	c.Line(13, bark, path[:]...)
	c.With(ui.Pose{Shift: ui.Pt(0, -3)}, func() { c.Line(3, barkLight, path[:]...) })
	whole, part := math.Modf(slid + nim.InView)
	for i := range nim.InView + 1 {
		slot := float64(i) - part - 0.5
		size := 34 * ui.Clamp(2*min(slot+0.9, nim.InView-0.1-slot))
		if lean := math.Sin((whole + float64(i)) * 2.4); size > 4 && slot > -0.6 {
			drawLeaf(c, at(slot), size, 1.2+0.6*lean, leafDark)
			drawLeaf(c, at(slot), size*0.85, -0.3+0.2*lean, leafGreen)
		}
	}
}

func (s *Scene) drawHanging(c *ui.Canvas, object nim.Object, round, slot int, at float64) {
	centre, nth := slotCentre(at), float64(s.line.taken+slot)
	twig := ui.Pt(centre.X, linePanel().Y+26)
	pose := ui.Pose{Pivot: twig, Turn: 0.05 * ui.Wave(s.Now()+nth*0.37, 0.4), Fade: ui.Span(at, nim.InView-1, 0.5)}
	// Things trail behind their stalks while the bough moves.
	pose.Turn -= 0.22 * ui.Arc(ui.Span(s.Now(), s.line.slideStart, s.line.slideTime))
	anger := 0.0
	if object == nim.Hive && slot == s.line.left() {
		anger = s.alarm
		if !s.Props.Calm() {
			pose.Turn += 0.06 * anger * anger * ui.Wave(s.Now(), 7)
		}
	}
	c.With(pose, func() {
		if object != nim.Nothing {
			c.Line(3, barkLight, twig, centre)
		}
		if anger > 0.05 {
			c.Glow(ui.Around(centre, 70, 70), 35, 60, ui.Danger.Fade(0.9*anger))
		}
		drawObject(c, object, round, centre)
		if object == nim.Hive {
			drawCircling(c, centre, 52, 1+int(7*anger+0.5), 0.7, s.Now()+nth)
		}
	})
}

// drawCount says how many objects the pile has left. Under party rules it counts only those in view.
func (s *Scene) drawCount(c *ui.Canvas) {
	box, _ := linePanel().Inset(10, 14).CutLeft(154)
	c.Line(2, ui.Rim, box.At(1, 0).Add(ui.Pt(6, 0)), box.At(1, 1).Add(ui.Pt(6, 0)))
	left := s.line.left()
	count, color := strconv.Itoa(left), ui.White
	switch {
	case left == nim.InView && s.Props.Contest.Party:
		count += "+"
	case left == nim.InView:
		count = strconv.Itoa(s.table.Game().Left())
	case left <= 2:
		color = ui.Danger
	case left <= nearHive:
		color = ui.Gold
	}
	label, number := box.CutBottom(40)
	pop := ui.Pose{Pivot: number.Centre()}
	if s.Beat() == taking {
		pop.Grow = 0.18 * ui.Arc(ui.Span(s.Age(), 0, 0.2))
	}
	c.With(pop, func() {
		c.Text(count, number, ui.Style{Face: ui.Display, Size: ui.Huge, Color: color, Align: ui.AlignCentre})
	})
	c.Text("left", label, ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Soft, Align: ui.AlignCentre, Tracking: 0.08})
}

// drawReach rings what is being weighed up. A computer's ring sways between both moves whichever it makes.
func (s *Scene) drawReach(c *ui.Canvas) {
	most := float64(min(s.line.left(), int(nim.Two)))
	ring := func(objects, width float64, color ui.Color) {
		c.Fill(reach(objects), 50, color.Fade(0.14))
		c.Border(reach(objects), 50, width, color)
	}
	switch aim := s.aim(); {
	case (s.Beat() == pondering || s.Beat() == asking) && !s.Waiting() && s.thought() > 0.5:
		sway := ui.Ease(ui.Clamp(0.5 - 1.1*math.Cos(s.Age()*9)))
		ring(ui.Lerp(1, most, sway), 4, s.mover.color.Fade(ui.Span(s.Age(), 0, 0.12)))
	case s.Waiting() && aim != 0:
		ring(float64(aim), 6, ui.Gold)
	case s.Waiting():
		ring(most, 3, ui.White.Fade(0.7+0.2*ui.Wave(s.Age(), 0.7)))
	}
}
