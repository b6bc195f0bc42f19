package lists

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// A tableReader reads the rows of a table whose columns are settled.
type tableReader struct {
	*reader
	*table
	usual        []Role  // the columns that nearly every row fills
	section      section // of the last heading between rows
	blankWaiting bool    // only watched films are marked, so an empty cell means not yet
	numbered     bool    // the first column counts the rows
	guessedKind  bool    // only the word for a film among its cells shows what that column is
	stamps       map[int]string
	messages     []message
}

// fromTable reads one film from each row.
func (r *reader) fromTable(t *table) error {
	if r.options.Roles != nil {
		t.columns, t.notices, t.question, t.unsurePeople = columnsWith(r.options.Roles), nil, nil, 0
	}
	for i := range t.widest() {
		column := Column{Header: t.heading(i), Role: t.columns.roleAt(i)}
		if cells := t.cells(i); len(cells) > 0 {
			column.Example = opening(cells[0])
		}
		r.Columns = append(r.Columns, column)
	}
	c := t.columns
	if r.Question = cmp.Or(t.question, r.peopleQuestion(t.unsurePeople-1)); !c.namesFilms() && !c.isChat() {
		r.failure = fmt.Errorf("line %d: no column holds the films. Call the one that does Title", max(t.header.line, 1))
		return nil
	}
	r.notices = append(r.notices, t.notices...)
	r.dated, r.export, r.answers = c.has(Date), t.isExport(), t.isForm()
	r.history = c.has(Date) && !c.has(Person) && !c.has(Rating) && (c[Title] < c[Date] || t.hasHeader("profile name"))
	tr := tableReader{reader: r, table: t, blankWaiting: t.marksOnlyWatched(), stamps: map[int]string{}}
	tr.guessedKind, tr.numbered = roleOf(t.header.cell(c[Kind])) != Kind, all(t.cells(0), isScore) && countsUp(t.cells(0))
	tr.usual = filter([]Role{Year, Person, Rating, Date}, func(role Role) bool { return 2*len(t.cells(c[role])) > len(t.body) && len(t.body) > 2 })
	if err := tr.readRows(); err != nil {
		return err
	}
	switch {
	case c.isChat():
		r.fromMessages(tr.messages)
	case r.As == AsNights:
		r.scaleRatings(t.ratingScale())
	case r.As == AsPicks:
		if r.answers {
			r.keepLastAnswers(tr.stamps)
		}
		r.choosePicks(false)
	}
	return nil
}

// peopleQuestion asks whether a column says who picked. It is nil for the column -1.
func (r *reader) peopleQuestion(column int) *Question {
	if column < 0 {
		return nil
	}
	yes, no := r.options, r.options
	for _, known := range r.Columns {
		no.Roles = append(no.Roles, known.Role)
	}
	yes.Roles = slices.Replace(slices.Clone(no.Roles), column, column+1, Person)
	about := fmt.Sprintf("column %s, with %s in it,", excerpt(r.Columns[column].Header), excerpt(r.Columns[column].Example))
	return &Question{
		Title: "Is this who picked?", Text: "The " + about + " could be people, or places or themes.",
		Answers: []Answer{{"Who picked", yes}, {"Something else", no}},
		cause:   "the " + about + " may say who picked. If it does, call it Picked by; if not, call it Tags",
	}
}

func (tr *tableReader) readRows() error {
	read := 0
	for row, err := range tr.rows {
		if err != nil {
			return err
		}
		if read++; read > maxLines {
			return errTooManyRows
		}
		switch {
		case tr.repeatsHeader(row), strings.HasPrefix(row.cell(0), "sep="):
		case row.line < tr.firstLine:
			tr.skip(row.line, row.String(), aboveTable)
			tr.section.year = cmp.Or(yearOfDate(row.String()), tr.section.year)
		case len(row.cells) == 1 && (tr.separator == '|' || strings.HasPrefix(row.cell(0), "# ")):
			above := item{line: line{text: row.cell(0)}}
			if tr.skip(row.line, above.text, heading); above.text[0] == '#' {
				above.readHeading(Options{}, false, false)
				tr.section = above.section
			}
		case tr.columns.isChat():
			for i, l := range firstLines(row.cell(tr.columns[Message]), sampleRows) {
				tr.messages = append(tr.messages, message{line: line{number: row.line, text: l.text}, person: row.cell(tr.columns[Person]), continues: i > 0})
			}
		default:
			tr.addRow(row)
		}
	}
	return nil
}

// isForm tells answers to a form from a club's log, where one person rightly has many films.
func (t *table) isForm() bool {
	asks := func(r Role) bool {
		header := strings.ToLower(t.header.cell(t.columns[r]))
		return strings.Contains(header, "?") || strings.HasPrefix(header, "your ")
	}
	return t.columns.has(Person) && (t.columns.has(Stamp) || asks(Title) || asks(Person))
}

func (t *table) marksOnlyWatched() bool {
	states := t.cells(t.columns[Status])
	return len(states) > 0 && all(states, func(cell string) bool { watched, _ := stateOf(cell); return watched })
}

// repeatsHeader finds the header, and the seam between two exports that were joined.
func (t *table) repeatsHeader(r row) bool {
	for i := range t.header.cells {
		if !strings.EqualFold(r.cell(i), t.header.cell(i)) {
			return false
		}
	}
	return t.header.cells != nil
}

// addRow makes a record of a row, or says why it holds no film.
func (tr *tableReader) addRow(row row) {
	record := tr.add(row.line, "")
	row = tr.mended(record, row)
	cell := func(r Role) string { return row.cell(tr.columns[r]) }
	record.text, record.exact = cell(Title), tr.export || isGuarded(cell(Title))
	mention, err := tr.mentionIn(row)
	if mention.Film == (identity.Film{}) && err == nil {
		record.text = row.String()
		tr.mark(record, untitled, record.text)
		return
	}
	record.Film = mention.Film
	person := unguarded(parse.Unwrap(cell(Person)))
	tr.name(record, person)
	switch why := tr.reasonToSkip(row); {
	case why == total:
		tr.mark(record, why, row.String())
	case why != nil:
		tr.mark(record, why, record.text)
	case err != nil:
		tr.fail(record, err)
	default:
		tr.completeFilm(record, row)
		tr.mark(record, tr.doubtAbout(record, row), record.text)
		tr.answer(record, record.text)
		tr.keepRemark(record, mention.Remark)
	}
	if tr.answers && tr.As == AsPicks {
		tr.stamps[row.line] = cell(Stamp)
	}
	if tr.As == AsNights {
		tr.logRow(record, row, person, mention)
	}
}

// mended joins a title that its own unquoted commas have split, as in `Ben,I, Tonya`.
func (tr *tableReader) mended(record *Record, split row) row {
	title := tr.columns[Title]
	extra := len(split.cells) - tr.width
	if extra <= 0 {
		return split
	}
	end := title + 1
	for tr.separator == ',' && title >= 0 && end <= title+extra && end < len(split.cells) && continuesTitle(split.cells[end]) {
		end++
	}
	if end == title+1 {
		if split.width() > tr.width {
			tr.mark(record, extraCells, split.String())
		}
		return split
	}
	whole := strings.Join(split.cells[title:end], ",")
	tr.mark(record, commas, whole)
	split.cells = slices.Replace(split.cells, title, end, whole)
	return split
}

func continuesTitle(cell string) bool {
	return strings.HasPrefix(cell, " ") && trim(cell) != "" && !isYear(trim(cell)) || strings.HasPrefix(cell, "000")
}

// mentionIn reads a row's title, and adds the ids and the original title that other columns give.
func (tr *tableReader) mentionIn(row row) (mention parse.Mention, err error) {
	cell := func(r Role) string { return row.cell(tr.columns[r]) }
	written := item{line: line{text: cell(Title)}}
	if tr.separator == '|' {
		written.readInline()
	}
	switch title := written.text; {
	case isDecoration(title):
	case tr.export || isGuarded(title):
		mention.Film, err = parse.Title(unguarded(title))
		if year, dated := parseYear(cell(Year)); dated && mention.Year != 0 && mention.Year != year && !parse.HasLink(title) {
			mention.Film = identity.Film{Title: identity.CleanText(unguarded(title))} // the number is the title's own
			err = mention.Validate()
		}
	default:
		mention, err = parse.ReadMention(title)
	}
	known := identity.Film{IMDb: imdbID(cell(IMDb))}
	if id, err := strconv.Atoi(strings.TrimSuffix(cell(TMDB), ".0")); err == nil && id > 0 {
		known.TMDB = identity.TMDBID(id)
	}
	for _, link := range [...]string{cell(Link), cell(IMDb), cell(TMDB)} {
		if known.IMDb == "" && strings.Contains(link, "imdb.com/") || strings.Contains(link, "themoviedb.org/") {
			linked, _ := parse.Film(link) // a link to something else says nothing
			known = known.Filled(identity.Film{TMDB: linked.TMDB, IMDb: linked.IMDb})
		}
	}
	if original := cell(Original); original != "" && original != cell(Title) {
		film, originalErr := parse.Title(unguarded(original))
		if err = cmp.Or(err, originalErr); mention.Title == "" {
			mention.Title = film.Title
		} else if film.Title != mention.Title {
			known.Original = film.Title
		}
	}
	mention.Film = mention.Filled(known)
	return mention, err
}

// doubtAbout returns why a row may be a heading or a night with no film, or nil. Such a row leaves empty the cells
// that the others fill.
func (tr *tableReader) doubtAbout(record *Record, row row) *reason {
	if record.exact || !record.Film.Bare() {
		return nil
	}
	title, filled := record.Film.Title, func(role Role) bool { return !isDecoration(row.cell(tr.columns[role])) }
	lacking := count(tr.usual, not(filled)) + one(tr.numbered && row.cell(0) == "")
	empty := lacking > 0 && !slices.ContainsFunc([]Role{Year, Person, Rating}, filled)
	switch {
	case tr.As == AsPicks && isPlainChatter(title):
		return smallTalk
	case isStamped(title):
		return maybeChatter
	case !tr.history && isNoFilm(record.Film):
		return maybeNoFilm
	case tr.As != AsPicks && row.line == tr.firstLine && tr.header.cells == nil && tr.startsWithStranger():
		return maybeHeading
	case empty && (lacking > 1 || !looksLikeTitle(title) || isGroupName(title)):
		return oddOneOut
	}
	return nil
}

// startsWithStranger reports whether the first row alone has a picker who is neither known nor named again. It may
// be a header in words that are not known.
func (t *table) startsWithStranger() bool {
	people := t.cells(t.columns[Person])
	isStranger := func(name string) bool {
		return !t.isKnown(name) && count(people, func(other string) bool { return other == name }) == 1
	}
	return len(people) > 2 && isStranger(people[0]) && count(people, isStranger) == 1
}

// reasonToSkip returns why a row with a title is no film for this use, or nil.
func (tr *tableReader) reasonToSkip(row row) *reason {
	cell := func(r Role) string { return row.cell(tr.columns[r]) }
	switch {
	case len(row.cell(0)) <= maxNameBytes && totals.Has(strings.TrimSuffix(strings.ToLower(row.cell(0)), ":")) && !isYear(cell(Year)):
		return total
	case isOtherKind(cell(Kind)), cell(Episode) != "":
		return notFilm
	case tr.As == AsPicks:
		return nil
	case cell(Kind) != "" && !isFilmWord(phraseOf(cell(Kind))) && tr.guessedKind:
		return maybeOtherKind
	case tr.section.toWatch:
		return unwatched
	case tr.section.aside != nil:
		return tr.section.aside
	case !tr.columns.has(Status):
		return nil
	}
	if watched, known := stateOf(cell(Status)); known && !watched || cell(Status) == "" && tr.blankWaiting {
		return unwatched
	}
	return nil
}

// completeFilm gives a film its year, and notes what is odd about its row.
func (tr *tableReader) completeFilm(record *Record, row row) {
	cell := func(r Role) string { return row.cell(tr.columns[r]) }
	if record.Film.Title == "" {
		tr.mark(record, idAlone, row.String())
	}
	year := cmp.Or(yearOf(cell(Year)), yearOf(cell(Released)))
	if record.Film.Year = cmp.Or(record.Film.Year, year); year == 0 && !isDecoration(cell(Year)) {
		tr.mark(record, badYear, cell(Year))
	}
	if tonight := tr.reader.options.Tonight; tr.As == AsWatched && !tr.export && tonight != 0 {
		date, _ := dateIn(cell(Date))
		dayFirst, monthFirst := date.On(parse.DayFirst, 0), date.On(parse.MonthFirst, 0)
		if min(cmp.Or(dayFirst, monthFirst), cmp.Or(monthFirst, dayFirst)) > tonight {
			tr.mark(record, maybeFuture, record.text)
		}
	}
}
