package club

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"supersimbros/game/internal/base/atomicfile"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

// A Form is a kind of file in which the history goes out. None holds a result that has not been shown.
type Form uint8

// The forms.
const (
	ClubFile Form = iota // everything, for another computer to merge
	Sheet                // a row for each standing result, for a spreadsheet
	Diary                // the winners that were watched, for Letterboxd's importer
)

const (
	clubOpening = "{\n  \"version\": "
	sheetHeader = "\ufeffDate,Title,Year,Picked by,Rating,Note,TMDB ID,IMDb ID,Original Title\r\n" // Excel needs the mark.
	diaryHeader = "Title,Year,tmdbID,imdbID,WatchedDate,Rating\n"

	largestDiary = 1_000_000 // bytes, by Letterboxd's rule
	sharedFile   = 0o644
)

// Exported says what went out.
type Exported struct {
	Path     string
	Nights   int
	Warnings []string // sentences
}

// Export writes the history to a file, whole or not at all. It replaces an earlier export, but any other file
// only with force, and never the history itself.
func (c *Club) Export(form Form, path string, force bool) (Exported, error) {
	if err := c.checkTarget(path, force); err != nil {
		return Exported{}, err
	}
	past, err := c.store.Load()
	if err != nil {
		return Exported{}, err
	}
	ahead := c.picksAhead(past)
	past, heldBack := past.Shareable()
	done, nights := Exported{Path: path}, summaries(past)
	var data []byte
	switch form {
	case ClubFile:
		done.Nights, past.Ahead = len(nights), ahead
		data, err = history.Encode(past)
	case Sheet:
		data, done.Nights, err = sheetOf(nights)
	case Diary:
		data, done.Nights = diaryOf(nights)
	}
	if err == nil {
		err = atomicfile.Write(path, data, sharedFile)
	}
	if err != nil {
		return Exported{}, cannotWrite(path, err)
	}
	if heldBack > 0 {
		done.Warnings = append(done.Warnings, "Left out: "+english.Counted(heldBack, "contest")+" whose result has not been shown.")
	}
	if form == Diary && len(data) > largestDiary {
		done.Warnings = append(done.Warnings, "Letterboxd takes 1 MB at a time: split the file, and give each part its first line.")
	}
	return done, nil
}

// ExportInto is Export to a folder, under a name with tonight's date.
func (c *Club) ExportInto(form Form, folder string) (Exported, error) {
	name := [...]string{ClubFile: "club %s.json", Sheet: "nights %s.csv", Diary: "diary for Letterboxd %s.csv"}[form]
	path := filepath.Join(folder, "Super Sim Bros "+fmt.Sprintf(name, c.Tonight()))
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return Exported{}, cannotWrite(path, err)
	}
	return c.Export(form, path, true)
}

func (c *Club) checkTarget(path string, force bool) error {
	shown := identity.CleanText(path)
	if c.store.Owns(path) {
		return invalid.Errorf("\"%s\" is one of the program’s own files. Export to another, such as club.json.", shown)
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil //nolint:nilerr // It is new, or else the write will say what is wrong.
	case !info.Mode().IsRegular():
		return invalid.Errorf("\"%s\" is not a file. Name one, such as club.json.", shown)
	case info.Size() > 0 && !force && !isExport(path):
		return WouldLoseData.errorf("\"%s\" is there already, and is not an earlier export.", shown)
	}
	return nil
}

func isExport(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close() //nolint:errcheck // it was only read
	opening, _ := io.ReadAll(io.LimitReader(file, int64(len(sheetHeader))))
	return string(opening) == sheetHeader || bytes.HasPrefix(opening, []byte(clubOpening)) ||
		bytes.HasPrefix(opening, []byte(diaryHeader))
}

func cannotWrite(path string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err // without the name of the temporary file
	}
	return fmt.Errorf("\"%s\" cannot be written: %s. Check that its folder exists, that you may write there, "+
		"and that no other program has the file open", identity.CleanText(path), english.Clause(err))
}

func sheetOf(nights []Summary) (data []byte, rows int, err error) {
	text := bytes.NewBufferString(sheetHeader)
	table := csv.NewWriter(text)
	table.UseCRLF = true
	var cells [][]string
	for _, result := range nights {
		if watched, _ := result.Watched(); result.Stands() {
			cells = append(cells, []string{
				result.Night.String(), lists.TextCell(watched.Title), number(float64(watched.Year)),
				lists.PickersCell(watched.Backers), number(math.Round(result.Stars()*100) / 100), lists.TextCell(result.Note),
				number(float64(watched.TMDB)), lists.TextCell(string(watched.IMDb)), lists.TextCell(watched.Original),
			})
		}
	}
	err = table.WriteAll(cells)
	return text.Bytes(), len(cells), err
}

func diaryOf(nights []Summary) (data []byte, rows int) {
	text := bytes.NewBufferString(diaryHeader)
	for _, result := range nights {
		if !result.Stands() || result.Struck {
			continue
		}
		watched, _ := result.Watched()
		title, halves := watched.Title, math.Round(result.Stars()*2)
		if title == "" {
			title = watched.Original
		}
		if len(result.Ratings) > 0 {
			halves = max(halves, 1)
		}
		fmt.Fprintf(text, "%s,%s,%s,%s,%s,%s\n", diaryCell(title), number(float64(watched.Year)), number(float64(watched.TMDB)),
			diaryCell(string(watched.IMDb)), result.Night, number(halves/2))
		rows++
	}
	return text.Bytes(), rows
}

// diaryCell quotes as Letterboxd asks, with a backslash before an inner quote. It does not say how to write a
// backslash itself, which could end the cell early, so that becomes a slash.
func diaryCell(text string) string {
	text = strings.ReplaceAll(text, `\`, "/")
	if !strings.ContainsAny(text, `,"`) {
		return text
	}
	return `"` + strings.ReplaceAll(text, `"`, `\"`) + `"`
}

// number leaves the cell empty for 0, which is unknown.
func number(value float64) string {
	if value == 0 {
		return ""
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}
