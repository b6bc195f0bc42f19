// Package arena plays the fight: fighters take turns to hit a random rival with a d20 until one is left.
//
// An entrant is an index into the HP that the fight was given. A seat is a place in the initiative order.
package arena

import (
	"fmt"
	"slices"

	"supersimbros/engine"
)

// Sides is the number of faces on the die.
const Sides = 20

// A Turn is one attack, from one seat on another.
type Turn struct {
	Attacker, Target int
	Roll             int // 1 to Sides, and the damage
	Left             int // the target's whole HP afterwards; 0 is a knockout
}

// A Fight is one contest in the arena. It steps without allocating.
type Fight struct {
	entered  []HP
	moves    *moves
	dice     engine.Dice
	entrants [engine.MaxSeats]int // by seat
	living   [engine.MaxSeats]int // the seats still standing, in order
	hp       [engine.MaxSeats]int // theirs, in whole points
	standing int
	next     int // index into living
}

// New seats one fighter for each HP. It takes 1 to engine.MaxSeats of them, from Point to MaxHP each.
func New(hp []HP, seed engine.Seed) (*Fight, error) {
	if len(hp) < 1 || len(hp) > engine.MaxSeats {
		return nil, fmt.Errorf("a fight takes 1 to %d fighters, not %d", engine.MaxSeats, len(hp))
	}
	if slices.Min(hp) < Point || slices.Max(hp) > MaxHP {
		return nil, fmt.Errorf("a fighter's HP must be from 1 to %d", MaxHP/Point)
	}
	f := &Fight{entered: slices.Clone(hp), moves: newMoves()}
	f.Reset(seed)
	return f, nil
}

// Reset starts the fight again with the same entrants and another seed.
func (f *Fight) Reset(seed engine.Seed) {
	f.dice, f.standing, f.next = seed.Dice(engine.Rules), len(f.entered), 0
	f.dice.Deal(f.entrants[:f.standing])
	coins := seed.Dice(engine.Coins)
	for seat, entrant := range f.entrants[:f.standing] {
		f.hp[seat], coins = f.entered[entrant].settle(coins)
		f.living[seat] = seat
	}
}

// Step plays one turn. It reports false, and plays none, once a single fighter stands.
func (f *Fight) Step() (Turn, bool) {
	if f.standing == 1 {
		return Turn{}, false
	}
	return f.play(false), true
}

// play holds the rules. It plays one turn, or all up to the next knockout, and returns the last.
func (f *Fight) play(toKnockOut bool) Turn {
	// A batch of large fights spends its time in this loop, so it touches nothing but locals and HP.
	dice, hp, attacker := f.dice, f.hp[:f.standing], f.next
	for {
		var draw int
		draw, dice = dice.Draw((len(hp) - 1) * Sides)
		target, roll := blow(attacker, draw)
		hp[target] -= roll
		next := (attacker + 1) * oneIf(attacker+1 < len(hp))
		if hp[target] > 0 && toKnockOut {
			attacker = next
			continue
		}
		f.dice, f.next = dice, next
		turn := Turn{Attacker: f.living[attacker], Target: f.living[target], Roll: roll, Left: max(hp[target], 0)}
		if turn.Left == 0 {
			f.knockOut(target)
		}
		return turn
	}
}

// blow reads one draw as both the rival and the face of the die.
func blow(attacker, draw int) (target, roll int) {
	target, roll = int(uint(draw)/Sides), int(uint(draw)%Sides)+1
	return target + oneIf(target >= attacker), roll // Nobody attacks themselves.
}

func (f *Fight) knockOut(index int) {
	f.standing--
	for i := index; i < f.standing; i++ {
		f.living[i], f.hp[i] = f.living[i+1], f.hp[i+1]
	}
	f.next = nextAfter(index, f.next, f.standing)
}

// nextAfter returns the next attacker's index once the others have closed the gap that the fallen one left.
func nextAfter(fallen, next, standing int) int {
	next -= oneIf(fallen < next)
	return next * oneIf(next < standing)
}

// oneIf compiles without a branch. A branch on the dice is guessed wrong so often that it slows a batch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// Finish plays the turns that are left and returns the survivor's seat.
func (f *Fight) Finish() int {
	for f.standing > lanes {
		f.play(true)
	}
	f.sprint()
	return f.living[0]
}

// Seats returns how many fighters began.
func (f *Fight) Seats() int { return len(f.entered) }

// Standing returns how many fighters are left.
func (f *Fight) Standing() int { return f.standing }

// Entrant returns who is in a seat.
func (f *Fight) Entrant(seat int) int { return f.entrants[seat] }

// Left returns the whole HP that a seat has now; 0 means out.
func (f *Fight) Left(seat int) int {
	if index, standing := slices.BinarySearch(f.living[:f.standing], seat); standing {
		return f.hp[index]
	}
	return 0
}

// Next returns the seat that attacks next, or the survivor's once the fight is over.
func (f *Fight) Next() int { return f.living[f.next] }

// HP is hit points, in hundredths. Fair HP needs the fraction; a fight itself is played in whole points.
type HP int32

const (
	// Point is one whole hit point.
	Point HP = 100
	// BaseHP is what the films with the fewest backers have.
	BaseHP = 100 * Point
	// MaxHP is the most that a fighter can start with.
	MaxHP = 1000 * Point
)

// Points returns hp in hit points.
func (hp HP) Points() float64 { return float64(hp) / float64(Point) }

// String gives hp with its two decimals, as in "117.97".
func (hp HP) String() string { return fmt.Sprintf("%d.%02d", hp/Point, hp%Point) }

// settle rounds hp to whole points with a weighted coin: 111.25 becomes 112 one time in four.
// It returns the coins that are left, and whole HP uses none.
func (hp HP) settle(coins engine.Dice) (int, engine.Dice) {
	whole, fraction := int(uint(hp)/uint(Point)), int(uint(hp)%uint(Point))
	coin, left := coins.Draw(int(Point)) // tossed either way, which is quicker than a branch that is guessed wrong
	if fraction == 0 {
		left = coins
	}
	return whole + oneIf(coin < fraction), left
}
