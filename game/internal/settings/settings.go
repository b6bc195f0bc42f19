// Package settings knows the program's folders, and loads and saves its settings.
// The environment beats config.toml, which beats the defaults. Loading never creates a file.
package settings

// Settings are the values in force. They can be copied and compared.
type Settings struct {
	Country string // for where to stream: an ISO 3166-1 code such as "GB"
	Painter Painter
	TMDB    TMDB
	OpenAI  OpenAI
	Fooocus Fooocus
	Window  Window
}

// TMDB says how to reach The Movie Database. Empty URLs mean its own.
type TMDB struct {
	Key      Secret // either kind of credential
	BaseURL  string
	ImageURL string
}

// OpenAI says how to reach OpenAI or a compatible server. An empty URL means OpenAI's own.
type OpenAI struct {
	Key        Secret
	BaseURL    string
	ChatModel  string
	ImageModel string
}

// Fooocus says how to reach a Fooocus-API server.
type Fooocus struct {
	URL string
	Key Secret // only for a server started with --apikey
}

// Window holds the choices that the window remembers.
type Window struct {
	Monitor     int // counted from 1; 0 is the primary one
	Volume      int // 0 to 100
	Mute        bool
	Calm        bool
	TMDBOffered bool // the first run's offer to set up TMDB has been answered
}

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

// Defaults returns the settings of a first run, but for the country, which a Store takes from the locale.
func Defaults() Settings {
	return Settings{
		Painter: PainterAuto,
		OpenAI:  OpenAI{ChatModel: DefaultChatModel, ImageModel: "gpt-image-2.6-flare"},
		Window:  Window{Volume: 80},
	}
}

// Configured reports whether TMDB may be contacted.
func (t TMDB) Configured() bool { return t.Key.IsSet() }

// Configured reports whether OpenAI may be contacted.
func (o OpenAI) Configured() bool { return o.Key.IsSet() }

// Configured reports whether Fooocus may be contacted.
func (f Fooocus) Configured() bool { return f.URL != "" }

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
