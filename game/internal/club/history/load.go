package history

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"supersimbros/engine"
	"supersimbros/engine/arena"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// load checks all that the rest of the program relies on, and cleans all text: people do edit this file.
func (s storedHistory) load() (*History, error) {
	history := &History{
		Records: make([]Record, 0, len(s.Contests)),
		Listed:  loadSet(s.Watched, s.Removed.Watched, storedFilm.load),
		Retired: loadSet(s.Retired, s.Removed.Retired, loadName),
		Answers: loadSet(s.Answers, s.Removed.Answers, storedAnswer.load),
		People:  People{},
	}
	if i := slices.IndexFunc(history.Listed.Items, untitled); i >= 0 {
		return nil, fmt.Errorf("watched film %d has no title", i+1)
	}
	for i, stored := range s.People {
		alias := Alias{Filed: loadName(stored.Filed), Now: loadEdited(stored.storedCalled, stored.Edits, storedCalled.load)}
		if alias.Filed == "" || alias.Now.Holds(func(now Called) bool { return now.Name == "" }) {
			return nil, fmt.Errorf("person %d needs the name they are filed under, and a new one", i+1)
		}
		history.People.merge(alias)
	}
	if err := s.loadFormat3(history); err != nil {
		return nil, err
	}
	ids, earlier := make(map[int]bool, len(s.Contests)), newIndex(nil)
	for _, stored := range s.Contests {
		if stored.ID < 1 || ids[stored.ID] {
			return nil, fmt.Errorf("contest %d: its id must be above 0, and no other contest's", stored.ID)
		}
		ids[stored.ID] = true
		record, err := stored.load()
		if err != nil {
			return nil, fmt.Errorf("contest %d: %s", stored.ID, strings.TrimSuffix(err.Error(), "."))
		}
		if record.Key == "" {
			record.Key = migratedKey(record)
			earlier.place(&record)
		} else {
			earlier.note(&record)
		}
		history.Records = append(history.Records, record)
	}
	return history, nil
}

// loadFormat3 adds the club's rules, the unfinished draws and the picks made ahead.
func (s storedHistory) loadFormat3(history *History) (err error) {
	if history.Rules, err = loadRules(s.Rules); err != nil {
		return fmt.Errorf("its rules: %s", english.Clause(err))
	}
	for i, stored := range s.Draws {
		loaded, err := stored.load()
		if err != nil {
			return fmt.Errorf("unfinished draw %d: %s", i+1, english.Clause(err))
		}
		history.Draws = append(history.Draws, loaded)
	}
	if len(s.Ahead.Picks) == 0 {
		return nil
	}
	if history.Ahead.Night, err = house.ParseDate(s.Ahead.Date); err != nil {
		return fmt.Errorf("the picks made ahead: %s", english.Clause(err))
	}
	for i, stored := range s.Ahead.Picks {
		pick := house.Pick{Person: loadName(stored.Name), Film: stored.Film.load()}
		if pick.Person == "" || untitled(pick.Film) {
			return fmt.Errorf("pick %d of those made ahead needs a name and a title", i+1)
		}
		history.Ahead.Picks = append(history.Ahead.Picks, pick)
	}
	return nil
}

// migratedKey names a record of format 1 by what that format never changed, so that all copies of it agree.
func migratedKey(record Record) Key {
	switch {
	case !record.ByHand:
		return contestKey(record, 0)
	case record.At.IsZero(): // typed into the file
		return keyOf(record.Night, identity.TitleKey(record.Contest.Films[0].Label()), -int(record.ID))
	}
	return keyOf(record.Night, fmt.Sprint(record.At.Unix()), -int(record.ID))
}

func (s storedRecord) load() (Record, error) {
	date, err := house.ParseDate(s.Date)
	if err != nil {
		return Record{}, err
	}
	if err := s.checkResult(); err != nil {
		return Record{}, err
	}
	record := Record{
		ID: ID(s.ID), Key: Key(s.Key), Order: s.Order, Follows: convert(s.Follows, func(key string) Key { return Key(key) }),
		Night: date, At: s.RecordedAt, ByHand: s.Setup == nil, Attempt: max(s.Attempt, 1),
		Winner: NoWinner, Shown: s.Shown, Withheld: s.Sealed, Forced: s.Forced,
		Undone: Flag{On: s.Undone, Cleared: s.Restored}, Unwatchable: s.Unwatchable && s.Undone,
		Struck:  Flag{On: s.Struck, Cleared: s.Unstruck},
		Instead: loadEdited(s.Instead, s.InsteadWas, storedFilm.load), Note: loadEdited(s.Note, s.NoteWas, identity.CleanText),
		Rules: s.Rules, Voided: convert(s.Voided, func(pledge string) draw.Hash { return draw.Hash(pledge) }),
	}
	if record.Receipt, err = s.Receipt.load(); err != nil {
		return Record{}, err
	}
	if s.Winner != nil {
		record.Winner = *s.Winner
	}
	if record.Instead.Holds(func(film identity.Film) bool { return film != identity.Film{} && untitled(film) }) {
		return Record{}, errors.New("the film watched instead has no title")
	}
	record.Contest.Films = convert(s.Films, storedEntry.load)
	for i, entry := range record.Contest.Films {
		record.putFilm(i, loadEdited(s.Films[i].storedFilm, s.Films[i].Edits, storedFilm.load))
		// A merge can leave a night entered by hand with more than MaxPicks backers, so that many named ones are allowed.
		tooMany := entry.Picks > max(house.MaxPicks, len(entry.Backers))
		if record.Film(i).Holds(untitled) || entry.Picks < max(1, len(entry.Backers)) || tooMany {
			return Record{}, fmt.Errorf("film %d needs a title, and a pick for each backer", i+1)
		}
	}
	for _, rating := range s.Ratings {
		stars := loadEdited(rating.Stars, rating.Edits, unchanged)
		if stars.Holds(func(stars float64) bool { return stars < 0 || stars > MostStars }) {
			return Record{}, fmt.Errorf("a rating must be from 0 to %d stars", MostStars)
		}
		*record.Rating(loadName(rating.By)) = stars
	}
	if s.Setup != nil {
		record.Contest, err = s.Setup.load(record.Contest.Films)
	}
	return record, err
}

func (s storedRecord) checkResult() error {
	switch {
	case s.Winner != nil && (*s.Winner < 0 || *s.Winner >= len(s.Films)):
		return errors.New("its winner is not one of its films")
	case s.Winner == nil && s.Shown:
		return errors.New("it was shown but has no winner")
	case s.Setup == nil && (len(s.Films) != 1 || !s.Shown):
		return errors.New("with no setup it must have one film, and be shown")
	case s.Setup == nil && (s.Receipt != nil || len(s.Films[0].Boosts) > 0):
		return errors.New("with no setup it can have no receipt and no catch-up")
	case s.Sealed && (s.Winner != nil || !s.Undone):
		return errors.New("it is sealed, so it must be undone and have no winner")
	case s.Restored < 0 || s.Unstruck < 0:
		return errors.New("it has a count below 0")
	}
	return nil
}

func untitled(film identity.Film) bool { return film.Label() == "" }

// Holds reports whether the value, or any that it has had, passes a test.
func (e Edited[T]) Holds(test func(T) bool) bool {
	return test(e.Value) || slices.ContainsFunc(e.Edits, func(v Version[T]) bool { return test(v.Value) })
}

func loadEdited[S any, T comparable](value S, edits []storedVersion[S], load func(S) T) Edited[T] {
	edited := Edited[T]{Value: load(value), Edits: convert(edits, func(v storedVersion[S]) Version[T] {
		return Version[T]{Step: v.Step, Value: load(v.Value), Replaced: v.Replaced}
	})}
	if len(edits) > 0 {
		edited.Edits = edited.versions()
	}
	return edited
}

func loadSet[S any, T comparable](items []S, removals []storedRemoval[S], load func(S) T) Set[T] {
	set := Set[T]{Items: convert(items, load), Removed: map[T]int{}}
	for _, removal := range removals {
		set.Removed[load(removal.Value)] = max(removal.Times, 1)
	}
	return set
}

func (s storedCalled) load() Called {
	if s.MergedInto != "" {
		return Called{Name: loadName(s.MergedInto), Merged: true}
	}
	return Called{Name: loadName(s.Name)}
}

func (s storedSetup) load(films house.Lineup) (contest.Contest, error) {
	mode, err := contest.ParseMode(s.Mode)
	if err != nil {
		return contest.Contest{}, fmt.Errorf("there is no mode %q", s.Mode)
	}
	loaded := contest.Contest{
		Films: films, Seed: engine.Seed(s.Seed),
		Moves: convert(s.Moves, loadTake),
		Setup: contest.Setup{
			Mode: mode, Duplicate: s.Duplicate, Party: s.Party, Piles: s.Piles,
			Entrants: convert(s.Entrants, func(e storedEntrant) contest.Entrant {
				return contest.Entrant{Film: e.Film, Backer: loadName(e.Backer), HP: arena.HP(e.HP), Human: e.Human}
			}),
		},
	}
	return loaded, loaded.Validate()
}

func (s storedEntry) load() house.Entry {
	return house.Entry{
		Film: s.storedFilm.load(), Backers: convert(s.Backers, loadName), Picks: s.Picks,
		Boosts: convert(s.Boosts, func(boost storedBoost) house.Boost { return house.Boost(boost) }),
	}
}

func (s storedFilm) load() identity.Film {
	return identity.Film{
		Title: identity.CleanText(s.Title), Year: s.Year, TMDB: identity.TMDBID(s.TMDB),
		IMDb: identity.IMDbID(identity.CleanText(s.IMDb)), Original: identity.CleanText(s.Original),
	}
}

func loadName(name string) identity.Name { return identity.Name(identity.CleanText(name)) }

func (s storedAnswer) load() house.Answer {
	return house.Answer{Same: s.Same, Doubt: house.Doubt{
		Name: loadName(s.Name), KnownName: loadName(s.KnownName), Film: s.Film.load(), KnownFilm: s.KnownFilm.load(),
	}}
}
