package pastnights

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

const tonight house.Date = 20261217

// A room is the screen on a real history.
type room struct {
	*scenetest.Bench
	t        *testing.T
	path     string
	host     *club.Club
	scene    *Scene
	props    Props
	notices  []string
	revealed []string
}

func newRoom(t *testing.T) *room {
	r := &room{Bench: scenetest.New(t), t: t, path: filepath.Join(t.TempDir(), "history.json")}
	r.host = club.New(r.path, func() time.Time { return time.Date(2026, 12, 17, 20, 0, 0, 0, time.UTC) })
	r.props = Props{
		Work: r.Work, Posters: r.Posters, Play: r.Play, Club: r.host, Outbox: filepath.Join(t.TempDir(), "shared"),
		Notice: func(text string) { r.notices = append(r.notices, text) },
		Reveal: func(folder string) { r.revealed = append(r.revealed, folder) },
	}
	t.Cleanup(r.Work.Flush)
	return r
}

func (r *room) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *room) begin() { r.scene = New(r.props) }

func (r *room) open() *room {
	r.begin()
	r.Work.Settle()
	return r
}

func (r *room) picks(texts ...string) (picks []house.Pick) {
	for _, text := range texts {
		pick, err := parse.Pick(text)
		r.must(err)
		picks = append(picks, pick)
	}
	return picks
}

// start records a contest that has not been shown.
func (r *room) start(daysAgo int, picks []house.Pick) club.Screening {
	films, err := house.Merge(picks)
	r.must(err)
	show, err := r.host.Start(r.t.Context(), club.Request{Films: films, Night: tonight.AddDays(-daysAgo), Force: true})
	r.must(err)
	return show
}

func (r *room) play(daysAgo int, picks ...string) club.Screening {
	show := r.start(daysAgo, r.picks(picks...))
	r.must(r.host.MarkShown(show.ID))
	return show
}

func (r *room) enter(daysAgo int, picks ...string) {
	films, err := house.Merge(r.picks(picks...))
	r.must(err)
	_, err = r.host.Enter(tonight.AddDays(-daysAgo), films)
	r.must(err)
}

func (r *room) watch(titles ...string) {
	var films []identity.Film
	for _, pick := range r.picks(titles...) {
		films = append(films, pick.Film)
	}
	_, err := r.host.Import(films)
	r.must(err)
}

func (r *room) past() club.Overview {
	snapshot, err := r.host.Overview(0)
	r.must(err)
	return snapshot
}

func (r *room) watched() (titles []string) {
	for _, viewing := range r.past().Rules.Watched() {
		titles = append(titles, viewing.String())
	}
	slices.Sort(titles)
	return titles
}

func (r *room) press(actions ...ui.Action) { r.Press(r.scene, actions...) }
func (r *room) write(text string)          { r.Type(r.scene, text) }
func (r *room) click(box ui.Rect)          { r.Send(r.scene, ui.Event{Action: ui.Click, At: box.Centre()}) }

// push clicks the page's button with a label.
func (r *room) push(label string) {
	r.t.Helper()
	actions := r.scene.actions()
	at := slices.IndexFunc(actions, func(a action) bool { return a.label == label })
	if at < 0 {
		r.t.Fatalf("no button %q in %q", label, r.Texts(r.scene))
	}
	r.click(r.scene.buttons().Cell(at))
}

// bring drops or pastes, and gives the preview a moment on the screen, before which it takes no answer.
func (r *room) bring(e ui.Event) {
	r.Send(r.scene, e)
	r.Wait(r.scene, 0.1)
}

func (r *room) agree() { r.press(ui.Left, ui.Confirm) }

func (r *room) sees(parts ...string) {
	r.t.Helper()
	for _, part := range parts {
		if !r.Shows(r.scene, part) {
			r.t.Errorf("%q is not among %q", part, r.Texts(r.scene))
		}
	}
}

func (r *room) told(part string) {
	r.t.Helper()
	if all := strings.Join(r.notices, "\n"); !strings.Contains(all, part) {
		r.t.Errorf("%q is not in the notices %q", part, all)
	}
}

func (r *room) audit(name string) {
	r.t.Helper()
	r.Wait(r.scene, 0.2)
	r.Audit("pastnights-"+name, r.scene)
}
