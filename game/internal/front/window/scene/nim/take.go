package nim

import (
	"slices"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

const (
	catchTime = 0.3 // seconds that a poster wobbles after a catch

	// Fractions of the beat: when a glove reaches its fruit, when it is back, and how much later the second glove is.
	grabbed, caught, secondLag = 0.32, 0.85, 0.1
)

// A pick is an object on its way from the line to the mover.
type pick struct {
	object          nim.Object
	grabbed, caught bool
}

// take plays the mover's move.
func (s *Scene) take() {
	var move nim.Move
	if s.table.Waiting() {
		take, _ := s.stored()
		move, _ = s.table.Play(take) // stored has checked it.
		s.played++
		s.chosen, s.parting = 0, false
	} else {
		move, _ = s.table.Step()
	}
	s.picked = s.picked[:0]
	for _, object := range s.line.view[:move.Take] {
		s.picked = append(s.picked, pick{object: object})
	}
	s.line.advance(s.table.Game(), len(s.picked), s.Now()+0.4*s.takeLength(), 0.6*s.takeLength())
	if s.untold = move; s.line.left() > 0 {
		s.report()
	}
	s.Crew.Steps++
	s.takeStock(s.after(s.mover))
}

// fetched returns how far the glove for a slot has gone out, and how far it has come back with its fruit.
func (s *Scene) fetched(slot int) (out, back float64) {
	t := s.Progress() - secondLag*float64(slot)
	return ui.EaseOut(ui.Span(t, 0, grabbed)), ui.Ease(ui.Span(t, grabbed, caught-grabbed))
}

func (s *Scene) catchPicked() {
	p := s.mover
	for slot := range s.picked {
		pick := &s.picked[slot]
		out, back := s.fetched(slot)
		if out == 1 && !pick.grabbed {
			pick.grabbed = true
			s.Tell(stage.Take, p.index, s.drama())
		}
		if pick.caught || back < 1 {
			continue
		}
		pick.caught, p.sinceCatch = true, 0
		color := fruitOf(s.line.round).light
		if pick.object == nim.Coin {
			p.coins++
			color = coinFace
			s.Tell(stage.Coin, p.index, s.drama())
		}
		s.Crew.Particles.Sparks(catchPoint(p), 9, 200+2*p.home.W, color)
	}
}

func catchPoint(p *player) ui.Point { return p.home.At(0.5, 0.15) }

// carried returns where on the screen the fruit from a slot is.
func (s *Scene) carried(slot int) ui.Point {
	_, back := s.fetched(slot)
	return slotCentre(float64(slot)).Toward(s.Crew.Camera.See(catchPoint(s.mover)), back)
}

// stretch sends a rubber arm out to each fruit that is being taken, and brings it back.
func (s *Scene) stretch(p *puppet.Puppet) {
	gloves := [...]*ui.Point{&p.Stance.Lead, &p.Stance.Rear}
	if p.Facing > 0 { // The left hand takes the first.
		slices.Reverse(gloves[:])
	}
	for slot := range s.picked {
		out, back := s.fetched(slot)
		side := 1.0
		if gloves[slot] == &p.Stance.Rear {
			side = -1
		}
		// Where a glove rests, in widths from the feet.
		rest := ui.Pt(0.67*side, 0.99+0.07*side)
		way := s.carried(slot).Add(ui.Pt(0, fruitRadius)).Sub(s.Crew.Camera.See(p.Foot)).Mul(1 / (p.Width * s.Crew.Camera.Scale()))
		*gloves[slot] = ui.Pt(way.X*p.Facing, -way.Y).Sub(rest).Mul(out * (1 - ui.Span(back, 0.8, 0.2)))
	}
}

func (s *Scene) drawPicked(c *ui.Canvas) {
	if s.Beat() != taking {
		return
	}
	for slot, pick := range s.picked {
		if _, back := s.fetched(slot); !pick.caught {
			at := s.carried(slot)
			pose := ui.Pose{Pivot: at, Turn: 2 * back, Grow: 0.25*ui.Arc(back) - 0.55*back*back}
			c.With(pose, func() { drawObject(c, pick.object, s.line.round, at) })
		}
	}
}
