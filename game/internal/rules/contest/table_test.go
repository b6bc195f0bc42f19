package contest_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/engine"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
)

func mustTable(t *testing.T, c contest.Contest) *contest.Table {
	t.Helper()
	table, err := c.Table()
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func stepAll(table *contest.Table) (moves []nim.Move) {
	for move, ok := table.Step(); ok; move, ok = table.Step() {
		moves = append(moves, move)
	}
	return moves
}

func TestAGameWithPeopleResumesAfterEveryMove(t *testing.T) {
	people := []identity.Name{"Ana", "Cy"}
	for seed := range engine.Seed(30) {
		c := mustNew(t, friends(), contest.Options{Mode: contest.Nim, Party: seed%2 == 0, Humans: people}, seed)
		live := mustTable(t, c)
		seen := stepAll(live)
		for live.Waiting() {
			mover := live.Entrant(live.Game().Mover()).Backer
			if _, decided := c.Winner(); decided || c.Order() != nil || !slices.Contains(people, mover) {
				t.Fatalf("seed %d: waiting for %q, decided %t", seed, mover, decided)
			}
			take := nim.Take(min(live.Game().Left(), 1+len(seen)%2))
			move, err := live.Play(take)
			if err != nil {
				t.Fatal(err)
			}
			seen = slices.Concat(seen, []nim.Move{move}, stepAll(live))
			if c, err = c.WithMove(take); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(seen, stepAll(mustTable(t, c))); diff != "" {
				t.Fatalf("seed %d (-live +resumed):\n%s", seed, diff)
			}
		}
		if film, decided := c.Winner(); !decided || film != live.Entrant(live.Game().Mover()).Film || len(c.Moves) < 2 {
			t.Errorf("seed %d: film %d, decided %t, after %v", seed, film, decided, c.Moves)
		}
		if _, err := c.WithMove(nim.One); err == nil {
			t.Errorf("seed %d: a move was taken after the end", seed)
		}
	}
}

func TestAPersonsMistakes(t *testing.T) {
	options := contest.Options{Mode: contest.Nim, Piles: []int64{4}, Humans: []identity.Name{"Ana", "Ben"}}
	films := lineup(1, 1)
	films[0].Backers, films[1].Backers = options.Humans[:1], options.Humans[1:]
	c := mustNew(t, films, options, 1)

	c.Moves = []nim.Take{nim.Two, nim.One}
	if same, err := c.WithMove(nim.Two); err == nil || len(same.Moves) != 2 {
		t.Errorf("taking 2 of 1: moves %v, error %v", same.Moves, err)
	}
	table := mustTable(t, c)
	if _, err := table.Play(nim.One); err == nil {
		t.Error("a recorded move was replaced")
	}

	c.Moves = []nim.Take{nim.Two, nim.Two}
	table = mustTable(t, c)
	stepAll(table)
	if slip, _ := table.Review(0); slip != (nim.Slip{Left: 4, Better: nim.One, Could: 1}) {
		t.Errorf("the review is %+v", slip)
	}
}
