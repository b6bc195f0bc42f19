// Package cup shows the draw: everyone throws a die from their phone into a cup, which tips when the contest has its
// seed. It follows the evening's snapshots, and never knows the seed, so no die in it has a number.
package cup

import (
	"math/rand/v2"
	"slices"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// Times, in seconds. The flight and the tip are all that lies between the last throw and the entrance.
const (
	flightTime = 0.33
	tipTime    = 0.42
	shakeTime  = 0.24 // from one rattle of a closed cup to the next
	// deafTime keeps a start key that was pressed once too often from closing a draw before anyone can throw.
	deafTime = 0.8
)

// An Outcome is what the scene wants of the window.
type Outcome uint8

// The outcomes.
const (
	Nothing Outcome = iota
	Close           // the host will wait for no more throws
	CallOff         // the host wants the picks back
	Tipped          // the contest can be shown
	Gone            // the draw has ended with no contest
)

// Props are what the scene is handed.
type Props struct {
	Snapshot func() *evening.Snapshot
	Stage    stage.Props // with no contest
	Play     func(sound.Cue, float64)
}

// A thrower is someone who has thrown, or whom the draw waits for.
type thrower struct {
	name   identity.Name
	color  ui.Color
	thrown bool
	flight float64 // seconds since the throw
}

func (t thrower) flying() bool { return t.thrown && t.flight < flightTime }

// A Scene is the cup. Make it while the evening is drawing.
type Scene struct {
	props   Props
	outcome Outcome
	seen    *evening.Snapshot
	sparks  *stage.Particles
	now     float64

	// Of the present draw. A void one is followed by another.
	draw     evening.Draw
	films    house.Lineup // nil under a seal
	palette  stage.Palette
	age      float64
	throwers []thrower
	landed   []thrower // in the order of their landing
	jolt     float64   // seconds since the cup was last hit or shaken

	rolled bool    // the contest has its seed
	tip    float64 // seconds that the cup has been tipping
}

// New returns a cup for the draw that is open.
func New(props Props) *Scene {
	s := &Scene{props: props, sparks: stage.NewParticles(rand.New(rand.NewPCG(20, 0))), jolt: 1}
	s.follow()
	return s
}

// Outcome returns what is wanted, once.
func (s *Scene) Outcome() (outcome Outcome) {
	outcome, s.outcome = s.outcome, Nothing
	return outcome
}

// Light is that of a show's entrance.
func (s *Scene) Light() float64 { return 0.6 }

// Music is the tense theme of a show's climax.
func (s *Scene) Music() sound.Theme { return sound.Duel }

// follow takes in the evening's latest snapshot.
func (s *Scene) follow() {
	now := s.props.Snapshot()
	if now.Phase != evening.Playing {
		s.outcome = Gone
		return
	}
	if now == s.seen {
		return
	}
	s.seen, s.rolled = now, !now.Showing.Drawing
	latest := now.Showing.Draw
	if latest == nil {
		return // It was called off, and a contest with a chosen seed has taken its place.
	}
	if latest.Pledge != s.draw.Pledge {
		s.startDraw()
	}
	if s.draw = *latest; !s.rolled {
		s.films, s.palette = now.Showing.Films, stage.PaletteOf(now.Showing.Films, now.People())
	}
	s.listThrowers()
}

// startDraw empties the cup. If there was a draw before, that one is void and its dice are thrown out.
func (s *Scene) startDraw() {
	if s.draw.Pledge == "" {
		s.props.Play(sound.YourMove, 1)
	} else {
		s.props.Play(sound.Groan, 1)
		s.sparks.Scraps(mouth(), 40, 1300, ui.Danger)
	}
	s.age, s.tip, s.throwers, s.landed = 0, 0, nil, nil
}

// listThrowers adds newcomers and notes throws. Nobody leaves the list during a draw, so the names stay where they are.
func (s *Scene) listThrowers() {
	names := slices.Clone(s.draw.Awaited)
	for _, throw := range s.draw.Throws {
		names = append(names, throw.Name)
	}
	slices.Sort(names)
	people := s.seen.People()
	for _, name := range names {
		at := slices.IndexFunc(s.throwers, func(t thrower) bool { return t.name == name })
		if at < 0 {
			at, s.throwers = len(s.throwers), append(s.throwers, thrower{name: name, color: ui.FilmColor(max(slices.Index(people, name), 0))})
		}
		if t := &s.throwers[at]; !t.thrown && slices.ContainsFunc(s.draw.Throws, func(throw draw.Throw) bool { return throw.Name == name }) {
			t.thrown = true
			s.props.Play(sound.Dash, 0.5)
		}
	}
}

// secondsLeft is how long the draw will still wait for throws.
func (s *Scene) secondsLeft() float64 { return max(evening.ThrowPatience.Seconds()-s.age, 0) }

func (s *Scene) open() bool { return !s.draw.Closed && !s.rolled }

// Tick moves the dice, counts down and tips the cup.
func (s *Scene) Tick() {
	s.follow()
	before := s.secondsLeft()
	s.now, s.age, s.jolt = s.now+ui.Dt, s.age+ui.Dt, s.jolt+ui.Dt
	s.sparks.Tick()
	s.moveDice()
	switch left := s.secondsLeft(); {
	case s.open():
		if int(left) != int(before) && left < 5 {
			s.props.Play(sound.Count, 1-left/5)
		}
	case slices.ContainsFunc(s.throwers, thrower.flying):
	case s.rolled:
		s.tipOn()
	case s.jolt > shakeTime: // The phones' nonces are on their way.
		s.jolt = 0
		s.props.Play(sound.Rattle, 0.2)
	}
}

func (s *Scene) moveDice() {
	for i := range s.throwers {
		t := &s.throwers[i]
		if !t.thrown {
			continue
		}
		wasFlying := t.flying()
		if t.flight += ui.Dt; wasFlying && !t.flying() {
			s.landed, s.jolt = append(s.landed, *t), 0
			s.sparks.Sparks(mouth(), 16, 1100, t.color)
			s.props.Play(sound.Rattle, float64(len(s.landed))/float64(len(s.throwers))) // The pitch rises as the cup fills.
		}
	}
}

func (s *Scene) tipOn() {
	if s.tip == 0 {
		s.props.Play(sound.Pour, 1)
	}
	wasTipping := s.tip < tipTime
	if s.tip += ui.Dt; wasTipping && s.tip >= tipTime && s.outcome == Nothing {
		s.outcome = Tipped
	}
}

// Handle closes the draw at the start key, and calls it off at Esc.
func (s *Scene) Handle(e ui.Event) {
	isStart := e.Action == ui.Start || e.Action == ui.Pause && e.Pad
	switch {
	case isStart && s.open() && s.age > deafTime:
		s.outcome = Close
	case e.Action == ui.Back && !s.rolled:
		s.props.Play(sound.Back, 1)
		s.outcome = CallOff
	}
}

// Hints lists the keys that work now.
func (s *Scene) Hints() (hints []ui.Hint) {
	if s.open() {
		hints = append(hints, ui.Hint{Key: "Ctrl+Enter", Label: "stop waiting", Action: ui.Start})
	}
	if !s.rolled {
		hints = append(hints, ui.Hint{Key: "Esc", Label: "call it off", Action: ui.Back})
	}
	return hints
}
