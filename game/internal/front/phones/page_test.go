package phones

import (
	"slices"
	"strings"
	"testing"

	"supersimbros/engine"
	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/identity"
)

func joinAsAna(browser *phonetest.Browser, address string) *phonetest.Phone {
	return browser.Scan(address).Sees("Who are you?").Type("Ana\n").SeesNo("Who are you?")
}

func TestEveryScreenOfANight(t *testing.T) {
	l := newLaptop(t, withPast("Ana=Paddington 2 (2017)", "Cy=Spirited Away (2001)", "Ben=Jaws (1975)", "Ana=Arrival (2016)",
		"Dee=The Godfather Part II (1974)", "Eli=Heat (1995)"))
	browser := phonetest.NewBrowser(t)
	l.phone().Join("Ben").Pick("Parasite (2019)")
	l.typeIn("Cy=City of God (2002)")

	ana := browser.Scan(l.Status().Address).Sees("Or tap your name").Inspect("join")
	ana.Tap("Ana").Sees("Put up a film").Inspect("pick")
	ana.Type("jaws\n").Sees("on 19 November").Inspect("refused")
	ana.Type("Godfather 2\n").Sees("Your pick").Inspect("doubt")
	ana.Tap("Back Parasite").Sees("67% chance")
	ana.Tap("Change").Type("Ex Machina (2014)\n").Sees("33% chance").Inspect("picked")
	ana.Tap("4 stars").Sees("★★★★☆").Inspect("rated")

	eli := browser.Scan(l.Status().Address).Tap("Eli").Sees("Heat won on 10 December").Inspect("sits-out")
	eli.Tap("Ask to pick anyway").Type("Up\n").Sees("Eli sits out tonight")
	host := browser.Scan(l.Status().Remote).Tap("Dee").Sees("Put up a film").Tap("Remote").Sees("3 picks").Inspect("remote")
	host.ScrollDown().Inspect("remote-people").Tap("Overrule").Sees("4 picks").Tap("Remove Eli").Inspect("remove").Tap("Remove")
	eli.Sees("The host has removed or renamed Eli").Tap("Eli").Sees("You sit this one out")
	host.Tap("Fight!").Sees("There is no pick yet from Dee").Tap("Start").Sees("Who will you cheer for?").Inspect("remote-contest")

	show := l.Running()
	l.must(show.WorkOutOdds(t.Context()))
	show.Reveal(9)
	ana.Sees("to win").Tap("Cheer!").Inspect("contest")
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
	eli.Tap("City of God").Sees("for City of God")

	show.Conclude()
	won, _ := l.Snapshot().Showing.Won()
	ana.Sees("Tonight we watch").Sees("Your record").Sees("Save card").Inspect("result").ScrollDown().Inspect("result-end")
	if got := phonetest.Evaluate[string](ana, "document.activeElement.textContent"); got != won.Title {
		t.Errorf("a screen reader is at %q, want the winner, %s", got, won.Title)
	}
	ana.Tap("Season").Sees("Standings").Inspect("season").ScrollDown().Inspect("season-end")
	host.Tap("Remote").Sees("A double feature").Inspect("remote-result").Tap("Pick a second film").Tap("Yes")
	eli.Sees("You sit this one out")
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
	ana.Tap("Name another").Type("Mortar (2006)\n").Sees("In place of The Sandwalker (1999)").Inspect("instead")
}

func TestAnyNameOrTitleIsTextAndFits(t *testing.T) {
	const markup = `<img src=x onerror="throw 1">&amp;`
	l := newLaptop(t, func(l *laptop) { l.config.Practice, l.config.Seed = true, new(engine.Seed(4)) })
	long := "Dr. Strangelove or: How I Learned to Stop Worrying and Love the Bomb (1964)"
	for name, film := range map[string]string{
		markup: markup, "千尋": "千と千尋の神隠し (2001)", "ليلى": "وجدة، حكاية دراجة خضراء (2012)", "Женя": "Иван Васильевич меняет профессию",
		"Ana": strings.Repeat("W", identity.MaxTitle),
	} {
		l.phone().Join(name).Pick(film)
	}
	phone := phonetest.NewBrowser(t).Scan(l.Status().Remote).Sees(markup).Inspect("long-join")
	phone.Type(strings.Repeat("M", identity.MaxName) + "\n").Sees("Put up a film").Type(long + "\n").Sees("Your pick").Inspect("long-lobby")
	phone.ScrollDown().Inspect("long-lobby-end").Tap("Remote").ScrollDown().Inspect("long-remote").Tap("race").Tap("Race!").Sees("Cheer!")
	l.Running().Reveal(400)
	phone.SeesNo("Bomb0% of the way").Inspect("long-race")
	l.Running().Conclude()
	phone.Sees("The winner is").Inspect("long-result")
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
	phonetest.Evaluate[bool](ana, `{
		const Real = EventSource;
		EventSource = class extends Real { constructor(url) { super(url); EventSource = Real; this.close(); } };
		dispatchEvent(new Event("online"));
	}`)
	ben.Pick("Up")
	phonetest.Evaluate[bool](ana, `document.dispatchEvent(new Event("visibilitychange"))`)
	ana.Sees("Up")

	l.shutDown()
	ana.Sees("Looking for the laptop")
	l.boot()
	ana.SeesNo("Looking for the laptop").Sees("Your pickAlien").Tap("Back Up").Sees("100% chance")

	ana.LoseCookie().Sees("Who are you?").Inspect("lost-cookie").Tap("Ana").Inspect("claim").Tap("Ask the host").Sees("when the host says yes").Inspect("claiming")
	l.answer(true)
	ana.Sees("Your pickUp")
}

func TestNimOnAPhoneMovesOnceForADoubleTap(t *testing.T) {
	l := newLaptop(t, withoutScreen, func(l *laptop) { l.config.Practice, l.config.Seed = true, new(engine.Seed(1)) })
	l.typeIn("Ben=Heat")
	ana := joinAsAna(phonetest.NewBrowser(t), l.Status().Remote).Type("Alien\n").Sees("Your pick")
	ana.Tap("Remote").Tap("nim").Sees("Party rules").Tap("Sealed picks").SwitchedOn().Tap("Tonight").Tap("Play my own seat").SwitchedOn().Sees("Sealed until").Inspect("sealed")
	ana.Tap("Remote").Tap("Play!").Sees("left in the pile").Inspect("nim")

	events := l.phone().Listen()
	ana.DoubleTap("Take 1")
	events.Until("her second turn", func(s phonetest.State) bool { return s.Turn != nil && s.Turn.Move > 0 })
	ana.Tap("Let the computer play")
	if moves := l.Running().Screening().Contest.Moves; len(moves) != 1 {
		t.Errorf("a double tap made the moves %v", moves)
	}
	ana.Tap("Give it up").Sees("The winner is")
}
