package cup

import (
	"fmt"
	"math"
	"slices"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

const (
	floor     = 838 // where the cup and the films stand
	sideWidth = 620 // of the room on each side of the cup
	tagsTop   = 180
)

// Draw draws the stage, the names, the cup and the words.
func (s *Scene) Draw(c *ui.Canvas) {
	s.props.Stage.Set().Draw(c, floor, s.props.Stage.Glow())
	s.drawFilms(c)
	for i, t := range s.throwers {
		s.drawTag(c, t, s.tagBox(i))
	}
	s.drawLatestName(c)
	s.drawCup(c)
	for i, t := range s.throwers {
		if t.flying() {
			drawFlight(c, t, dieSlot(s.tagBox(i)))
		}
	}
	s.sparks.Draw(c)
	s.drawSpill(c)
	s.drawWords(c)
}

// tagGrid returns how the names on one side of the cup are laid out.
func (s *Scene) tagGrid() (columns int, rowHeight float64) {
	const tallest, roomyHeight, crowdedHeight = 104, 420, 500
	perSide := max((len(s.throwers)+1)/2, 1)
	if perSide <= 6 {
		return 1, min(tallest, roomyHeight/float64(perSide))
	}
	columns = 2
	if perSide > 20 {
		columns = 3
	}
	return columns, min(64, crowdedHeight/math.Ceil(float64(perSide)/float64(columns)))
}

// tagBox returns the place of a name. They go to the left and the right of the cup in turn.
func (s *Scene) tagBox(index int) ui.Rect {
	columns, rowHeight := s.tagGrid()
	side, _ := ui.Safe().CutLeft(sideWidth)
	if index%2 == 1 {
		side, _ = ui.Safe().CutRight(sideWidth)
	}
	if columns == 1 {
		side = side.Inset(70, 0)
	}
	place := index / 2
	row := ui.Box(side.X, tagsTop+rowHeight*float64(place/columns), side.W, rowHeight)
	return row.Cell(place%columns, columns, 1, 8).Inset(0, rowHeight*0.06)
}

func dieSlot(tag ui.Rect) ui.Rect {
	slot, _ := tag.CutLeft(tag.H)
	return slot.Inset(tag.H*0.12, tag.H*0.12)
}

// drawTag draws a name. It is dark, with a die in hand, until the throw lights it up and leaves a tick.
func (s *Scene) drawTag(c *ui.Canvas, t thrower, box ui.Rect) {
	slot, radius := dieSlot(box), box.H/2
	_, words := box.CutLeft(box.H)
	words.W -= radius / 2
	style := ui.Style{Face: ui.Strong, Size: max(math.Round(box.H*0.48), ui.Small), Users: true}
	if !t.thrown {
		c.Fill(box, radius, ui.Glass)
		c.Border(box, radius, 3, t.color.Fade(0.7))
		wobble := ui.Wave(s.now+box.Y/200, 1.6)
		if !s.open() {
			style.Color, wobble = ui.Muted, 0
		}
		drawDie(c, slot.Centre(), slot.W/2, stage.Vector{Y: 0.3 * wobble, Z: 0.25 * wobble}, t.color)
		c.Text(string(t.name), words, style)
		return
	}
	c.Glow(box, radius, 30, t.color.Fade(0.7*(1-ui.Span(t.flight, 0, 0.8))))
	c.Fill(box, radius, t.color)
	c.Line(slot.W*0.14, ui.Ink, slot.At(0.2, 0.52), slot.At(0.42, 0.74), slot.At(0.82, 0.28))
	style.Color = ui.Ink
	c.Text(string(t.name), words, style)
}

func drawDie(c *ui.Canvas, at ui.Point, radius float64, turn stage.Vector, color ui.Color) {
	c.With(ui.Pose{Pivot: at, Grow: radius/stage.DieRadius - 1}, func() {
		stage.DrawDie(c, at, turn, color.Mix(ui.White, 0.55), color.Mix(stage.DieEdge, 0.3))
	})
}

// drawFlight draws a die on its arc from a name to the cup, with a trail behind it.
func drawFlight(c *ui.Canvas, t thrower, from ui.Rect) {
	const height, trailDots = 170, 7
	along := func(part float64) ui.Point {
		return from.Centre().Toward(mouth(), part).Sub(ui.Pt(0, height*ui.Arc(part)))
	}
	part := t.flight / flightTime
	radius := ui.Lerp(from.W/2, heapedRadius, part) + 36*ui.Arc(part)
	for dot := 1.0; dot <= trailDots && part > 0.05*dot; dot++ {
		strength := 1 - dot/(trailDots+1)
		c.Disc(along(part-0.05*dot), 0.6*radius*strength, t.color.Fade(0.5*strength))
	}
	drawDie(c, along(part), radius, stage.Vector{X: 14, Y: 9, Z: 5}.Times(t.flight), t.color)
}

// drawLatestName lets the name of the last die to land rise out of the cup.
func (s *Scene) drawLatestName(c *ui.Canvas) {
	const life = 1.3
	if len(s.landed) == 0 || s.tip > 0 { // Over a tipping cup, a name would look like the winner.
		return
	}
	last := s.throwers[slices.IndexFunc(s.throwers, func(t thrower) bool { return t.name == s.landed[len(s.landed)-1].name })]
	age, box := last.flight-flightTime, ui.Around(ui.Pt(ui.Width/2, 262), ui.Safe().W-2*sideWidth, 130)
	if age >= life {
		return
	}
	arrived := ui.Overshoot(ui.Span(age, 0, 0.18))
	c.With(ui.Pose{Pivot: box.Centre(), Shift: ui.Pt(0, 90*(1-arrived)), Grow: 0.5 * (arrived - 1), Fade: ui.Span(age, life-0.3, 0.3)}, func() {
		c.Text(string(last.name), box, ui.Style{
			Face: ui.Display, Size: ui.Huge, Color: last.color, Align: ui.AlignCentre, Lines: 2, Edged: true, Users: true, Fleeting: true,
		})
	})
}

// drawFilms stands the films on either side of the cup to watch. Each cheers when a backer's die lands. With more films
// than fit, none is shown, so that none seems favoured.
func (s *Scene) drawFilms(c *ui.Canvas) {
	const mostFilms, widest, gapToCup = 16, 140, 230
	if len(s.films) == 0 || len(s.films) > mostFilms {
		return
	}
	perSide := (len(s.films) + 1) / 2
	step := min(widest*puppet.Span*1.1, 560/float64(perSide))
	headroom := floor - 10 - s.tagBox(max(len(s.throwers)-1, 0)).Bottom()
	for film, entry := range s.films {
		side, place := -1.0, perSide-1-film
		if film >= perSide {
			side, place = 1, film-perSide
		}
		p := puppet.Puppet{
			Foot: ui.Pt(ui.Width/2+side*(gapToCup+step*(float64(place)+0.5)), floor), Width: min(widest, step/1.25, headroom/puppet.Height),
			Facing: -side, Gaze: ui.Pt(-side*0.8, -0.5), Color: s.palette.Of(film), Grain: uint64(film), Now: s.now,
			Sober: s.props.Stage.Posters.Sober(entry.Film),
		}
		cheering := slices.IndexFunc(s.throwers, func(t thrower) bool {
			return t.thrown && t.flight < puppet.Cheer.Length() && t.name.In(entry.Backers)
		})
		switch {
		case cheering >= 0:
			p.Play(puppet.Cheer, s.throwers[cheering].flight)
		case s.open():
			p.Feel(puppet.Ready, 1)
		default:
			p.Feel(puppet.Scared, 1)
		}
		p.DrawShadow(c, floor)
		s.props.Stage.Posters.DrawPuppet(c, entry.Film, &p)
	}
}

func (s *Scene) drawWords(c *ui.Canvas) {
	title := "Throw the dice!"
	switch {
	case !s.open():
		title = "The dice are in"
	case len(s.draw.Only) > 0:
		title = "Throw again!"
	}
	heading, _ := ui.Safe().CutTop(116)
	c.Text(title, heading, ui.Style{Face: ui.Display, Size: ui.Huge, Color: ui.Gold, Align: ui.AlignCentre, Edged: true})

	band, _ := ui.Content().Inset(64, 0).CutBottom(64)
	if voided := s.draw.Voided; len(voided) > 0 && s.open() { // Later it would seem to be said of this draw.
		band = ui.Box(band.X, band.Y-46, band.W, band.H+46)
		c.Panel(band)
		var top ui.Rect
		top, band = band.CutTop(56)
		c.Text(voided[len(voided)-1], top.Inset(24, 0), ui.Style{Face: ui.Strong, Size: ui.Lead, Color: ui.Danger, Align: ui.AlignCentre, Users: true})
	} else {
		c.Panel(band)
	}
	c.Text(s.status(), band.Inset(24, 0), ui.Style{Face: ui.Strong, Size: ui.Lead, Align: ui.AlignCentre, Users: true})
}

// status says what the draw is waiting for.
func (s *Scene) status() string {
	const mostNamed = 3
	awaited, thrown := s.draw.Awaited, len(s.draw.Throws)
	switch {
	case !s.open() && thrown == 0:
		return "Nobody threw, so this laptop rolls alone."
	case s.rolled:
		return fmt.Sprintf("The result comes from %s.", english.Counted(thrown, "throw"))
	case !s.open():
		return "Keep your phone awake for a moment."
	case len(awaited) == 0:
		return "Everyone has thrown."
	case len(awaited) == 1 && thrown == 0:
		return string(awaited[0]) + ", tap the die on your phone."
	case len(awaited) <= mostNamed && thrown > 0:
		return "Waiting for " + english.Listed(awaited) + "."
	}
	return fmt.Sprintf("Tap the die on your phone. %d of %d have thrown.", thrown, thrown+len(awaited))
}
