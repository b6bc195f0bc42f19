// Package nim shows elimination nim: posters take fruit from a line, and bees chase off whoever faces a
// hive. It asks the table for a move only as that move is shown, so nothing that it draws or plays can
// depend on a coming move or on the solved result.
package nim

import (
	"supersimbros/engine/nim"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/tell/commentary"
)

// A Scene is one game of nim being shown.
type Scene struct {
	stage.Base[beat]
	people People
	table  *contest.Table
	played int // how many of the people's moves have been shown

	commentator *commentary.Nim
	untold      nim.Move // the last move, until the commentator has had it

	players     []*player // by seat
	fallen      []*player // who has been seen to go out, in order
	mover       *player   // who stands before the line
	line        line
	later       laterPiles
	picked      []pick  // what the last move took
	duel        bool    // the music has stepped up
	calledUntil float64 // when the latest call-out ends
	closing     bool    // the match point has been called

	pointer ui.Point
	chosen  nim.Take // what the keyboard has asked for
	askedAt float64
	parting bool // the hand-over key has been pressed once

	formation stage.Formation
	ledges    stage.Ledges
	frontRow  stage.FrontRow
	exits     *stage.Deck[exit]
	alarm     float64 // eases toward the line's danger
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

// New returns the show of a contest of nim.
func New(props stage.Props, people People) (*Scene, error) {
	unplayed := props.Contest
	if _, err := unplayed.Table(); err != nil {
		return nil, err
	}
	unplayed.Moves = nil
	table, err := unplayed.Table()
	if err != nil {
		return nil, err
	}
	commentator, err := commentary.NewNim(props.Bill())
	if err != nil {
		return nil, err
	}
	s := &Scene{Base: stage.NewBase[beat](props), people: people, table: table, commentator: commentator}
	s.exits = stage.NewDeck(s.Crew.Chance, exits)
	game := table.Game()
	for seat := range game.Seats() {
		s.players = append(s.players, newPlayer(props, game, seat))
	}
	s.mover = s.players[0]
	s.line.look(game)
	if !props.Contest.Party {
		s.later.piles = game.Piles()
	}
	s.arrange()
	s.ease(1)
	s.Start(s.beats())
	return s, nil
}

// Waiting reports that a person must move.
func (s *Scene) Waiting() bool { return s.Beat() == asking && !s.handedOver(s.mover) }

func (s *Scene) handedOver(p *player) bool { return p.person && s.people.HandedOver(p.entrant) }

// stored returns the move of the person whose turn it is, once there is one.
func (s *Scene) stored() (nim.Take, bool) {
	moves := s.people.Moves()
	if s.played >= len(moves) || !s.table.Game().Legal(moves[s.played]) {
		return 0, false
	}
	return moves[s.played], true
}

// Light dims the backdrop as the hive nears.
func (s *Scene) Light() float64 { return 1 - 0.5*s.alarm }

// Music steps up for the last two, and stops when one is left.
func (s *Scene) Music() sound.Theme { return stage.Theme(s.duel, s.standing() == 1) }

// Tick advances the show.
func (s *Scene) Tick() {
	s.Base.Tick()
	s.ease(ui.Pull(0.55))
	for _, p := range s.players {
		p.tick(s.inPlay() && p == s.mover, s.threatens(p))
	}
	danger, lowered := 0.0, 0.0
	if s.inPlay() {
		danger = s.line.danger()
	}
	if s.Waiting() {
		lowered = 70 // clear of the prompt
	}
	s.alarm = ui.Lerp(s.alarm, danger, ui.Pull(0.6))
	s.frontRow.Lowered = ui.Lerp(s.frontRow.Lowered, lowered, ui.Pull(0.5))
}

// Draw draws the line, the platform and its players, what flies between the two, and what is fixed to the screen.
func (s *Scene) Draw(c *ui.Canvas) {
	s.Crew.DrawRays(c, ui.Pt(ui.Width/2, 560))
	won := 0.0
	if s.standing() == 1 {
		won = s.fallen[len(s.fallen)-1].sinceOut
		s.drawLastSting(c, won)
	}
	if won < clearingTime {
		c.With(ui.Pose{Fade: won / clearingTime}, func() {
			s.drawHeader(c)
			s.drawLine(c)
			s.drawLaterPiles(c)
		})
	}
	c.With(s.Crew.Camera.Pose(), func() { s.drawPlatform(c) })
	s.drawPicked(c)
	s.drawFrontRow(c)
	if s.Beat() == chased {
		s.drawChase(c)
	}
	s.drawWords(c)
	s.Crew.DrawProclamation(c, ui.Box(ui.Safe().X, 105, ui.Safe().W, 150))
}

func (s *Scene) standing() int { return len(s.players) - len(s.fallen) }

// inPlay reports whether somebody stands before the line.
func (s *Scene) inPlay() bool { return s.Beat() >= pondering && s.Beat() <= chased }
