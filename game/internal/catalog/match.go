package catalog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"supersimbros/game/internal/night"
	"supersimbros/tmdb"
)

// matchDeadline leaves a show the time to start within five seconds, whatever TMDB does.
const matchDeadline = 3 * time.Second

// An Outcome is how a match went.
type Outcome uint8

// The outcomes. In all but Found the film stays as it was typed.
const (
	Unknown  Outcome = iota // TMDB was not asked, or did not answer
	Found                   // the film has its ids
	Doubtful                // TMDB has only films of another title or year
	Missing                 // TMDB has nothing like it
)

// A Match is what became of a typed film.
type Match struct {
	Outcome Outcome
	Typed   night.Film
	Film    night.Film // the film to play, whatever the outcome
	Nearest night.Film // as TMDB has it: the film found or, if Doubtful, the one to offer the host
	Source  string     // who answered: "TMDB" or "Wikipedia"
	Details Details    // of a film that was found
	Late    bool       // more may be learnt by waiting: see Await
}

// String says in one line what was chosen; it is empty if the outcome is Unknown.
func (m Match) String() string {
	switch m.Outcome {
	case Found:
		return fmt.Sprintf("“%s” is %s on TMDB, film %d.", m.Typed, m.Nearest, m.Nearest.TMDB)
	case Doubtful:
		return fmt.Sprintf("“%s” stays as typed: the nearest on TMDB is %s.", m.Typed, m.Nearest)
	case Missing:
		return fmt.Sprintf("“%s” stays as typed: TMDB has no such film.", m.Typed)
	default:
		return ""
	}
}

// Match finds a typed or linked film, within three seconds. The Match is fit to use even beside an error,
// which is never ErrNothing.
func (c *Catalog) Match(ctx context.Context, typed night.Film) (Match, error) {
	ctx, cancel := context.WithTimeout(ctx, matchDeadline)
	defer cancel()
	return c.Await(ctx, typed)
}

// Await is Match with no hurry, for a match that was Late.
func (c *Catalog) Await(ctx context.Context, typed night.Film) (Match, error) {
	match := Match{Typed: typed, Film: typed, Source: "TMDB"}
	movie, sure, err := c.resolve(ctx, typed)
	switch {
	case errors.Is(err, ErrNothing):
		return match, nil
	case errors.Is(err, tmdb.ErrNotFound):
		match.Outcome = Missing
		return match, nil
	case err != nil:
		return match, err
	case !sure:
		match.Outcome, match.Nearest = Doubtful, filmOf(movie)
		return match, nil
	}
	match.Outcome, match.Nearest = Found, filmOf(movie)
	// The IMDb id sharpens rule 1 against lists from IMDb, but a match stands without it.
	if details, err := c.details(ctx, movie.ID); err == nil {
		match.Nearest.IMDb = night.IMDbID(night.CleanText(details.IMDbID))
		match.Details = c.tmdbDetails(details)
	}
	match.Film = adopt(typed, match.Nearest)
	return match, nil
}

// adopt gives a typed film its ids and TMDB's spelling. A year that is off by one and a translated title stay
// as typed: a list of watched films may know the film by nothing else, and a match must not get it past rule 1.
func adopt(typed, found night.Film) night.Film {
	if typed.TMDB != 0 || typed.IMDb != "" {
		return found.Filled(night.Film{IMDb: typed.IMDb})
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
	Picks   []night.Pick // in the same order, ready to merge
	Chosen  []Match      // one for each different film whose outcome is not Unknown
	Problem string       // one line if TMDB failed, however many picks it failed for; else empty
}

// MatchAll matches picks side by side, within three seconds in all. It cannot fail: picks stay as typed.
func (c *Catalog) MatchAll(ctx context.Context, picks []night.Pick) Matches {
	type attempt struct {
		match Match
		err   error
	}
	byFilm := map[night.Film]*attempt{}
	var attempts []*attempt
	var running sync.WaitGroup
	for _, pick := range picks {
		if byFilm[pick.Film] == nil {
			try := &attempt{}
			byFilm[pick.Film], attempts = try, append(attempts, try)
			running.Go(func() { try.match, try.err = c.Match(ctx, pick.Film) })
		}
	}
	running.Wait()

	var all Matches
	for _, pick := range picks {
		all.Picks = append(all.Picks, night.Pick{Person: pick.Person, Film: byFilm[pick.Film].match.Film})
	}
	for _, try := range attempts {
		if try.match.Outcome != Unknown {
			all.Chosen = append(all.Chosen, try.match)
		}
		if try.err != nil && all.Problem == "" {
			all.Problem = fmt.Sprintf("Going on with titles as typed: %v.", try.err)
		}
	}
	return all
}

// filmOf cleans what TMDB sent, since it is drawn, printed and recorded.
func filmOf(movie tmdb.Movie) night.Film {
	film := night.Film{Title: tidy(movie.Title), Year: movie.Year, TMDB: night.TMDBID(movie.ID)}
	if original := tidy(movie.OriginalTitle); original != film.Title {
		film.Original = original
	}
	return film
}

func tidy(text string) string { return fmt.Sprintf("%.*s", night.MaxTitle, night.CleanText(text)) }
