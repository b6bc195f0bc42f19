package race

import (
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

const (
	strideGap = 10.0 // metres for a reach with each arm

	ember ui.Color = 0xff7a2eff
)

// An antic is a way to surge or to slip. Its stance swings about a middle one, so many times a second.
type antic struct {
	face          puppet.Face
	middle, swing puppet.Stance
	hertz         float64
	flame         bool
}

// onTheRails has both gloves up on the ladder, and reaching swings it hand over hand.
var (
	onTheRails = puppet.Stance{Lead: ui.Pt(-0.11, 0.75), Rear: ui.Pt(0.11, 0.89), Toe: ui.Pt(0.1, 0.1), Heel: ui.Pt(0, 0.1)}
	reaching   = puppet.Stance{
		Cave: 0.05, Turn: -0.006, Lead: ui.Pt(0, 0.28), Rear: ui.Pt(0, -0.28), Toe: ui.Pt(0, -0.11), Heel: ui.Pt(0, 0.11),
	}
)

// surges and slips come round in turn for each climber. The first of each suits a sober film.
var surges = []antic{
	{ // a scramble
		face: puppet.Fierce, hertz: 4, middle: onTheRails.Plus(puppet.Stance{Squash: -0.06}, 1), swing: reaching.Plus(reaching, 0.3),
	},
	{ // a rocket
		face: puppet.Happy, flame: true, hertz: 2.5, swing: puppet.Stance{Cave: 0.03},
		middle: puppet.Stance{Squash: -0.1, Lead: ui.Pt(0, -0.55), Rear: ui.Pt(0, -0.45), Toe: ui.Pt(-0.1, 0), Heel: ui.Pt(0.2, 0)},
	},
	{ // a superhero
		face: puppet.Cocky, flame: true, hertz: 1.5, swing: puppet.Stance{Cave: 0.06},
		middle: puppet.Stance{Squash: -0.08, Fist: 0.4, Lead: ui.Pt(-0.1, 1.3), Rear: ui.Pt(0.12, -0.3), Toe: ui.Pt(0.1, 0.2)},
	},
	{ // the butterfly stroke
		face: puppet.Fierce, hertz: 2, middle: puppet.Stance{Lead: ui.Pt(0.1, 0.35), Rear: ui.Pt(-0.1, 0.45), Toe: ui.Pt(0.1, 0.1), Heel: ui.Pt(-0.1, 0.1)},
		swing: puppet.Stance{Squash: -0.07, Lead: ui.Pt(-0.1, 0.75), Rear: ui.Pt(0.1, 0.75), Toe: ui.Pt(0.2, 0.1), Heel: ui.Pt(-0.2, 0.1)},
	},
}

var slips = []antic{
	{ // out of breath
		face: puppet.Winded, hertz: 1.6, swing: puppet.Stance{Bend: 0.06, Sink: 0.03},
		middle: puppet.Stance{Bend: 0.25, Sink: 0.05, Lead: ui.Pt(-0.1, -0.45), Rear: ui.Pt(0, 0.95)},
	},
	{ // by one hand
		face: puppet.Scared, hertz: 2.2, swing: puppet.Stance{Turn: 0.014, Rear: ui.Pt(0, 0.4), Toe: ui.Pt(0.25, 0.1), Heel: ui.Pt(-0.25, -0.1)},
		middle: puppet.Stance{Y: -0.12, Turn: -0.035, Lead: ui.Pt(0.05, 1.3), Rear: ui.Pt(-0.2, 0.4), Toe: ui.Pt(0, 0.1), Heel: ui.Pt(0, 0.1)},
	},
	{ // upside down
		face: puppet.Dizzy, hertz: 1.1, swing: puppet.Stance{Turn: 0.02, Bend: 0.12},
		middle: puppet.Stance{Y: 0.2, Turn: 0.5, Lead: ui.Pt(0, 0.8), Rear: ui.Pt(0, 0.9), Toe: ui.Pt(0.3, 0), Heel: ui.Pt(-0.22, 0)},
	},
	{ // vertigo
		face: puppet.Scared, hertz: 5, swing: puppet.Stance{X: 0.012},
		middle: puppet.Stance{Squash: 0.08, Cave: -0.1, Lead: ui.Pt(-0.45, 0.55), Rear: ui.Pt(0.45, 0.65), Toe: ui.Pt(-0.15, 0.15), Heel: ui.Pt(0.25, 0.15)},
	},
	{ // forty winks
		face: puppet.Asleep, hertz: 0.6, swing: puppet.Stance{Bend: 0.06},
		middle: puppet.Stance{Bend: -0.4, Lead: ui.Pt(0.25, 0.7), Rear: ui.Pt(0.1, -0.5), Toe: ui.Pt(0.3, 0.2)},
	},
}

func (s *Scene) anticOf(c *climber, antics []antic, ended int) antic {
	if s.Crew.Sober(c.entrant) {
		return antics[0]
	}
	return antics[(s.Crew.Cast[c.entrant].Grain+uint64(ended))%uint64(len(antics))]
}

func (s *Scene) surgeOf(c *climber) antic { return s.anticOf(c, surges, c.surges) }

// puppet returns a climber as it is now.
func (s *Scene) puppet(c *climber) puppet.Puppet {
	box := s.box(c)
	p := s.Crew.Puppet(c.entrant, footOf(box), box.W)
	switch {
	case s.Beat() == arriving:
		s.Enter(&p, c.entrant)
	case s.Beat() == dealing:
		p.Feel(puppet.Ready, 1)
		p.Play(puppet.Cheer, s.dealt(c)*puppet.Cheer.Length())
	case s.Beat() == counting:
		set := ui.Ease(s.Progress())
		p.Face, p.Gaze, p.Stance = puppet.Fierce, ui.Pt(0, -1), onTheRails.Plus(onTheRails, set-1)
		p.Stance.Toe, p.Stance.Heel, p.Stance.Sink = ui.Point{}, ui.Point{}, 0.16*set
	case c.sinceHome > 0:
		s.poseAtHome(&p, c)
	default:
		s.poseOnLadder(&p, c, s.lag(c, box))
	}
	return p
}

func (s *Scene) poseAtHome(p *puppet.Puppet, c *climber) {
	switch {
	case c.place == 1 && s.Beat() >= finale:
		s.Crew.Celebrate(p, c.entrant, c.sinceHome-trailTime)
		s.KeepBelow(p, proclamationBox().Bottom())
	case c.film == s.field.leader().film:
		p.Play(puppet.Cheer, puppet.Cheer.Loop(c.sinceHome))
		p.Glow = ui.Span(c.sinceHome, 0, 0.2)
	default:
		p.Feel([]puppet.Face{puppet.Glum, puppet.Winded}[c.rank%2], 1)
		p.Dim = 0.6 * ui.Span(c.sinceHome, hopTime, 0.6)
	}
}

func (s *Scene) poseOnLadder(p *puppet.Puppet, c *climber, lag float64) {
	// Antics die down before the line, where a poster's top edge must tell the truth.
	free := min(ui.Span(c.height, 0, 2), ui.Span(course-c.height, 3, 5))
	surge, slip := c.surge*free, c.slip*free
	climbing := onTheRails.Plus(reaching, ui.Wave(c.height+float64(c.lane)*2.6, 1/strideGap))
	p.Stance = p.Stance.Plus(climbing, 1-surge-slip)
	p.Gaze, p.Glow, p.Dim = ui.Pt(0, -1), c.surge*c.fame, 0.5*lag
	p.Crowned = c.rank == 0 && c.fame > 0.5 && free > 0.5
	switch _, gap := s.field.rival(); {
	case lag > 0.5:
		p.Face = puppet.Winded
	case c.rank == 0 && gap > 3*clearLead:
		p.Face = puppet.Cocky
	case c.rank == 0 && c.height > breakaway:
		p.Face, p.Gaze = puppet.Worried, ui.Pt(ui.Wave(s.Now(), 0.5), 0.6)
	case s.stretch:
		p.Face = puppet.Fierce
	}
	s.perform(p, s.surgeOf(c), surge)
	s.perform(p, s.anticOf(c, slips, c.slips), slip)
}

// perform adds as much of an antic as weight says.
func (s *Scene) perform(p *puppet.Puppet, a antic, weight float64) {
	hertz := a.hertz
	if s.Props.Calm() {
		hertz = min(hertz, 1.5)
	}
	p.Stance = p.Stance.Plus(a.middle, weight).Plus(a.swing, weight*ui.Wave(s.Now(), hertz))
	if weight > 0.5 {
		p.Face = a.face
	}
}

// drawWake draws what a surge leaves behind: a trail in the film's colour, and perhaps three tongues of fire.
func (s *Scene) drawWake(c *ui.Canvas, who *climber, box ui.Rect, flame bool) {
	root, room := box.At(0.5, 0.96), max(min(track().Bottom(), s.ground())-box.Bottom()-box.H*0.1, 12)
	trail := ui.Box(box.X, root.Y, box.W, min(box.H*1.2+120, room)*who.surge+1)
	c.Gradient(who.color.Fade(0.55*who.surge), who.color.Fade(0), corners(trail)...)
	if !flame {
		return
	}
	for i, color := range [...]ui.Color{ember, ui.Gold, ui.White} {
		size, lick := 1-0.28*float64(i), 0.0
		if !s.Props.Calm() {
			lick = ui.Wave(s.Now()+float64(who.lane)*0.31+float64(i)*0.05, 6)
		}
		half, length := box.W*0.42*size, min(box.H*1.1, room)*size*who.surge*(0.92+0.08*lick)
		at := func(across, down float64) ui.Point { return root.Add(ui.Pt(half*across, length*down)) }
		c.Star(color.Fade(who.surge), at(0, 0.1),
			at(-0.85, 0), at(0.85, 0), at(1, 0.2), at(0.8, 0.6+0.06*lick), at(0.48, 0.45), at(0.3, 0.74), at(0.1*lick, 1),
			at(-0.3, 0.74), at(-0.48, 0.45), at(-0.8, 0.6-0.06*lick), at(-1, 0.2))
	}
}
