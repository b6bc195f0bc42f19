package settings

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const key = "sk-0123456789-invented"

// storeWith returns a store in a new home, with a config.toml unless it is empty, and NAME=value variables.
func storeWith(t *testing.T, config string, variables ...string) *Store {
	t.Helper()
	environment := map[string]string{"SUPERSIMBROS_HOME": filepath.Join(t.TempDir(), "home")}
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		environment[name] = value
	}
	store := NewStore(func(name string) string { return environment[name] })
	store.country = func() string { return "GB" }
	if config != "" {
		_ = os.Mkdir(filepath.Dir(store.Folders.Config), 0o755)
		if err := os.WriteFile(store.Folders.Config, []byte(config), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return store
}

func saved(store *Store) string {
	text, _ := os.ReadFile(store.Folders.Config)
	return string(text)
}

func TestAFirstRunHasTheDefaultsAndLeavesNothingBehind(t *testing.T) {
	store, want := storeWith(t, ""), Defaults()
	want.Country = "GB"
	if got, err := store.Load(); got != want || err != nil || got.ActivePainter() != PainterNone {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := store.Update(func(*Settings) {}); err != nil {
		t.Error(err)
	}
	if _, err := os.Stat(filepath.Dir(store.Folders.Config)); err == nil {
		t.Error("the home folder was created")
	}
}

func TestOneHomeHoldsEverything(t *testing.T) {
	in := func(name string) string { return filepath.Join("club", name) }
	if got, want := locate("club"), (Folders{in("config.toml"), in("history.json"), in("cache"), in("shared")}); got != want {
		t.Errorf("got %+v", got)
	}
	if got := locate(""); !strings.HasSuffix(got.History, filepath.Join("supersimbros", "history.json")) {
		t.Errorf("got %+v", got)
	}
}

// The names in this file are stored on people's machines, and so may never change.
const everything = `country = "NZ"
painter = "openai"

[tmdb]
api_key = "t"
base_url = "https://t.test/3"
image_url = "https://t.test/t/p"

[wikipedia]
enabled = true
offered = true
contact = "ana@example.org"
api_url = "https://w.test/w/api.php"
wikidata_url = "https://d.test/w/api.php"

[openai]
api_key = "o"
base_url = "https://o.test/v1"
chat_model = "chat"
image_model = "image"
speech_model = "speech"

[fooocus]
url = "http://studio.test:8888"
api_key = "f"

[phones]
enabled = true

[show]
monitor = 2
volume = 0
mute = true
calm = true
voice = "computer"
`

func TestEverySettingIsSavedUnderItsNameAndComesBack(t *testing.T) {
	want := Settings{
		Country: "NZ", Painter: PainterOpenAI,
		TMDB:      TMDB{NewSecret("t"), "https://t.test/3", "https://t.test/t/p"},
		OpenAI:    OpenAI{NewSecret("o"), "https://o.test/v1", "chat", "image", "speech"},
		Fooocus:   Fooocus{"http://studio.test:8888", NewSecret("f")},
		Window:    Window{Monitor: 2, Mute: true, Calm: true, Voice: VoiceComputer},
		Wikipedia: Wikipedia{true, true, "ana@example.org", "https://w.test/w/api.php", "https://d.test/w/api.php"},
		Phones:    Phones{Enabled: true},
	}
	store := storeWith(t, "")
	got, err := store.Update(func(s *Settings) {
		*s = want
		s.Country, s.Fooocus.URL, s.TMDB.Key = "nz", " studio.test:8888/", NewSecret(" t\r\n")
	})
	if got != want || err != nil || saved(store) != everything {
		t.Errorf("got %+v, %v, and saved:\n%s", got, err, saved(store))
	}
	fromPowerShell, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(everything)
	for _, config := range []string{"\ufeff" + everything, fromPowerShell} {
		if got, err := storeWith(t, config).Load(); got != want || err != nil {
			t.Errorf("loaded %+v, %v", got, err)
		}
	}
}

func TestTheEnvironmentBeatsTheFileAndIsNeverSaved(t *testing.T) {
	store := storeWith(t, everything, "TMDB_API_KEY="+key, "FOOOCUS_URL=http://other.test", "OPENAI_API_KEY= ")
	edited, _ := store.Load()
	if edited.TMDB.Key.Reveal() != key || edited.Fooocus.URL != "http://other.test" || edited.OpenAI.Key.Reveal() != "o" {
		t.Errorf("got %+v", edited)
	}
	if got := store.Overrides(); !slices.Equal(got, []string{"TMDB_API_KEY", "FOOOCUS_URL"}) {
		t.Errorf("overrides: %v", got)
	}
	edited.Window.Volume = 5
	_, err := store.Update(func(s *Settings) { *s = edited })
	if err != nil || saved(store) != strings.Replace(everything, "volume = 0", "volume = 5", 1) {
		t.Errorf("%v; saved:\n%s", err, saved(store))
	}
}

func TestSavingLocksOthersOut(t *testing.T) {
	store := storeWith(t, everything)
	if _, err := store.Update(func(s *Settings) { s.Window.Volume = 5 }); err != nil {
		t.Error(err)
	}
	if info, _ := os.Stat(store.Folders.Config); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file's mode is %v", info.Mode())
	}
}

func TestADamagedFileIsNamedButNeitherQuotedNorOverwritten(t *testing.T) {
	for config, want := range map[string]string{"[tmdb]\napi_key = " + key: "line 2", "a = 1\n\na = 2": "line 3", `tmdb = "` + key + `"`: "[tmdb]"} {
		store := storeWith(t, config, "FOOOCUS_URL=http://studio.test")
		got, err := store.Load()
		said := fmt.Sprint(err)
		if !strings.Contains(said, want) || strings.Contains(said, "sk-") || !got.Fooocus.Configured() {
			t.Errorf("got %+v, %v", got, err)
		}
		if _, err := store.Update(func(s *Settings) { s.Window.Mute = true }); err == nil || saved(store) != config {
			t.Errorf("%v; saved:\n%s", err, saved(store))
		}
	}
}

func TestABadValueIsNamedAndFallsBackSafely(t *testing.T) {
	for config, safe := range map[string]func(Settings) bool{
		`painter = "nnoe"`:                func(s Settings) bool { return s.Painter == PainterNone },
		`web_url = "a.example/#x"`:        func(s Settings) bool { return s.Site() == "" },
		`country = "Narnia"`:              func(s Settings) bool { return s.Country == "GB" },
		`show.volume = 101`:               func(s Settings) bool { return s.Window.Volume == 80 },
		`show.voice = "loud"`:             func(s Settings) bool { return s.Window.Voice == VoiceOff },
		`wikipedia.enabled = "yes"`:       func(s Settings) bool { return !s.Wikipedia.Enabled },
		`wikipedia.contact = "a@b.c) (x"`: func(s Settings) bool { return s.Wikipedia.Contact == "" },
		`show.mute = "yes"`:               func(s Settings) bool { return !s.Window.Mute },
		`tmdb.api_key = 12`:               func(s Settings) bool { return !s.TMDB.Configured() },
		`openai.base_url = "ftp://"`:      func(s Settings) bool { return s.OpenAI.BaseURL != "" },
		`openai.chat_model = "a b"`:       func(s Settings) bool { return s.OpenAI.ChatModel != DefaultChatModel },
	} {
		name, _, _ := strings.Cut(config, " ")
		if got, err := storeWith(t, config).Load(); !safe(got) || !strings.HasPrefix(fmt.Sprint(err), name+" in ") {
			t.Errorf("%s gave %+v, %v", config, got, err)
		}
	}
	store := storeWith(t, "painter = 'nnoe'\n")
	if _, err := store.Update(func(s *Settings) { s.Country = "Narnia" }); err == nil {
		t.Error("a bad country was saved")
	}
	_, err := store.Update(func(s *Settings) { s.Painter = PainterAuto })
	if err != nil || saved(store) != "painter = \"auto\"\n" {
		t.Errorf("%v; saved:\n%s", err, saved(store))
	}
}

func TestTheSiteIsTheBuildsUnlessTheHostNamesAnother(t *testing.T) {
	publishedAt = "https://built.example/game/"
	defer func() { publishedAt = "" }()
	for config, want := range map[string]string{
		``: publishedAt, `web_url = "None"`: "", `web_url = "own.example/film night/"`: "https://own.example/film%20night/",
		`web_url = "http://127.0.0.1:8000/index.html"`: "http://127.0.0.1:8000/index.html",
	} {
		if got, err := storeWith(t, config).Load(); got.Site() != want || err != nil {
			t.Errorf("%s gives %q, %v, want %q", config, got.Site(), err, want)
		}
	}
}

func TestAContactCountsOnlyInAFormThatWikimediaKnows(t *testing.T) {
	for typed, want := range map[string]bool{
		"ana@example.org": true, "a.b+c@mail-1.example.org": true, "12345@q2.example": true, "https://example.org/~ana": true,
		"name@163.com": false, "name@mail.163.com": false, "ana@example.o": false, "ana!@example.org": false,
		"https://~.example": false, "example.org": false,
	} {
		if _, err := parseContact(typed); (err == nil) != want {
			t.Errorf("%s: %v", typed, err)
		}
	}
}

func TestWritersDoNotUndoEachOther(t *testing.T) {
	store := storeWith(t, "")
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() { _, _ = store.Update(func(s *Settings) { s.Window.Volume++ }) })
	}
	writers.Wait()
	if got, _ := store.Load(); got.Window.Volume != 88 {
		t.Errorf("the volume is %d", got.Window.Volume)
	}
}

func TestTheCountryComesFromTheLocale(t *testing.T) {
	for locale, want := range map[string]string{
		"pt-BR": "BR", "de-AT@euro": "AT", "zh-Hant_TW": "TW", "C": "", "es-419": "", "": "",
	} {
		if got := countryOf(locale); got != want {
			t.Errorf("%q gave %q; want %q", locale, got, want)
		}
	}
}

func TestASecretNeverPrints(t *testing.T) {
	all := Settings{TMDB: TMDB{Key: NewSecret(key)}}
	encoded, _ := json.Marshal(all)
	var shown strings.Builder
	shown.WriteString(string(encoded) + all.TMDB.Key.Redact("bad key "+key))
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%x", "%d"} {
		for _, holder := range []any{all.TMDB.Key, all, &all, struct{ hidden Settings }{all}} {
			fmt.Fprintf(&shown, verb, holder)
		}
	}
	if strings.Contains(shown.String(), key) || strings.Contains(shown.String(), fmt.Sprintf("%x", key)) {
		t.Errorf("the key is in %s", shown.String())
	}
}
