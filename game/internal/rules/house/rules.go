package house

import (
	"slices"

	"supersimbros/game/internal/rules/identity"
)

// A Result is what the house rules may know of one recorded contest. One that has not been shown has only
// its Night and Undone, so that no answer can give its winner away.
type Result struct {
	Night  Date
	Winner identity.Film
	SitOut []identity.Name
	Undone bool
	Struck bool // the winner was not watched after all; its backers still sit out
}

// A Past is all that the group has done and said.
type Past struct {
	Results []Result
	Listed  []identity.Film // watched on no known night
	People  []identity.Name // the regulars, for near matches
	Answers []Answer
}

// Shelf returns the films that the group has watched.
func (p Past) Shelf() *Shelf {
	size := len(p.Results) + len(p.Listed)
	shelf := &Shelf{items: make([]shelved, 0, size), index: make(map[shelfKey][]int32, size)}
	for _, result := range p.Results {
		if result.Winner != (identity.Film{}) && !result.Undone && !result.Struck {
			shelf.Add(Viewing{Film: result.Winner, Night: result.Night})
		}
	}
	for _, film := range p.Listed {
		shelf.Add(Viewing{Film: film})
	}
	return shelf
}

// Rules are the house rules as they stand on one night. They never change, so any goroutine may ask them,
// and a check is cheap enough for every keystroke. The zero value refuses nothing, which suits practice.
type Rules struct {
	tonight Date
	shelf   Shelf
	bars    []Refusal
	undone  []identity.Film
	people  []identity.Name
	answers answers
}

// RulesOn returns the rules for a night.
func (p Past) RulesOn(tonight Date) Rules {
	rules := Rules{tonight: tonight, shelf: *p.Shelf(), people: p.People, answers: indexAnswers(p.Answers)}
	var before Date
	for _, result := range p.Results {
		if !result.Undone && result.Night < tonight {
			before = max(before, result.Night)
		}
	}
	for _, result := range p.Results {
		switch {
		case result.Undone && result.Night == tonight:
			rules.undone = append(rules.undone, result.Winner)
		case !result.Undone && result.Night == before:
			rules.bar(result)
		}
	}
	return rules
}

func (r *Rules) bar(result Result) {
	for _, backer := range result.SitOut {
		if r.CheckPerson(backer) == nil {
			r.bars = append(r.bars, Refusal{
				Rule: WinnersSitOut, Person: r.Person(backer), Cause: result.Winner, Night: result.Night, Tonight: r.tonight,
			})
		}
	}
}

// People returns the regulars.
func (r Rules) People() []identity.Name { return slices.Clone(r.people) }

// Barred returns a refusal for each person who sits out.
func (r Rules) Barred() []Refusal { return slices.Clone(r.bars) }

// Watched returns each watched film once: the winners, then the films from lists. It copies them all.
func (r Rules) Watched() []Viewing { return r.shelf.films() }

// CheckPerson returns why a person may not pick, or nil.
func (r Rules) CheckPerson(person identity.Name) *Refusal {
	person = r.Person(person)
	for _, bar := range r.bars {
		if bar.Person.Is(person) {
			return &bar
		}
	}
	return nil
}

// CheckFilm returns why a film may not be put up, or nil.
func (r Rules) CheckFilm(film identity.Film) *Refusal {
	for _, meant := range slices.Compact([]identity.Film{film, r.film(film)}) {
		if seen, found := r.shelf.Find(meant); found && !r.answers.toldApart(meant, seen.Film) {
			return &Refusal{Rule: NoRepeats, Film: film, Cause: seen.Film, Night: seen.Night, Tonight: r.tonight}
		}
		if i := slices.IndexFunc(r.undone, meant.Is); i >= 0 {
			return &Refusal{Rule: UndoneWinner, Film: film, Cause: r.undone[i], Night: r.tonight, Tonight: r.tonight}
		}
	}
	return nil
}

// Check returns every objection to a lineup, or nil.
func (r Rules) Check(lineup Lineup) Refusals {
	var refusals Refusals
	for _, entry := range lineup {
		for _, backer := range entry.Backers {
			if refusal := r.CheckPerson(backer); refusal != nil {
				refusals = append(refusals, refusal)
			}
		}
		if refusal := r.CheckFilm(entry.Film); refusal != nil {
			refusals = append(refusals, refusal)
		}
	}
	return refusals
}

// A Logged is a night as the club's own sheet has it: decided without the program, and long past.
type Logged struct {
	Night   Date
	Film    identity.Film
	Pickers []identity.Name
	Rating  float64 // the group's, in stars: above 0 and up to 5, to two decimals. 0 is none
	Note    string  // clean text on one line
}
