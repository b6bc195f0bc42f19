package lists

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

var bareYear = pattern(`^(.+)(?: [-–—]|,) ((?:19|20)\d\d)$`)

// fromTyped reads a film from each line that is no heading or remark.
func (r *reader) fromTyped(text string) error {
	lines, err := allLines(text)
	if err != nil {
		return err
	}
	list := r.outline(text, lines)
	films := filter(list, func(it *item) bool { return it.isFilm })
	r.bracketYears(films)
	r.findUnwatched(films)
	candidates := filter(films, func(it *item) bool { return it.why != unwatched && it.aside == nil })
	r.findOddLines(candidates)
	r.findOddPlaces(candidates)
	cut := r.namesIn(films[:min(len(films), sampleRows)])
	for _, it := range list {
		if it.isFilm {
			r.addTyped(it, cut)
		} else {
			r.skip(it.number, it.text, it.why)
		}
	}
	if r.As == AsPicks {
		// Where someone writes twice, it is a chat that was pasted without its stamps.
		r.choosePicks(slices.ContainsFunc(r.byPerson(), func(theirs []*Record) bool {
			return len(theirs) > 1 && slices.ContainsFunc(theirs, func(record *Record) bool { return record.weight < titled })
		}))
	}
	return nil
}

func (r *reader) addTyped(it *item, cut nameCutter) {
	record := r.add(it.number, it.text)
	person, title, found := cutAtEquals(it.text)
	said := found
	if record.exact = found; !found {
		if person, title, said = cutPickedBy(it.text); !said {
			person, title, _ = cut(it.text)
		}
	}
	var mention parse.Mention
	var err error
	if record.exact && person == "" {
		mention.Film, err = parse.Title(title)
	} else if mention, err = parse.ReadMention(title); !record.exact && !it.readEmphasis(&mention) {
		it.why = cmp.Or(it.why, maybeNamed)
	}
	if rest, start, found := cutAtDash(mention.Title); found && !record.exact && (isProse(rest) || startsSmall(rest) && !startsSmall(start)) {
		mention.Title, mention.Remark = start, rest
	}
	if person != "" && !said && !r.isPerson(person, strings.HasPrefix(it.text, title)) {
		person, mention.Remark = "", cmp.Or(mention.Remark, identity.CleanText(person))
	}
	record.Film, person = mention.Film, cmp.Or(person, it.person)
	r.name(record, person)
	name, named := "", false
	if person == "" && !record.exact {
		name, _, named = cutAtName(it.text, r.options.People)
	}
	switch {
	case !record.exact && !mention.Marked && isPlainChatter(title):
		r.mark(record, smallTalk, it.text)
	case err != nil:
		r.fail(record, err)
	case record.exact:
	case isNoFilm(mention.Film):
		r.mark(record, maybeNoFilm, it.text)
	case isLongSentence(mention.Title):
		r.mark(record, maybeChatter, it.text)
	case named && areKnownPeople(name, r.options.People):
		r.mark(record, maybeNamed, it.text)
	}
	r.mark(record, it.why, it.text)
	r.mark(record, it.aside, it.text)
	r.answer(record, title)
	r.keepRemark(record, mention.Remark)
	if r.As == AsNights {
		r.log(record, cmp.Or(mention.Date, it.date), it.year, person, mention)
	}
}

// isPerson tells a name beside a title from a remark. What follows a title has to be known, or written as a first name.
func (r *reader) isPerson(text string, follows bool) bool {
	if !follows {
		return r.options.Shape == 0 || couldBeName(text)
	}
	names := splitPickers(text)
	return areKnownPeople(text, r.options.People) || all(names, isTitleCase) && areFirstNames(names) && !groupWords.Has(phraseOf(text))
}

// readEmphasis narrows a title to its emphasised part, and reports whether that leaves no doubt. "Tiburón. *Jaws*" gives
// a title and its original; "**Heat**, by Mann" and "Heat - *so good*" give a title and a remark.
func (it *item) readEmphasis(m *parse.Mention) bool {
	const joints = " -–—:,;|("
	before, after, found := strings.Cut(m.Title, it.emphasis)
	if at := strings.LastIndex(m.Title, it.emphasis); found && !it.emphasisLeads {
		before, after = m.Title[:at], m.Title[at+len(it.emphasis):]
	}
	switch {
	case !found || it.emphasis == "" || it.emphasis == m.Title:
	case before == "":
		m.Title, m.Remark = it.emphasis, cmp.Or(m.Remark, strings.Trim(after, joints+")"))
	case !unicode.IsUpper(firstRune(it.emphasis)) && !isCaseless(it.emphasis):
		m.Title, m.Remark = cmp.Or(strings.TrimRight(before, joints), m.Title), cmp.Or(m.Remark, it.emphasis)
	case containsAny(before[max(0, len(before)-2):], []string{". ", "/", "("}) && strings.Trim(before, " ./(") != "":
		m.Title, m.Original = strings.TrimRight(before, " ./("), it.emphasis
	default:
		m.Title = it.emphasis
		return m.Year != 0 && after == ""
	}
	return true
}

// bracketYears rewrites "Heat - 1995" when nearly every line is like it; alone, "Ana - 1917" is a pick.
func (r *reader) bracketYears(list []*item) {
	dated := filter(list, func(it *item) bool { return isDigit(it.text[len(it.text)-1]) && bareYear().MatchString(it.text) })
	if len(dated) > 1 && (len(dated) == len(list) || r.As != AsPicks && 3*len(dated) >= 2*len(list)) {
		r.notices.say("Read the number that ends each line as the film's year.")
		for _, it := range dated {
			it.text, it.proved = bareYear().ReplaceAllString(it.text, "$1 ($2)"), true
		}
	}
}

// findUnwatched leaves out the films with an empty box or under "To watch". If that is all of them, the list is a watchlist.
func (r *reader) findUnwatched(list []*item) {
	waiting := filter(list, func(it *item) bool { return it.unticked || it.toWatch && !it.ticked })
	if len(waiting) > 0 && len(waiting) == len(list) {
		r.Watchlist = true
		return
	}
	for _, it := range waiting {
		if r.As != AsPicks {
			it.why = unwatched
		}
	}
}

// findOddLines doubts a line that is unlike its neighbours: a sentence among titles, or a line that lacks the year or
// the name that the others have. Lacking only the year is odd if four lines in five have one.
func (r *reader) findOddLines(list []*item) {
	proved := count(list, func(it *item) bool { return it.proved })
	halved := most(list[:min(len(list), sampleRows)], hasHalves)
	bare := filter(list, func(it *item) bool {
		if it.proved || halved && hasHalves(it) {
			return false
		}
		_, _, picked := cutPickedBy(it.text)
		return it.why == nil && it.emphasis == "" && !picked && !isNamed(it)
	})
	small := count(bare, func(it *item) bool { return startsSmall(it.text) })
	for _, it := range bare {
		title := it.title()
		unlike := len(list)-len(bare) > 1 && 2*len(bare) <= len(list)
		switch {
		case isProse(title) && (!startsSmall(title) || 2*small <= len(list)), len(list) == 1 && strings.Count(title, ",") > 2,
			startsSmall(title) && 3*small <= len(list) && strings.Count(title, " ") > 1 && !strings.Contains(title, ",") && !opensAsTitle(title, words(title)),
			strings.Count(title, "\t") > 1, strings.Contains(title, "~~ "), it == list[0] && len(list) > 2 && strings.Contains(strings.ToLower(title), "film"),
			unlike && (!looksLikeTitle(title) || strings.HasSuffix(title, ")") || isGroupName(title)),
			r.As != AsPicks && (5*proved >= 4*len(list) || unlike && proved > 1 && r.dated):
			it.why = oddOneOut
		case len(list) == 1 && strings.Count(title, ",") > 1:
			it.why = maybeSeveral
		case isStamped(title):
			it.why = maybeChatter
		}
	}
}

// findOddPlaces doubts a line with no year for where it stands: without a bullet among bullets, below the film that
// starts each block, or in a section that has only people, or no year while the other sections are full of them.
func (r *reader) findOddPlaces(list []*item) {
	isProved := func(it *item) bool { return it.proved }
	bullets, proved := count(list, func(it *item) bool { return it.level >= listedLine }), count(list, isProved)
	blocks := proved > 1 && all(list, func(it *item) bool { return it.proved == it.apart })
	for rest := list; len(rest) > 0; {
		section := rest
		if end := slices.IndexFunc(rest, func(it *item) bool { return it.parent != rest[0].parent }); end > 0 {
			section = rest[:end]
		}
		rest = rest[len(section):]
		odd := false
		if above := section[0].parent; above != nil && len(section) > 1 && len(section) < len(list) && !slices.ContainsFunc(section, isProved) {
			people := count(section, func(it *item) bool { return areKnownPeople(it.text, r.options.People) })
			odd = 3*people >= len(section) || proved > 1 && proved == len(list)-len(section) && !isGroupName(above.text) && r.As != AsPicks
		}
		for _, it := range section {
			if it.why == nil && !it.proved && (odd || blocks || it.level == plainLine && bullets > 1 && 2*bullets >= len(list)) && !isNamed(it) {
				it.why = oddOneOut
			}
		}
	}
}

func hasHalves(it *item) bool { _, _, found := cutAfterTitle(it.text); return found }

func isNamed(it *item) bool {
	_, _, equals := parse.CutName(it.text)
	_, _, named := cutAtName(it.text, nil)
	return equals || named
}

// A nameCutter splits a line into a person and a mention.
type nameCutter func(text string) (name, title string, found bool)

// namesIn decides for the whole list whether names come before or after the films, or neither. If most lines have two
// halves and nothing shows which is the film, it asks.
func (r *reader) namesIn(sample []*item) nameCutter {
	people := r.options.People
	cutters := map[Shape]nameCutter{
		NamesFirst:  func(text string) (string, string, bool) { return cutAtName(text, people) },
		NamesLast:   func(text string) (string, string, bool) { return cutNameAfter(text, people) },
		TitlesFirst: cutAfterTitle,
		WholeLines:  func(text string) (string, string, bool) { return "", text, false },
	}
	halves := func(shape Shape) (names, titles []string) {
		for _, it := range sample {
			if name, title, found := cutters[shape](it.text); found && !strings.Contains(it.text, "=") {
				names, titles = append(names, name), append(titles, title)
			}
		}
		return names, titles
	}
	names, titles := halves(NamesFirst)
	last, _ := halves(NamesLast)
	rests, starts := halves(TitlesFirst)
	named := len(names) + count(sample, func(it *item) bool { _, _, equals := parse.CutName(it.text); return equals })
	known := count(names, func(name string) bool { return areKnownPeople(name, people) || isHandle(name) })
	// Names come round again in turn, while the episodes of a series stand together.
	inTurn := len(slices.Compact(slices.Clone(names))) > distinct(names)
	dated := most(titles, hasYear) && !all(titles, func(title string) bool { return isFullName(strings.Split(title, " (")[0]) })
	halved, mostlyNamed := len(rests) > 1 && 3*len(rests) >= 2*len(sample), named > 1 && 2*named > len(sample) && len(names) > 0
	switch {
	case r.options.Shape == NamesFirst && halved:
		return func(text string) (string, string, bool) {
			second, first, found := cutAfterTitle(text)
			if !found {
				return cutAtName(text, people)
			}
			return first, second, true
		}
	case cutters[r.options.Shape] != nil:
		return cutters[r.options.Shape]
	case len(last) > max(1, known) && 2*len(last) > len(sample):
		r.notices.say("Read what ends each line as the name of who picked it.")
		return cutters[NamesLast]
	case mostlyNamed && (r.As == AsPicks || known > 0 || inTurn || dated):
		r.notices.say("Read what comes before a colon or dash as a name, such as %s.", excerpt(names[0]))
		r.notices.advise("To keep a title whole, start its line with =.")
		return cutters[NamesFirst]
	case halved && distinct(starts) == len(starts) && (most(rests, not(looksLikeTitle)) || distinct(rests) < len(rests)):
		return cutters[TitlesFirst]
	case halved && !most(starts, func(start string) bool { return franchises.Has(phraseOf(start)) }), mostlyNamed:
		it := sample[slices.IndexFunc(sample, func(it *item) bool { return isNamed(it) || hasHalves(it) })]
		r.Question = shapeQuestion(r.options, "Which half is the film?", "Most lines have two halves, as in "+excerpt(it.text)+".",
			fmt.Sprintf("line %d: either half of %s could be the film, or all of it. Put each film's year in brackets straight "+
				"after its title, or write Name=Title", it.number, excerpt(it.text)), TitlesFirst, NamesFirst, WholeLines)
	}
	return cutters[WholeLines]
}

// shapeQuestion offers to read a list in each of some shapes.
func shapeQuestion(options Options, title, text, cause string, shapes ...Shape) *Question {
	labels := map[Shape]string{
		TitlesFirst: "The first", NamesFirst: "The second", WholeLines: "The whole line",
		FilmsDown: "Down a column", FilmsAcross: "Across the top", EveryCell: "In every cell",
	}
	question := &Question{Title: title, Text: text, cause: cause}
	for _, options.Shape = range shapes {
		question.Answers = append(question.Answers, Answer{labels[options.Shape], options})
	}
	return question
}
