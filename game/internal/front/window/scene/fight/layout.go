package fight

import (
	"cmp"
	"slices"

	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

const (
	mostPlates   = 16  // a larger field is a crowd, with only a bar under each fighter
	arenaTop     = 156 // below the odds
	widestPoster = 220

	wideFloor    = 738
	closeFloor   = 858
	closeWidth   = 280
	closeFromMid = 570
)

// A layout is where everything stands at rest.
type layout struct {
	stage.Formation
	plate ui.Point // the size of the name plate under each fighter
}

func newLayout(standing int) layout {
	const margin, plateGap = 100, 12
	floor, plateHeight := float64(wideFloor), 88.0
	switch {
	case standing > mostPlates:
		floor, plateHeight = 810, 10
	case standing > 10:
		floor, plateHeight = 766, 72
	}
	below := plateHeight + 22 // each tier leaves room for the plates of the one above
	room := ui.Box(margin, arenaTop-below, ui.Width-2*margin, floor-arenaTop+below)
	l := layout{Formation: stage.Muster(standing, room, widestPoster, below+1)}
	l.plate = ui.Pt(min(l.Pitch-plateGap, 440), plateHeight)
	if standing > mostPlates {
		l.plate.X = l.Homes[0].W
	}
	return l
}

// engaged is how wide a poster of some width is drawn during its turn. Small ones swell, as far as there is headroom.
func (l layout) engaged(width float64) float64 {
	swell := 1.5
	if len(l.Floors) > 1 {
		swell = 1.25
	}
	return max(width, min(swell*width, 190))
}

func (l layout) plateUnder(foot ui.Point) ui.Rect {
	return ui.Box(foot.X-l.plate.X/2, foot.Y+12+l.plate.Y/10, l.plate.X, l.plate.Y)
}

// closeLayout has the last two far apart and large, with room for the die between them, or the winner alone.
func closeLayout(standing int) layout {
	const top = 350 // a winner leaves room for its crown and its title
	l := layout{Formation: stage.Muster(standing, ui.Box(100, top, ui.Width-200, closeFloor-top), closeWidth, 0)}
	for i := 0; i < 2 && standing == 2; i++ {
		l.Homes[i] = stage.PosterBox(ui.Pt(ui.Width/2+float64(2*i-1)*closeFromMid, closeFloor), closeWidth)
	}
	return l
}

// arrange gives every fighter that stands the place that it should move to.
func (s *Scene) arrange() {
	var order []*fighter
	for i := range s.fighters {
		if f := &s.fighters[i]; !f.out() {
			order = append(order, f)
		}
	}
	if s.clock.Beat() < dealing {
		slices.SortFunc(order, func(a, b *fighter) int { return cmp.Compare(a.entrant, b.entrant) })
	}
	plate := s.layout.plate
	s.layout = newLayout(s.standing)
	if s.closeUp {
		s.layout = closeLayout(s.standing)
		s.layout.plate = plate
	}
	for i, f := range order {
		f.homeGoal = s.layout.Homes[i]
	}
}

func (s *Scene) crowded() bool { return s.standing > mostPlates }

// ease moves everything a fraction of the way to its place.
func (s *Scene) ease(pull float64) {
	for i := range s.fighters {
		f := &s.fighters[i]
		f.home = f.home.Toward(f.homeGoal, pull)
	}
	s.floor = ui.Lerp(s.floor, s.layout.Floors[0], pull)
	s.ledges.Ease(s.layout.Formation, pull)
	closed := 0.0
	if s.closeUp {
		closed = 1
	}
	s.closed = ui.Lerp(s.closed, closed, pull)
}

// twoShot reports whether the camera should be on the two of the turn alone.
func (s *Scene) twoShot() bool {
	return s.inTurn() && s.stakes.lethal() && !s.closeUp && s.drama() > 0.5
}

// direct points the camera: wide, at the two of a roll that could kill, or into the last blow.
func (s *Scene) direct() {
	camera := s.crew.Camera
	camera.Focus = ui.Pt(ui.Width/2, wideFloor)
	approach(&s.near, s.twoShot(), 0.3)
	pair := s.strikeFoot().Toward(s.target().foot(), 0.5)
	width := s.layout.engaged(s.target().home.W)
	switch {
	case s.in(leaving) && (s.twoShot() || s.closeUp):
		// Knockouts come from above as often as not, so the camera makes headroom.
		camera.Frame(pair.Toward(s.target().foot(), 0.6), ui.Pt(ui.Width/2, 840), widestPoster/width-1)
	case s.twoShot():
		camera.Frame(pair, camera.Focus, max(widestPoster/width-1, 0.04))
	case s.final && s.inTurn() && s.crew.Again:
		camera.Frame(pair, ui.Pt(ui.Width/2, 960), 0.2)
	case s.final && s.between(striking, frozen):
		camera.Frame(pair, ui.Pt(ui.Width/2, 900), 0.1)
	case s.stakes.matchPoint && s.in(rolling):
		camera.Frame(ui.Pt(ui.Width/2, closeFloor), ui.Pt(ui.Width/2, closeFloor), 0.06*s.clock.Progress())
	default:
		camera.Wide()
	}
}

// heading is 1 when the attacker goes to the right, and −1 when it goes to the left.
func (s *Scene) heading() float64 {
	from, to := s.attacker().homeGoal.Centre().X, s.target().homeGoal.Centre().X
	if to > from+1 || to > from-1 && to > ui.Width/2 {
		return 1
	}
	return -1
}

// strikeFoot is where the attacker stands to strike.
func (s *Scene) strikeFoot() ui.Point {
	target := s.target()
	return target.foot().Sub(ui.Pt(s.attacker().facing*puppet.Reach*s.layout.engaged(target.home.W), 0))
}

// frontRow sinks a little for the close-up.
func (s *Scene) frontRow() stage.FrontRow { return stage.FrontRow{Lowered: 26 * s.closed} }

func (s *Scene) captionBox() ui.Rect {
	return ui.Box(260, ui.Lerp(858, 890, s.closed), ui.Width-2*260, 76)
}
