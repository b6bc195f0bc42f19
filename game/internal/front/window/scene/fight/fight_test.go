package fight

import (
	"context"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/engine"
	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

func noOdds() [][]float64 { return nil }

// A showing is a scene, with all that it has told.
type showing struct {
	*Scene
	told []stage.Moment
	odds [][]float64
	calm bool
}

func show(t testing.TB, bench *scenetest.Bench, c contest.Contest) *showing {
	t.Helper()
	s := &showing{}
	props := bench.Props(c)
	props.Tell, props.Calm = func(m stage.Moment) { s.told = append(s.told, m) }, func() bool { return s.calm }
	var err error
	if s.Scene, err = New(props, func() [][]float64 { return s.odds }); err != nil {
		t.Fatal(err)
	}
	return s
}

func fightOf(t testing.TB, films int, seed engine.Seed) contest.Contest {
	return scenetest.Contest(t, scenetest.Picks(films), contest.Options{}, seed)
}

func (s *showing) withOdds(t testing.TB) *showing {
	if err := s.props.Contest.LiveOdds(t.Context(), func(byFilm []float64) { s.odds = append(s.odds, byFilm) }); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *showing) until(done func() bool) {
	for !done() && !s.Done() {
		s.Tick()
	}
}

// news returns the moments of a kind, without those of the replay.
func (s *showing) news(kind stage.Kind) []stage.Moment {
	return slices.DeleteFunc(slices.Clone(s.told), func(m stage.Moment) bool { return m.Kind != kind || m.Again })
}

var fonts = typeset.NewFonts(filepath.Join(os.TempDir(), "supersimbros-test-fonts"))

func newCanvas() *ui.Canvas { return ui.NewCanvas(fonts.NewPatientSetter()) }

// withPrints returns a bench whose posters are printed as part of its work, so that a test can wait for them.
func withPrints(t testing.TB) *scenetest.Bench {
	bench, blank := scenetest.New(t), image.NewRGBA(image.Rect(0, 0, 20, 30))
	bench.Posters = stage.NewGallery(bench.Work, fonts, func(context.Context, identity.Film) image.Image { return blank })
	return bench
}

var screen = image.Pt(ui.Width, ui.Height)

func TestEveryBeatIsLegibleAtEveryCount(t *testing.T) {
	for _, count := range scenetest.Counts() {
		bench := scenetest.New(t)
		s := show(t, bench, fightOf(t, count, 7))
		if count <= 5 {
			s.withOdds(t)
		}
		seen := map[string]bool{}
		for !s.Done() {
			s.Tick()
			phase := "early"
			switch {
			case s.crew.Again:
				phase = "replay"
			case s.stakes.matchPoint:
				phase = "match"
			case s.stakes.lethal():
				phase = "lethal"
			}
			name := fmt.Sprintf("fight-%d-%s-%02d", count, phase, s.clock.Beat())
			if !seen[name] && s.clock.Progress() > 0.7 && (!s.inTurn() || s.hits > count) {
				seen[name] = true
				bench.Audit(name, s)
			}
		}
		if len(seen) < int(over) {
			t.Errorf("%d films: only %d moments were audited", count, len(seen))
		}
	}
}

func TestTheShowTellsTheContestsOwnResult(t *testing.T) {
	bench := scenetest.New(t)
	for seed := range engine.Seed(30) {
		c := fightOf(t, 6, seed)
		if seed%2 == 1 {
			c = scenetest.Contest(t, house.Demo(), contest.Options{Duplicate: true}, seed)
		}
		s := show(t, bench, c)
		s.until(s.Done)
		var order []int
		for _, m := range slices.Backward(slices.Concat(s.news(stage.Knockout), s.news(stage.Winner))) {
			if !slices.Contains(order, m.Film) {
				order = append(order, m.Film)
			}
		}
		if diff := cmp.Diff(c.Order(), order); diff != "" {
			t.Errorf("seed %d: %s", seed, diff)
		}
		for i, blow := range s.news(stage.Blow) {
			if blow.Steps != i+1 || blow.Final != (i+1 == s.hits) {
				t.Fatalf("seed %d: blow %d of %d is %+v", seed, i+1, s.hits, blow)
			}
		}
	}
}

func TestARollSaysWhatItNeedsAndWhatIsAtStake(t *testing.T) {
	bench := scenetest.New(t)
	s := show(t, bench, fightOf(t, 3, 1))
	checked := map[bool]bool{}
	for !s.Done() {
		s.until(func() bool { return s.in(rolling) && s.clock.Progress() > 0.5 })
		if hp := s.target().hp; s.in(rolling) && hp > 1 && hp < 20 {
			prize := "to knock out " + s.target().Title
			if s.standing == 2 {
				prize = s.attacker().Title + " is tonight’s film"
			}
			checked[s.standing == 2] = true
			if need := fmt.Sprintf("Needs %d+ · %d%%", hp, 5*(21-hp)); !bench.Shows(s, need) || !bench.Shows(s, prize) {
				t.Errorf("want %q and %q in %q", need, prize, bench.Texts(s))
			}
			s.until(func() bool { return s.between(following, leaving) && s.clock.Age() > 0.15 })
			if left := s.target().hp; left > 0 && !bench.Shows(s, fmt.Sprint(s.target().Title, " survives on ", left)) {
				t.Errorf("a survivor on %d is not called: %q", left, bench.Texts(s))
			}
		}
		s.until(func() bool { return !s.in(rolling) })
	}
	if len(checked) < 2 {
		t.Errorf("checked only %v", checked)
	}
}

func TestTheReplayIsMarkedAndCanBeSkippedButTheFightCannot(t *testing.T) {
	bench := scenetest.New(t)
	s := show(t, bench, fightOf(t, 3, 2))
	s.until(func() bool { return s.stakes.matchPoint })
	bench.Press(s, ui.Confirm)
	s.until(func() bool { return s.crew.Again && s.in(striking) })
	if s.Done() || len(s.news(stage.Winner)) != 1 || !bench.Shows(s, "Replay") {
		t.Fatalf("the replay does not follow the result, marked: %q", bench.Texts(s))
	}
	bench.Press(s, ui.Confirm)
	if !s.Done() {
		t.Error("Enter did not skip the replay")
	}
}

func TestFlashesAreRationedAndCalmHasNoneAndNoShake(t *testing.T) {
	for _, calm := range []bool{false, true} {
		s := show(t, scenetest.New(t), fightOf(t, 64, 1))
		s.calm = calm
		var flashes []float64
		shook := false
		for !s.Done() {
			hits := s.hits
			s.Tick()
			if s.hits > hits && (s.burst.bright || s.target().flash > 0) {
				flashes = append(flashes, s.clock.Now())
			}
			// In a crowd the camera stays wide, so any movement is shake.
			shook = shook || s.crowded && s.crew.Camera.Pose().Shift.Length() > 0
		}
		if shook == calm || (len(flashes) > 0) == calm {
			t.Errorf("calm %t: shook %t, %d flashes", calm, shook, len(flashes))
		}
		for i := 3; i < len(flashes); i++ {
			if flashes[i]-flashes[i-3] <= 1 {
				t.Fatalf("four flashes within a second at %.1f s", flashes[i])
			}
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	bench := withPrints(t)
	s := show(t, bench, fightOf(t, 16, 1))
	canvas := newCanvas()
	for _, when := range []func() bool{
		func() bool { return s.hits == 20 && s.in(following) },
		func() bool { return s.standing == 8 && s.stakes.lethal() && s.in(rolling) },
		func() bool { return s.stakes.matchPoint && s.in(rolling) },
	} {
		s.until(when)
		canvas.Rehearse(screen, s.Draw)
		bench.Work.Settle()
		canvas.Rehearse(screen, s.Draw)
		bench.Work.Settle()
		// Posters that other tests ordered may still be printing, which can only add to a count.
		allocations := math.Inf(1)
		for range 20 {
			allocations = min(allocations, testing.AllocsPerRun(1, func() { canvas.Rehearse(screen, s.Draw) }))
		}
		if allocations > 0 || s.Done() {
			t.Errorf("a frame at %.0f s allocates %v times", s.clock.Now(), allocations)
		}
	}
}

// BenchmarkShow ticks and draws a whole 16-film fight with no window, which leaves out Ebitengine's share.
func BenchmarkShow(b *testing.B) {
	canvas, frames := newCanvas(), 0
	bench := withPrints(b)
	for b.Loop() {
		for s := show(b, bench, fightOf(b, 16, 1)); !s.Done(); frames++ {
			bench.Work.Settle()
			s.Tick()
			canvas.Rehearse(screen, s.Draw)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(frames), "µs/frame")
}
