package calibrate

import (
	"context"
	"math"
	"slices"

	"supersimbros/engine/arena"
	"supersimbros/engine/odds"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
)

// An answer is the HP and the win chances of one lineup.
type answer struct {
	odds.Result
	groups  []int      // nil if the HP were given
	formula []arena.HP // likewise
	wins    []int64    // in real fights, if any were played
}

func (r Request) answers(ctx context.Context, progress func(float64)) ([]answer, error) {
	if r.HP != nil {
		result, err := odds.WinChances(ctx, r.HP, progress)
		return []answer{{Result: result}}, blame("--hp", err)
	}
	lineups := [][]int{r.Groups}
	if r.wantsTable() {
		lineups = groupings(r.People)
	}
	// The bar follows the work, nearly all of which is for five films or more.
	effort := func(groups []int) float64 { return float64(max(1, 100*min(len(groups)-4, 2))) }
	var total, done float64
	for _, groups := range lineups {
		total += effort(groups)
	}
	answers := make([]answer, len(lineups))
	for i, groups := range lineups {
		result, err := odds.FairHP(ctx, groups, func(own float64) { progress((done + own*effort(groups)) / total) })
		if err != nil {
			return nil, blame("--groups", err)
		}
		answers[i] = answer{Result: result, groups: groups, formula: odds.FormulaHP(groups)}
		done += effort(groups)
		progress(done / total)
	}
	return answers, nil
}

// groupings lists the ways in which up to so many people can back two or more films: by people, then by
// films, each with its most popular film first.
func groupings(people int) [][]int {
	var all [][]int
	var split func(groups []int, left, largest int)
	split = func(groups []int, left, largest int) {
		if left == 0 {
			all = append(all, slices.Clone(groups))
		}
		for backers := min(left, largest); backers > 0; backers-- {
			split(append(groups, backers), left-backers, backers)
		}
	}
	for n := 2; n <= people; n++ {
		first := len(all)
		split(nil, n, n-1)
		slices.SortStableFunc(all[first:], func(a, b []int) int { return len(a) - len(b) })
	}
	return all
}

func (a answer) people() int {
	people := 0
	for _, backers := range a.groups {
		people += backers
	}
	return people
}

func (a answer) share(film int) float64 { return float64(a.groups[film]) / float64(a.people()) }

// wholeHP is the nearest whole number to a film's HP as printed.
func (a answer) wholeHP(film int) int { return int((a.HP[film] + arena.Point/2) / arena.Point) }

func (a answer) method() string {
	if a.Exact {
		return "exact"
	}
	return "estimate"
}

// play checks each answer with real fights, by the rules that the show uses.
func (r Request) play(ctx context.Context, answers []answer, progress func(float64)) error {
	for i, a := range answers {
		fight := contest.Contest{Setup: contest.Setup{Mode: contest.Arena}, Seed: r.Seed}
		for film, hp := range a.HP {
			fight.Films = append(fight.Films, house.Entry{Picks: 1})
			fight.Entrants = append(fight.Entrants, contest.Entrant{Film: film, HP: hp})
		}
		report := part(progress, i, len(answers))
		wins, err := fight.Batch(ctx, r.Games, func(done int64) { report(float64(done) / float64(r.Games)) })
		if err != nil {
			return err
		}
		answers[i].wins = wins
	}
	return nil
}

// gaps returns the widest gap between a film's win rate and its win chance, and about how wide luck alone
// makes the widest gap at most, 95 times in 100.
func gaps(answers []answer, games int64) (widest, luck float64) {
	films := 0
	for _, a := range answers {
		films += len(a.Win)
	}
	sigmas := math.Sqrt2 * math.Erfinv(1-0.05/float64(films))
	for _, a := range answers {
		for film, win := range a.Win {
			widest = max(widest, math.Abs(float64(a.wins[film])/float64(games)-win))
			luck = max(luck, math.Hypot(sigmas*math.Sqrt(win*(1-win)/float64(games)), a.Error))
		}
	}
	return widest, luck
}
