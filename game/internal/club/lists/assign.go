package lists

import (
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/rules/parse"
)

func (t *table) cells(column int) []string { return values(t.body, column) }

// heading returns what to call a column.
func (t *table) heading(column int) string {
	if header := opening(parse.Unwrap(t.header.cell(column))); header != "" {
		return header
	}
	return fmt.Sprintf("Column %d", column+1)
}

func (t *table) hasHeader(phrase string) bool {
	return slices.ContainsFunc(t.header.cells, func(cell string) bool { return len(cell) <= maxHeaderBytes && phraseOf(cell) == phrase })
}

func (t *table) holdsPeople(column int) bool {
	return most(t.cells(column), func(cell string) bool { return areKnownPeople(cell, t.regulars) })
}

// readHeader gives each role to one column. Where headers compete or say nothing, the cells decide.
func (t *table) readHeader() {
	var claims [roles][]int
	for i := range t.header.cells {
		role := roleOf(parse.Unwrap(t.header.cell(i)))
		claims[role] = append(claims[role], i)
	}
	t.columns = noColumns()
	for role := Title; role < otherColumn; role++ {
		if len(claims[role]) > 0 {
			t.columns[role] = slices.MaxFunc(claims[role], func(a, b int) int { return t.claim(role, a) - t.claim(role, b) })
		}
	}
	t.settleTitle(claims[Title], claims[Unused])
	t.settleDate(slices.Concat(claims[Date], claims[Status], claims[Unused], claims[Stamp]))
	t.settleYear(slices.Concat(claims[Year], claims[Released]))
	if t.columns.has(Episode) && (!t.hasHeader("season") || len(t.cells(t.columns[Episode])) == len(t.body)) {
		t.columns[Episode] = -1 // a club may number its own nights so
	}
	if !t.columns.isChat() {
		t.columns[Message] = -1
	}
}

// claim is higher the better a column fits the role that its header names.
func (t *table) claim(role Role, column int) int {
	claim, cells := rankOf(t.header.cell(column)), t.cells(column)
	switch {
	case role == Title && roleOfCells(cells) == Title && !t.holdsPeople(column),
		role == Kind && slices.ContainsFunc(cells, isOtherKind),
		role == Rating && most(cells, func(cell string) bool { _, _, ok := parseScore(cell); return ok }):
		claim += 6
	case len(cells) > 0:
		claim += 3
	}
	return claim
}

// settleTitle decides between likely titles and what "Name" means, and finds the title when no header calls it one.
func (t *table) settleTitle(titles, unknown []int) {
	c := &t.columns
	// "Choice" and "Winner" may be whose, and not which.
	for _, column := range titles {
		lost := column != c[Title] && areFirstNames(t.cells(column)) && roleOfCells(t.cells(column)) == Title
		replaceable := column == c[Title] && (c.has(nameColumn) || len(unknown) > 0) && t.holdsPeople(column)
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
	switch {
	case c.has(nameColumn) && !c.has(Person) && (c.has(Title) || isForm):
		c[Person] = c[nameColumn]
	case c.has(nameColumn) && !c.has(Title) && !c.isChat():
		c[Title] = c[nameColumn]
	}
	switch {
	case c.has(Title), c.isChat():
	case c.has(Original):
		c[Title] = c[Original]
	case !c.namesFilms():
		c[Title] = t.likeliestTitle(unknown)
	}
	if !c.has(Person) {
		if i := slices.IndexFunc(unknown, func(column int) bool { return column != c[Title] && t.holdsPeople(column) }); i >= 0 {
			c[Person] = unknown[i]
			t.notices.say("Read the column %s as who picked.", excerpt(t.heading(c[Person])))
		}
	}
	role := roleOf(parse.Unwrap(t.header.cell(c[Title])))
	if c.has(Title) && (len(titles) > 1 || role == Unused || role == nameColumn && !c.has(Year)) {
		t.notices.say("Read the column %s as the titles.", excerpt(t.heading(c[Title])))
	}
}

// likeliestTitle returns the one of some columns that looks most like titles, or -1 if none holds text.
func (t *table) likeliestTitle(among []int) int {
	texts := slices.DeleteFunc(slices.Clone(among), func(column int) bool { return roleOfCells(t.cells(column)) != Title })
	if len(texts) == 0 {
		return -1
	}
	score := func(column int) int {
		if t.holdsPeople(column) {
			return 0
		}
		return titleScore(t.cells(column), column == texts[0])
	}
	return slices.MaxFunc(texts, func(a, b int) int { return score(a) - score(b) })
}

// settleDate takes the best header over a column of dates, or else any column of dates that is not the releases.
func (t *table) settleDate(candidates []int) {
	named := t.columns[Date]
	t.columns[Date] = -1
	best := -1
	for _, column := range candidates {
		cells, role := t.cells(column), roleOf(parse.Unwrap(t.header.cell(column)))
		serials := role == Date && most(cells, func(cell string) bool { return serialDate(cell).Year != 0 })
		if column == t.columns[Title] || !serials && !most(cells, isDate) || strings.Contains(phraseOf(t.header.cell(column)), "releas") {
			continue
		}
		rank := map[Role]int{Date: 2 + 2*rankOf(t.header.cell(column)), Status: 5, Unused: 1}[role]
		if rank > best {
			t.columns[Date], best = column, rank
		}
	}
	switch {
	case best == 1:
		t.notices.say("Read the column %s as the dates.", excerpt(t.heading(t.columns[Date])))
	case best < 0 && named >= 0 && rankOf(t.header.cell(named)) > 0:
		t.columns[Date] = named
	}
}

// settleYear tells the year of a film from the year in which it was watched, which is never the earlier.
func (t *table) settleYear(candidates []int) {
	c := &t.columns
	yearIn := func(r row, column int) int {
		if year, ok := parseYear(r.cell(column)); ok {
			return year
		}
		return yearOfDate(r.cell(column))
	}
	for _, other := range candidates {
		later := func(r row) bool { return yearIn(r, other) != 0 && yearIn(r, c[Year]) > yearIn(r, other)+1 }
		spelt := c.has(Year) && rankOf(t.header.cell(c[Year])) < 2 && most(t.cells(other), isYear) && rankOf(t.header.cell(other)) == 2
		if c.has(Year) && other != c[Year] && (spelt || 3*count(t.body, later) > len(t.body)) {
			c[YearWatched], c[Year] = c[Year], other
			t.notices.say("Read the column %s as the films' years, and not %s.", excerpt(t.heading(other)), excerpt(t.heading(c[YearWatched])))
			return
		}
	}
	if len(candidates) == 1 && c.has(Year) && rankOf(t.header.cell(c[Year])) < 2 && !t.isExport() && t.yearsAreTheClubs() {
		c[YearWatched], c[Year] = c[Year], -1
		t.notices.say("Read the column %s as when the films were watched.", excerpt(t.heading(c[YearWatched])))
		t.notices.advise("If it is when they came out, call it Released.")
	}
}

// yearsAreTheClubs reports whether the only column of years goes with the nights: it repeats their dates' years,
// or leads a week or a month.
func (t *table) yearsAreTheClubs() bool {
	const fewest = 3
	years := t.cells(t.columns[Year])
	if len(years) < fewest || distinct(years) == len(years) {
		return false
	}
	dateYear := func(r row) int { date, _ := dateIn(r.cell(t.columns[Date])); return date.Year }
	if t.columns.has(Date) && most(t.body, func(r row) bool { return dateYear(r) != 0 }) {
		return t.columns[Year] < t.columns[Title] &&
			all(t.body, func(r row) bool { year, _ := parseYear(r.cell(t.columns[Year])); return year == dateYear(r) })
	}
	ordered := slices.IsSorted(years) || slices.IsSortedFunc(years, func(a, b string) int { return strings.Compare(b, a) })
	return ordered && t.columns[Year] < t.columns[Title] && (t.hasHeader("week") || t.hasHeader("month") || t.columns.has(Date))
}

// isExport knows the tables that programs write, whose titles are exact.
func (t *table) isExport() bool {
	return t.hasHeader("letterboxd uri") || t.hasHeader("const") || t.hasHeader("tmdb id") && t.hasHeader("imdb id")
}

// guessColumns finds the columns of a table that has no header from what they hold, and reports whether any has titles.
func (t *table) guessColumns() bool {
	c := &t.columns
	*c = noColumns()
	var texts []int
	for i := range t.widest() {
		cells := t.cells(i)
		switch role := roleOfCells(cells); {
		case 2*len(cells) < len(t.body), role == Status:
		case role == Title:
			texts = append(texts, i)
		case !c.has(role):
			c[role] = i
		}
	}
	if len(texts) == 0 {
		return false
	}
	c[Title] = t.likeliestTitle(texts)
	if people := slices.IndexFunc(texts, t.holdsPeople); people >= 0 && texts[people] != c[Title] {
		c[Person] = texts[people]
		return true
	}
	// "Heat,Michael Mann,1995" has the shape of "Ana,Blade Runner,1982"; directors give it away by never varying.
	if len(texts) > 1 && areFirstNames(t.cells(texts[0])) {
		directors := c.has(Year) && all(t.cells(texts[1]), isFullName)
		if !directors && (len(texts) == 2 || c[Title] == texts[1]) {
			c[Person], c[Title] = texts[0], texts[1]
		}
	}
	return true
}

// widest returns how many columns there are to choose from.
func (t *table) widest() int {
	widest := t.header.width()
	for _, row := range t.body {
		widest = max(widest, row.width())
	}
	return widest
}

// explainGuess says how a table with no header that is known was read.
func (t *table) explainGuess() {
	var chosen []string
	for _, part := range []struct {
		role Role
		as   string
	}{{Title, "titles"}, {Year, "years"}, {Person, "people's names"}, {Date, "dates"}, {Rating, "ratings"}} {
		if t.columns.has(part.role) {
			chosen = append(chosen, fmt.Sprintf("column %d as %s", t.columns[part.role]+1, part.as))
		}
	}
	lead := "There is no header"
	if t.header.cells != nil {
		lead = "The header's words are not known"
	}
	t.notices.say("%s, so read %s.", lead, strings.Join(chosen, ", "))
	t.notices.advise("To choose, give it a header such as Name,Title,Year.")
}
