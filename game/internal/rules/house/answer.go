package house

import (
	"slices"
	"strconv"

	"supersimbros/game/internal/rules/identity"
)

// An Answer is what the host said to a Doubt.
type Answer struct {
	Doubt
	Same bool
}

// answers are indexed by what was typed.
type answers struct {
	same  map[pair]bool
	names map[string]identity.Name
	films map[string]identity.Film
}

// A pair is the keys of a doubt's two sides, in order. A film's key has a NUL, so it is never a name's.
type pair [2]string

func (d Doubt) pair() pair {
	keys := pair{d.Name.Key(), d.KnownName.Key()}
	if d.Name == "" {
		keys = pair{answerKey(d.Film), answerKey(d.KnownFilm)}
	}
	slices.Sort(keys[:])
	return keys
}

func answerKey(film identity.Film) string {
	if film.Year == 0 && !film.Bare() {
		return "\x00" + strconv.Itoa(int(film.TMDB)) + string(film.IMDb)
	}
	return identity.TitleKey(film.Title) + "\x00" + strconv.Itoa(film.Year)
}

func indexAnswers(all []Answer) answers {
	index := answers{same: map[pair]bool{}, names: map[string]identity.Name{}, films: map[string]identity.Film{}}
	for _, answer := range all {
		index.same[answer.pair()] = answer.Same
		switch {
		case answer.Same && answer.Name != "":
			index.names[answer.Name.Key()] = answer.KnownName
		case answer.Same:
			index.films[answerKey(answer.Film)] = answer.meant()
		}
	}
	return index
}

// toldApart reports whether the host has said that a watched title with no year was not this film.
func (a answers) toldApart(film, watched identity.Film) bool {
	doubt := Doubt{Film: film, KnownFilm: watched}
	same, answered := a.same[doubt.pair()]
	return answered && !same && doubt.Remake()
}

// Settled returns a pick with the name and film that the host has said it means. The checks allow for
// these answers by themselves; Merge does not.
func (r Rules) Settled(pick Pick) Pick {
	return Pick{Person: r.Person(pick.Person), Film: r.film(pick.Film)}
}

// Person returns the name that the host has said a name means, or else the name itself.
func (r Rules) Person(name identity.Name) identity.Name {
	// Answers can form a chain, and in a file edited by hand a ring.
	for range len(r.answers.names) {
		known, found := r.answers.names[name.Key()]
		if !found {
			break
		}
		name = known
	}
	return name
}

func (r Rules) film(film identity.Film) identity.Film {
	if meant, found := r.answers.films[answerKey(film)]; found {
		if same, known := meant.SameID(film); same || !known {
			return meant.Filled(film)
		}
	}
	return film
}
