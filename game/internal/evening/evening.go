// Package evening owns tonight: who puts up what, the matches and doubts, the options, the draft, and the contest
// in progress. The keyboard, the phones and the tests all take part through it, and it knows none of them.
//
// It takes commands from any goroutine, one at a time. Each says who asks, and succeeds or returns why not, as a
// *Error if the asker can do something about it. A command is quick enough for a window's loop unless its comment
// says that it waits.
//
// It gives snapshots: finished values that hold only what the room has been shown. The seed and the winner go to
// the show alone, through a Running.
package evening

import (
	"context"
	"fmt"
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
	Picks    []house.Pick     // if any, they replace the draft's
	Options  *contest.Options // nil takes those of last time
	Practice bool
	Seed     *engine.Seed // of every practice contest; nil draws fresh ones
	Force    bool         // every house rule is overruled

	// NoScreen says that nothing will show a contest, so that all of it counts as shown as soon as it can be.
	NoScreen bool
	// Shown, if set, takes each contest whose result has been shown, from any goroutine.
	Shown func(club.Screening)
}

// An Evening is safe for concurrent use. Load it first, and Close it last.
type Evening struct {
	config Config
	ctx    context.Context
	stop   context.CancelFunc
	latest atomic.Pointer[Snapshot]

	// Whoever waits for the disk holds one of these, and takes mu only for moments.
	recording sync.Mutex    // the history
	saving    sync.Mutex    // the draft
	stamp     history.Stamp // of the history as last read; under recording

	mu            sync.Mutex
	idle          sync.Cond // signalled when a job ends
	jobs          int
	loaded        bool
	unreadable    error // why the history cannot be read
	roster        roster
	options       Options
	lookups       lookups
	catalogFailed bool // and the room has been told
	draft         draftState
	starting      bool
	running       *Running
	reopened      history.ID // tonight's result that the room has gone on from
	keepsakes     map[history.ID]Keepsakes
	warnings      []string
}

// New returns an evening with nobody in it. It reads nothing yet.
func New(ctx context.Context, config Config) *Evening {
	e := &Evening{
		config: config, roster: roster{force: config.Force, joined: map[string]bool{}}, lookups: lookups{},
		keepsakes: map[history.ID]Keepsakes{},
	}
	e.ctx, e.stop = context.WithCancel(ctx)
	e.idle.L = &e.mu
	e.options.Practice = config.Practice
	if config.Options != nil {
		e.options.Options = *config.Options
	}
	e.latest.Store(&Snapshot{next: make(chan struct{})})
	e.publish()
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

// inBackground starts a job. The caller holds mu.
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

// change runs a command on the rows or the options. If it succeeds, all that follows from it is worked out, published
// and saved.
func (e *Evening) change(command func() error) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if err := command(); err != nil {
		return err
	}
	e.review()
	e.saveSoon()
	return nil
}

// update is change for what cannot be refused.
func (e *Evening) update(alter func()) {
	_ = e.change(func() error {
		alter()
		return nil
	})
}

func (e *Evening) review() {
	e.roster.setPractice(e.practising())
	e.roster.review()
	e.lookUp()
	e.publish()
}

// announce runs a step that leaves the rows alone, and publishes it.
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

// An Asker is who gives a command.
type Asker struct {
	Name identity.Name // of a guest; the host's remote may have one too
	Host bool          // the keyboard, or the host's remote
}

// Host is the asker who may do anything.
func Host() Asker { return Asker{Host: true} }

// Guest is the asker who may act only for one person.
func Guest(name identity.Name) Asker { return Asker{Name: name} }

func (a Asker) mustHost(deed string) error {
	if a.Host {
		return nil
	}
	return refuse(NotYours, "Only the host can %s.", deed)
}

// A Kind is a kind of reason to refuse.
type Kind uint8

// The grounds.
const (
	BadInput Kind = iota + 1
	NotYours
	Ruled    // a house rule, or another pick, is in the way
	WrongNow // it is too late for that, or too early
)

// An Error is why a command changed nothing. As an error it is always *Error.
type Error struct {
	Kind     Kind
	Sentence string
}

func (r *Error) Error() string { return r.Sentence }

func refuse(ground Kind, format string, args ...any) error {
	return &Error{Kind: ground, Sentence: fmt.Sprintf(format, args...)}
}
