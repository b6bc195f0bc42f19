package director

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"supersimbros/engine"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
)

// newMonkey knows the shortcuts of every screen, and favours those that get a night played.
func newMonkey(seed uint64) *scenetest.Monkey {
	shortcuts := []ui.Action{ui.Start, ui.Start, ui.Start, ui.Start, ui.Confirm, ui.Confirm, ui.Confirm, ui.Confirm, ui.Back, ui.Back}
	for _, letter := range "ssslirud12c" {
		shortcuts = append(shortcuts, ui.Letter+ui.Action(letter))
	}
	for _, letter := range "p,bgrz" {
		shortcuts = append(shortcuts, ui.Command+ui.Action(letter))
	}
	return scenetest.NewMonkey(seed, shortcuts, "Ana", "Ben", "Cy", "Dee", "Heat", "Up", "Alien", "Dune (1984)", "Dune", "=", "2026-12-10",
		"Ana: Fargo\nBen: Jaws\nEli: Brazil", string(servicetest.PNG(color.White, 8, 8)))
}

// A group has its nights hosted by a monkey.
type group struct {
	monkey  *scenetest.Monkey
	t       *testing.T
	chance  *rand.Rand
	home    string
	visited map[string]bool
}

func (m group) open(now time.Time) *run {
	options := laptop.New(m.home, func() time.Time { return now })
	options.Speed, options.Config.Options = 8, &contest.Options{Mode: contest.Mode(m.chance.IntN(3))}
	options.Config.Seed = new(engine.Seed(m.chance.Uint64()))
	return open(m.t, options, contest.Options{})
}

func (m group) close(e *run) {
	if err := e.Close(); err != nil {
		m.t.Fatal(err)
	}
}

// host plays one night, opening the program again whenever it quits, and returns the history's contests.
func (m group) host(now time.Time) []club.Summary {
	e := m.open(now)
	for range 500 {
		e.Handle(m.monkey.Event())
		e.Tick()
		if !m.monkey.OneIn(4) { // Now and then the next key comes before the disk has answered.
			e.wait([]float64{0, 0.05, 0.6}[m.chance.IntN(3)])
		}
		if m.monkey.OneIn(60) {
			e.screen = image.Pt(1+m.chance.IntN(300), 1+m.chance.IntN(200))
			e.Resize(e.screen)
		}
		e.texts()
		m.visited[strings.Fields(e.Title())[0]] = true
		if e.Ended() {
			m.close(e)
			e = m.open(now)
		}
	}
	m.close(e)
	return e.past().Contests // it panics if the history does not open
}

func TestRandomKeysClicksAndResizesBreakNothing(t *testing.T) {
	visited := map[string]bool{}
	seeds, weeks := uint64(3), 4
	if testing.Short() {
		seeds, weeks = 1, 1
	}
	for seed := range seeds {
		m := group{newMonkey(seed), t, rand.New(rand.NewPCG(seed, 0)), t.TempDir(), visited}
		var before []club.Summary
		for week := range weeks {
			after := m.host(thursday().AddDate(0, 0, 7*week))
			for _, was := range before {
				kept := func(is club.Summary) bool { return is.ID == was.ID && (!was.Shown || is.Winner == was.Winner) }
				visited["a record"] = true
				if !slices.ContainsFunc(after, kept) {
					t.Fatalf("seed %d lost or changed contest %d", seed, was.ID)
				}
			}
			before = after
		}
	}
	for _, want := range []string{"Lobby", "Past", "Settings", "Playing", "Paused", "Winner:", "a record"} {
		if !visited[want] && !testing.Short() { // One night cannot be sure to reach them all.
			t.Errorf("the run never reached %s", want)
		}
	}
}
