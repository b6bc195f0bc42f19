package lists

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// What a line shares with the others of a numbered or bracketed kind: "Meeting 3 (at Ana's)", "3. evening", "[Heists]".
var numberedStem = pattern(`^(?:(\PN*\pL\PN*)\pN|(\PL*?)\pN+\.? ?(\pL+)|([\[【<《]))`)

func (it *item) stem() string {
	match := numberedStem().FindStringSubmatch(opening(it.marker + it.text))
	return strings.Join(match[min(1, len(match)):], "#")
}

func (it *item) isBare() bool { return !it.proved && !isNamed(it.text) }

// isAboveBlock is true of a line that is followed by a blank line, and then by several lines with none between them.
func (it *item) isAboveBlock() bool {
	return it.next != nil && it.next.apart && it.next.next != nil && !it.next.next.apart
}

// link points each line to the one after it in a list.
func link(list []*item) {
	for i, it := range list {
		it.next = cmp.Or(list[i+1 : min(i+2, len(list))]...)
	}
}

// findLabels finds the headings that have no mark of one. Bold is no mark unless most bold lines lead others.
func (r *reader) findLabels(list []*item) {
	link(list)
	bold := filter(list, at(boldLine))
	leading := count(bold, func(it *item) bool {
		return it.next != nil && it.next.level > boldLine && (it.apart || it.next.level > plainLine)
	})
	for i, it := range list {
		if it.level == boldLine && (2*leading < len(bold) || leading == 1 && len(bold) == 2) {
			it.level = plainLine
		}
		opens := i == 0 && soundsLikeHeading(it.text) && (it.next != nil || roleOf(it.text) == Title) ||
			i < 2 && it.isAboveBlock() && isGroupName(it.text)
		if it.level == plainLine && !it.proved && (opens || it.next != nil && isSectionName(it.text)) {
			it.level = labelLine
		}
	}
	bulleted := len(list) > 1 && list[0].level == listedLine && list[1].level == plainLine // Bullets may mark the headings.
	body := filter(list, func(it *item) bool { return it.level == plainLine || it.level == listedLine && bulleted })
	// The first line may name the whole list.
	link(body)
	if len(body) > 2 && body[0].isBare() && body[1].apart && r.labelBySign(body[1:], 2) {
		body[0].level, body[0].why = labelLine, maybeHeading
	} else if len(body) > 0 {
		r.labelBySign(body, 2-one(body[0].apart && body[0].isAboveBlock()))
	}
}

// labelBySign looks for a sign of headings, such as being a month or all in capitals, and marks the lines that have it.
// It reports whether one fits: the first line has it, at least fewest lines do, and each is followed by a line without it.
func (r *reader) labelBySign(body []*item, fewest int) bool {
	const sure = 2 // The first two signs prove a heading. The others only raise a doubt.
	stem, telling := body[0].stem(), filter(words(opening(body[0].text)), func(word string) bool { return !minorWords.Has(word) && !isDigit(word[0]) })
	for i, sign := range []func(*item) bool{
		func(it *item) bool { return isWhen(it.text) },
		func(it *item) bool { return r.As == AsPicks && areKnownPeople(it.text, r.options.People) },
		(*item).isBare,
		func(it *item) bool { return !strings.ContainsFunc(it.text, unicode.IsLower) },
		func(it *item) bool { return slices.ContainsFunc(words(it.text), isWhen) },
		func(it *item) bool { return stem != "" && it.stem() == stem },
		func(it *item) bool {
			return it.apart && it.next != nil && !it.next.apart && it.isBare() &&
				slices.ContainsFunc(words(opening(it.text)), func(word string) bool { return slices.Contains(telling, word) })
		},
		func(it *item) bool { return it.apart && it.isAboveBlock() && it.isBare() },
	} {
		has := func(it *item) bool { return !it.proved && sign(it) }
		headsNothing := func(it *item) bool { return has(it) && (it.next == nil || has(it.next)) }
		if !has(body[0]) || slices.ContainsFunc(body, headsNothing) || count(body, has) < fewest {
			continue
		}
		for _, it := range filter(body, has) {
			it.level = labelLine
			if i >= sure {
				it.why = maybeHeading
			}
		}
		return true
	}
	return false
}

// findOddLines doubts a film that is unlike its neighbours: a sentence among titles, or a line that lacks the year or
// the name that the others have. Lacking only the year is odd if four lines in five have one.
func (r *reader) findOddLines(list []*item) {
	proved, halved := count(list, isProved), most(sample(list), hasHalves)
	bare := filter(list, func(it *item) bool {
		_, _, picked := cutPickedBy(it.text)
		return it.isBare() && it.why == nil && it.emphasis == "" && !picked && (!halved || !hasHalves(it))
	})
	small, few := count(bare, func(it *item) bool { return startsSmall(it.text) }), len(list)-len(bare) > 1 && 2*len(bare) <= len(list)
	loose := !most(sample(list), func(it *item) bool { return isTitleCase(it.title()) })
	for _, it := range bare {
		title := it.title()
		usual := startsSmall(title) && 2*small > len(list) || !startsSmall(title) && isListed(it) && loose && lastRune(title) != '.'
		sentence := isProse(title) && !usual ||
			startsSmall(title) && 3*small <= len(list) && strings.Count(title, " ") > 1 &&
				!strings.Contains(title, ",") && !opensAsTitle(title, words(title))
		switch {
		case sentence, len(list) == 1 && strings.Count(title, ",") > 1, strings.Count(title, "\t") > 1, strings.Contains(title, "~~ "),
			it == list[0] && len(list) > 2 && strings.Contains(strings.ToLower(title), "film"),
			few && (!looksLikeTitle(title) || strings.HasSuffix(title, ")") || isGroupName(title)),
			5*proved >= 4*len(list) && (r.As != AsPicks || it == list[0]), r.As != AsPicks && few && proved > 1 && r.dated:
			it.why = oddOneOut
		}
	}
}

// findOddPlaces doubts a film with no year for where it stands: without the bullet, date or name of the others, below
// the film that starts each block, or in a section that has only people, or no year while the other sections are full of them.
func (r *reader) findOddPlaces(list []*item) {
	isMarked := func(it *item) bool {
		return it.level != plainLine || r.As != AsPicks && it.proved && isNamed(it.text)
	}
	marked, proved, sections := count(list, isMarked), count(list, isProved), map[*item][]*item{}
	blocks := proved > 1 && (all(list, func(it *item) bool { return it.proved == it.apart }) ||
		!hasDigit(list[0].marker) && all(list, func(it *item) bool { return it.proved == (it.marker != list[0].marker) }))
	for _, it := range list {
		sections[it.parent] = append(sections[it.parent], it)
	}
	for above, section := range sections {
		isPerson := func(it *item) bool { return areKnownPeople(it.text, r.options.People) }
		odd := above != nil && len(section) > 1 && len(section) < len(list) && !slices.ContainsFunc(section, isProved) &&
			(3*count(section, isPerson) >= len(section) || r.As != AsPicks && proved > 1 && proved+len(section) == len(list) && !isGroupName(above.text))
		for _, it := range section {
			if it.why == nil && it.isBare() && (odd || blocks || !isMarked(it) && marked > 1 && 2*marked >= len(list)) {
				it.why = oddOneOut
			}
		}
	}
}

// isSectionName is true of the few words that are a heading wherever they stand alone.
func isSectionName(text string) bool {
	phrase := phraseOf(text)
	return sectionNames.Has(strings.Trim(strings.ReplaceAll(phrase, "tv", ""), " ")) || toWatchPhrases.Has(strings.TrimPrefix(strings.TrimPrefix(phrase, "still "), "want "))
}

// isGroupName is true of a text that sounds as if it heads some films: a genre, a month, a year or a list's own name.
func isGroupName(text string) bool {
	return groupWords.Has(phraseOf(text)) || soundsLikeHeading(text) || isWhen(text) || isToWatch(text) || saysWatched(text)
}

func isToWatch(text string) bool {
	return len(text) <= maxHeaderBytes && toWatchPhrases.Among(words(text))
}

func saysWatched(text string) bool {
	parts := words(text)
	return len(parts) <= 2 && slices.ContainsFunc(parts, func(word string) bool { return len(word) > 2 && word != "yes" && watchedStates.Has(word) })
}

// isWhen is true of a date, a month or a year of the last decades.
func isWhen(text string) bool {
	_, rest, found := parse.CutDate(text)
	_, afterMonth, month := parse.CutDate("1 " + text)
	return found && rest == "" || month && afterMonth == "" || identity.YearOf(text) > 2012
}

func soundsLikeHeading(text string) bool {
	return len(text) <= maxHeaderBytes && (headingPhrases.Among(words(text)) || roleOf(text) == Title || roleOf(text) == nameColumn)
}

var (
	// "Dark: Season 1: Secrets", "Brigade: Épisode 6", "Fargo (TV series)" and "Dark S01E02"
	episodeTitle = pattern(`(?i)(?:[:,(]| [-–—]) ?(?:(?:` + seasonWords + `) ?\d|(?:limited|mini|tv|tv mini)[ -]*s[eé]ries?\b)|` +
		`[:(] ?(?:` + episodeWords + `) \d+\)?$|\bs\d\d? ?e\d\d?\b|\bseason \d+$`)
	// A word and a number, as a season or an episode is named in any language.
	numberedPart = pattern(`^(?:[\pL ]+\.? ?\d{1,3}(?: ?[\p{Han}\p{Katakana}\p{Hangul}]+)?|\d{1,3}\.? ?\pL+)$|\(\pL+ \d{1,3}\)$`)
)

// findSeries leaves out episodes where no column says what a row is. Streaming services write them as
// "Series: Season: Episode", so the signs are a numbered middle part, and many titles that share their first part.
// In a long history that is full of episodes, any title with a colon may be one. A film with a year or an id is never
// judged by its neighbours.
func (r *reader) findSeries() {
	const manyInList, manyInHistory = 4, 2 // titles with one first part
	const longHistory = 12                 // episodes
	parted := r.where(func(record *Record) bool {
		return (record.Taken || record.Unsure) && !record.exact && mayBeEpisode(record)
	})
	seen, series, titles := map[string]bool{}, map[string]bool{}, map[string]int{}
	for _, record := range parted {
		head, _, _ := strings.Cut(record.Film.Title, ": ")
		if isEpisode(record) {
			r.mark(record, notFilm)
			series[head] = true
		} else if record.Film.Bare() && head != record.Film.Title && !seen[record.Film.Title] {
			seen[record.Film.Title] = true
			titles[head]++
		}
	}
	episodes := count(parted, func(record *Record) bool { return record.why == notFilm })
	history, mostlySeries := r.history || len(series) > 1, episodes >= longHistory && 3*episodes > len(r.Records)
	for _, record := range filter(parted, func(record *Record) bool { return record.Taken && record.Film.Bare() }) {
		parts := strings.Split(record.Film.Title, ": ")
		sharing, last, franchise := titles[parts[0]], parts[len(parts)-1], franchises.Has(phraseOf(parts[0]))
		numbered := numberedPart().MatchString(last) && !sequelWords.Has(words(last)[0])
		switch {
		case len(parts) == 1, franchise && !series[parts[0]] && len(parts) == 2:
		case history && sharing >= manyInList && !franchise:
			r.mark(record, notFilm)
		case series[parts[0]], history && (sharing >= manyInHistory || len(parts) > 2 || numbered || mostlySeries),
			sharing >= manyInList && !franchise:
			r.mark(record, maybeSeries)
		}
	}
}

// mayBeEpisode spares most titles the slow patterns.
func mayBeEpisode(record *Record) bool {
	_, rest, _ := strings.Cut(record.text, record.Film.Title)
	return containsAny(strings.ToLower(record.Film.Title+rest), ":", "seas", "eri", "éri", "e0", "e1", "e2", "staffel", "saison", "tempor")
}

// isEpisode goes by one title alone: it names a season or an episode, or has a numbered part in its middle.
func isEpisode(record *Record) bool {
	title, parts := record.Film.Title, strings.Split(record.Film.Title, ": ")
	head := phraseOf(parts[0])
	switch {
	case head == "star wars", strings.HasPrefix(head, "open season"): // films that are numbered like episodes
		return len(parts) > 3
	case record.Film.Year != 0 && len(parts) == 1:
		_, title, _ = strings.Cut(record.text, title) // "Dark (2017) - Season 1"
	case len(parts) > 2 && record.Film.Bare() && !franchises.Has(head) && slices.ContainsFunc(parts[1:len(parts)-1], numberedPart().MatchString):
		return true
	}
	return strings.HasPrefix(title, ": ") || episodeTitle().MatchString(title)
}

// isOtherKind reads a cell of a column such as Type, or a heading.
func isOtherKind(kind string) bool {
	return kind != "" && (otherKinds.Has(phraseOf(kind)) || containsAny(strings.ToLower(kind), kindStems...))
}

// isNoFilm is true of what a log says of a night with no film.
func isNoFilm(title string) bool {
	const longest = 50 // bytes
	title, _, _ = strings.Cut(title, " (")
	onlyDate := (strings.Count(title, "/") == 2 || len(title) == len(time.DateOnly)) && !hasLetter(title) && parse.IsDateCell(title)
	setOff := strings.ContainsRune("-–—(", firstRune(title)) && strings.ContainsRune("-–—)", lastRune(title))
	return len(title) <= longest && (onlyDate || setOff || noFilm().MatchString(phraseOf(title)))
}
