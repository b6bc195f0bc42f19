package lists

import (
	"errors"
	"slices"
	"strings"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// Sureness is how far a record can be trusted to be read right, whether it is taken or not.
type Sureness uint8

// The degrees.
const (
	Sure   Sureness = iota
	Likely          // it could have been read another way, and a notice says so
	Unsure          // someone must be asked
)

// A Record is one line, message or row.
type Record struct {
	house.Pick // with no film if none could be made of the text
	Line       int
	Taken      bool
	Sure       Sureness

	weight weight
	text   string
	why    *reason
	log    *logEntry // only for nights
}

// Text returns the start of what was written, safe to show.
func (r Record) Text() string { return opening(r.text) }

// Why says in a few words why the record is not taken, or what is in doubt. It is "" for a plain record.
func (r Record) Why() string {
	if r.why == nil {
		return ""
	}
	return r.why.label
}

// Logged returns the record as a night. Only a reading AsNights knows more of it than the film.
func (r Record) Logged() house.Logged {
	var logged house.Logged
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

// A Reading is one way to read a source.
type Reading struct {
	As      Use
	Records []Record // in the order of the file
	Notices []string // a sentence for each thing that was skipped or could have been read another way
	Overall []string // those of the notices that are about the whole list, and not some records
	Columns []Column // if it is a table
	// Watchlist says that the films seem to be ones still to watch. Often only the file's name can tell, since
	// Letterboxd gives both kinds the same header.
	Watchlist bool
	// OpenOrder is how dates such as 3/4 were read if the others do not settle it, and otherwise unknown.
	OpenOrder parse.DateOrder
	OpenDate  parse.WrittenDate // the first such date

	name    string
	doubt   error // about the first unsure record
	answers bool  // it is a chat or a form
	dated   bool
	export  bool // of Letterboxd, IMDb or Trakt
}

// Check returns a *invalid.Error if nothing is taken, or if a record is unsure. It names the line.
func (r *Reading) Check() error {
	if r.doubt != nil {
		return refuse(r.name, r.doubt)
	}
	if r.Count() > 0 {
		return nil
	}
	cause := "there are no films in it. Put one on each line, or in a column called Title."
	if r.As == AsNights && slices.ContainsFunc(r.Records, func(record Record) bool { return record.why == undated }) {
		cause = "no film in it has a date. Put the dates in a column called Date, or at the start of each line."
	}
	return refuse(r.name, errors.New(strings.Join(append([]string{cause}, r.Notices...), " ")))
}

// Suits returns the use that a list was most likely made for. Ask a reading AsWatched, which has every film.
func (r *Reading) Suits() Use {
	if r.answers {
		return AsPicks
	}
	people := map[identity.Name]bool{}
	named := 0
	for _, record := range r.Records {
		if record.Taken && record.Person != "" {
			people[record.Person] = true
			named++
		}
	}
	const slips = 2 // more films than people make a log
	switch {
	case r.dated && (named > 0 || !r.export):
		return AsNights
	case r.export || r.Count() > house.MaxPicks || named > len(people)+slips:
		return AsWatched
	}
	return AsPicks
}

// Count returns how many records are taken.
func (r *Reading) Count() int {
	return count(r.Records, func(record Record) bool { return record.Taken })
}

// Picks returns the records that are taken, as picks. Who changed their mind keeps the place of their first answer.
func (r *Reading) Picks() []house.Pick {
	picks := make([]house.Pick, 0, r.Count())
	places := map[identity.Name]int{}
	for _, record := range r.Records {
		place, placed := places[record.Person]
		switch {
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
	for _, column := range r.Columns {
		if column.Example != "" && !column.Role.serves(r.As) {
			headers = append(headers, column.Header)
		}
	}
	return headers
}

// CanTake reports whether a record has what this use needs.
func (r *Reading) CanTake(index int) bool {
	record := r.Records[index]
	return record.Film != identity.Film{} && (r.As != AsNights || record.Logged().Night != 0)
}

// Toggle takes a record or leaves it, and reports whether it could. A person has one pick, so taking one
// leaves their others.
func (r *Reading) Toggle(index int) bool {
	if !r.CanTake(index) {
		return false
	}
	record := &r.Records[index]
	take, person := !record.Taken, record.Person.Key()
	for i := range r.Records {
		if other := &r.Records[i]; r.As == AsPicks && person != "" && other.Person.Key() == person {
			other.Taken = false
			other.settle()
		}
	}
	record.Taken = take
	return true
}

// settle ends a doubt, now that the host has chosen.
func (r *Record) settle() {
	if r.Sure == Unsure {
		r.Sure = Sure
	}
}
