package stage

import (
	"slices"

	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/commentary"
)

// A Callout is a shout that pops up, stays a moment and fades.
type Callout struct {
	Text  string
	At    ui.Point // its centre
	Size  float64
	Color ui.Color
	Life  float64 // seconds
	Rise  float64 // how far it floats up meanwhile
	Turn  float64
	Band  bool // a dark band across the screen sets it off
	Fixed bool // At is a place on the screen, wherever the camera looks

	age float64
}

// Banner returns a callout across the middle of the stage, such as "Fight!".
func Banner(text string, color ui.Color, life float64) Callout {
	return Callout{Text: text, At: ui.Pt(ui.Width/2, 430), Size: ui.Giant, Color: color, Life: life, Turn: -0.04, Band: true}
}

func (o Callout) over() bool { return o.age >= o.Life }

// Call puts up a callout.
func (crew *Crew) Call(callout Callout) { crew.callouts = append(crew.callouts, callout) }

// Exclaim puts up a callout in place of any that is fixed to the same point.
func (crew *Crew) Exclaim(callout Callout) {
	crew.callouts = slices.DeleteFunc(crew.callouts, func(other Callout) bool { return other.Fixed && other.At == callout.At })
	crew.Call(callout)
}

// DrawCallouts draws the callouts where the camera sees their places. Banners are fixed to the screen.
func (crew *Crew) DrawCallouts(c *ui.Canvas) {
	for _, callout := range crew.callouts {
		if !callout.Band && !callout.Fixed {
			callout.At = crew.Camera.See(callout.At)
		}
		callout.draw(c)
	}
}

// draw draws the callout, nudged sideways if it would leave the safe area.
func (o Callout) draw(c *ui.Canvas) {
	style := ui.Style{Face: ui.Display, Size: o.Size, Color: o.Color, Align: ui.AlignCentre, Edged: true, Fleeting: true, Users: true}
	box := ui.Around(o.At, min(c.Measure(o.Text, style), ui.Safe().W), o.Size)
	box.X = min(max(box.X, ui.Safe().X), ui.Safe().Right()-box.W)
	arrived, left := ui.Span(o.age, 0, min(0.2, o.Life/4)), ui.Span(o.age, o.Life*0.8, o.Life*0.2)
	if o.Band {
		band := ui.Around(o.At, c.Screen().W*1.1, o.Size*1.15*ui.EaseOut(arrived)*(1-left))
		c.With(ui.Pose{Pivot: o.At, Turn: o.Turn}, func() {
			c.Fill(band, 0, ui.Ink.Fade(0.78))
			c.Border(band, 0, 4, o.Color.Fade(1-left))
		})
	}
	pose := ui.Pose{
		Pivot: box.Centre(), Grow: 0.6 * (ui.Overshoot(arrived) - 1), Turn: o.Turn, Fade: left,
		Shift: ui.Pt(0, -o.Rise*ui.EaseOut(o.age/o.Life)),
	}
	c.With(pose, func() { c.Text(o.Text, box, style) })
}

const captionFade = 0.25 // seconds

type caption struct {
	commentary.Line
	age, life float64
}

// Say puts a commentator's line on the caption strip, in place of the one before, if ok says that there is one.
func (crew *Crew) Say(line commentary.Line, ok bool) {
	if ok {
		crew.caption = caption{Line: line, life: line.Seconds()}
		crew.Tell(Moment{Kind: Captioned, Film: line.Film, Other: Nobody, Text: line.Text})
	}
}

// Outdate cuts the caption short, once there has been time to glance at it, if it gives the HP of a seat.
func (crew *Crew) Outdate(seat int) {
	const glance = 1.6
	if line := &crew.caption; slices.Contains(line.QuotesHP, seat) {
		line.life = min(line.life, max(line.age+captionFade, glance))
	}
}

// DrawCaption draws the caption strip in the middle of a box about 80 high.
func (crew *Crew) DrawCaption(c *ui.Canvas, room ui.Rect) {
	const padding = 30
	line := &crew.caption
	if line.age >= line.life {
		return
	}
	color := ui.Gold
	if line.Film != Nobody {
		color = ui.FilmColor(line.Film)
	}
	style := ui.Style{Face: ui.Strong, Size: ui.Large, Align: ui.AlignCentre, Lines: 2, Users: true}
	words := room.Inset(padding, 4)
	strip := ui.Around(room.Centre(), c.TextBox(line.Text, words, style).W+2*padding, room.H)
	arrived := ui.Span(line.age, 0, 0.15)
	c.With(ui.Pose{Shift: ui.Pt(0, -10*(1-arrived)), Fade: 1 - arrived + ui.Span(line.age, line.life-captionFade, captionFade)}, func() {
		c.Fill(strip, ui.RoundSmall, ui.Glass)
		c.Border(strip, ui.RoundSmall, 3, color)
		c.Text(line.Text, words, style)
	})
}
