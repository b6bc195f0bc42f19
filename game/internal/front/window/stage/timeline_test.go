package stage

import (
	"math"
	"slices"
	"testing"

	"supersimbros/game/internal/front/window/ui"
)

func TestATimelineWalksItsTableAndLosesNoTime(t *testing.T) {
	type beat uint8
	const short, waiting, skipped, end beat = 0, 1, 2, 3
	var clock Timeline[beat]
	shorts, released := 0, false
	clock.Start([]Beat[beat]{
		short: {Seconds: ui.Dt / 4, Begin: func() { shorts++ }, Next: func() beat {
			if shorts < 42 {
				return short
			}
			return waiting
		}},
		waiting: {Until: func() bool { return released }, Next: func() beat { return end }},
		skipped: {Begin: func() { t.Error("a beat that nothing leads to began") }},
		end:     {},
	})
	for range 60 {
		clock.Tick()
	}
	if waited := 1 - 42*ui.Dt/4; clock.Beat() != waiting || math.Abs(clock.Age()-waited) > 1e-9 {
		t.Errorf("after a second, beat %d is %v s old; want %d and %v", clock.Beat(), clock.Age(), waiting, waited)
	}
	released = true
	clock.Tick()
	clock.Tick()
	if !clock.Done() {
		t.Error("the timeline did not end")
	}
}

func TestADeckDealsEverythingBeforeAnythingAgain(t *testing.T) {
	things := []int{1, 2, 3, 4, 5}
	deck := NewDeck(Cosmetics(1), things)
	for range 2 {
		dealt := []int{deck.Deal(), deck.Deal(), deck.Deal(), deck.Deal(), deck.Deal()}
		slices.Sort(dealt)
		if !slices.Equal(dealt, things) {
			t.Errorf("dealt %v", dealt)
		}
	}
}

func TestEveryLandscapeHasASetWithItsOwnKnockout(t *testing.T) {
	backdrop, seen := NewBackdrop(ui.NewWork(t.Context())), map[string]bool{}
	for seed := range uint64(24) {
		backdrop.Change(Scenery{Seed: seed})
		seen[Props{Mood: backdrop.Mood}.Set().Knockout.Name] = true
	}
	if len(seen) != 8 {
		t.Errorf("the eight landscapes have these knockouts: %v", seen)
	}
}

func TestTheCameraBringsItsSubjectWhereItIsAskedTo(t *testing.T) {
	camera := newCamera(func() bool { return false })
	camera.Focus = ui.Pt(900, 700)
	subject, at := ui.Pt(300, 400), ui.Pt(960, 540)
	camera.Frame(subject, at, 0.5)
	for range 3 * ui.TicksPerSecond {
		camera.Tick()
	}
	if seen := camera.See(subject); seen.Sub(at).Length() > 0.1 {
		t.Errorf("the subject is at %v, want %v", seen, at)
	}
}
