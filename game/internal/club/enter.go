package club

import (
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// Enter records a night that was decided without the program; date 0 is tonight. The lineup is the one
// film that was watched, and all its backers sit out next. No rule is checked, for it has happened.
// Entering the same film for the same night again only adds any new backers.
func (c *Club) Enter(date house.Date, films house.Lineup) (Summary, error) {
	if len(films) != 1 {
		return Summary{}, invalid.Errorf("A night entered by hand has one film, and these picks name %d. "+
			"Give only the film that was watched, once for each of its backers.", len(films))
	}
	if err := films[0].Validate(); err != nil {
		return Summary{}, err
	}
	date = c.orTonight(date)
	var entered Summary
	err := c.store.Update(func(past *history.History) error {
		i, again := c.lastOf(past, date, func(r history.Record) bool {
			return r.ByHand && r.Stands() && r.Contest.Films[0].Is(films[0].Film)
		})
		if again {
			join(past, &past.Records[i], films[0])
		} else {
			bringBack(past, films[0].Backers)
			i = len(past.Records)
			c.add(past, byHand(date, films[0]))
		}
		entered = summariseWhole(past, past.Overlaps(), i)
		return nil
	})
	return entered, err
}

func byHand(date house.Date, entry house.Entry) history.Record {
	return history.Record{
		Night: date, Contest: contest.Contest{Films: house.Lineup{entry}}, ByHand: true, Attempt: 1, Shown: true,
	}
}

// join adds what is new in a second telling of a night entered by hand.
func join(past *history.History, record *history.Record, again house.Entry) {
	entry := &record.Contest.Films[0]
	if filled := entry.Filled(again.Film); filled != entry.Film {
		record.SetFilm(0, filled)
	}
	named := past.People.Named(*record).Films[0].Backers
	for _, backer := range again.Backers {
		if !backer.In(named) && !backer.In(entry.Backers) {
			entry.Backers = append(entry.Backers, past.People.File(backer))
		}
	}
	entry.Picks = max(entry.Picks, again.Picks, len(entry.Backers))
}

// NightsImported counts what a sheet of nights held.
type NightsImported struct {
	Added        int
	AlreadyThere int             // a row that repeats an earlier one counts here
	IsNew        []bool          // for each row
	SitOut       []identity.Name // tonight, once the sheet is in
}

// ImportNights enters each row of a sheet as a night, all or none. A row whose film is on record for its night
// only fills in what that record lacks, so importing a sheet twice adds nothing and takes back no change.
func (c *Club) ImportNights(rows []house.Logged) (NightsImported, error) {
	return apply(c.store.Update, c.nightsImport(rows))
}

// PreviewNights returns what ImportNights would, and changes nothing.
func (c *Club) PreviewNights(rows []house.Logged) (NightsImported, error) {
	return apply(c.rehearse, c.nightsImport(rows))
}

func (c *Club) nightsImport(rows []house.Logged) func(*history.History) (NightsImported, error) {
	return func(past *history.History) (NightsImported, error) {
		counts := NightsImported{IsNew: make([]bool, len(rows))}
		rules, recorded := house.Past{Answers: past.Answers.Items}.RulesOn(0), indexResults(past)
		for n, row := range rows {
			entry, err := entryOf(row, rules)
			if err != nil {
				return NightsImported{}, err
			}
			i, found := recorded.find(row.Night, row.Film)
			if !found {
				i, counts.IsNew[n] = len(past.Records), true
				recorded.add(i, *c.add(past, byHand(row.Night, entry)))
				counts.Added++
			}
			fillIn(past, &past.Records[i], entry, row)
		}
		counts.AlreadyThere = len(rows) - counts.Added
		for _, bar := range known(past).RulesOn(c.Tonight()).Barred() {
			counts.SitOut = append(counts.SitOut, bar.Person)
		}
		return counts, nil
	}
}

func entryOf(row house.Logged, rules house.Rules) (house.Entry, error) {
	entry := house.Entry{Film: row.Film}
	for _, picker := range row.Pickers {
		if name := rules.Person(picker); name != "" && !name.In(entry.Backers) {
			entry.Backers = append(entry.Backers, name)
		}
	}
	entry.Picks = max(len(entry.Backers), 1)
	switch {
	case row.Night == 0:
		return entry, invalid.Errorf("%s has no date. Give every night one.", row.Film)
	case entry.Picks > house.MaxPicks:
		return entry, invalid.Errorf("%s has %d pickers; the limit is %d.", row.Film, entry.Picks, house.MaxPicks)
	case !(row.Rating >= 0 && row.Rating <= history.MostStars):
		return entry, invalid.Errorf("The rating of %s is not from 0 to %d stars.", row.Film, history.MostStars)
	}
	return entry, row.Film.Validate()
}

func fillIn(past *history.History, record *history.Record, entry house.Entry, row house.Logged) {
	if record.ByHand && record.Contest.Films[0].Is(row.Film) {
		if len(record.Corrections) > 0 {
			entry.Film = identity.Film{} // A year that was taken away stays away.
		}
		join(past, record, entry)
	}
	if row.Rating > 0 && len(record.Ratings) == 0 {
		record.Rating("").Set(row.Rating)
	}
	if record.Note.Value == "" && len(record.Note.Edits) == 0 {
		record.Note.Set(identity.CleanText(row.Note))
	}
}

// results finds shown records by their night and any film that they have ever named as its outcome.
type results map[result][]resultAt

// A result has a title or one id.
type result struct {
	night house.Date
	film  identity.Film
}

type resultAt struct {
	index  int
	film   identity.Film
	undone bool
}

func indexResults(past *history.History) results {
	index := results{}
	for i, record := range past.Records {
		// An undone night by hand stays, or the sheet would bring it back. An undone contest may have been a slip.
		if record.Stands() || record.ByHand {
			index.add(i, record)
		}
	}
	return index
}

func (r results) add(index int, record history.Record) {
	films := []identity.Film{record.Watched(), record.Contest.Films[record.Winner].Film}
	for _, version := range slices.Concat(record.Corrections[record.Winner], record.Instead.Edits) {
		films = append(films, version.Value)
	}
	for _, film := range slices.Compact(films) {
		for _, key := range resultKeys(record.Night, film) {
			r[key] = append(r[key], resultAt{index, film, record.Undone.On})
		}
	}
}

// find prefers a record that stands.
func (r results) find(date house.Date, film identity.Film) (index int, found bool) {
	for _, key := range resultKeys(date, film) {
		for _, at := range r[key] {
			if !at.film.Is(film) {
				continue
			}
			if !at.undone {
				return at.index, true
			}
			index, found = at.index, true
		}
	}
	return index, found
}

func resultKeys(date house.Date, film identity.Film) []result {
	var keys []result
	for _, part := range []identity.Film{
		{Title: identity.TitleKey(film.Title)}, {Title: identity.TitleKey(film.Original)}, {TMDB: film.TMDB}, {IMDb: film.IMDb},
	} {
		if part != (identity.Film{}) {
			keys = append(keys, result{date, part})
		}
	}
	return keys
}
