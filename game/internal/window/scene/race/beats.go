package race

import (
	"strconv"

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
	matchPoint   = 22  // from the line
	slowFrom     = 14  // from the line
	photoGap     = 4   // a win by no more than this is a photo finish
)

func (s *Scene) beats() []stage.Beat[beat] {
	lanes := len(s.field.lanes)
	return []stage.Beat[beat]{
		arriving:   {Seconds: stage.DropStart(lanes, lanes) + readingTime, During: s.arrive},
		dealing:    {Seconds: dealingTime, Begin: func() { s.tell(stage.Deal, nil, 1) }},
		counting:   {Seconds: countFrom * countTime, During: s.countDown},
		racing:     {Begin: s.start, During: s.race, Until: func() bool { return s.field.home > 0 }, Next: s.judge},
		developing: {Seconds: photoTime, Begin: s.takePhoto, During: s.develop},
		trailing:   {Begin: s.proclaim, During: s.celebrate, Until: func() bool { return s.field.home == lanes && s.age() > 1 }},
		finale:     {Seconds: finaleTime, During: s.celebrate},
		over:       {},
	}
}

func (s *Scene) arrive() {
	for _, c := range s.field.lanes {
		if home := s.layout.Homes[c.entrant]; s.clock.Reached(s.dropStart(c) + stage.DropTime) {
			s.tell(stage.Entrance, c, ui.Clamp(home.W/200))
			s.particles.Dust(home.At(0.5, 1), home.W)
		}
	}
}

func (s *Scene) countDown() {
	for i := range countFrom {
		if s.clock.Reached(float64(i)*countTime + ui.Dt) {
			s.count(strconv.Itoa(countFrom-i), ui.Gold)
			s.tell(stage.Tally, nil, float64(i+1)/countFrom)
		}
	}
}

func (s *Scene) start() {
	s.count("Go!", ui.Good)
	s.tell(stage.Start, nil, 1)
	s.camera.Shake(12)
	for _, c := range s.field.lanes {
		s.particles.Dust(s.box(c).At(0.5, 1), s.layout.width)
	}
}

func (s *Scene) race() {
	s.climb()
	s.teller.Tension = max(s.teller.Tension, 1-s.field.toGo()/course)
	if s.field.foregone() {
		s.teller.Decide(s.field.leader().film)
	}
	s.commentate()
}

// judge sends a close finish to the photo.
func (s *Scene) judge() beat {
	if _, gap := s.field.rival(); gap <= photoGap {
		return developing
	}
	s.roar()
	return trailing
}

func (s *Scene) develop() {
	if s.clock.Reached(verdictAt) {
		s.roar()
	}
}

// roar is the moment that the room knows who has won.
func (s *Scene) roar() {
	s.teller.Tell(stage.Moment{Kind: stage.Home, Film: s.field.leader().film, Other: stage.Nobody, Strength: 1, Final: true})
	s.camera.Shake(14)
}

func (s *Scene) proclaim() {
	s.speed = 1
	s.tell(stage.Winner, s.field.leader(), 1)
	s.particles.Sparks(s.box(s.field.leader()).At(0.5, 0), 50, 1100, ui.Gold)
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
	case s.beat() > racing:
		return ui.Lerp(1, 3, ui.Span(s.age(), 0.8, 1.5))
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
	s.climb()
	for _, c := range s.field.order[:s.field.home] {
		if c.place > 1 && c.place <= podium && stage.Reached(c.sinceHome, hopTime) {
			s.tell(stage.Home, c, 0.6)
			s.particles.Scraps(s.box(c).Centre(), 10, 420, c.color)
		}
	}
	if s.chance.IntN(8) == 0 {
		color := s.field.leader().color.Mix(ui.White, s.chance.Float64())
		s.particles.Scraps(track().At(s.chance.Float64(), 0.3), 9, 520, color)
	}
}
