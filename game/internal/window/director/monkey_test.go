package director

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"supersimbros/engine"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/host"
	"supersimbros/game/internal/launch"
	"supersimbros/game/internal/window/ui"
)

func oneOf[T any](chance *rand.Rand, choices ...T) T { return choices[chance.IntN(len(choices))] }

func randomEvent(chance *rand.Rand, typing bool) ui.Event {
	at := ui.Pt(chance.Float64()*ui.Width, chance.Float64()*ui.Height)
	word := oneOf(chance, "Ana", "Ben", "Cy", "Dee", "Heat", "Up", "Alien", "Dune (1984)", "Dune", "七", "=", " ", "2026-12-10")
	word += oneOf(chance, "", "", "", " "+string(rune('A'+chance.IntN(26))))
	switch roll := chance.IntN(100); {
	case roll < 22 && typing:
		return ui.Event{Action: ui.Type, Text: word}
	case roll < 22:
		return ui.Event{Action: ui.Letter + ui.Action(oneOf(chance, []rune("sslirud12abceknopwx")...))}
	case roll < 44:
		return ui.Event{Action: ui.Confirm}
	case roll < 52:
		return ui.Event{Action: ui.Start}
	case roll < 62:
		return ui.Event{Action: oneOf(chance, ui.Click, ui.Click, ui.Hover), At: at}
	case roll < 68:
		return ui.Event{Action: ui.Command + oneOf(chance, 'p', 'p', ',', ui.Action('a'+chance.IntN(26)))}
	case roll < 70:
		return ui.Event{Action: ui.Paste, Text: oneOf(chance, word, "Ana: "+word+"\nBen: Jaws\nEli: Brazil", "\x00\xff")}
	case roll < 71:
		file := oneOf(chance, servicetest.PNG(color.White, 8, 8), []byte(word+"\nFargo\n"), nil)
		return ui.Event{Action: ui.Drop, At: at, Files: fstest.MapFS{"dropped": {Data: file}}}
	case roll < 77:
		return ui.Event{Action: ui.Back}
	}
	return ui.Event{Action: ui.Action(1 + chance.IntN(int(ui.Steady))), Shift: chance.IntN(4) == 0, Pad: chance.IntN(9) == 0}
}

// A monkey hosts a group's nights at random.
type monkey struct {
	t       *testing.T
	chance  *rand.Rand
	home    string
	visited map[string]bool
}

func (m monkey) open(now time.Time) *run {
	options := launch.Offline(m.home, func() time.Time { return now })
	options.Speed, options.Request.Options.Mode = 8, contest.Mode(m.chance.IntN(3))
	options.Request.Seed = new(engine.Seed(m.chance.Uint64()))
	return open(m.t, options, contest.Options{})
}

func (m monkey) close(e *run) {
	if err := e.Close(); err != nil {
		m.t.Fatal(err)
	}
}

// host plays one night, opening the program again whenever it quits, and returns the history's contests.
func (m monkey) host(now time.Time) []host.Summary {
	e := m.open(now)
	for range 500 {
		_, typing := e.Typing()
		e.Handle(randomEvent(m.chance, typing))
		// Now and then the next key comes before the disk has answered.
		if e.Tick(); m.chance.IntN(4) > 0 {
			e.wait(oneOf(m.chance, 0, 0.05, 0.6))
		}
		if m.chance.IntN(60) == 0 {
			e.screen = image.Pt(1+m.chance.IntN(300), 1+m.chance.IntN(200))
			e.Resize(e.screen)
		}
		e.texts()
		if m.visited[strings.Fields(e.Title())[0]] = true; e.Ended() {
			m.close(e)
			e = m.open(now)
		}
	}
	m.close(e)
	return e.past().Contests // it panics if the history does not open
}

func TestRandomKeysClicksAndResizesBreakNothing(t *testing.T) {
	visited := map[string]bool{}
	for seed := range uint64(3) {
		m := monkey{t, rand.New(rand.NewPCG(seed, 0)), t.TempDir(), visited}
		var before []host.Summary
		for week := range 4 {
			after := m.host(thursday().AddDate(0, 0, 7*week))
			for _, was := range before {
				kept := func(is host.Summary) bool { return is.ID == was.ID && (!was.Shown || is.Winner == was.Winner) }
				if visited["a record"] = true; !slices.ContainsFunc(after, kept) {
					t.Fatalf("seed %d lost or changed contest %d", seed, was.ID)
				}
			}
			before = after
		}
	}
	for _, want := range []string{"Lobby", "Past", "Settings", "Playing", "Paused", "Winner:", "a record"} {
		if !visited[want] {
			t.Errorf("the run never reached %s", want)
		}
	}
}
