package fight

import (
	"fmt"
	"math"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/front/window/ui"
)

// The stakes of a roll come from the HP that the room has seen.
type stakes struct {
	needs      int  // the least roll that knocks the target out; 0 when none does
	matchPoint bool // that would leave one film

	need, prize string
}

func (s *Scene) weigh() stakes {
	attacker, target := s.attacker(), s.target()
	if target.hp > arena.Sides {
		return stakes{}
	}
	k := stakes{needs: target.hp, matchPoint: true, prize: "and " + attacker.Title + " is tonight’s film"}
	for _, f := range s.fighters {
		if !f.out() && f.seat != target.seat && f.Film != attacker.Film {
			k.matchPoint, k.prize = false, "to knock out "+s.nameOf(target)
		}
	}
	switch k.needs {
	case 1:
		k.need = "Any roll will do"
	case arena.Sides:
		k.need = "Needs a 20 · 5%"
	default:
		k.need = fmt.Sprintf("Needs %d+ · %.0f%%", k.needs, 100*k.chance())
	}
	return k
}

// nameOf tells copies of a film apart by their backers.
func (s *Scene) nameOf(f *fighter) string {
	if backer := s.props.Contest.Entrants[f.entrant].Backer; backer != "" && s.props.Contest.Films[f.Film].Picks > 1 {
		return fmt.Sprintf("%s’s %s", backer, f.Title)
	}
	return f.Title
}

func (k stakes) lethal() bool { return k.needs > 0 }

// chance is the chance of a knockout.
func (k stakes) chance() float64 {
	if !k.lethal() {
		return 0
	}
	return float64(arena.Sides+1-k.needs) / arena.Sides
}

// doubt is 1 for an even chance, and 0 for a certainty.
func (k stakes) doubt() float64 { return math.Sqrt(ui.Arc(k.chance())) }

// A timing is the seconds of each beat of a turn.
type timing struct {
	aim, roll, read, strike, freeze, follow, leave float64
}

func (t timing) times(k float64) timing {
	return timing{t.aim * k, t.roll * k, t.read * k, t.strike * k, t.freeze * k, t.follow * k, t.leave * k}
}

// The more is at stake, the slower the turn. A deadly roll tumbles for its full time only at even odds.
var (
	brisk      = timing{aim: 0.1, roll: 0.13, read: 0.03, strike: 0.18, freeze: 0.06, follow: 0.2}
	wary       = timing{aim: 0.16, roll: 0.2, read: 0.06, strike: 0.24, freeze: 0.08, follow: 0.3}
	deadly     = timing{aim: 0.38, roll: 0.8, read: 0.2, strike: 0.26, freeze: 0.12, follow: 0.5, leave: 1.2}
	matchPoint = timing{aim: 1.1, roll: 1.85, read: 0.7, strike: 0.4, freeze: 0.14, follow: 0.75}
	// Once the last die has landed there is nothing left to hide, and everything slows down.
	lastBlow = timing{read: 1, strike: 1.1, freeze: 0.8, leave: 1.9}
	replay   = timing{read: 0.35, strike: 1.3, freeze: 0.15, leave: 1.4}
)

const (
	waryHP     = 2 * arena.Sides // two blows could finish it
	crowdTempo = 8.4             // divided by a crowd's size, so that any crowd is down to 16 in about the same time
)

// tempo stretches the turns of a few fighters, and squeezes those of many.
func (s *Scene) tempo() float64 {
	if s.crowded {
		return min(crowdTempo/float64(len(s.fighters)), 0.8)
	}
	return 0.74 + 1.75/float64(s.standing+1)
}

// drama scales the time given to suspense, specials and knockouts, which a large field has many of.
func (s *Scene) drama() float64 {
	switch {
	case s.crowded:
		return 0
	case len(s.fighters) > mostInWings && s.standing > 6:
		return 0.4
	}
	return min(1, 0.48+2.1/float64(s.standing))
}

// beforeRoll times a turn by what could happen.
func (s *Scene) beforeRoll() timing {
	t := brisk.times(s.tempo())
	switch {
	case s.crowded:
		t.leave = t.follow
		return t
	case s.stakes.matchPoint:
		t = matchPoint
	case s.stakes.lethal():
		t = deadly.times(s.drama())
	case s.target().hp <= waryHP:
		return wary.times(s.tempo())
	default:
		return t
	}
	if s.stakes.needs == 1 {
		t.roll = wary.roll
	} else if !s.stakes.matchPoint {
		t.roll *= ui.Lerp(0.2, 1, s.stakes.doubt())
	}
	return t
}

// afterRoll times the rest of the turn, now that the roll has been shown.
func (s *Scene) afterRoll() timing {
	t := s.timing
	switch {
	case s.crew.Again:
		return replay
	case s.final:
		return lastBlow
	case s.turn.Roll == arena.Sides:
		t.strike, t.follow = t.strike+0.7*s.drama(), t.follow+0.3*s.drama()
		if !s.crowded {
			t.read = max(t.read, dieRise+dieHold)
		}
	case s.turn.Roll == 1:
		t.strike, t.follow = t.strike+0.35*s.drama(), t.follow+0.2*s.drama()
	case s.attack.Props():
		t.strike += 0.14 * s.drama()
	}
	if s.turn.Left == 0 && s.drama() > 0.5 { // Wait for the exit, or the next turn would be played behind it.
		t.leave = max(t.leave, s.drama()*s.target().exit.Length())
	}
	// A tap is over at once. A heavy blow hangs on its hit, and takes time to recover from.
	t.freeze *= ui.Lerp(0.1, 2.6, s.strength()*s.strength())
	if !s.stakes.lethal() {
		t.follow *= ui.Lerp(0.75, 1.2, s.strength())
	}
	return t
}
