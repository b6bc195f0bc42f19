package fight

import (
	"supersimbros/engine/arena"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

// A shot is how the stage is framed. Each part eases between 0 and 1.
type shot struct {
	twoShot float64 // the odds and the wings have gone, and the pair has the whole stage
	cleared float64 // only the wings have gone, for a knockout
	close   float64 // the call-out band has moved up into the place of the odds, over the larger last two
	finale  float64 // the floor and the plates have come down, to give the last blow headroom
	words   float64 // the fighters have ducked under the call-out band
}

// faceOff reports that the turn is a match point between the last two.
func (s *Scene) faceOff() bool { return s.stakes.matchPoint && s.closeUp && !s.crew.Again }

// special reports that a natural 20 is being played out.
func (s *Scene) special() bool { return s.inTurn() && s.turn.Roll == arena.Sides && !s.crowded }

// lastBlow reports that the fight's last blow has the close shot, which ends in time to leave the caption its band.
func (s *Scene) lastBlow() bool {
	return s.final && (s.between(striking, frozen) || s.in(leaving) && s.clock.Age() < captionDelay-finaleTime || s.crew.Again)
}

// direct frames the stage for the present beat.
func (s *Scene) direct() {
	approach(&s.shot.twoShot, s.special() || s.closeUp || s.final, 0.2)
	approach(&s.shot.cleared, s.between(landed, leaving) && s.turn.Left == 0 && !s.crowded, 0.12)
	approach(&s.shot.close, s.closeUp, 0.3)
	approach(&s.shot.finale, s.lastBlow(), finaleTime)
	approach(&s.shot.words, s.crew.CallingOut() || s.showsNeeds(), 0.07)

	camera, middle := s.crew.Camera, ui.Pt(ui.Width/2, ringFloor)
	camera.Focus = middle
	switch {
	case s.lastBlow() && !s.crowded:
		// The pair stands off centre, which leaves room behind the loser for "K.O.".
		camera.Frame(middle, middle.Add(ui.Pt(-150*s.target().side, finaleDrop)), 0.08)
	case s.celebrating():
		camera.Frame(middle, middle.Add(ui.Pt(0, 60)), 0.08)
	case s.special() && !s.closeUp:
		camera.Frame(middle, middle, 0.07)
	case s.faceOff() && s.in(rolling):
		camera.Frame(middle, middle, 0.06*s.clock.Progress())
	default:
		camera.Wide()
	}
}

const (
	finaleDrop = 74
	finaleTime = 0.3 // seconds
)

func (s *Scene) calloutBand() ui.Rect {
	band := stage.CalloutBand()
	return band.Move(ui.Pt(0, (stage.BadgeBox().Bottom()+6-band.Y)*ui.Ease(ui.Span(s.shot.close, 0.5, 0.5))))
}

// headerFade is how far the odds have faded. They have gone before the ceiling starts to rise.
func (s *Scene) headerFade() float64 { return ui.Span(s.shot.twoShot, 0, 0.5) }

// ceiling is the height on the screen that the pair must stay under: the lower edge of whatever is printed above them.
func (s *Scene) ceiling() float64 {
	top := stage.BadgeBox().Bottom() + 4
	if s.crew.Again {
		top = replayBars + 4
	}
	top = ui.Lerp(arenaTop, top, ui.Span(s.shot.twoShot, 0.5, 0.5))
	return ui.Lerp(top, s.calloutBand().Bottom()+2, s.shot.words)
}

// ropes is how far from the middle a fighter's face may be thrown: not into the wings, while anyone waits there.
func (s *Scene) ropes(f *fighter) float64 {
	const lastTwo = 690 // leaves room for a damage number
	if s.crowded {
		return ui.Width / 2
	}
	return ui.Lerp(ui.Width/2, ui.Lerp(ringHalf()-6, lastTwo, s.wingsClosed), f.away)
}

// Light keeps the backdrop a little darker than the fighters, and lowers it as the stakes rise.
func (s *Scene) Light() float64 {
	switch {
	case s.in(crowning):
		return 0.8
	case s.stakes.matchPoint:
		return 0.45
	case s.special():
		return 0.55
	case s.inTurn() && s.stakes.lethal() && !s.crowded:
		return 0.65
	}
	return 0.85
}
