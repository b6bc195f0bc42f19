package ui

import (
	"cmp"
	"image"
	"math"
)

// A ring is a copy of an outline, some pixels outside it, in a colour. Bands between rings make
// strokes and glows, and a band one pixel wide that fades out smooths an edge.
type ring struct {
	offset float64
	color  Color
}

// trace converts an outline to pixels and finds each corner's outward normal.
func (c *Canvas) trace(outline []Point, closed bool) {
	c.pixels, c.normals = c.pixels[:0], c.normals[:0]
	if c.Shapeless() {
		return
	}
	for _, p := range outline {
		p = c.pixel(p)
		if n := len(c.pixels); n == 0 || math.Abs(p.X-c.pixels[n-1].X)+math.Abs(p.Y-c.pixels[n-1].Y) > 0.01 {
			c.pixels = append(c.pixels, p)
		}
	}
	if len(c.pixels) == 0 {
		return
	}
	last, area := c.pixels[len(c.pixels)-1], 0.0
	before := side(last, c.pixels[0])
	for i, p := range c.pixels {
		next := c.pixels[0]
		if i+1 < len(c.pixels) {
			next = c.pixels[i+1]
		}
		after := side(p, next)
		if !closed && i == 0 {
			before = after
		} else if !closed && i+1 == len(c.pixels) {
			after = before
		}
		// The mitre is limited, or a sharp corner would throw a long spike.
		c.normals = append(c.normals, before.Add(after).Mul(1/max(1+before.X*after.X+before.Y*after.Y, 0.25)))
		before, area = after, area+p.X*next.Y-next.X*p.Y
	}
	if area < 0 {
		for i, normal := range c.normals {
			c.normals[i] = normal.Mul(-1)
		}
	}
}

func side(from, to Point) Point {
	along := to.Sub(from)
	return Point{along.Y, -along.X}.Mul(1 / (along.Length() + 1e-9))
}

// bands draws the rings of the traced outline and returns the index of the first ring's first vertex.
func (c *Canvas) bands(closed bool, rings ...ring) int {
	first, n := c.use(c.blank, exact), len(c.pixels)
	for _, r := range rings {
		corner := c.tinted(blankMiddle(), r.color)
		for i, p := range c.pixels {
			corner.DstX, corner.DstY = float32(p.X+c.normals[i].X*r.offset), float32(p.Y+c.normals[i].Y*r.offset)
			c.batch.vertices = append(c.batch.vertices, corner)
		}
	}
	edges := n
	if !closed {
		edges--
	}
	for band := range len(rings) - 1 {
		inner := first + band*n
		for i := range edges {
			next := i + 1
			if next == n {
				next = 0
			}
			c.quad(inner+i, inner+next, inner+n+next, inner+n+i)
		}
	}
	return first
}

// fillConvex covers n vertices by cutting off ever larger ears, which leaves few long slivers.
func (c *Canvas) fillConvex(first, n int) {
	for step := 1; step < n; step *= 2 {
		for i := 0; i+step < n; i += 2 * step {
			c.triangle(first+i, first+i+step, first+min(i+2*step, n)%n)
		}
	}
}

// fillFan covers n vertices that can all be seen from the vertex after the batch's last.
func (c *Canvas) fillFan(first, n int) {
	centre := len(c.batch.vertices) - 1
	for i := range n {
		c.triangle(centre, first+i, first+(i+1)%n)
	}
}

func (c *Canvas) stroke(outline []Point, closed bool, width float64, color Color) {
	c.trace(outline, closed)
	pixels := width * c.zoom
	if pixels <= 2.1 { // a fine line needs no flat middle
		half := max(pixels, 1)
		c.bands(closed, ring{-half, 0}, ring{0, color.Fade(pixels)}, ring{half, 0})
		return
	}
	half := (pixels - 1) / 2
	c.bands(closed, ring{-half - 1, color.Fade(0)}, ring{-half, color}, ring{half, color}, ring{half + 1, color.Fade(0)})
}

// A Rung is one line across a Ribbon: where its ends are, and what they show, in fractions of the picture.
type Rung struct{ Left, Right, FromLeft, FromRight Point }

// Ribbon stretches a picture over a ladder of rungs, so that it can bend and tear. Its edge is not smoothed,
// so it wants a stroke on top. With no picture it is plain colour.
func (c *Canvas) Ribbon(picture *image.RGBA, tint Color, rungs []Rung) {
	source := func(Point) Point { return blankMiddle() }
	how := exact
	if picture != nil {
		size := picture.Rect.Size()
		source, how = func(p Point) Point { return Point{p.X * float64(size.X), p.Y * float64(size.Y)} }, smooth
	}
	first := c.use(cmp.Or(picture, c.blank), how)
	for i, rung := range rungs {
		c.vertex(c.pixel(rung.Left), source(rung.FromLeft), tint)
		c.vertex(c.pixel(rung.Right), source(rung.FromRight), tint)
		if left := first + 2*i; i > 0 {
			c.quad(left-2, left-1, left+1, left)
		}
	}
}
