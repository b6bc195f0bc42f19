// Package wording says the things of a movie night the same way in the terminal, on the TV and on a phone.
package wording

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// Percent gives a chance in whole percent, and never rounds a doubt to a certainty.
func Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.01:
		return "<1%"
	case chance > 0.99 && chance < 1:
		return ">99%"
	}
	return fmt.Sprint(math.Round(chance*100), "%")
}

// Backers names who picked a film: "Ana + Ben", "Ana + 2 more", or "" for one nameless pick.
func Backers(entry house.Entry) string {
	var names []string
	for _, backer := range entry.Backers {
		names = append(names, string(backer))
	}
	switch nameless := entry.Picks - len(names); {
	case len(names) == 0 && nameless > 1:
		return fmt.Sprint(nameless, " picks")
	case len(names) > 0 && nameless > 0:
		names = append(names, fmt.Sprint(nameless, " more"))
	}
	return strings.Join(names, " + ")
}

// BackersOf names whom one fighter, lane or seat stands for; "" when that is not known.
func BackersOf(c contest.Contest, entrant int) string {
	e := c.Entrants[entrant]
	if len(c.Entrants) > len(c.Films) {
		return string(e.Backer)
	}
	return Backers(c.Films[e.Film])
}

// SitOutUnder says whom a win bars under a club's rules, as a sentence: "Ana sits out the next 2 nights."
func SitOutUnder(rules house.Settings, winners []identity.Name) string {
	if len(winners) == 0 || rules.Get(house.SitOut) == 0 {
		return "Nobody sits out."
	}
	return SitOut(winners) + " " + rules.SitOutNights() + "."
}

// SitOut gives "Ana sits out" or "Ana and Ben sit out".
func SitOut(people []identity.Name) string {
	switch len(people) {
	case 0:
		return "Nobody sits out"
	case 1:
		return english.Listed(people) + " sits out"
	}
	return english.Listed(people) + " sit out"
}

// Runtime gives a length in minutes as "2 h 10 min".
func Runtime(minutes int) string {
	switch {
	case minutes < 60:
		return fmt.Sprintf("%d min", minutes)
	case minutes%60 == 0:
		return fmt.Sprintf("%d h", minutes/60)
	}
	return fmt.Sprintf("%d h %d min", minutes/60, minutes%60)
}

// Title gives a film's title, with its year only when another film of the lineup has that title too.
func Title(films house.Lineup, film int) string {
	for i, other := range films {
		if i != film && strings.EqualFold(other.Title, films[film].Title) {
			return films[film].String()
		}
	}
	return films[film].Title
}

// ShortTitle is Title for where there is little room. A long title loses its subtitle, unless another film of the
// lineup starts the same way.
func ShortTitle(films house.Lineup, film int) string {
	const long, shortestHead = 30, 10 // letters
	title := Title(films, film)
	for _, separator := range []string{": ", " (", " - ", " – "} {
		head, _, _ := strings.Cut(title, separator)
		startsAlike := func(other house.Entry) bool {
			return other.Film != films[film].Film && strings.HasPrefix(other.Title, head)
		}
		if utf8.RuneCountInString(title) > long && utf8.RuneCountInString(head) >= shortestHead && !slices.ContainsFunc(films, startsAlike) {
			title = head
		}
	}
	return title
}

const remakeAdvice = "For a remake, add its year in brackets."

// Refusal gives a house rule's objection, with any way out that is not a button or a flag.
func Refusal(refusal *house.Refusal) string {
	if refusal.MayBeRemake() {
		return refusal.Sentence() + " " + remakeAdvice
	}
	return refusal.Sentence()
}

// RefusalInBrief is Refusal for beside a row that already gives the date.
func RefusalInBrief(refusal *house.Refusal) string {
	if refusal.MayBeRemake() {
		return fmt.Sprintf("You have watched %s. %s", refusal.Cause, remakeAdvice)
	}
	return refusal.Sentence()
}

// EndsAt gives the time at which a film would end if it began now: "22:14".
func EndsAt(now time.Time, runtime time.Duration) string { return now.Add(runtime).Format("15:04") }

// Attempt names a night's second or later try at a contest: "second attempt". The first has no name.
func Attempt(number int) string {
	switch {
	case number == 2:
		return "second attempt"
	case number > 2:
		return english.Ordinal(number) + " attempt"
	}
	return ""
}

// FilmJSON is a film as scripts read it, from the command line or a phone's routes. It leaves out what is unknown,
// and only a film in a contest has backers and a share.
type FilmJSON struct {
	Title   string          `json:"title,omitempty"`
	Year    int             `json:"year,omitempty"`
	TMDB    identity.TMDBID `json:"tmdb_id,omitempty"`
	IMDb    identity.IMDbID `json:"imdb_id,omitempty"`
	Backers []identity.Name `json:"backers,omitzero"`
	Picks   int             `json:"picks,omitempty"`
	Share   float64         `json:"share,omitempty"`
	Weight  int             `json:"weight,omitempty"` // the picks, and what the catch-up rule adds
}

// JSON returns what scripts are told of a film outside a contest.
func JSON(film identity.Film) FilmJSON {
	return FilmJSON{Title: film.Title, Year: film.Year, TMDB: film.TMDB, IMDb: film.IMDb}
}

// EntryJSON returns what scripts are told of one film of a lineup.
func EntryJSON(lineup house.Lineup, index int) FilmJSON {
	entry := lineup[index]
	film := JSON(entry.Film)
	film.Backers = append([]identity.Name{}, entry.Backers...) // never null
	film.Picks, film.Share, film.Weight = entry.Picks, lineup.Share(index), entry.Weight()
	return film
}
