package race

import (
	"math"

	"supersimbros/engine/race"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/ui"
	"supersimbros/game/internal/wording"
)

// A climber is the poster in one lane.
type climber struct {
	lane, entrant, film int
	poster              night.Film
	title, backer       string
	color               ui.Color

	from, to int     // the engine's distance before and after the tick being shown
	height   float64 // of its top edge, in metres
	gait     race.Gait
	rank     int // among the lanes, from 0
	home     bool
	place    int // its film's, if it was that film's first lane home

	surge, slip, fame float64 // how much of each shows, from 0 to 1
	sinceHome         float64
}

func newClimber(c contest.Contest, lane, entrant int) *climber {
	film := c.Entrants[entrant].Film
	return &climber{
		lane: lane, entrant: entrant, film: film, rank: lane, poster: c.Films[film].Film,
		title: wording.Title(c.Films, film), backer: wording.BackersOf(c, entrant), color: ui.FilmColor(film),
	}
}

// touch returns how far through the tick being shown it touches the line: over 1 if it does not.
func (c *climber) touch() float64 {
	if c.from < race.Length {
		return math.Inf(1)
	}
	return float64(race.Length+leap-c.from) / leap
}

// animate eases its looks toward what it is doing.
func (c *climber) animate() {
	toward := func(value *float64, on bool, seconds float64) {
		goal := 0.0
		if on {
			goal = 1
		}
		*value = ui.Lerp(*value, goal, ui.Pull(seconds))
	}
	toward(&c.surge, c.gait == race.Surge && !c.home, 0.3)
	toward(&c.slip, c.gait == race.Stumble && !c.home, 0.3)
	toward(&c.fame, c.rank < podium && c.height > breakaway, 0.8)
	if c.home {
		c.sinceHome += ui.Dt
	}
}
