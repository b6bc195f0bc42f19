package commentary

import (
	"slices"

	"supersimbros/engine/arena"
)

// What it takes to be worth a line.
const (
	sliver    = 5  // HP or fewer
	low       = 10 // HP or fewer
	highRoll  = 15
	lowRoll   = 5
	run       = 3  // of a thing in a row
	longHold  = 5  // turns survived on low HP
	clearLead = 10 // HP
	deficit   = 20 // HP behind in the last two, for a win to be a turnaround
	rout      = 40 // HP left at the end
)

// A Fight commentates in the arena.
type Fight struct {
	booth
	fighters []fighter    // by seat
	turns    []arena.Turn // shown so far
	standing int
	toLose   int // the HP that had to go, at the start, for one fighter to be left
	thread   thread
}

// A fighter is one seat's figures so far.
type fighter struct {
	startHP          int
	dealt            int
	taken            int // blows
	twenties, ones   int
	knockouts        int
	scares           int // rolls survived that could have finished it
	lastHitBy        int
	lastHitAt        int // how many turns had been played, that one included
	victim, onVictim int // whom it hit last, and on how many of its turns running
	behind           int // the most HP that it has trailed by in the last two
	missedWins       int // rolls in the last two that could have won, and did not
}

// NewFight returns the commentator of an arena contest, before its first turn.
func NewFight(bill Bill) (*Fight, error) {
	seating, err := bill.Contest.Fight()
	if err != nil {
		return nil, err
	}
	return newFight(bill, seating), nil
}

func newFight(bill Bill, seating *arena.Fight) *Fight {
	f := &Fight{booth: newBooth(bill, seating.Entrant), standing: seating.Seats(), thread: thread{nemesis: nobody}}
	for seat := range seating.Seats() {
		f.hp = append(f.hp, seating.Left(seat))
		f.fighters = append(f.fighters, fighter{startHP: seating.Left(seat), lastHitBy: nobody, victim: nobody})
	}
	f.toLose = f.leftToLose()
	return f
}

// Turn takes the next turn, as its blow lands, and returns the line to show if there is one. The last turn has one.
func (f *Fight) Turn(turn arena.Turn) (Line, bool) {
	needed := f.hp[turn.Target]
	f.shuffleBy(turn.Roll + arena.Sides*turn.Target)
	f.rest += f.weight(needed)
	f.count(turn)
	f.followThread(turn)
	switch {
	case f.standing == 1:
		f.noteWin(turn, needed)
		lead := f.takeLead()
		f.noteEnding(turn)
		return f.conclude(lead)
	case turn.Left == 0:
		f.rest += f.weight(needed) / 2 // for the exit
		f.noteThreadKnockout(turn)
		f.noteKnockout(turn, needed)
	default:
		f.noteWhile(len(f.turns) == 1, func() bool { return f.standing == len(f.hp) }, opener, nobody, nobody, len(f.Contest.Films))
		f.noteRarities(turn)
		f.noteThreadBlow(turn)
	}
	f.notePremise()
	f.noteStandings()
	return f.speak()
}

// weight is roughly the seconds that a turn against so many HP takes. It only keeps two lines from crowding each other.
func (f *Fight) weight(needed int) float64 {
	switch {
	case f.standing > crowd:
		return 0.2
	case needed <= arena.Sides:
		return 2
	case needed <= 2*arena.Sides, f.standing <= 3:
		return 1.2
	}
	return 0.8
}

// leftToLose is the HP of all but the healthiest fighter. It only falls, and is 0 when the fight is over.
func (f *Fight) leftToLose() int {
	total := 0
	for _, hp := range f.hp {
		total += hp
	}
	return total - slices.Max(f.hp)
}

func (f *Fight) count(turn arena.Turn) {
	attacker, target := &f.fighters[turn.Attacker], &f.fighters[turn.Target]
	f.turns, f.roll = append(f.turns, turn), turn.Roll
	attacker.dealt += turn.Roll
	switch turn.Roll {
	case 1:
		attacker.ones++
	case arena.Sides:
		attacker.twenties++
	}
	if attacker.victim != turn.Target {
		attacker.victim, attacker.onVictim = turn.Target, 0
	}
	attacker.onVictim++
	target.taken++
	target.lastHitBy, target.lastHitAt = turn.Attacker, len(f.turns)
	if turn.Left == 0 {
		attacker.knockouts++
		f.standing--
	} else if f.hp[turn.Target] <= arena.Sides {
		target.scares++
		if f.standing == 2 {
			attacker.missedWins++
		}
	}
	f.hp[turn.Target], f.out[turn.Target] = turn.Left, turn.Left == 0
	if f.standing == 2 {
		ahead, behind := f.lastTwo()
		f.fighters[behind].behind = max(f.fighters[behind].behind, f.hp[ahead]-f.hp[behind])
	}
	f.progress = 1 - float64(f.leftToLose())/float64(f.toLose)
	if seats := len(f.hp); seats > 3 {
		// Everybody weakens at about the same rate, so the knockouts all come late. Counting them as progress saves
		// some lines for them.
		f.progress = 0.7*f.progress + 0.3*float64(seats-f.standing)/float64(seats-1)
	}
}

// only returns the one standing seat with the highest score, or nobody if that is shared.
func (f *Fight) only(score func(seat int) int) int {
	return onlyBest(len(f.hp), func(seat int) (int, bool) { return score(seat), f.hp[seat] > 0 })
}

// lead returns how much more HP a seat has than the healthiest of the others. It is negative for a seat that trails.
func (f *Fight) lead(seat int) int {
	best := 0
	for other, hp := range f.hp {
		if other != seat {
			best = max(best, hp)
		}
	}
	return f.hp[seat] - best
}

// heldOn returns for how many turns a seat has been on its present HP if that is low, and otherwise 0.
func (f *Fight) heldOn(seat int) int {
	if f.out[seat] || f.hp[seat] > low {
		return 0
	}
	return len(f.turns) - f.fighters[seat].lastHitAt
}

func (f *Fight) lastTwo() (ahead, behind int) {
	ahead = slices.Index(f.out, false)
	behind = ahead + 1 + slices.Index(f.out[ahead+1:], false)
	if f.hp[behind] > f.hp[ahead] {
		return behind, ahead
	}
	return ahead, behind
}

// running counts the latest turns in a row of which something holds.
func (f *Fight) running(holds func(arena.Turn) bool) int {
	count := 0
	for count < len(f.turns) && holds(f.turns[len(f.turns)-1-count]) {
		count++
	}
	return count
}

// noteWin offers the ways in which the fight was won, the most remarkable first.
func (f *Fight) noteWin(turn arena.Turn, needed int) {
	winner, left := turn.Attacker, f.hp[turn.Attacker]
	f.note(f.heldOn(winner) > longHold, wonHoldingOn, winner, nobody, f.heldOn(winner))
	f.note(f.Club.narrowerThanAny(left), wonByRecord, winner, nobody, 0)
	f.note(left <= sliver, wonBySliver, winner, nobody, 0)
	f.noteClubWin(winner)
	f.note(f.fighters[winner].behind >= deficit, wonFromBehind, winner, nobody, f.fighters[winner].behind)
	f.note(turn.Roll == needed, wonExactly, winner, nobody, 0)
	f.note(left >= rout, wonEasily, winner, nobody, 0)
	f.note(true, won, winner, nobody, 0)
}

func (f *Fight) noteKnockout(turn arena.Turn, needed int) {
	by, fallen, film := turn.Attacker, turn.Target, f.players[turn.Target].film
	if f.filmIsIn(film) {
		f.note(f.players[by].film == film, friendlyFire, fallen, by, 0)
		f.note(true, spare, fallen, by, 0)
		return
	}
	favourite := onlyBest(len(f.Contest.Films), func(film int) (int, bool) { return f.Contest.Films[film].Picks, true })
	f.note(f.hp[by] <= sliver, lastLegs, by, fallen, 0)
	f.note(f.fighters[by].knockouts == run, hatTrick, by, fallen, 0)
	f.noteOldScores(by, fallen)
	f.note(needed <= run && turn.Roll >= highRoll, overkill, by, fallen, needed)
	f.note(turn.Roll == needed, exact, by, fallen, 0)
	f.note(film == favourite, favouriteOut, fallen, by, f.Contest.Films[film].Picks)
	f.note(f.standing == len(f.hp)-1, firstOut, fallen, by, 0)
	f.note(f.fighters[by].lastHitBy == fallen, revenge, by, fallen, 0)
	f.note(true, knockout, fallen, by, 0)
}

// noteRarities offers what is unusual about a blow that leaves its target standing. The show itself calls out a 20, a
// 1 and a lethal roll survived, so none of those is a line.
func (f *Fight) noteRarities(turn arena.Turn) {
	by, hit := turn.Attacker, turn.Target
	attacker, target := f.fighters[by], f.fighters[hit]
	same := f.running(func(t arena.Turn) bool { return t.Roll == turn.Roll })
	high := f.running(func(t arena.Turn) bool { return t.Roll >= highRoll })
	feeble := f.running(func(t arena.Turn) bool { return t.Roll <= lowRoll })
	piled := f.running(func(t arena.Turn) bool { return t.Target == hit })
	crowded := f.standing >= 4 // With fewer, picking on one rival is no coincidence.

	for seat := range f.hp {
		if turns := f.heldOn(seat); turns > longHold {
			f.note(seat == f.hero, heroHoldsOn, seat, nobody, turns-1)
			f.note(seat != f.hero && !f.hasSaid(holdsOn, seat), holdsOn, seat, nobody, turns-1)
		}
	}
	f.note(same >= run, echo, by, nobody, same)
	f.note(same == 2 && turn.Roll == arena.Sides, twoTwenties, by, nobody, 0)
	f.note(same == 2 && turn.Roll == 1, twoOnes, by, nobody, 0)
	f.note(turn.Roll == arena.Sides && attacker.twenties >= run, encore, by, nobody, attacker.twenties)
	f.note(target.scares >= run, nineLives, hit, nobody, target.scares)
	f.note(high > run, highRun, by, nobody, high)
	f.note(feeble >= run, lowRun, by, nobody, feeble)
	f.note(crowded && piled >= run, pileOn, hit, nobody, piled)
	f.note(crowded && attacker.onVictim >= run, grudge, by, hit, attacker.onVictim)
	f.note(target.taken == 1 && len(f.turns) > 2*len(f.hp), firstScratch, hit, by, len(f.turns))
}

// noteStandings offers the state of play, for when nothing better has happened.
func (f *Fight) noteStandings() {
	f.noteThreadState()
	if seat := f.only(func(seat int) int { return -f.fighters[seat].taken }); seat != nobody {
		unhit := func() bool { return f.fighters[seat].taken == 0 }
		f.noteWhile(len(f.turns) >= 2*len(f.hp), unhit, untouched, seat, nobody, 0)
	}
	if seat := f.only(func(seat int) int { return f.hp[seat] }); seat != nobody && seat != f.hero {
		f.noteWhile(f.lead(seat) >= 2*clearLead, func() bool { return f.lead(seat) > 0 }, healthiest, seat, nobody, 0)
	}
	f.noteClubStakes()
	f.noteThreadFiller()
	f.note(true, aside, nobody, nobody, 0)
}

// filmIsIn reports whether any of a film's players is still in.
func (b *booth) filmIsIn(film int) bool {
	for seat, p := range b.players {
		if !b.out[seat] && p.film == film {
			return true
		}
	}
	return false
}
