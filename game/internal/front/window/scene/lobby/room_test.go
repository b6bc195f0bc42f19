package lobby

import (
	"image"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/tell/wording"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

// A room is a group with a real history and catalog, and the lobby that it has open.
type room struct {
	*Scene
	t        *testing.T
	bench    *scenetest.Bench
	props    Props
	config   evening.Config
	evening  *evening.Evening
	path     string
	weeks    atomic.Int64
	host     *club.Club
	catalog  *catalog.Catalog
	notices  []string
	backdrop image.Image
}

// newRoom is at 8 pm on Thursday 10 December, with no past and no TMDB.
func newRoom(t *testing.T) *room {
	folder := t.TempDir()
	r := &room{
		t: t, bench: scenetest.New(t), path: filepath.Join(folder, "history.json"),
		catalog: catalog.New(filepath.Join(folder, "cache")),
	}
	t.Cleanup(r.bench.Work.Settle)
	now := func() time.Time { return time.Date(2026, 12, 10+7*int(r.weeks.Load()), 20, 0, 0, 0, time.UTC) }
	r.host = club.New(r.path, now)
	r.config = evening.Config{Club: r.host, Catalog: r.catalog}
	r.props = Props{
		Work: r.bench.Work, Posters: r.bench.Posters, Play: r.bench.Play, Catalog: r.catalog, Now: now,
		Notice:      func(text string) { r.notices = append(r.notices, text) },
		SetBackdrop: func(picture image.Image) { r.backdrop = picture },
	}
	return r
}

func (r *room) withTMDB() *servicetest.TMDB {
	tmdb := servicetest.NewTMDB(r.t)
	r.catalog.Configure(tmdb.Settings(), "GB")
	return tmdb
}

func (r *room) quit() {
	if r.Scene != nil {
		r.Close()
		r.bench.Work.Settle()
		r.evening.Close()
		r.Scene = nil
	}
}

// launch quits the program if it runs, and starts it again.
func (r *room) launch() {
	r.quit()
	r.evening = evening.New(r.t.Context(), r.config)
	r.t.Cleanup(r.evening.Close)
	r.props.Evening = r.evening
	r.Scene = New(r.props)
}

// open is launch, and waits for the lobby.
func (r *room) open() *room {
	r.launch()
	r.settle()
	return r
}

// comeBack returns from another screen, which makes a new lobby for the same evening.
func (r *room) comeBack() {
	r.Close()
	r.Scene = New(r.props)
	r.settle()
}

func (r *room) nextWeek() *room {
	r.quit()
	r.weeks.Add(1)
	return r.open()
}

func (r *room) settle() {
	r.bench.Work.Settle()
	r.evening.Settle()
	r.Tick()
	r.bench.Work.Settle()
}

func (r *room) send(events ...ui.Event) {
	for _, e := range events {
		r.Handle(e)
		r.settle()
	}
}

// keys turns "Ana⏎Heat⏎" into events.
func keys(text string) (events []ui.Event) {
	for i, part := range strings.Split(text, "⏎") {
		if i > 0 {
			events = append(events, ui.Event{Action: ui.Confirm})
		}
		if part != "" {
			events = append(events, ui.Event{Action: ui.Type, Text: part})
		}
	}
	return events
}

func (r *room) write(text string) { r.send(keys(text)...) }

func (r *room) hit(actions ...ui.Action) {
	for _, action := range actions {
		r.send(ui.Event{Action: action})
	}
}

func (r *room) waitASecond() {
	r.bench.Wait(r.Scene, 1)
	r.settle()
}

func (r *room) clickOn(box ui.Rect) {
	r.send(ui.Event{Action: ui.Click, At: box.Centre()})
}

func (r *room) clickButton(label string) {
	r.t.Helper()
	for _, c := range r.controls() {
		if c.look.Label == label {
			r.clickOn(c.box)
			return
		}
	}
	actions := r.rowActions()
	for i, action := range actions {
		if action.hint.Label == label {
			r.clickOn(actionBox(i, len(actions)))
			return
		}
	}
	r.t.Fatalf("there is no button %q", label)
}

func (r *room) dropFile(name string, data []byte, at ui.Point) {
	r.send(ui.Event{Action: ui.Drop, At: at, Files: fstest.MapFS{name: {Data: data}}})
}

func (r *room) audit(name string) {
	r.t.Helper()
	r.waitASecond()
	r.bench.Audit("lobby-"+name, r.Scene)
}

func (r *room) shows(parts ...string) {
	r.t.Helper()
	for _, part := range parts {
		if !r.bench.Shows(r.Scene, part) {
			r.t.Fatalf("%q is not among %q", part, r.bench.Texts(r.Scene))
		}
	}
}

func (r *room) hides(part string) {
	r.t.Helper()
	if r.bench.Shows(r.Scene, part) {
		r.t.Fatalf("%q is among %q", part, r.bench.Texts(r.Scene))
	}
}

// holdsFilms checks the lineup, written as "Ana + Ben: Heat (1995)".
func (r *room) holdsFilms(want ...string) {
	r.t.Helper()
	var got []string
	for _, entry := range r.now.Lineup {
		got = append(got, wording.Backers(entry)+": "+entry.String())
	}
	if diff := cmp.Diff(want, got); diff != "" {
		r.t.Fatalf("lineup (-want +got):\n%s", diff)
	}
}

func (r *room) wants(want Want) {
	r.t.Helper()
	if got := r.Want(); got != want {
		r.t.Fatalf("the lobby wants %d, want %d; the screen has %q", got, want, r.bench.Texts(r.Scene))
	}
}

// begin presses the start key, and starts the contest.
func (r *room) begin() club.Screening {
	r.t.Helper()
	r.hit(ui.Start)
	return r.grant()
}

// grant starts the contest that the lobby asks for, and leaves it at once.
func (r *room) grant() club.Screening {
	r.t.Helper()
	r.wants(Start)
	r.must(r.evening.Start(r.t.Context(), evening.Host()))
	running := r.evening.Running()
	running.Dismiss()
	r.settle()
	return running.Screening()
}

// playUntilWon plays the lobby's lineup, undoing unseen contests until a given film wins one.
func (r *room) playUntilWon(title string) {
	r.t.Helper()
	r.hit(ui.Start)
	r.wants(Start)
	for {
		r.must(r.evening.Start(r.t.Context(), evening.Host()))
		running := r.evening.Running()
		c := running.Screening().Contest
		if winner, _ := c.Winner(); c.Films[winner].Title == title {
			running.Conclude()
			running.Dismiss()
			r.settle()
			return
		}
		r.must(r.evening.Undo(evening.Host()))
	}
}

// afterHeat is the lobby a week after Ana's Heat beat Ben's Alien and Cy's Parasite.
func afterHeat(t *testing.T) *room {
	r := newRoom(t).open()
	r.write("Ana⏎Heat (1995)⏎Ben⏎Alien⏎Cy⏎Parasite⏎")
	r.playUntilWon("Heat")
	return r.nextWeek()
}

func (r *room) watched(films ...identity.Film) {
	_, err := r.host.Import(films)
	r.must(err)
}

func (r *room) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}
