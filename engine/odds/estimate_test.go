package odds

import (
	"math"
	"slices"
	"testing"

	"supersimbros/engine"
)

// The estimators are run here on four and five films, for which the table knows the answer.

func quietly(float64) {}

func checkCoverage(t *testing.T, covered, trials int) {
	t.Helper()
	t.Logf("the bound covered all films in %d of %d trials", covered, trials)
	if covered*100 < trials*90 || covered == trials {
		t.Error("an honest 95% bound covers at least 90 in 100, and not all")
	}
}

func TestTheBoundOnWinChancesIsHonest(t *testing.T) {
	if testing.Short() {
		t.Skip("it compares long estimates with exact answers")
	}
	t.Parallel()
	hp := hpOf(110, 105.5, 100, 95, 90)
	exact := must(WinChances(t.Context(), hp, nil))
	films, points := poolHP(hp)
	var counts hitCounts
	var end endgame
	falls := counts.fallsOf(points)
	if err := end.cover(t.Context(), mostHits(falls)); err != nil {
		t.Fatal(err)
	}
	const trials = 500
	f, covered := newField(films.members(), falls), 0
	for seed := range engine.Seed(trials) {
		if games := f.playChunk(seed, &end); within(byFilm(films, games.wins(films)), exact.Win, games.bound(films)) {
			covered++
		}
	}
	checkCoverage(t, covered, trials)

	win, bound, err := estimateWins(t.Context(), films, falls, quietly)
	if err != nil || bound > pointsTolerance || !within(byFilm(films, win), exact.Win, bound) {
		t.Errorf("estimated %v ± %v (%v), want %v", byFilm(films, win), bound, err, exact.Win)
	}
}

func TestTheBoundOnFairHPIsHonest(t *testing.T) {
	if testing.Short() {
		t.Skip("it compares long estimates with exact answers")
	}
	t.Parallel()
	g := newGoal([]int{4, 3, 2, 1})
	var counts hitCounts
	var end endgame
	const top, trials = 160, 500
	hits := len(counts.fall(top)) - 1
	exact := must(newTable(t.Context(), 4, hits, hits, quietly))
	if err := end.cover(t.Context(), hits); err != nil {
		t.Fatal(err)
	}
	covered := 0
	for seed := range engine.Seed(trials) {
		s := newSurvey(g, &counts, []float64{100, 118, 126, 137})
		s.tally = s.field.playChunk(seed, &end)
		hp := g.solve(s.guess, top, s.wins)
		win, bounds := s.wins(hp), s.bounds(hp)
		covered++
		for i, truth := range exact.wins(g.films, counts.fallsOf(hp)) {
			if !(math.Abs(win[i]-truth) <= bounds[i]) {
				covered--
				break
			}
		}
	}
	checkCoverage(t, covered, trials)
}

func TestEstimatedFairHPGivesEveryShare(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves fights of up to 64 picks")
	}
	t.Parallel()
	for _, groups := range [][]int{{3, 2, 1, 1, 1}, {61, 1, 1, 1}, {30, 20, 13, 1}} {
		got := must(newGoal(groups).estimate(t.Context(), quietly))
		truth := must(WinChances(t.Context(), got.HP, nil))
		if got.Exact || !truth.Exact || got.Error > pointsTolerance {
			t.Errorf("groups %v: %+v", groups, got)
		}
		for film, share := range sharesOf(groups) {
			if !(math.Abs(truth.Win[film]-share) <= min(0.001, 0.02*share)) {
				t.Errorf("groups %v: film %d wins %v, for a share of %v", groups, film, truth.Win[film], share)
			}
		}
	}
}

func TestTheLongestGameFitsTheQueue(t *testing.T) {
	t.Parallel()
	var q queue
	for i := range engine.MaxSeats {
		q[i] = newFighter(i, hitsLimit)
	}
	q[0] = newFighter(0, math.MaxUint8)
	if last := q.play(1, engine.MaxSeats, 1); last[0].pool() != 0 || last[0].hits() == 0 {
		t.Errorf("the survivor is of pool %d, with %d hits", last[0].pool(), last[0].hits())
	}
	if slices.Max(q[queueMask-engine.MaxSeats:]) != 0 {
		t.Error("the game reached the end of the queue")
	}
}

func TestSigmasAreNeverTooFew(t *testing.T) {
	t.Parallel()
	for estimates := 1; estimates <= engine.MaxSeats; estimates++ {
		want := math.Sqrt2 * math.Erfinv(1-0.05/float64(estimates))
		if got := sigmas(estimates); !(got >= want && got <= want+0.1) {
			t.Errorf("sigmas(%d) = %v, want a little over %v", estimates, got, want)
		}
	}
}
