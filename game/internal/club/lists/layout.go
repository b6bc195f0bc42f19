package lists

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"

	"supersimbros/game/internal/rules/parse"
)

// A table is a text that has been found to be one, and how to read it.
type table struct {
	rows      iter.Seq[row]
	separator byte
	options   Options
	header    row   // with no cells when there is none
	body      []row // the first rows of films
	width     int   // the header's cells, or most rows'
	firstLine int   // of the films

	columns           []column
	at                places
	guessedPeople     bool      // only its place says that a column holds people
	notices           notices   // about how the columns were chosen
	question, unclear *Question // about a column, and about the whole shape
}

// column returns the column that has a role, or an empty one.
func (t *table) column(role Role) column {
	if !t.at.has(role) || t.at[role] >= len(t.columns) {
		return column{index: -1}
	}
	return t.columns[t.at[role]]
}

func (t *table) hasHeader(phrase string) bool {
	return slices.ContainsFunc(t.header.cells, func(cell string) bool { return len(cell) <= maxHeaderBytes && phraseOf(cell) == phrase })
}

// isExport is true of the tables that programs write, whose titles are exact.
func (t *table) isExport() bool {
	return t.hasHeader("letterboxd uri") || t.hasHeader("const") || t.hasHeader("tmdb id") && t.hasHeader("imdb id")
}

// values returns the cells of a column that hold something.
func values(body []row, column int) (found []string) {
	for _, row := range body {
		found = append(found, row.cell(column))
	}
	return filter(found, not(isDecoration))
}

func isFilled(cell string) bool { return trim(cell) != "" }
func byWidth(a, b row) int      { return a.width() - b.width() }

// tableOf makes a table of rows that were put together from another shape. The first is its header.
func tableOf(list []row, options Options) *table {
	t := &table{rows: slices.Values(list[1:]), options: options, header: list[0], body: sample(list[1:]), width: len(list[0].cells)}
	t.assign()
	t.explain(true)
	return t
}

// findTable tries every separator, and prefers any header to none. It returns nil for a text that is no table.
func findTable(text, separators string, first []line, options Options) *table {
	var best, headless *table
	bestScore := 0
	for _, separator := range []byte(separators) {
		if !slices.ContainsFunc(first, func(l line) bool { return strings.IndexByte(l.text, separator) >= 0 }) {
			continue
		}
		t := table{rows: rows(text, separator), separator: separator, options: options}
		top := t.firstRows()
		if turned := t.findGrid(top); turned != nil {
			return turned
		}
		for i, row := range top {
			if score := headerScore(row, top[i+1:]); score > bestScore {
				bestScore, best = score, new(t)
				best.header, best.body, best.width, best.firstLine = row, top[i+1:], len(row.cells), row.line+1
			}
		}
		if body := splitRows(top, separator); headless == nil && body != nil {
			byLength := slices.SortedFunc(slices.Values(body), func(a, b row) int { return len(a.cells) - len(b.cells) })
			t.body, t.width = body, len(byLength[(len(body)-1)/2].cells)
			t.assign()
			if t.at.has(Title) && (separator == '\t' || t.hasCells()) {
				headless = &t
			}
		}
	}
	t := cmp.Or(best, headless)
	if t == nil || best == nil && most(first, isTypedLine) {
		return nil
	} else if best == nil {
		t.findFirstFilm()
	}
	t.assign()
	t.explain(best != nil)
	return t.settleShape()
}

// isTypedLine is true of a line whose commas are its title's: "Ana=I, Tonya" or "- Heat, 1995".
func isTypedLine(l line) bool {
	marker := bullet().FindString(l.text)
	return isNamed(l.text[len(marker):]) && !strings.Contains(l.text, "\t") || strings.ContainsAny(marker, "-*•[>") ||
		strings.HasPrefix(l.text, "##")
}

// firstRows stops at an error, which counts once the table is read.
func (t *table) firstRows() (top []row) {
	for row := range t.rows {
		if row.err != nil || len(top) == sampleRows {
			break
		} else if first := row.cell(0); !strings.HasPrefix(first, "# ") && !strings.HasPrefix(first, "sep=") {
			row.cells = slices.Clone(row.cells)
			top = append(top, row)
		}
	}
	return top
}

// headerScore is 0 for a row that is no header, and higher the more it says. A heading such as "Movies, December"
// has no cells below it.
func headerScore(r row, below []row) int {
	var found [roles]bool
	for _, cell := range r.cells {
		found[roleOf(cell)] = true
	}
	known, titled := count(r.cells, isHeader), found[Title] || found[nameColumn]
	heads := titled && 2*count(below, func(r row) bool { return len(r.cells) > 1 }) >= len(below)
	if known < 2 && !heads || len(r.cells) < 2 || slices.ContainsFunc(r.cells, func(cell string) bool { return isYear(trim(cell)) }) {
		return 0
	}
	telling := []Role{Title, nameColumn, Person, Year, Released, Original, TMDB, IMDb, Link, Kind, Stamp}
	return 1 + min(known, 2) + 2*count(telling, func(role Role) bool { return found[role] }) + 2*one(titled || found[IMDb] || found[TMDB])
}

// splitRows returns the rows below any heading, if nearly all of them have several cells.
func splitRows(top []row, separator byte) []row {
	isSplit := func(r row) bool { return r.width() > 1 || len(r.cells) > 1 && (separator != '\t' || r.quoted) }
	isSpoiler := func(r row) bool {
		return separator == '|' && r.cell(0) == "" && strings.Contains(strings.Join(r.cells, "|"), "||")
	}
	start := slices.IndexFunc(top, isSplit)
	if start < 0 || start > 3 || start > 0 && len(top)-start < 2 || 3*count(top, isSplit) < 2*(len(top)-start) || most(top[start:], isSpoiler) {
		return nil
	}
	return top[start:]
}

// hasCells tells cells from titles that happen to have the separator in them. People put a space after a comma, as
// in "I, Tonya", and no quotes round it.
func (t *table) hasCells() bool {
	tight := all(t.body, func(r row) bool { return r.quoted || len(r.cells) < 2 || !continuesTitle(r.cells[1]) })
	if only := t.body[0]; len(t.body) == 1 {
		return only.quoted || t.at.has(Year) || only.width() <= 2 && tight
	}
	dated := t.at.has(Date) && t.width > 2 && all(t.column(Date).cells, func(cell string) bool {
		date, _ := parse.DateCell(cell)
		return date.Year != 0 || date.Numeric // "Feb 6, 2026" is one date
	})
	even := all(t.body, func(r row) bool { return r.width() == t.body[0].width() })
	return t.separator != ',' || t.at.has(Year) && !t.at.has(Date) || dated || tight || t.at.has(Person) && even
}

// continuesTitle is true of what follows the comma in "I, Tonya" or "20,000 Leagues Under the Sea".
func continuesTitle(cell string) bool {
	return unicode.IsSpace(firstRune(cell)) && isFilled(cell) || strings.HasPrefix(cell, "000")
}

// findFirstFilm passes over a title, a row of group names, or a header in words that are not known. They lack
// the year, the date or the score that the rows below have.
func (t *table) findFirstFilm() {
	first, numbered := t.body[0], max(t.at[Year], t.at[Date], t.at[IMDb])
	if numbered < 0 {
		numbered = slices.IndexFunc(t.columns, func(c column) bool { return c.index != t.at[Title] && most(values(t.body[1:], c.index), isScore) })
	}
	filled, dated := count(first.cells, isFilled), slices.IndexFunc(t.body, func(r row) bool { return hasDigit(r.cell(numbered)) })
	switch {
	case len(t.body) == 1:
	case dated == 1 && !hasDigit(first.String()) && (first.cell(numbered) == "#" || !nobody.Has(phraseOf(first.cell(numbered)))):
		t.header, t.body = first, t.body[1:]
	case dated > 0 && filled < count(t.body[dated].cells, isFilled)-1, filled == 1 && soundsLikeHeading(first.String()):
		t.body = t.body[1:]
	}
	t.firstLine = t.body[0].line
}
