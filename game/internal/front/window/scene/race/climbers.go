package race

import (
	"slices"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

const (
	hopTime = 0.55 // seconds, from the line onto the gantry
	// From a poster's top edge, which is what has to reach the line, to the soles of its shoes, in widths.
	stature = stage.PosterShape + 0.27

	laggardSize = 0.5 // of a poster that has dropped out of the picture
)

// built is how far the entrance has given way to the tower, from 0 to 1.
func (s *Scene) built() float64 {
	switch s.Beat() {
	case arriving:
		return 0
	case dealing:
		return ui.Ease(ui.Span(s.Age(), 0, 0.9))
	default:
		return 1
	}
}

// posterOver returns the poster of a climber that stands on a point, and footOf is its inverse.
func posterOver(foot ui.Point, width float64) ui.Rect {
	return ui.Box(foot.X-width/2, foot.Y-width*stature, width, width*stage.PosterShape)
}

func footOf(poster ui.Rect) ui.Point { return ui.Pt(poster.Centre().X, poster.Y+poster.W*stature) }

// box is where a poster is. One that falls behind the picture shrinks, and waits at the foot of its lane.
func (s *Scene) box(c *climber) ui.Rect {
	x, top := s.layout.x(c.lane), s.view.y(min(c.height, course))
	width := ui.Lerp(s.layout.width, max(s.layout.width, famousWidth), c.fame)
	foot := min(top+width*stature, track().Bottom()-nameRoom)
	box := posterOver(ui.Pt(x, foot), max((foot-top)/stature, width*laggardSize, narrowestClimber*0.8))
	home := s.layout.Homes[c.entrant]
	home = posterOver(home.At(0.5, 1), home.W)
	switch {
	case s.Beat() == arriving:
		return home
	case s.Beat() == dealing:
		t := s.dealt(c)
		return home.Toward(box, ui.Ease(t)).Move(ui.Pt(0, -70*ui.Arc(t)))
	case c.home:
		t := ui.Span(c.sinceHome, 0, hopTime)
		width = min(s.layout.width, perchWidth)
		if c.place == 1 { // In a crowd it stands in front of its neighbours.
			width = max(width, min(2*s.layout.lane-width-6, famousWidth))
			if !s.layout.named() {
				width = famousWidth
			}
		}
		return box.Toward(posterOver(ui.Pt(x, top-gantryHeight), width), ui.EaseOut(t)).Move(ui.Pt(0, -24*ui.Arc(t)))
	}
	return box
}

// dealt is how far a climber has hopped from the entrance to its lane, from 0 to 1.
func (s *Scene) dealt(c *climber) float64 {
	return ui.Span(s.Age(), 0.5*float64(c.lane)/float64(s.layout.lanes), 0.7)
}

// lag is how far a poster has dropped out of the picture, from 0 to 1.
func (s *Scene) lag(c *climber, box ui.Rect) float64 {
	if s.Beat() < racing || c.home {
		return 0
	}
	return ui.Span(s.view.y(c.height)-box.Y, 0, 30)
}

// drawLabel names a poster's backer; or says how far behind the picture it is, or where it came.
func (s *Scene) drawLabel(c *ui.Canvas, who *climber) {
	switch box := s.box(who); {
	case s.Beat() == arriving:
		s.drawIntroduction(c, who, box)
	case who.home:
		if who.place > 0 && who.sinceHome > hopTime && (s.layout.named() || who.place == 1) {
			s.drawPlace(c, who, box)
		}
	case s.layout.named() && s.unveiling() < 1:
		c.With(ui.Pose{Fade: s.unveiling()}, func() { s.drawName(c, who, box, s.layout.lane-2) })
		if lag := s.lag(who, box); lag > 0 && who.rank > 0 {
			c.With(ui.Pose{Fade: 1 - lag}, func() { s.drawLag(c, who, box) })
		}
	case who.fame > 0.1:
		c.With(ui.Pose{Fade: 1 - who.fame}, func() { s.drawName(c, who, box, 160) })
	}
}

func (s *Scene) drawIntroduction(c *ui.Canvas, who *climber, box ui.Rect) {
	style := ui.Style{Face: ui.Strong, Size: ui.Small, Align: ui.AlignCentre, Edged: true, Users: true}
	if box.W >= 150 {
		style.Size = ui.Large
	}
	above := ui.Around(box.At(0.5, 0).Sub(ui.Pt(0, 24+box.W*0.42)), s.layout.Pitch-8, 40)
	if arrived := s.Crew.Arrived(who.entrant, s.Age()); arrived > 0 {
		c.With(ui.Pose{Fade: 1 - arrived}, func() { c.Text(who.backer, above, style) })
	}
}

// drawName hangs a plate of up to some width under a poster. Where lanes are narrower, plates may cross.
func (s *Scene) drawName(c *ui.Canvas, who *climber, box ui.Rect, width float64) {
	if who.backer == "" {
		return
	}
	style := ui.Style{Face: ui.Display, Size: ui.Label, Align: ui.AlignCentre, Users: true, Fleeting: width > s.layout.lane || s.closing}
	if width > 160 {
		style.Size = ui.Large
	}
	padding := min(width*0.05, 12)
	centre := footOf(box).Add(ui.Pt(0, nameRoom/2+2))
	plate := ui.Around(centre, min(c.Measure(who.backer, style)+2*padding+8, width), nameRoom-6)
	c.Fill(plate, ui.RoundSmall, ui.Glass)
	c.Text(who.backer, ui.Around(centre, width-padding, nameRoom), style)
}

// drawLag points down from a poster that is really further below, and says how far it is behind the leader.
func (s *Scene) drawLag(c *ui.Canvas, who *climber, box ui.Rect) {
	at, arm := box.Centre(), box.W*0.26
	chevron := []ui.Point{at.Add(ui.Pt(-arm, -arm/2)), at.Add(ui.Pt(0, arm/2)), at.Add(ui.Pt(arm, -arm/2))}
	c.Line(arm*0.4+4, ui.Ink, chevron...)
	c.Line(arm*0.4, ui.White, chevron...)
	style := ui.Style{Face: ui.Display, Size: ui.Label, Align: ui.AlignCentre, Edged: true, Fleeting: true}
	c.Text(behind(s.field.behind(who)), ui.Around(box.At(0.5, -0.25).Sub(ui.Pt(0, 18)), 90, 34), style)
}

func (s *Scene) drawPlace(c *ui.Canvas, who *climber, box ui.Rect) {
	plate := ui.Around(footOf(box).Add(ui.Pt(0, gantryHeight/2)), 62, gantryHeight+6)
	landed := ui.Span(who.sinceHome, hopTime, 0.2)
	style := ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Ink, Align: ui.AlignCentre, Fleeting: true}
	c.With(ui.Pose{Pivot: plate.Centre(), Grow: ui.Overshoot(landed) - 1}, func() {
		c.Fill(plate, ui.RoundSmall, medal(who.place))
		c.Border(plate, ui.RoundSmall, 3, ui.Ink)
		c.Text(english.Ordinal(who.place), plate.Inset(3, 0), style)
	})
}

// drawClimbers draws the leaders last, since in a crowd posters overlap.
func (s *Scene) drawClimbers(c *ui.Canvas) {
	for _, who := range slices.Backward(s.field.order) {
		s.drawClimber(c, who)
	}
	s.Crew.Particles.Draw(c)
	for _, who := range slices.Backward(s.field.order) {
		s.drawLabel(c, who)
	}
}

func (s *Scene) drawClimber(c *ui.Canvas, who *climber) {
	p := s.puppet(who)
	if s.Beat() == arriving || s.Beat() == counting {
		p.DrawShadow(c, p.Foot.Y)
	}
	if who.surge > 0.03 {
		s.drawWake(c, who, s.box(who), s.surgeOf(who).flame)
	}
	if s.Beat() > dealing && s.Beat() != developing && who == s.field.leader() {
		c.Mark(ui.Subject, "the leader’s face", p.FaceBox())
	}
	s.Crew.DrawPuppet(c, who.entrant, &p)
}
