package contest

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"supersimbros/engine/arena"
	"supersimbros/engine/odds"
)

// CheckShares reports a setup that does not give each film its share. The contest must have passed Validate, which
// settles it for lanes and seats by counting them. In the arena it finds fair HP again, which can take seconds.
func (c Contest) CheckShares(ctx context.Context) error {
	if !c.Mode.HasHP() {
		return nil
	}
	weights := slices.Repeat([]int{1}, len(c.Films))
	if c.calibrated() {
		weights = c.Films.Weights()
	}
	sorted := slices.Sorted(slices.Values(weights))
	fair, err := rememberedFairHP(ctx, sorted)
	if err != nil {
		return fmt.Errorf("finding fair HP: %w", err)
	}
	for _, entrant := range c.Entrants {
		share, want := c.Films.Share(entrant.Film), fair.HP[slices.Index(sorted, weights[entrant.Film])]
		if math.Abs((entrant.HP - want).Points()) > hpTolerance(share, fair.Exact) {
			return fmt.Errorf("%s has %.2f HP, but its share of %.1f%% needs %.2f",
				c.Films[entrant.Film].Film, entrant.HP.Points(), 100*share, want.Points())
		}
	}
	return nil
}

// hpTolerance is the calibration's error, in HP. Exact HP is only rounded. An estimate may miss a share by 0.1
// points or by 2% of it, and a share grows by 1% of itself for about 0.2 HP.
func hpTolerance(share float64, exact bool) float64 {
	if exact {
		return 1.5 * arena.HP(1).Points()
	}
	return 20 * min(0.001/share, 0.02)
}

// fairByWeights remembers answers, because a merge checks many nights and a club has few different groupings.
var fairByWeights sync.Map

func rememberedFairHP(ctx context.Context, weights []int) (odds.Result, error) {
	key := fmt.Sprint(weights)
	if known, found := fairByWeights.Load(key); found {
		return known.(odds.Result), nil
	}
	fair, err := odds.FairHP(ctx, weights, nil)
	if err == nil {
		fairByWeights.Store(key, fair)
	}
	return fair, err
}
