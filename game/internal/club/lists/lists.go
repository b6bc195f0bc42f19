// Package lists reads lists of films as people keep them: typed text, chats, tables, workbooks and the exports of
// Letterboxd, IMDb and Trakt. It opens no file, and applies no house rule.
//
// Open has package unpack turn a file into text. Source.Read cuts that into records, as a chat, a table or an outline of
// typed lines, by structure first and by known words last. A record is taken, left out for a reason, or unsure. An unsure
// one is never taken until the host ticks it, and a list whose whole shape is unclear raises a Question. A Reading holds
// these decisions as plain values, so that every front end shows the same preview.
package lists

import (
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/rules/parse"
)

const maxRows, anySeparator = 200_000, "\t|;,"

var errTooManyRows = fmt.Errorf("a list can have at most %s rows. Split it into several files", english.Thousands(maxRows))

// A Use is what a list is read for.
type Use uint8

// The uses.
const (
	AsPicks   Use = iota // one film for each person
	AsWatched            // every film, but for series and those not yet watched
	AsNights             // AsWatched, with each film's date, pickers, rating and note
)

// A Shape says where the films of a list are, in answer to a Question.
type Shape uint8

// The shapes of tables, and then of typed lines. The zero value leaves it to the reader.
const (
	FilmsDown Shape = iota + 1
	FilmsAcross
	EveryCell
	NamesFirst
	NamesLast
	TitlesFirst // and then a name or a remark
	WholeLines
)

// Options say how to read. The zero value reads picks, and leaves every choice to the reader.
type Options struct {
	As      Use
	Tonight house.Date      // no night is later, and dates without a year lead up to it
	Order   parse.DateOrder // for dates that could be read either way
	Roles   []Role          // of each of Reading.Columns, in place of the reader's choice
	Shape   Shape
	People  []identity.Name // the regulars, who help to tell a name from a title
	// Catalog, if set, says of some doubtful titles whether there is such a film. It leaves out those
	// that it could not look up.
	Catalog func([]identity.Film) map[identity.Film]bool
}

// A Source is a file or a pasted text, which can be read in several ways. It never changes.
type Source struct {
	name, text      string
	separators      string // that a table in it may have
	watchlist, club bool
	notices         notices
}

// Typed takes in text from a field, which needs none of Open's knowledge of files. The name serves only for messages.
func Typed(name, text string) *Source {
	return &Source{name: name, text: strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), separators: anySeparator}
}

// Club returns the text of a file that is no list, but a club or a history that this program wrote.
func (s *Source) Club() ([]byte, bool) {
	if !s.club {
		return nil, false
	}
	return []byte(s.text), true
}

// Read cuts the source into records. It fails, with a *invalid.Error, only if that cannot be done:
// Reading.Check says whether the records can be used without asking.
func (s *Source) Read(options Options) (*Reading, error) {
	r := reader{options: options, notices: slices.Clone(s.notices), Reading: Reading{As: options.As, Watchlist: s.watchlist, name: s.name}}
	r.Records = make([]Record, 0, min(strings.Count(s.text, "\n")+1, maxRows))
	if err := r.read(s); err != nil {
		return nil, refuse(s.name, err)
	}
	r.Notices, r.Overall = r.notices.sentences()
	return &r.Reading, nil
}

// IsList tells a pasted list from the mention of one film, whose link may have a line of its own.
func IsList(text string) bool {
	first := firstLines(strings.ReplaceAll(text, "\r", "\n"), 3)
	return len(first) > 2 || len(first) == 2 && !linksTo(first[1].text, first[0].text)
}

func refuse(name string, cause error) error {
	return invalid.Errorf("Cannot read %s: %s.", name, english.Clause(cause))
}
