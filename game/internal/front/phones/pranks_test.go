package phones

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/evening"
)

// Each test here is one way in which a guest might bend the night. The model's tests look for others.

func (l *laptop) restart(phones ...*phonetest.Client) {
	l.shutDown()
	l.boot()
	for _, phone := range phones {
		phone.CloseIdleConnections()
	}
}

// say answers a phone's own question.
func say(c *phonetest.Client, same bool) phonetest.State {
	you := c.State().You
	return c.Must("same", object("row", you.Row, "question", you.Question, "same", same))
}

func grant(host *phonetest.Client, yes bool) phonetest.State {
	return host.Must("answer", object("request", host.State().Remote.Requests[0].ID, "yes", yes))
}

func warns(t *testing.T, host *phonetest.Client, words string) {
	t.Helper()
	if cautions := host.State().Remote.Cautions; !strings.Contains(strings.Join(cautions, "\n"), words) {
		t.Errorf("the cautions are %q, want %q among them", cautions, words)
	}
}

func TestOnePhoneHasOnePickHoweverItsRequestsOverlap(t *testing.T) {
	l := newLaptop(t)
	l.typeIn("Ben=Heat")
	prankster := l.phone().Join("Ana")
	for i := range 29 {
		var both sync.WaitGroup
		both.Go(func() { prankster.Try("pick", `{"film":"Cats"}`) })
		both.Go(func() { prankster.Try("join", object("name", fmt.Sprint("Alias ", i))) })
		both.Wait()
	}
	holds(t, prankster, "Ben=Heat Alias 28=Cats")
}

func TestANewNameOnTheResultScreenBuysNoSecondPick(t *testing.T) {
	l := newLaptop(t, withoutScreen)
	host, phones := l.remote(), []*phonetest.Client{l.phone().Join("Ana").Pick("Alien"), l.phone().Join("Ben").Pick("Heat")}
	loser := phones[1-*host.Must("start", "").Winner].Join("Zed")
	host.Must("second", "")
	holds(t, loser.Pick("Cats"), "Zed=Cats")
}

func TestOnePhoneHasOneRating(t *testing.T) {
	l := newLaptop(t, withPast("Fay=Jaws", "Eli=Heat"))
	l.must(l.config.Club.Rate(2, "Fay", 5))
	l.Load()
	prankster := l.phone()
	for i := range 5 {
		prankster.Join(fmt.Sprint("Alias ", i)).Must("rate", `{"stars":1}`)
	}
	prankster.Refused("join", `{"name":"Fay"}`, http.StatusConflict, "The host has been asked")
	if got := fmt.Sprint(l.Snapshot().Past.LastWeek.Ratings); got != "[{Alias 4 1} {Fay 5}]" {
		t.Errorf("the ratings are %s", got)
	}
	prankster.Must("leave", "")
	prankster.Refused("join", `{"name":"Fay"}`, http.StatusConflict, "The host has been asked")
	if got := fmt.Sprint(l.Snapshot().Past.LastWeek.Ratings); got != "[{Fay 5}]" {
		t.Errorf("once it has left the ratings are %s", got)
	}
}

func TestASubstituteIsTheHostsToDecide(t *testing.T) {
	l := newLaptop(t, withoutScreen, withPast("Eli=Jaws"))
	l.typeIn("Cy=Heat")
	host := l.remote()
	host.Must("start", "")
	impostor := l.phone().Join("Cy")
	if state := impostor.Must("substitute", `{"film":"Cats"}`); state.Result.Watch.Title != "Heat" || state.You.Request.Status != "waiting" {
		t.Errorf("a guest's word gave %+v", state)
	}
	if state := grant(host, false); state.Result.Watch.Title != "Heat" || impostor.State().You.Request.Status != "refused" {
		t.Errorf("after a no the state is %+v", state)
	}
	host.Refused("substitute", `{"film":"Jaws"}`, http.StatusConflict, "was watched")
	if state := host.Must("substitute", `{"film":"Jaws","overrule":true}`); state.Result.Watch.Title != "Jaws" || !l.Snapshot().Past.Last.Forced {
		t.Errorf("after an overrule the state is %+v", state)
	}
}

func TestAGuestsAnswerSettlesOnlyTheirOwnPick(t *testing.T) {
	l := newLaptop(t, withPast("Eli=Day of the Dead"))
	gus := l.phone().Join("Gus").Pick("Jaws").Pick("Day of the Dread")
	if you := gus.State().You; !strings.Contains(you.Question, "was watched on 10 December") || you.Pick.Title != "Jaws" {
		t.Errorf("Gus has %+v", you)
	}
	if you := say(gus, true).You; !strings.Contains(you.News, "was watched") {
		t.Errorf("after a yes Gus has %+v", you)
	}
	ana := l.phone().Join("Ana").Pick("Day of the Dread")
	say(ana, false)
	holds(t, ana, "Gus=Jaws Ana=Day of the Dread")
	warns(t, l.remote(), "Ana says that it is another")
}

func TestAYesWaivesOnlyWhatWasAsked(t *testing.T) {
	l := newLaptop(t, withoutScreen, withPast("Ben=Jaws", "Cy=Heat"))
	host, cy := l.remote(), l.phone().Join("Cy")
	cy.Refused("pick", `{"film":"Up"}`, http.StatusConflict, "sits out")
	warns(t, host, "Cy asks to put up Up. Cy sits out tonight")
	l.restart(host, cy)
	grant(host, true)
	if you := cy.State().You; you.Request.Status != "granted" || !you.In {
		t.Errorf("after the yes Cy has %+v", you)
	}
	cy.Refused("pick", `{"film":"Jaws","ask":false}`, http.StatusConflict, "sits out")
	host.Must("start", "")
	if state := host.Must("undo", `{"unwatchable":true}`); state.Lineup() != "" {
		t.Errorf("the unwatchable film would run again: %s", state.Lineup())
	}
}

func TestARequestThatWasTakenBackCannotBeGranted(t *testing.T) {
	l := newLaptop(t, withPast("Ben=Jaws", "Cy=Heat"))
	host, ana := l.remote(), l.phone().Join("Ana").Pick("Alien")
	ana.Refused("pick", `{"film":"Jaws"}`, http.StatusConflict, "was watched")
	seen := host.State().Remote.Requests[0]
	ana.Refused("pick", `{"film":"Heat"}`, http.StatusConflict, "was watched")
	host.Refused("answer", object("request", seen.ID, "yes", true), http.StatusConflict, "taken back")
	row := ana.Must("withdraw", "").You.Row
	host.Must("overrule", object("row", row, "overruled", true))
	holds(t, ana, "Ana=Alien")
}

func TestADoubtStaysWithTheLikelierSlip(t *testing.T) {
	l := newLaptop(t, withPast("Eli=Inception"))
	gus, ana, ben := l.phone().Join("Gus").Pick("Incepton"), l.phone().Join("Ana").Pick("Casablanca"), l.phone().Join("Ben").Pick("Casablanka")
	l.phone().Join("Dee").Pick("Incepton").Must("rate", `{"stars":3}`)
	ana.Pick("").Pick("Casablanca")
	l.restart(gus, ana, ben)
	if gus.State().You.Question == "" || ana.State().You.Question != "" {
		t.Errorf("Gus is asked %q, and Ana %q", gus.State().You.Question, ana.State().You.Question)
	}
	if lineup := say(ben, true).Lineup(); !strings.Contains(lineup, "Ana+Ben=Casablanca") {
		t.Errorf("the lineup is %s", lineup)
	}
}

func TestASealHolds(t *testing.T) {
	l := newLaptop(t, withPast("Eli=Jaws"))
	host := l.remote()
	host.Must("options", `{"sealed":true}`)
	host.Must("edit", `{"name":"Cy","film":"Dune (1984)"}`)
	cy, ana := l.phone().Join("Cy"), l.phone().Join("Ana").Pick("Dune (2021)")
	ana.Refused("pick", `{"film":"Jaws"}`, http.StatusConflict, "was watched")
	ben := l.phone().Join("Ben").Pick("Dune")
	if sent := cy.Fetch("api/state").Body + host.Fetch("api/state").Body; strings.Contains(sent, "Dune") || strings.Contains(sent, "up Jaws") {
		t.Errorf("Cy's phone and the remote have %s", sent)
	}
	host.Must("admit", `{"name":"Cy","yes":true}`)
	if pick := cy.State().You.Pick; pick == nil || pick.Label != "Dune (1984)" {
		t.Errorf("after the host's yes Cy sees %+v", pick)
	}
	host.Refused("start", "", http.StatusConflict, "Dune could be")
	ben.Refused("pick", `{"film":"Up"}`, http.StatusConflict, "have closed")
	host.Must("edit", object("row", ben.State().You.Row, "film", "Dune (2021)"))
	if state := host.Must("start", ""); state.Phase != "contest" || len(state.Films) > 0 {
		t.Errorf("before the entrance the state is %+v", state)
	}
}

func TestThePicksOfAContestThatWasCutShortAreClosed(t *testing.T) {
	l := newLaptop(t)
	host, ana := l.remote(), l.phone().Join("Ana").Pick("Alien")
	l.typeIn("Ben=Heat")
	host.Must("start", "")
	l.restart(host, ana)
	ana.Refused("pick", `{"film":""}`, http.StatusConflict, "has not been shown")
	ana.Refused("join", `{"name":"Zed"}`, http.StatusConflict, "until the contest is over")
	host.Must("undo", "")
	holds(t, ana.Pick("Up"), "Ana=Up Ben=Heat")
}

func TestPracticeOutlastsARestartAndEachRoundHasItsOwnClip(t *testing.T) {
	l := newLaptop(t, withoutScreen)
	host := l.remote()
	l.typeIn("Ana=Alien")
	l.typeIn("Ben=Heat")
	host.Must("options", `{"practice":true,"theme":"Space and crime"}`)
	l.restart(host)
	if state := host.Must("start", ""); !state.Practice || state.Theme != "Space and crime" || len(l.Snapshot().Past.Contests) > 0 {
		t.Errorf("after a restart the state is %+v", state)
	}
	l.Running().Keep(func(k *evening.Keepsakes) { k.Clip = evening.File{Name: "first.gif", Data: []byte("GIF89a")} })
	host.Must("second", "")
	if host.Must("start", "").Result.Clip || host.Fetch("keepsakes/clip").Status != http.StatusNotFound {
		t.Error("the second round has the first one's clip")
	}
}

func TestALinkWithNoTitleAndANameWithNothingInItAreBadInput(t *testing.T) {
	l := newLaptop(t)
	ana := l.phone().Join("Ana").Pick("Alien")
	ana.Refused("pick", `{"film":"https://www.imdb.com/title/tt0113277/"}`, http.StatusBadRequest, "Type the title")
	l.phone().Refused("join", `{"name":"\u3164"}`, http.StatusBadRequest, "name")
	holds(t, ana, "Ana=Alien")
}

func TestTheRoomBeginsAfreshAtDawn(t *testing.T) {
	t.Parallel()
	var hours atomic.Int64
	l := newLaptop(t, withoutScreen, func(l *laptop) {
		l.config.Club = club.New(l.config.Club.Path(), func() time.Time { return thursday().Add(time.Duration(hours.Load()) * time.Hour) })
	})
	host, old := l.remote().Join("Ana").Pick("Alien"), l.Status().Address
	host.Must("start", "")
	hours.Store(10)
	for deadline := time.Now().Add(desktest.Patience); l.Status().Address == old || !l.Status().Open; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("last night's code goes on")
		}
	}
	host.CloseIdleConnections()
	if state := l.phone().State(); state.Phase != "lobby" || state.People[0].Joined || host.Fetch("api/state").Status == http.StatusOK {
		t.Errorf("in the morning the state is %+v", state)
	}
}

func TestTheFirstWinnerOfADoubleFeatureIsToldThatTheySitOut(t *testing.T) {
	l := newLaptop(t, withoutScreen)
	host, ana, ben := l.remote(), l.phone().Join("Ana").Pick("Alien"), l.phone().Join("Ben")
	host.Must("start", "")
	host.Must("second", "")
	if state := host.Must("second", `{"back":true}`); state.Result.Watch.Title != "Alien" {
		t.Errorf("going back gave %+v", state)
	}
	host.Must("second", "")
	ben.Pick("Heat")
	host.Must("start", "")
	for _, command := range []string{"dice", "withdraw"} {
		if you := ana.Must(command, "").You; !strings.Contains(you.SitsOutNext, "Alien won") {
			t.Errorf("Ana has %+v", you)
		}
		host.Try("undo", `{"unwatchable":true}`)
	}
}

func TestLookAlikeNamesAreCautions(t *testing.T) {
	for _, alias := range []string{"Аna", "Anna", "Ána"} {
		l := newLaptop(t, withPast("Ana=Heat"))
		l.phone().Join(alias).Pick("Alien")
		warns(t, l.remote(), alias+" may be the same person as Ana")
	}
}

func TestTheRemoteTypesAndCorrectsWithoutThrowingAnyoneOut(t *testing.T) {
	l := newLaptop(t)
	host, ana := l.remote(), l.phone().Join("Ann").Pick("Alein")
	host.Must("edit", `{"name":"Cy","film":"Heat"}`)
	host.Must("edit", object("row", ana.State().You.Row, "name", "Ana", "film", "Alien"))
	holds(t, ana, "Ana=Alien Cy=Heat")
	host.Must("edit", `{"name":"Cy","absent":true}`)
	holds(t, ana.Pick("Up"), "Ana=Up")
	host.Refused("edit", `{}`, http.StatusBadRequest, "a name or a film")
}

func TestNextTimesPickStaysThePhonesOwnWhenATypedPickJoinsIt(t *testing.T) {
	l := newLaptop(t, withoutScreen)
	host, ana := l.remote(), l.phone().Join("Ana")
	l.typeIn("Ben=Heat")
	host.Must("start", "")
	ana.Must("next", `{"film":"Brazil"}`)
	l.typeIn("Cy=Up")
	typed, _ := l.Snapshot().RowOf("Cy")
	host.Must("edit", object("row", typed.ID, "name", "Ana"))
	ana.Must("leave", "")
	if next := l.phone().Join("Ana").State().You.Next; next != nil {
		t.Errorf("%s has outlived its phone", next.Label)
	}
}

func TestBorrowingAFriendsNameDoesNotKnockTheirFilmOut(t *testing.T) {
	l := newLaptop(t, withPast("Fay=Jaws"))
	host := l.remote()
	cy := host.Must("edit", `{"name":"Cy","film":"Jaws"}`).Remote.Rows[0]
	host.Must("overrule", object("row", cy.ID, "overruled", true))
	prankster := l.phone().Join("Cy").Pick("Cats")
	l.restart(host, prankster)
	holds(t, prankster.Join("Zed"), "Cy=Jaws Zed=Cats")
	prankster.Refused("pick", `{"film":"Jaws"}`, http.StatusConflict, "was watched")
	prankster.Join("Cy").Pick("").Must("leave", "")
	holds(t, host, "Cy=Jaws")
}

func TestAStartThatIsCalledOffTellsALeftOutPickNothingOfTheSealedOnes(t *testing.T) {
	l := newLaptop(t)
	host := l.remote()
	host.Must("options", `{"sealed":true}`)
	l.thrower("Ana", "Parasite")
	l.thrower("Ben", "Heat")
	cy := l.phone().Join("Cy").Pick("Parasit")
	host.Must("edit", `{"name":"Cy","absent":true}`)
	host.Must("start", "")
	host.Must("undo", "")
	host.Must("edit", `{"name":"Cy","absent":false}`)
	if question := cy.State().You.Question; question != "" {
		t.Errorf("Cy is asked %q", question)
	}
}
