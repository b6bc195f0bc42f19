// Package preferences is the settings screen: where keys are pasted, tested and saved, and where the credits
// stand. It never shows a key, and contacts a service only when asked to test it.
package preferences

import (
	"image"
	"slices"

	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services/settings"
)

// Props are what the screen is handed.
type Props struct {
	Work            *ui.Work
	Play            func(cue sound.Cue, strength float64)
	Notice          func(string)
	Store           Store
	Settings        settings.Settings       // those in force
	Offline         bool                    // no service may be contacted, so nothing is tested
	WikipediaForRun bool                    // it is on for this run, whatever is saved
	Saved           func(settings.Settings) // called on the loop after each save
}

// A Store keeps the settings, as *settings.Store does.
type Store interface {
	Update(change func(*settings.Settings)) (settings.Settings, error)
	Overrides() []string
}

// A Scene is the screen.
type Scene struct {
	props Props
	done  bool

	saved  settings.Settings // as the store last gave them
	shown  settings.Settings // with the choices that are still being saved
	saving int

	pages    []*page
	sections []*section // those of all the pages
	open     *section
	focus    stop
	overlays ui.Overlays
	leaving  bool // it goes back as soon as the tests and saves under way have succeeded

	logo *image.RGBA // nil until it has been decoded
	now  float64
}

// New returns the screen, at its first page.
func New(props Props) *Scene {
	s := &Scene{props: props, saved: props.Settings, shown: props.Settings, pages: newPages(props)}
	for _, p := range s.pages {
		s.sections = append(s.sections, p.sections...)
	}
	overrides := props.Store.Overrides()
	for _, sec := range s.sections {
		for _, e := range sec.entries {
			e.overridden = slices.Contains(overrides, e.variable)
			e.reset(s.saved)
		}
	}
	s.turnTo(s.sections[0])
	ui.Go(props.Work, decodeLogo, func(logo *image.RGBA, _ error) { s.logo = logo })
	return s
}

// Done reports whether the host has left the screen.
func (s *Scene) Done() bool { return s.done }

// SetSound tells the screen of a change that the window's own keys have made to the sound.
func (s *Scene) SetSound(volume int, mute bool) {
	s.saved.Window.Volume, s.saved.Window.Mute = volume, mute
	s.shown.Window.Volume, s.shown.Window.Mute = volume, mute
}

func (s *Scene) play(cue sound.Cue) { s.props.Play(cue, 1) }

// Tick blinks the caret.
func (s *Scene) Tick() {
	s.now += ui.Dt
	if e := s.focusedEntry(); e != nil {
		e.field.Tick()
	}
}

// Typing reports whether a field has the focus, and that field's box.
func (s *Scene) Typing() (ui.Rect, bool) {
	return s.box(s.focus), !s.overlays.Any() && s.focusedEntry() != nil
}

// Hints lists the keys that work now.
func (s *Scene) Hints() []ui.Hint {
	if s.overlays.Any() {
		return s.overlays.Hints()
	}
	var hints []ui.Hint
	switch s.focus.kind {
	case field:
		hints = []ui.Hint{{Key: "Ctrl+V", Label: "paste"}}
		if s.verb() != "" {
			hints = append(hints, ui.Hint{Key: "Enter", Label: s.verb(), Action: ui.Confirm})
		}
	case dial:
		hints = []ui.Hint{{Key: "← →", Label: "change", Action: ui.Right}}
	default:
		hints = []ui.Hint{{Key: "Enter", Label: "press", Action: ui.Confirm}}
	}
	return append(hints, ui.Hint{Key: "↑ ↓", Label: "move", Action: ui.Down},
		ui.Hint{Key: "PgDn", Label: "next page", Action: ui.PageDown}, ui.Hint{Key: "Esc", Label: "back", Action: ui.Back})
}
