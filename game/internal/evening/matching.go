package evening

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
)

// A lookup is what the catalog has said of a film.
type lookup struct {
	pending bool
	match   catalog.Match
	giveUp  func() // while a late answer is awaited
}

// lookups are kept by the film that came of each.
type lookups map[identity.Film]lookup

// lookUp asks the catalog about each film of the list that it has not been asked about, and stops waiting for
// those that have left the list: the catalog has few requests to spend.
func (e *Evening) lookUp() {
	r, wanted := &e.roster, map[identity.Film]bool{}
	for _, row := range r.rows {
		films := row.films()
		if row.Request.Status == history.Waiting && slices.Contains(row.Request.Rules, house.TooLong) {
			films = append(films, row.Request.Film) // The request's sentence gives its runtime.
		}
		for _, film := range films {
			wanted[film] = true
			if _, asked := r.lookups[film]; asked || row.AsTyped && film == row.Film {
				continue
			}
			r.lookups[film] = lookup{pending: true}
			e.inBackground(func() {
				match, err := e.config.Catalog.Match(e.ctx, film)
				e.update(func() { e.learn(film, match, err) })
			})
		}
	}
	for film, found := range r.lookups {
		if found.giveUp != nil && !wanted[film] {
			found.giveUp()
			delete(r.lookups, film)
		}
	}
}

// lookupOf returns what the catalog has said of a row's pick. One that it has yet to be asked about is pending.
func (r *roster) lookupOf(row *Row) lookup {
	if !row.Picked() || row.AsTyped {
		return lookup{}
	}
	found, asked := r.lookups[row.Film]
	found.pending = found.pending || !asked
	return found
}

func minutesOf(match catalog.Match) int { return int(match.Details.Runtime.Minutes()) }

// lookUpNow matches a film that is in no row, and gives its runtime if that is known. It waits.
func (e *Evening) lookUpNow(ctx context.Context, typed identity.Film) (film identity.Film, minutes int, err error) {
	if typed == noFilm {
		return noFilm, 0, nil
	}
	matches := e.config.Catalog.MatchAll(ctx, []house.Pick{{Film: typed}})
	if film = matches.Picks[0].Film; film.Title == "" {
		return noFilm, 0, refuse(BadInput, needsTitle)
	}
	for _, match := range matches.Chosen {
		minutes = minutesOf(match)
	}
	return film, minutes, nil
}

// fillIDs gives tonight's records the ids that the catalog sent after their contests had started.
func (e *Evening) fillIDs() {
	r := &e.roster
	for _, contest := range slices.Backward(r.past.Contests) {
		if contest.Night < r.past.Night {
			break
		}
		var found []identity.Film
		for _, entry := range contest.Films {
			row := r.find(func(row *Row) bool { return holds(entry, row.Pick) })
			if row != nil && (entry.TMDB == 0 && row.Film.TMDB != 0 || entry.IMDb == "" && row.Film.IMDb != "") {
				found = append(found, row.Film)
			}
		}
		if len(found) > 0 && contest.Night == r.past.Night {
			// If that cannot be written, the record merely stays as it is.
			e.inBackground(func() { _ = e.record(func() error { return e.config.Club.FillIDs(contest.ID, found...) }) })
		}
	}
}

// learn gives the rows that hold a film what the catalog has made of it.
func (e *Evening) learn(held identity.Film, match catalog.Match, err error) {
	if err != nil && e.ctx.Err() == nil {
		e.warnOfCatalog("Going on with titles as typed: " + english.Clause(err) + ".")
	}
	e.warnOfCatalog(match.Problem)
	if typed := match.Typed; typed.TMDB != 0 && typed.Year != 0 {
		// It has been matched before, and the rule against repeats may know it only by the title or year that was kept then.
		match.Film = typed.Filled(match.Film)
	}
	for _, film := range []identity.Film{held, match.Film} {
		if giveUp := e.roster.lookups[film].giveUp; giveUp != nil {
			giveUp()
		}
	}
	delete(e.roster.lookups, held)
	found := lookup{match: match}
	if match.Late {
		found.giveUp = e.awaitLate(match)
	}
	e.roster.lookups[match.Film] = found
	e.roster.identify(held, match.Film)
	e.fillIDs()
}

// awaitLate waits for the rest of an answer that is slow, or that a rate limit holds up. Nothing else waits for that, not even Settle.
func (e *Evening) awaitLate(early catalog.Match) (giveUp func()) {
	ctx, giveUp := context.WithCancel(e.ctx)
	go func() {
		match, err := e.config.Catalog.Await(ctx, early.Typed)
		if match.Outcome == catalog.Unknown {
			match = early
		}
		match.Late = false
		e.update(func() {
			if ctx.Err() == nil {
				e.learn(early.Film, match, err)
			}
		})
	}()
	return giveUp
}

func (e *Evening) warnOfCatalog(problem string) {
	if problem != "" && !e.catalogFailed {
		e.catalogFailed = true
		e.warn(problem)
	}
}

// LookAgain forgets what the catalog could not tell, for when it has been given another source.
func (e *Evening) LookAgain() {
	e.update(func() {
		e.catalogFailed = false
		maps.DeleteFunc(e.roster.lookups, func(_ identity.Film, found lookup) bool {
			return !found.pending && found.giveUp == nil && found.match.Outcome != catalog.Found
		})
	})
}

// AwaitMatches waits until the picks are as well known as the catalog's deadline allows. Ids sharpen the rules.
func (e *Evening) AwaitMatches(ctx context.Context) {
	var late []house.Pick
	var held []identity.Film
	e.mu.Lock()
	for _, row := range e.roster.rows {
		if (row.Looking || row.Match.Late) && !row.Absent {
			late, held = append(late, house.Pick{Film: cmp.Or(row.Match.Typed, row.Film)}), append(held, row.Film)
		}
	}
	e.mu.Unlock()
	if len(late) > 0 {
		hurried := e.config.Catalog.MatchAll(ctx, late) // It has requests held back for this.
		e.update(func() {
			e.warnOfCatalog(hurried.Problem)
			for _, match := range hurried.Chosen {
				if i := slices.Index(late, house.Pick{Film: match.Typed}); i >= 0 {
					e.learn(held[i], match, nil)
				}
			}
		})
	}
	e.waitFor(ctx, func(*Snapshot) bool {
		e.mu.Lock()
		defer e.mu.Unlock()
		return e.roster.find(func(row *Row) bool { return row.Looking || e.roster.lookups[row.Change].pending }) == nil
	})
}
