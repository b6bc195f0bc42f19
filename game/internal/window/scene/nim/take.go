package nim

import (
	"supersimbros/engine/nim"
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

const (
	catchTime = 0.3 // seconds that a poster wobbles after a catch

	// Parts of the beat: an object's flight, and how much later the second one leaves.
	flightShare, secondLag = 0.7, 0.16
)

// A pick is an object on its way from the line to the mover.
type pick struct {
	object nim.Object
	caught bool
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
	s.props.Play(sound.Pluck, s.drama())
	s.line.advance(s.table.Game(), len(s.picked), s.now+0.15*s.turn(), 0.4*s.turn())
}

func (s *Scene) flown(slot int) float64 {
	return ui.Span(s.progress(), secondLag*float64(slot), flightShare)
}

func (s *Scene) catchPicked() {
	p := s.mover
	for slot := range s.picked {
		pick := &s.picked[slot]
		if slot > 0 && stage.Reached(s.age, secondLag*s.length) {
			s.props.Play(sound.Pluck, s.drama())
		}
		if pick.caught || s.flown(slot) < 1 {
			continue
		}
		pick.caught, p.sinceCatch = true, 0
		color := fruitOf(s.line.round).light
		if pick.object == nim.Coin {
			p.coins++
			color = coinFace
			s.props.Play(sound.Coin, s.drama())
		}
		s.particles.Sparks(catchPoint(p), 9, 200+2*p.home.W, color)
	}
}

func catchPoint(p *player) ui.Point { return p.home.At(0.5, 0.35) }

func (s *Scene) drawPicked(c *ui.Canvas) {
	if s.beat != taking {
		return
	}
	for slot, pick := range s.picked {
		if pick.caught {
			continue
		}
		t, from := s.flown(slot), slotCentre(float64(slot))
		way := catchPoint(s.mover).Sub(from)
		pose := ui.Pose{
			Pivot: from, Shift: ui.Pt(way.X*ui.Ease(t), way.Y*t*t+50*ui.Arc(t)), Turn: 5 * t,
			Grow: 0.25*ui.Arc(t) - 0.45*t*t,
		}
		c.With(pose, func() { drawObject(c, pick.object, s.line.round, from) })
	}
}
