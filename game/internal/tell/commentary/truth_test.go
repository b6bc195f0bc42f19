package commentary

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"supersimbros/engine/arena"
	"supersimbros/engine/nim"
	"supersimbros/engine/race"
	"supersimbros/game/internal/rules/contest"
)

// A hearing checks lines against witnesses, and notes the topics that came up.
type hearing struct {
	*testing.T
	heard map[*topic]bool
}

func (h hearing) check(w *witness, line Line) {
	h.Helper()
	t := w.vouch(line)
	if t == nil {
		h.Fatalf("%v, seed %d: nothing shown supports %+v", w.Contest.Mode, w.Contest.Seed, line)
	}
	h.heard[t] = true
}

func TestEveryLineIsTrueToWhatHasBeenShown(t *testing.T) {
	h := hearing{t, map[*topic]bool{}}
	for _, trial := range seasons(t, 120, contest.Options{}, contest.Options{}, contest.Options{Duplicate: true}) {
		h.fight(trial)
	}
	for _, trial := range seasons(t, 15, contest.Options{Mode: contest.Race}) {
		h.race(trial)
	}
	for _, trial := range seasons(t, 30, contest.Options{Mode: contest.Nim}, contest.Options{Mode: contest.Nim, Party: true},
		contest.Options{Mode: contest.Nim, Humans: people[:1]}) {
		h.nim(trial)
	}

	// A topic that never came up has not been checked.
	files, _ := filepath.Glob("words_*.go")
	written := 0
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		written += len(regexp.MustCompile(`&topic\{`).FindAll(source, -1))
	}
	kinds, wordings := map[Kind]bool{}, 0
	for topic := range h.heard {
		kinds[topic.kind] = true
		wordings += len(topic.witty) + 1
	}
	if len(h.heard) != written {
		t.Errorf("%d of the %d topics came up: %v", len(h.heard), written, slices.Sorted(maps.Keys(kinds)))
	}
	t.Logf("%d kinds and %d wordings", len(kinds), wordings)
}

func (h hearing) fight(trial trial) {
	fight, _ := trial.Contest.Fight()
	commentator, err := NewFight(trial.Bill)
	if err != nil {
		h.Fatal(err)
	}
	w := fightWitness{witness: witness{trial: trial}}
	for seat := range fight.Seats() {
		w.entrants, w.hp = append(w.entrants, fight.Entrant(seat)), append(w.hp, fight.Left(seat))
	}
	for turn, more := fight.Step(); more; turn, more = fight.Step() {
		w.blows = append(w.blows, seenBlow{turn, slices.Clone(w.hp)})
		w.hp[turn.Target], w.roll, w.claims = turn.Left, turn.Roll, nil
		if line, said := commentator.Turn(turn); said {
			w.testify()
			h.check(&w.witness, line)
		} else if fight.Standing() == 1 {
			h.Fatalf("seed %d: the last blow has no line", trial.Contest.Seed)
		}
	}
}

type seenBlow struct {
	arena.Turn
	before []int // everybody's HP
}

func (b seenBlow) lethal() bool { return b.before[b.Target] <= 20 }

func alive(hp []int) (seats []int) {
	for seat, left := range hp {
		if left > 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}

type fightWitness struct {
	witness
	blows []seenBlow
}

func (w *fightWitness) where(holds func(seenBlow) bool) []seenBlow {
	return slices.DeleteFunc(slices.Clone(w.blows), func(b seenBlow) bool { return !holds(b) })
}

// streak counts the last of some blows for which something holds.
func streak(blows []seenBlow, holds func(seenBlow) bool) (count int) {
	for _, b := range slices.Backward(blows) {
		if !holds(b) {
			break
		}
		count++
	}
	return count
}

func (w *fightWitness) testify() {
	last := w.blows[len(w.blows)-1]
	switch {
	case len(alive(w.hp)) == 1:
		w.onWin(last)
	case last.Left == 0:
		w.onKnockout(last)
	default:
		w.onBlow(last)
		for _, seat := range alive(w.hp) {
			w.onStanding(seat)
		}
	}
}

func (w *fightWitness) onWin(last seenBlow) {
	winner, loser := last.Attacker, last.Target
	behind, missed := 0, false
	for _, b := range w.where(func(b seenBlow) bool { return len(alive(b.before)) == 2 }) {
		behind, missed = max(behind, b.before[loser]-b.before[winner]), missed || b.Target == winner && b.lethal()
	}
	record := true
	for _, past := range w.before {
		fight, _ := past.Contest.Fight()
		record = record && w.hp[winner] < fight.Left(fight.Finish())
	}
	w.allowClubWin(winner)
	w.allow(w.filmOf(winner) == w.filmOf(loser), wonTwice, winner, loser, 0)
	w.allow(record && len(w.before) > 0, wonByRecord, winner, loser, 0)
	w.allow(w.hp[winner] <= 3, wonByThread, winner, loser, 0)
	w.allow(last.Roll == last.before[loser], wonExactly, winner, loser, 0)
	w.allow(behind > 0, wonFromBehind, winner, loser, behind)
	w.allow(missed, wonReprieved, winner, loser, 0)
	w.allow(w.hp[winner] >= 40, wonEasily, winner, loser, 0)
	w.allow(true, wonFight, winner, loser, 0)
}

func (w *fightWitness) onKnockout(last seenBlow) {
	by, fallen, left := last.Attacker, last.Target, alive(w.hp)
	if slices.ContainsFunc(left, func(seat int) bool { return w.filmOf(seat) == w.filmOf(fallen) }) {
		w.allow(w.filmOf(by) == w.filmOf(fallen), friendlyFire, fallen, by, 0)
		w.allow(true, spare, fallen, by, 0)
		return
	}
	needed, picks, favourite := last.before[fallen], w.Contest.Films[w.filmOf(fallen)].Picks, true
	for film, entry := range w.Contest.Films {
		favourite = favourite && (film == w.filmOf(fallen) || entry.Picks < picks)
	}
	suffered := w.where(func(b seenBlow) bool { return b.Target == by })
	w.allow(len(w.where(func(b seenBlow) bool { return b.Attacker == by && b.Left == 0 })) == 3, hatTrick, by, fallen, 0)
	w.allow(w.hp[by] <= 3, lastLegs, by, fallen, 0)
	w.allow(last.Roll >= needed+12, overkill, by, fallen, needed)
	w.allow(last.Roll == needed, exact, by, fallen, 0)
	w.allow(favourite, favouriteOut, fallen, by, picks)
	w.allow(len(suffered) > 0 && suffered[len(suffered)-1].Attacker == fallen, revenge, by, fallen, 0)
	w.allow(len(left) == len(w.hp)-1, firstOut, fallen, by, 0)
	w.allow(len(left) == 2, finalTwo, left[0], left[1], 0)
	w.allow(len(left) == 2, finalTwo, left[1], left[0], 0)
	w.allow(true, knockout, fallen, by, len(left))
	for _, who := range backersOf(w.Contest, w.entrants[by]) {
		for _, them := range backersOf(w.Contest, w.entrants[fallen]) {
			w.claims = append(w.claims, claim{rivalry, by, fallen, total(w.knockoutsOf(who, them)) + 1, who, them})
			if back := w.knockoutsOf(them, who); len(back) > 0 && back[len(back)-1] > 0 {
				w.claims = append(w.claims, claim{payback, by, fallen, 0, who, them})
			}
		}
	}
}

func (w *fightWitness) onBlow(last seenBlow) {
	by, hit, needed := last.Attacker, last.Target, last.before[last.Target]
	same := streak(w.blows, func(b seenBlow) bool { return b.Roll == last.Roll })
	onTarget := func(b seenBlow) bool { return b.Target == hit }
	killing := 0
	for roll := 1; roll <= 20; roll++ {
		if roll >= needed {
			killing += 5
		}
	}
	w.allow(len(w.blows) == 1, opener, by, hit, 0)
	w.allow(same >= 3, echo, by, hit, same)
	w.allow(same == 2 && last.Roll == 20, twoTwenties, by, hit, 0)
	w.allow(same == 2 && last.Roll == 1, twoOnes, by, hit, 0)
	twenties := len(w.where(func(b seenBlow) bool { return b.Attacker == by && b.Roll == 20 }))
	w.allow(last.Roll == 20 && twenties > 1, encore, by, hit, twenties)
	w.allow(last.Left == 1, oneShort, hit, by, 0)
	w.allow(killing >= 50, reprieve, hit, by, killing)
	w.allow(last.lethal(), nineLives, hit, by, len(w.where(func(b seenBlow) bool { return onTarget(b) && b.lethal() })))
	w.allow(last.Left <= 3, byThread, hit, by, 0)
	w.allow(len(alive(w.hp)) == 2 && w.hp[by] == w.hp[hit], level, by, hit, 0)
	w.allow(last.Roll >= 15, highRun, by, hit, streak(w.blows, func(b seenBlow) bool { return b.Roll >= 15 }))
	w.allow(last.Roll <= 5, lowRun, by, hit, streak(w.blows, func(b seenBlow) bool { return b.Roll <= 5 }))
	w.allow(streak(w.blows, onTarget) >= 3, pileOn, hit, nobody, streak(w.blows, onTarget))
	grudged := streak(w.where(func(b seenBlow) bool { return b.Attacker == by }), onTarget)
	w.allow(grudged >= 3, grudge, by, hit, grudged)
	w.allow(len(w.where(onTarget)) == 1, firstScratch, hit, by, len(w.blows))
	w.allow(last.Roll == 20, twenty, by, hit, 0)
	w.allow(last.Roll == 1, one, by, hit, 0)
	w.allow(last.Left <= 20, inRange, hit, by, 0)
	w.allow(true, blow, by, hit, 0)
}

func (w *fightWitness) onStanding(seat int) {
	others := slices.DeleteFunc(alive(w.hp), func(other int) bool { return other == seat })
	most := !slices.ContainsFunc(others, func(other int) bool { return w.hp[other] >= w.hp[seat] })
	least := !slices.ContainsFunc(others, func(other int) bool { return w.hp[other] <= w.hp[seat] })
	taken, dealt := len(w.where(func(b seenBlow) bool { return b.Target == seat })), 0
	for _, b := range w.where(func(b seenBlow) bool { return b.Attacker == seat }) {
		dealt += b.Roll
	}
	w.allow(most, newLead, seat, nobody, 0)
	w.allow(most, healthiest, seat, nobody, 0)
	w.allow(least, weakest, seat, nobody, 0)
	w.allow(most && len(others) == 1, duel, seat, others[0], 0)
	w.allow(taken == 0, untouched, seat, nobody, len(w.blows))
	w.allow(taken > 1, magnet, seat, nobody, taken)
	w.allow(true, heavy, seat, nobody, dealt)
	w.allow(true, gentle, seat, nobody, dealt)
	w.allowStakes(seat)
}

type raceWitness struct {
	witness
	distances [][]int // by tick, then by lane
	spells    map[race.Gait][]int
}

func (h hearing) race(trial trial) {
	running, _ := trial.Contest.Race()
	commentator, err := NewRace(trial.Bill)
	if err != nil {
		h.Fatal(err)
	}
	lanes := running.Lanes()
	w := raceWitness{
		witness: witness{trial: trial, hp: make([]int, lanes)},
		spells:  map[race.Gait][]int{race.Surge: make([]int, lanes), race.Stumble: make([]int, lanes)},
	}
	for lane := range lanes {
		w.entrants = append(w.entrants, running.Entrant(lane))
	}
	for won := false; !won; {
		tick, _ := running.Step()
		now := make([]int, lanes)
		for lane := range lanes {
			now[lane], won = running.Distance(lane), won || running.Place(lane) == 1
			if tick.Surged.Has(lane) {
				w.spells[race.Surge][lane]++
			} else if tick.Stumbled.Has(lane) {
				w.spells[race.Stumble][lane]++
			}
		}
		w.distances, w.claims = append(w.distances, now), nil
		if line, said := commentator.Tick(running); said {
			w.allow(!won, offTheyGo, nobody, nobody, len(trial.Contest.Films))
			w.allow(!won, climbing, nobody, nobody, 0)
			w.allow(!won, leadChanges, nobody, nobody, w.clearLeads()-1)
			for lane := range lanes {
				w.onLane(running, tick, lane)
			}
			h.check(&w.witness, line)
		} else if won {
			h.Fatalf("seed %d: the win has no line", trial.Contest.Seed)
		}
	}
}

// lead returns how far a lane is ahead of all the others.
func lead(distances []int, lane int) int {
	return distances[lane] - slices.Max(slices.Delete(slices.Clone(distances), lane, lane+1))
}

// clearLeads counts the spells in which one lane has been the last to get clear.
func (w *raceWitness) clearLeads() (count int) {
	last := nobody
	for _, d := range w.distances {
		if first := slices.Index(d, slices.Max(d)); d[first] >= strungOut && lead(d, first) >= clearAhead && first != last {
			count, last = count+1, first
		}
	}
	return count
}

func (w *raceWitness) onLane(running *race.Race, tick race.Tick, lane int) {
	now, earlier := w.distances[len(w.distances)-1], w.distances[:len(w.distances)-1]
	led := func(who int) bool {
		return slices.ContainsFunc(earlier, func(d []int) bool { return lead(d, who) > 0 })
	}
	wasLast := slices.ContainsFunc(earlier, func(d []int) bool { return d[lane] == slices.Min(d) && lead(d, lane) < -wellAhead })
	won, gap := running.Place(lane) == 1, lead(now, lane)
	leads := gap > 0 && !won
	if won {
		w.allowClubWin(lane)
	}
	w.allowStakes(lane)
	w.allow(won, wonRace, lane, nobody, 0)
	w.allow(won && wasLast, wonFromLast, lane, nobody, 0)
	w.allow(leads && now[lane] >= race.Length/2 && now[lane] < race.Length/2+raceSecond, halfway, lane, nobody, 0)
	w.allow(leads && tick.Stumbled.Has(lane), leaderSlips, lane, nobody, 0)
	w.allow(tick.Stumbled.Has(lane), slips, lane, nobody, w.spells[race.Stumble][lane])
	w.allow(tick.Surged.Has(lane), surge, lane, nobody, w.spells[race.Surge][lane])
	w.allow(now[lane] == slices.Min(now), backMarker, lane, nobody, 0)
	for rival := range now {
		second := rival != lane && now[rival] == now[lane]-gap
		w.allow(leads && led(rival), takesLead, lane, rival, 0)
		w.allow(leads && led(rival) && led(lane), backInFront, lane, rival, 0)
		w.allow(leads && led(rival) && wasLast, lastToFirst, lane, rival, 0)
		w.allow(leads && second, inFront, lane, rival, 0)
		w.allow(leads && second && now[lane] > race.Length*4/5, homeStretch, lane, rival, 0)
		w.allow(leads && second && gap >= wellAhead, runaway, lane, rival, 0)
		w.allow(second && gap >= 0 && gap < aWhisker, neckAndNeck, lane, rival, 0)
		w.allow(won && second && gap < aNose, wonByNose, lane, rival, 0)
	}
}

func (h hearing) nim(trial trial) {
	table, _ := trial.Contest.Table()
	game := table.Game()
	commentator, err := NewNim(trial.Bill)
	if err != nil {
		h.Fatal(err)
	}
	w := witness{trial: trial, hp: make([]int, game.Seats())}
	for seat := range game.Seats() {
		w.entrants = append(w.entrants, game.Entrant(seat))
	}
	takes, moves := make([][]int, game.Seats()), 0
	for !game.Over() {
		mover, places := game.Mover(), game.Places()
		coins := game.Coins(mover)
		move, _ := table.Step()
		takes[mover], moves, w.claims = append(takes[mover], int(move.Take)), moves+1, nil
		line, said := commentator.Move(move)
		if !said && game.Over() {
			h.Fatalf("seed %d: the last move has no line", trial.Contest.Seed)
		} else if !said {
			continue
		}
		w.allow(moves == 1, firstPick, mover, nobody, int(move.Take))
		w.onTake(game, move, takes[mover], game.Coins(mover)-coins)
		for seat, place := range game.Places() {
			if place == 0 {
				w.allowStakes(seat)
			} else if place > 1 && places[seat] == 0 {
				w.onSting(game, seat, mover)
			}
		}
		h.check(&w, line)
	}
}

func (w *witness) onTake(game *nim.Game, move nim.Move, takes []int, coins int) {
	alike := 0
	for alike < len(takes) && takes[len(takes)-1-alike] == int(move.Take) {
		alike++
	}
	w.allow(coins == 2, twoCoins, move.Seat, nobody, 0)
	w.allow(coins == 1, coin, move.Seat, nobody, game.Coins(move.Seat))
	w.allow(move.Take == nim.Two, greedy, move.Seat, nobody, alike)
	w.allow(move.Take == nim.One, dainty, move.Seat, nobody, alike)
	w.allow(game.Left() <= 4, beesNear, move.Seat, nobody, 0)
	w.allow(game.Left() >= 8, pileLeft, move.Seat, nobody, 0)
	w.allow(total(takes) >= 5, wellFed, move.Seat, nobody, total(takes))
	w.allow(true, take, move.Seat, game.Mover(), int(move.Take))
}

func (w *witness) onSting(game *nim.Game, stung, mover int) {
	if winner := game.Mover(); game.Over() {
		w.allowClubWin(winner)
		w.allow(w.Contest.Entrants[w.entrants[winner]].Human, wonByHand, winner, stung, 0)
		w.allow(true, wonNim, winner, stung, 0)
		return
	}
	spared := false
	for seat, place := range game.Places() {
		spared = spared || place == 0 && w.filmOf(seat) == w.filmOf(stung)
	}
	w.allow(spared, stungSpare, stung, mover, 0)
	w.allow(!spared, stungOut, stung, mover, 0)
}
