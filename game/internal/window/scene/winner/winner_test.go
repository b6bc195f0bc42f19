package winner

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/catalog"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/host"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

func crown(bench *scenetest.Bench, show host.Screening, odds [][]float64, notes ...string) *Scene {
	s := New(Props{
		Screening: show, Tonight: true, Badge: stage.BadgeOf(show, 0), Proof: stage.NewProof(show),
		Posters: bench.Posters, Notes: notes, Play: bench.Play,
		Odds: func() [][]float64 { return odds },
		Now:  func() time.Time { return time.Date(2026, 12, 17, 20, 4, 0, 0, time.UTC) },
		Details: func() catalog.Details {
			return catalog.Details{Runtime: 130 * time.Minute, Streaming: []string{"Teleflix", "Streamly"}}
		},
	})
	bench.Wait(s, 3)
	return s
}

// wonBy finds a contest that a given film wins.
func wonBy(t *testing.T, film int, picks []night.Pick, mode contest.Mode) contest.Contest {
	c := scenetest.Contest(t, picks, contest.Options{Mode: mode}, 0)
	for c.Order()[0] != film {
		c.Seed++
	}
	return c
}

func TestItIsLegibleInEveryModeAndCount(t *testing.T) {
	bench, note := scenetest.New(t), strings.Repeat("Ana let first place slip. ", 5)
	for _, count := range append(scenetest.Counts(), 1) {
		for _, mode := range []contest.Mode{contest.Arena, contest.Nim} {
			c := wonBy(t, min(int(mode), count-1, 1), scenetest.Picks(count), mode)
			var odds [][]float64
			if mode == contest.Arena && count > 1 && count < 10 {
				if err := c.LiveOdds(t.Context(), func(byFilm []float64) { odds = append(odds, byFilm) }); err != nil {
					t.Fatal(err)
				}
			}
			bench.Audit(fmt.Sprintf("winner-%v-%d", mode, count), crown(bench, host.Screening{Contest: c, ID: 1}, odds, note, note, note))
		}
	}
}

func TestItSaysWhenTheFilmEndsAndWhoSitsOut(t *testing.T) {
	bench, c := scenetest.New(t), wonBy(t, 1, night.Demo(), contest.Race)
	texts := bench.Texts(crown(bench, host.Screening{Contest: c, ID: 1}, nil))
	for _, want := range []string{
		"City of God", "2002 · 2 h 10 min · ends at 22:14", "Picked by Cy. Cy sits out next time.",
		"Streaming on Teleflix, Streamly", "Film data from TMDB. Streaming data by JustWatch.",
	} {
		if !slices.Contains(texts, want) {
			t.Errorf("%q is not among %q", want, texts)
		}
	}
	if bench.Shows(crown(bench, host.Screening{Contest: c, Practice: true}, nil), "sits out") {
		t.Error("somebody sits out after practice")
	}
}

func TestOnlyAStandingResultCanBeChanged(t *testing.T) {
	bench, c := scenetest.New(t), wonBy(t, 0, scenetest.Picks(2), contest.Arena)
	for _, step := range []struct {
		show host.Screening
		key  ui.Action
		want Outcome
	}{
		{host.Screening{ID: 1}, undoKey, Unwatchable}, {host.Screening{ID: 1}, secondKey, Second},
		{host.Screening{Practice: true}, undoKey, Done}, {host.Screening{ID: 1, Undone: true}, secondKey, Done},
	} {
		step.show.Contest = c
		s := crown(bench, step.show, nil)
		if bench.Press(s, step.key); s.Outcome() != Nothing {
			t.Error("it did not ask first")
		}
		if bench.Press(s, ui.Confirm); s.Outcome() != step.want {
			t.Errorf("key %d did not lead to outcome %d", step.key, step.want)
		}
	}
}

func TestTheStoryIsTrueToTheOdds(t *testing.T) {
	for want, odds := range map[string][][]float64{
		"Led from start to finish":  {{0.6, 0.4}, {0.55, 0.45}, {1, 0}},
		"Came back from 9%":         {{0.5, 0.5}, {0.09, 0.91}, {1, 0}},
		"Never below 45%":           {{0.5, 0.5}, {0.45, 0.55}, {1, 0}},
		"Chance to win, hit by hit": {{0.5, 0.5}, {0.09, 0.91}},
	} {
		if got := story(odds, 0); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
