package share

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// An xy is a place on the card, in pixels.
type xy struct{ x, y float64 }

func (p xy) plus(x, y float64) xy { return xy{p.x + x, p.y + y} }

// A shape is some polygons, filled together. They must all wind the same way, so that overlaps add up.
type shape [][]xy

// paint draws a picture through a shape, with smooth edges. The picture has the card's coordinates.
func (c *card) paint(s shape, picture image.Image) {
	var box image.Rectangle
	for _, polygon := range s {
		for _, p := range polygon {
			box = box.Union(image.Rect(int(p.x)-1, int(p.y)-1, int(p.x)+2, int(p.y)+2))
		}
	}
	raster := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, polygon := range s {
		for i, p := range polygon {
			if x, y := float32(p.x-float64(box.Min.X)), float32(p.y-float64(box.Min.Y)); i == 0 {
				raster.MoveTo(x, y)
			} else {
				raster.LineTo(x, y)
			}
		}
		raster.ClosePath()
	}
	mask := image.NewAlpha(raster.Bounds())
	raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.DrawMask(c.RGBA, box, picture, box.Min, mask, image.Point{}, draw.Over)
}

func (c *card) fill(s shape, colour color.Color) { c.paint(s, image.NewUniform(colour)) }

// outlined fills a shape inside a dark line, as a cartoon has it.
func (c *card) outlined(s shape, colour color.Color) {
	for _, polygon := range s {
		c.fill(stroke(8, append(polygon[:len(polygon):len(polygon)], polygon[0])...), ink)
	}
	c.fill(s, colour)
}

func oval(centre xy, across, down float64) shape {
	polygon := make([]xy, 12+int(across))
	for i := range polygon {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(polygon)))
		polygon[i] = centre.plus(across*cos, down*sin)
	}
	return shape{polygon}
}

func disc(centre xy, radius float64) shape { return oval(centre, radius, radius) }

func rectangle(box image.Rectangle) shape {
	left, top, right, bottom := float64(box.Min.X), float64(box.Min.Y), float64(box.Max.X), float64(box.Max.Y)
	return shape{{{left, top}, {right, top}, {right, bottom}, {left, bottom}}}
}

// stroke returns a line through some points, with round ends and corners.
func stroke(width float64, points ...xy) (s shape) {
	for i, to := range points {
		s = append(s, disc(to, width/2)...)
		if from := points[max(i-1, 0)]; from != to {
			half := width / 2 / math.Hypot(to.x-from.x, to.y-from.y)
			x, y := (to.y-from.y)*half, (from.x-to.x)*half
			s = append(s, []xy{from.plus(x, y), to.plus(x, y), to.plus(-x, -y), from.plus(-x, -y)})
		}
	}
	return s
}
