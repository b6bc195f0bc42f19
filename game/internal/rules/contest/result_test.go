package contest_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"supersimbros/engine"
	"supersimbros/game/internal/rules/contest"
)

// lastToFirst steps a contest's engine as a scene would, and returns its entrants from the last place up.
func lastToFirst(c contest.Contest) (entrants []int) {
	switch c.Mode {
	case contest.Arena:
		fight, _ := c.Fight()
		for turn, ok := fight.Step(); ok; turn, ok = fight.Step() {
			if turn.Left == 0 {
				entrants = append(entrants, fight.Entrant(turn.Target))
			}
		}
		return append(entrants, fight.Entrant(fight.Next()))
	case contest.Race:
		race, _ := c.Race()
		race.Finish()
		for place := race.Lanes(); place > 0; place-- {
			for lane := range race.Lanes() {
				if race.Place(lane) == place {
					entrants = append(entrants, race.Entrant(lane))
				}
			}
		}
	case contest.Nim:
		game, _ := c.Nim()
		game.Finish()
		for place := game.Seats(); place > 0; place-- {
			entrants = append(entrants, game.Entrant(slices.Index(game.Places(), place)))
		}
	}
	return entrants
}

func TestAFilmTakesThePlaceOfItsBestEntrant(t *testing.T) {
	for name, options := range fairWays() {
		c := mustNew(t, friends(), options, 0)
		for c.Seed = range engine.Seed(20) {
			var want []int
			for _, entrant := range lastToFirst(c) {
				film := c.Entrants[entrant].Film
				want = slices.Insert(slices.DeleteFunc(want, func(f int) bool { return f == film }), 0, film)
			}
			if film, decided := c.Winner(); !slices.Equal(c.Order(), want) || film != want[0] || !decided {
				t.Fatalf("%s, seed %d: winner %d and order %v, want %v", name, c.Seed, film, c.Order(), want)
			}
		}
	}
}

func TestLiveOddsFollowTheFightToItsWinner(t *testing.T) {
	for _, duplicate := range []bool{false, true} {
		c := mustNew(t, friends(), contest.Options{Duplicate: duplicate}, 3)
		var all [][]float64
		if err := c.LiveOdds(t.Context(), func(byFilm []float64) { all = append(all, byFilm) }); err != nil {
			t.Fatal(err)
		}
		fight, _ := c.Fight()
		turns := 0
		for _, ok := fight.Step(); ok; _, ok = fight.Step() {
			turns++
		}
		if winner, _ := c.Winner(); len(all) != turns+1 || all[turns][winner] != 1 || math.Abs(all[0][0]-0.5) > 0.1 {
			t.Fatalf("duplicate %t: %d turns won by film %d have the odds %v", duplicate, turns, winner, all)
		}
		for turn, odds := range all {
			if math.Abs(odds[0]+odds[1]+odds[2]-1) > 1e-4 {
				t.Errorf("duplicate %t: the odds after turn %d are %v", duplicate, turn, odds)
			}
		}
	}
}

func TestLiveOddsStopWithTheirContextAndNeedTheArena(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	each := func([]float64) { calls++; cancel() }
	if err := mustNew(t, friends(), contest.Options{}, 1).LiveOdds(ctx, each); !errors.Is(err, context.Canceled) || calls != 1 {
		t.Errorf("%d calls, error %v", calls, err)
	}
	err := mustNew(t, friends(), contest.Options{Mode: contest.Race}, 1).LiveOdds(t.Context(), each)
	if _, ok := errors.AsType[*contest.OptionError](err); !ok {
		t.Errorf("odds in a race: error %v", err)
	}
}
