package phones

import (
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func joinAsAna(browser *phonetest.Browser, address string) *phonetest.Phone {
	return browser.Scan(address).Sees("Who are you?").Type("Ana\n").SeesNo("Who are you?")
}

func TestEveryScreenOfANight(t *testing.T) {
	t.Parallel()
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
	ana.Tap("Back Parasite").Sees("67% chance").Inspect("backed").Reload().Tap("Undo").Sees("Your pickEx Machina")
	ana.Tap("4 stars").Sees("★★★★☆").Inspect("rated")
	ana.Tap("Rules").Sees("Winners sit out for 1 night").Inspect("rules").Back().Sees("Your pick")

	eli := browser.Scan(l.Status().Address).Tap("Eli").Sees("Heat won on 10 December").Inspect("sits-out")
	eli.Tap("Ask to pick anyway").Type("Up\n").Sees("Waiting for the host").Inspect("asking")
	host := browser.Scan(l.Status().Remote).Tap("Dee").Sees("Put up a film").Inspect("summons")
	host.Tap("1 request to answer").Sees("Eli asks to put up Up").Inspect("remote").Tap("Allow").Sees("4 picks")
	eli.Sees("The host said yes").Sees("You’re in").Inspect("granted")
	host.ScrollDown().Inspect("remote-end").Tap("Edit Eli").Inspect("person").Tap("Remove").Inspect("remove").Tap("Remove")
	eli.Sees("The host has removed Eli").Tap("Eli").Sees("You sit this one out")
	host.Tap("Fight!").Sees("There is no pick yet from Dee").Inspect("cautions")
	flo := l.phone().Join("Flo")
	host.Sees("There is no pick yet from Dee and Flo")
	flo.Must("leave", "{}")
	host.SeesNo("Flo").Tap("Start")

	eli.Tap("Throw the die").Sees("In the cup")
	ana.Sees("✓ Eli").Inspect("throw").Flick("Throw the die").Sees("✓ Ana").Inspect("thrown").Reload().Sees("In the cup").Inspect("in-the-cup")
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
	t.Parallel()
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

func TestAWinnerAsksForASubstitute(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, withoutScreen)
	ana := joinAsAna(phonetest.NewBrowser(t), l.Status().Address).Type("Alien\n").Sees("Your pick")
	l.must(l.Start(t.Context(), evening.Host()))
	ana.Sees("Your film won!").Sees("Next timeAna sits out").Tap("Name another film").Type("Aliens\n")
	ana.Sees("You asked to watch Aliens instead").SeesNo("In place of").Inspect("substitute")
	l.answer(true)
	ana.Sees("The host said yes").Sees("In place of Alien")
}

func TestSuggestionsAndPostersComeThroughTheLaptop(t *testing.T) {
	t.Parallel()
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

	ana.Tap("Remote").Tap("Pick a second film").Tap("Yes").Tap("Edit Ana").Type("mortar").Inspect("as-typed").Tap("Save with no lookup").Sees("Anamortar")
	if row, _ := l.Snapshot().RowOf("Ana"); !row.AsTyped {
		t.Errorf("Ana has %+v, want her film as typed", row)
	}
}

func TestAnyNameOrTitleIsTextAndFits(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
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

func TestThePageTellsThisClubsOwnRules(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, autumn, withoutScreen, patiently)
	films := house.Lineup{
		{Film: identity.Film{Title: "Tampopo"}, Backers: []identity.Name{"Flo"}, Picks: 1},
		{Film: identity.Film{Title: "Ikiru"}, Backers: []identity.Name{"Gus"}, Picks: 1},
	}
	monday, err := l.config.Club.Start(t.Context(), club.Request{Films: films, Night: house.Tonight(thursday()).AddDays(-3)})
	l.must(err)
	l.must(l.config.Club.MarkShown(monday.ID))
	l.Refresh()
	loser := string(films[1-l.Snapshot().Past.Last.Winner].Backers[0])
	host := l.remote()
	for name, value := range map[string]int{"catch_up": 1, "sit_out": 3, "repeat_after_months": 1} {
		host.Must("rule", object("name", name, "value", value))
	}
	const theme = "Films that somebody’s grandmother walked out of, or slept through, before 1990"
	host.Must("options", object("theme", theme))
	l.typeIn("Ben=Brazil")

	phone := phonetest.NewBrowser(t).Scan(l.Status().Address).Sees(theme).Inspect("theme-join").Tap(loser).Sees("Put up a film")
	phone.Type("Jaws\n").Sees("may be put up again from 19 December").Inspect("repeat-later")
	phone.Type("Paddington 2\n").Sees("67% chance").Sees(loser + " lost").Sees("counts twice").Inspect("catch-up")
	if state := host.Fetch("api/state").Body; !strings.Contains(state, `"picks":1,"share":0.6666666666666666,"weight":2`) {
		t.Errorf("the state lacks the weight: %s", state)
	}
	phone.Tap("Rules").Sees("for 3 nights").Sees("1 month after").SeesNo("−").Inspect("own-rules").Back()
	host.Must("start", "{}")
	phone.Sees("Throw!").Sees("counts twice").ScrollDown().Inspect("catch-up-draw").Tap("Throw the die")
	phone.Sees("Your throw is in this result").Sees("out the next 3 nights")
	host.Must("rule", object("name", "sit_out", "value", 0))
	phone.SeesNo("sit out").SeesNo("sits out").Tap("Leave next time’s pick").Type("Heat\n").Sees("was watched on 10 December").Inspect("next-refused")
	phone.Type("Ran\n").Reload().Sees("RanIt goes up on the next night")
}
