package house

import (
	"fmt"
	"slices"

	"supersimbros/game/internal/rules/identity"
)

// A Doubt is a near match, about which the lobby asks "the same?". It is about two names or two films;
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
	case d.remake():
		return fmt.Sprintf("Is %s the %s that you have watched?", d.Film, d.KnownFilm)
	}
	return fmt.Sprintf("Is %s the same film as %s?", d.Film, d.KnownFilm)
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

// remake reports whether the doubt is which film a watched title with no year was.
func (d Doubt) remake() bool { return d.KnownFilm.Bare() && !d.Film.Bare() && d.Film.Is(d.KnownFilm) }

// meant is the film that a yes settles on.
func (d Doubt) meant() identity.Film {
	if d.remake() {
		return d.Film
	}
	return d.KnownFilm.Filled(identity.Film{Year: d.Film.Year, TMDB: d.Film.TMDB, IMDb: d.Film.IMDb})
}

// Doubt returns the first unanswered near match of a finished pick: with the regulars, with the other
// picks, or with a watched film. Unlike the checks it looks at every watched title, so ask it when a pick
// is entered, and again after each answer.
func (r Rules) Doubt(pick Pick, others []Pick) (Doubt, bool) {
	pick = r.Settled(pick)
	doubts := slices.Concat(r.nameDoubts(pick.Person, others), r.filmDoubts(pick.Film, others))
	for _, doubt := range doubts {
		if _, answered := r.answers.same[doubt.pair()]; !answered {
			return doubt, true
		}
	}
	return Doubt{}, false
}

func (r Rules) nameDoubts(name identity.Name, others []Pick) (doubts []Doubt) {
	if name == "" || name.In(r.people) {
		return nil
	}
	for _, known := range r.people {
		// Someone who has a pick of their own tonight is plainly another person.
		picked := slices.ContainsFunc(others, func(other Pick) bool {
			return other.Person.Is(known) && other.Film != identity.Film{}
		})
		if !picked && identity.NearNames(name, known) {
			doubts = append(doubts, Doubt{Name: name, KnownName: known})
		}
	}
	return doubts
}

func (r Rules) filmDoubts(film identity.Film, others []Pick) (doubts []Doubt) {
	if refusal := r.CheckFilm(film); refusal != nil {
		if refusal.Unsure() {
			return []Doubt{{Film: film, KnownFilm: refusal.Cause}}
		}
		return nil
	}
	if slices.ContainsFunc(others, func(other Pick) bool { return other.Film.Is(film) }) {
		return nil
	}
	typed := identity.AsTyped(film)
	for _, other := range others {
		// Either of two picks may be the one that was cut short.
		theirs := identity.AsTyped(other.Film)
		if typed.CouldBe(other.Film, theirs.Spelling) || theirs.CouldBe(film, typed.Spelling) {
			doubts = append(doubts, Doubt{Film: film, KnownFilm: other.Film})
		}
	}
	for _, seen := range r.shelf.near(typed) {
		doubts = append(doubts, Doubt{Film: film, KnownFilm: seen.Film})
	}
	return doubts
}

// NearRepeat returns a watched film that a film may be, although no rule refuses it and the host has not told
// the two apart. It serves where nobody can be asked.
func (r Rules) NearRepeat(film identity.Film) (Viewing, bool) {
	if r.CheckFilm(film) != nil {
		return Viewing{}, false
	}
	for _, seen := range r.shelf.near(identity.AsTyped(film)) {
		if _, answered := r.answers.same[Doubt{Film: film, KnownFilm: seen.Film}.pair()]; !answered {
			return seen, true
		}
	}
	return Viewing{}, false
}
