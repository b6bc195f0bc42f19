// Package commentary tells the story of a contest: captions while it is shown, a card for each entrance, and awards
// for the losers. It is pure. A commentator is given one shown step at a time and never looks ahead, so it cannot give
// the result away. It only reports: no film is ever "due" or "hot".
//
// A topic is a kind of fact with its wordings (words_*.go). After each step a mode's commentator (Fight, Race or Nim)
// offers the facts that hold, and the booth, which all three share, decides whether to say one and in which words.
package commentary

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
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

	stale *bool // shared by every copy of the line, and set by its commentator
}

// Stale reports that a later step has made the line untrue, so that it must leave the screen, or never reach it.
func (l Line) Stale() bool { return l.stale != nil && *l.stale }

// Seconds returns how long the line takes to read from a sofa.
func (l Line) Seconds() float64 {
	const glance, lettersASecond, longest = 1.4, 24, 5.5
	return min(glance+float64(utf8.RuneCountInString(l.Text))/lettersASecond, longest)
}

// nobody is the index of no seat, film or entrant.
const nobody = -1

// A player is a fighter, lane or seat, as the commentator knows it.
type player struct {
	film    int
	name    string          // “Heat”, or Ana’s “Heat” or Dee’s second “Heat” where the film has several players
	backers []identity.Name // whom it stands for
	isCopy  bool            // its name tells it from its film's other players
}

// players returns the bill's entrants in the order of their seats.
func (b Bill) players(entrantAt func(seat int) int) []player {
	c := b.Contest
	byEntrant := make([]player, len(c.Entrants))
	for i, entrant := range c.Entrants {
		entry := c.Films[entrant.Film]
		p := player{film: entrant.Film, name: quoted(c.Films, entrant.Film), backers: entry.Backers}
		p.isCopy = len(c.Entrants) > len(c.Films) && entry.Weight() > 1
		first := slices.IndexFunc(c.Entrants, func(e contest.Entrant) bool { return e.Film == entrant.Film })
		switch number, of := b.numberOf(i); {
		case !p.isCopy:
		case entrant.Backer == "":
			p.name, p.backers = fmt.Sprintf("%s (copy %d)", p.name, i-first+1), nil
		case of > 1:
			p.name, p.backers = fmt.Sprintf("%s’s %s %s", entrant.Backer, nth(number), p.name), []identity.Name{entrant.Backer}
		default:
			p.name, p.backers = fmt.Sprintf("%s’s %s", entrant.Backer, p.name), []identity.Name{entrant.Backer}
		}
		byEntrant[i] = p
	}
	seated := make([]player, len(byEntrant))
	for seat := range seated {
		seated[seat] = byEntrant[entrantAt(seat)]
	}
	return seated
}

// numberOf returns which of its backer's entrants one is, from 1, and how many they have. The catch-up rule can give
// a person up to three.
func (b Bill) numberOf(entrant int) (number, of int) {
	own := b.Contest.Entrants[entrant]
	for i, other := range b.Contest.Entrants {
		if i == entrant || own.Backer != "" && other.Backer == own.Backer {
			of++
		}
		if i == entrant {
			number = of
		}
	}
	return number, of
}

// quoted gives a film's title as a caption has it. The quotation marks keep Her, Us or Get Out from being read as
// words of the sentence.
func quoted(films house.Lineup, film int) string {
	return "“" + wording.ShortTitle(films, film) + "”"
}

// person returns a player's one backer. It is empty if there are none or several, or if the player's name says who.
func (p player) person() identity.Name {
	if p.isCopy || len(p.backers) != 1 {
		return ""
	}
	return p.backers[0]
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
