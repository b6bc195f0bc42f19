// Package winner shows the film that won, in any mode, until it is dismissed: the places, the awards, the ways to
// the film and the way to the group chat.
package winner

import (
	"image"
	"math/rand/v2"
	"time"

	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/tell/commentary"
	"supersimbros/game/internal/tell/share"
	"supersimbros/game/internal/tell/wording"
)

const (
	watchKey  = ui.Letter + 'w'
	shareKey  = ui.Letter + 's'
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
	Unwatchable // the winner cannot be had
	Second      // take picks for a double feature
)

// Facts are what the catalogue knows of the winner.
type Facts struct {
	catalog.Details
	Links catalog.Links
	Logo  *image.RGBA // TMDB's, when the credit needs it
}

// Props are what the scene is handed.
type Props struct {
	Result  share.Result
	Undone  func() bool // it can be, from elsewhere, while it is on the screen
	Badge   func() stage.Badge
	Proof   *stage.Proof
	Posters *stage.Gallery
	Palette stage.Palette
	Notes   []string           // what else there is to say about the contest
	Odds    func() [][]float64 // arena: as far as they have been worked out
	Facts   func() Facts       // as far as they have been fetched; there are always links
	Now     func() time.Time
	Play    func(sound.Cue, float64)
	Visit   func(address string) // opens a web page
	Share   func(*ui.Overlays)   // shares the result, and opens a sheet that says so
}

// A Scene is the winner's screen.
type Scene struct {
	props    Props
	order    []int // films, the winner first
	backing  string
	awards   []commentary.Award
	age      float64
	chance   *rand.Rand
	confetti *stage.Particles
	pages    pages
	overlays ui.Overlays
	outcome  Outcome
}

// New returns the screen for a decided contest.
func New(props Props) *Scene {
	c := props.Result.Contest
	chance := stage.Cosmetics(c.Seed)
	s := &Scene{props: props, order: c.Order(), backing: props.Result.Backing(), chance: chance, confetti: stage.NewParticles(chance)}
	bill := commentary.Bill{Contest: c, Club: props.Result.Club, Sober: s.sober}
	s.awards, s.pages = bill.Awards(), paginate(len(s.order), s.asides(bill))
	if !s.sober(s.order[0]) {
		for i := range 5 {
			s.confetti.Scraps(posterBox().At(0.5, 0.3), 18, 1900, ui.FilmColor(i))
		}
	}
	return s
}

func (s *Scene) sober(film int) bool {
	return s.props.Posters.Sober(s.props.Result.Contest.Films[film].Film)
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
	if r := &s.props.Result; r.Undone != s.props.Undone() {
		r.Undone = !r.Undone
		s.backing = r.Backing()
	}
	if s.chance.Float64() < ui.Lerp(0.8, 0.14, ui.Span(s.age, 3, 5)) && !s.sober(s.order[0]) {
		s.confetti.Confetti(ui.Pt(ui.Lerp(40, columnLeft-60, s.chance.Float64()), -80), ui.FilmColor(s.chance.IntN(6)))
	}
	s.confetti.Tick()
	s.pages.tick()
	s.overlays.Tick()
}

func (s *Scene) film() identity.Film { return s.props.Result.Contest.Films[s.order[0]].Film }

func (s *Scene) contested() bool { return len(s.order) > 1 }

// stands reports whether the result is tonight's and on the record, so that it can still be changed.
func (s *Scene) stands() bool {
	r := s.props.Result
	return r.Tonight() && r.Recorded() && !r.Undone
}

// Handle takes the screen's keys.
func (s *Scene) Handle(e ui.Event) {
	switch {
	case s.age < deafTime, s.overlays.Handle(e):
	case e.Action == ui.Confirm, e.Action == ui.Back:
		s.outcome = Done
	case e.Action == watchKey, e.Action == ui.Click && posterBox().Has(e.At):
		s.props.Play(sound.Choose, 1)
		s.openWays()
	case e.Action == shareKey:
		s.props.Play(sound.Choose, 1)
		s.props.Share(&s.overlays)
	case e.Action == replayKey && s.contested():
		s.outcome = Replay
	case e.Action == stage.ProofKey && s.contested():
		s.props.Proof.Open(&s.overlays)
	case e.Action == ui.Down, e.Action == ui.Right, e.Action == ui.Click && panelBox().Has(e.At):
		s.pages.turn(1)
	case e.Action == ui.Up, e.Action == ui.Left:
		s.pages.turn(-1)
	case e.Action == undoKey && s.stands():
		s.outcome = Unwatchable
	case e.Action == secondKey && s.stands():
		s.props.Play(sound.Choose, 1)
		s.offerSecondFilm()
	}
}

func (s *Scene) offerSecondFilm() {
	body := "This result stands, and the other picks are kept."
	if when := wording.SitOutWhen(s.props.Result.Rules); when != "" {
		body += " The backers of both winners sit out " + when + "."
	}
	s.overlays.Ask(&ui.Dialog{
		Title: "A double feature?", Body: body,
		Choices: []ui.Choice{{Label: "Pick a second film", Do: func() { s.outcome = Second }}, {Label: "Never mind"}},
	})
}

// Hints lists the keys that work now.
func (s *Scene) Hints() []ui.Hint {
	if s.overlays.Any() {
		return s.overlays.Hints()
	}
	hints := []ui.Hint{
		{Key: "Enter", Label: "done", Action: ui.Confirm}, {Key: "W", Label: "watch it", Action: watchKey},
		{Key: "S", Label: "share", Action: shareKey},
	}
	if s.contested() {
		hints = append(hints, ui.Hint{Key: "R", Label: "replay", Action: replayKey}, ui.Hint{Key: "I", Label: "is it fair?", Action: stage.ProofKey})
	}
	if s.stands() {
		hints = append(hints, ui.Hint{Key: "U", Label: "can’t watch it", Action: undoKey}, ui.Hint{Key: "D", Label: "double feature", Action: secondKey})
	}
	if len(s.pages.all) > 1 {
		hints = append(hints, ui.Hint{Key: "↓", Label: "more", Action: ui.Down})
	}
	return hints
}
