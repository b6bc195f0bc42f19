package catalog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog/wiki"
)

// matchHeadStart leaves Wikipedia most of the deadline when TMDB hangs.
const matchHeadStart = 1200 * time.Millisecond

// An Outcome is how a match went.
type Outcome uint8

// The outcomes. In all but Found the film stays as it was typed.
const (
	Unknown  Outcome = iota // no source was asked, or none answered
	Found                   // the film has its year, and whatever ids the source knows
	Doubtful                // the source has only films of another title or year, or cannot tell which is meant
	Missing                 // the source has nothing like it
)

// A Match is what became of a typed film.
type Match struct {
	Outcome Outcome
	Typed   identity.Film
	Film    identity.Film // the film to play, whatever the outcome
	Nearest identity.Film // as the source has it: the film found or, if Doubtful, the one to offer the host
	Source  string        // who answered: "TMDB" or "Wikipedia"
	Details Details       // of a film that was found
	Late    bool          // more may be learnt by waiting: see Await
	Problem string        // one line, if a source failed and the match stands all the same
}

// String says in one line what was chosen; it is empty if the outcome is Unknown.
func (m Match) String() string {
	switch {
	case m.Outcome == Found && m.Source == tmdbName:
		return fmt.Sprintf("“%s” is %s on TMDB, film %d.", m.Typed, m.Nearest, m.Nearest.TMDB)
	case m.Outcome == Found:
		return fmt.Sprintf("“%s” is %s on %s.", m.Typed, m.Nearest, m.Source)
	case m.Outcome == Doubtful:
		return fmt.Sprintf("“%s” stays as typed: the nearest on %s is %s.", m.Typed, m.Source, m.Nearest)
	case m.Outcome == Missing:
		return fmt.Sprintf("“%s” stays as typed: %s has no such film.", m.Typed, m.Source)
	default:
		return ""
	}
}

// Match finds a typed or linked film, within three seconds, and sooner if it would only be waiting for Wikimedia's
// rate limit. The Match is fit to use even beside an error, which is never ErrNothing.
func (c *Catalog) Match(ctx context.Context, typed identity.Film) (Match, error) {
	match, err := c.match(ctx, typed, wiki.Pick, matchDeadline)
	if errors.Is(err, wiki.ErrLate) {
		err = nil // Await has the last word
	}
	return match, err
}

// Await is Match with no hurry, for a match that was Late. It may take over two minutes.
func (c *Catalog) Await(ctx context.Context, typed identity.Film) (Match, error) {
	return c.match(ctx, typed, wiki.Pick, longestWait)
}

func (c *Catalog) match(ctx context.Context, typed identity.Film, why wiki.Purpose, within time.Duration) (Match, error) {
	ctx, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	match, err := join(either(ctx, matchHeadStart, func(ctx context.Context) reply[Match] {
		match, err := c.matchOnTMDB(ctx, typed)
		return reply[Match]{match, err, match.Outcome == Found || match.Outcome == Doubtful}
	}, func(ctx context.Context) reply[Match] {
		match, err := c.matchOnWikipedia(ctx, typed, why)
		return reply[Match]{match, err, match.Outcome == Found && err == nil}
	}))
	match.Typed, match.Film = typed, typed
	switch {
	case match.Outcome == Found:
		match.Film = adopt(typed, match.Nearest)
		c.owed.Delete(typed)
		if match.Film.Bare() { // an article need give neither a year nor an id
			c.owed.Store(match.Film, true)
		}
	case match.Late:
		c.owed.Store(typed, true)
	}
	return match, err
}

// join makes one match of the two sources' replies. It has an error only if neither had an answer.
func join(lead, backup reply[Match]) (Match, error) {
	match := backup.value
	match.Late = match.Late || lead.value.Late && !backup.final
	switch {
	case lead.final:
		return lead.value, nil
	case lead.value.Outcome == Missing && match.Outcome != Found:
		lead.value.Late = match.Late
		return lead.value, nil
	case match.Outcome == Unknown:
		return match, cmp.Or(lead.err, backup.err)
	case lead.err != nil:
		match.Problem = fmt.Sprintf("Going on with Wikipedia: %s.", english.Clause(lead.err))
	case backup.err != nil && !match.Late:
		match.Problem = fmt.Sprintf("Going on without ids and runtimes: %s.", english.Clause(backup.err))
	}
	return match, nil
}

// adopt gives a typed film its ids and the source's spelling. A year that is off by one and a translated title stay
// as typed: a list of watched films may know the film by nothing else, and a match must not get it past the rule
// against repeats.
func adopt(typed, found identity.Film) identity.Film {
	if hasID(typed) {
		return found.Filled(identity.Film{TMDB: typed.TMDB, IMDb: typed.IMDb})
	}
	film := found
	film.Year = cmp.Or(typed.Year, found.Year)
	if !hasTitle(typed.Title, found.Title, found.Original) {
		film.Title, film.Original = typed.Title, cmp.Or(found.Original, found.Title)
	}
	return film
}

// Matches are what became of a list of picks.
type Matches struct {
	Picks   []house.Pick // in the same order, ready to merge
	Chosen  []Match      // one for each different film whose outcome is not Unknown
	Late    []Match      // one for each different film that is worth an Await
	Problem string       // one line if a source failed, however many picks it failed for; else empty
}

// MatchAll matches the picks of a contest that is waiting to start: side by side, ahead of every other call, and
// within three seconds in all. It cannot fail: picks stay as typed.
func (c *Catalog) MatchAll(ctx context.Context, picks []house.Pick) Matches {
	var films []identity.Film
	for _, pick := range picks {
		if !slices.Contains(films, pick.Film) {
			films = append(films, pick.Film)
		}
	}
	replies := make([]reply[Match], len(films))
	var running sync.WaitGroup
	for i, film := range films {
		running.Go(func() { replies[i] = replyOf(c.match(ctx, film, wiki.Start, matchDeadline)) })
	}
	running.Wait()

	var all Matches
	for _, pick := range picks {
		matched := replies[slices.Index(films, pick.Film)].value.Film
		all.Picks = append(all.Picks, house.Pick{Person: pick.Person, Film: matched})
	}
	var failure, problem string
	for _, r := range replies {
		if r.value.Outcome != Unknown {
			all.Chosen = append(all.Chosen, r.value)
		}
		if r.value.Late {
			all.Late = append(all.Late, r.value)
		}
		problem = cmp.Or(problem, r.value.Problem)
		if r.value.Outcome == Found && r.value.Late && r.value.Source == wikipediaName {
			problem = cmp.Or(problem, "Going on without ids and runtimes: Wikidata did not answer in time.")
		}
		if r.err != nil {
			failure = cmp.Or(failure, fmt.Sprintf("Going on with titles as typed: %s.", english.Clause(r.err)))
		}
	}
	all.Problem = cmp.Or(failure, problem)
	return all
}

func hasID(film identity.Film) bool { return film.TMDB != 0 || film.IMDb != "" }

func hasTitle(typed string, titles ...string) bool {
	key := identity.TitleKey(typed)
	return slices.ContainsFunc(titles, func(title string) bool { return identity.TitleKey(title) == key })
}

// yearGap is 0 for the typed year or none typed, 1 for a year off by one, and 2 for any other or an unknown one.
func yearGap(typed identity.Film, year int) int {
	if typed.Year == 0 {
		return 0
	}
	return min(max(typed.Year-year, year-typed.Year), 2)
}

// falseLast orders two candidates so that the one of which something is true comes first.
func falseLast(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

// otherAnd swaps "and" and "&", which a search may take for different words.
func otherAnd(title string) string {
	return strings.NewReplacer(" & ", " and ", " and ", " & ", " And ", " & ", " AND ", " & ").Replace(title)
}

// tidy cleans what a source sent, since it is drawn, printed and recorded.
func tidy(text string) string {
	return fmt.Sprintf("%.*s", identity.MaxTitle, identity.CleanText(text))
}

// Existing returns the function by which a list's reader asks, of each typed title, whether there is such a film or
// one near enough to be meant. A title that no source answered for is left out.
func (c *Catalog) Existing(ctx context.Context) func([]identity.Film) map[identity.Film]bool {
	return func(films []identity.Film) map[identity.Film]bool {
		exists := map[identity.Film]bool{}
		for _, match := range c.MatchAll(ctx, house.Nameless(films)).Chosen {
			exists[match.Typed] = match.Outcome == Found || match.Outcome == Doubtful && identity.Spells(match.Typed, match.Nearest)
		}
		return exists
	}
}
