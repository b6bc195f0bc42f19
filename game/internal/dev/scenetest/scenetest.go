// Package scenetest tests scenes without a window: it plays them, and audits their text at every
// screen shape. With SUPERSIMBROS_FRAMES set to a folder, and a display, it also saves what they draw.
package scenetest

import (
	"context"
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"supersimbros/engine"
	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/dev/offscreen"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// framesFolder returns where to save frames, or "" for none. Drawing them needs a window, which -short never opens.
func framesFolder() string {
	if testing.Short() {
		return ""
	}
	return os.Getenv("SUPERSIMBROS_FRAMES")
}

// Main runs a package's tests, inside Ebitengine when frames are wanted. Call it from TestMain.
func Main(m *testing.M) {
	flag.Parse()
	if framesFolder() == "" {
		m.Run()
	} else if err := offscreen.Run(func() error { m.Run(); return nil }); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// Screens are the sizes that every layout must suit: 720p, 1080p, 4K, 16:10, 21:9 and 4:3.
func Screens() []image.Point {
	return Sample([]image.Point{{1280, 720}, {1920, 1080}, {3840, 2160}, {1920, 1200}, {2560, 1080}, {1440, 1080}}...)
}

// A Bench is the surroundings of a scene under test.
type Bench struct {
	Work    *ui.Work
	Posters *stage.Gallery
	Heard   []sound.Cue // every cue played so far

	t        testing.TB
	canvas   *ui.Canvas
	backdrop *stage.Backdrop
}

// New returns a bench whose films all have title cards.
func New(t testing.TB) *Bench {
	fonts := typeset.NewFonts(filepath.Join(os.TempDir(), "supersimbros-test-fonts"))
	work := ui.NewWork(t.Context())
	t.Cleanup(work.Flush)
	// Audits draw no pixels, so without frames to save no poster needs printing.
	stopped, stop := context.WithCancel(t.Context())
	stop()
	printing := ui.NewWork(stopped)
	if framesFolder() != "" {
		printing = work
	}
	none := func(context.Context, identity.Film) image.Image { return nil }
	return &Bench{
		t: t, Work: work, Posters: stage.NewGallery(printing, fonts, none),
		canvas: ui.NewCanvas(fonts.NewPatientSetter()), backdrop: stage.NewBackdrop(work),
	}
}

// Play notes a cue.
func (b *Bench) Play(cue sound.Cue, _ float64) { b.Heard = append(b.Heard, cue) }

// Props returns what the show of a contest needs.
func (b *Bench) Props(c contest.Contest) stage.Props {
	return stage.Props{Contest: c, Posters: b.Posters, Calm: func() bool { return false }, Glow: b.backdrop.Glow}
}

// Send hands a scene some events, and lets its background work finish after each.
func (b *Bench) Send(scene ui.Scene, events ...ui.Event) {
	for _, e := range events {
		scene.Handle(e)
		b.Work.Settle()
		scene.Tick()
		b.Work.Settle()
	}
}

// Press is Send for plain actions.
func (b *Bench) Press(scene ui.Scene, actions ...ui.Action) {
	for _, action := range actions {
		b.Send(scene, ui.Event{Action: action})
	}
}

// Type is Send for typed text.
func (b *Bench) Type(scene ui.Scene, text string) {
	b.Send(scene, ui.Event{Action: ui.Type, Text: text})
}

// Wait lets some seconds of a scene pass.
func (b *Bench) Wait(scene ui.Scene, seconds float64) {
	for range int(seconds * ui.TicksPerSecond) {
		b.Work.Settle()
		scene.Tick()
	}
	b.Work.Settle()
}

func withHints(scene ui.Scene) func(*ui.Canvas) {
	return func(c *ui.Canvas) {
		scene.Draw(c)
		c.Hints(scene.Hints())
	}
}

// Texts returns every text that a scene shows now.
func (b *Bench) Texts(scene ui.Scene) []string {
	return b.canvas.Audit(image.Pt(ui.Width, ui.Height), withHints(scene)).Texts
}

// Cut returns the texts that a scene now shortens with an ellipsis.
func (b *Bench) Cut(scene ui.Scene) []string {
	return b.canvas.Audit(image.Pt(ui.Width, ui.Height), scene.Draw).Cut
}

// Shows reports whether some text on the screen holds part.
func (b *Bench) Shows(scene ui.Scene, part string) bool {
	return slices.ContainsFunc(b.Texts(scene), func(text string) bool { return strings.Contains(text, part) })
}

// Audit fails the test if, on any screen, the scene has text that is cut, overlapping, too small or
// outside the safe margin. When frames are wanted it also saves the frame as name.png.
func (b *Bench) Audit(name string, scene ui.Scene) {
	b.t.Helper()
	for _, screen := range Screens() {
		if faults := b.canvas.Audit(screen, withHints(scene)).Faults; len(faults) > 0 {
			b.t.Errorf("%s at %v:\n%s", name, screen, strings.Join(faults, "\n"))
			break
		}
	}
	if folder := framesFolder(); folder != "" {
		if err := offscreen.SavePNG(filepath.Join(folder, name+".png"), b.frame(scene)); err != nil {
			b.t.Fatal(err)
		}
	}
}

func (b *Bench) frame(scene ui.Scene) *image.RGBA {
	screen, light := image.Pt(ui.Width, ui.Height), stage.MenuLight
	if lit, ok := scene.(interface{ Light() float64 }); ok {
		light = lit.Light()
	}
	b.backdrop.Change(stage.Scenery{})
	b.backdrop.Fit(screen)
	b.Work.Settle()
	for range 2 * ui.TicksPerSecond {
		b.backdrop.Tick(light)
	}
	return offscreen.Frame(b.canvas, b.Work, screen, func(c *ui.Canvas) {
		b.backdrop.Draw(c)
		withHints(scene)(c)
	})
}

// Counts are the numbers of films that every layout must suit.
func Counts() []int { return Sample(5, 2, 9, 16, 64) }

// Picks returns one pick for each of count films. Among the first nine are a title of 80 characters,
// one of a single letter, four other scripts and a long name.
func Picks(count int) []house.Pick {
	films := []identity.Film{
		{Title: "Parasite", Year: 2019},
		{Title: "Birds of Prey (and the Fantabulous Emancipation of One Harley Quinn): A Long Cut", Year: 2020},
		{Title: "M", Year: 1931}, {Title: "Amélie", Year: 2001}, {Title: "七人の侍", Year: 1954},
		{Title: "It’s a Wonderful Life", Year: 1946}, {Title: "Иди и смотри"}, {Title: "올드보이", Year: 2003},
		{Title: "باب الحديد", Year: 1958}, {Title: "City of God", Year: 2002}, {Title: "Ex Machina", Year: 2014},
		{Title: "Heat", Year: 1995}, {Title: "Alien", Year: 1979}, {Title: "Jaws", Year: 1975},
		{Title: "The Good, the Bad and the Ugly"}, {Title: "8½", Year: 1963},
	}
	names := []identity.Name{
		"Ana", "Ben", "Cy", "Maximiliana Featherstonehaugh", "Eli", "Flo", "Gus", "Hal",
		"Ivy", "Jo", "Kit", "Lou", "Mo", "Nia", "Oz", "Pia",
	}
	picks := make([]house.Pick, count)
	for i := range picks {
		picks[i] = house.Pick{Person: names[i%len(names)], Film: films[i%len(films)]}
		if round := i / len(films); round > 0 {
			picks[i].Person += identity.Name(fmt.Sprint(" ", round+1))
			picks[i].Film.Title += fmt.Sprint(" ", round+1)
		}
	}
	return picks
}

// LongPicks returns up to 16 picks whose titles and names are long, but of a kind that any club has.
func LongPicks(count int) []house.Pick {
	titles := strings.Split("The Shawshank Redemption|The Good, the Bad and the Ugly|Ghostbusters|The Grand Budapest Hotel|"+
		"Trainspotting|It’s a Wonderful Life|The Silence of the Lambs|No Country for Old Men|Raiders of the Lost Ark|Interstellar|"+
		"2001: A Space Odyssey|The Empire Strikes Back|My Neighbour Totoro|Portrait of a Lady on Fire|Back to the Future|Le Samouraï", "|")
	names := strings.Fields("Christopher Charlotte Alexander Stephanie Mohammed Elizabeth Sebastian Gabriella " +
		"Jonathan Madeleine Nathaniel Josephine Frederick Anastasia Benjamin Katherine")
	picks := make([]house.Pick, count)
	for i := range picks {
		picks[i] = house.Pick{Person: identity.Name(names[i]), Film: identity.Film{Title: titles[i]}}
	}
	return picks
}

// Contest sets up a contest between picks.
func Contest(t testing.TB, picks []house.Pick, options contest.Options, seed engine.Seed) contest.Contest {
	t.Helper()
	films, err := house.Merge(picks)
	if err != nil {
		t.Fatal(err)
	}
	c, err := contest.New(t.Context(), films, options, seed)
	if err != nil {
		t.Fatal(err)
	}
	return c
}
