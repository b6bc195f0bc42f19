package lists

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// A Record is one line, message or row. It is taken, left out, or left out as unsure.
type Record struct {
	house.Pick // with no film if none could be made of the text
	Line       int
	Taken      bool
	Unsure     bool // it may be a film, and only the host can say

	exact  bool // a program wrote the title, or = marks it as meant
	weight weight
	text   string
	why    *reason
	log    *logEntry // only for nights
}

// Text returns the start of what was written, safe to show.
func (r Record) Text() string { return opening(r.text) }

// Why says in a few words why the record is not taken, or what is odd about it. It is "" for a plain record.
func (r Record) Why() string { return cmp.Or(r.why, &reason{}).label }

// Logged returns the record as a night. Only a reading AsNights knows more of it than the film.
func (r Record) Logged() (logged house.Logged) {
	if r.log != nil {
		logged = r.log.Logged
	}
	logged.Film = r.Film
	return logged
}

// A Column is one of a table's, and what was made of it.
type Column struct {
	Header  string // "Column 3" if the table has none
	Example string // one of its cells; "" if the first rows leave it empty
	Role    Role
}

// A Question is about a whole list, which cannot be used until it is answered.
type Question struct {
	Title, Text string
	Answers     []Answer // the likeliest first
	cause       string   // for a refusal, where nobody can be asked
}

// An Answer is a button's label, and the options with which to read the source again.
type Answer struct {
	Label   string
	Options Options
}

// A Reading is one way to read a source. It holds all that a preview shows.
type Reading struct {
	As       Use
	Records  []Record  // in the order of the file
	Question *Question // nil if there is none
	Notices  []string  // a sentence for each thing that was skipped or could have been read another way
	Overall  []string  // those of the notices that are about the whole list, without advice on changing the file
	Columns  []Column  // if it is a table
	// Watchlist says that the films seem to be ones still to watch. Often only the file's name can tell, since
	// Letterboxd gives both kinds the same header.
	Watchlist bool
	// OpenOrder is how dates such as 3/4 were read if the others do not settle it, and otherwise unknown.
	OpenOrder parse.DateOrder

	name    string
	failure error // why the first unreadable line is so
	answers bool  // it is a chat or a form
	dated   bool
	export  bool // of Letterboxd, IMDb or Trakt
}

// Check returns a *invalid.Error if the reading cannot be used without the host: it raises a question, has no film,
// or is unsure of a pick or of most lines. Fewer unsure lines are only left out of an import, and the notices name them.
func (r *Reading) Check() error {
	unsure, first := r.CountUnsure(), slices.IndexFunc(r.Records, isUnsure)
	episodes := count(r.Records, func(record Record) bool { return record.why == maybeSeries }) // Many leave the shape clear.
	var cause string
	switch refused := unsure > 0 && (r.As == AsPicks || r.Count() == 0) || unsure-episodes > r.Count(); {
	case r.Question != nil:
		cause = r.Question.cause
	case r.failure != nil && (refused || r.Count() == 0):
		cause = r.failure.Error()
	case refused && r.Records[first].why == rival:
		one := r.Records[first]
		isRival := func(other Record) bool { return other.Unsure && other.Person == one.Person && other.Line > one.Line }
		other := r.Records[max(first, slices.IndexFunc(r.Records, isRival))]
		cause = fmt.Sprintf("line %d: %s wrote both %s (line %d) and %s, and each person has one pick. Take out the line that is not it "+
			"or, if they are two people, add an initial", other.Line, one.Person, excerpt(one.text), one.Line, excerpt(other.text))
	case refused:
		cause = fmt.Sprintf("line %d: %s may be %s. Take the line out or, if it is a film, add its year in brackets",
			r.Records[first].Line, excerpt(r.Records[first].text), r.Records[first].why.notice)
		if unsure > 1 {
			cause += ". Others are unsure too, and in the window you can tick the right ones"
		}
	case r.Count() > 0:
		return nil
	case r.As == AsNights && slices.ContainsFunc(r.Records, func(record Record) bool { return record.why == undated }):
		cause = "no film in it has a date. Put the dates in a column called Date, or at the start of each line. " + strings.Join(r.Notices, " ")
	default:
		cause = "there are no films in it. Put one on each line, or in a column called Title. " + strings.Join(r.Notices, " ")
	}
	return refuse(r.name, errors.New(strings.TrimSpace(cause)))
}

// Suits returns the use that a list was most likely made for. Ask a reading AsWatched, which has every film.
func (r *Reading) Suits() Use {
	const slips = 2 // more films than people make a log
	people := filter(taken(r, func(record Record) string { return string(record.Person) }), isFilled)
	switch {
	case r.answers:
		return AsPicks
	case r.dated && (len(people) > 0 || !r.export):
		return AsNights
	case r.export || r.Question != nil && len(r.Columns) > 0 || r.Count() > house.MaxPicks || len(people) > distinct(people)+slips:
		return AsWatched
	}
	return AsPicks
}

// Count returns how many records are taken.
func (r *Reading) Count() int { return count(r.Records, isTaken) }

// CountUnsure returns how many records wait for the host to decide.
func (r *Reading) CountUnsure() int { return count(r.Records, isUnsure) }

func isTaken(record Record) bool  { return record.Taken }
func isUnsure(record Record) bool { return record.Unsure }

// Picks returns the records that are taken, as picks. A person who changed their mind keeps the place of their first answer.
func (r *Reading) Picks() (picks []house.Pick) {
	places := map[identity.Name]int{}
	for _, record := range r.Records {
		switch place, placed := places[record.Person]; {
		case placed && record.Taken:
			picks[place] = record.Pick
		case record.Taken:
			picks = append(picks, record.Pick)
		case !placed && record.why == replaced:
			places[record.Person], picks = len(picks), append(picks, house.Pick{})
		}
	}
	return slices.DeleteFunc(picks, func(pick house.Pick) bool { return pick.Film == identity.Film{} })
}

// Films returns the films of the records that are taken.
func (r *Reading) Films() []identity.Film {
	return taken(r, func(record Record) identity.Film { return record.Film })
}

// Nights returns the records that are taken, as nights.
func (r *Reading) Nights() []house.Logged { return taken(r, Record.Logged) }

func taken[T any](r *Reading, part func(Record) T) []T {
	parts := make([]T, 0, r.Count())
	for _, record := range r.Records {
		if record.Taken {
			parts = append(parts, part(record))
		}
	}
	return parts
}

// Left returns the headers of the columns that hold something and that this use keeps nothing of.
func (r *Reading) Left() (headers []string) {
	left := map[Use][]Role{AsPicks: {Date, Rating, Note, YearWatched}, AsWatched: {Date, Rating, Note, YearWatched, Person, Stamp}}[r.As]
	for _, column := range r.Columns {
		if column.Example != "" && (column.Role == Unused || slices.Contains(left, column.Role)) {
			headers = append(headers, column.Header)
		}
	}
	return headers
}

// CanTake reports whether a record has what this use needs.
func (r *Reading) CanTake(record Record) bool {
	return record.Film != identity.Film{} && (r.As != AsNights || record.Logged().Night != 0)
}

// Toggle takes a record or leaves it, and reports whether it could. That ends its doubt. A person has one pick, so
// taking one leaves their others.
func (r *Reading) Toggle(index int) bool {
	record := &r.Records[index]
	if !r.CanTake(*record) {
		return false
	}
	take := !record.Taken
	for i := range r.Records {
		if other := &r.Records[i]; other == record || r.As == AsPicks && other.Person.Is(record.Person) {
			other.Taken, other.Unsure = take && other == record, false
		}
	}
	return true
}
