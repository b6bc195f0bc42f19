package window

import (
	"image"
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

// A sofa watches a window, at 50 frames a second.
type sofa struct {
	rest
	now, touched time.Time
	window       sight
	screen       image.Point
}

func newSofa() *sofa {
	s := &sofa{now: time.Unix(1e9, 0), touched: time.Unix(1e9, 0), screen: image.Pt(1280, 720)}
	s.look = func() sight { return s.window }
	return s
}

const sofaFrame = 20 * time.Millisecond

func (s *sofa) framesIn(span time.Duration) (drawn int) {
	for range span / sofaFrame {
		s.now = s.now.Add(sofaFrame)
		s.observe(s.now, s.now.Sub(s.touched), s.screen)
		if s.wantsFrame(s.now) {
			drawn++
		}
	}
	return drawn
}

func TestAnUntouchedWindowRestsAndWakesInTheNextFrame(t *testing.T) {
	for name, stir := range map[string]func(*sofa){
		"a key or a phone": func(s *sofa) { s.touched = s.now },
		"a new size":       func(s *sofa) { s.screen.X++ },
		"the focus":        func(s *sofa) { s.window.focused = true },
	} {
		s := newSofa()
		if first, second := s.framesIn(time.Minute), s.framesIn(time.Minute+time.Second); first < 2999 || second > 7 {
			t.Fatalf("%d frames in the first minute, and %d in the second", first, second)
		}
		stir(s)
		if frames := s.framesIn(time.Second); frames != 50 {
			t.Errorf("%d frames in the second after %s", frames, name)
		}
	}
}

func TestAHiddenWindowRestsAtOnceButGetsItsFirstFrame(t *testing.T) {
	s := newSofa()
	s.window.hidden = true
	if frames := s.framesIn(time.Second); frames != 1 {
		t.Errorf("%d frames before it was first shown", frames)
	}
	s.window.hidden = false
	if frames := s.framesIn(time.Second); frames != 50 {
		t.Errorf("%d frames in the second after it was shown", frames)
	}
	s.window.hidden = true
	s.framesIn(lookEvery + sofaFrame)
	if frames := s.framesIn(5 * time.Second); frames != 0 {
		t.Errorf("%d frames while hidden", frames)
	}
}
