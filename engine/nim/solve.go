package nim

import (
	"fmt"
	"math/big"

	"supersimbros/engine"
)

// MaxSolvedPile is the largest pile that Solve takes.
const MaxSolvedPile = 1_000_000_000_000_000_000

// A Solution is how a position ends when everyone plays for their best place.
type Solution struct {
	Places    []int  // by seat, the mover first; 1 is the winner
	BestTakes []Take // the mover's best moves; none when the pile is empty
	Periods   []int  // by round: with the later piles as they are, its pile matters only modulo this
}

// Solve solves the position with these piles, from the first round to the last. There is one player more
// than there are piles. Its cost does not depend on the size of the piles.
func Solve(piles []int64) (Solution, error) {
	if len(piles) < 1 || len(piles) >= engine.MaxSeats {
		return Solution{}, fmt.Errorf("nim takes 1 to %d piles, for 2 to %d players, not %d piles",
			engine.MaxSeats-1, engine.MaxSeats, len(piles))
	}
	for i, pile := range piles {
		if pile < 0 || pile > MaxSolvedPile {
			return Solution{}, fmt.Errorf("pile %d is %d, but a pile must be from 0 to 10^18", i+1, pile)
		}
	}
	rounds := make([]round, len(piles)+1)
	solveRounds(rounds, piles)

	var s Solution
	first := &rounds[0]
	loser := first.loser(piles[0])
	for seat := range first.players {
		s.Places = append(s.Places, first.place((loser-seat+first.players)%first.players))
	}
	one, two := first.best(piles[0])
	if one {
		s.BestTakes = append(s.BestTakes, One)
	}
	if two {
		s.BestTakes = append(s.BestTakes, Two)
	}
	for i := range piles {
		s.Periods = append(s.Periods, rounds[i].period)
	}
	return s, nil
}

// Modulus returns lcm(players+1, …, 2·players−1): the least M such that the pile of the round with that many
// players matters only modulo M, whatever the other piles are. It outgrows 64 bits at 24 players.
func Modulus(players int) *big.Int {
	lcm := big.NewInt(1)
	for period := players + 1; period < 2*players; period++ {
		factor := big.NewInt(int64(period))
		lcm.Mul(lcm, factor.Div(factor, new(big.Int).GCD(nil, nil, lcm, factor)))
	}
	return lcm
}

// A Slip is a move that gave up a better place than its seat finished in.
type Slip struct {
	Turn   int  // which of the seat's own moves it was, from 0
	Round  int  // from 0
	Left   int  // in the pile before the move
	Better Take // the take that was not made
	Could  int  // the place that Better leads to if all play their best from then on
}

// Review plays the takes of a finished game again from its start, and finds the move at which a seat let its
// best place slip; of two such moves, the later. It reports false if there is none, or if the takes do not
// make a whole game. Under party rules only a first place that was certain from what was in view counts.
// g itself does not change.
func (g *Game) Review(takes []Take, seat int) (Slip, bool) {
	replay := *g
	replay.Reset(g.seed)
	worst := Slip{Could: g.seats}
	turn := 0
	for _, take := range takes {
		if !replay.Legal(take) {
			return Slip{}, false
		}
		if replay.mover == seat {
			other := One + Two - take
			if could, ok := replay.gain(other); ok && could <= worst.Could {
				worst = Slip{Turn: turn, Round: replay.round, Left: replay.left, Better: other, Could: could}
			}
			turn++
		}
		replay.play(take)
	}
	if !replay.Over() || worst.Could >= replay.Place(seat) {
		return Slip{}, false
	}
	return worst, true
}

// gain returns the place that a take leads to, and whether that is better than what the other take gives.
func (g *Game) gain(take Take) (place int, better bool) {
	if !g.Legal(Two) {
		return 0, false
	}
	if !g.party {
		r, pile := &g.rounds[g.round], int64(g.left)
		place = r.placeAfter(pile, take)
		return place, place < r.placeAfter(pile, One+Two-take)
	}
	seen := g.view()
	this, other := seen.prospects()
	if take == Two {
		this, other = other, this
	}
	return 1, seen.count(Hive) == seen.players-1 && this >= survival && other < survival
}
