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
	arriving beat = iota // the fighters come on, one by one
	counting             // HP counts up
	dealing              // the initiative order is shown
	gong                 // "Fight!"

	aiming    // the pair comes into the ring, and the attacker winds up
	rolling   // the die tumbles
	landed    // it shows its roll
	striking  // the move that the roll picks
	frozen    // everything stops for a moment on the hit
	following // the target reels; the next turn begins before it has recovered
	leaving   // or it is knocked out

	lastTwo
	crowning
	rewinding // back to landed, for the replay
	over
)

// Seconds.
const (
	gongTime     = 0.7
	bannerDelay  = 0.3 // for the last blow to settle, and the pair to take its places
	captionDelay = 0.6 // into a knockout's exit
)

func (s *Scene) beats() []stage.Beat[beat] {
	part := func(seconds *float64) func() float64 { return func() float64 { return *seconds } }
	then := func(b beat) func() beat { return func() beat { return b } }
	t := &s.timing
	return []stage.Beat[beat]{
		arriving: {Length: s.crew.EntranceLength, Begin: s.arrange, During: s.usher},
		counting: {Seconds: 0.8, Begin: s.startCount, During: s.count},
		dealing:  {Seconds: 0.8, Begin: s.deal},
		gong:     {Seconds: gongTime, Begin: s.soundGong},

		aiming:    {Length: part(&t.aim), Begin: s.startTurn, During: s.callMatchPoint},
		rolling:   {Length: part(&t.roll), Begin: s.throwDie, During: s.bounceDie},
		landed:    {Length: part(&t.read), Begin: s.land},
		striking:  {Length: part(&t.strike), During: s.strike},
		frozen:    {Length: part(&t.freeze), Begin: s.hit, Next: s.afterHit},
		following: {Length: part(&t.follow), Begin: s.callSurvival, Next: s.afterTurn},
		leaving:   {Length: part(&t.leave), During: s.watchExit, Next: s.afterTurn},

		lastTwo:   {Seconds: 1.3, Begin: s.startDuel, During: s.callLastTwo, Next: then(aiming)},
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
	s.crew.Settle()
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
	s.crew.Usher(s.clock.Age(), func(entrant int) ui.Rect { return s.fighterOf(entrant).box() })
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
	s.tell(stage.Deal, 1)
}

func (s *Scene) soundGong() {
	s.crew.Stamp(stage.Stamp{Text: "Fight!", At: ui.Pt(ui.Width/2, 460), Size: ui.Colossal, Color: ui.Gold, Life: gongTime, Turn: -0.05})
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
		s.startMatchPoint()
	}
	if s.stakes.lethal() {
		s.crew.EndCallout()
	}
	attacker, target := s.attacker(), s.target()
	s.pairUp(attacker, target)
	attacker.aside, target.aside = doing{}, doing{}
	s.die.spin = stage.Vector{X: 7 + 3*s.crew.Chance.Float64(), Y: (6 + 3*s.crew.Chance.Float64()) * target.side, Z: 4 * target.side}
	s.tellOfTurn(stage.Moment{Kind: stage.WindUp, Strength: s.drama() * 0.6})
	s.maybeGag()
}

func (s *Scene) startMatchPoint() {
	if !s.duel && len(s.fighters) == 2 {
		s.tellOfTurn(stage.Moment{Kind: stage.LastTwo, Strength: 1})
	}
	s.duel, s.closeUp = true, s.standing == 2
	s.matchPoints++
	s.tellOfTurn(stage.Moment{Kind: stage.MatchPoint, Strength: s.stakes.chance()})
}

func (s *Scene) callMatchPoint() {
	if !s.stakes.matchPoint || !s.clock.Reached(bannerDelay) {
		return
	}
	text := "Match point"
	if s.matchPoints > 1 {
		text += fmt.Sprint(", take ", s.matchPoints)
	}
	s.raiseBanner(text, ui.Gold)
}

// raiseBanner runs a banner across the pair's legs for the rest of the beat.
func (s *Scene) raiseBanner(text string, color ui.Color) {
	life := s.clock.Length() - s.clock.Age() - ui.Dt
	s.crew.Stamp(stage.Stamp{Text: text, At: ui.Pt(ui.Width/2, 680), Size: ui.Shout, Color: color, Life: life, Turn: -0.02, Band: true})
}

func (s *Scene) startDuel() {
	s.duel = true
	var pair []*fighter
	for i := range s.fighters {
		if f := &s.fighters[i]; !f.out() {
			pair = append(pair, f)
		}
	}
	s.pairUp(pair[0], pair[1])
	s.crew.Tell(stage.Moment{Kind: stage.LastTwo, Film: pair[0].Film, Other: pair[1].Film, Strength: 1})
}

func (s *Scene) callLastTwo() {
	if s.clock.Reached(bannerDelay / 2) {
		s.raiseBanner("The last two", ui.Danger)
	}
}

func (s *Scene) watchExit() {
	if s.clock.Reached(captionDelay) {
		s.crew.Settle()
	}
}

func (s *Scene) crown() {
	s.crew.EndCallout()
	s.crew.Proclaim(s.attacker().entrant)
}

// wipeTime is how long a wipe takes to cross the screen. Behind it, the fight is put back.
const wipeTime = 0.6

func (s *Scene) rewind() {
	if !s.clock.Reached(wipeTime / 2) {
		return
	}
	s.field, s.crew.Again = s.replayed, true
	s.fighters = slices.Clone(s.fighters)
	s.crew.Particles.Clear()
	s.tell(stage.Replay, 1)
}
