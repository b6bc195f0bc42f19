package nim

import (
	"math"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/window/sound"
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

func (s *Scene) ended() bool {
	if s.beat == asking {
		_, stored := s.stored()
		return stored && (s.Waiting() || s.age >= s.length)
	}
	return s.age >= s.length && s.beat != over
}

func (s *Scene) next() beat {
	_, stored := s.stored()
	switch {
	case s.beat < briefing, s.beat == facing, s.beat == finale:
		return s.beat + 1
	case s.beat == pondering, s.beat == asking:
		return taking
	case s.standing() == 1:
		return finale
	case s.beat == chased && s.standing() == 2:
		return lastTwo
	case s.line.left() == 0:
		return facing
	case s.table.Waiting() && !stored:
		return asking
	}
	return pondering
}

// begin starts a beat, with whatever happens on its first frame.
func (s *Scene) begin(b beat) {
	ended := s.beat
	s.beat, s.age = b, 0
	if ended == taking || ended == chased {
		s.mover = s.after(s.mover)
	}
	if ended == chased {
		s.arrange()
	}
	switch b {
	case dealing:
		s.arrange()
		s.props.Play(sound.Deal, 1)
	case briefing:
		s.line.rollIn(s.now)
		s.banner = stage.Banner(rule, ui.Gold, briefingTime)
		s.banner.At.Y, s.banner.Size, s.banner.Turn = 560, 112, -0.02
		s.props.Play(sound.Go, 1)
	case pondering:
		s.stepUp()
	case asking:
		s.stepUp()
		s.people.Reached(s.played)
		if s.Waiting() {
			s.props.Play(sound.YourMove, 1)
		}
	case taking:
		s.take()
	case facing:
		s.props.Play(sound.Bees, s.drama())
	case lastTwo:
		s.startDuel()
		s.banner = stage.Banner("The last two", ui.Danger, lastTwoTime)
	case finale:
		s.crown()
	case arriving, chased, over:
	}
	s.length = s.duration()
}

// during plays what happens in the middle of a beat.
func (s *Scene) during() {
	switch s.beat {
	case arriving:
		for _, p := range s.players {
			if stage.Reached(s.age, s.dropStart(p)+stage.DropTime) {
				stage.Land(p.home, s.props.Play, s.particles, s.camera)
			}
		}
	case taking:
		s.catchPicked()
	case chased:
		if !s.mover.out() && s.progress() >= stung {
			s.sting()
		}
	case finale:
		s.particles.Confetti(ui.Pt(ui.Width*s.chance.Float64(), -20), s.mover.color.Mix(ui.White, s.chance.Float64()))
	default:
	}
}

func (s *Scene) dropStart(p *player) float64 { return stage.DropStart(p.entrant, len(s.players)) }

func (s *Scene) stepUp() {
	if !s.duel && s.standing() == 2 && s.line.left() <= nearHive {
		s.startDuel()
	}
	if s.tense() && !s.crowded() {
		s.props.Play(sound.Heartbeat, s.line.danger())
	}
}

func (s *Scene) startDuel() {
	s.duel, s.camera.Zoom = true, 0.08
	s.props.Play(sound.LastTwo, 1)
}

func (s *Scene) crown() {
	s.props.Play(sound.Cheer, 1)
	s.particles.Scraps(s.mover.home.At(0.5, 0.2), 50, 1300, ui.Gold)
	if s.props.Contest.Party {
		s.mover.coins += nim.Prize
		s.props.Play(sound.Coin, 1)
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

// duration returns the length of the beat that is starting.
func (s *Scene) duration() float64 {
	switch s.beat {
	case arriving:
		return stage.DropStart(len(s.players), len(s.players)) + 0.7
	case dealing:
		return dealTime
	case briefing:
		return briefingTime
	case pondering, asking:
		if s.tense() {
			return 0.4*s.turn() + suspenseTime*s.drama()
		}
		return 0.4 * s.turn()
	case taking:
		return 0.6 * s.turn()
	case facing:
		return ui.Lerp(0.1, 0.8, s.drama())
	case chased:
		return ui.Lerp(1.1, 2.2, s.drama())
	case lastTwo:
		return lastTwoTime
	case finale:
		return finaleTime
	case over:
	}
	return 1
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
