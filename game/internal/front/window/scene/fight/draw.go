package fight

import (
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

// Draw draws the arena as the camera sees it, then what is fixed to the screen.
func (s *Scene) Draw(c *ui.Canvas) {
	s.drawRays(c)
	if !s.in(arriving) && !s.crew.Again { // A raised fist or a mallet goes in front of the odds.
		s.drawHeader(c)
	}
	c.With(s.crew.Camera.Pose(), func() { s.drawArena(c) })
	s.drawFrontRow(c)
	switch {
	case s.in(arriving):
		s.crew.DrawCard(c, ui.Box(466, ringFloor+14, ui.Width-2*466, 162), s.clock.Age())
	case s.crew.Again:
		drawReplayMark(c)
	default:
		s.drawWords(c)
	}
	s.drawExits(c, false)
	s.crew.DrawStamps(c)
	s.drawDamageTag(c)
	s.drawExits(c, true)
	s.drawPairPlates(c)
	s.drawRoll(c)
	if s.in(rewinding) {
		s.drawWipe(c)
	}
}

// drawWords draws the call-out once the fighters have ducked under it, the caption and the winner's title.
func (s *Scene) drawWords(c *ui.Canvas) {
	if s.shot.words == 1 {
		s.crew.DrawCallout(c, s.calloutBand())
	}
	if s.shot.finale == 0 { // For the last blow, the plates come down into the caption's band.
		s.crew.DrawCaption(c, stage.CaptionBand())
	}
	s.crew.DrawProclamation(c, ui.Box(ui.Safe().X, 105, ui.Safe().W, 150))
}

// drawRays lights a natural 20, the last blow, and then the winner.
func (s *Scene) drawRays(c *ui.Canvas) {
	if s.crew.Again {
		return
	}
	s.crew.DrawRays(c, ui.Pt(ui.Width/2, 560))
	if s.special() && s.in(landed) {
		stage.Rays(c, s.heldDie().Centre(), 700*ui.EaseOut(ui.Span(s.clock.Age(), 0, 0.2)), s.clock.Age()*0.5, ui.Gold.Fade(0.7))
	}
	if s.final && s.between(frozen, leaving) {
		glow := ui.Span(s.burst.age, 0, 0.25) - ui.Span(s.burst.age, s.timing.freeze, 0.8)
		if glow > 0 {
			stage.Rays(c, s.crew.Camera.See(s.burst.at), 1500, s.burst.age*0.3, ui.Gold.Fade(0.8*glow))
		}
	}
}

func (s *Scene) drawArena(c *ui.Canvas) {
	s.drawSet(c)
	s.drawHomePlates(c)
	// Those who are away from home go in front of the rest, and the attacker in front of all.
	for _, forward := range [...]bool{false, true} {
		for i := range s.fighters {
			if f := &s.fighters[i]; !s.engaged(f) && s.inFront(f) == forward {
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

// drawSet draws the platform, and the ledges that a crowd's upper tiers stand on.
func (s *Scene) drawSet(c *ui.Canvas) {
	set, glow := s.props.Set(), s.props.Glow()
	set.DrawPlatform(c, s.floor, glow)
	s.ledges.Draw(c, glow)
	c.With(ui.Pose{Fade: s.undressed}, func() { set.DrawDressing(c, s.floor) })
}

func (s *Scene) inFront(f *fighter) bool {
	stillComing := s.in(arriving) && s.clock.Age() < s.crew.Landing(f.entrant)
	return f.away > 0 && !stillComing
}

// exiting reports whether a fighter is on its way out, which begins once the blow's frames are over.
func (f *fighter) exiting() bool { return f.out() && f.reaction.at > 0 }

func (s *Scene) drawFighter(c *ui.Canvas, f *fighter) {
	if f.gone() || f.exiting() {
		return
	}
	p := s.puppet(f)
	if f.away > 0 || s.crowded {
		p.DrawShadow(c, ui.Lerp(f.home.Bottom(), f.spot.Bottom(), ui.Ease(f.away)))
	}
	s.crew.DrawPuppet(c, f.entrant, &p)
	if s.engaged(f) {
		role := ui.Subject
		if f.away < 1 { // On its way into the ring, it flies in front of its wing's plates.
			role = ui.Passing
		}
		c.Mark(role, "a face", p.FaceBox())
		if f.seat == s.turn.Attacker {
			c.Mark(ui.Actor, "the attacker", p.Extent())
		}
	}
}

// drawExits draws either the knockouts that fly against the glass, which go over all but the row under the pair,
// or the others. All are outside the camera.
func (s *Scene) drawExits(c *ui.Canvas, atGlass bool) {
	for i := range s.fighters {
		if f := &s.fighters[i]; f.exiting() {
			p := s.puppet(f)
			if (p.Stance.Near > 0) != atGlass {
				continue
			}
			p.Foot, p.Width = s.crew.Camera.See(p.Foot), p.Width*s.crew.Camera.Scale()
			c.With(ui.Pose{Fade: f.overstayed}, func() { s.crew.DrawPuppet(c, f.entrant, &p) })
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
	stage.FrontRow{}.Draw(c)
}

// drawOrder puts their places in the initiative order over the fighters.
func (s *Scene) drawOrder(c *ui.Canvas) {
	for i := 0; i < len(s.fighters) && !s.crowded; i++ {
		f := &s.fighters[i]
		shown := ui.Span(s.clock.Age(), s.orderDelay(f), 0.1)
		style := ui.Style{Face: ui.Display, Size: ui.Heading, Color: ui.Gold, Align: ui.AlignCentre, Edged: true, Fleeting: true}
		c.With(ui.Pose{Fade: 1 - shown}, func() { c.Text(english.Ordinal(i+1), ui.Around(f.home.At(0.5, 0.5), 150, 60), style) })
	}
}

// orderDelay is the seconds until a fighter's place in the initiative order is shown.
func (s *Scene) orderDelay(f *fighter) float64 {
	return 0.35 * float64(f.seat) / float64(len(s.fighters))
}

const replayBars = 118 // the height of the black bars above and below a replay

func drawReplayMark(c *ui.Canvas) {
	screen := c.Screen().Inset(-2, -2)
	top, _ := screen.CutTop(replayBars - screen.Y)
	bottom, _ := screen.CutBottom(screen.Bottom() - ui.Height + replayBars)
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
