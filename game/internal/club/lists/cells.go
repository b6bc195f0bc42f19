package lists

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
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

// parseNumber takes a comma for a decimal point too, and full-width digits.
func parseNumber(text string) (float64, bool) {
	if !unicode.IsDigit(firstRune(text)) {
		return 0, false
	} else if !isDigit(text[0]) {
		text = width.Narrow.String(text)
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return number, err == nil
}

// parseYear reads a year as spreadsheets rewrite it: 1995, 1995.0, 1,995, 1.995, 1.995e3 or (1995). Anything else is 0.
func parseYear(text string) int {
	if year := identity.YearOf(text); year != 0 || len(text) <= 4 {
		return year
	}
	if parts := words(opening(text)); len(parts) == 2 && len(parts[0]) == 1 && len(parts[1]) == 3 {
		return identity.YearOf(parts[0] + parts[1])
	}
	number, _ := parseNumber(strings.Trim(text, "()[]'")) // 0 is no year
	return identity.YearOf(strconv.FormatFloat(number, 'f', -1, 64))
}

func isYear(text string) bool { return parseYear(text) != 0 }

// yearIn finds a year in a cell, in a date of any layout or in a heading, or returns 0.
func yearIn(text string) int {
	if year := parseYear(text); year != 0 {
		return year
	}
	return parseYear(cmp.Or(filter(words(text), isYear)...))
}

// dateIn reads a cell that holds a date, or only a month.
func dateIn(cell string) (date parse.WrittenDate, monthAlone bool) {
	const longest = 80
	if cell == "" || len(cell) > longest {
		return date, false
	} else if cell[0] >= utf8.RuneSelf {
		cell = width.Narrow.String(cell)
	}
	cell = identity.CleanText(strings.TrimPrefix(cell, "'"))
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

// parseScore reads a rating, and says whether it gave its own scale.
func parseScore(cell string) (number float64, inStars, ok bool) {
	const top = 100
	bare, percent := strings.CutSuffix(strings.Replace(cell, "½", ".5", 1), "%")
	if number, ok = parseNumber(trim(bare)); ok && percent {
		return number * 5 / top, true, number <= top
	} else if ok {
		return number, false, number <= top
	}
	number, ok = parse.Rating(identity.CleanText(cell))
	return number, true, ok
}

func isScore(cell string) bool { _, _, ok := parseScore(cell); return ok }

// countsUp is true of a column that numbers its rows.
func countsUp(cells []string) bool {
	number := func(cell string) float64 { n, _ := parseNumber(cell); return n }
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
	watched = watchedStates.Has(cell) || isDate(cell)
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
	case most(cells, isDate):
		return Date
	case most(cells, func(cell string) bool { _, inStars, ok := parseScore(cell); return ok && inStars }),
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
