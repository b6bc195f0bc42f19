package sharing

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/tell/share"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

const second = ui.TicksPerSecond

// A script is a show that only tells moments, at set ticks.
type script struct {
	ui.Scene
	moments map[int]stage.Moment
	length  int
	tell    func(stage.Moment)
	tick    int
}

func (s *script) Tick() {
	s.tick++
	if m, due := s.moments[s.tick]; due {
		s.tell(m)
	}
}

func (s *script) Done() bool       { return s.tick >= s.length }
func (*script) Waiting() bool      { return false }
func (*script) Light() float64     { return 1 }
func (*script) Music() sound.Theme { return sound.Silence }

type noPosters struct{}

func (noPosters) Poster(context.Context, identity.Film) (image.Image, error) {
	return nil, catalog.ErrNothing
}

func (noPosters) Known(identity.Film) catalog.Details { return catalog.Details{} }

// A room is a maker with a desktop that only takes notes, under a scene that has nothing but overlays.
type room struct {
	*Maker
	ui.Overlays
	bench   *scenetest.Bench
	show    *script
	shots   []int // the tick of each frame
	copied  []string
	offered []string // the kinds of file
	filming []bool
	visited []string
}

func newRoom(t *testing.T, films int, moments map[int]stage.Moment, length int) *room {
	t.Setenv("PATH", "") // so that the clip is a GIF
	r := &room{bench: scenetest.New(t)}
	c := scenetest.Contest(t, scenetest.Picks(films), contest.Options{}, 1)
	offer := func(file share.File) { r.offered = append(r.offered, file.Extension) }
	r.Maker = NewMaker(Props{
		Result: share.Result{Screening: club.Screening{Contest: c, ID: 1, Night: 20261217}, Today: 20261217},
		Work:   r.bench.Work, Printer: share.NewPrinter(noPosters{}, t.TempDir()), Folder: filepath.Join(t.TempDir(), "Super Sim Bros"),
		Desktop: Desktop{
			Copy:  func(text string) error { r.copied = append(r.copied, text); return nil },
			Shoot: func(*image.RGBA, func(*ui.Canvas)) { r.shots = append(r.shots, r.show.tick) },
		},
		Show: func(tell func(stage.Moment)) (stage.Show, error) {
			r.show = &script{moments: moments, length: length, tell: tell}
			return r.show, nil
		},
		OnCard: offer, OnClip: offer, OnFilming: func(on bool) { r.filming = append(r.filming, on) },
	})
	t.Cleanup(r.Maker.Close)
	return r
}

func (r *room) Handle(e ui.Event) { r.Overlays.Handle(e) }

func (r *room) pressShare() {
	r.Maker.Open(&r.Overlays, func(address string) { r.visited = append(r.visited, address) })
}

// finish runs frames until all is made.
func (r *room) finish() {
	for r.bench.Work.Settle(); r.take != nil; runtime.Gosched() {
		r.Film()
	}
	if r.encoded != nil {
		<-r.encoded
	}
	r.bench.Work.Settle()
}

func (r *room) saved() (names []string) {
	entries, _ := os.ReadDir(r.props.Folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestTheClipOpensOnTheLastMatchPointAndEndsBeforeTheReplay(t *testing.T) {
	point, won := stage.Moment{Kind: stage.MatchPoint}, stage.Moment{Kind: stage.Winner}
	for name, test := range map[string]struct {
		moments   map[int]stage.Moment
		from, end int
	}{
		"two match points": {map[int]stage.Moment{40 * second: point, 50 * second: point, 57 * second: won}, 50*second + settling, 57*second + applause},
		"a prompt replay": {
			map[int]stage.Moment{50 * second: point, 57 * second: won, 58 * second: {Kind: stage.Replay}}, 50*second + settling, 58 * second,
		},
		"a sudden end":      {map[int]stage.Moment{56 * second: point, 57 * second: won}, 57*second + applause - shortestClip, 57*second + applause},
		"no moments at all": {nil, 70*second - longestClip, 70 * second},
	} {
		r := newRoom(t, 2, test.moments, 70*second)
		take := newTake(r.props)
		r.bench.Work.Settle()
		for done := false; !done; {
			before := take.tick
			done, _ = take.advance(func(<-chan *image.RGBA, int) {})
			if played := take.tick - before; played > stride {
				t.Fatalf("%s: one frame played %d ticks", name, played)
			}
			if len(take.frames) > 0 {
				<-take.frames
			}
		}
		if first, last := r.shots[0], r.shots[len(r.shots)-1]; first != test.from || last+ticksPerFrame != test.end {
			t.Errorf("%s: filmed from tick %d to %d, want %d to %d", name, first, last, test.from, test.end)
		}
	}
}

func TestOneKeyCopiesTheLineAndSavesBothFiles(t *testing.T) {
	r := newRoom(t, 2, nil, second)
	r.pressShare()
	r.bench.Audit("sharing-busy", r)
	if !r.Saving() {
		t.Error("it is not saving")
	}
	r.finish()
	r.bench.Audit("sharing-done", r)
	name := r.props.Result.Name()
	if !slices.Equal(r.saved(), []string{name + ".gif", name + ".png"}) || r.Saving() {
		t.Fatalf("it saved %q", r.saved())
	}
	if !slices.Equal(r.copied, []string{r.props.Result.Line()}) || !r.bench.Shows(r, r.props.Folder) || !r.bench.Shows(r, name+".gif") {
		t.Errorf("it copied %q, and shows %q", r.copied, r.bench.Texts(r))
	}
	data, _ := os.ReadFile(filepath.Join(r.props.Folder, name+".gif"))
	if clip, err := gif.DecodeAll(bytes.NewReader(data)); err != nil || len(clip.Image) != share.FramesPerSecond {
		t.Errorf("the clip is not a second long: %v", err)
	}

	r.bench.Press(r, ui.Right, ui.Confirm, ui.Back)
	r.pressShare()
	if r.finish(); len(r.saved()) != 2 || len(r.copied) != 2 || !slices.Equal(r.visited, []string{r.props.Folder}) {
		t.Errorf("after a second press: saved %q, copied %q, opened %q", r.saved(), r.copied, r.visited)
	}
}

func TestPhonesGetBothFilesWithNothingSavedOrCopied(t *testing.T) {
	r := newRoom(t, 2, nil, second)
	r.Make()
	if r.finish(); !slices.Equal(r.offered, []string{".png", ".gif"}) || len(r.saved())+len(r.copied) > 0 {
		t.Errorf("offered %q, saved %q, copied %q", r.offered, r.saved(), r.copied)
	}
}

func TestEachFailureIsToldAndStopsNothingElse(t *testing.T) {
	r := newRoom(t, 1, nil, 0)
	r.props.Desktop.Copy = func(string) error { return errors.New("the clipboard is locked") }
	if err := os.WriteFile(r.props.Folder, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	r.pressShare()
	r.finish()
	r.bench.Audit("sharing-failed", r)
	texts := strings.Join(r.bench.Texts(r), "\n")
	for _, want := range []string{"The clipboard is locked.", "It could not be saved", "no finish to film"} {
		if !strings.Contains(texts, want) {
			t.Errorf("%q is not in:\n%s", want, texts)
		}
	}

	if err := os.Remove(r.props.Folder); err != nil {
		t.Fatal(err)
	}
	r.pressShare()
	if r.finish(); len(r.saved()) != 1 {
		t.Errorf("a second try saved %q", r.saved())
	}
}

func TestThePhonesHearWhileAClipIsBeingMade(t *testing.T) {
	r := newRoom(t, 2, map[int]stage.Moment{second: {Kind: stage.Winner}}, 2*second)
	if r.Make(); !slices.Equal(r.filming, []bool{true}) {
		t.Errorf("at the start they have heard %v", r.filming)
	}
	if r.finish(); !slices.Equal(r.filming, []bool{true, false}) {
		t.Errorf("at the end they have heard %v", r.filming)
	}
}
