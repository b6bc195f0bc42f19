package lists

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"supersimbros/game/internal/rules/parse"
)

var (
	// A dash or a star needs a space after it: "*batteries not included" is a film.
	bullet = pattern(`^(?:(?:[-*+>–—·]|[-=]>|\d{1,6}[.)])[\s\pZ]+|\[[ xX✓]?\][\s\pZ]+|\p{Nd}{1,3}[．、）]|[→↳►➤・•◦▪▫‣⁃●○■□☐☑☒✓✔✅⬜🎬🎥🍿]\x{fe0f}?[\s\pZ]*)+`)
	// These count as markers only when they count up: "(500) Days of Summer" and "12 Angry Men" are films.
	looseMarker = pattern(`^(?:[(#]?(\d{1,6})(?:[.)]\s*|\s*[-–—:]\s+|\s+)|[-*+])`)
	nightMarker = pattern(`^(?i:` + nightWords + `) #?\d{1,4}(?:(?:[.:)]| [-–—]) +|$)`)
	twoYears    = pattern(`\b20\d\d ?[/–-] ?(?:20)?[2-9]\d(?:$|[^\d/-])|\b20\d\d/1\d\b`)
	framed      = pattern(`^(?:==.*=|--.*-|——.*—|##.*#|# .*)$`)
)

// An item is a typed line, with its markers and markup taken off.
type item struct {
	line
	section
	marker          string
	emphasis        string // its first part in italics or bold
	level           level
	parent, next    *item
	apart           bool // a blank line stands above it, or nothing does
	proved          bool // it has a year in brackets, a link, or a name and =
	hasKids, isFilm bool
	why             *reason
}

// A section is what a line's headings say of it, or the line says of itself.
type section struct {
	date    parse.WrittenDate
	year    int
	season  bool // the year is the first of two, as in 2023/24
	person  string
	toWatch bool
	aside   *reason // why its lines are not films
}

// under adds what one more heading says.
func (s section) under(heading string) section {
	text := strings.Trim(heading, ":=-—# ")
	name, _, _ := strings.Cut(text, " (")
	date, _, _ := parse.CutDate(text)
	s.date, s.toWatch = cmp.Or(date, s.date), isToWatch(text) || s.toWatch && !saysWatched(text)
	if years, season := filter(words(text), isYear), twoYears().FindString(text); len(years) > 0 {
		s.year, s.season = yearIn(cmp.Or(season, slices.Max(years))), season != ""
	}
	if slices.ContainsFunc(words(name), isFilmWord) {
		s.aside = nil
	} else if len(words(name)) <= 2 && isOtherKind(name) && !hasDigit(text) {
		s.aside = notFilm
	}
	return s
}

// outline finds which lines of a text are films, and which are headings above them or remarks below.
func (r *reader) outline(source string, all []line) []*item {
	levels, items, list := markdownLevels(source, all), make([]item, len(all)), make([]*item, 0, len(all))
	spelt := count(sample(all), func(l line) bool { date, _, found := parse.CutDate(l.text); return found && !date.Numeric })
	for i, l := range all {
		it, last := &items[i], len(list)-1
		*it = item{line: l, level: levels[l.number], apart: i == 0 || l.number > all[i-1].number+1}
		switch it.stripMarker(all[0].indent, spelt > 1); {
		case it.level == markupLine || it.text == "":
		case last >= 0 && !it.apart && linksTo(it.text, list[last].text) && !soundsLikeHeading(list[last].text):
			list[last].text, list[last].why, list[last].proved = list[last].text+" "+it.text, linkBelow, true
		default:
			list = append(list, it)
		}
	}
	r.dated = stripDates(list)
	stripLooseMarkers(filter(list, at(plainLine)))
	r.findDetails(list, sample(all))
	r.findLabels(list)
	r.place(list)
	return list
}

func at(level level) func(*item) bool { return func(it *item) bool { return it.level == level } }
func isListed(it *item) bool          { return it.level >= listedLine }
func isProved(it *item) bool          { return it.proved }

// stripMarker takes a bullet, a number or a box off a line, and gives it a level if Markdown gave it none.
func (it *item) stripMarker(margin int, dated bool) {
	if it.level > 0 && it.level < boldLine {
		it.text = strings.Trim(it.text, "# ")
	}
	if date, _, found := parse.CutDate(it.text); !found || date.Year == 0 && (!dated || date.Numeric) { // "6. März" is no sixth item
		it.marker = bullet().FindString(it.text)
	}
	if it.marker == "" && hasDigit(it.text[:min(len(it.text), 12)]) {
		it.marker = nightMarker().FindString(it.text)
	}
	if it.marker == it.text {
		it.marker, it.level = "", cmp.Or(it.level, labelLine)
	}
	written := it.text[len(it.marker):]
	it.text, it.emphasis = withoutMarkup(written)
	it.proved = parse.HasYear(it.text) || parse.HasLink(it.text) && !isLongSentence(it.text) ||
		strings.Contains(it.text, "=") && lastRune(it.text) != '='
	switch {
	case it.level != 0 && (!isListed(it) || it.level >= quotedLine):
	case it.level == 0 && it.marker == "" && (strings.HasSuffix(it.text, ":") || framed().MatchString(it.text)):
		it.level = labelLine
	case it.level == 0 && it.emphasis != "" && strings.Trim(it.marker, "🎬🎥🍿\ufe0f ") == "" && strings.Trim(written[:2], "*_") == "":
		it.level = boldLine
	case isListed(it), it.marker != "", it.indent > margin+1: // Markdown sees no nesting below a bullet that it does not know.
		it.level = max(it.level, listedLine) + level(one(it.indent > margin+1))
	default:
		it.level = plainLine
	}
}

// stripDates takes dates off the lines, and reports whether it is a list of dated lines. Only there is a date with no
// year taken off: "22 July" is a film.
func stripDates(list []*item) (dated bool) {
	found := filter(list, func(it *item) bool { _, rest, found := parse.CutDate(it.text); return found && parse.StartsTitle(rest) })
	dated = len(found) > 1 && 2*len(found) >= count(list, at(plainLine))+count(list, at(listedLine))
	for _, it := range found {
		if date, rest, _ := parse.CutDate(it.text); dated || date.Year != 0 {
			it.date, it.text = date, rest
			if it.level == plainLine || it.level == boldLine && !strings.Contains(rest, it.emphasis) {
				it.level = datedLine
			}
		}
	}
	return dated
}

// stripLooseMarkers takes off numbers that count the lines, or a dash or star that most lines have.
func stripLooseMarkers(plain []*item) {
	marked := filter(plain, func(it *item) bool {
		return !unicode.IsLetter(firstRune(it.text)) && looseMarker().MatchString(it.text)
	})
	for i, it := range marked {
		match := looseMarker().FindStringSubmatch(it.text)
		if len(marked) < 2 || 2*len(marked) <= len(plain) || match[0] == it.text || match[1] != "" && strings.TrimLeft(match[1], "0") != strconv.Itoa(i+1) {
			return
		}
	}
	for _, it := range marked {
		it.text, it.level = it.text[len(looseMarker().FindString(it.text)):], listedLine
	}
}

// title returns a line without the remark that follows a dash.
func (it *item) title() string { _, title, _ := cutAtDash(it.text); return title }

func (it *item) isProse() bool { return !it.proved && isProse(it.title()) }

// couldBeFilm is true of a line that is written as a title, and is not a name or a detail such as "Director: Mann".
func (it *item) couldBeFilm() bool {
	key, _, _ := strings.Cut(it.text, ":")
	return it.proved || it.why != aRemark && looksLikeTitle(it.title()) && !parse.IsDateCell(it.text) && !isHeader(key) &&
		!areKnownPeople(it.text, nil) && !groupWords.Has(phraseOf(it.text)) && phraseOf(it.text) != ""
}

func (it *item) headsFilms() bool {
	return it.hasKids && it.level <= labelLine && (isFilmWord(phraseOf(it.text)) || saysWatched(it.text))
}

// verdictOn compares the lines of one level with all those that belong to them. It returns nil if the level holds
// films, and otherwise heading or maybeNested.
func verdictOn(own, below []*item) *reason {
	level := own[0].level
	leaves := count(own, func(it *item) bool { return !it.hasKids && (level >= datedLine || it.couldBeFilm()) })
	groups := count(own, func(it *item) bool {
		return it.hasKids && (isGroupName(it.text) || areKnownPeople(it.text, nil) || it.date.Day != 0 || len(own) > 1 && it.stem() != "" && it.stem() == own[0].stem())
	})
	proved := most(own, isProved) && (len(own) > 1 || level >= plainLine)
	titlesBelow, proseBelow := most(below, (*item).couldBeFilm), count(below, (*item).isProse)
	isListedFilm := func(it *item) bool { return it.proved || it.level >= datedLine && it.couldBeFilm() }
	switch {
	case level == labelLine, level < plainLine && len(below) == 0 && !proved:
		return heading
	case all(below, func(it *item) bool { return it.why == aRemark && it.parent.level == level }),
		level >= datedLine && (leaves > groups || proved), level == plainLine && leaves >= len(below):
		return nil
	case most(below, isProved):
		return heading
	case proved && !titlesBelow, level >= datedLine && !titlesBelow,
		level == plainLine && len(own) > 1 && 2*proseBelow > len(below) && !slices.ContainsFunc(own, (*item).isProse):
		return nil
	case proved, level >= datedLine && 2*groups <= len(own),
		len(own) > 1 && (proseBelow >= len(own) && 4*proseBelow > len(below) || 2*proseBelow > len(below)) &&
			!slices.ContainsFunc(below, isListedFilm):
		return maybeNested
	}
	return heading
}

// place gives each line its parent, and decides what it is by that parent and by the verdict on its level.
func (r *reader) place(list []*item) {
	var own, below [markupLine][]*item
	var last *item
	for _, it := range list {
		for it.parent = last; it.parent != nil && it.parent.level >= it.level; {
			it.parent = it.parent.parent
		}
		own[it.level], last = append(own[it.level], it), it
		for above := it.parent; above != nil; above = above.parent {
			above.hasKids, below[above.level] = true, append(below[above.level], it)
		}
	}
	var verdicts [markupLine]*reason
	var namesFilms [markupLine]bool
	for level, lines := range own {
		if len(lines) > 0 && (len(below[level]) > 0 || lines[0].level < plainLine) {
			verdicts[level] = verdictOn(lines, below[level])
			namesFilms[level] = slices.ContainsFunc(lines, (*item).headsFilms)
		}
	}
	started, listed := false, count(list, func(it *item) bool { return it.level >= datedLine }) > 1
	for _, it := range list {
		it.settle(verdicts[it.level], started, listed)
		started = started || it.isFilm
		if !it.isFilm && (it.why != aRemark || it.level == plainLine && it.hasKids) && len(it.text) <= maxHeaderBytes {
			it.readHeading(r.options, namesFilms[it.level], len(own[labelLine]) > 1)
		}
	}
}

// settle decides what a line is. Started says that a film stands above it, and listed that the text has bullets or
// dates, beside which a sentence is no film.
func (it *item) settle(verdict *reason, started, listed bool) {
	above := cmp.Or(it.parent, &item{})
	it.section, it.date = above.section, cmp.Or(it.date, above.date)
	switch {
	case it.why == aRemark, above.why == aRemark && above.level > plainLine, above.isFilm && above.why != maybeHeading && (!it.couldBeFilm() || above.proved && !it.proved),
		(above.why == maybeNested || it.level == quotedLine || it.level == plainLine && listed) && it.isProse():
		it.why = aRemark
	case verdict == maybeNested, above.why == maybeNested, above.isFilm && isListed(above):
		it.isFilm, it.why = true, maybeNested
	case verdict == nil && it.hasKids && !it.proved && isGroupName(it.text):
		it.why = heading
	case verdict == nil, it.level >= plainLine && (parse.HasYear(it.text) && !it.hasKids || isNamed(it.text) && (!it.hasKids || it.proved)):
		it.isFilm = true
	case it.level == plainLine && started && !isGroupName(it.text) && (!it.hasKids || !it.apart), parse.HasYear(it.text) && !it.hasKids:
		it.isFilm, it.why = true, maybeHeading
	default:
		it.why = cmp.Or(it.why, heading)
	}
}

// readHeading notes what a heading says of the lines under it. Beside a heading that says "Films" or "Watched", one
// such as "Rules" is suspect. Among several labels over picks, any that could be a name is one.
func (it *item) readHeading(options Options, filmsNamed, labelled bool) {
	text := strings.Trim(it.text, ":=-—# ")
	it.section = it.under(text)
	switch label := labelled && it.level == labelLine && it.why == heading; {
	case areKnownPeople(text, options.People), options.As == AsPicks && label && couldBeName(text) && !isGroupName(text):
		it.person = text
	case filmsNamed && it.aside == nil && !isGroupName(text) && !slices.ContainsFunc(words(text), isFilmWord):
		it.aside = maybeSection
	}
}
