// Package painter gets each night's arena: GPT or a template writes a prompt, and Fooocus or OpenAI paints it.
//
// It is told the lineup and never the seed or the result, so the art gives nothing away. Of a film, only the title
// and year leave the machine. A night pays for one image at most, unless the host asks for another. Its methods
// wait for the disk and the network. Its errors and notices are one line, fit to show, and hold no key.
package painter

import (
	"context"
	"errors"
	"image"
	"math/rand/v2"
	"sync"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/settings"
)

// ErrNoPainter means that the night has no backdrop and nobody may paint one. It is not worth a notice.
var ErrNoPainter = errors.New("no painter is set up")

// A Request asks for a night's backdrop.
type Request struct {
	Night   house.Date
	Films   house.Lineup // the settled lineup, from which the subject is drawn
	Another bool         // the host wants a new one, even if it must be paid for

	// Progress may be nil. It is called on the goroutine that called Paint, with a fraction that never
	// falls. For OpenAI, which does not say, that is a guess.
	Progress func(done float64)
}

// A Backdrop is the picture behind a night's contests.
type Backdrop struct {
	Image  image.Image
	Film   identity.Film // the subject's title and year; zero for the host's own image
	Notice string        // one line on anything that went wrong on the way, such as why the prompt is a template
}

// A Painter is safe for concurrent use.
type Painter struct {
	gallery  gallery
	patience patience
	lifetime context.Context
	close    context.CancelFunc
	running  sync.WaitGroup

	mu       sync.Mutex
	settings settings.Settings
	jobs     map[house.Date]*job
}

// New returns a painter that has only what a cache folder holds until it is configured. It does no I/O.
func New(cacheFolder string) *Painter {
	p := &Painter{gallery: newGallery(cacheFolder), patience: usualPatience(), jobs: map[house.Date]*job{}}
	p.settings.Painter = settings.PainterNone
	p.lifetime, p.close = context.WithCancel(context.Background())
	return p
}

// Configure sets who writes and paints from now on.
func (p *Painter) Configure(with settings.Settings) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.settings = with
}

// CanPaint reports whether a painter is chosen, so that "paint another" is worth offering.
func (p *Painter) CanPaint() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.settings.ActivePainter() != settings.PainterNone
}

// Paint returns the night's backdrop: the host's own, else the one already painted, else a new one, which can take
// minutes. On an error use built-in art and, unless it is ErrNoPainter or ctx's own, show it as the reason.
//
// Ending ctx ends the wait but not the painting, which may be paid for: it is kept when it arrives, and a later
// call for the same night, from whichever scene, joins it.
func (p *Painter) Paint(ctx context.Context, request Request) (Backdrop, error) {
	if err := ctx.Err(); err != nil {
		return Backdrop{}, err
	}
	if !request.Another {
		if kept, found := p.Kept(request.Night); found {
			return kept, nil
		}
	}
	work, err := p.start(request)
	if err != nil {
		return Backdrop{}, err
	}
	return work.wait(ctx, request.Progress)
}

// Close abandons the paintings under way.
func (p *Painter) Close() {
	p.mu.Lock()
	p.close()
	p.mu.Unlock()
	p.running.Wait()
}

// start returns the night's job, which it begins if there is none.
func (p *Painter) start(request Request) (*job, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if work := p.jobs[request.Night]; work != nil {
		return work, nil
	}
	if p.settings.ActivePainter() == settings.PainterNone || len(request.Films) == 0 || p.lifetime.Err() != nil {
		return nil, ErrNoPainter
	}
	work := &job{
		night: request.Night, film: drawSubject(request.Films, rand.IntN), another: request.Another,
		settings: p.settings, gallery: p.gallery, patience: p.patience, finished: make(chan struct{}),
	}
	p.jobs[request.Night] = work
	p.running.Go(func() {
		work.backdrop, work.err = work.run(p.lifetime)
		p.mu.Lock()
		delete(p.jobs, work.night)
		p.mu.Unlock()
		close(work.finished)
	})
	return work, nil
}

// drawSubject gives every film the same chance, whatever its share, and keeps only what may be sent out.
func drawSubject(films house.Lineup, below func(int) int) identity.Film {
	drawn := films[below(len(films))]
	return identity.Film{Title: drawn.Title, Year: drawn.Year}
}
