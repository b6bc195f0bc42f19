package race

import (
	"math"

	"supersimbros/engine/race"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/wording"
)

const (
	// The engine ranks the lanes that finish on one tick by distance, not by who got there first within it.
	// So a lane that has done the distance leaps on, faster than any can run, to a line that is drawn one
	// leap higher: lanes then touch it in exactly the engine's order.
	leap = 2 * race.Pace

	course = 750.0                         // metres from the platform to the line
	metre  = (race.Length + leap) / course // in the engine's distance
	pace   = race.TicksPerSecond * race.Pace / metre

	// A lane must be this many metres past another to change places with it, so that the order does not flicker.
	passing = 0.3
)

// A field is the race as the room sees it: part of the way through the engine's latest tick.
type field struct {
	engine  *race.Race
	through float64 // how much of that tick has been shown

	lanes       []*climber
	order       []*climber // the running order
	home, films int        // how many lanes have touched the line, and how many films
}

func newField(c contest.Contest, palette stage.Palette) (*field, error) {
	engine, err := c.Race()
	if err != nil {
		return nil, err
	}
	f := &field{engine: engine, through: 1}
	for lane := range engine.Lanes() {
		climber := newClimber(c, palette, lane, engine.Entrant(lane))
		f.lanes, f.order = append(f.lanes, climber), append(f.order, climber)
	}
	return f, nil
}

// run shows some more seconds of the race, but stops at the very moment that the winner touches the line.
// It calls ended when an engine tick has been shown in full, and started as it begins to show the next.
func (f *field) run(seconds float64, ended func(), started func(race.Tick)) {
	for left := seconds * race.TicksPerSecond; left > 0; {
		if f.through >= 1 {
			if f.engine.Ticks() > 0 {
				ended()
			}
			started(f.step())
		}
		until := min(f.through+left, f.firstTouch(), 1)
		if until < 1 {
			left = 0
		} else {
			left -= until - f.through
		}
		f.through = until
		if f.move() {
			return
		}
	}
}

func (f *field) step() race.Tick {
	tick, _ := f.engine.Step()
	f.through = 0
	for lane, c := range f.lanes {
		if c.from = c.to; c.from >= race.Length {
			c.to += leap
		} else {
			c.to, c.gait = f.engine.Distance(lane), f.engine.Gait(lane)
		}
	}
	return tick
}

// firstTouch returns how far through this tick the race is won: 1 or more if it is not.
func (f *field) firstTouch() float64 {
	first := math.Inf(1)
	if f.home == 0 {
		for _, c := range f.lanes {
			first = min(first, c.touch())
		}
	}
	return first
}

// move puts every lane where it is now, and reports whether that wins the race.
func (f *field) move() (won bool) {
	before := f.home
	for _, c := range f.lanes {
		c.height = (float64(c.from) + float64(c.to-c.from)*f.through) / metre
	}
	for i := 1; i < len(f.order); i++ {
		for j := i; j > f.home && f.passes(f.order[j], f.order[j-1]); j-- {
			f.order[j], f.order[j-1] = f.order[j-1], f.order[j]
		}
	}
	for f.home < len(f.order) && f.touched(f.order[f.home]) {
		f.place(f.order[f.home])
	}
	for rank, c := range f.order {
		c.rank = rank
	}
	return before == 0 && f.home > 0
}

func (f *field) touched(c *climber) bool { return c.touch() <= f.through }

func (f *field) passes(c, ahead *climber) bool {
	switch {
	case f.touched(c) && f.touched(ahead):
		return f.engine.Place(c.lane) < f.engine.Place(ahead.lane)
	case f.touched(c) || f.touched(ahead):
		return f.touched(c)
	}
	return c.height > ahead.height+passing
}

// place brings a lane home. Only the first lane of each film takes a place.
func (f *field) place(c *climber) {
	c.home = true
	f.home++
	for _, other := range f.lanes {
		if other.film == c.film && other.place > 0 {
			return
		}
	}
	f.films++
	c.place = f.films
}

func (f *field) leader() *climber { return f.order[0] }

// toGo is how many metres the leader has left.
func (f *field) toGo() float64 { return max(course-f.leader().height, 0) }

// behind is how many metres a lane is from the leader, or from the line once the race is won.
func (f *field) behind(c *climber) float64 { return min(f.leader().height, course) - c.height }

// rival returns the highest lane that is not of the leader's film, and how many metres it is behind.
func (f *field) rival() (rival *climber, gap float64) {
	gap = math.Inf(1)
	for _, c := range f.order {
		if behind := f.leader().height - c.height; c.film != f.leader().film && behind < gap {
			rival, gap = c, behind
		}
	}
	return rival, gap
}

// A climber is the poster in one lane.
type climber struct {
	lane, entrant, film int
	poster              identity.Film
	title, backer       string
	color               ui.Color

	from, to int     // the engine's distance before and after the tick being shown
	height   float64 // of its top edge, in metres
	gait     race.Gait
	rank     int // among the lanes, from 0
	home     bool
	place    int // its film's, if it was that film's first lane home

	surge, slip, fame float64 // how much of each shows, from 0 to 1
	surges, slips     int     // how many have ended, which picks the way of the next
	sinceHome         float64
}

func newClimber(c contest.Contest, palette stage.Palette, lane, entrant int) *climber {
	film := c.Entrants[entrant].Film
	return &climber{
		lane: lane, entrant: entrant, film: film, rank: lane, poster: c.Films[film].Film,
		title: wording.ShortTitle(c.Films, film), backer: wording.BackersOf(c, entrant), color: palette.Of(film),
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
	const spent = 0.02
	surged, slipped := c.surge > spent, c.slip > spent
	c.surge = stage.Approach(c.surge, c.gait == race.Surge && !c.home, 0.3)
	c.slip = stage.Approach(c.slip, c.gait == race.Stumble && !c.home, 0.3)
	if surged && c.surge <= spent {
		c.surges++
	}
	if slipped && c.slip <= spent {
		c.slips++
	}
	c.fame = stage.Approach(c.fame, c.rank < podium && c.height > breakaway, 0.8)
	if c.home {
		c.sinceHome += ui.Dt
	}
}
