package phones

import (
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"supersimbros/engine"
	"supersimbros/engine/nim"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
)

func joinAsAna(browser *phonetest.Browser, address string) *phonetest.Phone {
	return browser.Scan(address).Sees("Who are you?").Type("Ana\n").SeesNo("Who are you?")
}

// timers stands in for the evening's clock, so that a draw waits as long as a slow machine needs.
type timers struct {
	mu   sync.Mutex
	then map[time.Duration]func()
}

func (c *timers) install(l *laptop) {
	c.then = map[time.Duration]func(){}
	l.config.After = func(wait time.Duration, then func()) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.then[wait] = then
	}
}

// expire runs out the latest wait of some length, once there is one.
func (c *timers) expire(t *testing.T, wait time.Duration) {
	var then func()
	desktest.Await(t, "the timer", func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		then = c.then[wait]
		delete(c.then, wait)
		return then != nil
	})
	then()
}

func patiently(l *laptop) { new(timers).install(l) }

var autumn = withPast("Ana=Paddington 2 (2017)", "Cy=Spirited Away (2001)", "Ben=Jaws (1975)", "Ana=Arrival (2016)",
	"Dee=The Godfather Part II (1974)", "Eli=Heat (1995)")

func (l *laptop) awaitShow() *evening.Running {
	desktest.Await(l.t, "the show", func() bool { return l.Running() != nil })
	return l.Running()
}

func TestEveryScreenOfANight(t *testing.T) {
	l := newLaptop(t, autumn, patiently)
	browser := phonetest.NewBrowser(t)
	l.phone().Join("Ben").Pick("Parasite (2019)")
	l.typeIn("Cy=City of God (2002)")

	ana := browser.Scan(l.Status().Address).Sees("Or tap your name").Inspect("join")
	ana.Tap("Ana").Sees("Put up a film").Inspect("pick")
	ana.Type("jaws\n").Sees("on 19 November").Sees("Ask the host").Inspect("refused")
	if asked := l.Snapshot().Requests; len(asked) > 0 {
		t.Errorf("a refusal alone left the requests %v", asked)
	}
	ana.Type("Godfather 2\n").Sees("was watched on").SeesNo("You’re in").Inspect("doubt")
	ana.Tap("Change").Type("Ex Machina (2014)\n").Sees("33% chance").Inspect("picked")
	ana.Tap("Back Parasite").Sees("67% chance").Inspect("backed").Tap("Undo").Sees("Your pickEx Machina")
	ana.Tap("4 stars").Sees("★★★★☆").Inspect("rated")
	ana.Tap("Rules").Sees("Winners sit out for 1 night").Inspect("rules").Back().Sees("Your pick")

	eli := browser.Scan(l.Status().Address).Tap("Eli").Sees("Heat won on 10 December").Inspect("sits-out")
	eli.Tap("Ask to pick anyway").Type("Up\n").Sees("Waiting for the host").Inspect("asking")
	host := browser.Scan(l.Status().Remote).Tap("Dee").Sees("Put up a film").Inspect("summons")
	host.Tap("1 request to answer").Sees("Eli asks to put up Up").Inspect("remote").Tap("Allow").Sees("4 picks")
	eli.Sees("The host said yes").Sees("You’re in").Inspect("granted")
	host.ScrollDown().Inspect("remote-end").Tap("Edit Eli").Inspect("person").Tap("Remove").Inspect("remove").Tap("Remove")
	eli.Sees("The host has removed Eli").Tap("Eli").Sees("You sit this one out")
	host.Tap("Fight!").Sees("There is no pick yet from Dee").Inspect("cautions").Tap("Start")

	eli.Tap("Throw the die").Sees("In the cup")
	ana.Sees("✓ Eli").Inspect("throw").Flick("Throw the die").Sees("✓ Ana").Inspect("thrown")
	host.Sees("✓ Ana").Inspect("remote-throw").Tap("Tip the cup").Sees("Who will you cheer for?").Inspect("remote-contest")

	show := l.awaitShow()
	l.must(show.WorkOutOdds(t.Context()))
	show.Reveal(9)
	ana.Sees("to win").Sees("by Eli and Ana").Tap("Cheer!").Inspect("contest")
	var cheers []evening.Cheer
	desktest.Await(t, "the cheer", func() bool {
		cheers = show.Cheers()
		return len(cheers) > 0
	})
	if got := cheers[0]; got.From != "Ana" || show.Screening().Contest.Films[got.Film].Title != "Ex Machina" {
		t.Errorf("the TV got %+v, want Ana's cheer for Ex Machina", got)
	}
	host.Tap("Pause")
	ana.Sees("The host has paused the show").Inspect("paused")
	eli.Tap("City of God").Sees("for City of God").Reload().Sees("for City of God")

	show.Conclude()
	show.Keep(func(k *evening.Keepsakes) { k.Filming = true })
	won, _ := l.Snapshot().Showing.Won()
	ana.Sees("Your throw is in this result").Sees("Your record").Sees("Save card").Sees("Making a clip").Inspect("result")
	if got := phonetest.Evaluate[string](ana, "document.activeElement.textContent"); got != won.Title {
		t.Errorf("a screen reader is at %q, want the winner, %s", got, won.Title)
	}
	if won.Title != "Ex Machina" {
		ana.Sees("Your Ex Machina came ")
	}
	if shown := phonetest.Evaluate[string](ana, "document.body.innerText"); strings.Contains(strings.ToLower(shown), "hash") {
		t.Errorf("the result speaks of hashes: %s", shown)
	}
	phonetest.Evaluate[bool](ana, `document.querySelector("details").open = true`)
	ana.ScrollDown().Inspect("result-end")
	host.Sees("Tonight we watch").SeesNo("Your throw is in")
	eli.Tap("Leave next time’s pick").Type("Ran (1985)\n").Sees("It goes up on the next night").Inspect("next")
	ana.Tap("Season").Sees("Standings").Inspect("season").Reload().Sees("Standings").ScrollDown().Inspect("season-end")
	host.Tap("Remote").Sees("A double feature").Inspect("remote-result").Tap("Pick a second film").Tap("Yes")
	eli.Sees("You sit this one out")
	host.Inspect("remote-second").Tap("Back to the result")
	eli.Sees("Tonight we watch")
}

func TestAGuestAsksTakesBackAndCorrectsTheirName(t *testing.T) {
	l := newLaptop(t, autumn)
	gus := phonetest.NewBrowser(t).Scan(l.Status().Address).Type("Gsu\n").Sees("Put up a film").Type("Alien\n").Sees("You’re in")
	gus.Tap("You are Gsu").Inspect("name").Type("Gus\n").Sees("100% Gus")

	gus.Tap("Change").Type("Jaws\n").Tap("Ask the host").Sees("You asked to put up Jaws").Sees("Your pickAlien")
	gus.Reload().Tap("Take it back").SeesNo("You asked")
	if asked := l.Snapshot().Requests; len(asked) > 0 {
		t.Errorf("the requests are %v after taking it back", asked)
	}
	gus.Tap("Change").Type("Jaws\n").Tap("Ask the host").Sees("Waiting for the host")
	l.answer(false)
	gus.Sees("The host said no").Inspect("denied").Tap("OK").SeesNo("You asked")

	gus.Tap("Change").Type("Spirted Away\n").Sees("Before you change").SeesNo("You’re in").Inspect("change")
	gus.Tap("The same").Sees("Your pickAlien").Sees("You’re in").Inspect("change-dropped")

	l.must(l.SetOptions(evening.Host(), func(o *evening.Options) { o.Sealed = true }))
	l.typeIn("Gus=Rocky")
	gus.Sees("Your pick is sealed").SeesNo("Rocky").Inspect("hidden").Tap("Ask to see it").Sees("Waiting for the host")
	l.answer(true)
	gus.Sees("Your pickRocky")
}

// wholeNight has a remote with no name and a guest, and no keyboard or window.
func wholeNight(t *testing.T, engine string, scan func(address string) *phonetest.Phone) {
	l := newLaptop(t, autumn, withoutScreen, patiently)
	host := scan(l.Status().Remote).Tap("Rules").Tap("More: Winners sit out").Sees("for 2 nights").Inspect(engine + "-remote-rules")
	host.Tap("Remote").TypeIn("Theme", "Nothing with a shark\n").Sees("No theme")
	ana := scan(l.Status().Address).Sees("Nothing with a shark").Tap("Ana").Sees("Put up a film").Type("Casablanka\n").Sees("You’re in")

	host.Tap("Add a pick").TypeIn("Name", "Gsu").TypeIn("Film", "Casablanca").Inspect(engine+"-add").TypeIn("Film", "Casablanca\n")
	host.Sees("2 picks").Inspect(engine + "-respell").Tap("“Casablanka” is the slip")
	ana.Sees("Your pickCasablanca")
	host.Tap("Edit Gsu").TypeIn("Name", "Gus\n").Tap("Edit Gus").TypeIn("Film", "Brazil\n").Sees("GusBrazil")
	host.Tap("Edit Cy").TypeIn("Film", "Jaws\n").Sees("on 19 November").Tap("Overrule").Sees("3 picks")
	host.Tap("Edit Cy").Tap("Away").SwitchedOn().Tap("Done").Sees("2 picks").Inspect(engine + "-people")

	host.Tap("Fight!")
	ana.Sees("Throw!").Inspect(engine + "-throw").Tap("Throw the die").Sees("Your throw is in this result")
	ana.Reload().Sees("Your throw is in this result").Inspect(engine + "-result")
	won, _ := l.Snapshot().Showing.Won()
	host.Sees("Tonight we watch" + won.Title).Sees("sits out the next 2 nights").Inspect(engine + "-unnamed-result")
	if got := l.phone().State().Lineup(); got != "Ana=Casablanca Gus=Brazil" {
		t.Errorf("the contest was between %s", got)
	}
	host.Tap("Name another film").Type("Jaws\n").Sees("on 19 November").Inspect(engine + "-overrule").Tap("Overrule")
	ana.Sees("In place of " + won.Title).Sees("Your throw is in this result")
}

func TestAWholeNightNeedsNoKeyboard(t *testing.T) {
	t.Run("Chromium", func(t *testing.T) { wholeNight(t, "chromium", phonetest.NewBrowser(t).Scan) })
	t.Run("WebKit", func(t *testing.T) {
		wholeNight(t, "webkit", func(address string) *phonetest.Phone { return phonetest.ScanInWebKit(t, address) })
	})
}

func TestAnOpenedSealAndAContestCutShort(t *testing.T) {
	l := newLaptop(t, patiently)
	browser := phonetest.NewBrowser(t)
	host := browser.Scan(l.Status().Remote).Tap("Remote").Tap("Sealed picks").SwitchedOn()
	l.typeIn("Ben=Parasite")
	l.typeIn("Cy=Alien")
	ana := joinAsAna(browser, l.Status().Address).Type("Parasit\n").Sees("sealed until the entrance").Inspect("sealed")
	host.Sees("3 picks").SeesNo("Parasit").Tap("Fight!").Sees("The seal is open").Inspect("remote-seal-open")
	ana.Sees("One moment").Inspect("seal-open")
	host.Tap("Reopen the picks").SeesNo("Parasit")
	ana.Sees("Withdraw")
	host.Tap("Fight!").Tap("The same").SeesNo("Different").Tap("Fight!")
	ana.Tap("Throw the die").Sees("The seals are breaking")

	l.shutDown()
	l.boot()
	ana.Sees("A contest was cut short").Sees("by Ana").Inspect("cut-short")
	host.Tap("Remote").Inspect("remote-cut-short").Tap("Resume it")
	l.awaitShow().Conclude()
	ana.Sees("Your throw is in this result").SeesNo("Show this to the room")
}

func TestAWinnerAsksForASubstitute(t *testing.T) {
	l := newLaptop(t, withoutScreen)
	ana := joinAsAna(phonetest.NewBrowser(t), l.Status().Address).Type("Alien\n").Sees("Your pick")
	l.must(l.Start(t.Context(), evening.Host()))
	ana.Sees("Your film won!").Sees("Next timeAna sits out").Tap("Name another film").Type("Aliens\n")
	ana.Sees("You asked to watch Aliens instead").SeesNo("In place of").Inspect("substitute")
	l.answer(true)
	ana.Sees("The host said yes").Sees("In place of Alien")
}

func TestTheRemoteRestoresAMissingHistory(t *testing.T) {
	l := newLaptop(t, autumn)
	l.shutDown()
	l.must(os.Remove(l.options.Store.Folders.History))
	l.config.Club = club.New(l.options.Store.Folders.History, thursday)
	l.boot()
	host := phonetest.NewBrowser(t).Scan(l.Status().Remote).Tap("Remote").Sees("history is missing").Inspect("backup")
	host.Tap("Restore it").SeesNo("history is missing").Sees("Dee")
}

func TestCheeringThroughTheFinishTapsNothing(t *testing.T) {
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

	l.must(l.Reopen(evening.Host()))
	l.typeIn("Cy=Up")
	l.must(l.Start(t.Context(), evening.Host()))
	for _, route := range []string{"card" + first, "clip" + first, "clip"} {
		if got := phone.Fetch("keepsakes/" + route); got.Status != http.StatusNotFound || phone.State().Result.Clip {
			t.Errorf("in the next contest %s gives %d %.40q", route, got.Status, got.Body)
		}
	}
}

func TestSuggestionsAndPostersComeThroughTheLaptop(t *testing.T) {
	l := newLaptop(t, withoutScreen, withCatalog(servicetest.NewTMDB(t).Settings()), withPast("Ben=The Sandwalker (2017)"))
	ana := joinAsAna(phonetest.NewBrowser(t), l.Status().Remote)
	ana.Type("sandwalker").Sees("watched on 10 December").Inspect("suggestions")
	ana.Tap("The Sandwalker (1999)").Sees("1 h 44 min · ends").Sees("not endorsed").Inspect("matched")
	desktest.Await(t, "the real poster", func() bool {
		return phonetest.Evaluate[bool](ana, `document.querySelector(".poster-medium [src$=poster]")?.naturalWidth > 0`)
	})
	ana.Tap("Remote").Tap("Fight!").Sees("only one pick").Tap("Start").Sees("Streams on " + servicetest.StreamInGB).Inspect("streams")
	links := phonetest.Evaluate[[]string](ana, `[...document.links].map((link) => link.href)`)
	if !slices.Contains(links, "https://letterboxd.com/tmdb/102") {
		t.Errorf("the links are %q", links)
	}
	ana.Tap("Name another film").Type("Mortar (2006)\n").Sees("In place of The Sandwalker (1999)").Inspect("instead")
}

func TestAnyNameOrTitleIsTextAndFits(t *testing.T) {
	const markup = `<img src=x onerror="throw 1">&amp;`
	l := newLaptop(t, func(l *laptop) { l.config.Practice = true }, patiently)
	long := "Dr. Strangelove or: How I Learned to Stop Worrying and Love the Bomb (1964)"
	for name, film := range map[string]string{
		markup: markup, "千尋": "千と千尋の神隠し (2001)", "ليلى": "وجدة، حكاية دراجة خضراء (2012)", "Женя": "Иван Васильевич меняет профессию",
		"Ana": strings.Repeat("W", identity.MaxTitle),
	} {
		l.phone().Join(name).Pick(film)
	}
	phone := phonetest.NewBrowser(t).Scan(l.Status().Remote).Sees(markup).Inspect("long-join")
	phone.Type(strings.Repeat("M", identity.MaxName) + "\n").Sees("Put up a film").Type(long + "\n").Sees("Your pick").Inspect("long-lobby")
	phone.ScrollDown().Inspect("long-lobby-end").Tap("Remote").Inspect("long-remote").Tap("Edit MMM").Inspect("long-person").Back().Tap("race").Tap("Race!").Tap("Start")
	phone.Sees("Throw!").Inspect("long-throw").ScrollDown().Inspect("long-throw-end").Tap("Throw the die").Sees("Cheer!")
	l.Running().Reveal(400)
	phone.SeesNo("– of 6").Sees("of 6").Inspect("long-race")
	l.Running().Conclude()
	phone.Sees("The winner is").Sees("Your throw is in this result").Inspect("long-result")
}

func TestThePageSurvives(t *testing.T) {
	l := newLaptop(t)
	ana := joinAsAna(phonetest.NewBrowser(t), l.Status().Address)
	ben := l.phone().Join("Ben")

	// Others' picks, and the keyboard in her own row, leave what she is typing alone.
	ana.Type("Ali")
	ben.Pick("Heat")
	l.typeIn("Ana=Rocky")
	ana.Sees("Rocky")
	if got := phonetest.Evaluate[string](ana, "document.activeElement.value"); got != "Ali" {
		t.Errorf("her field has %q, want what she typed", got)
	}
	ana.Type("Alien\n").SeesNo("Rocky").Reload().Sees("Your pickAlien")

	ana.SetOffline(true).Sees("Looking for the laptop").Tap("Withdraw").Sees("The laptop did not answer").Inspect("offline")
	ben.Pick("Jaws")
	ana.SetOffline(false).Sees("Jaws").SeesNo("Looking for the laptop").Sees("Your pickAlien")

	// A phone that was locked has a stream that is dead and has not said so.
	phonetest.Evaluate[bool](ana, `(() => {
		const Real = EventSource;
		EventSource = class extends Real { constructor(url) { super(url); EventSource = Real; this.close(); } };
		dispatchEvent(new Event("online"));
	})()`)
	ben.Pick("Up")
	phonetest.Evaluate[bool](ana, `document.dispatchEvent(new Event("visibilitychange"))`)
	ana.Sees("Up")

	l.shutDown()
	ana.Sees("Looking for the laptop")
	l.boot()
	ana.SeesNo("Looking for the laptop").Sees("Your pickAlien").Tap("Back Up").Sees("100% chance")

	ana.LoseCookie().Sees("Who are you?").Inspect("lost-cookie").Tap("Ana").Inspect("claim").Tap("Ask the host").Sees("You asked for this phone to be Ana").Inspect("claiming")
	l.answer(true)
	ana.Sees("Your pickUp")
}

func TestNimOnAPhoneMovesOnceForADoubleTap(t *testing.T) {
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
