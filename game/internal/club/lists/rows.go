package lists

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"supersimbros/game/internal/rules/parse"
)

const maxColumns = 1000

var errTooManyColumns = fmt.Errorf("it has too many columns: a table can have at most %d columns. Put one film on each line", maxColumns)

// A row is one record of a table. Its cells are unquoted but not trimmed, and last until the next row is read.
type row struct {
	line   int
	cells  []string
	quoted bool  // some cell was
	err    error // why the table cannot be read from here on
}

// cell returns a trimmed cell; short rows and the column -1 read as empty.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return trim(r.cells[column])
}

// width leaves out empty cells at the end.
func (r row) width() int {
	width := len(r.cells)
	for width > 0 && r.cell(width-1) == "" {
		width--
	}
	return width
}

func (r row) String() string { return strings.Trim(strings.Join(r.cells, " "), " ") }

// rows yields the rows of a text that hold something. It does not use encoding/csv, which either refuses a stray
// quotation mark or lets an unclosed one swallow the rows below, and knows nothing of spaces round quotes or of curly ones.
func rows(text string, separator byte) iter.Seq[row] {
	return func(yield func(row) bool) {
		for r, rest, line := (row{}), text, 1; rest != "" && r.err == nil; {
			r = row{line: line, cells: r.cells[:0]}
			after := r.scan(rest, separator)
			line, rest = line+strings.Count(rest[:len(rest)-len(after)], "\n"), after
			if len(r.cells) > maxColumns {
				r.err = errTooManyColumns
			}
			if (r.err != nil || !all(r.cells, func(cell string) bool { return isDecoration(trim(cell)) })) && !yield(r) {
				return
			}
		}
	}
}

// pipesAsBreaks leaves the pipes that Markdown has escaped.
var pipesAsBreaks = strings.NewReplacer(`\|`, "|", "|", "\n")

// scan reads cells up to the end of the row, and returns the text below it.
func (r *row) scan(text string, separator byte) (rest string) {
	if separator == '|' {
		text, rest, _ = strings.Cut(text, "\n")
		r.cells = strings.SplitN(pipesAsBreaks.Replace(strings.TrimPrefix(strings.TrimLeft(text, " "), "|")), "\n", maxColumns+1)
		return rest
	}
	endsCell := func(rest string) bool { return rest == "" || rest[0] == '\n' || rest[0] == separator }
	for len(r.cells) <= maxColumns {
		cell, after, closed := cutQuotation(strings.TrimLeft(text, " \u00a0"))
		switch after = strings.TrimLeft(after, " \u00a0"); {
		case closed && endsCell(after):
			r.quoted = true
		case strings.Contains(cell, "\n") || !closed && cell != "":
			r.err = errors.New("a quotation mark is never closed. Close it or take it out")
			return ""
		default: // Any quotation is only the start of the cell.
			for after = text; !endsCell(after); {
				after = after[1:]
			}
			cell = text[:len(text)-len(after)]
		}
		r.cells, text = append(r.cells, cell), after[min(1, len(after)):]
		if after == "" || after[0] == '\n' {
			break
		}
	}
	return text
}

// cutQuotation splits off the quotation that a text starts with, if any. Curly marks must close on their own line.
func cutQuotation(text string) (inside, rest string, closed bool) {
	const longestCurly = 2000 // bytes
	if body, curly := strings.CutPrefix(text, "“"); curly {
		if end := strings.IndexAny(body[:min(len(body), longestCurly)], "”\n"); end >= 0 && body[end] != '\n' {
			return body[:end], body[end+len("”"):], true
		}
	}
	if !strings.HasPrefix(text, `"`) {
		return "", text, false
	}
	for i := 1; i < len(text); i++ {
		if strings.HasPrefix(text[i:], `""`) {
			i++
		} else if text[i] == '"' {
			return strings.ReplaceAll(text[1:i], `""`, `"`), text[i+1:], true
		}
	}
	return text, "", false
}

func unguarded(cell string) string { text, _ := parse.Unguard(cell); return text }
func isYear(cell string) bool      { return parse.YearCell(cell) != 0 }
func isScore(cell string) bool     { _, _, ok := parse.ScoreCell(cell); return ok }

// yearIn finds a year in a cell, in a date of any layout or in a heading, or returns 0.
func yearIn(text string) int {
	if year := parse.YearCell(text); year != 0 {
		return year
	}
	return parse.YearCell(cmp.Or(filter(words(text), isYear)...))
}

// countsUp is true of a column that numbers its rows.
func countsUp(cells []string) bool {
	number := func(cell string) float64 { n, _ := parse.NumberCell(cell); return n }
	return len(cells) > 2 && all(cells, isScore) && number(cells[0]) <= 1 &&
		slices.IsSortedFunc(cells, func(a, b string) int { return cmp.Compare(number(a), number(b)) })
}

func isDateOrNumber(text string) bool {
	return strings.ContainsFunc(text, unicode.IsDigit) && all(words(text), func(word string) bool {
		return isDigit(word[0]) || calendarWords.Has(word[:min(len(word), 3)])
	})
}

// These read a cell of a column such as Status or Watched.
func isWatched(cell string) bool { return watchedStates.Has(stateIn(cell)) || parse.IsDateCell(cell) }
func isState(cell string) bool {
	return isWatched(cell) || unwatchedStates.Has(stateIn(cell)) || isToWatch(cell)
}
func stateIn(cell string) string {
	return cmp.Or(phraseOf(strings.TrimSuffix(cell, "\ufe0f")), string(firstRune(cell)))
}

var (
	imdbID   = pattern(`^(?i:tt)\d{7,10}$`)
	halfMark = pattern(`^\d[.,]5$`) // which no count of people or minutes is
)

// roleOfCells goes by what a column holds. It returns Title for any text.
func roleOfCells(cells []string) Role {
	switch {
	case len(cells) == 0:
		return Unused
	case most(cells, isYear):
		return Year
	case most(cells, imdbID().MatchString):
		return IMDb
	case most(cells, parse.IsLink):
		return Link
	case most(cells, parse.IsDateCell):
		return Date
	case most(cells, func(cell string) bool { _, inStars, ok := parse.ScoreCell(cell); return ok && inStars }),
		all(cells, isScore) && slices.ContainsFunc(cells, halfMark().MatchString) && !countsUp(cells):
		return Rating
	case 2*distinct(cells) <= len(cells)+1 && count(cells, func(cell string) bool { return isFilmWord(phraseOf(cell)) }) > 1:
		return Kind
	case most(cells, isDateOrNumber), most(cells, func(cell string) bool { return groupWords.Has(phraseOf(cell)) }), all(cells, isState):
		return otherColumn
	}
	return Title
}
