package ui

import (
	"fmt"
	"image"
	"slices"

	"supersimbros/game/internal/base/typeset"
)

// A Report is what an audit found in one frame.
type Report struct {
	Texts  []string // every text that can be seen
	Cut    []string // those of them that end in an ellipsis
	Faults []string // text that is cut, overlapping, too small or outside the safe margin
}

type audit struct {
	texts     []placedText
	marks     []Mark
	shapeless bool
}

type placedText struct {
	text                 string
	box                  Rect // in pixels
	size                 float64
	cut, users, fleeting bool
}

// Audit draws a frame for a screen of some size, with no window, and reports on its text.
func (c *Canvas) Audit(screen image.Point, draw func(*Canvas)) Report {
	c.audit = &audit{}
	defer func() { c.audit = nil }()
	c.begin(screen)
	draw(c)
	c.flush()

	var report Report
	fault := func(format string, texts ...any) {
		report.Faults = append(report.Faults, fmt.Sprintf(format, texts...))
	}
	whole := Rect{0, 0, float64(screen.X), float64(screen.Y)}
	safe := whole.Inset(whole.W*0.05-1, whole.H*0.05-1)
	for i, t := range c.audit.texts {
		report.Texts = append(report.Texts, t.text)
		if t.cut {
			report.Cut = append(report.Cut, t.text)
		}
		if t.cut && !t.users {
			fault("%q is cut", t.text)
		}
		if t.fleeting {
			continue
		}
		if t.size < Small*c.scale-0.01 {
			fault("%q is too small", t.text)
		}
		if !safe.Has(t.box.At(0, 0)) || !safe.Has(t.box.At(1, 1)) {
			fault("%q is outside the safe margin", t.text)
		}
		for _, other := range c.audit.texts[:i] {
			if !other.fleeting && t.box.Overlaps(other.box) {
				fault("%q overlaps %q", t.text, other.text)
			}
		}
	}
	return report
}

func (c *Canvas) noteText(text string, ink Rect, block *typeset.Block, style Style) {
	if c.audit != nil {
		placed := placedText{text, c.pixelBox(ink), block.Size * c.zoom, block.Shortened, style.Users, style.Fleeting}
		c.audit.texts = append(c.audit.texts, placed)
	}
	if !style.Inscribed {
		c.Mark(Overlay, text, ink)
	}
}

func (c *Canvas) pixelBox(r Rect) Rect { return Around(c.pixel(r.Centre()), r.W*c.zoom, r.H*c.zoom) }

// Cover tells an audit that what was drawn under a box is now hidden on purpose, as by a menu.
func (c *Canvas) Cover(box Rect) {
	if c.audit != nil {
		box = c.pixelBox(box)
		c.audit.texts = slices.DeleteFunc(c.audit.texts, func(t placedText) bool { return t.box.Overlaps(box) })
	}
}
