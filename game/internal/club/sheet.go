package club

import (
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// NightsImported counts what a sheet of nights held.
type NightsImported struct {
	Added        int
	AlreadyThere int             // a row that repeats an earlier one counts here
	Undone       int             // of those already there, the ones that were undone and stay so
	IsNew        []bool          // for each row
	SitOut       []identity.Name // tonight, once the sheet is in
}

// ImportNights enters each row of a sheet as a night, all or none. A row whose film is on record for its date only
// fills in what that record lacks, and a row that repeats an undone result is skipped. So importing an old sheet adds
// nothing and takes back no change.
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
			standing, undone := recorded.find(row.Night, row.Film)
			entry.Backers = slices.DeleteFunc(entry.Backers, func(name identity.Name) bool {
				return slices.ContainsFunc(slices.Concat(standing, undone), func(i int) bool { return past.PickedBy(i, name) })
			})
			entry.Picks = max(len(entry.Backers), 1)
			next := len(past.Records)
			switch {
			case len(standing) > 0:
				c.fillIn(past, standing[0], entry, row)
			case len(undone) > 0 && len(entry.Backers) == 0:
				counts.Undone++
			default:
				takeRemarks(c.add(past, byHand(row.Night, entry)), row)
				counts.IsNew[n] = true
				counts.Added++
			}
			if next < len(past.Records) {
				recorded.add(next, past.Records[next], false)
			}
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

// fillIn gives a record what it lacks of a row. Only a night by hand takes the row's pickers, year and ids.
func (c *Club) fillIn(past *history.History, index int, entry house.Entry, row house.Logged) {
	record := &past.Records[index]
	takeRemarks(record, row)
	if record.ByHand && record.Contest.Films[0].Is(row.Film) {
		if len(record.Corrections) > 0 {
			entry.Film = identity.Film{} // Someone may have removed the year on purpose.
		}
		c.join(past, index, entry)
	}
}

// takeRemarks gives a record the row's rating and note, if it has never had one.
func takeRemarks(record *history.Record, row house.Logged) {
	if row.Rating > 0 && len(record.Ratings) == 0 {
		record.Rating("").Set(row.Rating)
	}
	if record.Note.Value == "" && len(record.Note.Edits) == 0 {
		record.Note.Set(identity.CleanText(row.Note))
	}
}

// results is an index of the shown records, by their date and each film that they have ever named as their outcome.
type results map[result][]resultAt

// A result is a key of that index. Its film has only a title key, or only one id.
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
	index, overlaps := results{}, past.Overlaps()
	for i, record := range past.Records {
		if record.Shown && overlaps.Original(i) == i {
			for _, telling := range overlaps.Tellings(i) {
				index.add(telling, past.Records[telling], record.Undone.On)
			}
		}
	}
	return index
}

func (r results) add(index int, record history.Record, undone bool) {
	for _, film := range record.Outcomes() {
		for _, key := range resultKeys(record.Night, film) {
			r[key] = append(r[key], resultAt{index, film, undone})
		}
	}
}

// find returns the indexes of the records of a film on a date. It may give one twice.
func (r results) find(date house.Date, film identity.Film) (standing, undone []int) {
	for _, key := range resultKeys(date, film) {
		for _, at := range r[key] {
			switch {
			case !at.film.Is(film):
			case at.undone:
				undone = append(undone, at.index)
			default:
				standing = append(standing, at.index)
			}
		}
	}
	return standing, undone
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
