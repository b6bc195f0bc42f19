package stage

import (
	"math"

	"supersimbros/game/internal/front/window/ui"
)

// A Stamp is a word that pops up anywhere on the stage, stays a moment and fades. It covers what is there, so it
// suits a place that is known to be empty; all other shouts belong in the call-out band.
type Stamp struct {
	Text  string
	At    ui.Point // its centre
	Size  float64
	Color ui.Color
	Life  float64 // seconds
	Turn  float64
	Band  bool // a dark band across the screen sets it off

	age float64
}

func (o Stamp) over() bool { return o.age >= o.Life }

// Stamp puts up a stamp.
func (crew *Crew) Stamp(stamp Stamp) { crew.stamps = append(crew.stamps, stamp) }

// DrawStamps draws the stamps where the camera sees their places. Those with a band are fixed to the screen.
func (crew *Crew) DrawStamps(c *ui.Canvas) {
	for _, stamp := range crew.stamps {
		if !stamp.Band {
			stamp.At = crew.Camera.See(stamp.At)
		}
		stamp.draw(c)
	}
}

// draw draws the stamp, nudged sideways if it would leave the safe area.
func (o Stamp) draw(c *ui.Canvas) {
	style := ui.Style{Face: ui.Display, Size: o.Size, Color: o.Color, Align: ui.AlignCentre, Edged: true, Fleeting: true, Users: true}
	box := ui.Around(o.At, min(c.Measure(o.Text, style), ui.Safe().W), o.Size)
	box.X = min(max(box.X, ui.Safe().X), ui.Safe().Right()-box.W)
	arrived, left := ui.Span(o.age, 0, min(0.2, o.Life/4)), ui.Span(o.age, o.Life*0.8, o.Life*0.2)
	if o.Band {
		band := ui.Around(o.At, c.Screen().W*1.1, o.Size*1.15*ui.EaseOut(arrived)*(1-left))
		c.Mark(ui.Overlay, "a banner", band.Inset(0, -math.Abs(o.Turn)*ui.Width/2))
		c.With(ui.Pose{Pivot: o.At, Turn: o.Turn}, func() {
			c.Fill(band, 0, ui.Ink.Fade(0.78))
			c.Border(band, 0, 4, o.Color.Fade(1-left))
		})
	}
	pose := ui.Pose{Pivot: box.Centre(), Grow: 0.6 * (ui.Overshoot(arrived) - 1), Turn: o.Turn, Fade: left}
	c.With(pose, func() { c.Text(o.Text, box, style) })
}
