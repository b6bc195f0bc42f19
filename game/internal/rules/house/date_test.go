package house_test

import (
	"testing"
	"time"

	"supersimbros/game/internal/rules/house"
)

func TestANightLastsUntilFive(t *testing.T) {
	for moment, want := range map[string]house.Date{
		"2026-12-17T20:00:00-08:00": 20261217,
		"2026-12-18T04:59:59+13:00": 20261217,
		"2026-12-18T05:00:00Z":      20261218,
		"2027-01-01T00:30:00Z":      20261231,
	} {
		if now, err := time.Parse(time.RFC3339, moment); err != nil || house.Tonight(now) != want {
			t.Errorf("%s is the night of %v (%v), want %v", moment, house.Tonight(now), err, want)
		}
	}
}

func TestDatesReadWell(t *testing.T) {
	date, err := house.ParseDate("2026-12-17")
	got := [...]string{date.String(), date.Long(), date.Spoken(date), date.Short(date), date.Spoken(date.AddDays(15))}
	if want := [...]string{"2026-12-17", "Thursday 17 December", "17 December", "17 Dec", "17 December 2026"}; got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	for _, bad := range []string{"", "2026-02-30", "17/12/2026", "0000-01-01"} {
		if _, err := house.ParseDate(bad); err == nil {
			t.Errorf("%q was taken for a date", bad)
		}
	}
}
