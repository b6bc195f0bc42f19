package phones

import (
	"encoding/json"
	"fmt"
	"image/png"
	"net/http"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/evening"
)

func holds(t *testing.T, c *phonetest.Client, want string) {
	t.Helper()
	if got := c.State().Lineup(); got != want {
		t.Errorf("the lineup is %q, want %q", got, want)
	}
}

func TestANightByScript(t *testing.T) {
	var notices []string
	l := newLaptop(t, withoutScreen, func(l *laptop) { l.options.Notice = func(text string) { notices = append(notices, text) } })
	if want := []string{"Phones: " + l.Status().Address, "Host: " + l.Status().Remote}; !slices.Equal(notices, want) {
		t.Errorf("the notices are %q, want %q", notices, want)
	}
	events := l.phone().Listen()
	first := events.Until("the first state", func(phonetest.State) bool { return true })

	ana, ben, cy := l.phone().Join("Ana").Pick("Heat (1995)"), l.phone().Join(" Ben ").Pick("heat"), l.phone().Join("Cy").Pick("Up")
	cy.Pick("").Pick("Alien")
	lobby := events.Until("all three picks", func(s phonetest.State) bool { return s.Lineup() == "Ana+Ben=Heat (1995) Cy=Alien" })
	if first.Phase != "lobby" || lobby.Version <= first.Version || lobby.Winner != nil {
		t.Errorf("the lobby went from %+v to %+v", first, lobby)
	}
	const asOnTheCommandLine = `{"title":"Heat","year":1995,"backers":["Ana","Ben"],"picks":2,"share":0.6666666666666666,"weight":2,`
	if body := ben.Fetch("api/state").Body; !strings.Contains(body, asOnTheCommandLine) {
		t.Errorf("the state is %s", body)
	}

	ana.Refused("start", "", http.StatusForbidden, "Only the host")
	l.remote().Must("start", "")
	result := events.Until("the result", func(s phonetest.State) bool { return s.Phase == "result" })
	past, err := l.config.Club.Overview(0)
	if err != nil || result.Winner == nil || past.Last.Winner != *result.Winner {
		t.Fatalf("the phones have %+v and the history %+v, %v", result, past.Last, err)
	}
	ana.Refused("pick", `{"film":"Jaws"}`, http.StatusConflict, "too late")

	l.shutDown()
	l.boot()
	card := l.phone().Fetch("keepsakes/card")
	if _, err := png.DecodeConfig(strings.NewReader(card.Body)); err != nil || !strings.Contains(card.Header.Get("Content-Disposition"), "2026-12-17") {
		t.Errorf("the card came as %d %v: %v", card.Status, card.Header, err)
	}
}

func TestEveryRefusalSaysWhy(t *testing.T) {
	l := newLaptop(t, withPast("Ben=Jaws (1975)", "Eli=Heat (1995)"))
	stranger, ana, eli, host := l.phone(), l.phone().Join("Ana").Pick("Alien"), l.phone().Join("Eli"), l.remote()
	for _, c := range []struct {
		who           *phonetest.Client
		command, body string
		status        int
		words         string
	}{
		{stranger, "join", `{"name":"  "}`, 400, "Give a name"},
		{stranger, "join", `{"name":7}`, 400, `"name"`},
		{stranger, "join", `{"name":"Cy"} x`, 400, "one JSON object"},
		{stranger, "join", phonetest.Object("name", strings.Repeat("n", 61)), 400, "60"},
		{stranger, "join", phonetest.Object("name", strings.Repeat("n", maxBody)), 413, "4 KB"},
		{stranger, "join", `{"name":"ANA"}`, 409, "Another phone has joined as Ana"},
		{stranger, "claim", `{"name":"Cy"}`, 409, "simply join"},
		{stranger, "pick", `{"film":"Up"}`, 403, "Join"},
		{stranger, "cheer", `{"film":0}`, 403, "Join"},
		{ana, "pick", `{}`, 400, `"film"`},
		{ana, "pick", phonetest.Object("film", strings.Repeat("t", 301)), 400, "300"},
		{ana, "pick", `{"film":"jaws"}`, 409, "watched on 3 December"},
		{eli, "pick", `{"film":"Up"}`, 409, "Eli sits out tonight: Heat won on 10 December"},
		{ana, "rate", `{"stars":6}`, 400, "1 to 5"},
		{ana, "cheer", `{"film":0}`, 409, "nothing to cheer"},
		{ana, "move", `{"take":1}`, 400, `"move"`},
		{ana, "seat", `{"name":"Eli","plays":true}`, 403, "Only the host"},
		{ana, "same", `{"row":999}`, 403, "Only the host"},
		{ana, "substitute", `{"film":"Up"}`, 409, "no recorded winner"},
		{ana, "settings", `{}`, 404, "nothing at this address"},
		{host, "options", `{"mode":"chess"}`, 400, "arena, race or nim"},
		{host, "remove", `{}`, 400, `"row"`},
		{host, "pause", `{"paused":true}`, 409, "No contest"},
		{host, "admit", `{"name":"Ana","yes":true}`, 409, "No phone is asking"},
	} {
		c.who.Refused(c.command, c.body, c.status, c.words)
	}
	for _, command := range []string{"options", "start", "resume", "pause", "skip", "overrule", "remove", "admit", "undo", "second"} {
		ana.Refused(command, `{}`, http.StatusForbidden, "Only the host")
	}
	holds(t, ana, "Ana=Alien")
}

func TestAPhoneChangesOnlyItsOwnPick(t *testing.T) {
	l := newLaptop(t)
	l.phone().Join("Ben").Pick("Heat")
	l.typeIn("Cy=Up")
	prankster := l.phone().Join("Ana")
	prankster.Must("pick", `{"film":"Cats","name":"Ben","row":1}`)
	holds(t, prankster, "Ben=Heat Cy=Up Ana=Cats")

	// Its pick follows its name and leaves with it, and one made at the keyboard stays.
	holds(t, prankster.Join("Dee"), "Ben=Heat Cy=Up Dee=Cats")
	prankster.Refused("join", `{"name":"Cy"}`, http.StatusConflict, "The host has been asked")
	prankster.Must("leave", "")
	holds(t, prankster, "Ben=Heat Cy=Up")
	if people := prankster.State().People; len(people) != 2 {
		t.Errorf("the people are %+v", people)
	}
}

func TestAPhoneMovesOnlyItsOwnSeat(t *testing.T) {
	l := newLaptop(t, withoutScreen)
	seats := map[string]*phonetest.Client{"Ana": l.remote().Join("Ana").Pick("Alien"), "Ben": l.remote().Join("Ben").Pick("Heat")}
	seats["Ana"].Must("options", `{"mode":"nim","everyone":true}`)
	state := seats["Ana"].Must("start", "")
	seats["Ana"].Refused("join", `{"name":"Cy"}`, http.StatusConflict, "until the contest is over")
	moves := 0
	for ; state.Turn != nil; moves++ {
		mover, other := seats[state.Turn.Who], seats[map[string]string{"Ana": "Ben", "Ben": "Ana"}[state.Turn.Who]]
		move := fmt.Sprintf(`{"move":%d,"take":1}`, state.Turn.Move)
		other.Refused("move", move, http.StatusForbidden, state.Turn.Who+"'s move")
		mover.Refused("move", fmt.Sprintf(`{"move":%d,"take":3}`, state.Turn.Move), http.StatusBadRequest, "take of 3")
		state = mover.Must("move", move)
		if again := mover.Try("move", move); again.Status != http.StatusConflict {
			t.Errorf("the same move again gave %d", again.Status)
		}
	}
	if state.Phase != "result" || moves < 2 || len(l.Snapshot().Past.Last.Contest.Moves) != moves {
		t.Errorf("after %d moves the state is %+v", moves, state)
	}
}

func TestTheRemoteRunsTheNight(t *testing.T) {
	l := newLaptop(t, withPast("Eli=The Godfather Part II (1974)"))
	host, ana, eli := l.remote(), l.phone().Join("Ana").Pick("Godfather 2"), l.phone().Join("Eli")
	you := ana.State().You
	ana.Must("same", fmt.Sprintf(`{"row":%d,"question":%q,"same":true}`, you.Row, you.Question))
	holds(t, host, "")
	ana.Pick("Alien")
	eli.Refused("pick", `{"film":"Up"}`, http.StatusConflict, "sits out")
	host.Must("overrule", fmt.Sprintf(`{"row":%d,"overruled":true}`, eli.State().You.Row))
	holds(t, host, "Eli=Up Ana=Alien")

	host.Must("start", "")
	if !host.Must("pause", `{"paused":true}`).Paused {
		t.Error("the show is not paused")
	}
	host.Must("skip", "")
	if !l.Snapshot().Showing.Skipped {
		t.Error("the show was not asked to skip")
	}
	if state := host.Must("undo", ""); state.Phase != "lobby" || len(state.Films) != 2 {
		t.Errorf("after an undo the state is %+v", state)
	}

	host.Must("start", "")
	l.Running().Conclude()
	l.Running().Keep(func(k *evening.Keepsakes) { k.Clip = evening.File{Name: "Amélie.gif", Data: []byte("GIF89a")} })
	if clip := ana.Fetch("keepsakes/clip"); !ana.State().Result.Clip || clip.Body != "GIF89a" || clip.Header.Get("Content-Type") != "image/gif" {
		t.Errorf("the clip came as %+v", clip)
	}
	if state := host.Must("second", ""); state.Phase != "lobby" || len(state.Films) != 1 {
		t.Errorf("the second film's lobby is %+v, want the loser's pick", state)
	}
}

func TestNextWeekAPhoneKeepsItsPickAndRatesTheWinner(t *testing.T) {
	l := newLaptop(t, withoutScreen, func(l *laptop) { l.config.Night = 20261210 })
	l.phone().Join("Ana").Pick("Alien")
	l.phone().Join("Ben").Pick("Heat")
	result := l.remote().Must("start", "")
	lost := result.Films[1-*result.Winner]
	l.shutDown()
	l.config.Night = 0
	l.boot()

	loser := l.phone().Join(lost.Backers[0])
	last := loser.Must("pick", `{"film":""}`).You.Last
	if last == nil || last.Title != lost.Title {
		t.Fatalf("on offer is %+v, want %s", last, lost.Title)
	}
	loser.Must("pick", phonetest.Object("art", last.Art))
	holds(t, loser, lost.Backers[0]+"="+lost.Title)
	if stars := loser.Must("rate", `{"stars":4}`).You.Stars; stars != 4 {
		t.Errorf("the phone has %d stars", stars)
	}
	var season seasonState
	l.must(json.Unmarshal([]byte(loser.Fetch("api/season").Body), &season))
	if season.Record.Picks != 1 || season.Record.Luck != "-0.5" || season.Boards[0].Lines[0].Figure != "4.0 ★" || len(season.Wall) != 1 {
		t.Errorf("the season is %+v, with the record %+v", season, season.Record)
	}
}

func TestTheLaptopFetchesOnlyPostersThatItOffered(t *testing.T) {
	t.Parallel()
	tmdb := servicetest.NewTMDB(t)
	l := newLaptop(t, withCatalog(tmdb.Settings()))
	ana := l.phone().Join("Ana")
	for _, route := range []string{"art/102/poster", "art/The%20Sandwalker/poster", "art/0123456789abcdef/card"} {
		if reply := ana.Fetch(route); reply.Status != http.StatusNotFound {
			t.Errorf("%s gave %d", route, reply.Status)
		}
	}
	if reply := l.phone().Fetch("api/suggest?q=mortar"); reply.Status != http.StatusForbidden || len(tmdb.API.Requests("")) > 0 {
		t.Errorf("a phone that has not joined got %d, and TMDB %d requests", reply.Status, len(tmdb.API.Requests("")))
	}
	var offered []phonetest.Film
	l.must(json.Unmarshal([]byte(ana.Fetch("api/suggest?q=mortar").Body), &offered))
	if poster := ana.Fetch("art/" + offered[0].Art + "/poster"); poster.Header.Get("Content-Type") != "image/jpeg" {
		t.Errorf("the poster of %+v came as %d %v", offered[0], poster.Status, poster.Header)
	}
	tmdb.API.Break(servicetest.Refusing)
	if reply := ana.Fetch("api/suggest?q=thunder"); reply.Status != http.StatusOK || reply.Body != "[]\n" {
		t.Errorf("with TMDB down the suggestions are %+v", reply)
	}
	holds(t, ana.Pick("Thunder Girl"), "Ana=Thunder Girl")
}
