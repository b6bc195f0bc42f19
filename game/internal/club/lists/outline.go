package lists

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

var (
	// A dash or a star needs a space after it: "*batteries not included" is a film.
	bullet = pattern(`^(?:(?:[-*+>–—·]|\d{1,6}[.)])[\s\pZ]+|\[[ xX✓]?\][\s\pZ]+|\p{Nd}{1,3}[．、）]|[→↳►➤・•◦▪▫‣⁃●○■□☐☑☒✓✔✅⬜🎬🎥🍿]\x{fe0f}?[\s\pZ]*)+`)
	// These count as markers only when they count up: "(500) Days of Summer" and "12 Angry Men" are films.
	looseMarker = pattern(`^(?:[(#]?(\d{1,6})(?:[.)]\s*|\s*[-–—:]\s+|\s+)|[-*+])`)
	nightMarker = pattern(`^(?i:` + nightWords + `) #?\d{1,4}(?:(?:[.:)]| [-–—]) +|$)`)
)

// An item is a typed line, with its markers and markup taken off.
type item struct {
	line
	section
	written          string // the line as it was
	level            level
	parent           *item
	apart            bool // a blank line stands above it, or nothing does
	proved           bool // it has a year in brackets, a link, or a name and =
	bold, hasKids    bool
	isFilm           bool
	ticked, unticked bool
	emphasis         string
	emphasisLeads    bool
	why              *reason
}

// A section is what a line's headings say of it, or the line says of itself.
type section struct {
	date    parse.WrittenDate
	year    int
	person  string
	toWatch bool
	aside   *reason // why its lines are not films
}

// outline finds which lines of a text are films, and which are headings above them or remarks below.
func (r *reader) outline(source string, all []line) []*item {
	levels, items, list := markdownLevels(source, all), make([]item, len(all)), make([]*item, 0, len(all))
	spelt := count(all[:min(len(all), sampleRows)], func(l line) bool { date, _, found := parse.CutDate(l.text); return found && !date.Numeric })
	for i, l := range all {
		items[i] = item{line: l, written: l.text, level: levels[l.number], apart: i == 0 || l.number > all[i-1].number+1}
		if it := &items[i]; it.level != markupLine && it.stripMarker(all[0].indent, spelt > 1) {
			list = append(list, it)
		}
	}
	list = joinLinks(list)
	r.dated = stripDates(list)
	stripLooseMarkers(list)
	r.findDetails(list)
	r.findLabels(list)
	roles := linkLevels(list)
	var namesFilms [markupLine]bool
	for _, it := range filter(list, func(it *item) bool { return it.hasKids && it.level <= labelLine }) {
		namesFilms[it.level] = namesFilms[it.level] || isFilmWord(phraseOf(it.text)) || saysWatched(it.text)
	}
	labels := count(list, func(it *item) bool { return it.level == labelLine })
	started, listed := false, count(list, func(it *item) bool { return it.level >= datedLine }) > 1
	for _, it := range list {
		it.place(roles[it.level], started, listed)
		if started = started || it.isFilm; !it.isFilm {
			it.readHeading(r.options, namesFilms[it.level], labels > 1)
		}
	}
	return list
}

// stripMarker takes a bullet, a number or a box off a line, gives it a level, and reports whether anything is left.
func (it *item) stripMarker(margin int, dated bool) bool {
	marker := ""
	if it.level > 0 && it.level < boldLine {
		it.text = strings.Trim(it.text, "# ")
	}
	if date, _, found := parse.CutDate(it.text); !found || date.Year == 0 && (!dated || date.Numeric) { // "6. März" is no sixth item
		marker = bullet().FindString(it.text)
	}
	if marker == "" && strings.ContainsAny(it.text[:min(len(it.text), 12)], "0123456789") {
		marker = nightMarker().FindString(it.text)
	}
	if marker == it.text {
		marker, it.level = "", cmp.Or(it.level, labelLine)
	}
	it.ticked = strings.ContainsAny(marker, "xX✓☑☒✔✅")
	it.unticked = strings.Contains(marker, "[ ]") || strings.Contains(marker, "[]") || strings.ContainsAny(marker, "☐□⬜")
	it.text = it.text[len(marker):]
	it.readInline()
	it.proved = hasYear(it.text) || parse.HasLink(it.text) && !isLongSentence(it.text) || strings.Contains(it.text, "=") && lastRune(it.text) != '='
	framed := len(it.text) > 2 && strings.ContainsRune("=-~—#", firstRune(it.text)) && firstRune(it.text) == lastRune(it.text) && it.text[1] == it.text[0]
	switch {
	case it.level != 0:
	case marker == "" && (strings.HasSuffix(it.text, ":") || framed && it.text[0] != '~' || strings.HasPrefix(it.text, "# ")):
		it.level = labelLine
	case it.indent > margin+1:
		it.level = listedLine + 1
	case marker != "":
		it.level = listedLine
	case it.bold:
		it.level = boldLine
	default:
		it.level = plainLine
	}
	return it.text != ""
}

// joinLinks puts a link that has a line of its own beside the film above it.
func joinLinks(list []*item) []*item {
	kept := list[:0]
	for _, it := range list {
		if last := len(kept) - 1; last >= 0 && !it.apart && linksTo(it.text, kept[last].text) && !soundsLikeHeading(kept[last].text) {
			kept[last].text, kept[last].why, kept[last].proved = kept[last].text+" "+it.text, linkBelow, true
		} else {
			kept = append(kept, it)
		}
	}
	return kept
}

// stripDates takes dates off the lines, and reports whether it is a list of dated lines. Only there is a date with no
// year taken off: "22 July" is a film.
func stripDates(list []*item) (dated bool) {
	cut := func(it *item) (parse.WrittenDate, string, bool) {
		date, rest, found := parse.CutDate(it.text)
		return date, rest, found && parse.StartsTitle(rest)
	}
	found := count(list, func(it *item) bool { _, _, ok := cut(it); return ok })
	dated = found > 1 && 2*found >= count(list, func(it *item) bool { return it.level >= plainLine && it.level <= listedLine })
	for _, it := range list {
		if date, rest, ok := cut(it); ok && (dated || date.Year != 0) {
			if it.date, it.text = date, rest; it.level == plainLine || it.level == boldLine && !strings.Contains(rest, it.emphasis) {
				it.level = datedLine
			}
		}
	}
	return dated
}

// stripLooseMarkers takes off numbers that count the lines, or a dash or star that every line has.
func stripLooseMarkers(list []*item) {
	plain := filter(list, func(it *item) bool { return it.level == plainLine })
	for first := 0; first < 2 && first+1 < len(plain); first++ { // the first line may be a heading
		number := 0
		if all(plain[first:], func(it *item) bool {
			match := looseMarker().FindStringSubmatch(it.text)
			number++
			return match != nil && match[0] != it.text && (match[1] == "" || strings.TrimLeft(match[1], "0") == strconv.Itoa(number))
		}) {
			for _, it := range plain[first:] {
				it.text, it.level = it.text[len(looseMarker().FindString(it.text)):], listedLine
			}
			return
		}
	}
}

// A role is what the lines of one level are.
type role uint8

const (
	films role = iota
	headings
	unclear
)

// A tally describes the lines of one level, and their kids: all the lines that belong to them.
type tally struct {
	lines, proved, prose, leaves, groups                        int
	kids, details, provedKids, titleKids, proseKids, listedKids int
}

// linkLevels gives each line its parent, and decides what each level holds.
func linkLevels(list []*item) (roles [markupLine]role) {
	var tallies [markupLine]tally
	for i, it := range list {
		if i > 0 {
			for it.parent = list[i-1]; it.parent != nil && it.parent.level >= it.level; {
				it.parent = it.parent.parent
			}
		}
		titled, prose := it.parent != nil && it.why != aRemark && it.couldBeFilm(), it.parent != nil && it.isProse()
		for above := it.parent; above != nil; above = above.parent {
			t := &tallies[above.level]
			above.hasKids, t.kids, t.provedKids = true, t.kids+1, t.provedKids+one(it.proved)
			t.details += one(it.why == aRemark && above == it.parent)
			t.titleKids, t.proseKids, t.listedKids = t.titleKids+one(titled), t.proseKids+one(prose), t.listedKids+one(titled && it.level >= datedLine)
		}
	}
	for _, it := range list {
		t := &tallies[it.level]
		t.lines, t.proved = t.lines+1, t.proved+one(it.proved)
		t.leaves += one(t.kids > 0 && !it.hasKids && (it.level >= datedLine || it.couldBeFilm()))
		t.prose += one(it.hasKids && it.isProse())
		t.groups += one(it.hasKids && (isGroupName(it.text) || areKnownPeople(it.text, nil) || it.date.Day != 0))
	}
	for at, t := range tallies {
		roles[at] = t.role(level(at))
	}
	return roles
}

func (t tally) role(at level) role {
	proved, titleKids := 2*t.proved > t.lines && (t.lines > 1 || at >= plainLine), 2*t.titleKids > t.kids
	switch {
	case at == labelLine:
		return headings
	case t.kids > 0 && t.details == t.kids, at >= plainLine && t.kids == 0, at >= datedLine && (t.leaves > t.groups || proved), at == plainLine && t.leaves >= t.kids:
		return films
	case 2*t.provedKids > t.kids:
		return headings
	case proved && titleKids:
		return unclear
	case proved, at >= datedLine && !titleKids, at == plainLine && t.lines > 1 && t.prose == 0 && 2*t.proseKids > t.kids:
		return films
	case at >= datedLine && 2*t.groups <= t.lines, t.lines > 1 && t.provedKids+t.listedKids == 0 && t.proseKids >= t.lines && 4*t.proseKids > t.kids:
		return unclear
	}
	return headings
}

// title returns a line without the remark that follows a dash.
func (it *item) title() string {
	_, title, _ := cutAtDash(it.text)
	return title
}

func (it *item) isProse() bool { return !it.proved && isProse(it.title()) }

// couldBeFilm is true of a line that is written as a title, and is not a name or a detail such as "Director: Mann".
func (it *item) couldBeFilm() bool {
	key, _, _ := strings.Cut(it.text, ":")
	return it.proved || looksLikeTitle(it.title()) && !isDate(it.text) && roleOf(key) == Unused && !areKnownPeople(it.text, nil) &&
		!groupWords.Has(phraseOf(it.text)) && strings.ContainsFunc(it.text, func(r rune) bool { return !identity.IsPunctuation(r) })
}

// place decides what a line is, by its parent and the role of its level. Started says that a film stands above it,
// and listed that the text has bullets or dates, beside which a sentence is no film.
func (it *item) place(role role, started, listed bool) {
	var above item
	if it.parent != nil {
		above = *it.parent
	}
	own := it.date
	it.section, it.date = above.section, cmp.Or(own, above.date)
	switch {
	case it.why == aRemark, above.why == aRemark && above.level > plainLine, above.why == maybeNested && it.isProse(),
		above.isFilm && (!it.couldBeFilm() || above.proved && !it.proved),
		(it.level == quotedLine || it.level == plainLine && listed) && it.isProse():
		it.why = aRemark
	case role == unclear, above.why == maybeNested, above.isFilm && above.level >= listedLine && !hasYear(it.text):
		it.isFilm, it.why = true, maybeNested
	case role == films && it.hasKids && !it.proved && isGroupName(it.text):
		it.why = heading
	case role == films, it.level >= plainLine && (hasYear(it.text) && !it.hasKids || isNamed(it) && (!it.hasKids || it.proved)):
		it.isFilm = true
	case it.level == plainLine && started && !isGroupName(it.text) && (!it.hasKids || !it.apart), hasYear(it.text) && !it.hasKids:
		it.isFilm, it.why = true, maybeHeading
	default:
		it.why = cmp.Or(it.why, heading)
	}
}

// readHeading notes what a heading says of the lines under it. Beside a heading that says "Films" or "Watched", one
// such as "Rules" is suspect.
func (it *item) readHeading(options Options, filmsNamed, labelled bool) {
	if it.why == aRemark && (it.level != plainLine || !it.hasKids) || len(it.text) > maxHeaderBytes {
		return
	}
	text, parts := strings.Trim(it.text, ":=-—# "), words(it.text)
	if date, _, found := parse.CutDate(text); found {
		it.date = date
	}
	it.year = cmp.Or(yearOfDate(text), it.year)
	it.toWatch = isToWatch(text) || it.toWatch && !saysWatched(text)
	switch {
	case slices.ContainsFunc(parts, isFilmWord):
		it.aside = nil
	case len(parts) <= 2 && !it.proved && isOtherKind(phraseOf(text)) && !strings.ContainsFunc(text, unicode.IsDigit):
		it.aside = notFilm
	case filmsNamed && !isGroupName(text) && !areKnownPeople(text, options.People):
		it.aside = maybeSection
	}
	unknown := options.As == AsPicks && labelled && it.level == labelLine && it.why == heading && couldBeName(text) && !isGroupName(text)
	if unknown || areKnownPeople(text, options.People) {
		it.person = text
	}
}
