// Package fight shows the arena: the entrance, each turn, the knockouts, the match points and the replay. It asks the
// engine for one turn at a time and keeps the roll sealed until the die lands, so nothing that it draws or tells can
// depend on what has not been shown.
package fight

import (
	"supersimbros/engine/arena"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/commentary"
)

// A Scene is one fight being shown.
type Scene struct {
	props       stage.Props
	crew        *stage.Crew
	clock       stage.Timeline[beat]
	commentator *commentary.Fight
	odds        oddsBar

	step   func() (arena.Turn, bool) // the engine's
	sealed arena.Turn                // only land reads it

	ring
	replayed    ring // as it was when the last die landed
	round       int
	matchPoints int
	turn        arena.Turn // its Roll and Left are 0 until the die lands
	stakes      stakes
	timing      timing
	attack      *puppet.Attack
	final       bool // the die has landed on the roll that ends the fight
	heard       bool // the turn's blow has been told
	duel        bool // the music has stepped up
	closeUp     bool // the last two have the stage to themselves

	repertoire repertoire
	layout     layout
	floor      float64
	ledges     stage.Ledges
	near       float64 // eases to 1 in a two-shot
	closed     float64 // eases to 1 in the close-up
	status     string
	die        die
	burst      burst
}

// A ring is what the blows change, and the replay puts back.
type ring struct {
	fighters []fighter // by seat
	standing int
	hits     int
}

// New returns the show of an arena contest. odds gives the live odds that have been worked out so far:
// by film, before the first turn and then after each hit.
func New(props stage.Props, odds func() [][]float64) (*Scene, error) {
	engine, err := props.Contest.Fight()
	if err != nil {
		return nil, err
	}
	commentator, err := commentary.NewFight(props.Bill())
	if err != nil {
		return nil, err
	}
	crew := stage.NewCrew(props)
	s := &Scene{
		props: props, crew: crew, commentator: commentator, step: engine.Step,
		odds: newOddsBar(props.Contest.Films, odds), repertoire: newRepertoire(crew.Chance),
	}
	s.standing, s.status = engine.Seats(), "The fighters"
	for seat := range engine.Seats() {
		s.fighters = append(s.fighters, newFighter(crew, seat, engine.Entrant(seat), engine.Left(seat)))
	}
	s.clock.Start(s.beats())
	s.ease(1)
	return s, nil
}

// Handle skips the replay. Nobody has any other say in a fight.
func (s *Scene) Handle(e ui.Event) {
	if e.Action == ui.Confirm && (s.crew.Again || s.in(rewinding)) {
		s.clock.Go(over)
	}
}

// Hints offers to skip the replay.
func (s *Scene) Hints() []ui.Hint {
	if s.crew.Again {
		return []ui.Hint{{Key: "Enter", Label: "skip the replay", Action: ui.Confirm}}
	}
	return nil
}

// Waiting is never true of a fight.
func (s *Scene) Waiting() bool { return false }

// Done reports that the replay is over, or has been skipped.
func (s *Scene) Done() bool { return s.clock.Done() }

// Light lowers the backdrop as the stakes rise.
func (s *Scene) Light() float64 {
	switch {
	case s.in(crowning):
		return 0.8
	case s.stakes.matchPoint:
		return 0.45
	case s.twoShot():
		return 0.75
	}
	return 1
}

// Music steps up for the last two, and stops at the last blow.
func (s *Scene) Music() sound.Theme { return stage.Theme(s.duel, s.final && (s.heard || s.crew.Again)) }

// Where returns the point above a film's first fighter that stands, or else above one in the front row.
func (s *Scene) Where(film int) (at ui.Point, ok bool) {
	for i := range s.fighters {
		switch f := &s.fighters[i]; {
		case f.Film != film:
		case !f.out():
			p := s.puppet(f)
			return s.crew.Camera.See(p.Box().At(0.5, 0)), p.Stance.Fade < 1
		case s.watches(f):
			p := s.spectator(f)
			at, ok = p.Box().At(0.5, 0), true
		}
	}
	return at, ok
}

// Tick advances the show.
func (s *Scene) Tick() {
	s.clock.Tick()
	s.crew.Tick()
	s.burst.age += ui.Dt
	if s.in(frozen) {
		return
	}
	s.direct()
	s.ease(ui.Pull(0.55))
	for i := range s.fighters {
		s.animate(&s.fighters[i])
	}
	if s.clock.Beat() > dealing && !s.crew.Again {
		s.followOdds()
	}
}

func (s *Scene) in(b beat) bool { return s.clock.Beat() == b }

func (s *Scene) between(first, last beat) bool {
	return s.clock.Beat() >= first && s.clock.Beat() <= last
}

func (s *Scene) inTurn() bool { return s.between(aiming, leaving) }

func (s *Scene) attacker() *fighter { return &s.fighters[s.turn.Attacker] }
func (s *Scene) target() *fighter   { return &s.fighters[s.turn.Target] }

// engaged reports whether a fighter is one of the two whose turn is being shown.
func (s *Scene) engaged(f *fighter) bool {
	return s.inTurn() && (f.seat == s.turn.Attacker || f.seat == s.turn.Target)
}

// tell tells a moment that is about no film.
func (s *Scene) tell(kind stage.Kind, strength float64) {
	s.crew.Tell(stage.Moment{Kind: kind, Film: stage.Nobody, Other: stage.Nobody, Strength: strength})
}

// tellOfTurn tells a moment of the attacker's, with the target as the other.
func (s *Scene) tellOfTurn(m stage.Moment) {
	m.Film, m.Other, m.Roll = s.attacker().Film, s.target().Film, s.turn.Roll
	if m.Kind == stage.Knockout || m.Kind == stage.Survival {
		m.Film, m.Other = m.Other, m.Film
	}
	s.crew.Tell(m)
}
