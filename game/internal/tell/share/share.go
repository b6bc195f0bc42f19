// Package share makes what goes to the group chat after a contest: a line, a result card and a clip of the finish.
// It needs no window; the clip's frames come from one.
package share

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"supersimbros/game/internal/base/atomicfile"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/tell/commentary"
	"supersimbros/game/internal/tell/wording"
)

// A Result is a decided contest, as it is told on some night.
type Result struct {
	club.Screening
	Today house.Date
	Site  string           // where links to contests lead; "" for none
	Club  *commentary.Club // for the awards; nil for none
}

// Tonight reports whether it chose tonight's film, and is not an old night's shown again.
func (r Result) Tonight() bool { return r.Practice || !r.Seen || r.Night == r.Today }

// Winner returns the film that won, with its backers.
func (r Result) Winner() house.Entry { return r.Contest.Films[r.winner()] }

func (r Result) winner() int {
	film, _ := r.Contest.Winner()
	return film
}

// Heading leads into the winner's title.
func (r Result) Heading() string {
	switch {
	case r.Undone:
		return "Won, and then undone"
	case !r.Tonight():
		return "The winner on " + r.Night.Spoken(r.Today)
	}
	return "Tonight we watch"
}

// Backing says who picked the winner and who sits out, in whole sentences; "" if there is nobody to name.
func (r Result) Backing() string {
	entry, when := r.Winner(), wording.SitOutWhen(r.Rules)
	var sentences []string
	switch {
	case r.Contest.Films.Unanimous() && when == "":
		return "Everyone picked it, so there is no contest."
	case r.Contest.Films.Unanimous():
		return "Everyone picked it, so there is no contest and nobody sits out."
	case r.Contest.Walkover():
		sentences = append(sentences, "The only pick wins without a contest.")
	case len(entry.Backers) > 0:
		sentences = append(sentences, "Picked by "+english.Listed(entry.Backers)+".")
	}
	switch sitOut := r.SitOut(r.winner()); {
	case !r.Tonight() || len(sitOut) == 0:
	case len(sitOut) == 1:
		sentences = append(sentences, string(sitOut[0])+" sits out "+when+".")
	default:
		sentences = append(sentences, "They sit out "+when+".")
	}
	return strings.Join(sentences, " ")
}

// Line returns the line for the group chat.
func (r Result) Line() string {
	lead := r.Heading()
	switch {
	case r.Practice:
		lead = "A practice round went to"
	case r.Undone || !r.Tonight():
		lead += ":"
	}
	return strings.TrimSpace(fmt.Sprintf("🎬 %s %s! %s", lead, r.Winner().Film, r.Backing()))
}

// Message returns the line, and after it the link that checks and replays the contest, if there can be one.
func (r Result) Message() string {
	if receipt := r.Receipt(); receipt != nil && r.Site != "" {
		return r.Line() + " Watch it: " + receipt.Link(r.Site)
	}
	return r.Line()
}

func (r Result) date() house.Date {
	if r.Practice {
		return r.Today
	}
	return cmp.Or(r.Night, r.Today)
}

// Name returns what to call its files, such as "2026-12-17 Heat". It is safe on every system.
func (r Result) Name() string {
	const longest = 48 // letters of the title, which in any script stay within a name's 255 bytes
	words := strings.FieldsFunc(r.Winner().Label(), func(letter rune) bool {
		return !unicode.In(letter, unicode.L, unicode.M, unicode.N) && !strings.ContainsRune("'’-", letter)
	})
	title := []rune(strings.Join(words, " "))
	return strings.TrimSpace(r.date().String() + " " + string(title[:min(len(title), longest)]))
}

// A File is a finished card or clip.
type File struct {
	Extension string // with its dot
	Data      []byte
}

// Save writes the file in a folder, which it makes if need be, and returns its path. It replaces nothing: a name
// that another file has gets a number.
func (f File) Save(folder, name string) (path string, err error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	path = filepath.Join(folder, name+f.Extension)
	for number := 2; ; number++ {
		if _, err := os.Lstat(path); err != nil {
			return path, atomicfile.Write(path, f.Data, 0o644)
		}
		if there, _ := os.ReadFile(path); bytes.Equal(there, f.Data) {
			return path, nil
		}
		path = filepath.Join(folder, fmt.Sprintf("%s (%d)%s", name, number, f.Extension))
	}
}
