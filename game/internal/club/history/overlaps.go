package history

import (
	"cmp"
	"slices"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// Overlaps are the places where two computers recorded the same date without knowing of each other. They are worked
// out from the records and never stored, so every computer finds the same ones. The numbers are indexes into Records.
type Overlaps struct {
	// Echoes maps a record to its duplicates: nights entered by hand, or from a sheet, that repeat its result or
	// add pickers to it. They are listed as one night, which stands or is undone as the original is.
	Echoes map[int][]int
	// Clashes are pairs of different results that both stand, the earlier first, which nobody has yet called a double
	// feature.
	Clashes [][2]int

	original map[int]int
}

// Original returns the record that one echoes, or else the record itself.
func (o Overlaps) Original(index int) int {
	if original, isEcho := o.original[index]; isEcho {
		return original
	}
	return index
}

// Tellings returns all the records that are listed as one night with the given one, the original first.
func (o Overlaps) Tellings(index int) []int {
	index = o.Original(index)
	return append([]int{index}, o.Echoes[index]...)
}

// Overlaps finds them. A history that has never been merged has no clashes, and its only echoes are additions.
func (h *History) Overlaps() Overlaps {
	overlaps := Overlaps{Echoes: map[int][]int{}, original: map[int]int{}}
	nights := map[house.Date][]int{}
	var forked []house.Date
	for i := range h.Records {
		record := &h.Records[i]
		earlier := nights[record.Night]
		if len(earlier) > 0 && (record.ByHand || record.Undone.On || !slices.Contains(record.Follows, h.Records[earlier[len(earlier)-1]].Key)) {
			forked = append(forked, record.Night)
		}
		nights[record.Night] = append(earlier, i)
	}
	slices.Sort(forked)
	for _, date := range slices.Compact(forked) {
		f := fork{History: h, Overlaps: overlaps, members: nights[date], byKey: map[Key]int{}}
		for _, i := range f.members {
			f.byKey[h.Records[i].Key] = i
		}
		f.findEchoes()
		overlaps.Clashes = append(overlaps.Clashes, f.clashes()...)
	}
	return overlaps
}

// KeepBoth settles a clash as a double feature.
func (h *History) KeepBoth(clash [2]int) {
	later := &h.Records[clash[1]]
	later.Follows = slices.Sorted(slices.Values(append(slices.Clone(later.Follows), h.Records[clash[0]].Key)))
}

// A fork is a date on which records may overlap: it has more than one, and they are not simply one contest after another.
// Record.Follows makes them a causal graph, like commits.
type fork struct {
	*History
	Overlaps
	members []int
	byKey   map[Key]int
}

// findEchoes gives each night entered by hand to the first record that it repeats, if there is one.
func (f fork) findEchoes() {
	// Records are visited in this order, and the first of a kind becomes the original. So a played contest is preferred
	// to a night entered by hand, and an undone night by hand is found before the copies that must be undone with it.
	rank := func(i int) int {
		switch record := f.Records[i]; {
		case !record.ByHand && record.Stands():
			return 0
		case !record.ByHand:
			return 1
		case record.Undone.On:
			return 2
		}
		return 3
	}
	originals := map[string][]int{} // by title key
	for _, i := range slices.SortedStableFunc(slices.Values(f.members), func(a, b int) int { return cmp.Compare(rank(a), rank(b)) }) {
		record := f.Records[i]
		if !record.Shown {
			continue
		}
		candidates := originals[identity.TitleKey(record.Contest.Films[0].Label())]
		if at := slices.IndexFunc(candidates, func(original int) bool { return f.echoes(i, original) }); at >= 0 {
			f.original[i], f.Echoes[candidates[at]] = candidates[at], append(f.Echoes[candidates[at]], i)
			continue
		}
		for _, film := range record.Outcomes() {
			title := identity.TitleKey(film.Label())
			originals[title] = append(originals[title], i)
		}
	}
}

// echoes reports whether one record is to be listed under another.
func (f fork) echoes(index, original int) bool {
	record, told := f.Records[index], f.Records[original]
	film := record.Contest.Films[0].Film
	if !record.ByHand || !slices.ContainsFunc(told.Outcomes(), film.Is) {
		return false
	}
	if record.Undone.On != told.Undone.On {
		return told.Undone.On && f.undoneElsewhere(index)
	}
	adds := func(i int) bool {
		return f.Records[i].Key != record.Key && f.Records[i].Key.base() == record.Key.base()
	}
	sameFilm := film.Is(told.Watched()) || film.Is(told.Film(told.Winner).Value)
	copiedBeforeCorrection := !slices.ContainsFunc(pickers(record), func(filed identity.Name) bool { return !f.names(original, filed) })
	return slices.ContainsFunc(f.Tellings(original), adds) || (sameFilm || copiedBeforeCorrection) && !f.acquainted(index, original)
}

// undoneElsewhere reports whether a standing night by hand only repeats what another computer has undone, as when it
// came from a sheet that was exported before the undo. It does not if it names a picker who was not undone, or if it
// was entered by someone who knew of the undone record.
func (f fork) undoneElsewhere(index int) bool {
	record := f.Records[index]
	undone := slices.DeleteFunc(slices.Clone(f.members), func(i int) bool {
		other := f.Records[i]
		return !other.Shown || !other.Undone.On || !slices.ContainsFunc(other.Outcomes(), record.Contest.Films[0].Is)
	})
	knew := func(i int) bool {
		return slices.Contains(record.Follows, f.Records[i].Key) || slices.Contains(f.Records[i].Follows, record.Key)
	}
	if record.Key == record.Key.base() && !keyedBy(byHandKey, record) { // It is older than FollowSameFilms.
		knew = func(i int) bool { return f.acquainted(index, i) }
	}
	repeats := func(same func(int) bool) bool {
		unknown := func(i int) bool { return same(i) && !knew(i) }
		known := func(i int) bool { return same(i) && knew(i) }
		return slices.ContainsFunc(undone, unknown) && !slices.ContainsFunc(undone, known)
	}
	for _, filed := range pickers(record) {
		if !repeats(func(i int) bool { return f.names(i, filed) }) {
			return false
		}
	}
	return len(pickers(record)) > 0 || repeats(func(i int) bool { return len(pickers(f.Records[i])) == 0 })
}

// names reports whether the person filed under a name is one of a record's pickers.
func (f fork) names(index int, filed identity.Name) bool {
	return f.PickedBy(index, filed) || f.PickedBy(index, f.People.Name(filed))
}

func (f fork) clashes() (clashes [][2]int) {
	previous := -1
	for _, i := range f.members {
		if !f.Records[i].Stands() || f.Original(i) != i {
			continue
		}
		knowsThis := func(earlier int) bool {
			return slices.ContainsFunc(f.Tellings(i), func(later int) bool { return f.acquainted(later, earlier) })
		}
		if previous >= 0 && !slices.ContainsFunc(f.Tellings(previous), knowsThis) {
			clashes = append(clashes, [2]int{previous, i})
		}
		previous = i
	}
	return clashes
}

// acquainted reports whether either record was made by someone who knew of the other.
func (f fork) acquainted(a, b int) bool {
	return f.follows(a, f.Records[b].Key, map[int]bool{}) || f.follows(b, f.Records[a].Key, map[int]bool{})
}

// follows searches a record's ancestors, depth first, for a key.
func (f fork) follows(index int, key Key, visited map[int]bool) bool {
	visited[index] = true
	keys := f.Records[index].Follows
	return slices.Contains(keys, key) || slices.ContainsFunc(keys, func(next Key) bool {
		earlier, known := f.byKey[next]
		return known && !visited[earlier] && f.follows(earlier, key, visited)
	})
}
