package pastnights

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"supersimbros/game/internal/front/window/ui"
)

// send presses the button, and returns the event of dropping its file on a window.
func (r *room) send() ui.Event {
	r.t.Helper()
	r.open().click(tabBox(clubTab))
	r.push("Send the club")
	const name = "Super Sim Bros club 2026-12-17.json"
	r.sees(name, r.props.Outbox)
	data, err := os.ReadFile(filepath.Join(r.props.Outbox, name))
	r.must(err)
	return ui.Event{Action: ui.Drop, Files: fstest.MapFS{name: {Data: data}}}
}

func TestTheClubPageSavesEachFormAndSaysWhere(t *testing.T) {
	r := newRoom(t).season()
	r.send()
	r.audit("sent")
	r.press(ui.Confirm)
	r.sees(r.path)
	r.audit("club")
	for _, button := range []string{"Spreadsheet", "Letterboxd"} {
		r.push(button)
		r.press(ui.Back)
	}
	r.push("Show the file")
	saved, err := os.ReadDir(r.props.Outbox)
	if err != nil || len(saved) != 3 || !slices.Equal(r.revealed, []string{r.props.Outbox, filepath.Dir(r.path)}) {
		t.Errorf("saved %v, %v, and showed %q", saved, err, r.revealed)
	}
}

func TestADroppedClubIsPreviewedMergedAndSettled(t *testing.T) {
	home, away := newRoom(t), newRoom(t)
	home.enter(21, "Ana=Heta")
	away.open().bring(home.send())
	away.press(ui.Confirm)
	away.must(away.host.Correct(1, 0, away.picks("Heat")[0].Film))
	away.play(14, "Ben=Up", "Cy=Up")
	away.enter(7, "Cy=Alien")
	home.enter(7, "Dee=Jaws")

	file := away.send()
	home.open().bring(file)
	home.sees("2 new nights", "Alien", "Heta is corrected to Heat", "on one computer")
	home.audit("merge-preview")
	home.press(ui.Back)
	home.hasWatched("Heta", "Jaws")
	home.bring(file)
	home.press(ui.Confirm)
	home.hasWatched("Alien", "Heat", "Jaws", "Up")
	home.sees("1 thing to settle")
	home.audit("conflicts")
	home.push("Settle")
	home.audit("settle")
	home.press(ui.Confirm)
	home.sees("When a friend hosts")
	home.hasWatched("Alien", "Heat", "Jaws", "Up")

	home.bring(file)
	home.sees("Nothing new")
}

func TestAnotherClubOrADamagedFileIsNotMergedByEnter(t *testing.T) {
	ours, theirs := newRoom(t), newRoom(t)
	ours.enter(7, "Ana=Heat")
	theirs.enter(14, "Zed=Up")
	ours.open().bring(theirs.send())
	ours.sees("another club")
	ours.audit("stranger")
	ours.press(ui.Confirm)
	ours.bring(ui.Event{Action: ui.Drop, Files: fstest.MapFS{"club.json": {Data: []byte(`{"version": 2, "contests": [`)}}})
	ours.sees("cut short")
	ours.press(ui.Confirm)
	ours.hasWatched("Heat")
}

func TestAMissingHistoryIsNamedAndItsBackupOffered(t *testing.T) {
	r := newRoom(t)
	r.enter(7, "Ana=Heat")
	r.must(os.Remove(r.path))
	r.open().sees(r.path, "history.json.bak")
	r.audit("missing")
	r.press(ui.Back)
	r.click(tabBox(clubTab))
	r.audit("missing-club")
	r.push("Backup")
	r.press(ui.Confirm)
	r.hasWatched("Heat")

	r.must(os.Remove(r.path))
	r.open().press(ui.Right, ui.Confirm)
	if past := r.past(); past.Missing != nil || len(past.Contests) > 0 {
		t.Errorf("declined, there are %d contests and the offer %v", len(past.Contests), past.Missing)
	}
}
