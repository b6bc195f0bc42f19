package share

import (
	"image"
	"image/color"
	"slices"

	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/tell/wording"
)

var (
	blue = color.RGBA{0x56, 0xb4, 0xe9, 0xff} // the runner-up
	grey = color.RGBA{0x6d, 0x67, 0x8c, 0xff} // the other losers
)

// A plot is where on the card a graph's lines go.
type plot image.Rectangle

func (p plot) place(at Point) xy {
	return xy{float64(p.Min.X) + at.X*float64(p.Max.X-p.Min.X), float64(p.Max.Y) - at.Y*float64(p.Max.Y-p.Min.Y)}
}

// drawGraph plots every film's line, the winner's in gold. It names the runner-up and marks the winner's low point.
func (c *card) drawGraph(s story, played contest.Contest, box image.Rectangle) {
	c.fill(rectangle(box), color.RGBA{A: 0x78})
	order, area := played.Order(), plot(image.Rect(box.Min.X+22, box.Min.Y+48, box.Max.X-26, box.Max.Y-22))
	c.letter(s.legend, box.Min.Add(image.Pt(16, 14)), soft, typeset.Frame{Size: 20, Width: columnWidth / 2})
	c.letterRight("2nd: "+wording.Title(played.Films, order[1]), image.Pt(box.Max.X-16, box.Min.Y+14), blue,
		typeset.Frame{Face: typeset.Strong, Size: 20, Width: columnWidth/2 - 48})
	for rank, film := range slices.Backward(order) {
		path, out := s.graph.Path(film, len(s.graph))
		if out && played.Mode == contest.Nim && len(path) > 1 { // What it had gathered does not fall when it is stung.
			path[len(path)-1].Y = path[len(path)-2].Y
		}
		var line []xy
		for _, at := range path {
			line = append(line, area.place(at))
		}
		c.drawLine(line, rank, out)
	}
	if s.lowLabel != "" {
		c.markLow(s.lowLabel, area.place(s.graph.At(s.lowStep, order[0])), area)
	}
}

// drawLine ends the winner's line in a dot, and that of a film that went out in a cross.
func (c *card) drawLine(line []xy, rank int, out bool) {
	end, colour, width := line[len(line)-1], grey, 2.5
	switch rank {
	case 0:
		colour, width = gold, 7
		c.fill(stroke(13, line...), ink)
		c.fill(disc(end, 10), gold)
	case 1:
		colour, width = blue, 4
	}
	c.fill(stroke(width, line...), colour)
	if out {
		c.fill(slices.Concat(stroke(4, end.plus(-7, -7), end.plus(7, 7)), stroke(4, end.plus(-7, 7), end.plus(7, -7))), colour)
	}
}

// markLow labels the winner's low point. Its line is higher everywhere else, so the label goes below the point if
// there is room, and otherwise beside it or, near the start, above.
func (c *card) markLow(label string, at xy, area plot) {
	frame := typeset.Frame{Face: typeset.Display, Size: 40, MinSize: 40, Width: columnWidth}
	width, height := c.setter.Fit(label, frame).Width(), typeset.CapHeight*frame.Size
	corner := at.plus(-width/2, 22)
	switch {
	case corner.y+height <= float64(area.Max.Y)+12:
	case at.x > float64(area.Min.X+area.Max.X)/2:
		corner = at.plus(-width-26, -height/2)
	default:
		corner = at.plus(-width/2, -height-26)
	}
	topLeft := image.Pt(min(max(int(corner.x), area.Min.X), area.Max.X-int(width)), int(corner.y))
	backing := image.Rectangle{topLeft, topLeft.Add(image.Pt(int(width), int(height)))}.Inset(-6)
	c.fill(rectangle(backing), color.RGBA{0x0f, 0x0a, 0x1c, 0xd8})
	c.letter(label, topLeft, white, frame)
	c.outlined(disc(at, 9), white)
}
