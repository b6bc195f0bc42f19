package preferences

import (
	"supersimbros/game/internal/settings"
	"supersimbros/game/internal/window/sound"
	"supersimbros/game/internal/window/ui"
)

// Props are what the screen is handed.
type Props struct {
	Work     *ui.Work
	Play     func(cue sound.Cue, strength float64)
	Notice   func(string)
	Store    Store
	Settings settings.Settings       // those in force
	Offline  bool                    // no service may be contacted, so nothing is tested
	Saved    func(settings.Settings) // called on the loop after each save
}

// A Store keeps the settings, as *settings.Store does.
type Store interface {
	Update(change func(*settings.Settings)) (settings.Settings, error)
	Overrides() []string
}

// A Want is where the host wants to go.
type Want uint8

// The wants.
const (
	Nothing Want = iota
	Back
)

// An Outcome is what the screen asks of the window.
type Outcome struct {
	Want Want
}
