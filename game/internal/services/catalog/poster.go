package catalog

import (
	"context"
	"fmt"
	"image"
	"io"
	"path/filepath"
	"time"

	"supersimbros/game/internal/base/cache"
	"supersimbros/game/internal/base/picture"
	"supersimbros/game/internal/rules/identity"
)

const (
	posterDeadline = 8 * time.Second
	// posterHeadStart is long, since TMDB's posters are three times as wide as Wikipedia's.
	posterHeadStart = 3 * time.Second
)

// Poster returns the host's own poster for a film, else TMDB's, 780 pixels wide, else Wikipedia's, about 250.
// On any error show a title card; ErrNothing needs no notice. TMDB gets eight seconds, but Wikipedia's rate limit
// may keep it waiting for over two minutes.
func (c *Catalog) Poster(ctx context.Context, film identity.Film) (image.Image, error) {
	if own := c.own.find(film); own != nil {
		return own, nil
	}
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	return better(either(ctx, posterHeadStart, func(ctx context.Context) reply[image.Image] {
		ctx, cancel := context.WithTimeout(ctx, posterDeadline)
		defer cancel()
		return replyOf(c.posterFromTMDB(ctx, film))
	}, func(ctx context.Context) reply[image.Image] {
		article, err := c.articleOn(ctx, film, c.purposeOf(film))
		if err != nil {
			return reply[image.Image]{err: err}
		}
		return replyOf(c.wikipediaImage(ctx, article.Poster))
	}))
}

// PosterJPEG returns Poster as a file for a phone, at most 400 pixels wide.
func (c *Catalog) PosterJPEG(ctx context.Context, film identity.Film) ([]byte, error) {
	poster, err := c.Poster(ctx, film)
	if err != nil {
		return nil, err
	}
	return picture.JPEG(picture.Fit(poster, image.Pt(400, 600)), 85), nil
}

// KeepPoster makes a dropped image file the film's poster from now on, and returns it.
// If it can be shown but not saved, both the image and an error come back.
func (c *Catalog) KeepPoster(film identity.Film, file io.Reader) (image.Image, error) {
	return c.own.keep(film, file)
}

// ownPosters are the images that the host has dropped on films.
type ownPosters struct {
	dropped *cache.Store // as they came
	shrunk  *cache.Store // copies of the large ones, so that a photograph is decoded once
}

func newOwnPosters(folder string) ownPosters {
	return ownPosters{
		dropped: cache.New(folder, cache.Limits{Bytes: 200 << 20}),
		shrunk:  cache.New(filepath.Join(folder, "shrunk"), cache.Limits{Bytes: 100 << 20}),
	}
}

func (o ownPosters) keep(film identity.Film, file io.Reader) (image.Image, error) {
	defer takeLargeTurn()()
	data, poster, err := picture.ReadWithin(file, largestPoster)
	if err != nil {
		return nil, fmt.Errorf("that file is %w", err)
	}
	small := shrunkCopy(poster)
	for _, key := range posterKeys(film) {
		if err := o.dropped.Put(key, data); err != nil {
			return poster, fmt.Errorf("the poster cannot be kept for another night: %w", err)
		}
		if small == nil || o.shrunk.Put(key, small) != nil {
			o.shrunk.Remove(key) // it is of an earlier drop
		}
	}
	return poster, nil
}

// find also looks under the bare title, since the drop may have come before the match.
func (o ownPosters) find(film identity.Film) image.Image {
	for _, key := range append(posterKeys(film), posterKeys(identity.Film{Title: film.Title})...) {
		if poster := decodeEntry(o.shrunk, key); poster != nil {
			return poster
		}
		if poster := decodeEntry(o.dropped, key); poster != nil {
			if small := shrunkCopy(poster); small != nil {
				_ = o.shrunk.Put(key, small) // a full disk costs only speed
			}
			return poster
		}
	}
	return nil
}

// posterKeys are the ways in which a film may be known on another night, the surest first.
func posterKeys(film identity.Film) []string {
	var keys []string
	if hasID(film) {
		keys = append(keys, idKey(film))
	}
	if film.Title != "" {
		keys = append(keys, fmt.Sprintf("title %d %s", film.Year, identity.TitleKey(film.Title)))
	}
	return keys
}

func idKey(film identity.Film) string {
	if film.TMDB != 0 {
		return fmt.Sprint("tmdb ", film.TMDB)
	}
	return "imdb " + string(film.IMDb)
}
