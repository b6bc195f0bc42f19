package draw

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// Terms are all that is settled before the seed is drawn.
type Terms struct {
	Night    house.Date
	Attempt  int // 0 for practice
	Practice bool
	Forced   bool // a house rule is overruled
	Rules    house.Settings
	Films    house.Lineup
	Setup    contest.Setup
}

// termsVersion is the newest form of the terms' text.
const termsVersion = 1

// These types are the terms' text. Receipts are kept for good, so every later release must read them.

type termsJSON struct {
	Version  int            `json:"version"`
	Night    string         `json:"night"`
	Attempt  int            `json:"attempt"`
	Practice bool           `json:"practice,omitempty"`
	Forced   bool           `json:"forced,omitempty"`
	Rules    house.Settings `json:"rules"`
	Films    []filmJSON     `json:"films"`
	Setup    setupJSON      `json:"setup"`
}

type filmJSON struct {
	Title    string          `json:"title,omitempty"`
	Year     int             `json:"year,omitempty"`
	TMDB     identity.TMDBID `json:"tmdb_id,omitempty"`
	IMDb     string          `json:"imdb_id,omitempty"`
	Original string          `json:"original_title,omitempty"`
	Backers  []identity.Name `json:"backers"`
	Picks    int             `json:"picks"`
	Weight   int             `json:"weight"`
	Boosts   []boostJSON     `json:"catch_up,omitempty"`
}

type boostJSON struct {
	Backer  int `json:"backer"`
	Drought int `json:"lost"`
	Extra   int `json:"extra"`
	Dropped int `json:"dropped,omitempty"`
}

type setupJSON struct {
	Mode      string        `json:"mode"`
	Duplicate bool          `json:"duplicate,omitempty"`
	Party     bool          `json:"party,omitempty"`
	Piles     []int64       `json:"piles,omitempty"`
	Entrants  []entrantJSON `json:"entrants"`
}

type entrantJSON struct {
	Film   int           `json:"film"`
	Backer identity.Name `json:"backer,omitempty"`
	HP     arena.HP      `json:"hp_hundredths,omitempty"`
	Human  bool          `json:"human,omitempty"`
}

func (t Terms) text() string {
	written := termsJSON{
		Version: termsVersion, Night: t.Night.String(), Attempt: t.Attempt, Practice: t.Practice,
		Forced: t.Forced, Rules: t.Rules,
		Setup: setupJSON{Mode: t.Setup.Mode.String(), Duplicate: t.Setup.Duplicate, Party: t.Setup.Party, Piles: t.Setup.Piles},
	}
	for _, entry := range t.Films {
		film := filmJSON{
			Title: entry.Title, Year: entry.Year, TMDB: entry.TMDB, IMDb: string(entry.IMDb), Original: entry.Original,
			Backers: append([]identity.Name{}, entry.Backers...), Picks: entry.Picks, Weight: entry.Weight(),
		}
		for _, boost := range entry.Boosts {
			film.Boosts = append(film.Boosts, boostJSON(boost))
		}
		written.Films = append(written.Films, film)
	}
	for _, entrant := range t.Setup.Entrants {
		written.Setup.Entrants = append(written.Setup.Entrants, entrantJSON(entrant))
	}
	text, _ := json.Marshal(written) // These types always marshal.
	return inASCII(string(text))
}

// inASCII escapes all other characters of JSON text. A shell or an editor that saves a receipt in another encoding,
// or normalises its accents, then cannot change what was hashed.
func inASCII(text string) string {
	var escaped strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		if unit < utf8.RuneSelf {
			escaped.WriteByte(byte(unit))
		} else {
			fmt.Fprintf(&escaped, `\u%04x`, unit)
		}
	}
	return escaped.String()
}

// ReadTerms reads the text of terms. It cleans all text, since a receipt can come from anywhere. Contest.Validate checks the setup.
func ReadTerms(text string) (Terms, error) {
	var header struct{ Version int }
	if json.Unmarshal([]byte(text), &header) != nil || header.Version < 1 {
		return Terms{}, errors.New("they are not the terms of a draw")
	}
	if header.Version > termsVersion {
		return Terms{}, errors.New("they are from a newer version of Super Sim Bros")
	}
	var written termsJSON
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&written); err != nil {
		return Terms{}, plainly(err)
	}
	night, nightErr := house.ParseDate(written.Night)
	mode, modeErr := contest.ParseMode(written.Setup.Mode)
	if err := cmp.Or(nightErr, modeErr); err != nil {
		return Terms{}, err
	}
	terms := Terms{
		Night: night, Attempt: written.Attempt, Practice: written.Practice, Forced: written.Forced, Rules: written.Rules,
		Setup: contest.Setup{Mode: mode, Duplicate: written.Setup.Duplicate, Party: written.Setup.Party, Piles: written.Setup.Piles},
	}
	for _, film := range written.Films {
		entry, err := film.entry(terms.Rules)
		if err != nil {
			return Terms{}, err
		}
		terms.Films = append(terms.Films, entry)
	}
	for _, entrant := range written.Setup.Entrants {
		entrant.Backer = cleanName(entrant.Backer)
		terms.Setup.Entrants = append(terms.Setup.Entrants, contest.Entrant(entrant))
	}
	return terms, nil
}

func (f filmJSON) entry(rules house.Settings) (house.Entry, error) {
	entry := house.Entry{Picks: f.Picks, Film: identity.Film{
		Title: identity.CleanText(f.Title), Year: f.Year, TMDB: f.TMDB,
		IMDb: identity.IMDbID(identity.CleanText(f.IMDb)), Original: identity.CleanText(f.Original),
	}}
	for _, backer := range f.Backers {
		entry.Backers = append(entry.Backers, cleanName(backer))
	}
	for _, boost := range f.Boosts {
		if boost.Extra+boost.Dropped != rules.Earned(boost.Drought) {
			return entry, fmt.Errorf("%s has extra weight that the club’s catch-up rule does not give", entry.Film)
		}
		entry.Boosts = append(entry.Boosts, house.Boost(boost))
	}
	switch {
	case entry.Label() == "":
		return entry, errors.New("a film has no title")
	case entry.Weight() != f.Weight:
		return entry, fmt.Errorf("%s has a weight of %d, but its picks count for %d", entry.Film, f.Weight, entry.Weight())
	}
	return entry, nil
}

func cleanName(name identity.Name) identity.Name {
	return identity.Name(identity.CleanText(string(name)))
}
