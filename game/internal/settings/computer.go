package settings

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/jeandeaual/go-locale"
)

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
