package stage

import (
	"context"
	"image"
	"math"
	"math/bits"
	"runtime/debug"

	"supersimbros/assets/art"
	"supersimbros/game/internal/base/picture"
	"supersimbros/game/internal/front/window/ui"
)

const (
	// MenuLight is how bright the backdrop is behind a screen that is mostly text.
	MenuLight = 0.6

	// In seconds. One landscape goes dark before the next comes up, so that only one has textures at a time.
	backdropDip, backdropFade = 0.25, 0.7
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
	now, since   float64 // since is when the one that is shown starts to come up
	light        float64
}

type view struct {
	Scenery
	size image.Point
}

type painted struct {
	view
	glow  ui.Color
	slabs []slab // from the back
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
			b.show(&painted{v, ui.ColorOf(landscape.Glow), slabsOf(landscape)})
		}
		b.paint()
	})
}

func (b *Backdrop) show(next *painted) {
	switch {
	case b.shown == nil:
		b.since = b.now
	case b.shown.Scenery != next.Scenery && b.now >= b.since:
		b.faded, b.since = b.shown, b.now+backdropDip*min(1, (b.now-b.since)/backdropFade)
	}
	b.shown = next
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
	return b.shown.glow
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
	if b.now < b.since {
		b.drawLandscape(c, b.faded, b.light*ui.Ease((b.since-b.now)/backdropDip))
		return
	}
	if b.faded != nil {
		for _, slab := range b.faded.slabs {
			c.Forget(slab.picture)
		}
	}
	b.drawLandscape(c, b.shown, b.light*ui.Ease(ui.Span(b.now, b.since, backdropFade)))
}

func (b *Backdrop) drawLandscape(c *ui.Canvas, p *painted, light float64) {
	screen, tint := c.Screen(), ui.Ink.Mix(ui.White, light)
	unit := screen.H / float64(p.size.Y)
	for _, slab := range p.slabs {
		strip := ui.Box(screen.X, screen.Y+float64(slab.top)*unit, screen.W, float64(slab.picture.Rect.Dy())*unit)
		if slab.sky {
			c.Wallpaper(slab.picture, strip, tint)
			continue
		}
		// Whole pixels, so that the two copies meet without a seam.
		_, turned := math.Modf(b.now * slab.drift)
		strip.X -= math.Floor(turned*float64(p.size.X)) / float64(p.size.X) * screen.W
		c.Picture(slab.picture, strip, tint)
		c.Picture(slab.picture, strip.Move(ui.Pt(screen.W, 0)), tint)
	}
}

// A slab is some rows of the sky or of a layer.
type slab struct {
	picture *image.RGBA
	top     int
	drift   float64
	sky     bool
}

func slabsOf(landscape art.Landscape) []slab {
	slabs := slab{picture: landscape.Sky, sky: true}.cut()
	for _, layer := range landscape.Layers {
		slabs = append(slabs, slab{picture: layer.Picture, top: layer.Top, drift: layer.Drift}.cut()...)
	}
	return slabs
}

// cut splits a slab where its rows reach a power of two. Textures are padded to one, so 1080 rows would cost 2048.
func (s slab) cut() []slab {
	rows := 1 << bits.Len(uint(s.picture.Rect.Dy())) / 2
	above, below := s.picture.Rect, s.picture.Rect
	above.Max.Y = above.Min.Y + rows
	if below.Min.Y = above.Max.Y; below.Empty() {
		return []slab{s}
	}
	upper, lower := s, s
	upper.picture = s.picture.SubImage(above).(*image.RGBA)
	lower.picture, lower.top = s.picture.SubImage(below).(*image.RGBA), s.top+rows
	return []slab{upper, lower}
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
