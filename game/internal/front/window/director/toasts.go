package director

import (
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/ui"
)

const (
	mostToasts   = 4
	longestToast = 220 // bytes that fit on two rows
)

// toasts are lines that appear over any scene, one after another, and go by themselves.
type toasts struct {
	queue  []toast
	age    float64
	warned []string
	atTop  bool // they stand in the top margin, since on a phone buttons fill the bottom one
}

type toast struct {
	text string
	life float64
}

// Toast shows a line for long enough to read it. A very long one comes in parts.
func (d *Director) Toast(text string) {
	t := &d.toasts
	text = english.Capital(text)
	if at := strings.LastIndex(text[:min(len(text), longestToast)], " "); len(text) > longestToast && at > longestToast/2 {
		defer d.Toast("…" + text[at+1:])
		text = text[:at] + "…"
	}
	if len(t.queue) < mostToasts && !slices.ContainsFunc(t.queue, func(other toast) bool { return other.text == text }) {
		t.queue = append(t.queue, toast{text, min(2.5+float64(len(text))/22, 9)})
	}
}

// Warn shows a warning once, as warn does, and may be called from any goroutine.
func (d *Director) Warn(text string) { d.work.Post(func() { d.warn(text) }) }

// warn says what went wrong, on the screen and in the terminal, and says it once.
func (d *Director) warn(text string) {
	if text != "" && !slices.Contains(d.toasts.warned, text) {
		d.toasts.warned = append(d.toasts.warned, text)
		d.options.Notice(text)
		d.Toast(text)
	}
}

func (d *Director) warnOf(err error) {
	if err != nil {
		d.warn(err.Error())
	}
}

// flash answers a key at once, in place of whatever is showing.
func (t *toasts) flash(text string) {
	const life = 1.2
	t.queue = slices.DeleteFunc(t.queue, func(other toast) bool { return other.life == life })
	t.queue, t.age = slices.Insert(t.queue, 0, toast{text, life}), 0
}

func (t *toasts) tick() {
	if len(t.queue) == 0 {
		return
	}
	t.age += ui.Dt
	if t.age > t.queue[0].life {
		t.queue, t.age = t.queue[1:], 0
	}
}

// pushed is how far down the hints and the cheers go, into the margin, while a notice has their place.
func (t *toasts) pushed() float64 {
	if len(t.queue) == 0 || t.atTop {
		return 0
	}
	return 52
}

// draw puts the notice in the strip of hints, which no scene uses, so that it covers nothing.
func (t *toasts) draw(c *ui.Canvas) {
	if len(t.queue) == 0 {
		return
	}
	band := ui.Box(ui.Safe().X, ui.Content().Bottom()-2, ui.Safe().W, 68)
	if t.atTop {
		band.Y, band.H = 0, ui.Safe().Y+2
	}
	now, style := t.queue[0], ui.Style{Face: ui.Strong, Size: ui.Normal, Color: ui.Ink, Align: ui.AlignCentre, Lines: 2, Users: true}
	words := ui.Around(band.Centre(), band.W-40, 58)
	ink := c.TextBox(now.text, words, style)
	pill := ui.Around(band.Centre(), ink.W+40, min(ink.H+28, band.H))
	c.With(ui.Pose{Fade: ui.Span(t.age, now.life-0.25, 0.25)}, func() {
		c.Cover(pill)
		c.Fill(pill, ui.Round, ui.Gold)
		c.Text(now.text, words, style)
	})
}
