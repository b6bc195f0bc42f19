package lists

import (
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/parse"
)

var (
	headingPhrases = english.NewPhrases("picks|films|movies|movie night|film night|movie club|film club|movie list|film list|watchlist|" +
		"watch list|to watch|we watched|ve watched|already watched|nominations|suggestions|shortlist")
	// sections are headings wherever they stand, with no mark of one.
	sections = english.NewPhrases("watched|already watched|to watch|still to watch|want to watch|not watched|not yet watched|" +
		"unwatched|watchlist|up next")
)

func isHeading(text string) bool {
	const longestSection = 20
	return strings.HasPrefix(text, "#") && strings.HasPrefix(strings.TrimLeft(text, "#"), " ") ||
		strings.HasSuffix(strings.TrimRight(text, "*_"), ":") ||
		len(text) <= longestSection && sections.Has(strings.ToLower(parse.Unwrap(text)))
}

// underHeadings takes out the lines that are marked as headings, and tells the others what their heading said.
func (r *reader) underHeadings(all []line) []item {
	list := make([]item, 0, len(all))
	var section item
	for _, l := range all {
		if isHeading(l.text) {
			r.skip(l.number, l.text, heading)
			section = item{headed: true, toWatch: isToWatch(l.text), year: yearOfDate(l.text)}
			continue
		}
		section.line = l
		list = append(list, section)
	}
	return list
}

// withoutHeadings strips the lines' markers, and takes off the top those that are unlike the rest.
func (r *reader) withoutHeadings(list []item) []item {
	r.dated = stripMarkers(list)
	top := headingsAtTop(list)
	for _, it := range list[:top] {
		r.skip(it.number, it.text, heading)
		for i := 0; isToWatch(it.text) && i < len(list) && !list[i].headed; i++ {
			list[i].toWatch = true
		}
	}
	return list[top:]
}

// headingsAtTop returns how many lines there are above the films. It notes a first line that may be one.
func headingsAtTop(list []item) int {
	stands := func(it item) bool { return it.marked || it.date != parse.WrittenDate{} }
	plain := func(it item) bool { return !stands(it) && !hasYear(it.text) && !isNamed(it) }
	sounds := func(it item) bool { return soundsLikeHeading(it.text) }
	// A heading may have a second line, such as the date.
	if len(list) > 3 && all(list[:2], plain) {
		headings, below := count(list[:2], sounds), list[2:]
		setApart := below[0].number > list[1].number+1
		if all(below, stands) || (headings == 2 || headings > 0 && setApart) && all(below, isNamed) {
			return 2
		}
	}
	if len(list) == 0 || stands(list[0]) || hasYear(list[0].text) || strings.Contains(list[0].text, "=") {
		return 0
	}
	first, rest := list[0], list[1:]
	setApart := len(rest) > 1 && rest[0].number > first.number+1 && rest[1].number == rest[0].number+1
	switch {
	case sounds(first) && (len(rest) > 0 || roleOf(first.text) == Title),
		len(rest) > 0 && plain(first) && all(rest, stands),
		setApart && plain(first) && all(rest, isNamed):
		return 1
	case setApart && plain(first):
		list[0].why = maybeHeading
	}
	return 0
}

func hasYear(text string) bool {
	if !strings.ContainsAny(text, "([") {
		return false
	}
	mention, err := parse.ReadMention(text)
	return err == nil && mention.Year != 0
}

func soundsLikeHeading(text string) bool {
	if len(text) > maxHeaderBytes {
		return false
	}
	return headingPhrases.Among(words(text)) || roleOf(text) == Title || roleOf(text) == nameColumn
}
