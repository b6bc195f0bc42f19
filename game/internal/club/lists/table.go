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
	usual        []Role  // the columns that most rows fill
	section      section // of the last heading between rows
	blankWaiting bool    // only watched films are marked, so an empty cell means not yet
	numbered     bool    // the first column counts the rows
	withYears    bool    // most films have one
	stamps       map[int]string
	messages     []message
}

// fromTable reads one film from each row.
func (r *reader) fromTable(t *table) error {
	r.Question = cmp.Or(t.unclear, t.question)
	if r.options.Roles != nil {
		t.at, t.notices, r.Question = placesOf(r.options.Roles), nil, nil
	}
	for _, c := range t.columns {
		r.Columns = append(r.Columns, Column{c.heading(), opening(cmp.Or(c.cells...)), t.at.roleAt(c.index)})
	}
	at := &t.at
	if !at.namesFilms() && !at.isChat() {
		r.failure = fmt.Errorf("line %d: no column holds the films. Call the one that does Title", max(t.header.line, 1))
		return nil
	}
	asks := func(role Role) bool { return containsAny(strings.ToLower(t.column(role).header), "?", "your ") }
	r.notices = append(r.notices, t.notices...)
	r.dated, r.export, r.answers = at.has(Date), t.isExport(), at.has(Person) && (at.has(Stamp) || asks(Title) || asks(Person))
	r.history = at.has(Date) && !at.has(Person) && !at.has(Rating) && (at[Title] < at[Date] || t.hasHeader("profile name"))
	tr := tableReader{reader: r, table: t, stamps: map[int]string{}, numbered: countsUp(values(t.body, 0))}
	isUsual := func(role Role) bool { return 2*len(t.column(role).cells) > len(t.body) && len(t.body) > 2 }
	tr.usual = filter([]Role{Year, Person, Rating, Date}, isUsual)
	tr.withYears = isUsual(Year) || most(t.column(Title).cells, parse.HasYear)
	tr.blankWaiting = len(t.column(Status).cells) > 0 && all(t.column(Status).cells, isWatched)
	for row := range t.rows {
		if row.err != nil {
			return fmt.Errorf("line %d: %w", row.line, row.err)
		}
		tr.readRow(row)
	}
	switch {
	case at.isChat():
		r.fromMessages(tr.messages)
	case r.As == AsNights:
		r.scaleRatings(t.column(Rating).header, t.hasHeader("const"))
	case r.As == AsPicks:
		if r.answers {
			r.keepLastAnswers(tr.stamps)
		}
		r.choosePicks(false)
	}
	return nil
}

func (tr *tableReader) readRow(row row) {
	same := func(a, b string) bool { return strings.EqualFold(trim(a), trim(b)) }
	switch first := row.cell(0); {
	case strings.HasPrefix(first, "sep="):
	case slices.EqualFunc(row.cells[:row.width()], tr.header.cells[:tr.header.width()], same): // also where two exports were joined
	case row.line < tr.firstLine:
		tr.skip(row.line, row.String(), aboveTable)
		above := tr.section.under(row.String())
		tr.section.year, tr.section.season = above.year, above.season
	case len(row.cells) == 1 && (tr.separator == '|' || strings.HasPrefix(first, "# ")):
		if tr.skip(row.line, first, heading); first[0] == '#' {
			tr.section = section{}.under(first)
		}
	case tr.at.isChat():
		for i, l := range firstLines(row.cell(tr.at[Message]), sampleRows) {
			l.number = row.line
			tr.messages = append(tr.messages, message{line: l, person: row.cell(tr.at[Person]), continues: i > 0})
		}
	default:
		tr.addRow(row)
	}
}

// addRow makes a record of a row, or says why it holds no film.
func (tr *tableReader) addRow(row row) {
	record := tr.add(row.line, "")
	row = tr.mended(record, row)
	cell := func(r Role) string { return row.cell(tr.at[r]) }
	record.text, record.exact = cell(Title), tr.export || unguarded(cell(Title)) != cell(Title)
	mention, err := tr.mentionIn(row, record.exact)
	record.Film = mention.Film
	if record.Film == (identity.Film{}) && err == nil {
		record.text = row.String()
		tr.mark(record, untitled)
		return
	}
	person, year := unguarded(parse.Unwrap(cell(Person))), cmp.Or(yearIn(cell(Year)), yearIn(cell(Released)))
	record.Film.Year = cmp.Or(record.Film.Year, year)
	tr.mark(record, tr.reasonToSkip(row))
	tr.complete(record, person, record.text, mention.Remark, err)
	if record.Taken {
		tr.mark(record, tr.doubtAbout(record, row))
	}
	if record.Taken && record.Film.Title == "" {
		tr.note(record, idAlone, row.String())
	}
	if record.Taken && year == 0 && !isDecoration(cell(Year)) {
		tr.note(record, badYear, cell(Year))
	}
	if tr.As == AsNights {
		tr.logRow(record, cell, person, mention)
	} else if tr.answers {
		tr.stamps[row.line] = cell(Stamp)
	}
}

// mended joins a title that its own unquoted commas have split, as in `Ben,I, Tonya`.
func (tr *tableReader) mended(record *Record, split row) row {
	title := tr.at[Title]
	end, last := title+1, min(title+len(split.cells)-tr.width, len(split.cells)-1)
	for tr.separator == ',' && title >= 0 && end <= last && continuesTitle(split.cells[end]) && !isYear(split.cell(end)) {
		end++
	}
	if end > title+1 {
		split.cells = slices.Replace(split.cells, title, end, strings.Join(split.cells[title:end], ","))
		tr.note(record, commas, split.cell(title))
	} else if split.width() > tr.width {
		tr.note(record, extraCells, split.String())
	}
	return split
}

// mentionIn reads a row's title, and adds the ids and the original title that other columns give.
func (tr *tableReader) mentionIn(row row, exact bool) (mention parse.Mention, err error) {
	cell := func(r Role) string { return row.cell(tr.at[r]) }
	title := cell(Title)
	if tr.separator == '|' {
		title, _ = withoutMarkup(title)
	}
	switch {
	case isDecoration(title):
	case exact:
		mention.Film, err = parse.Title(unguarded(title))
		if mention.Year != 0 && isYear(cell(Year)) && mention.Year != parse.YearCell(cell(Year)) && !parse.HasLink(title) {
			mention.Film = identity.Film{Title: identity.CleanText(unguarded(title))} // the number is the title's own
			err = mention.Validate()
		}
	default:
		mention, err = parse.ReadMention(title)
	}
	if id := cell(IMDb); id != "" && imdbID().MatchString(id) {
		mention.IMDb = cmp.Or(mention.IMDb, identity.IMDbID(strings.ToLower(id)))
	}
	if id, err := strconv.Atoi(strings.TrimSuffix(cmp.Or(cell(TMDB), "0"), ".0")); err == nil && id > 0 {
		mention.TMDB = cmp.Or(mention.TMDB, identity.TMDBID(id))
	}
	for _, link := range [...]string{cell(Link), cell(IMDb), cell(TMDB)} {
		if mention.IMDb == "" && strings.Contains(link, "imdb.com/") || strings.Contains(link, "themoviedb.org/") {
			linked := filmIn(link)
			mention.Film = mention.Filled(identity.Film{TMDB: linked.TMDB, IMDb: linked.IMDb})
		}
	}
	if original := cell(Original); original != "" && original != cell(Title) {
		film, originalErr := parse.Title(unguarded(original))
		mention.Title, err = cmp.Or(mention.Title, film.Title), cmp.Or(err, originalErr)
		if film.Title != mention.Title {
			mention.Original = film.Title
		}
	}
	return mention, err
}

// reasonToSkip returns why a row with a title is no film for this use, or nil.
func (tr *tableReader) reasonToSkip(row row) *reason {
	cell := func(r Role) string { return row.cell(tr.at[r]) }
	switch {
	case len(row.cell(0)) <= maxNameBytes && totals.Has(strings.TrimSuffix(strings.ToLower(row.cell(0)), ":")) && !isYear(cell(Year)):
		return total
	case isOtherKind(cell(Kind)), cell(Episode) != "":
		return notFilm
	case tr.As == AsPicks:
		return nil
	case cell(Kind) != "" && tr.column(Kind).named != Kind && !isFilmWord(phraseOf(cell(Kind))):
		return maybeOtherKind
	case tr.section.toWatch, cell(Status) == "" && tr.blankWaiting, cell(Status) != "" && isState(cell(Status)) && !isWatched(cell(Status)):
		return unwatched
	}
	return tr.section.aside
}

// doubtAbout returns what is odd about a row, or nil. A heading or a night with no film leaves empty the cells that the
// others fill, or lacks their year or capital. A header in unknown words has a picker who is neither known nor named again.
func (tr *tableReader) doubtAbout(record *Record, row row) *reason {
	filled, people := func(role Role) bool { return !isDecoration(row.cell(tr.at[role])) }, tr.column(Person).cells
	isStranger := func(name string) bool {
		return !tr.isKnown(name) && count(people, func(other string) bool { return other == name }) == 1
	}
	title, bare, tonight := record.Film.Title, !record.exact && record.Film.Bare(), tr.reader.options.Tonight
	lacking := count(tr.usual, not(filled)) + one(tr.numbered && row.cell(0) == "")
	empty, log := !filled(Year) && !filled(Person) && !filled(Rating), tr.dated && !tr.history && tr.As != AsPicks
	opens := tr.As != AsPicks && row.line == tr.firstLine && tr.header.cells == nil
	switch {
	case bare && empty && lacking > 0 && (lacking > 1 || !looksLikeTitle(title) || isGroupName(title)),
		bare && log && (empty && tr.withYears || startsSmall(title) && !most(tr.column(Title).cells, startsSmall)):
		return oddOneOut
	case bare && opens && len(people) > 2 && isStranger(people[0]) && count(people, isStranger) == 1:
		return maybeHeading
	case tr.As == AsWatched && !tr.export && tonight != 0:
		date, _ := parse.DateCell(row.cell(tr.at[Date]))
		if date.Year >= tonight.Year() && min(nightOf(date, parse.DayFirst, 0), nightOf(date, parse.MonthFirst, 0)) > tonight {
			return maybeFuture
		}
	}
	return nil
}
