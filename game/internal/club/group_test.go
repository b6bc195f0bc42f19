package club

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"supersimbros/engine"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// A group is a host with a clock and dice that a test controls, and short ways to play.
type group struct {
	*Club
	t     testing.TB
	clock time.Time
	seed  func() engine.Seed // makes the secrets
}

func newGroup(t testing.TB) *group {
	g := &group{t: t, clock: time.Date(2026, time.December, 10, 20, 0, 0, 0, time.UTC)}
	g.Club = New(filepath.Join(t.TempDir(), "home", "history.json"), func() time.Time { return g.clock })
	var seed engine.Seed
	g.seed = func() engine.Seed {
		seed++
		return seed
	}
	g.secret = func() draw.Secret { return draw.Secret(fmt.Sprintf("%064x", uint64(g.seed()))) }
	return g
}

func (g *group) nextWeek() { g.clock = g.clock.AddDate(0, 0, 7) }

func (g *group) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

func (g *group) film(text string) identity.Film { return g.lineup(text)[0].Film }

func (g *group) lineup(texts ...string) house.Lineup {
	g.t.Helper()
	var picks []house.Pick
	for _, text := range texts {
		pick, err := parse.Pick(text)
		g.must(err)
		picks = append(picks, pick)
	}
	lineup, err := house.Merge(picks)
	g.must(err)
	return lineup
}

// request avoids the calibrator, which these tests are not about.
func (g *group) request(picks ...string) Request {
	return Request{Films: g.lineup(picks...), Options: contest.Options{Duplicate: true}}
}

func (g *group) start(request Request) Screening {
	g.t.Helper()
	show, err := g.Start(g.t.Context(), request)
	g.must(errors.Join(err, show.Unrecorded))
	return show
}

// play starts and shows a contest, and returns its winner too.
func (g *group) play(picks ...string) (Screening, house.Entry) {
	g.t.Helper()
	show := g.start(g.request(picks...))
	g.must(g.MarkShown(show.ID))
	return show, show.Contest.Films[winnerOf(show.Contest)]
}

func (g *group) enter(picks ...string) Summary {
	g.t.Helper()
	entered, err := g.Enter(0, g.lineup(picks...))
	g.must(err)
	return entered
}

func (g *group) importing(titles ...string) Imported {
	g.t.Helper()
	var films []identity.Film
	for _, title := range titles {
		films = append(films, g.film(title))
	}
	counts, err := g.Import(films)
	g.must(err)
	return counts
}

func (g *group) snapshot() Overview {
	g.t.Helper()
	snapshot, err := g.Overview(0)
	g.must(err)
	return snapshot
}

// expect checks which rule refuses each pick tonight; 0 is none.
func (g *group) expect(rules map[string]house.Rule) {
	g.t.Helper()
	tonight := g.snapshot().Rules
	for pick, want := range rules {
		var got house.Rule
		if refusals := tonight.Check(g.lineup(pick)); len(refusals) > 0 {
			got = refusals[0].Rule
		}
		if got != want {
			g.t.Errorf("%s meets rule %d, want %d", pick, got, want)
		}
	}
}

func wantError[E error](t testing.TB, err error, words string) {
	t.Helper()
	if typed, ok := errors.AsType[E](err); !ok || !strings.Contains(err.Error(), words) {
		t.Errorf("got error %v, want a %T with %q", err, typed, words)
	}
}
