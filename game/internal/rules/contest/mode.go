package contest

import "fmt"

// A Mode is a kind of contest.
type Mode uint8

// The modes.
const (
	Arena Mode = iota
	Race
	Nim
)

// Default is the mode that needs no flag.
const Default = Arena

// modes is how many there are. It is untyped, so that no switch needs a case for it.
const modes = 3

// Modes returns them all, in order.
func Modes() []Mode { return []Mode{Arena, Race, Nim} }

// traits are how the modes differ outside their engines and shows.
type traits struct {
	place string // what a pick gets
	hp    bool   // entrants have HP, and live odds follow from it
	seats bool   // people can play
}

func (m Mode) traits() traits {
	switch m {
	case Arena:
		return traits{place: "fighter", hp: true}
	case Race:
		return traits{place: "lane"}
	case Nim:
		return traits{place: "seat", seats: true}
	}
	return traits{}
}

// Place names what an entrant is or has: a fighter, a lane or a seat.
func (m Mode) Place() string { return m.traits().place }

// HasHP reports whether entrants have HP.
func (m Mode) HasHP() bool { return m.traits().hp }

// HasOdds reports whether each film's chance can be worked out at every step.
func (m Mode) HasOdds() bool { return m.traits().hp }

// HasSeats reports whether people can play for themselves.
func (m Mode) HasSeats() bool { return m.traits().seats }

// String gives the mode's name, as it is typed and stored.
func (m Mode) String() string {
	switch m {
	case Arena:
		return "arena"
	case Race:
		return "race"
	case Nim:
		return "nim"
	}
	return fmt.Sprintf("mode %d", uint8(m))
}

// ParseMode returns the mode with this name. Any other name is an *OptionError.
func ParseMode(name string) (Mode, error) {
	for mode := range Mode(modes) {
		if mode.String() == name {
			return mode, nil
		}
	}
	return 0, badOption("there is no mode called %q: choose arena, race or nim", name)
}

// MarshalText gives the mode's name.
func (m Mode) MarshalText() ([]byte, error) {
	if m >= modes {
		return nil, m.unknown()
	}
	return []byte(m.String()), nil
}

// UnmarshalText reads a mode's name.
func (m *Mode) UnmarshalText(name []byte) error {
	mode, err := ParseMode(string(name))
	if err == nil {
		*m = mode
	}
	return err
}

func (m Mode) unknown() error { return badOption("there is no %v", m) }
