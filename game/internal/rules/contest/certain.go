package contest

import (
	"slices"

	"supersimbros/engine/arena"
	"supersimbros/engine/nim"
	"supersimbros/engine/race"
)

// A result is certain once what the room has seen leaves only one film that can win. From then on the contest counts
// as seen, and can no longer be set aside. Each function here reads only what has been shown.

// A Fighter is one seat of the arena as it stands.
type Fighter struct{ Film, HP int }

// CertainInFight returns the film that wins whatever the dice do. The fighters are in seat order, the fallen
// included, and the seat called last has just had its turn.
func CertainInFight(fighters []Fighter, last int) (film int, certain bool) {
	var ring []Fighter // those standing, in the order of their next turns
	total := 0
	for step := 1; step <= len(fighters); step++ {
		if f := fighters[(last+step)%len(fighters)]; f.HP > 0 {
			ring, total = append(ring, f), total+f.HP
		}
	}
	// A fighter's worst case: it rolls only 1s and wears every rival down before it knocks any out, while all of them
	// hit it with 20s. If it survives that many blows, it cannot lose.
	rivals := len(ring) - 1
	for ahead, f := range ring {
		if blows := ahead + rivals*(total-f.HP-rivals) + rivals*(rivals-1)/2; blows*arena.Sides < f.HP {
			return f.Film, true
		}
	}
	return ring[0].Film, !slices.ContainsFunc(ring, func(f Fighter) bool { return f.Film != ring[0].Film })
}

// CertainInRace returns the film of the first lane over the line. No lead is safe before that, because a lane that
// stumbles can almost stand still.
func (c Contest) CertainInRace(shown *race.Race) (film int, certain bool) {
	for lane := range shown.Lanes() {
		if shown.Place(lane) == 1 {
			return c.Entrants[shown.Entrant(lane)].Film, true
		}
	}
	return 0, false
}

// A Player is one seat of nim that is still in.
type Player struct {
	Film     int
	Computer bool
}

// CertainInNim returns the film that wins whatever is taken from the objects in view. The ring is in the order of
// play, starting with the mover. No player is assumed to have any skill, except that a computer never misses a win
// that is one move away.
func CertainInNim(ring []Player, view []nim.Object) (film int, certain bool) {
	mover, left := ring[0], slices.Index(view, nim.Hive)
	switch {
	case !slices.ContainsFunc(ring, func(p Player) bool { return p.Film != mover.Film }):
		return mover.Film, true
	case left < 0:
		return 0, false
	case left == 0:
		return CertainInNim(ring[1:], view[1:])
	case len(ring) == 2 && left == 2 && mover.Computer:
		return mover.Film, true
	}
	passed := slices.Concat(ring[1:], ring[:1])
	film, certain = CertainInNim(passed, view[1:])
	if certain && left > 1 {
		afterTwo, alsoCertain := CertainInNim(passed, view[2:])
		certain = alsoCertain && afterTwo == film
	}
	return film, certain
}
