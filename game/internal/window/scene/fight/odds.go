package fight

import (
	"fmt"
	"math"

	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/ui"
	"supersimbros/game/internal/wording"
)

// An oddsBar shows each film's chance to win. It starts at the shares, and never looks past the last
// hit shown; when the odds of that hit are not ready, it keeps the latest that are.
type oddsBar struct {
	known           func() [][]float64
	titles          []string
	chances, widths []float64
}

func newOddsBar(films night.Lineup, known func() [][]float64) oddsBar {
	bar := oddsBar{known: known}
	for film := range films {
		bar.titles = append(bar.titles, wording.Title(films, film))
		bar.chances = append(bar.chances, films.Share(film))
		bar.widths = append(bar.widths, films.Share(film))
	}
	return bar
}

func (b *oddsBar) tick(hits int) {
	if known := b.known(); len(known) > 0 {
		b.chances = known[min(hits, len(known)-1)]
	}
	for film, chance := range b.chances {
		b.widths[film] = ui.Lerp(b.widths[film], chance, ui.Pull(0.45))
	}
}

func (b *oddsBar) draw(c *ui.Canvas, rest ui.Rect) {
	const gap, padding = 4, 12
	c.Fill(rest.Inset(-4, -4), ui.RoundSmall+3, ui.Glass)
	whole := rest.W + gap
	style := ui.Style{Face: ui.Strong, Size: ui.Label, Color: ui.Ink, Users: true}
	for film, width := range b.widths {
		var part ui.Rect
		part, rest = rest.CutLeft(width * whole)
		part.W -= min(gap, part.W/2)
		if part.W < 0.5 {
			continue
		}
		c.Fill(part, 8, ui.FilmColor(film))
		percent := wording.Percent(b.chances[film])
		room := part.Inset(padding, 0)
		spare := room.W - c.Measure(percent, style)
		if spare < -padding {
			continue
		}
		// The title's room changes in steps, so that it is not set anew on every frame.
		const step = 50
		if titleRoom := math.Floor((spare-10)/step) * step; titleRoom >= min(c.Measure(b.titles[film], style), 3*step) {
			room.X += c.Text(b.titles[film], ui.Box(room.X, room.Y, titleRoom, room.H), style).W + 10
		}
		c.Text(percent, ui.Box(room.X+min(spare, 0)/2, room.Y, 100, room.H), style)
	}
}

func (s *Scene) drawHeader(c *ui.Canvas) {
	labels, rest := ui.Safe().CutTop(40)
	style := ui.Style{Face: ui.Display, Size: ui.Lead, Tracking: 0.04, Edged: true}
	c.Text("Chance to win", labels, style)
	style.Align = ui.AlignRight
	c.Text(s.status(), labels, style)
	s.odds.draw(c, ui.Box(rest.X, rest.Y+8, rest.W, 46))
}

func (s *Scene) status() string {
	switch {
	case s.beat == arriving:
		return "The fighters"
	case s.beat == counting && len(s.fighters) == len(s.props.Contest.Films):
		return "Fair HP"
	case s.beat == counting:
		return "One fighter for each pick"
	case s.round == 0:
		return "Initiative order"
	case len(s.fighters) > 8:
		return fmt.Sprintf("%d standing · Round %d", s.standing, s.round)
	}
	return fmt.Sprint("Round ", s.round)
}
