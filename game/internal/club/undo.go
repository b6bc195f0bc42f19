package club

import (
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// Undo sets a contest aside: it stays on the record, counts as unwatched and bars nobody.
func (c *Club) Undo(id history.ID) error { return c.change(id, undo) }

// SetAside is Undo for a winner that is not available to watch, and records that reason. Another contest may follow.
func (c *Club) SetAside(id history.ID) error {
	return c.change(id, func(record *history.Record) error {
		record.Unwatchable = record.Shown
		return undo(record)
	})
}

// Restore makes an undone contest stand again, even if its night has another result. One that was undone
// before it was shown must then be shown.
func (c *Club) Restore(id history.ID) error { return c.change(id, restore) }

// UndoLast undoes and returns the contest that waits to be shown, or else the last one that stands: tonight's if there
// is one, and otherwise the latest night's. A date other than 0 keeps to that night.
func (c *Club) UndoLast(date house.Date) (Summary, error) {
	return c.changeLast(date, undo, c.nothingTo("contest to undo", date), waiting, history.Record.Stands)
}

// RestoreLast restores and returns the last undone contest, chosen as UndoLast chooses.
func (c *Club) RestoreLast(date house.Date) (Summary, error) {
	return c.changeLast(date, restore, c.nothingTo("undone contest to restore", date),
		func(r history.Record) bool { return r.Undone.On && !r.Withheld },
		func(r history.Record) bool { return r.Withheld }, // so that the error says why it cannot be restored
	)
}

// Substitute records that the backers of a winner that is not available have named another film. That one counts as
// watched and the winner does not; the win stands, and they still sit out. A film that the house rules refuse
// is a house.Refusals, unless force overrules them. The history has no runtimes, so the caller passes any objection
// to the film's length that it has waived. Naming the winner itself takes a substitute back.
func (c *Club) Substitute(id history.ID, film identity.Film, force bool, waived ...*house.Refusal) error {
	if err := film.Validate(); err != nil {
		return err
	}
	return c.updateRecord(id, func(past *history.History, i int) error {
		record := &past.Records[i]
		if !record.Stands() {
			return invalid.Errorf("That contest has no standing winner to replace. Start another contest.")
		}
		refusal := known(past).RulesOn(record.Night).CheckFilm(film)
		switch {
		case film.Is(record.Film(record.Winner).Value):
			film = identity.Film{}
		case refusal == nil || film.Is(record.Watched()):
			record.Forced = record.Forced || len(waived) > 0
		case force:
			record.Forced = true
		default:
			return house.Refusals{refusal}
		}
		record.Instead.Set(film)
		record.Struck.Set(false)
		return nil
	})
}

func undo(record *history.Record) error {
	record.Undone.Set(true)
	return nil
}

func restore(record *history.Record) error {
	if record.Withheld {
		return invalid.Errorf("That contest was undone on another computer before it was shown, and its result " +
			"stayed there. Restore it on that computer.")
	}
	record.Undone.Set(false)
	record.Unwatchable = false
	return nil
}

// changeLast alters the record that lastOf finds. If there is no such record it returns the error none.
func (c *Club) changeLast(date house.Date, alter func(*history.Record) error, none error, kinds ...kind) (Summary, error) {
	var changed Summary
	err := c.store.Update(func(past *history.History) error {
		i, found := c.lastOf(past, date, kinds...)
		if !found {
			return none
		}
		overlaps := past.Overlaps()
		err := alterAll(past, overlaps.Tellings(i), alter)
		changed = summariseWhole(past, overlaps, i)
		return err
	})
	return changed, err
}

// A kind is a filter that selects records.
type kind func(history.Record) bool

func waiting(record history.Record) bool { return !record.Shown && !record.Undone.On }

// lastOf finds the record that "the last contest" means. It tries each kind in turn, and takes tonight's last record
// of that kind, or else the latest night's. The order of recording alone will not do, because a merge or a sheet can
// bring an old night that was recorded a moment ago. A date other than 0 keeps to that night.
func (c *Club) lastOf(past *history.History, date house.Date, kinds ...kind) (index int, found bool) {
	tonight, overlaps := c.Tonight(), past.Overlaps()
	for _, kind := range kinds {
		for i, record := range slices.Backward(past.Records) {
			if date != 0 && record.Night != date || overlaps.Original(i) != i || !kind(record) {
				continue
			}
			if record.Night == tonight {
				return i, true
			}
			if !found || record.Night > past.Records[index].Night {
				index, found = i, true
			}
		}
		if found {
			break
		}
	}
	return index, found
}

func (c *Club) nothingTo(wanted string, date house.Date) error {
	if date != 0 {
		wanted += " on " + date.Spoken(c.Tonight())
	}
	return NoSuchContest.errorf("There is no %s.", wanted)
}
