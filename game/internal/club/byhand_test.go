package club

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// formatTwo is a history with one night by hand on 10 December, under the key that format 2 gave it.
func formatTwo(title, backers string, undone bool) []byte {
	key := sha256.Sum256(fmt.Appendf(nil, "20261210\n%s\n0", identity.TitleKey(title)))
	return fmt.Appendf(nil, `{"version": 2, "contests": [{"id": 1, "key": "%x", "order": 1796932800000, "date": "2026-12-10",
		"films": [{"title": %q, "backers": [%s], "picks": 2}], "winner": 0, "shown": true, "undone": %t}]}`, key[:8], title, backers, undone)
}

func TestAnOldSheetDoesNotBringBackAnUndoneWinner(t *testing.T) {
	home := newGroup(t)
	away := home.laptop()
	first, _ := home.play("Ana=Heat", "Ben=Up")
	sheet := home.readSheet(home.exported(Sheet))
	away.importNights(sheet...)
	home.must(home.Undo(first.ID))
	third := away.twin()
	if third.take(home.exported(ClubFile)); third.snapshot().Next != (Billing{Attempt: 2}) {
		t.Errorf("the next contest is billed as %+v", third.snapshot().Next)
	}
	home.play("Cy=Big")
	before := home.stored()
	if counts := home.importNights(sheet...); counts.Added != 0 || counts.Undone != 1 || !bytes.Equal(before, home.stored()) {
		t.Errorf("the sheet gave %+v", counts)
	}
	home.swap(away)
	away.reads("Big [Cy]")
	away.noConflict()
}

func TestUndoingANightByHandLeavesAnotherPickersStanding(t *testing.T) {
	for name, prepare := range map[string]func(home, away *group){
		"entered apart": func(home, away *group) {
			home.must(home.Undo(home.enter("Ana=Heat").ID))
			away.enter("Ben=Heat")
		},
		"added to a shared night": func(home, away *group) {
			home.enter("Ana=Heat")
			away.take(home.exported(ClubFile))
			home.must(home.Undo(1))
			away.enter("Ben=Heat")
		},
		"stored in format 2": func(home, away *group) {
			home.holding(formatTwo("Heat", `"Ana"`, true))
			away.holding(formatTwo("Heat", `"Ben"`, false))
		},
	} {
		t.Run(name, func(t *testing.T) {
			home := newGroup(t)
			away := home.laptop()
			prepare(home, away)
			for range 2 {
				home.swap(away)
				home.reads("Heat [Ben]")
				home.noConflict()
			}
		})
	}
}

func TestANightOfFormatTwoAndTheSameNightEnteredNowAreOne(t *testing.T) {
	for undone, want := range map[bool]string{false: "Heat [Ana Ben]", true: ""} {
		home := newGroup(t).holding(formatTwo("Heat", `"Ana", "Ben"`, undone))
		away := home.laptop()
		away.enter("Ana=Heat", "Ben=Heat")
		home.swap(away)
		home.reads(want)
		if nights := home.snapshot().Contests; len(nights) != 1 {
			t.Errorf("the nights are %+v", nights)
		}
	}
}

func TestAddedPickersAreUndoneAndRestoredWithTheirNight(t *testing.T) {
	g := newGroup(t)
	g.must(g.Undo(g.enter("Zed=Heat").ID))
	g.enter("Ana=Heat")
	g.enter("Ana=Heat", "Ben=Heat (1995)")
	night := g.enter("Cy=Heat")
	g.must(g.Undo(night.ID))
	if nights := g.snapshot().Contests; len(nights) != 2 {
		t.Fatalf("the nights are %+v", nights)
	}
	g.reads("")
	_, err := g.RestoreLast(0)
	g.must(err)
	g.must(g.Correct(night.ID, 0, g.film("Ran")))
	g.reads("Ran [Ana Ben Cy]")
}

func TestOneFilmOnOneDateDoesNotMakeTwoClubsOne(t *testing.T) {
	for name, prepare := range map[string]func(ours, theirs *group){
		"with pickers": func(ours, theirs *group) {
			ours.enter("Ana=Die Hard")
			theirs.enter("Zed=Die Hard")
		},
		"without": func(ours, theirs *group) {
			ours.enter("Die Hard")
			theirs.enter("Die Hard")
			ours.play("Ana=Up")
			theirs.play("Zed=Elf")
		},
		"stored in format 2": func(ours, theirs *group) {
			ours.holding(formatTwo("Die Hard", `"Ana"`, false))
			theirs.holding(formatTwo("Die Hard", `"Zed"`, false))
		},
	} {
		t.Run(name, func(t *testing.T) {
			ours := newGroup(t)
			theirs := ours.laptop()
			prepare(ours, theirs)
			_, err := ours.Merge(ours.club(theirs.exported(ClubFile)), false)
			wantError[*invalid.Error](t, err, "another club")
		})
	}
}

func TestAMergePointsOutANightInTheFuture(t *testing.T) {
	home := newGroup(t)
	home.enter("Ana=Up")
	away := home.twin()
	for _, test := range []struct {
		date house.Date
		want string
	}{{20261211, ""}, {20270801, "Dated in the future: Heat on 1 August 2027"}} {
		_, err := away.Enter(test.date, away.lineup("Ben=Heat"))
		away.must(err)
		warning, _, _ := strings.Cut(strings.Join(home.take(away.exported(ClubFile)).Warnings, " "), ".")
		if warning != test.want {
			t.Errorf("%v: warned %q", test.date, warning)
		}
	}
}
