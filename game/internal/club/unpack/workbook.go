package unpack

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// A Sheet is one of a workbook's, as a table of tabs.
type Sheet struct{ Name, Text string }

// tabbed writes cells as a table of tabs, so that a workbook or JSON is read as any table is.
type tabbed struct {
	strings.Builder
	lines int
}

// row writes cells on a line of a number, or on the next if that one is past.
func (t *tabbed) row(line int, cells ...string) error {
	for i := range cells {
		cells[i] = identity.CleanText(cells[i])
		if strings.HasPrefix(cells[i], `"`) || strings.HasPrefix(cells[i], "“") {
			cells[i] = `"` + strings.ReplaceAll(cells[i], `"`, `""`) + `"`
		}
	}
	t.WriteString(strings.Repeat("\n", max(0, line-1-t.lines)) + strings.Join(cells, "\t") + "\n")
	t.lines = max(line, t.lines+1)
	if t.Len() > MaxBytes {
		return errTooBig
	}
	return nil
}

func (f *File) loadWorkbook(archive *zip.Reader, data []byte) (err error) {
	if err := auditWorkbook(archive); err != nil {
		return err
	}
	f.Separator = "\t"
	f.Sheets, err = readSheets(data)
	if err == nil && len(f.Sheets) == 0 {
		return errEmpty
	}
	return err
}

// An audit streams a workbook's XML before excelize sees it. That library loads styles and strings whole, copies a
// shared string for each cell that names it, and takes broken XML for the end of a sheet.
type audit struct {
	shared   []int          // the bytes of XML in each shared string
	text     int            // the bytes of shared strings, counted once for each cell that names one
	elements map[string]int // by the root element of their part
}

// The most XML elements in a workbook's sheets, in its shared strings, and in each other kind of part.
const maxCellElements, maxStringElements, maxOtherElements = 3_000_000, 1_500_000, 500_000

func auditWorkbook(archive *zip.Reader) error {
	// The shared strings come first, so that their sizes are known when a cell names one.
	strung := func(file *zip.File) int { return strings.Count(strings.ToLower(file.Name), "sharedstrings") }
	files := slices.SortedStableFunc(slices.Values(archive.File), func(a, b *zip.File) int { return strung(b) - strung(a) })
	a, size := audit{elements: map[string]int{}}, uint64(0)
	for _, file := range files {
		if size += min(file.UncompressedSize64, MaxBytes+1); size > MaxBytes {
			return errTooBig
		}
		if strings.Contains(file.Name, "/media/") {
			continue
		}
		content, err := file.Open()
		if err != nil {
			return damagedWorkbook(err)
		}
		if err := cmp.Or(a.part(content), content.Close()); err != nil {
			return err
		}
	}
	return nil
}

func (a *audit) part(content io.Reader) error {
	const deepest, longestToken = 100, 1 << 20
	limited := &io.LimitedReader{R: content}
	decoder := xml.NewDecoder(limited)
	decoder.CharsetReader = charset.NewReaderLabel
	root, depth, start, namesString := "", 0, 0, false
	for a.text <= 2*MaxBytes { // half of it may be markup
		limited.N = longestToken
		token, err := decoder.Token()
		if limited.N == 0 {
			return errors.New("this workbook has a text of more than 1 MB. Save the sheet with the films as CSV")
		}
		switch token := token.(type) {
		case xml.StartElement:
			root, depth = cmp.Or(root, token.Name.Local), depth+1
			limit := cmp.Or(map[string]int{"worksheet": maxCellElements, "sst": maxStringElements}[root], maxOtherElements)
			if a.elements[root]++; a.elements[root] > limit || depth > deepest {
				what := cmp.Or(map[string]string{"worksheet": "cells", "sst": "texts", "styleSheet": "styles"}[root], "parts")
				return fmt.Errorf("this workbook has too many %s. Save the sheet with the films as CSV", what)
			}
			if token.Name.Local == "c" {
				namesString = slices.Contains(token.Attr, xml.Attr{Name: xml.Name{Local: "t"}, Value: "s"})
			}
		case xml.CharData:
			if i, err := strconv.Atoi(string(bytes.TrimSpace(token))); namesString && err == nil && i >= 0 && i < len(a.shared) {
				a.text += a.shared[i]
			}
		case xml.EndElement:
			if depth--; token.Name.Local == "si" {
				a.shared, start = append(a.shared, int(decoder.InputOffset())-start), int(decoder.InputOffset())
			}
		case nil:
			if errors.Is(err, io.EOF) || root != "worksheet" && root != "sst" { // excelize checks the rest, or ignores it
				return nil
			}
			return damagedWorkbook(err)
		}
	}
	return errTooBig
}

// readSheets returns the visible sheets that hold something.
func readSheets(data []byte) (sheets []Sheet, err error) {
	defer func() {
		if recover() != nil { // the library trusts some of a file's indexes
			err = damagedWorkbook(errors.New("its parts do not fit together"))
		}
	}()
	// With both limits equal, nothing is unpacked to disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxBytes, UnzipXMLSizeLimit: MaxBytes})
	if err != nil {
		return nil, damagedWorkbook(err)
	}
	defer book.Close() //nolint:errcheck // it was only read
	size := 0
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		text, err := sheetText(book, name)
		if size += len(text); err != nil || size > MaxBytes {
			return nil, cmp.Or(err, errTooBig)
		}
		if strings.TrimSpace(text) != "" {
			sheets = append(sheets, Sheet{name, text})
		}
	}
	return sheets, nil
}

// sheetText walks a sheet twice over, as it is shown and as it is stored: only the first says that a number is
// a date, and only the second says which.
func sheetText(book *excelize.File, name string) (string, error) {
	shown, err := book.Rows(name)
	stored, storedErr := book.Rows(name)
	if err := cmp.Or(err, storedErr); err != nil {
		return "", damagedWorkbook(err)
	}
	properties, err := book.GetWorkbookProps()
	from1904 := err == nil && properties.Date1904 != nil && *properties.Date1904
	var table tabbed
	for line := 1; shown.Next() && stored.Next(); line++ {
		cells, err := shown.Columns()
		values, storedErr := stored.Columns(excelize.Options{RawCellValue: true})
		if err := cmp.Or(err, storedErr); err != nil {
			return "", damagedWorkbook(err)
		}
		for i := range min(len(cells), len(values)) {
			cells[i] = cellText(cells[i], values[i], from1904)
		}
		if err := table.row(line, cells...); err != nil {
			return "", err
		}
	}
	if err := cmp.Or(shown.Close(), stored.Close()); err != nil {
		return "", damagedWorkbook(err)
	}
	return table.String(), nil
}

// cellText spells a date as YYYY-MM-DD, whatever its format.
func cellText(shown, stored string, from1904 bool) string {
	const earliestSerial = 2200 // so that no year, rating or time of day is one
	serial, err := strconv.ParseFloat(stored, 64)
	if shown == stored || err != nil || serial < earliestSerial {
		return shown
	}
	moment, err := excelize.ExcelDateToTime(serial, from1904)
	if written, _ := parse.DateCell(shown); err != nil || written == (parse.WrittenDate{}) {
		return shown
	}
	return strings.TrimSuffix(moment.Format(time.DateTime), " 00:00:00")
}

func damagedWorkbook(cause error) error {
	return fmt.Errorf("this workbook is damaged (%s). Save it again, or as CSV", identity.CleanText(english.Clause(cause)))
}
