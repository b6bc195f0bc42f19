package window

import (
	"image"
	"math"
	"time"

	"supersimbros/game/internal/front/window/ui"
)

// After a longer gap, such as the laptop sleeping, the show carries on from where it was.
const longestFrame = 500 * time.Millisecond

// A clock turns the time between frames into ticks, so the pace is the same at any frame rate.
type clock struct {
	last time.Time
	owed float64
}

func (c *clock) ticks(now time.Time) int {
	gap := now.Sub(c.last)
	if c.last = now; gap > longestFrame || gap < 0 {
		return 1
	}
	// A steady display gets a steady count, and only a whole tick of drift is made up: no judder.
	due := gap.Seconds() * ui.TicksPerSecond
	ticks := math.Round(due)
	c.owed += due - ticks
	drift := max(math.Trunc(c.owed), -ticks)
	c.owed -= drift
	return int(ticks + drift)
}

const (
	restAfter = time.Minute
	// A resting picture is renewed now and then, for the times that it shows.
	restingFrameEvery = 10 * time.Second
	// nap slows the loop while nothing is drawn. It is shorter than a press of a gamepad's button, which is polled.
	nap = 40 * time.Millisecond
	// Asking the system about the window takes a round trip, so a window that is being drawn does so seldom.
	lookEvery = 250 * time.Millisecond
)

// A sight is how the window stands on the desktop.
type sight struct{ hidden, focused bool }

// A rest spares the battery, since the lobby or the winner may stay open for the whole film. While the window is
// hidden or untouched, nothing is drawn. Events and ticks go on, so the first that matters is seen in the next frame.
type rest struct {
	look func() sight

	sight                  sight
	size                   image.Point
	looked, stirred, drawn time.Time
	resting                bool
}

// observe takes how long the game has been idle, and the window's size.
func (r *rest) observe(now time.Time, idle time.Duration, size image.Point) {
	seen := r.sight
	if r.resting || now.Sub(r.looked) >= lookEvery {
		seen, r.looked = r.look(), now
	}
	if seen != r.sight || size != r.size {
		r.sight, r.size, r.stirred = seen, size, now
	}
	r.resting = seen.hidden || min(idle, now.Sub(r.stirred)) >= restAfter
}

// wantsFrame is always true the first time: a window stays hidden until it has been drawn.
func (r *rest) wantsFrame(now time.Time) bool {
	if r.resting && now.Sub(r.drawn) < restingFrameEvery {
		return false
	}
	r.drawn = now
	return true
}
