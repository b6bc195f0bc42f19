package lobby

import (
	"os"
	"slices"
	"testing"

	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func TestTheSecondThursday(t *testing.T) {
	r := afterHeat(t)
	r.holdsFilms()
	r.shows("Thursday 17 December", "Night 2 · last time: Heat", "sits out: won with Heat, 10 Dec", "Alien", "Keep")
	r.audit("regulars")
	r.write("⏎heat⏎")
	r.holdsFilms("Ben: Alien")
	r.shows("watched on 10 December")
	r.write("⏎Ana⏎Jaws⏎⏎Dee⏎Up⏎")
	r.open().holdsFilms("Ben: Alien", "Dee: Up") // what was kept stays kept
	r.hit(ui.Up, ui.Up)
	r.audit("refused")

	r.hit(ui.Start)
	r.wants(Nothing)
	r.shows("Ana sits out tonight: Heat won on 10 December.", "was watched on 10 December")
	r.audit("house-rules")
	r.hit(ui.Right, ui.Confirm)
	if show := r.grant(); show.Forced || len(show.Contest.Films) != 2 {
		t.Errorf("starting without them gave %+v", show)
	}
}

func TestARefusedPickKeepsTheCursor(t *testing.T) {
	r := afterHeat(t)
	r.write("Heat⏎Rocky⏎")
	r.holdsFilms("Ben: Rocky")
	if r.list.editor.row.Person != "Cy" || len(r.now.Rows) != 3 {
		t.Errorf("the cursor is on %+v, among %d rows", r.list.editor.row.Pick, len(r.now.Rows))
	}
}

func TestLastWeeksFilmCanBeRatedOrIgnored(t *testing.T) {
	r := afterHeat(t)
	r.shows("How was Heat?")
	r.clickButton("Skip")
	r.hides("How was")
	stars := slices.DeleteFunc(r.open().controls(), func(c control) bool { return !c.star })
	r.clickOn(stars[3].box)
	r.open().hides("How was")
	if got := r.now.Past.LastWeek.Stars(); got != 4 {
		t.Errorf("it has %v stars", got)
	}
}

func TestOverrulingGoesOnTheRecord(t *testing.T) {
	r := afterHeat(t)
	r.clickOn(r.list.lines(0)[2].keepBox())
	r.hit(ui.PageUp, overruleKey)
	r.write("Jaws⏎")
	r.holdsFilms("Ana: Jaws", "Cy: Parasite")
	r.write("Heat⏎")
	r.shows("overruled · sits out", "watched on 10 December")
	r.audit("overruled")
	r.hit(ui.Start, ui.Left, ui.Confirm)
	if show := r.grant(); !show.Forced || len(show.Overruled) != 2 {
		t.Errorf("forced %t, overruled %v", show.Forced, show.Overruled)
	}
}

func TestPracticeAndForceLetEveryPickIn(t *testing.T) {
	r := afterHeat(t)
	r.config.Given.Picks = []house.Pick{
		{Person: "Ana", Film: identity.Film{Title: "Up"}}, {Person: "Cy", Film: identity.Film{Title: "Heat"}},
	}
	r.open().holdsFilms()
	r.hit(practiceKey)
	if show := r.begin(); !show.Practice || len(show.Contest.Films) != 2 {
		t.Errorf("practice gave %+v", show)
	}
	r.config.Force = true
	if show := r.open().begin(); len(show.Overruled) != 2 {
		t.Errorf("force overruled %v", show.Overruled)
	}
}

func TestAbsenceLastsOneNight(t *testing.T) {
	r := afterHeat(t)
	r.hit(absentKey, removeKey)
	if r.open(); !r.now.Rows[1].Absent || !r.now.Rows[2].Absent {
		t.Error("Ben and Cy are not both absent")
	}
	r.nextWeek().hides("not here tonight")
}

func TestAfterAContestOnlyTheWinnersPickAgain(t *testing.T) {
	r := newRoom(t).open()
	r.write("Ana⏎Heat⏎Ben⏎Alien⏎")
	r.playUntilWon("Alien")
	r.open().shows("Tonight we watch", "Alien", "Sitting out next time: Ben.", "Can't watch it")
	r.hides("Fight!")
	r.audit("tonights-winner")
	r.hit(ui.Start)
	r.wants(Nothing)
	r.clickButton("Can't watch it")
	r.wants(CannotWatch)
	r.clickButton("Second film")
	r.open().holdsFilms("Ana: Heat")
	r.shows("Double feature")
	r.write("Jaws⏎")
	r.holdsFilms("Ana: Heat", "Ben: Jaws")
}

func TestAWinnerThatCannotBeWatchedIsReplacedFirstAndGoneNextWeek(t *testing.T) {
	r := newRoom(t)
	r.watched(identity.Film{Title: "Dune"})
	r.open().write("Ana⏎Heat⏎Ben⏎Alien⏎Cy⏎Jaws⏎Dee⏎Dune")
	r.hit(ui.Confirm, absentKey)
	r.playUntilWon("Alien")
	r.open().must(r.host.Undo(r.now.Past.Last.ID))
	if r.open(); r.list.editor.row.Person != "Ben" || r.list.editor.column != filmColumn {
		t.Errorf("the lobby opens on %+v", r.list.editor.row.Pick)
	}
	r.hit(absentKey)
	r.playUntilWon("Heat")
	r.nextWeek().holdsFilms()
	r.hides("Dune")
}

func TestARefusalKeepsItsDateAndGivesTheWayOut(t *testing.T) {
	const long = "Dr. Strangelove or: How I Learned to Stop Worrying and Love the Bomb"
	r := newRoom(t)
	r.watched(identity.Film{Title: "Dune", Year: 1984})
	r.open().write("Ana⏎" + long + "⏎Ben⏎Alien⏎")
	r.playUntilWon(long)
	r.nextWeek().write("Dune⏎")
	r.shows("sits out: won on 10 Dec", "You have watched Dune (1984). For a remake, add its year in brackets.")
	r.audit("remake")
}

func TestAnotherDateOffersTheLosersPicksToo(t *testing.T) {
	r := newRoom(t).open()
	r.write("Ana⏎Heat⏎Ben⏎Alien⏎")
	r.playUntilWon("Alien")
	r.config.Night = 20261217
	r.open().holdsFilms()
	r.write("⏎Cy⏎Up⏎")
	if show := r.begin(); show.Night != 20261217 || show.Contest.Films[0].Title != "Heat" {
		t.Errorf("the show is %+v", show)
	}
}

func TestAnUnshownContestIsResumedOrSetAside(t *testing.T) {
	screens := map[int][]string{}
	for len(screens) < 2 {
		r := newRoom(t).open()
		r.write("Ana⏎Heat⏎Ben⏎Alien⏎")
		show := r.begin()
		r.open().shows("A contest was cut short", "Earlier tonight")
		r.write("⏎")
		r.wants(Resume)
		winner, _ := show.Contest.Winner()
		screens[winner] = r.bench.Texts(r.Scene)

		r.hit(ui.Start)
		r.audit("resume")
		r.hit(ui.Right, ui.Confirm)
		r.shows("Second attempt")
		screens[winner] = append(screens[winner], r.bench.Texts(r.Scene)...)
		if again := r.begin(); again.Attempt != 2 || again.Forced {
			t.Fatalf("the next contest is %+v", again)
		}
	}
	if !slices.Equal(screens[0], screens[1]) {
		t.Errorf("the lobby gives the winner away:\n%q\n%q", screens[0], screens[1])
	}
}

func TestNearMatchesAreAskedAboutOnce(t *testing.T) {
	r := afterHeat(t)
	r.watched(identity.Film{Title: "Dune"}, identity.Film{Title: "Whiplash"})
	r.open().hit(ui.PageDown)
	r.write("Benjamin⏎")
	r.shows("Is Benjamin the same person as Ben?")
	r.audit("same")
	r.write("⏎Dune (2021)⏎")
	r.shows("Is Dune (2021) the Dune that you have watched?")
	r.hit(ui.Right, ui.Confirm)
	r.write("Cy⏎Whiplsh⏎⏎")
	r.shows("already watched")
	r.holdsFilms("Ben: Dune (2021)")

	r.config.Given.Picks = []house.Pick{{Person: "Benjamin", Film: identity.Film{Title: "Dune", Year: 2021}}}
	r.open().hit(ui.Start)
	r.hides("The same?")
	r.holdsFilms("Ben: Dune (2021)")
}

func TestAnUnreadableHistoryLeavesPractice(t *testing.T) {
	r := newRoom(t)
	const damaged = `{"version": 1, "contests": [`
	r.must(os.WriteFile(r.path, []byte(damaged), 0o600))
	r.open().shows("is damaged", "It has not been changed")
	r.audit("unreadable")
	r.write("⏎Ana⏎Parasite⏎Ben⏎Parasit⏎")
	r.hit(ui.Right, ui.Confirm)
	r.audit("practice-only")
	if !r.begin().Practice {
		t.Error("the contest is not practice")
	}
	if now, _ := os.ReadFile(r.path); string(now) != damaged {
		t.Errorf("the history now holds %q", now)
	}
	r.must(os.Remove(r.path))
	r.hit(practiceKey, ui.Right, ui.Confirm)
	r.hides("Practice only")
	r.holdsFilms("Ana: Parasite", "Ben: Parasit")
}
