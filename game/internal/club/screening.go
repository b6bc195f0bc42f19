package club

import (
	"fmt"
	"slices"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// A Screening is a contest to be played or printed, with all that is said around it.
type Screening struct {
	Contest contest.Contest
	ID      history.ID // 0 if it is not recorded
	Night   house.Date
	Billing
	Practice   bool
	Unrecorded error          // why it is not recorded though it should be; say so before it starts
	Forced     bool           // a rule was overruled; asking for force with nothing to overrule is not that
	Overruled  house.Refusals // from Start: which
	Seen       bool           // from Replay: its result has been shown before, so this is no resumption
	Undone     bool           // from Replay
	Rules      house.Settings // those that it is played under
	Roll       Roll

	receipt draw.Receipt
}

// FromReceipt returns the contest of a receipt that holds, to be shown again. It is in no history.
func FromReceipt(receipt draw.Receipt, verified draw.Verified) Screening {
	terms := verified.Terms
	return Screening{
		Contest: verified.Contest, Night: terms.Night, Billing: Billing{Attempt: terms.Attempt},
		Practice: terms.Practice, Forced: terms.Forced, Seen: true, Rules: terms.Rules,
		Roll: Roll{Pledge: receipt.Pledge, Throwers: verified.Throwers}, receipt: receipt,
	}
}

// Receipt returns the draw's receipt with the human moves in Contest, or nil if there was no draw. Like the
// seed it gives the winner away, so hand it out only once the result has been shown.
func (s Screening) Receipt() *draw.Receipt { return receiptFor(s.receipt, s.Contest) }

// Recorded reports whether the contest is in the history.
func (s Screening) Recorded() bool { return s.ID != 0 }

// SitOut returns who is barred when a film wins, for as many nights as Rules say: nobody, unless the result stands.
func (s Screening) SitOut(winner int) []identity.Name {
	if !s.Recorded() || s.Undone || s.Rules.Get(house.SitOut) == 0 {
		return nil
	}
	return s.Contest.Films.SitOut(winner)
}

// RecordMoves stores all the human moves of a contest so far. Call it after each move, before what follows
// is shown. Calls may arrive out of order, but a stored move is never changed. For id 0 it does nothing.
func (c *Club) RecordMoves(id history.ID, moves []nim.Take) error {
	if id == 0 {
		return nil
	}
	return c.change(id, func(record *history.Record) error {
		if record.ByHand || record.Withheld {
			return invalid.Errorf("That contest takes no moves.")
		}
		stored := record.Contest.Moves
		if common := min(len(stored), len(moves)); !slices.Equal(stored[:common], moves[:common]) {
			return invalid.Errorf("Other moves are on record for this contest. Replay it to go on from them.")
		}
		if len(moves) <= len(stored) {
			return nil
		}
		record.Contest.Moves, record.Receipt.Moves = moves, moves
		if err := record.Contest.Validate(); err != nil {
			return invalid.Errorf("That move cannot be made: %v.", err)
		}
		record.Winner = winnerOf(record.Contest)
		return nil
	})
}

// MarkShown notes that the winner has been seen. Only then do the house rules and the lists count it. Call it
// after a new contest and after a resumed one. For id 0 it does nothing.
func (c *Club) MarkShown(id history.ID) error {
	if id == 0 {
		return nil
	}
	return c.change(id, func(record *history.Record) error {
		if record.Winner == history.NoWinner {
			return invalid.Errorf("The contest still waits for a person's move. Finish it in the window, or undo it.")
		}
		record.Shown = true
		return nil
	})
}

// Replay returns a recorded contest, with its human moves so far, to show again or to resume. One that was
// entered by hand, or undone before it was shown, is a *invalid.Error.
func (c *Club) Replay(id history.ID) (Screening, error) {
	past, err := c.store.Load()
	if err != nil {
		return Screening{}, err
	}
	i, err := indexOf(past, id)
	if err != nil {
		return Screening{}, err
	}
	return c.replay(past, i)
}

// ReplayLast is Replay for the contest that waits to be shown, or else the last one recorded that can be
// replayed. A date other than 0 keeps to that night.
func (c *Club) ReplayLast(date house.Date) (Screening, error) {
	past, err := c.store.Load()
	if err != nil {
		return Screening{}, err
	}
	i, found := c.lastOf(past, date,
		waiting,
		func(r history.Record) bool { return r.Shown && !r.ByHand },
		func(history.Record) bool { return true }, // for the reason why not
	)
	if !found {
		return Screening{}, c.nothingTo("contest to replay", date)
	}
	return c.replay(past, i)
}

func (c *Club) replay(past *history.History, i int) (Screening, error) {
	record := past.Records[i]
	when := record.Night.Spoken(c.Tonight())
	switch {
	case record.ByHand:
		return Screening{}, invalid.Errorf("The night of %s was entered by hand, so it has no contest to replay.", when)
	case record.Withheld:
		return Screening{}, invalid.Errorf("The contest of %s was undone on another computer before it was shown, "+
			"and its result stayed there.", when)
	case record.Undone.On && !record.Shown:
		return Screening{}, UndoneUnseen.errorf("The contest of %s was undone before it was shown. To see it, restore it.", when)
	}
	if err := checkResult(record, past.People); err != nil {
		return Screening{}, fmt.Errorf("contest %d in %s has been edited: %w", record.ID, c.store.Path, err)
	}
	return Screening{
		Contest: past.People.Named(record), ID: record.ID, Night: record.Night,
		Billing: Billing{Attempt: record.Attempt, DoubleFeature: nextBilling(past, i, record.Night).DoubleFeature},
		Forced:  record.Forced, Seen: record.Shown, Undone: record.Undone.On,
		Rules: record.Rules, Roll: rollOf(past, record), receipt: record.Receipt,
	}, nil
}
