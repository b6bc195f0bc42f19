package contest_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"

	"supersimbros/engine"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
)

func mustBatch(t testing.TB, c contest.Contest, games int64) []int64 {
	t.Helper()
	wins, err := c.Batch(t.Context(), games, nil)
	if err != nil {
		t.Fatal(err)
	}
	return wins
}

// checkShares allows four standard errors, which one fair film in 16,000 would miss.
func checkShares(t *testing.T, c contest.Contest, games int64) {
	t.Helper()
	if testing.Short() {
		games = max(games/20, 1280)
	}
	for film, wins := range mustBatch(t, c, games) {
		rate, share := float64(wins)/float64(games), c.Films.Share(film)
		if math.Abs(rate-share) > 4*math.Sqrt(share*(1-share)/float64(games)) {
			t.Errorf("film %d wins %.4f of %d games, and its share is %.4f", film, rate, games, share)
		}
	}
}

func singles(films int) []int { return slices.Repeat([]int{1}, films) }

func TestOneEntrantPerPickGivesEveryFilmItsShareInAnyOrder(t *testing.T) {
	for name, effort := range map[string]int64{"duplicate": 400_000, "nim": 200_000, "party": 60_000, "race": 40_000} {
		for _, picks := range [][]int{{1, 1}, {2, 1}, {2, 1, 1, 1, 1}, append([]int{3, 2}, singles(10)...), singles(64)} {
			t.Run(fmt.Sprintf("%s/%d films", name, len(picks)), func(t *testing.T) {
				if testing.Short() && len(picks) > 5 {
					t.Skip("so many films need many games")
				}
				for seed := range engine.Seed(2) {
					films := lineup(picks...)
					checkShares(t, mustNew(t, films, fairWays()[name], seed), max(effort/int64(films.Picks()), 1280))
					slices.Reverse(picks)
				}
			})
		}
	}
}

func TestFairHPGivesEveryFilmItsShare(t *testing.T) {
	for _, picks := range [][]int{{2, 1, 1}, {1, 8, 1}, {1, 2, 1, 3, 1, 1}, append(singles(14), 2, 4)} {
		t.Run(fmt.Sprint(picks), func(t *testing.T) {
			if testing.Short() && len(picks) > 3 {
				t.Skip("fair HP for so many films takes a while")
			}
			checkShares(t, mustNew(t, lineup(picks...), contest.Options{}, 1), int64(900_000/len(picks)))
		})
	}
}

func TestGivenPilesKeepTheShares(t *testing.T) {
	checkShares(t, mustNew(t, friends(), contest.Options{Mode: contest.Nim, Piles: []int64{0, 9, 7}}, 1), 40_000)
}

func TestABatchIsItsGamesPlayedOneByOneOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	const games = 2500
	for name, options := range fairWays() {
		if testing.Short() && options.Mode == contest.Race {
			continue // Its games are the slowest by far.
		}
		c := mustNew(t, friends(), options, 5)
		want := make([]int64, len(c.Films))
		for game := range uint64(games) {
			one := c
			one.Seed = c.Seed.Game(game)
			film, _ := one.Winner()
			want[film]++
		}
		for _, cores := range []int{1, 2, 7} {
			runtime.GOMAXPROCS(cores)
			var reports []int64
			got, err := c.Batch(t.Context(), games, func(done int64) { reports = append(reports, done) })
			if err != nil || !slices.Equal(got, want) {
				t.Fatalf("%s on %d cores: wins %v, error %v, want %v", name, cores, got, err, want)
			}
			if !slices.IsSorted(reports) || reports[len(reports)-1] != games {
				t.Errorf("%s on %d cores: progress %v", name, cores, reports)
			}
		}
	}
}

func TestAnEndlessBatchStopsWithItsContext(t *testing.T) {
	for name, options := range fairWays() {
		ctx, cancel := context.WithCancel(t.Context())
		wins, err := mustNew(t, friends(), options, 1).Batch(ctx, math.MaxInt64, func(int64) { cancel() })
		if cancel(); wins != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("%s: wins %v, error %v", name, wins, err)
		}
	}
}

func TestABatchNeedsGamesAndNoPeople(t *testing.T) {
	for games, humans := range map[int64][]identity.Name{0: nil, -1: nil, 10: {"Ana"}} {
		_, err := mustNew(t, friends(), contest.Options{Mode: contest.Nim, Humans: humans}, 1).Batch(t.Context(), games, nil)
		if _, ok := errors.AsType[*contest.OptionError](err); !ok {
			t.Errorf("%d games with %v: error %v", games, humans, err)
		}
	}
}
