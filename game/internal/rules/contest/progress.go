package contest

import (
	"slices"

	"supersimbros/engine/arena"
	"supersimbros/engine/nim"
	"supersimbros/engine/race"
)

// A Standing is how one film is doing.
type Standing struct {
	HP, FullHP int     // arena: of all its fighters together
	Run        float64 // race: how far its best lane has come, from 0 to 1
	Out        bool
	Seated     uint64 // nim: a bit for each of its backers, in their order, who still has a seat
}

// A Progress follows a contest as far as it has been shown, and knows nothing of the steps after that. A step is
// a turn of the arena, a tick of the race or a move of nim.
type Progress struct {
	contest Contest
	steps   int
	fullHP  []int // by film

	fight *arena.Fight
	race  *race.Race
	table *Table
}

// Progress returns the contest before its first step.
func (c Contest) Progress() (p *Progress, err error) {
	p = &Progress{contest: c, fullHP: make([]int, len(c.Films))}
	if c.Walkover() {
		return p, nil
	}
	switch c.Mode {
	case Arena:
		if p.fight, err = c.Fight(); err == nil {
			for film, standing := range p.Standings() {
				p.fullHP[film] = standing.HP
			}
		}
	case Race:
		p.race, err = c.Race()
	case Nim:
		p.table, err = c.Table()
	}
	return p, err
}

// Steps returns how many steps have been played.
func (p *Progress) Steps() int { return p.steps }

// Advance plays on until there have been so many steps, or as far as the human moves so far allow. It reports
// whether it played any.
func (p *Progress) Advance(steps int, moves []nim.Take) bool {
	before := p.steps
	for p.steps < steps && p.step(moves) {
		p.steps++
	}
	return p.steps > before
}

func (p *Progress) step(moves []nim.Take) (played bool) {
	switch {
	case p.fight != nil:
		_, played = p.fight.Step()
	case p.race != nil:
		_, played = p.race.Step()
	case p.table != nil:
		p.table.moves = moves
		_, played = p.table.Step()
	}
	return played
}

// Standings returns each film's.
func (p *Progress) Standings() []Standing {
	c := p.contest
	standings := make([]Standing, len(c.Films))
	for film := range standings {
		standings[film] = Standing{FullHP: p.fullHP[film], Out: p.fight != nil || p.table != nil}
	}
	for seat := range c.Entrants {
		switch {
		case p.fight != nil:
			s := &standings[c.Entrants[p.fight.Entrant(seat)].Film]
			s.HP += p.fight.Left(seat)
			s.Out = s.HP == 0
		case p.race != nil:
			s := &standings[c.Entrants[p.race.Entrant(seat)].Film]
			s.Run = max(s.Run, min(float64(p.race.Distance(seat))/race.Length, 1))
		case p.table != nil:
			entrant, out := p.table.Entrant(seat), p.table.Game().Place(seat) > 1
			s := &standings[entrant.Film]
			s.Out = s.Out && out
			if backer := slices.Index(c.Films[entrant.Film].Backers, entrant.Backer); backer >= 0 && !out {
				s.Seated |= 1 << backer
			}
		}
	}
	return standings
}

// An Ask is a move that a person must make.
type Ask struct {
	Entrant int
	Takes   []nim.Take // the legal ones
	Left    int        // objects in the pile; 0 under party rules, which hide it
	Advice  nim.Take   // the computer's choice
}

// Asked returns the move that the contest waits for, if it waits.
func (p *Progress) Asked() (Ask, bool) {
	if p.table == nil || !p.table.Waiting() {
		return Ask{}, false
	}
	game := p.table.Game()
	ask := Ask{Entrant: game.Entrant(game.Mover()), Advice: game.Choice()}
	if !p.contest.Party {
		ask.Left = game.Left()
	}
	for _, take := range []nim.Take{nim.One, nim.Two} {
		if game.Legal(take) {
			ask.Takes = append(ask.Takes, take)
		}
	}
	return ask, true
}
