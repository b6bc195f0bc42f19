// Package settings knows the program's folders, and loads and saves its settings.
// The environment beats config.toml, which beats the defaults. Loading never creates a file.
package settings

import (
	"net/url"
	"strings"
	"unique"
)

// Settings are the values in force. They can be copied and compared.
type Settings struct {
	Country   string // for where to stream: an ISO 3166-1 code such as "GB"
	WebURL    string // where the site is published, for links to contests; see Site
	Painter   Painter
	TMDB      TMDB
	Wikipedia Wikipedia
	OpenAI    OpenAI
	Fooocus   Fooocus
	Phones    Phones
	Window    Window
}

// TMDB says how to reach The Movie Database. Empty URLs mean its own.
type TMDB struct {
	Key      Secret // either kind of credential
	BaseURL  string
	ImageURL string
}

// Wikipedia says whether and how to reach Wikipedia and Wikidata. Empty URLs mean their own.
type Wikipedia struct {
	Enabled bool
	Offered bool   // the first run's offer of real posters has been answered
	Contact string // the host's email or web address, which earns more requests a minute
	APIURL  string // Wikipedia's api.php
	DataURL string // Wikidata's api.php
}

// OpenAI says how to reach OpenAI or a compatible server. An empty URL means OpenAI's own.
type OpenAI struct {
	Key         Secret
	BaseURL     string
	ChatModel   string
	ImageModel  string
	SpeechModel string
}

// Fooocus says how to reach a Fooocus-API server.
type Fooocus struct {
	URL string
	Key Secret // only for a server started with --apikey
}

// Phones says whether the lobby opens the room to phones.
type Phones struct {
	Enabled bool
}

// Window holds the choices that the window remembers.
type Window struct {
	Monitor int // counted from 1, which is the primary one; 0 is the one under the pointer
	Volume  int // 0 to 100
	Mute    bool
	Calm    bool
	Voice   Voice
}

// A Voice is the choice of who speaks the commentary.
type Voice string

// The voices that can be chosen.
const (
	VoiceOff      Voice = "off"
	VoiceComputer Voice = "computer" // the operating system's own
	VoiceOpenAI   Voice = "openai"   // a server that is compatible with OpenAI: see OpenAI.Speaks
)

// Voices lists the choices, in the order in which to offer them.
func Voices() []Voice { return []Voice{VoiceOff, VoiceComputer, VoiceOpenAI} }

// A Painter is the choice of who paints the arena.
type Painter string

// The painters that can be chosen.
const (
	PainterAuto    Painter = "auto" // Fooocus if it is set up, else OpenAI if that is
	PainterFooocus Painter = "fooocus"
	PainterOpenAI  Painter = "openai"
	PainterNone    Painter = "none"
)

// Painters lists the choices, in the order in which to offer them.
func Painters() []Painter { return []Painter{PainterAuto, PainterFooocus, PainterOpenAI, PainterNone} }

// DefaultChatModel writes the painter's prompt unless the settings name another.
const DefaultChatModel = "gpt-6-luna"

// publishedAt is the default WebURL. A release's build sets it.
var publishedAt string

// noSite is the WebURL of a host who wants no links.
const noSite = "none"

// Site returns the address that links to contests begin with, or "" if there are to be none.
func (s Settings) Site() string {
	if s.WebURL == noSite {
		return ""
	}
	return s.WebURL
}

// Defaults returns the settings of a first run, but for the country, which a Store takes from the locale.
func Defaults() Settings {
	return Settings{
		WebURL:  publishedAt,
		Painter: PainterAuto,
		OpenAI:  OpenAI{ChatModel: DefaultChatModel, ImageModel: "gpt-image-2.6-flare", SpeechModel: "gpt-4o-mini-tts"},
		Window:  Window{Volume: 80, Voice: VoiceOff},
	}
}

// Configured reports whether TMDB may be contacted.
func (t TMDB) Configured() bool { return t.Key.IsSet() }

// Configured reports whether OpenAI may be contacted.
func (o OpenAI) Configured() bool { return o.Key.IsSet() }

// Speaks reports whether there is a server to ask for speech. Only a compatible one will do: OpenAI's own speech
// route has no model from 6 January 2027.
func (o OpenAI) Speaks() bool {
	address, err := url.Parse(WebAddress(o.BaseURL))
	if err != nil || o.BaseURL == "" {
		return false
	}
	return o.Configured() && !strings.HasSuffix("."+strings.ToLower(address.Hostname()), ".openai.com")
}

// Configured reports whether Fooocus may be contacted.
func (f Fooocus) Configured() bool { return f.URL != "" }

// OffersPosters reports whether the lobby should offer real posters: there are none, and nobody has said no.
func (s Settings) OffersPosters() bool {
	return !s.Wikipedia.Offered && !s.Wikipedia.Enabled && !s.TMDB.Configured()
}

// ActivePainter resolves PainterAuto to one of the other three.
func (s Settings) ActivePainter() Painter {
	switch {
	case s.Painter != PainterAuto:
		return s.Painter
	case s.Fooocus.Configured():
		return PainterFooocus
	case s.OpenAI.Configured():
		return PainterOpenAI
	default:
		return PainterNone
	}
}

// A Secret is a key that no verb of fmt, no logger and no encoder shows, even as another type's unexported field.
// The zero Secret is unset. Secrets can be compared with ==.
type Secret struct{ text unique.Handle[string] }

// NewSecret wraps a key, less the white space that pasting brings along.
func NewSecret(text string) Secret {
	text = strings.Join(strings.Fields(text), "")
	if text == "" {
		return Secret{}
	}
	return Secret{unique.Make(text)}
}

// IsSet reports whether there is a key.
func (s Secret) IsSet() bool { return s != Secret{} }

// Reveal returns the key, for the request or the file that needs it.
func (s Secret) Reveal() string {
	if !s.IsSet() {
		return ""
	}
	return s.text.Value()
}

// Redact returns text with the key blanked out.
func (s Secret) Redact(text string) string {
	if !s.IsSet() {
		return text
	}
	return strings.ReplaceAll(text, s.Reveal(), s.String())
}

// String says only whether there is a key.
func (s Secret) String() string {
	if !s.IsSet() {
		return ""
	}
	return "[key]"
}
