package director

import (
	"image"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/parse"
)

// A run is a director with no window, and the group's folder.
type run struct {
	*Director
	t      *testing.T
	canvas *ui.Canvas
	screen image.Point
	shown  []club.Screening
}

func thursday() time.Time { return time.Date(2026, time.December, 17, 20, 0, 0, 0, time.UTC) }

// open starts an evening in the lobby, or with a contest when there are picks.
func open(t *testing.T, options *laptop.Laptop, with contest.Options, picks ...string) *run {
	t.Helper()
	e := &run{t: t, screen: image.Pt(192, 108)} // small, so that its art is quick
	options.Settings.Wikipedia.Offered = true
	options.Config.Shown = func(show club.Screening) { e.shown = append(e.shown, show) }
	if len(picks) > 0 {
		var parsed []house.Pick
		for _, text := range picks {
			parsed = append(parsed, must(parse.Pick(text)))
		}
		options.Config.Options = &with
		options.Play(parsed)
	}
	e.Director = New(t.Context(), options.Launch(t.Context()), sound.NewMixer())
	t.Cleanup(func() { _ = e.Close() })
	e.canvas = e.NewCanvas()
	e.Resize(e.screen)
	e.wait(1)
	return e
}

// Close ends the run as the command line does: the window first, and then the evening.
func (e *run) Close() error {
	defer e.evening.Close()
	return e.Director.Close()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (e *run) wait(seconds float64) {
	for range int(seconds * ui.TicksPerSecond) {
		e.settle()
		e.Tick()
	}
	e.settle()
}

func (e *run) settle() {
	e.work.Settle()
	e.evening.Settle()
}

func (e *run) press(actions ...ui.Action) {
	for _, action := range actions {
		e.Handle(ui.Event{Action: action})
		e.wait(0.6)
	}
}

func (e *run) texts() string { return strings.Join(e.canvas.Audit(e.screen, e.Draw).Texts, "\n") }

// expect checks the scene, by the start of its title, and some of what it shows.
func (e *run) expect(scene string, parts ...string) {
	e.t.Helper()
	texts := e.texts()
	if !strings.HasPrefix(e.Title(), scene) {
		e.t.Fatalf("the scene is %q, want %q. It shows:\n%s", e.Title(), scene, texts)
	}
	for _, part := range parts {
		if !strings.Contains(texts, part) {
			e.t.Fatalf("%s does not show %q, only:\n%s", scene, part, texts)
		}
	}
}

func (e *run) past() club.Overview { return must(e.evening.Records().Overview(0)) }
