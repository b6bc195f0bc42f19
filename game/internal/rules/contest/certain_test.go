package contest_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"supersimbros/engine"
	"supersimbros/engine/arena"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A verdict is what is certain after one step of a contest.
type verdict struct {
	film    int
	certain bool
}

func verdictOf(film int, certain bool) verdict { return verdict{film, certain} }

// playFight, playRace and playNim play a contest, and return the verdict after each step and the film that won.
func playFight(c contest.Contest, _ *rand.Rand) (verdicts []verdict, winner int) {
	fight, _ := c.Fight()
	for turn, more := fight.Step(); more; turn, more = fight.Step() {
		var fighters []contest.Fighter
		for seat := range fight.Seats() {
			fighters = append(fighters, contest.Fighter{Film: c.Entrants[fight.Entrant(seat)].Film, HP: fight.Left(seat)})
		}
		verdicts = append(verdicts, verdictOf(contest.CertainInFight(fighters, turn.Attacker)))
	}
	winner, _ = c.Winner()
	return verdicts, winner
}

func playRace(c contest.Contest, _ *rand.Rand) (verdicts []verdict, winner int) {
	race, _ := c.Race()
	for _, more := race.Step(); more; _, more = race.Step() {
		verdicts = append(verdicts, verdictOf(c.CertainInRace(race)))
	}
	winner, _ = c.Winner()
	return verdicts, winner
}

// People move at random, so that a verdict which counts on their skill is caught.
func playNim(c contest.Contest, chance *rand.Rand) (verdicts []verdict, winner int) {
	game, _ := c.Nim()
	in := func(seat int) contest.Entrant { return c.Entrants[game.Entrant(seat)] }
	for !game.Over() {
		take := game.Choice()
		if in(game.Mover()).Human {
			take = nim.Take(1 + chance.IntN(min(game.Left(), 2)))
		}
		_, _ = game.Play(take)
		var ring []contest.Player
		for step := range game.Seats() {
			if seat := (game.Mover() + step) % game.Seats(); game.Place(seat) <= 1 {
				ring = append(ring, contest.Player{Film: in(seat).Film, Computer: !in(seat).Human})
			}
		}
		view := make([]nim.Object, nim.InView)
		for i := range view {
			view[i] = game.Ahead(i)
		}
		verdicts = append(verdicts, verdictOf(contest.CertainInNim(ring, view)))
	}
	return verdicts, in(game.Mover()).Film
}

// randomContest has 2 to 5 films of one or two entrants each, with any HP, and in nim some people.
func randomContest(mode contest.Mode, seed engine.Seed, chance *rand.Rand) contest.Contest {
	c := contest.Contest{Seed: seed, Setup: contest.Setup{Mode: mode, Party: seed%2 == 0}}
	for film := range 2 + chance.IntN(4) {
		c.Films = append(c.Films, house.Entry{Film: identity.Film{Title: fmt.Sprint(film)}, Picks: 1})
		for range 1 + chance.IntN(2) {
			hp := arena.Point * arena.HP(1+chance.IntN(150))
			c.Entrants = append(c.Entrants, contest.Entrant{Film: film, HP: hp, Human: mode == contest.Nim && chance.IntN(3) == 0})
		}
	}
	return c
}

func TestOnceCertainThatFilmWins(t *testing.T) {
	for mode, play := range map[contest.Mode]func(contest.Contest, *rand.Rand) ([]verdict, int){
		contest.Arena: playFight, contest.Race: playRace, contest.Nim: playNim,
	} {
		chance, early := rand.New(rand.NewPCG(1, uint64(mode))), 0
		for seed := range engine.Seed(600) {
			verdicts, winner := play(randomContest(mode, seed, chance), chance)
			for step, v := range verdicts {
				if wasCertain := step > 0 && verdicts[step-1].certain; v.certain && v.film != winner || wasCertain && !v.certain {
					t.Fatalf("%v, seed %d: step %d has the verdict %+v, and film %d wins", mode, seed, step, v, winner)
				}
			}
			if !verdicts[len(verdicts)-1].certain {
				t.Fatalf("%v, seed %d: the result is never certain", mode, seed)
			}
			if len(verdicts) > 1 && verdicts[len(verdicts)-2].certain {
				early++
			}
		}
		if early == 0 {
			t.Errorf("%v: no result was certain before the last step", mode)
		}
	}
}

// mayWin searches every way that a fight could go from a seat's turn, and returns a bit for each seat that wins in
// one of them. The lowest and the highest roll are enough to find them all.
func mayWin(hp [3]int, seat int) (winners uint) {
	if hp[seat] == 0 {
		return mayWin(hp, (seat+1)%3)
	}
	for target := range hp {
		for _, roll := range []int{1, arena.Sides} {
			if next := hp; target != seat && hp[target] > 0 {
				next[target] = max(hp[target]-roll, 0)
				winners |= mayWin(next, (seat+1)%3)
			}
		}
	}
	if winners == 0 {
		return 1 << seat
	}
	return winners
}

func TestAFightIsCertainExactlyWhenOnlyOneFighterCanWin(t *testing.T) {
	for _, strong := range []int{20, 21, 40, 41, 60, 61, 81, 100, 101} {
		for weak := range 6 {
			hp := [3]int{strong, 1 + weak%2, weak / 2}
			for last := range hp {
				film, certain := contest.CertainInFight([]contest.Fighter{{HP: hp[0]}, {Film: 1, HP: hp[1]}, {Film: 2, HP: hp[2]}}, last)
				if want := mayWin(hp, (last+1)%3) == 1; certain != want || certain && film != 0 {
					t.Errorf("%v after seat %d: certain is %t, for film %d", hp, last, certain, film)
				}
			}
		}
	}
}
