package race

import (
	"math"

	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

// Where on the screen the camera keeps things.
const (
	leaderRow   = 310
	approachRow = 570 // the leader's near the end, which brings the line into sight early
	lineRow     = 376
)

// Units to a metre.
const (
	widestScale  = 12
	closestScale = 28
	finishScale  = 31 // in slow motion
)

// A view is the camera that rises with the pack. It pulls back as the field spreads.
type view struct {
	focus, row float64 // a height in metres, and where it is on the screen
	scale      float64
	start      float64 // where the posters' top edges are on the platform
	room       float64 // for the gaps, below the leader
}

func newView(l layout) view {
	tall := l.width * stage.PosterShape
	return view{row: leaderRow, scale: closestScale, start: floor - tall, room: track().Bottom() - nameRoom - tall - leaderRow}
}

func (v *view) follow(f *field, speed float64) {
	front := f.leader().height
	// It rises at the average pace and catches up late, so that a leader is seen to surge and to slip.
	v.focus += pace * speed * ui.Dt
	v.focus = ui.Lerp(v.focus, front, ui.Pull(1.1/speed))
	v.row = ui.Lerp(leaderRow, approachRow, ui.Ease(ui.Span(front, course-70, 50)))

	spread := front - f.order[len(f.order)*4/5].height
	wanted := min(max(v.room/max(spread, 1), widestScale), closestScale)
	switch {
	case f.home > 0:
	case speed < 0.8:
		v.scale = ui.Lerp(v.scale, finishScale, ui.Pull(3))
	default:
		v.scale = ui.Lerp(v.scale, wanted, ui.Pull(3.5))
	}
}

// y returns where a height is on the screen. The camera eases off the platform, and to a stop at the line.
func (v *view) y(height float64) float64 {
	ground := softMax(v.row+v.focus*v.scale, v.start)
	return -softMax(-ground, -(lineRow+course*v.scale)) - height*v.scale
}

// height is the inverse of y.
func (v *view) height(y float64) float64 { return (v.y(0) - y) / v.scale }

// softMax is max with the corner rounded off.
func softMax(a, b float64) float64 {
	const reach = 160
	near := max(reach-math.Abs(a-b), 0)
	return max(a, b) + near*near/(4*reach)
}
