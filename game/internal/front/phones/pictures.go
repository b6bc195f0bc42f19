package phones

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"net/http"
	"sync"

	"golang.org/x/sync/singleflight"

	"supersimbros/assets/art"
	"supersimbros/assets/credits"
	"supersimbros/game/internal/base/picture"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/tell/titlecard"
)

// An artKey names a film's pictures. It is made with the night's secret, so nobody can ask after a sealed pick by
// guessing its title.
type artKey string

// An exhibit is a film whose pictures phones may ask for.
type exhibit struct {
	film       identity.Film
	suggestion *catalog.Suggestion // if its poster is to be the catalog's small one
	card       *titlecard.Card     // if it has been dealt one, as a film of the lineup is
}

// A gallery makes each picture once for all phones, and only of the films that the laptop has itself named.
type gallery struct {
	ctx     context.Context
	catalog *catalog.Catalog
	tonight invitation
	cards   titlecard.Deck
	making  singleflight.Group
	drawing sync.Mutex // one at a time, which leaves the show its cores

	mu       sync.Mutex
	exhibits recent[artKey, exhibit]
	files    recent[string, []byte]
}

func newGallery(ctx context.Context, films *catalog.Catalog, tonight invitation) *gallery {
	g := &gallery{ctx: ctx, catalog: films, tonight: tonight}
	g.exhibits.limit, g.files.limit = 4096, 256
	return g
}

// recent is a map that holds on to at least the last limit entries, and at most twice that.
type recent[K comparable, V any] struct {
	limit    int
	new, old map[K]V
}

func (r *recent[K, V]) get(key K) (V, bool) {
	value, found := r.new[key]
	if !found {
		value, found = r.old[key]
	}
	return value, found
}

func (r *recent[K, V]) put(key K, value V) {
	if r.new == nil || len(r.new) >= r.limit {
		r.old, r.new = r.new, map[K]V{}
	}
	r.new[key] = value
}

// deal gives the films that the room can see their title cards, by the same rule as the TV does.
func (g *gallery) deal(now *evening.Snapshot, before map[identity.Film]*titlecard.Card) map[identity.Film]*titlecard.Card {
	lineup, genres := now.Showing.Films, map[identity.Film][]string{}
	if now.Phase == evening.Picking {
		lineup = now.Lineup
	}
	for _, row := range now.Rows {
		genres[row.Film] = row.Match.Details.Genres
	}
	films := make([]identity.Film, len(lineup))
	for i, entry := range lineup {
		films[i] = entry.Film
	}
	g.cards.Seat(films)
	cards := map[identity.Film]*titlecard.Card{}
	for _, film := range films {
		if _, listed := genres[film]; !listed && before[film] == nil { // It was sealed, or the program has restarted.
			genres[film] = g.catalog.Known(film).Genres
		}
		cards[film] = g.cards.Card(film, genres[film])
	}
	return cards
}

// hang lets phones ask for an exhibit's pictures.
func (g *gallery) hang(e exhibit) artKey {
	sum := hmac.New(sha256.New, []byte(g.tonight.Secret))
	fmt.Fprintf(sum, "%#v %t", e.film, e.suggestion != nil)
	if e.card != nil {
		fmt.Fprint(sum, e.card.Design().Motif())
	}
	key := artKey(fmt.Sprintf("%x", sum.Sum(nil)[:8]))
	g.mu.Lock()
	defer g.mu.Unlock()
	g.exhibits.put(key, e)
	return key
}

func (g *gallery) find(key artKey) (exhibit, bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.exhibits.get(key)
}

// serveTitleCard sends the art of a title card. The page letters it, in whatever script.
func (g *gallery) serveTitleCard(w http.ResponseWriter, r *http.Request) error {
	e, found := g.find(artKey(r.PathValue("key")))
	if !found {
		return errNoSuchThing
	}
	return g.serve(w, r, g.drawn(80, func() image.Image {
		card := e.card
		if card == nil {
			card = titlecard.For(e.film, g.catalog.Known(e.film).Genres)
		}
		drawn, _ := card.Design().Draw(360)
		return drawn
	}))
}

func (g *gallery) servePoster(w http.ResponseWriter, r *http.Request) error {
	e, found := g.find(artKey(r.PathValue("key")))
	if !found {
		return errNoSuchThing
	}
	return g.serve(w, r, func() ([]byte, error) {
		if e.suggestion == nil {
			return g.catalog.PosterJPEG(g.ctx, e.film)
		}
		small, err := g.catalog.Thumbnail(g.ctx, *e.suggestion)
		if err != nil {
			return nil, err
		}
		return picture.JPEG(small, 80), nil
	})
}

// serveBackdrop sends the middle of the landscape that the TV's lobby has tonight.
func (g *gallery) serveBackdrop(w http.ResponseWriter, r *http.Request) error {
	return g.serve(w, r, g.drawn(55, func() image.Image {
		land := art.NewLandscape(uint64(g.tonight.Night), 0, 1280, 960)
		for _, layer := range land.Layers {
			draw.Draw(land.Sky, layer.Picture.Rect.Add(image.Pt(0, layer.Top)), layer.Picture, image.Point{}, draw.Over)
		}
		return land.Sky.SubImage(image.Rect(368, 0, 912, 960))
	}))
}

func (g *gallery) serveTMDBLogo(w http.ResponseWriter, r *http.Request) error {
	return g.serve(w, r, func() ([]byte, error) {
		var file bytes.Buffer
		err := png.Encode(&file, credits.TMDBLogo())
		return file.Bytes(), err
	})
}

func (g *gallery) drawn(quality int, paint func() image.Image) func() ([]byte, error) {
	return func() ([]byte, error) {
		g.drawing.Lock()
		defer g.drawing.Unlock()
		return picture.JPEG(paint(), quality), nil
	}
}

// serve sends a picture, or no content if there is none: the page then shows the title card, and the TV tells the
// room of any fault in the catalog.
func (g *gallery) serve(w http.ResponseWriter, r *http.Request, produce func() ([]byte, error)) error {
	if file, _ := g.fetch(r.Context(), r.URL.Path, produce); len(file) == 0 {
		w.WriteHeader(http.StatusNoContent)
	} else {
		w.Header().Set("Content-Type", http.DetectContentType(file))
		w.Header().Set("Cache-Control", "private, max-age=3600")
		_, _ = w.Write(file)
	}
	return nil
}

// fetch returns the file of a name, which it has produced only if it is neither kept nor under way.
func (g *gallery) fetch(ctx context.Context, name string, produce func() ([]byte, error)) ([]byte, error) {
	made := g.making.DoChan(name, func() (any, error) {
		g.mu.Lock()
		file, kept := g.files.get(name)
		g.mu.Unlock()
		if kept {
			return file, nil
		}
		file, err := produce()
		if err != nil {
			return nil, err
		}
		g.mu.Lock()
		defer g.mu.Unlock()
		g.files.put(name, file)
		return file, nil
	})
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case result := <-made:
		file, _ := result.Val.([]byte)
		return file, result.Err
	}
}
