package fight

import (
	"fmt"
	"slices"
	"testing"

	"supersimbros/engine"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/tell/commentary"
)

// A viewing is how one show spent its time, in seconds.
type viewing struct {
	length, firstKnockout float64
	lastTurn, otherTurn   float64 // the deciding turn, and the longest of the rest
}

func view(t testing.TB, bench *scenetest.Bench, films int, seed engine.Seed) viewing {
	var v viewing
	var s *Scene
	var began float64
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
				"last-turn": func(v viewing) float64 { return v.lastTurn },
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
	}{{2, 9, 34, 42.6}, {3, 15, 31, 57}, {6, 15, 46, 95.4}, {10, 9, 58, 136.3}, {16, 3, 70, 196.4}, {32, 3, 35, 142.2}, {64, 1, 34, 131.8}} {
		if testing.Short() && want.films > 6 {
			break
		}
		viewings := viewMany(t, want.films, want.seeds)
		knockout, _ := spread(viewings, func(v viewing) float64 { return v.firstKnockout })
		length, _ := spread(viewings, func(v viewing) float64 { return v.length })
		if knockout > want.firstKnockout || length > want.length {
			t.Errorf("%d films: the first knockout at %.1f s of %.1f; want %+v", want.films, knockout, length, want)
		}
		for seed, v := range viewings {
			if v.lastTurn <= v.otherTurn {
				t.Errorf("%d films, seed %d: the last turn took %.1f s, and another %.1f", want.films, seed+1, v.lastTurn, v.otherTurn)
			}
		}
	}
}

// The commentator spaces its lines by a rough guess at how long turns take. This holds that guess to the show's own
// clock: while each caption is given time to be read, every line that stays true goes up soon after its blow.
func TestTheShowKeepsUpWithTheCommentary(t *testing.T) {
	bench := scenetest.New(t)
	for _, films := range scenetest.Sample(3, 2, 6, 16) {
		for seed := range engine.Seed(8) {
			t.Run(fmt.Sprint(films, " films, seed ", seed), func(t *testing.T) { followCaptions(t, show(t, bench, fightOf(t, films, seed))) })
		}
	}
}

func followCaptions(t *testing.T, s *showing) {
	const longestWait = 3.5 // seconds
	witness := witnessOf(t, s)
	var due, up commentary.Line
	standsTrue := func(line commentary.Line) bool { return line.Text != "" && !line.Stale() }
	for dueSince, upSince := 0.0, 0.0; !s.crew.Again; s.told = nil {
		hits := s.hits
		s.Tick()
		now := s.clock.Now()
		if s.hits > hits {
			line, said := witness.Turn(s.turn)
			if said && standsTrue(due) {
				t.Errorf("%q never went up", due.Text)
			}
			if said {
				due, dueSince = line, now
			}
		}
		for _, m := range s.news(stage.Captioned) {
			if m.Text != due.Text || now-dueSince > longestWait {
				t.Errorf("%q went up %.1f s after %q was due", m.Text, now-dueSince, due.Text)
			}
			if standsTrue(up) && now-upSince < 0.75*up.Seconds() {
				t.Errorf("%q was up for only %.1f s", up.Text, now-upSince)
			}
			up, upSince, due = due, now, commentary.Line{}
		}
	}
	if due.Text != "" {
		t.Error("the last line never went up")
	}
}

// witnessOf returns a second commentator. Fed the same turns, it says what the show's own says, and when.
func witnessOf(t testing.TB, s *showing) *commentary.Fight {
	witness, err := commentary.NewFight(s.props.Bill())
	if err != nil {
		t.Fatal(err)
	}
	return witness
}
