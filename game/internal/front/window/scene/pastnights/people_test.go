package pastnights

import (
	"testing"

	"supersimbros/game/internal/front/window/ui"
)

func TestRenamingMergingAndRetiring(t *testing.T) {
	r := newRoom(t)
	r.enter(21, "Ana=Heat")
	r.enter(14, "Ben=Up")
	r.enter(7, "Benjamin=Jaws")
	r.open().press(ui.Next, ui.Next, ui.Confirm)
	r.write("Ben")
	r.press(ui.Confirm)
	r.sees("already someone called Ben")
	r.press(ui.Command + 'a')
	r.write("Anna")
	r.press(ui.Confirm)
	r.told("Ana is now Anna.")

	r.press(ui.End)
	r.push("Merge")
	r.press(ui.Down, ui.Confirm)
	r.sees("Merge Benjamin into Ben?")
	r.agree()
	r.told("Benjamin is now Ben.")
	r.sees("Sits out: won on 10 December with Jaws")

	r.press(ui.Home)
	r.push("Retire")
	r.agree()
	r.told("Anna has retired.")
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

func TestTwoPeopleOfOneContestCannotBeMerged(t *testing.T) {
	r := newRoom(t)
	r.play(7, "Ana=Heat", "Ben=Up")
	r.open().press(ui.Next, ui.Next, ui.Right, ui.Confirm, ui.Confirm)
	r.agree()
	r.sees("so they are two people")
}
