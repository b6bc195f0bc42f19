// Package nim shows elimination nim: posters take fruit from a line, and bees chase off whoever faces a
// hive. It asks the table for a move only as that move is shown, so nothing that it draws or plays can
// depend on a coming move or on the solved result.
package nim

import (
	"math/rand/v2"
	"slices"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

// A Scene is one game of nim being shown.
type Scene struct {
	props  stage.Props
	people People
	table  *contest.Table
	played int // how many of the people's moves have been shown

	players []*player // by seat
	fallen  []*player // who has been seen to go out, in order
	mover   *player   // who stands before the line
	line    line
	later   laterPiles
	picked  []pick // what the last move took
	duel    bool   // the music has stepped up and the camera is in

	pointer ui.Point
	chosen  nim.Take // what the keyboard has asked for
	askedAt float64
	parting bool // the hand-over key has been pressed once

	clock   stage.Timeline[beat]
	teller  *stage.Teller
	closing bool // the match point has been called

	formation stage.Formation
	ledges    stage.Ledges
	alarm     float64 // eases toward the line's danger
	chance    *rand.Rand
	camera    *stage.Camera
	particles *stage.Particles
	banner    stage.Callout
}

// People is the show's way to the moves of the seats that people play. A move is known by n, its index in Moves.
// The show calls each function on the loop, so none may wait.
type People struct {
	// Moves returns every move that has been stored, in order. The show plays the next when it appears.
	Moves func() []nim.Take
	// Reached says that the show has come to move n, which is not stored yet.
	Reached func(n int)
	// Move asks for move n to be stored.
	Move func(n int, take nim.Take)
	// HandOver asks that the computer play the seat of move n for the rest of the game.
	HandOver func(n int)
	// HandedOver reports whether the computer plays for an entrant. Its moves still come through Moves.
	HandedOver func(entrant int) bool
}

// New is NewShow for a caller that only records moves.
func New(props stage.Props, record func(take nim.Take, recorded func())) (*Scene, error) {
	moves := slices.Clone(props.Contest.Moves)
	return NewShow(props, People{
		Moves: func() []nim.Take { return moves }, Reached: func(int) {}, HandOver: func(int) {},
		Move:       func(n int, take nim.Take) { record(take, func() { moves = append(moves[:n], take) }) },
		HandedOver: func(int) bool { return false },
	})
}

// NewShow returns the show of a contest of nim.
func NewShow(props stage.Props, people People) (*Scene, error) {
	unplayed := props.Contest
	if _, err := unplayed.Table(); err != nil {
		return nil, err
	}
	unplayed.Moves = nil
	table, err := unplayed.Table()
	if err != nil {
		return nil, err
	}
	chance := stage.Cosmetics(props.Contest.Seed)
	s := &Scene{
		props: props, table: table, people: people, teller: stage.NewTeller(props.Tell),
		chance: chance, camera: stage.NewCamera(props.Calm), particles: stage.NewParticles(chance),
	}
	game := table.Game()
	for seat := range game.Seats() {
		s.players = append(s.players, newPlayer(props.Contest, game, seat))
	}
	s.mover = s.players[0]
	s.line.look(game)
	if !props.Contest.Party {
		s.later.piles = game.Piles()
	}
	s.camera.Focus = ui.Pt(ui.Width/2, floor+plateDrop)
	s.arrange()
	s.ease(1)
	s.clock.Start(s.beats())
	return s, nil
}

// Waiting reports that a person must move.
func (s *Scene) Waiting() bool { return s.beat() == asking && !s.handedOver(s.mover) }

func (s *Scene) handedOver(p *player) bool { return p.person && s.people.HandedOver(p.entrant) }

// stored returns the move of the person whose turn it is, once there is one.
func (s *Scene) stored() (nim.Take, bool) {
	moves := s.people.Moves()
	if s.played >= len(moves) || !s.table.Game().Legal(moves[s.played]) {
		return 0, false
	}
	return moves[s.played], true
}

// Done reports that the finale has been seen.
func (s *Scene) Done() bool { return s.clock.Done() }

// Light dims the backdrop as the hive nears.
func (s *Scene) Light() float64 { return 1 - 0.45*s.alarm }

// Music steps up for the last two, and stops when one is left.
func (s *Scene) Music() sound.Theme { return stage.Theme(s.duel, s.standing() == 1) }

// Where returns the point above a poster of a film that still stands.
func (s *Scene) Where(film int) (ui.Point, bool) {
	for _, p := range s.players {
		if p.index == film && !p.out() {
			return p.home.At(0.5, 0), true
		}
	}
	return ui.Point{}, false
}

// Tick advances the show.
func (s *Scene) Tick() {
	s.clock.Tick()
	s.camera.Tick()
	s.banner.Tick()
	s.particles.Tick()
	s.ease(ui.Pull(0.55))
	for _, p := range s.players {
		p.tick(s.inPlay() && p == s.mover, s.threatens(p))
	}
	danger := 0.0
	if s.inPlay() {
		danger = s.line.danger()
	}
	s.alarm = ui.Lerp(s.alarm, danger, ui.Pull(0.6))
}

// Draw draws the platform and its posters, what is fixed to the screen, and what flies between the two.
func (s *Scene) Draw(c *ui.Canvas) {
	s.drawHeader(c)
	s.drawLine(c)
	c.With(s.camera.Pose(), func() { s.drawPlatform(c) })
	s.drawLaterPiles(c)
	s.drawFooter(c)
	s.drawPicked(c)
	if s.beat() == chased {
		c.With(s.camera.Pose(), func() { s.drawChase(c) })
	}
	s.banner.Draw(c)
}

func (s *Scene) standing() int { return len(s.players) - len(s.fallen) }

// inPlay reports whether somebody stands before the line.
func (s *Scene) inPlay() bool { return s.beat() >= pondering && s.beat() <= chased }

func (s *Scene) beat() beat        { return s.clock.Beat() }
func (s *Scene) age() float64      { return s.clock.Age() }
func (s *Scene) now() float64      { return s.clock.Now() }
func (s *Scene) length() float64   { return s.clock.Length() }
func (s *Scene) progress() float64 { return s.clock.Progress() }

// tell tells a moment that is about one player's film, or with nil about none.
func (s *Scene) tell(kind stage.Kind, who *player, strength float64) {
	m := stage.Moment{Kind: kind, Film: stage.Nobody, Other: stage.Nobody, Strength: strength}
	if who != nil {
		m.Film = who.index
	}
	s.teller.Tell(m)
}
