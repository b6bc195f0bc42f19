package commentary

import (
	"slices"

	"supersimbros/game/internal/rules/identity"
)

func (w *witness) watchFight() {
	fight, _ := w.Contest.Fight()
	f, _ := NewFight(w.Bill)
	var hp []int
	for seat := range fight.Seats() {
		w.entrants, hp = append(w.entrants, fight.Entrant(seat)), append(hp, fight.Left(seat))
	}
	for turn, more := fight.Step(); more; turn, more = fight.Step() {
		latest := step{by: turn.Attacker, target: turn.Target, roll: turn.Roll, before: slices.Clone(hp)}
		hp[turn.Target] = turn.Left
		latest.after = slices.Clone(hp)
		for _, left := range hp {
			latest.out = append(latest.out, left == 0)
		}
		line, said := f.Turn(turn)
		if fight.Standing() == 1 && !said {
			w.Fatalf("seed %d: the last blow has no line", w.Contest.Seed)
		}
		w.review(&f.booth, latest, line, func(w *witness, about fact, then []step) bool {
			premise := fact{film: nobody, rival: nobody}
			if at := slices.IndexFunc(f.said, func(r remark) bool { return r.kind == premiseKind }); at >= 0 {
				premise = f.said[at].fact
			}
			return threadClaim(w, about, then, premise)
		})
	}
}

func (s step) standing() int {
	return len(slices.DeleteFunc(slices.Clone(s.out), func(out bool) bool { return out }))
}

func (s step) felled(by, fallen int) bool { return s.by == by && s.target == fallen && s.out[fallen] }

// killerOf returns who has knocked a seat out, or nobody.
func killerOf(steps []step, seat int) int {
	if at := slices.IndexFunc(steps, func(s step) bool { return s.target == seat && s.out[seat] }); at >= 0 {
		return steps[at].by
	}
	return nobody
}

func threadClaim(w *witness, f fact, then []step, premise fact) bool {
	said, now, start := then[len(then)-1], w.now(), then[0].before
	hero, nemesis := premise.film, premise.rival
	heroIn := f.film == hero && !now.out[max(hero, 0)]
	met := func(by, target int) int {
		return count(then, func(s step) bool { return s.by == by && s.target == target })
	}
	switch f.topic {
	case underdog:
		lost := start[hero] - said.after[hero]
		for seat, hp := range said.after {
			if hp > 0 && start[seat]-hp > lost {
				return false
			}
		}
		return lost >= 14
	case frontRunner:
		return lead(said.after, hero) > 0
	case feudBegins:
		return met(hero, nemesis) > 0 && met(nemesis, hero) > 0 && met(hero, nemesis)+met(nemesis, hero) >= 3
	case oldScore:
		return w.inLastFight(backersOf(w.Contest, w.entrants[nemesis])[0], backersOf(w.Contest, w.entrants[hero])[0])
	case heroHits:
		return heroIn && said.by == hero && said.target == f.rival && said.roll >= 15
	case heroHurt:
		return heroIn && said.target == hero && said.by == f.rival && said.roll >= 15
	case heroHalfGone:
		return heroIn && 2*now.after[hero] < start[hero]
	case heroInRange:
		return heroIn && now.after[hero] <= 20
	case heroHoldsOn:
		return heroIn && heldOn(f, then, now) == f.n+1
	case heroLeads:
		return heroIn && lead(now.after, hero) > 0 && count(then, func(s step) bool { return lead(s.after, hero) <= -10 }) > 0
	case heroOvertaken:
		return heroIn && lead(now.after, hero) < 0 && premise.topic == frontRunner
	case feudBlow:
		return heroIn && f.rival == nemesis && said.by+said.target == hero+nemesis && (said.by == hero || said.target == hero)
	case feudSettled:
		return heroIn && f.rival == nemesis && said.felled(hero, nemesis)
	case feudStolen:
		return heroIn && f.rival == nemesis && said.by != hero && said.felled(said.by, nemesis)
	case heroStrikes:
		return heroIn && said.felled(hero, f.rival)
	case heroOutlasts:
		return heroIn && said.by != hero && said.felled(said.by, f.rival)
	case heroInFinal:
		return heroIn && said.standing() == 2
	case heroAside:
		return heroIn
	}
	return chainClaim(w, f, then, premise)
}

// chainClaim covers the hero's fall, what follows from it, and the endings.
func chainClaim(w *witness, f fact, then []step, premise fact) bool {
	said, now, hero, nemesis := then[len(then)-1], w.now(), premise.film, premise.rival
	villain := killerOf(then, hero)
	avenger := killerOf(then, villain)
	heroIn, villainIn := f.film == hero && !now.out[max(hero, 0)], f.film == villain && !now.out[max(villain, 0)]
	switch f.topic {
	case heroFalls, nemesisPrevails:
		return f.film == hero && said.felled(f.rival, hero) && (f.topic == heroFalls || f.rival == nemesis)
	case villainStrikes:
		return villainIn && said.felled(villain, f.rival) && f.rival != hero
	case villainInRange:
		return villainIn && now.after[villain] <= 20
	case villainAside:
		return villainIn
	case avenged:
		return f.rival == villain && said.felled(f.film, villain)
	case avengerFalls:
		return f.rival == avenger && said.felled(f.film, avenger)
	case heroEnding, underdogEnding, frontRunnerEnding, feudEnding:
		fits := map[*topic]bool{
			heroEnding: true, underdogEnding: premise.topic == underdog, frontRunnerEnding: premise.topic == frontRunner,
			feudEnding: f.rival == nemesis,
		}
		return heroIn && now.standing() == 1 && fits[f.topic]
	case tragicEnding:
		return said.felled(f.film, hero) && now.standing() == 1
	case villainEnding:
		return villainIn && now.standing() == 1
	case avengerEnding:
		return f.film == avenger && f.rival == villain && now.standing() == 1
	case sequelEnding:
		return killerOf(then, avenger) != nobody && now.standing() == 1
	case doubleEnding:
		return f.film != hero && w.filmOf(f.film) == w.filmOf(hero)
	case plainEnding:
		return premise.topic == nil && len(then) < 5
	}
	return blowClaim(w, f, then)
}

// heldOn returns for how many turns a fighter had not been hit, if it is still on that HP and the HP is low.
func heldOn(f fact, then []step, now step) int {
	if hp := now.after[f.film]; hp > 10 || hp != then[len(then)-1].after[f.film] {
		return 0
	}
	return streak(then, func(s step) bool { return s.target != f.film })
}

func (t trial) inLastFight(by, of identity.Name) bool {
	byFight := t.knockoutsOf(by, of)
	return len(byFight) > 0 && byFight[len(byFight)-1] > 0
}

func blowClaim(w *witness, f fact, then []step) bool {
	said, now := then[len(then)-1], w.now()
	own := slices.DeleteFunc(slices.Clone(then), func(s step) bool { return s.by != f.film })
	hitsIt := func(s step) bool { return s.target == f.film }
	same := streak(then, func(s step) bool { return s.roll == said.roll })
	switch f.topic {
	case opener:
		return f.n == len(w.Contest.Films) && now.standing() == len(now.out)
	case aside:
		return true
	case holdsOn:
		return heldOn(f, then, now) == f.n+1
	case wonHoldingOn:
		return heldOn(f, then, now) == f.n
	case echo:
		return same == f.n && same >= 3
	case twoTwenties:
		return same == 2 && said.roll == 20 && said.by == f.film
	case twoOnes:
		return same == 2 && said.roll == 1 && said.by == f.film
	case encore:
		return said.roll == 20 && f.n == count(own, func(s step) bool { return s.roll == 20 })
	case nineLives:
		return f.n == count(then, func(s step) bool { return hitsIt(s) && s.before[f.film] <= 20 }) && !now.out[f.film]
	case highRun:
		return f.n == streak(then, func(s step) bool { return s.roll >= 15 })
	case lowRun:
		return f.n == streak(then, func(s step) bool { return s.roll <= 5 })
	case pileOn:
		return f.n == streak(then, hitsIt)
	case grudge:
		return f.n == streak(own, func(s step) bool { return s.target == f.rival })
	case firstScratch:
		return hitsIt(said) && said.by == f.rival && count(then, hitsIt) == 1 && f.n == len(then)
	case untouched:
		return count(w.steps, hitsIt) == 0
	case healthiest:
		return lead(now.after, f.film) > 0
	}
	return knockoutClaim(w, f, then)
}

func knockoutClaim(w *witness, f fact, then []step) bool {
	said := then[len(then)-1]
	needed := said.before[said.target]
	scored := f.rival != nobody && said.felled(f.film, f.rival) && !w.filmIsIn(f.rival, said)
	fell := f.rival != nobody && said.felled(f.rival, f.film) && !w.filmIsIn(f.film, said)
	switch f.topic {
	case friendlyFire:
		return said.felled(f.rival, f.film) && w.filmOf(f.film) == w.filmOf(f.rival)
	case spare:
		return said.felled(f.rival, f.film) && w.filmIsIn(f.film, said)
	case hatTrick:
		return scored && count(then, func(s step) bool { return s.felled(f.film, s.target) }) == 3
	case lastLegs:
		return scored && said.after[f.film] <= 5
	case overkill:
		return scored && f.n == needed && said.roll >= needed+12
	case exact:
		return scored && said.roll == needed
	case revenge:
		suffered := slices.DeleteFunc(slices.Clone(then), func(s step) bool { return s.target != f.film })
		return scored && suffered[len(suffered)-1].by == f.rival
	case rivalry:
		return scored && f.n == total(w.knockoutsOf(f.who, f.them))+1
	case payback:
		return scored && w.inLastFight(f.them, f.who)
	case favouriteOut:
		var picks []int
		for _, entry := range w.Contest.Films {
			picks = append(picks, entry.Picks)
		}
		return fell && f.n == picks[w.filmOf(f.film)] && lead(picks, w.filmOf(f.film)) > 0
	case firstOut:
		return fell && said.standing() == len(said.out)-1
	case knockout:
		return fell
	case wonByRecord:
		for _, past := range w.fights() {
			if fight, _ := past.Contest.Fight(); fight.Left(fight.Finish()) <= said.after[f.film] {
				return false
			}
		}
		return len(w.fights()) > 0
	case wonBySliver:
		return said.after[f.film] <= 5
	case wonFromBehind:
		behind := 0
		for _, s := range then {
			if s.standing() == 2 {
				behind = max(behind, -lead(s.after, f.film))
			}
		}
		return f.n == behind
	case wonExactly:
		return said.roll == needed
	case wonEasily:
		return said.after[f.film] >= 40
	}
	return clubClaim(w, f)
}
