package ui

import "math"

// A Code is a square of dark and light modules, without its quiet zone.
type Code interface {
	Size() int
	Dark(x, y int) bool
}

// QR draws a code, with its quiet zone, as large as fits a square box. Each module covers whole pixels, so that
// a camera sees no grey seams.
func (c *Canvas) QR(code Code, box Rect) {
	const quietZone, black = 4, 0x000000ff
	size := code.Size()
	module := max(math.Floor(box.W*c.zoom/float64(size+2*quietZone)), 1) / c.zoom
	corner := Around(box.Centre(), module*float64(size), module*float64(size)).At(0, 0)
	inPixels := c.pixel(corner)
	corner = corner.Add(Pt(math.Round(inPixels.X)-inPixels.X, math.Round(inPixels.Y)-inPixels.Y).Mul(1 / c.zoom))
	c.Fill(box, RoundSmall, White)
	for y := range size {
		for x := 0; x < size; x++ {
			from := x
			for x < size && code.Dark(x, y) {
				x++
			}
			c.Fill(Box(corner.X+module*float64(from), corner.Y+module*float64(y), module*float64(x-from), module), 0, black)
		}
	}
}
