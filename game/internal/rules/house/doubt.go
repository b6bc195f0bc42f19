package house

import (
	"fmt"
	"slices"

	"supersimbros/game/internal/rules/identity"
)

// A Doubt is a near match, about which the game asks "the same?". It is about two names or two films;
// the other two fields are zero.
type Doubt struct {
	Name, KnownName identity.Name // as typed, and as the group knows it
	Film, KnownFilm identity.Film // as typed, and as watched or put up by someone else
}

// Question asks it: "Is Benjamin the same person as Ben?"
func (d Doubt) Question() string {
	switch {
	case d.Name != "":
		return fmt.Sprintf("Is %s the same person as %s?", d.Name, d.KnownName)
	case d.Remake():
		return fmt.Sprintf("Is %s the %s that you have watched?", d.Film, d.KnownFilm)
	}
	return fmt.Sprintf("Is %s the same film as %s?", d.Film, d.KnownFilm)
}

// Statement puts it as a clause, for where it cannot be answered: "Parasit may be the same film as Parasite".
func (d Doubt) Statement() string {
	if d.Name != "" {
		return fmt.Sprintf("%s may be the same person as %s", d.Name, d.KnownName)
	}
	return fmt.Sprintf("%s may be the same film as %s", d.Film, d.KnownFilm)
}

// Resolve returns the pick as it reads after a yes.
func (d Doubt) Resolve(pick Pick) Pick {
	if d.Name != "" {
		pick.Person = d.KnownName
	} else {
		pick.Film = d.meant()
	}
	return pick
}

// Repeats reports whether two doubts are about the same pair, in either order.
func (d Doubt) Repeats(other Doubt) bool { return d.pair() == other.pair() }

// Remake reports whether the doubt is which film a watched title with no year was.
func (d Doubt) Remake() bool { return d.KnownFilm.Bare() && !d.Film.Bare() && d.Film.Is(d.KnownFilm) }

// meant is the film that a yes settles on.
func (d Doubt) meant() identity.Film {
	if d.Remake() {
		return d.Film
	}
	return d.KnownFilm.Filled(identity.Film{Year: d.Film.Year, TMDB: d.Film.TMDB, IMDb: d.Film.IMDb})
}

// Answered reports whether the host has answered a doubt for good.
func (r Rules) Answered(doubt Doubt) bool {
	_, answered := r.answers.same[doubt.pair()]
	return answered
}

// NameDoubts returns an unanswered doubt for each regular whom a newcomer may be.
func (r Rules) NameDoubts(name identity.Name) (doubts []Doubt) {
	if name = r.Person(name); name == "" || name.In(r.people) {
		return nil
	}
	for _, known := range r.people {
		if identity.NearNames(name, known) {
			doubts = append(doubts, Doubt{Name: name, KnownName: known})
		}
	}
	return slices.DeleteFunc(doubts, r.Answered)
}

// RepeatDoubts returns an unanswered doubt for each watched film that a film may be. Unlike CheckFilm it looks at
// every watched title, so keep its answer for as long as the film and the rules stay the same.
func (r Rules) RepeatDoubts(film identity.Film) (doubts []Doubt) {
	film = r.film(film)
	if refusal := r.CheckFilm(film); refusal == nil {
		for _, seen := range r.shelf.near(identity.AsTyped(film)) {
			doubts = append(doubts, Doubt{Film: film, KnownFilm: seen.Film})
		}
	} else if refusal.Unsure() {
		doubts = []Doubt{{Film: film, KnownFilm: refusal.Cause}}
	}
	return slices.DeleteFunc(doubts, r.Answered)
}

// WhenWatched ends a sentence about a watched film: "was watched on 3 December".
func (r Rules) WhenWatched(film identity.Film) string {
	if seen, _ := r.shelf.Find(film); seen.Night != 0 {
		return "was watched on " + seen.Night.Spoken(r.tonight)
	}
	return "is on the list of watched films"
}

// Alike reports whether two picks' films, which do not merge, may be one all the same. Either may be the one that
// was mistyped or cut short.
func Alike(a, b identity.Typed) bool {
	return (a.CouldBe(b.Film, b.Spelling) || b.CouldBe(a.Film, a.Spelling)) && !a.Is(b.Film)
}
