package stage

import (
	"math"

	"supersimbros/game/internal/front/window/ui"
)

// A Beat is one row of a show's table: how long it lasts, what happens in it and what follows.
// Any field may be left out.
type Beat[B ~uint8] struct {
	Seconds float64
	Length  func() float64 // in place of Seconds; asked once, after Begin
	Until   func() bool    // in place of a length; asked on every tick, after During
	Begin   func()         // on its first frame
	During  func()         // on every tick
	Next    func() B       // by default, the next row
}

// A Timeline is the clock of a show. It walks a table of beats, whose last row is the end.
type Timeline[B ~uint8] struct {
	table            []Beat[B]
	beat             B
	now, age, length float64
}

// Start begins the first row of a table, which is indexed by beat.
func (t *Timeline[B]) Start(table []Beat[B]) {
	t.table = table
	t.Go(0)
}

// Go begins a beat at once, cutting the present one short.
func (t *Timeline[B]) Go(beat B) { t.begin(beat, 0) }

func (t *Timeline[B]) begin(beat B, age float64) {
	row := &t.table[beat]
	t.beat, t.age, t.length = beat, age, row.Seconds
	if row.Begin != nil {
		row.Begin()
	}
	switch {
	case row.Until != nil || t.Done():
		t.length = math.Inf(1)
	case row.Length != nil:
		t.length = row.Length()
	}
}

// Tick advances the clock. Time left over from one beat goes to the next, so that beats shorter than a tick
// still add up.
func (t *Timeline[B]) Tick() {
	t.now += ui.Dt
	t.age += ui.Dt
	if during := t.table[t.beat].During; during != nil {
		during()
	}
	if until := t.table[t.beat].Until; until != nil && until() {
		t.length = t.age
	}
	for t.age >= t.length {
		next := t.beat + 1
		if choose := t.table[t.beat].Next; choose != nil {
			next = choose()
		}
		t.begin(next, t.age-t.length)
	}
}

// Beat returns the beat that is playing.
func (t *Timeline[B]) Beat() B { return t.beat }

// Done reports that the last row has been reached.
func (t *Timeline[B]) Done() bool { return int(t.beat) == len(t.table)-1 }

// Now returns the seconds since the show began.
func (t *Timeline[B]) Now() float64 { return t.now }

// Age returns the seconds since the beat began.
func (t *Timeline[B]) Age() float64 { return t.age }

// Length returns the beat's seconds. One that waits for something is infinitely long.
func (t *Timeline[B]) Length() float64 { return t.length }

// Progress returns how far the beat has run, from 0 to 1.
func (t *Timeline[B]) Progress() float64 { return ui.Span(t.age, 0, t.length) }

// Reached reports whether the beat passed some age during the latest tick.
func (t *Timeline[B]) Reached(age float64) bool { return Reached(t.age, age) }

// Reached reports whether a clock passed a moment during its latest tick.
func Reached(now, moment float64) bool { return now >= moment && now-ui.Dt < moment }
