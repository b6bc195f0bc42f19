package playback

import (
	"slices"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

const (
	cheerLife  = 1.8 // seconds
	cheerRise  = 170
	cheerGap   = 0.14 // seconds between two, so that a full room is a stream and not a wall
	mostQueued = 16
)

// cheers are the phones' shouts, which rise over their films.
type cheers struct {
	queued []evening.Cheer
	rising []cheer
	rest   float64
	count  int
}

type cheer struct {
	evening.Cheer
	from ui.Point
	age  float64
}

func (k *cheers) tick(news []evening.Cheer, show stage.Show) {
	for _, each := range news {
		if len(k.queued) < mostQueued && !slices.Contains(k.queued, each) {
			k.queued = append(k.queued, each)
		}
	}
	for i := range k.rising {
		k.rising[i].age += ui.Dt
	}
	k.rising = slices.DeleteFunc(k.rising, func(c cheer) bool { return c.age > cheerLife })
	k.rest -= ui.Dt
	if k.rest > 0 || len(k.queued) == 0 {
		return
	}
	next := k.queued[0]
	k.queued, k.rest = k.queued[1:], cheerGap
	k.count++
	aside := [...]float64{0, -56, 56, -28, 28}[k.count%5]
	k.rising = append(k.rising, cheer{Cheer: next, from: startOf(next.Film, show).Add(ui.Pt(aside, 0))})
}

// startOf returns the point above a film, or by the stage's edge when the film is out of view.
func startOf(film int, show stage.Show) ui.Point {
	room := ui.Safe().Inset(150, 0)
	at := room.At(float64(film%2), 0.7)
	if over, inView := show.Where(film); inView {
		at = over
	}
	return ui.Pt(min(max(at.X, room.X), room.Right()), min(max(at.Y, room.Y+cheerRise+60), room.Bottom()))
}

func (k *cheers) draw(c *ui.Canvas) {
	const widest, height = 240, 40
	style := ui.Style{Face: ui.Strong, Size: ui.Small, Color: ui.Ink, Users: true, Fleeting: true}
	for _, each := range k.rising {
		t := each.age / cheerLife
		at := each.from.Sub(ui.Pt(0, cheerRise*ui.EaseOut(t)))
		pill := ui.Around(at, min(c.Measure(string(each.From), style), widest)+height+16, height)
		c.With(ui.Pose{Fade: ui.Span(t, 0.7, 0.3)}, func() {
			c.Fill(pill, height/2, ui.FilmColor(each.Film))
			heart, name := pill.CutLeft(height)
			drawHeart(c, heart.Centre().Add(ui.Pt(2, 0)))
			c.Text(string(each.From), name, style)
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
