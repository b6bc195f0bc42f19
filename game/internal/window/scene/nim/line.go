package nim

import (
	"slices"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/window/ui"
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
