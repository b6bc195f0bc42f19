package club

import (
	"cmp"
	"slices"

	"supersimbros/engine"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A Summary is a recorded contest as it may be listed. Until it has been shown it has no winner, and no
// seed either, since a seed tells the winner.
type Summary struct {
	ID       history.ID
	Night    house.Date
	Films    house.Lineup
	ByHand   bool // entered by hand: it has no mode or seed, and cannot be replayed
	Mode     contest.Mode
	Seed     engine.Seed
	Contest  contest.Contest // all that a replay needs; zero until it has been shown, and for a night by hand
	Winner   int             // an index into Films, or history.NoWinner
	SitOut   []identity.Name // whom it bars while it stands, under the club's present rules
	Attempt  int
	Skill    bool // a person played a seat
	Shown    bool
	Withheld bool // undone unseen on another computer, so it cannot be restored here
	Forced   bool
	Undone   bool
	Struck   bool // its film counts as unwatched

	Rules   house.Settings // those that it was played under
	Roll    Roll
	Receipt *draw.Receipt // nil until it has been shown, and if it had no draw

	Unwatchable bool          // it was undone because the winner could not be had
	Instead     identity.Film // what the winner's backers named in its place; zero if they did not
	Ratings     []Rating      // by name
	Note        string
}

// A Rating is someone's stars for the film of a night, above 0 and up to 5.
type Rating struct {
	By    identity.Name // "" for the whole group's, from a sheet
	Stars float64
}

// Won returns the winning film with its backers, once it has been shown.
func (s Summary) Won() (house.Entry, bool) {
	if !s.Shown {
		return house.Entry{}, false
	}
	return s.Films[s.Winner], true
}

// Watched is Won with the film that the night led to: the winner, or what its backers named instead.
func (s Summary) Watched() (house.Entry, bool) {
	entry, shown := s.Won()
	entry.Film = cmp.Or(s.Instead, entry.Film)
	return entry, shown
}

// Stands reports whether the result has been shown and counts.
func (s Summary) Stands() bool { return s.Shown && !s.Undone }

// NoReceipt reports whether it is a shown contest whose draw cannot be checked.
func (s Summary) NoReceipt() bool { return s.Shown && !s.ByHand && s.Receipt == nil }

// Stars returns the mean of the ratings, or 0 if there is none.
func (s Summary) Stars() float64 {
	total := 0.0
	for _, rating := range s.Ratings {
		total += rating.Stars
	}
	return total / float64(max(len(s.Ratings), 1))
}

// StarsBy returns a person's rating, or 0 if they have given none.
func (s Summary) StarsBy(who identity.Name) float64 {
	if at := slices.IndexFunc(s.Ratings, func(r Rating) bool { return r.By.Is(who) }); at >= 0 {
		return s.Ratings[at].Stars
	}
	return 0
}

// summarise turns a record into a Summary. All listings go through it, so it alone keeps unshown results secret.
func summarise(past *history.History, record history.Record) Summary {
	named := past.People.Named(record)
	summary := Summary{
		ID: record.ID, Night: record.Night, Films: named.Films, ByHand: record.ByHand,
		Mode: named.Mode, Winner: history.NoWinner, Attempt: record.Attempt, Skill: named.Skill(),
		Shown: record.Shown, Withheld: record.Withheld, Forced: record.Forced, Undone: record.Undone.On,
		Struck: record.Struck.On, Unwatchable: record.Unwatchable, Rules: record.Rules, Roll: rollOf(past, record),
	}
	if !record.Shown {
		return summary
	}
	summary.Seed, summary.Winner, summary.Instead = named.Seed, record.Winner, record.Instead.Value
	if !record.ByHand {
		summary.Contest, summary.Receipt = named, receiptFor(record.Receipt, named)
	}
	summary.SitOut = summary.barred(past.Rules.Settings())
	summary.takeRemarks(past, record)
	return summary
}

// barred returns whom a shown result makes sit out.
func (s Summary) barred(rules house.Settings) []identity.Name {
	switch {
	case rules.Get(house.SitOut) == 0:
		return nil
	case s.ByHand: // What else was put up is unknown, so several backers do not make it unanimous.
		return s.Films[0].Backers
	}
	return s.Films.SitOut(s.Winner)
}

// takeRemarks adds a record's note and ratings, where the summary has none yet.
func (s *Summary) takeRemarks(past *history.History, record history.Record) {
	s.Note = cmp.Or(s.Note, record.Note.Value)
	for _, rating := range record.Ratings {
		by := past.People.Name(rating.By)
		at, found := slices.BinarySearchFunc(s.Ratings, by.Key(), func(r Rating, key string) int {
			return cmp.Compare(r.By.Key(), key)
		})
		if !found && rating.Stars.Value > 0 {
			s.Ratings = slices.Insert(s.Ratings, at, Rating{By: by, Stars: rating.Stars.Value})
		}
	}
}

// summariseWhole also takes in the record's echoes: nights entered by hand on other computers for the same result.
func summariseWhole(past *history.History, overlaps history.Overlaps, index int) Summary {
	index = overlaps.Original(index)
	summary := summarise(past, past.Records[index])
	for _, echo := range overlaps.Echoes[index] {
		summary.takeRemarks(past, past.Records[echo])
		if summary.ByHand {
			entry := summary.Films[0]
			entry.Backers = slices.Clone(entry.Backers)
			addBackers(&entry, past.People.Named(past.Records[echo]).Films[0])
			summary.Films = house.Lineup{entry}
			summary.SitOut = summary.barred(past.Rules.Settings())
		}
	}
	return summary
}

func addBackers(entry *house.Entry, again house.Entry) {
	for _, backer := range again.Backers {
		if !backer.In(entry.Backers) {
			entry.Backers = append(entry.Backers, backer)
		}
	}
	entry.Picks = max(entry.Picks, again.Picks, len(entry.Backers))
}

// summaries lists the records by night, and within a night as they were recorded.
func summaries(past *history.History) []Summary {
	overlaps := past.Overlaps()
	var order []int
	for i := range past.Records {
		if overlaps.Original(i) == i {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(past.Records[a].Night, past.Records[b].Night) })
	all := make([]Summary, len(order))
	for n, i := range order {
		all[n] = summariseWhole(past, overlaps, i)
	}
	return all
}

// known returns the history as the house rules need it, without the winners that have not been shown.
func known(past *history.History) house.Past { return knownFrom(past, summaries(past)) }

func knownFrom(past *history.History, contests []Summary) house.Past {
	told := house.Past{Listed: past.Listed.Items, Answers: past.Answers.Items, Settings: past.Rules.Settings()}
	listed := map[string]bool{}
	for _, name := range retired(past) {
		listed[name.Key()] = true
	}
	for _, summary := range contests {
		for _, entry := range summary.Films {
			for _, backer := range entry.Backers {
				if key := backer.Key(); key != "" && !listed[key] {
					listed[key] = true
					told.People = append(told.People, backer)
				}
			}
		}
		if summary.ByHand && summary.Undone {
			continue // It was entered by mistake, and is no attempt.
		}
		told.Results = append(told.Results, summary.result())
	}
	return told
}

func (s Summary) result() house.Result {
	won, shown := s.Won()
	result := house.Result{
		Night: s.Night, Winner: won.Film, Instead: s.Instead, SitOut: s.SitOut, Won: won.Backers, Undone: s.Undone, Struck: s.Struck,
	}
	for film, entry := range s.Films {
		if shown && film != s.Winner {
			result.Lost = append(result.Lost, entry.Backers...)
		}
	}
	return result
}
