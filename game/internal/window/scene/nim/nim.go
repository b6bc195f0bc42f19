// Package nim shows elimination nim: posters take fruit from a line, and bees chase off whoever faces a
// hive. It asks the table for a move only as that move is shown, so nothing that it draws or plays can
// depend on a coming move or on the solved result.
package nim

import (
	"math/rand/v2"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

// A Scene is one game of nim being shown.
type Scene struct {
	props  stage.Props
	table  *contest.Table
	record func(take nim.Take, recorded func())

	players []*player // by seat
	fallen  []*player // who has been seen to go out, in order
	mover   *player   // who stands before the line
	line    line
	later   laterPiles
	picked  []pick // what the last move took
	duel    bool   // the music has stepped up and the camera is in

	pointer ui.Point
	chosen  nim.Take // a person's move that is being recorded

	beat        beat
	age, length float64 // of the beat
	now         float64

	formation stage.Formation
	ledges    stage.Ledges
	alarm     float64 // eases toward the line's danger
	chance    *rand.Rand
	camera    *stage.Camera
	particles *stage.Particles
	banner    stage.Callout
}

// New returns the show of a contest of nim. Each new move of a person goes to record, and is played once
// that has called recorded, on the loop.
func New(props stage.Props, record func(take nim.Take, recorded func())) (*Scene, error) {
	table, err := props.Contest.Table()
	if err != nil {
		return nil, err
	}
	chance := stage.Cosmetics(props.Contest.Seed)
	s := &Scene{
		props: props, table: table, record: record,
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
	s.begin(arriving)
	return s, nil
}

// Waiting reports that a person must move.
func (s *Scene) Waiting() bool { return s.beat == asking }

// Done reports that the finale has been seen.
func (s *Scene) Done() bool { return s.beat == over }

// Light dims the backdrop as the hive nears.
func (s *Scene) Light() float64 { return 1 - 0.45*s.alarm }

// Music steps up for the last two, and stops when one is left.
func (s *Scene) Music() sound.Theme { return stage.Theme(s.duel, s.standing() == 1) }

// Tick advances the show.
func (s *Scene) Tick() {
	s.now += ui.Dt
	s.age += ui.Dt
	s.during()
	if s.age >= s.length && s.beat != asking && s.beat != over {
		s.begin(s.next())
	}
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
	if s.beat == chased {
		c.With(s.camera.Pose(), func() { s.drawChase(c) })
	}
	s.banner.Draw(c)
}

func (s *Scene) standing() int { return len(s.players) - len(s.fallen) }

// inPlay reports whether somebody stands before the line.
func (s *Scene) inPlay() bool { return s.beat >= pondering && s.beat <= chased }

// progress is how far the beat has run, from 0 to 1.
func (s *Scene) progress() float64 { return ui.Span(s.age, 0, s.length) }
