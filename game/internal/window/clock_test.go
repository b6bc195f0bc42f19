package window

import (
	"math/rand/v2"
	"testing"
	"time"
)

func TestThePaceIsTheSameAtAnyFrameRate(t *testing.T) {
	jitter := rand.New(rand.NewPCG(1, 2))
	for _, hertz := range []int{4, 24, 30, 50, 60, 75, 144, 1000} {
		start, frame := time.Unix(0, 0), time.Second/time.Duration(hertz)
		c, ticks := clock{last: start}, 0
		for i := range 100 * hertz {
			count := c.ticks(start.Add(time.Duration(i+1)*frame + time.Duration(jitter.Int64N(int64(frame/5)))))
			if hertz == 60 && count != 1 || hertz == 30 && count != 2 {
				t.Fatalf("%d Hz judders: frame %d has %d ticks", hertz, i, count)
			}
			ticks += count
		}
		if ticks < 5997 || ticks > 6003 {
			t.Errorf("%d Hz: %d ticks in 100 s, want 6000", hertz, ticks)
		}
	}
}

func TestWakingFromSleepSkipsNothing(t *testing.T) {
	c := clock{last: time.Unix(0, 0)}
	if ticks := c.ticks(time.Unix(3600, 0)); ticks != 1 {
		t.Errorf("%d ticks after an hour asleep", ticks)
	}
}
