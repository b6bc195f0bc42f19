package lists

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// A tableReader reads the rows of a table whose columns are settled.
type tableReader struct {
	*reader
	*table
	exact        bool // a program wrote the titles
	blankWaiting bool // only watched films are marked, so an empty cell means not yet
	stamps       map[int]string
	messages     []message
}

// fromTable reads one film from each row.
func (r *reader) fromTable(t *table) error {
	if r.options.Roles != nil {
		t.columns, t.notices = columnsWith(r.options.Roles), nil
	}
	for i := range t.widest() {
		column := Column{Header: t.heading(i), Role: t.columns.roleAt(i)}
		if cells := t.cells(i); len(cells) > 0 {
			column.Example = opening(cells[0])
		}
		r.Columns = append(r.Columns, column)
	}
	if !t.columns.namesFilms() && !t.columns.isChat() {
		r.ask(max(t.header.line, 1), errors.New("no column holds the films. Call the one that does Title"))
		return nil
	}
	r.notices = append(r.notices, t.notices...)
	r.dated, r.export, r.answers = t.columns.has(Date), t.isExport(), t.isForm()
	tr := tableReader{reader: r, table: t, exact: r.export, blankWaiting: t.marksOnlyWatched(), stamps: map[int]string{}}
	if err := tr.readRows(); err != nil {
		return err
	}
	switch {
	case t.columns.isChat():
		r.fromMessages(tr.messages)
	case r.As == AsNights:
		r.scaleRatings(t.ratingScale())
	case r.As == AsPicks && r.answers:
		r.choosePicks(func(theirs []*Record) { r.byStamp(theirs, tr.stamps) })
	case r.As == AsPicks:
		r.choosePicks(r.onlyOnce)
	}
	return nil
}

func (tr *tableReader) readRows() error {
	read := 0
	for row, err := range rows(tr.text, tr.separator) {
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
		case tr.columns.isChat():
			for i, l := range firstLines(row.cell(tr.columns[Message]), sampleRows) {
				tr.messages = append(tr.messages, message{line{row.line, l.text}, row.cell(tr.columns[Person]), i > 0})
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
	record.text = cell(Title)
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
		tr.keepRemark(record, mention)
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
	switch title := cell(Title); {
	case isDecoration(title):
	case tr.exact || isGuarded(title):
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

var totals = english.NewPhrases("total|totals|grand total|average")

// reasonToSkip returns why a row with a title is no film for this use, or nil.
func (tr *tableReader) reasonToSkip(row row) *reason {
	cell := func(r Role) string { return row.cell(tr.columns[r]) }
	switch {
	case len(row.cell(0)) <= len("grand total") && totals.Has(strings.ToLower(row.cell(0))) && !isYear(cell(Year)):
		return total
	case isOtherKind(cell(Kind)), cell(Episode) != "":
		return notFilm
	case tr.As == AsPicks:
		return nil
	case !tr.exact && isEpisode(cell(Title)):
		return notFilm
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
	year, dated := parseYear(cell(Year))
	if !dated {
		year, dated = parseYear(cell(Released))
	}
	if !dated {
		year = yearOfDate(cell(Year) + " " + cell(Released))
	}
	if record.Film.Year = cmp.Or(record.Film.Year, year); year == 0 && !isDecoration(cell(Year)) {
		tr.mark(record, badYear, cell(Year))
	}
	if tonight := tr.options.Tonight; tr.As == AsWatched && !tr.exact && tonight != 0 {
		date, _ := dateIn(cell(Date))
		dayFirst, monthFirst := date.On(parse.DayFirst, 0), date.On(parse.MonthFirst, 0)
		if min(cmp.Or(dayFirst, monthFirst), cmp.Or(monthFirst, dayFirst)) > tonight {
			tr.mark(record, maybeFuture, record.text)
		}
	}
}
