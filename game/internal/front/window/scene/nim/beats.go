package nim

import (
	"math"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

// A beat is one movement of the show.
type beat uint8

const (
	arriving beat = iota // the players come on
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
	then := func(next beat) func() beat { return func() beat { return next } }
	return []stage.Beat[beat]{
		arriving:  {Length: s.Crew.EntranceLength, During: s.usher},
		dealing:   {Seconds: dealTime, Begin: s.deal},
		briefing:  {Seconds: briefingTime, Begin: s.brief, Next: s.nextTurn},
		pondering: {Length: s.thought, Begin: s.stepUp, Next: then(taking)},
		asking:    {Until: s.answered, Begin: s.ask},
		taking:    {Length: s.takeLength, Begin: s.take, During: s.catchPicked, Next: s.pass},
		facing:    {Length: func() float64 { return ui.Lerp(0.1, 0.8, s.drama()) }, Begin: s.face},
		chased:    {Length: s.chaseLength, Begin: s.release, During: s.chase, Next: s.closeRanks},
		lastTwo:   {Seconds: lastTwoTime, Begin: s.announceDuel, Next: s.pass},
		finale:    {Seconds: stage.FinishLength, Begin: s.crown},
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

// pass hands the turn on. The action is at rest, so a waiting caption may go up.
func (s *Scene) pass() beat {
	s.mover = s.after(s.mover)
	s.Crew.Settle()
	return s.nextTurn()
}

// report hands the commentator the last move. It must wait until all whom the move sends out have been stung.
func (s *Scene) report() {
	if s.untold.Take != 0 {
		s.Crew.SayLater(s.commentator.Move(s.untold))
		s.untold = nim.Move{}
	}
}

// callOut shouts in the captions' band, which it has to itself meanwhile.
func (s *Scene) callOut(text string, color ui.Color, seconds float64) {
	s.Crew.CallOut(text, color, seconds)
	s.calledUntil = s.Now() + seconds
}

func (s *Scene) closeRanks() beat {
	s.arrange()
	if s.standing() == 2 {
		return lastTwo
	}
	if next := s.pass(); s.standing() > 1 {
		return next
	}
	return finale
}

func (s *Scene) usher() {
	s.Crew.Usher(s.Age(), func(entrant int) ui.Rect { return s.formation.Homes[entrant] })
}

func (s *Scene) deal() {
	s.arrange()
	s.Tell(stage.Deal, stage.Nobody, 1)
}

func (s *Scene) brief() {
	s.line.rollIn(s.Now())
	s.callOut(rule, ui.Gold, briefingTime)
	s.Tell(stage.Start, stage.Nobody, 1)
	s.takeStock(s.mover)
}

func (s *Scene) ask() {
	s.stepUp()
	s.people.Reached(s.played)
	if s.Waiting() {
		s.Tell(stage.YourMove, s.mover.index, 1)
	}
}

// answered reports that a person's move is stored. A computer that has taken the seat over thinks as long as any.
func (s *Scene) answered() bool {
	_, stored := s.stored()
	return stored && (s.Waiting() || s.Age() >= s.thought())
}

func (s *Scene) face() {
	s.callMatchPoint()
	s.mover.sinceScare = 0
	s.Tell(stage.Swarm, s.mover.index, s.drama())
}

func (s *Scene) announceDuel() {
	s.startDuel(s.after(s.mover))
	s.callOut("The last two", ui.Danger, lastTwoTime)
}

// callMatchPoint comes as the last pile gets down to five or four, while the moves still matter.
func (s *Scene) callMatchPoint() {
	if s.closing || s.standing() > 2 || s.line.left() > 5 {
		return
	}
	s.closing = true
	s.Crew.Camera.Frame(ui.Pt(ui.Width/2, floor), ui.Pt(ui.Width/2, floor+20), 0.16)
	s.Crew.Tell(stage.Moment{Kind: stage.MatchPoint, Film: s.mover.index, Other: s.after(s.mover).index, Strength: 1})
	if !s.Crew.Decided() {
		s.callOut("Take the last one to win", ui.Gold, matchPointTime+suspenseTime)
	}
}

func (s *Scene) stepUp() {
	if !s.duel && s.standing() == 2 && s.line.left() <= nearHive {
		s.startDuel(s.mover)
	}
	if s.tense() && !s.crowded() {
		s.Tell(stage.Danger, s.mover.index, s.line.danger())
	}
	s.callMatchPoint()
}

func (s *Scene) startDuel(next *player) {
	s.duel = true
	s.Crew.Tell(stage.Moment{Kind: stage.LastTwo, Film: next.index, Other: s.after(next).index, Strength: 1})
}

func (s *Scene) crown() {
	s.Crew.Camera.Frame(ui.Pt(ui.Width/2, floor), ui.Pt(ui.Width/2, floor+6), 0.26)
	s.Crew.Proclaim(s.mover.entrant)
	if s.Props.Contest.Party {
		s.mover.coins += nim.Prize
		s.Tell(stage.Coin, s.mover.index, 1)
	}
}

// Lengths in seconds. The pace goes by the number of seats and by what is in view, and by nothing else.
const (
	dealTime       = 1.4
	briefingTime   = 2.4
	suspenseTime   = 0.7
	lastTwoTime    = 1.5
	clearingTime   = 0.4 // for the line to fade once it is won
	matchPointTime = 1.1
	lastChaseTime  = 3.0
	briskestTurn   = 0.36 // keeps the spotlight under three moves a second
)

// thought returns how long a computer weighs its move.
func (s *Scene) thought() float64 {
	if s.closing && !s.Crew.Decided() {
		return matchPointTime + suspenseTime
	}
	if s.tense() && !s.Crew.Decided() {
		return 0.4*s.turn() + suspenseTime*s.drama()
	}
	return 0.4 * s.turn()
}

func (s *Scene) takeLength() float64 {
	if s.closing {
		return max(0.6*s.turn(), matchPointTime)
	}
	return 0.6 * s.turn()
}

func (s *Scene) chaseLength() float64 {
	if s.standing() == 2 {
		return lastChaseTime
	}
	return ui.Lerp(1, 2.2, s.drama())
}

// turn returns the length of a move before any suspense. It quickens for as long as no hive is in view.
func (s *Scene) turn() float64 {
	length := ui.Lerp(0.42, 1.36, s.drama())
	switch {
	case s.crowded():
		length = 0.5
	case len(s.players) == 2:
		length = 1.05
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
