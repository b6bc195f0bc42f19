package lists

import (
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/rules/identity"
)

// findGrid returns a table whose films run across its top, turned so that they run down. That is a table with its
// headers down the side, or a sheet of scores with people down the side. If a sheet of scores could run either way,
// it returns a question. Otherwise both are nil.
func findGrid(sample []row, options Options) (*table, *Question) {
	side := maxColumns
	for _, row := range sample {
		side = min(side, slices.IndexFunc(row.cells, func(cell string) bool { return trim(cell) != "" }))
	}
	filled := func(r row) []string {
		return filter(r.cells[min(side+1, len(r.cells)):], func(cell string) bool { return trim(cell) != "" })
	}
	isHeader := func(cell string) bool { return roleOf(cell) != Unused }
	titles := slices.IndexFunc(sample, func(r row) bool { return filmWords.Has(phraseOf(r.cell(side))) })
	if labels := values(sample, side); titles >= 0 && count(labels, isHeader) > max(1, len(labels)/3) && len(filled(sample[titles])) > 1 &&
		!slices.ContainsFunc(filled(sample[titles]), isHeader) {
		return turned(sample, titles, side, options), nil
	}
	isMark := func(cell string) bool {
		_, _, score := parseScore(trim(cell))
		_, state := stateOf(trim(cell))
		return score || state && !isDate(cell) || isDecoration(cell) || startsSmall(cell) && sample[0].cell(side) == ""
	}
	scored := func(r row) bool { return r.cell(side) != "" && len(filled(r)) > 0 && all(filled(r), isMark) }
	first := slices.IndexFunc(sample, scored)
	if first < 1 || !most(sample[first:], scored) || options.Shape == FilmsDown {
		return nil, nil
	}
	across := filter(filled(sample[first-1]), not(isHeader))
	down := filter(values(sample[first:], side), func(cell string) bool { return !totals.Has(phraseOf(cell)) && lastRune(cell) != ':' })
	corner := roleOf(sample[first-1].cell(side))
	if len(across) < 2 || corner == Title || len(down) == 0 {
		return nil, nil
	}
	peopleDown, peopleAcross := corner == Person || arePeople(down, options.People), arePeople(across, options.People)
	numbered := most(across, func(cell string) bool { return isWhen(cell) || nightMarker().MatchString(cell) })
	switch {
	case options.Shape == FilmsAcross, !peopleAcross && !numbered && (peopleDown || most(across, hasYear)):
		sample = slices.Clone(sample[first-1:])
		sample[0].cells = slices.Replace(slices.Clone(sample[0].cells), side, side+1, "Film")
		return turned(sample, 0, side, options), nil
	case !peopleDown && (peopleAcross || 4*count(down, not(couldBeName)) > len(down)):
		return nil, nil
	}
	examples := fmt.Sprintf("%s is down the side, and %s across the top", excerpt(down[0]), excerpt(across[0]))
	return nil, shapeQuestion(options, "Where are the films?", "In this table, "+examples+".",
		fmt.Sprintf("line %d: %s, and either could be a film. Put the films in one column, called Title", sample[first-1].line, examples),
		FilmsDown, FilmsAcross)
}

// turned makes a row of each column. The films end at the first gap in their row, or at a header such as Average.
func turned(sample []row, titles, side int, options Options) *table {
	var all []row
	for column := side; column < len(sample[titles].cells); column++ {
		title := sample[titles].cell(column)
		if len(all) > 1 && title == "" {
			break
		}
		if column == side || title != "" && roleOf(title) == Unused {
			all = append(all, row{line: sample[titles].line})
			for _, r := range sample {
				all[len(all)-1].cells = append(all[len(all)-1].cells, r.cell(column))
			}
		}
	}
	t := &table{header: all[0], body: all[1:], width: len(sample), options: options, rows: func(yield func(row, error) bool) {
		for _, r := range all[1:] {
			if !yield(r, nil) {
				return
			}
		}
	}}
	t.notices.say("Read the films across line %d.", sample[titles].line)
	t.assign()
	return t
}

// settleShape deals with a table in which no header says which column holds the films, and several could. If people
// head those columns, every cell is a film. Otherwise it asks, unless each row has a year and one column stands out.
func (t *table) settleShape() *table {
	const clearLead = 30
	c, top := t.columns, t.header
	if top.cells == nil && len(t.body) > 0 {
		top = t.body[0]
	}
	var rivals []int
	for i := range t.widest() {
		cells, role := t.cells(i), c.roleAt(i)
		open := role == Title || role == Unused && roleOf(t.header.cell(i)) == Unused || role == Person && t.guessedPeople && t.options.As != AsPicks
		if open && len(cells) > 1 && roleOfCells(cells) == Title && 10*distinct(cells) >= 9*len(cells) && !arePeople(cells[1:], t.options.People) &&
			2*count(cells, looksLikeTitle) >= len(cells) && (role == Title || !all(cells, isFullName)) {
			rivals = append(rivals, i)
		}
	}
	heads := filter(top.cells, func(cell string) bool { return trim(cell) != "" })
	named := roleOf(t.header.cell(c[Title]))
	stands := func(i int) bool {
		return i == c[Title] || t.titleScore(i, false)+clearLead <= t.titleScore(c[Title], !areFirstNames(t.cells(c[Title])) && t.header.cells == nil)
	}
	switch {
	case t.options.Shape == EveryCell, len(heads) > 1 && len(t.body) > 1 && len(rivals) > 1 && arePeople(heads, t.options.People) && most(heads, t.isKnown):
		return t.everyCell(top)
	case len(rivals) < 2 || named != Unused || t.options.Shape == FilmsDown || t.options.Roles != nil || c.has(Year) && all(rivals, stands):
		return t
	}
	one, other := t.cells(rivals[0]), t.cells(rivals[1])
	examples := excerpt(one[len(one)-1]) + " and " + excerpt(other[len(other)-1])
	t.question = shapeQuestion(t.options, "Where are the films?", "Several columns could hold them, such as those with "+examples+".",
		fmt.Sprintf("line %d: several columns could hold the films, such as those with %s. Put the films in one column, called Title",
			top.line, examples), FilmsDown, EveryCell)
	if top.cell(0) == "" { // an empty corner shows a grid
		slices.Reverse(t.question.Answers)
	}
	return t
}

func (t *table) isKnown(cell string) bool { return areKnownPeople(trim(cell), t.options.People) }

// everyCell makes a row of each cell below the top row. A column with nothing at its top holds labels, and one of
// people says who picked, as a top cell that is a name does.
func (t *table) everyCell(top row) *table {
	people := -1
	if !t.guessedPeople && (t.header.cells != nil || !t.isKnown(top.cell(t.columns[Person]))) {
		people = t.columns[Person]
	}
	cells := &table{header: row{cells: []string{"Film", "Picked by"}}, width: 2, firstLine: top.line + 1, columns: columnsWith([]Role{Title, Person})}
	cells.rows = func(yield func(row, error) bool) {
		for r, err := range t.rows {
			if err != nil {
				yield(r, err)
				return
			}
			for i := range r.cells {
				person := r.cell(people)
				if people < 0 && couldBeName(top.cell(i)) && !isGroupName(top.cell(i)) {
					person = identity.CleanText(top.cell(i))
				}
				isFilm := r.line != top.line && i != people && top.cell(i) != "" && !isDecoration(r.cell(i)) && !isDate(r.cell(i)) && roleOf(top.cell(i)) == Unused
				if isFilm && !yield(row{line: r.line, cells: []string{strings.TrimSpace(r.cell(i)), person}}, nil) {
					return
				}
			}
		}
	}
	cells.notices.say("Read every cell below line %d as a film.", top.line)
	return cells
}

// tabbed writes cells as a table of tabs, so that a workbook or JSON is read as any table is.
type tabbed struct {
	strings.Builder
	lines int
}

// row writes cells on a line of a number, or on the next if that one is past.
func (g *tabbed) row(line int, cells []string) error {
	if len(cells) > maxColumns {
		return fmt.Errorf("line %d: %w", line, errTooManyColumns)
	}
	for ; g.lines < line-1; g.lines++ {
		g.WriteByte('\n')
	}
	for i, cell := range cells {
		if i > 0 {
			g.WriteByte('\t')
		}
		if cell = strings.Join(strings.Fields(cell), " "); strings.HasPrefix(cell, `"`) || strings.HasPrefix(cell, "“") {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		if g.WriteString(cell); g.Len() > maxBytes {
			return errTooBig
		}
	}
	g.WriteByte('\n')
	g.lines++
	return nil
}
