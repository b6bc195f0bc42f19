package phones

import (
	"os"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/phonetest"
)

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
	t.Parallel()
	t.Run("Chromium", func(t *testing.T) {
		t.Parallel()
		wholeNight(t, "chromium", phonetest.NewBrowser(t).Scan)
	})
	t.Run("WebKit", func(t *testing.T) {
		t.Parallel()
		wholeNight(t, "webkit", func(address string) *phonetest.Phone { return phonetest.ScanInWebKit(t, address) })
	})
}

func TestAnOpenedSealAndAContestCutShort(t *testing.T) {
	t.Parallel()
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

func TestTheRemoteRestoresAMissingHistory(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, autumn)
	l.shutDown()
	l.must(os.Remove(l.options.Store.Folders.History))
	l.config.Club = club.New(l.options.Store.Folders.History, thursday)
	l.boot()
	host := phonetest.NewBrowser(t).Scan(l.Status().Remote).Tap("Remote").Sees("history is missing").Inspect("backup")
	host.Tap("Restore it").SeesNo("history is missing").Sees("Dee")
}

func TestTheClubTravelsFromOneRemoteToAnother(t *testing.T) {
	t.Parallel()
	browser := phonetest.NewBrowser(t)
	tuesday, thursday := newLaptop(t, autumn), newLaptop(t)
	tuesday.typeIn("Cy=Ran (1985)")
	name, file := browser.Scan(tuesday.Status().Remote).Tap("Remote").Tap("bring in the club").Inspect("club").Save("Save the club file")

	host := browser.Scan(thursday.Status().Remote).Tap("Remote").Tap("bring in the club")
	host.Choose("notes.pdf", "%PDF-1.4\x00\x00").Sees("Cannot read notes.pdf").Inspect("club-refused")
	host.Choose(name, string(file)).Sees("Merge 6 new nights and 1 change").Sees("Heat (1995), backed by Eli").Inspect("club-merge")
	if thursday.watched("Heat") {
		t.Error("the history changed before the yes")
	}
	host.Tap("Merge").Sees("Merged 6 new nights")
	if row, _ := thursday.Snapshot().RowOf("Cy"); !thursday.watched("Heat") || row.Film.Title != "Ran" {
		t.Errorf("after the merge Cy has %q", row.Film)
	}

	host.TypeIn("List", "Ana: Up\nBen: Jaws\nDee: Brazil").Tap("Read the list").Sees("3 picks").Sees("watched on").Inspect("club-picks")
	host.Tap("Jaws").Sees("2 picks").Tap("Take as picks").Sees("Took 2 picks").Inspect("club-done")
	picked := func() (films []string) {
		for _, entry := range thursday.Snapshot().Lineup {
			films = append(films, entry.Title)
		}
		return slices.Sorted(slices.Values(films))
	}
	if got := picked(); !slices.Equal(got, []string{"Brazil", "Ran", "Up"}) {
		t.Errorf("the picks are %q", got)
	}
	if host.Tap("Undo").SeesNo("Took"); !slices.Equal(picked(), []string{"Ran"}) {
		t.Errorf("after Undo the picks are %q", picked())
	}

	host.Choose("log.csv", "Date,Title,Picked by\n3/4/2026,Tampopo,Flo\n5/6/2026,Ikiru,Gus\n").Sees("Day or month").Inspect("club-question")
	host.Tap("3 April").Sees("3 Apr 2026")
	phonetest.Evaluate[bool](host, `document.querySelector("details").open = true`)
	host.Inspect("club-nights").Tap("Add as past nights").Sees("Added 2 nights")
}

func TestTheRemoteTakesBackAYesThatWasGivenInError(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, autumn)
	l.typeIn("Ben=Spirted Away")
	host := phonetest.NewBrowser(t).Scan(l.Status().Remote).Tap("Remote").Tap("The same").Sees("BenSpirited Away (2001)")
	host.Tap("Edit Ben").Type("Spirted Away\n").Sees("has been yes").Inspect("dispute").Tap("They are different").Sees("BenSpirted Away")
	if row, _ := l.Snapshot().RowOf("Ben"); !row.In || row.Doubt != nil {
		t.Errorf("Ben has %+v", row)
	}
}

func TestTheRemoteSaysWhyADrawCameToNothing(t *testing.T) {
	t.Parallel()
	l := newLaptop(t, autumn, withoutScreen, patiently)
	l.typeIn("Ben=Brazil")
	ana := phonetest.NewBrowser(t).Scan(l.Status().Remote).Tap("Ana").Sees("Put up a film").Type("Alien\n").Sees("Your pick")
	ana.Tap("Remote").Tap("Fight!").Sees("Throw!")
	l.must(os.WriteFile(l.options.Store.Folders.History, []byte(`{"version": 99}`), 0o600))
	ana.Tap("Throw the die").Sees("Your pick")
	warning := l.Snapshot().Warnings[0]
	ana.Sees(warning).Inspect("warning").Tap("OK").SeesNo(warning)
	if ana.Reload().Sees("Your pick"); strings.Contains(ana.Text(), warning) {
		t.Error("a warning that was read came back with a reload")
	}
	ana.Tap("Remote").Sees("The history cannot be read").Inspect("unreadable")
	if state := l.phone().Fetch("api/state").Body; strings.Contains(state, "history.json") {
		t.Errorf("a guest is told of the laptop's files: %s", state)
	}
}

func TestTheRemoteSettlesTheConflictsOfAMerge(t *testing.T) {
	t.Parallel()
	browser := phonetest.NewBrowser(t)
	there, here := newLaptop(t, withPast("Ana=Heat (1995)")), newLaptop(t, withPast("Ana=Alien (1979)"))
	name, file := browser.Scan(there.Status().Remote).Tap("Remote").Tap("bring in the club").Save("Save the club file")
	host := browser.Scan(here.Status().Remote).Tap("Remote").Tap("bring in the club")
	host.Choose(name, string(file)).Tap("Merge").Sees("1 conflict to settle").SeesNo("Past nights").Inspect("club-conflict")
	host.Tap("Remote").Tap("1 conflict to settle").Tap("Only Heat").Tap("Settle it").SeesNo("to settle")
	if !here.watched("Heat") || here.watched("Alien") {
		t.Errorf("the club has watched %v", here.Snapshot().Rules.Watched())
	}
}
