package stage

import (
	"context"
	"image"
	"maps"
	"math"
	"slices"
	"sync"

	"supersimbros/game/internal/base/picture"
	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/commentary"
	"supersimbros/game/internal/tell/titlecard"
)

const (
	// PosterShape is a poster's height over its width.
	PosterShape = 1.5

	widestPoster = 1200 // pixels
	// A poster that nobody has drawn for this long gives its memory back.
	posterLife = 10 * 60 * ui.TicksPerSecond
	printLife  = 20 * ui.TicksPerSecond
	// A poster that has not come is given up this long after it was last drawn.
	waitLife = 15 * ui.TicksPerSecond
	// Past this a print shows no more of its source, and the graphics card can stretch it as well.
	mostEnlarged = 2.5
)

// A Gallery has a poster for any film: its real one once that has been fetched, else a title card.
type Gallery struct {
	Cards titlecard.Deck

	work    *ui.Work
	fetch   func(context.Context, identity.Film) image.Image
	learn   func(context.Context, identity.Film) []string // nil: no film has genres
	posters map[identity.Film]*poster
	ticks   int

	printing sync.Mutex // one print at a time leaves the loop a core
	setter   *typeset.Setter
}

type poster struct {
	source  *picture.Packed // nil: a title card
	card    *titlecard.Card
	genres  []string
	sober   bool
	edition int // counts the changes of source and card
	prints  map[int]*sheet
	used    int

	fetching, learning errand
}

// An errand is work under way for a poster, and cancels it; nil is none.
type errand func()

func (e errand) stop() {
	if e != nil {
		e()
	}
}

// A sheet is a poster printed at one width.
type sheet struct {
	picture *image.RGBA // nil until it has been printed
	edition int
	used    int
}

// NewGallery returns a gallery that asks fetch, off the loop, for each film's poster; nil means none.
func NewGallery(work *ui.Work, fonts *typeset.Fonts, fetch func(context.Context, identity.Film) image.Image) *Gallery {
	return &Gallery{work: work, fetch: fetch, posters: map[identity.Film]*poster{}, setter: fonts.NewPatientSetter()}
}

// LearnGenres has the gallery ask learn, off the loop, for each film's genres. Call it before anything is drawn.
func (g *Gallery) LearnGenres(learn func(context.Context, identity.Film) []string) { g.learn = learn }

// Genres returns a film's genres by TMDB's English names, the main one first. There are none until they have been
// fetched, which the first call starts, and there may never be any.
func (g *Gallery) Genres(film identity.Film) []string { return g.posterOf(film).genres }

// Sober reports whether a film gets no jokes, by what is known of it so far.
func (g *Gallery) Sober(film identity.Film) bool { return g.posterOf(film).sober }

func (g *Gallery) posterOf(film identity.Film) *poster {
	if g.posters[film] == nil {
		g.Refresh(film)
	}
	return g.posters[film]
}

// Refresh fetches a film's poster again, as after the host has dropped one on it.
func (g *Gallery) Refresh(film identity.Film) {
	p := g.posters[film]
	if p == nil {
		p = g.newPoster(film)
		g.posters[film] = p
	}
	p.fetching.stop() // a late answer must not replace the dropped poster
	p.fetching = ui.Go(g.work, func(ctx context.Context) (packed *picture.Packed, _ error) {
		if source := g.fetch(ctx, film); source != nil {
			packed = picture.Pack(source)
		}
		return packed, nil
	}, func(source *picture.Packed, _ error) {
		p.fetching = nil
		if source != nil {
			p.source = source
			p.edition++
		}
	})
	g.learnGenres(film, p)
}

// newPoster starts from what the film looked like before it had its ids, so that gaining them is not seen.
func (g *Gallery) newPoster(film identity.Film) *poster {
	p := &poster{prints: map[int]*sheet{}, used: g.ticks, sober: commentary.Sober(film, nil)}
	before := g.posters[identity.Film{Title: film.Title, Year: film.Year, Original: film.Original}]
	if before != nil && before.source != nil && film.Year != 0 {
		p.source = before.source
		for width, old := range before.prints {
			p.prints[width] = &sheet{picture: old.picture, edition: -1, used: old.used}
		}
	}
	return p
}

func (g *Gallery) learnGenres(film identity.Film, p *poster) {
	if g.learn == nil || p.genres != nil || p.learning != nil {
		return
	}
	p.learning = ui.Go(g.work, func(ctx context.Context) ([]string, error) { return g.learn(ctx, film), nil },
		func(genres []string, _ error) {
			p.genres, p.sober, p.learning = genres, commentary.Sober(film, genres), nil
		})
}

// RefreshAll asks again for what each film still lacks, as after a service has been set up.
func (g *Gallery) RefreshAll() {
	for film, p := range g.posters {
		if p.source == nil && p.fetching == nil {
			g.Refresh(film)
		}
		g.learnGenres(film, p)
	}
}

// Keep forgets every poster but those of a lineup, and gives those that have not come another try.
func (g *Gallery) Keep(lineup house.Lineup) {
	var films []identity.Film
	for _, entry := range lineup {
		films = append(films, entry.Film)
	}
	g.forget(func(film identity.Film, _ *poster) bool { return !slices.Contains(films, film) })
	g.Cards.Seat(films)
	g.RefreshAll()
}

// forget also stops the fetching, which may be waiting for one of a catalogue's few requests.
func (g *Gallery) forget(unwanted func(identity.Film, *poster) bool) {
	for film, p := range g.posters {
		if unwanted(film, p) {
			p.fetching.stop()
			p.learning.stop()
			delete(g.posters, film)
		}
	}
}

// Tick lets go of what is no longer drawn.
func (g *Gallery) Tick() {
	g.ticks++
	if g.ticks%ui.TicksPerSecond != 0 {
		return
	}
	g.forget(func(_ identity.Film, p *poster) bool {
		unseen := g.ticks - p.used
		return unseen > posterLife || p.fetching != nil && p.source == nil && unseen > waitLife
	})
	for _, p := range g.posters {
		maps.DeleteFunc(p.prints, func(_ int, s *sheet) bool { return s.used < p.used-printLife })
	}
}

// print returns the best picture there is yet for a width in pixels, and orders a better one.
func (g *Gallery) print(film identity.Film, pixels float64) *image.RGBA {
	p, width := g.posterOf(film), printWidth(pixels)
	if p.source != nil {
		width = min(width, printWidth(mostEnlarged*float64(p.source.Size.X)))
	} else if card := g.Cards.Card(film, p.genres); card != p.card {
		p.card = card
		p.edition++
	}
	wanted := p.prints[width]
	if wanted == nil {
		wanted = &sheet{edition: -1}
		p.prints[width] = wanted
	}
	p.used, wanted.used = g.ticks, g.ticks
	if wanted.edition != p.edition {
		g.order(p, wanted, width)
	}
	best := wanted.picture
	for _, other := range p.prints {
		if wanted.picture == nil && other.picture != nil && (best == nil || other.picture.Rect.Dx() > best.Rect.Dx()) {
			best = other.picture
		}
	}
	return best
}

func (g *Gallery) order(p *poster, s *sheet, width int) {
	source, card, edition := p.source, p.card, p.edition
	s.edition = edition
	ui.Go(g.work, func(ctx context.Context) (*image.RGBA, error) {
		g.printing.Lock()
		defer g.printing.Unlock()
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if source != nil {
			return cover(source.Unpack(), posterSize(width)), nil
		}
		return card.Draw(g.setter, width), nil
	}, func(printed *image.RGBA, _ error) {
		if s.edition == edition {
			s.picture = printed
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
