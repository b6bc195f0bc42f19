package contest

import "slices"

// Winner returns the film that wins. It reports false while human moves are missing, and for a contest that
// cannot be played.
func (c Contest) Winner() (film int, decided bool) {
	order := c.Order()
	if len(order) == 0 {
		return 0, false
	}
	return order[0], true
}

// Order returns the films, best place first, or nil until the contest is decided. A film with several
// entrants takes the place of its best.
func (c Contest) Order() []int {
	if c.Walkover() {
		return []int{0}
	}
	var entrants, films []int
	switch c.Mode {
	case Arena:
		entrants = c.arenaOrder()
	case Race:
		entrants = c.raceOrder()
	case Nim:
		entrants = c.nimOrder()
	}
	for _, entrant := range entrants {
		if film := c.Entrants[entrant].Film; !slices.Contains(films, film) {
			films = append(films, film)
		}
	}
	return films
}

func (c Contest) arenaOrder() []int {
	fight, err := c.Fight()
	if err != nil {
		return nil
	}
	entrants := make([]int, fight.Seats())
	for turn, ok := fight.Step(); ok; turn, ok = fight.Step() {
		if turn.Left == 0 {
			entrants[fight.Standing()] = fight.Entrant(turn.Target)
		}
	}
	entrants[0] = fight.Entrant(fight.Next())
	return entrants
}

func (c Contest) raceOrder() []int {
	race, err := c.Race()
	if err != nil {
		return nil
	}
	race.Finish()
	entrants := make([]int, race.Lanes())
	for lane := range entrants {
		entrants[race.Place(lane)-1] = race.Entrant(lane)
	}
	return entrants
}

func (c Contest) nimOrder() []int {
	table, err := c.Table()
	if err != nil {
		return nil
	}
	table.skip()
	game := table.Game()
	if !game.Over() {
		return nil
	}
	entrants := make([]int, game.Seats())
	for seat := range entrants {
		entrants[game.Place(seat)-1] = game.Entrant(seat)
	}
	return entrants
}
