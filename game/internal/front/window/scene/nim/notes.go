package nim

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/contest"
)

// Lengths in characters.
const longestNote, longestName = 120, 26

// Notes returns what the winner's screen says of a finished game of nim: how each person played and, under
// party rules, who has the coins. It is nil when there is nothing to say.
func Notes(c contest.Contest) []string {
	if !c.Mode.HasSeats() || c.Walkover() {
		return nil
	}
	table, err := c.Table()
	if err != nil {
		return nil
	}
	plays := playOut(table, c.Party)
	if !table.Game().Over() {
		return nil
	}
	var notes []string
	for seat, play := range plays {
		if e := table.Entrant(seat); e.Human {
			notes = append(notes, shortName(c, e)+" "+verdict(c, table, seat, play))
		}
	}
	if c.Party {
		notes = append(notes, coinsNote(c, table))
	}
	return notes
}

func shortName(c contest.Contest, e contest.Entrant) string {
	name := []rune(nameOf(c, e))
	if len(name) > longestName {
		name = append(name[:longestName-1], '…')
	}
	return string(name)
}

// A play is how a person's seat was played.
type play struct{ moved, erred bool }

// playOut steps a table as far as it goes. Errors are known only in plain nim, which has best moves.
func playOut(table *contest.Table, party bool) []play {
	game := table.Game()
	plays := make([]play, game.Seats())
	for !game.Over() {
		var best []nim.Take
		if !party && table.Entrant(game.Mover()).Human {
			piles := game.Piles()[game.Round():]
			piles[0] = int64(game.Left())
			solution, _ := nim.Solve(piles) // Piles that can be played can be solved.
			best = solution.BestTakes
		}
		move, ok := table.Step()
		if !ok {
			break
		}
		p := &plays[move.Seat]
		p.moved, p.erred = true, p.erred || best != nil && !slices.Contains(best, move.Take)
	}
	return plays
}

func verdict(c contest.Contest, table *contest.Table, seat int, p play) string {
	place := english.Ordinal(table.Game().Place(seat))
	if len(c.Entrants) > len(c.Films) { // the order beside the note is by film
		place += " of " + english.Counted(len(c.Entrants), "seat")
	}
	slip, slipped := table.Review(seat)
	switch {
	case slipped:
		return fmt.Sprintf("let %s place slip on their %s move: in round %d, with %d left, taking %d was better.",
			english.Ordinal(slip.Could), english.Ordinal(slip.Turn+1), slip.Round+1, slip.Left, slip.Better)
	case !p.moved:
		return fmt.Sprintf("came %s without a move to make.", place)
	case c.Party:
		return fmt.Sprintf("came %s, and missed no win that was certain from what was in view.", place)
	case p.erred:
		return fmt.Sprintf("came %s: not perfect play, but no slip cost a place in the end.", place)
	}
	return fmt.Sprintf("played perfectly and came %s.", place)
}

// coinsNote lists the richest seats, as many as fit.
func coinsNote(c contest.Contest, table *contest.Table) string {
	game := table.Game()
	seats := make([]int, game.Seats())
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(game.Coins(b), game.Coins(a)) })
	note, joint := fmt.Sprintf("Coins, with %d for first place", nim.Prize), ": "
	for _, seat := range seats {
		longer := fmt.Sprint(note, joint, shortName(c, table.Entrant(seat)), " ", game.Coins(seat))
		if utf8.RuneCountInString(longer) >= longestNote {
			return note + "…"
		}
		note, joint = longer, ", "
	}
	return note + "."
}
