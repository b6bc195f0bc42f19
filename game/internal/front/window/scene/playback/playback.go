// Package playback wraps the show of any mode in what they all have: the badge, speed, pausing,
// skipping and leaving.
package playback

import (
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/invitation"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

const (
	hurrySpeed = 5
	hintTime   = 6.0 // seconds that the hints stay after the last touch

	skipKey = ui.Letter + 's'
	lateKey = ui.Letter + 'l'
)

// An Outcome is what the room wants of the window.
type Outcome uint8

// The outcomes.
const (
	Nothing  Outcome = iota
	Finished         // on to the winner
	Leave
	Late    // someone arrived: set this contest aside and take picks again
	Repaint // paint another arena
)

// Props are what the scene is handed.
type Props struct {
	Show     stage.Show
	Badge    func() stage.Badge
	Proof    *stage.Proof
	Speed    float64
	Counts   func() bool // the result is on the record and has not been seen
	CanPaint bool        // another arena can be asked for
	Decided  func() bool // false while people have moves to make, when there is no result to skip to
	Painting func() (done float64, busy bool)
	Play     func(sound.Cue, float64)

	Cheers     func() []evening.Cheer // those that are new
	Title      func(film int) string
	Palette    stage.Palette
	Invitation *invitation.Invitation // may be nil
}

// A Scene is a show with its controls.
type Scene struct {
	Pushed float64 // how far down a notice has pushed what stands along the foot of the screen

	props    Props
	outcome  Outcome
	owed     float64 // ticks of the show that are due
	idle     float64 // seconds since the last touch
	hurrying bool
	paused   bool
	focus    int
	over     ui.Overlays
	cheers   cheers
}

// New starts a show playing.
func New(props Props) *Scene { return &Scene{props: props} }

// Outcome returns what is wanted, once.
func (s *Scene) Outcome() Outcome {
	outcome := s.outcome
	s.outcome = Nothing
	return outcome
}

// Paused reports whether the show stands still.
func (s *Scene) Paused() bool { return s.paused || s.over.Any() }

// SetPaused stops the show or lets it carry on, for the host's remote.
func (s *Scene) SetPaused(paused bool) {
	s.paused, s.focus = paused, 0
	s.over.CloseAll()
}

// Waiting is the show's.
func (s *Scene) Waiting() bool { return s.props.Show.Waiting() }

// Speed is how many times faster than normal the show runs now.
func (s *Scene) Speed() float64 {
	switch {
	case s.props.Show.Waiting():
		return 1
	case s.hurrying:
		return s.props.Speed * hurrySpeed
	}
	return s.props.Speed
}

// Light is the show's.
func (s *Scene) Light() float64 { return s.props.Show.Light() }

// Music is the show's.
func (s *Scene) Music() sound.Theme { return s.props.Show.Music() }

// Attention is how visible the hints and the pointer should be: they fade while the room only watches.
func (s *Scene) Attention() float64 { return 1 - ui.Span(s.idle, hintTime, 0.6) }

// Tick advances the show by as many ticks as its speed gives.
func (s *Scene) Tick() {
	s.cheers.tick(s.props.Cheers())
	s.idle += ui.Dt
	if s.Paused() || s.props.Show.Waiting() {
		s.idle = 0
	}
	if s.Paused() {
		return
	}
	for s.owed += s.Speed(); s.owed >= 1 && !s.props.Show.Done(); s.owed-- {
		s.props.Show.Tick()
	}
	if s.props.Show.Done() {
		s.outcome = Finished
	}
}

// Handle takes the show's controls, and passes the rest on to the show.
func (s *Scene) Handle(e ui.Event) {
	s.idle = 0
	switch {
	case e.Action == ui.Hurry || e.Action == ui.Steady:
		s.hurrying = e.Action == ui.Hurry
	case s.over.Handle(e):
	case e.Action == ui.Pause, e.Action == ui.Back && s.paused:
		s.paused, s.focus = !s.paused, 0
		s.props.Play(sound.Choose, 1)
	case e.Action == ui.Back:
		s.askToLeave()
	case e.Action == skipKey:
		s.skip()
	case e.Action == lateKey:
		s.askAboutLatecomer()
	case e.Action == stage.ProofKey:
		s.prove()
	case s.paused:
		s.handleMenu(e)
	default:
		s.props.Show.Handle(e)
	}
}

func (s *Scene) prove() { s.props.Proof.Open(&s.over) }

func (s *Scene) skip() {
	if s.props.Decided() {
		s.outcome = Finished
	} else {
		s.props.Play(sound.Refuse, 1)
	}
}

func (s *Scene) askToLeave() {
	body := "Nothing is lost by leaving."
	if s.props.Counts() {
		body = "It is on the record. You can come back and watch this same contest: leaving never rolls again."
	}
	s.over.Ask(&ui.Dialog{Title: "Leave this contest?", Body: body, Choices: []ui.Choice{
		{Label: "Leave", Do: func() { s.outcome = Leave }}, {Label: "Keep watching"},
	}})
}

func (s *Scene) askAboutLatecomer() {
	if !s.props.Counts() {
		return
	}
	s.over.Ask(&ui.Dialog{
		Title:   "Someone arrived?",
		Body:    "This contest is set aside unseen, and the picks are kept. The next one is announced as another attempt.",
		Choices: []ui.Choice{{Label: "Back to the lobby", Do: func() { s.outcome = Late }}, {Label: "Keep watching"}},
	})
}

// Hints lists the keys that work now.
func (s *Scene) Hints() []ui.Hint {
	switch {
	case s.over.Any():
		return s.over.Hints()
	case s.paused:
		return []ui.Hint{
			{Key: "Space", Label: "carry on", Action: ui.Pause},
			{Key: "M", Label: "mute", Action: ui.Letter + 'm'},
			{Key: "− +", Label: "volume", Action: ui.VolumeUp},
			{Key: "F", Label: "fullscreen", Action: ui.Fullscreen},
			{Key: "Ctrl+T", Label: "next monitor", Action: ui.Command + 't'},
		}
	}
	hints := append(s.props.Show.Hints(), ui.Hint{Key: "Space", Label: "pause", Action: ui.Pause})
	if !s.props.Show.Waiting() {
		hints = append(hints, ui.Hint{Key: "→", Label: "hold to hurry"})
		if s.props.Decided() {
			hints = append(hints, ui.Hint{Key: "S", Label: "skip", Action: skipKey})
		}
	}
	if s.props.Counts() {
		hints = append(hints, ui.Hint{Key: "L", Label: "latecomer", Action: lateKey})
	}
	return append(hints, ui.Hint{Key: "Esc", Label: "leave", Action: ui.Back})
}

// Draw draws the show, and whatever has stopped it.
func (s *Scene) Draw(c *ui.Canvas) {
	s.props.Show.Draw(c)
	pushed := ui.Pt(0, s.Pushed)
	band := stage.CheerBand().Move(pushed)
	s.cheers.draw(c, band.Move(ui.Pt(0, (band.H+6)*s.Attention())), s.props.Palette, s.props.Title) // under the hints, while they show
	s.props.Badge().Draw(c, stage.BadgeBox(), ui.AlignCentre)
	if done, busy := s.props.Painting(); busy {
		corner, _ := ui.Safe().Move(pushed).CutBottom(42)
		corner, _ = corner.CutRight(370)
		meter, label := corner.CutRight(110)
		c.Text("Painting the arena", label, ui.Style{Size: ui.Small, Color: ui.Soft, Edged: true})
		c.Meter(meter.Inset(0, 14), done, ui.Gold)
	}
	switch {
	case s.over.Any():
		s.over.Draw(c)
	case s.paused:
		s.drawMenu(c)
	}
}

func (s *Scene) menu() *ui.Buttons {
	menu := []ui.Choice{{Label: "Carry on", Do: func() { s.paused = false }}}
	if s.props.Decided() {
		menu = append(menu, ui.Choice{Label: "Skip to the result", Do: s.skip})
	}
	menu = append(menu, ui.Choice{Label: "Is it fair?", Do: s.prove})
	if s.props.Counts() {
		menu = append(menu, ui.Choice{Label: "Someone arrived", Do: s.askAboutLatecomer})
	}
	if s.props.CanPaint {
		menu = append(menu, ui.Choice{Label: "Paint another arena", Do: func() { s.outcome, s.paused = Repaint, false }})
	}
	menu = append(menu, ui.Choice{Label: "Leave", Do: s.askToLeave})
	box := ui.Around(ui.Pt(ui.Width/2, 620), 620, 104*float64(len(menu))-24)
	return &ui.Buttons{Choices: menu, Focus: min(s.focus, len(menu)-1), Box: box, Column: true}
}

func (s *Scene) handleMenu(e ui.Event) {
	menu := s.menu()
	response := menu.Handle(e)
	s.focus = menu.Focus
	switch response {
	case ui.Pressed:
		s.props.Play(sound.Choose, 1)
		menu.Press()
	case ui.Moved:
		s.props.Play(sound.Move, 1)
	case ui.Ignored:
	}
}

func (s *Scene) drawMenu(c *ui.Canvas) {
	c.Veil()
	s.props.Badge().Draw(c, stage.BadgeBox(), ui.AlignCentre)
	menu := s.menu()
	title := ui.Around(menu.Cell(0).Centre().Sub(ui.Pt(0, 140)), 620, 150)
	c.Text("Paused", title, ui.Style{Face: ui.Display, Size: ui.Shout, Color: ui.Gold, Align: ui.AlignCentre, Edged: true})
	menu.Draw(c)
	if door := s.props.Invitation; door != nil && door.Open { // for a latecomer
		door.DrawSmall(c, ui.Box(menu.Box.Right()+70, 300, 468, 0))
	}
}
