package race

import (
	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

// drawLabel names a poster's backer; or says how far behind the picture it is, or where it came.
func (s *Scene) drawLabel(c *ui.Canvas, who *climber) {
	switch box := s.box(who); {
	case s.beat == arriving:
		s.drawIntroduction(c, who, box)
	case who.home:
		if who.place > 0 && who.sinceHome > hopTime && (s.layout.named() || who.place == 1) {
			s.drawPlace(c, who, box)
		}
	case s.layout.named() && s.unveiling() < 1:
		c.With(ui.Pose{Fade: s.unveiling()}, func() { s.drawName(c, who, box, s.layout.lane-2) })
		if lag := s.lag(who, box); lag > 0 {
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
	above := ui.Around(box.At(0.5, 0).Sub(ui.Pt(0, 22+box.W/20)), s.layout.Pitch-8, 40)
	if age := s.age - s.dropStart(who) - stage.DropTime; age > 0 {
		c.With(ui.Pose{Fade: 1 - ui.Span(age, 0, 0.2)}, func() { c.Text(who.backer, above, style) })
	}
}

// drawName hangs a plate of up to some width under a poster. Where lanes are narrower, plates may cross.
func (s *Scene) drawName(c *ui.Canvas, who *climber, box ui.Rect, width float64) {
	if who.backer == "" {
		return
	}
	style := ui.Style{Face: ui.Strong, Size: ui.Small, Align: ui.AlignCentre, Users: true, Fleeting: width > s.layout.lane}
	padding := min(width*0.05, 12)
	sag := box.H * 0.1 * flourish(who) * max(who.surge, who.slip)
	centre := ui.Pt(box.Centre().X, min(box.Bottom()+sag, track().Bottom()-nameRoom)+nameRoom/2+2)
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
	c.Text(behind(s.field.behind(who)), ui.Around(box.At(0.5, 0).Sub(ui.Pt(0, 18)), 90, 34), style)
}

func (s *Scene) drawPlace(c *ui.Canvas, who *climber, box ui.Rect) {
	plate := ui.Around(box.At(0.5, 1).Add(ui.Pt(0, gantryHeight/2)), 62, gantryHeight+6)
	landed := ui.Span(who.sinceHome, hopTime, 0.2)
	style := ui.Style{Face: ui.Display, Size: ui.Lead, Color: ui.Ink, Align: ui.AlignCentre, Fleeting: landed < 1}
	c.With(ui.Pose{Pivot: plate.Centre(), Grow: ui.Overshoot(landed) - 1}, func() {
		c.Fill(plate, ui.RoundSmall, medal(who.place))
		c.Border(plate, ui.RoundSmall, 3, ui.Ink)
		c.Text(phrase.Ordinal(who.place), plate.Inset(3, 0), style)
	})
}
