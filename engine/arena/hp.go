package arena

import (
	"fmt"

	"supersimbros/engine"
)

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
