// Package race shows the race: posters climb a tower from the platform to a chequered line. It asks the
// engine for one tick at a time, and its pace, camera and sound go only by where the posters are seen to be.
package race

import (
	"math/rand/v2"

	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

// A Scene is one race being shown.
type Scene struct {
	props     stage.Props
	field     *field
	standings standings
	layout    layout
	view      view

	clock   stage.Timeline[beat]
	teller  *stage.Teller
	closing bool    // the match point has been called
	speed   float64 // seconds of the race to one of the show
	stretch bool    // the final stretch has been called

	commentary commentary
	photo      photo
	chance     *rand.Rand
	camera     *stage.Camera
	particles  *stage.Particles
	callouts   []stage.Callout
}

// New returns the show of a race.
func New(props stage.Props) (*Scene, error) {
	field, err := newField(props.Contest)
	if err != nil {
		return nil, err
	}
	chance, layout := stage.Cosmetics(props.Contest.Seed), newLayout(len(field.lanes))
	s := &Scene{
		teller: stage.NewTeller(props.Tell),
		props:  props, field: field, standings: newStandings(field), layout: layout, view: newView(layout), speed: 1,
		chance: chance, camera: stage.NewCamera(props.Calm), particles: stage.NewParticles(chance),
	}
	s.clock.Start(s.beats())
	return s, nil
}

// Handle does nothing: nobody has a say in a race.
func (s *Scene) Handle(ui.Event) {}

// Hints returns none of its own.
func (s *Scene) Hints() []ui.Hint { return nil }

// Waiting is never true of a race.
func (s *Scene) Waiting() bool { return false }

// Done reports that every lane has been seen to finish.
func (s *Scene) Done() bool { return s.clock.Done() }

// Light dims the backdrop a little behind the tower, and more in slow motion.
func (s *Scene) Light() float64 {
	switch s.beat() {
	case racing:
		return ui.Lerp(0.3, 0.8, s.speed)
	case developing:
		return 0.3
	default:
		return 1
	}
}

// Music steps up for the final stretch, and stops at the line.
func (s *Scene) Music() sound.Theme { return stage.Theme(s.stretch, s.beat() > racing) }

// Where returns the point above a film's highest poster.
func (s *Scene) Where(film int) (ui.Point, bool) {
	return s.box(s.standings.rows[film].best).At(0.5, 0), s.beat() != developing
}

func (s *Scene) beat() beat   { return s.clock.Beat() }
func (s *Scene) age() float64 { return s.clock.Age() }
func (s *Scene) now() float64 { return s.clock.Now() }

// tell tells a moment that is about one climber's film, or with nil about none.
func (s *Scene) tell(kind stage.Kind, who *climber, strength float64) {
	m := stage.Moment{Kind: kind, Film: stage.Nobody, Other: stage.Nobody, Strength: strength}
	if who != nil {
		m.Film = who.film
	}
	s.teller.Tell(m)
}

// Tick advances the show.
func (s *Scene) Tick() {
	s.clock.Tick()
	s.camera.Tick()
	s.callouts = stage.TickCallouts(s.callouts)
	s.standings.tick(s.field)
	if s.beat() != developing {
		s.particles.Tick()
	}
}

// Draw draws the tower and its climbers, then what is fixed to the screen.
func (s *Scene) Draw(c *ui.Canvas) {
	built := s.built()
	c.With(s.camera.Pose(), func() {
		s.drawPlatform(c)
		if built > 0 {
			c.With(ui.Pose{Fade: 1 - built}, func() { s.drawTower(c) })
		}
		s.drawClimbers(c)
	})
	s.drawHeader(c)
	if s.unveiling() < 1 {
		c.With(ui.Pose{Fade: s.unveiling()}, func() {
			s.drawOverview(c)
			s.drawStandings(c)
		})
	}
	s.drawCall(c)
	for i := range s.callouts {
		s.callouts[i].Draw(c)
	}
	if s.beat() == developing {
		s.drawPhoto(c)
	}
}

// unveiling is the fade that hides panels and names until the posters have hopped out of their way.
func (s *Scene) unveiling() float64 {
	switch s.beat() {
	case arriving:
		return 1
	case dealing:
		return 1 - ui.Span(s.age(), 1.2, 0.3)
	default:
		return 0
	}
}
