package unpack

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"supersimbros/game/internal/rules/house"
)

var errOtherJSON = errors.New("this is JSON, and neither a club's file nor an export of Trakt. Export the list as CSV, " +
	"or put one film on each line of a text file")

// A traktItem is an entry of Trakt's watched films, history, ratings or lists.
type traktItem struct {
	traktWork            // where the item is the film itself
	Type      string     `json:"type"`
	Movie     *traktWork `json:"movie"`
	Show      *traktWork `json:"show"`

	WatchedAt     string      `json:"watched_at"`
	LastWatchedAt string      `json:"last_watched_at"`
	ListedAt      string      `json:"listed_at"`
	Rating        json.Number `json:"rating"`
}

type traktWork struct {
	Title string      `json:"title"`
	Year  json.Number `json:"year"`
	IDs   struct {
		IMDb string      `json:"imdb"`
		TMDB json.Number `json:"tmdb"`
	} `json:"ids"`
}

// loadTrakt turns Trakt's JSON into a table whose rows keep their items' line numbers. The items may be in
// one array, in several in a row, or in arrays that an object holds.
func (f *File) loadTrakt() error {
	export := traktExport{text: f.Text, decoder: json.NewDecoder(strings.NewReader(f.Text)), line: 1}
	err := export.table.row(1, "Title", "Year", "Type", "Const", "TMDB ID", "Watched date", "Rating10")
	open := 0
	for err == nil {
		var token json.Token
		switch token, err = export.decoder.Token(); token {
		case json.Delim('['), json.Delim('{'):
			open++
		case json.Delim(']'), json.Delim('}'):
			open--
		case "shows", "seasons", "episodes", "movies":
			export.kind = fmt.Sprint(token)
		}
		for err == nil && token == json.Delim('[') && export.decoder.More() {
			err = export.item()
		}
	}
	switch {
	case errors.Is(err, errTooBig):
		return err
	case export.works == 0:
		return errOtherJSON
	case !errors.Is(err, io.EOF) || open != 0:
		return fmt.Errorf("line %d: this JSON is damaged or cut short. Export it again", export.lineNow())
	}
	f.Text, f.Separator = export.table.String(), "\t"
	f.Watchlist = f.Watchlist || export.listed == export.works
	return nil
}

type traktExport struct {
	text          string
	decoder       *json.Decoder
	table         tabbed
	counted, line int // so many bytes of the text end on this line
	works, listed int
	kind          string // the key of the array that is being read
}

func (e *traktExport) lineNow() int {
	offset := int(e.decoder.InputOffset())
	offset = len(e.text) - len(strings.TrimLeft(e.text[offset:], ", \t\n"))
	e.line += strings.Count(e.text[e.counted:max(offset, e.counted)], "\n")
	e.counted = max(offset, e.counted)
	return e.line
}

func (e *traktExport) item() error {
	line := e.lineNow()
	var item traktItem
	err := e.decoder.Decode(&item)
	// A field of another type is left empty, and the rest of the item is still read.
	if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !mistyped {
		return err
	}
	work, kind := item.Movie, "movie"
	if work == nil {
		work, kind = item.Show, "show"
	}
	if work == nil {
		work, kind = &item.traktWork, cmp.Or(item.Type, e.kind)
	}
	if work.Title == "" && work.IDs.IMDb == "" && work.IDs.TMDB == "" {
		return nil
	}
	e.works++
	watched := cmp.Or(item.WatchedAt, item.LastWatchedAt)
	if item.ListedAt != "" && watched == "" {
		e.listed++
	}
	if moment, err := time.Parse(time.RFC3339, watched); err == nil {
		watched = house.Tonight(moment.Local()).String()
	}
	return e.table.row(line, work.Title, work.Year.String(), kind, work.IDs.IMDb, work.IDs.TMDB.String(), watched, item.Rating.String())
}
