// Package race shows the race: posters climb a tower from the platform to a chequered line. It asks the
// engine for one tick at a time, and its pace, camera and sound go only by where the posters are seen to be.
package race

import (
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/commentary"
)

// A Scene is one race being shown.
type Scene struct {
	props     stage.Props
	crew      *stage.Crew
	clock     stage.Timeline[beat]
	field     *field
	standings standings
	layout    layout
	view      view
	calls     calls
	photo     photo

	speed   float64 // seconds of the race to one of the show
	stretch bool    // the final stretch has been called
	closing bool    // and the match point
	closed  float64 // eases to 1 from then, as the panels make way
}

// New returns the show of a race.
func New(props stage.Props) (*Scene, error) {
	field, err := newField(props.Contest)
	if err != nil {
		return nil, err
	}
	commentator, err := commentary.NewRace(props.Bill())
	if err != nil {
		return nil, err
	}
	layout := newLayout(len(field.lanes))
	s := &Scene{
		props: props, crew: stage.NewCrew(props), field: field, standings: newStandings(field), layout: layout, view: newView(layout),
		calls: calls{commentator: commentator, leader: stage.Nobody}, speed: 1,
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
	case trailing, finale:
		return 0.8
	default:
		return 1
	}
}

// Music steps up for the final stretch, and stops at the line.
func (s *Scene) Music() sound.Theme { return stage.Theme(s.stretch, s.beat() > racing) }

// Where returns the point above a film's highest poster.
func (s *Scene) Where(film int) (ui.Point, bool) {
	p := s.puppet(s.standings.rows[film].best)
	at := s.crew.Camera.See(p.Box().At(0.5, 0))
	return at, s.beat() != developing && p.Stance.Fade < 1 && ui.Safe().Has(at)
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
	s.crew.Tell(m)
}

// Tick advances the show.
func (s *Scene) Tick() {
	s.clock.Tick()
	s.crew.Tick()
	s.standings.tick(s.field)
	if s.closing {
		s.closed = ui.Lerp(s.closed, 1, ui.Pull(0.4))
	}
}

// Draw draws the tower and its climbers, then what is fixed to the screen.
func (s *Scene) Draw(c *ui.Canvas) {
	built := s.built()
	s.crew.DrawRays(c, ui.Pt(ui.Width/2, 520))
	c.With(s.crew.Camera.Pose(), func() {
		s.drawPlatform(c)
		if built > 0 {
			c.With(ui.Pose{Fade: 1 - built}, func() { s.drawTower(c) })
		}
		s.drawClimbers(c)
	})
	if s.beat() < finale {
		s.drawHeader(c)
	}
	if away := max(s.unveiling(), s.closed); away < 0.98 {
		c.With(ui.Pose{Fade: away}, func() {
			s.drawOverview(c)
			s.drawStandings(c)
		})
	}
	foot, _ := ui.Content().CutBottom(112)
	switch {
	case s.beat() == arriving:
		s.crew.DrawCards(c, foot, s.age())
	case s.beat() == developing:
		s.drawPhoto(c)
	case s.beat() > developing:
		s.crew.DrawProclamation(c, ui.Box(foot.X, 105, foot.W, 150))
		s.crew.DrawCaption(c, ui.Box(foot.X+200, foot.Bottom()-68, foot.W-400, 68))
	default:
		s.crew.DrawCaption(c, ui.Box(track().X, stage.BadgeBox().Bottom()+8, track().W, 68))
	}
	s.crew.DrawStamps(c)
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
