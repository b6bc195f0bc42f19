//go:build !js

package lists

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

// A sheet is one of a workbook's, as a table of tabs.
type sheet struct {
	name, text string
	header     string // "" if no header names a column of films
}

// loadWorkbook reads the first sheet that has films, and with it the like sheets of other years.
func (s *Source) loadWorkbook(archive *zip.Reader, data []byte) error {
	if err := auditWorkbook(archive); err != nil {
		return err
	}
	sheets, err := readSheets(data)
	if err != nil || len(sheets) == 0 {
		return cmp.Or(err, errEmpty)
	}
	promise := func(s sheet) int { return 2*one(s.header != "") + one(!isToWatch(s.name)) }
	chosen := slices.MaxFunc(sheets, func(a, b sheet) int { return promise(a) - promise(b) })
	var read, left, texts []string
	for _, other := range sheets {
		if other.name == chosen.name || other.header == chosen.header && other.isNumbered() && chosen.isNumbered() {
			read, texts = append(read, excerpt(other.name)), append(texts, other.text)
		} else {
			left = append(left, excerpt(other.name))
		}
	}
	s.text, s.separators = strings.Join(texts, ""), "\t"
	s.watchlist = s.watchlist || isToWatch(chosen.name)
	if len(read) > 1 {
		s.notices.say("Read the sheets %s as one, with their lines counted on.", english.Listed(read))
	}
	if len(left) > 0 {
		s.notices.say("Read %s, and left out %s. To read another sheet, save it as CSV.", english.Listed(read), english.Listed(left))
	}
	return nil
}

// isNumbered is true of a sheet called "2025" or "Season 3", and not of "Sheet2".
func (s sheet) isNumbered() bool {
	parts := words(s.name)
	return s.header != "" && !isToWatch(s.name) && !slices.Contains(parts, "sheet") &&
		slices.ContainsFunc(parts, func(word string) bool { return isDigit(word[0]) })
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
	isStrings := func(file *zip.File) bool { return strings.Contains(strings.ToLower(file.Name), "sharedstrings") }
	a, size := audit{elements: map[string]int{}}, uint64(0)
	for _, file := range slices.Concat(filter(archive.File, isStrings), filter(archive.File, not(isStrings))) {
		if size += min(file.UncompressedSize64, maxBytes+1); size > maxBytes {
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
	for a.text <= 2*maxBytes { // half of it may be markup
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
func readSheets(data []byte) (sheets []sheet, err error) {
	defer func() {
		if recover() != nil { // the library trusts some of a file's indexes
			err = damagedWorkbook(errors.New("its parts do not fit together"))
		}
	}()
	// With both limits equal, nothing is unpacked to disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxBytes, UnzipXMLSizeLimit: maxBytes})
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
		if size += len(text); err != nil || size > maxBytes {
			return nil, cmp.Or(err, errTooBig)
		}
		if first := firstLines(text, sampleRows); len(first) > 0 {
			found := sheet{name: name, text: text}
			if t := findTable(text, "\t", first, Options{}); t != nil && t.at.namesFilms() {
				found.header = t.header.String()
			}
			sheets = append(sheets, found)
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
	if written, _ := dateIn(shown); err != nil || written == (parse.WrittenDate{}) {
		return shown
	}
	return strings.TrimSuffix(moment.Format(time.DateTime), " 00:00:00")
}

func damagedWorkbook(cause error) error {
	return fmt.Errorf("this workbook is damaged (%s). Save it again, or as CSV", identity.CleanText(english.Clause(cause)))
}
