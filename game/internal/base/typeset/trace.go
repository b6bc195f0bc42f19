package typeset

import (
	"image"
	"math"
)

// A lettering is a run of text that something else has set, as one piece.
type lettering struct {
	width   float64 // in ems
	outline func(size float64) Outline
}

// A crossing lies between the middle of a pixel and that of the pixel to its right, or of the one below it.
type crossing struct {
	pixel image.Point
	down  bool
}

// traceMask returns the contours of what a mask half covers, enlarged by scale. Holes wind against the rest.
// The method is marching squares.
func traceMask(mask *image.Alpha, scale float32) (contours Outline) {
	starts, next := linkCrossings(mask)
	for _, at := range starts {
		var contour []point
		for following, open := next[at]; open; following, open = next[at] {
			contour = append(contour, at.place(mask))
			delete(next, at)
			at = following
		}
		if contour = simplified(contour); len(contour) < 3 {
			continue
		}
		for i, p := range contour {
			contour[i] = point{p.x * scale, p.y * scale}
		}
		contours = append(contours, contour)
	}
	return contours
}

const halfCovered = 127.5

// linkCrossings returns every crossing of the ink's edge, and for each the next one along that edge.
func linkCrossings(mask *image.Alpha) (all []crossing, next map[crossing]crossing) {
	next = map[crossing]crossing{}
	inked := func(x, y int) bool { return float32(mask.AlphaAt(x, y).A) > halfCovered }
	for y := mask.Rect.Min.Y - 1; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X - 1; x < mask.Rect.Max.X; x++ {
			// A square of four pixels, clockwise. Each side runs from its corner to the next.
			corners := [4]bool{inked(x, y), inked(x+1, y), inked(x+1, y+1), inked(x, y+1)}
			if corners == [4]bool{} {
				continue
			}
			sides := [4]crossing{{image.Pt(x, y), false}, {image.Pt(x+1, y), true}, {image.Pt(x, y+1), false}, {image.Pt(x, y), true}}
			for enters, side := range sides {
				if corners[enters] || !corners[(enters+1)%4] {
					continue
				}
				leaves := (enters + 1) % 4
				for corners[(leaves+1)%4] {
					leaves = (leaves + 1) % 4
				}
				all, next[side] = append(all, side), sides[leaves]
			}
		}
	}
	return all, next
}

// place finds where the mask is half covered, between the two pixels.
func (c crossing) place(mask *image.Alpha) point {
	step := image.Pt(1, 0)
	if c.down {
		step = image.Pt(0, 1)
	}
	from, to := float32(mask.AlphaAt(c.pixel.X, c.pixel.Y).A), float32(mask.AlphaAt(c.pixel.X+step.X, c.pixel.Y+step.Y).A)
	part := (halfCovered - from) / (to - from)
	return point{float32(c.pixel.X) + 0.5 + part*float32(step.X), float32(c.pixel.Y) + 0.5 + part*float32(step.Y)}
}

// simplified leaves out the points that lie nearly on a line between others, since Render pays for each.
func simplified(contour []point) (kept []point) {
	for from := 0; from < len(contour); {
		kept = append(kept, contour[from])
		to := from + 1
		for to+1 < len(contour) && straight(contour[from:to+2]) {
			to++
		}
		from = to
	}
	return kept
}

func straight(points []point) bool {
	const tolerance = 0.2 // pixels
	a, b := points[0], points[len(points)-1]
	length := math.Hypot(float64(b.x-a.x), float64(b.y-a.y))
	for _, p := range points[1 : len(points)-1] {
		if math.Abs(float64((b.x-a.x)*(p.y-a.y)-(b.y-a.y)*(p.x-a.x))) >= tolerance*length {
			return false
		}
	}
	return true
}
