package nim

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/engine"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

// game sets up nim for some seats, of which people play the first few picks'.
func game(t *testing.T, seats, people int, options contest.Options, seed engine.Seed) contest.Contest {
	t.Helper()
	picks := scenetest.Picks(seats)
	options.Mode = contest.Nim
	for _, pick := range picks[:people] {
		options.Humans = append(options.Humans, pick.Person)
	}
	return scenetest.Contest(t, picks, options, seed)
}

// A clerk stands in for the evening: it stores each move that is asked for, unless it is held up.
type clerk struct {
	moves, asked    []nim.Take
	reached, handed []int
	heldUp          bool
}

func (k *clerk) show(t *testing.T, props stage.Props) *Scene {
	t.Helper()
	k.moves = slices.Clone(props.Contest.Moves)
	s, err := New(props, People{
		Moves:   func() []nim.Take { return k.moves },
		Reached: func(n int) { k.reached = append(k.reached, n) },
		Move: func(n int, take nim.Take) {
			k.asked = append(k.asked, take)
			if !k.heldUp && n == len(k.moves) {
				k.moves = append(k.moves, take)
			}
		},
		HandOver:   func(n int) { k.handed = append(k.handed, n) },
		HandedOver: func(int) bool { return len(k.handed) > 0 },
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func show(t *testing.T, props stage.Props) *Scene {
	t.Helper()
	return new(clerk).show(t, props)
}

func runUntil(t *testing.T, s *Scene, reached func() bool) {
	t.Helper()
	for ; !reached(); s.Tick() {
		if s.Now() > 3600 {
			t.Fatalf("the show is stuck in beat %d", s.Beat())
		}
	}
}

func TestEveryBeatIsLegibleAtEveryCount(t *testing.T) {
	bench := scenetest.New(t)
	for _, party := range []bool{false, true} {
		for _, count := range scenetest.Counts() {
			s := show(t, bench.Props(game(t, count, min(count-1, 4), contest.Options{Party: party}, 7)))
			seen := map[string]bool{}
			for !s.Done() {
				s.Tick()
				stretch := "early"
				if s.standing() <= max(count/2, 2) && s.line.left() <= 4 {
					stretch = "late"
				}
				name := fmt.Sprintf("nim-%d-%t-%s-%02d", count, party, stretch, s.Beat())
				if s.Progress() > 0.6 && !seen[name] {
					seen[name] = true
					bench.Audit(name, s)
				}
				if s.Age() > 0.6 {
					s.Handle(ui.Event{Action: oneKey})
				}
			}
			if len(seen) < int(over) {
				t.Errorf("%d seats: only %d moments were audited", count, len(seen))
			}
		}
	}
}

func TestThePlacesAndCoinsShownAreTheEngines(t *testing.T) {
	bench := scenetest.New(t)
	for seed := range engine.Seed(24) {
		piles := [][]int64{nil, {0, 0, 3, 0}, {0, 0, 0, 0}, {1, 0, 0, 14}, {5, 1, 0, 2}, {1000, 0, 1, 2}}[seed%6]
		c := game(t, 5, 0, contest.Options{Party: seed >= 12, Piles: piles}, seed)
		s := show(t, bench.Props(c))
		runUntil(t, s, s.Done)
		want, _ := c.Nim()
		if winner := want.Finish(); s.mover.seat != winner {
			t.Errorf("seed %d: seat %d is crowned, want %d", seed, s.mover.seat, winner)
		}
		for seat, p := range s.players {
			if max(p.place, 1) != want.Place(seat) || p.coins != want.Coins(seat) {
				t.Errorf("seed %d: seat %d shows place %d and %d coins, want %d and %d",
					seed, seat, p.place, p.coins, want.Place(seat), want.Coins(seat))
			}
		}
	}
}

func TestPace(t *testing.T) {
	bench := scenetest.New(t)
	limits := map[int]float64{2: 33, 3: 54, 5: 73, 6: 90, 7: 79, 10: 98, 11: 92, 13: 89, 16: 108, 17: 81, 32: 124, 64: 203}
	for _, seats := range scenetest.Sample(slices.Sorted(maps.Keys(limits))...) {
		most := limits[seats]
		var lengths []float64
		for seed := range engine.Seed(12) {
			s := show(t, bench.Props(game(t, seats, 0, contest.Options{Party: seed%2 == 1}, seed)))
			if runUntil(t, s, s.inPlay); s.Now()-s.Crew.EntranceLength() > 4 {
				t.Errorf("%d seats: play begins at %.1f s", seats, s.Now())
			}
			runUntil(t, s, s.Done)
			lengths = append(lengths, s.Now())
		}
		shortest, longest := slices.Min(lengths), slices.Max(lengths)
		t.Logf("%d seats: %.0f to %.0f s", seats, shortest, longest)
		if shortest < 20 || longest > most {
			t.Errorf("%d seats take %.0f to %.0f s, want 20 to %.0f", seats, shortest, longest, most)
		}
	}
}

// An impression is what the room sees and hears on one tick.
type impression struct {
	Texts  []string
	Told   int
	Poses  []puppet.Stance
	View   [nim.InView]nim.Object
	Light  float64
	Music  sound.Theme
	Length float64
}

func watch(t *testing.T, c contest.Contest, until func(*Scene) bool) (seen []impression) {
	bench := scenetest.New(t)
	var told []stage.Moment
	s := show(t, scenetest.Listened(bench.Props(c), &told))
	for tick := 0; !until(s); tick++ {
		now := impression{Told: len(told), View: s.line.view, Light: s.Light(), Music: s.Music(), Length: s.Length()}
		for _, p := range s.players {
			now.Poses = append(now.Poses, s.puppet(p).Stance)
		}
		if tick%10 == 0 {
			now.Texts = bench.Texts(s)
		}
		seen = append(seen, now)
		s.Tick()
	}
	return seen
}

func TestNothingDependsOnAMoveBeforeItIsMade(t *testing.T) {
	before := func(take nim.Take) []impression {
		c := game(t, 3, 3, contest.Options{Piles: []int64{2, 3}}, 1)
		c.Moves = []nim.Take{take}
		return watch(t, c, func(s *Scene) bool { return s.Beat() == taking })
	}
	if diff := cmp.Diff(before(nim.One), before(nim.Two)); diff != "" {
		t.Errorf("a coming move shows: %s", diff)
	}
}

func TestPartyRulesShowNothingBeyondTheView(t *testing.T) {
	opening := func(piles ...int64) []impression {
		c := game(t, 3, 0, contest.Options{Party: true, Piles: piles}, 1)
		return watch(t, c, func(s *Scene) bool { return s.line.taken > 6 })
	}
	if diff := cmp.Diff(opening(30, 2), opening(30, 900)); diff != "" {
		t.Errorf("a pile out of view shows: %s", diff)
	}
	if texts := opening(30, 2)[430].Texts; !slices.Contains(texts, "13+") || slices.Contains(texts, "30") {
		t.Errorf("the size of the first pile shows in %q", texts)
	}
}

func TestPlainNimShowsEveryPile(t *testing.T) {
	bench := scenetest.New(t)
	for _, seats := range []int{5, 30, 64} {
		piles := make([]int64, seats-1)
		for round := range piles {
			piles[round] = nim.MaxPlayedPile - int64(round)
		}
		s := show(t, bench.Props(game(t, seats, seats, contest.Options{Piles: piles}, 1)))
		runUntil(t, s, s.Waiting)
		var texts []string
		for page := range s.later.pages(0) {
			bench.Audit(fmt.Sprintf("piles-%d-%d", seats, page), s)
			texts = append(texts, bench.Texts(s)...)
			bench.Press(s, ui.Down)
		}
		for _, pile := range piles {
			if !slices.Contains(texts, fmt.Sprint(pile)) {
				t.Errorf("%d seats: the pile of %d is not shown", seats, pile)
			}
		}
	}
}

func TestScoutsCircleWhoeverSomeMovesWouldSendOut(t *testing.T) {
	bench := scenetest.New(t)
	for left, want := range map[int64][]int{1: {1}, 2: {1, 2}, 3: {2, 3}, 5: {0, 3, 4}, 20: nil} {
		s := show(t, bench.Props(game(t, 5, 5, contest.Options{Piles: []int64{left, 3, 3, 3}}, 1)))
		runUntil(t, s, s.Waiting)
		var got []int
		for seat, p := range s.players {
			if s.threatens(p) {
				got = append(got, seat)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("with %d left seats %v are circled, want %v", left, got, want)
		}
	}
}

func TestTheSwarmSurroundsTheLoserWhoLeavesTheWidestScreen(t *testing.T) {
	s := show(t, scenetest.New(t).Props(game(t, len(exits)+1, 0, contest.Options{}, 1)))
	for range exits {
		runUntil(t, s, func() bool { return s.Beat() == facing })
		runUntil(t, s, func() bool { return s.Beat() == chased && s.Progress() > bolts })
		for bee := range swarmSize {
			if at, _, _ := s.swarming(bee); at.Sub(s.Crew.Camera.See(s.mover.home.At(0.5, 0.2))).Length() > 1.4*s.mover.home.W {
				t.Errorf("bee %d is at %v, far from the loser at %v", bee, at, s.mover.home)
			}
		}
		runUntil(t, s, func() bool { return s.Progress() > gone })
		if fled := s.puppet(s.mover); fled.Box().Overlaps(ui.ScreenBox(image.Pt(2560, 1080))) {
			t.Errorf("the loser has gone only to %v", fled.Box())
		}
	}
}

func TestCalmHasNoShake(t *testing.T) {
	for _, calm := range []bool{false, true} {
		props := scenetest.New(t).Props(scenetest.Contest(t, house.Demo(), contest.Options{Mode: contest.Nim}, 1))
		props.Calm = func() bool { return calm }
		s, shook, trembled := show(t, props), false, false
		for ; !s.closing; s.Tick() { // from then on the camera pans
			shook = shook || s.Crew.Camera.Pose().Shift.Length() > 0
			trembled = trembled || s.Beat() == facing && s.puppet(s.mover).Stance.X != 0
		}
		if shook == calm || trembled == calm {
			t.Errorf("calm %t: shook %t, trembled %t", calm, shook, trembled)
		}
	}
}

func TestNoCaptionTellsOfAStingBeforeItIsSeen(t *testing.T) {
	for seed := range engine.Seed(12) {
		var s *Scene
		props, captions := scenetest.New(t).Props(game(t, 5, 0, contest.Options{Piles: [][]int64{nil, {9, 0, 4, 0}}[seed%2]}, seed)), 0
		props.Tell = func(m stage.Moment) {
			if m.Kind != stage.Captioned {
				return
			}
			captions++
			if out := s.table.Game().Round(); len(s.fallen) != out {
				t.Errorf("seed %d: %q is said with %d of %d exits shown", seed, m.Text, len(s.fallen), out)
			}
		}
		s = show(t, props)
		if runUntil(t, s, s.Done); captions < 2 {
			t.Errorf("seed %d: %d captions", seed, captions)
		}
	}
}

func TestNothingCoversTheMoverAndTheNextRoundWaitsUntilTheLoserHasGone(t *testing.T) {
	bench := scenetest.New(t)
	for _, count := range scenetest.Sample(3, 2, 6, 12, 16) {
		for _, seed := range scenetest.Sample[engine.Seed](3, 4) {
			s, faces := show(t, bench.Props(game(t, count, 0, contest.Options{Party: seed%2 == 0}, seed))), 0
			for status := ""; !s.Done(); s.Tick() {
				subjects, faults := bench.Covered(s)
				if faces += subjects; len(faults) > 0 {
					t.Fatalf("%d seats, seed %d, %.2f s: %s", count, seed, s.Now(), faults[0])
				}
				if s.Beat() == chased && s.Progress() < gone && (s.status() != status || s.line.left() > 0) {
					t.Fatalf("%d seats, seed %d: %q shows, with %d left, during a sting", count, seed, s.status(), s.line.left())
				}
				status = s.status()
			}
			if faces == 0 {
				t.Errorf("%d seats, seed %d: no face was audited", count, seed)
			}
		}
	}
}

func TestWhoeverCountsExtraIsToldWhyAndHasMoreSeats(t *testing.T) {
	scenetest.CheckCatchUp(t, contest.Nim, func(props stage.Props) (stage.Show, *stage.Crew) {
		s := show(t, props)
		return s, s.Crew
	})
}

func TestPostersAndPlatesNeverOverlapAtRest(t *testing.T) {
	for count := 1; count <= engine.MaxSeats; count++ {
		s := Scene{formation: newFormation(count)}
		boxes := []ui.Rect{linePanel(), laterRow(), footer().Union(stage.CaptionBand())}
		for column, home := range s.formation.Homes {
			if boxes = append(boxes, home); count <= mostPlates {
				boxes = append(boxes, s.plateBox(&player{home: home, column: column}))
			}
		}
		for i, box := range boxes {
			if slices.ContainsFunc(boxes[:i], box.Overlaps) || box.X < ui.Safe().X {
				t.Fatalf("%d seats: box %d, %v, is out of place", count, i, box)
			}
		}
	}
}

func TestTheVerdictIsTrueAndComesWithTheMoveThatGivesItAway(t *testing.T) {
	bench := scenetest.New(t)
	for seed := range engine.Seed(40) {
		picks := scenetest.Picks(2 + int(seed%4))
		if seed%8 >= 6 {
			picks[1].Film = picks[0].Film
		}
		var told []stage.Moment
		c := scenetest.Contest(t, picks, contest.Options{Mode: contest.Nim, Party: seed%3 == 0}, seed)
		s := show(t, scenetest.Listened(bench.Props(c), &told))
		runUntil(t, s, func() bool { return s.line.round == len(picks)-2 && s.line.left() <= 3 })
		if !s.Crew.Decided() {
			t.Errorf("seed %d: undecided between two computers, with %d left", seed, s.line.left())
		}
		runUntil(t, s, s.Done)
		winner, _ := c.Winner()
		for _, m := range told {
			if (m.Kind == stage.Verdict || m.Kind == stage.Winner) && m.Film != winner || m.Final && !m.Decided {
				t.Errorf("seed %d: film %d wins, but %+v", seed, winner, m)
			}
		}
		if scenetest.Times(told, stage.MatchPoint) != 1 || scenetest.Times(told, stage.Winner) != 1 || scenetest.Times(told, stage.Knockout) != len(picks)-1 {
			t.Errorf("seed %d: the moments are %+v", seed, told)
		}
	}
}

func TestAGameIsOpenWhileAPersonCanStillChangeIt(t *testing.T) {
	bench := scenetest.New(t)
	for _, test := range []struct {
		piles []int64
		want  bool
	}{{[]int64{3}, false}, {[]int64{2}, false}, {[]int64{1}, true}, {[]int64{1, 0}, true}, {[]int64{1, 1}, true}, {[]int64{1, 2}, false}} {
		seats := len(test.piles) + 1
		s := show(t, bench.Props(game(t, seats, seats, contest.Options{Piles: test.piles}, 1)))
		if runUntil(t, s, s.Waiting); s.Crew.Decided() != test.want {
			t.Errorf("piles %v: decided %t", test.piles, s.Crew.Decided())
		}
	}
}
