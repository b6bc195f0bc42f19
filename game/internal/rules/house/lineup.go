// Package house has the picks of a night, their shares, and the house rules that allow or refuse them.
// It is pure: it reads no file and no clock.
package house

import (
	"supersimbros/engine"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
)

// MaxPicks is the most picks that one contest can have.
const MaxPicks = engine.MaxSeats

// A Pick is the film that one person puts up.
type Pick struct {
	Person identity.Name
	Film   identity.Film
}

// Nameless returns a pick with no person for each film.
func Nameless(films []identity.Film) []Pick {
	picks := make([]Pick, len(films))
	for i, film := range films {
		picks[i].Film = film
	}
	return picks
}

// An Entry is a film with everyone who picked it.
type Entry struct {
	identity.Film
	Backers []identity.Name // those who gave a name
	Picks   int             // how many people picked it, nameless ones included
	Boosts  []Boost         // from Rules.Weigh, in the order of Backers
}

// Backed gives "Heat (1995), backed by Ana and Ben", or the film alone if no backer has a name.
func (e Entry) Backed() string {
	if len(e.Backers) == 0 {
		return e.String()
	}
	return e.String() + ", backed by " + english.Listed(e.Backers)
}

// A Lineup is the films of one contest, in the order in which they were first named.
type Lineup []Entry

// Picks returns how many picks the lineup holds.
func (l Lineup) Picks() int {
	total := 0
	for _, entry := range l {
		total += entry.Picks
	}
	return total
}

// Share returns the chance that a film must have to win: its weight over all weights.
func (l Lineup) Share(film int) float64 { return float64(l[film].Weight()) / float64(l.Weight()) }

// Unanimous reports whether two or more people picked and all chose the same film, which bars nobody.
func (l Lineup) Unanimous() bool { return len(l) == 1 && l[0].Picks > 1 }

// SitOut returns who is barred if a film wins, in a club whose winners sit out.
func (l Lineup) SitOut(winner int) []identity.Name {
	if l.Unanimous() {
		return nil
	}
	return l[winner].Backers
}

// Unmerged returns picks that merge into the lineup again.
func (l Lineup) Unmerged() []Pick {
	var picks []Pick
	for _, entry := range l {
		for _, backer := range entry.Backers {
			picks = append(picks, Pick{Person: backer, Film: entry.Film})
		}
		for range entry.Picks - len(entry.Backers) {
			picks = append(picks, Pick{Film: entry.Film})
		}
	}
	return picks
}

// Demo returns the built-in picks.
func Demo() []Pick {
	return []Pick{
		{Person: "Ana", Film: identity.Film{Title: "Parasite", Year: 2019}},
		{Person: "Ben", Film: identity.Film{Title: "Parasite", Year: 2019}},
		{Person: "Cy", Film: identity.Film{Title: "City of God", Year: 2002}},
		{Person: "Dee", Film: identity.Film{Title: "Ex Machina", Year: 2014}},
		{Person: "Eli", Film: identity.Film{Title: "It's a Wonderful Life", Year: 1946}},
	}
}
