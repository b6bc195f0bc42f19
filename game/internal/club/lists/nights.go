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
	under   section // its year, from a column or a heading, is for a date that has none
	score   float64 // a rating on a scale that is not yet known
}

// log gives a record what a typed line and a row both say of its night.
func (r *reader) log(record *Record, date parse.WrittenDate, under section, pickers string, mention parse.Mention) {
	record.log = &logEntry{written: date, under: under, Logged: house.Logged{Rating: rounded(mention.Rating), Note: mention.Remark}}
	for _, text := range splitPickers(keepRegularsWhole(pickers, r.options.People)) {
		name, err := identity.ParseName(text)
		if err != nil {
			r.note(record, badPicker, text)
		} else if name != "" && len(record.log.Pickers) < house.MaxPicks && !name.In(record.log.Pickers) {
			record.log.Pickers = append(record.log.Pickers, name)
		}
	}
}

func (tr *tableReader) logRow(record *Record, cell func(Role) string, pickers string, mention parse.Mention) {
	date, monthAlone := parse.DateCell(cell(Date))
	if monthAlone {
		tr.note(record, monthOnly, cell(Date))
	}
	under := cmp.Or(section{year: yearIn(cell(YearWatched))}, tr.section)
	tr.log(record, cmp.Or(parse.SerialCell(cell(Date)), date, mention.Date), under, pickers, mention)
	record.log.Note = cmp.Or(identity.CleanText(unguarded(cell(Note))), mention.Remark)
	switch number, inStars, ok := parse.ScoreCell(cell(Rating)); {
	case ok && inStars:
		record.log.Rating = rounded(number)
	case ok:
		record.log.score = number
	case !isDecoration(cell(Rating)):
		tr.note(record, badRating, cell(Rating))
	}
}

func rounded(stars float64) float64 { return math.Round(stars*100) / 100 }

// scaleRatings turns bare numbers into stars, on the smallest scale that holds them all and any that the header names.
func (r *reader) scaleRatings(header string, fromIMDb bool) {
	named := float64(max(5, 10*one(fromIMDb || strings.Contains(header, "10")), 100*one(strings.Contains(header, "100"))))
	top, scored := named, r.where(func(record *Record) bool { return record.log != nil && record.log.score > 0 })
	for _, record := range scored {
		for record.Taken && record.log.score > top {
			top = map[float64]float64{5: 10, 10: 100}[top]
		}
	}
	if top != named {
		r.notices.say("Read the ratings as out of %v.", top)
	}
	for _, record := range filter(scored, func(record *Record) bool { return record.log.score <= top }) {
		record.log.Rating = rounded(5 * record.log.score / top)
	}
}

// nightOf returns the night that is meant in a year, and in an order if the date does not show its own.
func nightOf(date parse.WrittenDate, order parse.DateOrder, year int) house.Date {
	return date.On(cmp.Or(date.Order(), order), year)
}

// settleDates gives every record its night, now that all the dates can be compared.
func (r *reader) settleDates() {
	dated := r.where(func(record *Record) bool { return record.log != nil && record.log.written != parse.WrittenDate{} })
	order := r.settleOrder(dated)
	for _, record := range dated {
		log := record.log
		spring := nightOf(log.written, order, parse.LeapYear)%10000 < 801 // before August
		log.Night = nightOf(log.written, order, log.under.year+one(log.under.season && spring))
	}
	if slices.ContainsFunc(dated, func(record *Record) bool { return record.log.Night == 0 && record.log.written.Year == 0 }) {
		r.supplyYears(dated, order)
	}
	for i := range r.Records {
		switch record := &r.Records[i]; {
		case record.Logged().Night > r.options.Tonight && r.options.Tonight != 0:
			record.log.Night = 0
			r.mark(record, upcoming)
		case record.Logged().Night == 0 && record.Taken:
			r.mark(record, undated)
		}
	}
}

// settleOrder finds whether day or month comes first. One date such as 25/12 settles it for all. Otherwise it asks,
// and offers first the order in which the nights follow each other more closely.
func (r *reader) settleOrder(dated []*Record) parse.DateOrder {
	shows := func(order parse.DateOrder) bool {
		return slices.ContainsFunc(dated, func(record *Record) bool { return record.log.written.Order() == order })
	}
	open := filter(dated, func(record *Record) bool { return record.log.written.Ambiguous() })
	switch {
	case len(open) > 0 && r.options.Order != parse.UnknownOrder:
		r.OpenOrder = r.options.Order
		return r.OpenOrder
	case len(open) == 0, shows(parse.DayFirst) && !shows(parse.MonthFirst):
		return parse.DayFirst
	case shows(parse.MonthFirst) && !shows(parse.DayFirst):
		return parse.MonthFirst
	case !shows(parse.MonthFirst) && all(open, func(record *Record) bool { return record.log.written.Dotted }):
		r.notices.say("Read the dates with the day first, as dates with dots are written.")
		return parse.DayFirst
	}
	spread := func(order parse.DateOrder) (days int) {
		for i := 1; i < len(open); i++ {
			days += daysApart(nightOf(open[i-1].log.written, order, parse.LeapYear), nightOf(open[i].log.written, order, parse.LeapYear))
		}
		return days
	}
	spoken := func(order parse.DateOrder) string {
		date := nightOf(open[0].log.written, order, parse.LeapYear)
		return date.Spoken(date)
	}
	example, others := fmt.Sprintf("%d/%d", open[0].log.written.Day, open[0].log.written.Month), "no other date says which"
	if shows(parse.DayFirst) {
		others = "the other dates are written both ways"
	}
	r.Question = &Question{
		Title: "Day or month first?",
		Text:  "The list has dates such as " + example + ", and the others do not settle it. Which night was that?",
		cause: fmt.Sprintf("line %d: %s could be %s or %s, and %s", open[0].Line, example, spoken(parse.DayFirst), spoken(parse.MonthFirst), others),
	}
	options, orders := r.options, []parse.DateOrder{parse.DayFirst, parse.MonthFirst}
	slices.SortStableFunc(orders, func(a, b parse.DateOrder) int { return spread(a) - spread(b) })
	for _, options.Order = range orders {
		r.Question.Answers = append(r.Question.Answers, Answer{spoken(options.Order), options})
	}
	r.OpenOrder = orders[0]
	return r.OpenOrder
}

// daysApart is near enough for comparing distances.
func daysApart(a, b house.Date) int {
	days := func(d house.Date) int { return d.Year()*365 + int(d)/100%100*30 + int(d)%100 }
	return max(days(a)-days(b), days(b)-days(a))
}

// supplyYears gives a date with no year the one that puts it nearest to the row beside it. If no date has a year,
// the newest is the latest such day up to tonight.
func (r *reader) supplyYears(dated []*Record, order parse.DateOrder) {
	anchor := slices.IndexFunc(dated, func(record *Record) bool { return record.log.Night != 0 })
	if anchor < 0 {
		rising := 0
		for i := 1; i < len(dated); i++ {
			rising += cmp.Compare(nightOf(dated[i].log.written, order, parse.LeapYear), nightOf(dated[i-1].log.written, order, parse.LeapYear))
		}
		anchor = (len(dated) - 1) * one(rising >= 0)
		newest := dated[anchor].log
		newest.Night = newest.written.Latest(cmp.Or(newest.written.Order(), order), r.options.Tonight)
	}
	for _, step := range []int{1, -1} {
		near := dated[anchor].log.Night
		for i := anchor + step; i >= 0 && i < len(dated); i += step {
			log := dated[i].log
			years := []house.Date{nightOf(log.written, order, near.Year()), nightOf(log.written, order, near.Year()-1), nightOf(log.written, order, near.Year()+1)}
			log.Night = cmp.Or(log.Night, slices.MinFunc(years, func(a, b house.Date) int { return daysApart(a, near) - daysApart(b, near) }))
			near = cmp.Or(log.Night, near)
		}
	}
	first, last := dated[0].log.Night, dated[len(dated)-1].log.Night
	r.notices.say("Some dates have no year, so read the nights as running from %s to %s.", first.Spoken(0), last.Spoken(0))
}
