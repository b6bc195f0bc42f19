package club

import (
	"slices"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// Imported counts what an import found.
type Imported struct {
	Added          int
	AlreadyWatched int // a film that the list names twice counts here the second time
}

// Import adds films to those watched, all or none. Importing a list twice adds nothing. Of a film that is
// already watched, any new year, id or original title is kept.
func (c *Club) Import(films []identity.Film) (Imported, error) {
	return apply(c.store.Update, listImport(films))
}

// PreviewImport returns what Import would, and changes nothing.
func (c *Club) PreviewImport(films []identity.Film) (Imported, error) {
	return apply(c.rehearse, listImport(films))
}

func listImport(films []identity.Film) func(*history.History) (Imported, error) {
	return func(past *history.History) (Imported, error) {
		for _, film := range films {
			if err := film.Validate(); err != nil {
				return Imported{}, err
			}
		}
		return importInto(past, films), nil
	}
}

func importInto(past *history.History, films []identity.Film) (counts Imported) {
	shelf := known(past).Shelf()
	listed := make(map[identity.Film]bool, len(past.Listed.Items)+len(films))
	for _, film := range past.Listed.Items {
		listed[film] = true
	}
	past.Listed.Items = slices.Grow(past.Listed.Items, len(films))
	for _, film := range films {
		seen, found := shelf.Find(film)
		// A film that is watched only because it won a night is listed too, so that it stays watched if that night is undone.
		onlyByNight := seen.Night != 0 && (seen.Bare() || !film.Bare())
		if listed[film] || found && seen.Filled(film) == seen.Film && !onlyByNight {
			continue
		}
		listed[film] = true
		past.Listed.Items = append(past.Listed.Items, film)
		if shelf.Add(house.Viewing{Film: film}) {
			counts.Added++
		}
	}
	counts.AlreadyWatched = len(films) - counts.Added
	return counts
}

// Correct replaces one film of a recorded contest, to mend its title or year. The result stays as it was.
func (c *Club) Correct(id history.ID, film int, to identity.Film) error {
	if err := to.Validate(); err != nil {
		return err
	}
	return c.updateRecord(id, func(past *history.History, i int) error {
		record := &past.Records[i]
		if film < 0 || film >= len(record.Contest.Films) {
			return invalid.Errorf("The contest has no film %d.", film+1)
		}
		old := record.Film(film).Value
		for _, echo := range past.Overlaps().Echoes[i] {
			if told := &past.Records[echo]; told.Film(0).Value.Is(old) {
				told.SetFilm(0, corrected(old, to))
			}
		}
		record.SetFilm(film, corrected(old, to))
		return nil
	})
}

// FillIDs adds what a catalogue has found (ids, year and original title) to the films of a recorded contest. Each found
// film goes to the one film of the contest that matches it, so pass them in any order, before or after the show. Only unknown
// fields are filled, a film that someone has corrected is left alone, and no merge takes it for a disagreement. For id 0
// it does nothing.
func (c *Club) FillIDs(id history.ID, found ...identity.Film) error {
	if id == 0 {
		return nil
	}
	return c.updateRecord(id, func(past *history.History, i int) error {
		record := &past.Records[i]
		for _, film := range found {
			matches := func(entry house.Entry) bool { return entry.Is(film) }
			at := slices.IndexFunc(record.Contest.Films, matches)
			if at >= 0 && !slices.ContainsFunc(record.Contest.Films[at+1:], matches) && film.Validate() == nil {
				record.FillFilm(at, film)
			}
		}
		return nil
	})
}

// Identify corrects a watched film wherever it is recorded, to add a year or mend a title. Pass the film as
// house.Rules.Watched or a refusal's Cause gives it.
func (c *Club) Identify(watched, as identity.Film) error {
	if err := as.Validate(); err != nil {
		return err
	}
	return c.store.Update(func(past *history.History) error {
		if !identify(past, watched, as) {
			return notWatched(watched)
		}
		return nil
	})
}

// Strike takes a film off those watched, so that it can be put up again. A night that it won still stands
// and still bars its backers. Importing the film makes it watched again.
func (c *Club) Strike(watched identity.Film) error {
	return c.store.Update(func(past *history.History) error {
		winners := winnersLike(past, watched)
		for _, record := range winners {
			record.Struck.Set(true)
		}
		listed := past.Listed.Remove(func(film identity.Film) bool { return alike(film, watched) })
		if len(winners) == 0 && !listed {
			return notWatched(watched)
		}
		return nil
	})
}

func identify(past *history.History, watched, as identity.Film) (found bool) {
	for _, record := range winnersLike(past, watched) {
		if record.Instead.Value == (identity.Film{}) {
			record.SetFilm(record.Winner, corrected(record.Watched(), as))
		} else {
			record.Instead.Set(corrected(record.Watched(), as))
		}
		found = true
	}
	for i, film := range past.Listed.Items {
		if alike(film, watched) {
			past.Listed.Replace(i, corrected(film, as))
			found = true
		}
	}
	return found
}

func winnersLike(past *history.History, watched identity.Film) (records []*history.Record) {
	for i := range past.Records {
		record := &past.Records[i]
		if record.Stands() && !record.Struck.On && alike(record.Watched(), watched) {
			records = append(records, record)
		}
	}
	return records
}

// alike is a stricter Film.Is: a title with no year or id, such as Dune, does not match Dune (1984) or Dune (2021).
func alike(a, b identity.Film) bool { return a.Bare() == b.Bare() && a.Is(b) }

// corrected returns a film after a correction. The old year and ids carry over, with two exceptions. If the correction
// names another film, they would be wrong. If it removes the year, nobody knows which film of that title it was.
func corrected(old, to identity.Film) identity.Film {
	if old.Year != 0 && to.Bare() {
		return to
	}
	if old.Is(to) || old.Title == "" || to.Title == "" && old.TMDB == 0 && old.IMDb == "" {
		return to.Filled(old)
	}
	return to
}

func notWatched(film identity.Film) error {
	return invalid.Errorf("%s is not among the watched films.", film)
}
