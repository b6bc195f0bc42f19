package settings

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// A field ties one setting to its names in the file and in the environment. Its values are TOML's: a string, an
// int64 or a bool. An error from set completes a sentence that starts with the setting's name. It never
// quotes a value, which may be a key.
type field struct {
	table, key string
	variable   string // "" if the environment has no say
	value
}

type value struct {
	get func() any
	set func(any) error
}

// fields is the one list of the settings' names. The fields read and write s.
func (s *Settings) fields() []field {
	return []field{
		{"", "country", "", text(&s.Country, parseCountry)},
		{"", "web_url", "", text(&s.WebURL, parseSite)},
		{"", "painter", "", text(&s.Painter, parsePainter)},
		{"tmdb", "api_key", "TMDB_API_KEY", secret(&s.TMDB.Key)},
		{"tmdb", "base_url", "TMDB_BASE_URL", text(&s.TMDB.BaseURL, parseURL)},
		{"tmdb", "image_url", "TMDB_IMAGE_URL", text(&s.TMDB.ImageURL, parseURL)},
		{"wikipedia", "enabled", "", flag(&s.Wikipedia.Enabled)},
		{"wikipedia", "offered", "", flag(&s.Wikipedia.Offered)},
		{"wikipedia", "contact", "", text(&s.Wikipedia.Contact, parseContact)},
		{"wikipedia", "api_url", "WIKIPEDIA_API_URL", text(&s.Wikipedia.APIURL, parseURL)},
		{"wikipedia", "wikidata_url", "WIKIDATA_API_URL", text(&s.Wikipedia.DataURL, parseURL)},
		{"openai", "api_key", "OPENAI_API_KEY", secret(&s.OpenAI.Key)},
		{"openai", "base_url", "OPENAI_BASE_URL", text(&s.OpenAI.BaseURL, parseURL)},
		{"openai", "chat_model", "", text(&s.OpenAI.ChatModel, parseModel)},
		{"openai", "image_model", "", text(&s.OpenAI.ImageModel, parseModel)},
		{"openai", "speech_model", "", text(&s.OpenAI.SpeechModel, parseModel)},
		{"fooocus", "url", "FOOOCUS_URL", text(&s.Fooocus.URL, parseURL)},
		{"fooocus", "api_key", "FOOOCUS_API_KEY", secret(&s.Fooocus.Key)},
		{"phones", "enabled", "", flag(&s.Phones.Enabled)},
		{"show", "monitor", "", number(&s.Window.Monitor, 99)},
		{"show", "volume", "", number(&s.Window.Volume, 100)},
		{"show", "mute", "", flag(&s.Window.Mute)},
		{"show", "calm", "", flag(&s.Window.Calm)},
		{"show", "voice", "", text(&s.Window.Voice, parseVoice)},
	}
}

func (f field) name() string { return strings.TrimPrefix(f.table+"."+f.key, ".") }

var errNotText = errors.New("must be text in quotes")

// text keeps what parse returns even with an error, so that each parser chooses what is safe to fall back on.
// Empty text leaves the value as it is.
func text[T ~string](target *T, parse func(string) (T, error)) value {
	return value{func() any { return string(*target) }, func(raw any) (err error) {
		typed, ok := raw.(string)
		if typed = strings.TrimSpace(typed); !ok {
			typed = "?" // valid for no parser
		}
		if typed != "" {
			*target, err = parse(typed)
		}
		return err
	}}
}

func secret(target *Secret) value {
	return value{func() any { return target.Reveal() }, func(raw any) error {
		typed, ok := raw.(string)
		if !ok {
			return errNotText
		}
		*target = NewSecret(typed)
		return nil
	}}
}

func number(target *int, most int64) value {
	return value{func() any { return int64(*target) }, func(raw any) error {
		typed, ok := raw.(int64)
		if !ok || typed < 0 || typed > most {
			return fmt.Errorf("must be a whole number from 0 to %d", most)
		}
		*target = int(typed)
		return nil
	}}
}

func flag(target *bool) value {
	return value{func() any { return *target }, func(raw any) error {
		typed, ok := raw.(bool)
		if !ok {
			return errors.New("must be true or false")
		}
		*target = typed
		return nil
	}}
}

func parseCountry(typed string) (string, error) {
	region, err := language.ParseRegion(typed)
	if region = region.Canonicalize(); err != nil || !region.IsCountry() {
		return "", errors.New("must be a country's two letters, such as GB or US")
	}
	return region.String(), nil
}

// parsePainter falls back on no painter: a misspelt "none" must not cost money.
func parsePainter(typed string) (Painter, error) {
	if painter := Painter(strings.ToLower(typed)); slices.Contains(Painters(), painter) {
		return painter, nil
	}
	return PainterNone, errors.New(`must be "auto", "fooocus", "openai" or "none"`)
}

func parseVoice(typed string) (Voice, error) {
	if voice := Voice(strings.ToLower(typed)); slices.Contains(Voices(), voice) {
		return voice, nil
	}
	return VoiceOff, errors.New(`must be "off", "computer" or "openai"`)
}

var (
	// agentText is what can stand between the brackets of a User-Agent.
	agentText = regexp.MustCompile(`^[!-'*-~]{1,200}$`)
	// knownContact has the forms that Wikimedia's servers recognise (contact_info.lua in its operations/puppet). An
	// email address needs a letter in the first part of its domain, and two letters at the start of the second.
	knownContact = regexp.MustCompile(`^https?://[\w-]+\..|[\w.+-]@[\w-]*[a-zA-Z][\w-]*\.[a-zA-Z]{2}`)
)

// parseContact refuses a contact that Wikimedia would overlook: the game would count on a higher limit than it has.
func parseContact(typed string) (string, error) {
	if !agentText.MatchString(typed) || !knownContact.MatchString(typed) {
		return "", errors.New("must be an email address, or a web address that starts with https://. " +
			"Wikipedia does not recognise a domain of digits, such as 163.com")
	}
	return typed, nil
}

func parseModel(typed string) (string, error) {
	if strings.ContainsAny(typed, "? \t\r\n") {
		return typed, errors.New("must be a model's name, with no spaces")
	}
	return typed, nil
}

// parseURL keeps a bad address: falling back on the default would send a proxy's key to the real service.
func parseURL(typed string) (string, error) {
	address := WebAddress(typed)
	parsed, err := url.Parse(address)
	if err != nil || !isWeb(parsed) || strings.ContainsAny(address, "?#") {
		return typed, errors.New("must be a web address, such as http://127.0.0.1:8888")
	}
	return address, nil
}

// parseSite keeps any last slash, which to some servers matters. It falls back on no links, since bad ones would be
// sent to friends.
func parseSite(typed string) (string, error) {
	if strings.EqualFold(typed, noSite) {
		return noSite, nil
	}
	if !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	parsed, err := url.Parse(typed)
	if err != nil || !isWeb(parsed) || strings.ContainsAny(typed, "?#") {
		return noSite, errors.New(`must be the site's web address, with no ? or #, or "none"`)
	}
	return parsed.String(), nil
}

func isWeb(address *url.URL) bool {
	return address.Hostname() != "" && (address.Scheme == "http" || address.Scheme == "https")
}

// WebAddress completes an address as people type it: "127.0.0.1:8888/" becomes "http://127.0.0.1:8888".
func WebAddress(typed string) string {
	typed = strings.TrimSpace(typed)
	if typed != "" && !strings.Contains(typed, "://") {
		typed = "http://" + typed
	}
	return strings.TrimRight(typed, "/")
}
