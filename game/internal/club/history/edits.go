package history

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Whatever can change after it is recorded has one of this file's three types, which are state-based CRDTs (conflict-free
// replicated data types). Their merges are commutative, associative and idempotent, so laptops that swap files in any
// order end up alike, and an old file changes nothing. They count changes and never read a clock, since clocks disagree.

// A Flag is a switch, such as "undone", that counts how often it has been turned off. With On, that gives the number of
// times it has changed, known as its causal length.
type Flag struct {
	On      bool
	Cleared int // how often it has been turned off
}

// Set turns the flag on or off.
func (f *Flag) Set(on bool) {
	if f.On && !on {
		f.Cleared++
	}
	f.On = on
}

// merged returns the copy that has changed more often. On and off alternate, so that copy has made all of the other's
// changes too.
func (f Flag) merged(other Flag) Flag {
	if other.Cleared > f.Cleared || other.Cleared == f.Cleared && other.On {
		return other
	}
	return f
}

// A Set is a list whose items can be removed and added again: a causal-length set, in which each item merges as a Flag.
// Add by appending to Items, and remove with Remove.
type Set[T comparable] struct {
	Items   []T
	Removed map[T]int // how often each item has been removed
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

// agreedOrder orders the merged items of two lists, with the same result whichever list is mine. If they are exactly
// one list's items, that list's order is kept. Otherwise they are sorted.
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

// An Edited is a value with its edit history: a multi-value register. When two computers change it without knowing of
// each other, both versions survive the merge, one as the value and one as a rival. The zero value has never been set.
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
	Replaced bool // someone who saw this version has set another
}

// Set changes the value. It also settles any dispute, even if the value stays.
func (e *Edited[T]) Set(value T) {
	if value != e.Value || len(e.Rivals()) > 0 {
		*e = e.versions().then(value).edited()
	}
}

// Rivals returns the values that were set concurrently with the present one on other computers, and are still unsettled.
func (e Edited[T]) Rivals() []T {
	var rivals []T
	for _, version := range e.Edits {
		if !version.Replaced && version.Value != e.Value && !slices.Contains(rivals, version.Value) {
			rivals = append(rivals, version.Value)
		}
	}
	return rivals
}

// versions returns Edits with the present value as its last version. Edits lacks it if the value has never changed, or if
// someone edited the file by hand.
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
	// The last version becomes the value: the one with the highest step, and among those the longest, which has most detail.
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
