package pastnights

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func row(person identity.Name, title string) history.DraftRow {
	return history.DraftRow{Pick: house.Pick{Person: person, Film: identity.Film{Title: title}}}
}

func (r *room) hasDraft(want ...history.DraftRow) {
	r.t.Helper()
	if diff := cmp.Diff(want, r.host.Draft().Rows); diff != "" {
		r.t.Error(diff)
	}
}

func TestTheDraftFollowsRenamingMergingAndRetiring(t *testing.T) {
	r := newRoom(t)
	r.enter(21, "Ana=Heat")
	r.enter(14, "Ben=Up")
	r.enter(7, "Benjamin=Jaws")
	r.must(r.host.UpdateDraft(func(history.Draft) history.Draft {
		return history.Draft{Rows: []history.DraftRow{row("ana", "Dune"), row("Ben", ""), row("Benjamin", "Alien")}}
	}))
	r.open().press(ui.Next, ui.Next, ui.Confirm)
	r.write("Ben")
	r.press(ui.Confirm)
	r.sees("already someone called Ben")
	r.press(ui.Command + 'a')
	r.write("Anna")
	r.press(ui.Confirm)
	r.hasDraft(row("Anna", "Dune"), row("Ben", ""), row("Benjamin", "Alien"))

	r.press(ui.End)
	r.push("Merge")
	r.press(ui.Down, ui.Confirm)
	r.sees("Merge Benjamin into Ben?")
	r.agree()
	r.hasDraft(row("Anna", "Dune"), row("Ben", "Alien"))
	r.sees("Sits out: won on 10 December with Jaws")

	r.press(ui.Home)
	r.push("Retire")
	r.agree()
	r.hasDraft(row("Ben", "Alien"))
	if got := r.past().Regulars(); len(got) != 1 || got[0].Name != "Ben" || got[0].Wins != 2 {
		t.Errorf("the regulars are %+v", got)
	}
	r.push("Bring back")
	if got := r.past().Regulars(); len(got) != 2 {
		t.Errorf("the regulars are %+v", got)
	}
}

func TestPeopleSitOutOnTheLobbysNight(t *testing.T) {
	r := newRoom(t)
	r.enter(14, "Ana=Heat")
	r.enter(7, "Ben=Up")
	r.props.Night = tonight.AddDays(-10)
	r.open().press(ui.Next, ui.Next)
	r.sees("Sits out: won on 3 December with Heat")
	r.press(ui.Down)
	r.sees("Last picked on 10 December")
}

func TestMergingLosesNoPick(t *testing.T) {
	got := renamed("Benjamin", "Ben")([]history.DraftRow{row("Benjamin", "Up"), row("", "Jaws"), row("Ben", "Heat")})
	if diff := cmp.Diff([]history.DraftRow{row("Ben", "Up"), row("", "Jaws"), row("Ben", "Heat")}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTwoPeopleOfOneContestCannotBeMerged(t *testing.T) {
	r := newRoom(t)
	r.play(7, "Ana=Heat", "Ben=Up")
	r.open().press(ui.Next, ui.Next, ui.Right, ui.Confirm, ui.Confirm)
	r.agree()
	r.sees("so they are two people")
}
