package club

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"supersimbros/engine"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// laptop returns another computer of the club, with no history yet, and dice of its own.
func (g *group) laptop() *group {
	other, seed := newGroup(g.t), g.seed()*1_000_003
	other.clock = g.clock
	other.seed = func() engine.Seed {
		seed++
		return seed
	}
	return other
}

// twin returns another laptop that has merged all that this one has.
func (g *group) twin() *group {
	other := g.laptop()
	other.take(g.exported(ClubFile))
	return other
}

func (g *group) exported(form Form) []byte {
	g.t.Helper()
	path := filepath.Join(filepath.Dir(filepath.Dir(g.Path())), "export")
	_, err := g.Export(form, path, true)
	g.must(err)
	data, err := os.ReadFile(path)
	g.must(err)
	return data
}

func (g *group) stored() []byte {
	data, _ := os.ReadFile(g.Path()) // None is nil.
	return data
}

func (g *group) holding(data []byte) *group {
	g.must(os.MkdirAll(filepath.Dir(g.Path()), 0o700))
	g.must(os.WriteFile(g.Path(), data, 0o600))
	return g
}

func (g *group) club(data []byte) File {
	g.t.Helper()
	club, err := ReadFile("club.json", data)
	g.must(err)
	return club
}

func (g *group) take(data []byte) Merged {
	g.t.Helper()
	merged, err := g.Merge(g.club(data), true)
	g.must(err)
	return merged
}

// swap has two laptops take each other's file as it was before, and checks that they then agree.
func (g *group) swap(other *group) {
	g.t.Helper()
	mine, theirs := g.exported(ClubFile), other.exported(ClubFile)
	g.take(theirs)
	other.take(mine)
	g.agreesWith(other)
}

// A view is all that people can see of a history.
type view struct {
	Nights    []Summary
	People    []Person
	Watched   []house.Viewing
	Conflicts []string
}

func (g *group) view() view {
	snapshot := g.snapshot()
	seen := view{Nights: snapshot.Contests, People: snapshot.People, Watched: snapshot.Rules.Watched()}
	for i := range seen.Nights {
		seen.Nights[i].ID, seen.Nights[i].Withheld = 0, false
	}
	for _, conflict := range snapshot.Conflicts {
		seen.Conflicts = append(seen.Conflicts, conflict.Problem)
	}
	return seen
}

func (g *group) agreesWith(other *group) {
	g.t.Helper()
	if diff := cmp.Diff(g.view(), other.view(), cmpopts.EquateEmpty()); diff != "" {
		g.t.Fatalf("the laptops disagree:\n%s", diff)
	}
}

// reads checks the standing results, as in "Heat [Ana]; Up [Ben]".
func (g *group) reads(want string) {
	g.t.Helper()
	var nights []string
	for _, summary := range g.snapshot().Contests {
		if watched, _ := summary.Watched(); summary.Stands() {
			nights = append(nights, fmt.Sprint(watched.Film, " ", watched.Backers))
		}
	}
	if got := strings.Join(nights, "; "); got != want {
		g.t.Errorf("the nights are %q, want %q", got, want)
	}
}

func (g *group) onlyConflict(words ...string) Conflict {
	g.t.Helper()
	open := g.snapshot().Conflicts
	if len(open) != 1 {
		g.t.Fatalf("want one conflict, got %v", g.view().Conflicts)
	}
	for _, word := range words {
		if !strings.Contains(open[0].Problem, word) {
			g.t.Errorf("%q is not in %q", word, open[0].Problem)
		}
	}
	return open[0]
}

func (g *group) noConflict() {
	g.t.Helper()
	if open := g.view().Conflicts; len(open) > 0 {
		g.t.Errorf("open conflicts: %q", open)
	}
}

func TestEveryChangeTravelsIsPreviewedAndOutlivesAnOldCopy(t *testing.T) {
	for said, change := range map[string]func(*group) error{
		"10 December: Heat is undone.":                       func(g *group) error { return g.SetAside(1) },
		"17 December: Up is restored.":                       func(g *group) error { return g.Restore(2) },
		"10 December: Heat is corrected to Heat (1995).":     func(g *group) error { return g.Correct(1, 0, g.film("Heat (1995)")) },
		"10 December: Heat is struck off the watched films.": func(g *group) error { return g.Strike(g.film("Heat")) },
		"10 December: Ronin is the film that was watched.":   func(g *group) error { return g.Substitute(1, g.film("Ronin"), false) },
		"10 December: Heat has new ratings.":                 func(g *group) error { return g.Rate(1, "Ben", 0) },
		"Dune leaves the list of watched films.":             func(g *group) error { return g.Strike(g.film("Dune")) },
		"Ana is now Anna.":                                   func(g *group) error { return g.Rename("Ana", "Anna") },
		"Ben is now Ana.":                                    func(g *group) error { return g.MergePeople("Ben", "Ana") },
		"Ana has retired.":                                   func(g *group) error { return g.Retire("Ana", true) },
		"Ben is back in the lobby.":                          func(g *group) error { return g.Retire("Ben", false) },
		"1 more answer to “the same?” will be remembered.": func(g *group) error {
			return g.Remember(house.Answer{Doubt: house.Doubt{Name: "Anna", KnownName: "Ana"}})
		},
	} {
		t.Run(said, func(t *testing.T) {
			home := newGroup(t)
			home.play("Ana=Heat")
			home.nextWeek()
			home.must(home.Undo(home.enter("Ben=Up").ID))
			home.must(home.Retire("Ben", true))
			home.must(home.Rate(1, "Ben", 4))
			home.importing("Dune")
			old, away := home.exported(ClubFile), home.twin()
			away.must(change(away))

			before := home.stored()
			preview, err := home.PreviewMerge(home.club(away.exported(ClubFile)))
			if err != nil || !bytes.Equal(before, home.stored()) || fmt.Sprint(preview.Changes) != "["+said+"]" {
				t.Errorf("previewed as %q, %v", preview.Changes, err)
			}
			changed := away.view()
			if merged := away.take(old); !merged.Nothing() || !cmp.Equal(changed, away.view()) {
				t.Errorf("the old copy changed %q", merged.Changes)
			}
			home.take(away.exported(ClubFile))
			home.agreesWith(away)
			home.noConflict()
		})
	}
}

func TestARenamingReachesNightsPlayedMeanwhileButNotANewcomer(t *testing.T) {
	home := newGroup(t)
	home.play("Ben=Heat")
	away := home.twin()
	away.clock = away.clock.AddDate(0, 0, 14)
	away.play("Cy=Up")
	away.enter("Ben=Alien")
	home.must(home.Rename("Ben", "Benny"))
	home.nextWeek()
	home.play("Ben=Jaws")
	home.clock = away.clock
	home.swap(away)
	away.reads("Heat [Benny]; Jaws [Ben]; Up [Cy]; Alien [Benny]")
	away.noConflict()
}

func TestTwoWinnersOfOneNightBothStandUntilSomeoneChooses(t *testing.T) {
	for choice, want := range []string{"Heat [Ana]; Up [Ben]", "Heat [Ana]", "Up [Ben]"} {
		home := newGroup(t)
		away := home.laptop()
		away.clock = away.clock.Add(1e9)
		home.play("Ana=Heat")
		away.play("Ben=Up")
		home.swap(away)
		home.reads("Heat [Ana]; Up [Ben]")
		conflict := away.onlyConflict("10 December", "Heat", "Up")
		away.must(away.Settle(conflict, choice))
		wantError[*invalid.Error](t, away.Settle(conflict, choice), "settled meanwhile")
		if merged := home.take(away.exported(ClubFile)); merged.Nothing() {
			t.Error("settling was no news")
		}
		home.reads(want)
		home.noConflict()
	}
}

func TestADoubleFeatureIsNoConflict(t *testing.T) {
	home := newGroup(t)
	home.play("Ana=Heat")
	away := home.twin()
	away.play("Ben=Up")
	home.swap(away)
	home.reads("Heat [Ana]; Up [Ben]")
	home.noConflict()
}

func TestRivalEditsAreBothKept(t *testing.T) {
	for name, edit := range map[string]func(g *group, to string) error{
		"title":      func(g *group, to string) error { return g.Correct(1, 0, g.film(to)) },
		"substitute": func(g *group, to string) error { return g.Substitute(1, g.film(to), false) },
		"name":       func(g *group, to string) error { return g.Rename("Ana", identity.Name(to)) },
	} {
		t.Run(name, func(t *testing.T) {
			home := newGroup(t)
			home.play("Ana=Heat")
			away := home.twin()
			home.must(edit(home, "Rosemary"))
			away.must(edit(away, "Carrie"))
			unsettled := home.exported(ClubFile)
			home.swap(away)
			conflict := home.onlyConflict("Rosemary", "Carrie")
			home.must(home.Settle(conflict, 1))
			home.take(unsettled)
			home.swap(away)
			away.noConflict()
			if seen := fmt.Sprint(away.view()); !strings.Contains(seen, conflict.Choices[1]) || strings.Contains(seen, conflict.Choices[0]) {
				t.Errorf("chose %s, and see %s", conflict.Choices[1], seen)
			}
		})
	}
}

func TestMergingPeopleWhoPickedSideBySideElsewhereCanBeTakenBack(t *testing.T) {
	home := newGroup(t)
	home.enter("Ben=Heat")
	home.enter("Benny=Up")
	away := home.twin()
	home.must(home.MergePeople("Benny", "Ben"))
	away.clock = away.clock.AddDate(0, 0, -7)
	away.play("Ben=Alien", "Benny=Alien")
	away.clock = home.clock
	home.swap(away)
	home.reads("Alien [Ben Benny]; Heat [Ben]; Up [Ben]")
	home.must(home.Settle(home.onlyConflict("Benny became Ben"), 0))
	home.reads("Alien [Ben Benny]; Heat [Ben]; Up [Benny]")
	home.noConflict()
}

func TestANightEnteredByHandGivesWayToItsContest(t *testing.T) {
	home := newGroup(t)
	away := home.laptop()
	_, won := away.play("Ana=Heat", "Ben=Up")
	home.must(home.Rate(home.enter("Ana="+won.Title).ID, "Cy", 5))
	home.swap(away)
	home.noConflict()
	nights := home.snapshot().Contests
	if len(nights) != 1 || nights[0].ByHand || nights[0].StarsBy("Cy") != 5 {
		t.Fatalf("the nights are %+v", nights)
	}
	_, err := home.UndoLast(0)
	home.must(err)
	home.reads("")
	home.must(home.Restore(nights[0].ID))
	if nights = home.snapshot().Contests; len(nights) != 1 || !nights[0].Stands() {
		t.Errorf("restored, the nights are %+v", nights)
	}
}

func TestNoUnshownResultLeavesTheLaptop(t *testing.T) {
	exports := map[string]bool{}
	winners := map[int]bool{}
	for seed := range engine.Seed(6) {
		g := newGroup(t)
		g.seed = func() engine.Seed { return 7_654_321 + seed }
		first := g.start(g.request("Ana=Heat", "Ben=Up"))
		g.must(g.Undo(first.ID))
		g.start(g.request("Cy=Alien", "Dee=Jaws"))
		winners[winnerOf(first.Contest)] = true
		past, err := g.store.Load()
		g.must(err)
		club := bytes.ReplaceAll(g.exported(ClubFile), []byte(past.Records[0].Key), nil)
		club = bytes.ReplaceAll(club, []byte(first.Roll.Pledge), nil) // both are hashes
		exports[string(club)+string(g.exported(Sheet))+string(g.exported(Diary))] = true
	}
	if len(winners) != 2 || len(exports) != 1 {
		t.Errorf("%d winners gave %d different exports", len(winners), len(exports))
	}
}

func TestASealedContestOpensOnceItIsShownAtHome(t *testing.T) {
	home := newGroup(t)
	show := home.start(home.request("Ana=Heat", "Ben=Up"))
	away := home.laptop()
	if merged := away.take(home.stored()); len(merged.Nights) > 0 || !strings.Contains(fmt.Sprint(merged.Warnings), "not been shown") {
		t.Errorf("a history.json with a waiting contest gave %+v", merged)
	}
	home.must(home.Undo(show.ID))
	home.swap(away)
	_, err := away.RestoreLast(0)
	wantError[*invalid.Error](t, err, "another computer")
	_, err = away.Replay(1)
	wantError[*invalid.Error](t, err, "another computer")

	home.must(home.Restore(show.ID))
	home.must(home.MarkShown(show.ID))
	home.swap(away)
	if again, err := away.Replay(1); err != nil || again.Contest.Seed != show.Contest.Seed || again.Undone {
		t.Errorf("replayed as %+v, %v", again, err)
	}
}

func TestOneGameOfNimFinishedInTwoWaysKeepsBoth(t *testing.T) {
	home := newGroup(t)
	show := home.start(Request{
		Films: home.lineup("Ana=Heat", "Ben=Up"), Options: contest.Options{Mode: contest.Nim, Humans: []identity.Name{"Ana", "Ben"}},
	})
	away := home.laptop().holding(home.stored())
	for g, first := range map[*group]nim.Take{home: 1, away: 2} {
		game := show.Contest
		for game.Moves = []nim.Take{first}; winnerOf(game) == history.NoWinner; {
			game.Moves = append(game.Moves, 1)
		}
		g.must(g.RecordMoves(show.ID, game.Moves))
		g.must(g.MarkShown(show.ID))
	}
	home.swap(away)
	home.swap(away)
	home.onlyConflict("10 December")
}

func formatOne(t testing.TB) []byte {
	data, err := os.ReadFile("history/testdata/v1/history.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestCopiesOfFormatOneMerge(t *testing.T) {
	shared := formatOne(t)
	edited := strings.NewReplacer(`"Dee"`, `"Deedee"`, `"title": "Heat"`, `"title": "Heath"`, `"forced": true`, `"forced": true, "undone": true`).
		Replace(string(shared))
	home, away := newGroup(t).holding(shared), newGroup(t).holding([]byte(edited))
	home.must(home.Undo(8))
	away.must(away.Undo(8))
	home.must(home.Restore(2))
	home.take([]byte(edited))
	away.take(shared)
	home.swap(away)
	home.reads("Heath (1995) [Flo Gus]; Ex Machina []; Face/Off [Deedee]; Up [Eli Gus]; IMDb tt0083658 [Cy]")
	if open := home.view().Conflicts; len(open) != 2 || len(home.snapshot().Contests) != 8 {
		t.Errorf("%d nights, with the conflicts %q", len(home.snapshot().Contests), open)
	}
	for _, conflict := range home.snapshot().Conflicts {
		home.must(home.Settle(conflict, 1))
	}
	if merged := home.take([]byte(edited)); !merged.Nothing() || len(merged.Conflicts) > 0 {
		t.Errorf("the old file brought %+v", merged)
	}
	home.reads("Heat (1995) [Flo Gus]; Ex Machina []; Face/Off [Dee]; Up [Eli Gus]; IMDb tt0083658 [Cy]")
}

func TestAnotherClubIsNoticed(t *testing.T) {
	ours := newGroup(t)
	ours.play("Ana=Heat", "Ben=Up", "Cy=Ran")
	theirs, friend := ours.laptop(), ours.laptop()
	theirs.play("Ana=Big", "Yan=Her", "Zed=Elf")
	friend.nextWeek()
	friend.play("Ana=Big", "Ben=Her", "Zed=Elf")
	before := ours.stored()
	_, err := ours.Merge(ours.club(theirs.exported(ClubFile)), false)
	wantError[*invalid.Error](t, err, "another club’s: it has no night in common with this computer, where Yan and Zed never")
	if !bytes.Equal(before, ours.stored()) {
		t.Error("the history was changed")
	}
	merged, err := ours.Merge(ours.club(friend.exported(ClubFile)), false)
	if err != nil || len(merged.Nights) != 1 || !strings.Contains(fmt.Sprint(merged.Warnings), "no night in common") {
		t.Errorf("a friend who started afresh gave %+v, %v", merged, err)
	}
}

func TestADamagedOrNewerClubSaysWhy(t *testing.T) {
	good := string(formatOne(t))
	for content, why := range map[string]string{
		good[:900]:                          "cut short",
		"\ufeff" + `{"version": 4, "x": 1}`: "newer version",
		`{"contests": []}`:                  "no version",
		strings.Replace(good, `"winner": 0`, `"winner": 7`, 1): "contest 1: its winner",
		strings.Replace(good, `"winner": 2`, `"winner": 1`, 1): "contest 2: its setup does not give its winner",
	} {
		_, err := ReadFile("club.json", []byte(content))
		wantError[*invalid.Error](t, err, why)
	}
}

// longPast returns a club file with a contest between four of eight people on every day.
func longPast(t testing.TB, nights int) []byte {
	g, past := newGroup(t), &history.History{}
	for n := range nights {
		var picks []string
		for seat := range 4 {
			picks = append(picks, fmt.Sprintf("Person %d=Film %d (1999)", (n+seat)%8, n+seat*7))
		}
		fight, err := contest.New(t.Context(), g.lineup(picks...), contest.Options{Duplicate: true}, g.seed())
		g.must(err)
		g.clock = g.clock.AddDate(0, 0, 1)
		record := g.add(past, history.Record{Night: g.Tonight(), Contest: fight, Attempt: 1, Winner: winnerOf(fight), Shown: true})
		record.Rating("Person 1").Set(float64(1 + n%5))
	}
	past.Call("Person 0", history.Called{Name: "Renamed"})
	data, err := history.Encode(past)
	g.must(err)
	return data
}

func TestAKilledMergeLeavesAllOrNothing(t *testing.T) {
	const nights = 200
	if g, ok := asChild(t); ok {
		data, err := os.ReadFile(g.Path() + ".incoming")
		g.must(err)
		fmt.Println(0)
		g.take(data)
		return
	}
	g, old := newGroup(t), formatOne(t)
	g.holding(old).must(os.WriteFile(g.Path()+".incoming", longPast(t, nights), 0o600))
	temporary := filepath.Join(filepath.Dir(g.Path()), ".history.json.tmp-*")
	for tries := 0; !exists(temporary); tries++ {
		if tries == 200 {
			t.Fatal("no kill fell inside the write")
		}
		g.holding(old).killWhenWriting(temporary)
		if got := len(g.snapshot().Contests); !bytes.Equal(g.stored(), old) && got != nights+8 {
			t.Fatalf("the kill left %d nights", got)
		}
	}
}

// BenchmarkClub shows that time and memory grow in step with the history: compare ns/night and B/op.
func BenchmarkClub(b *testing.B) {
	for _, nights := range []int{1500, 15000} {
		whole, most := longPast(b, nights), longPast(b, nights*9/10)
		rows := make([]house.Logged, nights)
		for i := range rows {
			rows[i] = house.Logged{
				Night: house.Date(19800101).AddDays(i), Film: identity.Film{Title: fmt.Sprint("Film ", i)}, Pickers: []identity.Name{"Ana"}, Rating: 4,
			}
		}
		for _, job := range []struct {
			name   string
			before []byte
			run    func(*group)
		}{
			{"merge", most, func(g *group) { g.take(whole) }},
			{"export", whole, func(g *group) { g.exported(ClubFile) }},
			{"snapshot", whole, func(g *group) { g.snapshot() }},
			{"sheet", []byte(`{"version": 2}`), func(g *group) { g.importNights(rows...) }},
		} {
			b.Run(fmt.Sprint(job.name, "/", nights), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					b.StopTimer()
					g := newGroup(b).holding(job.before)
					b.StartTimer()
					job.run(g)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*nights), "ns/night")
			})
		}
	}
}

func TestACopyOfAnUndoneNightIsANightInCommon(t *testing.T) {
	home := newGroup(t)
	show, _ := home.play("Ana=Heat")
	home.must(home.Undo(show.ID))
	away := home.laptop()
	away.enter("Ana=Heat")
	if merged := home.take(away.exported(ClubFile)); len(merged.Nights)+len(merged.Warnings) > 0 {
		t.Errorf("merged %+v", merged)
	}
}
