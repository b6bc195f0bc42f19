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

// A Suggestion is a film that the host may mean. Its Film has a TMDB id; Match adds the IMDb id.
type Suggestion struct {
	Film   night.Film
	Credit Credit
	poster string
}

// Suggest returns up to eight films for what has been typed so far, or for a film whose match is to be changed:
// only the title and year count. The first is the one that Match prefers. Its error is never ErrNothing.
// Call it once typing pauses, and cancel the call before.
func (c *Catalog) Suggest(ctx context.Context, typed night.Film) ([]Suggestion, error) {
	if typed.Title == "" {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, matchDeadline)
	defer cancel()
	movies, err := c.search(ctx, typed.Title, 0)
	if err == nil && typed.Year != 0 {

		ofYear, _ := c.search(ctx, typed.Title, typed.Year) // the rest are still worth showing
		movies = append(movies, ofYear...)
	}
	if len(movies) == 0 && !errors.Is(err, ErrNothing) {
		return nil, err
	}
	slices.SortStableFunc(movies, preference(typed))
	var suggestions []Suggestion
	for _, movie := range movies {
		next := Suggestion{Film: filmOf(movie), Credit: CreditTMDB, poster: movie.PosterPath}
		if len(suggestions) < maxSuggestions && !slices.Contains(suggestions, next) {
			suggestions = append(suggestions, next)
		}
	}
	return suggestions, nil
}

// Thumbnail returns a suggestion's poster, 154 pixels wide, or ErrNothing.
func (c *Catalog) Thumbnail(ctx context.Context, of Suggestion) (image.Image, error) {
	return c.image(ctx, of.poster, tmdb.Poster154)
}
