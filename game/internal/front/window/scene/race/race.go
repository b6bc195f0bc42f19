// Package race shows the race: posters climb a tower from the platform to a chequered line. It asks the
// engine for one tick at a time, and its pace, camera and sound go only by where the posters are seen to be.
package race

import (
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/tell/commentary"
)

// panelsGone is the fade at which the side panels are no longer drawn, and the camera may move under them.
const panelsGone = 0.98

// A Scene is one race being shown.
type Scene struct {
	stage.Base[beat]
	field     *field
	standings standings
	layout    layout
	view      view
	calls     calls
	photo     photo

	speed   float64 // seconds of the race to one of the show
	stretch bool    // the final stretch has been called
	closing bool    // the match point has been called
	closed  float64 // eases to 1 after the match point, and fades the side panels out
}

// New returns the show of a race.
func New(props stage.Props) (*Scene, error) {
	field, err := newField(props.Contest, props.Palette)
	if err != nil {
		return nil, err
	}
	commentator, err := commentary.NewRace(props.Bill())
	if err != nil {
		return nil, err
	}
	layout := newLayout(len(field.lanes))
	s := &Scene{
		Base: stage.NewBase[beat](props), field: field, standings: newStandings(field), layout: layout, view: newView(layout),
		calls: calls{commentator: commentator, leader: stage.Nobody}, speed: commentary.RaceSpeed(layout.lanes),
	}
	s.Start(s.beats())
	return s, nil
}

// Handle does nothing: nobody has a say in a race.
func (s *Scene) Handle(ui.Event) {}

// Hints returns none of its own.
func (s *Scene) Hints() []ui.Hint { return nil }

// Waiting is never true of a race.
func (s *Scene) Waiting() bool { return false }

// Light dims the backdrop a little behind the tower, and more in slow motion.
func (s *Scene) Light() float64 {
	switch s.Beat() {
	case racing:
		return ui.Lerp(0.3, 0.8, min(s.speed, 1))
	case developing:
		return 0.3
	case trailing, finale:
		return 0.8
	default:
		return 1
	}
}

// Music steps up for the final stretch, and stops at the line.
func (s *Scene) Music() sound.Theme { return stage.Theme(s.stretch, s.Beat() > racing) }

// Tick advances the show.
func (s *Scene) Tick() {
	s.Base.Tick()
	s.standings.tick(s.field)
	if s.closing {
		s.closed = ui.Lerp(s.closed, 1, ui.Pull(0.12))
	}
}

// Draw draws the tower and its climbers, then what is fixed to the screen.
func (s *Scene) Draw(c *ui.Canvas) {
	built := s.built()
	s.Crew.DrawRays(c, ui.Pt(ui.Width/2, 520))
	c.With(s.Crew.Camera.Pose(), func() {
		s.drawPlatform(c)
		if built > 0 {
			c.With(ui.Pose{Fade: 1 - built}, func() { s.drawTower(c) })
		}
		s.drawClimbers(c)
	})
	if s.Beat() < finale {
		s.drawHeader(c)
	}
	if away := max(s.unveiling(), s.closed); away < panelsGone {
		c.With(ui.Pose{Fade: away}, func() {
			s.drawOverview(c)
			s.drawStandings(c)
		})
	}
	switch {
	case s.Beat() == arriving:
		s.Crew.DrawCard(c, ui.Box(460, ui.Content().Bottom()-150, 1000, 150), s.Age())
	case s.Beat() == developing:
		s.drawPhoto(c)
	case s.Beat() > developing:
		s.Crew.DrawProclamation(c, proclamationBox())
		s.Crew.DrawCaption(c, stage.CaptionBand())
	default:
		_, tower, _ := columns()
		s.Crew.DrawCaption(c, ui.Box(tower.X, stage.CaptionBand().Y, tower.W, stage.CaptionBand().H))
	}
	s.Crew.DrawCallout(c, calloutBand())
}

// unveiling is the fade that hides panels and names until the posters have hopped out of their way.
func (s *Scene) unveiling() float64 {
	switch s.Beat() {
	case arriving:
		return 1
	case dealing:
		return 1 - ui.Span(s.Age(), 1.2, 0.3)
	default:
		return 0
	}
}
