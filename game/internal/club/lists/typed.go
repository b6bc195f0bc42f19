package lists

import (
	"slices"
	"strconv"
	"strings"

	"supersimbros/game/internal/rules/parse"
)

var (
	// A dash or a star needs a space after it: "*batteries not included" is a film.
	bullet = pattern(`^(?:(?:[-*+>–—·]|\d{1,6}[.)])[\s\pZ]+|\[[ xX✓]?\][\s\pZ]+|` +
		`[•◦▪▫‣⁃●○■□☐☑☒✓✔✅⬜🎬🎥🍿]\x{fe0f}?[\s\pZ]*)+`)
	// These count as markers only when they count up: "(500) Days of Summer" and "12 Angry Men" are films.
	looseMarker = pattern(`^(?:[(#]?(\d{1,6})(?:[.)]\s*|\s*[-–—:]\s+|\s+)|[-*+])`)
	weekMarker  = pattern(`^(?i:week|night|wk|round) #?\d{1,4}(?:[.:)]| [-–—]) +`)
	bareYear    = pattern(`^(.+)(?: [-–—]|,) ((?:19|20)\d\d)$`)
)

// An item is a typed line, with what has been taken off its front.
type item struct {
	line
	marked           bool // it had a bullet, a number or a box
	ticked, unticked bool
	headed           bool // a marked heading stands above it
	toWatch          bool // its heading says so
	year             int  // of its heading
	date             parse.WrittenDate
	why              *reason
}

// A nameCutter splits a line into a person and a mention.
type nameCutter func(text string) (name, title string, found bool)

// fromTyped reads one film from each line.
func (r *reader) fromTyped(text string) error {
	all, err := allLines(text)
	if err != nil {
		return err
	}
	list := r.withoutHeadings(joinLinks(r.underHeadings(all)))
	r.bracketYears(list)
	if len(list) == 1 && strings.Count(list[0].text, ",") > 1 && !hasYear(list[0].text) {
		list[0].why = maybeSeveral
	}
	r.findUnwatched(list)
	cut := r.namesIn(list)
	for _, item := range list {
		r.addTyped(item, cut)
	}
	if r.As == AsPicks {
		r.choosePicks(r.onlyOnce)
	}
	return nil
}

func (r *reader) addTyped(it item, cut nameCutter) {
	record := r.add(it.number, it.text)
	person, title, exact := cutAtEquals(it.text)
	if !exact {
		var found bool
		if person, title, found = cutPickedBy(it.text); !found {
			person, title, _ = cut(it.text)
		}
	}
	var mention parse.Mention
	var err error
	if exact && person == "" {
		mention.Film, err = parse.Title(title)
	} else {
		mention, err = parse.ReadMention(title)
	}
	record.Film = mention.Film
	r.name(record, person)
	switch {
	case !exact && !mention.Marked && isPlainChatter(title):
		r.mark(record, smallTalk, it.text)
	case err != nil:
		r.fail(record, err)
	case r.As != AsPicks && !exact && isEpisode(it.text):
		r.mark(record, notFilm, it.text)
	case it.why != nil:
		r.mark(record, it.why, it.text)
	}
	r.keepRemark(record, mention)
	if it.date == (parse.WrittenDate{}) {
		it.date = mention.Date
	}
	if r.As == AsNights {
		r.log(record, it.date, it.year, person, mention)
	}
}

// joinLinks puts a link that has a line of its own beside the film above it.
func joinLinks(list []item) []item {
	kept := list[:0]
	for _, it := range list {
		if last := len(kept) - 1; last >= 0 && it.number == kept[last].number+1 && linksTo(it.text, kept[last].text) &&
			!soundsLikeHeading(kept[last].text) {
			kept[last].text, kept[last].why = kept[last].text+" "+it.text, linkBelow
			continue
		}
		kept = append(kept, it)
	}
	return kept
}

// stripMarkers takes bullets, numbers, checkboxes and dates off the lines, and reports whether most had a date.
func stripMarkers(list []item) (dated bool) {
	for i := range list {
		it := &list[i]
		if date, _, found := parse.CutDate(it.text); found && date.Year != 0 { // "6. Feb 2026" is not the sixth item
			continue
		}
		marker := bullet().FindString(it.text)
		if marker == "" && it.text[0] >= 'N' {
			marker = weekMarker().FindString(it.text)
		}
		if marker != "" && marker != it.text {
			it.text, it.marked = it.text[len(marker):], true
			it.ticked = strings.ContainsAny(marker, "xX✓☑☒✔✅")
			it.unticked = strings.Contains(marker, "[ ]") || strings.Contains(marker, "[]") || strings.ContainsAny(marker, "☐□⬜")
		}
	}
	if stripDates(list) {
		return true
	}
	for first := range min(2, len(list)) { // the first line may be a heading
		if rest := list[first:]; len(rest) > 1 && looselyMarked(rest) {
			for i := range rest {
				rest[i].text, rest[i].marked = rest[i].text[len(looseMarker().FindString(rest[i].text)):], true
			}
			break
		}
	}
	return false
}

// stripDates takes a date with no year off a line only in a list of dated lines: "22 July" is a film.
func stripDates(list []item) (dated bool) {
	cut := func(it item) (parse.WrittenDate, string, bool) {
		date, rest, found := parse.CutDate(it.text)
		return date, rest, found && parse.StartsTitle(rest)
	}
	found := count(list, func(it item) bool { _, _, ok := cut(it); return ok })
	dated = found > 1 && 2*found > len(list)
	for i := 0; found > 0 && i < len(list); i++ {
		if date, rest, ok := cut(list[i]); ok && (dated || date.Year != 0) {
			list[i].date, list[i].text = date, rest
		}
	}
	return dated
}

func looselyMarked(list []item) bool {
	for i, it := range list {
		match := looseMarker().FindStringSubmatch(it.text)
		if it.marked || match == nil || match[0] == it.text || match[0] == "*" && strings.Count(it.text, "*") > 1 {
			return false
		}
		if number, err := strconv.Atoi(match[1]); err == nil && number != i+1 {
			return false
		}
	}
	return true
}

// bracketYears rewrites "Heat - 1995" when every line is like it; alone, "Ana - 1917" is a pick.
func (r *reader) bracketYears(list []item) {
	if len(list) < 2 || !all(list, func(it item) bool { return bareYear().MatchString(it.text) }) {
		return
	}
	r.notices.say("Read the number that ends each line as the film's year.")
	for i := range list {
		list[i].text = bareYear().ReplaceAllString(list[i].text, "$1 ($2)")
	}
}

// findUnwatched leaves out the films with an empty box or under "To watch". If that is all of them, the
// list is a watchlist.
func (r *reader) findUnwatched(list []item) {
	someTicked := slices.ContainsFunc(list, func(it item) bool { return it.ticked })
	waiting := func(it item) bool { return it.unticked || it.toWatch && !it.ticked }
	if len(list) > 0 && !someTicked && all(list, waiting) {
		r.Watchlist = true
		return
	}
	for i := range list {
		if r.As != AsPicks && waiting(list[i]) {
			list[i].why = unwatched
		}
	}
}

func isNamed(it item) bool {
	_, _, equals := parse.CutName(it.text)
	_, _, named := cutAtName(it.text)
	return equals || named
}

// namesIn decides for the whole list whether names come before or after the films, or neither, and says which.
func (r *reader) namesIn(list []item) nameCutter {
	sample := list[:min(len(list), sampleRows)]
	nameAfter := func(text string) (string, string, bool) { return cutNameAfter(text, r.options.People) }
	after := count(sample, func(it item) bool { _, _, found := nameAfter(it.text); return found })
	knownBefore := count(sample, func(it item) bool {
		name, _, _ := cutAtName(it.text)
		return areKnownPeople(name, r.options.People)
	})
	if after > max(1, knownBefore) && 2*after > len(sample) {
		r.notices.say("Read what ends each line as the name of who picked it.")
		return nameAfter
	}
	for i, it := range list {
		_, _, equals := parse.CutName(it.text)
		name, _, found := cutAtName(it.text)
		if equals || !found {
			continue
		}
		if named := count(list, isNamed); named > 1 && 2*named > len(list) {
			r.notices.say("Read what comes before a colon or dash as a name, such as %s.", excerpt(name))
			r.notices.advise("To keep a title whole, start its line with =.")
			return cutAtName
		}
		if it.why == nil {
			list[i].why = maybeNamed
		}
		break
	}
	return func(text string) (string, string, bool) { return "", text, false }
}
