package nim

import (
	"slices"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/front/window/stage"
)

// takeStock reads the line as it now hangs, with next to move, for how far the game has gone and whether anyone
// who looks can tell the winner.
func (s *Scene) takeStock(next *player) {
	gone := (float64(len(s.fallen)) + s.line.danger()) / float64(len(s.players)-1)
	s.crew.Tension = min(max(s.crew.Tension, gone, float64(s.line.taken)/60), 1)
	ring := []*player{next}
	for len(ring) < s.standing() {
		ring = append(ring, s.after(ring[len(ring)-1]))
	}
	if film := s.foregone(ring, s.line.view[:]); film != stage.Nobody {
		s.crew.Decide(film)
	}
}

// foregone returns the film that wins whatever is taken from what is in view, or Nobody. The first of the ring is to
// move. It credits no player with any skill, except that a computer never misses a win that is one move away.
func (s *Scene) foregone(ring []*player, view []nim.Object) int {
	mover, left := ring[0], slices.Index(view, nim.Hive)
	switch {
	case !slices.ContainsFunc(ring, func(p *player) bool { return p.index != mover.index }):
		return mover.index
	case left < 0:
		return stage.Nobody
	case left == 0:
		return s.foregone(ring[1:], view[1:])
	case len(ring) == 2 && left == 2 && (!mover.person || s.handedOver(mover)):
		return mover.index
	}
	passed := slices.Concat(ring[1:], ring[:1])
	film := s.foregone(passed, view[1:])
	if left > 1 && film != stage.Nobody && s.foregone(passed, view[2:]) != film {
		return stage.Nobody
	}
	return film
}

// threatens reports whether some run of legal moves, good or bad, would leave p facing the hive. It is
// false while that is true of everyone, which would tell the room nothing.
func (s *Scene) threatens(p *player) bool {
	left := s.line.left()
	fewest, most := (left+1)/2, left // moves that the pile can last
	if !s.inPlay() || s.beat() == chased || left > nearHive || most-fewest+1 >= s.standing() {
		return false
	}
	next := s.mover
	if s.beat() == taking {
		next = s.after(next)
	}
	for moves := 0; moves <= most; moves, next = moves+1, s.after(next) {
		if next == p && moves >= fewest {
			return true
		}
	}
	return false
}
