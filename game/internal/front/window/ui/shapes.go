package ui

import "math"

// segments is how many straight pieces stand for a quarter circle without the eye telling.
func (c *Canvas) segments(radius float64) int {
	return int(math.Ceil(math.Sqrt(radius*max(c.scale, 1)) * 0.85))
}

// turned returns p turned by the angle of a unit offset, which is far cheaper than a sine for each corner.
func (p Point) turned(by Point) Point { return Point{p.X*by.X - p.Y*by.Y, p.X*by.Y + p.Y*by.X} }

// AppendRounded appends the outline of a box with round corners, clockwise from the top left.
func (c *Canvas) AppendRounded(outline []Point, r Rect, radius float64) []Point {
	radius = max(min(radius, r.W/2-0.05, r.H/2-0.05), 0)
	steps := c.segments(radius)
	step, spoke := Polar(1, math.Pi/2/float64(max(steps, 1))), Point{X: -radius}
	inner := r.Inset(radius, radius)
	for _, centre := range [...]Point{inner.At(0, 0), inner.At(1, 0), inner.At(1, 1), inner.At(0, 1)} {
		outline = append(outline, centre.Add(spoke))
		for range steps {
			spoke = spoke.turned(step)
			outline = append(outline, centre.Add(spoke))
		}
	}
	return outline
}

func (c *Canvas) rounded(r Rect, radius float64) []Point {
	c.outline = c.AppendRounded(c.outline[:0], r, radius)
	return c.outline
}

func (c *Canvas) oval(r Rect) []Point {
	c.outline = c.outline[:0]
	steps := 4 * (1 + c.segments(max(min(r.W, r.H)/2, max(r.W, r.H)/8, 1)))
	step, spoke := Polar(1, 2*math.Pi/float64(steps)), Point{X: 0.5}
	for range steps {
		c.outline = append(c.outline, r.At(0.5+spoke.X, 0.5+spoke.Y))
		spoke = spoke.turned(step)
	}
	return c.outline
}

// Polygon fills a convex outline.
func (c *Canvas) Polygon(color Color, outline ...Point) {
	c.trace(outline, true)
	c.fillConvex(c.bands(true, ring{-0.5, color}, ring{0.5, color.Fade(0)}), len(c.pixels))
}

// Star fills an outline that need not be convex, as long as all of it can be seen from centre.
func (c *Canvas) Star(color Color, centre Point, outline ...Point) {
	c.trace(outline, true)
	first := c.bands(true, ring{-0.5, color}, ring{0.5, color.Fade(0)})
	c.vertex(c.pixel(centre), blankMiddle(), color)
	c.fillFan(first, len(c.pixels))
}

// FivePoints returns the outline of an upright star, whose points and notches lie at two radii from its centre.
func FivePoints(centre Point, outer, inner float64) (outline [10]Point) {
	for i := range outline {
		outline[i] = centre.Add(Polar([...]float64{outer, inner}[i%2], math.Pi*(float64(i)/5-0.5)))
	}
	return outline
}

// Gradient fills a convex outline, from one colour at its highest point to another at its lowest.
func (c *Canvas) Gradient(top, bottom Color, outline ...Point) {
	high, low := math.Inf(1), math.Inf(-1)
	for _, p := range outline {
		high, low = min(high, p.Y), max(low, p.Y)
	}
	c.Shade(func(p Point) Color { return top.Mix(bottom, Span(p.Y, high, low-high)) }, outline...)
}

// Shade fills a convex outline of distinct corners, blending between the colours that at gives them.
func (c *Canvas) Shade(at func(Point) Color, outline ...Point) {
	c.trace(outline, true)
	first, n := c.use(c.blank, exact), len(c.pixels)
	for i, p := range c.pixels {
		color := at(outline[i])
		c.vertex(p.Sub(c.normals[i].Mul(0.5)), blankMiddle(), color)
	}
	for i, p := range c.pixels {
		c.vertex(p.Add(c.normals[i].Mul(0.5)), blankMiddle(), 0)
		c.quad(first+i, first+(i+1)%n, first+n+(i+1)%n, first+n+i)
	}
	c.fillConvex(first, n)
}

// Fill fills a box with round corners.
func (c *Canvas) Fill(r Rect, radius float64, color Color) {
	if r.W > 0 && r.H > 0 {
		c.Polygon(color, c.rounded(r, radius)...)
	}
}

// Border strokes the edge of a box with round corners.
func (c *Canvas) Border(r Rect, radius, width float64, color Color) {
	c.stroke(c.rounded(r, radius), true, width, color)
}

// Glow spreads light outward from a box with round corners.
func (c *Canvas) Glow(r Rect, radius, reach float64, color Color) {
	c.Halo(reach, color, c.rounded(r, radius)...)
}

// Halo spreads light outward from an outline.
func (c *Canvas) Halo(reach float64, color Color, outline ...Point) {
	c.trace(outline, true)
	reach *= c.zoom
	c.bands(true, ring{0, color}, ring{reach * 0.25, color.Fade(0.45)}, ring{reach * 0.6, color.Fade(0.12)}, ring{reach, 0})
}

// Oval fills the ellipse inside a box.
func (c *Canvas) Oval(r Rect, color Color) { c.Polygon(color, c.oval(r)...) }

// Disc fills a circle.
func (c *Canvas) Disc(centre Point, radius float64, color Color) {
	c.Oval(Around(centre, 2*radius, 2*radius), color)
}

// Hoop strokes the ellipse inside a box.
func (c *Canvas) Hoop(r Rect, width float64, color Color) { c.stroke(c.oval(r), true, width, color) }

// Line strokes a path.
func (c *Canvas) Line(width float64, color Color, path ...Point) { c.stroke(path, false, width, color) }

// Outline strokes a closed path.
func (c *Canvas) Outline(width float64, color Color, path ...Point) {
	c.stroke(path, true, width, color)
}
