package nim_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"supersimbros/engine"
	"supersimbros/engine/internal/property"
	"supersimbros/engine/nim"
)

// A search solves positions from the rules alone, by trying every move.
type search map[string]nim.Solution

func (s search) solve(t rapid.TB, piles []int64) nim.Solution {
	if len(piles) == 0 {
		return nim.Solution{Places: []int{1}}
	}
	key := fmt.Sprint(piles)
	best, known := s[key]
	if known {
		return best
	}
	if piles[0] == 0 {
		best.Places = append([]int{len(piles) + 1}, s.solve(t, piles[1:]).Places...)
	}
	for take := nim.One; take <= nim.Two && int64(take) <= piles[0]; take++ {
		next := s.solve(t, append([]int64{piles[0] - int64(take)}, piles[1:]...)).Places
		places := append([]int{next[len(piles)]}, next[:len(piles)]...)
		switch {
		case best.Places == nil || places[0] < best.Places[0]:
			best = nim.Solution{Places: places, BestTakes: []nim.Take{take}}
		case places[0] == best.Places[0]:
			if !slices.Equal(places, best.Places) {
				t.Fatalf("%v: equally good moves lead to %v and %v", piles, places, best.Places)
			}
			best.BestTakes = append(best.BestTakes, take)
		}
	}
	s[key] = best
	return best
}

func mustSolve(t rapid.TB, piles ...int64) nim.Solution {
	solution, err := nim.Solve(piles)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

func checkSolution(t rapid.TB, piles []int64, want nim.Solution) {
	got := mustSolve(t, piles...)
	if !slices.Equal(got.Places, want.Places) || !slices.Equal(got.BestTakes, want.BestTakes) {
		t.Fatalf("%v: places %v by taking %v, want %v by %v", piles, got.Places, got.BestTakes, want.Places, want.BestTakes)
	}
}

// everyPosition returns all lists of so many piles from 0 to largest.
func everyPosition(piles int, largest int64) [][]int64 {
	if piles == 0 {
		return [][]int64{nil}
	}
	var all [][]int64
	for _, later := range everyPosition(piles-1, largest) {
		for pile := range largest + 1 {
			all = append(all, append([]int64{pile}, later...))
		}
	}
	return all
}

func TestKnownPositions(t *testing.T) {
	for _, c := range []struct {
		piles  []int64
		places []int
		takes  []nim.Take
	}{
		{[]int64{0}, []int{2, 1}, nil},
		{[]int64{3}, []int{2, 1}, []nim.Take{1, 2}},
		{[]int64{4}, []int{1, 2}, []nim.Take{1}},
		{[]int64{7, 5}, []int{1, 2, 3}, []nim.Take{2}},
		{[]int64{0, 4}, []int{3, 1, 2}, nil},
		{[]int64{12, 9, 7}, []int{4, 2, 3, 1}, []nim.Take{1, 2}},
		{[]int64{13, 13, 13}, []int{1, 4, 2, 3}, []nim.Take{1}},
		{[]int64{10, 4}, []int{1, 2, 3}, []nim.Take{1}},
		{[]int64{12, 20, 1}, []int{4, 3, 1, 2}, []nim.Take{1, 2}},
		{[]int64{2, 26, 17, 3}, []int{1, 3, 5, 2, 4}, []nim.Take{1}},
		{[]int64{11, 18, 1, 29}, []int{3, 1, 5, 4, 2}, []nim.Take{1, 2}},
		{[]int64{16, 6, 1, 2, 13}, []int{6, 3, 4, 1, 2, 5}, []nim.Take{1, 2}},
		{[]int64{13, 2, 7, 2, 17}, []int{5, 2, 3, 4, 6, 1}, []nim.Take{1, 2}},
		{[]int64{13, 1, 26, 18, 3, 7}, []int{5, 1, 7, 2, 6, 3, 4}, []nim.Take{1, 2}},
		{[]int64{20, 20, 18, 1, 18, 18}, []int{7, 2, 6, 1, 5, 3, 4}, []nim.Take{1, 2}},
	} {
		checkSolution(t, c.piles, nim.Solution{Places: c.places, BestTakes: c.takes})
	}
}

func TestSolveAgreesWithSearchOnEverySmallPosition(t *testing.T) {
	s := search{}
	for players, largest := range map[int]int64{2: 40, 3: 25, 4: 16, 5: 10, 6: 6} {
		for _, piles := range everyPosition(players-1, largest) {
			checkSolution(t, piles, s.solve(t, piles))
		}
	}
}

func TestSolveAgreesWithSearchOnAnyPosition(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		players := rapid.OneOf(rapid.IntRange(2, 7), rapid.IntRange(8, 64)).Draw(t, "players")
		piles := rapid.SliceOfN(rapid.Int64Range(0, int64(2*players+30)), players-1, players-1).Draw(t, "piles")
		checkSolution(t, piles, search{}.solve(t, piles))
	})
}

func TestHugePilesPlayLikeTheirRemainders(t *testing.T) {
	piles := slices.Repeat([]int64{nim.MaxSolvedPile}, 63)
	huge := mustSolve(t, piles...)
	for round, period := range huge.Periods {
		piles[round] %= int64(period)
	}
	if want := (search{}).solve(t, piles).Places; !slices.Equal(huge.Places, want) {
		t.Errorf("places %v, want %v", huge.Places, want)
	}
}

func TestEachModulusWorksAndNothingSmallerDoes(t *testing.T) {
	most := 5
	if testing.Short() {
		most = 4
	}
	s := search{}
	for players := 2; players <= most; players++ {
		modulus := nim.Modulus(players).Int64()
		works := slices.Repeat([]bool{true}, int(modulus)+1) // by step
		periods := map[int]bool{}
		// Piles up to the longest period of the next round reach every outcome of the later rounds.
		for _, later := range everyPosition(players-2, int64(2*players-4)) {
			var places [][]int
			for pile := range modulus + int64(4*players) {
				places = append(places, s.solve(t, append([]int64{pile}, later...)).Places)
			}
			least := 0
			for step := int(modulus); step > 0; step-- {
				if slices.EqualFunc(places[step:], places[:len(places)-step], slices.Equal) {
					least = step
				} else {
					works[step] = false
				}
			}
			if got := mustSolve(t, append([]int64{0}, later...)...).Periods[0]; got != least {
				t.Fatalf("before %v the period is %d, want %d", later, got, least)
			}
			periods[least] = true
		}
		if least := slices.Index(works[1:], true) + 1; int64(least) != modulus {
			t.Errorf("%d players: the least step that always works is %d, and Modulus is %d", players, least, modulus)
		}
		for period := players + 1; period < 2*players; period++ {
			if !periods[period] {
				t.Errorf("%d players: no position has period %d", players, period)
			}
		}
	}
}

func TestModuli(t *testing.T) {
	for players, want := range map[int]int64{2: 3, 3: 20, 4: 210, 5: 504, 6: 27720, 7: 51480} {
		if got := nim.Modulus(players); got.Cmp(big.NewInt(want)) != 0 {
			t.Errorf("Modulus(%d) = %v, want %d", players, got, want)
		}
	}
	if !nim.Modulus(23).IsUint64() || nim.Modulus(24).IsUint64() {
		t.Errorf("moduli %v and %v should lie either side of 2^64", nim.Modulus(23), nim.Modulus(24))
	}
}

func TestPositionsPastTheLimitsAreRefused(t *testing.T) {
	for _, piles := range [][]int64{nil, {3, -1}, {nim.MaxSolvedPile + 1}, make([]int64, 64)} {
		if _, err := nim.Solve(piles); err == nil {
			t.Errorf("%v was solved", piles)
		}
	}
}

func BenchmarkSolveLargest(b *testing.B) {
	piles := slices.Repeat([]int64{nim.MaxSolvedPile}, 63)
	for b.Loop() {
		mustSolve(b, piles...)
	}
}

func TestReviewFindsTheSlip(t *testing.T) {
	secondMove := nim.Slip{Turn: 1, Left: 4, Better: 1, Could: 1}
	for _, c := range []struct {
		why   string
		rules nim.Rules
		takes []nim.Take
		seat  int
		want  nim.Slip
	}{
		{"a win thrown away", given(7), []nim.Take{1, 2, 2, 2}, 0, secondMove},
		{"the winner", given(7), []nim.Take{1, 2, 2, 2}, 1, nim.Slip{}},
		{"lost from the start", given(3), []nim.Take{1, 2}, 0, nim.Slip{}},
		{"a slip that was handed back", given(4), []nim.Take{2, 1, 1}, 0, nim.Slip{}},
		{"the later of two", given(7), []nim.Take{2, 1, 2, 2}, 0, secondMove},
		{"an unfinished game", given(7), []nim.Take{2}, 0, nim.Slip{}},
		{"an illegal take", given(4), []nim.Take{2, 1, 2}, 0, nim.Slip{}},
		{"party: a win in view", party(4), []nim.Take{2, 2}, 0, nim.Slip{Left: 4, Better: 1, Could: 1}},
		{"party: a win out of view", party(13), []nim.Take{2, 2, 1, 2, 1, 2, 1, 2}, 0, nim.Slip{}},
	} {
		if got, found := mustGame(t, c.rules, 0).Review(c.takes, c.seat); got != c.want || found != (c.want != nim.Slip{}) {
			t.Errorf("%s: %+v, %t, want %+v", c.why, got, found, c.want)
		}
	}
}

func TestTheBetterTakeEarnsThePlaceThatTheReviewNames(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		rules := nim.Rules{Seats: rapid.IntRange(2, 8).Draw(t, "seats"), Party: rapid.Bool().Draw(t, "party")}
		seed := engine.Seed(rapid.Uint64().Draw(t, "seed"))
		seat := rapid.IntRange(0, rules.Seats-1).Draw(t, "seat")
		game, dice := mustGame(t, rules, seed), seed.Dice(engine.Cosmetics)
		takes := playRandomly(t, game, &dice, func(entrant int) bool { return entrant == game.Entrant(seat) })

		slip, found := game.Review(takes, seat)
		if solved := mustSolve(t, game.Piles()...).Places[seat]; !rules.Party &&
			(found != (game.Place(seat) > solved) || found && slip.Could != solved) {
			t.Fatalf("place %d of a possible %d, and the review is %+v", game.Place(seat), solved, slip)
		}
		if !found {
			return
		}
		game.Reset(seed)
		for i, turn := 0, 0; game.Mover() != seat || turn < slip.Turn; i++ {
			if mustPlay(t, game, takes[i]).Seat == seat {
				turn++
			}
		}
		mustPlay(t, game, slip.Better)
		if game.Finish(); game.Place(seat) != slip.Could {
			t.Fatalf("%+v leads to place %d", slip, game.Place(seat))
		}
	})
}
