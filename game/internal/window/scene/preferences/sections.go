package preferences

import (
	"slices"

	"supersimbros/game/internal/services"
	"supersimbros/game/internal/settings"
	"supersimbros/game/internal/window/ui"
)

// A section is one page of the screen. Its entries are tested and saved together; its choices are saved
// as they change.
type section struct {
	name, adds string // on its tab
	about      string
	service    services.Service // "" if it has none
	configured func(settings.Settings) bool
	entries    []*entry
	choices    []choice

	state      state
	detail     string
	cancelTest func() // nil unless a test is under way
}

// A state is how a section's last test or save went.
type state uint8

const (
	untried state = iota
	asking
	works
	done     // saved or removed, with no test
	broken   // what is saved failed its test
	rejected // what is typed failed its test, and has not been saved
	unsaved  // the store refused
)

func (st state) color() ui.Color {
	switch st {
	case works, done:
		return ui.Good
	case broken, rejected, unsaved:
		return ui.Danger
	case asking:
		return ui.Gold
	default:
		return ui.Soft
	}
}

func (sec *section) say(st state, detail string) { sec.state, sec.detail = st, detail }

func (sec *section) edited() bool { return slices.ContainsFunc(sec.entries, (*entry).edited) }

func (sec *section) stopTest() {
	if sec.cancelTest != nil {
		sec.cancelTest()
		sec.cancelTest = nil
		sec.say(untried, "")
	}
}

func newSections() []*section {
	return []*section{tmdbSection(), openAISection(), fooocusSection(), {
		name: "The show", adds: "Painter and sound", about: "Sights and sounds, saved as you change them",
		choices: []choice{painterChoice(), volumeChoice(), calmChoice()},
	}}
}

func tmdbSection() *section {
	return &section{
		name: "TMDB", adds: "Real posters", service: services.TMDB,
		about:      "Real posters, runtimes and where to stream, for free",
		configured: func(s settings.Settings) bool { return s.TMDB.Configured() },
		entries: []*entry{{
			label: "Key", variable: "TMDB_API_KEY", prompt: "Paste your key here",
			note:   "Make an account, then copy the API Key from themoviedb.org/settings/api",
			secret: func(s *settings.Settings) *settings.Secret { return &s.TMDB.Key },
		}, {
			label: "Country", name: "country", untested: true, prompt: "The computer’s own",
			note: "Two letters, such as GB or US, for where to stream.",
			text: func(s *settings.Settings) *string { return &s.Country },
		}},
	}
}

func openAISection() *section {
	defaults := settings.Defaults().OpenAI
	return &section{
		name: "OpenAI", adds: "Painted arenas", service: services.OpenAI,
		about:      "A new arena each night, for the price of one image",
		configured: func(s settings.Settings) bool { return s.OpenAI.Configured() },
		entries: []*entry{{
			label: "Key", variable: "OPENAI_API_KEY", prompt: "Paste your key here",
			note:   "Make a key at platform.openai.com/api-keys, and add credit.",
			secret: func(s *settings.Settings) *settings.Secret { return &s.OpenAI.Key },
		}, {
			label: "Chat model", name: "openai.chat_model", fallback: defaults.ChatModel,
			note: "Describes the arena. Leave it empty for the usual one.",
			text: func(s *settings.Settings) *string { return &s.OpenAI.ChatModel },
		}, {
			label: "Image model", name: "openai.image_model", fallback: defaults.ImageModel,
			note: "Paints it. Leave it empty for the usual one.",
			text: func(s *settings.Settings) *string { return &s.OpenAI.ImageModel },
		}},
	}
}

func fooocusSection() *section {
	return &section{
		name: "Fooocus", adds: "Painted at home", service: services.Fooocus,
		about:      "Arenas painted on your own computer, if it has a good graphics card",
		configured: func(s settings.Settings) bool { return s.Fooocus.Configured() },
		entries: []*entry{{
			label: "Address", name: "fooocus.url", variable: "FOOOCUS_URL", prompt: "Usually http://127.0.0.1:8888",
			note: "Install and start it as github.com/mrhan1993/Fooocus-API describes.",
			text: func(s *settings.Settings) *string { return &s.Fooocus.URL },
		}, {
			label: "Key", variable: "FOOOCUS_API_KEY", prompt: "Usually none",
			note:   "Only if you started it with --apikey.",
			secret: func(s *settings.Settings) *settings.Secret { return &s.Fooocus.Key },
		}},
	}
}
