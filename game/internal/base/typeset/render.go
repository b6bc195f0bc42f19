package typeset

import (
	"image"
	"image/color"
	"math"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"
)

type point struct{ x, y float32 }

// An Outline is a line's letters as polygons, in pixels. Unlike a Line, any goroutine may use it.
type Outline [][]point

// Render draws the letters in white, inside an edge of the given thickness and colour. The picture's
// bounds put (0, 0) at the left end of the baseline.
func (contours Outline) Render(edge float64, edgeColor color.RGBA) *image.RGBA {
	drop := float32(edge * 0.7) // the edge hangs lower, as a shadow
	bounds := extent(contours).Inset(-int(edge) - 2)
	bounds.Max.Y += int(drop)
	picture := image.NewRGBA(bounds)

	letters := newPen(bounds)
	for _, contour := range contours {
		letters.polygon(contour...)
	}
	ink, around := letters.mask(), []uint8(nil)
	if edge > 0 {
		outline := newPen(bounds)
		for _, contour := range contours {
			outline.trace(contour, float32(edge), drop)
		}
		around = outline.mask()
	}
	for i, white := range ink {
		dark := 0
		if around != nil {
			dark = min(int(around[i])+int(white), 255) - int(white)
		}
		pixel := picture.Pix[i*4 : i*4+4]
		pixel[0] = white + uint8(dark*int(edgeColor.R)>>8)
		pixel[1] = white + uint8(dark*int(edgeColor.G)>>8)
		pixel[2] = white + uint8(dark*int(edgeColor.B)>>8)
		pixel[3] = white + uint8(dark)
	}
	return picture
}

// Outline returns the line's letters at size pixels to the em.
func (l *Line) Outline(size float64) Outline {
	var contours Outline
	steps := min(max(int(size/12), 3), 10)
	for _, g := range l.glyphs {
		if g.borrowed != nil {
			contours = append(contours, g.borrowed.outline(size*g.scale).moved(float32(g.x*size))...)
			continue
		}
		if g.missing {
			contours = append(contours, g.box(size)...)
		}
		outline, ok := g.face.GlyphDataOutline(g.id)
		if !ok || g.id == 0 { // a letter whose font is still being looked for leaves a gap
			continue
		}
		unit := float32(size*g.scale) / float32(g.face.Upem())
		for _, segment := range outline.Segments {
			var controls []point
			for _, p := range segment.ArgsSlice() {
				controls = append(controls, point{float32(g.x*size) + p.X*unit, -float32(g.y*size) - p.Y*unit})
			}
			if segment.Op == opentype.SegmentOpMoveTo {
				contours = append(contours, controls)
				continue
			}
			contour := &contours[len(contours)-1]
			*contour = appendCurve(*contour, controls, steps)
		}
	}
	return contours
}

// moved shifts the contours to the right, in place.
func (contours Outline) moved(right float32) Outline {
	for _, contour := range contours {
		for i := range contour {
			contour[i].x += right
		}
	}
	return contours
}

// box stands in for a letter that no font has. Its two contours wind against each other, which leaves it hollow.
func (g glyph) box(size float64) Outline {
	margin, stroke := float32(0.04*size), float32(0.07*size)
	left, right := float32(min(g.start, g.end)*size)+margin, float32(max(g.start, g.end)*size)-margin
	top := float32(-CapHeight * size)
	return Outline{
		{{left, 0}, {left, top}, {right, top}, {right, 0}},
		{{left + stroke, -stroke}, {right - stroke, -stroke}, {right - stroke, top + stroke}, {left + stroke, top + stroke}},
	}
}

// appendCurve continues a polygon along a Bézier curve of any degree up to three.
func appendCurve(polygon, controls []point, steps int) []point {
	if len(controls) == 1 {
		return append(polygon, controls[0])
	}
	from := polygon[len(polygon)-1]
	for step := 1; step <= steps; step++ {
		t, p := float32(step)/float32(steps), [4]point{from}
		for n := copy(p[1:], controls); n > 0; n-- {
			for i := range n {
				p[i] = point{p[i].x + (p[i+1].x-p[i].x)*t, p[i].y + (p[i+1].y-p[i].y)*t}
			}
		}
		polygon = append(polygon, p[0])
	}
	return polygon
}

func extent(contours Outline) image.Rectangle {
	var bounds image.Rectangle
	for _, contour := range contours {
		for _, p := range contour {
			bounds = bounds.Union(image.Rect(int(p.x)-1, int(p.y)-1, int(p.x)+1, int(p.y)+1))
		}
	}
	return bounds
}

// A pen collects polygons into a coverage mask.
type pen struct {
	*vector.Rasterizer
	origin point
}

func newPen(bounds image.Rectangle) pen {
	return pen{vector.NewRasterizer(bounds.Dx(), bounds.Dy()), point{float32(bounds.Min.X), float32(bounds.Min.Y)}}
}

func (p pen) polygon(corners ...point) {
	p.MoveTo(corners[0].x-p.origin.x, corners[0].y-p.origin.y)
	for _, corner := range corners[1:] {
		p.LineTo(corner.x-p.origin.x, corner.y-p.origin.y)
	}
	p.ClosePath()
}

// trace thickens a contour. Every piece winds the same way, so overlaps add up and never cancel.
func (p pen) trace(contour []point, radius, drop float32) {
	var disc [12]point
	from := contour[len(contour)-1]
	for _, to := range contour {
		for i := range disc {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / float64(len(disc)))
			disc[i] = point{float32(cos) * radius, float32(sin) * radius}
			if disc[i].x*(to.x-from.x)+disc[i].y*(to.y-from.y) > 0 {
				disc[i] = point{disc[i].x + to.x, disc[i].y + to.y}
			} else {
				disc[i] = point{disc[i].x + from.x, disc[i].y + from.y}
			}
			if sin > 0 {
				disc[i].y += drop
			}
		}
		p.polygon(disc[:]...)
		from = to
	}
}

func (p pen) mask() []uint8 {
	mask := image.NewAlpha(p.Bounds())
	p.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask.Pix
}
