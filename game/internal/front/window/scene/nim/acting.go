package nim

import (
	"strconv"

	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

// puppet returns a player as it is now.
func (s *Scene) puppet(p *player) puppet.Puppet {
	// The smaller a poster is, the more it must grow to be picked out.
	figure := s.Crew.Puppet(p.entrant, p.home.At(0.5, 1), p.home.W*(1+p.raised*max(0.03, 0.6*(140/p.home.W-1))))
	switch {
	case s.Beat() == arriving:
		s.Enter(&figure, p.entrant)
	case s.Beat() == dealing:
		figure.Feel(puppet.Ready, 1-ui.Arc(ui.Span(s.Age(), 0, 0.6)))
		figure.Play(puppet.Cheer, s.Age())
	case s.Beat() >= finale:
		s.Crew.Celebrate(&figure, p.entrant, s.Age())
	case p.out():
		s.flee(&figure, p)
	case s.inPlay() && p == s.mover:
		s.move(&figure, p)
	default:
		s.lookOn(&figure, p)
	}
	figure.Stance.Cave += 0.2 * ui.Arc(ui.Span(p.sinceCatch, 0, catchTime))
	if p == s.mover && !p.out() && s.Beat() >= pondering {
		s.KeepBelow(&figure, s.panelsBottom())
	}
	return figure
}

// panelsBottom is where the panels at the top of the screen end.
func (s *Scene) panelsBottom() float64 {
	if s.standing() <= 2 { // No later piles are left.
		return linePanel().Bottom()
	}
	return laterRow().Bottom()
}

func (s *Scene) gazeAt(figure *puppet.Puppet, at ui.Point) {
	way := at.Sub(figure.Box().At(0.5, 0.1))
	figure.Gaze = way.Mul(1 / max(way.Length(), 1))
}

// move poses whoever stands before the line. It weighs up a move in the same way whichever it will make.
func (s *Scene) move(figure *puppet.Puppet, p *player) {
	figure.Glow = p.raised
	s.gazeAt(figure, slotCentre(0))
	switch {
	case s.Beat() == taking:
		figure.Face = puppet.Fierce
		if s.picked[0].grabbed {
			figure.Face = puppet.Happy
		}
		s.stretch(figure)
	case s.Beat() >= facing:
		figure.Feel(puppet.Scared, 1)
		figure.Stance.Y = 0.3 * ui.Arc(ui.Span(p.sinceScare, 0, 0.35))
		if !s.Props.Calm() {
			figure.Stance.X = 0.015 * ui.Wave(s.Now(), 9)
		}
	case s.tense():
		figure.Feel(puppet.Worried, 1)
		figure.Gaze.X += 0.3 * ui.Wave(s.Age(), 1.4)
	default:
		scratch := puppet.Stance{Bend: -0.1, Lead: ui.Pt(-0.15, 0.78+0.06*ui.Wave(s.Now(), 3)), Rear: ui.Pt(0.1, -0.25)}
		figure.Stance = figure.Stance.Plus(scratch, p.raised)
	}
}

// lookOn poses a player whose turn it is not.
func (s *Scene) lookOn(figure *puppet.Puppet, p *player) {
	figure.Dim = 0.25 * s.alarm
	if s.tiered() && s.inPlay() {
		figure.Dim = 0.35
	}
	if s.Beat() == facing || s.Beat() == chased {
		figure.Dim = 0.5
	}
	figure.Dim *= 1 - max(p.raised, p.pestered)
	s.gazeAt(figure, s.mover.home.At(0.5, 0))
	switch {
	case s.Beat() == chased && s.standing() == 1 && p.index != s.mover.index:
		figure.Dim = 0
		figure.Play(puppet.Cheer, puppet.Cheer.Loop(s.mover.sinceOut))
	case s.Beat() == chased:
		figure.Feel(puppet.Worried, 1-ui.Span(s.Progress(), bolts, 0.1))
		figure.Play(puppet.Relief, max(s.Age()-stung*s.Length(), 0)*2.2/s.Length())
	case p.pestered > 0.5:
		figure.Feel(puppet.Worried, 1)
	case s.alarm > 0.5 && s.standing() > 2:
		figure.Feel(puppet.Cocky, 1)
	default:
		figure.Feel(puppet.Ready, 1)
	}
}

func (s *Scene) spectator(p *player) puppet.Puppet {
	figure := s.frontRow.Spectator(s.Crew, p.entrant, p.place, p.sinceOut-p.seatedAt)
	if s.Beat() == facing || s.Beat() == chased {
		figure.Face = puppet.Scared
	}
	return figure
}

func (s *Scene) drawPlatform(c *ui.Canvas) {
	s.Props.Set().Draw(c, floor, s.Props.Glow())
	s.ledges.Draw(c, s.Props.Glow())
	for _, p := range s.players {
		if !p.out() || p == s.mover && s.Beat() == chased { // The loser's name stays until it has gone.
			s.drawFooting(c, p)
		}
	}
	for _, p := range s.players {
		if !p.out() && p != s.mover {
			s.drawPlayer(c, p)
		}
	}
	if !s.mover.out() {
		s.drawPlayer(c, s.mover)
	}
	if s.Beat() == dealing {
		s.drawSeatNumbers(c)
	}
	s.Crew.Particles.Draw(c)
}

// drawFooting draws what is behind and below a player: its spotlight and its plate.
func (s *Scene) drawFooting(c *ui.Canvas, p *player) {
	home := p.home
	if p.raised > 0.02 {
		top, foot := ui.Pt(home.Centre().X, laterRow().Y), home.At(0.5, 1)
		narrow, wide := ui.Pt(home.W*0.4, 0), ui.Pt(home.W, 0)
		light := p.color.Mix(ui.White, 0.4).Fade(0.4 * p.raised)
		c.Gradient(light.Fade(0), light, top.Sub(narrow), top.Add(narrow), foot.Add(wide), foot.Sub(wide))
		c.Oval(ui.Around(foot, 2*wide.X, home.W*0.2), light)
	}
	if len(s.formation.Homes) <= mostPlates {
		var arrival ui.Pose
		if s.Beat() == arriving {
			arrival.Fade = 1 - s.Crew.Arrived(p.entrant, s.Age())
		}
		c.With(arrival, func() { s.drawPlate(c, p, s.plateBox(p)) })
	}
}

// drawPlayer draws a puppet, with the mark of a person and the scout bees that circle it.
func (s *Scene) drawPlayer(c *ui.Canvas, p *player) {
	figure := s.puppet(p)
	box := figure.Box()
	figure.DrawShadow(c, p.home.Bottom())
	if p.pestered > 0.02 {
		c.Glow(box.Inset(0, box.H*0.15), 8, 20+box.W*0.1, ui.Danger.Fade(0.9*p.pestered))
	}
	if p == s.mover && !p.out() && s.Beat() >= pondering {
		c.Mark(ui.Subject, "the mover’s face", figure.FaceBox())
	}
	s.Crew.DrawPuppet(c, p.entrant, &figure)
	if p.person && !s.handedOver(p) && !p.out() && s.Beat() > arriving && s.Beat() < finale {
		drawPerson(c, box.At(0, 0.28), 8+box.W*0.06)
	}
	if p.pestered > 0.05 {
		c.With(ui.Pose{Fade: 1 - p.pestered}, func() {
			drawCircling(c, box.At(0.5, 0.08), 14+box.W*0.5, 3, 0.6+box.W/450, s.Now()+float64(p.seat))
		})
	}
}

// drawPerson marks a seat that a person plays.
func drawPerson(c *ui.Canvas, centre ui.Point, radius float64) {
	c.Disc(centre, radius+3, ui.Ink)
	c.Disc(centre, radius, ui.Gold)
	c.Disc(centre.Add(ui.Pt(0, -0.3*radius)), 0.3*radius, ui.Ink)
	c.Fill(ui.Around(centre.Add(ui.Pt(0, 0.36*radius)), 1.1*radius, 0.52*radius), 0.25*radius, ui.Ink)
}

// drawSeatNumbers puts each player's place in the order on its poster, as that is dealt.
func (s *Scene) drawSeatNumbers(c *ui.Canvas) {
	for _, p := range s.players {
		if s.Age() > 0.4+0.3*float64(p.seat)/float64(len(s.players)) {
			size := max(p.home.W*0.4, ui.Large)
			style := ui.Style{Face: ui.Display, Size: size, Color: ui.Gold, Align: ui.AlignCentre, Fleeting: true}
			c.Disc(p.home.At(0.5, 0.3), size*0.65, ui.Ink)
			c.Text(strconv.Itoa(p.seat+1), ui.Around(p.home.At(0.5, 0.3), 2*size, size), style)
		}
	}
}

func (s *Scene) drawFrontRow(c *ui.Canvas) {
	for _, p := range s.fallen {
		if s.frontRow.Seats(p.place) {
			figure := s.spectator(p)
			s.Crew.DrawPuppet(c, p.entrant, &figure)
		}
	}
	s.frontRow.Draw(c)
}
