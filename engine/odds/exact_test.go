package odds

import (
	"math"
	"slices"
	"testing"

	"supersimbros/engine/arena"
)

func hpOf(points ...float64) []arena.HP { return inHundredths(points) }

// withSingles adds films of one backer each to some groups.
func withSingles(singles int, groups ...int) []int {
	return append(groups, slices.Repeat([]int{1}, singles)...)
}

func sharesOf(groups []int) []float64 {
	g := newGoal(groups)
	return byFilm(g.films, g.shares)
}

func widestGap(a, b []float64) float64 {
	if len(a) != len(b) {
		return math.Inf(1)
	}
	gap := 0.0
	for i := range a {
		gap = max(gap, math.Abs(a[i]-b[i]))
	}
	return gap
}

// within is false for NaN too.
func within(a, b []float64, most float64) bool { return widestGap(a, b) <= most }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The reference values were computed independently of this package.
func TestWinChancesMatchTheReference(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ hp, win []float64 }{
		{[]float64{7}, []float64{1}},
		{[]float64{1, 1}, []float64{0.5, 0.5}},
		{[]float64{20, 5}, []float64{0.9114323, 0.0885677}},
		{[]float64{111.5, 100}, []float64{0.6666724, 0.3333276}},
		{[]float64{100, 100, 100}, []float64{0.3333333, 0.3333333, 0.3333333}},
		{[]float64{118, 100, 100}, []float64{0.5002336, 0.2498832, 0.2498832}},
		{[]float64{100, 120, 100}, []float64{0.2406228, 0.5187544, 0.2406228}},
		{[]float64{100, 100, 150}, []float64{0.1188047, 0.1188047, 0.7623907}},
		{[]float64{200, 100, 100}, []float64{0.9580119, 0.020994, 0.020994}},
		{[]float64{30, 20, 10}, []float64{0.6330123, 0.2728524, 0.0941352}},
		{[]float64{130, 115, 100, 100}, []float64{0.4472248, 0.2645149, 0.1441301, 0.1441301}},
	} {
		got := must(WinChances(t.Context(), hpOf(c.hp...), nil))
		if !got.Exact || got.Error >= 1e-6 || !within(got.Win, c.win, 1e-6) {
			t.Errorf("HP %v: got %+v, want exactly %v", c.hp, got, c.win)
		}
	}
}

func TestFairHPMatchesTheReference(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		groups []int
		hp     []float64
	}{
		{[]int{2, 1}, []float64{111.5, 100}},
		{[]int{3, 1}, []float64{118.27, 100}},
		{[]int{2, 3}, []float64{100, 106.692}},
		{[]int{9, 1}, []float64{135.972, 100}},
		{[]int{2, 1, 1}, []float64{117.975, 100, 100}},
		{[]int{2, 4, 2}, []float64{100, 117.975, 100}},
		{[]int{3, 1, 1}, []float64{129.027, 100, 100}},
		{[]int{2, 2, 1}, []float64{117.59, 117.59, 100}},
		{[]int{3, 2, 1}, []float64{128.564, 117.251, 100}},
		{[]int{8, 1, 1}, []float64{156.005, 100, 100}},
		{[]int{2, 1, 1, 1}, []float64{118.147, 100, 100, 100}},
		{[]int{2, 2, 1, 1}, []float64{117.668, 117.668, 100, 100}},
		{[]int{4, 3, 2, 1}, []float64{135.965, 127.423, 116.405, 100}},
		{[]int{2, 1, 1, 1, 1}, []float64{117.857, 100, 100, 100, 100}},
		{[]int{3, 2, 1, 1, 1}, []float64{128.659, 117.083, 100, 100, 100}},
		{withSingles(64), slices.Repeat([]float64{100}, 64)},
	} {
		if testing.Short() && len(c.groups) == 5 {
			continue // Their tables are the largest by far.
		}
		got := must(FairHP(t.Context(), c.groups, nil))
		if !got.Exact || !within(inPoints(got.HP), c.hp, 0.01) || !within(got.Win, sharesOf(c.groups), 1e-4) {
			t.Errorf("groups %v: got %+v, want HP %v", c.groups, got, c.hp)
		}
	}
}

func TestLopsidedGroupsGetTheirShares(t *testing.T) {
	t.Parallel()
	for _, groups := range [][]int{{63, 1}, {9, 55}, {32, 31}, {62, 1, 1}, {6, 47, 11}, {61, 1, 1, 1}, {21, 21, 21, 1}} {
		if testing.Short() && len(groups) > 3 {
			break
		}
		fair := must(FairHP(t.Context(), groups, nil))
		if !within(fair.Win, sharesOf(groups), 1e-4) {
			t.Errorf("groups %v win %v", groups, fair.Win)
		}
		if again := must(WinChances(t.Context(), fair.HP, nil)); !within(again.Win, fair.Win, 1e-9) {
			t.Errorf("groups %v win %v, but their HP win %v", groups, fair.Win, again.Win)
		}
	}
}

// search is the rules as they are written, on HP and not on hits.
type search map[position][tableFilms]float64

type position struct {
	left [tableFilms]int8
	next int8
}

func (s search) chances(p position) (win [tableFilms]float64) {
	for p.left[p.next] == 0 {
		p.next = (p.next + 1) % tableFilms
	}
	if known, ok := s[p]; ok {
		return known
	}
	outcomes := 0.0
	for target := range p.left {
		if target == int(p.next) || p.left[target] == 0 {
			continue
		}
		for roll := int8(1); roll <= arena.Sides; roll++ {
			after := position{left: p.left, next: (p.next + 1) % tableFilms}
			after.left[target] = max(p.left[target]-roll, 0)
			for seat, chance := range s.chances(after) {
				win[seat] += chance
			}
			outcomes++
		}
	}
	if outcomes == 0 {
		win[p.next], outcomes = 1, 1
	}
	for seat := range win {
		win[seat] /= outcomes
	}
	s[p] = win
	return win
}

func TestFiveFilmsMatchAPlainSearch(t *testing.T) {
	t.Parallel()
	hp := []int8{4, 3, 2, 2, 1}
	s, want := search{}, make([]float64, len(hp))
	var seat func(order []int)
	seat = func(order []int) {
		for film := range hp {
			if !slices.Contains(order, film) {
				seat(append(order, film))
			}
		}
		if len(order) == len(hp) {
			var p position
			for i, film := range order {
				p.left[i] = hp[film]
			}
			for i, chance := range s.chances(p) {
				want[order[i]] += chance / 120
			}
		}
	}
	seat(nil)
	if got := must(WinChances(t.Context(), hpOf(4, 3, 2, 2, 1), nil)); !within(got.Win, want, got.Error) {
		t.Errorf("got %+v, want %v", got, want)
	}
}

func TestTheLimitsOfExactness(t *testing.T) {
	t.Parallel()
	if !fitsTable(hpOf(220, 220, 220, 220, 219)) {
		t.Error("five films at 220 HP are not exact")
	}
	if got := must(WinChances(t.Context(), hpOf(1000, 999.5, 1), nil)); !got.Exact || got.Error >= 1e-6 {
		t.Errorf("three films at the most HP: %+v", got)
	}
	if got := must(WinChances(t.Context(), hpOf(1000, 1, 1, 1), nil)); got.Exact || got.Error <= 0 || got.Win[0] < 0.999 {
		t.Errorf("a sure thing past the table: %+v", got)
	}
}

func TestCurvesPassThroughTheWinChances(t *testing.T) {
	t.Parallel()
	hp := hpOf(100, 130, 115, 100)
	films, points := poolHP(hp)
	var counts hitCounts
	curve := must(WinCurves(t.Context(), hp, []int{3}, nil))[0]
	played := must(playUnfelled(t.Context(), films, counts.fallsOf(points), films.of[3]))
	for _, own := range []int{1, 60, 100, 150, len(curve.Win) - 1} {
		want := must(WinChances(t.Context(), hpOf(100, 130, 115, float64(own)), nil)).Win[3]
		estimate := counts.fall(float64(own)).weigh(played)
		if !curve.Exact || math.Abs(curve.Win[own]-want) > 1e-6 || math.Abs(estimate-want) > 0.005 {
			t.Errorf("at %d HP the curve has %v and its estimate %v, want %v", own, curve.Win[own], estimate, want)
		}
	}
}
