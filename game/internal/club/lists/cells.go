package lists

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"supersimbros/game/internal/rules/parse"
)

// TextCell writes users' text for a table so that a spreadsheet keeps it as text, and this package reads it back.
func TextCell(text string) string {
	if isGuarded("'" + text) {
		return "'" + text
	}
	return text
}

// isGuarded reports whether a cell starts with the apostrophe that TextCell puts before what could be a formula.
func isGuarded(cell string) bool {
	rest := strings.TrimLeft(cell, "'")
	return len(rest) < len(cell) && strings.ContainsRune("=+-@", firstRune(rest))
}

func unguarded(cell string) string { return cell[one(isGuarded(cell)):] }

func isYear(cell string) bool  { return parse.YearCell(cell) != 0 }
func isScore(cell string) bool { _, _, ok := parse.ScoreCell(cell); return ok }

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

// stateOf reads a cell of a column such as Status or Watched.
func stateOf(cell string) (watched, known bool) {
	cell = strings.TrimSuffix(strings.ToLower(cell), "\ufe0f")
	watched = watchedStates.Has(cell) || parse.IsDateCell(cell)
	return watched, watched || unwatchedStates.Has(cell) || unwatchedStates.Has(phraseOf(cell)) || isToWatch(cell)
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
	case most(cells, isDateOrNumber), most(cells, func(cell string) bool { return groupWords.Has(phraseOf(cell)) }),
		all(cells, func(cell string) bool { _, known := stateOf(cell); return known }):
		return otherColumn
	}
	return Title
}
