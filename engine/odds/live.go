package odds

import (
	"context"

	"supersimbros/engine"
)

// liveError is the standard error at which live odds stop: a miss of 1 point is then 4.5 of them, which
// happens about once in 150,000.
const liveError = 0.01 / 4.5

// Live gives the odds in mid-fight. Its zero value is ready. It keeps its tables between calls, which makes
// them quicker and never changes an answer. It is for one goroutine, and uses no others.
type Live struct {
	counts hitCounts
	end    endgame
}

// Chances returns each seat's chance to win, given the whole HP that each has left, 0 for a seat that is out,
// and the seat that attacks next. They are exact once three or fewer stand, and within 0.01 before that.
// The error is an *InputError or the context's.
func (l *Live) Chances(ctx context.Context, left []int, next int) ([]float64, error) {
	if err := checkPosition(left, next); err != nil {
		return nil, err
	}
	var seats []int
	var falls []fall
	var seed engine.Seed // from the position alone
	for i := range left {
		if seat := (next + i) % len(left); left[seat] > 0 {
			seats, falls = append(seats, seat), append(falls, l.counts.fall(float64(left[seat])))
			seed = seed.Game(uint64(left[seat]))
		}
	}
	win, err := l.inTurnOrder(ctx, falls, seed)
	if err != nil {
		return nil, err
	}
	chances := make([]float64, len(left))
	for i, seat := range seats {
		chances[seat] = win[i]
	}
	return chances, nil
}

func (l *Live) inTurnOrder(ctx context.Context, falls []fall, seed engine.Seed) ([]float64, error) {
	if err := l.end.cover(ctx, mostHits(falls)); err != nil {
		return nil, err
	}
	if len(falls) <= endgameFighters {
		return l.end.weigh(falls), nil
	}
	turns := make([]int, len(falls))
	for i := range turns {
		turns[i] = i
	}
	fighters, _ := pool(turns)
	f, t := newField(turns, falls), newTally(len(falls), 0)
	f.seated = true
	for chunk := uint64(0); ctx.Err() == nil; chunk++ {
		t.add(f.playChunk(seed.Game(chunk), &l.end))
		if t.worstError(fighters) <= liveError {
			return t.wins(fighters), nil
		}
	}
	return nil, ctx.Err()
}

// endgameFighters is how many fighters an endgame holds.
const endgameFighters = 3

// An endgame holds the chances of the last three fighters for every vector of their hits left, in turn
// order from the next attacker. An entry does not depend on the size of the table.
type endgame struct {
	side    int
	chances [][endgameFighters]uint32
}

// cover makes sure that the table reaches a number of hits.
func (e *endgame) cover(ctx context.Context, hits int) error {
	if hits < e.side {
		return ctx.Err()
	}
	s := newSweep(endgameFighters, hits)
	grown := endgame{side: s.side, chances: make([][endgameFighters]uint32, s.side*s.side*s.side)}
	for hero := 1; hero <= hits; hero++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		s.step(nil)
		for at, c := range s.layers[endgameFighters] {
			after, before := at/s.side, at%s.side
			grown.at(hero, after, before)[0] = c[0]
			grown.at(before, hero, after)[1] = c[2]
			grown.at(after, before, hero)[2] = c[1]
		}
	}
	*e = grown
	return nil
}

func (e *endgame) at(first, second, third int) *[endgameFighters]uint32 {
	return &e.chances[(first*e.side+second)*e.side+third]
}

// weigh returns the exact chances of up to three fighters, in turn order.
func (e *endgame) weigh(falls []fall) []float64 {
	ring := [endgameFighters]fall{{1}, {1}, {1}} // an empty seat falls after no hits
	copy(ring[:], falls)
	var sums [endgameFighters]float64
	for first, a := range ring[0] {
		for second, b := range ring[1] {
			for third, c := range ring[2] {
				for i, chance := range e.at(first, second, third) {
					sums[i] += float64(a * b * c * float64(chance))
				}
			}
		}
	}
	total := sums[0] + sums[1] + sums[2]
	return []float64{sums[0] / total, sums[1] / total, sums[2] / total}[:len(falls)]
}
