package lists

import (
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/rules/parse"
)

// findGrid returns a table whose films run across its top, turned so that they run down, or nil. That is a table with
// its headers down the side, or a sheet of scores with people down the side. If a sheet of scores could run either
// way, it asks.
func (t *table) findGrid(top []row) *table {
	side := 0 // the first column of words
	for side < maxColumns && !most(values(top, side), not(isDateOrNumber)) {
		side++
	}
	beside := func(r row) []string { return filter(r.cells[min(side+1, len(r.cells)):], isFilled) }
	labels, titles := values(top, side), slices.IndexFunc(top, func(r row) bool { return filmWords.Has(phraseOf(r.cell(side))) })
	headed := count(labels, isHeader) > max(1, len(labels)/3) ||
		titles > 0 && roleOf(top[titles-1].cell(side)) != Title && isHeader(top[titles-1].cell(side))
	if titles >= 0 && headed && len(beside(top[titles])) > 1 && !slices.ContainsFunc(beside(top[titles]), isHeader) {
		return t.turned(top, top[titles], side)
	}
	isMark := func(cell string) bool {
		return isScore(trim(cell)) || isState(trim(cell)) && !parse.IsDateCell(cell) || isDecoration(cell)
	}
	scored := func(r row) bool { // Words such as "absent" may replace some scores, or all if the top left cell is empty.
		return r.cell(side) != "" && len(beside(r)) > 0 && all(filter(beside(r), not(isMark)), startsSmall) &&
			(most(beside(r), isMark) || top[0].cell(side) == "")
	}
	first := slices.IndexFunc(top, scored)
	if first < 1 || !most(top[first:], scored) || most(beside(top[first-1]), isScore) || t.options.Shape == FilmsDown {
		return nil
	}
	head := top[first-1]
	across, corner := filter(beside(head), not(isHeader)), roleOf(head.cell(side))
	down := filter(values(top[first:], side), func(cell string) bool { return !totals.Has(phraseOf(cell)) && lastRune(cell) != ':' })
	peopleDown, peopleAcross := corner == Person || arePeople(down, t.options.People), arePeople(across, t.options.People)
	numbered := most(across, func(cell string) bool { return isWhen(cell) || nightMarker().MatchString(cell) })
	switch {
	case len(across) < 2 || corner == Title && !peopleDown || len(down) == 0:
	case t.options.Shape == FilmsAcross, corner != Title && !peopleAcross && !numbered && (peopleDown || most(across, parse.HasYear)):
		head.cells[side] = "Film"
		return t.turned(top[first-1:], head, side)
	case peopleDown || !peopleAcross && 4*count(down, not(couldBeName)) <= len(down):
		t.askWhere(head, excerpt(down[0])+" is down the side and "+excerpt(across[0])+" across the top, and either could be a film", FilmsAcross)
	}
	return nil
}

func (t *table) askWhere(at row, doubt string, other Shape) {
	t.unclear = shapeQuestion(t.options, "Where are the films?", "In this table, "+doubt+".",
		fmt.Sprintf("line %d: %s. Put the films in one column, called Title", at.line, doubt), FilmsDown, other)
}

// turned makes a row of each column. The films end at the first gap in their row, and a header such as Average is none.
func (t *table) turned(top []row, titles row, side int) *table {
	var list []row
	for i := side; i < len(titles.cells) && (len(list) < 2 || titles.cell(i) != ""); i++ {
		if turned := (row{line: titles.line}); i == side || titles.cell(i) != "" && !isHeader(titles.cell(i)) {
			for _, r := range top {
				turned.cells = append(turned.cells, r.cell(i))
			}
			list = append(list, turned)
		}
	}
	t = tableOf(list, t.options)
	t.notices.say("Read the films across line %d.", titles.line)
	return t
}

// settleShape deals with a table in which no header says which column holds the films, and several could. If people
// head those columns, every cell is a film. Otherwise it asks, unless each row has a year and one column stands out.
func (t *table) settleShape() *table {
	const clearLead = 30 // in titleScore
	top, title := t.header, t.column(Title)
	if top.cells == nil {
		top = t.body[0]
	}
	isTwin := func(c column) bool { return c.named == Title && c.header == title.header }
	rivals := filter(t.columns, func(c column) bool {
		role := t.at.roleAt(c.index)
		open := role == Title || isTwin(c) || role == Unused && c.named == Unused || role == Person && t.guessedPeople && t.options.As != AsPicks
		varied := 10*distinct(c.cells) >= 9*len(c.cells) || t.at.has(Year) && c.index < title.index && 2*distinct(c.cells) > len(c.cells) // with remakes
		return open && len(c.cells) > 1 && c.held == Title && varied && !arePeople(c.cells[1:], t.options.People) &&
			2*count(c.cells, looksLikeTitle) >= len(c.cells) && (role == Title || !all(c.cells, isFullName))
	})
	lead, heads := t.titleScore(title, !areFirstNames(title.cells) && t.header.cells == nil), filter(top.cells, isFilled)
	standsOut := t.at.has(Year) && all(rivals, func(c column) bool {
		return c.index == title.index || t.titleScore(c, c.index < title.index)+clearLead <= lead
	})
	switch {
	case t.options.Shape == EveryCell, len(rivals) > 1 && len(heads) > 1 && arePeople(heads, t.options.People) && most(heads, t.isKnown):
		return t.everyCell(top)
	case len(rivals) > 1 && (title.named == Unused || count(rivals, isTwin) > 1) && t.options.Shape != FilmsDown && !standsOut:
		example := func(c column) string { return excerpt(c.cells[len(c.cells)-1]) }
		t.askWhere(top, "several columns could hold the films, such as those with "+example(rivals[0])+" and "+example(rivals[1]), EveryCell)
		if top.cell(0) == "" { // an empty corner shows a grid
			slices.Reverse(t.unclear.Answers)
		}
	}
	return t
}

func (t *table) isKnown(cell string) bool { return areKnownPeople(trim(cell), t.options.People) }

// everyCell makes a row of each cell below the top row. A column with nothing at its top holds labels, and one of
// people says who picked, as a top cell that is a name does.
func (t *table) everyCell(top row) *table {
	list, people := []row{{cells: []string{"Film", "Picked by"}}}, t.at[Person]
	if t.guessedPeople || t.header.cells == nil && t.isKnown(top.cell(people)) {
		people = -1
	}
	for r := range t.rows {
		for i := 0; i < top.width() && r.line > top.line && len(list) <= maxLines; i++ {
			head, person := top.cell(i), r.cell(people)
			if people < 0 && couldBeName(head) && !isGroupName(head) {
				person = head
			}
			if r.err != nil || i != people && head != "" && !isDecoration(r.cell(i)) && !parse.IsDateCell(r.cell(i)) && roleOf(head) <= Title {
				list = append(list, row{line: r.line, cells: []string{r.cell(i), person}, err: r.err})
			}
		}
	}
	t = tableOf(list, t.options)
	t.notices.say("Read every cell below line %d as a film.", top.line)
	return t
}

// cutField splits a line such as "Picked by: Ana". The key is "" if the line is no field.
func cutField(text string) (key, value string) {
	key, value, found := strings.Cut(strings.Replace(text, "：", ":", 1), ":")
	if !found || len(key) > maxNameBytes || strings.HasPrefix(value, "//") {
		return "", text
	}
	return strings.Trim(key, "-*_• "), trim(strings.TrimPrefix(value, "**"))
}

// fieldsIn returns the keys that come round again in some lines, if they are fields and not people: one of them is a
// column's header or, outside picks, has only numbers or people. Then any other header is a field too.
func fieldsIn(first []line, options Options) (keys []string) {
	values := map[string][]string{}
	for _, l := range first {
		if key, value := cutField(l.text); key != "" && !areKnownPeople(key, options.People) && !franchises.Has(phraseOf(key)) {
			if values[key] == nil {
				keys = append(keys, key)
			}
			values[key] = append(values[key], value)
		}
	}
	keys = filter(keys, func(key string) bool { return len(values[key]) > 1 || isHeader(key) })
	if !slices.ContainsFunc(keys, func(key string) bool {
		cells := values[key]
		people := len(cells) > 2 && areFirstNames(cells) && (distinct(cells) < len(cells) || arePeople(cells, options.People))
		return len(cells) > 1 && (isHeader(key) || options.As != AsPicks && (people || all(cells, isDateOrNumber)))
	}) {
		return nil
	}
	return keys
}

// fieldsAsTable makes a row of each block of lines such as "Film: Heat" and "Picked by: Ana", and a heading of any other
// line. It returns nil for a text that has no field for the film.
func fieldsAsTable(list []line, options Options) *table {
	keys := fieldsIn(sample(list), options)
	isField := func(l line) bool { key, _ := cutField(l.text); return slices.Contains(keys, key) }
	if len(keys) < 2 || !all(sample(list), isField) && !slices.ContainsFunc(keys, func(key string) bool { return roleOf(key) == Title }) {
		return nil
	}
	blocks, block := []row{{cells: keys}}, []string(nil)
	for _, l := range list {
		key, value := cutField(l.text)
		at := slices.Index(keys, key)
		if at < 0 {
			blocks = append(blocks, row{line: l.number, cells: []string{"# " + strings.TrimLeft(l.text, "# ")}})
			continue
		} else if block == nil || at == 0 || block[at] != "" {
			block = make([]string, len(keys))
			blocks = append(blocks, row{line: l.number, cells: block})
		}
		block[at] = parse.Unwrap(value)
	}
	return tableOf(blocks, options)
}

// findDetails takes the fields below a title, such as "Director: Mann", or a link to its trailer, for remarks on it.
func (r *reader) findDetails(list []*item, first []line) {
	keys := filter(fieldsIn(first, r.options), func(key string) bool { return roleOf(key) != Title })
	for i, it := range list {
		if key, value := cutField(it.text); value != "" && slices.Contains(keys, key) || i > 0 && r.As != AsPicks && isStrayLink(it.text) {
			it.level, it.why, it.proved = quotedLine, aRemark, false
		}
	}
}
