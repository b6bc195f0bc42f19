// Package club applies the house rules to a group's history, and is the only package that writes that history. Nothing
// that it returns gives away a winner that has not been shown, except the Screening that is about to be played.
//
// A night uses it in this order: Overview, to draw the lobby and check picks as they are typed; Start, or the steps of a
// Pending draw; RecordMoves after each human move; MarkShown as the winner appears. Every method reads the disk, so the
// window calls them outside its loop.
//
// Errors are whole sentences, and name no flag: see Obstacle. They come in three kinds:
//
//	house.Refusals, *UnshownError             the rules refuse
//	*invalid.Error, *contest.OptionError      the input is bad
//	*history.ReadError, *history.WriteError   something failed, as with any other error
package club

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/invalid"
)

// A Club keeps one group's history. Any number of goroutines and programs may share a history.
type Club struct {
	store  history.Store
	now    func() time.Time
	secret func() draw.Secret
	live   sync.Map // the pledges of the draws that this Club is running
}

// New returns the club whose history is the file at path, which need not exist. It reads and writes nothing yet.
func New(path string, now func() time.Time) *Club {
	return &Club{store: history.Store{Path: path}, now: now, secret: draw.NewSecret}
}

// Tonight returns the night that it is now.
func (c *Club) Tonight() house.Date { return house.Tonight(c.now()) }

func (c *Club) orTonight(date house.Date) house.Date { return cmp.Or(date, c.Tonight()) }

// Remember stores an answer to "are these two the same?" (see house.Doubt), replacing any earlier answer about the
// pair. If the answer is that a film is a watched title with no year, that title is given the film's year instead.
func (c *Club) Remember(answer house.Answer) error {
	return c.store.Update(func(past *history.History) error {
		past.Answers.Remove(func(old house.Answer) bool { return old.Repeats(answer.Doubt) })
		if answer.Same && answer.KnownFilm.Bare() && answer.Film.Is(answer.KnownFilm) {
			identify(past, answer.KnownFilm, answer.Film)
		} else {
			past.Answers.Items = append(past.Answers.Items, answer)
		}
		return nil
	})
}

// Path is where the history is kept.
func (c *Club) Path() string { return c.store.Path }

// Stamp differs after each change to the history, by any program. It does not read the file.
func (c *Club) Stamp() history.Stamp { return c.store.Stamp() }

// rehearse is a dry run of history.Store.Update: it makes the change in memory, and saves nothing.
func (c *Club) rehearse(change func(*history.History) error) error {
	past, err := c.store.Load()
	if err != nil {
		return err
	}
	return change(past)
}

// apply runs a change that returns a value. The update function is Store.Update, or rehearse for a preview.
func apply[T any](update func(func(*history.History) error) error, change func(*history.History) (T, error)) (T, error) {
	var outcome, none T
	err := update(func(past *history.History) (err error) {
		outcome, err = change(past)
		return err
	})
	if err != nil {
		return none, err
	}
	return outcome, nil
}

// updateRecord is history.Store.Update for a change to one record, whose index it finds.
func (c *Club) updateRecord(id history.ID, change func(past *history.History, i int) error) error {
	return c.store.Update(func(past *history.History) error {
		i, err := indexOf(past, id)
		if err != nil {
			return err
		}
		return change(past, i)
	})
}

// change alters a record under the lock, along with the duplicates that are listed as one night with it.
func (c *Club) change(id history.ID, alter func(*history.Record) error) error {
	return c.updateRecord(id, func(past *history.History, i int) error { return alterAll(past, past.Overlaps().Tellings(i), alter) })
}

func alterAll(past *history.History, indexes []int, alter func(*history.Record) error) error {
	for _, i := range indexes {
		if err := alter(&past.Records[i]); err != nil {
			return err
		}
	}
	return nil
}

func indexOf(past *history.History, id history.ID) (int, error) {
	i := slices.IndexFunc(past.Records, func(record history.Record) bool { return record.ID == id })
	if i < 0 {
		return 0, invalid.Errorf("The history has no contest %d.", id)
	}
	return i, nil
}

// Draft returns the lobby's rows as they were last saved, even when the history cannot be read.
func (c *Club) Draft() history.Draft { return c.store.LoadDraft() }

// UpdateDraft saves what change makes of the saved draft, with no other program in between.
func (c *Club) UpdateDraft(change func(history.Draft) history.Draft) error {
	return c.store.UpdateDraft(change)
}

// CountNights returns the number of dates on which a result stands. Every screen counts nights this way, so a double
// feature is one night, and an undone contest is none.
func CountNights(contests []Summary) int {
	dates := map[house.Date]bool{}
	for _, contest := range contests {
		if contest.Stands() {
			dates[contest.Night] = true
		}
	}
	return len(dates)
}
