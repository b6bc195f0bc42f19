package parse

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// This file has the ways in which spreadsheets write values.

// narrow spells full-width digits and signs in ASCII.
func narrow(cell string) string {
	if cell == "" || cell[0] < utf8.RuneSelf {
		return cell
	}
	return width.Narrow.String(cell)
}

// NumberCell takes a comma for a decimal point too.
func NumberCell(cell string) (float64, bool) {
	cell = narrow(cell)
	if cell == "" || cell[0] < '0' || cell[0] > '9' {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return number, err == nil
}

// thousands matches a year that a spreadsheet has formatted as a quantity.
var thousands = pattern(`^(\d)[^\pL\pN](\d{3})$`)

// YearCell reads 1995, 1995.0, 1,995, 1.995, 1.995e3 or (1995). Anything else is 0.
func YearCell(cell string) int {
	const longest = 24 // bytes
	if len(cell) <= 4 || len(cell) > longest {
		return identity.YearOf(cell)
	}
	number, _ := NumberCell(thousands().ReplaceAllString(strings.Trim(narrow(cell), "()[]'"), "$1$2")) // 0 is no year
	return identity.YearOf(strconv.FormatFloat(number, 'f', -1, 64))
}

// DateCell reads a date, or a month of a year as its first day. Anything else is the zero date.
func DateCell(cell string) (date WrittenDate, monthAlone bool) {
	const longest = 80 // bytes
	if cell == "" || len(cell) > longest {
		return date, false
	}
	cell = identity.CleanText(narrow(strings.TrimPrefix(cell, "'")))
	if date, _, found := CutDate(cell); found {
		return date, false
	}
	if date, rest, found := CutDate("1 " + cell); found && rest == "" && date.Year != 0 {
		return date, true
	}
	return date, false
}

// IsDateCell tells a date by its looks, so it takes neither 4.5 nor 4/5 for one.
func IsDateCell(cell string) bool {
	date, _ := DateCell(cell)
	_, isRating := Rating(cell)
	_, isNumber := NumberCell(cell)
	return date != WrittenDate{} && !isRating && (!isNumber || strings.HasSuffix(cell, "."))
}

// SerialCell reads the numbers that stand for a date in a column of dates: 20260206, or a spreadsheet's 46059.
func SerialCell(cell string) WrittenDate {
	const first, last, firstDate = 32874, 73050, house.Date(19900101) // the serials of 1990 to 2099
	number, _ := NumberCell(cell)                                     // 0 fits no case
	date := house.Date(0)
	switch {
	case number >= first && number <= last:
		date = firstDate.AddDays(int(number) - first)
	case number >= float64(firstDate) && number < (identity.LatestYear+1)*10000:
		date = house.Date(number)
	}
	return WrittenDate{Year: date.Year(), Month: int(date) / 100 % 100, Day: int(date) % 100}
}

// ScoreCell reads a rating, and says whether it gave its own scale and so is in stars out of 5.
func ScoreCell(cell string) (number float64, inStars, ok bool) {
	const top = 100
	bare, percent := strings.CutSuffix(strings.Replace(cell, "½", ".5", 1), "%")
	number, ok = NumberCell(strings.TrimSpace(bare))
	switch {
	case ok && percent:
		return number * 5 / top, true, number <= top
	case ok:
		return number, false, number <= top
	}
	number, ok = Rating(identity.CleanText(cell))
	return number, true, ok
}

// TextCell writes users' text for a table so that a spreadsheet keeps it as text, and Unguard reads it back.
func TextCell(text string) string {
	if _, guarded := Unguard("'" + text); guarded {
		return "'" + text
	}
	return text
}

// Unguard takes off the apostrophe that TextCell puts before what could be a formula.
func Unguard(cell string) (text string, guarded bool) {
	rest := strings.TrimLeft(cell, "'")
	if rest == cell || rest == "" || !strings.ContainsAny(rest[:1], "=+-@") {
		return cell, false
	}
	return cell[1:], true
}
