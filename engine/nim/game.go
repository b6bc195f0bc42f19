// Package nim plays and solves elimination nim. Players in a ring take 1 or 2 from a pile; whoever faces an
// empty pile is out and takes the lowest free place, and the next player starts on the next pile.
//
// An entrant is one of the players that a game was given. A seat is a place in the ring, and seat 0 moves
// first. Computer players know seats only, so every entrant has the same chance.
package nim

import (
	"errors"
	"fmt"
	"slices"

	"supersimbros/engine"
)

// A Take is how many objects a move takes.
type Take int

// The moves.
const (
	One Take = 1
	Two Take = 2
)

var errIllegalTake = errors.New("a move takes 1 or 2, and no more than the pile has left")

// Rules are what is settled about a game before its seed.
type Rules struct {
	Seats int     // 1 to engine.MaxSeats
	Party bool    // coins lie among the fruit, and computer players see only InView objects
	Piles []int64 // one for each round, from 0 to MaxPlayedPile; with none, the seed draws them
}

// A Move is one seat's take.
type Move struct {
	Seat int
	Take Take
}

// A Game is one contest of nim. It plays without allocating.
type Game struct {
	_        [0]func() // not comparable, so that it is free to grow
	seats    int
	party    bool
	drawn    bool // the piles come from the seed
	seed     engine.Seed
	piles    [engine.MaxSeats]int64 // by round, as they began
	rounds   [engine.MaxSeats]round
	entrants [engine.MaxSeats]int // by seat
	places   [engine.MaxSeats]int // by seat
	coins    [engine.MaxSeats]int // by seat
	round    int
	left     int
	mover    int
	played   int
}

// New seats the players and lays out the piles. If the first piles are empty, some seats are out already.
func New(rules Rules, seed engine.Seed) (*Game, error) {
	if rules.Seats < 1 || rules.Seats > engine.MaxSeats {
		return nil, fmt.Errorf("nim takes 1 to %d players, not %d", engine.MaxSeats, rules.Seats)
	}
	if err := checkPiles(rules.Piles, rules.Seats); err != nil {
		return nil, err
	}
	g := &Game{seats: rules.Seats, party: rules.Party, drawn: len(rules.Piles) == 0}
	copy(g.piles[:], rules.Piles)
	g.Reset(seed)
	return g, nil
}

// Reset starts the game again with the same rules and another seed.
func (g *Game) Reset(seed engine.Seed) {
	g.seed = seed
	dice := seed.Dice(engine.Rules)
	dice.Deal(g.entrants[:g.seats])
	if g.drawn {
		drawPiles(g.piles[:g.Rounds()], seed)
	}
	if !g.party {
		solveRounds(g.rounds[:], g.piles[:g.Rounds()])
	}
	clear(g.places[:g.seats])
	clear(g.coins[:g.seats])
	g.round, g.left, g.mover, g.played = 0, int(g.piles[0]), 0, 0
	g.eliminate()
}

// Legal reports whether the mover may make this take.
func (g *Game) Legal(take Take) bool { return (take == One || take == Two) && int(take) <= g.left }

// Play makes the mover's take. A take that is not Legal changes nothing and is an error.
func (g *Game) Play(take Take) (Move, error) {
	if !g.Legal(take) {
		return Move{}, errIllegalTake
	}
	return g.play(take), nil
}

// Finish lets the computer play the moves that are left and returns the winner's seat.
func (g *Game) Finish() int {
	for !g.Over() {
		g.play(g.Choice())
	}
	return g.mover
}

// Choice returns what the computer would take in the mover's place, or 0 once the game is over. It plays
// perfectly, and the seed picks between equally good moves; under party rules it goes by what is in view alone.
// Asking changes nothing.
func (g *Game) Choice() Take {
	if g.left < int(Two) {
		return Take(g.left)
	}
	if g.party {
		return g.view().choice()
	}
	switch one, two := g.rounds[g.round].best(int64(g.left)); {
	case one && two:
		dice := g.seed.Dice(engine.Choices).Fork(uint64(g.played))
		return One + Take(dice.Below(2))
	case one:
		return One
	default:
		return Two
	}
}

func (g *Game) play(take Take) Move {
	move := Move{Seat: g.mover, Take: take}
	for range take {
		if g.object(g.round, g.left) == Coin {
			g.coins[g.mover]++
		}
		g.left--
	}
	g.played++
	g.pass()
	g.eliminate()
	return move
}

// eliminate sends out each player in turn who faces an empty pile, and crowns the last.
func (g *Game) eliminate() {
	for g.left == 0 && !g.Over() {
		g.places[g.mover] = g.standing()
		g.round++
		g.left = int(g.piles[g.round])
		g.pass()
	}
	if g.Over() {
		g.places[g.mover] = 1
		if g.party {
			g.coins[g.mover] += Prize
		}
	}
}

// pass hands the turn to the next seat that is still in.
func (g *Game) pass() {
	for {
		if g.mover++; g.mover == g.seats {
			g.mover = 0
		}
		if g.places[g.mover] == 0 {
			return
		}
	}
}

// Seats returns how many players began.
func (g *Game) Seats() int { return g.seats }

// standing returns how many players are left.
func (g *Game) standing() int { return g.seats - g.round }

// Entrant returns who is in a seat.
func (g *Game) Entrant(seat int) int { return g.entrants[seat] }

// Mover returns the seat that moves next, or the winner's once the game is over.
func (g *Game) Mover() int { return g.mover }

// Over reports whether a single player is left.
func (g *Game) Over() bool { return g.standing() == 1 }

// Rounds returns how many rounds, and so how many piles, the game has.
func (g *Game) Rounds() int { return g.seats - 1 }

// Round returns the round in play, counted from 0, or Rounds once the game is over.
func (g *Game) Round() int { return g.round }

// Left returns how many objects the pile in play has left. It is 0 only once the game is over.
func (g *Game) Left() int { return g.left }

// Piles returns a copy of the piles as they began.
func (g *Game) Piles() []int64 { return slices.Clone(g.piles[:g.Rounds()]) }

// Place returns where a seat finished: 1 for the winner, and 0 while it is still playing.
func (g *Game) Place(seat int) int { return g.places[seat] }

// Places returns a copy of every seat's Place.
func (g *Game) Places() []int { return slices.Clone(g.places[:g.seats]) }

// Coins returns the coins that a seat has won under party rules, the winner's Prize included.
func (g *Game) Coins(seat int) int { return g.coins[seat] }
