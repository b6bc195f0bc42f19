package lists

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/parse"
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

const maxHeaderBytes = 200

// roleOf reads a column's header.
func roleOf(header string) Role {
	parts := words(norm.NFKC.String(header[:min(len(header), maxHeaderBytes)]))
	phrase := strings.Join(parts, " ")
	switch role := slices.IndexFunc(headers[:], func(known english.Phrases) bool { return known.Has(phrase) }); {
	case role >= 0:
		return Role(role)
	case len(header) <= maxHeaderBytes && asksForFilm(header, parts):
		return Title
	case len(parts) == 0 || len(parts) > 2 || !byWords.Has(parts[len(parts)-1]):
		return Unused
	case madeWords.Has(parts[0]):
		return otherColumn
	}
	return Person
}

func isHeader(cell string) bool { return roleOf(cell) != Unused }

// asksForFilm accepts "Film title" and "Which film do you want?", but not "Scary Movie".
func asksForFilm(header string, parts []string) bool {
	asks := len(parts) > 0 && (strings.Contains(header, "?") || questionWords.Has(parts[0]))
	if asks && parts[0] != "why" && parts[0] != "who" && !slices.Contains(parts, "year") {
		return slices.ContainsFunc(parts, filmWords.Has) || slices.Contains(parts, "watch")
	}
	return slices.ContainsFunc(parts, filmWords.Has) && all(parts, func(word string) bool { return filmWords.Has(word) || fillerWords.Has(word) })
}

// isFilmWord also knows "film" with any short ending, as most of Europe's languages give it one.
func isFilmWord(word string) bool {
	return filmWords.Has(word) || strings.HasPrefix(word, "film") && len(word) <= len("filmler")
}

// A rank is higher for a header that leaves less doubt of its role.
const vagueRank, plainRank, exactRank = 0, 1, 2

// A column is what its header and its first cells say.
type column struct {
	index       int
	header      string
	cells       []string // those that hold something
	named, held Role     // by the header, and by the cells
	rank        int
	people      bool // enough of the cells are known names
}

func (t *table) describe(index int) column {
	c := column{index: index, header: t.header.cell(index), cells: values(t.body, index), rank: exactRank}
	c.named, c.held, c.people = roleOf(c.header), roleOfCells(c.cells), arePeople(c.cells, t.options.People)
	phrase := phraseOf(c.header)
	if vagueHeaders.Has(phrase) {
		c.rank = vagueRank
	} else if plainHeaders.Has(phrase) || containsAny(phrase, "pick", "choice") {
		c.rank = plainRank
	}
	switch {
	case (c.named == Note || c.named == Unused && containsAny(c.header, "5)", "10)")) && most(c.cells, isScore): // "Note" is French for a mark
		c.named = Rating
	case c.named == Title && c.rank == vagueRank && c.people: // "Choice" and "Winner" may be whose, and not which
		c.named = Person
	case phrase == "episode" && (!t.hasHeader("season") || len(c.cells) == len(t.body)): // a club may number its own nights so
		c.named = otherColumn
	case c.held == Date && strings.Contains(phrase, "releas"), c.held != Date && c.named == Unused && 2*len(c.cells) < len(t.body):
		c.held = otherColumn
	}
	return c
}

// claim is higher the better a column fits a role, and 0 if it does not. A header makes the claim, and the cells
// decide between headers and where there is none.
func (c column) claim(role Role) int {
	fits := c.held == role && !c.people || role == Kind && slices.ContainsFunc(c.cells, isOtherKind) || role == Rating && most(c.cells, isScore)
	switch {
	case role == Date && fits:
		return map[Role]int{Date: 4 + 2*c.rank, Status: 7, Unused: 3, Stamp: 2}[c.named]
	case role == Date:
		return one(c.named == Date && c.rank != vagueRank)
	case c.named == role:
		return 2 + c.rank + 3*one(len(c.cells) > 0) + 3*one(fits)
	}
	return one(c.named == Unused && c.held == role && role != Title)
}

// titleScore is higher the more a column is like titles: all different, and unlike names of people or places.
func (t *table) titleScore(c column, leftmost bool) int {
	if len(c.cells) == 0 || c.people || t.header.cells == nil && t.body[0].cell(c.index) == "" && t.body[0].width() > 2 {
		return 0
	}
	unlikeNames := count(c.cells, func(cell string) bool {
		return !couldBeName(cell) && !strings.Contains(cell, "/") && !isProse(cell) && !startsSmall(cell)
	})
	score := 100 * (2*distinct(c.cells) + unlikeNames + 2*count(c.cells, parse.HasYear) - count(c.cells, isFullName)) / len(c.cells)
	return score + 50*one(leftmost) + 200*one(slices.ContainsFunc(words(c.header), isFilmWord))
}

func (c column) heading() string {
	return cmp.Or(opening(parse.Unwrap(c.header)), fmt.Sprintf("Column %d", c.index+1))
}

// places gives the column of each role, or -1.
type places [roles]int

// placesOf gives each role to the first column that has it.
func placesOf(given []Role) (p places) {
	for role := range p {
		p[role] = slices.Index(given, Role(role))
	}
	return p
}

func (p *places) has(r Role) bool        { return p[r] >= 0 }
func (p *places) roleAt(column int) Role { return Role(slices.Index(p[Title:nameColumn], column) + 1) }
func (p *places) namesFilms() bool       { return p.has(Title) || p.has(IMDb) || p.has(TMDB) }
func (p *places) isChat() bool           { return p.has(Message) && p.has(Person) && !p.has(Title) }

// assign gives each role to one column.
func (t *table) assign() {
	t.columns, t.at, t.notices, t.question, t.guessedPeople = nil, placesOf(nil), nil, nil, false
	for i := range max(t.header.width(), slices.MaxFunc(append(slices.Clip(t.body), row{}), byWidth).width()) {
		t.columns = append(t.columns, t.describe(i))
	}
	for role := Title; role < otherColumn; role++ {
		if best := slices.MaxFunc(t.columns, func(a, b column) int { return a.claim(role) - b.claim(role) }); best.claim(role) > 0 {
			t.at[role] = best.index
		}
	}
	// Several columns of ratings are the members' own, and none is the club's.
	isScored := func(c column) bool { return c.named == Unused && most(c.cells, isScore) && !countsUp(c.cells) }
	if t.column(Rating).named == Unused && count(t.columns, isScored) > 1 {
		t.at[Rating] = -1
	}
	texts := filter(t.columns, func(c column) bool { return c.named == Unused && c.held == Title })
	t.settleTitle(texts)
	t.settleYear()
	if !t.at.has(Person) {
		t.settlePeople(texts)
	}
}

// settleTitle decides what "Name" means, and finds the films among the columns of text if no header names them.
func (t *table) settleTitle(texts []column) {
	at := &t.at
	for _, c := range t.columns {
		if c.named == Title && c.rank == vagueRank && c.index != at[Title] && !at.has(Person) && c.held == Title && areFirstNames(c.cells) {
			at[Person] = c.index
		}
	}
	if at.has(Title) {
		at[Message] = -1
	} else if !at.has(Person) && at.has(Message) {
		at[Person] = at[senderColumn]
	}
	isForm := (at.has(Stamp) || at.has(Message)) && !at.has(Year)
	switch title := t.column(Title); {
	case at.has(Title) && title.rank == vagueRank && all(title.cells, couldBeName) && most(t.column(nameColumn).cells, not(couldBeName)):
		at[Title], at[Person] = at[nameColumn], at[Title]
	case !at.has(Person) && (at.has(Title) || isForm || t.column(nameColumn).people):
		at[Person] = at[nameColumn]
	case !at.has(Title) && !at.isChat():
		at[Title] = at[nameColumn]
	}
	switch score := func(c column) int { return t.titleScore(c, c.index == texts[0].index) }; {
	case at.has(Title), at.isChat():
	case at.has(Original):
		at[Title] = at[Original]
	case len(texts) > 0:
		at[Title] = slices.MaxFunc(texts, func(a, b column) int { return score(a) - score(b) }).index
	}
}

// settlePeople finds who picked. Known names in one column show it. Unknown ones that come round again may as well be places or
// genres, so for nights it asks. For picks, it asks about any column that could be first names.
func (t *table) settlePeople(texts []column) {
	others := filter(texts, func(c column) bool { return c.index != t.at[Title] })
	isPeople := func(c column) bool { return c.people }
	recurs := func(c column) bool {
		names := splitPickers(strings.Join(c.cells, " & "))
		return areFirstNames(names) && !most(names, startsSmall) && distinct(names) < len(names)
	}
	// "Heat,Michael Mann,1995" has the shape of "Ana,Blade Runner,1982", but directors always have two names.
	leads := t.header.cells == nil && len(texts) > 1 && areFirstNames(texts[0].cells) && (len(texts) == 2 || t.at[Title] == texts[1].index) &&
		(!t.at.has(Year) || !all(texts[1].cells, isFullName))
	known, unsure := slices.IndexFunc(others, isPeople), slices.IndexFunc(others, func(c column) bool {
		return c.people || t.options.As == AsNights && recurs(c) || t.options.As == AsPicks && t.header.cells != nil && areFirstNames(c.cells)
	})
	switch {
	case known >= 0 && (t.options.As == AsWatched || count(others, isPeople) == 1):
		t.at[Person] = others[known].index
	case leads && !recurs(texts[1]):
		t.at[Person], t.at[Title], t.guessedPeople = texts[0].index, texts[1].index, true
	case unsure >= 0:
		yes, no, c := t.options, t.options, others[unsure]
		for i := range t.columns {
			no.Roles = append(no.Roles, t.at.roleAt(i))
		}
		yes.Roles = slices.Replace(slices.Clone(no.Roles), c.index, c.index+1, Person)
		about := fmt.Sprintf("column %s, with %s in it,", excerpt(c.heading()), excerpt(c.cells[0]))
		t.question = &Question{
			"Is this who picked?", "The " + about + " could be people, or places or themes.", []Answer{{"Who picked", yes}, {"Something else", no}},
			"the " + about + " may say who picked. If it does, call it Picked by; if not, call it Tags",
		}
	}
}

// settleYear tells the year of a film from the year in which it was watched, which is never the earlier.
func (t *table) settleYear() {
	first := t.column(Year)
	vague := first.rank != exactRank || first.named == Unused
	others := filter(t.columns, func(c column) bool { return c.index != first.index && c.claim(Year)+c.claim(Released) > 0 })
	for _, other := range others {
		later := func(r row) bool {
			year := yearIn(r.cell(other.index))
			return year != 0 && yearIn(r.cell(first.index)) > year+1
		}
		spelt := vague && other.held == Year && other.named != Unused && other.rank == exactRank
		if t.at.has(Year) && (spelt || 3*count(t.body, later) > len(t.body)) {
			t.at[YearWatched], t.at[Year] = first.index, other.index
			t.notices.say("Read the column %s as the films' years, and not %s.", excerpt(other.heading()), excerpt(first.heading()))
			return
		}
	}
	if len(others) == 0 && vague && !t.isExport() && t.areTheClubs(first) {
		t.at[YearWatched], t.at[Year] = first.index, -1
		t.notices.say("Read the column %s as when the films were watched.\nIf it is when they came out, call it Released.", excerpt(first.heading()))
	}
}

// areTheClubs reports whether the only column of years goes with the nights: it stands before the titles, and
// repeats the dates' years or runs in order.
func (t *table) areTheClubs(years column) bool {
	if len(years.cells) < 3 || distinct(years.cells) == len(years.cells) || years.index > t.at[Title] {
		return false
	}
	dateYear := func(r row) int { date, _ := parse.DateCell(r.cell(t.at[Date])); return date.Year }
	if most(t.body, func(r row) bool { return dateYear(r) != 0 }) {
		return all(t.body, func(r row) bool { return yearIn(r.cell(years.index)) == dateYear(r) })
	}
	ordered := slices.IsSorted(years.cells) || slices.IsSortedFunc(years.cells, func(a, b string) int { return strings.Compare(b, a) })
	return ordered && (t.hasHeader("week") || t.hasHeader("month") || t.at.has(Date) || t.header.cells != nil && years.named == Unused)
}

// explain says which columns were chosen on other grounds than their headers.
func (t *table) explain(headerKnown bool) {
	var chosen []string
	rivals := count(t.columns, func(c column) bool { return roleOf(c.header) == Title }) > 1
	for _, role := range filter([]Role{Title, Year, Person, Date, Rating, IMDb, Link, Kind}, t.at.has) {
		c := t.column(role)
		chosen = append(chosen, fmt.Sprintf("column %d as %s", c.index+1, role.plural()))
		if headerKnown && (c.named == Unused || role == Title && (rivals || c.named == nameColumn && !t.at.has(Year))) {
			t.notices.say("Read the column %s as the %s.", excerpt(c.heading()), role.plural())
		}
	}
	if !headerKnown {
		lead := map[bool]string{true: "There is no header", false: "The header's words are not known"}[t.header.cells == nil]
		t.notices.say("%s, so read %s.\nTo choose, give it a header such as Name,Title,Year.", lead, strings.Join(chosen, ", "))
	}
}
