package lobby

import (
	"os"
	"strings"
	"testing"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
)

func TestTheHouseRulesPageChangesWhatTheLobbySays(t *testing.T) {
	r := newRoom(t).open()
	r.shows("It cannot come up again, and its backers sit out next time.")
	r.hit(rulesKey, ui.Right, ui.Down, ui.Right, ui.Right, ui.Down, ui.Right, ui.Down, ui.Down)
	r.shows("Winners sit out for 2 nights.", "again 2 months after", "counts twice after 1 lost contest")
	r.write(strings.Repeat("long ", 20) + "⏎")
	r.shows("the limit is 80")
	r.hit(ui.Command + 'a')
	r.write("Heists that go wrong")
	r.hit(ui.Down)
	r.audit("rules-page")
	r.hit(ui.Back)
	r.open().shows("Tonight’s theme: Heists that go wrong", "again for 2 months, and its backers sit out the next 2 nights.")
	r.hides("the same chance")
	r.audit("theme")

	r.write("Ana⏎Heat⏎Ben⏎Alien⏎")
	r.playUntilWon("Heat")
	r.shows("Sitting out the next 2 nights: Ana.")
	r.nextWeek().write("⏎Cy⏎Up⏎")
	r.shows("Ben lost last time, and counts twice.", "67%", "33%")
	r.hides("Heists")
	r.audit("catch-up")

	_, value, _ := ruleBoxes(0)
	r.clickButton("House rules")
	r.clickOn(value.Cell(0, 4, 1, 0))
	r.clickOn(value.Cell(0, 4, 1, 0))
	r.hit(ui.Back, ui.Down)
	r.shows("The result is recorded before the show starts.")
	r.hides("sit")
}

func TestThereIsAWayBackFromASecondFilm(t *testing.T) {
	r := newRoom(t).open()
	r.write("Ana⏎Heat⏎Ben⏎Alien⏎")
	r.playUntilWon("Alien")
	r.clickButton("Second film")
	r.shows("Tonight already has Alien.")
	r.audit("second-film")
	r.clickButton("Go back")
	r.shows("Tonight we watch", "Alien")
}

func TestAContestThatWasCutShortLocksThePicks(t *testing.T) {
	r := newRoom(t).open()
	r.write("Ana⏎Heat⏎Ben⏎Alien⏎")
	r.begin()
	r.open().shows("Rolled on 10 December at 20:00 by the game alone.")
	r.hit(ui.Back, ui.Up)
	r.write("Jaws")
	r.hit(removeKey)
	r.hides("Jaws")
	r.shows("The picks are locked")
	r.audit("locked")
	r.open().holdsFilms("Ana: Heat", "Ben: Alien")
}

func TestAMissingHistoryIsRestoredFromItsBackup(t *testing.T) {
	r := afterHeat(t)
	r.watched(identity.Film{Title: "Jaws"}) // The backup has all but the last change.
	r.must(os.Remove(r.path))
	r.open().shows("The history is missing")
	r.audit("missing")
	r.hit(ui.Back)
	r.clickButton("Choose")
	r.hit(ui.Confirm)
	r.shows("last time: Heat")
	r.hides("missing")
}

func TestAClubFileBringsItsPicksAhead(t *testing.T) {
	theirs := newRoom(t).open()
	theirs.watched(identity.Film{Title: "Jaws"})
	theirs.write("Ana⏎Heat⏎Ben⏎Alien⏎")
	exported, err := theirs.evening.Records().ExportInto(club.ClubFile, t.TempDir())
	theirs.must(err)
	file, err := os.ReadFile(exported.Path)
	theirs.must(err)

	r := newRoom(t).open()
	r.write("Ben⏎Up⏎")
	r.dropFile("club.json", file, ui.Point{})
	r.shows("Ana has picked Heat for the coming night")
	r.audit("merge-ahead")
	r.hit(ui.Confirm)
	r.holdsFilms("Ben: Up", "Ana: Heat")
	if notice := r.notices[len(r.notices)-1]; !strings.Contains(notice, "1 pick for the coming night") {
		t.Errorf("the notice is %q", notice)
	}
}
