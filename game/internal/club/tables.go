package club

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// A table is a form of export with a row for each result.
type table struct {
	header  string
	lists   func(Summary) bool     // which results get a row
	cells   func(Summary) []string // before any quoting
	line    func(cells []string) string
	escapes *strings.Replacer // turns its quoting into that of RFC 4180
}

var tables = map[Form]table{
	Sheet: {
		header: "\ufeffDate,Title,Year,Picked by,Rating,Note,TMDB ID,IMDb ID,Original Title\r\n", // Excel needs the mark.
		lists:  Summary.Stands, cells: sheetCells, line: sheetLine, escapes: strings.NewReplacer(),
	},
	Diary: {
		header: "Title,Year,tmdbID,imdbID,WatchedDate,Rating\n",
		lists:  func(result Summary) bool { return result.Stands() && !result.Struck },
		cells:  diaryCells, line: diaryLine, escapes: strings.NewReplacer(`\"`, `""`),
	},
}

// write returns the file, and the results that are in it.
func (t table) write(results []Summary) (data []byte, written []Summary) {
	text := bytes.NewBufferString(t.header)
	for _, result := range results {
		if t.lists(result) {
			text.WriteString(t.line(t.cells(result)))
			written = append(written, result)
		}
	}
	return text.Bytes(), written
}

func sheetCells(result Summary) []string {
	watched, _ := result.Watched()
	return []string{
		result.Night.String(), parse.TextCell(watched.Title), number(float64(watched.Year)),
		lists.PickersCell(watched.Backers), number(math.Round(result.Stars()*100) / 100), parse.TextCell(result.Note),
		number(float64(watched.TMDB)), parse.TextCell(string(watched.IMDb)), parse.TextCell(watched.Original),
	}
}

func sheetLine(cells []string) string {
	var line strings.Builder
	writer := csv.NewWriter(&line)
	writer.UseCRLF = true
	_ = writer.WriteAll([][]string{cells}) // A strings.Builder never fails.
	return line.String()
}

func diaryCells(result Summary) []string {
	watched, _ := result.Watched()
	halves := math.Round(result.Stars() * 2)
	if len(result.Ratings) > 0 {
		halves = max(halves, 1)
	}
	return []string{
		diaryText(cmp.Or(watched.Title, watched.Original)), number(float64(watched.Year)), number(float64(watched.TMDB)),
		diaryText(string(watched.IMDb)), result.Night.String(), number(halves / 2),
	}
}

var cellOrRest = regexp.MustCompile(`[^,;]+`)

// diaryText guards text against running as a formula, should the diary be opened in a spreadsheet. A spreadsheet does not
// know Letterboxd's quoting and may start a cell at any comma or semicolon, so each part is guarded. Letterboxd does not
// say how to write a backslash, which could end the cell early, so that becomes a slash.
func diaryText(text string) string {
	return cellOrRest.ReplaceAllStringFunc(strings.ReplaceAll(text, `\`, "/"), parse.TextCell)
}

// diaryLine quotes as Letterboxd asks, with a backslash before an inner quote.
func diaryLine(cells []string) string {
	for i, cell := range cells {
		if strings.ContainsAny(cell, `,"`) {
			cells[i] = `"` + strings.ReplaceAll(cell, `"`, `\"`) + `"`
		}
	}
	return strings.Join(cells, ",") + "\n"
}

// number leaves the cell empty for 0, which is unknown.
func number(value float64) string {
	if value == 0 {
		return ""
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

// coveredBy reports whether a file is this table, and the history knows everything in it. Each row must match one result,
// cell by cell, as that is now or was before: undone, corrected and renamed results are still in the history.
func (t table) coveredBy(past *history.History, file []byte) bool {
	read := func(text string) ([][]string, error) {
		return csv.NewReader(strings.NewReader(t.escapes.Replace(strings.TrimPrefix(text, "\ufeff")))).ReadAll()
	}
	header, _ := read(t.header)
	rows, err := read(string(file))
	if err != nil || len(rows) == 0 || !slices.Equal(rows[0], header[0]) {
		return false
	}
	dateColumn := slices.IndexFunc(header[0], func(name string) bool { return strings.HasSuffix(name, "Date") })
	byDate, overlaps := map[string][][][]string{}, past.Overlaps()
	for i, record := range past.Records {
		if record.Shown {
			byDate[record.Night.String()] = append(byDate[record.Night.String()], t.pastRows(past, overlaps, i))
		}
	}
	for _, row := range rows[1:] {
		if !slices.ContainsFunc(byDate[row[dateColumn]], func(known [][]string) bool { return eachCellIn(row, known) }) {
			return false
		}
	}
	return true
}

// pastRows returns a record's row as it is now, and as earlier exports may have had it, before a correction or a
// renaming. It has no earlier ratings, since an old mean cannot be told from a number that someone typed in.
func (t table) pastRows(past *history.History, overlaps history.Overlaps, index int) [][]string {
	record, whole := past.Records[index], summariseWhole(past, overlaps, index)
	rows := [][]string{t.cells(whole)}
	own, _ := summarise(past, record).Watched()
	listed, _ := whole.Watched()
	row := func(film identity.Film, pickers []identity.Name) {
		rows = append(rows, t.cells(Summary{
			Night: record.Night, Shown: true, Films: house.Lineup{{Film: film, Backers: pickers}}, Note: record.Note.Value,
		}))
	}
	for _, film := range record.Outcomes() {
		row(film, nil)
	}
	for _, pickers := range [][]identity.Name{listed.Backers, own.Backers, record.Contest.Films[record.Winner].Backers} {
		for count := range pickers { // More may have been added since.
			row(own.Film, pickers[:count+1])
		}
	}
	return rows
}

func eachCellIn(row []string, known [][]string) bool {
	for column, cell := range row {
		if cell != "" && !slices.ContainsFunc(known, func(other []string) bool { return other[column] == cell }) {
			return false
		}
	}
	return true
}
