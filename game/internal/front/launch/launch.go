// Package launch holds what the command line hands to the window. It is a package of its own so that neither
// front end imports the other.
package launch

import (
	"context"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/settings"
)

// Options are all that a run of the window starts with. Any goroutine may call their functions.
type Options struct {
	Club     *club.Club
	Store    *settings.Store   // saves settings, and holds the Folders
	Settings settings.Settings // as loaded; the flags below are not folded in
	Services *services.Services
	Offline  bool
	Now      func() time.Time

	Windowed   bool
	Monitor    int // counted from 1; 0 if not given
	Mute, Calm bool
	Music      string  // a file or folder that exists, or ""
	Speed      float64 // 1 if not given

	// Request holds the lobby's starting options. Its Films are the picks of the command line, if it has any.
	Request club.Request
	// ModeGiven says that Request's mode was asked for, even if it is the arena, so that last time's does not count.
	ModeGiven bool
	// Evening is tonight, which the window shares with the phones. If it is nil the window makes its own.
	Evening *evening.Evening
	// Room is nil in a run that can have no phones. OpenRoom opens it at once, whatever the settings say.
	Room     Room
	OpenRoom bool
	// Begin starts and records the contest, or fetches the one to replay. It is nil for the lobby. Call it only
	// once there is a display, and return its error as it is.
	Begin func(ctx context.Context) (club.Screening, error)
	// Warnings have been written to standard error, which someone who double-clicked never sees.
	Warnings []string
	// Notice writes a line to standard error.
	Notice func(text string)
	// Shown takes each contest whose result has been shown, with all its human moves, to be printed when the
	// window closes.
	Shown func(club.Screening)
}

// EveningConfig returns what an evening of this run starts with.
func (o Options) EveningConfig() evening.Config {
	r := o.Request
	config := evening.Config{
		Club: o.Club, Catalog: o.Services.Catalog, Night: r.Night, Practice: r.Practice, Seed: r.Seed, Force: r.Force, Shown: o.Shown,
	}
	if o.Begin == nil {
		config.Picks = r.Films.Unmerged()
	}
	if o.ModeGiven || r.Options.Mode != contest.Default || r.Options.Duplicate {
		config.Options = &r.Options
	}
	return config
}

// Offline returns the options of a run that keeps everything in one folder, contacts nobody and prints
// nothing, as recordings, tests and benchmarks want.
func Offline(home string, now func() time.Time) Options {
	store := settings.NewStore(func(name string) string { return map[string]string{"SUPERSIMBROS_HOME": home}[name] })
	return Options{
		Club: club.New(store.Folders.History, now), Store: store, Settings: settings.Defaults(),
		Services: services.New(settings.Defaults(), store.Folders.Cache, true), Offline: true,
		Now: now, Speed: 1, Notice: func(string) {}, Shown: func(club.Screening) {},
	}
}

// A Room is the server that phones join, as another front end holds it. Any goroutine may call its methods.
type Room interface {
	// Open starts to listen, unless it already does, and gives its two addresses to Options.Notice. It waits for the
	// disk and the network. Its error is a whole sentence.
	Open() error
	// Close stops listening. The room may be opened again, with the same code and names.
	Close()
	// Status is cheap enough for every frame.
	Status() RoomStatus
	// NextAddress moves on to the laptop's next address, for when phones cannot reach this one.
	NextAddress()
	// Answer says whether a phone that claims a name may take it from the phone that holds it.
	Answer(name identity.Name, yes bool)
}

// A RoomStatus is what the TV says of the room. The zero value is a closed one.
type RoomStatus struct {
	Open      bool
	Address   string          // for everyone
	Remote    string          // makes a phone the host's remote, so show it only when asked
	Addresses int             // how many NextAddress goes through
	Network   string          // the interface of Address, such as "en0"; "" if the host chose it
	Loopback  bool            // Address works only on the laptop itself, which may be on no network
	Reached   bool            // a phone has loaded the page
	Claims    []identity.Name // names that a second phone asks for, oldest first
}
