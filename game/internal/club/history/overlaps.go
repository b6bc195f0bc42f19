package history

import (
	"slices"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// Overlaps are where computers recorded the same night, each unaware of the other. The numbers are indexes into
// Records.
type Overlaps struct {
	// Echoes maps a record to the nights entered by hand that only tell its result again. They are listed as one.
	Echoes map[int][]int
	// Clashes are pairs of standing results, the earlier first, that nobody has said were a double feature.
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

// Tellings returns a record and all that tell the same, the original first.
func (o Overlaps) Tellings(index int) []int {
	index = o.Original(index)
	return append([]int{index}, o.Echoes[index]...)
}

// Overlaps finds them. A history that has never been merged has none.
func (h *History) Overlaps() Overlaps {
	overlaps := Overlaps{Echoes: map[int][]int{}, original: map[int]int{}}
	nights := map[house.Date][]int{}
	var forked []house.Date
	for i := range h.Records {
		record := &h.Records[i]
		earlier := nights[record.Night]
		if len(earlier) > 0 && !slices.Contains(record.Follows, h.Records[earlier[len(earlier)-1]].Key) {
			forked = append(forked, record.Night)
		}
		nights[record.Night] = append(earlier, i)
	}
	slices.Sort(forked)
	for _, date := range slices.Compact(forked) {
		f := fork{records: h.Records, members: nights[date], byKey: map[Key]int{}}
		for _, i := range f.members {
			f.byKey[h.Records[i].Key] = i
		}
		f.findEchoes(&overlaps)
		f.findClashes(&overlaps)
	}
	return overlaps
}

// KeepBoth settles a clash as a double feature.
func (h *History) KeepBoth(clash [2]int) {
	later := &h.Records[clash[1]]
	later.Follows = slices.Sorted(slices.Values(append(slices.Clone(later.Follows), h.Records[clash[0]].Key)))
}

// A fork is a night whose records do not simply follow one another.
type fork struct {
	records []Record
	members []int
	byKey   map[Key]int
}

func (f fork) findEchoes(overlaps *Overlaps) {
	originals := map[string][]int{}
	offer := func(i int) {
		record := f.records[i]
		for _, film := range slices.Compact([]identity.Film{record.Watched(), record.Film(record.Winner).Value}) {
			title := identity.TitleKey(film.Label())
			originals[title] = append(originals[title], i)
		}
	}
	for _, i := range f.members {
		if f.records[i].Shown && !f.records[i].ByHand {
			offer(i)
		}
	}
	for _, i := range f.members {
		if !f.records[i].ByHand {
			continue
		}
		candidates := originals[identity.TitleKey(f.records[i].Contest.Films[0].Label())]
		at := slices.IndexFunc(candidates, func(original int) bool { return f.echoes(i, original) })
		if at < 0 {
			offer(i)
			continue
		}
		overlaps.original[i] = candidates[at]
		overlaps.Echoes[candidates[at]] = append(overlaps.Echoes[candidates[at]], i)
	}
}

func (f fork) echoes(byHand, original int) bool {
	film, told := f.records[byHand].Contest.Films[0].Film, f.records[original]
	return f.records[byHand].Undone.On == told.Undone.On &&
		(film.Is(told.Watched()) || film.Is(told.Film(told.Winner).Value)) && !f.acquainted(byHand, original)
}

func (f fork) findClashes(overlaps *Overlaps) {
	previous := -1
	for _, i := range f.members {
		if !f.records[i].Stands() || overlaps.Original(i) != i {
			continue
		}
		knowsThis := func(earlier int) bool {
			return slices.ContainsFunc(overlaps.Tellings(i), func(later int) bool { return f.acquainted(later, earlier) })
		}
		if previous >= 0 && !slices.ContainsFunc(overlaps.Tellings(previous), knowsThis) {
			overlaps.Clashes = append(overlaps.Clashes, [2]int{previous, i})
		}
		previous = i
	}
}

// acquainted reports whether either record was made by someone who knew of the other.
func (f fork) acquainted(a, b int) bool {
	return f.follows(a, f.records[b].Key, map[int]bool{}) || f.follows(b, f.records[a].Key, map[int]bool{})
}

func (f fork) follows(index int, key Key, visited map[int]bool) bool {
	visited[index] = true
	keys := f.records[index].Follows
	return slices.Contains(keys, key) || slices.ContainsFunc(keys, func(next Key) bool {
		earlier, known := f.byKey[next]
		return known && !visited[earlier] && f.follows(earlier, key, visited)
	})
}
