package commentary

import (
	"fmt"
	"slices"

	"supersimbros/game/internal/base/english"
)

// An Award consoles a film that lost.
type Award struct {
	Title  string // "Best Stunts"
	Film   int
	Reason string // "survived 3 lethal rolls"
}

const mostAwards = 3

// soberAward is the title of every award to a film that gets no jokes.
const soberAward = "Special Mention"

// Awards returns two or three awards for the losers of a decided contest, rarest first. A film gets two only when it
// is the only loser. A walkover has none.
func (b Bill) Awards() []Award {
	order := b.Contest.Order()
	if len(order) < 2 {
		return nil
	}
	j := jury{Bill: b, order: order}
	j.most("Lifetime Achievement", manyTries, b.try, numbering("put up %d times"))
	switch t, err := b.transcribe(); {
	case err != nil:
	case t.fight != nil:
		j.judgeFight(t.fight)
	case t.race != nil:
		j.judgeRace(t.race)
	case t.nim != nil:
		j.judgeNim(t.nim)
	}
	j.nominate("Best Supporting Film", order[1], "came second")
	return j.decide()
}

// A jury gathers nominations, rarest first.
type jury struct {
	Bill
	order     []int // films, the winner first
	nominated []Award
}

// dealt picks one of an award's titles, and a different one from one contest to the next.
func (j *jury) dealt(titles ...string) string {
	if j.Club == nil {
		return titles[0]
	}
	return titles[j.Club.number%len(titles)]
}

func (j *jury) nominate(title string, film int, reason string) {
	if film == j.order[0] {
		return
	}
	if j.sober(film) {
		title = soberAward
	}
	j.nominated = append(j.nominated, Award{title, film, reason})
}

// most nominates the loser with the highest figure, if that figure reaches least. Films that already have a nomination
// are passed over unless there are no others, and a tie goes to the better place.
func (j *jury) most(title string, least int, figure func(film int) int, reason func(n int) string) {
	losers := slices.DeleteFunc(slices.Clone(j.order[1:]), func(film int) bool { return honoured(j.nominated, film) })
	if len(losers) == 0 {
		losers = j.order[1:]
	}
	best := slices.MaxFunc(losers, func(a, b int) int { return figure(a) - figure(b) })
	if figure(best) >= least {
		j.nominate(title, best, reason(figure(best)))
	}
}

func honoured(awards []Award, film int) bool {
	return slices.ContainsFunc(awards, func(a Award) bool { return a.Film == film })
}

func (j *jury) decide() []Award {
	var awards []Award
	for _, award := range j.nominated {
		if len(awards) < mostAwards && !honoured(awards, award.Film) {
			awards = append(awards, award)
		}
	}
	if len(awards) == 1 && len(j.nominated) > 1 {
		return j.nominated[:2]
	}
	return awards
}

// byFilm sums a figure over the seats of each film.
func byFilm(players []player, figure func(seat int) int) func(film int) int {
	sums := map[int]int{}
	for seat, p := range players {
		sums[p.film] += figure(seat)
	}
	return func(film int) int { return sums[film] }
}

func counting(format, noun string) func(int) string {
	return func(n int) string { return fmt.Sprintf(format, english.Counted(n, noun)) }
}

func numbering(format string) func(int) string {
	return func(n int) string { return fmt.Sprintf(format, n) }
}

func (j *jury) last() int { return j.order[len(j.order)-1] }

func (j *jury) judgeFight(f *Fight) {
	sum := func(figure func(fighter) int) func(int) int {
		return byFilm(f.players, func(seat int) int { return figure(f.fighters[seat]) })
	}
	j.most(j.dealt("Best Tragedy", "Best Alternate Ending", "Best Tearjerker"), 1,
		sum(func(x fighter) int { return x.missedWins }), counting("had %s to win it", "roll"))
	j.most(j.dealt("Best Stunts", "Best Cliffhanger", "Best Plot Armour"), 2,
		sum(func(x fighter) int { return x.scares }), counting("survived %s", "close call"))
	j.most(j.dealt("Best Editing", "Best Villain"), 2,
		sum(func(x fighter) int { return x.knockouts }), counting("cut %s", "rival"))
	j.most(j.dealt("Best Special Effects", "Best Explosions"), 2,
		sum(func(x fighter) int { return x.twenties }), numbering("rolled %d twenties"))
	j.most(j.dealt("Best Comedy", "Best Blooper Reel", "Best Slapstick"), 2,
		sum(func(x fighter) int { return x.ones }), numbering("rolled %d ones"))
	if len(j.order) > 2 {
		j.nominate(j.dealt("Best Exit", "Best Death Scene", "Best Sport"), j.last(), "first out")
	}
	j.most(j.dealt("Best Action", "Best Choreography", "Loudest Picture"), 1,
		sum(func(x fighter) int { return x.dealt }), numbering("dealt %d damage"))
}

func (j *jury) judgeRace(r *Race) {
	if r.halfwayLeader != nobody {
		j.nominate("Best First Half", r.players[r.halfwayLeader].film, "led at halfway")
	}
	if len(j.order) > 2 {
		j.nominate(j.dealt("Best Post-Credits Scene", "Best Slow Burn", "Longest Running Time"), j.last(), "came last")
	}
	j.most(j.dealt("Best Stunts", "Best Slapstick", "Best Cliffhanger"), 1,
		byFilm(r.players, func(i int) int { return r.lanes[i].slips }), counting("slipped %s", "time"))
	j.most("Best Chase", 1, byFilm(r.players, func(i int) int { return r.lanes[i].surges }), counting("surged %s", "time"))
}

func (j *jury) judgeNim(n *Nim) {
	j.most("Best Box Office", 1, byFilm(n.players, n.game.Coins), counting("left with %s", "coin"))
	if len(j.order) > 2 {
		j.nominate(j.dealt("Best Exit", "Best Death Scene", "Best Sport"), j.last(), "first out")
	}
	j.most("Best Catering", 0, byFilm(n.players, func(seat int) int { return n.pickers[seat].taken }), numbering("picked %d off the bough"))
}
