//go:build !js

package catalog

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/settings"
	"supersimbros/tmdb"
)

const (
	freshFor = day // after which TMDB is asked again, since films come to streaming services and go

	// literalWeight is how many times better known a film must be to beat one whose title is the very text typed.
	// "Batman" is not The Batman, but "Matrix" is The Matrix.
	literalWeight = 20
)

type tmdbClient = tmdb.Client

func newClient(service settings.TMDB) *tmdb.Client {
	return tmdb.New(service.Key.Reveal(), tmdb.Options{BaseURL: service.BaseURL, ImageURL: service.ImageURL})
}

// CheckTMDB tries a search and a poster, past the cache. Its error says what is wrong and how to mend it.
func CheckTMDB(ctx context.Context, service settings.TMDB) error {
	client := newClient(service)
	movies, err := client.Search(ctx, "Alien", 0)
	switch {
	case errors.Is(err, tmdb.ErrCredential):
		return fmt.Errorf("%w. Copy the API Key or the Read Access Token from themoviedb.org/settings/api", err)
	case errors.Is(err, tmdb.ErrNotFound):
		return errors.New("that address has no search. TMDB_BASE_URL (tmdb.base_url) should end in /3")
	case err != nil && service.BaseURL != "":
		return fmt.Errorf("%w. Check the network and TMDB_BASE_URL (tmdb.base_url)", err)
	case err != nil:
		return fmt.Errorf("%w. Check the network, or try again later", err)
	}
	for _, movie := range movies {
		if movie.PosterPath == "" {
			continue
		}
		if _, _, err := download(ctx, client, movie.PosterPath, tmdb.Poster154); err != nil {
			return fmt.Errorf("the key works but posters do not: %w. Check the network and TMDB_IMAGE_URL, if set", err)
		}
		break
	}
	return nil
}

// lookUp answers from the cache while that is fresh, then from TMDB, and from the stale cache if TMDB cannot.
func lookUp[T any](c *Catalog, key string, ask func(*tmdb.Client) (T, error)) (T, error) {
	var kept T
	entry, cached := c.fetched.Get(key)
	cached = cached && json.Unmarshal(entry.Data, &kept) == nil
	client := c.source.Load().client
	switch {
	case cached && (entry.Age < freshFor || client == nil):
		return kept, nil
	case client == nil:
		return kept, ErrNothing
	}
	answer, err := ask(client)
	switch {
	case err == nil:
		if data, err := json.Marshal(answer); err == nil {
			_ = c.fetched.Put(key, data) // a full disk costs only speed
		}
		return answer, nil
	case cached:
		return kept, nil
	default:
		return answer, withRemedy(err)
	}
}

func withRemedy(err error) error {
	if errors.Is(err, tmdb.ErrCredential) {
		return fmt.Errorf("%w: paste it again in Settings, or check TMDB_API_KEY", err)
	}
	return err
}

func (c *Catalog) matchOnTMDB(ctx context.Context, typed identity.Film) (Match, error) {
	movie, sure, err := c.resolve(ctx, typed)
	switch {
	case errors.Is(err, ErrNothing):
		return Match{}, nil
	case errors.Is(err, tmdb.ErrNotFound):
		return Match{Outcome: Missing, Source: tmdbName}, nil
	case err != nil:
		return Match{Late: errors.Is(err, context.DeadlineExceeded)}, err
	case !sure:
		return Match{Outcome: Doubtful, Source: tmdbName, Nearest: filmOf(movie)}, nil
	}
	match := Match{Outcome: Found, Source: tmdbName, Nearest: filmOf(movie), Details: Details{Credit: CreditTMDB}}
	// The IMDb id helps to find the film in a watched list from IMDb, but a match stands without it.
	record, err := c.record(ctx, movie.ID)
	if match.Late = errors.Is(err, context.DeadlineExceeded); err == nil {
		match.Nearest.IMDb, match.Details = identity.IMDbID(identity.CleanText(record.IMDbID)), c.tmdbDetails(record)
	}
	return match, nil
}

// resolve returns the film that was meant, or the nearest one if it is not sure.
func (c *Catalog) resolve(ctx context.Context, typed identity.Film) (movie tmdb.Movie, sure bool, err error) {
	switch {
	case typed.TMDB != 0:
		var details tmdb.Details
		details, err = c.record(ctx, int(typed.TMDB))
		movie = details.Movie
	case typed.IMDb != "":
		movie, err = lookUp(c, "find "+string(typed.IMDb), func(client *tmdb.Client) (tmdb.Movie, error) {
			return client.Find(ctx, string(typed.IMDb))
		})
	default:
		return c.resolveTitle(ctx, typed)
	}
	return movie, true, err
}

func (c *Catalog) resolveTitle(ctx context.Context, typed identity.Film) (movie tmdb.Movie, sure bool, err error) {
	movies, err := c.candidates(ctx, typed)
	if err != nil {
		return tmdb.Movie{}, false, err
	}
	if len(movies) == 0 {
		return tmdb.Movie{}, false, tmdb.ErrNotFound
	}
	best := slices.MinFunc(movies, preference(typed))
	if yearGap(typed, best.Year) <= 1 && titled(typed, best) {
		return best, true, nil
	}
	// A search also matches titles that its rows do not show, such as translations.
	timely := slices.DeleteFunc(movies, func(m tmdb.Movie) bool { return yearGap(typed, m.Year) > 1 })
	if len(timely) > 0 {
		likely := slices.MinFunc(timely, preference(typed))
		titles, _ := lookUp(c, fmt.Sprint("titles ", likely.ID), func(client *tmdb.Client) ([]string, error) {
			return client.OtherTitles(ctx, likely.ID)
		})
		if hasTitle(typed.Title, titles...) { // without them the match stays doubtful
			return likely, true, nil
		}
	}
	return best, false, nil
}

// candidates searches in the typed year, and in all years unless that finds the very film.
func (c *Catalog) candidates(ctx context.Context, typed identity.Film) ([]tmdb.Movie, error) {
	movies, err := c.search(ctx, typed.Title, typed.Year)
	exact := func(m tmdb.Movie) bool { return titled(typed, m) && m.Year == typed.Year }
	if typed.Year == 0 || slices.ContainsFunc(movies, exact) || err != nil && !errors.Is(err, ErrNothing) {
		return movies, err
	}
	others, err := c.search(ctx, typed.Title, 0)
	return append(movies, others...), err
}

func (c *Catalog) search(ctx context.Context, title string, year int) ([]tmdb.Movie, error) {
	key := fmt.Sprintf("search %d %s", year, strings.ToLower(title))
	return lookUp(c, key, func(client *tmdb.Client) ([]tmdb.Movie, error) {
		movies, err := client.Search(ctx, title, year)
		if errors.Is(err, tmdb.ErrNotFound) {
			return nil, errors.New("the address set for TMDB has no search: it should end in /3")
		}
		respelt := otherAnd(title)
		found := slices.ContainsFunc(movies, func(m tmdb.Movie) bool { return titled(identity.Film{Title: title}, m) })
		if err != nil || found || respelt == title {
			return movies, err
		}
		more, err := client.Search(ctx, respelt, year)
		more = slices.DeleteFunc(more, func(m tmdb.Movie) bool { return slices.Contains(movies, m) })
		return append(movies, more...), err
	})
}

// preference puts first an exact title, then the nearer year, then the better-known film.
func preference(typed identity.Film) func(a, b tmdb.Movie) int {
	fame := func(m tmdb.Movie) int {
		if strings.EqualFold(m.Title, typed.Title) {
			return (m.Votes + 1) * literalWeight
		}
		return m.Votes + 1
	}
	return func(a, b tmdb.Movie) int {
		return cmp.Or(falseLast(titled(typed, a), titled(typed, b)), yearGap(typed, a.Year)-yearGap(typed, b.Year),
			cmp.Compare(fame(b), fame(a)))
	}
}

func titled(typed identity.Film, movie tmdb.Movie) bool {
	return hasTitle(typed.Title, movie.Title, movie.OriginalTitle)
}

func filmOf(movie tmdb.Movie) identity.Film {
	film := identity.Film{Title: tidy(movie.Title), Year: movie.Year, TMDB: identity.TMDBID(movie.ID)}
	if original := tidy(movie.OriginalTitle); original != film.Title {
		film.Original = original
	}
	return film
}

func (c *Catalog) suggestFromTMDB(ctx context.Context, typed identity.Film) ([]Suggestion, error) {
	movies, err := c.search(ctx, typed.Title, 0)
	if err != nil && len(movies) == 0 {
		return nil, err
	}
	if err == nil && typed.Year != 0 {
		ofYear, _ := c.search(ctx, typed.Title, typed.Year) // the rest are still worth showing
		movies = append(movies, ofYear...)
	}
	slices.SortStableFunc(movies, preference(typed))
	var suggestions []Suggestion
	for _, movie := range movies {
		suggestions = append(suggestions, Suggestion{filmOf(movie), CreditTMDB, movie.PosterPath})
	}
	return suggestions, nil
}

// tmdbRecord gives ErrNothing for a film that has no id, or one that TMDB does not know.
func (c *Catalog) tmdbRecord(ctx context.Context, film identity.Film) (tmdb.Details, error) {
	if film.TMDB == 0 {
		return tmdb.Details{}, ErrNothing
	}
	found, err := c.record(ctx, int(film.TMDB))
	if errors.Is(err, tmdb.ErrNotFound) {
		err = ErrNothing
	}
	return found, err
}

func (c *Catalog) record(ctx context.Context, id int) (tmdb.Details, error) {
	return lookUp(c, recordKey(id), func(client *tmdb.Client) (tmdb.Details, error) { return client.Details(ctx, id) })
}

func (c *Catalog) detailsFromTMDB(ctx context.Context, film identity.Film) (Details, error) {
	record, err := c.tmdbRecord(ctx, film)
	if err != nil {
		return Details{}, err
	}
	return c.tmdbDetails(record), nil
}

func (c *Catalog) cachedFromTMDB(film identity.Film) (details Details, cached bool) {
	var record tmdb.Details
	entry, cached := c.fetched.Get(recordKey(int(film.TMDB)))
	if !cached || json.Unmarshal(entry.Data, &record) != nil {
		return Details{}, false
	}
	return c.tmdbDetails(record), true
}

func recordKey(id int) string { return fmt.Sprint("details ", id) }

func (c *Catalog) tmdbDetails(record tmdb.Details) Details {
	details := Details{
		Runtime: record.Runtime, Genres: tidyAll(record.Genres), Trailer: record.Trailer,
		Streaming: tidyAll(record.Streaming[c.source.Load().country]), Credit: CreditTMDB,
	}
	if len(details.Streaming) > 0 {
		details.Credit |= CreditJustWatch
	}
	// Wikipedia's poster stands in for one that TMDB lacks or did not deliver.
	_, noted := c.wiki.Recall(idKey(filmOf(record.Movie)))
	standsIn := noted && c.fetched.Size(imageKey(record.PosterPath, tmdb.Poster780)) == 0
	if standsIn || record.PosterPath == "" && c.wiki.Online() {
		details.Credit |= CreditWikipedia
	}
	return details
}

func tidyAll(texts []string) []string {
	var tidied []string
	for _, text := range texts {
		tidied = append(tidied, tidy(text))
	}
	return tidied
}

func (c *Catalog) posterFromTMDB(ctx context.Context, film identity.Film) (image.Image, error) {
	record, err := c.tmdbRecord(ctx, film)
	if err != nil {
		return nil, err
	}
	return c.tmdbImage(ctx, record.PosterPath, tmdb.Poster780)
}

func (c *Catalog) thumbnailFromTMDB(ctx context.Context, path string) (image.Image, error) {
	return c.tmdbImage(ctx, path, tmdb.Poster154)
}

// tmdbImage never asks twice for a path: TMDB gives a new poster a new one.
func (c *Catalog) tmdbImage(ctx context.Context, path string, size tmdb.PosterSize) (image.Image, error) {
	if poster := decodeEntry(c.fetched, imageKey(path, size)); poster != nil {
		return poster, nil
	}
	client := c.source.Load().client
	if path == "" || client == nil {
		return nil, ErrNothing
	}
	poster, data, err := download(ctx, client, path, size)
	if err == nil {
		_ = c.fetched.Put(imageKey(path, size), data) // a full disk costs only speed
	}
	return poster, err
}

func imageKey(path string, size tmdb.PosterSize) string {
	return fmt.Sprintf("image %s %s", size, path)
}

func download(ctx context.Context, client *tmdb.Client, path string, size tmdb.PosterSize) (image.Image, []byte, error) {
	data, err := client.Poster(ctx, path, size)
	if errors.Is(err, tmdb.ErrNotFound) {
		return nil, nil, errors.New("TMDB lists a poster that it does not have")
	}
	if err != nil {
		return nil, nil, err
	}
	return decodeDownload(tmdbName, data)
}
