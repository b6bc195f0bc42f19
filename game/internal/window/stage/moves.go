package stage

import (
	"math"

	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/ui"
)

// DropTime is how long a poster takes to fall onto the stage, in seconds.
const DropTime = 0.4

// DropStart returns when one of count posters starts to fall, so that any number arrive within 3 s.
func DropStart(index, count int) float64 { return 0.4 + float64(index)*min(0.45, 2.2/float64(count)) }

// Drop poses a poster some seconds after its fall began: out of sight, falling, squashed, then at rest.
func Drop(poster ui.Rect, age float64) ui.Pose {
	pose := ui.Pose{Pivot: poster.At(0.5, 1)}
	switch fallen := age / DropTime; {
	case fallen < 0:
		pose.Fade = 1
	case fallen < 1:
		pose.Shift.Y, pose.Squash = -(poster.Bottom()+200)*(1-fallen*fallen), -0.1*fallen
	default:
		settled := ui.Span(age, DropTime, 0.35)
		pose.Squash = 0.16 * (1 - settled) * ui.Wave(settled, 1)
	}
	return pose
}

// Land is the thud, the dust and the jolt of a poster's landing. The small posters of a crowd land softly.
func Land(poster ui.Rect, play func(sound.Cue, float64), particles *Particles, camera *Camera) {
	play(sound.Drop, ui.Clamp(poster.W/200))
	particles.Dust(poster.At(0.5, 1), poster.W)
	camera.Shake(poster.W / 50)
}

// Hop is how far a poster has risen, some seconds after it set off for its place in the order.
func Hop(poster ui.Rect, age float64) float64 { return poster.H * 0.3 * ui.Arc(ui.Span(age, 0, 0.45)) }

// Dance is the rise and the sway of a winner, some seconds into its triumph.
func Dance(age float64) (rise, sway float64) {
	return 80 * math.Abs(ui.Wave(age, 1.1)), 0.07 * ui.Wave(age, 1.1)
}

// Breath is the squash of a poster at rest. Each index breathes out of step with its neighbours.
func Breath(now float64, index int) float64 { return 0.012 * ui.Wave(now+float64(index)*0.73, 0.42) }
