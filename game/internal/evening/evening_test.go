package evening

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"sync"
	"testing"

	"supersimbros/engine"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func TestAWholeNightWithEveryonePickingAtOnce(t *testing.T) {
	const guests = 12
	c := newGroup(t)
	var picking sync.WaitGroup
	for i := range guests {
		picking.Go(func() {
			name := identity.Name(fmt.Sprint("Guest ", i))
			err := c.Join(phoneOf(name), name)
			for _, title := range []string{"Alien", "Jaws", fmt.Sprint("Rocky ", i%4+1)} {
				if err == nil {
					err = c.Pick(t.Context(), phoneOf(name), identity.Film{Title: title}, false)
				}
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	picking.Go(func() {
		for seen := c.Snapshot(); seen.Picks < guests; {
			<-seen.Changed()
			next := c.Snapshot()
			if next.Version <= seen.Version {
				t.Errorf("version %d follows %d", next.Version, seen.Version)
			}
			seen = next
		}
	})
	picking.Wait()
	if saved := c.config.Club.Draft().Rows; len(saved) != guests || len(c.Snapshot().Lineup) != 4 {
		t.Fatalf("%d rows are saved, and the lineup is %q", len(saved), lineupOf(c.Evening))
	}

	running := c.start()
	running.Reveal(math.MaxInt)
	if _, announced := c.Snapshot().Showing.Won(); announced || c.Snapshot().Phase != Playing {
		t.Fatal("the winner is announced before the show says so")
	}
	running.Conclude()
	won, _ := c.Snapshot().Showing.Won()
	winner, _ := running.Screening().Contest.Winner()
	if c.Snapshot().Phase != Result || won.Film != running.Screening().Contest.Films[winner].Film {
		t.Fatalf("the result is %+v", c.Snapshot().Showing)
	}

	c.nextWeek().holds("")
	c.refused(c.try(string(won.Backers[0])+"=Up"), Ruled, "sits out tonight")
	c.refused(c.try("Zoe="+won.Title), Ruled, "was watched on 10 December")
}

func TestAPickThatRacesTheStartIsInTheContestOrRefused(t *testing.T) {
	for range 10 {
		c := newGroup(t)
		c.config.NoScreen = true
		c.restart().picks("Ana=Heat", "Ben=Alien")
		late := make([]error, 6)
		var racing sync.WaitGroup
		for i := range late {
			racing.Go(func() { late[i] = c.try(fmt.Sprintf("Guest %d=Rocky %d", i, i+1)) })
		}
		films := c.start().Screening().Contest.Films
		racing.Wait()
		for i, err := range late {
			in := slices.ContainsFunc(films, func(entry house.Entry) bool { return entry.Title == fmt.Sprint("Rocky ", i+1) })
			if in != (err == nil) {
				t.Fatalf("pick %d is in the contest: %t, and was answered with %v", i, in, err)
			}
			if err != nil {
				c.refused(err, WrongNow, "too late")
			}
		}
	}
}

func TestGuestsChangeOnlyWhatIsTheirs(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien")
	ben, ana := Guest("Ben"), c.row("Ana").ID
	_, filmErr := c.SetFilm(ben, ana, identity.Film{Title: "Cats"})
	_, nameErr := c.SetName(ben, ana, "Bob")
	for _, err := range []error{
		filmErr, nameErr, c.Remove(ben, ana), c.SetAbsent(ben, ana, true), c.Overrule(ben, c.row("Ben").ID, true),
		c.Take(ben, house.Demo()), c.SetPlays(ben, "Ana", true), c.SetOptions(ben, func(o *Options) { o.Practice = true }),
		c.AnswerRequest(ben, 1, true), c.GoBack(ben), c.Start(t.Context(), ben), c.Pause(ben, true), c.Skip(ben), c.Undo(ben), c.Reopen(ben), c.Resume(ben),
	} {
		c.refused(err, NotYours, "Only the host")
	}
	c.holds("Ana: Heat, Ben: Alien")
}

func TestARefusedPickLeavesTheEarlierOneAndCanBeOverruled(t *testing.T) {
	c := newGroup(t)
	tmdb := servicetest.NewTMDB(t)
	c.catalog.Configure(tmdb.Settings(), "GB")
	_, err := c.config.Club.Import([]identity.Film{{Title: "Jaws"}, {Title: "Cidade de Sal"}})
	c.must(err)
	c.Load()
	c.picks("Ana=Heat")
	c.refused(c.try("Ana=City of Salt"), Ruled, "Cidade de Sal") // only its match tells
	c.refused(c.try("Ana=Jaws"), Ruled, "list of watched films")
	c.holds("Ana: Heat")
	c.must(c.Overrule(Host(), c.row("Ana").ID, true))
	c.holds("Ana: Jaws")
	if !c.Snapshot().Forced {
		t.Error("the lineup is not marked as forced")
	}
}

func TestSnapshotsOfTwoContestsAgreeUntilTheyAreShown(t *testing.T) {
	for _, mode := range contest.Modes() {
		winners := map[int]bool{}
		var first Showing
		for seed := engine.Seed(1); len(winners) < 2; seed++ {
			c := newGroup(t)
			c.config.Practice, c.config.Seed, c.config.Options = true, &seed, &contest.Options{Mode: mode}
			c.restart().picks("Ana=Heat", "Ben=Alien")
			winner, _ := c.start().Screening().Contest.Winner()
			winners[winner] = true
			showing := c.Snapshot().Showing
			if seed == 1 {
				first = showing
			}
			if !reflect.DeepEqual(first, showing) {
				t.Fatalf("%v, seed %d: %+v differs from %+v", mode, seed, showing, first)
			}
		}
	}
}

func TestStandingsFollowWhatHasBeenShown(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien")
	running := c.start()
	c.must(running.WorkOutOdds(t.Context()))
	fight, _ := running.Screening().Contest.Fight()
	fight.Step()
	running.Reveal(1)
	showing := c.Snapshot().Showing
	if showing.Standings[0].HP+showing.Standings[1].HP != fight.Left(0)+fight.Left(1) || showing.Standings[0].FullHP != 100 {
		t.Errorf("after one turn the standings are %+v", showing.Standings)
	}
	if !slices.Equal(showing.Chances, running.Odds()[1]) {
		t.Errorf("the chances are %v, want %v", showing.Chances, running.Odds()[1])
	}
}

func TestTonightsWinnerStaysUntilTheHostGoesOn(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien")
	c.win("Alien")
	for range 2 {
		if won, _ := c.Snapshot().Showing.Won(); won.Title != "Alien" {
			t.Fatalf("the evening shows %+v", c.Snapshot().Showing)
		}
		c.refused(c.try("Cy=Jaws"), WrongNow, "has been chosen")
		c.refused(c.Start(t.Context(), Host()), WrongNow, "has been chosen")
		c.restart()
	}
	c.must(c.Reopen(Host()))
	c.restart().picks("Ben=Jaws")
	c.holds("Ana: Heat, Ben: Jaws")
	if !c.start().Screening().DoubleFeature {
		t.Error("the second contest is no double feature")
	}
}

func TestTheRecordSaysWhatBecameOfAWinnerThatCannotBeWatched(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien", "Cy=Jaws")
	c.win("Alien")
	c.must(c.CannotWatch(Host()))
	c.holds("Ana: Heat, Cy: Jaws")
	if contests := c.Snapshot().Past.Contests; !contests[len(contests)-1].Unwatchable {
		t.Errorf("the record is %+v", contests[len(contests)-1])
	}

	c.win("Heat")
	up := identity.Film{Title: "Up"}
	c.refused(c.Substitute(t.Context(), Guest("Cy"), up, false), NotYours, "backers of Heat")
	c.must(c.Substitute(t.Context(), Guest("Ana"), up, false))
	if won, _ := c.Snapshot().Showing.Won(); won.Title != "Heat" {
		t.Errorf("a guest's word made it %v", won.Film)
	}
	c.must(c.AnswerRequest(Host(), c.Snapshot().Requests[0].ID, true))
	if won, _ := c.Snapshot().Showing.Won(); won.Film != up || c.Snapshot().Past.Last.Instead != up {
		t.Errorf("the evening shows %+v", c.Snapshot().Showing)
	}
	c.nextWeek().picks("Cy=Heat")
	c.refused(c.try("Ana=Rocky"), Ruled, "sits out")
	c.must(c.Rate(Guest("Cy"), 4))
	if stars := c.Snapshot().Past.LastWeek.StarsBy("Cy"); stars != 4 {
		t.Errorf("Cy gave %v stars", stars)
	}
}

func TestAResultThatHasBeenGivenAwayIsOnTheRecordAsShown(t *testing.T) {
	for _, givenAway := range []bool{false, true} {
		c := newGroup(t)
		c.picks("Ana=Heat", "Ben=Alien")
		if running := c.start(); givenAway {
			running.GiveAway()
		}
		c.must(c.Undo(Host()))
		if record := c.Snapshot().Past.Contests[0]; record.Shown != givenAway || !record.Undone {
			t.Errorf("given away %t: the record is %+v", givenAway, record)
		}
	}
}

func TestAnUndoInATerminalReachesTheShow(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien")
	running := c.start()
	_, err := c.config.Club.UndoLast(0)
	c.must(err)
	c.Refresh()
	if !c.Snapshot().Showing.Undone || !running.Screening().Undone {
		t.Errorf("the evening shows %+v", c.Snapshot().Showing)
	}
}

func TestAContestThatWasCutShortIsResumedAsItWas(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien")
	seed := c.start().Screening().Contest.Seed
	c.restart().refused(c.Start(t.Context(), Host()), WrongNow, "has not been shown")
	c.must(c.Resume(Host()))
	if got := c.Running().Screening().Contest.Seed; got != seed {
		t.Errorf("seed %d, want %d", got, seed)
	}
}

func TestNimIsPlayedSeatBySeatAndASeatCanGoToTheComputer(t *testing.T) {
	c := newGroup(t)
	c.config.NoScreen = true
	c.restart().set(func(o *Options) { o.Mode, o.Everyone = contest.Nim, true })
	c.picks("Ana=Heat", "Ben=Alien", "Cy=Jaws")
	c.start()
	first := *c.Snapshot().Showing.Turn
	c.refused(c.Move(Guest("Zoe"), first.Move, 1), NotYours, string(first.Who)+"'s move")
	c.refused(c.Move(phoneOf(first.Who), first.Move, 3), BadInput, "take of 3")
	c.must(c.HandOver(phoneOf(first.Who), first.Move))
	for c.Settle(); c.Snapshot().Phase == Playing; c.Settle() {
		turn := c.Snapshot().Showing.Turn
		if turn.Who == first.Who {
			t.Fatalf("%s is asked after handing over", turn.Who)
		}
		c.must(c.Move(phoneOf(turn.Who), turn.Move, 1))
		c.refused(c.Move(phoneOf(turn.Who), turn.Move, 1), WrongNow, "not being asked") // a double tap
	}
	replay, err := c.config.Club.Replay(c.Snapshot().Showing.ID)
	c.must(err)
	if winner, _ := replay.Contest.Winner(); winner != c.Snapshot().Showing.Winner || !replay.Seen {
		t.Errorf("the replay is %+v", replay)
	}
}

func TestCheersReachTheShowAndMakeNoSnapshot(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien")
	c.refused(c.Cheer(Guest("Ana"), 0), WrongNow, "nothing to cheer")
	running := c.start()
	c.Settle()
	before := c.Snapshot()
	for range 100 {
		c.must(c.Cheer(Guest("Ana"), 1))
	}
	c.refused(c.Cheer(Guest("Ben"), 2), BadInput, "no such film")
	if got := running.Cheers(); !slices.Equal(got, []Cheer{{"Ana", 1}}) || c.Snapshot() != before {
		t.Errorf("the show got %v", got)
	}
}

func TestAPickOfSomeoneWhoSatOutIsOnlyOfferedNextWeek(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien", "Cy=Jaws")
	c.win("Heat")
	c.nextWeek().picks("Ben=Alien", "Cy=Jaws")
	_, err := c.SetFilm(Host(), c.row("Ana").ID, identity.Film{Title: "Up"})
	c.must(err)
	c.win("Jaws")
	c.nextWeek().holds("")
	c.picks("Ben=Rocky")
	if lost := c.restart().row("Ana").Lost; lost.Title != "Up" {
		t.Errorf("Ana is offered %q", lost)
	}
}

func TestTwoCopiesKeepEachOthersPicks(t *testing.T) {
	c := newGroup(t)
	other := c.another()
	c.picks("Ana=Heat")
	c.must(other.Take(Host(), []house.Pick{pick("Ben", "Alien")}))
	other.Settle()
	c.picks("Cy=Jaws")
	c.must(c.Remove(Host(), c.row("Ana").ID))
	c.set(func(o *Options) { o.Mode = contest.Race })
	c.must(c.Save())
	other.Refresh()
	c.holds("Cy: Jaws, Ben: Alien")
	if got := lineupOf(other); got != "Ben: Alien, Cy: Jaws" || other.Snapshot().Options.Mode != contest.Race {
		t.Errorf("the other copy has %q in mode %v", got, other.Snapshot().Options.Mode)
	}
	other.Close()
	c.restart().holds("Cy: Jaws, Ben: Alien")
}

func TestTheChoicesOutlastTheProgramUnlessTheCommandLineMakesThem(t *testing.T) {
	c := newGroup(t)
	c.set(func(o *Options) { o.Mode, o.Party, o.Everyone, o.Practice = contest.Nim, true, true, true })
	if o := c.nextWeek().Snapshot().Options; o.Mode != contest.Nim || !o.Party || !o.Everyone || o.Practice {
		t.Errorf("a week later the options are %+v", o)
	}
	c.config.Options = &contest.Options{}
	if mode := c.restart().Snapshot().Options.Mode; mode != contest.Arena {
		t.Errorf("the mode is %v", mode)
	}
}

func TestWhatTheHostIsTypingNeverReplacesAGuestsPick(t *testing.T) {
	c := newGroup(t)
	_, err := c.SetName(Host(), NewRow, "Ana")
	c.must(err)
	c.Typing(c.row("Ana").ID, pick("Ana", "Hea"))
	c.must(c.Save())
	if rows := c.config.Club.Draft().Rows; len(rows) != 1 || rows[0].Pick != pick("Ana", "Hea") {
		t.Errorf("the draft has %v", rows)
	}
	c.picks("Ana=Alien")
	c.restart().holds("Ana: Alien")
}

func TestUndoingAListKeepsWhatHasBeenPickedSince(t *testing.T) {
	c := newGroup(t)
	c.picks("Ana=Heat", "Ben=Alien")
	c.must(c.Take(Host(), []house.Pick{pick("Ana", "Up"), pick("Ben", "Jaws"), pick("Cy", "Rocky")}))
	c.picks("Ben=Brazil")
	c.must(c.Untake(Host()))
	c.holds("Ana: Heat, Ben: Brazil")
	if now := c.Snapshot(); len(now.Rows) != 2 || now.CanUntake {
		t.Errorf("the rows are %+v", now.Rows)
	}
}
