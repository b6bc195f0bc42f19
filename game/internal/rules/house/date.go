package house

import (
	"fmt"
	"strings"
	"time"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// A Date is a night's local date, as the number YYYYMMDD, so that dates compare with < and ==.
// 0 is unknown, and all its readable forms are empty.
type Date int32

// dawn is the hour until which it is still the night before.
const dawn = 5

// Tonight returns the night that a moment belongs to, by the wall clock of its own time zone.
func Tonight(now time.Time) Date {
	year, month, day := now.Date()
	if now.Hour() < dawn {
		day--
	}
	return DateOf(time.Date(year, month, day, 0, 0, 0, 0, time.UTC))
}

// ParseDate reads YYYY-MM-DD. Errors are *invalid.Error.
func ParseDate(text string) (Date, error) {
	day, err := time.Parse(time.DateOnly, strings.TrimSpace(text))
	if err != nil || day.Year() < identity.EarliestYear {
		return 0, invalid.Errorf("“%s” is not a date. Write it as YYYY-MM-DD, such as 2026-12-17.", invalid.Excerpt(identity.CleanText(text)))
	}
	return DateOf(day), nil
}

// AddDays returns the date so many days later, or earlier if days is negative.
func (d Date) AddDays(days int) Date { return DateOf(d.midnight().AddDate(0, 0, days)) }

// addMonths returns the same day so many months later, or that month's last if it is shorter.
func (d Date) addMonths(months int) Date {
	day := d.midnight()
	last := time.Date(day.Year(), day.Month()+time.Month(months)+1, 0, 0, 0, 0, 0, time.UTC)
	return min(DateOf(day.AddDate(0, months, 0)), DateOf(last))
}

// Days counts the days from 1 January 1970 to the date.
func (d Date) Days() int { return int(d.midnight().Unix() / (24 * 60 * 60)) }

// Year returns the date's year.
func (d Date) Year() int { return int(d) / 10000 }

// String gives "2026-12-17".
func (d Date) String() string { return d.format(time.DateOnly) }

// Long gives "Thursday 17 December".
func (d Date) Long() string { return d.format("Monday 2 January") }

// Full is Long with the year if it is not tonight's.
func (d Date) Full(tonight Date) string { return d.Long() + d.yearUnless(tonight) }

// Spoken gives "10 December", with the year if it is not tonight's.
func (d Date) Spoken(tonight Date) string { return d.format("2 January") + d.yearUnless(tonight) }

// Short gives "10 Dec", with the year if it is not tonight's.
func (d Date) Short(tonight Date) string { return d.format("2 Jan") + d.yearUnless(tonight) }

func (d Date) yearUnless(tonight Date) string {
	if d == 0 || d.Year() == tonight.Year() {
		return ""
	}
	return fmt.Sprintf(" %d", d.Year())
}

func (d Date) format(layout string) string {
	if d == 0 {
		return ""
	}
	return d.midnight().Format(layout)
}

func (d Date) midnight() time.Time {
	return time.Date(d.Year(), time.Month(d/100%100), int(d%100), 0, 0, 0, 0, time.UTC)
}

// DateOf returns the calendar date of a time.
func DateOf(day time.Time) Date { return Date(day.Year()*10000 + int(day.Month())*100 + day.Day()) }
