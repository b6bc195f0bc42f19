package race

import (
	"math"

	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

// Where on the screen the camera keeps things.
const (
	leaderRow   = 366
	approachRow = 570 // the leader's near the end, which brings the line into sight early
	lineRow     = 376
)

// Units to a metre.
const (
	widestScale  = 10
	closestScale = 22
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
	tall := l.width * stature
	return view{row: leaderRow, scale: closestScale, start: floor - tall, room: track().Bottom() - nameRoom - tall - leaderRow}
}

func (v *view) follow(f *field, speed float64) {
	front := f.leader().height
	// It rises at the average pace and catches up late, so that a leader is seen to surge and to slip.
	v.focus += pace * speed * ui.Dt
	v.focus = ui.Lerp(v.focus, front, ui.Pull(0.9/speed))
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

const (
	floor      = 800 // the platform's, before the camera rises
	pylonWidth = 34
	fadeDepth  = 70
	nameRoom   = 40 // under a poster

	widestClimber, narrowestClimber = 156, 36
	famousWidth                     = 84  // the least for the first three, however crowded the tower
	perchWidth                      = 100 // the most for a poster that stands on the gantry
	podium                          = 3
)

// columns cuts what is under the header into the overview, the tower and the running order.
func columns() (overview, tower, order ui.Rect) {
	_, rest := ui.Content().CutTop(58)
	overview, rest = rest.CutLeft(60)
	order, rest = rest.CutRight(390)
	return overview, rest.Inset(20, 0), order
}

// track is the part of the tower that has the lanes. The captions have what is below it.
func track() ui.Rect {
	_, tower, _ := columns()
	tower.H = stage.CaptionBand().Y - tower.Y
	return tower.Inset(pylonWidth+4, 0)
}

func proclamationBox() ui.Rect { return ui.Box(ui.Safe().X, 105, ui.Safe().W, 150) }

// calloutBand is above the leader's head.
func calloutBand() ui.Rect { return ui.Box(track().X, stage.BadgeBox().Bottom()+6, track().W, 84) }

// clarity fades the tower out toward the header and the hints.
func clarity(y float64) float64 {
	room := track()
	return min(ui.Span(y, room.Y, fadeDepth), 1-ui.Span(y, room.Bottom()-fadeDepth, fadeDepth))
}

// A layout is where the posters stand for the entrance, and where their lanes are.
type layout struct {
	stage.Formation
	lanes       int
	lane, width float64 // a lane's width, and a poster's
}

func newLayout(lanes int) layout {
	lane := min(track().W/float64(lanes), 400)
	return layout{
		Formation: stage.Muster(lanes, ui.Box(150, 130, ui.Width-2*150, floor-130), 240, 50),
		lanes:     lanes, lane: lane, width: min(max(lane*0.7, narrowestClimber), widestClimber),
	}
}

// x returns the middle of a lane.
func (l layout) x(lane int) float64 {
	return track().Centre().X + (float64(lane)-float64(l.lanes-1)/2)*l.lane
}

// named reports whether a lane is wide enough for its backer's name.
func (l layout) named() bool { return l.lane >= 64 }

// ladder is how far apart a lane's rails are.
func (l layout) ladder() float64 { return min(l.width*1.12, l.lane*0.68) }
