package history

import (
	"time"

	"supersimbros/game/internal/rules/house"
)

// historyFormat is the newest format of the history. Anything that an earlier program could not keep needs a new one.
const historyFormat = 3

// These types are the file, and every later release must read them. But for house.Settings, whose JSON is fixed, they
// share nothing with the types in memory, which are free to change.
// Formats 2 and 3 only added fields, so these types read all three.

type storedHistory struct {
	Version  int            `json:"version"`
	Contests []storedRecord `json:"contests"`
	Watched  []storedFilm   `json:"watched,omitempty"`
	Retired  []string       `json:"retired,omitempty"`
	Answers  []storedAnswer `json:"answers,omitempty"`
	People   []storedAlias  `json:"people,omitempty"`
	Removed  storedRemovals `json:"removed,omitzero"`
	Rules    []storedRule   `json:"rules,omitempty"`
	Draws    []storedDraw   `json:"unfinished_draws,omitempty"`
	Ahead    storedAhead    `json:"picks_ahead,omitzero"`
}

type storedRecord struct {
	ID          int                         `json:"id"`
	Key         string                      `json:"key"`
	Order       int64                       `json:"order"`
	Follows     []string                    `json:"follows,omitempty"`
	Date        string                      `json:"date"`
	RecordedAt  time.Time                   `json:"recorded_at,omitzero"`
	Films       []storedEntry               `json:"films"`
	Setup       *storedSetup                `json:"setup,omitempty"` // absent for a night entered by hand
	Attempt     int                         `json:"attempt"`
	Winner      *int                        `json:"winner,omitempty"`
	Shown       bool                        `json:"shown"`
	Sealed      bool                        `json:"sealed,omitempty"`
	Forced      bool                        `json:"forced,omitempty"`
	Undone      bool                        `json:"undone,omitempty"`
	Unwatchable bool                        `json:"unwatchable,omitempty"`
	Restored    int                         `json:"times_restored,omitempty"`
	Struck      bool                        `json:"struck,omitempty"`
	Unstruck    int                         `json:"times_unstruck,omitempty"`
	Instead     storedFilm                  `json:"instead,omitzero"`
	InsteadWas  []storedVersion[storedFilm] `json:"instead_edits,omitempty"`
	Note        string                      `json:"note,omitempty"`
	NoteWas     []storedVersion[string]     `json:"note_edits,omitempty"`
	Ratings     []storedRating              `json:"ratings,omitempty"`
	Rules       house.Settings              `json:"rules,omitzero"` // absent for the defaults
	Receipt     *storedReceipt              `json:"receipt,omitempty"`
	Voided      []string                    `json:"void_draws,omitempty"`
}

type storedReceipt struct {
	Terms  string        `json:"terms"`
	Pledge string        `json:"pledge"`
	Secret string        `json:"secret,omitempty"`
	Throws []storedThrow `json:"throws"`
	Seed   uint64        `json:"seed,string,omitempty"`
	Moves  []int8        `json:"moves,omitempty"`
}

type storedThrow struct {
	Name  string `json:"name"`
	Hash  string `json:"hash,omitempty"`  // in an unfinished draw
	Nonce string `json:"nonce,omitempty"` // in a receipt
}

type storedDraw struct {
	Date    string        `json:"date"`
	BeganAt time.Time     `json:"began_at,omitzero"`
	Terms   string        `json:"terms"`
	Pledge  string        `json:"pledge"`
	Secret  string        `json:"secret,omitempty"`
	Throws  []storedThrow `json:"throws,omitempty"`
	Void    string        `json:"void,omitempty"`
	Missing []string      `json:"missing,omitempty"`
}

type storedRule struct {
	Name  string               `json:"name"`
	Value int                  `json:"value"`
	Edits []storedVersion[int] `json:"edits,omitempty"`
}

type storedAhead struct {
	Date  string       `json:"date"`
	Picks []storedPick `json:"picks"`
}

type storedPick struct {
	Name string     `json:"name"`
	Film storedFilm `json:"film"`
}

type storedBoost struct {
	Backer  int `json:"backer"`
	Drought int `json:"lost"`
	Extra   int `json:"extra"`
	Dropped int `json:"dropped,omitempty"`
}

type storedSetup struct {
	Mode      string          `json:"mode"`
	Seed      uint64          `json:"seed,string,omitempty"` // many JSON tools round numbers this large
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
	Backers []string                    `json:"backers,omitempty"`
	Picks   int                         `json:"picks"`
	Boosts  []storedBoost               `json:"catch_up,omitempty"`
	Edits   []storedVersion[storedFilm] `json:"edits,omitempty"`
}

type storedRating struct {
	By    string                   `json:"by,omitempty"`
	Stars float64                  `json:"stars"`
	Edits []storedVersion[float64] `json:"edits,omitempty"`
}

type storedAnswer struct {
	Name      string     `json:"name,omitempty"`
	KnownName string     `json:"known_name,omitempty"`
	Film      storedFilm `json:"film,omitzero"`
	KnownFilm storedFilm `json:"known_film,omitzero"`
	Same      bool       `json:"same"`
}

type storedAlias struct {
	Filed string `json:"filed_as"`
	storedCalled
	Edits []storedVersion[storedCalled] `json:"edits,omitempty"`
}

type storedCalled struct {
	Name       string `json:"name,omitempty"`
	MergedInto string `json:"merged_into,omitempty"`
}

type storedVersion[T any] struct {
	Step     int  `json:"step"`
	Value    T    `json:"value"`
	Replaced bool `json:"replaced,omitempty"`
}

type storedRemovals struct {
	Watched []storedRemoval[storedFilm]   `json:"watched,omitempty"`
	Retired []storedRemoval[string]       `json:"retired,omitempty"`
	Answers []storedRemoval[storedAnswer] `json:"answers,omitempty"`
}

type storedRemoval[T any] struct {
	Value T   `json:"value"`
	Times int `json:"times"`
}
