package ui

import "math"

// Reserve keeps notices off a box for this frame. Buttons, fields, codes and dialogs reserve their own.
func (c *Canvas) Reserve(box Rect) { c.reserved = append(c.reserved, box) }

// FreePlace returns the lowest box of some size within room that covers nothing reserved so far in this frame, trying
// the centre before the sides. If there is none, it returns the one that covers least.
func (c *Canvas) FreePlace(room Rect, width, height float64) Rect {
	const step, margin = 12, 8
	var best Rect
	least := math.Inf(1)
	for y := max(room.Bottom()-height, room.Y); y >= room.Y && least > 0; y -= step {
		for _, across := range []float64{0.5, 0, 1} {
			place, covered := Rect{room.X + (room.W-width)*across, y, width, height}, 0.0
			for _, box := range c.reserved {
				covered += sharedArea(place.Inset(-margin, -margin), box)
			}
			if covered < least {
				best, least = place, covered
			}
		}
	}
	return best
}

func sharedArea(a, b Rect) float64 {
	return max(min(a.Right(), b.Right())-max(a.X, b.X), 0) * max(min(a.Bottom(), b.Bottom())-max(a.Y, b.Y), 0)
}
