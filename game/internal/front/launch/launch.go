// Package launch holds what the command line hands to the window and the phones. It is a package of its own so
// that no front end imports another.
package launch

import (
	"errors"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/settings"
)

// Why a window did not open. The command line adds its way out.
var (
	ErrNoDisplay = errors.New("there is no display to open a window on")
	ErrNoWindow  = errors.New("cannot open a window")
)

// Options are all that a run of the window starts with. Any goroutine may call their functions.
type Options struct {
	Evening  *evening.Evening  // tonight, which the front ends share
	Store    *settings.Store   // saves settings, and holds the Folders
	Settings settings.Settings // as loaded; the flags below are not folded in
	Services *services.Services
	Offline  bool
	Now      func() time.Time

	Windowed   bool
	Touch      bool // clicks are a finger's, and there are no keys
	Monitor    int  // counted from 1; 0 if not given
	Mute, Calm bool
	Music      string  // a file or folder that exists, or ""
	Speed      float64 // 1 if not given

	// The window opens on the lobby, unless it is to Start the evening's contest, Replay a recorded one or Watch
	// another. It does that only once there is a display, and returns any error as it is.
	Start  bool
	Replay history.ID
	Watch  *club.Screening
	// Room is nil in a run that can have no phones. OpenRoom opens it at once, whatever the settings say.
	Room     Room
	OpenRoom bool
	// Warnings have been written to standard error, which someone who double-clicked never sees.
	Warnings []string
	// Notice writes a line to standard error.
	Notice func(text string)
	// ReplayCommand words the command that plays a contest again, with at most longest bytes of picks in it. It is nil
	// where there is no command line.
	ReplayCommand func(show club.Screening, longest int) string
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
}

// A RoomStatus is what the TV says of the room. The zero value is a closed one.
type RoomStatus struct {
	Open      bool
	Address   string // for everyone
	Remote    string // makes a phone the host's remote, so show it only when asked
	Addresses int    // how many NextAddress goes through
	Loopback  bool   // Address works only on the laptop itself, which may be on no network
	Reached   bool   // a phone has loaded the page
}
