// Package commentary tells the story of a contest: captions as it is shown, a card for each entrance, and awards
// for the losers. It is pure. A commentator is fed one shown turn at a time and never looks further, so nothing it
// says can give a result away, and it only reports: no film is ever "due" or "hot".
package commentary

import (
	"fmt"
	"unicode/utf8"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/wording"
)

// A Bill is all that is known of a contest before it starts.
type Bill struct {
	Contest contest.Contest
	Club    *Club               // nil for practice, which has no past
	Sober   func(film int) bool // whether a film gets no jokes; nil for none
}

func (b Bill) sober(film int) bool { return b.Sober != nil && b.Sober(film) }

// A Kind names what a line is about, such as "revenge".
type Kind string

// A Line is one caption.
type Line struct {
	Kind Kind
	Text string
	Film int // what it is about, as an index into the lineup; -1 for no one film

	// QuotesHP are the seats whose HP it gives, which their next blow makes stale.
	QuotesHP []int

	stale *bool // set by the commentator
}

// Stale reports that a later step has made the line untrue, so that it must leave the screen, or never reach it.
func (l Line) Stale() bool { return l.stale != nil && *l.stale }

// Seconds returns how long the line takes to read from a sofa.
func (l Line) Seconds() float64 {
	const glance, lettersASecond, longest = 1.4, 24, 5.5
	return min(glance+float64(utf8.RuneCountInString(l.Text))/lettersASecond, longest)
}

// nobody stands where a seat, a film or an entrant might.
const nobody = -1

// A player is a fighter, lane or seat, as the commentator knows it.
type player struct {
	film    int
	name    string          // the title, or "Ana’s Heat" where a film has several players
	backers []identity.Name // whom it stands for
	twin    bool            // its film has another player
}

// players returns the bill's entrants in the order of their seats.
func (b Bill) players(entrantAt func(seat int) int) []player {
	c := b.Contest
	fielded := make([]int, len(c.Films))
	byEntrant := make([]player, len(c.Entrants))
	for i, entrant := range c.Entrants {
		fielded[entrant.Film]++
		entry := c.Films[entrant.Film]
		p := player{film: entrant.Film, name: wording.Title(c.Films, entrant.Film), backers: entry.Backers}
		p.twin = len(c.Entrants) > len(c.Films) && entry.Picks > 1
		if p.twin && entrant.Backer != "" {
			p.name, p.backers = fmt.Sprintf("%s’s %s", entrant.Backer, p.name), []identity.Name{entrant.Backer}
		} else if p.twin {
			p.name, p.backers = fmt.Sprintf("%s (copy %d)", p.name, fielded[entrant.Film]), nil
		}
		byEntrant[i] = p
	}
	seated := make([]player, len(byEntrant))
	for seat := range seated {
		seated[seat] = byEntrant[entrantAt(seat)]
	}
	return seated
}

// who names a player's backers, unless its name does so already or they are too many for a caption.
func (p player) who() string {
	if p.twin || len(p.backers) > 2 {
		return ""
	}
	return english.Listed(p.backers)
}

// onlyBest returns the one of count candidates with the highest score, or nobody if that is shared.
// A score reports false for a candidate that is not in the running.
func onlyBest(count int, score func(int) (int, bool)) int {
	best, top, shared := nobody, 0, false
	for i := range count {
		switch points, running := score(i); {
		case !running:
		case best == nobody || points > top:
			best, top, shared = i, points, false
		case points == top:
			shared = true
		}
	}
	if shared {
		return nobody
	}
	return best
}
