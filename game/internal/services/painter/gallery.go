package painter

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"time"

	"supersimbros/game/internal/base/cache"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/base/picture"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

var errPaid = errors.New("tonight's one paid image has been asked for already: ask for another in the lobby")

// A gallery keeps backdrops by night, and which nights have been paid for.
type gallery struct {
	paintings *cache.Store // a line of JSON, which is a caption, and then the image file
	own       *cache.Store
	receipts  *cache.Store // apart, so that a full cache cannot forget a payment
}

type caption struct {
	Title string `json:"title"`
	Year  int    `json:"year,omitempty"`
}

func newGallery(folder string) gallery {
	const year = 365 * 24 * time.Hour
	return gallery{
		paintings: cache.New(filepath.Join(folder, "paintings"), cache.Limits{Bytes: 200 << 20, Age: year}),
		own:       cache.New(filepath.Join(folder, "own-backdrops"), cache.Limits{Bytes: 200 << 20}),
		receipts:  cache.New(filepath.Join(folder, "paid"), cache.Limits{Bytes: 1 << 20, Age: year}),
	}
}

// Kept returns the backdrop that a night already has, the host's own before a painted one. It contacts nobody,
// which is what a replay needs.
func (p *Painter) Kept(date house.Date) (Backdrop, bool) { return p.gallery.backdrop(date) }

// Keep makes a dropped image file the night's backdrop, until the host asks for another painting.
// An image that can be shown but not saved comes back with a Notice.
func (p *Painter) Keep(date house.Date, file io.Reader) (Backdrop, error) {
	data, image, err := picture.Read(file)
	if err != nil {
		return Backdrop{}, fmt.Errorf("that file is %w", err)
	}
	backdrop := Backdrop{Image: image}
	if err := p.gallery.own.Put(date.String(), data); err != nil {
		backdrop.Notice = fmt.Sprintf("The backdrop cannot be kept for replays: %s.", english.Clause(err))
	}
	return backdrop, nil
}

func (g gallery) backdrop(date house.Date) (Backdrop, bool) {
	if image, err := picture.Decode(g.ownFile(date)); err == nil {
		return Backdrop{Image: image}, true
	}
	entry, _ := g.paintings.Get(date.String())
	line, data, _ := bytes.Cut(entry.Data, []byte("\n"))
	var subject caption
	if json.Unmarshal(line, &subject) != nil {
		return Backdrop{}, false
	}
	image, err := picture.Decode(data)
	if err != nil || blank(image) { // a cache may hold a black one from an earlier release
		return Backdrop{}, false
	}
	return Backdrop{Image: image, Film: identity.Film{Title: subject.Title, Year: subject.Year}}, true
}

// ownFile returns the image that the host dropped for a night, or nil.
func (g gallery) ownFile(date house.Date) []byte {
	entry, _ := g.own.Get(date.String())
	return entry.Data
}

func (g gallery) hang(date house.Date, film identity.Film, data []byte) error {
	line, err := json.Marshal(caption{film.Title, film.Year})
	if err != nil {
		return err
	}
	return g.paintings.Put(date.String(), append(append(line, '\n'), data...))
}

func (g gallery) paid(date house.Date) bool {
	_, found := g.receipts.Get(date.String())
	return found
}

// pay notes a payment before it is made, since an image that never arrives may be billed all the same.
func (g gallery) pay(date house.Date) error {
	switch err := g.receipts.Claim(date.String()); {
	case errors.Is(err, fs.ErrExist):
		return errPaid
	case err != nil:
		return fmt.Errorf("no image is bought while the cache cannot note it: %w", err)
	}
	return nil
}

func (g gallery) refund(date house.Date) { g.receipts.Remove(date.String()) }
