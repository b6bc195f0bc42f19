package lobby

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/invitation"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func TestAFirstRunIsNamesFilmsAndStart(t *testing.T) {
	r := newRoom(t)
	var answers []bool
	r.props.OfferPosters, r.props.AnswerOffer = true, func(yes bool) { answers = append(answers, yes) }
	r.open().shows("Your first night", "Type a name", "Watch a demo", "Enter past nights", "Real posters", "sent to Wikipedia")
	r.audit("first-run")
	r.hit(ui.Start)
	r.wants(Nothing)

	r.write("Ana⏎Parasite (2019)⏎Ben⏎parasite⏎Cy=City of God⏎⏎Ex Machina")
	if show := r.begin(); !show.Recorded() || show.Forced {
		t.Errorf("recorded %t, forced %t", show.Recorded(), show.Forced)
	}
	r.holdsFilms("Ana + Ben: Parasite (2019)", "Cy: City of God", ": Ex Machina")
	r.command(r.evening.Undo) // Until then the bar asks about the contest that was cut short.
	r.settle()
	r.clickButton("No thanks")
	r.hides("Real posters")
	if !slices.Equal(answers, []bool{false}) {
		t.Errorf("the answers to the offer are %v", answers)
	}
}

func TestEnterAloneNeverRecordsALonePick(t *testing.T) {
	r := newRoom(t).open()
	r.write("Ana⏎Heat" + strings.Repeat("⏎", 12))
	r.wants(Nothing)
	r.open().hit(ui.Start, ui.Right, ui.Confirm)
	if show := r.grant(); !show.Contest.Walkover() || !show.Recorded() {
		t.Errorf("the show is %+v", show)
	}
}

func TestEveryWayOut(t *testing.T) {
	r := newRoom(t)
	r.props.Invitation = &invitation.Invitation{}
	r.open()
	for key, want := range map[ui.Action]Want{pastKey: PastNights, seasonKey: Season, settingsKey: Settings} {
		r.hit(key)
		r.wants(want)
	}
	for label, want := range map[string]Want{
		"Watch a demo": Demo, "Enter past nights": PastNights, "Past nights": PastNights,
		"Settings": Settings, "Phones": Phones,
	} {
		r.clickButton(label)
		r.wants(want)
	}
}

func TestQuittingTakesTwoEscapesInARow(t *testing.T) {
	r := newRoom(t).open()
	r.hit(ui.Back)
	r.shows("Press Esc again to quit")
	r.audit("quit")
	r.hit(ui.Next, ui.Back)
	r.bench.Wait(r.Scene, quitPatience)
	r.hides("again to quit")
	r.hit(ui.Back)
	r.wants(Nothing)
	r.hit(ui.Back)
	r.wants(Quit)
}

func TestTabReachesEveryControlAndComesBack(t *testing.T) {
	r := newRoom(t).open()
	for _, key := range []ui.Action{ui.Next, ui.Previous} {
		seen := map[controlID]bool{}
		for range len(r.controls()) + 2 {
			r.hit(key)
			seen[r.control] = true
		}
		if len(seen) != len(r.controls())+1 || r.control != noControl || r.list.editor.column != nameColumn {
			t.Errorf("key %d reached %v, and ended on %d", key, seen, r.control)
		}
	}
}

func TestKeysTypedAtFullSpeedMeanTheSame(t *testing.T) {
	r := newRoom(t)
	r.withTMDB()
	r.launch()
	// The empty key answers "the same?", and nothing waits for the disk or for TMDB.
	for _, e := range append(keys("Ana⏎Parasite⏎Ben⏎Parasit⏎⏎Cy⏎mortar"), ui.Event{Action: ui.Start}) {
		r.Handle(e)
	}
	r.bench.Work.Settle()
	r.wants(Start)
	if films := r.now.Lineup; films[1].TMDB != 105 {
		t.Errorf("it started before the match: %+v", films)
	}
	r.holdsFilms("Ana + Ben: Parasite", "Cy: Mortar (2006)")
}

func TestPicksOutlastTheProgram(t *testing.T) {
	r := newRoom(t).open()
	r.write("Ana⏎Heat⏎")
	r.waitASecond()
	if draft := r.host.Draft().Rows; len(draft) == 0 || draft[0].Film.Title != "Heat" {
		t.Fatalf("without closing, the draft is %v", draft)
	}
	r.write("Ben⏎Alie")
	r.open().holdsFilms("Ana: Heat", "Ben: Alie")
	r.nextWeek().holdsFilms("Ana: Heat", "Ben: Alie")

	r.launch()
	r.quit() // before it has read the draft
	r.launch()
	for _, e := range keys("Cy⏎Jaws") {
		r.Handle(e)
	}
	r.open().holdsFilms("Ana: Heat", "Ben: Alie", "Cy: Jaws")

	r.config.Given.Picks = house.Demo()[:1]
	r.open().holdsFilms("Ana: Parasite (2019)")
}

func TestADraftThatCannotBeSavedIsSaidOnce(t *testing.T) {
	r := newRoom(t)
	r.must(os.MkdirAll(filepath.Join(filepath.Dir(r.path), "draft.json.bak", "in the way"), 0o700))
	r.must(os.WriteFile(filepath.Join(filepath.Dir(r.path), "draft.json"), []byte("{"), 0o600))
	r.open()
	for _, pick := range []string{"Ana⏎Heat⏎", "Ben⏎Alien⏎"} {
		r.write(pick)
		r.waitASecond()
	}
	r.hit(ui.Back)
	r.shows("could not be saved")
	r.begin()
	if said := r.now.Warnings; len(said) != 1 || !strings.Contains(said[0], "draft.json") {
		t.Errorf("warnings: %q", said)
	}
}

func TestEditingBackingAndRemoving(t *testing.T) {
	r := newRoom(t).open()
	r.write("Ana⏎Heat⏎Ben⏎Alien⏎Cy⏎")
	r.hit(backKey)
	r.holdsFilms("Ana: Heat", "Ben + Cy: Alien")
	r.hit(backKey, ui.Confirm)
	r.holdsFilms("Ana + Cy: Heat", "Ben: Alien")
	r.write("Dee")
	r.clickOn(r.deck.cards[1].figure)
	r.write("Eli⏎ali")
	r.audit("friends")
	r.hit(ui.Down, ui.Confirm)
	r.holdsFilms("Ana + Cy: Heat", "Ben + Dee + Eli: Alien")

	r.hit(ui.Up, removeKey, ui.Up)
	r.write("Jaws⏎")
	r.clickOn(r.list.lines(0)[0].cell(nameColumn))
	r.write("Ann⏎")
	r.clickButton("not here")
	r.holdsFilms("Ben: Alien", "Cy: Heat", "Dee: Jaws")
}

func TestBadTextIsExplainedAndKept(t *testing.T) {
	r := newRoom(t).open()
	r.write("Ana⏎https://example.com/heat⏎")
	r.shows("is not a film's page", "example.com/heat")
	r.audit("mistake")
	r.hit(ui.Back)
	r.write("Dune (1984)⏎Ben⏎Dune (2021)⏎Cy⏎Dune⏎")
	r.hit(ui.Start)
	r.wants(Nothing)
	r.shows("Add the year in brackets")
	r.write("⏎")
	r.audit("ambiguous")
	r.write("Dune (2021)⏎")
	r.hit(ui.Up, ui.Previous)
	r.write("ana⏎")
	r.shows("Ana already has a pick")
	r.holdsFilms("Ana: Dune (1984)", "Ben + Cy: Dune (2021)")
}

func TestHPIsWhole(t *testing.T) {
	r := newRoom(t).open()
	r.write("Ana⏎Heat⏎Ben⏎Alien⏎Cy⏎Jaws⏎Dee⏎Heat⏎")
	r.shows("50%", "25%", "118 HP", "100 HP") // The exact figure is 117.97.
	r.hit(rulesKey, ui.Down, ui.Down, ui.Down, ui.Down, ui.Down, ui.Confirm, ui.Back)
	r.shows("2×100")
}

func TestOnlyTheModesOwnOptionsAreAskedFor(t *testing.T) {
	r := newRoom(t)
	r.config.Given.Picks, r.config.Options = house.Demo(), &contest.Options{Duplicate: true}
	r.open().hit(modeKey, modeKey, practiceKey)
	r.clickButton("Party rules")
	r.clickButton("Who plays?")
	r.hit(ui.Right, ui.Confirm, ui.Right, ui.Right, ui.Confirm)
	r.audit("seats")
	r.hit(ui.Back)
	r.clickOn(r.list.lines(0)[0].cell(filmColumn))
	r.hit(absentKey)
	r.audit("nim")
	if humans := r.now.Humans; !slices.Equal(humans, []identity.Name{"Cy"}) {
		t.Errorf("%q would play", humans)
	}
	if show := r.begin(); !show.Practice || !show.Contest.Skill() || !show.Contest.Party {
		t.Errorf("the show is %+v", show)
	}
	r.clickButton("1 player")
	r.hit(ui.Confirm, ui.Back)
	r.shows("Everyone plays")
	if humans := r.now.Humans; len(humans) != 4 {
		t.Errorf("%q would play", humans)
	}
	r.clickButton("arena")
	if !r.begin().Contest.Duplicate {
		t.Error("the arena forgot its switch")
	}
}

func TestAnyNumberOfPeopleIsLegible(t *testing.T) {
	for _, people := range scenetest.Sample(17, 1, 2, 5, 6, 10, 16, 64) {
		r := newRoom(t)
		r.config.Given.Picks = scenetest.Picks(people)
		r.open().audit(fmt.Sprintf("people-%02d", people))
		if len(r.deck.cards) != people {
			t.Fatalf("%d people have %d cards", people, len(r.deck.cards))
		}
		r.hit(ui.Up)
		r.shows(string(r.config.Given.Picks[people-1].Person))
		for range people/rowsToAPage + 1 {
			r.hit(ui.PageUp)
		}
		r.shows("Parasite (2019)")
		if people == house.MaxPicks {
			r.hit(modeKey, modeKey)
			r.clickButton("Who plays?")
			r.audit("seats-64")
		}
	}
	r := newRoom(t)
	r.config.Given.Picks = house.Demo()
	r.open().hit(ui.Up)
	r.audit("demo")
}
