package phones

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/season"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
	"supersimbros/game/internal/tell/wording"
)

// suggestPatience is short because a phone has few connections, and its pick may be waiting for one.
const suggestPatience = 4 * time.Second

// serveSuggestions lists the catalog's films for ?q=, each with any house rule that would refuse it. A catalog that
// fails gives none, and the guest types on.
func (s *server) serveSuggestions(w http.ResponseWriter, r *http.Request) error {
	if err := s.guestsAndRemotes(s.askerOf(r)); err != nil {
		return err
	}
	films := []filmState{}
	if typed, err := parse.Film(r.URL.Query().Get("q")); err == nil {
		ctx, cancel := context.WithTimeout(r.Context(), suggestPatience)
		defer cancel()
		suggestions, _ := s.catalog.Suggest(ctx, typed)
		for _, suggestion := range suggestions {
			film := s.gallery.describe(exhibit{film: suggestion.Film, suggestion: &suggestion})
			if refusal := s.evening.Snapshot().Rules.CheckFilm(suggestion.Film); refusal != nil {
				film.Note = refusal.Reason()
			}
			films = append(films, film)
		}
	}
	writeJSON(w, http.StatusOK, films)
	return nil
}

// The season page has the top of each list, and the latest posters.
const (
	longestBoard = 5
	widestWall   = 120
)

type seasonState struct {
	Year      int           `json:"year"` // 0 is all time
	Years     []int         `json:"years"`
	Extent    string        `json:"extent"`
	Record    *recordState  `json:"record,omitempty"` // of this phone's person
	Standings []recordState `json:"standings"`
	Boards    []boardState  `json:"boards"`
	Wall      []filmState   `json:"wall"` // the latest first
}

type recordState struct {
	Name    identity.Name `json:"name"`
	Place   string        `json:"place"`
	Wins    int           `json:"wins"`
	Picks   int           `json:"picks"`
	Luck    string        `json:"luck"`
	Drought int           `json:"drought"`
}

type boardState struct {
	Title string      `json:"title"`
	Lines []lineState `json:"lines"`
}

type lineState struct {
	Subject string `json:"subject"`
	Figure  string `json:"figure"`
}

// serveSeason gives the figures of ?year=, or else of the latest year that has any.
func (s *server) serveSeason(w http.ResponseWriter, r *http.Request) error {
	past := s.evening.Snapshot().Past
	state := seasonState{Years: append([]int{}, season.Years(past)...), Standings: []recordState{}, Wall: []filmState{}}
	if asked := r.URL.Query().Get("year"); asked != "" {
		year, err := strconv.Atoi(asked)
		if err != nil {
			return refuse(http.StatusBadRequest, "The year must be a number, or 0 for all time.")
		}
		state.Year = year
	} else if len(state.Years) > 0 {
		state.Year = state.Years[0]
	}
	s.reckoning.Lock() // It reads the whole history, so a flood of these gets one core at most.
	figures := season.Of(past, state.Year)
	s.reckoning.Unlock()

	state.Extent, state.Boards = figures.Extent(), boardsOf(figures)
	for _, row := range figures.Standings {
		record := recordState{row.Name, english.Ordinal(row.Place), row.Wins, row.Picks, season.Signed(row.Luck(), 1), row.Drought}
		if state.Standings = append(state.Standings, record); row.Name.Is(s.nameOf(s.askerOf(r))) {
			state.Record = &record
		}
	}
	for _, winner := range slices.Backward(figures.Winners[max(len(figures.Winners)-widestWall, 0):]) {
		film := s.gallery.describe(exhibit{film: winner.Film})
		film.By, film.Note = english.Listed(winner.Backers), winner.Night.Short(past.Night)
		state.Wall = append(state.Wall, film)
	}
	writeJSON(w, http.StatusOK, state)
	return nil
}

func boardsOf(figures season.Season) []boardState {
	var upsets []season.Winner
	if figures.Upset != nil {
		upsets = append(upsets, *figures.Upset)
	}
	boards := []boardState{
		board("Best-rated films", figures.BestFilms, func(w season.Winner) lineState {
			return lineState{w.Film.String(), season.Stars(w.Stars) + " ★"}
		}),
		board("Best-rated pickers", figures.BestPickers(), func(p season.Standing) lineState {
			return lineState{string(p.Name), season.Stars(p.Stars) + " ★"}
		}),
		board("Waiting for a win", figures.Droughts(), func(p season.Standing) lineState {
			return lineState{string(p.Name), english.Counted(p.Drought, "contest")}
		}),
		board("Put up in vain", figures.InVain, func(h season.Hopeful) lineState {
			return lineState{h.Film.String(), fmt.Sprint(h.Times, " times")}
		}),
		board("Biggest upset", upsets, func(w season.Winner) lineState {
			return lineState{w.Film.String(), wording.Percent(w.Chance) + " chance"}
		}),
	}
	return slices.DeleteFunc(boards, func(b boardState) bool { return len(b.Lines) == 0 })
}

func board[Item any](title string, items []Item, line func(Item) lineState) boardState {
	b := boardState{Title: title}
	for _, item := range items[:min(len(items), longestBoard)] {
		b.Lines = append(b.Lines, line(item))
	}
	return b
}
