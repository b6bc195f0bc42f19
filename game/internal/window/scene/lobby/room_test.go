package lobby

import (
	"image"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/catalog"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/host"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/ui"
	"supersimbros/game/internal/wording"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

// A room is a group with a real history and catalog, and the lobby that it has open.
type room struct {
	*Scene
	t        *testing.T
	bench    *scenetest.Bench
	props    Props
	path     string
	now      time.Time
	host     *host.Host
	catalog  *catalog.Catalog
	notices  []string
	backdrop image.Image
}

// newRoom is at 8 pm on Thursday 10 December, with no past and no TMDB.
func newRoom(t *testing.T) *room {
	folder := t.TempDir()
	r := &room{
		t: t, bench: scenetest.New(t), path: filepath.Join(folder, "history.json"),
		now: time.Date(2026, 12, 10, 20, 0, 0, 0, time.UTC), catalog: catalog.New(filepath.Join(folder, "cache")),
	}
	t.Cleanup(r.bench.Work.Settle)
	r.host = host.New(r.path, func() time.Time { return r.now })
	r.props = Props{
		Work: r.bench.Work, Posters: r.bench.Posters, Play: r.bench.Play, Host: r.host, Catalog: r.catalog,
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

// open closes any lobby and opens a new one.
func (r *room) open() *room {
	if r.Scene != nil {
		r.Close()
	}
	r.Scene = New(r.props)
	r.bench.Work.Settle()
	return r
}

func (r *room) nextWeek() *room {
	if r.Scene != nil {
		r.Close()
		r.bench.Work.Settle()
	}
	r.now = r.now.AddDate(0, 0, 7)
	return r.open()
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

func (r *room) write(text string)        { r.bench.Send(r.Scene, keys(text)...) }
func (r *room) hit(actions ...ui.Action) { r.bench.Press(r.Scene, actions...) }
func (r *room) waitASecond()             { r.bench.Wait(r.Scene, 1) }

func (r *room) clickOn(box ui.Rect) {
	r.bench.Send(r.Scene, ui.Event{Action: ui.Click, At: box.Centre()})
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
	r.bench.Send(r.Scene, ui.Event{Action: ui.Drop, At: at, Files: fstest.MapFS{name: {Data: data}}})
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
	for _, entry := range r.roster.Lineup() {
		got = append(got, wording.Backers(entry)+": "+entry.String())
	}
	if diff := cmp.Diff(want, got); diff != "" {
		r.t.Fatalf("lineup (-want +got):\n%s", diff)
	}
}

func (r *room) wants(want Want) Outcome {
	r.t.Helper()
	outcome := r.Outcome()
	if outcome.Want != want {
		r.t.Fatalf("the outcome is %d, want %d; the screen has %q", outcome.Want, want, r.bench.Texts(r.Scene))
	}
	return outcome
}

// begin presses the start key, and has the host take the request.
func (r *room) begin() host.Screening {
	r.t.Helper()
	r.hit(ui.Start)
	return r.grant()
}

func (r *room) grant() host.Screening {
	r.t.Helper()
	show, err := r.host.Start(r.t.Context(), r.wants(Start).Request)
	r.must(err)
	return show
}

// playUntilWon plays the lobby's lineup, undoing unseen contests until a given film wins one.
func (r *room) playUntilWon(title string) {
	r.t.Helper()
	r.hit(ui.Start)
	request := r.wants(Start).Request
	for {
		show, err := r.host.Start(r.t.Context(), request)
		r.must(err)
		if winner, _ := show.Contest.Winner(); show.Contest.Films[winner].Title == title {
			r.must(r.host.MarkShown(show.ID))
			return
		}
		r.must(r.host.Undo(show.ID))
	}
}

// afterHeat is the lobby a week after Ana's Heat beat Ben's Alien and Cy's Parasite.
func afterHeat(t *testing.T) *room {
	r := newRoom(t).open()
	r.write("Ana⏎Heat (1995)⏎Ben⏎Alien⏎Cy⏎Parasite⏎")
	r.playUntilWon("Heat")
	return r.nextWeek()
}

func (r *room) watched(films ...night.Film) {
	_, err := r.host.Import(films)
	r.must(err)
}

func (r *room) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}
