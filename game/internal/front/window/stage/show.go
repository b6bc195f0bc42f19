// Package stage holds what the scenes of a movie night share: the backdrop, the sets and the posters, and a show's
// timeline, moments and crew. It decides nothing.
package stage

import (
	"math/rand/v2"

	"supersimbros/assets/art"
	"supersimbros/engine"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/tell/commentary"
)

// A Show is the scene of one mode. The window adds pausing, speed, skipping, the badge and leaving.
type Show interface {
	ui.Scene
	// Done reports that the result has been played out, and the winner's screen is due.
	Done() bool
	// Waiting reports that a person must move: the show then runs at normal speed, with its hints in view.
	Waiting() bool
	// Light is how bright the backdrop should be, from 0 to 1.
	Light() float64
	// Music is what should be playing.
	Music() sound.Theme
}

// Props are what every Show is handed.
type Props struct {
	Contest contest.Contest
	Club    *commentary.Club // its past; nil for none
	Posters *Gallery
	Palette Palette
	Tell    func(Moment)    // hears every moment, on the loop
	Calm    func() bool     // no shake and no flashes
	Glow    func() ui.Color // the backdrop's light, for the platform's edge
	Mood    func() art.Mood // the backdrop's landscape; zero behind a picture
}

// Bill returns what a commentator needs to know.
func (p Props) Bill() commentary.Bill {
	sober := func(film int) bool { return p.Posters.Sober(p.Contest.Films[film].Film) }
	return commentary.Bill{Contest: p.Contest, Club: p.Club, Sober: sober}
}

// BadgeBox is where the window says whether a contest counts. A Show keeps its own text out of it.
func BadgeBox() ui.Rect { return ui.Box(610, 54, 700, 38) }

// Cosmetics returns random numbers for looks only. They are the same in every showing of a seed.
func Cosmetics(seed engine.Seed) *rand.Rand {
	dice := seed.Dice(engine.Cosmetics)
	return rand.New(&dice)
}

// Theme returns the music of a show, which steps up for its climax and stops once it is won.
func Theme(climax, won bool) sound.Theme {
	switch {
	case won:
		return sound.Silence
	case climax:
		return sound.Duel
	}
	return sound.Battle
}
