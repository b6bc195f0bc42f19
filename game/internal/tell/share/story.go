package share

import (
	"context"
	"fmt"
	"slices"

	"supersimbros/engine/race"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/tell/wording"
)

// A Graph is a figure from 0 to 1 for each film at each step of a contest: by step, then by film.
type Graph [][]float64

// A Point is a place on a graph. X runs from the first step to the last and Y from the bottom up, both from 0 to 1.
type Point struct{ X, Y float64 }

// Chances returns the graph of a fight's live odds. It starts from the films' shares, which is what the room was told
// before the seats were dealt.
func Chances(c contest.Contest, odds [][]float64) Graph {
	shares := make([]float64, len(c.Films))
	for film := range shares {
		shares[film] = c.Films.Share(film)
	}
	return append(Graph{shares}, odds...)
}

// Lowest returns the step at which a film's figure was lowest. Of equals it is the first.
func (g Graph) Lowest(film int) (step int) {
	for i, byFilm := range g {
		if byFilm[film] < g[step][film] {
			step = i
		}
	}
	return step
}

// LowestChance words the winner's lowest chance. A crowd's odds are estimates, which can be 0 for a film that wins.
func (g Graph) LowestChance(winner int) string {
	return wording.Percent(max(g[g.Lowest(winner)][winner], 0.001))
}

// Path returns a film's line through the first count steps, and whether it ends because the film went out. A film is
// out from the step after which its figure stays 0.
func (g Graph) Path(film, count int) (path []Point, out bool) {
	const mostPoints = 120 // A longer contest is thinned to about this many.
	end := len(g)
	for end > 0 && g[end-1][film] == 0 {
		end--
	}
	stride, lowest, last := len(g)/mostPoints+1, g.Lowest(film), min(end, count-1)
	for step := 0; step <= last; step++ {
		if step%stride == 0 || step == lowest || step == last {
			path = append(path, g.At(step, film))
		}
	}
	return path, end < count
}

// At returns a film's point at a step.
func (g Graph) At(step, film int) Point {
	return Point{float64(step) / float64(max(len(g)-1, 1)), g[step][film]}
}

// A story is what a card tells of how a contest was won.
type story struct {
	headline string // "Won on 1 HP, from 3%"
	legend   string // what the graph shows
	graph    Graph
	lowStep  int     // where the winner stood worst, if lowLabel is set
	lowLabel string  // "3%"
	wear     float64 // how torn the winner is, from 0 to 1
}

func (r Result) story(ctx context.Context) (story, error) {
	switch c := r.Contest; {
	case c.Walkover():
		return story{}, nil
	case c.Mode == contest.Race:
		return raceStory(c, r.winner())
	case c.Mode == contest.Nim:
		return nimStory(c, r.winner())
	}
	return r.fightStory(ctx)
}

func (r Result) fightStory(ctx context.Context) (story, error) {
	c, winner := r.Contest, r.winner()
	fight, err := c.Fight()
	if err != nil {
		return story{}, err
	}
	survivor := fight.Finish()
	var odds [][]float64
	if err := c.LiveOdds(ctx, func(byFilm []float64) { odds = append(odds, byFilm) }); err != nil {
		return story{}, err
	}
	left, graph := fight.Left(survivor), Chances(c, odds)
	s := story{
		legend: "Chance to win, hit by hit", graph: graph, lowStep: graph.Lowest(winner), lowLabel: graph.LowestChance(winner),
		wear: 1 - float64(left)/c.Entrants[fight.Entrant(survivor)].HP.Points(),
	}
	s.headline = fmt.Sprintf("Won on %d HP, from %s", left, s.lowLabel)
	return s, nil
}

// raceStory graphs how far each film's best lane was ahead of the average, up to the winner's finish.
func raceStory(c contest.Contest, winner int) (story, error) {
	const halfway = race.Length / 2 // Nearly every film is last at some time before this.
	running, err := c.Race()
	if err != nil {
		return story{}, err
	}
	s := story{legend: "Who was ahead, second by second", wear: 0.25}
	worst, gap, bottom, top := 1, 0.0, 0.0, 0.0
	for won := false; !won; {
		running.Step()
		_, won = c.CertainInRace(running)
		best, mean := make([]float64, len(c.Films)), 0.0
		for lane := range running.Lanes() {
			film := c.Entrants[running.Entrant(lane)].Film
			best[film] = max(best[film], float64(running.Distance(lane)))
		}
		ranked := slices.Sorted(slices.Values(best))
		slices.Reverse(ranked)
		if place := slices.Index(ranked, best[winner]) + 1; ranked[0] >= halfway && place >= worst {
			worst, s.lowStep = place, len(s.graph)
		}
		gap = ranked[0] - ranked[1]
		for _, distance := range best {
			mean += distance / float64(len(best))
		}
		for film := range best {
			best[film] -= mean
		}
		s.graph, bottom, top = append(s.graph, best), min(bottom, slices.Min(best)), max(top, slices.Max(best))
	}
	for _, byFilm := range s.graph {
		for film := range byFilm {
			byFilm[film] = 0.04 + 0.96*(byFilm[film]-bottom)/max(top-bottom, 1) // 0 would mean out.
		}
	}
	s.headline = "Won"
	if gap < race.Pace {
		s.headline = "Won by a whisker,"
	}
	switch worst {
	case 1:
		s.headline += " from the front"
	case len(c.Films):
		s.headline, s.lowLabel = s.headline+" from last place", "last"
	default:
		s.lowLabel = english.Ordinal(worst)
		s.headline += " from " + s.lowLabel + " place"
	}
	return s, nil
}

// nimStory graphs how much each film had gathered, until its last seat met the bees.
func nimStory(c contest.Contest, winner int) (story, error) {
	table, err := c.Table()
	if err != nil {
		return story{}, err
	}
	game, gathered := table.Game(), make([]float64, len(c.Films))
	s := story{legend: "Fruit picked, until the bees came", wear: 0.25}
	traps, most := 0, 1.0 // piles that the winner emptied, leaving the bees to the next seat
	record := func() {
		step := make([]float64, len(c.Films))
		for seat := range game.Seats() {
			if film := table.Entrant(seat).Film; game.Place(seat) <= 1 {
				step[film], most = 1+gathered[film], max(most, 1+gathered[film]) // 0 would mean out.
			}
		}
		s.graph = append(s.graph, step)
	}
	for record(); !game.Over(); record() {
		round := game.Round()
		move, played := table.Step()
		if !played {
			break
		}
		film := table.Entrant(move.Seat).Film
		if gathered[film] += float64(move.Take); film == winner && game.Round() > round {
			traps++
		}
	}
	for _, byFilm := range s.graph {
		for film := range byFilm {
			byFilm[film] /= most
		}
	}
	s.headline = "Won by a move, ahead of the bees"
	if traps > 1 {
		s.headline = fmt.Sprintf("Won by setting off the bees %d times", traps)
	}
	return s, nil
}
