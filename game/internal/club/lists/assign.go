package lists

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/rules/parse"
)

func (t *table) cells(column int) []string { return values(t.body, column) }

// heading returns what to call a column.
func (t *table) heading(column int) string {
	return cmp.Or(opening(parse.Unwrap(t.header.cell(column))), fmt.Sprintf("Column %d", column+1))
}

func (t *table) hasHeader(phrase string) bool {
	return slices.ContainsFunc(t.header.cells, func(cell string) bool { return len(cell) <= maxHeaderBytes && phraseOf(cell) == phrase })
}

func (t *table) holdsPeople(column int) bool { return arePeople(t.cells(column), t.options.People) }

// widest returns how many columns there are to choose from.
func (t *table) widest() int {
	widest := t.header.width()
	for _, row := range t.body {
		widest = max(widest, row.width())
	}
	return widest
}

// assign gives each role to one column. A header claims a role, and the cells decide between claims and for the
// columns whose header is missing or unknown.
func (t *table) assign() {
	var claims [roles][]int
	for i := range t.widest() {
		role, held := roleOf(t.header.cell(i)), roleOfCells(t.cells(i))
		if role == Note && (held == Rating || most(t.cells(i), isScore)) { // French and Spanish for a mark
			role = Rating
		}
		claims[role] = append(claims[role], i)
	}
	c := &t.columns
	*c = columnsWith(nil)
	for role := Title; role < otherColumn; role++ {
		if len(claims[role]) > 0 {
			c[role] = slices.MaxFunc(claims[role], func(a, b int) int { return t.claim(role, a) - t.claim(role, b) })
		}
	}
	holding := func(role Role) []int {
		return filter(claims[Unused], func(i int) bool { return roleOfCells(t.cells(i)) == role && 2*len(t.cells(i)) >= len(t.body) })
	}
	t.settleTitle(claims[Title], holding(Title))
	t.settleDate(slices.Concat(claims[Date], claims[Status], claims[Unused], claims[Stamp]))
	years := slices.Concat(claims[Year], claims[Released])
	scored := count(claims[Unused], func(i int) bool { return most(t.cells(i), isScore) && !countsUp(t.cells(i)) })
	for _, role := range []Role{Year, IMDb, Link, Kind, Rating} {
		// Several columns of ratings are the members' own, and none is the club's.
		if found := holding(role); len(found) > 0 && (role != Rating || scored == 1) {
			if role == Year {
				years = append(years, found...)
			}
			if !c.has(role) {
				t.guess(role, found[0])
			}
		}
	}
	t.settleYear(years)
	if t.hasHeader("episode") && (!t.hasHeader("season") || len(t.cells(c[Episode])) == len(t.body)) {
		c[Episode] = -1 // a club may number its own nights so
	}
	if !c.isChat() {
		c[Message] = -1
	}
}

// guess gives a column a role that its header does not name, and says so. A table with no header has one notice for all.
func (t *table) guess(role Role, column int) {
	if t.columns[role] = column; t.header.cells != nil {
		t.notices.say("Read the column %s as the %s.", excerpt(t.heading(column)), role.plural())
	}
}

// claim is higher the better a column fits the role that its header names.
func (t *table) claim(role Role, column int) int {
	claim, cells := rankOf(t.header.cell(column)), t.cells(column)
	switch {
	case role == Title && roleOfCells(cells) == Title && !t.holdsPeople(column),
		role == Kind && slices.ContainsFunc(cells, isOtherKind), role == Rating && most(cells, isScore):
		claim += 6
	case len(cells) > 0:
		claim += 3
	}
	return claim
}

// settleTitle decides what "Name" and "Choice" mean, and finds the films and the people among the unnamed columns of text.
func (t *table) settleTitle(titles, texts []int) {
	c := &t.columns
	for _, column := range titles { // "Choice" and "Winner" may be whose, and not which
		lost := column != c[Title] && areFirstNames(t.cells(column)) && roleOfCells(t.cells(column)) == Title
		replaceable := column == c[Title] && (c.has(nameColumn) || len(texts) > 0) && t.holdsPeople(column)
		if !c.has(Person) && rankOf(t.header.cell(column)) == 0 && (lost || replaceable) {
			if c[Person] = column; replaceable {
				c[Title] = -1
			}
		}
	}
	if !c.has(Person) && c.has(Message) && !c.has(Title) {
		c[Person] = c[senderColumn]
	}
	isForm := (c.has(Stamp) || c.has(Message)) && !c.has(Year)
	if c.has(nameColumn) && !c.has(Person) && (c.has(Title) || isForm || t.holdsPeople(c[nameColumn])) {
		c[Person] = c[nameColumn]
	} else if c.has(nameColumn) && !c.has(Title) && !c.isChat() {
		c[Title] = c[nameColumn]
	}
	switch {
	case len(titles) > 1 && c.has(Title), c.has(Title) && c[Title] == c[nameColumn] && !c.has(Year):
		t.guess(Title, c[Title])
	case c.has(Title), c.isChat():
	case c.has(Original):
		c[Title] = c[Original]
	case !c.namesFilms() && len(texts) > 0:
		t.guess(Title, slices.MaxFunc(texts, func(a, b int) int { return t.titleScore(a, a == texts[0]) - t.titleScore(b, b == texts[0]) }))
	}
	if !c.has(Person) {
		t.settlePeople(texts)
	}
}

// settlePeople finds who picked. Known names show it. Unknown ones that come round again may as well be places or
// genres, so for nights it asks. For picks, it asks about any column that could be first names.
func (t *table) settlePeople(texts []int) {
	c, others := &t.columns, filter(texts, func(i int) bool { return i != t.columns[Title] })
	recurs := func(i int) bool {
		names := splitPickers(strings.Join(t.cells(i), " & "))
		return areFirstNames(names) && !most(names, startsSmall) && distinct(names) < len(names)
	}
	// "Heat,Michael Mann,1995" has the shape of "Ana,Blade Runner,1982", but directors always have two names.
	leads := t.header.cells == nil && len(texts) > 1 && areFirstNames(t.cells(texts[0])) && (len(texts) == 2 || c[Title] == texts[1]) &&
		(!c.has(Year) || !all(t.cells(texts[1]), isFullName))
	known, recurring := slices.IndexFunc(others, t.holdsPeople), slices.IndexFunc(others, recurs)
	switch {
	case known >= 0:
		t.guess(Person, others[known])
	case leads && !recurs(texts[1]):
		c[Person], c[Title], t.guessedPeople = texts[0], texts[1], true
	case recurring >= 0 && t.options.As == AsNights:
		t.unsurePeople = others[recurring] + 1
	case len(others) > 0 && t.options.As == AsPicks && t.header.cells != nil && areFirstNames(t.cells(others[0])):
		t.unsurePeople = others[0] + 1
	}
}

// titleScore is higher the more a column is like titles: all different, and unlike names of people or places.
func (t *table) titleScore(column int, leftmost bool) int {
	cells := t.cells(column)
	if len(cells) == 0 || t.holdsPeople(column) || t.header.cells == nil && t.body[0].cell(column) == "" && t.body[0].width() > 2 {
		return 0
	}
	unlikeNames := count(cells, func(v string) bool {
		return !couldBeName(v) && !strings.Contains(v, "/") && !isProse(v) && !startsSmall(v)
	})
	score := 100 * (2*distinct(cells) + unlikeNames + 2*count(cells, hasYear) - count(cells, isFullName)) / len(cells)
	return score + 50*one(leftmost) + 200*one(slices.ContainsFunc(words(t.header.cell(column)), isFilmWord))
}

// settleDate takes the best header over a column of dates, or else any column of dates that is not the releases.
func (t *table) settleDate(candidates []int) {
	named, best := t.columns[Date], -1
	t.columns[Date] = -1
	for _, column := range candidates {
		cells, role := t.cells(column), roleOf(t.header.cell(column))
		serials := role == Date && most(cells, func(cell string) bool { return serialDate(cell).Year != 0 })
		if column == t.columns[Title] || !serials && !most(cells, isDate) || strings.Contains(phraseOf(t.header.cell(column)), "releas") {
			continue
		}
		if rank := map[Role]int{Date: 2 + 2*rankOf(t.header.cell(column)), Status: 5, Unused: 1}[role]; rank > best {
			t.columns[Date], best = column, rank
		}
	}
	if best == 1 {
		t.guess(Date, t.columns[Date])
	} else if best < 0 && named >= 0 && rankOf(t.header.cell(named)) > 0 {
		t.columns[Date] = named
	}
}

// settleYear tells the year of a film from the year in which it was watched, which is never the earlier.
func (t *table) settleYear(candidates []int) {
	c := &t.columns
	yearIn := func(r row, column int) int { return yearOf(r.cell(column)) }
	vague := rankOf(t.header.cell(c[Year])) < 2 || roleOf(t.header.cell(c[Year])) == Unused
	for _, other := range candidates {
		later := func(r row) bool { return yearIn(r, other) != 0 && yearIn(r, c[Year]) > yearIn(r, other)+1 }
		spelt := vague && most(t.cells(other), isYear) && roleOf(t.header.cell(other)) != Unused && rankOf(t.header.cell(other)) == 2
		if c.has(Year) && other != c[Year] && (spelt || 3*count(t.body, later) > len(t.body)) {
			c[YearWatched], c[Year] = c[Year], other
			t.notices.say("Read the column %s as the films' years, and not %s.", excerpt(t.heading(other)), excerpt(t.heading(c[YearWatched])))
			return
		}
	}
	if len(candidates) == 1 && c.has(Year) && vague && !t.isExport() && t.yearsAreTheClubs() {
		c[YearWatched], c[Year] = c[Year], -1
		t.notices.say("Read the column %s as when the films were watched.", excerpt(t.heading(c[YearWatched])))
		t.notices.advise("If it is when they came out, call it Released.")
	}
}

// yearsAreTheClubs reports whether the only column of years goes with the nights: it stands before the titles, and
// repeats the dates' years or runs in order.
func (t *table) yearsAreTheClubs() bool {
	const fewest = 3
	c, years := t.columns, t.cells(t.columns[Year])
	if len(years) < fewest || distinct(years) == len(years) || c[Year] > c[Title] {
		return false
	}
	dateYear := func(r row) int { date, _ := dateIn(r.cell(c[Date])); return date.Year }
	if most(t.body, func(r row) bool { return dateYear(r) != 0 }) {
		return all(t.body, func(r row) bool { return yearOf(r.cell(c[Year])) == dateYear(r) })
	}
	ordered := slices.IsSorted(years) || slices.IsSortedFunc(years, func(a, b string) int { return strings.Compare(b, a) })
	return ordered && (t.hasHeader("week") || t.hasHeader("month") || c.has(Date) || t.header.cells != nil && roleOf(t.header.cell(c[Year])) == Unused)
}

// isExport is true of the tables that programs write, whose titles are exact.
func (t *table) isExport() bool {
	return t.hasHeader("letterboxd uri") || t.hasHeader("const") || t.hasHeader("tmdb id") && t.hasHeader("imdb id")
}

// explainGuess says how a table with no known header was read.
func (t *table) explainGuess() {
	var chosen []string
	for _, role := range filter([]Role{Title, Year, Person, Date, Rating}, t.columns.has) {
		chosen = append(chosen, fmt.Sprintf("column %d as %s", t.columns[role]+1, role.plural()))
	}
	lead := "There is no header"
	if t.header.cells != nil {
		lead = "The header's words are not known"
	}
	t.notices = nil
	t.notices.say("%s, so read %s.", lead, strings.Join(chosen, ", "))
	t.notices.advise("To choose, give it a header such as Name,Title,Year.")
}
