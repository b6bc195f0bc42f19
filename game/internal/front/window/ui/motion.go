package ui

import "math"

// TicksPerSecond is how often scenes advance, whatever the display does.
const TicksPerSecond = 60

// Dt is the length of a tick in seconds.
const Dt = 1.0 / TicksPerSecond

// Clamp limits t to 0 … 1.
func Clamp(t float64) float64 { return min(max(t, 0), 1) }

// Lerp returns the value a fraction t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Span returns how far now is through a stretch of time, from 0 before it to 1 after it.
func Span(now, start, length float64) float64 { return Clamp((now - start) / length) }

// EaseIn starts slowly.
func EaseIn(t float64) float64 { return t * t * t }

// EaseOut ends slowly.
func EaseOut(t float64) float64 { return 1 - EaseIn(1-t) }

// Ease starts and ends slowly.
func Ease(t float64) float64 { return t * t * (3 - 2*t) }

// Overshoot passes 1 and settles back.
func Overshoot(t float64) float64 {
	const spring = 1.9
	t--
	return 1 + t*t*((spring+1)*t+spring)
}

// Arc rises from 0 to 1 and falls back, like a jump.
func Arc(t float64) float64 { return 4 * t * (1 - t) }

// Wave swings between −1 and 1, hertz times a second.
func Wave(now, hertz float64) float64 { return math.Sin(2 * math.Pi * hertz * now) }

// Pull returns the fraction of a gap to close each tick so that 95% of it is gone after some seconds.
func Pull(seconds float64) float64 { return 1 - math.Exp(-3*Dt/seconds) }
