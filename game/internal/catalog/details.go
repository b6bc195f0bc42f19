package catalog

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"supersimbros/game/internal/night"
	"supersimbros/tmdb"
)

// Details are the facts that cards show. Zero fields are unknown.
type Details struct {
	Runtime   time.Duration
	Genres    []string // TMDB's English names, such as "Science Fiction"
	Streaming []string // the services that show it in the group's country
	Credit    Credit   // to show beside these and the poster

	Trailer string // its key at YouTube
}

// Details returns the facts on a matched film, or ErrNothing. After Match they come from the cache.
func (c *Catalog) Details(ctx context.Context, film night.Film) (Details, error) {
	found, err := c.detailsOf(ctx, film)
	if err != nil {
		return Details{}, err
	}
	return c.tmdbDetails(found), nil
}

// Known returns what the cache holds on a film. It contacts nobody.
func (c *Catalog) Known(film night.Film) Details {
	var found tmdb.Details
	entry, cached := c.fetched.Get(fmt.Sprint("details ", int(film.TMDB)))
	if !cached || json.Unmarshal(entry.Data, &found) != nil {
		return Details{}
	}
	return c.tmdbDetails(found)
}

func (c *Catalog) tmdbDetails(found tmdb.Details) Details {
	details := Details{
		Credit: CreditTMDB, Trailer: found.Trailer,
		Runtime:   found.Runtime,
		Genres:    tidyAll(found.Genres),
		Streaming: tidyAll(found.Streaming[c.source.Load().country]),
	}
	if len(details.Streaming) > 0 {
		details.Credit |= CreditJustWatch
	}
	return details
}

// detailsOf gives ErrNothing for a film that has no id, or one that TMDB does not know.
func (c *Catalog) detailsOf(ctx context.Context, film night.Film) (tmdb.Details, error) {
	if film.TMDB == 0 {
		return tmdb.Details{}, ErrNothing
	}
	found, err := c.details(ctx, int(film.TMDB))
	if errors.Is(err, tmdb.ErrNotFound) {
		err = ErrNothing
	}
	return found, err
}

func (c *Catalog) details(ctx context.Context, id int) (tmdb.Details, error) {
	return lookUp(c, fmt.Sprint("details ", id), func(client *tmdb.Client) (tmdb.Details, error) {
		return client.Details(ctx, id)
	})
}

func tidyAll(texts []string) []string {
	var tidied []string
	for _, text := range texts {
		tidied = append(tidied, tidy(text))
	}
	return tidied
}
