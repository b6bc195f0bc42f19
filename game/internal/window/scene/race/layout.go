package race

import (
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

const (
	floor      = 800 // the platform's, before the camera rises
	pylonWidth = 34
	fadeDepth  = 70
	nameRoom   = 40 // under a poster

	widestClimber, narrowestClimber = 156, 36
	famousWidth                     = 92  // the least for the first three, however crowded the tower
	perchWidth                      = 112 // the most for a poster that stands on the gantry
	podium                          = 3
)

// columns cuts what is under the header into the overview, the tower and the running order.
func columns() (overview, tower, order ui.Rect) {
	_, rest := ui.Content().CutTop(58)
	overview, rest = rest.CutLeft(60)
	order, rest = rest.CutRight(390)
	return overview, rest.Inset(20, 0), order
}

// track is the part of the tower that has the lanes.
func track() ui.Rect {
	_, tower, _ := columns()
	return tower.Inset(pylonWidth+4, 0)
}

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
		Formation: stage.Arrange(lanes, ui.Box(200, 130, ui.Width-2*200, floor-130), 260, 62),
		lanes:     lanes, lane: lane, width: min(max(lane*0.84, narrowestClimber), widestClimber),
	}
}

// x returns the middle of a lane.
func (l layout) x(lane int) float64 {
	return track().Centre().X + (float64(lane)-float64(l.lanes-1)/2)*l.lane
}

// named reports whether a lane is wide enough for its backer's name.
func (l layout) named() bool { return l.lane >= 64 }

// ladder is how far apart a lane's rails are.
func (l layout) ladder() float64 { return min(l.width*0.62, l.lane*0.5) }
