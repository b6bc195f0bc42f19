package lists

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

var bareYear = pattern(`^(.+)(?: [-–—]|,) ((?:19|20)\d\d)$`)

// fromTyped reads a film from each line that is no heading or remark.
func (r *reader) fromTyped(text string, lines []line) {
	list := r.outline(text, lines)
	films := filter(list, func(it *item) bool { return it.isFilm })
	r.bracketYears(films)
	// If every film has an empty box or stands under "To watch", it is a watchlist.
	waiting := filter(films, func(it *item) bool {
		return containsAny(it.marker, "[ ]", "[]", "☐", "□", "⬜") || it.toWatch && !strings.ContainsAny(it.marker, "xX✓☑☒✔✅")
	})
	r.Watchlist = r.Watchlist || len(films) > 0 && len(waiting) == len(films)
	for _, it := range waiting {
		if len(waiting) < len(films) && r.As != AsPicks {
			it.aside = unwatched
		}
	}
	candidates := filter(films, func(it *item) bool { return it.aside == nil })
	r.findOddLines(candidates)
	r.findOddPlaces(candidates)
	cut := r.namesIn(sample(films))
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
}

func (r *reader) addTyped(it *item, cut nameCutter) {
	record := r.add(it.number, it.text)
	person, title, said := parse.CutName(it.text)
	record.exact = said
	if said {
		person, title = parse.Unwrap(trim(person)), trim(title)
	} else if person, title, said = cutPickedBy(it.text); !said {
		person, title, _ = cut(it.text)
	}
	mention, err := parse.ReadMention(title)
	switch rest, start, dashed := cutAtDash(mention.Title); {
	case record.exact && person == "":
		mention = parse.Mention{}
		mention.Film, err = parse.Title(title)
	case record.exact:
	case !narrow(&mention, it.emphasis, it.text):
		it.why = cmp.Or(it.why, maybeNamed)
	case dashed && strings.HasSuffix(mention.Title, rest) && (isProse(rest) || startsSmall(rest) && !startsSmall(start)):
		mention.Title, mention.Remark = start, rest
	}
	if person != "" && !said && !r.isPerson(person, strings.HasPrefix(it.text, title)) {
		person, mention.Remark = "", cmp.Or(mention.Remark, identity.CleanText(person))
	}
	record.Film, person = mention.Film, cmp.Or(person, it.person)
	if person == "" && !record.exact && (areKnownPeople(nameBefore(it.text), r.options.People) || isHeader(nameBefore(it.text))) {
		it.why = cmp.Or(it.why, maybeNamed)
	}
	r.complete(record, person, title, mention.Remark, err)
	r.mark(record, it.why)
	r.mark(record, it.aside)
	if r.As == AsNights {
		r.log(record, cmp.Or(mention.Date, it.date), it.section, person, mention)
	}
}

// isPerson tells a name beside a title from a remark. What follows a title has to be known, or written as a first name.
func (r *reader) isPerson(text string, follows bool) bool {
	return !follows && (r.options.Shape == 0 || couldBeName(text)) || areKnownPeople(text, r.options.People) || areCapitalNames(text)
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

func hasHalves(it *item) bool       { _, _, found := cutAfterTitle(it.text); return found }
func hasEquals(text string) bool    { _, _, found := parse.CutName(text); return found }
func nameBefore(text string) string { name, _, _ := cutAtName(text, nil); return name }
func isNamed(text string) bool      { return hasEquals(text) || nameBefore(text) != "" }

// A nameCutter splits a line into a person and a mention.
type nameCutter func(text string) (name, title string, found bool)

// namesIn decides for the whole list whether names come before or after the films, or neither. If most lines have two
// halves and nothing shows which is the film, it asks.
func (r *reader) namesIn(first []*item) nameCutter {
	people := r.options.People
	cutters := map[Shape]nameCutter{
		NamesFirst:  func(text string) (string, string, bool) { return cutAtName(text, people) },
		NamesLast:   func(text string) (string, string, bool) { return cutNameAfter(text, people) },
		TitlesFirst: cutAfterTitle,
		WholeLines:  func(text string) (string, string, bool) { return "", text, false },
	}
	halves := func(shape Shape) (names, titles []string) {
		for _, it := range first {
			if name, title, found := cutters[shape](it.text); found && !strings.Contains(it.text, "=") {
				names, titles = append(names, name), append(titles, title)
			}
		}
		return names, titles
	}
	names, titles := halves(NamesFirst)
	last, _ := halves(NamesLast)
	rests, starts := halves(TitlesFirst)
	named := len(names) + count(first, func(it *item) bool { return hasEquals(it.text) })
	known := count(names, func(name string) bool { return areKnownPeople(name, people) || isHandle(name) })
	// Names come round again in turn, while the episodes of a series stand together.
	inTurn := len(slices.Compact(slices.Clone(names))) > distinct(names)
	dated := distinct(names) == len(names) && most(titles, parse.HasYear) &&
		!all(titles, func(title string) bool { return isFullName(strings.Split(title, " (")[0]) })
	halved, mostlyNamed := len(rests) > 1 && 3*len(rests) >= 2*len(first), named > 1 && 2*named > len(first) && (distinct(names) > 1 || known > 0 || r.As == AsPicks && len(names) > 0)
	isTalk := func(text string) bool { return weighTitle(text, noSpeaker) == chatter }
	backwards := halved && (areFirstNames(rests) && !all(starts, couldBeName) || most(rests, isTalk))
	switch {
	case r.options.Shape == NamesFirst && halved:
		return func(text string) (string, string, bool) {
			if second, first, found := cutAfterTitle(text); found {
				return first, second, true
			}
			return cutAtName(text, people)
		}
	case cutters[r.options.Shape] != nil:
		return cutters[r.options.Shape]
	case len(last) > max(1, known) && 2*len(last) > len(first):
		r.notices.say("Read what ends each line as the name of who picked it.")
		return cutters[NamesLast]
	case mostlyNamed && (r.As == AsPicks && !backwards || known > 0 || inTurn || dated):
		r.notices.say("Read what comes before a colon or dash as a name, such as %s.\nTo keep a title whole, start its line with =.", excerpt(names[0]))
		return cutters[NamesFirst]
	case halved && distinct(starts) == len(starts) && (most(rests, not(looksLikeTitle)) || distinct(rests) < len(rests)):
		return cutters[TitlesFirst]
	case halved && !most(starts, func(start string) bool { return franchises.Has(phraseOf(start)) }), mostlyNamed:
		it := first[slices.IndexFunc(first, func(it *item) bool { return isNamed(it.text) || hasHalves(it) })]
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
