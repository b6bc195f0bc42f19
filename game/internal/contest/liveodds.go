package contest

import (
	"context"
	"fmt"

	"supersimbros/engine/odds"
)

// LiveOdds plays the arena fight and calls each with every film's chance to win: once before the first turn,
// then after every hit. each may keep the slice. It can be slow, and stops when ctx does.
func (c Contest) LiveOdds(ctx context.Context, each func(byFilm []float64)) error {
	if !c.Mode.HasOdds() {
		return badOption("--odds works only with --mode arena, and the mode is %v", c.Mode)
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
