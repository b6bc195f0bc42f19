package race

import (
	"slices"

	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

// Draw draws the tower and its climbers, then what is fixed to the screen.
func (s *Scene) Draw(c *ui.Canvas) {
	built := s.built()
	c.With(s.camera.Pose(), func() {
		s.drawPlatform(c)
		if built > 0 {
			c.With(ui.Pose{Fade: 1 - built}, func() { s.drawTower(c) })
		}
		s.drawClimbers(c)
	})
	s.drawHeader(c)
	if s.unveiling() < 1 {
		c.With(ui.Pose{Fade: s.unveiling()}, func() {
			s.drawOverview(c)
			s.drawStandings(c)
		})
	}
	s.drawCall(c)
	for i := range s.callouts {
		s.callouts[i].Draw(c)
	}
	if s.beat == developing {
		s.drawPhoto(c)
	}
}

// unveiling is the fade that hides panels and names until the posters have hopped out of their way.
func (s *Scene) unveiling() float64 {
	switch s.beat {
	case arriving:
		return 1
	case dealing:
		return 1 - ui.Span(s.age, 1.2, 0.3)
	default:
		return 0
	}
}

// drawClimbers draws the leaders last, since in a crowd posters overlap.
func (s *Scene) drawClimbers(c *ui.Canvas) {
	for _, who := range slices.Backward(s.field.order) {
		s.drawClimber(c, who)
	}
	s.particles.Draw(c)
	for _, who := range slices.Backward(s.field.order) {
		s.drawLabel(c, who)
	}
}

func (s *Scene) drawClimber(c *ui.Canvas, who *climber) {
	box := s.box(who)
	pose, lag := s.pose(who, box), s.lag(who, box)
	if pose.Fade >= 1 {
		return
	}
	if s.beat == arriving || s.beat == counting {
		stage.Shadow(c, box.Move(pose.Shift), box.Bottom())
	}
	look := stage.Look{Color: who.color, Glow: who.surge * who.fame, Dim: max(0.5*lag, 0.3*who.slip)}
	switch {
	case who.place == 1:
		look.Glow = ui.Span(who.sinceHome, ui.Dt, 0.2)
	case who.home && who.place == 0:
		look.Dim = 0.6
	}
	c.With(pose, func() {
		if who.surge > 0.03 {
			s.drawFlame(c, who, box)
		}
		if reach := flourish(who) * (1 - lag); reach > 0 && box.W >= 50 {
			s.drawArms(c, who, box, reach)
		}
		s.props.Posters.Draw(c, who.poster, box, look)
		crowned := who.fame * max(flourish(who), ui.Span(who.sinceHome, hopTime, 0.2))
		if who.rank == 0 && crowned > 0.02 {
			drawCrown(c, box.At(0.5, 0).Sub(ui.Pt(0, 4)), min(box.W*0.42, 52)*crowned)
		}
	})
}
