package history

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Whatever can change after it is recorded is one of this file's three types. Each remembers enough of its past
// that two copies merge to the same thing in any order, and that an old copy changes nothing. None reads a clock.

// A Flag is something that can be done and taken back, again and again.
type Flag struct {
	On      bool
	Cleared int // how often it has been taken back
}

// Set turns the flag on or off.
func (f *Flag) Set(on bool) {
	if f.On && !on {
		f.Cleared++
	}
	f.On = on
}

// merged is whichever has gone further: the other's changes are then its own first ones.
func (f Flag) merged(other Flag) Flag {
	if other.Cleared > f.Cleared || other.Cleared == f.Cleared && other.On {
		return other
	}
	return f
}

// A Set is a list whose items can be removed and added again. Add by appending, and remove with Remove.
type Set[T comparable] struct {
	Items   []T
	Removed map[T]int // how often each has been
}

// Remove takes out the items that match, and reports whether there were any.
func (s *Set[T]) Remove(matches func(T) bool) bool {
	before := len(s.Items)
	s.Items = slices.DeleteFunc(s.Items, func(item T) bool {
		if !matches(item) {
			return false
		}
		s.noteRemoved(item)
		return true
	})
	return len(s.Items) < before
}

// Replace puts another item in the place of the one at an index.
func (s *Set[T]) Replace(index int, with T) {
	if s.Items[index] != with {
		s.noteRemoved(s.Items[index])
		s.Items[index] = with
	}
}

func (s *Set[T]) noteRemoved(item T) {
	if s.Removed == nil {
		s.Removed = map[T]int{}
	}
	s.Removed[item]++
}

func (s Set[T]) flags() map[T]Flag {
	flags := make(map[T]Flag, len(s.Items)+len(s.Removed))
	for item, times := range s.Removed {
		flags[item] = Flag{Cleared: times}
	}
	for _, item := range s.Items {
		flags[item] = Flag{On: true, Cleared: s.Removed[item]}
	}
	return flags
}

// merged treats each item as a Flag.
func (s Set[T]) merged(other Set[T]) Set[T] {
	flags := s.flags()
	for item, flag := range other.flags() {
		flags[item] = flags[item].merged(flag)
	}
	merged := Set[T]{Removed: map[T]int{}}
	for item, flag := range flags {
		if flag.On {
			merged.Items = append(merged.Items, item)
		}
		if flag.Cleared > 0 {
			merged.Removed[item] = flag.Cleared
		}
	}
	merged.Items = agreedOrder(merged.Items, s.Items, other.Items)
	return merged
}

// agreedOrder arranges the outcome of merging two lists alike on both sides. If it is just what one of them
// held, that one's order is kept.
func agreedOrder[T comparable](items, mine, theirs []T) []T {
	wanted := setOf(items)
	isMine, isTheirs := maps.Equal(wanted, setOf(mine)), maps.Equal(wanted, setOf(theirs))
	switch {
	case isMine && (!isTheirs || slices.Equal(mine, theirs)):
		return slices.Clone(mine)
	case isTheirs && !isMine:
		return slices.Clone(theirs)
	}
	return sortedKeys(wanted)
}

func setOf[T comparable](items []T) map[T]bool {
	set := make(map[T]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}

func sortedKeys[T comparable, V any](items map[T]V) []T {
	bySpelling := make(map[string]T, len(items))
	for item := range items {
		bySpelling[spelling(item)] = item
	}
	return convert(slices.Sorted(maps.Keys(bySpelling)), func(text string) T { return bySpelling[text] })
}

// spelling writes out every field of a value, to give values of any type an order.
func spelling[T comparable](value T) string { return fmt.Sprintf("%#v", value) }

// An Edited is a value with the others that it has had. The zero value is one that was never given.
type Edited[T comparable] struct {
	Value T
	Edits Edits[T] // empty until a first value is changed or disputed
}

// Edits are the versions of a value. The last is the present one.
type Edits[T comparable] []Version[T]

// A Version is one value that something has had.
type Version[T comparable] struct {
	Step     int // how many changes led to it
	Value    T
	Replaced bool // by someone who knew of it
}

// Set changes the value. It also settles any dispute, even if the value stays.
func (e *Edited[T]) Set(value T) {
	if value != e.Value || len(e.Rivals()) > 0 {
		*e = e.versions().then(value).edited()
	}
}

// Rivals returns the values that were given on other computers, neither knowing of the present one nor known to it.
func (e Edited[T]) Rivals() []T {
	var rivals []T
	for _, version := range e.Edits {
		if !version.Replaced && version.Value != e.Value && !slices.Contains(rivals, version.Value) {
			rivals = append(rivals, version.Value)
		}
	}
	return rivals
}

// versions spells out what Edits leaves unsaid: a first value, or one typed into the file.
func (e Edited[T]) versions() Edits[T] {
	if e.Edits.edited().Value == e.Value {
		return e.Edits
	}
	return e.Edits.then(e.Value)
}

func (e Edited[T]) merged(other Edited[T]) Edited[T] {
	if e.Value == other.Value && slices.Equal(e.Edits, other.Edits) {
		return e
	}
	all := slices.Concat(e.versions(), other.versions())
	// Of two rivals the one that more changes led to stands, and then the one that says more.
	slices.SortFunc(all, func(a, b Version[T]) int {
		first, second := spelling(a.Value), spelling(b.Value)
		return cmp.Or(a.Step-b.Step, len(first)-len(second), cmp.Compare(first, second))
	})
	var merged Edits[T]
	for _, version := range all {
		last := len(merged) - 1
		if last >= 0 && merged[last].Step == version.Step && merged[last].Value == version.Value {
			merged[last].Replaced = merged[last].Replaced || version.Replaced
		} else {
			merged = append(merged, version)
		}
	}
	return merged.edited()
}

// then returns the versions with one more, which replaces them all.
func (edits Edits[T]) then(value T) Edits[T] {
	next := Version[T]{Value: value}
	edits = slices.Clone(edits)
	for i := range edits {
		edits[i].Replaced = true
		next.Step = max(next.Step, edits[i].Step+1)
	}
	return append(edits, next)
}

func (edits Edits[T]) edited() Edited[T] {
	switch {
	case len(edits) == 0:
		return Edited[T]{}
	case len(edits) == 1 && edits[0].Step == 0:
		return Edited[T]{Value: edits[0].Value}
	}
	return Edited[T]{Value: edits[len(edits)-1].Value, Edits: edits}
}
