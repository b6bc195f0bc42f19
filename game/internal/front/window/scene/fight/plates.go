package fight

import (
	"math"
	"strconv"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/front/window/ui"
)

// drawHomePlates draws a name plate at each fighter's home, or in a crowd only an HP bar.
func (s *Scene) drawHomePlates(c *ui.Canvas) {
	moved := s.crew.Camera.Pose()
	unsteady := moved.Shift.Length() > 0.5 || math.Abs(moved.Grow) > 0.0005
	for i := range s.fighters {
		f := &s.fighters[i]
		shown := (1 - s.wingFade()) * (1 - ui.Span(f.away, 0, 0.5)) // While it is in the ring, its large plate speaks for it.
		switch {
		case f.out():
			shown *= 1 - ui.Span(f.sinceHit, 0.2, 0.3)
		case s.in(arriving):
			shown = s.crew.Arrived(f.entrant, s.clock.Age()) * (1 - f.away)
		}
		plate := f.berth.plateUnder(f.foot())
		sliding := f.out() || f.foot().Sub(f.berth.home.At(0.5, 1)).Length() > 1
		c.With(ui.Pose{Fade: 1 - shown}, func() {
			if s.crowded {
				s.drawHP(c, f, plate, f.Color, ui.Well)
			} else {
				s.drawHomePlate(c, f, plate, unsteady || sliding || s.wingFade() > 0)
			}
		})
	}
}

// wingFade is how far the wings have been cleared away: for a special or a knockout, or because the last two never go
// back to them.
func (s *Scene) wingFade() float64 {
	if s.crowded {
		return 0
	}
	return max(s.headerFade(), s.shot.cleared, s.wingsClosed)
}

func (s *Scene) drawHomePlate(c *ui.Canvas, f *fighter, plate ui.Rect, fleeting bool) {
	c.Mark(ui.Overlay, "a name plate", plate)
	c.Fill(plate, 6, ui.Glass)
	// The perch comes and goes with the plate, so none is ever seen empty. It melts into the platform.
	c.With(ui.Pose{Fade: ui.Span(f.foot().Y, ringFloor-60, 50)}, func() { s.props.Set().DrawPerch(c, plate, s.props.Glow()) })
	bar, words := plate.Inset(4, 2).CutBottom(6)
	s.drawHP(c, f, bar, f.Color, ui.Well)
	title, words := words.CutTop(53)
	number, backers := words.CutRight(39)
	size := min(max(math.Round(f.berth.home.W/3), ui.Label), ui.Large)
	c.Text(f.Title, title, ui.Style{Face: ui.Display, Size: size, Color: ui.Soft, Lines: 2, Users: true, Fleeting: fleeting})
	c.Text(f.Backers, backers, ui.Style{Face: ui.Display, Size: ui.Small, Color: f.Color, Users: true, Fleeting: fleeting})
	c.Text(f.hpText, number, ui.Style{Face: ui.Display, Size: ui.Lead, Color: hpColor(f), Align: ui.AlignRight, Fleeting: fleeting})
}

// hpColor turns red once one roll could knock the fighter out.
func hpColor(f *fighter) ui.Color {
	if f.hp <= arena.Sides {
		return ui.Danger
	}
	return ui.White
}

// pairRow is the row under the ring. It reads as a sentence about the left of the pair.
func (s *Scene) pairRow() ui.Rect {
	width := ui.Lerp(1000, 1500, ui.Ease(s.wingsClosed))
	return ui.Around(ui.Pt(ui.Width/2, ringFloor+58+finaleDrop*ui.Ease(s.shot.finale)), width, 92)
}

// dieSlot is the die's place in that row, after the words "Hits for".
func (s *Scene) dieSlot() ui.Rect { return ui.Around(s.pairRow().Centre().Add(ui.Pt(36, 0)), 104, 104) }

// drawPairPlates draws a large plate under each of the two in the ring, and "Hits for" between them. The attacker's
// plate is an arrow in its colour.
func (s *Scene) drawPairPlates(c *ui.Canvas) {
	const between, tip = 256, 30
	if !s.inTurn() {
		return
	}
	row := s.pairRow()
	c.Fill(ui.Around(row.Centre(), between, row.H), 0, ui.Glass)
	s.drawAmount(c)
	if s.crowded {
		return
	}
	for _, f := range [...]*fighter{s.attacker(), s.target()} {
		plate := ui.Around(row.Centre().Add(ui.Pt(f.side*(row.W+between)/4, 0)), (row.W-between)/2, row.H)
		inner := plate.At(0.5-f.side/2, 0.5) // the middle of the edge by the die
		point := func(across, down float64) ui.Point { return inner.Add(ui.Pt(-f.side*across, down*plate.H/2)) }
		c.Mark(ui.Overlay, "a plate of the pair", plate)
		// A plate is blank until its fighter is on the way, so that the last pair is never seen over other names.
		arrived := ui.Span(f.away, 0.15, 0.35)
		if f == s.attacker() {
			c.Polygon(ui.Glass.Mix(f.Color, arrived), point(-plate.W, -1), point(0, -1), point(tip, 0), point(0, 1), point(-plate.W, 1))
		} else {
			c.Fill(plate, 0, ui.Glass)
			c.Border(plate, 0, 4, f.Color.Fade(arrived))
			c.Line(9, s.attacker().Color.Fade(arrived), point(tip-2, -0.5), point(10, 0), point(tip-2, 0.5))
		}
		c.With(ui.Pose{Fade: 1 - arrived}, func() { s.drawPairWords(c, f, plate) })
	}
}

// drawAmount says what the left plate does or suffers, which is true before any roll, since every attack hits. The die
// ends the sentence. While that is up in the ring, its number stands in for it.
func (s *Scene) drawAmount(c *ui.Canvas) {
	slot, verb := s.dieSlot(), "Hits for"
	if s.target().side < 0 {
		verb = "Is hit for"
	}
	style := ui.Style{Face: ui.Display, Size: ui.Large, Align: ui.AlignCentre, Lines: 2, Fleeting: s.shot.finale > 0}
	c.Text(verb, ui.Around(slot.At(0, 0.5).Sub(ui.Pt(41, 0)), 78, 88), style)
	if s.dieBox().Centre().Y < slot.Y {
		amount := "?"
		if s.turn.Roll > 0 {
			amount = strconv.Itoa(s.turn.Roll)
		}
		c.Text(amount, slot, ui.Style{Face: ui.Display, Size: ui.Banner, Color: ui.Gold, Align: ui.AlignCentre, Fleeting: true, Inscribed: true})
	}
}

func (s *Scene) drawPairWords(c *ui.Canvas, f *fighter, plate ui.Rect) {
	moving := s.shot.finale > 0 || s.wingsClosed > 0 && s.wingsClosed < 1
	name := ui.Style{Face: ui.Strong, Size: ui.Normal, Color: f.Color, Users: true, Fleeting: moving}
	title := ui.Style{Face: ui.Display, Size: ui.Subheading, Lines: 2, Users: true, Fleeting: moving}
	hp := ui.Style{Face: ui.Display, Size: ui.Title, Color: hpColor(f), Align: ui.AlignRight, Fleeting: moving}
	track := ui.Well
	if f == s.attacker() {
		name.Color, title.Color, hp.Color, track = ui.Ink, ui.Ink, ui.Ink, ui.Ink.Fade(0.2)
	}
	number, words := plate.Inset(14, 5).CutRight(86)
	bar, _ := number.CutBottom(14)
	number.H -= bar.H * (1 - s.wingsClosed)
	words.W = 50 * math.Floor(words.W/50) // in steps, so that a plate that widens is not set anew on every frame
	top, bottom := words.CutTop(28)
	if s.wingsClosed > 0 { // The last two have wide plates, with room for a long bar beside the name.
		var long ui.Rect
		top, long = top.CutLeft(250)
		bar = bar.Toward(ui.Box(long.X, long.Y+3, number.X-long.X-10, 26), ui.Ease(s.wingsClosed))
	}
	c.Text(f.Backers, top, name)
	c.Text(f.Title, bottom, title)
	c.Text(f.hpText, number, hp)
	s.drawHP(c, f, bar.Inset(0, 2), name.Color, track)
}

func (s *Scene) mostHP() float64 {
	most := 0
	for i := range s.fighters {
		most = max(most, s.fighters[i].startHP)
	}
	return float64(most)
}

// drawHP draws a fighter's HP as a bar, on one scale for all. What it has just lost is white, and so is what the
// die that has landed will take.
func (s *Scene) drawHP(c *ui.Canvas, f *fighter, bar ui.Rect, color, track ui.Color) {
	most, kept := s.mostHP(), f.shownHP
	if s.between(landed, striking) && f == s.target() {
		kept = s.turn.Left
	}
	part := func(hp float64) ui.Rect { return ui.Box(bar.X, bar.Y, bar.W*hp/most, bar.H) }
	c.Fill(bar, 0, track)
	if had := max(f.draining, float64(f.shownHP)); had > float64(kept)+0.2 {
		c.Fill(part(had), 0, ui.White)
	}
	c.Fill(part(float64(kept)), 0, color)
}
