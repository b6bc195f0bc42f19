package playback

import (
	"slices"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

const (
	cheerSeats = 3 // cheers on the screen at once
	mostQueued = 16

	// Seconds.
	cheerLife        = 2.4
	hurriedCheerLife = 0.9 // while others are waiting
	cheerFade        = 0.15
)

// cheers are the phones' shouts. They pop up in the front row, where they cover nothing, and each guest has at most
// one on the screen or waiting, so that nobody can drown the others out.
type cheers struct {
	queued []evening.Cheer
	seats  [cheerSeats]cheer
}

type cheer struct {
	evening.Cheer
	age, life float64
	sinceTap  float64 // its heart beats each time that the guest cheers again
}

func (c cheer) over() bool { return c.age >= c.life }

func (k *cheers) tick(news []evening.Cheer) {
	for _, each := range news {
		k.hear(each)
	}
	for i := range k.seats {
		seat := &k.seats[i]
		seat.age, seat.sinceTap = seat.age+ui.Dt, seat.sinceTap+ui.Dt
		switch {
		case len(k.queued) == 0:
		case seat.over():
			*seat, k.queued = cheer{Cheer: k.queued[0], life: cheerLife}, k.queued[1:]
		case !slices.ContainsFunc(k.seats[:], cheer.over):
			seat.life = min(seat.life, max(seat.age+cheerFade, hurriedCheerLife))
		}
	}
}

func (k *cheers) hear(news evening.Cheer) {
	for i := range k.seats {
		if seat := &k.seats[i]; !seat.over() && seat.From == news.From {
			seat.sinceTap = 0
			return
		}
	}
	waiting := slices.ContainsFunc(k.queued, func(other evening.Cheer) bool { return other.From == news.From })
	if !waiting && len(k.queued) < mostQueued {
		k.queued = append(k.queued, news)
	}
}

// draw draws each cheer in its film's colour, with the guest's name and the title.
func (k *cheers) draw(c *ui.Canvas, band ui.Rect, palette stage.Palette, title func(film int) string) {
	name := ui.Style{Face: ui.Strong, Size: ui.Small, Color: ui.Ink, Users: true, Fleeting: true}
	film := ui.Style{Face: ui.Display, Size: ui.Small, Color: ui.Ink, Users: true, Fleeting: true}
	for i, each := range k.seats {
		if each.over() {
			continue
		}
		room := band.Cell((i+1)%cheerSeats, cheerSeats, 1, 8) // the middle seat is taken first
		nameWidth := min(c.Measure(string(each.From), name), room.W*0.4)
		pill := ui.Around(room.Centre(), min(nameWidth+c.Measure(title(each.Film), film)+room.H+28, room.W), room.H)
		risen := ui.EaseOut(ui.Span(each.age, 0, 0.2))
		c.With(ui.Pose{Shift: ui.Pt(0, 50*(1-risen)), Fade: 1 - risen + ui.Span(each.age, each.life-cheerFade, cheerFade)}, func() {
			c.Mark(ui.Overlay, "a cheer", pill)
			c.Fill(pill, pill.H/2, palette.Of(each.Film))
			from, rest := pill.Inset(14, 0).CutLeft(nameWidth)
			heart, rest := rest.CutLeft(pill.H - 1)
			c.Text(string(each.From), from, name)
			c.With(ui.Pose{Pivot: heart.Centre(), Grow: 0.4 * (1 - ui.Span(each.sinceTap, 0, 0.25))}, func() { drawHeart(c, heart.Centre()) })
			c.Text(title(each.Film), rest, film)
		})
	}
}

func drawHeart(c *ui.Canvas, at ui.Point) {
	outline := [...]ui.Point{
		{Y: -5}, {X: 3, Y: -9}, {X: 8, Y: -9}, {X: 11, Y: -5}, {X: 10, Y: 1}, {Y: 11}, {X: -10, Y: 1}, {X: -11, Y: -5}, {X: -8, Y: -9}, {X: -3, Y: -9},
	}
	for i := range outline {
		outline[i] = outline[i].Add(at)
	}
	c.Star(ui.Ink, at, outline[:]...)
}
