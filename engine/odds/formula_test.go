package odds

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

// eachGrouping visits the ways in which up to so many people can back so many films.
func eachGrouping(groups []int, people, films int, visit func(groups []int)) {
	if len(groups) == films {
		visit(groups)
		return
	}
	for backers := 1; backers <= people && (len(groups) == 0 || backers <= groups[len(groups)-1]); backers++ {
		eachGrouping(append(groups, backers), people-backers, films, visit)
	}
}

func TestTheFormulaIsCloseForEverySmallParty(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves all 102 groupings")
	}
	t.Parallel()
	const top = 165
	var counts hitCounts
	hits := len(counts.fall(top)) - 1
	groupings, worst := 0, 0.0
	for films := 2; films <= tableFilms; films++ {
		// FairHP would build much the same table for each grouping.
		exact := must(newTable(t.Context(), films, hits, hits, quietly))
		eachGrouping(nil, 10, films, func(groups []int) {
			g := newGoal(groups)
			fair := g.solve(g.formula(), top, func(hp []float64) []float64 { return exact.wins(g.films, counts.fallsOf(hp)) })
			miss := widestGap(inPoints(FormulaHP(groups)), byFilm(g.films, fair))
			if !(miss <= 0.25) {
				t.Errorf("groups %v: the formula gives %v, and fair is %v", groups, FormulaHP(groups), fair)
			}
			groupings, worst = groupings+1, max(worst, miss)
		})
	}
	t.Logf("the worst miss is %.3f HP", worst)
	if groupings != 102 {
		t.Errorf("tried %d groupings, and there are 102", groupings)
	}
}

func TestLnIsTheLogarithm(t *testing.T) {
	t.Parallel()
	for _, x := range []float64{1e-9, 1.0 / 63, 0.5, 0.99999, 1, 1.00001, 2, 63, 1e9} {
		if got := ln(x); !(math.Abs(got-math.Log(x)) <= 1e-14) {
			t.Errorf("ln(%v) = %v, want %v", x, got, math.Log(x))
		}
	}
}

// BenchmarkFormulaMiss measures not time but the formula's worst miss, in HP.
func BenchmarkFormulaMiss(b *testing.B) {
	measure := func(name string, groupings [][]int) {
		b.Run(name, func(b *testing.B) {
			worst := 0.0
			for b.Loop() {
				for _, groups := range groupings {
					fair := must(FairHP(b.Context(), groups, nil))
					worst = max(worst, widestGap(inPoints(FormulaHP(groups)), inPoints(fair.HP)))
				}
			}
			b.ReportMetric(worst, "HP")
			b.ReportMetric(float64(len(groupings)), "groupings")
		})
	}
	for _, c := range []struct{ people, fewest, most int }{{10, 2, 5}, {13, 2, 5}, {13, 6, 12}} {
		var groupings [][]int
		for films := c.fewest; films <= c.most; films++ {
			eachGrouping(nil, c.people, films, func(groups []int) { groupings = append(groupings, slices.Clone(groups)) })
		}
		measure(fmt.Sprintf("%d people in %d to %d films", c.people, c.fewest, c.most), groupings)
	}
	var lopsided [][]int
	for singles := 1; singles < 12; singles++ {
		lopsided = append(lopsided, withSingles(singles, 64-singles))
	}
	measure("64 people with one favourite", lopsided)
}
