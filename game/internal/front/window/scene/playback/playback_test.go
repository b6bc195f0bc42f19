package playback

import (
	"fmt"
	"strings"
	"testing"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

// A reel is a show that only counts its ticks.
type reel struct {
	ticks   int
	waiting bool
	cheers  []evening.Cheer
}

func (r *reel) Tick()            { r.ticks++ }
func (r *reel) Done() bool       { return r.ticks >= 1000 }
func (r *reel) Waiting() bool    { return r.waiting }
func (*reel) Handle(ui.Event)    {}
func (*reel) Draw(*ui.Canvas)    {}
func (*reel) Hints() []ui.Hint   { return nil }
func (*reel) Light() float64     { return 1 }
func (*reel) Music() sound.Theme { return sound.Battle }

func start(t *testing.T, films int, speed float64) (*scenetest.Bench, *Scene, *reel) {
	bench, show := scenetest.New(t), &reel{}
	c := scenetest.Contest(t, scenetest.Picks(films), contest.Options{}, 1<<63)
	badge := stage.BadgeOf(club.Screening{ID: 1, Forced: true, Billing: club.Billing{Attempt: 2}}, 0)
	return bench, New(Props{
		Show: show, Speed: speed, Counts: func() bool { return true }, CanPaint: true, Play: bench.Play,
		Badge: func() stage.Badge { return badge },
		Cheers: func() (news []evening.Cheer) {
			news, show.cheers = show.cheers, nil
			return news
		},
		Title:    func(film int) string { return c.Films[film].Title },
		Proof:    stage.NewProof(club.Screening{Contest: c}, 0),
		Decided:  func() bool { return !show.waiting },
		Painting: func() (float64, bool) { return 0.4, true },
	}), show
}

func TestSpeedPauseAndHurry(t *testing.T) {
	bench, s, show := start(t, 2, 0.5)
	for _, step := range []struct {
		action ui.Action
		ticks  int
	}{{ui.None, 30}, {ui.Hurry, 150}, {ui.Pause, 0}, {ui.Steady, 0}, {ui.Pause, 30}, {ui.Back, 0}, {ui.Back, 30}} {
		before := show.ticks
		s.Handle(ui.Event{Action: step.action})
		if bench.Wait(s, 1); show.ticks-before != step.ticks {
			t.Errorf("after action %d a second has %d ticks, want %d", step.action, show.ticks-before, step.ticks)
		}
	}
}

func TestOutcomes(t *testing.T) {
	for name, c := range map[string]struct {
		keys []ui.Action
		want Outcome
	}{
		"S skips":                  {[]ui.Action{skipKey}, Finished},
		"Esc only asks":            {[]ui.Action{ui.Back}, Nothing},
		"and then leaves":          {[]ui.Action{ui.Back, ui.Confirm}, Leave},
		"a latecomer":              {[]ui.Action{lateKey, ui.Confirm}, Late},
		"or a false alarm":         {[]ui.Action{lateKey, ui.Right, ui.Confirm}, Nothing},
		"the menu asks for an art": {[]ui.Action{ui.Pause, ui.Up, ui.Up, ui.Confirm}, Repaint},
	} {
		bench, s, _ := start(t, 2, 1)
		if bench.Press(s, c.keys...); s.Outcome() != c.want {
			t.Errorf("%s: the outcome is not %d", name, c.want)
		}
	}
}

func TestWhileAPersonMustMoveThereIsNoSkippingAndTheHintsStay(t *testing.T) {
	bench, s, show := start(t, 2, 1)
	if bench.Wait(s, 8); s.Attention() != 0 {
		t.Error("the hints have not faded")
	}
	show.waiting = true
	if bench.Press(s, skipKey); s.Outcome() != Nothing {
		t.Error("it skipped")
	}
	if bench.Wait(s, 8); s.Attention() != 1 {
		t.Error("the hints have faded")
	}
}

func TestEveryOverlayIsLegible(t *testing.T) {
	for _, count := range scenetest.Counts() {
		bench, s, _ := start(t, count, 1)
		for i, key := range []ui.Action{ui.None, ui.Pause, stage.ProofKey, ui.Down, ui.Back, lateKey} {
			bench.Press(s, key)
			bench.Audit(fmt.Sprintf("playback-%d-%d", count, i), s)
		}
	}
}

func TestCheersNameTheGuestAndTheFilmAndAFloodIsThinned(t *testing.T) {
	bench, s, show := start(t, 2, 1)
	for i := range 64 {
		show.cheers = append(show.cheers, evening.Cheer{From: identity.Name(fmt.Sprint("G", i, ".")), Film: i % 2})
	}
	bench.Wait(s, 0.5)
	bench.Audit("playback-cheers", s)
	if !bench.Shows(s, "G0.") || !bench.Shows(s, "G2.") || !bench.Shows(s, "Parasite") || bench.Shows(s, "G3.") {
		t.Errorf("half a second later the screen has %q", bench.Texts(s))
	}
	if bench.Wait(s, 1); !bench.Shows(s, "G3.") {
		t.Errorf("a second after that the screen has %q", bench.Texts(s))
	}
	if bench.Wait(s, 6); bench.Shows(s, "Parasite") {
		t.Errorf("in the end the screen has %q", bench.Texts(s))
	}
}

func TestOneGuestCannotDrownOutAnother(t *testing.T) {
	bench, s, show := start(t, 16, 1)
	for tick := range 2 * ui.TicksPerSecond {
		show.cheers = append(show.cheers, evening.Cheer{From: "Ben", Film: tick % 16})
		s.Tick()
	}
	show.cheers = append(show.cheers, evening.Cheer{From: "Ana"})
	bench.Wait(s, 0.1)
	if texts := strings.Join(bench.Texts(s), " "); strings.Count(texts, "Ben") != 1 || !strings.Contains(texts, "Ana") {
		t.Errorf("the screen has %q", texts)
	}
}
