// Package winner shows the film that won, in any mode, until it is dismissed.
package winner

import (
	"math/rand/v2"
	"time"

	"supersimbros/game/internal/catalog"
	"supersimbros/game/internal/host"
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

const (
	replayKey = ui.Letter + 'r'
	undoKey   = ui.Letter + 'u'
	secondKey = ui.Letter + 'd'

	// A key meant for the last moment of the show must not dismiss its result.
	deafTime = 0.5
)

// An Outcome is what the room wants next.
type Outcome uint8

// The outcomes.
const (
	Nothing Outcome = iota
	Done
	Replay
	Unwatchable // undo the contest and take picks again
	Second      // take picks for a double feature
)

// Props are what the scene is handed.
type Props struct {
	Screening host.Screening // decided
	Tonight   bool           // it is tonight's film, and not an old night's
	Badge     stage.Badge
	Proof     *stage.Proof
	Posters   *stage.Gallery
	Notes     []string           // what else there is to say about the contest
	Odds      func() [][]float64 // arena: as far as they have been worked out
	Details   func() catalog.Details
	Now       func() time.Time
	Play      func(sound.Cue, float64)
}

// A Scene is the winner's screen.
type Scene struct {
	props    Props
	order    []int // films, the winner first
	age      float64
	chance   *rand.Rand
	confetti *stage.Particles
	proving  bool
	note     int
	dialog   *ui.Dialog
	outcome  Outcome
}

// New returns the screen for a decided contest.
func New(props Props) *Scene {
	chance := stage.Cosmetics(props.Screening.Contest.Seed)
	s := &Scene{props: props, order: props.Screening.Contest.Order(), chance: chance, confetti: stage.NewParticles(chance)}
	for i := range 5 {
		s.confetti.Scraps(posterBox().At(0.5, 0.3), 18, 1900, ui.FilmColor(i))
	}
	return s
}

// Outcome returns what is wanted, once.
func (s *Scene) Outcome() Outcome {
	outcome := s.outcome
	s.outcome = Nothing
	return outcome
}

// Light keeps the backdrop low behind the text.
func (s *Scene) Light() float64 { return 0.32 }

// Music is the fanfare.
func (s *Scene) Music() sound.Theme { return sound.Victory }

// Tick lets confetti fall: a downpour, and then a drizzle.
func (s *Scene) Tick() {
	s.age += ui.Dt
	if s.chance.Float64() < ui.Lerp(0.8, 0.14, ui.Span(s.age, 3, 5)) {
		s.confetti.Confetti(ui.Pt(ui.Lerp(40, 780, s.chance.Float64()), -80), ui.FilmColor(s.chance.IntN(6)))
	}
	s.confetti.Tick()
}

// stands reports whether the result is tonight's and on the record, so that it can still be changed.
func (s *Scene) stands() bool {
	return s.props.Tonight && s.props.Screening.Recorded() && !s.props.Screening.Undone
}

// Handle takes the screen's keys.
func (s *Scene) Handle(e ui.Event) {
	switch {
	case s.age < deafTime, ui.Ask(&s.dialog, e):
	case s.proving:
		s.proving = s.props.Proof.Handle(e)
	case e.Action == ui.Confirm, e.Action == ui.Back:
		s.outcome = Done
	case e.Action == replayKey && !s.props.Screening.Contest.Walkover():
		s.outcome = Replay
	case e.Action == stage.ProofKey && !s.props.Screening.Contest.Walkover():
		s.proving = true
	case e.Action == ui.Down || e.Action == ui.Right:
		s.note++
	case e.Action == undoKey && s.stands():
		s.confirm(Unwatchable, "Can’t watch it?", "Undo and pick again",
			"The contest is undone: the film counts as unwatched and nobody sits out. The picks are kept.")
	case e.Action == secondKey && s.stands():
		s.confirm(Second, "A double feature?", "Pick a second film",
			"This result stands, and the other picks are kept. The backers of both winners sit out next time.")
	}
}

func (s *Scene) confirm(outcome Outcome, title, yes, body string) {
	s.props.Play(sound.Choose, 1)
	s.dialog = &ui.Dialog{
		Title: title, Body: body,
		Choices: []ui.Choice{{Label: yes, Do: func() { s.outcome = outcome }}, {Label: "Never mind"}},
	}
}

// Hints lists the keys that work now.
func (s *Scene) Hints() []ui.Hint {
	switch {
	case s.dialog != nil:
		return s.dialog.Hints()
	case s.proving:
		return s.props.Proof.Hints()
	}
	hints := []ui.Hint{{Key: "Enter", Label: "done", Action: ui.Confirm}}
	if !s.props.Screening.Contest.Walkover() {
		hints = append(hints, ui.Hint{Key: "R", Label: "replay", Action: replayKey}, ui.Hint{Key: "I", Label: "is it fair?", Action: stage.ProofKey})
	}
	if s.stands() {
		hints = append(hints, ui.Hint{Key: "U", Label: "can’t watch it", Action: undoKey}, ui.Hint{Key: "D", Label: "double feature", Action: secondKey})
	}
	if len(s.props.Notes) > notesInView {
		hints = append(hints, ui.Hint{Key: "↓", Label: "more notes", Action: ui.Down})
	}
	return hints
}
