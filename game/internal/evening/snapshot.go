package evening

import (
	"cmp"
	"context"
	"fmt"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A Phase is how far the evening has come.
type Phase uint8

// The phases.
const (
	Picking Phase = iota
	Playing       // a contest is being drawn or shown, and its result has not been announced
	Result        // tonight has its film
)

// A Snapshot is the evening at one moment, as far as the room has been shown it. Nothing changes it.
type Snapshot struct {
	Version    uint64 // rises with every change
	Loaded     bool
	Phase      Phase
	Starting   bool     // the picks are closed, and the contest is being set up
	MustResume bool     // a contest that was cut short has to be resumed or set aside before anything else
	CanGoBack  bool     // the picks are open for a second film, and the first one's result stands
	Showing    Showing  // unless the phase is Picking
	Warnings   []string // all so far, each once

	Past       club.Overview
	Unreadable error       // why the history cannot be read, so that only practice is possible
	Unsaved    bool        // the draft cannot be written
	Rules      house.Rules // in force: none in practice

	Lobby
	Options    Options
	Practising bool // the next contest would not be recorded
	Force      bool // every house rule is waived

	next chan struct{} // closed when there is a newer snapshot
}

// A Showing is what the room has seen of a contest.
type Showing struct {
	Key      string     // differs for every contest, practice included
	ID       history.ID // 0 if it is not recorded
	Night    house.Date
	Mode     contest.Mode
	ByHand   bool // the film was named, and there was no contest
	Practice bool
	Undone   bool         // from outside, while it was on the screen
	Films    house.Lineup // nil until the entrance has revealed sealed picks

	Drawing bool      // the room is throwing the dice, so there is no seed yet
	Draw    *Draw     // nil for a chosen seed, and for a night entered by hand
	Roll    club.Roll // when it was rolled and by whom, once it has been

	Standings []contest.Standing // by film, while it is on the screen
	Chances   []float64          // by film, in the arena, once they have been worked out
	Turn      *Turn              // the move that a person is being asked for
	Paused    bool
	Skipped   bool // the host wants the result now

	Winner    int             // an index into Films in the phase Result, and before it history.NoWinner
	Order     []int           // the films from first place to last, with the winner
	Receipt   *draw.Receipt   // with the winner, if there was a draw
	Instead   identity.Film   // what the winner's backers named in its place, if they did
	SitOut    []identity.Name // whom the result bars
	Keepsakes Keepsakes
}

// Won returns the film to watch with its backers, once it has been announced: the winner, or what they named instead.
func (s Showing) Won() (house.Entry, bool) {
	if s.Winner < 0 || s.Winner >= len(s.Films) {
		return house.Entry{}, false
	}
	won := s.Films[s.Winner]
	won.Film = cmp.Or(s.Instead, won.Film)
	return won, true
}

// Keepsakes are the files that a result leaves for the group chat. One that has not been made has no Data.
type Keepsakes struct {
	Card, Clip File
	Filming    bool // the clip is being made
}

// A File is one of the Keepsakes.
type File struct {
	Name string // its ending tells its kind
	Data []byte
}

// keptFiles are the keepsakes of the latest contest that has any.
type keptFiles struct {
	key string
	Keepsakes
}

// Snapshot returns the evening as it is now. It never waits.
func (e *Evening) Snapshot() *Snapshot { return e.latest.Load() }

// Changed is closed once there is a newer snapshot.
func (s *Snapshot) Changed() <-chan struct{} { return s.next }

// waitFor waits for a snapshot that satisfies done, or for either context to end.
func (e *Evening) waitFor(ctx context.Context, done func(*Snapshot) bool) {
	for now := e.Snapshot(); !done(now); now = e.Snapshot() {
		select {
		case <-now.Changed():
		case <-ctx.Done():
			return
		case <-e.ctx.Done():
			return
		}
	}
}

func (e *Evening) phase() Phase {
	switch {
	case e.drawing != nil, e.running != nil && !e.running.concluded:
		return Playing
	case e.running != nil, e.tonightsResult() != nil:
		return Result
	}
	return Picking
}

func (e *Evening) mustResume() bool {
	return e.phase() != Playing && e.roster.past.Unshown != nil && !e.practising()
}

// tonightsResult returns the result that stands for tonight, unless the room has gone on to a second film, to
// practice, or to picks that were given for a contest of their own.
func (e *Evening) tonightsResult() *club.Summary {
	if last := e.latestTonight(); last != nil && last.ID != e.reopened && !e.options.Practice && !e.draft.unused {
		return last
	}
	return nil
}

// latestTonight returns tonight's latest standing result, unless a later contest waits to be shown.
func (e *Evening) latestTonight() *club.Summary {
	if past := &e.roster.past; past.Last != nil && past.Last.Night == past.Night && past.Unshown == nil {
		return past.Last
	}
	return nil
}

// publish makes a new snapshot. The caller holds mu.
func (e *Evening) publish() {
	old, r := e.Snapshot(), &e.roster
	e.latest.Store(&Snapshot{
		Version: old.Version + 1, Loaded: e.loaded, Phase: e.phase(), Starting: e.starting, MustResume: e.mustResume(),
		CanGoBack: e.canGoBack(), Showing: e.showing(), Warnings: e.warnings,
		Past: r.past, Unreadable: e.unreadable, Unsaved: e.draft.failed, Rules: r.rules(),
		Lobby: e.lobby, Options: e.options, Practising: e.practising(), Force: r.force, next: make(chan struct{}),
	})
	close(old.next)
}

func (e *Evening) showing() Showing {
	showing := Showing{Winner: history.NoWinner}
	switch won := e.tonightsResult(); {
	case e.drawing != nil:
		showing = e.drawShowing()
	case e.running != nil:
		showing = e.running.showing()
	case won != nil:
		showing = Showing{
			Key: keyOf(won.ID, won.Roll, 0), ID: won.ID, Night: won.Night, Mode: won.Mode, ByHand: won.ByHand, Films: won.Films,
			Draw: finishedDraw(won.Receipt, won.Roll), Roll: won.Roll, Winner: won.Winner, Order: []int{won.Winner},
			Receipt: won.Receipt, Instead: won.Instead, SitOut: won.SitOut,
		}
		if !won.ByHand {
			showing.Order = e.roster.orderOf(won)
		}
	}
	if showing.Winner != history.NoWinner && showing.Key == e.keepsakes.key {
		showing.Keepsakes = e.keepsakes.Keepsakes
	}
	return showing
}

// keyOf names a contest by its pledge. One that had no draw has its id or, in practice, its number in the evening.
func keyOf(id history.ID, roll club.Roll, number int) string {
	switch {
	case roll.Pledge != "":
		return string(roll.Pledge)
	case id != 0:
		return fmt.Sprint("record-", id)
	}
	return fmt.Sprint("practice-", number)
}
