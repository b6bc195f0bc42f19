package calibrate

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/engine/arena"
)

func run(t *testing.T, r Request) string {
	t.Helper()
	var out strings.Builder
	if err := Run(t.Context(), r, &out, nil); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func runJSON[T any](t *testing.T, r Request) (out T) {
	t.Helper()
	r.JSON = true
	if err := json.Unmarshal([]byte(run(t, r)), &out); err != nil {
		t.Fatal(err)
	}
	return out
}

func withSingles(singles int, groups ...int) []int {
	return append(groups, slices.Repeat([]int{1}, singles)...)
}

func TestTheTextIsATable(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		request Request
		want    string
	}{
		{Request{Groups: []int{2, 1, 1}, Titles: []string{"Parasite", "七人の侍", "Heat\a"}}, `
Film      Backers   Share  Fair HP  Whole HP  Formula HP  Win chance
Parasite        2  50.00%   117.97       118      118.03      50.00%
七人の侍        1  25.00%   100.00       100      100.00      25.00%
Heat            1  25.00%   100.00       100      100.00      25.00%

These figures are exact.
`},
		{Request{HP: []arena.HP{12000, 10000, 10000}}, `
Film      HP  Win chance
1     120.00    51.8754%
2     100.00    24.0623%
3     100.00    24.0623%

These figures are exact.
`},
		{Request{People: 3}, `
Groups  Backers   Share  Fair HP  Whole HP  Formula HP  Win chance
1,1           1  50.00%   100.00       100      100.00      50.00%

2,1           2  66.67%   111.50       112      111.66      66.67%
              1  33.33%   100.00       100      100.00      33.33%
1,1,1         1  33.33%   100.00       100      100.00      33.33%

These figures are exact.
`},
	} {
		if diff := cmp.Diff(c.want[1:], run(t, c.request)); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestAnEstimateSaysSo(t *testing.T) {
	t.Parallel()
	r := Request{Groups: withSingles(5, 59)}
	if text := run(t, r); !strings.Contains(text, "an estimate: every win chance is within 0.08 points, 95 times in 100") {
		t.Error(text)
	}
	if out := runJSON[answerJSON](t, r); out.Method != "estimate" || out.Error < 1e-4 || out.Error > 1e-3 {
		t.Errorf("%+v", out)
	}
	answers := []answer{{groups: []int{2, 1}, formula: []arena.HP{1, 1}}}
	answers[0].HP, answers[0].Win = answers[0].formula, []float64{0, 0}
	if text := (Request{People: 3}).text(answers); !strings.Contains(text, "2,1 *") || !strings.Contains(text, "* An est") {
		t.Error(text)
	}
}

func TestJSONHasTheAgreedFields(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		request   Request
		top, film string
	}{
		{Request{Groups: []int{2, 1}}, "error films method", "formula_hp hp picks share whole_hp win"},
		{
			Request{Groups: []int{1}, Titles: []string{"Heat"}},
			"error films method", "formula_hp hp picks share title whole_hp win",
		},
		{Request{HP: []arena.HP{100, 100000}}, "error films method", "hp win"},
		{Request{HP: []arena.HP{100, 100000}, Games: 3}, "error films games method seed", "hp win wins"},
	} {
		names := func(object map[string]any) string { return strings.Join(slices.Sorted(maps.Keys(object)), " ") }
		top := runJSON[map[string]any](t, c.request)
		film := runJSON[struct{ Films []map[string]any }](t, c.request).Films[0]
		if names(top) != c.top || names(film) != c.film {
			t.Errorf("%+v gives %v", c.request, top)
		}
	}
}

func TestTheTableHasEveryGrouping(t *testing.T) {
	t.Parallel()
	var got []string
	for _, row := range runJSON[tableJSON](t, Request{People: 4}).Rows {
		var name strings.Builder
		for _, film := range row.Films {
			fmt.Fprint(&name, film.Picks)
		}
		got = append(got, name.String())
	}
	if want := []string{"11", "21", "111", "31", "22", "211", "1111"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	// 1 to 12 have 271 partitions, of which 12 have one part.
	if n := len(groupings(mostPeople)); n != 259 {
		t.Errorf("%d groupings", n)
	}
}

func TestRealFightsHitEveryShare(t *testing.T) {
	t.Parallel()
	games, parties := int64(300_000), [][]int{{2, 1, 1}, withSingles(4, 4, 2), withSingles(13, 3, 2, 2)}
	if testing.Short() {
		games, parties = 30_000, parties[:1]
	}
	for _, groups := range parties {
		out := runJSON[answerJSON](t, Request{Groups: groups, Games: games, Seed: 1})
		var total int64
		for i, film := range out.Films {
			total += *film.Wins
			rate, sampling := float64(*film.Wins)/float64(games), 3.5*math.Sqrt(film.Share*(1-film.Share)/float64(games))
			if !(math.Abs(rate-film.Share) <= sampling) {
				t.Errorf("groups %v: film %d won %v, for a share of %v", groups, i, rate, film.Share)
			}
		}
		if total != games || len(out.Films) != len(groups) {
			t.Errorf("groups %v: %d wins among %d films", groups, total, len(out.Films))
		}
	}
}

func TestTheCheckIsSetBesideLuck(t *testing.T) {
	t.Parallel()
	a := answer{wins: []int64{5200, 4800}}
	a.Win = []float64{0.5, 0.5}
	// One standard error is half a point, and two films share the 5%.
	if widest, luck := gaps([]answer{a}, 10000); math.Abs(widest-0.02) > 1e-9 || math.Abs(luck-2.2414*0.005) > 1e-6 {
		t.Errorf("the widest gap is %v, and luck allows %v", widest, luck)
	}
	text := run(t, Request{People: 2, Games: 100, Seed: 7})
	if !strings.Contains(text, "50.00%    50.00%\n") || !strings.Contains(text, "Real fights: 100, from seed 7.") {
		t.Error(text)
	}
}

func TestEachStageShowsProgressAndCanBeStopped(t *testing.T) {
	t.Parallel()
	for _, stopAt := range []string{"Calibrating", "Playing", "Drawing"} {
		ctx, cancel := context.WithCancel(t.Context())
		var out strings.Builder
		err := Run(ctx, Request{People: 4, Games: 5000, Plot: t.TempDir() + "/a.svg"}, &out, func(label string, _ float64) {
			if label == stopAt {
				cancel()
			}
		})
		if cancel(); !errors.Is(err, context.Canceled) || out.Len() > 0 {
			t.Errorf("stopped while %s: %v, and printed %q", stopAt, err, out.String())
		}
	}
}
