package fight

import (
	"supersimbros/engine/arena"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/window/ui"
	"supersimbros/game/internal/wording"
)

const (
	drainDelay = 0.45 // seconds before the lost part of an HP bar starts to drain
	flightTime = 1.1  // seconds that a knocked-out poster flies
)

// A fighter is a seat as the room has seen it so far.
type fighter struct {
	seat, entrant, film int
	title, backers      string
	color               ui.Color

	hp, startHP int
	draining    float64 // HP that the bar still shows as just lost
	place       int     // 0 while it stands

	home, card         ui.Rect // where it is now
	homeGoal, cardGoal ui.Rect
	hasCard            bool

	sinceHit float64
	push     float64 // of the last hit: its strength, negative toward the left
	flashed  bool    // the last hit was allowed its flash
}

func newFighter(c contest.Contest, engine *arena.Fight, seat int) *fighter {
	entrant := engine.Entrant(seat)
	film, hp := c.Entrants[entrant].Film, engine.Left(seat)
	return &fighter{
		seat: seat, entrant: entrant, film: film, color: ui.FilmColor(film),
		title: wording.Title(c.Films, film), backers: wording.BackersOf(c, entrant),
		hp: hp, startHP: hp, draining: float64(hp), sinceHit: flightTime,
	}
}

func (f *fighter) out() bool { return f.place > 0 }

func (f *fighter) wear() float64 { return 1 - float64(f.hp)/float64(f.startHP) }

func (f *fighter) tick() {
	if f.sinceHit += ui.Dt; f.sinceHit > drainDelay {
		f.draining = ui.Lerp(f.draining, float64(f.hp), ui.Pull(0.5))
	}
}
