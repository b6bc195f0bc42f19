package club

import (
	"fmt"
	"slices"
	"time"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A Roll says how a contest got its seed, and gives nothing away about a result that has not been shown.
type Roll struct {
	At       time.Time       // zero for a chosen seed, a night entered by hand, and a contest known by its receipt
	Pledge   draw.Hash       // "" also for a contest from before there were draws
	Throwers []identity.Name // none if the laptop rolled alone
	Voided   []draw.Void     // the draws that were given up before it

	OtherWinner string // the receipt's winner, if the record was changed to another after it was shown
}

// Rolled is false for a contest that was given its seed, and for a night entered by hand.
func (r Roll) Rolled() bool { return !r.At.IsZero() || r.Pledge != "" }

// Sentence says when the contest was rolled and by whom, or is "" if it was not: "Rolled on 10 December at 20:04
// by Ana and Ben." Any OtherWinner comes first, so that a long list of names cannot push it off a screen.
func (r Roll) Sentence(tonight house.Date) string {
	if !r.Rolled() {
		return ""
	}
	when, by, caveat := "", "the game alone", ""
	if !r.At.IsZero() {
		when = fmt.Sprintf(" on %s at %s", house.DateOf(r.At).Spoken(tonight), r.At.Format("15:04"))
	}
	if len(r.Throwers) > 0 {
		by = english.Listed(r.Throwers)
	}
	if r.OtherWinner != "" {
		caveat = "The record has been changed, and its receipt gives another winner: " + r.OtherWinner + ". "
	}
	return caveat + "Rolled" + when + " by " + by + "."
}

func rollOf(past *history.History, record history.Record) Roll {
	if record.ByHand {
		return Roll{}
	}
	return Roll{
		At: record.At, Pledge: record.Receipt.Pledge, Throwers: record.Receipt.Throwers(), Voided: voidsOf(past, record.Voided),
		OtherWinner: otherWinner(past.People, record),
	}
}

func voidsOf(past *history.History, pledges []draw.Hash) (voids []draw.Void) {
	for _, pledge := range pledges {
		if stored := past.Draw(pledge); stored != nil {
			voids = append(voids, stored.AsVoid().Void)
		}
	}
	return voids
}

// unclaimedVoids returns the void draws of a night that no record tells of yet.
func unclaimedVoids(past *history.History, night house.Date) (pledges []draw.Hash) {
	for _, stored := range past.Draws {
		claims := func(record history.Record) bool { return slices.Contains(record.Voided, stored.Pledge) }
		if stored.Night == night && !slices.ContainsFunc(past.Records, claims) {
			pledges = append(pledges, stored.Pledge)
		}
	}
	return pledges
}

// A Dropped is a draw whose result does not count, because it had none or was undone. A phone that threw in a draw
// expects to find it among the results or among these.
type Dropped struct {
	Pledge   draw.Hash
	Sentence string
}

// voidDraws includes those that were cut short, but not the one that this Club is running.
func (c *Club) voidDraws(past *history.History, night house.Date) (dropped []Dropped) {
	for _, stored := range past.Draws {
		_, running := c.live.Load(stored.Pledge)
		if stored.Night == night && (!stored.Open() || !running) {
			dropped = append(dropped, Dropped{stored.Pledge, stored.AsVoid().Sentence()})
		}
	}
	return dropped
}

func setAsideDraws(contests []Summary, night house.Date) (dropped []Dropped) {
	for _, summary := range contests {
		if summary.Night != night || !summary.Undone || summary.Roll.Pledge == "" {
			continue
		}
		fate := "was set aside before it was shown"
		if winner, shown := summary.Won(); shown {
			fate = "was set aside after " + winner.Label() + " won"
		}
		sentence := fmt.Sprintf("The contest rolled at %s %s.", summary.Roll.At.Format("15:04"), fate)
		dropped = append(dropped, Dropped{summary.Roll.Pledge, sentence})
	}
	return dropped
}

// receiptFor returns a draw's receipt with the human moves so far, or nil if there was no draw.
func receiptFor(receipt draw.Receipt, c contest.Contest) *draw.Receipt {
	if receipt.Pledge == "" {
		return nil
	}
	receipt.Throws, receipt.Moves = append([]draw.Revealed{}, receipt.Throws...), c.Moves
	return &receipt
}

func (m *Merged) compareDraws(before, after *history.History) {
	added := slices.DeleteFunc(slices.Clone(after.Draws), func(d history.Draw) bool { return before.Draw(d.Pledge) != nil })
	if len(added) > 0 {
		m.change("The record gains %s.", english.Counted(len(added), "void draw"))
	}
}
