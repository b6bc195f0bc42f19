package lists

import (
	"slices"
	"strings"
	"unicode"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

var numberedStem = pattern(`^(?:(\PN*\pL\PN*)\pN|(\PL*?)\pN+\.? ?(\pL+)|([\[【<《]))`)

// findLabels finds the headings that have no mark of one. A sign shows headings if the first line has it, another
// has too, and each such line is followed by one without.
func (r *reader) findLabels(list []*item) {
	bold := count(list, func(it *item) bool { return it.level == boldLine })
	leading := 0
	for i, it := range list {
		if it.level == boldLine && i+1 < len(list) && list[i+1].level > boldLine && (it.apart || i > 0 && list[i+1].level > plainLine) {
			leading++
		}
	}
	for i, it := range list {
		if it.level == boldLine && 2*leading <= bold && (leading < 2 || 2*leading < bold) {
			it.level = plainLine
		}
		opens := i == 0 && soundsLikeHeading(it.text) && (len(list) > 1 || roleOf(it.text) == Title) ||
			i < 2 && i+2 < len(list) && list[i+1].apart && !list[i+2].apart && isGroupName(it.text)
		if it.level == plainLine && !it.proved && (opens || isSectionName(it.text) && !isNamed(it) && i+1 < len(list)) {
			it.level = labelLine
		}
	}
	// Bullets may mark the headings, and not the films.
	bulleted := len(list) > 1 && list[0].level == listedLine && list[1].level == plainLine
	body := filter(list, func(it *item) bool { return it.level == plainLine || it.level == listedLine && bulleted })
	if len(body) == 0 {
		return
	}
	leads := func(i int) bool { return body[i].apart && i+1 < len(body) && !body[i+1].apart }
	stem, shared := stemOf(body[0].written), filter(words(body[0].text), not(minorWords.Has)) // by the lines that lead a block
	for i := 0; i < len(body) && len(shared) > 0; i++ {
		if leads(i) {
			shared = filter(words(opening(body[i].text)), func(word string) bool { return !isDigit(word[0]) && slices.Contains(shared, word) })
		}
	}
	alone := func(i int) bool { return body[i].apart && i+2 < len(body) && body[i+1].apart && !body[i+2].apart }
	for _, sign := range []struct {
		has func(i int) bool
		why *reason
	}{
		{func(i int) bool { return isWhen(body[i].text) }, nil},
		{func(i int) bool { return r.As == AsPicks && areKnownPeople(body[i].text, r.options.People) }, nil},
		{func(i int) bool { return !body[i].proved && !isNamed(body[i]) }, maybeHeading},
		{func(i int) bool { return !strings.ContainsFunc(body[i].text, unicode.IsLower) && !body[i].proved }, maybeHeading},
		{func(i int) bool { return !body[i].proved && slices.ContainsFunc(words(body[i].text), isWhen) }, maybeHeading},
		{func(i int) bool { return stem != "" && !body[i].proved && stemOf(body[i].written) == stem }, maybeHeading},
		{func(i int) bool { return len(shared) > 0 && leads(i) && !body[i].proved && !isNamed(body[i]) }, maybeHeading},
		{func(i int) bool { return alone(i) && !body[i].proved && !isNamed(body[i]) }, maybeHeading},
	} {
		var labels []*item
		for i := 0; i < len(body) && (i == 0 || len(labels) > 0); i++ {
			if sign.has(i) && (i+1 == len(body) || sign.has(i+1)) {
				labels = nil
			} else if sign.has(i) {
				labels = append(labels, body[i])
			}
		}
		if len(labels) > 1 || len(labels) == 1 && alone(0) {
			for _, it := range labels {
				it.level, it.why = labelLine, sign.why
			}
			return
		}
	}
}

// stemOf returns what a line would share with the others of a numbered or bracketed kind, such as "Meeting 3 (at Ana's)",
// "3. evening" or "[Heists]". It is "" for any other line.
func stemOf(text string) string {
	match := numberedStem().FindStringSubmatch(text[:min(len(text), maxNameBytes)])
	if match == nil {
		return ""
	}
	return strings.Join(match[1:], "#")
}

// isSectionName is true of the few words that are a heading wherever they stand alone.
func isSectionName(text string) bool {
	const longest = 20 // bytes
	if len(text) > longest {
		return false
	}
	phrase := phraseOf(text)
	return phrase == "watched" || phrase == "already watched" || toWatchPhrases.Has(strings.TrimPrefix(strings.TrimPrefix(phrase, "still "), "want ")) ||
		len(words(text)) == 1 && containsAny(phrase, kindStems[:2]) && len(phrase) <= len("séries")
}

// isGroupName is true of a text that sounds as if it heads some films: a genre, a month, a year or a list's own name.
func isGroupName(text string) bool {
	return groupWords.Has(phraseOf(text)) || soundsLikeHeading(text) || isWhen(text) || isToWatch(text) || saysWatched(text)
}

func saysWatched(text string) bool {
	parts := words(text)
	return len(parts) <= 2 && slices.ContainsFunc(parts, func(word string) bool { return len(word) > 2 && word != "yes" && watchedStates.Has(word) })
}

// isWhen is true of a date, a month or a year of the last decades.
func isWhen(text string) bool {
	_, rest, found := parse.CutDate(text)
	_, afterMonth, month := parse.CutDate("1 " + text)
	return found && rest == "" || month && afterMonth == "" || len(text) == 4 && identity.YearOf(text) > 2012
}

func soundsLikeHeading(text string) bool {
	return len(text) <= maxHeaderBytes && (headingPhrases.Among(words(text)) || roleOf(text) == Title || roleOf(text) == nameColumn)
}
