package catalog

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"time"

	"supersimbros/game/internal/night"
	"supersimbros/game/internal/picture"
	"supersimbros/tmdb"
)

// Poster returns the host's own poster for a film, else TMDB's for a matched film, 780 pixels wide.
// On any error show a title card; ErrNothing needs no notice. It takes no more than eight seconds.
func (c *Catalog) Poster(ctx context.Context, film night.Film) (image.Image, error) {
	if own := c.ownPoster(film); own != nil {
		return own, nil
	}
	ctx, cancel := context.WithTimeout(ctx, 8*time.Second)
	defer cancel()
	details, err := c.detailsOf(ctx, film)
	if err != nil {
		return nil, err
	}
	return c.image(ctx, details.PosterPath, tmdb.Poster780)
}

// PosterJPEG returns Poster as a file for a phone, at most 400 pixels wide.
func (c *Catalog) PosterJPEG(ctx context.Context, film night.Film) ([]byte, error) {
	poster, err := c.Poster(ctx, film)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = jpeg.Encode(&file, picture.Fit(poster, image.Pt(400, 600)), &jpeg.Options{Quality: 85})
	return file.Bytes(), err
}

// KeepPoster makes a dropped image file the film's poster from now on, and returns it.
// If it can be shown but not saved, both the image and an error come back.
func (c *Catalog) KeepPoster(film night.Film, file io.Reader) (image.Image, error) {
	data, poster, err := picture.Read(file)
	if err != nil {
		return nil, fmt.Errorf("that file is %w", err)
	}
	for _, key := range posterKeys(film) {
		if err := c.dropped.Put(key, data); err != nil {
			return poster, fmt.Errorf("the poster cannot be kept for another night: %w", err)
		}
	}
	return poster, nil
}

// ownPoster also looks under the bare title, since the drop may have come before the match.
func (c *Catalog) ownPoster(film night.Film) image.Image {
	for _, key := range append(posterKeys(film), posterKeys(night.Film{Title: film.Title})...) {
		if entry, found := c.dropped.Get(key); found {
			if poster, err := picture.Decode(entry.Data); err == nil {
				return poster
			}
		}
	}
	return nil
}

// posterKeys are the ways in which a film may be known on another night, the surest first.
func posterKeys(film night.Film) []string {
	var keys []string
	if film.TMDB != 0 {
		keys = append(keys, fmt.Sprint("tmdb ", film.TMDB))
	} else if film.IMDb != "" {
		keys = append(keys, "imdb "+string(film.IMDb))
	}
	if film.Title != "" {
		keys = append(keys, fmt.Sprintf("title %d %s", film.Year, night.TitleKey(film.Title)))
	}
	return keys
}

// image never asks twice for a path: TMDB gives a new poster a new one.
func (c *Catalog) image(ctx context.Context, path string, size tmdb.PosterSize) (image.Image, error) {
	key := fmt.Sprintf("image %s %s", size, path)
	if entry, found := c.fetched.Get(key); found {
		if poster, err := picture.Decode(entry.Data); err == nil {
			return poster, nil
		}
	}
	client := c.source.Load().client
	if path == "" || client == nil {
		return nil, ErrNothing
	}
	data, poster, err := download(ctx, client, path, size)
	if err == nil {
		_ = c.fetched.Put(key, data) // a full disk costs only speed
	}
	return poster, err
}

func download(ctx context.Context, client *tmdb.Client, path string, size tmdb.PosterSize) ([]byte, image.Image, error) {
	data, err := client.Poster(ctx, path, size)
	if errors.Is(err, tmdb.ErrNotFound) {
		return nil, nil, errors.New("TMDB lists a poster that it does not have")
	}
	if err != nil {
		return nil, nil, err
	}
	poster, err := picture.Decode(data)
	if err != nil {
		return nil, nil, fmt.Errorf("TMDB's poster is %w", err)
	}
	return data, poster, nil
}
