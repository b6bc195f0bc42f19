package settings

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/adrg/xdg"
	"github.com/jeandeaual/go-locale"
)

// A Store loads and saves the settings. It is safe for concurrent use.
type Store struct {
	Folders Folders

	getenv  func(string) string
	country func() string // asked once, since on macOS it starts a program
	saving  sync.Mutex
}

// NewStore returns the store for an environment, normally os.Getenv. It does not touch the disk.
func NewStore(getenv func(string) string) *Store {
	return &Store{Folders: locate(getenv("SUPERSIMBROS_HOME")), getenv: getenv, country: sync.OnceValue(localCountry)}
}

// Load returns the settings in force. They are fit to use even beside an error, which says in one line what in
// the file or the environment is wrong, and is worth a notice but no more.
func (s *Store) Load() (Settings, error) {
	file, damaged := readFile(s.Folders.Config)
	settings, invalid := s.resolve(file)
	return settings, cmp.Or(damaged, invalid)
}

// Update hands change the settings in force, saves the fields that it alters and no others, and returns the
// settings then in force. So values from the environment and defaults stay out of the file, and writers of
// different fields do not undo each other. On an error nothing is saved; a damaged file is never overwritten.
func (s *Store) Update(change func(*Settings)) (Settings, error) {
	s.saving.Lock()
	defer s.saving.Unlock()
	file, damaged := readFile(s.Folders.Config)
	before, _ := s.resolve(file) // a bad value must not stop the save that mends it
	if damaged != nil {
		return before, damaged
	}
	after := before
	change(&after)
	if after == before {
		return before, nil
	}
	var checked Settings
	old, tidy := before.fields(), checked.fields()
	for i, changed := range after.fields() {
		if changed.get() == old[i].get() {
			continue
		}
		if err := tidy[i].set(changed.get()); err != nil {
			return before, fmt.Errorf("%s %w", changed.name(), err)
		}
		if err := file.put(changed, tidy[i].get()); err != nil {
			return before, err
		}
	}
	if err := file.write(s.Folders.Config); err != nil {
		return before, fmt.Errorf("the settings cannot be saved: %w", err)
	}
	after, _ = s.resolve(file)
	return after, nil
}

// Overrides names the variables, such as TMDB_API_KEY, that are set and so beat whatever is saved.
func (s *Store) Overrides() []string {
	var names []string
	for _, field := range new(Settings).fields() {
		if s.override(field) != "" {
			names = append(names, field.variable)
		}
	}
	return names
}

func (s *Store) override(f field) string {
	if f.variable == "" {
		return ""
	}
	return strings.TrimSpace(s.getenv(f.variable))
}

// resolve lays the file and the environment over the defaults, and reports the first bad value.
func (s *Store) resolve(file file) (Settings, error) {
	settings := Defaults()
	var invalid error
	for _, field := range settings.fields() {
		raw, found := file.get(field)
		source := field.name() + " in " + s.Folders.Config
		if override := s.override(field); override != "" {
			raw, found, source = override, true, field.variable
		}
		if !found {
			continue
		}
		if err := field.set(raw); err != nil && invalid == nil {
			invalid = fmt.Errorf("%s %w", source, err)
		}
	}
	if settings.Country == "" {
		settings.Country = s.country()
	}
	return settings, invalid
}

// Folders are where the program keeps things. They may not exist yet.
type Folders struct {
	Config  string // the file config.toml
	History string // the file history.json
	Cache   string // a folder
	Shared  string // the folder for result cards and clips
}

// locate returns the paths inside home, or the platform's own if home is empty.
func locate(home string) Folders {
	const program = "supersimbros"
	config, data := filepath.Join(xdg.ConfigHome, program), filepath.Join(xdg.DataHome, program)
	cache, shared := filepath.Join(xdg.CacheHome, program), filepath.Join(xdg.UserDirs.Pictures, "Super Sim Bros")
	if home != "" {
		config, data, cache, shared = home, home, filepath.Join(home, "cache"), filepath.Join(home, "shared")
	}
	return Folders{
		Config:  filepath.Join(config, "config.toml"),
		History: filepath.Join(data, "history.json"),
		Cache:   cache,
		Shared:  shared,
	}
}

// localCountry returns the country of the user's locale, or the United States if that names none.
func localCountry() string {
	name, _ := locale.GetLocale() // empty on an error
	return cmp.Or(countryOf(name), "US")
}

// countryOf reads a locale such as "en-GB", "zh-Hant-TW" or "de-AT@euro".
func countryOf(name string) string {
	name, _, _ = strings.Cut(name, "@")
	start := strings.LastIndexAny(name, "_-")
	if start < 0 {
		return ""
	}
	country, _ := parseCountry(name[start+1:])
	return country
}
