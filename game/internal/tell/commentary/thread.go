package commentary

import (
	"slices"

	"supersimbros/engine/arena"
)

// A thread is the one story of a fight. Early on, the commentator picks a hero for something that the room has seen.
// Whoever knocks the hero out is the villain, whoever knocks the villain out is the avenger, and so on. Every fighter
// either wins or is knocked out, so this chain always ends at the winner, and the last line can come from it without
// anything having been foreseen.
type thread struct {
	premise *topic // why the hero was picked; nil until it has been
	nemesis int    // the other party, if the premise is a feud; otherwise nobody
	chain   []int  // seats: the hero, and then each one that knocked out the one before
	trailed bool   // the hero has been a clear lead behind
}

// The parts in the chain.
const (
	asHero = iota
	asVillain
	asAvenger
)

// When the hero is picked, as a share of the fight's progress.
const castFrom, castBy = 0.14, 0.3

// plays reports whether a seat has a part, and is the latest in the chain.
func (t *thread) plays(part, seat int) bool { return len(t.chain) == part+1 && t.chain[part] == seat }

// followThread brings the thread up to date with a turn that has been counted.
func (f *Fight) followThread(turn arena.Turn) {
	t := &f.thread
	if t.premise == nil {
		at := slices.IndexFunc(f.said, func(r remark) bool { return r.kind == premiseKind })
		if at < 0 {
			f.reserved = 4 // the premise, two turning points and the last line
			return
		}
		t.premise, t.nemesis, t.chain = f.said[at].topic, f.said[at].rival, []int{f.hero}
	}
	if turn.Left == 0 && turn.Target == t.chain[len(t.chain)-1] {
		t.chain = append(t.chain, turn.Attacker)
	}
	t.trailed = t.trailed || f.lead(f.hero) <= -clearLead
	f.reserved = 1 + max(asAvenger+1-len(t.chain), 0)
}

// notePremise offers the reasons to make a film the hero, once the fight has had time to give some.
func (f *Fight) notePremise() {
	due := f.progress >= castBy || f.progress >= castFrom && (f.rest >= readingTime || f.tooFew())
	if f.thread.premise != nil || !due || len(f.said) == 0 {
		return
	}
	var reasons []fact
	lost := func(seat int) int { return f.fighters[seat].startHP - f.hp[seat] }
	worst, allLost := slices.Index(f.out, false), 0
	for seat := range f.hp {
		if allLost += lost(seat); !f.out[seat] && lost(seat) > lost(worst) {
			worst = seat
		}
	}
	if hero, nemesis, found := f.feud(); found {
		reasons = append(reasons, fact{topic: feudBegins, film: hero, rival: nemesis})
	}
	reasons = append(reasons, fact{topic: underdog, film: worst, rival: nobody})
	if best := f.only(func(seat int) int { return f.hp[seat] }); best != nobody && 2*lost(best)*len(f.hp) <= allLost {
		reasons = append(reasons, fact{topic: frontRunner, film: best, rival: nobody})
	}
	f.noteFreshest(append(reasons, f.clubPremises()...))
}

// feud finds two fighters that have hit each other more than chance would have it. The weaker is the hero.
func (f *Fight) feud() (hero, nemesis int, found bool) {
	blows := map[[2]int]int{}
	for _, turn := range f.turns {
		blows[[2]int{turn.Attacker, turn.Target}]++
	}
	least := run
	if f.standing == 3 { // Any two of three meet often.
		least++
	}
	for _, turn := range slices.Backward(f.turns) {
		hero, nemesis = turn.Attacker, turn.Target
		there, back := blows[[2]int{hero, nemesis}], blows[[2]int{nemesis, hero}]
		if f.hp[hero] > f.hp[nemesis] {
			hero, nemesis = nemesis, hero
		}
		if f.standing > 2 && !f.out[hero] && back > 0 && there+back >= least && f.players[hero].film != f.players[nemesis].film {
			return hero, nemesis, true
		}
	}
	return nobody, nobody, false
}

// noteThreadKnockout offers what a knockout means to the thread.
func (f *Fight) noteThreadKnockout(turn arena.Turn) {
	t, by, fallen := &f.thread, turn.Attacker, turn.Target
	switch {
	case t.premise == nil:
	case fallen == f.hero:
		f.note(by == t.nemesis, nemesisPrevails, fallen, by, 0)
		f.note(true, heroFalls, fallen, by, 0)
	case t.plays(asAvenger, by) && fallen == t.chain[asVillain]:
		f.note(true, avenged, by, fallen, 0)
	case t.plays(asAvenger+1, by) && fallen == t.chain[asAvenger]:
		f.note(true, avengerFalls, by, fallen, 0)
	case t.plays(asVillain, by):
		f.note(true, villainStrikes, by, fallen, 0)
	case !f.out[f.hero]:
		f.note(by == f.hero && fallen == t.nemesis, feudSettled, by, fallen, 0)
		f.note(by != f.hero && fallen == t.nemesis, feudStolen, f.hero, fallen, 0)
		f.note(by == f.hero, heroStrikes, by, fallen, 0)
		f.note(f.standing == 2, heroInFinal, f.hero, nobody, 0)
		f.note(by != f.hero, heroOutlasts, f.hero, fallen, 0)
	}
}

// noteThreadBlow offers what a blow that leaves its target standing means to the thread.
func (f *Fight) noteThreadBlow(turn arena.Turn) {
	t, by, hit := &f.thread, turn.Attacker, turn.Target
	big := turn.Roll >= highRoll && turn.Roll < arena.Sides
	met := by == f.hero && hit == t.nemesis || by == t.nemesis && hit == f.hero
	f.note(met && f.standing > 2, feudBlow, f.hero, t.nemesis, 0)
	f.note(big && by == f.hero, heroHits, by, hit, 0)
	f.note(big && hit == f.hero, heroHurt, hit, by, 0)
}

// noteThreadState offers how the hero or the villain is doing.
func (f *Fight) noteThreadState() {
	t, hero := &f.thread, f.hero
	switch len(t.chain) - 1 {
	case asHero:
		leads := func() bool { return f.lead(hero) > 0 }
		f.noteWhile(t.trailed && f.lead(hero) >= clearLead, leads, heroLeads, hero, nobody, 0)
		f.noteWhile(t.premise == frontRunner && f.lead(hero) <= -clearLead, func() bool { return f.lead(hero) < 0 }, heroOvertaken, hero, nobody, 0)
		f.note(f.hp[hero] <= arena.Sides && f.times(heroHoldsOn) == 0, heroInRange, hero, nobody, 0)
		f.note(f.hp[hero] > arena.Sides && 2*f.hp[hero] < f.fighters[hero].startHP, heroHalfGone, hero, nobody, 0)
	case asVillain:
		villain := t.chain[asVillain]
		f.note(f.hp[villain] <= arena.Sides, villainInRange, villain, nobody, 0)
	}
}

// noteThreadFiller offers a line that is true of the hero or the villain at any time.
func (f *Fight) noteThreadFiller() {
	switch t := &f.thread; len(t.chain) - 1 {
	case asHero:
		f.note(true, heroAside, f.hero, nobody, 0)
	case asVillain:
		f.note(true, villainAside, t.chain[asVillain], nobody, 0)
	}
}

// noteEnding offers the ends of the thread, the most particular first.
func (f *Fight) noteEnding(turn arena.Turn) {
	t, winner, loser := &f.thread, turn.Attacker, turn.Target
	switch {
	case t.premise == nil:
		f.note(true, plainEnding, winner, nobody, 0)
	case winner == f.hero:
		f.note(t.nemesis != nobody, feudEnding, winner, t.nemesis, 0)
		f.note(t.premise == underdog, underdogEnding, winner, nobody, 0)
		f.note(t.premise == frontRunner, frontRunnerEnding, winner, nobody, 0)
		f.note(true, heroEnding, winner, nobody, 0)
	case f.players[winner].film == f.players[f.hero].film:
		f.note(true, doubleEnding, winner, nobody, 0)
	case loser == f.hero:
		f.note(true, tragicEnding, winner, nobody, 0)
	case t.plays(asVillain, winner):
		f.note(true, villainEnding, winner, nobody, 0)
	case t.plays(asAvenger, winner):
		f.note(true, avengerEnding, winner, t.chain[asVillain], 0)
	default:
		f.note(true, sequelEnding, winner, nobody, 0)
	}
}
