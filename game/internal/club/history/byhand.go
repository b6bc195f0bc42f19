package history

import (
	"slices"
	"strings"
	"time"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A night entered by hand is identified by its date, film and pickers, and its pickers never change. Pickers who are
// added later go into a record of their own, an addition, which is listed together with the first. So an undo on one
// computer can never take along a picker whom it has not seen.

// additionMark divides the key of an addition: before it stands the key of the record that it adds to.
const additionMark = "+"

// byHandKey hashes the date, the title and the pickers. Computers that enter the very same night, as from one sheet,
// then share one record. With other pickers it is another record, which an undo of the first does not touch.
func byHandKey(record Record, again int) Key {
	names := slices.Sorted(slices.Values(convert(pickers(record), identity.Name.Key)))
	return keyOf(record.Night, firstTitle(record)+"\n"+strings.Join(names, "\n"), again)
}

// format2Key is the key that format 2 gave a night entered by hand. It left the pickers out.
func format2Key(record Record, again int) Key { return keyOf(record.Night, firstTitle(record), again) }

func firstTitle(record Record) string {
	return identity.TitleKey(record.Film(0).versions()[0].Value.Label())
}

// keyedBy reports whether a record got its key from one of the two functions above.
func keyedBy(key func(Record, int) Key, record Record) bool {
	const mostEntries = 20 // of one film on one date
	for again := range mostEntries {
		if record.Key == key(record, again) {
			return true
		}
	}
	return false
}

// FollowSameFilms makes the last record follow, directly, every record of its date that has one of its films. That is the
// proof that someone who played or entered a film knew of an earlier undo. An indirect link is no proof, because a night
// that two computers entered follows what either of them knew.
func (h *History) FollowSameFilms() {
	last := &h.Records[len(h.Records)-1]
	for _, earlier := range h.Records[:len(h.Records)-1] {
		shared := func(entry house.Entry) bool {
			return slices.ContainsFunc(last.Contest.Films, func(own house.Entry) bool { return own.Is(entry.Film) })
		}
		if earlier.Night == last.Night && !slices.Contains(last.Follows, earlier.Key) && slices.ContainsFunc(earlier.Contest.Films, shared) {
			last.Follows = append(last.Follows, earlier.Key)
		}
	}
	slices.Sort(last.Follows)
}

// AddPickers records more pickers, by their present names, for the night entered by hand at an index.
func (h *History) AddPickers(index int, names []identity.Name, at time.Time) *Record {
	first := h.Records[index]
	addition := Record{Night: first.Night, At: at, ByHand: true, Attempt: 1, Shown: true, Struck: Flag{On: first.Struck.On}}
	addition.Contest.Films = house.Lineup{{Film: first.Contest.Films[0].Film, Backers: names, Picks: len(names)}}
	for again := 0; addition.Key == "" || slices.ContainsFunc(h.Records, func(r Record) bool { return r.Key == addition.Key }); again++ {
		addition.Key = first.Key.base() + additionMark + byHandKey(addition, again)
	}
	return h.Add(addition)
}

// base returns the key of the record that an addition adds to. Any other key is its own base.
func (k Key) base() Key {
	base, _, _ := strings.Cut(string(k), additionMark)
	return Key(base)
}

// Outcomes returns every film that a shown record has ever named as its winner or substitute, the present one first.
func (r Record) Outcomes() []identity.Film {
	films := []identity.Film{r.Watched(), r.Contest.Films[r.Winner].Film}
	for _, version := range slices.Concat(r.Corrections[r.Winner], r.Instead.Edits) {
		films = append(films, version.Value)
	}
	return slices.DeleteFunc(slices.Compact(films), untitled)
}

// PickedBy reports whether someone backed a shown record's winner, by their present name or an earlier one.
func (h *History) PickedBy(index int, name identity.Name) bool {
	return slices.ContainsFunc(pickers(h.Records[index]), func(filed identity.Name) bool { return h.People.EverCalled(filed, name) })
}

// pickers returns the filed names of those who backed a shown record's winner.
func pickers(record Record) []identity.Name { return record.Contest.Films[record.Winner].Backers }
