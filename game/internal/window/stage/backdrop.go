package stage

import (
	"context"
	"image"
	"math"
	"math/bits"
	"runtime/debug"

	"supersimbros/assets/art"
	"supersimbros/game/internal/picture"
	"supersimbros/game/internal/window/ui"
)

const (
	// MenuLight is how bright the backdrop is behind a screen that is mostly text.
	MenuLight = 0.6

	backdropFade = 0.9 // seconds
)

// Scenery is what a backdrop shows: a picture if there is one, else a generated landscape.
type Scenery struct {
	Seed    uint64
	Mood    art.Mood
	Picture image.Image
}

// A Backdrop fills the screen behind every scene. It is painted in the background, at the screen's own
// size, and fades in.
type Backdrop struct {
	work         *ui.Work
	wanted       view
	shown, faded *painted
	chosen       bool // Change has been called
	painting     bool
	now, since   float64
	light        float64
}

type view struct {
	Scenery
	size image.Point
}

type painted struct {
	view
	art.Landscape
	slabs []*image.RGBA // of the sky
}

// NewBackdrop returns a backdrop that is dark until Change and Fit have been called.
func NewBackdrop(work *ui.Work) *Backdrop { return &Backdrop{work: work, light: 1} }

// Change changes the scenery.
func (b *Backdrop) Change(scenery Scenery) {
	b.wanted.Scenery, b.chosen = scenery, true
	b.paint()
}

// Fit tells the backdrop the size of the screen.
func (b *Backdrop) Fit(screen image.Point) {
	b.wanted.size = screen
	b.paint()
}

func (b *Backdrop) paint() {
	v := b.wanted
	if !b.chosen || b.painting || v.size.X < 1 || v.size.Y < 1 || b.shown != nil && b.shown.view == v {
		return
	}
	b.painting = true
	ui.Go(b.work, func(context.Context) (art.Landscape, error) {
		defer debug.FreeOSMemory() // the painter's scratch space, before the upload adds to it
		if v.Picture != nil {
			return art.Landscape{Sky: wallpaper(v.Picture, v.size), Glow: ui.White.Opaque()}, nil
		}
		return art.NewLandscape(v.Seed, v.Mood, v.size.X, v.size.Y), nil
	}, func(landscape art.Landscape, _ error) {
		b.painting = false
		if v.Scenery == b.wanted.Scenery { // Else it would only flash by, at the cost of its textures.
			if b.shown == nil || b.shown.Scenery != v.Scenery {
				b.faded, b.since = b.shown, b.now
			}
			b.shown = &painted{v, landscape, slabs(landscape.Sky)}
		}
		b.paint()
	})
}

// Tick drifts the landscape, and eases its brightness toward light.
func (b *Backdrop) Tick(light float64) {
	b.now += ui.Dt
	b.light = ui.Lerp(b.light, light, ui.Pull(0.5))
	if b.now-b.since > backdropFade {
		b.faded = nil
	}
}

// Glow returns the colour of the scenery's light.
func (b *Backdrop) Glow() ui.Color {
	if b.shown == nil {
		return ui.White
	}
	return ui.ColorOf(b.shown.Glow)
}

// Mood returns the kind of landscape that has been asked for, or zero for a picture.
func (b *Backdrop) Mood() art.Mood {
	if b.wanted.Picture != nil {
		return 0
	}
	return b.wanted.Mood.Or(b.wanted.Seed)
}

// Draw covers the whole screen.
func (b *Backdrop) Draw(c *ui.Canvas) {
	if b.shown == nil {
		c.Fill(c.Screen().Inset(-2, -2), 0, ui.Ink)
		return
	}
	arrived := ui.Ease(ui.Span(b.now, b.since, backdropFade))
	if b.faded == nil {
		b.drawLandscape(c, b.shown, ui.Ink.Mix(ui.White, b.light*arrived))
		return
	}
	tint := ui.Ink.Mix(ui.White, b.light)
	b.drawLandscape(c, b.faded, tint)
	b.drawLandscape(c, b.shown, tint.Fade(arrived))
}

func (b *Backdrop) drawLandscape(c *ui.Canvas, p *painted, tint ui.Color) {
	screen := c.Screen()
	unit := screen.H / float64(p.size.Y)
	for _, slab := range p.slabs {
		c.Wallpaper(slab, ui.Box(screen.X, screen.Y+float64(slab.Rect.Min.Y)*unit, screen.W, float64(slab.Rect.Dy())*unit), tint)
	}
	for _, layer := range p.Layers {
		// Whole pixels, so that the two copies meet without a seam.
		_, turned := math.Modf(b.now * layer.Drift)
		shift := math.Floor(turned*float64(p.size.X)) / float64(p.size.X) * screen.W
		strip := ui.Box(screen.X-shift, screen.Y+float64(layer.Top)*unit, screen.W, float64(layer.Picture.Rect.Dy())*unit)
		c.Picture(layer.Picture, strip, tint)
		c.Picture(layer.Picture, strip.Move(ui.Pt(screen.W, 0)), tint)
	}
}

// slabs cuts a picture where its rows reach a power of two. Textures are padded to one, so 1080 rows would cost 2048.
func slabs(whole *image.RGBA) []*image.RGBA {
	upper, lower := whole.Rect, whole.Rect
	upper.Max.Y = 1 << (bits.Len(uint(whole.Rect.Dy())) - 1)
	if lower.Min.Y = upper.Max.Y; lower.Empty() {
		return []*image.RGBA{whole}
	}
	return []*image.RGBA{whole.SubImage(upper).(*image.RGBA), whole.SubImage(lower).(*image.RGBA)}
}

// cover scales a picture to fill a size, cropping what is over and stretching nothing.
func cover(whole image.Image, size image.Point) *image.RGBA {
	from := whole.Bounds()
	kept := from.Size()
	if kept.X*size.Y > size.X*kept.Y {
		kept.X = max(kept.Y*size.X/size.Y, 1)
	} else {
		kept.Y = max(kept.X*size.Y/size.X, 1)
	}
	corner := from.Min.Add(from.Size().Sub(kept).Div(2))
	scaled := picture.Scale(whole, image.Rectangle{Min: corner, Max: corner.Add(kept)}, size)
	for alpha := 3; alpha < len(scaled.Pix); alpha += 4 {
		scaled.Pix[alpha] = 0xff // what was transparent is black
	}
	return scaled
}

// wallpaper covers the screen with a picture, darkened where text stands, so that even a white one serves.
func wallpaper(whole image.Image, screen image.Point) *image.RGBA {
	const middle, edges = 0.8, 0.3
	paper := cover(whole, screen)
	for y := range screen.Y {
		down := float64(y) / float64(screen.Y)
		light := int(256 * ui.Lerp(edges, middle, ui.Ease(min(ui.Span(down, 0.04, 0.3), 1-ui.Span(down, 0.6, 0.34)))))
		row := paper.Pix[y*paper.Stride:][:paper.Stride]
		for i, value := range row {
			if i%4 != 3 {
				row[i] = uint8(int(value) * light >> 8)
			}
		}
	}
	return paper
}
