package lists

import (
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/parse"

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

var (
	filmWords = english.NewPhrases("title|titles|film|films|movie|movies|pick|picks|choice|nomination|suggestion|" +
		"titel|titre|título|titulo|titolo|película|pelicula|filme|filmtitel")
	fillerWords = english.NewPhrases("name|your|my|of|the|english|primary|tonight|s|this|week|for|watched|chosen|winning|and|year|" +
		"first|1st|we")
	questionWords = english.NewPhrases("which|what|your|pick|choose|name|enter|suggest|nominate")

	// vagueHeaders give way to any other header of their role, and then plainHeaders do.
	vagueHeaders = english.NewPhrases("pick|picks|choice|nomination|suggestion|winner|what|feature|host|people|guest|member|user|" +
		"score|description|comments|night|day|week|month|created|date rated|date added|added|category|format|list")
	plainHeaders = english.NewPhrases("title|titles|year|date|rating")
)

var headers = [roles]english.Phrases{
	Title:      english.NewPhrases("winner|what|feature|what we watched|flick"),
	nameColumn: english.NewPhrases("name|nom|nombre|nome|naam"),
	Person: english.NewPhrases("your name|first name|full name|person|people|who|backer|backers|picker|pickers|picker s|host|member|friend|user|" +
		"username|player|guest|chooser|selector|curator|presenter|nominator|by|picked|picked by|chosen by|selected by|" +
		"suggested by|nominated by|submitted by|added by|proposed by|hosted by|who picked|who picked it|who chose|" +
		"who chose it|whose pick|whose choice|whose turn|who are you|what is your name|what s your name|wer|qui|quién"),
	senderColumn: english.NewPhrases("author|author name|sender|sender name|from|from name|display name"),
	Message:      english.NewPhrases("content|contents|message|messages|message body|text|body|msg"),
	Year:         english.NewPhrases("year|release year|year released|year of release|film year|movie year|yr|jahr|année|año|ano|anno"),
	Released:     english.NewPhrases("released|release|release date|release date month day year|date released|premiere|came out"),
	YearWatched:  english.NewPhrases("year watched|watched year|watch year|year seen|club year"),
	Original:     english.NewPhrases("original title|originaltitle|original name|originaltitel"),
	TMDB:         english.NewPhrases("tmdb|tmdb id|tmdbid"),
	IMDb:         english.NewPhrases("const|tconst|imdb|imdb id|imdbid"),
	Link:         english.NewPhrases("url|link|imdb url|imdb link|tmdb url|tmdb link"),
	Kind:         english.NewPhrases("title type|titletype|type|media type|mediatype|media|content type|item type|kind|category|format"),
	Status:       english.NewPhrases("status|watch status|watched|watched yet|seen|viewed|done|completed|state|list|gesehen|vu|visto"),
	Episode:      english.NewPhrases("episode|episode number|episode title"),
	Stamp:        english.NewPhrases("timestamp|time stamp|submitted|submitted at|completion time|zeitstempel|horodateur"),
	Date: english.NewPhrases("date|watched date|watcheddate|date watched|watch date|watched on|watched at|date seen|screening date|screened|" +
		"when|night|day|week|month|datum|fecha|data|created|date rated|date added|added"),
	Rating: english.NewPhrases("rating|ratings|rating10|rating 5|rating 10|rating out of 5|rating out of 10|your rating|you rated|my rating|" +
		"our rating|club rating|group rating|average|avg|average rating|avg rating|average score|avg score|score|" +
		"score 5|score 10|score 100|score out of 10|our score|group score|club score|stars|out of 5|out of 10|bewertung"),
	Note: english.NewPhrases("note|notes|comment|comments|remark|remarks|review|thoughts|verdict|description|notiz|kommentar|notas"),
	otherColumn: english.NewPhrases("position|rank|director|directors|genre|genres|country|runtime|tags|letterboxd uri|email|email address|" +
		"season|attachments|reactions"),
}

// roleOf reads a column's header.
func roleOf(header string) Role {
	if len(header) > maxHeaderBytes {
		return Unused
	}
	parts := words(norm.NFKC.String(header))
	phrase := strings.Join(parts, " ")
	if role := slices.IndexFunc(headers[:], func(known english.Phrases) bool { return known.Has(phrase) }); role >= 0 {
		return Role(role)
	}
	if asksForFilm(header, parts) {
		return Title
	}
	return Unused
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

// rankOf is higher for a header that leaves less doubt of its role.
func rankOf(header string) int {
	switch phrase := phraseOf(header); {
	case vagueHeaders.Has(phrase):
		return 0
	case plainHeaders.Has(phrase):
		return 1
	case strings.Contains(phrase, "pick") || strings.Contains(phrase, "choice"):
		return 1
	}
	return 2
}

// columns gives the column of each role, or -1.
type columns [roles]int

func noColumns() (c columns) {
	for role := range c {
		c[role] = -1
	}
	return c
}

// columnsWith gives each role to the first column that has it.
func columnsWith(given []Role) columns {
	c := noColumns()
	for i, role := range slices.Backward(given) {
		if role != Unused && role < roles {
			c[role] = i
		}
	}
	return c
}

func (c columns) has(r Role) bool { return c[r] >= 0 }

// roleAt returns what is made of a column.
func (c columns) roleAt(column int) Role {
	if role := slices.Index(c[:nameColumn], column); role >= 0 {
		return Role(role)
	}
	return Unused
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
		if role := roleOf(parse.Unwrap(r.cell(i))); role != Unused {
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
