package phones

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"supersimbros/engine"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/contest"
)

func TestCheeringThroughTheFinishTapsNothing(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, func(l *laptop) { l.config.Practice, l.config.Seed = true, new(engine.Seed(1)) })
	l.typeIn("Ben=Heat")
	ana := joinAsAna(phonetest.NewBrowser(t), l.Status().Address).Type("Alien\n").Sees("Your pick")
	l.must(l.Start(t.Context(), evening.Host()))
	ana.Sees("Cheer!")
	// The thumb drums from inside the page, since a busy machine could leave any gap between taps sent to it.
	phonetest.Evaluate[bool](ana, `(() => {
		const cheer = document.querySelector(".cheer");
		[window.late, window.strays] = [0, 0];
		document.addEventListener("click", (event) => { strays += !cheer.contains(event.target); event.preventDefault(); });
		const drum = setInterval(() => {
			const tap = new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX: 180, clientY: 500});
			Object.defineProperty(tap, "timeStamp", {value: 400 * late});
			(cheer.isConnected ? cheer : document.querySelector("a.main")).dispatchEvent(tap);
			if (!cheer.isConnected && ++late === 10) clearInterval(drum);
		}, 200);
	})()`)
	desktest.Await(t, "a cheer", func() bool { return len(l.Running().Cheers()) > 0 })
	l.Running().Conclude()
	desktest.Await(t, "ten late taps", func() bool { return phonetest.Evaluate[int](ana, "late") == 10 })
	if strays := phonetest.Evaluate[int](ana, "strays"); strays > 0 {
		t.Errorf("%d cheers landed on the result's links", strays)
	}
}

func TestTheCardAndClipOutlastARestartAndBelongToTheirContest(t *testing.T) {
	l := newLaptop(t, withoutScreen)
	l.typeIn("Ana=Alien")
	l.typeIn("Ben=Heat")
	l.must(l.Start(t.Context(), evening.Host()))
	first := "?contest=" + l.Snapshot().Showing.Key
	l.Running().Keep(func(k *evening.Keepsakes) {
		k.Card, k.Clip = evening.File{Name: "a.png", Data: []byte("the card")}, evening.File{Name: "a.gif", Data: []byte("the clip")}
	})
	l.shutDown()
	l.boot()
	phone := l.phone()
	for _, file := range []string{"card", "clip"} {
		if got := phone.Fetch("keepsakes/" + file + first); got.Body != "the "+file || !phone.State().Result.Clip {
			t.Errorf("after a restart the %s is %d %.40q", file, got.Status, got.Body)
		}
	}
	l.remote().Must("substitute", `{"film":"Ran"}`)
	if got := phone.Fetch("keepsakes/clip" + first); got.Body != "the clip" || !phone.State().Result.Clip {
		t.Errorf("after a substitute the clip is %d %.40q", got.Status, got.Body)
	}

	l.must(l.Reopen(evening.Host()))
	l.typeIn("Cy=Up")
	l.must(l.Start(t.Context(), evening.Host()))
	for _, route := range []string{"card" + first, "clip" + first, "clip"} {
		if got := phone.Fetch("keepsakes/" + route); got.Status != http.StatusNotFound || phone.State().Result.Clip {
			t.Errorf("in the next contest %s gives %d %.40q", route, got.Status, got.Body)
		}
	}
}

func TestNimOnAPhoneMovesOnceForADoubleTap(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, withoutScreen, func(l *laptop) { l.config.Practice, l.config.Seed = true, new(engine.Seed(1)) })
	l.typeIn("Ben=Heat")
	ana := joinAsAna(phonetest.NewBrowser(t), l.Status().Remote).Type("Alien\n").Sees("Your pick")
	ana.Tap("Remote").Tap("nim").Sees("Party rules").Tap("Sealed picks").SwitchedOn().Tap("Tonight").Tap("Play my own seat").SwitchedOn().Sees("sealed until")
	ana.Tap("Remote").Tap("Play!").Sees("left in the pile").Inspect("nim")

	events := l.phone().Listen()
	ana.DoubleTap("Take 1")
	events.Until("her second turn", func(s phonetest.State) bool { return s.Turn != nil && s.Turn.Move > 0 })
	ana.Tap("Pause").Sees("The host has paused")
	if phonetest.Evaluate[bool](ana, `document.querySelector(".seat button:enabled") !== null`) {
		t.Error("a move is on offer while the game is paused")
	}
	ana.Inspect("nim-paused").Tap("Carry on").Tap("Let the computer play")
	if moves := l.Running().Screening().Contest.Moves; len(moves) != 1 {
		t.Errorf("a double tap made the moves %v", moves)
	}
	ana.Tap("Give it up").Sees("The winner is")
}

func TestTheRemoteMovesForASeatWithNoPhone(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, func(l *laptop) { l.config.Practice, l.config.Seed = true, new(engine.Seed(1)) })
	for _, pick := range []string{"Ben=Heat", "Cy=Alien"} {
		l.typeIn(pick)
	}
	ana := joinAsAna(phonetest.NewBrowser(t), l.Status().Remote).Type("Alien\n").Sees("Your pick")
	ana.Tap("Remote").Tap("nim").Tap("Edit Ben").Tap("Plays their own seat").SwitchedOn().Tap("Done").Tap("Play!")
	show := l.awaitShow()
	show.Reach(0)
	ana.Sees("Ben’s turn").Inspect("nim-phoneless").Tap("Take 2").Sees("Watch the TV")
	desktest.Await(t, "Ben's move", func() bool { return slices.Equal(show.Screening().Contest.Moves, []nim.Take{nim.Two}) })
}

func TestASeatThatIsOutIsNotStillIn(t *testing.T) {
	l := newLaptop(t, func(l *laptop) { l.config.Practice, l.config.Seed = true, new(engine.Seed(1)) })
	backers := []*phonetest.Client{l.phone().Join("Ana").Pick("Alien"), l.phone().Join("Ben").Pick("Alien")}
	l.must(l.SetOptions(evening.Host(), func(o *evening.Options) { o.Mode = contest.Nim }))
	backers = append(backers, l.phone().Join("Cy").Pick("Heat"), l.phone().Join("Dee").Pick("Heat"))
	l.must(l.Start(t.Context(), evening.Host()))
	seatsOut := func() (count int) {
		for _, backer := range backers {
			count += strings.Count(backer.Fetch("api/state").Body, `"seat_out":true`)
		}
		return count
	}
	for step := 1; seatsOut() == 0 && step < 100; step++ {
		l.Running().Reveal(step)
	}
	if films := backers[0].State().Films; seatsOut() != 1 || films[0].Out || films[1].Out {
		t.Errorf("after the first round %d seats are out, and the films are %+v", seatsOut(), films)
	}
}
