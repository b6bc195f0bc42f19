package nim

import "supersimbros/game/internal/rules/contest"

// takeStock reads the line as it now hangs, with next to move. It updates the tension, and tells the verdict once the
// result is certain.
func (s *Scene) takeStock(next *player) {
	gone := (float64(len(s.fallen)) + s.line.danger()) / float64(len(s.players)-1)
	s.Crew.Tension = min(max(s.Crew.Tension, gone, float64(s.line.taken)/60), 1)
	var ring []contest.Player
	for p := next; len(ring) < s.standing(); p = s.after(p) {
		ring = append(ring, contest.Player{Film: p.index, Computer: !p.person || s.handedOver(p)})
	}
	if film, certain := contest.CertainInNim(ring, s.line.view[:]); certain {
		s.Crew.Decide(film)
	}
}

// threatens reports whether some run of legal moves, good or bad, would leave p facing the hive. It is
// false while everyone could be caught, since marking them all would tell the room nothing.
func (s *Scene) threatens(p *player) bool {
	left := s.line.left()
	fewest, most := (left+1)/2, left // moves that the pile can last
	if !s.inPlay() || s.Beat() == chased || left > nearHive || most-fewest+1 >= s.standing() {
		return false
	}
	next := s.mover
	if s.Beat() == taking {
		next = s.after(next)
	}
	for moves := 0; moves <= most; moves, next = moves+1, s.after(next) {
		if next == p && moves >= fewest {
			return true
		}
	}
	return false
}
