package club

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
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

func TestAWinnerSitsOutOneNightAndItsFilmForGood(t *testing.T) {
	g := newGroup(t)
	g.play("Ana=Amélie")
	g.clock = g.clock.AddDate(0, 0, 21)
	_, err := g.Start(t.Context(), g.request("ana=Up", "Ben=amelie"))
	wantError[*house.Refusal](t, err, "Ana sits out tonight: Amélie won on 10 December.\n"+
		"amelie cannot be put up")
	g.play("Ben=Dune (1984)")
	g.nextWeek()
	g.expect(map[string]house.Rule{"Ana=Dune (2021)": 0, "Ben=Up": house.WinnersSitOut, "amelie": house.NoRepeats})
	if s := g.snapshot(); s.Number != 3 || len(s.Contests) != 2 || s.Last.Films[0].Title != "Dune" {
		t.Errorf("night %d after %v", s.Number, s.Contests)
	}
}

func TestUnanimityBarsNobodyUnlessEnteredByHand(t *testing.T) {
	g := newGroup(t)
	if show, _ := g.play("Ana=Heat", "heat"); show.SitOut(0) != nil {
		t.Errorf("%v are told to sit out", show.SitOut(0))
	}
	g.enter("Ben=Up", "Cy=Up")
	g.nextWeek()
	g.expect(map[string]house.Rule{"Ana=Alien": 0, "Ben=Alien": house.WinnersSitOut, "Cy=Alien": house.WinnersSitOut})
}

func TestPracticeTouchesNothing(t *testing.T) {
	g := newGroup(t)
	films := g.lineup("Ana=Heat", "Ben=Up")
	for _, request := range []Request{
		{Films: films, Practice: true},
		{Films: films, Seed: new(engine.Seed(0))},
		{Films: films, Options: contest.Options{Mode: contest.Nim, Piles: []int64{5}}},
	} {
		show := g.start(request)
		g.must(errors.Join(g.RecordMoves(show.ID, []nim.Take{nim.One}), g.MarkShown(show.ID)))
		if !show.Practice || show.Recorded() || show.SitOut(0) != nil || request.Seed != nil && show.Contest.Seed != 0 {
			t.Errorf("%+v gave %+v", request, show)
		}
	}
	g.snapshot()
	if _, err := os.Stat(filepath.Dir(g.store.Path)); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the folder was made: %v", err)
	}
}

// Two groups whose unshown contests have different winners must look alike in every way.
func TestNothingGivesAwayAnUnshownWinner(t *testing.T) {
	views := map[int]string{}
	for seed := engine.Seed(0); len(views) < 2; seed++ {
		g := newGroup(t)
		g.seed = func() engine.Seed { return seed }
		show := g.start(g.request("Ana=Heat", "Ben=Up"))
		view := ""
		look := func() {
			s := g.snapshot()
			view += fmt.Sprintln(s.Contests, s.People, s.Last, s.Unshown, s.Next, s.Number, s.Rules.Barred(),
				s.Rules.Watched(), s.Rules.Check(show.Contest.Films), g.Strike(g.film("Heat")),
				g.Identify(g.film("Up"), g.film("Up (2009)")))
		}
		look()
		g.nextWeek()
		look()
		undone, err := g.UndoLast(0)
		_, refusal := g.Replay(show.ID)
		wantError[*invalid.Error](t, refusal, "undone before it was shown")
		g.clock = g.clock.AddDate(0, 0, -7)
		look()
		views[winnerOf(show.Contest)] = strings.ReplaceAll(view+fmt.Sprint(undone, err, g.importing("Heat")), string(show.Roll.Pledge), "")
	}
	if diff := cmp.Diff(views[0], views[1]); diff != "" {
		t.Error(diff)
	}
}

func TestQuittingBuysNoSecondRoll(t *testing.T) {
	g := newGroup(t)
	request := Request{Films: g.lineup("Ana=Heat", "Ben=Heat", "Cy=Up"), Force: true}
	first := g.start(request)
	_, err := g.Start(t.Context(), request)
	wantError[*UnshownError](t, err, "has not been shown")
	resumed, err := g.ReplayLast(0)
	if diff := cmp.Diff(first, resumed, cmp.AllowUnexported(Screening{}), cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Error(err, diff)
	}
	g.must(g.Undo(g.snapshot().Unshown.ID))
	if second := g.start(request); second.Attempt != 2 || second.Forced {
		t.Errorf("after the undo: %+v", second)
	}
}

func TestHumanMovesAreRecordedOneByOne(t *testing.T) {
	g := newGroup(t)
	show := g.start(Request{
		Films:   g.lineup("Ana=Heat", "Ben=Up", "Cy=Alien"),
		Options: contest.Options{Mode: contest.Nim, Humans: []identity.Name{"Ana", "Ben"}},
	})
	wantError[*invalid.Error](t, g.MarkShown(show.ID), "waits")
	wantError[*invalid.Error](t, g.RecordMoves(show.ID, []nim.Take{3}), "cannot be made")
	for winnerOf(show.Contest) == history.NoWinner {
		moves := append(slices.Clone(show.Contest.Moves), nim.One)
		g.must(g.RecordMoves(show.ID, moves))
		g.must(g.RecordMoves(show.ID, show.Contest.Moves)) // a call that arrives late
		var err error
		if show, err = g.Replay(show.ID); err != nil || !slices.Equal(show.Contest.Moves, moves) {
			t.Fatalf("resumed with %v (%v), want %v", show.Contest.Moves, err, moves)
		}
	}
	wantError[*invalid.Error](t, g.RecordMoves(show.ID, []nim.Take{2}), "Other moves")
	g.must(g.MarkShown(show.ID))
	if last := g.snapshot().Last; !last.Skill || last.Winner != winnerOf(show.Contest) {
		t.Errorf("recorded as %+v", last)
	}
}

func TestReplayAndUndoKeepToTheirDate(t *testing.T) {
	g := newGroup(t)
	_, err := g.ReplayLast(0)
	wantError[*invalid.Error](t, err, "no contest to replay")
	first, _ := g.play("Heat", "Up")
	g.nextWeek()
	second, _ := g.play("Alien", "Dune")
	g.nextWeek()
	g.enter("Ran")
	for date, want := range map[house.Date]Screening{0: second, first.Night: first} {
		if got, err := g.ReplayLast(date); err != nil || !got.Seen || !cmp.Equal(got.Contest, want.Contest) {
			t.Errorf("replay of %q: %+v, %v", date, got, err)
		}
	}
	_, err = g.ReplayLast(g.Tonight())
	wantError[*invalid.Error](t, err, "entered by hand")
	if undone, err := g.UndoLast(first.Night); err != nil || undone.ID != first.ID || !undone.Undone {
		t.Errorf("undid %+v, %v", undone, err)
	}
	_, err = g.UndoLast(first.Night)
	wantError[*invalid.Error](t, err, "no contest to undo on 10 December")
	wantError[*invalid.Error](t, g.Restore(99), "no contest 99")
}

func TestADamagedHistoryStopsAllButPractice(t *testing.T) {
	g := newGroup(t)
	g.play("Heat")
	g.must(os.WriteFile(g.store.Path, []byte("{"), 0o600))
	request := g.request("Up", "Alien")
	_, err := g.Start(t.Context(), request)
	wantError[*history.ReadError](t, err, "history.json.bak")
	snapshot, err := g.Overview(0)
	wantError[*history.ReadError](t, err, "damaged")
	request.Practice = true
	if show := g.start(request); snapshot.Night != g.Tonight() || winnerOf(show.Contest) == history.NoWinner {
		t.Errorf("snapshot %+v, practice %+v", snapshot, show)
	}
}
