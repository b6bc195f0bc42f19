package paint

import (
	"math"
	"slices"
)

// A Point is a place on a canvas, in its units, with y running down.
type Point struct{ X, Y float64 }

// Pt returns the point at x, y.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar returns the point at a distance from p. Angles are in turns, clockwise from the right.
func (p Point) Polar(radius, turns float64) Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return Point{p.X + radius*cos, p.Y + radius*sin}
}

// A Shape is a set of closed outlines. They all wind one way, so that they unite, except those of holes.
type Shape [][]Point

// Outline returns the shape inside the points.
func Outline(points ...Point) Shape {
	area := 0.0
	for i, p := range points {
		q := points[(i+1)%len(points)]
		area += p.X*q.Y - q.X*p.Y
	}
	if area < 0 {
		return Shape{reversed(points)}
	}
	return Shape{points}
}

// Polygon returns the shape inside corners given as x, y, x, y…
func Polygon(xy ...float64) Shape { return Outline(Points(xy...)...) }

// Points pairs up x, y, x, y…
func Points(xy ...float64) []Point {
	points := make([]Point, len(xy)/2)
	for i := range points {
		points[i] = Point{xy[2*i], xy[2*i+1]}
	}
	return points
}

// Box returns a rectangle, given its top left corner and its size.
func Box(x, y, w, h float64) Shape { return Polygon(x, y, x+w, y, x+w, y+h, x, y+h) }

// Disc returns a filled circle.
func Disc(x, y, radius float64) Shape { return Oval(x, y, radius, radius) }

// Oval returns a filled ellipse.
func Oval(x, y, rx, ry float64) Shape {
	sides := 10 + int(20*math.Sqrt(max(rx, ry)))
	return Outline(Trace(sides, func(t float64) Point {
		p := Point{}.Polar(1, t)
		return Point{x + rx*p.X, y + ry*p.Y}
	})...)
}

// Ring returns a circle drawn with a line of the given width.
func Ring(x, y, radius, width float64) Shape {
	return Disc(x, y, radius+width/2).Without(Disc(x, y, radius-width/2))
}

// Wedge returns the slice of a disc between two angles, in turns.
func Wedge(centre Point, radius, from, to float64) Shape {
	arc := Trace(2+int(math.Abs(to-from)*96), func(t float64) Point { return centre.Polar(radius, Lerp(from, to, t)) })
	return Outline(append(arc, centre)...)
}

// Under returns the land between a skyline, from x = 0 to width, and the height bottom.
func Under(width, bottom float64, skyline func(x float64) float64) Shape {
	points := Trace(1+int(width*3), func(t float64) Point { return Point{t * width, skyline(t * width)} })
	return Outline(append(points, Point{width, bottom}, Point{0, bottom})...)
}

// With returns the union of the shapes. Like append, it may reuse the storage of s.
func (s Shape) With(others ...Shape) Shape {
	for _, other := range others {
		s = append(s, other...)
	}
	return s
}

// Without cuts a hole, which must lie wholly inside s.
func (s Shape) Without(hole Shape) Shape {
	s = slices.Clone(s)
	for _, outline := range hole {
		s = append(s, reversed(outline))
	}
	return s
}

// Placed scales s about the origin, turns it clockwise and moves the origin to x, y.
func (s Shape) Placed(x, y, scale, turns float64) Shape {
	axis := Point{}.Polar(scale, turns)
	return s.mapped(func(p Point) Point { return Point{x + p.X*axis.X - p.Y*axis.Y, y + p.X*axis.Y + p.Y*axis.X} })
}

// Mirrored returns s together with its reflection in the line x = 0.
func (s Shape) Mirrored() Shape {
	twin := s.mapped(func(p Point) Point { return Point{-p.X, p.Y} })
	for _, outline := range twin {
		slices.Reverse(outline)
	}
	return twin.With(s)
}

func (s Shape) mapped(move func(Point) Point) Shape {
	moved := make(Shape, len(s))
	for i, outline := range s {
		moved[i] = make([]Point, len(outline))
		for j, p := range outline {
			moved[i][j] = move(p)
		}
	}
	return moved
}

func (s Shape) bounds() (low, high Point) {
	low, high = Point{math.MaxInt16, math.MaxInt16}, Point{math.MinInt16, math.MinInt16}
	for _, outline := range s {
		for _, p := range outline {
			low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
		}
	}
	return low, high
}

func reversed(points []Point) []Point {
	points = slices.Clone(points)
	slices.Reverse(points)
	return points
}

// Trace samples a curve at steps+1 even values of t from 0 to 1.
func Trace(steps int, curve func(t float64) Point) []Point {
	points := make([]Point, steps+1)
	for i := range points {
		points[i] = curve(float64(i) / float64(steps))
	}
	return points
}

// Curve samples a chain of cubic Bézier curves: a start, then two handles and an end for each, as x, y, x, y…
func Curve(xy ...float64) []Point {
	p := Points(xy...)
	points := p[:1:1]
	for ; len(p) >= 4; p = p[3:] {
		points = append(points, Trace(24, func(t float64) Point {
			u := 1 - t
			a, b, c, d := u*u*u, 3*u*u*t, 3*u*t*t, t*t*t
			return Point{a*p[0].X + b*p[1].X + c*p[2].X + d*p[3].X, a*p[0].Y + b*p[1].Y + c*p[2].Y + d*p[3].Y}
		})[1:]...)
	}
	return points
}

// Blob returns the shape inside a Curve.
func Blob(xy ...float64) Shape { return Outline(Curve(xy...)...) }

// Taper returns a stroke along a gently bending line, whose width runs from start to end.
func Taper(line []Point, start, end float64) Shape {
	n := len(line)
	edge := make([]Point, 2*n)
	for i, p := range line {
		before, after := line[max(i-1, 0)], line[min(i+1, n-1)]
		dx, dy := after.X-before.X, after.Y-before.Y
		half := Lerp(start, end, float64(i)/float64(n-1)) / 2 / max(distance(dx, dy), 1e-9)
		edge[i], edge[2*n-1-i] = Point{p.X + dy*half, p.Y - dx*half}, Point{p.X - dy*half, p.Y + dx*half}
	}
	return Outline(edge...)
}

// Line returns straight strokes with round ends and joints through x, y, x, y…
func Line(width float64, xy ...float64) Shape {
	var shape Shape
	points := Points(xy...)
	for i, p := range points {
		shape = shape.With(Disc(p.X, p.Y, width/2))
		if i > 0 {
			shape = shape.With(Taper(points[i-1:i+1], width, width))
		}
	}
	return shape
}
