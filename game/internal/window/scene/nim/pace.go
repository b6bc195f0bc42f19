package nim

import (
	"math"

	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

// Lengths in seconds. The pace goes by the number of seats and by what is in view, and by nothing else.
const (
	dealTime     = 1.4
	briefingTime = 2.4
	suspenseTime = 0.7
	lastTwoTime  = 1.5
	finaleTime   = 2.0
	briskestTurn = 0.36 // keeps the spotlight under three moves a second
)

// duration returns the length of the beat that is starting.
func (s *Scene) duration() float64 {
	switch s.beat {
	case arriving:
		return stage.DropStart(len(s.players), len(s.players)) + 0.7
	case dealing:
		return dealTime
	case briefing:
		return briefingTime
	case pondering, asking:
		if s.tense() {
			return 0.4*s.turn() + suspenseTime*s.drama()
		}
		return 0.4 * s.turn()
	case taking:
		return 0.6 * s.turn()
	case facing:
		return ui.Lerp(0.1, 0.8, s.drama())
	case chased:
		return ui.Lerp(1.1, 2.2, s.drama())
	case lastTwo:
		return lastTwoTime
	case finale:
		return finaleTime
	case over:
	}
	return 1
}

// turn returns the length of a move before any suspense. It quickens for as long as no hive is in view.
func (s *Scene) turn() float64 {
	length := ui.Lerp(0.6, 1.4, s.drama())
	switch {
	case s.crowded():
		length = 0.5
	case len(s.players) == 2:
		length = 1.1
	}
	return max(length*math.Pow(0.97, float64(s.line.blindMoves)), briskestTurn)
}

// tense reports that the hive is so near that the move may decide who meets it, and there is a choice.
func (s *Scene) tense() bool { return s.line.left() >= 2 && s.line.left() <= 4 }

// drama scales the time given to suspense and to the bees, of which a large game has a great deal.
func (s *Scene) drama() float64 {
	switch {
	case s.standing() <= 3, len(s.players) <= 6:
		return 1
	case len(s.players) <= 10:
		return 0.6
	case s.standing() <= 6:
		return 0.4
	case !s.crowded():
		return 0.25
	}
	return 0.05
}
