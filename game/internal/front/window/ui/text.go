package ui

import (
	"cmp"
	"fmt"
	"image"
	"sync/atomic"

	"supersimbros/game/internal/base/typeset"
)

// An Align is where a text stands across its box.
type Align uint8

// The alignments.
const (
	AlignLeft Align = iota
	AlignCentre
	AlignRight
)

// A Style is how a text is set. The zero value is one line of white body text of normal size.
type Style struct {
	Face      Face
	Size      float64 // it shrinks, down to Small, when it must
	Color     Color
	Align     Align
	Top       bool    // stand at the top of the box, not in its middle
	Lines     int     // the most to wrap to
	Tracking  float64 // extra space between letters, in ems
	Edged     bool    // a dark outline, for text that has no panel behind it
	Users     bool    // it holds users' text of any length, so an ellipsis is no fault
	Fleeting  bool    // an effect in motion, which may pass over other text
	Inscribed bool    // it is part of a Subject, as a die's number is, and so does not cover it
}

func (s Style) frame(box Rect) typeset.Frame {
	size := cmp.Or(s.Size, Normal)
	return typeset.Frame{
		Face: s.Face, Size: size, MinSize: min(size, Small), Width: box.W, Height: box.H,
		MaxLines: s.Lines, Tracking: s.Tracking, Balance: s.Align == AlignCentre,
	}
}

// Measure returns the width of text on one line.
func (c *Canvas) Measure(text string, style Style) float64 {
	return c.setter.Shape(text, style.Face, style.Tracking).Width*cmp.Or(style.Size, Normal) + 0.01
}

// TextBox returns the box that Text would fill, from the top of the capitals to the last baseline.
func (c *Canvas) TextBox(text string, box Rect, style Style) Rect {
	return style.place(c.setter.Fit(text, style.frame(box)), box)
}

func (s Style) place(block *typeset.Block, box Rect) Rect {
	ink := Rect{box.X + (box.W-block.Width())*float64(s.Align)/2, box.Y, block.Width(), block.Height()}
	if !s.Top {
		ink.Y += (box.H - ink.H) / 2
	}
	return ink
}

// Text draws text in a box, wrapping and shrinking it to fit, and returns the box that it filled.
// Each size is rasterized once, so animate text with a Pose and not by changing its size or its box's.
func (c *Canvas) Text(text string, box Rect, style Style) Rect {
	block := c.setter.Fit(text, style.frame(box))
	ink := style.place(block, box)
	if text == "" {
		return ink
	}
	c.noteText(text, ink, block, style)
	for i, line := range block.Lines {
		left := ink.X + (ink.W-line.Width*block.Size)*float64(style.Align)/2
		c.drawLine(line, Point{left, ink.Y + typeset.CapHeight*block.Size + float64(i)*block.Leading}, block.Size, style)
	}
	return ink
}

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
	// Shouts and captions are the costliest text to draw. They pop or fade in, so nobody misses their first frame.
	if c.Live && (style.Fleeting && style.Edged || c.opacity < 0.6) {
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
