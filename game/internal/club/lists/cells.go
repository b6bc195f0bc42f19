package lists

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"

	"golang.org/x/text/width"
)

// formulaStarts are the characters with which a spreadsheet takes a cell for a formula.
const formulaStarts = "=+-@"

// TextCell writes users' text for a table so that a spreadsheet keeps it as text, and this package reads it back.
func TextCell(text string) string {
	if isGuarded("'" + text) {
		return "'" + text
	}
	return text
}

// isGuarded reports whether a cell starts with the apostrophe that TextCell adds.
func isGuarded(cell string) bool {
	rest := strings.TrimLeft(cell, "'")
	return len(rest) < len(cell) && rest != "" && strings.IndexByte(formulaStarts, rest[0]) >= 0
}

func unguarded(cell string) string {
	if isGuarded(cell) {
		return cell[1:]
	}
	return cell
}

// parseYear reads a year as spreadsheets rewrite it: 1995, 1995.0, 1,995, 1.995, 1.995e3 or (1995).
func parseYear(text string) (int, bool) {
	if len(text) < 4 || len(text) > 24 {
		return 0, false
	}
	year, err := strconv.Atoi(text)
	if err != nil {
		text = strings.Trim(narrow(text), "()[]'")
		if number, ok := parseNumber(text); ok && number > identity.EarliestYear {
			text = strconv.FormatFloat(number, 'f', -1, 64)
		} else if parts := words(text); len(parts) == 2 && len(parts[0]) == 1 {
			text = parts[0] + parts[1]
		}
		year, _ = strconv.Atoi(text) // 0 fails below
	}
	return year, year >= identity.EarliestYear && year <= identity.LatestYear
}

// narrow spells full-width digits and signs in ASCII.
func narrow(text string) string {
	const fullWidthLead = 0xef
	if strings.IndexByte(text, fullWidthLead) < 0 {
		return text
	}
	return width.Narrow.String(text)
}

func isYear(text string) bool { _, ok := parseYear(text); return ok }

// parseNumber takes a comma for a decimal point too.
func parseNumber(text string) (float64, bool) {
	if text = narrow(text); text == "" || !isDigit(text[0]) {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return number, err == nil
}

// yearOfDate finds the year in a date of any layout that spells it out.
func yearOfDate(text string) int {
	for _, word := range words(text) {
		if year, ok := parseYear(word); ok {
			return year
		}
	}
	return 0
}

// yearOf reads a cell that holds a year or a date, or returns 0.
func yearOf(cell string) int {
	if year, ok := parseYear(cell); ok {
		return year
	}
	return yearOfDate(cell)
}

// dateIn reads a cell that holds a date, or only a month.
func dateIn(cell string) (date parse.WrittenDate, monthAlone bool) {
	const longest = 80
	if cell == "" || len(cell) > longest {
		return date, false
	}
	cell = identity.CleanText(narrow(strings.TrimPrefix(cell, "'")))
	if date, _, found := parse.CutDate(cell); found {
		return date, false
	}
	if date, rest, found := parse.CutDate("1 " + cell); found && rest == "" && date.Year != 0 {
		return date, true
	}
	return date, false
}

// isDate tells a date by its looks, so it takes neither 4.5 nor 4/5 for one.
func isDate(cell string) bool {
	date, _ := dateIn(cell)
	_, isRating := parse.Rating(cell)
	_, isNumber := parseNumber(cell)
	return date != parse.WrittenDate{} && !isRating && (!isNumber || strings.HasSuffix(cell, "."))
}

// serialDate reads the numbers that stand for a date in a column of dates: 20260206, or a spreadsheet's 46059.
func serialDate(cell string) parse.WrittenDate {
	const first, last, firstDate = 32874, 73050, house.Date(19900101) // the serials of 1990 to 2099
	number, _ := parseNumber(cell)                                    // 0 fits no case
	date := house.Date(0)
	switch {
	case number >= first && number <= last:
		date = firstDate.AddDays(int(number) - first)
	case number >= float64(firstDate) && number < (identity.LatestYear+1)*10000:
		date = house.Date(number)
	}
	return parse.WrittenDate{Year: date.Year(), Month: int(date) / 100 % 100, Day: int(date) % 100}
}

func isScore(cell string) bool { _, _, ok := parseScore(cell); return ok }

// countsUp is true of a column that numbers its rows.
func countsUp(cells []string) bool {
	number := func(cell string) float64 { n, _ := parseNumber(cell); return n }
	return len(cells) > 2 && number(cells[0]) <= 1 && slices.IsSortedFunc(cells, func(a, b string) int { return cmp.Compare(number(a), number(b)) })
}

// isHalfMark is true of 7.5, which no count of people or minutes is.
func isHalfMark(cell string) bool {
	number, _ := parseNumber(cell) // 0 fails below
	return number < 10 && number-math.Floor(number) == 0.5
}

func isDateOrNumber(text string) bool {
	return strings.ContainsFunc(text, unicode.IsDigit) && all(words(text), func(word string) bool {
		return isDigit(word[0]) || calendarWords.Has(word[:min(len(word), 3)])
	})
}

func imdbID(text string) identity.IMDbID {
	digits, ok := strings.CutPrefix(strings.ToLower(text), "tt")
	if !ok || len(digits) < 7 || len(digits) > 10 || strings.Trim(digits, "0123456789") != "" {
		return ""
	}
	return identity.IMDbID("tt" + digits)
}

// values returns the cells of a column that hold something.
func values(body []row, column int) []string {
	var found []string
	for _, row := range body {
		if cell := row.cell(column); cell != "" {
			found = append(found, cell)
		}
	}
	return found
}

// roleOfCells goes by what a column holds. It returns Title for any text.
func roleOfCells(cells []string) Role {
	switch {
	case len(cells) == 0:
		return Unused
	case most(cells, isYear):
		return Year
	case most(cells, func(cell string) bool { return imdbID(cell) != "" }):
		return IMDb
	case most(cells, parse.IsLink):
		return Link
	case most(cells, isDate):
		return Date
	case most(cells, func(cell string) bool { _, inStars, ok := parseScore(cell); return ok && inStars }),
		all(cells, isScore) && slices.ContainsFunc(cells, isHalfMark) && !countsUp(cells):
		return Rating
	case 2*distinct(cells) <= len(cells)+1 && count(cells, func(cell string) bool { return isFilmWord(phraseOf(cell)) }) > 1:
		return Kind
	case most(cells, isDateOrNumber), most(cells, func(cell string) bool { return groupWords.Has(phraseOf(cell)) }):
		return otherColumn
	case all(cells, func(cell string) bool { _, known := stateOf(cell); return known }):
		return Status
	}
	return Title
}

func distinct(cells []string) int { return len(slices.Compact(slices.Sorted(slices.Values(cells)))) }
