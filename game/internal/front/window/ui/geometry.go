// Package ui is what scenes are made of: events, geometry, the theme, a canvas, widgets, motion and
// background work. It knows no film and no rule.
//
// Scenes lay out on a stage of 1920×1080 units. The canvas centres it on a screen of any shape and
// draws at the screen's own resolution.
package ui

import "math"

// A Point is a place or an offset on the stage.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Polar returns the offset of a length at an angle, in radians clockwise from the right.
func Polar(length, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{length * cos, length * sin}
}

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled.
func (p Point) Mul(factor float64) Point { return Point{p.X * factor, p.Y * factor} }

// Toward returns the point a fraction t of the way to q.
func (p Point) Toward(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// A Rect is a box, from its top left corner.
type Rect struct{ X, Y, W, H float64 }

// Box returns the box at (x, y) that is w wide and h high.
func Box(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the box of a size that has a given centre.
func Around(centre Point, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// At returns the point at fractions of the width and the height.
func (r Rect) At(across, down float64) Point { return Point{r.X + r.W*across, r.Y + r.H*down} }

// Move returns the box shifted by an offset.
func (r Rect) Move(by Point) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Inset returns the box with dx taken off each side and dy off the top and the bottom.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Toward returns the box a fraction t of the way to other.
func (r Rect) Toward(other Rect, t float64) Rect {
	return Rect{Lerp(r.X, other.X, t), Lerp(r.Y, other.Y, t), Lerp(r.W, other.W, t), Lerp(r.H, other.H, t)}
}

// Has reports whether p is inside.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlaps reports whether the boxes share any area.
func (r Rect) Overlaps(other Rect) bool {
	return r.X < other.Right() && other.X < r.Right() && r.Y < other.Bottom() && other.Y < r.Bottom()
}

// Union returns the smallest box that holds both.
func (r Rect) Union(other Rect) Rect {
	x, y := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{x, y, max(r.Right(), other.Right()) - x, max(r.Bottom(), other.Bottom()) - y}
}

// Holds reports whether all of another box is inside.
func (r Rect) Holds(other Rect) bool {
	return other.X >= r.X && other.Y >= r.Y && other.Right() <= r.Right() && other.Bottom() <= r.Bottom()
}

// CutLeft splits the box into its left w units and the rest.
func (r Rect) CutLeft(w float64) (left, rest Rect) {
	return Rect{r.X, r.Y, w, r.H}, Rect{r.X + w, r.Y, r.W - w, r.H}
}

// CutRight splits the box into its right w units and the rest.
func (r Rect) CutRight(w float64) (right, rest Rect) {
	rest, right = r.CutLeft(r.W - w)
	return right, rest
}

// CutTop splits the box into its top h units and the rest.
func (r Rect) CutTop(h float64) (top, rest Rect) {
	return Rect{r.X, r.Y, r.W, h}, Rect{r.X, r.Y + h, r.W, r.H - h}
}

// CutBottom splits the box into its lowest h units and the rest.
func (r Rect) CutBottom(h float64) (bottom, rest Rect) {
	rest, bottom = r.CutTop(r.H - h)
	return bottom, rest
}

// Cell returns one box of a grid that fills r, counting along the rows.
func (r Rect) Cell(index, columns, rows int, gap float64) Rect {
	w, h := (r.W+gap)/float64(columns), (r.H+gap)/float64(rows)
	return Rect{r.X + float64(index%columns)*w, r.Y + float64(index/columns)*h, w - gap, h - gap}
}
