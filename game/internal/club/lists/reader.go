package lists

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// A reason is why a record is left out, or is less than sure.
type reason struct {
	label  string // beside the record
	notice string // before the lines that share the reason
	sure   Sureness
	skips  bool
}

var (
	heading      = &reason{"a heading", "Skipped as a heading", Likely, true}
	aboveTable   = &reason{"above the table", "Skipped above the table", Likely, true}
	total        = &reason{"a total", "Skipped as a total", Sure, true}
	untitled     = &reason{"no title", "Skipped for want of a title", Sure, true}
	notFilm      = &reason{"not a film", "Skipped as series, episodes or games", Sure, true}
	unwatched    = &reason{"not yet watched", "Skipped as not yet watched", Likely, true}
	undated      = &reason{"no date", "Skipped for want of a date that can be read", Sure, true}
	upcoming     = &reason{"still to come", "Skipped as still to come", Sure, true}
	nobodys      = &reason{"nobody's pick", "Skipped as nobody's pick", Sure, true}
	strayLink    = &reason{"a link with no title", "Skipped as a link that gives no film", Sure, true}
	poll         = &reason{"a poll", "Skipped as a poll, which does not say who voted", Sure, true}
	seconded     = &reason{"said +1", "Skipped a +1 (to back a film, name it)", Likely, true}
	smallTalk    = &reason{"chatter", "Skipped as chatter", Likely, true}
	replaced     = &reason{"replaced later", "Replaced by the same person's later answer", Likely, true}
	outweighed   = &reason{"less like a film", "Skipped as less like a film than the same person's pick", Likely, true}
	rival        = &reason{"which one?", "Left out, though it may be the pick that was meant", Unsure, true}
	unreadable   = &reason{"cannot be read", "Skipped as unreadable", Unsure, true}
	maybeChatter = &reason{"a film?", "Taken as a film, though it may be chatter", Likely, false}
	maybeHeading = &reason{"a heading?", "Read as a film (start a heading with #)", Likely, false}
	maybeNamed   = &reason{"all one title?", "Read as a whole title (write Name=Title to give a name)", Likely, false}
	maybeSeveral = &reason{"several films?", "Read as one title (give each film a line of its own)", Likely, false}
	maybeFuture  = &reason{"still to come?", "Taken as watched, though dated after tonight", Likely, false}
	remarked     = &reason{"", "Left out what follows the year or stands beside the link", Sure, false}
	linkBelow    = &reason{"", "Read the link on the next line as this film's", Likely, false}
	commas       = &reason{"", "Read the commas as part of the title", Likely, false}
	extraCells   = &reason{"extra cells", "Left out the cells beyond the last column", Likely, false}
	idAlone      = &reason{"", "Kept by id alone, for want of a title", Sure, false}
	badYear      = &reason{"year left out", "Left out a year that cannot be read", Likely, false}
	badRating    = &reason{"rating left out", "Left out a rating that cannot be read", Likely, false}
	badPicker    = &reason{"name left out", "Left out a name that is too long", Likely, false}
	monthOnly    = &reason{"no day", "Read a month without a day as its first day", Likely, false}
)

// A reader makes one Reading.
type reader struct {
	Reading
	options Options
	notices notices
}

func (r *reader) read(s *Source) error {
	if s.club {
		return errors.New("this is a club's own file, and no list of films. Import it to merge it with this club")
	}
	first := firstLines(s.text, sampleRows)
	var err error
	if form := chatFormOf(first, r.As); form != nil {
		err = r.fromChat(s.text, form)
	} else if table, ok := findTable(s.text, s.separators, first, r.options.People); ok {
		err = r.fromTable(table)
	} else {
		err = r.fromTyped(s.text)
	}
	if err != nil {
		return err
	}
	if r.Count() > maxRows {
		return errTooManyRows
	}
	byLine := func(a, b Record) int { return a.Line - b.Line }
	if !slices.IsSortedFunc(r.Records, byLine) {
		slices.SortStableFunc(r.Records, byLine)
	}
	if r.As == AsNights {
		r.settleDates()
	}
	return nil
}

// add starts a record. The pointer lasts until the next is added.
func (r *reader) add(line int, text string) *Record {
	r.Records = append(r.Records, Record{Line: line, text: text, Taken: true})
	return &r.Records[len(r.Records)-1]
}

// skip adds a record that is left out, with whatever film its text could be, since the host may know better.
func (r *reader) skip(line int, text string, why *reason) {
	record := r.add(line, text)
	if len(text) <= identity.MaxTitle {
		record.Film, _ = parse.Film(strings.Trim(text, "#: ")) // none if it cannot be one
	}
	r.mark(record, why, text)
}

// mark gives a record a reason, and quotes some text in the reason's notice.
func (r *reader) mark(record *Record, why *reason, quoted string) {
	r.notices.about(why.notice, record.Line, quoted)
	if record.Taken && (why.skips || why.label != "" && record.Sure != Unsure) {
		record.why, record.Taken = why, !why.skips
	}
	record.Sure = max(record.Sure, why.sure)
}

// ask keeps the first thing that stands in the way of using the reading unasked.
func (r *reader) ask(line int, cause error) {
	if r.doubt == nil {
		r.doubt = fmt.Errorf("line %d: %w", line, cause)
	}
}

// fail marks a record that cannot be read.
func (r *reader) fail(record *Record, cause error) {
	const severalCells = 10
	cells := 0
	for _, separator := range []string{",", ";", "\t", "|"} {
		cells = max(cells, strings.Count(record.text, separator)+1)
	}
	switch {
	case cells > maxColumns:
		cause = errTooManyColumns
	case cells > severalCells && len(record.text) > identity.MaxTitle:
		cause = fmt.Errorf("it has too many columns (%d), and no header says which holds the films. "+
			"Put one film on each line", cells)
	}
	record.Film = identity.Film{}
	r.mark(record, unreadable, record.text)
	r.ask(record.Line, cause)
}

// name gives a record its person. Only a pick cannot do without the name that it was given.
func (r *reader) name(record *Record, text string) {
	if text == "" {
		return
	}
	var err error
	record.Person, err = identity.ParseName(text)
	if err != nil && r.As == AsPicks {
		r.fail(record, err)
	}
}

// keepRemark saves what stood beside a film for its night, or says that it is left out.
func (r *reader) keepRemark(record *Record, mention parse.Mention) {
	switch {
	case mention.Remark == "":
	case r.As != AsPicks && isUnwatched(mention.Remark):
		r.mark(record, unwatched, record.text)
	case namesAnotherFilm(mention.Remark):
		r.mark(record, maybeSeveral, record.text)
	case r.As != AsNights:
		r.mark(record, remarked, record.text)
	}
}

func namesAnotherFilm(remark string) bool {
	if !strings.ContainsAny(remark, "([") {
		return false
	}
	other, err := parse.ReadMention(remark)
	return err == nil && other.Year != 0
}

const (
	examplesPerNotice = 3
	exampleLength     = 60 // characters
)

// notices are what the reader has to say. Lines with the same trouble share a notice, so a long list
// cannot flood the screen.
type notices []notice

type notice struct {
	lead     string
	advice   string // how to change the file, for those who have no preview
	examples []string
	count    int
}

// say adds a sentence about the whole list.
func (n *notices) say(format string, args ...any) {
	*n = append(*n, notice{lead: fmt.Sprintf(format, args...)})
}

// advise adds to the last sentence how to have the list read otherwise.
func (n notices) advise(advice string) { n[len(n)-1].advice = " " + advice }

// overall returns the sentences about the whole list.
func (n notices) overall() (sentences []string) {
	for _, notice := range n {
		if notice.count == 0 {
			sentences = append(sentences, notice.lead)
		}
	}
	return sentences
}

// about adds a line to the notice that starts with lead.
func (n *notices) about(lead string, line int, text string) {
	i := slices.IndexFunc(*n, func(known notice) bool { return known.lead == lead })
	if i < 0 {
		i, *n = len(*n), append(*n, notice{lead: lead})
	}
	notice := &(*n)[i]
	if notice.count++; notice.count <= examplesPerNotice {
		notice.examples = append(notice.examples, fmt.Sprintf("%s (line %d)", excerpt(text), line))
	}
}

func (n notices) sentences() []string {
	var sentences []string
	for _, notice := range n {
		sentence := notice.lead + notice.advice
		if notice.count > 0 {
			sentence += ": " + strings.Join(notice.examples, ", ")
			if more := notice.count - len(notice.examples); more > 0 {
				sentence += " and " + english.Thousands(int64(more)) + " more"
			}
			sentence += "."
		}
		sentences = append(sentences, sentence)
	}
	return sentences
}

// excerpt quotes the start of a user's text, safe to show.
func excerpt(text string) string { return `"` + opening(text) + `"` }

func opening(text string) string {
	characters := 0
	for i := range text {
		if characters++; characters > exampleLength {
			return identity.CleanText(text[:i]) + "…"
		}
	}
	return identity.CleanText(text)
}
