package odds

import (
	"math"
)

// A tally adds up played games by pool. A pool's take in one game is the chance that a film of its own wins.
type tally struct {
	games   int
	takes   []float64
	squares []float64
	// Only for games with scores: each pool's luck in its hits to fall, and take times luck for each pair.
	luck, products []float64
}

func newTally(pools, scored int) tally {
	// The spare room keeps tallies that different cores write out of each other's cache lines.
	const spare = 16
	sums := make([]float64, 2*pools+scored+pools*scored, 2*pools+scored+pools*scored+spare)
	return tally{
		takes: sums[:pools], squares: sums[pools:][:pools],
		luck: sums[2*pools:][:scored], products: sums[2*pools+scored:],
	}
}

func (t *tally) credit(last *[endgameFighters]fighter, chances *[endgameFighters]uint32, luck []float64) {
	for i, f := range last {
		var pooled uint32
		for j, other := range last {
			chance := chances[j]
			if other.pool() != f.pool() {
				chance = 0
			}
			pooled += chance
		}
		chance := float64(float64(chances[i]) * (1.0 / certain))
		t.takes[f.pool()] += chance
		t.squares[f.pool()] += float64(chance * float64(pooled) * (1.0 / certain))
		products := t.products[f.pool()*len(luck):][:len(luck)]
		for j := range luck {
			products[j] += float64(chance * luck[j])
		}
	}
	for j := range luck {
		t.luck[j] += luck[j]
	}
}

func (t *tally) add(other tally) {
	t.games += other.games
	addTo(t.takes, other.takes)
	addTo(t.squares, other.squares)
	addTo(t.luck, other.luck)
	addTo(t.products, other.products)
}

func addTo(sums, more []float64) {
	for i := range sums {
		sums[i] += more[i]
	}
}

func (t *tally) mean(pool int) float64 { return t.takes[pool] / float64(t.games) }

// wins returns the chance of one film of each pool.
func (t *tally) wins(films pools) []float64 {
	win := make([]float64, len(t.takes))
	for i, size := range films.sizes {
		win[i] = t.mean(i) / float64(size)
	}
	return films.normalise(win)
}

// bound covers the error of all wins at once, 95 times in 100.
func (t *tally) bound(films pools) float64 { return sigmas(len(films.sizes)) * t.worstError(films) }

// worstError is the largest standard error of any film's chance.
func (t *tally) worstError(films pools) float64 {
	worst := 0.0
	for i, size := range films.sizes {
		worst = max(worst, t.standardError(i, 0)/float64(size))
	}
	return worst
}

// standardError is that of a pool's mean, less any variance that is explained otherwise. It allows for one
// surprise, since games that all ended alike do not show that they always will.
func (t *tally) standardError(pool int, explained float64) float64 {
	spread := t.squares[pool] - float64(t.takes[pool]*t.mean(pool)) - float64(explained*float64(t.games))
	return math.Sqrt(max(spread, 0)+1) / float64(t.games)
}

// slope returns how much a pool's mean grows for each HP given to all films of another. That is the
// covariance of the one's take and the other's luck.
func (t *tally) slope(pool, given int) float64 {
	return (t.products[pool*len(t.luck)+given] - float64(t.mean(pool)*t.luck[given])) / float64(t.games)
}

// sigmas returns how many standard errors cover several estimates at once, 95 times in 100. It shares the
// 5% among them, and solves Mills' bound on the normal tail, 2 φ(z) / z, for z.
func sigmas(estimates int) float64 {
	const twicePeak = 0.7978845608 // 2 φ(0)
	z := 2.0
	for range 8 {
		z = math.Sqrt(2 * ln(twicePeak*float64(estimates)/(0.05*z)))
	}
	return z
}
