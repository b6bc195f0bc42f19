// Package contest joins a lineup to an engine: a mode, its setup and a seed, from which every event is
// derived. It plays contests one at a time or in batches, and neither stores nor shows them.
package contest

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"slices"

	"supersimbros/engine"
	"supersimbros/engine/arena"
	"supersimbros/engine/nim"
	"supersimbros/engine/odds"
	"supersimbros/engine/race"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// An Entrant is one fighter, lane or seat, before the engine shuffles them.
type Entrant struct {
	Film   int           // index into the lineup
	Backer identity.Name // whom it stands for alone; "" for a nameless pick or a whole film
	HP     arena.HP      // arena only
	Human  bool          // nim only
}

// A Setup is all that an engine needs besides the seed, so a replay never needs the calibrator.
type Setup struct {
	Mode      Mode
	Entrants  []Entrant
	Duplicate bool
	Party     bool
	Piles     []int64 // none when the seed draws them
}

// A Contest is one seeded contest between the films of a lineup.
type Contest struct {
	Setup
	Seed  engine.Seed
	Films house.Lineup
	Moves []nim.Take // the human moves so far, in order

	// Leeway bounds how far estimated HP leaves any film's chance from its share, 95 times in 100. Only New knows
	// it, and it is 0 where the HP is exact.
	Leeway float64
}

// FreshSeed returns a seed that nobody can foresee.
func FreshSeed() engine.Seed {
	var bytes [8]byte
	_, _ = rand.Read(bytes[:]) // It never fails.
	return engine.Seed(binary.LittleEndian.Uint64(bytes[:]))
}

// Walkover reports whether there is a single film, which wins with no contest.
func (c Contest) Walkover() bool { return len(c.Films) == 1 }

// Skill reports whether a person plays a seat, so that the shares no longer hold.
func (c Contest) Skill() bool {
	return slices.ContainsFunc(c.Entrants, func(e Entrant) bool { return e.Human })
}

// Fight returns the arena fight before its first turn.
func (c Contest) Fight() (*arena.Fight, error) {
	hp := make([]arena.HP, len(c.Entrants))
	for i, entrant := range c.Entrants {
		hp[i] = entrant.HP
	}
	return arena.New(hp, c.Seed)
}

// Race returns the race before its first tick.
func (c Contest) Race() (*race.Race, error) { return race.New(len(c.Entrants), c.Seed) }

// Nim returns the game of nim before its first move. Table plays it with the human moves.
func (c Contest) Nim() (*nim.Game, error) {
	return nim.New(nim.Rules{Seats: len(c.Entrants), Party: c.Party, Piles: c.Piles}, c.Seed)
}

// LiveOdds plays the arena fight and calls each with every film's chance to win: once before the first turn,
// then after every hit. each may keep the slice. It can be slow, and stops when ctx does.
func (c Contest) LiveOdds(ctx context.Context, each func(byFilm []float64)) error {
	if !c.Mode.HasOdds() {
		return badOption("live odds are only for the arena, and the mode is %v", c.Mode)
	}
	fight, err := c.Fight()
	if err != nil {
		return err
	}
	var live odds.Live
	left := make([]int, fight.Seats())
	for more := true; more; _, more = fight.Step() {
		if err := ctx.Err(); err != nil {
			return err
		}
		for seat := range left {
			left[seat] = fight.Left(seat)
		}
		bySeat, err := live.Chances(ctx, left, fight.Next())
		if err != nil {
			return fmt.Errorf("working out the odds: %w", err)
		}
		byFilm := make([]float64, len(c.Films))
		for seat, chance := range bySeat {
			film := c.Entrants[fight.Entrant(seat)].Film
			byFilm[film] = min(byFilm[film]+chance, 1) // Rounding can carry a sum past certainty.
		}
		each(byFilm)
	}
	return nil
}
