package evening

import (
	"cmp"
	"context"
	"slices"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A Phase is how far the evening has come.
type Phase uint8

// The phases.
const (
	Picking Phase = iota
	Playing       // a contest runs, and its result has not been announced
	Result        // tonight has its film
)

// A Snapshot is the evening at one moment, as far as the room has been shown it. Nothing changes it.
type Snapshot struct {
	Version  uint64 // rises with every change
	Loaded   bool
	Phase    Phase
	Starting bool     // the picks are closed, and the contest is being set up
	Showing  Showing  // unless the phase is Picking
	Warnings []string // all so far, each once

	Past       club.Overview
	Unreadable error       // why the history cannot be read, so that only practice is possible
	Unsaved    bool        // the draft cannot be written
	Rules      house.Rules // in force: none in practice

	Rows      []Row
	Lineup    house.Lineup // nil while the picks are sealed
	Picks     int          // in the lineup, sealed or not
	CanUntake bool

	Options    Options
	Practising bool            // the next contest would not be recorded
	Force      bool            // every house rule is overruled
	Forced     bool            // the lineup needs a rule overruled
	Seated     []identity.Name // who could play their own seat in nim
	Humans     []identity.Name // who would, in the chosen mode

	unsealed []Row
	next     chan struct{} // closed when there is a newer snapshot
}

// A Showing is what the room has seen of a contest.
type Showing struct {
	ID          history.ID // 0 if it is not recorded
	Night       house.Date
	Mode        contest.Mode
	ByHand      bool // the film was named, and there was no contest
	Practice    bool
	Undone      bool         // from outside, while it was on the screen
	Fingerprint string       // of the seed
	Films       house.Lineup // nil until the entrance has revealed sealed picks

	Standings []contest.Standing // by film, while it is on the screen
	Chances   []float64          // by film, in the arena, once they have been worked out
	Turn      *Turn              // the move that a person is being asked for
	Paused    bool
	Skipped   bool // the host wants the result now

	Winner    int             // an index into Films in the phase Result, and before it history.NoWinner
	Instead   identity.Film   // what the winner's backers named in its place, if they did
	SitOut    []identity.Name // whom the result bars from the next night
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
type Keepsakes struct{ Card, Clip File }

// A File is one of the Keepsakes.
type File struct {
	Name string // its ending tells its kind
	Data []byte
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

func findRow(rows []Row, is func(Row) bool) (Row, bool) {
	if i := slices.IndexFunc(rows, is); i >= 0 {
		return rows[i], true
	}
	return Row{Entry: Out}, false
}

// Row returns a row if it is still listed, and else a blank one whose id is NewRow.
func (s *Snapshot) Row(id RowID) (Row, bool) {
	return findRow(s.Rows, func(row Row) bool { return row.ID == id })
}

// RowOf returns a person's row as the room may see it.
func (s *Snapshot) RowOf(name identity.Name) (Row, bool) {
	return findRow(s.Rows, func(row Row) bool { return row.Person.Is(name) })
}

// Own returns a person's row as they may see it themselves, with their pick even if it is sealed.
func (s *Snapshot) Own(name identity.Name) (Row, bool) {
	return findRow(s.unsealed, func(row Row) bool { return row.Person.Is(name) })
}

// MustResume reports whether a contest that was cut short has to be resumed or set aside before another can start.
func (s *Snapshot) MustResume() bool {
	return s.Phase != Playing && s.Past.Unshown != nil && !s.Practising
}

func (e *Evening) phase() Phase {
	switch {
	case e.running != nil && !e.running.concluded:
		return Playing
	case e.running != nil, e.tonightsResult() != nil:
		return Result
	}
	return Picking
}

// tonightsResult returns the result that stands for tonight, unless the room has gone on to a second film.
func (e *Evening) tonightsResult() *club.Summary {
	past := e.roster.past
	if past.Last == nil || past.Last.Night != past.Night || past.Last.ID == e.reopened || past.Unshown != nil || e.options.Practice {
		return nil
	}
	return past.Last
}

// publish makes a new snapshot. The caller holds mu.
func (e *Evening) publish() {
	old, r := e.Snapshot(), &e.roster
	now := &Snapshot{
		Version: old.Version + 1, Loaded: e.loaded, Phase: e.phase(), Starting: e.starting, Showing: e.showing(),
		Warnings: e.warnings, Past: r.past, Unreadable: e.unreadable, Unsaved: e.draft.failed, Rules: r.rules(),
		Lineup: r.lineup, Picks: r.lineup.Picks(), Options: e.options, Practising: e.practising(),
		Force: r.force, Forced: r.forced(), Seated: r.seated(), next: make(chan struct{}),
	}
	now.Humans = e.options.inForce(now.Seated).Humans
	for _, each := range r.rows {
		row, found := *each, e.lookups[each.Film]
		if !row.AsTyped {
			row.Looking, row.Match = found.pending, found.match
		}
		row.Problem = e.problemOf(each)
		now.CanUntake = now.CanUntake || row.beforeTaken != nil
		now.unsealed = append(now.unsealed, row)
	}
	now.Rows = now.unsealed
	if e.options.Sealed {
		now.seal()
	}
	e.latest.Store(now)
	close(old.next)
}

func (e *Evening) showing() Showing {
	showing := Showing{Winner: history.NoWinner}
	if e.running != nil {
		showing = e.running.showing()
	} else if won := e.tonightsResult(); won != nil {
		showing = Showing{
			ID: won.ID, Night: won.Night, Mode: won.Mode, ByHand: won.ByHand, Films: won.Films, Winner: won.Winner,
			Instead: won.Instead, SitOut: won.SitOut,
		}
		if !won.ByHand {
			showing.Fingerprint = contest.Fingerprint(won.Seed)
		}
	}
	if showing.Winner != history.NoWinner {
		showing.Keepsakes = e.keepsakes[showing.ID]
	}
	return showing
}

// seal takes out all that would tell one person's pick to another.
func (s *Snapshot) seal() {
	s.Lineup, s.Rows = nil, make([]Row, len(s.unsealed))
	for i := range s.unsealed {
		own := &s.unsealed[i]
		own.Entry = Out
		if own.Doubt != nil && s.BetweenPicks(*own.Doubt) {
			own.Doubt = nil
		}
		row := *own
		if row.Picked() && row.Watched == nil || row.In { // A watched film that is left out is no secret.
			row = Row{
				ID: row.ID, DraftRow: listed(row.Person), Regular: row.Regular, Joined: row.Joined, Barred: row.Barred,
				Refused: row.Refused, Problem: row.Problem, In: row.In, Entry: Out, Sealed: true,
			}
			row.Absent, row.Overruled = own.Absent, own.Overruled
		}
		if own.Wish != nil && own.Wish.Refusal.Rule == house.WinnersSitOut {
			row.Wish = &Wish{Refusal: own.Wish.Refusal} // The film will be in the contest if the host overrules.
		}
		s.Rows[i] = row
	}
}

// problemOf says why a row cannot be merged, without naming another sealed pick.
func (e *Evening) problemOf(row *Row) string {
	if row.Problem != "" && e.options.Sealed && e.roster.lineup.Picks() < house.MaxPicks {
		return "That pick cannot be told from another. Add its year in brackets, or check the name."
	}
	return row.Problem
}
