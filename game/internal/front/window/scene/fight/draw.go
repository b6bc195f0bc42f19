package fight

import (
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

// Draw draws the arena as the camera sees it, then what is fixed to the screen.
func (s *Scene) Draw(c *ui.Canvas) {
	s.drawRays(c)
	c.With(s.crew.Camera.Pose(), func() { s.drawArena(c) })
	s.drawFrontRow(c)
	if !s.crew.Again {
		s.drawHeader(c)
		s.drawPairPlates(c)
	}
	s.drawRoll(c)
	s.drawExits(c)
	switch {
	case s.in(arriving):
		s.crew.DrawCards(c, ui.Box(ui.Safe().X, 862, ui.Safe().W, 104), s.clock.Age())
	case s.crew.Again:
		drawReplayMark(c)
	default:
		s.crew.DrawCaption(c, s.captionBox())
		s.crew.DrawProclamation(c, ui.Box(ui.Safe().X, 105, ui.Safe().W, 150))
	}
	s.crew.DrawStamps(c)
	if s.in(rewinding) {
		s.drawWipe(c)
	}
}

// drawRays lights the last blow, and then the winner.
func (s *Scene) drawRays(c *ui.Canvas) {
	if s.crew.Again {
		return
	}
	s.crew.DrawRays(c, ui.Pt(ui.Width/2, 560))
	if s.final && s.between(frozen, leaving) {
		glow := ui.Span(s.burst.age, 0, 0.25) - ui.Span(s.burst.age, s.timing.freeze, 0.8)
		if glow > 0 {
			stage.Rays(c, s.crew.Camera.See(s.burst.at), 1500, s.burst.age*0.3, ui.Gold.Fade(0.8*glow))
		}
	}
}

func (s *Scene) drawArena(c *ui.Canvas) {
	s.props.Set().Draw(c, s.floor, s.props.Glow())
	s.ledges.Draw(c, s.props.Glow())
	s.drawPlates(c)
	// Those who have just been in a turn go in front of the rest, and the attacker in front of all.
	for _, forward := range [...]bool{false, true} {
		for i := range s.fighters {
			if f := &s.fighters[i]; !s.engaged(f) && (f.away > 0 || f.lit > 0) == forward {
				s.drawFighter(c, f)
			}
		}
	}
	if s.inTurn() {
		s.drawFighter(c, s.target())
		s.drawFighter(c, s.attacker())
	}
	s.crew.Particles.Draw(c)
	s.burst.draw(c)
	if s.in(dealing) {
		s.drawOrder(c)
	}
}

// exiting reports whether a fighter is on its way out, which begins once the blow's frames are over.
func (f *fighter) exiting() bool { return f.out() && f.reaction.at > 0 }

func (s *Scene) drawFighter(c *ui.Canvas, f *fighter) {
	if f.gone() || f.exiting() {
		return
	}
	p := s.puppet(f)
	p.DrawShadow(c, f.foot().Y+f.errand.Y*ui.Ease(f.away))
	s.crew.DrawPuppet(c, f.entrant, &p)
	if s.engaged(f) {
		c.Mark(ui.Subject, "a face", p.FaceBox())
		if f.seat == s.turn.Attacker {
			c.Mark(ui.Actor, "the attacker", p.Extent())
		}
	}
}

// drawExits draws knockouts over everything and outside the camera, since some end against the glass.
func (s *Scene) drawExits(c *ui.Canvas) {
	for i := range s.fighters {
		if f := &s.fighters[i]; f.exiting() {
			p := s.puppet(f)
			p.Foot, p.Width = s.crew.Camera.See(p.Foot), p.Width*s.crew.Camera.Scale()
			s.crew.DrawPuppet(c, f.entrant, &p)
		}
	}
}

func (s *Scene) drawFrontRow(c *ui.Canvas) {
	for i := range s.fighters {
		if f := &s.fighters[i]; s.watches(f) {
			p := s.spectator(f)
			s.crew.DrawPuppet(c, f.entrant, &p)
		}
	}
	s.frontRow().Draw(c)
}

// drawOrder puts their places in the initiative order over the fighters.
func (s *Scene) drawOrder(c *ui.Canvas) {
	for i := 0; i < len(s.fighters) && !s.crowded(); i++ {
		f := &s.fighters[i]
		shown := ui.Span(s.clock.Age(), 0.4+0.4*float64(i)/float64(len(s.fighters)), 0.15)
		style := ui.Style{Face: ui.Display, Size: ui.Heading, Color: ui.Gold, Align: ui.AlignCentre, Edged: true, Fleeting: true}
		c.With(ui.Pose{Fade: 1 - shown}, func() { c.Text(english.Ordinal(i+1), ui.Around(f.home.At(0.5, 0.2), 150, 60), style) })
	}
}

func drawReplayMark(c *ui.Canvas) {
	const barHeight = 118
	screen := c.Screen().Inset(-2, -2)
	top, _ := screen.CutTop(barHeight - screen.Y)
	bottom, _ := screen.CutBottom(screen.Bottom() - ui.Height + barHeight)
	c.Fill(top, 0, ui.Ink)
	c.Fill(bottom, 0, ui.Ink)
	line, _ := ui.Safe().CutTop(52)
	c.Disc(ui.Pt(line.X+16, line.Centre().Y), 16, ui.Danger)
	c.Text("Replay", line.Inset(48, 0), ui.Style{Face: ui.Display, Size: ui.Heading, Tracking: 0.06})
	c.Text("Enter skips", line, ui.Style{Size: ui.Label, Color: ui.Soft, Align: ui.AlignRight})
}

// drawWipe sweeps a strip of film across the screen, which it covers for a moment.
func (s *Scene) drawWipe(c *ui.Canvas) {
	screen := c.Screen().Inset(-2, -2)
	strip := ui.Around(screen.Centre(), screen.W*1.3, screen.H).Move(ui.Pt(screen.W*1.15*(1-2*s.clock.Progress()), 0))
	c.Fill(strip, 0, ui.Ink)
	for x := strip.X + 60; x < strip.Right()-100; x += 150 {
		c.Fill(ui.Box(x, 130, 70, 90), ui.RoundSmall, ui.Well)
		c.Fill(ui.Box(x, ui.Height-220, 70, 90), ui.RoundSmall, ui.Well)
	}
	c.Text("Replay", strip, ui.Style{Face: ui.Display, Size: ui.Giant, Color: s.attacker().Color, Align: ui.AlignCentre, Edged: true, Fleeting: true})
}
