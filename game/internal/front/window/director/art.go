package director

import (
	"bytes"
	"context"
	"errors"
	"image"
	"io"
	"io/fs"

	"supersimbros/assets/art"
	"supersimbros/game/internal/base/picture"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/services/painter"
)

// newGallery returns a gallery that the catalog fills.
func (d *Director) newGallery() *stage.Gallery {
	gallery := stage.NewGallery(d.work, d.fonts, d.fetchPoster)
	gallery.LearnGenres(d.options.Services.Catalog.Genres)
	return gallery
}

// fetchPoster runs off the loop.
func (d *Director) fetchPoster(ctx context.Context, film identity.Film) image.Image {
	poster, err := d.options.Services.Catalog.Poster(ctx, film)
	if err != nil && !errors.Is(err, catalog.ErrNothing) && ctx.Err() == nil {
		d.work.Post(func() { d.warnOf(err) })
	}
	return poster
}

// A scenery finds the backdrop of a night: a picture that is kept, dropped or painted, else a landscape.
type scenery struct {
	*stage.Backdrop
	work     *ui.Work
	services *services.Services
	warn     func(string)
	tell     func(string)

	night    house.Date
	current  stage.Scenery
	cancel   func()
	progress float64
	painting bool
}

// showNight shows a night's saved picture if it has one, or else the landscape of a seed.
func (s *scenery) showNight(date house.Date, seed uint64) {
	if date == s.night && s.current.Seed == seed {
		return
	}
	if date != s.night {
		s.stopPainting()
		s.current.Picture = nil
	}
	s.night, s.current.Seed, s.current.Mood = date, seed, 0
	ui.Go(s.work, func(context.Context) (image.Image, error) {
		kept, _ := s.services.Painter.Kept(date)
		return kept.Image, nil
	}, func(picture image.Image, _ error) {
		if s.night == date && s.current.Picture == nil {
			s.showPicture(picture)
		}
	})
}

// suitGenre suits the landscape to the genre of one of the films. The landscape's seed chooses which, so it is no hint
// of the winner.
func (s *scenery) suitGenre(show club.Screening) {
	films := show.Contest.Films
	film, seed := films[s.current.Seed%uint64(len(films))].Film, s.current.Seed
	ui.Go(s.work, func(ctx context.Context) (catalog.Details, error) { return s.services.Catalog.Details(ctx, film) },
		func(details catalog.Details, err error) {
			if err == nil && s.current.Seed == seed && s.current.Picture == nil {
				s.current.Mood = art.MoodOf(details.Genres)
				s.Change(s.current)
			}
		})
}

// showPicture shows a picture, or the landscape if that is nil.
func (s *scenery) showPicture(picture image.Image) {
	s.current.Picture = picture
	if picture != nil {
		s.Change(stage.Scenery{Picture: picture})
	} else {
		s.Change(s.current)
	}
}

// paint asks the painter for the night's arena, unless there is one and another is not wanted. The show goes on meanwhile.
func (s *scenery) paint(films house.Lineup, another bool) {
	if !s.services.Painter.CanPaint() || !another && (s.painting || s.current.Picture != nil) {
		return
	}
	s.stopPainting()
	s.painting, s.progress = true, 0
	request := painter.Request{Night: s.night, Films: films, Another: another, Progress: func(done float64) {
		s.work.Post(func() { s.progress = done })
	}}
	s.cancel = ui.Go(s.work, func(ctx context.Context) (painter.Backdrop, error) { return s.services.Painter.Paint(ctx, request) },
		func(backdrop painter.Backdrop, err error) {
			s.painting = false
			s.receive(backdrop, err)
		})
}

func (s *scenery) stopPainting() {
	if s.painting {
		s.painting = false
		s.cancel()
	}
}

func (s *scenery) receive(backdrop painter.Backdrop, err error) {
	if err == nil {
		s.warn(backdrop.Notice)
		if s.showPicture(backdrop.Image); backdrop.Film.Title != "" {
			s.tell("Tonight’s arena is inspired by " + backdrop.Film.Title + ", drawn by lot.")
		}
	} else if !errors.Is(err, painter.ErrNoPainter) {
		s.warn(err.Error())
	}
}

// keep makes a picture the night's backdrop at once, and stores it for replays.
func (s *scenery) keep(dropped image.Image) {
	s.stopPainting()
	s.showPicture(dropped)
	date := s.night
	ui.Queue(s.work, func(context.Context) (painter.Backdrop, error) {
		return s.services.Painter.Keep(date, bytes.NewReader(picture.JPEG(dropped, 92)))
	}, func(kept painter.Backdrop, err error) {
		if s.warn(kept.Notice); err != nil {
			s.warn(err.Error())
		}
	})
}

// keepDropped makes the first of some dropped files the night's backdrop.
func (s *scenery) keepDropped(files fs.FS) {
	date := s.night
	ui.Go(s.work, func(context.Context) (painter.Backdrop, error) {
		names, err := ui.DroppedNames(files)
		if err != nil {
			return painter.Backdrop{}, err
		}
		return ui.ReadDropped(files, names[0], func(file io.Reader) (painter.Backdrop, error) {
			return s.services.Painter.Keep(date, file)
		})
	}, func(backdrop painter.Backdrop, err error) {
		if err != nil {
			s.tell(err.Error())
			return
		}
		s.stopPainting()
		s.receive(backdrop, nil)
	})
}
