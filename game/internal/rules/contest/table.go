package contest

import (
	"errors"
	"fmt"
	"slices"

	"supersimbros/engine/nim"
)

var errNotWaiting = errors.New("the game is not waiting for a person's move")

// A Table plays a contest of nim: a person's seat makes the recorded moves and then waits, and the computer
// plays every other seat.
type Table struct {
	game     *nim.Game
	entrants []Entrant
	moves    []nim.Take // the people's
	used     int        // how many of moves have been played
	takes    []nim.Take // everyone's, so far
}

// Table returns the contest's table before the first move. Recorded moves that break the rules are an error.
func (c Contest) Table() (*Table, error) {
	game, err := c.Nim()
	if err != nil {
		return nil, err
	}
	t := &Table{game: game, entrants: c.Entrants, moves: slices.Clone(c.Moves)}
	if len(t.moves) > 0 {
		t.skip()
		if t.used < len(t.moves) {
			return nil, fmt.Errorf("human move %d, a take of %d, cannot be played", t.used+1, t.moves[t.used])
		}
		game.Reset(c.Seed)
		t.used, t.takes = 0, t.takes[:0]
	}
	return t, nil
}

// WithMove returns the contest with one more human move. It is an error if the take is illegal, or if the
// game needs no more of them.
func (c Contest) WithMove(take nim.Take) (Contest, error) {
	if !c.Skill() {
		return c, errNotWaiting
	}
	table, err := c.Table()
	if err != nil {
		return c, err
	}
	table.skip()
	if _, err := table.Play(take); err != nil {
		return c, err
	}
	c.Moves = table.moves
	return c, nil
}

// Game returns the game, to be read. Moves must go through the table.
func (t *Table) Game() *nim.Game { return t.game }

// Entrant returns who is in a seat.
func (t *Table) Entrant(seat int) Entrant { return t.entrants[t.game.Entrant(seat)] }

// Waiting reports whether it is a person's move, and none is recorded for it.
func (t *Table) Waiting() bool { return t.personToMove() && t.used == len(t.moves) }

func (t *Table) personToMove() bool { return !t.game.Over() && t.Entrant(t.game.Mover()).Human }

// Step plays the next recorded or computer move. It reports false, and plays none, when the table is Waiting
// or the game is over.
func (t *Table) Step() (nim.Move, bool) {
	if t.Waiting() || t.game.Over() {
		return nim.Move{}, false
	}
	if !t.personToMove() {
		move, err := t.play(t.game.Choice())
		return move, err == nil
	}
	move, err := t.play(t.moves[t.used])
	if err == nil {
		t.used++
	}
	return move, err == nil
}

// skip steps until the table is Waiting or the game is over.
func (t *Table) skip() {
	for ok := true; ok; {
		_, ok = t.Step()
	}
}

// Play makes the move of the person for whom the table is Waiting. After an error nothing has changed.
func (t *Table) Play(take nim.Take) (nim.Move, error) {
	if !t.Waiting() {
		return nim.Move{}, errNotWaiting
	}
	move, err := t.play(take)
	if err == nil {
		t.moves = append(t.moves, take)
		t.used++
	}
	return move, err
}

func (t *Table) play(take nim.Take) (nim.Move, error) {
	move, err := t.game.Play(take)
	if err == nil {
		t.takes = append(t.takes, take)
	}
	return move, err
}

// Review returns the move at which a seat let a better place slip, once the game is over.
func (t *Table) Review(seat int) (nim.Slip, bool) { return t.game.Review(t.takes, seat) }
