package lists

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/xuri/excelize/v2"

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
func (s *Source) loadWorkbook(data []byte) error {
	sheets, err := readSheets(data)
	if err != nil {
		return err
	}
	if len(sheets) == 0 {
		return errEmpty
	}
	chosen := slices.MaxFunc(sheets, func(a, b sheet) int { return a.promise() - b.promise() })
	var text strings.Builder
	var read, left []string
	for _, other := range sheets {
		alike := other.header == chosen.header && other.isNumbered() && chosen.isNumbered()
		if other.name != chosen.name && !alike {
			left = append(left, excerpt(other.name))
			continue
		}
		read = append(read, excerpt(other.name))
		text.WriteString(other.text)
	}
	s.text, s.separators = text.String(), "\t"
	s.watchlist = s.watchlist || isToWatch(chosen.name)
	if len(read) > 1 {
		s.notices = append(s.notices, fmt.Sprintf("Read the sheets %s as one, with their lines counted on.", english.Listed(read)))
	}
	if len(left) > 0 {
		s.notices = append(s.notices, fmt.Sprintf("Read %s, and left out %s. To read another sheet, save it as CSV.",
			english.Listed(read), english.Listed(left)))
	}
	return nil
}

// promise is higher for a sheet that is likelier to hold the films that were watched.
func (s sheet) promise() int {
	promise := 0
	if s.header != "" {
		promise += 2
	}
	if !isToWatch(s.name) {
		promise++
	}
	return promise
}

// isNumbered knows "2025" and "Season 3" from "Sheet2".
func (s sheet) isNumbered() bool {
	parts := words(s.name)
	return s.header != "" && !isToWatch(s.name) && !slices.Contains(parts, "sheet") &&
		slices.ContainsFunc(parts, func(word string) bool { return unicode.IsDigit(rune(word[0])) })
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
		if strings.Contains(err.Error(), "unzip size exceeds") {
			return nil, errTooBig
		}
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
			if t, ok := findTable(text, "\t", first, nil); ok && t.columns.namesFilms() {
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
	if err != nil {
		return "", damagedWorkbook(err)
	}
	stored, err := book.Rows(name)
	if err != nil {
		return "", damagedWorkbook(err)
	}
	properties, err := book.GetWorkbookProps()
	from1904 := err == nil && properties.Date1904 != nil && *properties.Date1904
	var g grid
	for line := 1; shown.Next() && stored.Next(); line++ {
		cells, err := shown.Columns()
		values, storedErr := stored.Columns(excelize.Options{RawCellValue: true})
		switch err := cmp.Or(err, storedErr); {
		case err != nil:
			return "", damagedWorkbook(err)
		case len(cells) > maxColumns:
			return "", fmt.Errorf("line %d: %w", line, errTooManyColumns)
		case len(cells) == 0:
			continue
		}
		for i := range min(len(cells), len(values)) {
			cells[i] = cellText(cells[i], values[i], from1904)
		}
		if err := g.row(line, cells); err != nil {
			return "", err
		}
	}
	if err := cmp.Or(shown.Error(), shown.Close(), stored.Close()); err != nil {
		return "", damagedWorkbook(err)
	}
	return g.String(), nil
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
	if serial != float64(int(serial)) {
		return moment.Format(time.DateTime)
	}
	return moment.Format(time.DateOnly)
}

func damagedWorkbook(cause error) error {
	return fmt.Errorf("this workbook is damaged (%s). Save it again, or as CSV", identity.CleanText(english.Clause(cause)))
}
