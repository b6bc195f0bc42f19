package house

import (
	"cmp"
	"slices"

	"supersimbros/game/internal/rules/identity"
)

// A Result is what the house rules may know of one recorded contest. One that has not been shown has only
// its Night and Undone, so that no answer can give its winner away.
type Result struct {
	Night   Date
	Winner  identity.Film
	Instead identity.Film   // what was watched in the winner's place, if anything
	SitOut  []identity.Name // whom it bars, in a club whose winners sit out
	Won     []identity.Name // the winner's backers
	Lost    []identity.Name // the other films' backers
	Undone  bool
	Struck  bool // the winner was not watched after all; its backers still sit out
}

func (r Result) watched() bool { return r.Winner != (identity.Film{}) && !r.Undone && !r.Struck }

// A Past is all that the group has done and said.
type Past struct {
	Results  []Result        // oldest first
	Listed   []identity.Film // watched on no known night
	People   []identity.Name // the regulars, for near matches
	Answers  []Answer
	Settings Settings
}

// Shelf returns the films that the group has watched.
func (p Past) Shelf() *Shelf {
	size := len(p.Results) + len(p.Listed)
	shelf := &Shelf{items: make([]shelved, 0, size), index: make(map[shelfKey][]int32, size)}
	for _, result := range p.Results {
		if result.watched() {
			shelf.Add(Viewing{Film: cmp.Or(result.Instead, result.Winner), Night: result.Night})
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
	tonight  Date
	settings Settings
	watched  Shelf // every watched film
	shelf    Shelf // those that may not be put up again yet
	bars     []Refusal
	nextBars []Refusal
	undone   []identity.Film
	droughts map[string]int // by the key of each name
	lastBars []Refusal      // those of the night before
	people   []identity.Name
	answers  answers
}

// RulesOn returns the rules for a night.
func (p Past) RulesOn(tonight Date) Rules {
	rules := Rules{
		tonight: tonight, settings: p.Settings, watched: *p.Shelf(), droughts: map[string]int{},
		people: p.People, answers: indexAnswers(p.Answers),
	}
	rules.shelf = rules.watched
	if p.Settings.Get(RepeatAfterMonths) > 0 {
		rules.shelf = *p.stillBarred(tonight, rules.answers).Shelf()
	}
	rules.bars, rules.nextBars = rules.barsOn(tonight, p.Results), rules.barsOn(tonight.AddDays(1), p.Results)
	rules.lastBars = rules.barsOn(nightBefore(tonight, p.Results), p.Results)
	for _, result := range p.Results {
		switch {
		case result.Undone && result.Night == tonight:
			rules.undone = append(rules.undone, result.Winner)
		case !result.Undone && result.Night <= tonight:
			for _, loser := range result.Lost {
				rules.droughts[rules.Person(loser).Key()]++
			}
			for _, winner := range result.Won {
				delete(rules.droughts, rules.Person(winner).Key())
			}
		}
	}
	return rules
}

// stillBarred keeps the films that may not be repeated yet. The latest comes first, so that a refusal names a
// film's last viewing. A listed film stays barred, unless a night gives it a date.
func (p Past) stillBarred(tonight Date, answers answers) Past {
	var recent Past
	dated := Past{Results: p.Results}.Shelf()
	for _, film := range p.Listed {
		seen, _ := dated.Find(film)
		another := answers.toldApart(seen.Film, film) || answers.toldApart(film, seen.Film)
		if seen.Night == 0 || another || dated.Add(Viewing{Film: film}) {
			recent.Listed = append(recent.Listed, film)
		}
	}
	for _, result := range slices.Backward(p.Results) {
		if tonight < p.Settings.barredUntil(result.Night) {
			recent.Results = append(recent.Results, result)
		}
	}
	return recent
}

// barredUntil returns the first night on which a film watched on a night may be repeated, or 0 if there is none.
func (s Settings) barredUntil(watched Date) Date {
	if months := s.Get(RepeatAfterMonths); months > 0 && watched != 0 {
		return watched.addMonths(months)
	}
	return 0
}

// barsOn returns who sits out on a night: the winners of the last nights before it that have a standing result.
func (r Rules) barsOn(night Date, results []Result) (bars []Refusal) {
	barred := map[string]bool{}
	for nightsLeft := r.settings.Get(SitOut); nightsLeft > 0; nightsLeft-- {
		night = nightBefore(night, results)
		for _, result := range results {
			if result.Undone || result.Night != night {
				continue
			}
			for _, backer := range result.SitOut {
				if person := r.Person(backer); !barred[person.Key()] {
					barred[person.Key()] = true
					bars = append(bars, Refusal{
						Rule: WinnersSitOut, Person: person, Cause: result.Winner, Night: night, Tonight: r.tonight,
						MoreNights: nightsLeft - 1,
					})
				}
			}
		}
	}
	return bars
}

func nightBefore(night Date, results []Result) (before Date) {
	for _, result := range results {
		if !result.Undone && result.Night < night {
			before = max(before, result.Night)
		}
	}
	return before
}

// NextNight returns the rules for a pick that is left for the night after this one, as far as they are known now.
func (r Rules) NextNight() Rules {
	r.bars, r.undone = slices.Clone(r.nextBars), nil
	for i := range r.bars {
		r.bars[i].NextNight = true
	}
	return r
}

// Settings returns the club's own rules.
func (r Rules) Settings() Settings { return r.settings }

// People returns the regulars.
func (r Rules) People() []identity.Name { return slices.Clone(r.people) }

// Barred returns a refusal for each person who sits out.
func (r Rules) Barred() []Refusal { return slices.Clone(r.bars) }

// Watched returns each watched film once: the winners, then the films from lists. It copies them all.
func (r Rules) Watched() []Viewing { return r.watched.films() }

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

// SatOutLastTime reports whether a person was barred on the latest earlier night that has a result.
func (r Rules) SatOutLastTime(person identity.Name) bool {
	r.bars = r.lastBars
	return r.CheckPerson(person) != nil
}

// CheckFilm returns why a film may not be put up, or nil.
func (r Rules) CheckFilm(film identity.Film) *Refusal {
	for _, meant := range slices.Compact([]identity.Film{film, r.film(film)}) {
		if seen, found := r.shelf.Find(meant); found && !r.answers.toldApart(meant, seen.Film) {
			return &Refusal{
				Rule: NoRepeats, Film: film, Cause: seen.Film, Night: seen.Night, Tonight: r.tonight,
				Until: r.settings.barredUntil(seen.Night),
			}
		}
		if i := slices.IndexFunc(r.undone, meant.Is); i >= 0 {
			return &Refusal{Rule: UndoneWinner, Film: film, Cause: r.undone[i], Night: r.tonight, Tonight: r.tonight}
		}
	}
	return nil
}

// CheckRuntime returns why a film of so many minutes may not be put up, or nil. An unknown runtime is 0, and passes.
func (r Rules) CheckRuntime(film identity.Film, minutes int) *Refusal {
	if limit := r.settings.Get(MaxMinutes); limit > 0 && minutes > limit {
		return &Refusal{Rule: TooLong, Film: film, Minutes: minutes, Limit: limit, Tonight: r.tonight}
	}
	return nil
}

// Check returns every objection to a lineup, or nil. It knows no runtimes: see CheckRuntime.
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
