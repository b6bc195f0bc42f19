package evening

import (
	"cmp"
	"context"
	"math"
	"slices"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
)

// A Running is a contest as its show has it: with the seed, and so the winner. The show says how far the room has
// seen, and snapshots follow that. Any goroutine may use it.
type Running struct {
	evening *Evening
	key     string // see Showing.Key
	draw    *Draw
	resumed bool

	// All under the evening's mu.
	screening  club.Screening
	progress   *contest.Progress
	standings  []contest.Standing
	odds       [][]float64 // before the first step, and after each
	sealed     bool        // the entrance has yet to reveal the films
	paused     bool
	skipped    bool
	givenAway  bool  // the result can be told from what has been shown
	concluded  bool  // and has been announced
	order      []int // once it has been concluded
	turn       *Turn
	handedOver []int // the entrants whose people have given their seats to the computer
	cheers     []Cheer
}

func (e *Evening) newRunning(screening club.Screening) (*Running, error) {
	progress, err := screening.Contest.Progress()
	if err != nil {
		return nil, err
	}
	unshown := e.Snapshot().Past.Unshown // A contest that is new is in no snapshot yet.
	return &Running{
		evening: e, key: keyOf(screening.ID, screening.Roll, 0), draw: finishedDraw(screening.Receipt(), screening.Roll),
		screening: screening, progress: progress, standings: progress.Standings(), resumed: unshown != nil && unshown.ID == screening.ID,
	}, nil
}

// Running returns the contest that is on the screen or should be, or nil.
func (e *Evening) Running() *Running {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.running
}

// Shown returns the whole contest behind a Showing's Key, if that is the result that has been announced. It waits.
func (e *Evening) Shown(key string) (club.Screening, bool) {
	running := e.Running() // Taken before the snapshot, it cannot be a later contest.
	switch now := e.Snapshot(); {
	case now.Phase != Result || now.Showing.Key != key:
		return club.Screening{}, false
	case running != nil && running.key == key:
		return running.Screening(), true
	default:
		screening, err := e.config.Club.Replay(now.Showing.ID)
		return screening, err == nil
	}
}

// read returns one of a Running's fields, under the lock.
func read[T any](r *Running, field *T) T {
	r.evening.mu.Lock()
	defer r.evening.mu.Unlock()
	return *field
}

// Screening returns the contest, with the human moves so far.
func (r *Running) Screening() club.Screening { return read(r, &r.screening) }

// Resumed reports whether the contest was rolled earlier, and cut short.
func (r *Running) Resumed() bool { return r.resumed }

// Decided reports whether the contest has a winner, which it has unless people still have moves to make.
func (r *Running) Decided() bool {
	c := r.Screening().Contest
	if !c.Skill() {
		return true // Finding the winner plays the whole contest, which is too slow for every frame of a race.
	}
	_, decided := c.Winner()
	return decided
}

// GivenAway reports whether the result can be told from what has been shown.
func (r *Running) GivenAway() bool { return read(r, &r.givenAway) }

// Skipped reports whether the host wants the result now.
func (r *Running) Skipped() bool { return read(r, &r.skipped) }

// Paused reports whether the show should stand still.
func (r *Running) Paused() bool { return read(r, &r.paused) }

// SetPaused says that the show has been stopped at the keyboard, or has carried on.
func (r *Running) SetPaused(paused bool) {
	r.tell(func() bool {
		r.paused = paused
		return true
	})
}

// tell takes a step of the show, and publishes it if the contest is the evening's.
func (r *Running) tell(step func() (changed bool)) {
	e := r.evening
	e.mu.Lock()
	defer e.mu.Unlock()
	if step() && e.running == r {
		e.publish()
	}
}

// Reveal says that the room has now seen so many of the engine's steps.
func (r *Running) Reveal(steps int) {
	r.tell(func() bool {
		if !r.progress.Advance(steps, r.screening.Contest.Moves) {
			return false
		}
		r.standings, r.sealed = r.progress.Standings(), false
		return true
	})
}

// GiveAway says that the result can be told from what is on the screen, so that it counts as shown from now on.
// It reports whether that is news, when the caller is to call Record.
func (r *Running) GiveAway() (news bool) {
	r.tell(func() bool {
		news, r.givenAway = !r.givenAway, true
		return false
	})
	return news
}

// Record marks the result as shown in the history, unless people still have moves to make. It waits.
func (r *Running) Record() error {
	if !r.Decided() {
		return nil
	}
	return r.evening.config.Club.MarkShown(r.Screening().ID)
}

// Conclude announces the result, to the history and in snapshots. It waits.
func (r *Running) Conclude() {
	e, order := r.evening, r.Screening().Contest.Order()
	if peopleHaveMoves := len(order) == 0; peopleHaveMoves || read(r, &r.concluded) {
		return
	}
	r.GiveAway()
	e.recording.Lock()
	defer e.recording.Unlock()
	err := r.Record()
	var news bool
	e.readPastThen(func() {
		if err != nil {
			e.warn(err.Error())
		}
		news, r.order = !r.concluded, order
		r.progress.Advance(math.MaxInt, r.screening.Contest.Moves)
		r.standings, r.concluded, r.sealed, r.turn = r.progress.Standings(), true, false, nil
	})
	if news && e.config.Shown != nil {
		e.config.Shown(r.Screening())
	}
}

// Dismiss says that the contest has left the screen. One that was cut short can be resumed, and a result that
// stands stays tonight's.
func (r *Running) Dismiss() {
	e := r.evening
	e.update(func() {
		if e.running == r {
			e.running = nil
		}
	})
}

// showAtOnce stands in for a show: it goes on to the next move that a person must make, or else to the result.
func (r *Running) showAtOnce() {
	r.Reveal(math.MaxInt)
	c := r.Screening().Contest
	if _, decided := c.Winner(); decided {
		r.Conclude()
	} else {
		r.Reach(len(c.Moves))
	}
}

// WorkOutOdds finds each film's chance at every step, if the mode has them. It takes long, and stops with ctx.
func (r *Running) WorkOutOdds(ctx context.Context) error {
	c := r.Screening().Contest
	if !c.Mode.HasOdds() || c.Walkover() {
		return nil
	}
	return c.LiveOdds(ctx, func(byFilm []float64) {
		r.tell(func() bool {
			r.odds = append(r.odds, byFilm)
			return len(r.odds) == r.progress.Steps()+1
		})
	})
}

// Odds returns the chances that have been worked out so far: before the first step, and after each.
func (r *Running) Odds() [][]float64 { return read(r, &r.odds) }

// Keep changes the card and the clip that the room is offered with the result.
func (r *Running) Keep(change func(*Keepsakes)) {
	e := r.evening
	_ = e.announce(func() error {
		if r.key != e.showing().Key {
			return errNoContest
		}
		if e.keepsakes.key != r.key {
			e.keepsakes = keptFiles{key: r.key}
		}
		change(&e.keepsakes.Keepsakes)
		return nil
	})
}

func (r *Running) showing() Showing {
	s, c := r.screening, r.screening.Contest
	showing := Showing{
		Key: r.key, ID: s.ID, Night: s.Night, Mode: c.Mode, Practice: s.Practice, Undone: s.Undone, Draw: r.draw, Roll: s.Roll,
		Turn: r.turn, Paused: r.paused && !r.concluded, Skipped: r.skipped, Winner: history.NoWinner,
	}
	if r.sealed {
		return showing
	}
	showing.Films, showing.Standings = c.Films, r.standings
	if steps := r.progress.Steps(); steps < len(r.odds) {
		showing.Chances = r.odds[steps]
	}
	if r.concluded {
		showing.Winner, showing.Order, showing.Receipt = r.order[0], r.order, s.Receipt()
		showing.SitOut = s.SitOut(showing.Winner)
	}
	return showing
}

var errNoContest = refuse(WrongNow, "No contest is running.")

// playing returns the contest that a command is about.
func (e *Evening) playing() (*Running, error) {
	if e.running == nil || e.running.concluded {
		return nil, errNoContest
	}
	return e.running, nil
}

// Pause stops the show, or lets it carry on.
func (e *Evening) Pause(who Asker, paused bool) error {
	return e.announce(func() error {
		running, err := e.playing()
		if err := cmp.Or(who.mustHost("pause the show"), err); err != nil {
			return err
		}
		running.paused = paused
		return nil
	})
}

// Skip asks the show to go straight to the result.
func (e *Evening) Skip(who Asker) error {
	return e.announce(func() error {
		running, err := e.playing()
		if err := cmp.Or(who.mustHost("skip to the result"), err); err != nil {
			return err
		}
		if _, decided := running.screening.Contest.Winner(); !decided {
			return refuse(WrongNow, "There is no result to skip to while people have moves to make.")
		}
		running.skipped = true
		return nil
	})
}

// mostCheers is how many may wait for the show. More than that could not be seen.
const mostCheers = 32

// A Cheer is someone's shout for a film. It never touches the dice.
type Cheer struct {
	From identity.Name
	Film int // an index into the contest's films
}

// Cheer sends a shout to the screen. It makes no new snapshot.
func (e *Evening) Cheer(who Asker, film int) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	r := e.running
	row, err := e.own(who)
	switch {
	case err != nil:
		return err
	case r == nil || r.sealed:
		return refuse(WrongNow, "There is nothing to cheer for just now.")
	case film < 0 || film >= len(r.screening.Contest.Films):
		return refuse(BadInput, "The contest has no such film.")
	}
	waiting := slices.ContainsFunc(r.cheers, func(c Cheer) bool { return c.From == row.Person })
	if !waiting && len(r.cheers) < mostCheers {
		r.cheers = append(r.cheers, Cheer{From: row.Person, Film: film})
	}
	return nil
}

// Cheers returns those that have come since the last call.
func (r *Running) Cheers() (cheers []Cheer) {
	r.evening.mu.Lock()
	defer r.evening.mu.Unlock()
	cheers, r.cheers = r.cheers, nil
	return cheers
}
