package house

import (
	"fmt"
	"slices"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// Merge joins the picks of one film. Which picks join never depends on their order. No picks, too many, a
// person named twice and a title that could be either of two films are each an *invalid.Error.
func Merge(picks []Pick) (Lineup, error) {
	if err := validatePicks(picks); err != nil {
		return nil, err
	}
	byID := connected(len(picks), func(i, j int) bool {
		same, _ := picks[i].Film.SameID(picks[j].Film)
		return same
	})
	sameID := make([]namings, len(picks))
	for _, members := range byID {
		for _, i := range members {
			sameID[i] = filmsOf(picks, members)
		}
	}
	keys := make([][]string, len(picks))
	for i, pick := range picks {
		keys[i] = pick.Film.TitleKeys()
	}
	var lineup Lineup
	for _, members := range connected(len(picks), func(i, j int) bool {
		return picks[i].Film.IsGiven(picks[j].Film, func() bool { return identity.ShareAKey(keys[i], keys[j]) }) &&
			!sameID[i].conflict(sameID[j])
	}) {
		for _, i := range members {
			for _, j := range members {
				if sameID[i].conflict(sameID[j]) {
					return nil, ambiguous(picks, members, sameID[i].best(), sameID[j].best())
				}
			}
		}
		entry := Entry{Film: filmsOf(picks, members).best(), Picks: len(members)}
		for _, i := range members {
			if picks[i].Person != "" {
				entry.Backers = append(entry.Backers, picks[i].Person)
			}
		}
		lineup = append(lineup, entry)
	}
	return lineup, nil
}

func validatePicks(picks []Pick) error {
	if len(picks) == 0 {
		return invalid.Errorf("There are no picks. Give at least one film.")
	}
	if len(picks) > MaxPicks {
		return invalid.Errorf("There are %d picks; the limit is %d.", len(picks), MaxPicks)
	}
	first := make(map[string]int, len(picks))
	for i, pick := range picks {
		if err := pick.Film.Validate(); err != nil {
			return &invalid.Error{Message: err.Error(), Picks: []int{i}}
		}
		key := pick.Person.Key()
		if j, seen := first[key]; seen && key != "" {
			return &invalid.Error{Picks: []int{j, i}, Message: fmt.Sprintf(
				"%s is named twice, for %s and for %s. Each person has one pick; if they are two people, add an initial.",
				picks[j].Person, picks[j].Film, pick.Film)}
		}
		first[key] = i
	}
	return nil
}

// ambiguous blames the picks that join two films which cannot be one.
func ambiguous(picks []Pick, members []int, one, other identity.Film) error {
	blamed := slices.DeleteFunc(slices.Clone(members), func(i int) bool {
		return !picks[i].Film.Is(one) || !picks[i].Film.Is(other)
	})
	if len(blamed) == 0 {
		blamed = members
	}
	vague := picks[blamed[0]].Film
	if vague.Year == 0 && one.YearDisagrees(other) {
		return &invalid.Error{Picks: blamed, Message: fmt.Sprintf(
			"%s could be %s or %s. Add the year in brackets.", vague, one, other)}
	}
	return &invalid.Error{Picks: blamed, Message: fmt.Sprintf(
		"%s could be either of two films put up tonight. Give its TMDB or IMDb link.", vague)}
}

// connected groups 0 … n−1 by a symmetric link, each group in order and the groups by their first member.
func connected(n int, linked func(i, j int) bool) [][]int {
	var groups [][]int
	placed := make([]bool, n)
	for first := range n {
		if placed[first] {
			continue
		}
		group := []int{first}
		for next := 0; next < len(group); next++ {
			for j := first + 1; j < n; j++ {
				if !placed[j] && linked(group[next], j) {
					placed[j] = true
					group = append(group, j)
				}
			}
		}
		slices.Sort(group)
		groups = append(groups, group)
	}
	return groups
}

// namings are the ways in which several picks name one film.
type namings []identity.Film

func filmsOf(picks []Pick, members []int) namings {
	films := make(namings, len(members))
	for n, i := range members {
		films[n] = picks[i].Film
	}
	return films
}

// conflict reports whether ids or years show that two groups of picks are of different films.
func (n namings) conflict(others namings) bool {
	var idsDiffer, yearsDiffer, yearShared bool
	for _, film := range n {
		for _, other := range others {
			same, known := film.SameID(other)
			if same {
				return false
			}
			idsDiffer = idsDiffer || known
			yearsDiffer = yearsDiffer || film.YearDisagrees(other)
			yearShared = yearShared || film.Year != 0 && film.Year == other.Year
		}
	}
	return idsDiffer || yearsDiffer && !yearShared
}

// best returns the most trusted spelling of a film, or the first of several, with any year or id that the others add.
func (n namings) best() identity.Film {
	best := slices.MaxFunc(n, func(a, b identity.Film) int { return care(a) - care(b) })
	for _, film := range n {
		best = best.Filled(film)
	}
	return best
}

// care says how far a spelling can be trusted. From the most to the least: a catalogue's, one typed with a year, one
// typed without, and one read from a link.
func care(film identity.Film) int {
	switch {
	case film.Title == "":
		return 0
	case film.Year != 0 && film.TMDB != 0:
		return 4
	case film.Year != 0:
		return 3
	case film.TMDB == 0:
		return 2
	}
	return 1
}
