package nim

import (
	"fmt"

	"supersimbros/engine"
)

// An Object is one thing in the line: the piles laid end to end, with a hive after each.
type Object uint8

// The objects.
const (
	Nothing Object = iota // past the last hive
	Fruit
	Coin // party rules only
	Hive // whoever faces it is out
)

// coinOdds makes one object in so many a coin.
const coinOdds = 4

// Ahead returns the object n places down the line, where 0 is the next to be taken. Under party rules,
// players may be shown only the first InView.
func (g *Game) Ahead(n int) Object {
	left := g.left
	for round := g.round; round < g.Rounds() && n >= 0; round++ {
		if n <= left {
			return g.object(round, left-n)
		}
		n, left = n-left-1, int(g.piles[round+1])
	}
	return Nothing
}

// object returns what is at the front of a round's pile when it has so many left.
func (g *Game) object(round, left int) Object {
	if left == 0 {
		return Hive
	}
	if g.party {
		dice := g.seed.Dice(engine.Board).Fork(uint64(round)<<32 | uint64(left))
		if dice.Below(coinOdds) == 0 {
			return Coin
		}
	}
	return Fruit
}

// MaxPlayedPile is the largest pile that a Game takes: at a move a second it lasts over ten minutes.
const MaxPlayedPile = 1000

const (
	// lineLength is shared out among the seats to give the smallest pile. Two seats get 17 objects, which
	// is at least nine moves and fills 20 seconds of a show.
	lineLength = 34
	// crowd is the most seats whose piles never hold a single object. Beyond it, short rounds matter more.
	crowd = 16
)

// drawPiles sizes the piles so that computer players finish a show in 20 seconds to two minutes.
func drawPiles(piles []int64, seed engine.Seed) {
	seats := len(piles) + 1
	smallest := lineLength / seats
	sizes := min(smallest+2, 6)
	if seats > crowd {
		smallest, sizes = 1, 3
	}
	dice := seed.Dice(engine.Board)
	for round := range piles {
		least := smallest
		if round == 0 {
			// Even if everyone takes two, the last seat gets a move.
			least = max(least, 2*seats-1)
		}
		piles[round] = int64(least + dice.Below(sizes))
	}
}

func checkPiles(piles []int64, seats int) error {
	if len(piles) > 0 && len(piles) != seats-1 {
		return fmt.Errorf("nim needs one pile fewer than it has players: %d for these %d, not %d",
			seats-1, seats, len(piles))
	}
	for i, pile := range piles {
		if pile < 0 || pile > MaxPlayedPile {
			return fmt.Errorf("pile %d is %d, but a pile that is played must be from 0 to %d", i+1, pile, MaxPlayedPile)
		}
	}
	return nil
}
