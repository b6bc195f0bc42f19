// Package props has the silhouettes that title cards and landscapes share. It makes shapes and paints nothing.
package props

import (
	"slices"

	"supersimbros/assets/art/internal/paint"
)

// Figure returns someone in a long coat, standing at x, y.
func Figure(x, y, height float64) paint.Shape {
	half := paint.Polygon(-1, -86, 3, -86, 4, -82, 11, -79, 14, -73, 16, -48, 13, -44, 15, -27, 8.5, -26, 7.5, -4,
		11, 0, 2.5, 0, 1.5, -26, -1, -26)
	return half.Mirrored().With(paint.Oval(0, -92, 6, 7.5)).Placed(x, y, height/100, 0)
}

// Faller returns someone tumbling, limbs flung out, about x, y.
func Faller(x, y, height, turns float64) paint.Shape {
	return paint.Disc(3, -42, 8).With(
		paint.Polygon(-11, -31, 12, -29, 9, 6, -10, 6),
		paint.Line(7, -40, -46, -29, -27, -8, -27, 10, -25, 27, -17, 42, -30),
		paint.Line(9, -32, 36, -22, 42, -18, 22, -5, 3, 4, 3, 22, 17, 17, 42, 26, 45),
	).Placed(x, y, height/100, turns)
}

// Bird returns a bird in flight.
func Bird(x, y, span, turns float64) paint.Shape {
	return paint.Blob(0, 1.4, 2, -1.5, 5, -3, 10, -2.4, 5, -5.4, 1.5, -3.5, 0, -1).Mirrored().Placed(x, y, span/20, turns)
}

// Sparkle returns a four-pointed star.
func Sparkle(x, y, radius float64) paint.Shape {
	const k = 0.12
	return paint.Blob(0, -1, k, -k, k, -k, 1, 0, k, k, k, k, 0, 1, -k, k, -k, k, -1, 0, -k, -k, -k, -k, 0, -1).
		Placed(x, y, radius, 0)
}

// Pine returns a conifer rooted at x, y.
func Pine(c paint.Chance, x, y, height float64) paint.Shape {
	const tiers = 8
	points := paint.Points(0, -1)
	for _, side := range []float64{1, -1} {
		for i := range tiers {
			t := float64(i+1) / tiers
			if side < 0 {
				t = float64(tiers-i) / tiers
			}
			reach, level := side*(0.02+0.21*t)*c.In(0.8, 1.15), -1+0.9*t+c.In(-0.015, 0.015)
			tip, crook := paint.Pt(reach, level), paint.Pt(reach*0.42, level-0.02)
			if side < 0 {
				tip, crook = crook, tip
			}
			points = append(points, tip, crook)
		}
		if side > 0 {
			points = append(points, paint.Points(0.02, -0.1, 0.02, 0.1, -0.02, 0.1, -0.02, -0.1)...)
		}
	}
	return paint.Outline(points...).Placed(x, y, height, 0)
}

// Tree returns a bare tree rooted at x, y, forked the given number of times, and the tips of its twigs.
func Tree(c paint.Chance, x, y, height float64, forks int) (wood paint.Shape, tips []paint.Point) {
	var grow func(from paint.Point, heading, length, width float64, left int)
	grow = func(from paint.Point, heading, length, width float64, left int) {
		bend := c.In(-0.035, 0.035)
		limb := paint.Trace(5, func(t float64) paint.Point { return from.Polar(length*t, heading+bend*(1-t)) })
		tip := limb[len(limb)-1]
		wood = wood.With(paint.Taper(limb, width, width*0.68), paint.Disc(tip.X, tip.Y, width*0.34))
		if left <= 1 {
			tips = append(tips, tip)
		}
		if left == 0 {
			return
		}
		for _, side := range []float64{-1, 1} {
			grow(tip, heading+side*c.In(0.04, 0.105), length*c.In(0.66, 0.84), width*0.64, left-1)
		}
	}
	grow(paint.Pt(x, y), 0.75, height*0.31, height*0.085, forks)
	return wood, tips
}

// Tower returns a skyscraper with its roof at top, and the windows that are lit, each a pane wide.
func Tower(c paint.Chance, x, top, width, bottom, pane float64) (walls, windows paint.Shape) {
	walls = paint.Box(x, top, width, bottom-top)
	middle := x + width/2
	switch c.Pick(6) {
	case 0:
		walls = walls.With(paint.Box(x+width*0.18, top-width*0.3, width*0.64, width),
			paint.Box(x+width*0.34, top-width*0.55, width*0.32, width),
			paint.Polygon(middle-width*0.07, top, middle, top-width*1.35, middle+width*0.07, top))
	case 1:
		walls = walls.With(paint.Polygon(x, top+0.1, paint.Lerp(x, x+width, float64(c.Pick(2))), top-width*0.45,
			x+width, top+0.1))
	case 2:
		walls = walls.With(paint.Box(x+width*0.15, top-width*0.18, width*0.45, width),
			paint.Box(x+width*0.3, top-width*0.7, width*0.04, width))
	case 3:
		walls = walls.With(paint.Box(x+width*0.2, top-width*0.22, width*0.6, width))
	}
	across := max(1, int(width/pane/2-0.4))
	left := middle - pane*(float64(across)-0.5)
	for y := top + pane*1.6; y < bottom; y += pane * 2.4 {
		lit := c.In(-0.1, 0.7) // Floors work late together.
		for i := range across {
			if c.Odds(lit) {
				windows = windows.With(paint.Box(left+2*pane*float64(i), y, pane, pane*1.2))
			}
		}
	}
	return walls, windows
}

// Cactus returns a saguaro rooted at x, y.
func Cactus(c paint.Chance, x, y, height float64) paint.Shape {
	shape := paint.Line(13, 0, 10, 0, -94)
	for _, side := range []float64{-1, 1} {
		elbow := c.In(-55, -28)
		shape = shape.With(paint.Line(10, 0, elbow, side*15, elbow-1, side*21, elbow-8, side*22, elbow-c.In(22, 34)))
	}
	return shape.Placed(x, y, height/100, 0)
}

// Yacht returns a boat under sail, afloat at x, y.
func Yacht(x, y, height float64) paint.Shape {
	return paint.Polygon(-38, -9, 42, -11, 30, 2, -30, 2).With(
		paint.Box(-1, -100, 2, 92),
		paint.Blob(-3, -96, -14, -70, -28, -45, -36, -14, -24, -16, -14, -16, -3, -14),
		paint.Blob(3, -86, 26, -62, 38, -40, 40, -15, 28, -19, 16, -18, 5, -14, 10, -40, 9, -62, 3, -86),
	).Placed(x, y, height/100, 0)
}

// Manor returns a steep-roofed house standing at x, y, and its lit windows.
func Manor(x, y, height float64) (walls, windows paint.Shape) {
	walls = paint.Polygon(-42, 20, -42, -30, -47, -30, -33, -54, -31, -54, -31, -64, -25, -64, -25, -54, -12, -54,
		-12, -66, -17, -66, -2, -92, 0, -108, 2, -92, 17, -66, 12, -66, 12, -40, 20, -40,
		30, -58, 46, -30, 41, -30, 41, 20)
	windows = paint.Disc(0, -57, 4.5).With(paint.Box(-33, -26, 7, 12), paint.Box(-20, -26, 7, 12),
		paint.Box(26, -30, 7, 12), paint.Box(-4, -18, 9, 18))
	return walls.Placed(x, y, height/100, 0), windows.Placed(x, y, height/100, 0)
}

// A Mountain is a peak in three overlapping parts.
type Mountain struct {
	Body  paint.Shape
	Flank paint.Shape // the side that faces the light
	Snow  paint.Shape // to be painted inside Body
}

// NewMountain raises a peak at x, top. It is lit from the right if side is 1, and from the left if it is -1.
func NewMountain(c paint.Chance, x, top, reach, bottom, side float64) Mountain {
	peak, rise := paint.Pt(x, top), bottom-top
	lit := Crag(c, peak, paint.Pt(x+side*reach*c.In(0.85, 1.15), bottom), 0.085)
	shaded := Crag(c, peak, paint.Pt(x-side*reach*c.In(0.85, 1.15), bottom), 0.085)
	spine := paint.Trace(14, func(t float64) paint.Point {
		return paint.Pt(x+reach*(side*0.14*t+c.In(-0.1, 0.1)*min(2*t, 0.8)), top+rise*t)
	})
	slices.Reverse(lit)
	line := top + rise*0.36
	snow := paint.Trace(40, func(t float64) paint.Point {
		return paint.Pt(x+reach*(1.6*t-0.8), line+rise*c.In(-0.09, 0.09))
	})
	return Mountain{
		Body:  paint.Outline(slices.Concat(lit, shaded)...),
		Flank: paint.Outline(slices.Concat(lit, spine)...),
		Snow:  paint.Outline(append(snow, paint.Pt(x+reach, top-1), paint.Pt(x-reach, top-1))...),
	}
}

// Crag returns a broken line between two points, which strays by the given share of each stretch.
func Crag(c paint.Chance, from, to paint.Point, roughness float64) []paint.Point {
	line := []paint.Point{from, to}
	for _, strength := range []float64{0.6, 1.1, 1.8, 2, 1.8} { // Mostly in the detail, to keep the line's course.
		finer := line[:1:1]
		for i, b := range line[1:] {
			a, along, aside := line[i], c.In(0.4, 0.6), c.In(-roughness, roughness)*strength
			dx, dy := b.X-a.X, b.Y-a.Y
			finer = append(finer, paint.Pt(a.X+dx*along-dy*aside, a.Y+dy*along+dx*aside), b)
		}
		line = finer
	}
	return line
}
