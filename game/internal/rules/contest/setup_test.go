package contest_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/engine"
	"supersimbros/engine/arena"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// lineup returns a film for each count of nameless picks.
func lineup(picks ...int) house.Lineup {
	films := make(house.Lineup, len(picks))
	for i, count := range picks {
		films[i] = house.Entry{Film: identity.Film{Title: fmt.Sprint("Film ", i)}, Picks: count}
	}
	return films
}

// friends returns four picks, of which the first film has two and one has no name.
func friends() house.Lineup {
	films := lineup(2, 1, 1)
	films[0].Backers, films[1].Backers = []identity.Name{"Ana", "Ben"}, []identity.Name{"Cy"}
	return films
}

func mustNew(t testing.TB, films house.Lineup, o contest.Options, seed engine.Seed) contest.Contest {
	t.Helper()
	c, err := contest.New(t.Context(), films, o, seed)
	if err == nil {
		err = c.Validate()
	}
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// fairWays returns every way to play in which the shares hold.
func fairWays() map[string]contest.Options {
	return map[string]contest.Options{
		"calibrated": {},
		"duplicate":  {Duplicate: true},
		"race":       {Mode: contest.Race},
		"nim":        {Mode: contest.Nim},
		"party":      {Mode: contest.Nim, Party: true},
	}
}

func TestEntrants(t *testing.T) {
	const base = arena.BaseHP
	for name, c := range map[string]struct {
		options contest.Options
		want    []contest.Entrant
	}{
		"calibrated": {contest.Options{}, []contest.Entrant{
			{HP: 117_97}, {Film: 1, Backer: "Cy", HP: base}, {Film: 2, HP: base},
		}},
		"duplicate": {contest.Options{Duplicate: true}, []contest.Entrant{
			{Backer: "Ana", HP: base}, {Backer: "Ben", HP: base}, {Film: 1, Backer: "Cy", HP: base}, {Film: 2, HP: base},
		}},
		"human": {contest.Options{Mode: contest.Nim, Humans: []identity.Name{"BEN", "ben"}}, []contest.Entrant{
			{Backer: "Ana"}, {Backer: "Ben", Human: true}, {Film: 1, Backer: "Cy"}, {Film: 2},
		}},
	} {
		got := mustNew(t, friends(), c.options, 1)
		if diff := cmp.Diff(c.want, got.Entrants); diff != "" || got.Skill() != (name == "human") {
			t.Errorf("%s: skill is %t, entrants (-want +got):\n%s", name, got.Skill(), diff)
		}
	}
}

func TestBadOptionsNameTheirCause(t *testing.T) {
	for _, c := range []struct {
		films   house.Lineup
		options contest.Options
		want    string
	}{
		{nil, contest.Options{}, "at least one pick"},
		{lineup(60, 5), contest.Options{}, "at most 64 picks, not 65"},
		{lineup(1, 0), contest.Options{}, "cannot have 0 picks"},
		{friends(), contest.Options{Mode: 9}, "no mode 9"},
		{friends(), contest.Options{Mode: contest.Race, Duplicate: true}, "duplicates are only for arena"},
		{friends(), contest.Options{Party: true}, "party rules are only for nim"},
		{friends(), contest.Options{Piles: []int64{1, 2, 3}}, "piles are only for nim"},
		{friends(), contest.Options{Humans: []identity.Name{"Ana"}}, "human players are only for nim"},
		{friends(), contest.Options{Mode: contest.Nim, Humans: []identity.Name{"Dee"}}, "choose from Ana, Ben, Cy"},
		{friends(), contest.Options{Mode: contest.Nim, Humans: []identity.Name{""}}, `"" has no pick`},
		{lineup(1, 1), contest.Options{Mode: contest.Nim, Humans: []identity.Name{"Dee"}}, "no pick has a name"},
		{friends(), contest.Options{Mode: contest.Nim, Piles: []int64{1, 2}}, "3 for these 4, not 2"},
		{friends(), contest.Options{Mode: contest.Nim, Piles: []int64{1, -2, 3}}, "pile 2 is -2"},
		{friends(), contest.Options{Mode: contest.Nim, Piles: []int64{1, 2, 1001}}, "from 0 to 1000"},
	} {
		_, err := contest.New(t.Context(), c.films, c.options, 1)
		if _, ok := errors.AsType[*contest.OptionError](err); !ok || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: error %v, want an OptionError with %q", c.options, err, c.want)
		}
	}
}

func TestCalibrationStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := contest.New(ctx, lineup(3, 2, 1, 1, 1, 1, 1), contest.Options{}, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v, want it cancelled", err)
	}
}

func TestOneFilmWinsWithoutAContest(t *testing.T) {
	ways := fairWays()
	ways["human"] = contest.Options{Mode: contest.Nim, Humans: []identity.Name{"Ana"}, Piles: []int64{5}}
	for name, options := range ways {
		c := mustNew(t, friends()[:1], options, 1)
		film, decided := c.Winner()
		wins, err := c.Batch(t.Context(), 10, nil)
		if !c.Walkover() || c.Skill() || film != 0 || !decided || err != nil || !slices.Equal(wins, []int64{10}) {
			t.Errorf("%s: winner %d, decided %t, wins %v, error %v", name, film, decided, wins, err)
		}
	}
}

func TestDamagedContestsAreRefused(t *testing.T) {
	human := contest.Options{Mode: contest.Nim, Humans: []identity.Name{"Ana"}}
	for name, c := range map[string]struct {
		options contest.Options
		damage  func(*contest.Contest)
	}{
		"no films":            {contest.Options{}, func(c *contest.Contest) { c.Films = nil }},
		"no such mode":        {contest.Options{}, func(c *contest.Contest) { c.Mode = 7 }},
		"no such film":        {contest.Options{}, func(c *contest.Contest) { c.Entrants[0].Film = -1 }},
		"no HP":               {contest.Options{}, func(c *contest.Contest) { c.Entrants[0].HP = 0 }},
		"moves in the arena":  {contest.Options{}, func(c *contest.Contest) { c.Moves = []nim.Take{1} }},
		"a lane short":        {contest.Options{Mode: contest.Race}, func(c *contest.Contest) { c.Entrants = c.Entrants[1:] }},
		"a pile short":        {human, func(c *contest.Contest) { c.Piles = []int64{4, 4} }},
		"a take of three":     {human, func(c *contest.Contest) { c.Moves = []nim.Take{3} }},
		"moves after the end": {human, func(c *contest.Contest) { c.Moves = slices.Repeat([]nim.Take{1}, 99) }},
		"nobody seated":       {contest.Options{Mode: contest.Nim}, func(c *contest.Contest) { c.Moves = []nim.Take{1} }},
	} {
		damaged := mustNew(t, friends(), c.options, 1)
		c.damage(&damaged)
		err := damaged.Validate()
		if _, badInput := errors.AsType[*contest.OptionError](err); err == nil || badInput {
			t.Errorf("%s: error %#v", name, err)
		}
	}
}

func TestModesKeepTheirNames(t *testing.T) {
	for name, want := range map[string]contest.Mode{"arena": contest.Arena, "race": contest.Race, "nim": contest.Nim} {
		var mode contest.Mode
		err := mode.UnmarshalText([]byte(name))
		if text, _ := want.MarshalText(); err != nil || mode != want || string(text) != name {
			t.Errorf("%s reads as %v (%v) and is written as %s", name, mode, err, text)
		}
	}
	if _, err := contest.ParseMode("chess"); err == nil || !strings.Contains(err.Error(), "arena, race or nim") {
		t.Errorf("an unknown mode gives %v", err)
	}
	if _, err := contest.Mode(3).MarshalText(); err == nil {
		t.Error("an unknown mode was written")
	}
}

func TestFreshSeedsDiffer(t *testing.T) {
	if first, second := contest.FreshSeed(), contest.FreshSeed(); first == second {
		t.Errorf("seed %d came twice", first)
	}
}
