package ui

import (
	"fmt"
	"image"
)

// A Role says how an audit treats a marked box.
type Role uint8

// The roles.
const (
	Subject Role = iota // the room must see it, such as a face or the die
	Passing             // a subject on its way to its place, which may pass in front of what was drawn before it
	Overlay             // it must keep off every subject, such as a card or a bar; all text counts as one
	Actor               // a whole figure, which is only reported, so that a test can check where it is
)

// A Mark is a box that a scene has named for an audit.
type Mark struct {
	Role Role
	Name string
	Box  Rect // in pixels
}

// Mark tells an audit that something is being drawn in a box. Outside an audit it does nothing.
func (c *Canvas) Mark(role Role, name string, box Rect) {
	if c.audit != nil {
		c.audit.marks = append(c.audit.marks, Mark{role, name, c.pixelBox(box)})
	}
}

// Survey draws a frame with no window, and returns its marks and a fault for each overlay or text that overlaps a
// subject. It leaves out all shapes, so it is quick enough to run on every tick of a show.
func (c *Canvas) Survey(screen image.Point, draw func(*Canvas)) (marks []Mark, faults []string) {
	c.audit = &audit{shapeless: true}
	defer func() { c.audit = nil }()
	c.begin(screen)
	draw(c)
	c.flush()

	marks = c.audit.marks
	for i, subject := range marks {
		others := marks
		if subject.Role == Passing {
			others = marks[i:]
		} else if subject.Role != Subject {
			continue
		}
		for _, over := range others {
			if over.Role == Overlay && over.Box.Overlaps(subject.Box) {
				faults = append(faults, fmt.Sprintf("%q overlaps %s", over.Name, subject.Name))
			}
		}
	}
	return marks, faults
}

// Shapeless reports that only marks and text matter in this frame, so that costly shapes can be left out.
func (c *Canvas) Shapeless() bool { return c.audit != nil && c.audit.shapeless }
