package lists

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/rules/parse"
)

// An effect is what a reason does to a record.
type effect uint8

const (
	notes  effect = iota // it is still taken
	skips                // it is left out
	doubts               // it is left out as unsure
	asks                 // it is unsure, unless the catalogue has the film
)

// A reason is why a record is left out, or was read as it was.
type reason struct {
	effect
	label  string // beside the record
	notice string // before the lines that share the reason; for a doubt, what the line may be
}

var (
	heading    = &reason{skips, "a heading", "Skipped as a heading"}
	aRemark    = &reason{skips, "a remark", "Skipped as a remark"}
	aboveTable = &reason{skips, "above the table", "Skipped above the table"}
	total      = &reason{skips, "a total", "Skipped as a total"}
	untitled   = &reason{skips, "no title", "Skipped for want of a title"}
	notFilm    = &reason{skips, "not a film", "Skipped as series, episodes or games"}
	unlisted   = &reason{skips, "not in the catalogue", "Skipped as unlike the rest, and not in the catalogue"}
	unwatched  = &reason{skips, "not yet watched", "Skipped as not yet watched"}
	undated    = &reason{skips, "no date", "Skipped for want of a date that can be read"}
	upcoming   = &reason{skips, "still to come", "Skipped as still to come"}
	nobodys    = &reason{skips, "nobody's pick", "Skipped as nobody's pick"}
	strayLink  = &reason{skips, "a link with no title", "Skipped as a link that gives no film"}
	poll       = &reason{skips, "a poll", "Skipped as a poll, which does not say who voted"}
	seconded   = &reason{skips, "said +1", "Skipped a +1 (to back a film, name it or who picked it)"}
	smallTalk  = &reason{skips, "chatter", "Skipped as chatter"}
	replaced   = &reason{skips, "replaced later", "Replaced by the same person's later answer"}
	saidAgain  = &reason{skips, "said again", "Skipped as said again"}

	rival          = &reason{doubts, "which one?", "only one of this person's films"}
	unreadable     = &reason{doubts, "cannot be read", "no title at all"}
	maybeHeading   = &reason{doubts, "a heading?", "a heading"}
	maybeNoFilm    = &reason{doubts, "no film that night?", "a night with no film"}
	maybeNested    = &reason{doubts, "a film?", "a heading or a remark, by where it stands"}
	maybeSection   = &reason{doubts, "a film?", "in a section that is not about films"}
	maybeOtherKind = &reason{doubts, "a film?", "of another kind than the films"}
	maybeChatter   = &reason{asks, "a film?", "talk, or have words round its title"}
	maybeNamed     = &reason{asks, "all one title?", "more than a title"}
	maybeSeries    = &reason{asks, "a series?", "an episode of a series"}
	oddOneOut      = &reason{asks, "unlike the rest", "no film, being unlike the lines round it"}

	maybeSeveral = &reason{notes, "several films?", "Read as one title (give each film a line of its own)"}
	maybeFuture  = &reason{notes, "still to come?", "Taken as watched, though dated after tonight"}
	remarked     = &reason{notes, "", "Left out what follows the year or stands beside the title"}
	linkBelow    = &reason{notes, "", "Read the link on the next line as this film's"}
	commas       = &reason{notes, "", "Read the commas as part of the title"}
	extraCells   = &reason{notes, "extra cells", "Left out the cells beyond the last column"}
	idAlone      = &reason{notes, "", "Kept by id alone, for want of a title"}
	badYear      = &reason{notes, "year left out", "Left out a year that cannot be read"}
	badRating    = &reason{notes, "rating left out", "Left out a rating that cannot be read"}
	badPicker    = &reason{notes, "name left out", "Left out a name that cannot be used"}
	monthOnly    = &reason{notes, "no day", "Read a month without a day as its first day"}
)

// A reader makes one Reading.
type reader struct {
	Reading
	options Options
	notices notices
	history bool // the list is laid out as a streaming service's viewing history is
}

// read finds the form of a text by its first lines.
func (r *reader) read(s *Source) error {
	lines := firstLines(s.text, maxLines+1)
	if s.club {
		return errors.New("this is a club's own file, and no list of films. Import it to merge it with this club")
	} else if len(lines) > maxLines {
		return errTooManyRows
	}
	if messages := chatIn(lines); messages != nil {
		r.fromMessages(messages)
	} else if t := cmp.Or(fieldsAsTable(lines, r.options), findTable(s.text, s.separators, sample(lines), r.options)); t == nil {
		r.fromTyped(s.text, lines)
	} else if err := r.fromTable(t); err != nil {
		return err
	}
	if r.As != AsPicks {
		r.findSeries()
	}
	r.settleDoubts()
	if r.Count() > maxRows {
		return errTooManyRows
	}
	if r.As == AsNights {
		r.settleDates()
	}
	return nil
}

// settleDoubts asks the catalogue about the lines that are still unsure, and puts those that remain into notices.
func (r *reader) settleDoubts() {
	const mostNamed = 50 // lines in one notice
	unsure := r.where(func(record *Record) bool { return record.Unsure })
	answers := r.lookUp(filter(unsure, func(record *Record) bool { return record.weight == chatter && record.why != unreadable }))
	for _, record := range unsure {
		switch exists, answered := answers[record.Film]; {
		case exists && record.why.effect == asks && record.weight == chatter:
			record.Taken, record.Unsure, record.why = true, false, nil
		case answered && !exists && record.weight == chatter && record.why != maybeNamed:
			r.mark(record, unlisted)
		default:
			r.notices.about("Unsure, so left out what may be "+record.why.notice, record.Line, record.text, mostNamed)
		}
	}
}

// add starts a record. The pointer lasts until the next is added.
func (r *reader) add(line int, text string) *Record {
	r.Records = append(r.Records, Record{Line: line, text: text, Taken: true})
	return &r.Records[len(r.Records)-1]
}

func (r *reader) where(matches func(*Record) bool) (found []*Record) {
	for i := range r.Records {
		if matches(&r.Records[i]) {
			found = append(found, &r.Records[i])
		}
	}
	return found
}

// skip adds a record that is left out, with whatever film its text could be, since the host may know better.
func (r *reader) skip(line int, text string, why *reason) {
	record := r.add(line, text)
	record.Film = filmIn(strings.Trim(text, "#: "))
	r.mark(record, why)
}

// mark gives a record a reason, if there is one. A reason to skip ends a doubt.
func (r *reader) mark(record *Record, why *reason) { r.note(record, why, record.text) }

// note is mark with another text to quote in the reason's notice.
func (r *reader) note(record *Record, why *reason, quoted string) {
	const examples = 3 // in one notice
	if why == nil || !record.Taken && (!record.Unsure || why.effect != skips) {
		return
	}
	if why.effect <= skips {
		r.notices.about(why.notice, record.Line, quoted, examples)
	}
	if why.label != "" {
		record.why, record.Taken, record.Unsure = why, why.effect == notes, why.effect >= doubts
	}
}

// complete gives a typed line or a row its person, and judges it by what it says alone. Said is its film as it was
// written, and err why no film could be made of that. Only a pick cannot do without the name that it was given.
func (r *reader) complete(record *Record, person, said, remark string, err error) {
	name, nameErr := identity.ParseName(person)
	record.Person = name
	if r.As == AsPicks {
		err = cmp.Or(nameErr, err)
	}
	switch bare := !record.exact && record.Film.Bare(); {
	case bare && (r.As == AsPicks || r.Columns == nil) && isPlainChatter(said):
		r.mark(record, smallTalk)
	case err != nil && record.Taken:
		r.fail(record, err)
	case bare && !r.history && (isNoFilm(record.Film.Title) || isNoFilm(remark)):
		r.mark(record, maybeNoFilm)
	case bare && isStamped(record.Film.Title), !record.exact && r.Columns == nil && isLongSentence(record.Film.Title):
		r.mark(record, maybeChatter)
	case r.As == AsPicks && record.Person != "":
		r.answer(record, said)
	}
	switch {
	case remark == "":
	case r.As != AsPicks && len(remark) <= maxHeaderBytes && (phraseOf(remark) == "to watch" || unwatchedRemarks.Among(words(remark))):
		r.mark(record, unwatched)
	case parse.HasYear(remark) && (record.Person != "" && r.As == AsPicks || strings.Contains(record.Film.Title, ": ")):
		r.mark(record, maybeNamed)
	case parse.HasYear(remark):
		r.mark(record, maybeSeveral)
	case r.As != AsNights: // where it is the night's note
		r.mark(record, remarked)
	}
}

// fail marks a record that cannot be read, and keeps the first such cause.
func (r *reader) fail(record *Record, cause error) {
	const severalCells = 10
	cells := 1 + max(strings.Count(record.text, ","), strings.Count(record.text, ";"), strings.Count(record.text, "\t"))
	if cells > severalCells && len(record.text) > identity.MaxTitle {
		cause = fmt.Errorf("it has too many columns (%d), and no header says which holds the films. Put one film on each line", cells)
	}
	record.Film, r.failure = identity.Film{}, cmp.Or(r.failure, fmt.Errorf("line %d: %w", record.Line, cause))
	r.mark(record, unreadable)
}

// answer weighs what a person wrote for their pick in a list or a form, and takes off "my pick is" or "please".
func (r *reader) answer(record *Record, said string) {
	film, weight, why := weigh(said, noSpeaker)
	record.weight = weight
	switch worded := len(film.Title) < len(record.Film.Title) && slices.ContainsFunc(strings.Fields(record.Film.Title), startsSmall); {
	case record.exact:
		record.weight = chosen
	case why == nobodys && !isTitleCase(said):
		r.mark(record, why)
	case weight == chosen, worded && weight >= titled:
		record.Film.Title = film.Title
	case worded && weight == plain:
		r.mark(record, maybeChatter)
	}
}

// notices are what the reader has to say. Lines with the same trouble share a notice, so a long list
// cannot flood the screen.
type notices []notice

type notice struct {
	lead     string
	examples []string
	count    int
}

// say adds a sentence about the whole list. A second line is advice on changing the file, for those who have no preview.
func (n *notices) say(format string, args ...any) {
	*n = append(*n, notice{lead: fmt.Sprintf(format, args...)})
}

// about adds a line to the notice that starts with lead, which quotes only so many.
func (n *notices) about(lead string, line int, text string, quoted int) {
	i := slices.IndexFunc(*n, func(known notice) bool { return known.lead == lead })
	if i < 0 {
		i, *n = len(*n), append(*n, notice{lead: lead})
	}
	notice := &(*n)[i]
	if notice.count++; notice.count <= quoted {
		notice.examples = append(notice.examples, fmt.Sprintf("%s (line %d)", excerpt(text), line))
	}
}

// sentences returns every notice in full, and apart those that are about the whole list.
func (n notices) sentences() (every, overall []string) {
	for _, notice := range n {
		if notice.count == 0 {
			every, overall = append(every, strings.ReplaceAll(notice.lead, "\n", " ")), append(overall, strings.Split(notice.lead, "\n")[0])
			continue
		}
		sentence := notice.lead + ": " + strings.Join(notice.examples, ", ")
		if more := notice.count - len(notice.examples); more > 0 {
			sentence += " and " + english.Thousands(int64(more)) + " more"
		}
		every = append(every, sentence+".")
	}
	return every, overall
}

// excerpt quotes the start of a user's text, safe to show.
func excerpt(text string) string { return `"` + opening(text) + `"` }

func opening(text string) string { return identity.CleanText(invalid.Excerpt(text)) }
