package contest_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"supersimbros/game/internal/rules/contest"
)

// BenchmarkBatchAgainstPlainLoop plays 900,000 fights of 2,1,1 both ways, and reports the ratio of their times.
func BenchmarkBatchAgainstPlainLoop(b *testing.B) {
	const games = 900_000
	c := mustNew(b, friends(), contest.Options{}, 1)
	dice := rand.New(rand.NewPCG(1, 2))
	var plain, batch time.Duration
	for b.Loop() {
		start := time.Now()
		for range games {
			plainFight(dice, []int{118, 100, 100})
		}
		middle := time.Now()
		mustBatch(b, c, games)
		plain, batch = plain+middle.Sub(start), batch+time.Since(middle)
	}
	b.ReportMetric(batch.Seconds()/plain.Seconds(), "batch/plain")
	b.ReportMetric(float64(batch.Nanoseconds())/games/float64(b.N), "ns/game")
}

// plainFight is the arena as one would first write it, on one core and without allocating.
func plainFight(dice *rand.Rand, hp []int) {
	dice.Shuffle(len(hp), func(i, j int) { hp[i], hp[j] = hp[j], hp[i] })
	for attacker := 0; len(hp) > 1; attacker++ {
		if attacker == len(hp) {
			attacker = 0
		}
		target := dice.IntN(len(hp) - 1)
		if target >= attacker {
			target++
		}
		if hp[target] -= dice.IntN(20) + 1; hp[target] <= 0 {
			hp = slices.Delete(hp, target, target+1)
			if target < attacker {
				attacker--
			}
		}
	}
}

func BenchmarkBatch(b *testing.B) {
	for name, options := range fairWays() {
		c := mustNew(b, lineup(2, 1, 1, 1), options, 1)
		b.Run(name, func(b *testing.B) { mustBatch(b, c, int64(b.N)) })
	}
}
