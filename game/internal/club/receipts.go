package club

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// This file holds records to their receipts. A record that the game cannot have written is refused. One that it can have
// written, but for which no receipt vouches, is pointed out.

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

// checkResult checks that a contest's setup gives its winner and, once it has been shown, that its receipt holds and is its own.
func checkResult(record history.Record, people history.People) error {
	switch {
	case winnerOf(record.Contest) != record.Winner:
		return errors.New("its setup does not give its winner")
	case record.LostReceipt():
		return errors.New("it came from a draw, and its receipt is missing")
	case record.Receipt.Pledge == "" || !record.Shown:
		return nil
	}
	verified, err := draw.Replay(record.Receipt)
	if err != nil {
		return fmt.Errorf("its receipt does not hold: %w", err)
	}
	terms, drawn, played := verified.Terms, verified.Contest, record.Contest
	samePicks := func(drawn, played house.Entry) bool {
		return drawn.Picks == played.Picks && sameBoosts(drawn, played) && slices.EqualFunc(played.Backers, drawn.Backers, people.EverCalled)
	}
	for _, part := range []struct {
		name string
		same bool
	}{
		{"night", terms.Night == record.Night && !terms.Practice},
		{"attempt", terms.Attempt == record.Attempt},
		{"set of rules", terms.Rules == record.Rules && (record.Forced || !terms.Forced)},
		{"seed", drawn.Seed == played.Seed},
		{"set of picks", slices.EqualFunc(drawn.Films, played.Films, samePicks)},
		{"setup", sameSetup(drawn.Setup, played.Setup)},
		{"list of moves", slices.Equal(drawn.Moves, played.Moves)},
	} {
		if !part.same {
			return errors.New("its receipt is for another " + part.name)
		}
	}
	// A correction made in the game keeps, among its edits, the film that the terms name.
	winner, named := record.Film(record.Winner), drawn.Films[record.Winner].Film
	if !winner.Holds(func(film identity.Film) bool { return stillIs(film, named) }) {
		return fmt.Errorf("its receipt says that %s won, not %s", named, winner.Value)
	}
	return nil
}

// sameSetup leaves names aside, since those may be corrected later.
func sameSetup(a, b contest.Setup) bool {
	sameEntrant := func(a, b contest.Entrant) bool { return a.Film == b.Film && a.HP == b.HP && a.Human == b.Human }
	return a.Mode == b.Mode && a.Duplicate == b.Duplicate && a.Party == b.Party && slices.Equal(a.Piles, b.Piles) &&
		slices.EqualFunc(a.Entrants, b.Entrants, sameEntrant)
}

// stillIs reports whether a film is the one that was drawn. Ids alone do not say so, since people read the title.
func stillIs(film, drawn identity.Film) bool {
	return film.Is(drawn) && (drawn.Title == "" || identity.TitleKey(film.Title) == identity.TitleKey(drawn.Title))
}

// otherWinner names the winner that a record's receipt gives, if a correction has since made that another film, or a
// renaming has given it a loser's name. Otherwise it returns "".
func otherWinner(people history.People, record history.Record) string {
	if !record.Shown || record.Receipt.Pledge == "" {
		return ""
	}
	won := record.Contest.Films[record.Winner]
	renamed := func(filed identity.Name) bool { return people[filed.Key()].Filed != "" }
	if record.Corrections[record.Winner] == nil && !slices.ContainsFunc(won.Backers, renamed) { // Reading every night's terms would be slow.
		return ""
	}
	terms, err := draw.ReadTerms(record.Receipt.Terms)
	if err != nil || record.Winner >= len(terms.Films) { // checkResult refuses that.
		return ""
	}
	drawn := terms.Films[record.Winner]
	lost := func(name identity.Name) bool {
		return !name.In(drawn.Backers) && slices.ContainsFunc(terms.Films, func(entry house.Entry) bool { return name.In(entry.Backers) })
	}
	if stillIs(won.Film, drawn.Film) && !slices.ContainsFunc(people.Named(record).Films[record.Winner].Backers, lost) {
		return ""
	}
	return drawn.Backed()
}

// warnOfUnchecked points out the new nights for which no receipt vouches. Those from before the club's first draw need
// no warning: earlier releases made no receipts.
func (m *Merged) warnOfUnchecked(all []Summary, tonight house.Date) {
	first := slices.IndexFunc(all, func(night Summary) bool { return night.Roll.Pledge != "" })
	for _, night := range m.Nights {
		switch won, _ := night.Won(); {
		case night.Roll.OtherWinner != "":
			m.warn("The result of %s has been changed to %s. Its receipt gives another winner: %s.",
				night.Night.Spoken(tonight), won.Backed(), night.Roll.OtherWinner)
		case night.NoReceipt() && first >= 0 && night.Night >= all[first].Night:
			m.warn("The contest of %s has no receipt, so it cannot be checked that %s won fairly. "+
				"Either an earlier release played it, or the file has been edited.", night.Night.Spoken(tonight), won.Film)
		}
	}
}
