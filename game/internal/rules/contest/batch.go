package contest

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"supersimbros/engine"
)

const (
	chunk        = 1024 // how many games a core claims at a time
	gamesUnasked = 16   // between two looks at the context, which cost as much as a turn
)

// A player plays the contest with one seed after another, and returns the entrant that wins.
type player func(engine.Seed) int

// A batch hands out the numbers of its games to the cores that play them.
type batch struct {
	seed          engine.Seed
	games         uint64
	claimed, done atomic.Uint64
}

// Batch plays the contest's setup so many times on all cores, and returns the wins by film. Each game has its
// own seed, derived from the contest's, so the result is the same on any number of cores. progress may be
// nil, and is called on the caller's goroutine. It stops with ctx's error as soon as ctx ends.
func (c Contest) Batch(ctx context.Context, games int64, progress func(done int64)) (wins []int64, err error) {
	if games < 1 {
		return nil, badOption("a batch needs at least 1 game, not %d", games)
	}
	if c.Skill() {
		return nil, badOption("a batch of games is played by the computer alone")
	}
	if progress == nil {
		progress = func(int64) {}
	}
	if c.Walkover() {
		progress(games)
		return []int64{games}, nil
	}
	players := make([]player, min(int64(runtime.GOMAXPROCS(0)), (games-1)/chunk+1))
	for i := range players {
		if players[i], err = c.player(); err != nil {
			return nil, err
		}
	}

	b := batch{seed: c.Seed, games: uint64(games)}
	tallies := make([][engine.MaxSeats]int64, len(players))
	var others sync.WaitGroup
	for i := 1; i < len(players); i++ {
		others.Go(func() { tallies[i] = b.work(ctx, players[i], func(int64) {}) })
	}
	tallies[0] = b.work(ctx, players[0], progress)
	others.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	progress(games)

	wins = make([]int64, len(c.Films))
	for _, tally := range tallies {
		for i, entrant := range c.Entrants {
			wins[entrant.Film] += tally[i]
		}
	}
	return wins, nil
}

// work plays chunks until none is left, and returns its wins by entrant.
func (b *batch) work(ctx context.Context, play player, progress func(done int64)) (wins [engine.MaxSeats]int64) {
	for {
		first := b.claimed.Add(chunk) - chunk
		if first >= b.games {
			return wins
		}
		end := min(first+chunk, b.games)
		for game := first; game < end; game++ {
			if game%gamesUnasked == 0 && ctx.Err() != nil {
				return wins
			}
			wins[play(b.seed.Game(game))]++
		}
		progress(int64(b.done.Add(end - first)))
	}
}

func (c Contest) player() (player, error) {
	switch c.Mode {
	case Arena:
		fight, err := c.Fight()
		return func(seed engine.Seed) int { fight.Reset(seed); return fight.Entrant(fight.Finish()) }, err
	case Race:
		race, err := c.Race()
		return func(seed engine.Seed) int { race.Reset(seed); return race.Entrant(race.Decide()) }, err
	case Nim:
		game, err := c.Nim()
		return func(seed engine.Seed) int { game.Reset(seed); return game.Entrant(game.Finish()) }, err
	}
	return nil, c.Mode.unknown()
}
