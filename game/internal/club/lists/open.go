//go:build !js

package lists

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club/unpack"
	"supersimbros/game/internal/rules/identity"
)

// Open takes in a file of any form. The name serves only for messages and for Reading.Watchlist.
// A file that is no list is a *invalid.Error that names the cause.
func Open(name string, r io.Reader) (*Source, error) {
	name = identity.CleanText(name)
	data, err := io.ReadAll(io.LimitReader(r, unpack.MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, err)
	}
	file, err := unpack.Read(data)
	if err != nil {
		return nil, refuse(name, err)
	}
	s := &Source{name: name, text: file.Text, separators: cmp.Or(file.Separator, anySeparator), club: file.Club}
	s.watchlist = file.Watchlist || strings.Contains(strings.ToLower(name[strings.LastIndexAny(name, `/\`)+1:]), "watchlist")
	for _, notice := range file.Notices {
		s.notices.say("%s", notice)
	}
	if len(file.Sheets) > 0 {
		s.chooseSheets(file.Sheets)
	}
	return s, nil
}

// chooseSheets takes the first sheet that has films. If it is called "2025" or "Season 3", and not "Sheet2", so are the
// others of its kind with the same header.
func (s *Source) chooseSheets(sheets []unpack.Sheet) {
	headers := map[string]string{}
	for _, sheet := range sheets {
		if t := findTable(sheet.Text, "\t", firstLines(sheet.Text, sampleRows), Options{}); t != nil && t.at.namesFilms() {
			headers[sheet.Name] = t.header.String()
		}
	}
	promise := func(sheet unpack.Sheet) int { return 2*one(headers[sheet.Name] != "") + one(!isToWatch(sheet.Name)) }
	isNumbered := func(name string) bool {
		return headers[name] != "" && !isToWatch(name) && !slices.Contains(words(name), "sheet") &&
			slices.ContainsFunc(words(name), func(word string) bool { return isDigit(word[0]) })
	}
	chosen := slices.MaxFunc(sheets, func(a, b unpack.Sheet) int { return promise(a) - promise(b) }).Name
	var read, left, texts []string
	for _, sheet := range sheets {
		if sheet.Name == chosen || headers[sheet.Name] == headers[chosen] && isNumbered(sheet.Name) && isNumbered(chosen) {
			read, texts = append(read, excerpt(sheet.Name)), append(texts, sheet.Text)
		} else {
			left = append(left, excerpt(sheet.Name))
		}
	}
	s.text, s.watchlist = strings.Join(texts, ""), s.watchlist || isToWatch(chosen)
	if len(read) > 1 {
		s.notices.say("Read the sheets %s as one, with their lines counted on.", english.Listed(read))
	}
	if len(left) > 0 {
		s.notices.say("Read %s, and left out %s. To read another sheet, save it as CSV.", english.Listed(read), english.Listed(left))
	}
}
