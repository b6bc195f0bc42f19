package stage

import (
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/commentary"
)

// The words of a show have bands of their own, so that they never land on a face or on each other. A show keeps its
// figures out of the bands that it uses.

// CalloutBand is where a show shouts what has just happened, one thing at a time.
func CalloutBand() ui.Rect { return ui.Box(466, 146, ui.Width-2*466, 84) }

// CaptionBand is where the commentary is printed, on one or two rows.
func CaptionBand() ui.Rect { return ui.Box(160, 912, ui.Width-2*160, 70) }

// CheerBand is where the window shows the phones' cheers: the middle of the front row, which no spectator takes.
func CheerBand() ui.Rect { return ui.Box(540, 988, ui.Width-2*540, 38) }

type callout struct {
	text      string
	color     ui.Color
	age, life float64
}

// CallOut shouts a few words for some seconds, in place of the call-out before.
func (crew *Crew) CallOut(text string, color ui.Color, seconds float64) {
	crew.callout = callout{text: text, color: color, life: seconds}
}

// CallingOut reports whether a call-out is up.
func (crew *Crew) CallingOut() bool { return crew.callout.age < crew.callout.life }

// EndCallout takes the call-out down at once, as when its turn is over.
func (crew *Crew) EndCallout() { crew.callout = callout{} }

// DrawCallout draws the call-out in a band about 80 high, such as CalloutBand. It never leaves the band.
func (crew *Crew) DrawCallout(c *ui.Canvas, band ui.Rect) {
	const slant, padding = 16, 44
	o := &crew.callout
	if !crew.CallingOut() {
		return
	}
	style := ui.Style{Face: ui.Display, Size: ui.Title, Color: ui.Ink, Align: ui.AlignCentre, Users: true, Fleeting: true}
	words := band.Inset(padding, 4)
	flag := ui.Around(band.Centre(), c.TextBox(o.text, words, style).W+2*padding, band.H-10)
	opened := ui.EaseOut(ui.Span(o.age+ui.Dt, 0, 0.12)) - ui.EaseIn(ui.Span(o.age, o.life-0.12, 0.12))
	c.Mark(ui.Overlay, "the call-out", flag)
	c.With(ui.Pose{Pivot: flag.Centre(), Grow: 0.4 * (opened - 1), Fade: 1 - opened}, func() {
		lean := ui.Pt(slant, 0)
		outline := [...]ui.Point{flag.At(0, 0).Add(lean), flag.At(1, 0), flag.At(1, 1).Sub(lean), flag.At(0, 1)}
		c.Polygon(o.color, outline[:]...)
		c.Outline(4, ui.Ink, outline[:]...)
		c.Text(o.text, words, style)
	})
}

type caption struct {
	commentary.Line
	age, life float64
}

// A waitingLine is the next caption.
type waitingLine struct {
	commentary.Line
	settled bool
}

// Say puts a commentator's line up as the caption, in place of the one before, if ok says that there is one.
// The caption stays until it has been read, or until it stops being true.
func (crew *Crew) Say(line commentary.Line, ok bool) {
	if ok && !line.Stale() {
		crew.caption, crew.waiting = caption{Line: line, life: line.Seconds()}, waitingLine{}
		crew.Tell(Moment{Kind: Captioned, Film: line.Film, Other: Nobody, Text: line.Text})
	}
}

// SayLater is Say for a line that waits its turn: until Settle, so that it does not compete with the action that
// caused it, and until the caption before it has been read. It is dropped if it stops being true meanwhile.
func (crew *Crew) SayLater(line commentary.Line, ok bool) {
	if ok {
		crew.waiting = waitingLine{Line: line}
	}
}

// Settle says that the action has come to rest.
func (crew *Crew) Settle() {
	crew.waiting.settled = true
	crew.sayWaitingLine()
}

func (crew *Crew) sayWaitingLine() {
	const read = 0.8 // of a caption's life, by when all but the slowest readers have finished
	if now := &crew.caption; crew.waiting.settled && (now.age >= read*now.life || now.Stale()) {
		crew.Say(crew.waiting.Line, crew.waiting.Text != "")
	}
}

// DrawCaption draws the caption in the middle of a band about 70 high, such as CaptionBand. It never leaves the band.
func (crew *Crew) DrawCaption(c *ui.Canvas, band ui.Rect) {
	const padding, fade = 30, 0.25
	line := &crew.caption
	if line.age >= line.life || line.Stale() {
		return
	}
	color := ui.Gold
	if line.Film != Nobody {
		color = crew.props.Palette.Of(line.Film)
	}
	style := ui.Style{Face: ui.Strong, Size: ui.Large, Align: ui.AlignCentre, Lines: 2, Users: true}
	words := band.Inset(padding, 5)
	strip := ui.Around(band.Centre(), c.TextBox(line.Text, words, style).W+2*padding, band.H)
	c.With(ui.Pose{Fade: 1 - ui.Span(line.age, 0, 0.15) + ui.Span(line.age, line.life-fade, fade)}, func() {
		c.Mark(ui.Overlay, "the caption", strip)
		c.Fill(strip, ui.RoundSmall, ui.Glass)
		c.Border(strip, ui.RoundSmall, 3, color)
		c.Text(line.Text, words, style)
	})
}
