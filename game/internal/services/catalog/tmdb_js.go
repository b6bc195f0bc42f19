package catalog

import (
	"context"
	"image"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/settings"
)

// A web page can keep no key, so in a browser TMDB knows nothing, and its client is not downloaded.

type tmdbClient struct{}

func newClient(settings.TMDB) *tmdbClient { return nil }

func (*Catalog) matchOnTMDB(context.Context, identity.Film) (Match, error) { return Match{}, nil }

func (*Catalog) suggestFromTMDB(context.Context, identity.Film) ([]Suggestion, error) {
	return nil, ErrNothing
}

func (*Catalog) detailsFromTMDB(context.Context, identity.Film) (Details, error) {
	return Details{}, ErrNothing
}

func (*Catalog) cachedFromTMDB(identity.Film) (Details, bool) { return Details{}, false }

func (*Catalog) posterFromTMDB(context.Context, identity.Film) (image.Image, error) {
	return nil, ErrNothing
}

func (*Catalog) thumbnailFromTMDB(context.Context, string) (image.Image, error) {
	return nil, ErrNothing
}
