package winner

import (
	"math"

	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

func posterBox() ui.Rect { return stage.PosterBox(ui.Pt(424, 920), 536) }

func column() ui.Rect { return ui.Box(830, 112, ui.Safe().Right()-830, 836) }

func (s *Scene) color() ui.Color { return ui.FilmColor(s.order[0]) }

// Draw draws the poster on the left and the words on the right.
func (s *Scene) Draw(c *ui.Canvas) {
	poster, arrived := posterBox(), ui.Span(s.age, 0, 0.55)
	s.drawRays(c, poster.Centre())
	pose := ui.Pose{
		Pivot: poster.Centre(), Grow: 0.6 * (ui.Overshoot(arrived) - 1),
		Turn: -0.03 - 0.3*(1-ui.EaseOut(arrived)) + 0.008*ui.Wave(s.age, 0.2),
	}
	c.With(pose, func() {
		s.props.Posters.Draw(c, s.props.Screening.Contest.Films[s.order[0]].Film, poster, stage.Look{Color: s.color(), Glow: 1})
	})
	s.confetti.Draw(c)

	badge, _ := ui.Safe().CutTop(38)
	s.props.Badge.Draw(c, badge, ui.AlignRight)
	c.With(ui.Pose{Fade: 1 - ui.Span(s.age, 0.2, 0.4)}, func() { s.drawColumn(c) })
	if s.proving {
		s.props.Proof.Draw(c)
	}
	s.dialog.Draw(c)
}

func (s *Scene) drawRays(c *ui.Canvas, centre ui.Point) {
	const rays, reach = 14, 1250
	shade := func(p ui.Point) ui.Color { return s.color().Fade(0.26 * (1 - p.Sub(centre).Length()/reach)) }
	for i := range rays {
		angle := 2*math.Pi*float64(i)/rays + s.age*0.05
		c.Shade(shade, centre, centre.Add(ui.Polar(reach, angle)), centre.Add(ui.Polar(reach, angle+0.17)))
	}
}

func (s *Scene) drawColumn(c *ui.Canvas) {
	contested := s.props.Screening.Contest
	rest := column()
	if contested.Walkover() {
		_, rest = rest.CutTop(190)
	}
	line := func(text string, height, gap float64, style ui.Style) {
		if text != "" {
			style.Top, style.Edged, style.Users = true, true, true
			_, rest = rest.CutTop(c.Text(text, ui.Box(rest.X, rest.Y, rest.W, height), style).H + gap)
		}
	}
	line(s.heading(), 56, 28, ui.Style{Face: ui.Display, Size: ui.Heading, Color: s.color(), Tracking: 0.08})
	line(contested.Films[s.order[0]].Title, 214, 36, ui.Style{Face: ui.Display, Size: ui.Giant, Lines: 4})
	line(s.facts(), 40, 28, ui.Style{Face: ui.Strong, Size: ui.Large})
	line(s.backers(), 80, 26, ui.Style{Size: ui.Lead, Color: ui.Soft, Lines: 2})
	line(s.streaming(), 30, 22, ui.Style{Size: ui.Label, Color: ui.Soft})
	line(s.credits(), 30, 22, ui.Style{Size: ui.Small, Color: ui.Muted})
	if contested.Walkover() {
		return
	}

	_, rest = rest.CutTop(12)
	panel, _ := rest.CutBottom(min(rest.H, 480))
	c.Panel(panel)
	switch contested.Mode {
	case contest.Arena:
		s.drawChart(c, panel.Inset(32, 20))
	case contest.Race, contest.Nim:
		s.drawOrder(c, panel.Inset(32, 20))
	}
}

func (s *Scene) panelHeading(c *ui.Canvas, text string, panel ui.Rect) (rest ui.Rect) {
	heading, rest := panel.CutTop(52)
	c.Text(text, heading, ui.Style{Face: ui.Display, Size: ui.Subheading, Color: s.color()})
	return rest
}
