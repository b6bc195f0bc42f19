package stage

import (
	"context"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

var (
	redInk  = color.RGBA{R: 0xff, A: 0xff}
	blueInk = color.RGBA{B: 0xff, A: 0xff}
)

func smallPoster(ink color.Color) image.Image {
	return image.NewPaletted(image.Rect(0, 0, 250, 370), color.Palette{ink})
}

func galleryOf(t *testing.T, fetch func(context.Context, identity.Film) image.Image) *Gallery {
	return NewGallery(ui.NewWork(t.Context()), typeset.NewFonts(filepath.Join(os.TempDir(), "supersimbros-test-fonts")), fetch)
}

// settledPrint returns a film's print once nothing more is to come.
func settledPrint(g *Gallery, film identity.Film, pixels float64) *image.RGBA {
	for range 2 { // the fetch, and then the print of what it brought
		g.print(film, pixels)
		g.work.Settle()
	}
	return g.print(film, pixels)
}

func TestALatePosterDoesNotReplaceOneThatWasDroppedMeanwhile(t *testing.T) {
	var dropped atomic.Bool
	waiting := make(chan struct{})
	g := galleryOf(t, func(ctx context.Context, _ identity.Film) image.Image {
		if dropped.Load() {
			return smallPoster(blueInk)
		}
		close(waiting)
		<-ctx.Done()
		return smallPoster(redInk)
	})
	film := identity.Film{Title: "Mortar"}
	g.Refresh(film)
	<-waiting
	dropped.Store(true)
	g.Refresh(film)
	if got := settledPrint(g, film, 48).RGBAAt(9, 9); got != blueInk {
		t.Errorf("the poster is %v", got)
	}
}

func TestAFilmKeepsItsPosterAsItGainsItsIds(t *testing.T) {
	g := galleryOf(t, func(context.Context, identity.Film) image.Image { return smallPoster(redInk) })
	before := settledPrint(g, identity.Film{Title: "Mortar", Year: 2006}, 48)
	if g.print(identity.Film{Title: "Mortar", Year: 2006, TMDB: 105}, 48) != before {
		t.Error("the first frame with the ids has another picture")
	}
	if g.print(identity.Film{Title: "Mortar", Year: 1950, TMDB: 7}, 48) != nil {
		t.Error("a remake starts with the other's poster")
	}
	g.work.Settle()
}

func TestAShowAsksAgainForAPosterThatTheLobbyDidNotGet(t *testing.T) {
	var asked atomic.Int32
	g := galleryOf(t, func(context.Context, identity.Film) image.Image {
		if asked.Add(1) == 1 {
			return nil
		}
		return smallPoster(redInk)
	})
	film := identity.Film{Title: "Mortar"}
	card := settledPrint(g, film, 48).RGBAAt(9, 9)
	g.Keep(house.Lineup{{Film: film}})
	if got := settledPrint(g, film, 48).RGBAAt(9, 9); card == redInk || got != redInk {
		t.Errorf("the poster was %v and is %v", card, got)
	}
	if width := settledPrint(g, film, 2000).Rect.Dx(); width > 3*250 {
		t.Errorf("a poster of 250 pixels is printed at %d", width)
	}
}

func TestAPosterThatNobodyLooksAtIsNoLongerWaitedFor(t *testing.T) {
	g := galleryOf(t, func(ctx context.Context, _ identity.Film) image.Image {
		<-ctx.Done()
		return nil
	})
	g.Refresh(identity.Film{Title: "Mortar"})
	for range waitLife + ui.TicksPerSecond {
		g.Tick()
	}
	if len(g.posters) > 0 {
		t.Fatal("it is still wanted")
	}
	g.work.Settle()
}
