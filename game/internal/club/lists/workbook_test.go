package lists

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/club/unpack"

	"github.com/xuri/excelize/v2"
)

// A tab is a sheet of a workbook.
type tab struct {
	name string
	rows [][]any
}

func workbook(t *testing.T, dateFormat string, tabs ...tab) string {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	book := excelize.NewFile()
	style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &dateFormat})
	must(err)
	for _, tab := range tabs {
		_, err := book.NewSheet(tab.name)
		must(err)
		for i, row := range tab.rows {
			cell := fmt.Sprint("A", i+1)
			must(book.SetSheetRow(tab.name, cell, &row))
			if _, dated := row[0].(time.Time); dated {
				must(book.SetCellStyle(tab.name, cell, cell, style))
			}
		}
	}
	file, err := book.WriteToBuffer()
	must(err)
	return file.String()
}

func TestWorkbooks(t *testing.T) {
	header := []any{"Date", "Film", "Year", "Rating"}
	day := func(year int) time.Time { return time.Date(year, time.February, 6, 0, 0, 0, 0, time.UTC) }
	first := tab{"2025", [][]any{{"Our club"}, {""}, header, {day(2025), 1917, 2019, 4.5}}}
	second := tab{"2026", [][]any{{"Our club"}, header, {day(2026), "I,\nTonya", 2017}}}
	wishes := tab{"To watch", [][]any{header, {"", "Up"}}}
	const nights = "2025-02-06 1917 (2019) 4.5"
	checkForms(t, AsNights, []form{
		{"month first", workbook(t, "m/d/yy", first), nights, `"Our club" (line 1)`},
		{"day and month alone", workbook(t, "dd mmm", first), nights, "above the table"},
		{"a weekday", workbook(t, `dddd", the "d". of "mmmm`, first), nights, "above the table"},
		{"a sheet for each year", workbook(t, "d/m/yyyy", wishes, first, second), nights + " | 2026-02-06 I, Tonya (2017)", `left out "To watch"`},
	})
	checkForms(t, AsWatched, []form{
		{"one column", workbook(t, "d", tab{"Films", [][]any{{"I, Tonya"}, {"Paris, Texas"}, {1917}}}), "I, Tonya | Paris, Texas | 1917", ""},
	})
	wide := workbook(t, "d", tab{"Wide", [][]any{slices.Repeat([]any{"Heat"}, maxColumns+1)}})
	if _, err := read(wide, Options{}); err == nil || !strings.Contains(err.Error(), "too many columns") {
		t.Errorf("a wide sheet: %v", err)
	}
	bomb := zipped(t, "xl/sharedStrings.xml", strings.Repeat(" ", unpack.MaxBytes+1))
	if _, err := read(bomb, Options{}); err == nil || !strings.Contains(err.Error(), "50 MB") {
		t.Errorf("too big when unpacked: %v", err)
	}
}
