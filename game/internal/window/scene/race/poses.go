package race

import (
	"math"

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
	switch s.beat {
	case arriving:
		return 0
	case dealing:
		return ui.Ease(ui.Span(s.age, 0, 0.9))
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
	case s.beat == arriving:
		return s.layout.Homes[c.entrant]
	case s.beat == dealing:
		t := ui.Span(s.age, 0.5*float64(c.lane)/float64(s.layout.lanes), 0.7)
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
	if s.beat < racing || c.home {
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
	standing := ui.Pose{Pivot: box.At(0.5, 1), Squash: stage.Breath(s.now, c.lane)}
	switch {
	case s.beat == arriving:
		return stage.Drop(box, s.age-s.dropStart(c))
	case s.beat == counting:
		standing.Squash += 0.1 * ui.Ease(ui.Span(s.age, 0, countFrom*countTime))
		return standing
	case c.place == 1:
		cheering := max(c.sinceHome-hopTime, 0)
		standing.Shift.Y, standing.Turn = -16*math.Abs(ui.Wave(cheering, 1.1)), 0.08*ui.Wave(cheering, 1.1)
		standing.Squash *= ui.Clamp(cheering)
		return standing
	case s.beat == dealing || c.home:
		return standing
	}
	antics, steady := flourish(c), 1-max(c.surge, c.slip)
	swing := 0.16 + 0.11*ui.Wave(s.now, 2.2)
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
