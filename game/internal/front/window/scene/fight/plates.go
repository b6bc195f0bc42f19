package fight

import (
	"math"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/front/window/ui"
)

// drawPlates draws a name plate under each fighter, while the camera is wide.
func (s *Scene) drawPlates(c *ui.Canvas) {
	moved := s.crew.Camera.Pose()
	unsteady := moved.Shift.Length() > 0.5 || math.Abs(moved.Grow) > 0.0005
	for i := range s.fighters {
		f := &s.fighters[i]
		shown := 1 - max(ui.Span(s.near, 0, 0.5), ui.Span(s.closed, 0, 0.5))
		switch {
		case f.out():
			shown *= 1 - ui.Span(f.sinceHit, 0.2, 0.3)
		case s.in(arriving):
			shown = s.crew.Arrived(f.entrant, s.clock.Age())
		}
		plate := s.layout.plateUnder(f.foot())
		sliding := f.out() || f.foot().Sub(f.homeGoal.At(0.5, 1)).Length() > 1
		c.With(ui.Pose{Fade: 1 - shown}, func() {
			if s.crowded() {
				s.drawHP(c, f, plate)
			} else {
				s.drawPlate(c, f, plate, unsteady || sliding || shown < 1)
			}
		})
	}
}

// drawPairPlates draws large plates for the two of a two-shot, under them, or for the last two, over them.
func (s *Scene) drawPairPlates(c *ui.Canvas) {
	if !s.inTurn() {
		return
	}
	left, right := s.attacker(), s.target()
	if left.facing < 0 {
		left, right = right, left
	}
	row, gap, shown := ui.Around(ui.Pt(ui.Width/2, wideFloor+64), 1000, 88), 24.0, 0.0
	switch {
	case s.closeUp:
		row, gap, shown = closePlates(), 420, ui.Span(s.closed, 0.5, 0.45)
	case s.twoShot():
		shown = ui.Span(s.near, 0.5, 0.5)
	}
	if s.in(leaving) {
		shown *= 1 - ui.Span(s.clock.Age(), 0, 0.2)
	}
	c.With(ui.Pose{Fade: 1 - shown}, func() {
		s.drawPlate(c, left, row.Cell(0, 2, 1, gap), shown < 1)
		s.drawPlate(c, right, row.Cell(1, 2, 1, gap), shown < 1)
	})
}

func closePlates() ui.Rect { return ui.Box(ui.Safe().X, 104, ui.Safe().W, 124) }

// plateParts are the boxes inside a plate. A narrow one gives its title the whole of the first line.
type plateParts struct {
	title, backers, number, bar        ui.Rect
	titleSize, backersSize, numberSize float64
}

func partsOf(plate ui.Rect) plateParts {
	var p plateParts
	var words ui.Rect
	p.bar, words = plate.Inset(plate.H/9, plate.H/14).CutBottom(plate.H / 8)
	words.H -= 2
	if plate.W < 260 {
		p.titleSize, p.backersSize, p.numberSize = ui.Label, ui.Small, ui.Large
		p.title, words = words.CutTop(words.H / 2)
		p.number, p.backers = words.CutRight(50)
		return p
	}
	p.titleSize, p.backersSize, p.numberSize = ui.Large, ui.Small, ui.Title
	if plate.H > 100 {
		p.titleSize, p.backersSize, p.numberSize = ui.Heading, ui.Lead, ui.Banner
	}
	p.number, words = words.CutRight(p.numberSize*1.2 + 6)
	p.title, p.backers = words.CutTop(words.H * 0.56)
	return p
}

func (s *Scene) drawPlate(c *ui.Canvas, f *fighter, plate ui.Rect, fleeting bool) {
	p := partsOf(plate)
	c.Mark(ui.Overlay, "a name plate", plate)
	c.Fill(plate, ui.RoundSmall, ui.Glass)
	switch {
	case !s.engaged(f):
	case f.seat == s.turn.Attacker:
		c.Border(plate, ui.RoundSmall, 4, f.Color)
	default:
		c.Border(plate, ui.RoundSmall, 2, ui.Danger)
	}
	s.drawHP(c, f, p.bar)
	number := ui.Style{Face: ui.Display, Size: p.numberSize, Align: ui.AlignRight, Fleeting: fleeting}
	if f.hp <= arena.Sides {
		number.Color = ui.Danger
	}
	c.Text(f.hpText, p.number, number)
	c.Text(f.Title, p.title, ui.Style{Face: ui.Display, Size: p.titleSize, Users: true, Fleeting: fleeting})
	c.Text(f.Backers, p.backers, ui.Style{Size: p.backersSize, Color: ui.Soft, Users: true, Fleeting: fleeting})
}

func (s *Scene) mostHP() float64 {
	most := 0
	for i := range s.fighters {
		most = max(most, s.fighters[i].startHP)
	}
	return float64(most)
}

func (s *Scene) drawHP(c *ui.Canvas, f *fighter, bar ui.Rect) {
	most := s.mostHP()
	part := func(hp float64) ui.Rect { return ui.Box(bar.X, bar.Y, bar.W*hp/most, bar.H) }
	c.Fill(bar, 0, ui.Well)
	if f.draining > float64(f.shownHP)+0.2 {
		c.Fill(part(f.draining), 0, ui.White)
	}
	c.Fill(part(float64(f.shownHP)), 0, f.Color)
}
