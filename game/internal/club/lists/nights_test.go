package lists

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"

	"github.com/google/go-cmp/cmp"
)

// spellNights writes nights as "2026-02-06 Heat (1995) Eli+Flo 4.5 'a note' | …".
func spellNights(nights []house.Logged) string {
	var parts []string
	for _, logged := range nights {
		text := logged.Night.String() + " " + logged.Film.String()
		joint := " "
		for _, picker := range logged.Pickers {
			text, joint = text+joint+string(picker), "+"
		}
		if logged.Rating != 0 {
			text += fmt.Sprint(" ", logged.Rating)
		}
		if logged.Note != "" {
			text += " '" + logged.Note + "'"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, " | ")
}

func TestNights(t *testing.T) { checkForms(t, AsNights, nightForms()) }

func nightForms() []form {
	const both = "2026-02-06 Heat | 2026-02-13 Up"
	dates := func(name, first, second, notice string) form {
		return form{name, fmt.Sprintf("Date;Film\n%s;Heat\n%s;Up", first, second), both, notice}
	}
	ratings := func(header, first, second, notice string) form {
		return form{header + " " + first, fmt.Sprintf("Date;Film;%s\n2026-02-06;Heat;%s\n2026-02-13;Up;%s", header, first, second),
			"2026-02-06 Heat 4.5 | 2026-02-13 Up 2", notice}
	}
	return []form{
		{"a club's sheet", "Date,Film,Year,Picked by,Rating,Notes\n2026-02-06,Heat,1995,Eli & Flo,4.5,\"Long,\nbut good\"\n" +
			"2026-02-13,Up,2009,\"Ana, Ben and Cy\",,\n2026-02-20,Big,,Everyone,-,",
			"2026-02-06 Heat (1995) Eli+Flo 4.5 'Long, but good' | 2026-02-13 Up (2009) Ana+Ben+Cy | 2026-02-20 Big", ""},
		dates("day first", "06/02/2026", "13/02/2026", ""),
		dates("month first", "2/6/26", "2/13/26", ""),
		dates("dashes", "6-2-2026", "13-2-2026", ""),
		dates("year first", "2026/2/6", "2026.02.13", ""),
		dates("times", "2026-02-06T21:00:00Z", "2/13/2026 9:00:00 PM", ""),
		dates("names", "Fri, Feb 06, 2026", "Friday 13th February 2026", ""),
		dates("short names", "6-Feb-26", "Feb. 13th, '26", ""),
		dates("other languages", "6. Februar 2026", "13 de febrero de 2026", ""),
		dates("Japanese", "2026年2月6日", "2026年2月13日", ""),
		dates("numbers", "46059", "20260213", ""),
		dates("a remark", "6 Feb 2026 (late)", "13 Feb 2026", ""),
		dates("no year", "6 Feb", "13 Feb", "from 6 February 2026 to 13 February 2026"),
		{"dots", "Datum;Film\n06.02.2026;Heat", "2026-02-06 Heat", "day first"},
		{"the same either way", "Date,Film\n2/2/2026,Heat", "2026-02-02 Heat", ""},
		{"over New Year", "Date,Film\n19 Dec,Heat\n2 Jan,Up", "2025-12-19 Heat | 2026-01-02 Up", "no year"},
		{"newest first", "Date,Film\n2 Jan,Up\n26 Dec,Big\n19 Dec,Heat", "2026-01-02 Up | 2025-12-26 Big | 2025-12-19 Heat", "no year"},
		{"a year at the top", "Date,Film\n19 Dec 2021,Heat\n2 Jan,Up", "2021-12-19 Heat | 2022-01-02 Up", "no year"},
		{"a column of years", "Year,Date,Film,Released\n2021,19 Dec,Heat,1995", "2021-12-19 Heat (1995)", "films' years"},
		{"months", "Month,Film\nFebruary 2026,Heat\nMar 2026,Up", "2026-02-01 Heat | 2026-03-01 Up", "first day"},
		{"a strange header", "Popcorn o'clock,Film,Premiere\n2026-02-06,Heat,\n2026-02-13,Up,", both, `"Popcorn o'clock" as the dates`},
		{"two columns of dates", "Date,Name,Watched Date\n2026-03-01,Heat,2026-02-06\n2026-03-01,Up,2026-02-13", both, "titles"},
		{"no header", "2026-02-06, Heat, Ana, 4/5\n2026-02-13, Up, Eli & Flo, 3/5", "2026-02-06 Heat Ana 4 | 2026-02-13 Up Eli+Flo 3", "no header"},
		{"no date", "Date,Film\n2026-02-06,Heat\n,Ran\n31/02/2026,Big\n2026-02-13,Up", both, `want of a date that can be read: "Ran" (line 3), "Big"`},
		{"still to come", "Date,Film\n2026-02-06,Heat\n2026-02-13,Up\n2026-12-24,Elf", both, `still to come: "Elf"`},
		ratings("Rating", "4,5", "2", ""),
		ratings("Rating", "４．５", "２", ""),
		ratings("Stars", "★★★★½", "⭐⭐", ""),
		ratings("Rating", "9/10", "2 stars", ""),
		ratings("Score", "9", "4", "out of 10"),
		ratings("Score", "90%", "40%", ""),
		ratings("Average", "90", "40", "out of 100"),
		{"a scale in the header", "Date,Film,Rating (/10)\n2026-02-06,Heat,4", "2026-02-06 Heat 2", ""},
		{"a rating in words", "Date,Film,Rating\n2026-02-06,Heat,great", "2026-02-06 Heat", `"great" (line 2)`},
		{"typed", "2026-02-06 Heat (1995) 9/10 - long\n2026-02-13 Up, picked by Eli & Flo",
			"2026-02-06 Heat (1995) 4.5 'long' | 2026-02-13 Up Eli+Flo", ""},
		{"typed under years", "# 2021\n19 Dec: Heat - Ana\n# 2022\n2 Jan: Up - Eli & Flo", "2021-12-19 Heat Ana | 2022-01-02 Up Eli+Flo", "heading"},
	}
}

func TestDatesThatCouldBeEitherAreAsked(t *testing.T) {
	for text, cause := range map[string]string{
		"Date,Film\n2/6/2026,Heat\n3/6/2026,Up":                 "line 2: 2/6 could be 2 June or 6 February, and no other date says which",
		"Date,Film\n2/6/2026,Heat\n25/6/2026,Up\n6/26/2026,Big": "written both ways",
	} {
		if _, err := read(text, Options{As: AsNights}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		for order, want := range map[parse.DateOrder]house.Date{parse.DayFirst: 20260602, parse.MonthFirst: 20260206} {
			if reading, err := read(text, Options{As: AsNights, Order: order}); err != nil || reading.Nights()[0].Night != want {
				t.Errorf("order %d: %v", order, err)
			}
		}
	}
	if _, err := read("Heat\nUp", Options{As: AsNights}); err == nil || !strings.Contains(err.Error(), "no film in it has a date") {
		t.Errorf("a list with no dates: %v", err)
	}
}

func TestWrittenCellsReadBack(t *testing.T) {
	var want []house.Logged
	var file strings.Builder
	writer := csv.NewWriter(&file)
	rows := [][]string{{"Date", "Title", "Year", "Picked by", "Rating", "Note", "TMDB ID", "IMDb ID", "Original Title"}}
	for i, text := range []string{"=1+1", "'=1", "-", "@home", "+1", "'71", "*Heat*", `"Up"`, "Eli & Flo", "All", "Total", "Ran 9/10", "Dracula (2000)", "🦈", "Dark: Season 1", "a;b", "x;", `a\;\`} {
		logged := house.Logged{
			Night: house.Date(20260101 + i), Film: identity.Film{Title: text, Year: 1995}, Pickers: []identity.Name{identity.Name(text)},
			Rating: 0.5, Note: text,
		}
		if i%2 == 0 {
			logged.Pickers = append(logged.Pickers, "Ana Ruiz")
		}
		want = append(want, logged)
		rows = append(rows, []string{logged.Night.String(), parse.TextCell(text), "1995", PickersCell(logged.Pickers), "0.5", parse.TextCell(text), "", "", ""})
	}
	if err := writer.WriteAll(rows); err != nil {
		t.Fatal(err)
	}
	reading, err := read(file.String(), Options{As: AsNights})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, reading.Nights()); diff != "" {
		t.Error(diff)
	}
}

func TestARegularWithABareSemicolonIsOnePerson(t *testing.T) {
	regulars := []identity.Name{"A;B", "Smith; J", "x;", `a\;b`, "Zoe"}
	for cell, want := range map[string]string{
		"A;B;": "A;B", "Zoe; A;B; Smith; J;": "Zoe+A;B+Smith; J", "x;;": "x;", `a\;b;`: `a\;b`,
		`A\;B; Zoe;`: "A;B+Zoe", "A;B;C;": "A+B+C", "Al;Bo;": "Al+Bo",
	} {
		reading, err := read("Date,Title,Picked by\n2026-02-06,Heat,"+cell+"\n", Options{As: AsNights, People: regulars})
		if err != nil {
			t.Fatal(err)
		}
		if got := spellNights(reading.Nights()); got != "2026-02-06 Heat "+want {
			t.Errorf("%s reads as %s", cell, got)
		}
	}
}
