// Package unpack turns a file that a host gives into text, within limits: plain text in its usual encodings, the list
// in a ZIP, a workbook's sheets and Trakt's JSON. It refuses what cannot be a list, and reads nothing into the text.
package unpack

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"supersimbros/game/internal/rules/identity"
)

var (
	errTooBig   = fmt.Errorf("a list can be at most %d MB, unpacked. Split it into several files", MaxBytes>>20)
	errBinary   = errors.New("this is not a text file. Use UTF-8 text with one film on each line, a CSV or an .xlsx workbook")
	errEmpty    = errors.New("it is empty. Put one film on each line")
	errDocument = errors.New("this kind of workbook or document cannot be read. Save it as .xlsx, as CSV or as plain text, " +
		"and use that file")

	colourCodes = regexp.MustCompile(`\x1b\[[0-9;]*m`)
	jsonStart   = regexp.MustCompile(`^(\[\s*)?\{\s*"`)

	// wanted are the files to look for in a ZIP, the best first: Letterboxd's, Trakt's and WhatsApp's, then any list.
	wanted = [...]string{
		"watched.csv", "watched-movies*.json", "*history*.json", "_chat.txt", "*whatsapp*.txt",
		"*.csv", "*.tsv", "*.txt", "*.md", "*.json",
	}
)

// MaxBytes limits a file, and all that it unpacks to.
const MaxBytes = 50 << 20

// sniffed is how many bytes tell a file's kind.
const sniffed = 4096

// A File is text with line feeds, or a workbook's sheets.
type File struct {
	Text      string
	Separator string // of the cells, if the table was made here
	Sheets    []Sheet
	Club      bool     // it is no list, but a club or a history that this program wrote
	Watchlist bool     // its name in a ZIP or its fields say so
	Notices   []string // how it was read, where that could have been otherwise
}

// Read unpacks a file's bytes. An error is a clause that names the cause, and then the way out.
func Read(data []byte) (File, error) {
	var f File
	err := f.load(data)
	return f, err
}

func (f *File) load(data []byte) error {
	switch {
	case len(data) > MaxBytes && isClub(string(data[:sniffed])):
		return fmt.Errorf("a club's file can be at most %d MB", MaxBytes>>20)
	case len(data) > MaxBytes:
		return errTooBig
	}
	if http.DetectContentType(data) != "application/zip" {
		return f.loadText(data)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damagedZip(err)
	}
	for _, file := range archive.File {
		switch name := strings.ToLower(file.Name); {
		case strings.HasPrefix(name, "xl/"):
			return f.loadWorkbook(archive, data)
		case name == "mimetype", name == "index/document.iwa", strings.HasPrefix(name, "word/"), strings.HasPrefix(name, "ppt/"):
			return errDocument
		}
	}
	return f.loadArchive(archive)
}

func (f *File) loadText(data []byte) error {
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) { // Office before 2007, or a workbook with a password
		return errDocument
	}
	fallback := encoding.Nop
	marked := strings.Contains(http.DetectContentType(data), "utf-16") || bytes.HasPrefix(data, []byte("\ufeff"))
	if !marked && !utf8.Valid(data) {
		fallback = charmap.Windows1252
		f.Notices = append(f.Notices, "Read as Windows-1252. If letters look wrong, save the file as UTF-8.")
	}
	decoded, _, err := transform.Bytes(utf.BOMOverride(fallback.NewDecoder()), data)
	if err != nil {
		return errBinary
	}
	f.Text = strings.ReplaceAll(strings.ReplaceAll(string(decoded), "\r\n", "\n"), "\r", "\n")
	if strings.Contains(f.Text, "\x1b[") { // spares a long text a copy
		f.Text = colourCodes.ReplaceAllString(f.Text, "")
	}
	return f.sortText(http.DetectContentType(data))
}

// sortText refuses text that is no list, and finds JSON.
func (f *File) sortText(fileKind string) error {
	text := strings.TrimFunc(f.Text, func(r rune) bool { return unicode.In(r, unicode.White_Space, unicode.C) })
	start := text[:min(len(text), sniffed)]
	// After a line break, "BMX Bandits" is not taken for a bitmap. Exports leave a stray NUL or an end mark in good text.
	body := strings.Replace(strings.TrimRight(f.Text[:min(len(f.Text), sniffed)], "\x00\x1a"), "\x00", "", 1)
	switch kind := http.DetectContentType([]byte("\n" + body)); {
	case text == "":
		return errEmpty
	case kind == "application/octet-stream", fileKind == "application/pdf":
		return errBinary
	case strings.HasPrefix(kind, "text/html"), strings.HasPrefix(kind, "text/xml"):
		return errors.New("this is a web page or XML. Export the list as CSV, or copy its titles into a text file")
	case strings.HasPrefix(start, `{\rtf`):
		return errDocument
	case isClub(start):
		f.Club = true
		if open, end := strings.IndexByte(text, '{'), strings.LastIndexByte(text, '}'); strings.HasPrefix(text, "```") && 0 < open && open < end {
			f.Text = text[open : end+1] // as chat programs paste it
		}
	case (text[0] == '{' || text[0] == '[') && (jsonStart.MatchString(start) || json.Valid([]byte(text))):
		return f.loadTrakt()
	}
	return nil
}

// isClub knows the program's own files by their start, even damaged ones, which must not pass for typed lists.
func isClub(start string) bool {
	return strings.Contains(start, `"contests":`) || strings.HasPrefix(start, "{") && strings.Contains(start, `"version"`)
}

// loadArchive reads the list in an export, even one that was zipped again in a folder.
func (f *File) loadArchive(archive *zip.Reader) error {
	files := listsIn(archive)
	// Trakt cuts a long list into numbered files.
	paged := !slices.ContainsFunc(files, func(file *zip.File) bool {
		return !strings.Contains(file.Name, "watched-") || path.Ext(file.Name) != ".json"
	})
	switch {
	case len(files) == 0:
		return errors.New("this ZIP has no watched.csv, chat or other list in it. Unpack it and choose a file")
	case len(files) > 1 && !paged:
		return fmt.Errorf("this ZIP has no watched.csv, and several lists, such as \"%.60s\" and \"%.60s\". Unpack it and choose one",
			identity.CleanText(path.Base(files[0].Name)), identity.CleanText(path.Base(files[1].Name)))
	}
	var data bytes.Buffer
	for _, file := range files {
		if file.UncompressedSize64 > uint64(MaxBytes-data.Len()) { // archive/zip fails a file that outgrows its stated size
			return errTooBig
		}
		content, err := file.Open()
		if err != nil {
			return damagedZip(err)
		}
		_, err = io.Copy(&data, content)
		if err := cmp.Or(err, content.Close()); err != nil {
			return damagedZip(err)
		}
	}
	name := path.Base(files[0].Name)
	f.Watchlist = strings.Contains(strings.ToLower(name), "watchlist")
	if len(files) > 1 {
		name += " and the files like it"
	}
	f.Notices = append(f.Notices, fmt.Sprintf("Read %.80s from the ZIP.", identity.CleanText(name)))
	return f.loadText(data.Bytes())
}

// listsIn returns the files that are most wanted. Deeper ones of the same name are lists that someone called "watched".
func listsIn(archive *zip.Reader) []*zip.File {
	depth := func(file *zip.File) int { return strings.Count(file.Name, "/") }
	for _, glob := range wanted {
		files := slices.DeleteFunc(slices.Clone(archive.File), func(file *zip.File) bool {
			name := strings.ToLower(path.Base(file.Name))
			matches, _ := path.Match(glob, name) // the patterns are valid
			return !matches || strings.HasPrefix(name, ".")
		})
		if len(files) > 0 {
			top := depth(slices.MinFunc(files, func(a, b *zip.File) int { return depth(a) - depth(b) }))
			return slices.DeleteFunc(files, func(file *zip.File) bool { return depth(file) > top })
		}
	}
	return nil
}

func damagedZip(cause error) error {
	return fmt.Errorf("this ZIP is damaged (%w). Download it again", cause)
}
