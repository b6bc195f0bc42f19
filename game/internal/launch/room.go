package launch

import "supersimbros/game/internal/night"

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
	Answer(name night.Name, yes bool)
}

// A RoomStatus is what the TV says of the room. The zero value is a closed one.
type RoomStatus struct {
	Open      bool
	Address   string       // for everyone
	Remote    string       // makes a phone the host's remote, so show it only when asked
	Addresses int          // how many NextAddress goes through
	Network   string       // the interface of Address, such as "en0"; "" if the host chose it
	Loopback  bool         // Address works only on the laptop itself, which may be on no network
	Reached   bool         // a phone has loaded the page
	Claims    []night.Name // names that a second phone asks for, oldest first
}
