// Package season works out the figures of a club's year, or of all its time, for the terminal, the TV and the
// phones alike. It is pure, and counts only results that have been shown and stand.
package season

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// AllTime stands for every year at once.
const AllTime = 0

// A Season is the figures of a span of nights. Its lists are whole, and best first.
type Season struct {
	Year      int        // or AllTime
	Nights    int        // as club.CountNights counts them
	Contests  int        // results with two films or more
	Winners   []Winner   // oldest first
	Standings []Standing // by wins, then by luck
	BestFilms []Winner   // those with a rating, by stars
	InVain    []Hopeful  // films put up twice or more that have not won, by how often
	Upset     *Winner    // the winner that had the least chance; nil if none had under a half
}

// A Winner is one result.
type Winner struct {
	Night   house.Date
	Film    identity.Film // the one that was watched
	Backers []identity.Name
	Chance  float64 // its share; 1 if there was no contest
	Field   int     // how many films were put up
	Stars   float64 // the mean rating; 0 if none
	Ratings int
}

// A Standing is one person's record.
type Standing struct {
	Name     identity.Name
	Place    int     // counted from 1; only people with the same wins and luck share one
	Picks    int     // results that they put a film up for
	Wins     int     // with or without a contest
	Contests int     // of those results, the ones with two films or more
	Won      int     // of those contests
	Expected float64 // the sum of their chances in those contests

	Drought        int // contests lost since their last win
	LongestDrought int // the most contests lost in a row

	Stars   float64 // the mean rating of their winners; 0 if none was rated
	Rated   int     // how many were
	Retired bool
}

// Luck is their wins less their expected wins. Nights with no contest play no part.
func (s Standing) Luck() float64 { return float64(s.Won) - s.Expected }

// ExpectedWins is what Wins would be with no luck. A night with no contest was a sure win, so it adds 1.
func (s Standing) ExpectedWins() float64 { return s.Expected + float64(s.Wins-s.Won) }

// compare orders by wins and then by luck, best first. Luck is rounded, since equal sums of shares can differ in their
// last bits.
func compare(a, b Standing) int {
	const precision = 1e6
	return cmp.Or(b.Wins-a.Wins, cmp.Compare(math.Round(b.Luck()*precision), math.Round(a.Luck()*precision)))
}

// Unopposed gives "3 wins with no contest", or "" if they have none.
func (s Standing) Unopposed() string {
	if s.Wins == s.Won {
		return ""
	}
	return english.Counted(s.Wins-s.Won, "win") + " with no contest"
}

// A Hopeful is a film that has been put up more than once, and has never won.
type Hopeful struct {
	Film    identity.Film
	Times   int
	Backers []identity.Name
}

// Years returns the years that have a result, the latest first.
func Years(past club.Overview) []int {
	var years []int
	for _, result := range slices.Backward(past.Contests) {
		if result.Stands() {
			years = append(years, result.Night.Year())
		}
	}
	return slices.Compact(years)
}

// Of returns the season of a year, or of AllTime.
func Of(past club.Overview, year int) Season {
	season := Season{Year: year}
	table, tried := standings{rules: past.Rules, rows: map[string]*Standing{}}, hopefuls{}
	for _, result := range past.Contests {
		if !result.Stands() || year != AllTime && result.Night.Year() != year {
			continue
		}
		season.add(result)
		table.add(result)
		tried.add(result, past.Rules)
	}
	season.Standings, season.InVain = table.ranked(past.People), tried.ranked()
	for i, winner := range slices.Backward(season.Winners) {
		if winner.Ratings > 0 {
			season.BestFilms = append(season.BestFilms, winner)
		}
		if winner.Chance < 0.5 && (season.Upset == nil || winner.Chance < season.Upset.Chance) {
			season.Upset = &season.Winners[i]
		}
	}
	slices.SortStableFunc(season.BestFilms, func(a, b Winner) int {
		return cmp.Or(cmp.Compare(b.Stars, a.Stars), b.Ratings-a.Ratings)
	})
	return season
}

func (s *Season) add(result club.Summary) {
	if len(s.Winners) == 0 || s.Winners[len(s.Winners)-1].Night != result.Night {
		s.Nights++
	}
	if len(result.Films) > 1 {
		s.Contests++
	}
	watched, _ := result.Watched()
	s.Winners = append(s.Winners, Winner{
		Night: result.Night, Film: watched.Film, Backers: watched.Backers, Chance: result.Films.Share(result.Winner),
		Field: len(result.Films), Stars: result.Stars(), Ratings: len(result.Ratings),
	})
}

// ByLuck returns those who have been in a contest, the luckiest first.
func (s Season) ByLuck() []Standing {
	return s.those(func(row Standing) bool { return row.Contests > 0 }, Standing.Luck)
}

// Droughts returns those who lost their last contest and have not retired, the longest wait first.
func (s Season) Droughts() []Standing {
	return s.those(func(row Standing) bool { return row.Drought > 0 && !row.Retired },
		func(row Standing) float64 { return float64(row.Drought) })
}

// BestPickers returns those whose winners were rated, by stars.
func (s Season) BestPickers() []Standing {
	return s.those(func(row Standing) bool { return row.Rated > 0 }, func(row Standing) float64 { return row.Stars })
}

func (s Season) those(count func(Standing) bool, score func(Standing) float64) []Standing {
	rows := slices.DeleteFunc(slices.Clone(s.Standings), func(row Standing) bool { return !count(row) })
	slices.SortStableFunc(rows, func(a, b Standing) int { return cmp.Compare(score(b), score(a)) })
	return rows
}

// standings add up each person's record, by the key of their name.
type standings struct {
	rules house.Rules
	rows  map[string]*Standing
}

func (t standings) add(result club.Summary) {
	for film, entry := range result.Films {
		for _, backer := range entry.Backers {
			name := t.rules.Person(backer)
			row := t.rows[name.Key()]
			if row == nil {
				row = &Standing{Name: name}
				t.rows[name.Key()] = row
			}
			row.add(result, film)
		}
	}
}

func (s *Standing) add(result club.Summary, film int) {
	fought := len(result.Films) > 1
	s.Picks++
	if fought {
		s.Contests++
		s.Expected += result.Films.Share(film)
	}
	if film != result.Winner {
		s.Drought++
		s.LongestDrought = max(s.LongestDrought, s.Drought)
		return
	}
	s.Wins++
	s.Drought = 0
	if fought {
		s.Won++
	}
	if len(result.Ratings) > 0 {
		s.Rated++
		s.Stars += (result.Stars() - s.Stars) / float64(s.Rated)
	}
}

func (t standings) ranked(people []club.Person) []Standing {
	for _, person := range people {
		if row := t.rows[person.Name.Key()]; row != nil {
			row.Retired = person.Retired
		}
	}
	rows := make([]Standing, 0, len(t.rows))
	for _, key := range slices.Sorted(maps.Keys(t.rows)) {
		rows = append(rows, *t.rows[key])
	}
	slices.SortStableFunc(rows, compare)
	for i := range rows {
		rows[i].Place = i + 1
		if i > 0 && compare(rows[i], rows[i-1]) == 0 {
			rows[i].Place = rows[i-1].Place
		}
	}
	return rows
}

// hopefuls are the films that were put up, by the key of each title.
type hopefuls map[string][]*hopeful

type hopeful struct {
	Hopeful
	last house.Date
	won  bool
}

func (h hopefuls) add(result club.Summary, rules house.Rules) {
	if result.Instead != (identity.Film{}) {
		h.find(result.Instead).won = true
	}
	for film, entry := range result.Films {
		tried := h.find(entry.Film)
		tried.Times++
		tried.last, tried.won = result.Night, tried.won || film == result.Winner
		for _, backer := range entry.Backers {
			if name := rules.Person(backer); !name.In(tried.Backers) {
				tried.Backers = append(tried.Backers, name)
			}
		}
	}
}

func (h hopefuls) find(film identity.Film) *hopeful {
	key := identity.TitleKey(film.Label())
	for _, known := range h[key] {
		if known.Film == film || known.Film.Is(film) {
			known.Film = known.Film.Filled(film)
			return known
		}
	}
	first := &hopeful{Hopeful: Hopeful{Film: film}}
	h[key] = append(h[key], first)
	return first
}

func (h hopefuls) ranked() []Hopeful {
	var vain []*hopeful
	for _, namesakes := range h {
		for _, tried := range namesakes {
			if !tried.won && tried.Times > 1 {
				vain = append(vain, tried)
			}
		}
	}
	slices.SortFunc(vain, func(a, b *hopeful) int {
		return cmp.Or(b.Times-a.Times, cmp.Compare(b.last, a.last), cmp.Compare(a.Film.String(), b.Film.String()))
	})
	films := make([]Hopeful, len(vain))
	for i, tried := range vain {
		films[i] = tried.Hopeful
	}
	return films
}

// Title gives "2026" or "All time".
func (s Season) Title() string { return YearTitle(s.Year) }

// YearTitle gives "2026", or "All time" for AllTime.
func YearTitle(year int) string {
	if year == AllTime {
		return "All time"
	}
	return strconv.Itoa(year)
}

// Extent gives "41 nights, 37 contests".
func (s Season) Extent() string {
	if s.Contests == 0 {
		return english.Counted(s.Nights, "night")
	}
	return english.Counted(s.Nights, "night") + ", " + english.Counted(s.Contests, "contest")
}

// Signed gives luck to so many decimals, as "+1.3" or "-0.4", and never a negative zero.
func Signed(luck float64, decimals int) string {
	text := fmt.Sprintf("%+.*f", decimals, luck)
	if strings.Trim(text, "-0.") == "" {
		return "+" + text[1:]
	}
	return text
}

// Stars gives a mean rating as "4.3".
func Stars(mean float64) string { return fmt.Sprintf("%.1f", mean) }
