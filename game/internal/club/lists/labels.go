package lists

import (
	"slices"
	"strings"
	"unicode"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

var numberedStem = pattern(`^(?:(\PN*\pL\PN*)\pN|(\PL*?)\pN+\.? ?(\pL+)|([\[【<《]))`)

// findLabels finds the headings that have no mark of one.
func (r *reader) findLabels(list []*item) {
	settleBold(list)
	for i, it := range list {
		opens := i == 0 && soundsLikeHeading(it.text) && (len(list) > 1 || roleOf(it.text) == Title) ||
			i < 2 && i+2 < len(list) && list[i+1].apart && !list[i+2].apart && isGroupName(it.text)
		if it.level == plainLine && !it.proved && (opens || isSectionName(it.text) && !isNamed(it) && i+1 < len(list)) {
			it.level = labelLine
		}
	}
	// Bullets may mark the headings, and not the films.
	bulleted := len(list) > 1 && list[0].level == listedLine && list[1].level == plainLine
	body := filter(list, func(it *item) bool { return it.level == plainLine || it.level == listedLine && bulleted })
	titled := len(body) > 2 && !body[0].proved && body[1].apart && !isNamed(body[0]) // the first line may name the whole list
	if titled && r.labelBySigns(body[1:], 2) {
		body[0].level, body[0].why = labelLine, maybeHeading
	} else if len(body) > 0 {
		r.labelBySigns(body, 2-one(standsAlone(body, 0)))
	}
}

// settleBold makes plain lines of the bold ones, unless they mostly lead other lines.
func settleBold(list []*item) {
	bold, leading := filter(list, func(it *item) bool { return it.level == boldLine }), 0
	for i, it := range list {
		leading += one(it.level == boldLine && i+1 < len(list) && list[i+1].level > boldLine && (it.apart || i > 0 && list[i+1].level > plainLine))
	}
	if 2*leading < len(bold) || leading == 1 && len(bold) == 2 {
		for _, it := range bold {
			it.level = plainLine
		}
	}
}

// standsAlone is true of a line that is set apart above a block of several.
func standsAlone(body []*item, i int) bool {
	return body[i].apart && i+2 < len(body) && body[i+1].apart && !body[i+2].apart
}

// labelBySigns marks the headings that one sign shows, and reports whether there are any. The first line must have the
// sign, and so many lines in all, and each of them must be followed by one without.
func (r *reader) labelBySigns(body []*item, fewest int) bool {
	leads := func(i int) bool { return body[i].apart && i+1 < len(body) && !body[i+1].apart }
	bare := func(i int) bool { return !body[i].proved && !isNamed(body[i]) }
	stem, shared := stemOf(body[0].written), filter(words(body[0].text), not(minorWords.Has)) // by the lines that lead a block
	for i := 0; i < len(body) && len(shared) > 0; i++ {
		if leads(i) {
			shared = filter(words(opening(body[i].text)), func(word string) bool { return !isDigit(word[0]) && slices.Contains(shared, word) })
		}
	}
	for _, sign := range []struct {
		has func(i int) bool
		why *reason
	}{
		{func(i int) bool { return isWhen(body[i].text) }, nil},
		{func(i int) bool { return r.As == AsPicks && areKnownPeople(body[i].text, r.options.People) }, nil},
		{bare, maybeHeading},
		{func(i int) bool { return !body[i].proved && !strings.ContainsFunc(body[i].text, unicode.IsLower) }, maybeHeading},
		{func(i int) bool { return !body[i].proved && slices.ContainsFunc(words(body[i].text), isWhen) }, maybeHeading},
		{func(i int) bool { return !body[i].proved && stem != "" && stemOf(body[i].written) == stem }, maybeHeading},
		{func(i int) bool { return len(shared) > 0 && leads(i) && bare(i) }, maybeHeading},
		{func(i int) bool { return standsAlone(body, i) && bare(i) }, maybeHeading},
	} {
		if labels := linesWith(body, sign.has); len(labels) >= fewest {
			for _, it := range labels {
				it.level, it.why = labelLine, sign.why
			}
			return true
		}
	}
	return false
}

// linesWith returns the lines that have a sign, or none if the first lacks it or one of them has no other line below it.
func linesWith(body []*item, has func(i int) bool) (found []*item) {
	for i := 0; i < len(body) && (i == 0 || len(found) > 0); i++ {
		if !has(i) {
			continue
		}
		if i+1 == len(body) || has(i+1) {
			return nil
		}
		found = append(found, body[i])
	}
	return found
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
