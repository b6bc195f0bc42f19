package race

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

const (
	tallestRow = 132
	rowGap     = 6

	silver, bronze ui.Color = 0xdde3f0ff, 0xe8a06aff
)

func (s *Scene) drawStandings(c *ui.Canvas) {
	_, _, room := columns()
	shown := s.standings.shown()
	step := min((room.H+rowGap)/float64(shown), tallestRow)
	for _, film := range slices.Backward(s.standings.order) {
		r := s.standings.rows[film]
		gone := ui.Span(r.slot, float64(shown-1), 0.4)
		if gone == 1 {
			continue
		}
		// A film that gains swings out to pass.
		pose := ui.Pose{Shift: ui.Pt(-18*ui.Arc(ui.Clamp(r.slot-float64(r.rank))), r.slot*step), Fade: gone}
		c.With(pose, func() { s.drawRow(c, r, ui.Box(room.X, room.Y, room.W, step-rowGap)) })
	}
}

func (s *Scene) drawRow(c *ui.Canvas, r row, card ui.Rect) {
	who, radius, moving := r.best, min(ui.Round, card.H/5), math.Abs(r.slot-float64(r.rank)) > 0.05
	c.Fill(card, radius, ui.Glass)
	if r.rank == 0 && s.beat >= racing {
		c.Border(card, radius, 4, who.color)
	} else {
		c.Border(card, radius, 2, ui.Rim)
	}
	number, rest := card.Inset(6, 6).CutLeft(42)
	figure := ui.Style{Face: ui.Display, Size: min(card.H*0.7, 52), Align: ui.AlignCentre, Fleeting: moving}
	if s.beat < racing {
		c.Text("–", number, figure)
	} else {
		figure.Color = medal(r.rank + 1)
		c.Text(strconv.Itoa(r.rank+1), number, figure)
	}
	width := min(rest.H/stage.PosterShape, 60)
	thumb, rest := rest.CutLeft(width + 14)
	thumb = ui.Around(thumb.Centre().Sub(ui.Pt(3, 0)), width, width*stage.PosterShape)
	s.props.Posters.Draw(c, who.poster, thumb, stage.Look{Color: who.color})

	title := ui.Style{Face: ui.Display, Size: ui.Lead, Users: true, Fleeting: moving}
	heading, below := rest, rest
	if card.H >= 76 {
		title.Size = min(card.H*0.4, 44)
		heading, below = ui.Around(rest.Centre(), rest.W, min(rest.H, 86)).CutTop(min(rest.H, 86) * 0.56)
	}
	gapBox, backer := ui.Box(below.X, below.Y, below.W-8, below.H).CutRight(76)
	if card.H >= 76 {
		c.Text(who.backer, backer, ui.Style{Size: ui.Small, Color: ui.Soft, Users: true, Fleeting: moving})
	} else {
		heading.W = backer.W
	}
	c.Text(who.title, heading, title)
	gap, color := s.gap(r)
	c.Text(gap, gapBox, ui.Style{Face: ui.Display, Size: ui.Label, Color: color, Align: ui.AlignRight, Fleeting: moving})
}

// gap says how far a film is behind, or where it came.
func (s *Scene) gap(r row) (string, ui.Color) {
	who := r.best
	switch {
	case s.beat < racing:
		return "", ui.Soft
	case who.home && s.beat != developing:
		return phrase.Ordinal(who.place), medal(who.place)
	case r.rank == 0:
		return "Leads", ui.Gold
	}
	return behind(r.behind), ui.Soft
}

func behind(metres float64) string { return fmt.Sprintf("−%.0f m", max(metres, 1)) }

func medal(place int) ui.Color {
	if place > podium {
		return ui.Soft
	}
	return [podium]ui.Color{ui.Gold, silver, bronze}[place-1]
}
