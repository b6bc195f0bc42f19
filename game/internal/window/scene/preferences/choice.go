package preferences

import (
	"slices"

	"supersimbros/game/internal/settings"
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

func painterChoice() choice {
	names := map[settings.Painter]string{
		settings.PainterAuto: "Automatic", settings.PainterFooocus: "Fooocus",
		settings.PainterOpenAI: "OpenAI", settings.PainterNone: "Nobody",
	}
	painters := settings.Painters()
	ch := choice{
		label: "Painter",
		get:   func(s settings.Settings) int { return slices.Index(painters, s.Painter) },
		set:   func(s *settings.Settings, to int) { s.Painter = painters[to] },
		note:  painterNote,
	}
	for _, painter := range painters {
		ch.options = append(ch.options, names[painter])
	}
	return ch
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
		return "No painter is set up, so the game draws its own landscapes."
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
	return choice{
		label: "Calm", options: []string{"Off", "On"},
		get: func(s settings.Settings) int {
			if s.Window.Calm {
				return 1
			}
			return 0
		},
		set:  func(s *settings.Settings, to int) { s.Window.Calm = to == 1 },
		note: func(settings.Settings) string { return "A calm show has no shaking and no flashes." },
	}
}
