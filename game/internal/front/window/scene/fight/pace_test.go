package fight

import (
	"fmt"
	"slices"
	"testing"

	"supersimbros/engine"
	"supersimbros/engine/arena"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/rules/contest"
)

// A viewing is how one show spent its time, in seconds.
type viewing struct {
	length, firstKnockout float64
	quiet                 float64 // the longest stretch with nothing called out
	lastTurn, otherTurn   float64 // the deciding turn, and the longest of the rest
}

func view(t testing.TB, bench *scenetest.Bench, films int, seed engine.Seed) viewing {
	var v viewing
	var s *Scene
	var called, began float64
	props := bench.Props(scenetest.Contest(t, scenetest.Picks(films), contest.Options{}, seed))
	props.Tell = func(m stage.Moment) {
		now := s.clock.Now()
		switch {
		case m.Again:
			return
		case m.Kind == stage.WindUp:
			if m.Steps > 0 {
				v.otherTurn = max(v.otherTurn, now-began)
			}
			began = now
		case m.Kind == stage.Winner:
			v.lastTurn = now - began
		case m.Kind == stage.Knockout && v.firstKnockout == 0:
			v.firstKnockout = now
		}
		shouted := m.Kind == stage.Roll && (m.Roll == 1 || m.Roll == arena.Sides) || m.Kind == stage.Throw && s.stakes.lethal()
		if shouted && !s.crowded || m.Kind == stage.Captioned || m.Kind == stage.Start || m.Kind == stage.Knockout {
			if called > 0 {
				v.quiet = max(v.quiet, now-called)
			}
			called = now
		}
	}
	s, err := New(props, noOdds)
	if err != nil {
		t.Fatal(err)
	}
	for !s.Done() {
		s.Tick()
	}
	v.length = s.clock.Now()
	return v
}

// spread returns the median and the largest of one figure of some viewings.
func spread(viewings []viewing, figure func(viewing) float64) (median, most float64) {
	var figures []float64
	for _, v := range viewings {
		figures = append(figures, figure(v))
	}
	slices.Sort(figures)
	return figures[len(figures)/2], slices.Max(figures)
}

func viewMany(t testing.TB, films, seeds int) (viewings []viewing) {
	bench := scenetest.New(t)
	for seed := range engine.Seed(seeds) {
		viewings = append(viewings, view(t, bench, films, seed+1))
	}
	return viewings
}

// BenchmarkPace reports, in seconds of the show, how fights with seeds 1 to 200 spend their time.
func BenchmarkPace(b *testing.B) {
	for _, films := range []int{2, 3, 6, 10, 16} {
		b.Run(fmt.Sprint(films, " films"), func(b *testing.B) {
			var viewings []viewing
			for b.Loop() {
				viewings = viewMany(b, films, 200)
			}
			for name, figure := range map[string]func(viewing) float64{
				"length": func(v viewing) float64 { return v.length }, "first-ko": func(v viewing) float64 { return v.firstKnockout },
				"quiet": func(v viewing) float64 { return v.quiet }, "last-turn": func(v viewing) float64 { return v.lastTurn },
			} {
				median, most := spread(viewings, figure)
				b.ReportMetric(median, name+"-median")
				b.ReportMetric(most, name+"-most")
			}
		})
	}
}

func TestTimeGoesByTheStakes(t *testing.T) {
	for _, want := range []struct {
		films, seeds          int
		firstKnockout, length float64 // the most that the medians may be
	}{{2, 9, 50, 57}, {3, 15, 37, 76}, {6, 15, 47, 109}, {10, 9, 62, 147}, {16, 3, 88, 210}, {32, 3, 45, 147}, {64, 1, 50, 196}} {
		viewings := viewMany(t, want.films, want.seeds)
		knockout, _ := spread(viewings, func(v viewing) float64 { return v.firstKnockout })
		length, _ := spread(viewings, func(v viewing) float64 { return v.length })
		quiet, _ := spread(viewings, func(v viewing) float64 { return v.quiet })
		if knockout > want.firstKnockout || length > want.length || quiet > 11 {
			t.Errorf("%d films: the first knockout at %.0f s of %.0f, and %.0f s of quiet; want %+v", want.films, knockout, length, quiet, want)
		}
		for seed, v := range viewings {
			if v.lastTurn <= v.otherTurn {
				t.Errorf("%d films, seed %d: the last turn took %.1f s, and another %.1f", want.films, seed+1, v.lastTurn, v.otherTurn)
			}
		}
	}
}
