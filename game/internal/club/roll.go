package club

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// A Roll says how a contest got its seed, and gives nothing away about the result.
type Roll struct {
	At       time.Time       // zero for a chosen seed, a night entered by hand, and a contest known by its receipt
	Pledge   draw.Hash       // "" also for a contest from before there were draws
	Throwers []identity.Name // none if the laptop rolled alone
	Voided   []draw.Void     // the draws that were given up before it
}

// Rolled is false for a contest that was given its seed, and for a night entered by hand.
func (r Roll) Rolled() bool { return !r.At.IsZero() || r.Pledge != "" }

// Sentence says when the contest was rolled and by whom, or is "" if it was not: "Rolled on 10 December at 20:04
// by Ana and Ben."
func (r Roll) Sentence(tonight house.Date) string {
	if !r.Rolled() {
		return ""
	}
	by := "the laptop alone"
	if len(r.Throwers) > 0 {
		by = english.Listed(r.Throwers)
	}
	if r.At.IsZero() {
		return "Rolled by " + by + "."
	}
	return fmt.Sprintf("Rolled on %s at %s by %s.", house.DateOf(r.At).Spoken(tonight), r.At.Format("15:04"), by)
}

func rollOf(past *history.History, record history.Record) Roll {
	if record.ByHand {
		return Roll{}
	}
	return Roll{At: record.At, Pledge: record.Receipt.Pledge, Throwers: record.Receipt.Throwers(), Voided: voidsOf(past, record.Voided)}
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

// checkShares is the slow part of verifying a file's receipts, so it runs outside the lock and skips the draws that
// this computer has already: their pledges bind them to the same setup.
func (c *Club) checkShares(file File) error {
	past, err := c.store.Load()
	if err != nil {
		return err
	}
	known := map[draw.Hash]bool{}
	for _, record := range past.Records {
		known[record.Receipt.Pledge] = record.Shown
	}
	for _, record := range file.past.Records {
		if pledge := record.Receipt.Pledge; pledge == "" || !record.Shown || known[pledge] {
			continue
		}
		if err := record.Contest.CheckShares(context.Background()); err != nil {
			return invalid.Errorf("%s has a contest that was not fair, on %s: %v. Nothing was changed.",
				file.name, record.Night.Spoken(c.Tonight()), err)
		}
	}
	return nil
}

// checkReceipt checks the hashes of a shown record's receipt, and that it is this record's.
func checkReceipt(record history.Record, people history.People) error {
	if record.Receipt.Pledge == "" {
		return nil
	}
	verified, err := draw.Replay(record.Receipt)
	if err != nil {
		return fmt.Errorf("its receipt does not hold: %w", err)
	}
	terms, drawn, played := verified.Terms, verified.Contest, record.Contest
	for _, part := range []struct {
		name string
		same bool
	}{
		{"night", terms.Night == record.Night && !terms.Practice},
		{"attempt", terms.Attempt == record.Attempt},
		{"set of rules", terms.Rules == record.Rules && (record.Forced || !terms.Forced)},
		{"seed", drawn.Seed == played.Seed},
		{"set of picks", slices.EqualFunc(drawn.Films, played.Films, samePicks) && !filmsSwapped(drawn.Films, record) &&
			!backersSwapped(drawn.Films, record, people)},
		{"setup", sameSetup(drawn.Setup, played.Setup)},
		{"list of moves", slices.Equal(drawn.Moves, played.Moves)},
	} {
		if !part.same {
			return errors.New("its receipt is for another " + part.name)
		}
	}
	return nil
}

// samePicks and sameSetup leave titles and names aside, since those may be corrected later.
func samePicks(a, b house.Entry) bool {
	return a.Picks == b.Picks && len(a.Backers) == len(b.Backers) && sameBoosts(a, b)
}

func sameSetup(a, b contest.Setup) bool {
	sameEntrant := func(a, b contest.Entrant) bool { return a.Film == b.Film && a.HP == b.HP && a.Human == b.Human }
	return a.Mode == b.Mode && a.Duplicate == b.Duplicate && a.Party == b.Party && slices.Equal(a.Piles, b.Piles) &&
		slices.EqualFunc(a.Entrants, b.Entrants, sameEntrant)
}

// filmsSwapped reports whether someone has edited the file to put a losing film in the winner's place. A correction
// made in the game differs from that: its edit history still has the film that the terms name.
func filmsSwapped(drawn house.Lineup, record history.Record) bool {
	winner, named := record.Film(record.Winner), drawn[record.Winner].Film
	if winner.Value.Is(named) || slices.ContainsFunc(winner.Edits, func(v history.Version[identity.Film]) bool { return v.Value.Is(named) }) {
		return false
	}
	return slices.ContainsFunc(drawn, func(entry house.Entry) bool { return entry.Is(winner.Value) })
}

// backersSwapped reports whether someone has edited the file to give a loser the win. A renaming made in the game
// differs from that: the table of people has it.
func backersSwapped(drawn house.Lineup, record history.Record, people history.People) bool {
	return slices.ContainsFunc(record.Contest.Films[record.Winner].Backers, func(filed identity.Name) bool {
		_, renamed := people[filed.Key()]
		film := slices.IndexFunc(drawn, func(entry house.Entry) bool { return filed.In(entry.Backers) })
		return !renamed && film >= 0 && film != record.Winner
	})
}

func (m *Merged) compareDraws(before, after *history.History) {
	added := slices.DeleteFunc(slices.Clone(after.Draws), func(d history.Draw) bool { return before.Draw(d.Pledge) != nil })
	if len(added) > 0 {
		m.change("The record gains %s.", english.Counted(len(added), "void draw"))
	}
}
