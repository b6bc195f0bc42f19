package pastnights

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/season"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
)

// A ledger is the history in the order in which the pages list it.
type ledger struct {
	tonight    house.Date // by the clock, whichever night the lobby is for
	rules      house.Rules
	nights     []club.Summary             // newest first
	nightCount int                        // see club.CountNights
	films      []house.Viewing            // the winners, newest first, and then the films from lists by title
	people     []club.Person              // the retired last
	seasons    []tally                    // all time, and then each year from the latest
	records    map[string]season.Standing // of all time, by the key of each name
	conflicts  []club.Conflict
	missing    *club.MissingHistory
	unreadable error

	nightsIndex, filmsIndex []findable
}

func readLedger(from Club, date house.Date) ledger {
	snapshot, err := from.Overview(date)
	l := ledger{
		tonight: from.Tonight(), rules: snapshot.Rules, nights: slices.Clone(snapshot.Contests),
		people: snapshot.Regulars(), conflicts: snapshot.Conflicts, missing: snapshot.Missing, unreadable: err,
	}
	l.nightCount = club.CountNights(l.nights)
	slices.Reverse(l.nights)
	l.nightsIndex = indexNights(l.nights)
	l.films, l.filmsIndex = indexFilms(snapshot.Rules.Watched())
	for _, person := range snapshot.People {
		if person.Retired {
			l.people = append(l.people, person)
		}
	}
	if years := season.Years(snapshot); len(years) > 0 {
		for _, year := range append([]int{season.AllTime}, years...) {
			l.seasons = append(l.seasons, tallyOf(season.Of(snapshot, year)))
		}
		l.records = map[string]season.Standing{}
		for _, record := range l.seasons[0].Standings {
			l.records[record.Name.Key()] = record
		}
	}
	return l
}

func indexNights(nights []club.Summary) []findable {
	index := make([]findable, len(nights))
	for i, n := range nights {
		watched, _ := n.Watched()
		words := []string{n.Night.String(), n.Night.Spoken(0), watched.String(), watched.Original, n.Note}
		for _, backer := range watched.Backers {
			words = append(words, string(backer))
		}
		for _, entry := range n.Films {
			words = append(words, entry.Label())
		}
		index[i] = findableBy(watched.Label(), words...)
	}
	return index
}

func indexFilms(viewings []house.Viewing) ([]house.Viewing, []findable) {
	type indexed struct {
		house.Viewing
		findable
	}
	all := make([]indexed, len(viewings))
	for i, v := range viewings {
		all[i] = indexed{v, findableBy(v.Label(), v.String(), v.Original)}
	}
	slices.SortFunc(all, func(a, b indexed) int {
		return cmp.Or(cmp.Compare(b.Night, a.Night), strings.Compare(a.title, b.title), cmp.Compare(a.Year, b.Year))
	})
	index := make([]findable, len(all))
	for i, film := range all {
		viewings[i], index[i] = film.Viewing, film.findable
	}
	return viewings, index
}

func (s *Scene) reload() { s.change(func() error { return nil }, func() {}) }

// change writes to the history and reads it again. If the write succeeds, any open form closes and done runs.
func (s *Scene) change(write func() error, done func()) {
	nightsQuery, filmsQuery := s.nights.search.field.Text(), s.films.search.field.Text()
	filled, _ := s.overlays.Top().(*form)
	var nights, films []int
	await(s, func() (ledger, error) {
		if err := write(); err != nil {
			return ledger{}, err
		}
		l := readLedger(s.props.Club, s.props.Night)
		nights, films = find(l.nightsIndex, nightsQuery), find(l.filmsIndex, filmsQuery)
		return l, nil
	}, func(l ledger) {
		s.ledger, s.loaded = l, true
		s.overlays.Close(filled)
		s.nights.search.fill(l.nightsIndex, nights)
		s.films.search.fill(l.filmsIndex, films)
		s.people.rows.Resize(len(l.people))
		s.season.fill()
		s.club.rows.Resize(len(l.conflicts))
		done()
	})
}

// await runs a job off the loop, and says what went wrong if it fails.
func await[T any](s *Scene, job func() (T, error), done func(T)) {
	ui.Await(s.overlays, func(context.Context) (T, error) { return job() }, func(value T, err error) {
		if err != nil {
			s.fail(err)
		} else {
			done(value)
		}
	})
}

// fail says what went wrong: in the open form, which keeps what was typed, or else in a dialog.
func (s *Scene) fail(err error) {
	s.play(sound.Refuse)
	if f, ok := s.overlays.Top().(*form); ok {
		f.problem = err.Error()
		return
	}
	s.overlays.Explain("Nothing was changed", english.Sentence(err))
}
