package evening

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"supersimbros/game/internal/base/english"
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
	for _, row := range e.roster.rows {
		film := row.Film
		if _, asked := e.lookups[film]; asked || !row.Picked() || row.AsTyped {
			continue
		}
		e.lookups[film] = lookup{pending: true}
		e.inBackground(func() {
			match, err := e.config.Catalog.Match(e.ctx, film)
			e.update(func() { e.learn(film, match, err) })
		})
	}
	for film, found := range e.lookups {
		if found.giveUp != nil && e.roster.find(func(row *Row) bool { return row.Film == film }) == nil {
			found.giveUp()
			delete(e.lookups, film)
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
		// It has been matched before, and rule 1 may know it only by the title or year that was kept then.
		match.Film = typed.Filled(match.Film)
	}
	for _, film := range []identity.Film{held, match.Film} {
		if giveUp := e.lookups[film].giveUp; giveUp != nil {
			giveUp()
		}
	}
	delete(e.lookups, held)
	found := lookup{match: match}
	if match.Late {
		found.giveUp = e.awaitLate(match)
	}
	e.lookups[match.Film] = found
	e.roster.identify(held, match.Film)
}

// awaitLate waits for the rest of an answer that a rate limit holds up. Nothing else waits for that, not even Settle.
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
		maps.DeleteFunc(e.lookups, func(_ identity.Film, found lookup) bool {
			return !found.pending && found.giveUp == nil && found.match.Outcome != catalog.Found
		})
	})
}

// AwaitMatches waits until the picks are as well known as the catalog's deadline allows. Ids sharpen the rules.
func (e *Evening) AwaitMatches(ctx context.Context) {
	var late []house.Pick
	var held []identity.Film
	for _, row := range e.Snapshot().unsealed {
		if (row.Looking || row.Match.Late) && !row.Absent {
			late, held = append(late, house.Pick{Film: cmp.Or(row.Match.Typed, row.Film)}), append(held, row.Film)
		}
	}
	if len(late) > 0 {
		hurried := e.config.Catalog.MatchAll(ctx, late) // It has requests held back for this.
		e.update(func() {
			e.warnOfCatalog(hurried.Problem)
			for _, match := range hurried.Chosen {
				match.Late = false
				if i := slices.Index(late, house.Pick{Film: match.Typed}); i >= 0 {
					e.learn(held[i], match, nil)
				}
			}
		})
	}
	e.waitFor(ctx, func(now *Snapshot) bool {
		return !slices.ContainsFunc(now.unsealed, func(row Row) bool { return row.Looking })
	})
}
