package stage

import (
	"context"
	"image"
	"maps"
	"math"
	"sync"

	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/typeset"
	"supersimbros/game/internal/window/ui"
)

const (
	// PosterShape is a poster's height over its width.
	PosterShape = 1.5

	widestPoster = 1200 // pixels
	// A poster that nobody has drawn for this long gives its memory back.
	posterLife = 10 * 60 * ui.TicksPerSecond
	printLife  = 20 * ui.TicksPerSecond
)

// A Gallery has a poster for any film: its real one once that has been fetched, else a title card.
type Gallery struct {
	work    *ui.Work
	fetch   func(context.Context, night.Film) image.Image
	learn   func(context.Context, night.Film) []string // nil: no film has genres
	posters map[night.Film]*poster
	ticks   int

	printing sync.Mutex // one print at a time leaves the loop a core
	setter   *typeset.Setter
}

type poster struct {
	source  image.Image // nil: a title card
	genres  []string
	edition int // counts the changes of source
	prints  map[int]*sheet
	used    int
}

// A sheet is a poster printed at one width.
type sheet struct {
	picture *image.RGBA // nil until it has been printed
	edition int
	used    int
}

// NewGallery returns a gallery that asks fetch, off the loop, for each film's poster; nil means none.
func NewGallery(work *ui.Work, fonts *typeset.Fonts, fetch func(context.Context, night.Film) image.Image) *Gallery {
	return &Gallery{work: work, fetch: fetch, posters: map[night.Film]*poster{}, setter: fonts.NewPatientSetter()}
}

// LearnGenres has the gallery ask learn, off the loop, for each film's genres. Call it before anything is drawn.
func (g *Gallery) LearnGenres(learn func(context.Context, night.Film) []string) { g.learn = learn }

// Genres returns a film's genres by TMDB's English names, the main one first. There are none until they have been
// fetched, which the first call starts, and there may never be any.
func (g *Gallery) Genres(film night.Film) []string {
	if g.posters[film] == nil {
		g.Refresh(film)
	}
	return g.posters[film].genres
}

// Refresh fetches a film's poster again, as after the host has dropped one on it.
func (g *Gallery) Refresh(film night.Film) {
	p := g.posters[film]
	if p == nil {
		p = &poster{prints: map[int]*sheet{}, used: g.ticks}
		g.posters[film] = p
	}
	ui.Go(g.work, func(ctx context.Context) (image.Image, error) {
		source := g.fetch(ctx, film)
		if source != nil && source.Bounds().Dx() > widestPoster {
			source = cover(source, posterSize(widestPoster))
		}
		return source, nil
	}, func(source image.Image, _ error) {
		if source != nil {
			p.source = source
			p.edition++
		}
	})
	if g.learn == nil || p.genres != nil {
		return
	}
	ui.Go(g.work, func(ctx context.Context) ([]string, error) { return g.learn(ctx, film), nil },
		func(genres []string, _ error) {
			p.genres = genres
			if genres != nil && p.source == nil {
				p.edition++ // the title card follows the genre
			}
		})
}

// RefreshAll asks again for every film that has only a title card, as after a service has been set up.
func (g *Gallery) RefreshAll() {
	for film, p := range g.posters {
		if p.source == nil {
			g.Refresh(film)
		}
	}
}

// Keep forgets every poster but those of a lineup.
func (g *Gallery) Keep(films night.Lineup) {
	kept := map[night.Film]*poster{}
	for _, entry := range films {
		if p := g.posters[entry.Film]; p != nil {
			kept[entry.Film] = p
		}
	}
	g.posters = kept
}

// Tick lets go of what is no longer drawn.
func (g *Gallery) Tick() {
	if g.ticks++; g.ticks%ui.TicksPerSecond != 0 {
		return
	}
	maps.DeleteFunc(g.posters, func(_ night.Film, p *poster) bool { return g.ticks-p.used > posterLife })
	for _, p := range g.posters {
		maps.DeleteFunc(p.prints, func(_ int, s *sheet) bool { return s.used < p.used-printLife })
	}
}

// print returns the best picture there is yet for a width in pixels, and orders a better one.
func (g *Gallery) print(film night.Film, pixels float64) *image.RGBA {
	if g.posters[film] == nil {
		g.Refresh(film)
	}
	p, width := g.posters[film], printWidth(pixels)
	wanted := p.prints[width]
	if wanted == nil {
		wanted = &sheet{edition: -1}
		p.prints[width] = wanted
	}
	p.used, wanted.used = g.ticks, g.ticks
	if wanted.edition != p.edition {
		g.order(film, p, wanted, width)
	}
	best := wanted.picture
	for _, other := range p.prints {
		if wanted.picture == nil && other.picture != nil && (best == nil || other.picture.Rect.Dx() > best.Rect.Dx()) {
			best = other.picture
		}
	}
	return best
}

func (g *Gallery) order(film night.Film, p *poster, s *sheet, width int) {
	source, edition := p.source, p.edition
	s.edition = edition
	ui.Go(g.work, func(context.Context) (*image.RGBA, error) {
		g.printing.Lock()
		defer g.printing.Unlock()
		if source != nil {
			return cover(source, posterSize(width)), nil
		}
		return titleCard(g.setter, film, width), nil
	}, func(picture *image.RGBA, _ error) {
		if s.edition == edition {
			s.picture = picture
		}
	})
}

// printWidth rounds up to one of a few widths, so that a poster that grows is printed only now and then.
func printWidth(pixels float64) int {
	const narrowest, step = 48, 1.4
	steps := math.Ceil(math.Log(max(pixels, narrowest)/narrowest) / math.Log(step))
	return min(int(narrowest*math.Pow(step, steps))/2*2, widestPoster)
}

func posterSize(width int) image.Point { return image.Pt(width, int(float64(width)*PosterShape)) }
