package commentary

import (
	"slices"

	"supersimbros/engine/arena"
)

// What it takes to be worth a line.
const (
	thread    = 3  // HP or fewer
	evenRoll  = 11 // at this HP or less, half the die is lethal
	highRoll  = 15
	lowRoll   = 5
	run       = 3  // of a thing in a row
	clearLead = 8  // HP
	deficit   = 20 // HP behind in the last two, for a win to be a turnaround
	rout      = 40 // HP left at the end
)

// With more fighters standing than this, the show hurries and calls nothing out.
const crowd = 16

// A Fight commentates in the arena.
type Fight struct {
	booth
	fighters []fighter    // by seat
	turns    []arena.Turn // shown so far
	standing int
	leader   int // the last seat to have been clearLead ahead of all
}

// A fighter is one seat's figures so far.
type fighter struct {
	swings, dealt    int
	taken            int // blows
	twenties, ones   int
	knockouts        int
	scares           int // rolls survived that could have finished it
	lastHitBy        int
	victim, onVictim int // whom it hit last, and how many of its turns running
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
	f := &Fight{booth: newBooth(bill, seating.Entrant), standing: seating.Seats(), leader: nobody}
	for seat := range seating.Seats() {
		f.hp = append(f.hp, seating.Left(seat))
		f.fighters = append(f.fighters, fighter{lastHitBy: nobody, victim: nobody})
	}
	f.patience = min(0.3+0.1*float64(f.standing), 1) // A short fight gets as many lines as a long one.
	f.followLead()
	return f
}

// Turn takes the next turn, as its blow lands, and returns the line to show if there is one. The last turn has one.
func (f *Fight) Turn(turn arena.Turn) (Line, bool) {
	needed := f.hp[turn.Target]
	f.dealBy(turn.Roll + arena.Sides*turn.Target)
	f.pass(f.seconds(needed))
	if f.standing <= crowd && (needed <= arena.Sides || turn.Roll == 1 || turn.Roll == arena.Sides) {
		f.sinceAnything = 0 // The show calls these out itself.
	}
	f.count(turn)
	for _, line := range f.spoken {
		*line.stale = *line.stale || slices.Contains(line.QuotesHP, turn.Target)
	}
	newLeader := f.followLead()
	switch {
	case f.standing == 1:
		f.noteWin(turn, needed)
	case turn.Left == 0:
		f.pass(f.seconds(needed)) // The exit takes as long again.
		f.noteKnockout(turn, needed)
	default:
		f.noteBlow(turn, needed, newLeader)
		f.noteStandings(turn)
	}
	return f.speak()
}

// seconds is about how long the show gives a turn against so many HP. The fight's pace test holds the two together.
func (f *Fight) seconds(needed int) float64 {
	switch {
	case f.standing > crowd:
		return 4.3 / float64(len(f.hp))
	case needed <= arena.Sides && f.standing == 2:
		return 4.9
	case needed <= arena.Sides:
		return 2
	}
	tempo := 0.75 + 2/float64(f.standing+1)
	if needed <= 2*arena.Sides {
		return 1.15 * tempo
	}
	return 0.75 * tempo
}

func (f *Fight) count(turn arena.Turn) {
	attacker, target := &f.fighters[turn.Attacker], &f.fighters[turn.Target]
	f.turns, f.roll = append(f.turns, turn), turn.Roll
	attacker.swings++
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
	target.lastHitBy = turn.Attacker
	if turn.Left == 0 {
		attacker.knockouts++
		f.standing--
	} else if f.hp[turn.Target] <= arena.Sides {
		target.scares++
		if f.standing == 2 {
			attacker.missedWins++
		}
	}
	f.hp[turn.Target] = turn.Left
	if f.standing == 2 {
		ahead, behind := f.lastTwo()
		f.fighters[behind].behind = max(f.fighters[behind].behind, f.hp[ahead]-f.hp[behind])
	}
}

// followLead returns the seat that has just taken a clear lead from another, or nobody.
func (f *Fight) followLead() int {
	best := f.only(func(seat int) int { return f.hp[seat] })
	if best == nobody || best == f.leader {
		return nobody
	}
	for seat, hp := range f.hp {
		if seat != best && hp > f.hp[best]-clearLead {
			return nobody
		}
	}
	previous := f.leader
	f.leader = best
	if previous == nobody {
		return nobody
	}
	return best
}

// only returns the one standing seat with the highest score, or nobody if that is shared.
func (f *Fight) only(score func(seat int) int) int {
	return onlyBest(len(f.hp), func(seat int) (int, bool) { return score(seat), f.hp[seat] > 0 })
}

func (f *Fight) lastTwo() (ahead, behind int) {
	ahead = slices.IndexFunc(f.hp, func(hp int) bool { return hp > 0 })
	behind = ahead + 1 + slices.IndexFunc(f.hp[ahead+1:], func(hp int) bool { return hp > 0 })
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

func (f *Fight) noteWin(turn arena.Turn, needed int) {
	winner, loser := turn.Attacker, turn.Target
	left := f.hp[winner]
	f.note(f.players[winner].film == f.players[loser].film, wonTwice, winner, loser, 0)
	f.note(f.Club.narrowerThanAny(left), wonByRecord, winner, loser, 0)
	f.note(left <= thread, wonByThread, winner, loser, 0)
	f.noteClubWin(winner)
	f.note(turn.Roll == needed, wonExactly, winner, loser, 0)
	f.note(f.fighters[winner].behind >= deficit, wonFromBehind, winner, loser, f.fighters[winner].behind)
	f.note(f.fighters[loser].missedWins > 0, wonReprieved, winner, loser, 0)
	f.note(left >= rout, wonEasily, winner, loser, 0)
	f.note(true, wonFight, winner, loser, 0)
}

func (f *Fight) noteKnockout(turn arena.Turn, needed int) {
	by, fallen := turn.Attacker, turn.Target
	attacker := f.fighters[by]
	if f.filmStands(f.players[fallen].film) {
		f.note(f.players[by].film == f.players[fallen].film, friendlyFire, fallen, by, 0)
		f.note(true, spare, fallen, by, 0)
		return
	}
	favourite := onlyBest(len(f.Contest.Films), func(film int) (int, bool) { return f.Contest.Films[film].Picks, true })
	f.note(attacker.knockouts == 3, hatTrick, by, fallen, 0)
	f.noteFeud(by, fallen)
	f.note(f.hp[by] <= thread, lastLegs, by, fallen, 0)
	f.note(needed <= thread && turn.Roll >= highRoll, overkill, by, fallen, needed)
	f.note(turn.Roll == needed, exact, by, fallen, 0)
	f.note(f.players[fallen].film == favourite, favouriteOut, fallen, by, f.Contest.Films[f.players[fallen].film].Picks)
	f.note(attacker.lastHitBy == fallen, revenge, by, fallen, 0)
	f.note(f.standing == len(f.hp)-1, firstOut, fallen, by, 0)
	if f.standing == 2 {
		ahead, behind := f.lastTwo()
		f.note(f.players[ahead].film != f.players[behind].film, finalTwo, ahead, behind, 0)
	}
	f.note(true, knockout, fallen, by, f.standing)
}

func (f *Fight) filmStands(film int) bool {
	for seat, hp := range f.hp {
		if hp > 0 && f.players[seat].film == film {
			return true
		}
	}
	return false
}

func (f *Fight) noteBlow(turn arena.Turn, needed, newLeader int) {
	by, hit := turn.Attacker, turn.Target
	attacker, target := f.fighters[by], f.fighters[hit]
	same := f.running(func(t arena.Turn) bool { return t.Roll == turn.Roll })
	high := f.running(func(t arena.Turn) bool { return t.Roll >= highRoll })
	low := f.running(func(t arena.Turn) bool { return t.Roll <= lowRoll })
	piled := f.running(func(t arena.Turn) bool { return t.Target == hit })
	crowded := f.standing >= 4 // With fewer, picking on one rival is no coincidence.

	f.note(len(f.turns) == 1, opener, by, hit, 0)
	f.note(same >= run, echo, by, hit, same)
	f.note(same == 2 && turn.Roll == arena.Sides, twoTwenties, by, hit, 0)
	f.note(same == 2 && turn.Roll == 1, twoOnes, by, hit, 0)
	f.note(turn.Roll == arena.Sides && attacker.twenties > 1, encore, by, hit, attacker.twenties)
	f.note(turn.Left == 1, oneShort, hit, by, 0)
	f.note(needed <= evenRoll, reprieve, hit, by, 100*(arena.Sides+1-needed)/arena.Sides)
	f.note(target.scares >= run, nineLives, hit, by, target.scares)
	f.note(turn.Left <= thread, byThread, hit, by, 0)
	f.note(f.standing == 2 && f.hp[by] == f.hp[hit], level, by, hit, 0)
	f.note(high >= run, highRun, by, hit, high)
	f.note(low >= run, lowRun, by, hit, low)
	f.note(crowded && piled >= run, pileOn, hit, nobody, piled)
	f.note(crowded && attacker.onVictim >= run, grudge, by, hit, attacker.onVictim)
	f.note(target.taken == 1 && len(f.turns) > 2*len(f.hp), firstScratch, hit, by, len(f.turns))
	f.note(newLeader != nobody, newLead, newLeader, nobody, 0)
	f.note(turn.Roll == arena.Sides, twenty, by, hit, 0)
	f.note(turn.Roll == 1, one, by, hit, 0)
	f.note(needed > arena.Sides && turn.Left <= arena.Sides, inRange, hit, by, 0)
}

// noteStandings offers the fillers.
func (f *Fight) noteStandings(turn arena.Turn) {
	const settled = 3 // blows, before a figure means much
	if seat := f.only(func(seat int) int { return -f.fighters[seat].taken }); seat != nobody {
		f.note(f.fighters[seat].taken == 0 && len(f.turns) >= len(f.hp), untouched, seat, nobody, len(f.turns))
	}
	if seat := f.only(func(seat int) int { return f.fighters[seat].taken }); seat != nobody {
		f.note(f.standing > 2 && f.fighters[seat].taken > settled, magnet, seat, nobody, f.fighters[seat].taken)
	}
	if seat := f.only(func(seat int) int { return f.fighters[seat].dealt }); seat != nobody {
		f.note(f.fighters[seat].swings >= settled, heavy, seat, nobody, f.fighters[seat].dealt)
	}
	attacker := f.fighters[turn.Attacker]
	f.note(attacker.swings >= settled && attacker.dealt <= 6*attacker.swings, gentle, turn.Attacker, nobody, attacker.dealt)
	if f.standing == 2 {
		ahead, behind := f.lastTwo()
		f.note(f.hp[ahead] > f.hp[behind], duel, ahead, behind, 0)
	} else {
		top, bottom := f.only(func(seat int) int { return f.hp[seat] }), f.only(func(seat int) int { return -f.hp[seat] })
		f.note(top != nobody, healthiest, top, nobody, 0)
		f.note(bottom != nobody, weakest, bottom, nobody, 0)
	}
	f.noteClubStakes(func(seat int) bool { return f.hp[seat] > 0 })
	f.note(true, blow, turn.Attacker, turn.Target, 0)
}
