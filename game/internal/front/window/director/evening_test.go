package director

import (
	"cmp"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
)

// guestsPick opens the lobby, and has three phones pick.
func guestsPick(t *testing.T, options *laptop.Laptop) *run {
	t.Helper()
	e := open(t, options, contest.Options{})
	for i, name := range []identity.Name{"Ana", "Ben", "Cy"} {
		phone, title := phoneOf(name), []string{"Heat", "Alien", "Up"}[i]
		e.do(cmp.Or(e.evening.Join(phone, name), e.evening.Pick(t.Context(), phone, identity.Film{Title: title}, false)))
	}
	return e
}

// do lets the screen follow a command that came from a phone.
func (e *run) do(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
	e.wait(0.3)
}

func TestTheScreenFollowsTheRemote(t *testing.T) {
	e, remote := guestsPick(t, laptop.New(t.TempDir(), thursday)), evening.Host()
	e.do(e.evening.Start(t.Context(), remote))
	e.expect("Playing", "This one counts")
	e.do(e.evening.Pause(remote, true))
	e.expect("Paused")
	e.press(ui.Pause)
	if e.evening.Snapshot().Showing.Paused {
		t.Error("the phones still hear that it is paused")
	}
	e.do(e.evening.Join(evening.Guest("Zoe"), "Zoe"))
	e.do(e.evening.Cheer(evening.Guest("Zoe"), 0))
	e.expect("Playing", "Zoe")
	e.do(e.evening.Undo(remote))
	e.expect("Lobby", "Second attempt")
	e.do(e.evening.Start(t.Context(), remote))
	e.do(e.evening.Skip(remote))
	e.expect("Winner")
	e.do(e.evening.Reopen(remote))
	e.expect("Lobby", "Double feature")
}

func TestAResultCountsAsShownFromTheMomentThatGivesItAway(t *testing.T) {
	for _, mode := range contest.Modes() {
		e := open(t, laptop.New(t.TempDir(), thursday), contest.Options{Mode: mode}, "Ana=Heat", "Ben=Alien")
		for e.Playing() && !e.show.GivenAway() {
			if _, told := e.evening.Snapshot().Showing.Won(); told {
				t.Fatalf("%v: the phones know before the room", mode)
			}
			e.wait(ui.Dt)
		}
		e.expect("Playing")
		e.Handle(ui.Event{Action: ui.Letter + 'l'})
		e.settle()
		if strings.Contains(e.texts(), "Someone arrived") || !e.past().Contests[0].Shown {
			t.Errorf("%v: the record is %+v, and the screen has\n%s", mode, e.past().Contests[0], e.texts())
		}
	}
}

func TestTheBadgeSaysWhenAContestIsUndoneOrForAnotherNight(t *testing.T) {
	options := laptop.New(t.TempDir(), thursday)
	options.Config.Night = 20261210
	e := guestsPick(t, options)
	e.press(ui.Start)
	e.expect("Playing", "Counts for 10 December, not tonight")
	must(options.Config.Club.UndoLast(0))
	e.evening.Refresh()
	e.wait(0.3)
	e.expect("Playing", "Undone: this does not count", "pause")
}

func TestTheWinnersBackersCanNameAnotherFilm(t *testing.T) {
	options := laptop.New(t.TempDir(), thursday)
	must(options.Config.Club.Import([]identity.Film{{Title: "Jaws"}}))
	e := guestsPick(t, options)
	e.press(ui.Start, skip, ui.Letter+'u', ui.Right, ui.Confirm)
	e.Handle(ui.Event{Action: ui.Type, Text: "Jaws"})
	e.press(ui.Confirm, ui.Confirm)
	e.expect("Winner", "Which film instead?", "list of watched films", "Overrule")
	e.Handle(ui.Event{Action: ui.Type, Text: "Brazil"})
	e.press(ui.Confirm)
	e.expect("Lobby", "Tonight we watch", "Brazil", "It stands in for")
	if record := e.past().Contests[0]; record.Instead.Title != "Brazil" || record.Undone {
		t.Errorf("the record is %+v", record)
	}
}

// A door is a room that listens nowhere.
type door struct {
	status launch.RoomStatus
}

func (d *door) Open() error {
	d.status = launch.RoomStatus{Open: true, Address: "http://10.0.0.2:7420/K7QM2X/", Remote: "http://10.0.0.2:7420/K7QM2X/host/secret"}
	return nil
}
func (d *door) Close()                    { d.status = launch.RoomStatus{} }
func (d *door) Status() launch.RoomStatus { return d.status }
func (d *door) NextAddress()              {}

func TestPhonesAreOffUntilAKeyThatIsRemembered(t *testing.T) {
	options, room := laptop.New(t.TempDir(), thursday), &door{}
	options.Room = room
	e := guestsPick(t, options)
	if room.status.Open {
		t.Fatal("the room opened unasked")
	}
	e.press(ui.Start, ui.Command+'k')
	e.expect("Playing", "Scan to join", "10.0.0.2", ":7420/K7QM2X/")
	if !must(options.Store.Load()).Phones.Enabled {
		t.Error("the choice was not saved")
	}
	e.do(e.evening.Claim(evening.Guest("another"), "Ana"))
	e.expect("Playing", "says that it is Ana")
	e.press(ui.Right, ui.Confirm, ui.Left, ui.Confirm)
	if room.status.Open || must(options.Store.Load()).Phones.Enabled {
		t.Error("the room is still on")
	}
}

func TestAQuestionBetweenSealedPicksIsSettledBeforeTheContest(t *testing.T) {
	e := guestsPick(t, laptop.New(t.TempDir(), thursday))
	e.do(e.evening.SetOptions(evening.Host(), func(o *evening.Options) { o.Sealed = true }))
	e.do(e.evening.Pick(t.Context(), phoneOf("Ana"), identity.Film{Title: "Parasite"}, false))
	e.do(e.evening.Pick(t.Context(), phoneOf("Ben"), identity.Film{Title: "Parasit"}, false))
	e.do(e.evening.Join(phoneOf("Dee"), "Dee"))
	e.press(ui.Start)
	e.expect("Lobby", "There is no pick yet from Dee.")
	e.press(ui.Right, ui.Confirm)
	e.expect("Lobby", "Is Parasit the same film as Parasite?")
	e.press(ui.Back)
	e.expect("Lobby", "The sealed picks have closed", "Reopen")
	e.press(ui.Start, ui.Confirm)
	e.expect("Playing")
	if films := e.show.Screening().Contest.Films; len(films) != 2 {
		t.Errorf("the contest is between %v", films)
	}
}
