package catalog

import (
	"context"
	"strings"
	"time"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog/wiki"
)

// Details are the facts that cards show. Zero fields are unknown.
type Details struct {
	Runtime   time.Duration
	Genres    []string // TMDB's English names, such as "Science Fiction"
	Streaming []string // the services that show it in the group's country
	Trailer   string   // its key at YouTube
	Credit    Credit   // to show beside these and the poster
}

// Details returns the facts on a matched film, or ErrNothing, within three seconds. After Match they come from
// the cache.
func (c *Catalog) Details(ctx context.Context, film identity.Film) (Details, error) {
	ctx, cancel := context.WithTimeout(ctx, matchDeadline)
	defer cancel()
	return c.details(ctx, film, wiki.Cached)
}

// Genres returns a film's genres, if they can be had. It waits for Wikimedia's rate limit, as Poster does.
func (c *Catalog) Genres(ctx context.Context, film identity.Film) []string {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	details, _ := c.details(ctx, film, wiki.Art) // a film plays as well with no genre
	return details.Genres
}

func (c *Catalog) details(ctx context.Context, film identity.Film, rareGenres wiki.Purpose) (Details, error) {
	return better(either(ctx, matchHeadStart, func(ctx context.Context) reply[Details] {
		return replyOf(c.detailsFromTMDB(ctx, film))
	}, func(ctx context.Context) reply[Details] {
		return replyOf(c.wikipediaDetails(ctx, film, c.purposeOf(film), rareGenres))
	}))
}

// Known returns what the cache holds on a film. It contacts nobody.
func (c *Catalog) Known(film identity.Film) Details {
	if details, cached := c.cachedFromTMDB(film); cached {
		return details
	}
	details, _ := c.wikipediaDetails(context.Background(), film, wiki.Cached, wiki.Cached)
	return details
}

// The lines that must stand wherever each source's data is shown.
const (
	TMDBCredit = "This application uses TMDB and the TMDB APIs but is not endorsed, certified, " +
		"or otherwise approved by TMDB."
	JustWatchCredit = "Streaming data by JustWatch."
	WikipediaCredit = "Posters from Wikipedia, © their owners. Facts from Wikidata."
)

// A Credit is the set of sources to name beside what is shown. Join several films' with |; 0 is nobody.
type Credit uint8

// The sources.
const (
	CreditTMDB Credit = 1 << iota
	CreditJustWatch
	CreditWikipedia
)

// String gives the sentences to show.
func (c Credit) String() string {
	var lines []string
	for i, line := range [...]string{TMDBCredit, JustWatchCredit, WikipediaCredit} {
		if c&(1<<i) != 0 {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, " ")
}

// NeedsLogo reports whether TMDB's logo must stand beside the sentences. It may not be tinted.
func (c Credit) NeedsLogo() bool { return c&CreditTMDB != 0 }
