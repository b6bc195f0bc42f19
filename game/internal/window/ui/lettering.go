package ui

import (
	"cmp"
	"fmt"
	"image"
	"sync/atomic"

	"supersimbros/game/internal/window/typeset"
)

type letteringKey struct {
	line  *typeset.Line
	size  float64
	edged bool
}

// A lettering is one line of text as a picture.
type lettering struct {
	picture atomic.Pointer[image.RGBA] // nil while it is being drawn in the background
	used    int
}

func (c *Canvas) lettering(line *typeset.Line, size float64, style Style) *lettering {
	key := letteringKey{line, size * c.scale, style.Edged}
	if l := c.letters[key]; l != nil {
		return l
	}
	l, outline, edge := &lettering{}, line.Outline(key.size), 0.0
	if style.Edged {
		edge = max(size*0.045, 2.5) * c.scale
	}
	c.letters[key] = l
	render := func() { l.picture.Store(outline.Render(edge, Ink.Opaque())) }
	// A shout is the costliest text to draw, and it pops in, so nobody misses its first frame.
	if c.Live && style.Fleeting && style.Edged {
		go render()
	} else {
		render()
	}
	return l
}

func (c *Canvas) drawLine(line *typeset.Line, baseline Point, size float64, style Style) {
	if c.digest != nil {
		fmt.Fprintln(c.digest, c.pixel(baseline), size*c.zoom, c.opacity, style)
	}
	if c.target == nil {
		return
	}
	l := c.lettering(line, size, style)
	l.used = c.frame
	if picture := l.picture.Load(); picture != nil {
		corner, extent := picture.Rect.Min, picture.Rect.Size()
		box := Rect{float64(corner.X) / c.scale, float64(corner.Y) / c.scale, float64(extent.X) / c.scale, float64(extent.Y) / c.scale}
		c.Picture(picture, box.Move(baseline), cmp.Or(style.Color, White))
	}
}
