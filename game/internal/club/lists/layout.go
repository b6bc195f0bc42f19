package lists

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// A table is a text that has been found to be one, and how to read it.
type table struct {
	rows      iter.Seq2[row, error]
	separator byte
	header    row   // with no cells when there is none
	body      []row // the first rows of films
	width     int   // the header's cells, or most rows'
	firstLine int   // of the films
	columns   columns
	notices   notices // about how the columns were chosen
	options   Options
	question  *Question

	guessedPeople bool // only its place says that a column holds people
	unsurePeople  int  // the column that may hold people, counted from 1
}

// findTable tries every separator, and prefers any header to none. It returns nil for a text that is no table.
func findTable(text, separators string, first []line, options Options) *table {
	var best, headless *table
	bestScore := 0
	for _, separator := range []byte(separators) {
		if !slices.ContainsFunc(first, func(l line) bool { return strings.IndexByte(l.text, separator) >= 0 }) {
			continue
		}
		sample := sampleOf(text, separator)
		turned, question := findGrid(sample, options)
		if turned != nil {
			return turned
		}
		t := table{rows: rows(text, separator), separator: separator, options: options, question: question}
		for i, row := range sample {
			if score := headerScore(row); score > bestScore && headsRows(row, sample[i+1:]) {
				bestScore, best = score, new(t)
				best.header, best.body, best.width, best.firstLine = row, sample[i+1:], len(row.cells), row.line+1
			}
		}
		if t.body = splitRows(sample, separator); headless == nil && t.body != nil {
			t.width = usualWidth(t.body)
			if t.assign(); t.columns.has(Title) && (separator == '\t' || t.hasCells()) {
				headless = &t
			}
		}
	}
	switch {
	case best != nil:
		best.assign()
		return best.settleShape()
	case headless == nil || mostlyNamed(first):
		return nil
	}
	headless.findFirstFilm()
	headless.explainGuess()
	return headless.settleShape()
}

// mostlyNamed is true of typed lines, whose commas are their titles': "Ana=I, Tonya" or "- Heat, 1995".
func mostlyNamed(first []line) bool {
	return most(first, func(l line) bool {
		marker := bullet().FindString(l.text)
		return isNamed(&item{line: line{text: l.text[len(marker):]}}) && !strings.Contains(l.text, "\t") || strings.ContainsAny(marker, "-*•[")
	})
}

// sampleOf returns the first rows. An error only ends the sample: it counts once the table is read.
func sampleOf(text string, separator byte) []row {
	var sample []row
	for row, err := range rows(text, separator) {
		if err != nil || len(sample) == sampleRows {
			break
		}
		if first := row.cell(0); strings.HasPrefix(first, "# ") || strings.HasPrefix(first, "sep=") {
			continue
		}
		row.cells = slices.Clone(row.cells)
		sample = append(sample, row)
	}
	return sample
}

// headsRows tells a header from a heading such as "Movies, December" above a typed list.
func headsRows(header row, below []row) bool {
	known := count(header.cells, func(cell string) bool { return roleOf(trim(cell)) != Unused })
	split := count(below, func(r row) bool { return len(r.cells) > 1 })
	return known > 1 || 2*split >= len(below)
}

// splitRows returns the rows below any heading, if nearly all of them have several cells.
func splitRows(sample []row, separator byte) []row {
	isSplit := func(r row) bool { return r.width() > 1 || len(r.cells) > 1 && (separator != '\t' || r.quoted) }
	start := slices.IndexFunc(sample, isSplit)
	if start < 0 || start > 0 && len(sample)-start < 2 || start > 3 {
		return nil
	}
	body := sample[start:]
	spoiler := func(r row) bool {
		return separator == '|' && strings.Contains(strings.Join(r.cells, "|"), "||") && r.cell(0) == ""
	}
	if 3*count(body, isSplit) < 2*len(body) || most(body, spoiler) {
		return nil
	}
	return body
}

// hasCells tells cells from titles that happen to have the separator in them.
func (t *table) hasCells() bool {
	if len(t.body) == 1 {
		only := t.body[0]
		return only.quoted || t.columns.has(Year) || only.width() <= 2 && machineWritten(t.body)
	}
	sameWidth := all(t.body, func(r row) bool { return r.width() == t.body[0].width() })
	dated := t.columns.has(Date) && t.width > 2 && all(values(t.body, t.columns[Date]), func(cell string) bool {
		date, _ := dateIn(cell)
		return date.Year != 0 || date.Numeric // "Feb 6, 2026" is one date
	})
	return t.separator != ',' || t.columns.has(Year) && !t.columns.has(Date) || dated || machineWritten(t.body) ||
		t.columns.has(Person) && sameWidth
}

// machineWritten tells "Heat,Mann" from "I, Tonya": people put a space after a comma, and no quotes round it.
func machineWritten(body []row) bool {
	return all(body, func(r row) bool {
		return r.quoted || len(r.cells) < 2 || trim(r.cells[1]) == "" ||
			!strings.HasPrefix(r.cells[1], " ") && !strings.HasPrefix(r.cells[1], "\u00a0") &&
				!strings.HasPrefix(r.cells[1], "000") // 20,000 Leagues Under the Sea
	})
}

// findFirstFilm passes over a title, a row of group names, or a header in words that are not known. They lack
// the year or the date that the rows below have.
func (t *table) findFirstFilm() {
	first := t.body[0]
	t.firstLine = first.line
	if len(t.body) == 1 {
		return
	}
	filled := func(r row) int { return count(r.cells, func(cell string) bool { return trim(cell) != "" }) }
	hasDigit := func(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }
	numbered := max(t.columns[Year], t.columns[Date])
	for i := 0; numbered < 0 && i < t.width; i++ {
		if i != t.columns[Title] && most(values(t.body[1:], i), isScore) {
			numbered = i
		}
	}
	dated := slices.IndexFunc(t.body, func(r row) bool { return hasDigit(r.cell(numbered)) })
	switch {
	case dated == 1 && !hasDigit(first.String()) && !nobody.Has(phraseOf(first.cell(numbered))):
		t.header = first
	case dated > 0 && filled(first) < filled(t.body[dated])-1:
	case filled(first) == 1 && soundsLikeHeading(first.String()):
	default:
		return
	}
	t.body = t.body[1:]
	t.firstLine = t.body[0].line
	t.assign()
}

func usualWidth(body []row) int {
	widths := make([]int, len(body))
	for i, row := range body {
		widths[i] = len(row.cells)
	}
	slices.Sort(widths)
	return widths[(len(widths)-1)/2]
}
