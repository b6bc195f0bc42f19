package preferences

import (
	"slices"

	"supersimbros/game/internal/services/settings"
)

const volumeStep = 10

// A choice is a setting with a few values, counted from 0.
type choice struct {
	label   string
	options []string // none for the volume, which is drawn as a meter
	get     func(settings.Settings) int
	set     func(*settings.Settings, int)
	note    func(settings.Settings) string
}

func (ch choice) count() int {
	if ch.options == nil {
		return 100/volumeStep + 1
	}
	return len(ch.options)
}

// oneOf returns the choice among some values of a setting, which have names in the same order.
func oneOf[T comparable](label string, values []T, names []string, setting func(*settings.Settings) *T) choice {
	return choice{
		label: label, options: names,
		get: func(s settings.Settings) int { return slices.Index(values, *setting(&s)) },
		set: func(s *settings.Settings, to int) { *setting(s) = values[to] },
	}
}

func onOrOff(label string, setting func(*settings.Settings) *bool) choice {
	return oneOf(label, []bool{false, true}, []string{"Off", "On"}, setting)
}

func (ch choice) withNote(note func(settings.Settings) string) choice {
	ch.note = note
	return ch
}

func wikipediaChoice(forRun bool) choice {
	ch := onOrOff("Posters", func(s *settings.Settings) *bool { return &s.Wikipedia.Enabled })
	ch.set = func(s *settings.Settings, to int) { s.Wikipedia.Enabled, s.Wikipedia.Offered = to == 1, true }
	return ch.withNote(func(s settings.Settings) string {
		switch {
		case forRun && !s.Wikipedia.Enabled:
			return "It is on until the game closes, because the game was started that way."
		case s.TMDB.Configured():
			return "When TMDB fails, film titles go to Wikipedia and Wikidata."
		}
		return "Film titles go to Wikipedia and Wikidata. Nobody’s name does."
	})
}

func phonesChoice() choice {
	return onOrOff("Phones", func(s *settings.Settings) *bool { return &s.Phones.Enabled }).
		withNote(func(settings.Settings) string {
			return "Friends on the same Wi-Fi scan a code, and pick from their phones."
		})
}

func painterChoice() choice {
	return oneOf("Painter", settings.Painters(), []string{"Automatic", "Fooocus", "OpenAI", "Nobody"},
		func(s *settings.Settings) *settings.Painter { return &s.Painter }).withNote(painterNote)
}

func painterNote(s settings.Settings) string {
	switch painter := s.ActivePainter(); {
	case painter == settings.PainterFooocus && s.Fooocus.Configured():
		return "Fooocus paints each night’s arena."
	case painter == settings.PainterOpenAI && s.OpenAI.Configured():
		return "OpenAI paints each night’s arena, and charges for it."
	case s.Painter == settings.PainterNone:
		return "The game draws its own landscapes."
	case s.Painter == settings.PainterAuto:
		return "No painter is set up. Choose Fooocus or OpenAI to set one up."
	}
	return "That painter is not set up yet, so the game draws its own landscapes."
}

func volumeChoice() choice {
	return choice{
		label: "Volume",
		get:   func(s settings.Settings) int { return (s.Window.Volume + volumeStep/2) / volumeStep },
		set:   func(s *settings.Settings, to int) { s.Window.Volume, s.Window.Mute = to*volumeStep, false },
		note: func(s settings.Settings) string {
			if s.Window.Mute {
				return "The sound is off. Change the volume to turn it on."
			}
			return "During a contest, − and + change it and M mutes."
		},
	}
}

func calmChoice() choice {
	return onOrOff("Calm", func(s *settings.Settings) *bool { return &s.Window.Calm }).
		withNote(func(settings.Settings) string { return "A calm show has no shaking and no flashes." })
}

func voiceChoice(offline bool) choice {
	ch := oneOf("Voice", settings.Voices(), []string{"Off", "Computer", "Server"},
		func(s *settings.Settings) *settings.Voice { return &s.Window.Voice })
	return ch.withNote(func(s settings.Settings) string {
		switch {
		case s.Window.Voice == settings.VoiceOff:
			return "An announcer can call out the films’ names."
		case s.Window.Voice == settings.VoiceComputer:
			return "This computer’s own voice announces the films, if it has one."
		case offline:
			return "The game is offline, so this computer speaks."
		case !s.OpenAI.Speaks():
			return "config.toml names no OpenAI-compatible server, so this computer speaks."
		}
		return "Titles and some names go to the speech server that config.toml names."
	})
}
