// Package race plays the poster race: every lane gains a random distance on every tick until it crosses
// the line.
//
// An entrant is one of the runners that a race was given, and the seed deals them into lanes. Lanes run
// independently of one another and by the same rule, so every entrant has the same chance.
package race

import (
	"cmp"
	"fmt"
	"slices"

	"supersimbros/engine"
)

const (
	// TicksPerSecond is how fast a race is meant to be shown.
	TicksPerSecond = 10
	// Pace is the distance that a lane gains in an average tick.
	Pace = 1000
	// Length is the distance to the line: 75 seconds at Pace. No lane strays 12 seconds from that.
	Length = 75 * second

	second = TicksPerSecond * Pace // as a distance
)

// A Race is one contest on the track. It steps without allocating.
type Race struct {
	_        [0]func() // not comparable, so that it is free to grow
	lanes    int
	dice     engine.Dice
	entrants [engine.MaxSeats]int // by lane
	lots     [engine.MaxSeats]int // by lane; the lower wins a dead heat
	runners  [engine.MaxSeats]runner
	places   [engine.MaxSeats]int // by lane
	order    [engine.MaxSeats]int // the lanes that have crossed, best first
	finished int
	ticks    int
}

// New lines up 1 to engine.MaxSeats entrants.
func New(entrants int, seed engine.Seed) (*Race, error) {
	if entrants < 1 || entrants > engine.MaxSeats {
		return nil, fmt.Errorf("a race takes 1 to %d lanes, not %d", engine.MaxSeats, entrants)
	}
	r := &Race{lanes: entrants}
	r.Reset(seed)
	return r, nil
}

// Reset starts the race again with the same entrants and another seed.
func (r *Race) Reset(seed engine.Seed) {
	r.dice, r.finished, r.ticks = seed.Dice(engine.Rules), 0, 0
	r.dice.Deal(r.entrants[:r.lanes])
	r.dice.Deal(r.lots[:r.lanes])
	clear(r.runners[:r.lanes])
	clear(r.places[:r.lanes])
}

// advance plays one tick, and places the lanes that cross on it.
func (r *Race) advance() {
	before := r.finished
	runners := r.runners[:r.lanes]
	for lane := range runners {
		runner := &runners[lane]
		if runner.distance >= Length {
			continue
		}
		if runner.ticks == 0 {
			runner.changeGait(&r.dice, runner.distance-r.ticks*Pace)
		}
		if runner.run(); runner.distance >= Length {
			r.order[r.finished] = lane
			r.finished++
		}
	}
	r.ticks++
	if r.finished > before {
		slices.SortFunc(r.order[before:r.finished], r.compare)
		for i := before; i < r.finished; i++ {
			r.places[r.order[i]] = i + 1
		}
	}
}

// compare puts the lane that has come further first, and splits equals by their lots, never by lane.
func (r *Race) compare(a, b int) int {
	return cmp.Or(r.runners[b].distance-r.runners[a].distance, r.lots[a]-r.lots[b])
}

// Decide plays until the first lane has crossed, and returns it. The others may still be running.
func (r *Race) Decide() int {
	for r.finished == 0 {
		r.advance()
	}
	return r.order[0]
}

// Finish plays until every lane has crossed, and returns the winner's.
func (r *Race) Finish() int {
	for !r.over() {
		r.advance()
	}
	return r.order[0]
}

// over reports whether every lane has crossed.
func (r *Race) over() bool { return r.finished == r.lanes }

// Lanes returns how many lanes there are.
func (r *Race) Lanes() int { return r.lanes }

// Ticks returns how many ticks have been played.
func (r *Race) Ticks() int { return r.ticks }

// Entrant returns who is in a lane.
func (r *Race) Entrant(lane int) int { return r.entrants[lane] }

// Distance returns how far a lane has come. It stops growing on the tick that takes it to Length or beyond.
func (r *Race) Distance(lane int) int { return r.runners[lane].distance }

// Gait returns how a lane ran on its last tick.
func (r *Race) Gait(lane int) Gait { return r.runners[lane].gait }

// Place returns where a lane finished: 1 for the winner, and 0 while it is still running.
func (r *Race) Place(lane int) int { return r.places[lane] }

// A LaneSet is a set of lanes.
type LaneSet uint64

// Has reports whether a lane is in the set.
func (s LaneSet) Has(lane int) bool { return s>>lane&1 == 1 }

// A Tick is what happened in one step of a race. Nothing in it depends on a later tick.
type Tick struct {
	Surged, Stumbled LaneSet // the lanes that changed to that gait
}

// Step plays one tick. It reports false, and plays none, once every lane has crossed.
func (r *Race) Step() (Tick, bool) {
	if r.over() {
		return Tick{}, false
	}
	var gaits [engine.MaxSeats]Gait
	for lane := range r.lanes {
		gaits[lane] = r.Gait(lane)
	}
	r.advance()

	var tick Tick
	for lane, was := range gaits[:r.lanes] {
		switch gait := r.Gait(lane); {
		case gait == Surge && was != Surge:
			tick.Surged |= 1 << lane
		case gait == Stumble && was != Stumble:
			tick.Stumbled |= 1 << lane
		}
	}
	return tick, true
}
