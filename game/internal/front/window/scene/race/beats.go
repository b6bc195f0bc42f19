package race

import (
	"strconv"

	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/commentary"
)

// A beat is one movement of the show.
type beat uint8

const (
	arriving beat = iota // the climbers come on
	dealing              // the tower appears, and they hop to their lanes
	counting             // 3, 2, 1
	racing
	developing // the photo of a close finish
	trailing   // the winner hops on to the gantry
	finale     // and dances, while the rest come home
	over
)

// Seconds.
const (
	dealingTime = 1.5
	countTime   = 0.7 // for each number
	photoTime   = 4.4
	trailTime   = 1.3
)

const countFrom = 3

// Metres.
const (
	breakaway    = 25  // before this, the order means nothing
	finalStretch = 150 // from the line
	matchPoint   = 30  // from the line
	slowFrom     = 16  // from the line
	photoGap     = 4   // a win by no more than this is a photo finish
)

func (s *Scene) beats() []stage.Beat[beat] {
	allHome := func() bool { return s.field.home == len(s.field.lanes) && s.Age() > stage.FinishLength }
	return []stage.Beat[beat]{
		arriving:   {Length: s.Crew.EntranceLength, During: s.usher},
		dealing:    {Seconds: dealingTime, Begin: func() { s.Tell(stage.Deal, stage.Nobody, 1) }},
		counting:   {Seconds: countFrom * countTime, During: s.countDown},
		racing:     {Begin: s.start, During: s.race, Until: func() bool { return s.field.home > 0 }, Next: s.judge},
		developing: {Seconds: photoTime, Begin: s.takePhoto, During: s.develop},
		trailing:   {Seconds: trailTime, Begin: s.release, During: s.bringHome},
		finale:     {Begin: s.proclaim, During: func() { s.bringHome(); s.frameWinners() }, Until: allHome},
		over:       {},
	}
}

func (s *Scene) usher() {
	s.Crew.Usher(s.Age(), func(entrant int) ui.Rect { return s.layout.Homes[entrant] })
}

func (s *Scene) countDown() {
	for i := range countFrom {
		if s.Reached(float64(i)*countTime + ui.Dt) {
			s.Crew.CallOut(strconv.Itoa(countFrom-i), ui.Gold, countTime)
			s.Tell(stage.Tally, stage.Nobody, float64(i+1)/countFrom)
		}
	}
}

func (s *Scene) start() {
	s.Crew.CallOut("Go!", ui.Good, countTime)
	s.Tell(stage.Start, stage.Nobody, 1)
	s.Crew.Camera.Shake(12)
	for _, c := range s.field.lanes {
		s.Crew.Particles.Dust(s.box(c).At(0.5, 1), s.layout.width)
	}
}

func (s *Scene) race() {
	s.climb()
	s.Crew.Tension = max(s.Crew.Tension, 1-s.field.toGo()/course)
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
	if s.Reached(verdictAt) {
		s.roar()
	}
}

// roar is the moment that the room knows who has won.
func (s *Scene) roar() {
	s.Crew.Tell(stage.Moment{Kind: stage.Home, Film: s.field.leader().film, Other: stage.Nobody, Strength: 1, Final: true})
	s.Crew.Camera.Shake(14)
}

// release lets the race run on from the line.
func (s *Scene) release() {
	s.speed = 1
	s.frameLine(480)
	s.Crew.Say(s.calls.lastWord, s.calls.lastWord.Text != "")
	s.Crew.Particles.Sparks(s.box(s.field.leader()).At(0.5, 0), 50, 1100, ui.Gold)
}

// frameLine brings the tower to the middle of the screen, larger, with the line at some height.
func (s *Scene) frameLine(y float64) {
	s.Crew.Camera.Frame(ui.Pt(track().Centre().X, lineRow), ui.Pt(ui.Width/2, y), 0.22)
}

func (s *Scene) proclaim() { s.Crew.Proclaim(s.field.leader().entrant) }

// frameWinners closes in on the winner, but no further than leaves the film in second place in the picture.
func (s *Scene) frameWinners() {
	const closeWidth, mostZoom = 205, 1.6
	winner, second := s.box(s.field.leader()), s.box(s.standings.rows[s.standings.order[1]].best)
	left, right := min(winner.X, second.X)-winner.W/2, max(winner.Right(), second.Right())+winner.W/2
	zoom := min(closeWidth/winner.W-1, mostZoom, ui.Safe().W/(right-left)-1)
	reach := ui.Safe().W / 2 / (1 + zoom) // from the middle of the picture to its margin
	middle := min(max(winner.Centre().X, right-reach), left+reach)
	s.Crew.Camera.Frame(ui.Pt(middle, footOf(winner).Y), ui.Pt(ui.Width/2, 725), zoom)
}

func (s *Scene) climb() {
	s.speed = ui.Lerp(s.speed, s.tempo(), ui.Pull(0.4))
	s.field.run(s.speed*ui.Dt, s.report, s.react)
	s.view.follow(s.field, s.speed)
	for _, c := range s.field.lanes {
		c.animate()
	}
}

// tempo is how many of the race's seconds should pass in one of the show's. The finish is in slow motion, the more so
// while it could be close, and the stragglers are hurried once the race is won.
func (s *Scene) tempo() float64 {
	switch {
	case s.Beat() > racing:
		return ui.Lerp(1, 3, ui.Span(s.field.leader().sinceHome, 0.8, 1.5))
	case s.couldBeClose():
		return ui.Lerp(0.16, 0.42, s.field.toGo()/slowFrom)
	case s.field.toGo() < slowFrom:
		return 0.7
	}
	return commentary.RaceSpeed(s.layout.lanes)
}

// couldBeClose goes by the gap on the screen, and allows for a surge or a stumble on the way to the line.
func (s *Scene) couldBeClose() bool {
	_, gap := s.field.rival()
	toGo := s.field.toGo()
	return toGo < slowFrom && gap < photoGap+1+0.6*toGo
}

// bringHome throws paper for each film that lands on the podium.
func (s *Scene) bringHome() {
	s.climb()
	for _, c := range s.field.order[:s.field.home] {
		if c.place > 1 && c.place <= podium && stage.Reached(c.sinceHome, hopTime) {
			s.Tell(stage.Home, c.film, 0.6)
			s.Crew.Particles.Scraps(s.box(c).Centre(), 10, 420, c.color)
		}
	}
}
