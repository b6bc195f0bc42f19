package fight

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/engine"
	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/ui"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

func show(t *testing.T, bench *scenetest.Bench, picks []night.Pick, seed engine.Seed) *Scene {
	t.Helper()
	c := scenetest.Contest(t, picks, contest.Options{}, seed)
	var odds [][]float64
	if len(picks) <= 5 {
		if err := c.LiveOdds(t.Context(), func(byFilm []float64) { odds = append(odds, slices.Clone(byFilm)) }); err != nil {
			t.Fatal(err)
		}
	}
	s, err := New(bench.Props(c), func() [][]float64 { return odds })
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEveryBeatIsLegibleAtEveryCount(t *testing.T) {
	for _, count := range scenetest.Counts() {
		bench := scenetest.New(t)
		s := show(t, bench, scenetest.Picks(count), 7)
		type moment struct {
			beat beat
			late bool
		}
		seen := map[moment]bool{}
		for !s.Done() {
			s.Tick()
			now := moment{s.beat, s.standing <= max(count/3, 2) && s.hits > 8}
			if !seen[now] && s.progress() > 0.7 && (!s.inTurn() || s.hits > count) {
				seen[now] = true
				bench.Audit(fmt.Sprintf("fight-%d-%t-%02d", count, now.late, now.beat), s)
			}
		}
		if len(seen) < int(over) {
			t.Errorf("%d films: only %d moments were audited", count, len(seen))
		}
	}
}

func TestTheSurvivorShownIsTheContestsWinner(t *testing.T) {
	bench := scenetest.New(t)
	for seed := range engine.Seed(20) {
		s := show(t, bench, scenetest.Picks(6), seed)
		for !s.Done() {
			s.Tick()
		}
		var order []int
		for place := range 6 {
			// The survivor's place is still 0, and the next is 2nd.
			at := slices.IndexFunc(s.fighters, func(f *fighter) bool { return max(f.place, 1) == place+1 })
			order = append(order, s.fighters[at].film)
		}
		if diff := cmp.Diff(s.props.Contest.Order(), order); diff != "" {
			t.Errorf("seed %d: %s", seed, diff)
		}
	}
}

func TestPace(t *testing.T) {
	bench := scenetest.New(t)
	for _, want := range []struct {
		films        int
		least, most  float64 // the mean length, in seconds
		shortestTurn float64
	}{{2, 52, 68, 1}, {4, 80, 100, 1}, {8, 108, 135, 1}, {16, 150, 230, 1}, {17, 90, 225, 0}, {32, 90, 225, 0}, {64, 90, 225, 0}} {
		const fights = 12
		mean := 0.0
		for seed := range engine.Seed(fights) {
			c := scenetest.Contest(t, scenetest.Picks(want.films), contest.Options{}, seed)
			s, _ := New(bench.Props(c), func() [][]float64 { return nil })
			for lastHit := 0.0; !s.Done(); {
				hits := s.hits
				if s.Tick(); s.beat <= gong && s.now > 12 {
					t.Fatalf("%d films: the entrance is over 12 s", want.films)
				}
				if s.hits > hits {
					if s.now-lastHit < want.shortestTurn-ui.Dt {
						t.Fatalf("%d films: a turn took %.2f s", want.films, s.now-lastHit)
					}
					lastHit = s.now
				}
			}
			if mean += s.now / fights; s.now > 240 {
				t.Errorf("%d films, seed %d: %.0f s is over four minutes", want.films, seed, s.now)
			}
		}
		t.Logf("%d films: %.0f s", want.films, mean)
		if mean < want.least || mean > want.most {
			t.Errorf("%d films take %.0f s, want %.0f to %.0f", want.films, mean, want.least, want.most)
		}
	}
}

// Two shows of one fight are given different rolls. Until the die lands, nobody may be able to tell.
func TestNothingDependsOnARollBeforeItLands(t *testing.T) {
	type impression struct {
		Texts  []string
		Heard  []sound.Cue
		Poses  []ui.Pose
		Light  float64
		Music  sound.Theme
		Length float64
	}
	watch := func(roll int) (seen []impression) {
		bench := scenetest.New(t)
		s := show(t, bench, night.Demo(), 3)
		for s.beat != aiming || !s.couldFinish() || s.target().hp == 1 {
			s.Tick()
		}
		s.turn.Roll, s.turn.Left = roll, max(s.target().hp-roll, 0)
		for ; s.beat != striking; s.Tick() {
			poses := []ui.Pose{s.pose(s.attacker()), s.pose(s.target()), s.camera.Pose()}
			seen = append(seen, impression{bench.Texts(s), bench.Heard, poses, s.Light(), s.Music(), s.length})
		}
		if !slices.Contains(bench.Texts(s), fmt.Sprint(roll)) || !slices.Contains(bench.Heard, sound.Heartbeat) {
			t.Errorf("the die did not slow down and land on %d", roll)
		}
		return seen
	}
	if diff := cmp.Diff(watch(1), watch(20)); diff != "" {
		t.Errorf("a miss and a knockout differ before the die lands: %s", diff)
	}
}

func TestFlashesAreRationedAndCalmHasNoneAndNoShake(t *testing.T) {
	for _, calm := range []bool{false, true} {
		props := scenetest.New(t).Props(scenetest.Contest(t, scenetest.Picks(64), contest.Options{}, 1))
		props.Calm = func() bool { return calm }
		s, _ := New(props, func() [][]float64 { return nil })
		var flashes []float64
		shook := false
		for !s.Done() {
			hits := s.hits
			if s.Tick(); s.hits > hits && s.burst.bright {
				flashes = append(flashes, s.now)
			}
			shook = shook || s.camera.Pose().Shift.Length() > 0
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

func TestPostersNeverOverlapAtRest(t *testing.T) {
	for count := 1; count <= engine.MaxSeats; count++ {
		l := newLayout(count, min(max(count, 2), mostCards))
		boxes := slices.Concat(l.Homes, l.cards)
		for i, box := range boxes {
			if slices.ContainsFunc(boxes[:i], box.Overlaps) || box.Y < arenaTop || box.X < ui.Safe().X-0.1 {
				t.Fatalf("%d fighters: box %d, %v, is out of place", count, i, box)
			}
		}
	}
}
