package catalog

import (
	"context"
	"errors"
	"image"
	"slices"

	"supersimbros/game/internal/night"
	"supersimbros/tmdb"
)

const maxSuggestions = 8

// A Suggestion is a film that the host may mean. Its Film may have only a title and a year; Match adds the ids.
type Suggestion struct {
	Film   night.Film
	Credit Credit
	poster string // TMDB's path, or Wikipedia's address
}

// Suggest returns up to eight films for what has been typed so far, or for a film whose match is to be changed:
// only the title and year count. The first is the one that Match prefers. There are none while picks need
// Wikipedia's few requests. Its error is never ErrNothing. Call it once typing pauses, and cancel the call before.
func (c *Catalog) Suggest(ctx context.Context, typed night.Film) ([]Suggestion, error) {
	if typed.Title == "" {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, matchDeadline)
	defer cancel()
	found, err := better(either(ctx, matchHeadStart, func(ctx context.Context) reply[[]Suggestion] {
		return replyOf(c.suggestFromTMDB(ctx, typed))
	}, func(ctx context.Context) reply[[]Suggestion] {
		return replyOf(c.suggestFromWikipedia(ctx, typed))
	}))
	if errors.Is(err, ErrNothing) {
		return nil, nil
	}
	var suggestions []Suggestion
	for _, next := range found {
		listed := slices.ContainsFunc(suggestions, func(s Suggestion) bool { return s.Film == next.Film })
		if len(suggestions) < maxSuggestions && !listed {
			suggestions = append(suggestions, next)
		}
	}
	return suggestions, err
}

// Thumbnail returns a small copy of a suggestion's poster, or ErrNothing.
func (c *Catalog) Thumbnail(ctx context.Context, of Suggestion) (image.Image, error) {
	ctx, cancel := context.WithTimeout(ctx, posterDeadline)
	defer cancel()
	if of.Credit == CreditWikipedia {
		return c.wikipediaImage(ctx, of.poster)
	}
	return c.tmdbImage(ctx, of.poster, tmdb.Poster154)
}
