package cli

import (
	"supersimbros/engine"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/season"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// recordJSON has no winner until that has been shown, and no seed either, since a seed tells the winner.
type recordJSON struct {
	Date   string        `json:"date"`
	Mode   *contest.Mode `json:"mode,omitempty"`
	Seed   *engine.Seed  `json:"seed,string,omitempty"`
	Films  []filmJSON    `json:"films"`
	Winner *int          `json:"winner,omitempty"`
	Forced bool          `json:"forced"`
	Undone bool          `json:"undone"`
	ByHand bool          `json:"by_hand,omitempty"`
	Skill  bool          `json:"skill,omitempty"`

	Unwatchable bool         `json:"unwatchable,omitempty"`
	Instead     filmJSON     `json:"instead,omitzero"`
	Struck      bool         `json:"struck,omitempty"`
	Rating      float64      `json:"rating,omitempty"`
	Ratings     []ratingJSON `json:"ratings,omitempty"`
	Note        string       `json:"note,omitempty"`

	Rules   *house.Settings `json:"rules,omitempty"`
	Receipt *draw.Receipt   `json:"receipt,omitempty"`
	Voided  []string        `json:"voided,omitempty"`
}

type ratingJSON struct {
	By    identity.Name `json:"by,omitempty"`
	Stars float64       `json:"stars"`
}

type personJSON struct {
	Name     identity.Name `json:"name"`
	Contests int           `json:"contests"`
	Wins     int           `json:"wins"`
	Expected float64       `json:"expected_wins"`
}

func recordOf(c club.Summary) recordJSON {
	record := recordJSON{
		Date: c.Night.String(), Films: filmsJSON(c.Films),
		Forced: c.Forced, Undone: c.Undone, ByHand: c.ByHand, Skill: c.Skill,
		Unwatchable: c.Unwatchable, Instead: toJSON(c.Instead), Struck: c.Struck, Rating: c.Stars(), Note: c.Note,
		Ratings: each(c.Ratings, func(r club.Rating) ratingJSON { return ratingJSON(r) }),
		Receipt: c.Receipt, Voided: each(c.Roll.Voided, draw.Void.Sentence),
	}
	_, shown := c.Won()
	if shown {
		record.Winner = &c.Winner
	}
	if !c.ByHand {
		record.Mode, record.Rules = &c.Mode, &c.Rules
	}
	if !c.ByHand && shown {
		record.Seed = &c.Seed
	}
	return record
}

func (s *session) printHistoryJSON(past club.Overview, nights []club.Summary, figures season.Season) error {
	return s.printJSON(struct {
		Contests  []recordJSON    `json:"contests"`
		Watched   []filmJSON      `json:"watched"`
		Barred    []identity.Name `json:"barred"`
		People    []personJSON    `json:"people"`
		Season    *seasonJSON     `json:"season,omitempty"`
		Conflicts []string        `json:"conflicts,omitempty"`
	}{
		each(nights, recordOf),
		each(past.Rules.Watched(), func(seen house.Viewing) filmJSON { return toJSON(seen.Film) }),
		each(past.Rules.Barred(), func(bar house.Refusal) identity.Name { return bar.Person }),
		each(past.People, func(p club.Person) personJSON { return personJSON{p.Name, p.Contests, p.Wins, p.Expected} }),
		seasonOf(figures),
		problems(past.Conflicts),
	})
}

type seasonJSON struct {
	Year      int            `json:"year,omitempty"`
	Nights    int            `json:"nights"`
	Contests  int            `json:"contests"`
	Standings []standingJSON `json:"standings"`
	BestFilms []winnerJSON   `json:"best_films"`
	InVain    []hopefulJSON  `json:"in_vain"`
	Upset     *winnerJSON    `json:"upset,omitempty"`
}

type standingJSON struct {
	Name           identity.Name `json:"name"`
	Picks          int           `json:"picks"`
	Wins           int           `json:"wins"`
	Contests       int           `json:"contests"`
	Luck           float64       `json:"luck"`
	Drought        int           `json:"drought"`
	LongestDrought int           `json:"longest_drought"`
	Rating         float64       `json:"rating,omitempty"`
}

type winnerJSON struct {
	filmJSON
	Date   string  `json:"date"`
	Rating float64 `json:"rating,omitempty"`
}

type hopefulJSON struct {
	filmJSON
	Times int `json:"times"`
}

func seasonOf(figures season.Season) *seasonJSON {
	if figures.Nights == 0 {
		return nil
	}
	all := &seasonJSON{
		Year: figures.Year, Nights: figures.Nights, Contests: figures.Contests, BestFilms: each(figures.BestFilms, winnerOf),
		Standings: each(figures.Standings, func(p season.Standing) standingJSON {
			return standingJSON{p.Name, p.Picks, p.Wins, p.Contests, p.Luck(), p.Drought, p.LongestDrought, p.Stars}
		}),
		InVain: each(figures.InVain, func(h season.Hopeful) hopefulJSON {
			film := toJSON(h.Film)
			film.Backers = orEmpty(h.Backers)
			return hopefulJSON{film, h.Times}
		}),
	}
	if figures.Upset != nil {
		all.Upset = new(winnerOf(*figures.Upset))
	}
	return all
}

func winnerOf(winner season.Winner) winnerJSON {
	film := toJSON(winner.Film)
	film.Backers, film.Share = orEmpty(winner.Backers), winner.Chance
	return winnerJSON{film, winner.Night.String(), winner.Stars}
}

// each never returns nil, which JSON would print as null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
