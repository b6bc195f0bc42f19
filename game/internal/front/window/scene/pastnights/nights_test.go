package pastnights

import (
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func TestANewGroupBarsLastWeeksWinnerAtFullTypingSpeed(t *testing.T) {
	r := newRoom(t)
	r.begin()
	for _, e := range []ui.Event{
		{Action: ui.Confirm}, {Action: ui.Type, Text: "Heat (1995)"}, {Action: ui.Confirm},
		{Action: ui.Type, Text: "Ana and Ben, ana"}, {Action: ui.Confirm}, {Action: ui.Confirm}, {Action: ui.Back},
	} {
		r.scene.Handle(e)
		if _, typing := r.scene.Typing(); !typing {
			t.Fatal("letters would be taken for shortcuts while the history loads")
		}
	}
	r.Work.Settle()
	got := r.past().Contests
	if len(got) != 1 || got[0].Night != 20261210 || !slices.Equal(got[0].SitOut, []identity.Name{"Ana", "Ben"}) {
		t.Errorf("entered %+v", got)
	}
	r.told("Ana and Ben sit out tonight.")
	if r.scene.Outcome().Want != Back || r.scene.Outcome().Want != Nothing {
		t.Error("Esc should ask to go back, once")
	}
}

func TestTheFormKeepsWhatWasTypedAndSaysWhatIsWrong(t *testing.T) {
	r := newRoom(t).open()
	r.press(newKey, ui.Start)
	r.sees("Type the film’s title.")
	r.write("Heat")
	r.press(ui.Previous)
	r.write("2027-01-01")
	r.press(ui.Confirm)
	r.sees("has not come yet", "Heat")
	r.press(ui.Down, ui.Down, ui.Up)
	r.sees("Wednesday 9 December, 8 days ago")
	f := r.scene.overlays.Top().(*form)
	for range 9 {
		r.click(f.arrowBox(2, 1))
	}
	r.click(f.buttons().Cell(0))
	if got := r.past().Contests; len(got) != 1 || got[0].Night != tonight {
		t.Errorf("entered %+v", got)
	}
}

func TestUndoAsksFirstAndRestoreBringsTheNightBack(t *testing.T) {
	r := newRoom(t)
	r.play(14, "Cy=Up", "Dee=Jaws")
	latest := r.play(7, "Ana=Heat", "Ben=Alien")
	r.open().press(ui.Confirm)
	if got := r.scene.Outcome(); got != (Outcome{Replay, latest.ID}) {
		t.Errorf("Enter gave %+v", got)
	}
	r.press(ui.Right, ui.Confirm, ui.Confirm)
	if r.past().Contests[1].Undone {
		t.Fatal("Enter alone undid a night")
	}
	r.push("Undo")
	r.agree()
	if got := r.past().Contests; got[0].Undone || !got[1].Undone {
		t.Fatalf("undone: %t, %t", got[0].Undone, got[1].Undone)
	}
	r.push("Restore")
	r.agree()
	if r.past().Contests[1].Undone {
		t.Error("it is still undone")
	}
}

func TestAnUnshownContestLooksTheSameWhoeverWon(t *testing.T) {
	byWinner := map[int][]string{}
	for len(byWinner) < 2 {
		r := newRoom(t)
		winner, _ := r.start(0, r.picks("Ana=Heat", "Ben=Alien")).Contest.Winner()
		r.open().sees("Not shown yet", "Play it")
		var seen []string
		for _, keys := range [][]ui.Action{
			{}, {ui.Right, ui.Confirm}, {ui.Back, ui.Right, ui.Confirm}, {ui.Confirm}, {ui.Back, ui.Next}, {ui.Next}, {ui.Down}, {ui.Next}, {ui.Next},
		} {
			r.press(keys...)
			seen = append(seen, r.Texts(r.scene)...)
		}
		byWinner[winner] = slices.DeleteFunc(seen, func(text string) bool { return text == r.path })
	}
	if diff := cmp.Diff(byWinner[0], byWinner[1]); diff != "" {
		t.Error(diff)
	}
}

func TestNightsAreFoundByFilmPickerMonthOrNote(t *testing.T) {
	r := newRoom(t)
	r.enter(60, "Ana=Heat (1995)")
	r.enter(7, "Ben=Amélie")
	_, err := r.host.ImportNights([]house.Logged{{Night: 20240105, Film: identity.Film{Title: "Up"}, Note: "Ben cried"}})
	r.must(err)
	r.open()
	for query, want := range map[string][]string{
		"amelie": {"Amélie"}, "ben": {"Amélie", "Up"}, "october": {"Heat"}, "2024": {"Up"}, "ben dec": {"Amélie"}, "jaws": nil,
	} {
		r.write(query)
		var got []string
		for _, at := range r.scene.nights.search.matches {
			got = append(got, r.scene.ledger.nights[at].Films[0].Title)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q: %s", query, diff)
		}
		r.press(ui.Back)
	}
	r.write("heat")
	r.push("Undo")
	r.agree()
	r.hasWatched("Amélie", "Up")
}

func TestTheRecordSaysHowAWinnerThatCouldNotBeWatchedWasReplaced(t *testing.T) {
	r := newRoom(t)
	r.must(r.host.SetAside(r.play(7, "Ana=Heat", "Ben=Up").ID))
	second := r.play(7, "Ana=Alien", "Ben=Jaws", "Cy=Big", "Dee=Her", "Eli=Elf")
	r.must(r.host.Substitute(second.ID, identity.Film{Title: "Ronin"}, false))
	r.must(r.host.Rate(second.ID, "Cy", 4))
	r.open().sees("Ronin", "Watched in place of", "Stars: 4 from Cy.")
	r.audit("substitute")
	r.press(ui.Down)
	r.sees("It could not be watched")
}

func TestAnyFilmOfANightCanBeCorrected(t *testing.T) {
	r := newRoom(t)
	r.play(7, "Ana=Heat", "Ben=Alein")
	r.open().push("Correct a title")
	r.click(r.scene.overlays.Top().(*ui.ListSheet).Rows.RowBox(1))
	r.press(ui.Command + 'a')
	r.write("Alien")
	r.press(ui.Confirm)
	r.write("79")
	r.press(ui.Confirm)
	r.sees("four digits")
	r.press(ui.Home)
	r.write("19")
	r.press(ui.Confirm)
	if got := r.past().Contests[0].Films; got[0].String() != "Heat" || got[1].String() != "Alien (1979)" {
		t.Errorf("the lineup is %v", got)
	}
}

func TestADamagedHistoryIsExplainedAndLeftAlone(t *testing.T) {
	r := newRoom(t)
	r.enter(7, "Ana=Heat")
	whole, err := os.ReadFile(r.path)
	r.must(err)
	r.open().push("Undo")
	r.must(os.WriteFile(r.path, []byte("{"), 0o600))
	r.press(ui.Left)
	r.scene.Handle(ui.Event{Action: ui.Confirm})
	r.press(ui.Confirm) // pressed before the error was there to be read
	r.sees("Nothing was changed", "is damaged")
	r.audit("error")

	r.open().press(newKey, ui.Next)
	r.sees("The history cannot be read", "It has not been changed.")
	r.audit("unreadable")
	r.must(os.WriteFile(r.path, whole, 0o600))
	r.press(ui.Confirm)
	r.sees("Heat")
}
