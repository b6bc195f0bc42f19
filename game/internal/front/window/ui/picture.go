package ui

import (
	"image"
	"math"

	"supersimbros/game/internal/base/picture"
)

// Picture stretches a picture over a box. The picture must never change once it has been drawn.
func (c *Canvas) Picture(picture *image.RGBA, box Rect, tint Color) {
	size := picture.Rect.Size()
	if c.coversExactly(size, box) {
		c.stamp(picture, c.pixel(box.At(0, 0)), tint, exact)
		return
	}
	first := c.use(picture, smooth)
	for _, corner := range corners() {
		from := Point{corner.X * float64(size.X), corner.Y * float64(size.Y)}
		c.vertex(c.pixel(box.At(corner.X, corner.Y)), from, tint)
	}
	c.quad(first, first+1, first+2, first+3)
}

// Cutout is Picture for only the part inside an outline, all of which can be seen from the box's centre.
// Its edge is not smoothed, so it wants a stroke on top.
func (c *Canvas) Cutout(picture *image.RGBA, box Rect, tint Color, outline []Point) {
	size, first := picture.Rect.Size(), c.use(picture, smooth)
	corner := func(p Point) {
		c.vertex(c.pixel(p), Point{(p.X - box.X) / box.W * float64(size.X), (p.Y - box.Y) / box.H * float64(size.Y)}, tint)
	}
	for _, p := range outline {
		corner(p)
	}
	corner(box.Centre())
	c.fillFan(first, len(outline))
}

// Wallpaper is Picture for an opaque picture. At its own size it replaces what is under it, which is cheapest.
func (c *Canvas) Wallpaper(picture *image.RGBA, box Rect, tint Color) {
	if uint8(tint) == 0xff && c.coversExactly(picture.Rect.Size(), box) {
		c.stamp(picture, c.pixel(box.At(0, 0)), tint, replace)
		return
	}
	c.Picture(picture, box, tint)
}

func (c *Canvas) coversExactly(size image.Point, box Rect) bool {
	return !c.warped && math.Abs(box.W*c.zoom-float64(size.X))+math.Abs(box.H*c.zoom-float64(size.Y)) < 0.5
}

// stamp draws a picture pixel for pixel.
func (c *Canvas) stamp(picture *image.RGBA, at Point, tint Color, how sampling) {
	size, first := picture.Rect.Size(), c.use(picture, how)
	at = Point{math.Round(at.X), math.Round(at.Y)}
	for _, corner := range corners() {
		from := Point{corner.X * float64(size.X), corner.Y * float64(size.Y)}
		c.vertex(at.Add(from), from, tint)
	}
	c.quad(first, first+1, first+2, first+3)
}

func corners() [4]Point { return [4]Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}} }

// Shrink scales a picture to twice the width at which it is drawn, which is sharp from 720p to 4K.
// It is too slow for the loop.
func Shrink(large image.Image, width int) *image.RGBA {
	from := large.Bounds()
	height := min(max(width*from.Dy()/max(from.Dx(), 1), 1), 2*width)
	return picture.Scale(large, from, image.Pt(2*width, 2*height))
}
