// Package fight shows the arena: the entrance, each turn, the knockouts, the match points and the replay. It asks the
// engine for one turn at a time and keeps the roll sealed until the die lands, so nothing that it draws or tells can
// depend on what has not been shown.
package fight

import (
	"slices"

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
	sealed arena.Turn                // the turn with its roll, which nothing may read until the die lands

	field
	replayed    field // as it was when the last die landed
	round       int
	matchPoints int
	turn        arena.Turn // its Roll and Left are 0 until the die lands
	stakes      stakes
	timing      timing
	attack      *puppet.Attack
	final       bool // the die has landed on the roll that ends the fight
	heard       bool // the turn's Blow moment has been sent
	duel        bool // the music has stepped up
	closeUp     bool // the last two have the stage to themselves

	repertoire  repertoire
	crowded     bool // there are too many for the ring and the wings
	tiers       stage.Formation
	floor       float64
	ledges      stage.Ledges
	fullerWing  int     // how many wait there
	undressed   float64 // eases to 1 while a wing is so full that a cactus or a rocket behind it would be clutter
	wingsClosed float64 // eases to 1 once the last two are in the ring
	shot        shot
	status      string
	die         die
	burst       burst
	tag         damageTag
}

// A field is the fighters as the blows have left them. The replay puts it back.
type field struct {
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
		repertoire: newRepertoire(crew.Chance),
	}
	s.standing = engine.Seats()
	for seat := range engine.Seats() {
		s.fighters = append(s.fighters, newFighter(crew, seat, engine.Entrant(seat), engine.Left(seat)))
	}
	s.odds = newOddsBar(props.Contest.Films, s.fighters, odds)
	s.odds.palette = props.Palette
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

// Music steps up for the last two, and stops at the last blow.
func (s *Scene) Music() sound.Theme { return stage.Theme(s.duel, s.final && (s.heard || s.crew.Again)) }

// Tick advances the show.
func (s *Scene) Tick() {
	s.clock.Tick()
	s.crew.Tick()
	s.burst.age += ui.Dt
	s.direct()
	if !s.in(frozen) {
		s.ease(ui.Pull(0.55))
		approach(&s.wingsClosed, s.wingsClosed > 0 || s.standing == 2 && (s.in(aiming) || s.in(lastTwo)), 0.2)
		for i := range s.fighters {
			s.animate(&s.fighters[i])
		}
	}
	s.moveDamageTag()
	if s.clock.Beat() > dealing && !s.in(frozen) && !s.crew.Again {
		s.followOdds()
	}
}

func (s *Scene) in(b beat) bool { return s.clock.Beat() == b }

func (s *Scene) between(first, last beat) bool {
	return s.clock.Beat() >= first && s.clock.Beat() <= last
}

func (s *Scene) inTurn() bool { return s.between(aiming, leaving) }

func (s *Scene) celebrating() bool { return s.between(crowning, rewinding) && !s.crew.Again }

func (s *Scene) attacker() *fighter { return &s.fighters[s.turn.Attacker] }
func (s *Scene) target() *fighter   { return &s.fighters[s.turn.Target] }

func (s *Scene) fighterOf(entrant int) *fighter {
	return &s.fighters[slices.IndexFunc(s.fighters, func(f fighter) bool { return f.entrant == entrant })]
}

// engaged reports whether a fighter is one of the two whose turn is being shown.
func (s *Scene) engaged(f *fighter) bool {
	return s.inTurn() && (f.seat == s.turn.Attacker || f.seat == s.turn.Target)
}

// tell sends the listeners a moment that is about no film.
func (s *Scene) tell(kind stage.Kind, strength float64) {
	s.crew.Tell(stage.Moment{Kind: kind, Film: stage.Nobody, Other: stage.Nobody, Strength: strength})
}

// tellOfTurn sends the listeners a moment of this turn. Its Film is the attacker and its Other the target, but a
// knockout or a survival is about the target.
func (s *Scene) tellOfTurn(m stage.Moment) {
	m.Film, m.Other, m.Roll = s.attacker().Film, s.target().Film, s.turn.Roll
	if m.Kind == stage.Knockout || m.Kind == stage.Survival {
		m.Film, m.Other = m.Other, m.Film
	}
	s.crew.Tell(m)
}
