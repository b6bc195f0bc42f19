package ui

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

// A Figure is a cartoon of flat parts with dark outlines. With its outlines it lies between −1 and 1 both ways.
// It must never change once it has been drawn.
type Figure struct {
	Ink   float64 // the width of the outlines
	Parts []Part  // back to front
}

// A Part is one shape of a figure. All of its outline can be seen from the mean of its corners.
type Part struct {
	Color   Color
	Outline []Point
	Bare    bool // it has no dark outline
}

// A Placing is where and how a figure is drawn.
type Placing struct {
	At       Point
	Size     float64 // what 1 of the figure comes to
	Turn     float64
	Mirrored bool
	Tint     Color // multiplies its colours; zero leaves them
}

// Up to this many pixels across, a figure is painted once and then costs two triangles.
const largestSticker = 128

type stickerKey struct {
	figure *Figure
	pixels int
}

// Figure draws a figure.
func (c *Canvas) Figure(f *Figure, p Placing) {
	pose := Pose{Shift: p.At, Grow: p.Size - 1, Turn: p.Turn}
	if p.Mirrored {
		pose.Flip = 2
	}
	if p.Tint == 0 {
		p.Tint = White
	}
	c.With(pose, func() {
		if across := 2 * c.zoom; across <= largestSticker {
			c.Picture(c.sticker(f, across), Rect{-1, -1, 2, 2}, p.Tint)
			return
		}
		for _, part := range f.Parts {
			if !part.Bare {
				c.trace(part.Outline, true)
				c.bands(true, ring{-1, Ink}, ring{f.Ink*c.zoom - 0.5, Ink}, ring{f.Ink*c.zoom + 0.5, Ink.Fade(0)})
			}
			c.Star(part.Color.times(p.Tint), mean(part.Outline), part.Outline...)
		}
	})
}

func mean(points []Point) Point {
	var sum Point
	for _, p := range points {
		sum = sum.Add(p)
	}
	return sum.Mul(1 / float64(len(points)))
}

func (c Color) times(other Color) Color {
	var product Color
	for shift := 0; shift < 32; shift += 8 {
		product |= (c >> shift & 0xff) * (other >> shift & 0xff) / 0xff << shift
	}
	return product
}

func (c *Canvas) sticker(f *Figure, across float64) *image.RGBA {
	key := stickerKey{f, largestSticker}
	for key.pixels > 16 && float64(key.pixels) > 1.7*across {
		key.pixels /= 2
	}
	if c.stickers[key] == nil {
		c.stickers[key] = paintSticker(f, key.pixels)
	}
	return c.stickers[key]
}

func paintSticker(f *Figure, pixels int) *image.RGBA {
	picture, brush := image.NewRGBA(image.Rect(0, 0, pixels, pixels)), vector.NewRasterizer(pixels, pixels)
	trace := func(outline []Point, shift Point) {
		for i, p := range outline {
			p = p.Add(shift).Add(Point{1, 1}).Mul(float64(pixels) / 2)
			if i == 0 {
				brush.MoveTo(float32(p.X), float32(p.Y))
			} else {
				brush.LineTo(float32(p.X), float32(p.Y))
			}
		}
		brush.ClosePath()
	}
	fill := func(c Color) {
		brush.Draw(picture, picture.Rect, image.NewUniform(color.NRGBA{uint8(c >> 24), uint8(c >> 16), uint8(c >> 8), uint8(c)}), image.Point{})
		brush.Reset(pixels, pixels)
	}
	for _, part := range f.Parts {
		if !part.Bare {
			const nudges = 8 // the part, nudged every way, makes its outline
			for i := range nudges {
				trace(part.Outline, Polar(f.Ink, 2*math.Pi*float64(i)/nudges))
			}
			fill(Ink)
		}
		trace(part.Outline, Point{})
		fill(part.Color)
	}
	return picture
}
