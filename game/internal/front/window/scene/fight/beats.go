package fight

import (
	"fmt"
	"slices"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

// A beat is one movement of the show.
type beat uint8

const (
	arriving beat = iota // the fighters come on
	counting             // HP counts up
	dealing              // they take their places in the initiative order
	gong                 // "Fight!"

	aiming    // the attacker goes over and winds up
	rolling   // the die tumbles
	landed    // it shows its roll
	striking  // the move that the roll picks
	frozen    // the frames of the hit
	following // the target reels; the next turn begins before it has recovered
	leaving   // or it is knocked out

	lastTwo
	crowning
	rewinding // back to landed, for the replay
	over
)

func (s *Scene) beats() []stage.Beat[beat] {
	part := func(seconds *float64) func() float64 { return func() float64 { return *seconds } }
	then := func(b beat) func() beat { return func() beat { return b } }
	t := &s.timing
	return []stage.Beat[beat]{
		arriving: {Length: s.crew.EntranceLength, Begin: s.arrange, During: s.usher},
		counting: {Seconds: 1, Begin: s.startCount, During: s.count},
		dealing:  {Seconds: 1.2, Begin: s.deal},
		gong:     {Seconds: 0.9, Begin: s.soundGong},

		aiming:    {Length: part(&t.aim), Begin: s.startTurn},
		rolling:   {Length: part(&t.roll), Begin: s.throwDie, During: s.bounceDie},
		landed:    {Length: part(&t.read), Begin: s.land},
		striking:  {Length: part(&t.strike), During: s.strike},
		frozen:    {Length: part(&t.freeze), Begin: s.hit, Next: s.afterHit},
		following: {Length: part(&t.follow), Next: s.afterTurn},
		leaving:   {Length: part(&t.leave), Next: s.afterTurn},

		lastTwo:   {Seconds: 1.3, Begin: s.startDuel, Next: then(aiming)},
		crowning:  {Seconds: stage.FinishLength, Begin: s.crown},
		rewinding: {Seconds: wipeTime, During: s.rewind, Next: then(landed)},
		over:      {},
	}
}

func (s *Scene) afterHit() beat {
	if s.target().out() {
		return leaving
	}
	return following
}

func (s *Scene) afterTurn() beat {
	switch {
	case s.crew.Again:
		return over
	case s.final:
		return crowning
	case s.standing == 2 && !s.duel && len(s.fighters) > 2:
		return lastTwo
	}
	return aiming
}

func (s *Scene) usher() {
	s.crew.Usher(s.clock.Age(), func(entrant int) ui.Rect { return s.layout.Homes[entrant] })
}

func (s *Scene) startCount() {
	s.status = "Fair HP"
	if len(s.fighters) > len(s.props.Contest.Films) {
		s.status = "One fighter for each pick"
	}
}

// count runs HP up at one rate for all, so that more backers are seen to give more.
func (s *Scene) count() {
	counted := ui.Span(s.clock.Progress(), 0, 0.7)
	for i := range s.fighters {
		f := &s.fighters[i]
		f.show(min(f.hp, int(counted*s.mostHP())))
	}
	if ticks := int(s.clock.Age()*ui.TicksPerSecond + 0.5); ticks%5 == 0 && counted < 1 {
		s.tell(stage.Tally, counted)
	}
}

func (s *Scene) deal() {
	s.status = "Initiative order"
	s.arrange()
	s.tell(stage.Deal, 1)
}

func (s *Scene) soundGong() {
	s.crew.Stamp(stage.Banner("Fight!", ui.Gold, 0.9))
	s.crew.Camera.Shake(12)
	s.tell(stage.Start, 1)
}

func (s *Scene) startTurn() {
	if s.round == 0 || s.target().out() {
		s.arrange()
	}
	previous := s.turn.Attacker
	s.sealed, _ = s.step()
	s.turn, s.heard = arena.Turn{Attacker: s.sealed.Attacker, Target: s.sealed.Target}, false
	if s.round == 0 || s.turn.Attacker <= previous {
		s.round++
	}
	s.status = fmt.Sprint("Round ", s.round)
	if len(s.fighters) > 8 {
		s.status = fmt.Sprint(s.standing, " standing · ", s.status)
	}
	s.stakes = s.weigh()
	s.timing = s.beforeRoll()
	if s.stakes.matchPoint {
		s.callMatchPoint()
	}
	attacker, target := s.attacker(), s.target()
	attacker.facing = s.heading()
	target.facing, attacker.aside, target.aside = -attacker.facing, doing{}, doing{}
	s.die.spin = vector{7 + 3*s.crew.Chance.Float64(), (6 + 3*s.crew.Chance.Float64()) * attacker.facing, 4 * attacker.facing}
	s.tellOfTurn(stage.Moment{Kind: stage.WindUp, Strength: s.drama() * 0.6})
	s.maybeGag()
}

func (s *Scene) callMatchPoint() {
	if !s.duel && len(s.fighters) == 2 {
		s.tellOfTurn(stage.Moment{Kind: stage.LastTwo, Strength: 1})
	}
	s.duel = true
	if !s.closeUp && s.standing == 2 {
		s.closeUp = true
		s.arrange()
	}
	banner := stage.Banner("Match point", ui.Gold, s.timing.aim)
	if s.matchPoints++; s.matchPoints > 1 {
		banner.Text += fmt.Sprint(", take ", s.matchPoints)
	}
	banner.At.Y, banner.Size = 520, ui.Shout
	s.crew.Stamp(banner)
	s.tellOfTurn(stage.Moment{Kind: stage.MatchPoint, Strength: s.stakes.chance()})
}

func (s *Scene) startDuel() {
	s.duel = true
	s.arrange()
	s.crew.Stamp(stage.Banner("The last two", ui.Danger, 1.3))
	var films []int
	for _, f := range s.fighters {
		if !f.out() {
			films = append(films, f.Film)
		}
	}
	s.crew.Tell(stage.Moment{Kind: stage.LastTwo, Film: films[0], Other: films[1], Strength: 1})
}

func (s *Scene) crown() {
	s.closeUp = true
	s.arrange()
	s.crew.Proclaim(s.attacker().entrant)
}

// wipeTime is how long a wipe takes to cross the screen. Behind it, the fight is put back.
const wipeTime = 0.6

func (s *Scene) rewind() {
	if !s.clock.Reached(wipeTime / 2) {
		return
	}
	s.ring, s.crew.Again = s.replayed, true
	s.fighters = slices.Clone(s.fighters)
	s.closeUp = s.standing == 2
	s.arrange()
	s.ease(1)
	s.crew.Particles.Clear()
	s.tell(stage.Replay, 1)
}
