package house_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/rules/parse"

	"github.com/google/go-cmp/cmp"
)

func mustFilm(t testing.TB, text string) identity.Film {
	t.Helper()
	film, err := parse.Film(text)
	if err != nil {
		t.Fatal(err)
	}
	return film
}

func mustPicks(t testing.TB, texts ...string) []house.Pick {
	t.Helper()
	picks := make([]house.Pick, len(texts))
	for i, text := range texts {
		var err error
		if picks[i], err = parse.Pick(text); err != nil {
			t.Fatal(err)
		}
	}
	return picks
}

func TestMergeJoinsBackersAndKeepsTheBestNaming(t *testing.T) {
	got, err := house.Merge(mustPicks(t, "Ana=parasite", "Up", "Ben=Parasite (2019)", "tmdb.org/movie/496243-parasite", "up"))
	want := house.Lineup{
		{Film: identity.Film{Title: "Parasite", Year: 2019, TMDB: 496243}, Backers: []identity.Name{"Ana", "Ben"}, Picks: 3},
		{Film: identity.Film{Title: "Up"}, Picks: 2},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Fatal(err, diff)
	}
	if again, err := house.Merge(got.Unmerged()); err != nil || !cmp.Equal(want, again) {
		t.Errorf("merged again: %v, %v", again, err)
	}
}

func TestMergeRefusals(t *testing.T) {
	home := func(id identity.TMDBID) house.Pick {
		return house.Pick{Film: identity.Film{Title: "Home", Year: 2009, TMDB: id}}
	}
	for _, test := range []struct {
		picks  []house.Pick
		want   string
		blamed []int
	}{
		{nil, "no picks", nil},
		{slices.Repeat(mustPicks(t, "Up"), 65), "limit is 64", nil},
		{[]house.Pick{{Person: "Ana"}}, "empty", []int{0}},
		{mustPicks(t, "Ana=Up", "Heat", "ana=Alien"), "Ana is named twice", []int{0, 2}},
		{mustPicks(t, "Dune (1984)", "Dune", "Dune (2021)"), "Dune could be Dune (1984) or Dune (2021). Add the year", []int{1}},
		{[]house.Pick{home(0), home(1), home(2)}, "link", []int{0}},
	} {
		_, err := house.Merge(test.picks)
		bad, ok := errors.AsType[*invalid.Error](err)
		if !ok || !strings.Contains(bad.Message, test.want) || !slices.Equal(bad.Picks, test.blamed) {
			t.Errorf("got %#v, want %q about %v", err, test.want, test.blamed)
		}
	}
}

// randomFilm draws from so few values that every kind of partial agreement is common.
func randomFilm(random *rand.Rand) identity.Film {
	return identity.Film{
		Title:    []string{"Dune", "dune!", "Heat", "Up"}[random.IntN(4)],
		Year:     []int{0, 1984, 2021}[random.IntN(3)],
		TMDB:     []identity.TMDBID{0, 0, 0, 1, 2}[random.IntN(5)],
		IMDb:     []identity.IMDbID{"", "", "", "tt1", "tt2"}[random.IntN(5)],
		Original: []string{"", "", "", "Heat"}[random.IntN(4)],
	}
}

func TestMergeIgnoresOrder(t *testing.T) {
	grouping := func(picks []house.Pick) (groups []string) {
		lineup, _ := house.Merge(picks)
		for _, entry := range lineup {
			groups = append(groups, fmt.Sprint(slices.Sorted(slices.Values(entry.Backers))))
		}
		slices.Sort(groups)
		return groups
	}
	random := rand.New(rand.NewPCG(1, 1))
	joined := 0
	for range 3000 {
		picks := make([]house.Pick, 2+random.IntN(5))
		for i := range picks {
			picks[i] = house.Pick{Person: identity.Name(rune('a' + i)), Film: randomFilm(random)}
		}
		want := grouping(picks)
		random.Shuffle(len(picks), func(i, j int) { picks[i], picks[j] = picks[j], picks[i] })
		if got := grouping(picks); !slices.Equal(got, want) {
			t.Fatalf("%#v gives %v, and in another order %v", picks, got, want)
		}
		if len(want) > 0 && len(want) < len(picks) {
			joined++
		}
	}
	if joined < 500 {
		t.Errorf("only %d lineups had picks to join", joined)
	}
}
