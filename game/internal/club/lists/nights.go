package lists

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// A logEntry is a night, with what cannot be settled until the whole column has been seen.
type logEntry struct {
	house.Logged
	written parse.WrittenDate
	year    int     // from a column or a heading, for a date that has none
	score   float64 // a rating on a scale that is not yet known
}

// log gives a record what a typed line and a row both say of its night.
func (r *reader) log(record *Record, date parse.WrittenDate, year int, pickers string, mention parse.Mention) {
	record.log = &logEntry{written: date, year: year, Logged: house.Logged{Rating: rounded(mention.Rating), Note: mention.Remark}}
	for _, text := range splitPickers(keepRegularsWhole(pickers, r.options.People)) {
		name, err := identity.ParseName(text)
		if err != nil {
			r.mark(record, badPicker, text)
		} else if name != "" && len(record.log.Pickers) < house.MaxPicks && !name.In(record.log.Pickers) {
			record.log.Pickers = append(record.log.Pickers, name)
		}
	}
}

func (tr *tableReader) logRow(record *Record, row row, pickers string, mention parse.Mention) {
	cell := func(r Role) string { return row.cell(tr.columns[r]) }
	date, monthAlone := dateIn(cell(Date))
	if monthAlone {
		tr.mark(record, monthOnly, cell(Date))
	}
	tr.log(record, cmp.Or(serialDate(cell(Date)), date, mention.Date), cmp.Or(yearOf(cell(YearWatched)), tr.section.year), pickers, mention)
	record.log.Note = cmp.Or(identity.CleanText(unguarded(cell(Note))), mention.Remark)
	switch number, inStars, ok := parseScore(cell(Rating)); {
	case ok && inStars:
		record.log.Rating = rounded(number)
	case ok:
		record.log.score = number
	case !isDecoration(cell(Rating)) && record.Taken:
		tr.mark(record, badRating, cell(Rating))
	}
}

// parseScore reads a rating, and says whether it gave its own scale.
func parseScore(cell string) (number float64, inStars, ok bool) {
	const top = 100
	if percent, found := strings.CutSuffix(cell, "%"); found {
		number, ok = parseNumber(trim(percent))
		return number * 5 / top, true, ok && number <= top
	}
	if whole, found := strings.CutSuffix(cell, "½"); found && len(whole) == 1 {
		cell = whole + ".5"
	}
	if number, ok = parseNumber(cell); ok {
		return number, false, number <= top
	}
	number, ok = parse.Rating(identity.CleanText(cell))
	return number, true, ok
}

func rounded(stars float64) float64 { return math.Round(stars*100) / 100 }

// ratingScale returns the top rating that the header names, or 0.
func (t *table) ratingScale() float64 {
	switch header := t.header.cell(t.columns[Rating]); {
	case strings.Contains(header, "100"):
		return 100
	case strings.Contains(header, "10"), t.hasHeader("const"):
		return 10
	case strings.Contains(header, "5"):
		return 5
	}
	return 0
}

// scaleRatings turns bare numbers into stars, on the smallest scale that holds them all.
func (r *reader) scaleRatings(named float64) {
	top := max(named, 5)
	for _, record := range r.Records {
		for record.log != nil && record.Taken && record.log.score > top {
			top = map[float64]float64{5: 10, 10: 100}[top]
		}
	}
	if top != max(named, 5) {
		r.notices.say("Read the ratings as out of %v.", top)
	}
	for _, record := range r.Records {
		if log := record.log; log != nil && log.score > 0 && log.score <= top {
			log.Rating = rounded(5 * log.score / top)
		}
	}
}

// settleDates gives every record its night, now that all the dates can be compared.
func (r *reader) settleDates() {
	dated := r.where(func(record *Record) bool { return record.log != nil && record.log.written != parse.WrittenDate{} })
	order := r.settleOrder(dated)
	for _, record := range dated {
		log := record.log
		log.Night = log.written.On(cmp.Or(log.written.Order(), order), log.year)
	}
	r.supplyYears(dated, order)
	for i := range r.Records {
		switch record := &r.Records[i]; {
		case record.Logged().Night > r.options.Tonight && r.options.Tonight != 0:
			if record.log.Night = 0; record.Taken {
				r.mark(record, upcoming, record.text)
			}
		case record.Logged().Night == 0 && record.Taken:
			r.mark(record, undated, record.text)
		}
	}
}

// settleOrder finds whether day or month comes first. One date such as 25/12 settles it for all.
func (r *reader) settleOrder(dated []*Record) parse.DateOrder {
	var open []*Record
	var shown [parse.MonthFirst + 1]int
	for _, record := range dated {
		if shown[record.log.written.Order()]++; record.log.written.Ambiguous() {
			open = append(open, record)
		}
	}
	dayFirst, monthFirst := shown[parse.DayFirst] > 0, shown[parse.MonthFirst] > 0
	switch {
	case len(open) == 0:
		return parse.DayFirst
	case r.options.Order != parse.UnknownOrder:
		r.OpenOrder = r.options.Order
		return r.OpenOrder
	case dayFirst && !monthFirst:
		return parse.DayFirst
	case monthFirst && !dayFirst:
		return parse.MonthFirst
	case !monthFirst && all(open, func(record *Record) bool { return record.log.written.Dotted }):
		r.notices.say("Read the dates with the day first, as dates with dots are written.")
		return parse.DayFirst
	}
	r.OpenOrder = closerOrder(open)
	written, others := open[0].log.written, "no other date says which"
	if dayFirst {
		others = "the other dates are written both ways"
	}
	one, other := written.On(parse.DayFirst, leapYear), written.On(parse.MonthFirst, leapYear)
	question := &Question{
		Title: "Day or month first?",
		Text:  fmt.Sprintf("The list has dates such as %d/%d, and the others do not settle it. Which night was that?", written.Day, written.Month),
		cause: fmt.Sprintf("line %d: %d/%d could be %s or %s, and %s", open[0].Line, written.Day, written.Month, one.Spoken(one), other.Spoken(other), others),
	}
	options := r.options
	for _, options.Order = range []parse.DateOrder{r.OpenOrder, parse.DayFirst + parse.MonthFirst - r.OpenOrder} {
		date := written.On(options.Order, leapYear)
		question.Answers = append(question.Answers, Answer{date.Spoken(date), options})
	}
	r.Question = question
	return r.OpenOrder
}

// leapYear stands in for a missing year where any day must be possible.
const leapYear = 2024

// closerOrder returns the order in which the nights follow each other more closely, as the one to offer first.
func closerOrder(open []*Record) parse.DateOrder {
	spread := func(order parse.DateOrder) (days int) {
		for i := 1; i < len(open); i++ {
			days += daysApart(open[i-1].log.written.On(order, leapYear), open[i].log.written.On(order, leapYear))
		}
		return days
	}
	if spread(parse.MonthFirst) < spread(parse.DayFirst) {
		return parse.MonthFirst
	}
	return parse.DayFirst
}

// daysApart is near enough for comparing distances.
func daysApart(a, b house.Date) int {
	days := func(d house.Date) int { return d.Year()*365 + int(d)/100%100*30 + int(d)%100 }
	return max(days(a)-days(b), days(b)-days(a))
}

// supplyYears gives a date with no year the one that puts it nearest to the row beside it. If no date has a year,
// the newest is the latest such day up to tonight.
func (r *reader) supplyYears(dated []*Record, order parse.DateOrder) {
	lacking := count(dated, func(record *Record) bool { return record.log.Night == 0 && record.log.written.Year == 0 })
	if lacking == 0 {
		return
	}
	on := func(record *Record, year int) house.Date {
		return record.log.written.On(cmp.Or(record.log.written.Order(), order), year)
	}
	anchor := slices.IndexFunc(dated, func(record *Record) bool { return record.log.Night != 0 })
	if anchor < 0 {
		rising := 0
		for i := 1; i < len(dated); i++ {
			rising += cmp.Compare(on(dated[i], leapYear), on(dated[i-1], leapYear))
		}
		if anchor = 0; rising >= 0 {
			anchor = len(dated) - 1
		}
		written := dated[anchor].log.written
		dated[anchor].log.Night = written.Latest(cmp.Or(written.Order(), order), r.options.Tonight)
	}
	for _, step := range []int{1, -1} {
		near := dated[anchor].log.Night
		for i := anchor + step; i >= 0 && i < len(dated); i += step {
			if log := dated[i].log; log.Night == 0 {
				years := []house.Date{on(dated[i], near.Year()), on(dated[i], near.Year()-1), on(dated[i], near.Year()+1)}
				log.Night = slices.MinFunc(years, func(a, b house.Date) int { return daysApart(a, near) - daysApart(b, near) })
			}
			near = cmp.Or(dated[i].log.Night, near)
		}
	}
	first, last := dated[0].log.Night, dated[len(dated)-1].log.Night
	r.notices.say("Some dates have no year, so read the nights as running from %s to %s.", first.Spoken(0), last.Spoken(0))
}
