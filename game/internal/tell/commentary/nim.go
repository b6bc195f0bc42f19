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
	n.shuffleBy(n.game.Entrant(0) + int(move.Take)*len(n.pickers))
	n.rest += n.weight()
	n.moves++
	mover := &n.pickers[move.Seat]
	if mover.last != move.Take {
		mover.last, mover.running = move.Take, 0
	}
	mover.running++
	mover.taken += int(move.Take)

	stung := n.sendOut()
	// The piles can be hidden, so progress goes by the moves made and the seats that are out.
	seats := len(n.pickers)
	n.progress = (min(float64(n.moves)/float64(16+3*seats), 1) + float64(n.game.Round())/float64(seats-1)) / 2
	switch {
	case n.game.Over():
		return n.sayWin(n.game.Mover(), stung)
	case stung != nobody:
		n.rest += 2 * n.weight() // for the bees
		n.noteExit(stung, move.Seat)
	default:
		n.noteTake(move, n.game.Coins(move.Seat)-coins)
	}
	return n.speak()
}

// weight is roughly the seconds that a move takes. A large game is hurried.
func (n *Nim) weight() float64 { return min(max(10/float64(len(n.pickers)), 0.5), 1.4) }

// sendOut marks the seats that have met the bees, and returns the first of them to do so, or nobody.
func (n *Nim) sendOut() int {
	first := nobody
	for seat := range n.pickers {
		if place := n.game.Place(seat); place > 1 && !n.out[seat] {
			n.out[seat] = true
			if first == nobody || place > n.game.Place(first) {
				first = seat
			}
		}
	}
	return first
}

func (n *Nim) sayWin(winner, stung int) (Line, bool) {
	n.noteClubWin(winner)
	n.note(true, won, winner, nobody, 0)
	lead := n.takeLead()
	n.note(n.Contest.Entrants[n.game.Entrant(winner)].Human, skillEnding, winner, nobody, 0)
	n.note(true, nimEnding, winner, stung, 0)
	return n.conclude(lead)
}

func (n *Nim) noteExit(stung, mover int) {
	spared := n.filmIsIn(n.players[stung].film)
	n.note(spared, stungSpare, stung, mover, 0)
	n.note(!spared, stungOut, stung, mover, 0)
}

func (n *Nim) noteTake(move nim.Move, coins int) {
	const near, far = 4, 9 // objects before the hive
	seat, mover, round := move.Seat, n.pickers[move.Seat], n.game.Round()
	n.noteWhile(n.moves == 1, func() bool { return n.game.Round() == round }, nimOpener, nobody, nobody, len(n.Contest.Films))
	n.note(coins == 2, twoCoins, seat, nobody, 0)
	n.note(mover.running >= run && move.Take == nim.Two, greedy, seat, nobody, mover.running)
	n.note(mover.running >= run && move.Take == nim.One, dainty, seat, nobody, mover.running)
	n.noteWhile(n.game.Left() <= near, func() bool { return n.game.Round() == round }, beesNear, nobody, nobody, 0)
	n.note(coins == 1, coin, seat, nobody, n.game.Coins(seat))
	n.noteClubStakes()
	n.noteWhile(n.game.Left() >= far, func() bool { return n.game.Round() == round && n.game.Left() > near }, beesFar, nobody, nobody, 0)
	n.note(mover.taken >= 2*run, wellFed, seat, nobody, 0)
	n.note(true, nimAside, nobody, nobody, 0)
}
