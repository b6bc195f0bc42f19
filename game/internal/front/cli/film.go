package cli

import (
	"fmt"
	"slices"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/wording"
)

type filmJSON struct {
	wording.FilmJSON
	Wins *int64 `json:"wins,omitempty"`
}

// unshownJSON is all that may be said of a contest whose result has not been shown.
type unshownJSON struct {
	Mode     contest.Mode `json:"mode"`
	Recorded bool         `json:"recorded"`
	Films    []filmJSON   `json:"films"`
}

func toJSON(film identity.Film) filmJSON { return filmJSON{FilmJSON: wording.JSON(film)} }

func filmsJSON(lineup house.Lineup) []filmJSON {
	films := make([]filmJSON, len(lineup))
	for i := range lineup {
		films[i].FilmJSON = wording.EntryJSON(lineup, i)
	}
	return films
}

// orEmpty keeps null out of the JSON.
func orEmpty[T any](items []T) []T { return append([]T{}, items...) }

// backersOf gives "Ana and Ben", or "Ana and 2 more" when some picks had no name.
func backersOf(entry house.Entry) string {
	switch nameless := entry.Picks - len(entry.Backers); {
	case nameless == 0 || entry.Picks == 1:
		return english.Listed(entry.Backers)
	case nameless == entry.Picks:
		return english.Counted(nameless, "pick")
	default:
		return english.Listed(append(slices.Clone(entry.Backers), identity.Name(fmt.Sprintf("%d more", nameless))))
	}
}
