package preferences

import (
	"cmp"
	"slices"
	"strings"

	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/settings"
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

func newSections(props Props) []*section {
	return []*section{wikipediaSection(props.WikipediaForRun), tmdbSection(), openAISection(), fooocusSection(), {
		name: "The show", adds: "Phones, painter and calm", about: "How the night goes, saved as you change it",
		choices: []choice{phonesChoice(), painterChoice(), calmChoice()},
	}, {
		name: "Sound", adds: "Volume and voice", about: "What the room hears, saved as you change it",
		choices: []choice{volumeChoice(), voiceChoice(props.Offline)},
	}}
}

func wikipediaSection(forRun bool) *section {
	return &section{
		name: "Wikipedia", adds: "Real posters, no key", service: services.Wikipedia,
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
		name: "TMDB", adds: "Sharper posters, streaming", service: services.TMDB,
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

// longestEntry leaves room for any service's token.
const longestEntry = 2000

// An entry is a setting that is typed or pasted. It has either secret or text.
type entry struct {
	label, note string
	prompt      string // in the empty field
	name        string // in the store's errors
	variable    string // of the environment, which beats it
	fallback    string // what empty text stands for
	untested    bool   // no test depends on it
	secret      func(*settings.Settings) *settings.Secret
	text        func(*settings.Settings) *string

	overridden bool
	field      ui.Field
	saved      string // what the field holds until it is edited; never a key
}

// An edit is an entry's text at the moment when the host asked for it to be saved.
type edit struct {
	entry *entry
	text  string
}

func (e *entry) typed() string { return strings.TrimSpace(e.field.Text()) }

func (e *entry) edited() bool { return e.typed() != e.saved }

func (e *entry) set(in *settings.Settings, text string) {
	if e.secret != nil {
		*e.secret(in) = settings.NewSecret(text)
	} else {
		*e.text(in) = text
	}
}

// removable is true of a saved key or address: the settings that turn a service on.
func (e *entry) removable(in settings.Settings) bool {
	if e.variable == "" || e.overridden {
		return false
	}
	return e.secret != nil && e.secret(&in).IsSet() || e.text != nil && *e.text(&in) != ""
}

// follow takes note of what is saved, and leaves the field's text alone.
func (e *entry) follow(saved settings.Settings) {
	e.field.Limit, e.field.Secret, e.field.Placeholder = longestEntry, e.secret != nil, cmp.Or(e.prompt, e.fallback)
	if e.secret == nil {
		e.saved = *e.text(&saved)
	} else if e.secret(&saved).IsSet() {
		e.field.Placeholder = "A key is saved. Paste another to replace it."
	}
}

// reset makes the field show what is saved.
func (e *entry) reset(saved settings.Settings) {
	e.follow(saved)
	e.field.Set(e.saved)
}

func editsOf(sections ...*section) (edits []edit) {
	for _, sec := range sections {
		for _, e := range sec.entries {
			if e.edited() {
				edits = append(edits, edit{e, e.typed()})
			}
		}
	}
	return edits
}
