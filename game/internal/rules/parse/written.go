package parse

import (
	"strconv"
	"strings"
	"time"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// A WrittenDate is a date as somebody wrote it, which may lack its year or leave open which number is the month.
// The zero value is no date.
type WrittenDate struct {
	Year       int // 0 if it was left out
	Month, Day int
	// Numeric says that day and month were both numbers, and that no year led them. Then Day is the first of them
	// and Month the second, whether or not that makes a date.
	Numeric bool
	Dotted  bool // as in 6.2.2026, which nobody writes with the month first
}

// A DateOrder says how to read 3/4/2026.
type DateOrder uint8

// The orders.
const (
	UnknownOrder DateOrder = iota
	DayFirst
	MonthFirst
)

// months has the months' names and short forms in most of Europe's languages.
var months = english.Numbered(
	"jan|january|januar|janv|janvier|ene|enero|gen|gennaio|janeiro|januari|styczeń|stycznia|ocak|январь|января|leden|ledna|tammikuu|ianuarie|január",
	"feb|february|februar|févr|février|febrero|febbraio|fev|fevereiro|februari|luty|lutego|şubat|февраль|февраля|únor|února|helmikuu|februarie|február",
	"mar|march|mär|märz|mrz|mars|marzo|março|mrt|maart|marzec|marca|mart|март|марта|březen|března|maaliskuu|martie|március|marts",
	"apr|april|avr|avril|abr|abril|aprile|kwiecień|kwietnia|nisan|апрель|апреля|duben|dubna|huhtikuu|aprilie|április",
	"may|mai|mayo|mag|maggio|maio|mei|maj|maja|mayıs|май|мая|květen|května|toukokuu|május",
	"jun|june|juni|juin|junio|giu|giugno|junho|czerwiec|czerwca|haziran|июнь|июня|červen|června|kesäkuu|iunie|június",
	"jul|july|juli|juil|juillet|julio|lug|luglio|julho|lipiec|lipca|temmuz|июль|июля|červenec|července|heinäkuu|iulie|július",
	"aug|august|août|ago|agosto|augustus|sierpień|sierpnia|ağustos|август|августа|srpen|srpna|elokuu|augusti|augusztus",
	"sep|sept|september|septembre|septiembre|set|settembre|setembro|wrzesień|września|eylül|сентябрь|сентября|září|syyskuu|septembrie|szeptember",
	"oct|october|okt|oktober|octobre|octubre|ott|ottobre|out|outubro|październik|października|ekim|октябрь|октября|říjen|října|lokakuu|octombrie|október",
	"nov|november|novembre|noviembre|novembro|listopad|listopada|kasım|ноябрь|ноября|listopadu|marraskuu|noiembrie",
	"dec|december|dez|dezember|déc|décembre|dic|diciembre|dicembre|dezembro|grudzień|grudnia|aralık|декабрь|декабря|prosinec|prosince|joulukuu|decembrie|desember",
)

const (
	// A year of two digits must be joined to its month or end the text: "6 Feb 12 Monkeys" has none.
	yearPattern    = `(?:,? (?:de )?(\d{4})\b|[-/](\d{4}|\d\d)\b|,? ['’]?(\d\d)$)?`
	ordinalPattern = `(?i:st|nd|rd|th|er)?`
)

var weekdays = english.NewPhrases("mon|monday|tue|tues|tuesday|wed|weds|wednesday|thu|thur|thurs|thursday|fri|friday|sat|saturday|" +
	"sun|sunday|montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|mo|di|mi|do|fr|sa|so|" +
	"lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche|lunes|martes|miércoles|jueves|viernes|sábado|domingo|" +
	"lunedì|martedì|mercoledì|giovedì|venerdì|sabato|domenica|maandag|dinsdag|woensdag|donderdag|vrijdag|zaterdag|zondag|" +
	"ma|wo|vr|za|zo|lun|mer|jeu|ven|sam|dim|gio|sab|dom|mié|jue|vie|sáb")

var (
	numericDate  = pattern(`^(\d{1,4})([-/.年]) ?(\d{1,2})(?:[-/.月] ?(\d{4}|\d{1,2})[日.]?|\.)?`)
	dayThenMonth = pattern(`^(?:the )?(\d{1,2})` + ordinalPattern + `\.?[-/ ]?(?:of |de )?(\pL+)\.?` + yearPattern)
	monthThenDay = pattern(`^(\pL+)\.?[-/ ](?:the )?(\d{1,2})` + ordinalPattern + `\b` + yearPattern)
	timeOfDay    = pattern(`(?i)^(?:T|,? (?:at )?)\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.?m\b\.?)?(?: ?(?:Z\b|UTC|GMT|[A-Z]{1,2}[SD]T\b))?(?:[-+]\d\d?(?::?\d\d)?)?`)
)

// CutDate reads the date that clean text starts with, with any weekday and time of day, and returns what follows it.
func CutDate(text string) (date WrittenDate, rest string, found bool) {
	rest = strings.TrimLeft(text, "[(")
	first := strings.ToLower(rest[:max(0, strings.IndexAny(rest, " ,.-/"))])
	if weekdays.Has(first) {
		rest = strings.TrimLeft(rest[len(first):], " ,.")
	} else if rest == "" || (rest[0] < '0' || rest[0] > '9') && months[first] == 0 {
		return WrittenDate{}, text, false
	}
	date, length := readDate(rest)
	rest = rest[length:]
	// "3:10 to Yuma" may follow a date.
	if clock := timeOfDay().FindString(rest); !strings.HasPrefix(rest[len(clock):], " to ") {
		rest = rest[len(clock):]
	}
	ended := rest == "" || strings.IndexAny(rest, separators+")]\t") == 0
	if !ended || date.On(DayFirst, LeapYear) == 0 && date.On(MonthFirst, LeapYear) == 0 {
		return WrittenDate{}, text, false
	}
	return date, strings.TrimLeft(rest, separators+")]\t"), true
}

// LeapYear stands in for a missing year where any day must be possible.
const LeapYear = 2024

func readDate(text string) (date WrittenDate, length int) {
	number := func(digits string) int { n, _ := strconv.Atoi(digits); return n } // 0 for a part that is left out
	year := func(digits string) int {
		const pivot = 70
		switch n := number(digits); {
		case len(digits) != 2:
			return n
		case n < pivot:
			return 2000 + n
		default:
			return 1900 + n
		}
	}
	if p := numericDate().FindStringSubmatch(text); p != nil {
		if len(p[1]) == 4 {
			return WrittenDate{Year: number(p[1]), Month: number(p[3]), Day: number(p[4])}, len(p[0])
		}
		return WrittenDate{Year: year(p[4]), Month: number(p[3]), Day: number(p[1]), Numeric: true, Dotted: p[2] == "."}, len(p[0])
	}
	if p := dayThenMonth().FindStringSubmatch(text); p != nil {
		return WrittenDate{Year: year(p[3] + p[4] + p[5]), Month: months[strings.ToLower(p[2])], Day: number(p[1])}, len(p[0])
	}
	if p := monthThenDay().FindStringSubmatch(text); p != nil {
		return WrittenDate{Year: year(p[3] + p[4] + p[5]), Month: months[strings.ToLower(p[1])], Day: number(p[2])}, len(p[0])
	}
	return WrittenDate{}, 0
}

// On returns the date that is meant in an order, taking the given year if none was written. It is 0 if there
// is no such day.
func (w WrittenDate) On(order DateOrder, year int) house.Date {
	month, day := w.Month, w.Day
	if w.Numeric && order == MonthFirst {
		month, day = day, month
	}
	if w.Year != 0 {
		year = w.Year
	}
	date := house.DateOf(time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC))
	if year < identity.EarliestYear || year > identity.LatestYear || date != house.Date(year*10000+month*100+day) {
		return 0
	}
	return date
}

// Latest is On for a date that may lack its year, which is then the latest such day up to a limit.
func (w WrittenDate) Latest(order DateOrder, limit house.Date) house.Date {
	const longestWait = 8 // years, for 29 February
	for back := 0; back <= longestWait; back++ {
		if date := w.On(order, limit.Year()-back); date != 0 && (date <= limit || w.Year != 0) {
			return date
		}
	}
	return 0
}

// Order returns the only order in which a date can be read, if just one can.
func (w WrittenDate) Order() DateOrder {
	switch dayFirst, monthFirst := w.On(DayFirst, LeapYear), w.On(MonthFirst, LeapYear); {
	case dayFirst != 0 && monthFirst == 0:
		return DayFirst
	case dayFirst == 0 && monthFirst != 0:
		return MonthFirst
	}
	return UnknownOrder
}

// Ambiguous reports whether the two orders give two different days.
func (w WrittenDate) Ambiguous() bool {
	return w.Numeric && w.Day != w.Month && w.Order() == UnknownOrder
}

// PastDate reads one date as people write it, up to tonight. With no year it is the latest such day.
// It takes no 3/4, which is March in one country and April in the next. Errors are *invalid.Error.
func PastDate(text string, tonight house.Date) (house.Date, error) {
	written, rest, found := CutDate(identity.CleanText(text))
	date := written.Latest(written.Order(), tonight)
	switch {
	case !found || rest != "" || written.Ambiguous() || date == 0:
		example := tonight.AddDays(-7)
		return 0, invalid.Errorf("That is not a date. Write it as %s or as %s.", example.Spoken(tonight), example)
	case date > tonight:
		return 0, invalid.Errorf("That night has not come yet. Give tonight or an earlier date.")
	}
	return date, nil
}
