package lists

import (
	"fmt"
	"strings"
	"testing"
	"time"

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
	wide := workbook(t, "d", tab{"Wide", [][]any{append(make([]any, maxColumns), "Heat")}})
	if _, err := read(wide, Options{}); err == nil || !strings.Contains(err.Error(), "too many columns") {
		t.Errorf("a wide sheet: %v", err)
	}
	bomb := zipped(t, "xl/sharedStrings.xml", strings.Repeat(" ", maxBytes+1))
	if _, err := read(bomb, Options{}); err == nil || !strings.Contains(err.Error(), "50 MB") {
		t.Errorf("too big when unpacked: %v", err)
	}
}

// rawWorkbook has one sheet, and the XML of its rows, shared strings and cell styles as given.
func rawWorkbook(t *testing.T, rows, shared, styles string) string {
	t.Helper()
	const space = ` xmlns="http://schemas.openxmlformats.org/package/2006/`
	const kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	relation := `<Relationships` + space + `relationships"><Relationship Id="r1" Type="` + kinds + `/%s" Target="%s"/></Relationships>`
	return zipped(t, "_rels/.rels", fmt.Sprintf(relation, "officeDocument", "xl/workbook.xml"),
		"[Content_Types].xml", `<Types`+space+`content-types"/>`, "xl/_rels/workbook.xml.rels", fmt.Sprintf(relation, "worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml", `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="`+kinds+
			`"><sheets><sheet name="Films" sheetId="1" r:id="r1"/></sheets></workbook>`,
		"xl/worksheets/sheet1.xml", "<worksheet><sheetData>"+rows+"</sheetData></worksheet>",
		"xl/sharedStrings.xml", `<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">`+shared+"</sst>",
		"xl/styles.xml", `<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><cellXfs>`+styles+"</cellXfs></styleSheet>",
		"xl/media/image1.png", "\x89PNG<<")
}

func TestAWorkbookThatUnpacksLargeOrBreaksIsRefused(t *testing.T) {
	const cell, heat = `<c t="s"><v>0</v></c>`, "<si><t>Heat</t></si>"
	const row = "<row>" + cell + "</row>"
	checkForms(t, AsWatched, []form{{"sound", rawWorkbook(t, row, heat, "<xf/>"), "Heat", ""}})
	for want, book := range map[string]string{
		"more than 1 MB":  rawWorkbook(t, "<row>"+strings.Repeat(cell, 900)+"</row>", "<si><t>"+strings.Repeat("x", 4<<20)+"</t></si>", ""),
		"at most 50 MB":   rawWorkbook(t, strings.Repeat(row, 5000), "<si>"+strings.Repeat("<r/>", 10_000)+"</si>", ""),
		"too many styles": rawWorkbook(t, row, heat, strings.Repeat("<xf/>", maxOtherElements)),
		"damaged (XML":    rawWorkbook(t, row+row+"<row><c <"+row, heat, ""),
		"is damaged":      rawWorkbook(t, row+"<row>", heat, ""),
	} {
		if _, err := read(book, Options{As: AsWatched}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
