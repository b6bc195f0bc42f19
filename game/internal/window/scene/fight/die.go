package fight

import (
	"math"
	"strconv"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/ui"
)

const (
	dieRadius          = 88
	dieShade  ui.Color = 0x7d6fc4ff
	dieEdge   ui.Color = 0x2a1d5cff
)

// A die is the d20 of one turn: how it spins, and the numbers that flicker past before it lands.
type die struct {
	spin    vector
	passing [8]int
}

func (s *Scene) throwDie() {
	s.die.spin = vector{5 + 3*s.chance.Float64(), (4 + 3*s.chance.Float64()) * s.heading(), 3 * s.heading()}
	for i := range s.die.passing {
		s.die.passing[i] = 1 + s.chance.IntN(arena.Sides)
	}
	s.props.Play(sound.Tumble, drama(s.standing))
	if s.couldFinish() && !s.crowded() {
		s.props.Play(sound.Heartbeat, 1)
	}
}

// diePoint is above the attacker, or below it on a tier that has no room above.
func (s *Scene) diePoint(radius float64) ui.Point {
	over := s.strikeBox()
	at := over.At(0.5, 0).Sub(ui.Pt(0, radius+14))
	if over.Y < arenaTop+radius {
		at.Y = over.Bottom() + radius + 30
	}
	at.Y = max(at.Y, s.ceiling()+radius)
	return at
}

func (s *Scene) drawDie(c *ui.Canvas) {
	if s.beat < rolling || s.beat > returning {
		return
	}
	radius := dieRadius * max(s.effectScale(), 0.7)
	pose := ui.Pose{Pivot: s.diePoint(radius), Grow: radius/dieRadius - 1}
	number, face, unrest := s.turn.Roll, ui.White, 0.0
	switch t := s.progress(); s.beat {
	case rolling:
		unrest = (1 - t) * (1 - t)
		number = s.die.passing[int((1-unrest)*float64(len(s.die.passing)-1))]
		pose.Shift = ui.Pt(-s.heading()*110*unrest, -46*(1-t)*math.Abs(ui.Wave(t, 1.25)))
		pose.Grow -= 0.6 * (1 - ui.Span(s.age, 0, 0.08))
	case striking:
		pose.Grow += 0.2 * ui.Arc(t)
	case returning:
		pose.Fade = ui.Span(t, 0.75, 0.25)
	default:
	}
	if s.beat != rolling && number == arena.Sides {
		face = ui.Gold
	} else if s.beat != rolling && number == 1 {
		face = ui.Danger
	}
	c.With(pose, func() {
		drawIcosahedron(c, pose.Pivot, s.die.spin.times(unrest), face)
		// Numbers that only pass are faint, so that nobody takes one for the roll.
		ink := dieEdge
		if s.beat == rolling {
			ink = ink.Fade(0.3)
		}
		style := ui.Style{Face: ui.Display, Size: ui.Heading, Color: ink, Align: ui.AlignCentre, Fleeting: true}
		c.Text(strconv.Itoa(number), ui.Around(pose.Pivot.Add(ui.Pt(0, 2)), 100, 70), style)
	})
}
