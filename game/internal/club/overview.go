package club

import (
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// An Overview is the history as it bears on one night. It is a finished value that nothing changes; take
// another after each change. The zero value is a group with no past.
type Overview struct {
	Night     house.Date
	Number    int             // this is the group's nth night
	Rules     house.Rules     // checks, bars, watched films and near matches
	Contests  []Summary       // all of them, oldest first
	People    []Person        // all of them, in the order in which they first came
	Last      *Summary        // the latest standing result shown, up to this night; nil if none
	LastWeek  *Summary        // the latest film watched before this night, which is the one to rate; nil if none
	Standing  []Summary       // this night's results that have been shown and count
	Unshown   *Summary        // a contest to resume with Replay, or to Undo, before another can start; nil if none
	Conflicts []Conflict      // left by merges, and not yet settled
	Missing   *MissingHistory // the history file has disappeared, and its backup is on offer; nil if not
	Next      Billing         // how a contest started on this night would be announced
	Voided    []Dropped       // this night's void draws
	SetAside  []Dropped       // this night's draws whose contests were undone
}

// A Billing is a contest's place in its night.
type Billing struct {
	Attempt       int  // 2 is a second attempt, after an undone contest; 0 for practice
	DoubleFeature bool // an earlier result of the night stands
}

// Overview reads the history for a night; 0 is tonight. With a *history.ReadError it still returns the
// overview of an empty history, which is enough for practice.
func (c *Club) Overview(date house.Date) (Overview, error) {
	past, err := c.store.Load()
	if err != nil {
		past = &history.History{}
	}
	date = c.orTonight(date)
	contests := summaries(past)
	overview := Overview{
		Night: date, Number: 1, Rules: knownFrom(past, contests).RulesOn(date), Contests: contests,
		Conflicts: conflicts(past, c.Tonight()), Unshown: unshown(past), Next: nextBilling(past, len(past.Records), date),
		Voided: c.voidDraws(past, date), SetAside: setAsideDraws(contests, date),
		Missing: c.Missing(),
	}
	overview.People = people(overview.Contests, overview.Rules, retired(past))
	var counted house.Date
	for i, summary := range overview.Contests {
		if summary.Undone || summary.Night > date {
			continue
		}
		if summary.Shown {
			overview.Last = &contests[i]
			if summary.Night == date {
				overview.Standing = append(overview.Standing, summary)
			} else if !summary.Struck {
				overview.LastWeek = &contests[i]
			}
		}
		if summary.Night < date && summary.Night != counted {
			counted = summary.Night
			overview.Number++
		}
	}
	return overview, err
}

// Regulars returns the people whom the lobby lists: all who have not retired.
func (s Overview) Regulars() []Person {
	var regulars []Person
	for _, person := range s.People {
		if !person.Retired {
			regulars = append(regulars, person)
		}
	}
	return regulars
}

func unshown(past *history.History) *Summary {
	for _, record := range past.Records {
		if waiting(record) {
			return new(summarise(past, record))
		}
	}
	return nil
}

// nextBilling returns how a contest on a date is announced if it comes after the first count records.
func nextBilling(past *history.History, count int, date house.Date) Billing {
	next, overlaps := Billing{Attempt: 1}, past.Overlaps()
	for i, record := range past.Records[:count] {
		switch {
		case record.Night != date || overlaps.Original(i) != i:
		case !record.Undone.On:
			next = Billing{Attempt: 1, DoubleFeature: true}
		case !record.ByHand:
			next.Attempt++
		}
	}
	return next
}

// A Person is someone who has picked. Their figures cover the contests that stand and have been shown.
// A night with one film adds as much to Expected as to Wins.
type Person struct {
	Name     identity.Name
	Contests int
	Wins     int
	Expected float64       // the sum of the shares of the films they backed
	LastSeen house.Date    // the night of their last pick
	Lost     identity.Film // the pick that lost last time, if it may be put up again; else zero
	Retired  bool
}

func people(contests []Summary, rules house.Rules, retired []identity.Name) []Person {
	var all []Person
	places := map[string]int{}
	for _, summary := range contests {
		for film, entry := range summary.Films {
			for _, backer := range entry.Backers {
				name := rules.Person(backer)
				place, seen := places[name.Key()]
				if !seen {
					place = len(all)
					places[name.Key()] = place
					all = append(all, Person{Name: name, Retired: name.In(retired)})
				}
				all[place].count(summary, film)
			}
		}
	}
	for i := range all {
		if rules.CheckFilm(all[i].Lost) != nil {
			all[i].Lost = identity.Film{}
		}
	}
	return all
}

func (p *Person) count(summary Summary, film int) {
	p.LastSeen = summary.Night
	if !summary.Shown || summary.Undone {
		return
	}
	p.Contests++
	p.Expected += summary.Films.Share(film)
	p.Lost = summary.Films[film].Film
	if film == summary.Winner {
		p.Wins++
		p.Lost = identity.Film{}
	}
}
