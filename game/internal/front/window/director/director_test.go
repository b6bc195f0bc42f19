package director

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
)

const skip = ui.Letter + 's'

func fightBetweenThree(t *testing.T, home string) *run {
	t.Helper()
	e := open(t, laptop.New(home, thursday), contest.Options{}, "Ana=Heat", "Ben=Alien", "Cy=Up")
	e.expect("Playing", "This one counts · this laptop rolled alone")
	return e
}

func TestTheResultIsStoredBeforeTheShowAndToldOnlyAfterIt(t *testing.T) {
	e := fightBetweenThree(t, t.TempDir())
	if e.wait(20); e.past().Unshown == nil || len(e.shown) > 0 {
		t.Fatal("in mid-fight the contest should be recorded and untold")
	}
	e.wait(200)
	won, told := e.past().Contests[0].Won()
	if e.expect("Winner: "+won.Title, string(won.Backers[0])+" sits out"); !told || len(e.shown) != 1 {
		t.Error("the winner was not told")
	}
	e.press(ui.Letter + 'r')
	e.expect("Playing", "Replay")
	if e.press(skip, ui.Confirm); !e.Ended() || len(e.past().Contests) != 1 {
		t.Error("a replay should record nothing, and Enter end the run")
	}
}

func TestRealNightsReturnToTheLobbyWithThePicksKept(t *testing.T) {
	for name, c := range map[string]struct {
		keys          []ui.Action
		undone, shown bool
	}{
		"someone arrives":       {[]ui.Action{ui.Letter + 'l', ui.Confirm}, true, false},
		"it cannot be watched":  {[]ui.Action{skip, ui.Letter + 'u', ui.Confirm}, true, true},
		"they want another one": {[]ui.Action{skip, ui.Letter + 'd', ui.Confirm}, false, true},
	} {
		t.Run(name, func(t *testing.T) {
			e := fightBetweenThree(t, t.TempDir())
			e.press(c.keys...)
			first := e.past().Contests[0]
			if first.Undone != c.undone || first.Shown != c.shown {
				t.Errorf("the record is %+v", first)
			}
			for film, entry := range first.Films {
				if e.expect("Lobby", string(entry.Backers[0])); !c.shown || film != first.Winner {
					e.expect("Lobby", entry.Title)
				}
			}
		})
	}
}

func TestALatecomersContestIsAnnouncedAsASecondAttempt(t *testing.T) {
	e := fightBetweenThree(t, t.TempDir())
	e.press(ui.Letter+'l', ui.Confirm, ui.Start)
	e.expect("Playing", "second attempt")
}

func TestAContestThatCannotBeRecordedSaysSoBeforeItStarts(t *testing.T) {
	home := t.TempDir()
	options := laptop.New(home, thursday)
	// A folder in the lock's place stops a write even for root.
	if err := os.Mkdir(options.Store.Folders.History+".lock", 0o755); err != nil {
		t.Fatal(err)
	}
	e := open(t, options, contest.Options{}, "Heat", "Alien")
	if e.expect("Super Sim Bros.", "not recorded"); e.Playing() {
		t.Fatal("it has started")
	}
	e.press(ui.Confirm)
	e.expect("Playing", "Not recorded")
}

func TestOneFilmWinsWithoutAFight(t *testing.T) {
	open(t, laptop.New(t.TempDir(), thursday), contest.Options{}, "Ana=Heat", "Ben=heat").expect("Winner: Heat", "nobody sits out")
}

func TestSoundAndMonitorAreRemembered(t *testing.T) {
	e := fightBetweenThree(t, t.TempDir())
	volume := e.options.Settings.Window.Volume
	e.press(ui.VolumeDown, ui.Letter+'m', ui.Letter+'f', ui.Command+'t')
	e.RememberMonitor(2)
	e.wait(0.1)
	if saved := must(e.options.Store.Load()).Window; saved.Volume != volume-10 || !saved.Mute || saved.Monitor != 2 {
		t.Errorf("saved %+v", saved)
	}
	changes := []DisplayChange{e.DisplayChange(), e.DisplayChange(), e.DisplayChange()}
	if !slices.Equal(changes, []DisplayChange{{Fullscreen: true}, {NextMonitor: true}, {}}) {
		t.Errorf("the display was asked for %+v, want one change at a time", changes)
	}
}

func TestADroppedImageBecomesTheNightsBackdrop(t *testing.T) {
	home := t.TempDir()
	e := fightBetweenThree(t, home)
	e.Handle(ui.Event{Action: ui.Drop, Files: fstest.MapFS{"notes.txt": {Data: []byte("no picture")}}})
	if e.wait(0.5); e.scenery.current.Picture != nil || len(e.toasts.queue) != 1 {
		t.Error("a text file should be turned away in one line")
	}
	red := color.RGBA{R: 0xff, A: 0xff}
	e.Handle(ui.Event{Action: ui.Drop, Files: fstest.MapFS{"red.png": {Data: servicetest.PNG(red, 64, 36)}}})
	e.wait(0.5)
	for _, picture := range []image.Image{e.scenery.current.Picture, open(t, laptop.New(home, thursday), contest.Options{}).scenery.current.Picture} {
		if got := servicetest.ColourOf(picture); got != red {
			t.Errorf("the backdrop is %v", got)
		}
	}
}

func TestABackdropDroppedOnTheLobbyIsKeptToo(t *testing.T) {
	home := t.TempDir()
	e := open(t, laptop.New(home, thursday), contest.Options{})
	e.Handle(ui.Event{Action: ui.Drop, Files: fstest.MapFS{"white.png": {Data: servicetest.PNG(color.White, 64, 36)}}})
	e.wait(0.5)
	if got := servicetest.ColourOf(open(t, laptop.New(home, thursday), contest.Options{}).scenery.current.Picture); got.G != 0xff {
		t.Errorf("the next start has the backdrop %v", got)
	}
}

func TestTheShowIsTheSameHoweverOftenItIsDrawn(t *testing.T) {
	for _, mode := range []contest.Mode{contest.Arena, contest.Race, contest.Nim} {
		home := t.TempDir()
		open(t, laptop.New(home, thursday), contest.Options{Mode: mode}, "Ana=Heat", "Ben=Alien", "Cy=Up").press(skip)
		watch := func(drawsPerTick int) (seen []string) {
			e := open(t, laptop.New(home, thursday), contest.Options{})
			e.replay(e.past().Contests[0].ID, fromLobby)
			for range 15 {
				for range ui.TicksPerSecond {
					e.work.Settle()
					e.Tick()
					for range drawsPerTick {
						e.texts()
					}
				}
				seen = append(seen, e.texts())
			}
			return seen
		}
		if never, often := watch(0), watch(2); !slices.Equal(never, often) || never[0] == never[14] {
			t.Errorf("%v: drawn seldom it shows\n%q\nand drawn often\n%q", mode, never, often)
		}
	}
}

func TestADamagedHistoryIsLeftAlone(t *testing.T) {
	home := t.TempDir()
	path, damaged := filepath.Join(home, "history.json"), []byte(`{"version": 1, "conte`)
	if err := os.WriteFile(path, damaged, 0o644); err != nil {
		t.Fatal(err)
	}
	e := open(t, laptop.New(home, thursday), contest.Options{}, "Heat", "Alien")
	e.expect("Playing", "Practice") // The command line refuses such picks before it opens a window.
	if e.press(skip, ui.Confirm); e.Close() != nil || !bytes.Equal(must(os.ReadFile(path)), damaged) {
		t.Error("the contest should end well, and the file stay as it was")
	}
}
