package preferences

import (
	"slices"

	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/settings"
)

// A page is what one tab opens. It shows one of its sections at a time.
type page struct {
	name, adds string // on its tab
	sections   []*section
	shows      func(settings.Settings) *section // nil for a page of one section
}

func (p *page) section(in settings.Settings) *section {
	if p.shows == nil {
		return p.sections[0]
	}
	return p.shows(in)
}

func (p *page) has(sec *section) bool { return slices.Contains(p.sections, sec) }

func newPages(props Props) []*page {
	single := func(adds string, sec *section) *page {
		return &page{name: sec.name, adds: adds, sections: []*section{sec}}
	}
	return []*page{
		single("Real posters, no key", wikipediaSection(props.WikipediaForRun)),
		single("Sharper posters, streaming", tmdbSection()),
		painterPage(),
		single("Phones and calm", &section{
			name: "The show", about: "How the night goes, saved as you change it",
			choices: []choice{phonesChoice(), calmChoice()},
		}),
		single("Volume and voice", &section{
			name: "Sound", about: "What the room hears, saved as you change it",
			choices: []choice{volumeChoice(), voiceChoice(props.Offline)},
		}),
	}
}

// painterPage has the choice of painter, and under it the settings of whichever that is.
func painterPage() *page {
	nobody := &section{name: "Painter", about: "A newly painted arena each night, if you like", choices: []choice{painterChoice()}}
	fooocus, openAI := fooocusSection(), openAISection()
	byPainter := map[settings.Painter]*section{
		settings.PainterNone: nobody, settings.PainterFooocus: fooocus, settings.PainterOpenAI: openAI,
	}
	return &page{
		name: "Painter", adds: "Fooocus or OpenAI", sections: []*section{nobody, fooocus, openAI},
		shows: func(s settings.Settings) *section { return byPainter[s.ActivePainter()] },
	}
}

func wikipediaSection(forRun bool) *section {
	return &section{
		name: "Wikipedia", service: services.Wikipedia,
		about:      "Real posters, runtimes and suggestions, with no account",
		configured: func(s settings.Settings) bool { return s.Wikipedia.Enabled || forRun },
		choices:    []choice{wikipediaChoice(forRun)},
		entries: []*entry{{
			label: "Contact", name: "wikipedia.contact", untested: true, prompt: "Your email address, if you like",
			note: "Optional. It is sent to Wikipedia, which then answers more often.",
			text: func(s *settings.Settings) *string { return &s.Wikipedia.Contact },
		}},
	}
}

func tmdbSection() *section {
	return &section{
		name: "TMDB", service: services.TMDB,
		about:      "Sharper posters, trailers and where to stream, with a free key",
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
		name: "OpenAI", service: services.OpenAI,
		about:      "OpenAI paints a new arena each night, for the price of one image",
		configured: func(s settings.Settings) bool { return s.OpenAI.Configured() },
		choices:    []choice{painterChoice()},
		entries: []*entry{{
			label: "Key", variable: "OPENAI_API_KEY", prompt: "Paste your key here",
			note:   "Make a key at platform.openai.com/api-keys, and add credit.",
			secret: func(s *settings.Settings) *settings.Secret { return &s.OpenAI.Key },
		}, {
			label: "Chat model", name: "openai.chat_model", fallback: defaults.ChatModel, column: leftHalf, rowLabel: "Models",
			note: "Describes the arena.",
			text: func(s *settings.Settings) *string { return &s.OpenAI.ChatModel },
		}, {
			label: "Image model", name: "openai.image_model", fallback: defaults.ImageModel, column: rightHalf,
			note: "Paints it. Empty means the usual one.",
			text: func(s *settings.Settings) *string { return &s.OpenAI.ImageModel },
		}},
	}
}

func fooocusSection() *section {
	return &section{
		name: "Fooocus", service: services.Fooocus,
		about:      "Fooocus paints on your own computer, if it has a good graphics card",
		configured: func(s settings.Settings) bool { return s.Fooocus.Configured() },
		choices:    []choice{painterChoice()},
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
