// Package engine holds the chance that every contest shares: a Seed, and the Dice it gives.
//
// The whole tree below it is pure. It knows seats and numbers, never titles, and has no I/O, clock,
// globals or graphics. Rules use integers only, so a seed plays the same on every platform.
package engine

import (
	"math/bits"
)

// stride is 2⁶⁴ over the golden ratio. It is odd, so the state visits every value.
const stride = 0x9e3779b97f4a7c15

// Dice is a SplitMix64 generator. It is written out here because the standard library may change how
// it draws, and a seed may not change its contest. A copy continues on its own from the same point.
type Dice struct {
	state uint64
}

// Uint64 returns 64 random bits.
func (d *Dice) Uint64() uint64 {
	d.state += stride
	return scramble(d.state)
}

// Below returns one of 0 … n−1, each exactly as likely as the others. n must be positive.
func (d *Dice) Below(n int) (value int) {
	value, *d = d.Draw(n)
	return value
}

// Draw is Below for a loop that must be fast. It returns the dice as they are afterwards, and so lets them stay in
// a register.
func (d Dice) Draw(n int) (int, Dice) {
	for {
		d.state += stride
		value, rest := bits.Mul64(scramble(d.state), uint64(n))
		// The few draws that would favour some values are thrown away.
		if rest >= uint64(n) || rest >= -uint64(n)%uint64(n) {
			return int(value), d
		}
	}
}

// Deal fills order with 0 … len(order)−1, every arrangement being equally likely.
func (d *Dice) Deal(order []int) {
	for i := range order {
		j := d.Below(i + 1)
		order[i] = order[j]
		order[j] = i
	}
}

// Fork returns the nth of a family of independent dice, and leaves d as it is. It serves draws that must
// come out the same however often, and in whatever order, they are asked for.
func (d Dice) Fork(n uint64) Dice {
	return Dice{state: scramble(scramble(d.state) + n*stride)}
}

func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// MaxSeats is the most seats that a contest has.
const MaxSeats = 64

// A Seed decides everything that chance decides in one contest.
type Seed uint64

// A Stream is one use of chance. Streams are independent, so drawing more from one never moves another.
type Stream uint8

// The numbers of the streams are part of what a seed means, and never change.
const (
	Rules     Stream = 1 // seating, targets, rolls and strides
	Coins     Stream = 2 // settles fractions of HP
	Cosmetics Stream = 3 // what is only seen or heard
	Board     Stream = 4 // what is laid out before play, such as piles and their coins
	Choices   Stream = 5 // a computer player's pick among equally good moves
	batches   Stream = 6
)

// Dice returns the start of one of the seed's streams.
func (s Seed) Dice(stream Stream) Dice {
	return Dice{state: scramble(scramble(uint64(s)) + uint64(stream)*stride)}
}

// Game returns the seed of game n in a batch, so that a batch can be played in any order.
func (s Seed) Game(n uint64) Seed {
	return Seed(scramble(s.Dice(batches).state + n*stride))
}
