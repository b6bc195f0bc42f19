package nim

import (
	"math"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

// A beat is one movement of the show.
type beat uint8

const (
	arriving beat = iota // posters drop in
	dealing              // they go to their seats
	briefing             // the line rolls in under the rule

	pondering // the mover steps up
	asking    // a person must move
	taking    // the fruit flies and the line slides
	facing    // the mover has nothing but the hive before it
	chased    // the bees see it off

	lastTwo
	finale
	over
)

func (s *Scene) beats() []stage.Beat[beat] {
	scaled := func(least, most float64) func() float64 {
		return func() float64 { return ui.Lerp(least, most, s.drama()) }
	}
	then := func(next beat) func() beat { return func() beat { return next } }
	return []stage.Beat[beat]{
		arriving:  {Seconds: stage.DropStart(len(s.players), len(s.players)) + 0.7, During: s.arrive},
		dealing:   {Seconds: dealTime, Begin: s.deal},
		briefing:  {Seconds: briefingTime, Begin: s.brief, Next: s.nextTurn},
		pondering: {Length: s.thought, Begin: s.stepUp, Next: then(taking)},
		asking:    {Until: s.answered, Begin: s.ask},
		taking:    {Length: func() float64 { return 0.6 * s.turn() }, Begin: s.take, During: s.catchPicked, Next: s.pass},
		facing:    {Length: scaled(0.1, 0.8), Begin: s.face},
		chased:    {Length: scaled(1.1, 2.2), During: s.chase, Next: s.closeRanks},
		lastTwo:   {Seconds: lastTwoTime, Begin: s.announceDuel, Next: s.nextTurn},
		finale:    {Seconds: finaleTime, Begin: s.crown, During: s.celebrate},
		over:      {},
	}
}

// nextTurn returns what awaits the mover.
func (s *Scene) nextTurn() beat {
	_, stored := s.stored()
	switch {
	case s.line.left() == 0:
		return facing
	case s.table.Waiting() && !stored:
		return asking
	}
	return pondering
}

func (s *Scene) pass() beat {
	s.mover = s.after(s.mover)
	return s.nextTurn()
}

func (s *Scene) closeRanks() beat {
	next := s.pass()
	s.arrange()
	switch s.standing() {
	case 1:
		return finale
	case 2:
		return lastTwo
	}
	return next
}

func (s *Scene) arrive() {
	for _, p := range s.players {
		if s.clock.Reached(s.dropStart(p) + stage.DropTime) {
			s.tell(stage.Entrance, p, ui.Clamp(p.home.W/200))
			s.particles.Dust(p.home.At(0.5, 1), p.home.W)
		}
	}
}

func (s *Scene) deal() {
	s.arrange()
	s.tell(stage.Deal, nil, 1)
}

func (s *Scene) brief() {
	s.line.rollIn(s.now())
	s.banner = stage.Banner(rule, ui.Gold, briefingTime)
	s.banner.At.Y, s.banner.Size, s.banner.Turn = 560, 112, -0.02
	s.tell(stage.Start, nil, 1)
	s.takeStock(s.mover)
}

func (s *Scene) ask() {
	s.stepUp()
	s.people.Reached(s.played)
	if s.Waiting() {
		s.tell(stage.YourMove, s.mover, 1)
	}
}

// answered reports that a person's move is stored. A computer that has taken the seat over thinks as long as any.
func (s *Scene) answered() bool {
	_, stored := s.stored()
	return stored && (s.Waiting() || s.age() >= s.thought())
}

func (s *Scene) face() {
	s.callMatchPoint()
	s.tell(stage.Swarm, s.mover, s.drama())
}

func (s *Scene) chase() {
	if !s.mover.out() && s.progress() >= stung {
		s.sting()
	}
}

func (s *Scene) announceDuel() {
	s.startDuel()
	s.banner = stage.Banner("The last two", ui.Danger, lastTwoTime)
}

func (s *Scene) celebrate() {
	s.particles.Confetti(ui.Pt(ui.Width*s.chance.Float64(), -20), s.mover.color.Mix(ui.White, s.chance.Float64()))
}

func (s *Scene) callMatchPoint() {
	if !s.closing && s.standing() == 2 && s.line.left() <= 4 {
		s.closing = true
		s.teller.Tell(stage.Moment{Kind: stage.MatchPoint, Film: s.mover.index, Other: s.after(s.mover).index, Strength: 1})
	}
}

func (s *Scene) dropStart(p *player) float64 { return stage.DropStart(p.entrant, len(s.players)) }

func (s *Scene) stepUp() {
	if !s.duel && s.standing() == 2 && s.line.left() <= nearHive {
		s.startDuel()
	}
	if s.tense() && !s.crowded() {
		s.tell(stage.Danger, s.mover, s.line.danger())
	}
	s.callMatchPoint()
}

func (s *Scene) startDuel() {
	s.duel, s.camera.Zoom = true, 0.08
	s.teller.Tell(stage.Moment{Kind: stage.LastTwo, Film: s.mover.index, Other: s.after(s.mover).index, Strength: 1})
}

func (s *Scene) crown() {
	s.tell(stage.Winner, s.mover, 1)
	s.particles.Scraps(s.mover.home.At(0.5, 0.2), 50, 1300, ui.Gold)
	if s.props.Contest.Party {
		s.mover.coins += nim.Prize
		s.tell(stage.Coin, s.mover, 1)
	}
}

// Lengths in seconds. The pace goes by the number of seats and by what is in view, and by nothing else.
const (
	dealTime     = 1.4
	briefingTime = 2.4
	suspenseTime = 0.7
	lastTwoTime  = 1.5
	finaleTime   = 2.0
	briskestTurn = 0.36 // keeps the spotlight under three moves a second
)

// thought returns how long a computer weighs its move.
func (s *Scene) thought() float64 {
	if s.tense() {
		return 0.4*s.turn() + suspenseTime*s.drama()
	}
	return 0.4 * s.turn()
}

// turn returns the length of a move before any suspense. It quickens for as long as no hive is in view.
func (s *Scene) turn() float64 {
	length := ui.Lerp(0.6, 1.4, s.drama())
	switch {
	case s.crowded():
		length = 0.5
	case len(s.players) == 2:
		length = 1.1
	}
	return max(length*math.Pow(0.97, float64(s.line.blindMoves)), briskestTurn)
}

// tense reports that the hive is so near that the move may decide who meets it, and there is a choice.
func (s *Scene) tense() bool { return s.line.left() >= 2 && s.line.left() <= 4 }

// drama scales the time given to suspense and to the bees, of which a large game has a great deal.
func (s *Scene) drama() float64 {
	switch {
	case s.standing() <= 3, len(s.players) <= 6:
		return 1
	case len(s.players) <= 10:
		return 0.6
	case s.standing() <= 6:
		return 0.4
	case !s.crowded():
		return 0.25
	}
	return 0.05
}
