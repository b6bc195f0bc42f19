package director

import (
	"slices"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

const mostToasts = 4

// toasts are lines that appear over any scene, one after another, and go by themselves.
type toasts struct {
	queue  []toast
	age    float64
	warned []string
}

type toast struct {
	text string
	life float64
}

// Toast shows a line for long enough to read it.
func (d *Director) Toast(text string) {
	t := &d.toasts
	text = english.Capital(text)
	if len(t.queue) < mostToasts && !slices.ContainsFunc(t.queue, func(other toast) bool { return other.text == text }) {
		t.queue = append(t.queue, toast{text, min(2.5+float64(len(text))/22, 9)})
	}
}

// Warn is warn for any goroutine.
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

// headingHeight is the band at the top of a menu that holds its name, or the logo, and the ways to other screens.
const headingHeight = 120

// draw puts the toast under the badge in a show. Elsewhere it goes between the heading and the hints, as low as it can
// without covering a control.
func (t *toasts) draw(c *ui.Canvas, inShow bool) {
	if len(t.queue) == 0 {
		return
	}
	now, style := t.queue[0], ui.Style{Size: ui.Label, Align: ui.AlignCentre, Lines: 8, Users: true}
	room := ui.Box(0, 0, 660, 300) // narrow enough for half a screen
	if inShow {
		room, style.Lines = ui.Box(0, 0, ui.Safe().W-60, 130), 3
	}
	ink := c.TextBox(now.text, room, style)
	pill := ui.Box((ui.Width-ink.W-60)/2, stage.BadgeBox().Bottom()+10, ink.W+60, ink.H+44)
	if !inShow {
		_, body := ui.Content().CutTop(headingHeight)
		pill = c.FreePlace(body, pill.W, pill.H)
	}
	c.With(ui.Pose{Fade: ui.Span(t.age, now.life-0.25, 0.25)}, func() {
		c.Cover(pill)
		c.Fill(pill, ui.Round, ui.Ink)
		c.Border(pill, ui.Round, 2, ui.Gold)
		c.Text(now.text, ui.Around(pill.Centre(), room.W, room.H), style)
	})
}
