package commentary

import (
	"cmp"
	"slices"
	"strings"
)

// How much is said. Lines are paced by how far the contest has come, so the speed of a show changes none of them.
const (
	fewestLines, mostLines = 6, 12 // in a fight, the last included
	readingTime            = 4.4   // rough seconds between lines, if the commentary is not behind
	freshAfter             = 12    // contests, before a wording is worth saying again
	crowd                  = 16    // with more entrants than this, a show hurries
)

// A booth chooses among the facts of each step and words the one that it says. The three commentators share it.
type booth struct {
	Bill
	players []player // by seat
	out     []bool   // by seat
	hp      []int    // by seat, in the arena
	roll    int      // the latest, in the arena
	hero    int      // the seat that the thread follows, or nobody
	stakes  []fact   // from the club's past

	progress float64 // how far the contest has come, from 0 to 1
	rest     float64 // rough seconds since the last line
	reserved int     // lines that must still fit: the last, and the thread's turning points
	shuffle  int     // varies the wordings of practice, which has no past to differ from

	offered []fact
	said    []remark
}

// A remark is a fact that has been said.
type remark struct {
	fact
	wording string // the witty one, even if the plain one was said in its place
	line    Line
	holds   func() bool
	lead    fact // of the last line: how the contest was won
}

func newBooth(bill Bill, entrantAt func(seat int) int) booth {
	players := bill.players(entrantAt)
	b := booth{Bill: bill, players: players, out: make([]bool, len(players)), hero: nobody, reserved: 1}
	b.stakes = b.clubStakes()
	return b
}

// shuffleBy seeds the choice of wordings in practice, which has no club's past to vary it. The seed is the contest's
// first event, since that has been shown and so gives nothing away.
func (b *booth) shuffleBy(opening int) {
	if b.Club == nil && b.shuffle == 0 {
		b.shuffle = 1 + opening
	}
}

// note offers a fact if it holds. Offer the best story first.
func (b *booth) note(holds bool, t *topic, film, rival, n int) {
	if holds {
		b.offered = append(b.offered, fact{topic: t, film: film, rival: rival, n: n})
	}
}

// noteWhile is note for a fact that can stop being true. Its line goes stale when while first fails.
func (b *booth) noteWhile(holds bool, while func() bool, t *topic, film, rival, n int) {
	if holds && while() {
		b.offered = append(b.offered, fact{topic: t, film: film, rival: rival, n: n, while: while})
	}
}

// speak ends a step. It marks the lines that have gone stale, and says the first offered fact that there is room for
// and that has a fresh wording. It repeats a wording only when something must be said. The other facts are dropped.
func (b *booth) speak() (Line, bool) {
	for _, r := range b.said {
		*r.line.stale = *r.line.stale || !r.holds()
	}
	facts := slices.DeleteFunc(b.offered, func(f fact) bool { return !b.hasRoomFor(f.topic) })
	b.offered = b.offered[:0]
	if slices.ContainsFunc(facts, func(f fact) bool { return f.news == vital }) {
		facts = slices.DeleteFunc(facts, func(f fact) bool { return f.news != vital })
	}
	var best remark
	bestAge := -1
	for _, f := range facts {
		if wording, age := b.freshest(f); age > bestAge {
			best, bestAge = remark{fact: f, wording: wording}, age
		}
		if bestAge >= freshAfter {
			break
		}
	}
	if bestAge < 0 {
		return Line{}, false
	}
	if needed := best.news == vital || b.tooFew() || b.threadNeglected(); !needed && bestAge < freshAfter {
		return Line{}, false
	}
	return b.say(best), true
}

// hasRoomFor reports whether a topic may be said now. The rarer it is, the further it may run ahead of the plan.
func (b *booth) hasRoomFor(t *topic) bool {
	if t.news == vital {
		return true
	}
	planned := b.progress * float64(min(4+len(b.players), mostLines-3))
	allowed := planned + [...]float64{filler: -0.8, common: 0, rare: 1.5}[t.news]
	switch {
	case b.times(t) >= max(t.most, 1), len(b.said)+b.reserved >= mostLines:
		return false
	case b.threadNeglected() && !t.hero:
		return false
	case b.tooFew():
		return true
	}
	return b.rest >= readingTime && float64(len(b.said)) <= allowed || b.threadNeglected() && b.rest >= readingTime/2
}

// threadNeglected reports that the contest is half over, and nothing has been said of the hero since it was picked.
func (b *booth) threadNeglected() bool {
	return b.hero != nobody && b.progress >= 0.5 && !slices.ContainsFunc(b.said, func(r remark) bool { return r.hero })
}

// tooFew reports that a line is needed now, if the contest is to have its fewest. A single blow can end a fight that
// is four fifths done, so all but the last line must have been said by then.
func (b *booth) tooFew() bool {
	const lastChance = 0.79
	return len(b.said) < min(1+int(b.progress/lastChance*(fewestLines-2)), fewestLines-1)
}

// hasSaid reports whether a topic has been said of a seat in this contest.
func (b *booth) hasSaid(t *topic, seat int) bool {
	return slices.ContainsFunc(b.said, func(r remark) bool { return r.topic == t && r.film == seat })
}

// times returns how often a topic has been said in this contest.
func (b *booth) times(t *topic) (count int) {
	for _, r := range b.said {
		if r.topic == t {
			count++
		}
	}
	return count
}

// freshest returns the wording of a fact that the club has gone longest without hearing (least recently used), and
// how many contests that is. The age is -1 if no wording can be filled.
func (b *booth) freshest(f fact) (wording string, age int) {
	slots, age := b.slots(f), -1
	for i := range f.witty {
		candidate := f.witty[(i+b.shuffle)%len(f.witty)]
		since := b.Club.sinceHeard(candidate)
		if slices.ContainsFunc(b.said, func(r remark) bool { return r.wording == candidate }) {
			since = 0
		}
		if _, whole := fill(candidate, slots); whole && since > age {
			wording, age = candidate, since
		}
	}
	return wording, age
}

// say words a remark, and notes what must stay so for it to be true: its own condition, any HP that it quotes, and
// that the films it is about are still in.
func (b *booth) say(r remark) Line {
	spoken := r.wording
	if b.wantsPlain(r.fact) {
		spoken = r.plain
	}
	text, _ := fill(spoken, b.slots(r.fact))
	r.line = Line{Kind: r.kind, Text: text, Film: nobody, stale: new(bool)}
	if r.film != nobody {
		r.line.Film = b.players[r.film].film
	}
	in := slices.DeleteFunc([]int{r.film, r.rival}, func(seat int) bool { return seat == nobody || b.out[seat] })
	hp, quotesHP := slices.Clone(b.hp), strings.Contains(spoken, "{hp}")
	r.holds = func() bool {
		return !slices.ContainsFunc(in, func(seat int) bool { return b.out[seat] }) &&
			(!quotesHP || b.hp[r.film] == hp[r.film]) && (r.while == nil || r.while())
	}
	if r.kind == premiseKind {
		b.hero = r.film
	}
	b.said, b.rest = append(b.said, r), 0
	return r.line
}

// wantsPlain reports whether a fact is about a film that gets no jokes. A fact about no film in particular is about
// them all, and goes by the majority.
func (b *booth) wantsPlain(f fact) bool {
	sober := func(seat int) bool { return seat != nobody && b.sober(b.players[seat].film) }
	if f.film == nobody {
		lively := slices.DeleteFunc(slices.Clone(b.players), func(p player) bool { return b.sober(p.film) })
		return 2*len(lively) <= len(b.players)
	}
	return sober(f.film) || sober(f.rival) || f.hero && sober(b.hero)
}

// takeLead returns the fact that opens the last line: the best of the offered ways in which the contest was won.
// It drops the others.
func (b *booth) takeLead() fact {
	lead := b.offered[0]
	b.offered = b.offered[:0]
	return lead
}

// conclude says the last line: a plain sentence on who won, for whom and how, and then the offered end of the story.
func (b *booth) conclude(lead fact) (Line, bool) {
	slots, film := b.slots(lead), b.players[lead.film].film
	slots["wins"] = quoted(b.Contest.Films, film) + " wins"
	if people := peopleOf(b.Contest.Films[film]); people != "" {
		slots["wins"] += " for " + people
	}
	headline, _ := fill(lead.plain, slots)
	line, _ := b.speak()
	line.Kind, line.Text = lead.kind, strings.TrimSpace(headline+" "+line.Text)
	b.said[len(b.said)-1].lead = lead
	return line, true
}

// noteFreshest offers several facts that would each do, starting with the one whose topic the club heard longest ago.
func (b *booth) noteFreshest(facts []fact) {
	lastHeard := func(f fact) int {
		return b.Club.sinceHeard(slices.MinFunc(f.witty, func(x, y string) int { return b.Club.sinceHeard(x) - b.Club.sinceHeard(y) }))
	}
	slices.SortStableFunc(facts, func(x, y fact) int { return cmp.Compare(lastHeard(y), lastHeard(x)) })
	b.offered = append(b.offered, facts...)
}
