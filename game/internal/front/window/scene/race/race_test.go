package race

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/engine"
	"supersimbros/engine/race"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/tell/commentary"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

func raceOf(t *testing.T, picks []house.Pick, seed engine.Seed) contest.Contest {
	t.Helper()
	return scenetest.Contest(t, picks, contest.Options{Mode: contest.Race}, seed)
}

func show(t *testing.T, props stage.Props) *Scene {
	t.Helper()
	s, err := New(props)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// doubled returns picks of which every third is for the film before it.
func doubled(count int) []house.Pick {
	picks := scenetest.Picks(count)
	for i := 2; i < count; i += 3 {
		picks[i].Film = picks[i-1].Film
	}
	return picks
}

func (s *Scene) playUntil(reached func() bool) {
	for !reached() && !s.Done() {
		s.Tick()
	}
}

// photoFinish returns the first race between picks that ends in one.
func photoFinish(t *testing.T, bench *scenetest.Bench, picks []house.Pick) contest.Contest {
	t.Helper()
	for seed := range engine.Seed(100) {
		c := raceOf(t, picks, seed)
		s := show(t, bench.Props(c))
		if s.playUntil(func() bool { return s.Beat() == developing }); !s.Done() {
			return c
		}
	}
	t.Fatal("no race was close")
	return contest.Contest{}
}

func TestEveryMomentIsLegibleAtEveryCount(t *testing.T) {
	lineups := map[string][]house.Pick{"doubled": doubled(8)}
	for _, count := range scenetest.Counts() {
		lineups[fmt.Sprint(count)] = scenetest.Picks(count)
	}
	for name, picks := range lineups {
		t.Run(name, func(t *testing.T) {
			bench := scenetest.New(t)
			var s *Scene
			props, captioned := bench.Props(photoFinish(t, bench, picks)), 0.0
			props.Tell = func(m stage.Moment) {
				if m.Kind == stage.Captioned {
					captioned = s.Now()
				}
			}
			s = show(t, props)
			into := func(b beat, age float64) func() bool { return func() bool { return s.Beat() == b && s.Age() > age } }
			for i, reached := range []func() bool{
				into(arriving, 3.3), into(dealing, 0.5), into(counting, 1.1), into(racing, 0.5), into(racing, 2.5),
				func() bool { return s.Age() > 15 && s.Now()-captioned > 0.5 && s.Now()-captioned < 1 },
				func() bool { return s.field.toGo() < finalStretch-6 }, func() bool { return s.field.toGo() < 6 },
				into(developing, 0.4), into(developing, 3), into(trailing, 0.9), into(finale, 1.2),
			} {
				if s.playUntil(reached); s.Done() {
					t.Fatalf("moment %d never came", i)
				}
				bench.Audit(fmt.Sprintf("climb-%s-%02d", name, i), s)
			}
		})
	}
}

func TestThePlacesShownAreTheContestsAndTheShowTakesAboutAMinute(t *testing.T) {
	bench, seeds := scenetest.New(t), scenetest.Size[engine.Seed](12, 2)
	for _, picks := range [][]house.Pick{scenetest.Picks(2), scenetest.Picks(5), doubled(9), scenetest.Picks(16), doubled(64)} {
		shortest, longest, sum := math.Inf(1), 0.0, 0.0
		for seed := range seeds {
			c := raceOf(t, picks, seed)
			s := show(t, bench.Props(c))
			if s.playUntil(func() bool { return s.Beat() == racing }); s.Now()-s.Crew.EntranceLength() > 4 {
				t.Fatalf("%d lanes: the race starts at %.1f s", len(picks), s.Now())
			}
			s.playUntil(func() bool { return s.Now() > 120 })
			shortest, longest, sum = min(shortest, s.Now()), max(longest, s.Now()), sum+s.Now()
			if diff := cmp.Diff(c.Order(), s.standings.order); diff != "" {
				t.Errorf("%d lanes, seed %d: %s", len(picks), seed, diff)
			}
			for i, film := range c.Order() {
				if place := s.standings.rows[film].best.place; place != i+1 {
					t.Errorf("%d lanes, seed %d: the film that came %d is labelled %d", len(picks), seed, i+1, place)
				}
			}
		}
		mean := sum / float64(seeds)
		t.Logf("%d lanes: %.0f to %.0f s, and %.1f on average", len(picks), shortest, longest, mean)
		if shortest < 50 || longest > 70 || mean > 62 && !testing.Short() { // Two races make no average.
			t.Errorf("%d lanes take %.0f to %.0f s", len(picks), shortest, longest)
		}
	}
}

// The engine can give the race to a lane that was behind a tick earlier, or to one of two that are level.
func TestTheWinnerIsSeenToTouchTheLineFirst(t *testing.T) {
	sameTick := 0
	for seed := range engine.Seed(300) {
		f, err := newField(raceOf(t, scenetest.Picks(16), seed), nil)
		if err != nil {
			t.Fatal(err)
		}
		for won := false; f.home == 0; {
			f.run(0.5, func() {}, func(race.Tick) {
				crossed := 0
				for lane := range f.engine.Lanes() {
					crossed += min(f.engine.Place(lane), 1)
				}
				if !won && crossed > 1 {
					sameTick++
				}
				won = crossed > 0
			})
		}
		winner := f.lanes[f.engine.Decide()]
		if _, gap := f.rival(); f.leader() != winner || math.Abs(winner.height-course) > 1e-6 || gap < 0 {
			t.Errorf("seed %d: the winner is at %v m, in place %d, %v m ahead", seed, winner.height, winner.rank+1, gap)
		}
	}
	if sameTick == 0 {
		t.Error("no race had two lanes finish on one tick")
	}
}

func TestOnlyACloseFinishIsPhotographedAndItComesInSlowMotion(t *testing.T) {
	const races = 60
	photos := 0
	for seed, bench := engine.Seed(0), scenetest.New(t); seed < races; seed++ {
		var told []stage.Moment
		s := show(t, scenetest.Listened(bench.Props(raceOf(t, doubled(6), seed)), &told))
		s.playUntil(func() bool { return s.field.toGo() < slowFrom })
		if s.speed < 1.5 || s.Music() != sound.Duel {
			t.Errorf("seed %d: the final stretch runs at %v to theme %v", seed, s.speed, s.Music())
		}
		s.playUntil(func() bool { return s.Beat() > racing })
		rival, gap := s.field.rival()
		if taken := scenetest.Times(told, stage.Photo) > 0; taken != (gap <= photoGap) {
			t.Errorf("seed %d: won by %.2f m, photo %t", seed, gap, taken)
		}
		if s.Beat() != developing {
			continue
		}
		photos++
		winner := s.field.leader()
		if s.speed > 0.5 || rival.film == winner.film || s.photo.drop(rival)-s.photo.drop(winner) < leastGap {
			t.Errorf("seed %d: at speed %.2f the photo is %+v", seed, s.speed, s.photo)
		}
		s.playUntil(func() bool { return s.Age() > verdictAt+0.5 })
		if s.box(winner).Y >= s.box(rival).Y || !bench.Shows(s, s.photo.verdict()) {
			t.Errorf("seed %d: the frozen picture does not show the winner ahead, or has no verdict", seed)
		}
	}
	t.Logf("%d photo finishes in %d races", photos, races)
	if photos == 0 || photos == races {
		t.Errorf("%d photo finishes in %d races", photos, races)
	}
}

func TestThePhotoSaysByHowMuch(t *testing.T) {
	for gap, want := range map[float64]string{
		0: "Dead heat: the dice decide", 0.002: "By a hair", 0.25: "By 25 cm", 0.999: "By 1.0 m", 2.44: "By 2.4 m",
	} {
		bench := scenetest.New(t)
		s := show(t, bench.Props(raceOf(t, scenetest.Picks(2), 1)))
		s.Go(developing)
		bench.Wait(s, 3)
		s.photo = photo{winner: s.field.lanes[0], rival: s.field.lanes[1], gap: gap}
		if bench.Audit(fmt.Sprint("photo-", gap), s); !bench.Shows(s, want) {
			t.Errorf("a gap of %v m shows %q, want %q", gap, bench.Texts(s), want)
		}
	}
}

// Between the engine's ticks, one of two shows is handed another race that is already over.
func TestNothingDependsOnWhatHasNotBeenShown(t *testing.T) {
	type impression struct {
		Boxes        []ui.Rect
		Moments      int
		Light, Speed float64
		Music        sound.Theme
	}
	c := photoFinish(t, scenetest.New(t), scenetest.Picks(5))
	watch := func(other *race.Race) (seen []impression) {
		var told []stage.Moment
		s := show(t, scenetest.Listened(scenetest.New(t).Props(c), &told))
		for own := s.field.engine; s.field.home == 0; s.field.engine = own {
			if other != nil && s.field.through+commentary.RaceSpeed(5)*race.TicksPerSecond*ui.Dt < 0.99 {
				s.field.engine = other
			}
			s.Tick()
			now := impression{Moments: len(told), Light: s.Light(), Speed: s.speed, Music: s.Music()}
			for _, who := range s.field.order {
				now.Boxes = append(now.Boxes, s.box(who))
			}
			seen = append(seen, now)
		}
		return seen
	}
	other, err := race.New(5, c.Seed+1)
	if err != nil {
		t.Fatal(err)
	}
	other.Finish()
	if !reflect.DeepEqual(watch(nil), watch(other)) {
		t.Error("the show looks into the engine for more than the tick that it is showing")
	}
}

func TestACrowdsSoundsAndCallsAreRationed(t *testing.T) {
	props := scenetest.New(t).Props(raceOf(t, doubled(64), 3))
	var s *Scene
	last, heard, called := map[stage.Kind]float64{}, map[stage.Kind]int{}, -1
	props.Tell = func(m stage.Moment) {
		kind := m.Kind
		least := map[stage.Kind]float64{stage.Surge: 1, stage.Stumble: 1, stage.LeadChange: 2}[kind]
		if s.Beat() == racing && s.Now()-last[kind] < least {
			t.Errorf("kind %v sounds twice in %.2f s", kind, s.Now()-last[kind])
		}
		if s.Beat() == racing && kind == stage.LeadChange {
			if film := m.Film; film == called || film != s.field.leader().film {
				t.Errorf("film %d is called at %.1f s without having taken the lead", film, s.Now())
			}
			called = m.Film
		}
		last[kind] = s.Now()
		heard[kind]++
	}
	s = show(t, props)
	s.playUntil(s.Done)
	for _, kind := range []stage.Kind{stage.Surge, stage.Stumble, stage.LeadChange} {
		if heard[kind] < 5 {
			t.Errorf("kind %v was heard %d times", kind, heard[kind])
		}
	}
}

func TestThePhotoIsTheOnlyFlashAndCalmHasNoneAndNoShake(t *testing.T) {
	for _, calm := range []bool{false, true} {
		bench := scenetest.New(t)
		props := bench.Props(photoFinish(t, bench, scenetest.Picks(5)))
		props.Calm = func() bool { return calm }
		s, turns := show(t, props), 0 // of the camera: a pan has few
		for was, moved := 0.0, 0.0; !s.Done(); s.Tick() {
			at := s.Crew.Camera.Pose().Shift.X
			if (at-was)*moved < 0 {
				turns++
			}
			was, moved = at, at-was
		}
		if shook := turns > 2; shook == calm || s.photo.flashed == calm {
			t.Errorf("calm %t: shook %t, flashed %t", calm, shook, s.photo.flashed)
		}
	}
}

func TestEveryPosterStaysInSightAndMovesSmoothly(t *testing.T) {
	bench := scenetest.New(t)
	for _, count := range scenetest.Counts() {
		for seed := range engine.Seed(4) {
			s := show(t, bench.Props(raceOf(t, scenetest.Picks(count), seed)))
			s.playUntil(func() bool { return s.Beat() == counting })
			for before := map[*climber]ui.Rect{}; !s.Done(); s.Tick() {
				for _, who := range s.field.lanes {
					box := s.box(who)
					if box.Y < stage.BadgeBox().Bottom() || box.Bottom() > ui.Content().Bottom() {
						t.Fatalf("%d lanes, seed %d, %.1f s: a poster is at %v", count, seed, s.Now(), box)
					}
					if was, ok := before[who]; ok && s.Beat() <= racing && math.Abs(box.Y-was.Y) > 16 {
						t.Fatalf("%d lanes, seed %d, %.1f s: a poster jumps from %v to %v", count, seed, s.Now(), was, box)
					}
					before[who] = box
				}
			}
		}
	}
}

func TestNothingCoversTheLeaderAndTheLastShotHasSecondPlace(t *testing.T) {
	bench := scenetest.New(t)
	for _, count := range scenetest.Sample(2, 3, 6, 12, 16) {
		for _, seed := range scenetest.Sample[engine.Seed](1, 2, 3, 4) {
			c := raceOf(t, scenetest.Picks(count), seed)
			s, faces := show(t, bench.Props(c)), 0
			for ; !s.Done(); s.Tick() {
				subjects, faults := bench.Covered(s)
				if faces += subjects; len(faults) > 0 {
					t.Errorf("%d lanes, seed %d, %.2f s: %s", count, seed, s.Now(), faults[0])
					break
				}
			}
			second := s.puppet(s.standings.rows[c.Order()[1]].best)
			if at := s.Crew.Camera.See(second.FaceBox().Centre()); s.Done() && !ui.Safe().Has(at) || faces == 0 {
				t.Errorf("%d lanes, seed %d: second place ends at %v, after %d faces", count, seed, at, faces)
			}
		}
	}
}

func TestWhoeverCountsExtraIsToldWhyAndHasMoreLanes(t *testing.T) {
	scenetest.CheckCatchUp(t, contest.Race, func(props stage.Props) (stage.Show, *stage.Crew) {
		s := show(t, props)
		return s, s.Crew
	})
}

func TestLongTitlesAreWholeInTheRunningOrder(t *testing.T) {
	bench := scenetest.New(t)
	for count := 2; count <= 16; count++ {
		picks := scenetest.LongPicks(count)
		s := show(t, bench.Props(raceOf(t, picks, 1)))
		s.playUntil(func() bool { return s.Beat() == counting })
		bench.Audit(fmt.Sprint("climb-long-", count), s)
		for _, pick := range picks {
			if !bench.Shows(s, pick.Film.Title) || slices.Contains(bench.Cut(s), pick.Film.Title) {
				t.Errorf("%d lanes: %q is not whole", count, pick.Film.Title)
			}
		}
	}
}

func TestUpToSixteenPostersNeverOverlapAtRest(t *testing.T) {
	bench := scenetest.New(t)
	for count := 2; count <= 16; count++ {
		s := show(t, bench.Props(raceOf(t, scenetest.Picks(count), 1)))
		for _, rest := range []beat{arriving, counting, finale} {
			s.playUntil(func() bool { return s.Beat() == rest && s.Age() > 1 })
			var boxes []ui.Rect
			for _, who := range s.field.lanes {
				if slices.ContainsFunc(boxes, s.box(who).Overlaps) {
					t.Errorf("%d lanes, beat %d: lane %d overlaps another", count, rest, who.lane)
				}
				boxes = append(boxes, s.box(who))
			}
		}
	}
}

func TestTheVerdictComesNoLaterThanTheLineAndIsTrue(t *testing.T) {
	bench, early := scenetest.New(t), 0
	for seed := range engine.Seed(40) {
		var told []stage.Moment
		c := raceOf(t, doubled(2+int(seed%4)), seed)
		s := show(t, scenetest.Listened(bench.Props(c), &told))
		s.playUntil(func() bool { return s.Crew.Decided() || s.field.home > 0 })
		if !s.Crew.Decided() || s.field.toGo() > 10 {
			t.Fatalf("seed %d: decided %t, %.1f m from the line", seed, s.Crew.Decided(), s.field.toGo())
		}
		if s.field.home == 0 {
			early++
		}
		s.playUntil(s.Done)
		winner, _ := c.Winner()
		whole, _ := c.Race()
		whole.Decide()
		for _, m := range told {
			if !m.Decided && m.Steps >= whole.Ticks() {
				t.Errorf("seed %d: %+v counts the winning tick as shown", seed, m)
			}
			if names := m.Kind == stage.Verdict || m.Kind == stage.Winner || m.Final; names && (m.Film != winner || !m.Decided) {
				t.Errorf("seed %d: film %d wins, but %+v", seed, winner, m)
			}
		}
		if scenetest.Times(told, stage.MatchPoint) != 1 || scenetest.Times(told, stage.Winner) != 1 {
			t.Errorf("seed %d: %d match points and %d winners", seed, scenetest.Times(told, stage.MatchPoint), scenetest.Times(told, stage.Winner))
		}
	}
	if early == 0 {
		t.Error("no runaway was decided before the line")
	}
}
