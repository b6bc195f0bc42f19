package arena

import (
	"math/bits"

	"supersimbros/engine"
)

// A batch spends nearly all its time on fights between a few. Their HP fits in one machine word, a lane each, where
// a blow is one subtraction and a knockout one test, and nothing branches on the dice until then.
const (
	lanes    = 4
	laneBits = 16 // MaxHP's points fit under the guard
	// A lane holds its guard bit plus one less than its HP, so the guard is borrowed just when the HP is gone.
	guard     = 1 << (laneBits - 1)
	allGuards = guard * 0x0001_0001_0001_0001
	topGuard  = guard << (laneBits * (lanes - 1))
	drawRoom  = 64 // a power of two above the number of draws, which spares a bounds check
)

// A move is one attacker's turn: what each draw takes from the lanes, and whose turn follows.
type move struct {
	blows    [drawRoom]uint64
	attacker int
	next     *move
}

// moves has a ring of them for each number of fighters standing.
type moves [lanes + 1][lanes]move

func newMoves() *moves {
	var all moves
	for standing := 2; standing <= lanes; standing++ {
		for attacker := range standing {
			m := &all[standing][attacker]
			m.attacker, m.next = attacker, &all[standing][(attacker+1)%standing]
			for draw := range (standing - 1) * Sides {
				target, roll := blow(attacker, draw)
				m.blows[draw] = inLane(roll, target)
			}
		}
	}
	return &all
}

// sprint ends the fight just as playing it turn by turn would. No more than lanes fighters may be standing.
func (f *Fight) sprint() {
	hp, seats := uint64(allGuards), uint64(0)
	for i := range f.standing {
		hp += inLane(f.hp[i]-1, i)
		seats += inLane(f.living[i], i)
	}
	dice, next := f.dice, f.next
	for standing := f.standing; standing > 1; standing-- {
		hp, dice, next = f.moves[standing][next].trade((standing-1)*Sides, hp, dice)
		fallen := bits.TrailingZeros64(allGuards&^hp) / laneBits
		hp, seats = withoutLane(hp, fallen)|topGuard, withoutLane(seats, fallen)
		next = nextAfter(fallen, next, standing-1)
	}
	f.dice, f.next, f.standing = dice, 0, 1
	f.hp[0], f.living[0] = int(uint16(hp))-guard+1, int(uint16(seats))
}

// trade has the fighters take turns until one has no HP. It returns the HP and the dice as they are then, and the
// next attacker.
func (m *move) trade(draws int, hp uint64, dice engine.Dice) (uint64, engine.Dice, int) {
	for ; hp&allGuards == allGuards; m = m.next {
		var draw int
		draw, dice = dice.Draw(draws)
		hp -= m.blows[draw&(drawRoom-1)]
	}
	return hp, dice, m.attacker
}

func inLane(value, lane int) uint64 { return uint64(value) << (uint(lane) % lanes * laneBits) }

// withoutLane moves the higher lanes down over one.
func withoutLane(word uint64, lane int) uint64 {
	lower := inLane(1, lane) - 1
	return word&lower | word>>laneBits&^lower
}
