package club

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

func (g *group) importNights(rows ...house.Logged) NightsImported {
	g.t.Helper()
	counts, err := g.ImportNights(rows)
	g.must(err)
	return counts
}

func (g *group) sheet() []house.Logged {
	return []house.Logged{
		{Night: 20261203, Film: g.film("Up (2009)"), Pickers: []identity.Name{"Eli", "Flo"}, Rating: 4.25, Note: "tears"},
		{Night: 20240105, Film: g.film("Heta"), Pickers: []identity.Name{"Ana"}},
		{Night: 20240105, Film: g.film("Ran")},
	}
}

func TestASheetComesInAsNights(t *testing.T) {
	g := newGroup(t)
	want := NightsImported{Added: 3, IsNew: []bool{true, true, true}, SitOut: []identity.Name{"Eli", "Flo"}}
	preview, err := g.PreviewNights(g.sheet())
	if err != nil || !cmp.Equal(want, preview) || g.stored() != nil {
		t.Errorf("previewed as %+v, %v", preview, err)
	}
	if diff := cmp.Diff(want, g.importNights(g.sheet()...)); diff != "" {
		t.Error(diff)
	}
	g.reads("Heta [Ana]; Ran []; Up (2009) [Eli Flo]")
	if last := g.snapshot().LastWeek; last.Stars() != 4.25 || last.Note != "tears" {
		t.Errorf("last week is %+v", last)
	}
	g.expect(map[string]house.Rule{"Flo=Big": house.WinnersSitOut, "Ana=Big": 0, "Ran": house.NoRepeats})
}

func TestASheetAgainTakesNoChangeBack(t *testing.T) {
	g := newGroup(t)
	g.importNights(g.sheet()...)
	g.must(g.Correct(2, 0, g.film("Heat")))
	g.must(g.Correct(1, 0, g.film("Up")))
	g.must(g.Undo(3))
	g.must(g.Rename("Ana", "Anna"))
	g.must(g.Rate(1, "", 0))
	before := g.stored()
	if counts := g.importNights(g.sheet()...); counts.Added != 0 || counts.AlreadyThere != 3 || !bytes.Equal(before, g.stored()) {
		t.Errorf("again: %+v\n%s", counts, cmp.Diff(string(before), string(g.stored())))
	}
}

func TestASheetOnlyRatesANightThatWasPlayed(t *testing.T) {
	g := newGroup(t)
	_, won := g.play("Ana=Heat", "Ben=Up")
	g.importNights(house.Logged{Night: g.Tonight(), Film: won.Film, Pickers: []identity.Name{"Zed"}, Rating: 3})
	if nights := g.snapshot().Contests; len(nights) != 1 || nights[0].Stars() != 3 || len(g.snapshot().People) != 2 {
		t.Errorf("the nights are %+v", nights)
	}
}

func TestOneBadRowKeepsTheWholeSheetOut(t *testing.T) {
	g := newGroup(t)
	_, err := g.ImportNights(append(g.sheet(), house.Logged{Film: g.film("Big")}))
	wantError[*invalid.Error](t, err, "Big has no date")
	g.reads("")
}

func TestOneSheetOnTwoLaptopsIsOneSetOfNights(t *testing.T) {
	home := newGroup(t)
	away := home.laptop()
	away.clock = away.clock.Add(3600e9)
	home.importNights(home.sheet()...)
	away.importNights(away.sheet()...)
	away.must(away.Correct(2, 0, away.film("Heat")))
	home.swap(away)
	home.reads("Heat [Ana]; Ran []; Up (2009) [Eli Flo]")
	home.noConflict()
}

func TestRestoreTakesTonightAndThenTheLatestNight(t *testing.T) {
	g := newGroup(t)
	for _, date := range []house.Date{20261210, 20270801, 20261203, 20261126} {
		entered, err := g.Enter(date, g.lineup(fmt.Sprint("Film of ", int(date))))
		g.must(err)
		g.must(g.Undo(entered.ID))
	}
	for _, want := range []house.Date{20261210, 20270801, 20261203, 20261126} {
		if restored, err := g.RestoreLast(0); err != nil || restored.Night != want || restored.Undone {
			t.Errorf("want %v, got %+v, %v", want, restored, err)
		}
	}
}

func TestAWinnerThatCannotBeWatched(t *testing.T) {
	g := newGroup(t)
	g.importing("Jaws")
	first, _ := g.play("Ben=Up")
	g.must(g.SetAside(first.ID))
	wantError[*invalid.Error](t, g.Substitute(first.ID, g.film("Big"), false), "no standing winner")
	second, _ := g.play("Ana=Heat")
	wantError[house.Refusals](t, g.Substitute(second.ID, g.film("Jaws"), false), "watched")
	wantError[house.Refusals](t, g.Substitute(second.ID, g.film("Up"), false), "undone")
	g.must(g.Substitute(second.ID, g.film("Ronin"), false))
	if past := g.snapshot(); !past.Contests[0].Unwatchable || len(past.Standing) != 1 || past.Standing[0].Forced {
		t.Errorf("tonight is %+v", past.Contests)
	}
	g.nextWeek()
	g.expect(map[string]house.Rule{"Ronin": house.NoRepeats, "Heat": 0, "Up": 0, "Ana=Big": house.WinnersSitOut, "Ben=Big": 0})
	g.must(g.Identify(g.film("Ronin"), g.film("Ronin (1998)")))
	g.reads("Ronin (1998) [Ana]")
	g.must(g.Substitute(second.ID, g.film("Jaws"), true))
	if last := g.snapshot().LastWeek; !last.Forced || last.Instead.Title != "Jaws" {
		t.Errorf("overruled: %+v", last)
	}
	g.must(g.Substitute(second.ID, g.film("heat"), false))
	g.reads("Heat [Ana]")
}

func TestRatingsAreOnePerPersonAndFollowARenaming(t *testing.T) {
	g := newGroup(t)
	show := g.start(g.request("Ana=Heat", "Ben=Up"))
	wantError[*invalid.Error](t, g.Rate(show.ID, "Ana", 4), "no film to rate")
	g.must(g.MarkShown(show.ID))
	wantError[*invalid.Error](t, g.Rate(show.ID, "Ana", 6), "1 to 5")
	if g.snapshot().LastWeek != nil {
		t.Error("tonight's film is up for rating")
	}
	g.nextWeek()
	stamp := g.Stamp()
	g.must(g.Rate(show.ID, "Ana", 1))
	g.must(g.Rename("Ana", "Zoe"))
	g.must(g.Rate(show.ID, "zoe", 5))
	g.must(g.Rate(show.ID, "Ben", 2))
	g.must(g.Rate(show.ID, "Cy", 3))
	g.must(g.Rate(show.ID, "Cy", 0))
	last := g.snapshot().LastWeek
	if want := []Rating{{"Ben", 2}, {"Zoe", 5}}; !cmp.Equal(want, last.Ratings) || last.Stars() != 3.5 || g.Stamp() == stamp {
		t.Errorf("rated %v, for a mean of %v", last.Ratings, last.Stars())
	}
}

func TestTheLastContestIsTonightsWhateverWasMergedSince(t *testing.T) {
	home := newGroup(t)
	show, _ := home.play("Ana=Heat", "Ben=Up")
	away := home.laptop()
	away.clock = away.clock.Add(time.Hour)
	for _, date := range []house.Date{20261101, 20270801} {
		request := away.request(fmt.Sprint("Cy=Film of ", int(date)))
		request.Night, request.Force = date, true
		away.start(request)
	}
	home.take(away.exported(ClubFile))
	if again, err := home.ReplayLast(0); err != nil || again.ID != show.ID {
		t.Errorf("replayed %v, %v", again.Night, err)
	}
	if undone, err := home.UndoLast(0); err != nil || undone.ID != show.ID {
		t.Errorf("undid %v, %v", undone.Night, err)
	}
}
