package history

import "time"

// version is the format's. Anything that an earlier program could not keep needs a new one.
const version = 1

// These types are the file, and every later release must read them. They share nothing with the types in
// memory, which are free to change.

type storedHistory struct {
	Version  int            `json:"version"`
	Contests []storedRecord `json:"contests"`
	Watched  []storedFilm   `json:"watched,omitempty"`
	Retired  []string       `json:"retired,omitempty"`
	Answers  []storedAnswer `json:"answers,omitempty"`
}

type storedRecord struct {
	ID         int           `json:"id"`
	Date       string        `json:"date"`
	RecordedAt time.Time     `json:"recorded_at,omitzero"`
	Films      []storedEntry `json:"films"`
	Setup      *storedSetup  `json:"setup,omitempty"` // absent for a night entered by hand
	Attempt    int           `json:"attempt"`
	Winner     *int          `json:"winner,omitempty"`
	Shown      bool          `json:"shown"`
	Forced     bool          `json:"forced,omitempty"`
	Undone     bool          `json:"undone,omitempty"`
	Struck     bool          `json:"struck,omitempty"`
}

type storedSetup struct {
	Mode      string          `json:"mode"`
	Seed      uint64          `json:"seed,string"` // many JSON tools round numbers this large
	Duplicate bool            `json:"duplicate,omitempty"`
	Party     bool            `json:"party,omitempty"`
	Entrants  []storedEntrant `json:"entrants,omitempty"`
	Piles     []int64         `json:"piles,omitempty"`
	Moves     []int8          `json:"moves,omitempty"`
}

type storedEntrant struct {
	Film   int    `json:"film"`
	Backer string `json:"backer,omitempty"`
	HP     int32  `json:"hp_hundredths,omitempty"`
	Human  bool   `json:"human,omitempty"`
}

type storedFilm struct {
	Title    string `json:"title,omitempty"`
	Year     int    `json:"year,omitempty"`
	TMDB     int    `json:"tmdb_id,omitempty"`
	IMDb     string `json:"imdb_id,omitempty"`
	Original string `json:"original_title,omitempty"`
}

type storedEntry struct {
	storedFilm
	Backers []string `json:"backers,omitempty"`
	Picks   int      `json:"picks"`
}

type storedAnswer struct {
	Name      string     `json:"name,omitempty"`
	KnownName string     `json:"known_name,omitempty"`
	Film      storedFilm `json:"film,omitzero"`
	KnownFilm storedFilm `json:"known_film,omitzero"`
	Same      bool       `json:"same"`
}
