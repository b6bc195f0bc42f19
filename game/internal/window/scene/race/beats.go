package race

import (
	"strconv"

	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

// A beat is one movement of the show.
type beat uint8

const (
	arriving beat = iota // posters drop in
	dealing              // the tower appears, and they hop to their lanes
	counting             // 3, 2, 1
	racing
	developing // the photo of a close finish
	trailing   // the rest come home
	finale
	over
)

// Seconds.
const (
	readingTime = 1.9 // for the names, once the last poster has dropped
	dealingTime = 1.6
	countTime   = 0.8 // for each number
	photoTime   = 4.4
	finaleTime  = 2.2
)

const countFrom = 3

// Metres.
const (
	breakaway    = 25  // before this, the order means nothing
	finalStretch = 150 // from the line
	slowFrom     = 14  // from the line
	photoGap     = 4   // a win by no more than this is a photo finish
)

func (s *Scene) next() beat {
	var ended bool
	switch lanes := len(s.field.lanes); s.beat {
	case arriving:
		ended = s.age >= stage.DropStart(lanes, lanes)+readingTime
	case dealing:
		ended = s.age >= dealingTime
	case counting:
		ended = s.age >= countFrom*countTime
	case racing:
		ended = s.field.home > 0
		if _, gap := s.field.rival(); ended && gap > photoGap {
			return trailing
		}
	case developing:
		ended = s.age >= photoTime
	case trailing:
		ended = s.field.home == lanes && s.age > 1
	case finale:
		ended = s.age >= finaleTime
	case over:
	}
	if ended {
		return s.beat + 1
	}
	return s.beat
}

// begin starts a beat, with whatever happens on its first frame.
func (s *Scene) begin(b beat) {
	s.beat, s.age = b, 0
	switch b {
	case dealing:
		s.props.Play(sound.Deal, 1)
	case racing:
		s.count("Go!", ui.Good)
		s.props.Play(sound.Go, 1)
		s.camera.Shake(12)
		for _, c := range s.field.lanes {
			s.particles.Dust(s.box(c).At(0.5, 1), s.layout.width)
		}
	case developing:
		s.takePhoto()
	case trailing:
		s.speed = 1
		s.props.Play(sound.Cheer, 1)
		s.camera.Shake(14)
		s.particles.Sparks(s.box(s.field.leader()).At(0.5, 0), 50, 1100, ui.Gold)
	case arriving, counting, finale, over:
	}
}

// during plays what happens in the middle of a beat.
func (s *Scene) during() {
	switch s.beat {
	case arriving:
		for _, c := range s.field.lanes {
			if home := s.layout.Homes[c.entrant]; stage.Reached(s.age, s.dropStart(c)+stage.DropTime) {
				stage.Land(home, s.props.Play, s.particles, s.camera)
			}
		}
	case counting:
		for i := range countFrom {
			if stage.Reached(s.age, float64(i)*countTime+ui.Dt/2) {
				s.count(strconv.Itoa(countFrom-i), ui.Gold)
				s.props.Play(sound.Count, float64(i+1)/countFrom)
			}
		}
	case racing:
		s.climb()
		s.commentate()
	case developing:
		if stage.Reached(s.age, verdictAt) {
			s.props.Play(sound.Lead, 1)
		}
	case trailing, finale:
		s.climb()
		s.celebrate()
	case dealing, over:
	}
}

func (s *Scene) count(text string, color ui.Color) {
	s.shout(stage.Callout{Text: text, At: track().At(0.5, 0.22), Size: ui.Colossal, Color: color, Life: countTime})
}

func (s *Scene) dropStart(c *climber) float64 { return stage.DropStart(c.entrant, len(s.field.lanes)) }

func (s *Scene) climb() {
	s.speed = ui.Lerp(s.speed, s.tempo(), ui.Pull(0.4))
	s.field.run(s.speed*ui.Dt, s.react)
	s.view.follow(s.field, s.speed)
	for _, c := range s.field.lanes {
		c.animate()
	}
}

// tempo is how fast the race should run: slowly while the finish could be close, and briskly once it is won.
func (s *Scene) tempo() float64 {
	switch {
	case s.beat > racing:
		return ui.Lerp(1, 3, ui.Span(s.age, 0.8, 1.5))
	case s.couldBeClose():
		return ui.Lerp(0.16, 0.42, s.field.toGo()/slowFrom)
	}
	return 1
}

// couldBeClose goes by the gap on the screen, and allows for a surge or a stumble on the way to the line.
func (s *Scene) couldBeClose() bool {
	_, gap := s.field.rival()
	toGo := s.field.toGo()
	return toGo < slowFrom && gap < photoGap+1+0.6*toGo
}

// celebrate throws paper for each film that lands on the gantry, and keeps throwing it for the winner.
func (s *Scene) celebrate() {
	for _, c := range s.field.order[:s.field.home] {
		if c.place > 1 && c.place <= podium && stage.Reached(c.sinceHome, hopTime) {
			s.props.Play(sound.Drop, 0.6)
			s.particles.Scraps(s.box(c).Centre(), 10, 420, c.color)
		}
	}
	if s.chance.IntN(8) == 0 {
		color := s.field.leader().color.Mix(ui.White, s.chance.Float64())
		s.particles.Scraps(track().At(s.chance.Float64(), 0.3), 9, 520, color)
	}
}
