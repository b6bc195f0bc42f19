package evening

import (
	"cmp"
	"math"
	"slices"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/rules/identity"
)

// A Turn is a move that a person is being asked for, in nim.
type Turn struct {
	Move  int // how many human moves came before it, so that a move that is sent twice is made once
	Who   identity.Name
	Takes []nim.Take // the legal ones
	Left  int        // objects in the pile; 0 under party rules, which hide it

	entrant int
	advice  nim.Take // what the computer would take
}

// Reach says that the show has come to a human move that has not been made. The person is asked for it, unless the
// computer has their seat.
func (r *Running) Reach(move int) {
	e := r.evening
	r.tell(func() bool {
		c := r.screening.Contest
		if move != len(c.Moves) {
			return false
		}
		r.progress.Advance(math.MaxInt, c.Moves) // Nothing but what has been shown comes before a person's move.
		asked, waiting := r.progress.Asked()
		if !waiting {
			return false
		}
		entrant := c.Entrants[asked.Entrant]
		turn := &Turn{
			Move: move, Who: entrant.Backer, Takes: asked.Takes, Left: asked.Left,
			entrant: asked.Entrant, advice: asked.Advice,
		}
		r.standings, r.sealed = r.progress.Standings(), false
		if slices.Contains(r.handedOver, turn.entrant) {
			e.inBackground(func() { r.play(turn.advice) })
		} else {
			r.turn = turn
		}
		return true
	})
}

// claim takes the turn for whoever may make it, so that nobody else can.
func (r *Running) claim(who Asker, move int, check func(*Turn) error) (turn *Turn, err error) {
	r.tell(func() bool {
		turn = r.turn
		switch {
		case turn == nil || turn.Move != move:
			err = refuse(WrongNow, "That move is not being asked for now.")
		case !who.Host && !turn.Who.Is(r.evening.lobby.Guest(who.Phone).Name):
			err = refuse(NotYours, "It is %s's move.", turn.Who)
		case r.paused && who.Phone != "":
			err = refuse(WrongNow, "The game is paused.")
		default:
			err = check(turn)
		}
		if err == nil {
			r.turn = nil
		}
		return err == nil
	})
	return turn, err
}

// Move makes the move that a Turn asks for. The keyboard may make anyone's, and the remote that of someone who has
// no phone. It waits.
func (r *Running) Move(who Asker, move int, take nim.Take) error {
	_, err := r.claim(who, move, func(turn *Turn) error {
		if row := r.evening.roster.rowOf(turn.Who); who.Phone != "" && row != nil && row.Joined && row.phone != who.Phone {
			return refuse(NotYours, "It is %s's move.", turn.Who)
		}
		if !slices.Contains(turn.Takes, take) {
			return refuse(BadInput, "A take of %d cannot be made now.", take)
		}
		return nil
	})
	if err == nil {
		r.play(take)
	}
	return err
}

// HandOver gives the seat that a Turn asks to the computer, for the rest of the game. Its moves are recorded as
// the seat's, so the contest replays as it went. It waits.
func (r *Running) HandOver(who Asker, move int) error {
	turn, err := r.claim(who, move, func(turn *Turn) error {
		r.handedOver = append(r.handedOver, turn.entrant)
		return nil
	})
	if err == nil {
		r.play(turn.advice)
	}
	return err
}

// HandedOver reports whether the computer has been given an entrant's seat.
func (r *Running) HandedOver(entrant int) bool {
	r.evening.mu.Lock()
	defer r.evening.mu.Unlock()
	return slices.Contains(r.handedOver, entrant)
}

// play stores a move before what follows from it can be shown. If it cannot be stored, the room is told and the
// game goes on.
func (r *Running) play(take nim.Take) {
	e, screening := r.evening, r.Screening()
	moved, err := screening.Contest.WithMove(take)
	err = cmp.Or(err, e.config.Club.RecordMoves(screening.ID, moved.Moves))
	_ = e.announce(func() error {
		if err != nil {
			e.warn(err.Error())
		}
		r.screening.Contest = moved
		return nil
	})
	if e.config.NoScreen {
		r.showAtOnce()
	}
}

// Move is Running.Move for the contest that is playing.
func (e *Evening) Move(who Asker, move int, take nim.Take) error {
	running := e.Running()
	if running == nil {
		return errNoContest
	}
	return running.Move(who, move, take)
}

// HandOver is Running.HandOver for the contest that is playing.
func (e *Evening) HandOver(who Asker, move int) error {
	running := e.Running()
	if running == nil {
		return errNoContest
	}
	return running.HandOver(who, move)
}
