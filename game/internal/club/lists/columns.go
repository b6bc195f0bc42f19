package lists

import (
	"cmp"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"

	"golang.org/x/text/unicode/norm"
)

// A Role is what a column holds.
type Role uint8

// The roles. A host may be offered those up to Note.
const (
	Unused Role = iota
	Title
	Year
	Person
	Date
	Rating
	Note
	Original
	TMDB
	IMDb
	Link
	Kind
	Status
	Released
	YearWatched
	Episode
	Stamp
	Message

	// These are what a header says before the rest of the table is known.
	nameColumn   // "Name": the film's at Letterboxd, the person's on a form
	senderColumn // a person only beside a Message
	otherColumn  // a known header that is of no use
	roles
)

func (r Role) String() string {
	return [roles]string{
		Unused: "Not used", Title: "Film", Year: "Year", Person: "Who picked", Date: "Date", Rating: "Rating", Note: "Note",
		Original: "Original title", TMDB: "TMDB id", IMDb: "IMDb id", Link: "Link", Kind: "Film or series",
		Status: "Watched or not", Released: "Release date", YearWatched: "Year watched", Episode: "Episode",
		Stamp: "Time sent", Message: "Message",
	}[r]
}

// plural names what a column holds, in a notice.
func (r Role) plural() string {
	return cmp.Or(map[Role]string{Title: "titles", Person: "people's names", IMDb: "IMDb ids", Kind: "kinds"}[r], strings.ToLower(r.String())+"s")
}

// serves reports whether a use makes anything of such a column.
func (r Role) serves(use Use) bool {
	switch r {
	case Unused:
		return false
	case Person, Stamp:
		return use != AsWatched
	case Date, Rating, Note, YearWatched:
		return use == AsNights
	default:
		return true
	}
}

const maxHeaderBytes = 200

// roleOf reads a column's header.
func roleOf(header string) Role {
	if header == "" || len(header) > maxHeaderBytes {
		return Unused
	}
	parts := words(norm.NFKC.String(header))
	phrase := strings.Join(parts, " ")
	switch role := slices.IndexFunc(headers[:], func(known english.Phrases) bool { return known.Has(phrase) }); {
	case role >= 0:
		return Role(role)
	case asksForFilm(header, parts):
		return Title
	case len(parts) == 0 || len(parts) > 2 || !byWords.Has(parts[len(parts)-1]):
		return Unused
	case madeWords.Has(parts[0]):
		return otherColumn
	}
	return Person
}

// asksForFilm accepts "Film title" and "Which film do you want?", but not "Scary Movie".
func asksForFilm(header string, parts []string) bool {
	asks := strings.Contains(header, "?") || len(parts) > 0 && questionWords.Has(parts[0])
	if asks && len(parts) > 0 && parts[0] != "why" && parts[0] != "who" && !slices.Contains(parts, "year") {
		return slices.ContainsFunc(parts, filmWords.Has) || slices.Contains(parts, "watch")
	}
	return slices.ContainsFunc(parts, filmWords.Has) &&
		all(parts, func(word string) bool { return filmWords.Has(word) || fillerWords.Has(word) })
}

// isFilmWord also knows "film" with any short ending, as most of Europe's languages give it one.
func isFilmWord(word string) bool {
	return filmWords.Has(word) || strings.HasPrefix(word, "film") && len(word) <= len("filmler")
}

// rankOf is higher for a header that leaves less doubt of its role.
func rankOf(header string) int {
	switch phrase := phraseOf(header); {
	case vagueHeaders.Has(phrase):
		return 0
	case plainHeaders.Has(phrase), strings.Contains(phrase, "pick") || strings.Contains(phrase, "choice"):
		return 1
	}
	return 2
}

// columns gives the column of each role, or -1.
type columns [roles]int

// columnsWith gives each role to the first column that has it.
func columnsWith(given []Role) (c columns) {
	for role := range c {
		c[role] = slices.Index(given, Role(role))
	}
	return c
}

func (c columns) has(r Role) bool { return c[r] >= 0 }

// roleAt returns what is made of a column.
func (c columns) roleAt(column int) Role {
	return Role(slices.Index(c[Title:nameColumn], column) + 1)
}

// namesFilms reports whether the columns are enough to tell one film from another.
func (c columns) namesFilms() bool { return c.has(Title) || c.has(IMDb) || c.has(TMDB) }

func (c columns) isChat() bool { return c.has(Message) && c.has(Person) && !c.has(Title) }

// headerScore is 0 for a row that is no header, and higher the more it says.
func headerScore(r row) int {
	var found [roles]bool
	known := 0
	for i := range r.cells {
		if isYear(r.cell(i)) {
			return 0
		}
		if role := roleOf(r.cell(i)); role != Unused {
			found[role] = true
			known++
		}
	}
	titled := found[Title] || found[nameColumn]
	if known < 2 && !titled || len(r.cells) < 2 {
		return 0
	}
	score := 1 + min(known, 2)
	for _, role := range []Role{Title, nameColumn, Person, Year, Released, Original, TMDB, IMDb, Link, Kind, Stamp} {
		if found[role] {
			score += 2
		}
	}
	if titled || found[IMDb] || found[TMDB] {
		score += 2
	}
	return score
}
