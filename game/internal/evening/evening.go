// Package evening owns tonight: who is here, who puts up what, the doubts and requests, the options, the draw and the
// contest in progress. The keyboard, the phones and the terminal all take part through it, and it knows none of them.
//
// It takes commands from any goroutine, one at a time. Each says who asks, and succeeds or returns why not, as an
// *Error if the asker can do something about it. A command is quick enough for a window's loop unless its comment
// says that it waits.
//
// It gives snapshots: finished values that hold only what the room has been shown. The seed and the winner go to
// the show alone, through a Running.
package evening

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"supersimbros/engine"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
)

// A Catalog knows films, as *catalog.Catalog does.
type Catalog interface {
	Match(context.Context, identity.Film) (catalog.Match, error)
	Await(context.Context, identity.Film) (catalog.Match, error)
	MatchAll(context.Context, []house.Pick) catalog.Matches
}

// A Config is what an evening starts with.
type Config struct {
	Club    *club.Club
	Catalog Catalog

	Night    house.Date       // 0 is tonight
	Options  *contest.Options // nil takes those of last time
	Practice bool
	Seed     *engine.Seed // of every practice contest; nil draws fresh ones
	Force    bool         // every house rule is waived

	// Given, if it has picks, replaces the draft's. They are not looked up again.
	Given catalog.Matches
	// NoDraft plays the given picks and nothing else: the draft is neither read nor written, and in practice the
	// history is not either. That lasts until the host opens the picks again.
	NoDraft bool
	// NoScreen says that nothing will show a contest, so that all of it counts as shown as soon as it can be.
	NoScreen bool
	// Cautioned, if set, takes the cautions that stand when a start closes the picks.
	Cautioned func([]Caution)
	// Begun, if set, takes each contest as it starts or is resumed, and Shown once its result has been shown. Any
	// goroutine may call them.
	Begun, Shown func(club.Screening)
	// After runs a function once some time has passed. It is time.AfterFunc unless it is set.
	After func(time.Duration, func())
}

// An Evening is safe for concurrent use. Load it first, and Close it last.
type Evening struct {
	config Config
	ctx    context.Context
	stop   context.CancelFunc
	latest atomic.Pointer[Snapshot]

	// Code that waits for the disk holds one of these, and takes mu only for moments. Take them in this order.
	rating    sync.Mutex    // for moving a phone's stars from one name to another
	recording sync.Mutex    // for the history
	saving    sync.Mutex    // for the draft
	stamp     history.Stamp // of the history as last read; under recording

	mu            sync.Mutex
	idle          sync.Cond // signalled when a job ends
	jobs          int
	loaded        bool
	unreadable    error // why the history cannot be read
	roster        roster
	room          room
	options       Options
	lobby         Lobby // what snapshots say of the roster and the room
	catalogFailed bool  // and the room has been told
	draft         draftState
	starting      bool
	drawing       *drawing
	running       *Running
	contests      int        // how many have been started or resumed
	reopened      history.ID // tonight's result that the room has gone on from
	keepsakes     keptFiles
	warnings      []string
}

// New returns an evening with nobody in it. It reads nothing yet.
func New(ctx context.Context, config Config) *Evening {
	if config.After == nil {
		config.After = func(wait time.Duration, then func()) { time.AfterFunc(wait, then) }
	}
	e := &Evening{config: config, roster: roster{force: config.Force, lookups: lookups{}}, draft: draftState{unused: config.NoDraft}}
	e.ctx, e.stop = context.WithCancel(ctx)
	e.idle.L = &e.mu
	e.options.Practice = config.Practice
	if config.Options != nil {
		e.options.Options = *config.Options
	}
	e.latest.Store(&Snapshot{next: make(chan struct{})})
	e.review()
	return e
}

// Close ends the background work, and waits for what is being saved.
func (e *Evening) Close() {
	e.stop()
	e.Settle()
	_ = e.Save() // The room has been warned.
}

// Settle waits until no background work is left, which makes a recording or a test repeatable.
func (e *Evening) Settle() {
	e.mu.Lock()
	defer e.mu.Unlock()
	for e.jobs > 0 {
		e.idle.Wait()
	}
}

// Watch takes in what other programs write, such as a second copy of the game or an undo in a terminal, until the
// evening is closed. Run it as a goroutine.
func (e *Evening) Watch() {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-e.ctx.Done():
			return
		case <-ticker.C:
			e.Refresh()
		}
	}
}

// inBackground starts a job that Settle waits for. The caller holds mu.
func (e *Evening) inBackground(job func()) {
	e.jobs++
	go func() {
		job()
		e.mu.Lock()
		defer e.mu.Unlock()
		e.jobs--
		e.idle.Broadcast()
	}()
}

// change runs a command on the rows, the phones or the options. Then it works out all that follows, publishes a
// snapshot and saves the draft. It does so even after an error, since a refused command may leave a request behind.
func (e *Evening) change(command func() error) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	err := command()
	e.review()
	e.saveSoon()
	return err
}

// update is change for what cannot be refused.
func (e *Evening) update(alter func()) {
	_ = e.change(func() error {
		alter()
		return nil
	})
}

// review works out all that follows from the rows, and publishes it. The caller holds mu.
func (e *Evening) review() {
	r := &e.roster
	r.setPractice(e.practising())
	r.sealed = e.options.Sealed && !e.room.sealOpen
	r.review()
	e.lookUp()
	e.lobby = e.viewLobby()
	e.publish()
}

// announce runs a step of a contest, which leaves the rows alone, and publishes a snapshot if it succeeds.
func (e *Evening) announce(step func() error) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if err := step(); err != nil {
		return err
	}
	e.publish()
	return nil
}

// warn notes, once, something that the room should know. The caller holds mu, and publishes.
func (e *Evening) warn(text string) {
	if !slices.Contains(e.warnings, text) {
		e.warnings = append(slices.Clip(e.warnings), text)
	}
}
