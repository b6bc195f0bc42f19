package race

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/wording"
)

const (
	mostRows  = 16
	crowdRows = 10 // when there are more films than that
	// Behind the leader the order is brought up to date only this often, in seconds, so that it can be read.
	rankEvery = 0.75
)

// The standings are the running order of the films, each by its best lane, as the result will be.
type standings struct {
	rows  []row   // by film
	order []int   // films, best first
	age   float64 // of the order
	home  int     // how many lanes were home then
}

type row struct {
	best   *climber
	rank   int
	behind float64
	slot   float64 // where it is drawn, on its way to rank
}

func newStandings(f *field) standings {
	var st standings
	for _, c := range f.lanes {
		for c.film >= len(st.rows) {
			st.rows = append(st.rows, row{})
		}
	}
	st.rank(f)
	for film := range st.rows {
		st.rows[film].slot = float64(st.rows[film].rank)
	}
	return st
}

func (st *standings) shown() int {
	if len(st.rows) > mostRows {
		return crowdRows
	}
	return len(st.rows)
}

func (st *standings) rank(f *field) {
	for film := range st.rows {
		st.rows[film].best = nil
	}
	st.order, st.age, st.home = st.order[:0], 0, f.home
	for _, c := range f.order {
		if r := &st.rows[c.film]; r.best == nil {
			r.best, r.rank, r.behind = c, len(st.order), f.behind(c)
			st.order = append(st.order, c.film)
		}
	}
}

func (st *standings) tick(f *field) {
	if st.age += ui.Dt; st.age >= rankEvery || st.home != f.home || st.order[0] != f.leader().film {
		st.rank(f)
	}
	for film := range st.rows {
		r := &st.rows[film]
		r.slot = ui.Lerp(r.slot, float64(min(r.rank, st.shown())), ui.Pull(0.24))
	}
}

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
	who, radius, moving := r.best, min(ui.Round, card.H/5), math.Abs(r.slot-float64(r.rank)) > 0.05 || s.closing
	c.Fill(card, radius, ui.Glass)
	if r.rank == 0 && s.Beat() >= racing {
		c.Border(card, radius, 4, who.color)
	} else {
		c.Border(card, radius, 2, ui.Rim)
	}
	number, rest := card.Inset(6, 6).CutLeft(42)
	figure := ui.Style{Face: ui.Display, Size: min(card.H*0.7, 52), Align: ui.AlignCentre, Fleeting: moving}
	if s.Beat() < racing {
		c.Text("–", number, figure)
	} else {
		figure.Color = medal(r.rank + 1)
		c.Text(strconv.Itoa(r.rank+1), number, figure)
	}
	width := min(rest.H/stage.PosterShape, 60)
	thumb, rest := rest.CutLeft(width + 14)
	thumb = ui.Around(thumb.Centre().Sub(ui.Pt(3, 0)), width, width*stage.PosterShape)
	s.Props.Posters.Draw(c, who.poster, thumb, stage.Look{Color: who.color})

	title := ui.Style{Face: ui.Display, Size: ui.Lead, Lines: 2, Users: true, Fleeting: moving}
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
	c.Text(who.title, ui.Around(heading.Centre(), heading.W, 2*ui.Small), title)
	gap, color := s.gap(r)
	c.Text(gap, gapBox, ui.Style{Face: ui.Display, Size: ui.Label, Color: color, Align: ui.AlignRight, Fleeting: moving})
}

// gap says how far a film is behind, or where it came.
func (s *Scene) gap(r row) (string, ui.Color) {
	who := r.best
	switch {
	case s.Beat() < racing:
		return "", ui.Soft
	case who.home && s.Beat() != developing:
		return english.Ordinal(who.place), medal(who.place)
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

func (s *Scene) drawHeader(c *ui.Canvas) {
	labels, _ := ui.Safe().CutTop(40)
	style := ui.Style{Face: ui.Display, Size: ui.Lead, Tracking: 0.04, Edged: true, Align: ui.AlignRight}
	c.Text(s.status(), labels, style)
	style.Align, style.Size = ui.AlignLeft, ui.Subheading
	if s.stretch {
		style.Color = ui.Gold
	}
	c.Text(s.distance(), labels.Inset(0, -8), style)
}

func (s *Scene) status() string {
	switch {
	case s.Beat() == arriving:
		return "The climbers"
	case s.Beat() < racing:
		return wording.OneEach(s.Props.Contest)
	case s.closing:
		return ""
	case len(s.standings.order) > s.standings.shown():
		return fmt.Sprintf("First %d of %d", s.standings.shown(), len(s.standings.order))
	}
	return "Running order"
}

// distance counts down in tens until the end is near, since a figure that changes all the time cannot be read.
func (s *Scene) distance() string {
	toGo := math.Ceil(s.field.toGo())
	switch {
	case s.Beat() < racing:
		return "First to the top wins"
	case s.Beat() > racing:
		return "Finish"
	case toGo > 30:
		toGo = 10 * math.Ceil(toGo/10)
	}
	return fmt.Sprintf("%.0f m to go", toGo)
}

// drawOverview draws the whole course small, with every lane on it and a frame round the part in sight.
func (s *Scene) drawOverview(c *ui.Canvas) {
	panel, _, _ := columns()
	c.Panel(panel)
	flag, strip := panel.Inset(8, 14).CutTop(22)
	y := func(height float64) float64 { return strip.Bottom() - strip.H*ui.Clamp(height/course) }
	chequer(c, flag, 2)
	stretch, _ := strip.CutTop(strip.H * finalStretch / course)
	c.Gradient(ui.Danger.Fade(0.4), ui.Danger.Fade(0.08), corners(stretch)...)
	for height := 0.0; height < course; height += markerGap {
		c.Line(2, ui.Rim, ui.Pt(strip.X, y(height)), ui.Pt(strip.Right(), y(height)))
	}
	top, bottom := y(s.view.height(track().Y)), y(s.view.height(track().Bottom()))
	c.Border(ui.Box(strip.X-4, top-6, strip.W+8, bottom-top+12), 6, 2, ui.White.Fade(0.7))

	lanes := float64(len(s.field.lanes))
	radius := min(max(30/lanes, 3), 8)
	for _, who := range slices.Backward(s.field.order) {
		at := ui.Pt(strip.X+3+(strip.W-6)*(float64(who.lane)+0.5)/lanes, y(who.height))
		if s.layout.named() {
			c.Line(min(20/lanes, 5), who.color.Fade(0.55), ui.Pt(at.X, strip.Bottom()), at)
		}
		c.Disc(at, radius, who.color)
	}
}
