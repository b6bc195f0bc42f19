package commentary

import "supersimbros/engine/nim"

// A Nim commentates on a game of nim.
type Nim struct {
	booth
	game    *nim.Game // after the moves shown so far
	pickers []picker  // by seat
	moves   int
}

// A picker is one seat's figures so far.
type picker struct {
	taken   int
	last    nim.Take
	running int // takes like the last
	out     bool
}

// NewNim returns the commentator of a game of nim, before its first move.
func NewNim(bill Bill) (*Nim, error) {
	game, err := bill.Contest.Nim()
	if err != nil {
		return nil, err
	}
	n := &Nim{booth: newBooth(bill, game.Entrant), game: game, pickers: make([]picker, game.Seats())}
	n.sendOut()
	return n, nil
}

// Move takes the next move, once it and any exit that it causes have been shown, and returns the line to show if
// there is one. The last move has one.
func (n *Nim) Move(move nim.Move) (Line, bool) {
	coins := n.game.Coins(move.Seat)
	if _, err := n.game.Play(move.Take); err != nil {
		return Line{}, false
	}
	n.dealBy(n.game.Entrant(0) + int(move.Take)*len(n.pickers))
	n.pass(n.seconds())
	n.moves++
	mover := &n.pickers[move.Seat]
	if mover.last != move.Take {
		mover.last, mover.running = move.Take, 0
	}
	mover.running++
	mover.taken += int(move.Take)

	switch stung := n.sendOut(); {
	case n.game.Over():
		n.noteWin(n.game.Mover(), stung)
	case stung != nobody:
		n.pass(n.seconds()) // The bees take as long again.
		n.noteExit(stung, move.Seat)
	default:
		n.noteTake(move, n.game.Coins(move.Seat)-coins)
	}
	return n.speak()
}

// seconds is about how long the show gives a move. A large game is hurried.
func (n *Nim) seconds() float64 { return min(max(10/float64(len(n.pickers)), 0.5), 1.7) }

// sendOut marks the seats that have met the bees, and returns the first of them to do so, or nobody.
func (n *Nim) sendOut() int {
	first := nobody
	for seat := range n.pickers {
		if place := n.game.Place(seat); place > 1 && !n.pickers[seat].out {
			n.pickers[seat].out = true
			if first == nobody || place > n.game.Place(first) {
				first = seat
			}
		}
	}
	return first
}

func (n *Nim) human(seat int) bool { return n.Contest.Entrants[n.game.Entrant(seat)].Human }

func (n *Nim) noteWin(winner, stung int) {
	n.noteClubWin(winner)
	n.note(n.human(winner), wonByHand, winner, stung, 0)
	n.note(true, wonNim, winner, stung, 0)
}

func (n *Nim) noteExit(stung, mover int) {
	filmStands := false
	for seat, p := range n.pickers {
		filmStands = filmStands || !p.out && n.players[seat].film == n.players[stung].film
	}
	n.note(filmStands, stungSpare, stung, mover, 0)
	n.note(true, stungOut, stung, mover, 0)
}

func (n *Nim) noteTake(move nim.Move, coins int) {
	seat, mover, next := move.Seat, n.pickers[move.Seat], n.game.Mover()
	n.note(n.moves == 1, firstPick, seat, nobody, int(move.Take))
	n.note(coins == 2, twoCoins, seat, nobody, 0)
	n.note(mover.running >= run && move.Take == nim.Two, greedy, seat, nobody, mover.running)
	n.note(mover.running >= run && move.Take == nim.One, dainty, seat, nobody, mover.running)
	n.note(n.game.Left() <= 4, beesNear, seat, nobody, 0)
	n.note(coins == 1, coin, seat, nobody, n.game.Coins(seat))
	n.note(n.game.Left() >= 8, pileLeft, seat, nobody, 0)
	n.note(mover.taken >= 2*run, wellFed, seat, nobody, mover.taken)
	n.noteClubStakes(func(seat int) bool { return !n.pickers[seat].out })
	n.note(true, take, seat, next, int(move.Take))
}
