package lists

import (
	"slices"
	"strings"
	"unicode"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

// A weight is how much a text is like the name of a film.
type weight uint8

const (
	chatter  weight = iota // "lol", "see you there"
	weak                   // mostly everyday words, as in "catch me if you can"; it counts only if its writer named no film
	quoted                 // the capitalised end of a sentence: the Volver of "yo propongo Volver"
	doubtful               // "yo propongo Volver", "Fargo?"
	plain                  // "fargo", "Blade runner", "Llego tarde"
	titled                 // "Blade Runner", "the big lebowski"
	marked                 // it has a year or a film's link
	chosen                 // its writer says so: "my pick is Fargo", "Ana=Fargo"
)

var (
	afterthought = pattern(`(?i)` + space + `*\x{200e}?(?:<[^<>/]*>|\((?:edited|bearbeitet|modifié|editado)\))$|(?:^| ):[\w+-]+:|` +
		` [:;]-?[()DP]$|^~+[^~]+~+ `)
	// In a script with no capitals, one short word stands for them.
	oneNoun = pattern(`^\S{0,7}\pL$`)
)

// weigh finds the film that a message would name, and how likely it is to. A reason means that it cannot be a pick.
func weigh(text string, isSpeaker func(word string) bool) (identity.Film, weight, *reason) {
	if isStandIn(strings.ToLower(text)) && !parse.IsLink(text) {
		return identity.Film{}, chatter, nobodys
	}
	if strings.ContainsAny(text, ">):;~") { // the pattern is slow
		text = afterthought().ReplaceAllString(text, "")
	}
	text, chooses := withoutLeads(identity.CleanText(text))
	mention, err := parse.ReadMention(text)
	if err != nil && parse.HasLink(text) {
		return identity.Film{}, chatter, strayLink
	}
	title, hesitant := withoutTails(mention.Title)
	w, remark := weighTitle(title, isSpeaker), words(mention.Remark)
	switch {
	case mention.TMDB != 0 || mention.IMDb != "":
		if w < plain && mention.Year == 0 {
			title = "" // words about the link
		}
		w = marked
	case len(remark) > 0 && reactions.Has(remark[0]), strings.HasPrefix(title, "I ") && reactions.Has(strings.Fields(title)[1]):
		w = min(w, weak)
	case startsSmall(mention.Remark) && !tails.Has(mention.Remark) && strings.Contains(text, ") "+mention.Remark): // the sentence goes on
		w = doubtful
	case mention.Marked && (w >= plain || capitalTail(title, noSpeaker) == ""):
		w = marked
	case parse.HasLink(text) && !strings.Contains(text, "boxd.it/"):
		w = min(w, weak)
	case hesitant && !chooses:
		w = min(w, doubtful)
	}
	if chooses && (w >= titled || w == plain && !strings.Contains(title, " ")) {
		w = chosen
	}
	mention.Title = title
	return mention.Film, w, nil
}

// isStandIn is true of what a chat program writes in place of a message, such as "<Media omitted>".
func isStandIn(small string) bool {
	_, opens := standInOpeners.CutFrom(small)
	return standIns.Has(small) || opens || standInOpeners.Has(small) || containsAny(small, standInParts...) ||
		strings.ContainsAny(small, `<-_>@[“"`) && markedStandIn().MatchString(small)
}

// withoutLeads takes off "ok, my pick is", and reports whether those words make a choice. It tells "What about Fargo?"
// from "What About Bob?".
func withoutLeads(text string) (rest string, chooses bool) {
	const mostLeads = 3
	for range mostLeads {
		said := strings.ReplaceAll(text, "’", "'")
		rest, choice := choosing.CutFrom(said)
		if !choice {
			rest, _ = suggesting.CutFrom(strings.TrimRight(said, "?"))
		}
		lead := strings.TrimSuffix(said[:max(0, strings.LastIndex(said, rest))], " ")
		if rest == "" || lead == "" || strings.Contains(lead, " ") && !strings.ContainsAny(lead, ":,") && isTitleCase(lead) {
			break
		}
		text, chooses = rest, chooses || choice
	}
	return text, chooses
}

// withoutTails takes off "please" and the like, and reports whether the title was asked or exclaimed.
func withoutTails(title string) (rest string, hesitant bool) {
	bare := strings.TrimRight(title, "?!.…* ")
	for at := range len(bare) {
		if bare[at] == ' ' && tails.Has(bare[at+1:]) && isTitleCase(bare[:at]) {
			return strings.TrimRight(bare[:at], " ,-"), false
		}
	}
	switch marks, length := title[len(bare):], 1+strings.Count(bare, " "); {
	case marks == "!":
		return title, length == 1
	case strings.ContainsAny(marks, "?!") && length <= 2:
		return bare, true
	case marks == "." && length == 1 && !strings.Contains(bare, "."), marks == "*" && !strings.Contains(bare, "*"): // a correction
		return bare, false
	}
	return title, false
}

// weighTitle goes by how a text is written. Known words can only lower its weight, and what is neither written as a
// title nor known for chatter stays in doubt.
func weighTitle(title string, isSpeaker func(word string) bool) weight {
	if !hasLetter(title) {
		if len(title) >= 3 && len(title) <= 4 && title != "100" && strings.Trim(title, "0123456789½") == "" {
			return titled // 1917 and 8½, but not 8, 7:30 or 100%
		}
		return chatter
	}
	parts := words(title)
	if !strings.Contains(title, " ") {
		parts = []string{strings.Join(parts, "")} // M*A*S*H is one word
	}
	whole := strings.Join(parts, " ")
	asTitle := isTitleCase(title) && (len(parts) == 1 || strings.ContainsFunc(title, unicode.IsLower))
	major := filter(parts, func(word string) bool { return len(parts) == 1 || !minorWords.Has(word) })
	talk := count(major, func(word string) bool {
		return isChatWord(word) || isSpeaker(word) || len(word) <= 2 && isDigit(word[0])
	})
	addressed := slices.ContainsFunc(parts, isSpeaker)
	_, afterDate, dated := parse.CutDate(title)
	switch {
	case everydayFilms.Has(whole) && asTitle:
		return titled
	case everydayFilms.Has(whole), doubleFilms.Has(whole), addressed && len(parts) == 1 && unicode.IsLetter(lastRune(title)):
		return weak
	case greetings.Has(whole), laughter.Among(parts), title[0] == '@', dated && afterDate == "",
		talk == len(major) && (addressed || len(parts) == 1 || !asTitle):
		return chatter
	case asTitle && (len(parts) == 2 && addressed || onlySeemsTitle(title, parts)):
		return doubtful
	case asTitle, isCaseless(title) && oneNoun().MatchString(title) && !sentenceLike().MatchString(title):
		return titled
	}
	tail, spoken := capitalTail(title, isSpeaker), reactions.Among(parts) || giveaways.Among(parts) || talkWords.Among(parts)
	switch {
	case opensAsTitle(title, parts) && !spoken && 2*talk <= len(major):
		return titled
	case tail != "":
		return doubtful
	case giveaways.Among(parts), strings.HasSuffix(title, "?"):
		return chatter
	case 2*talk > len(major), len(parts) > mostTitleWords, addressed:
		return weak
	case len(parts) > 1 && (subjects.Has(parts[0]) || firstPersons.Has(parts[0])):
		return doubtful
	}
	return plain
}

// onlySeemsTitle is true of talk that has a title's capitals: "Arriving 19:30", "Lieber Fargo" and "Fargo or Jaws".
func onlySeemsTitle(text string, parts []string) bool {
	_, rest, _ := strings.Cut(text, " ")
	opens := len(parts) > 1 && talkOpeners.Has(parts[0]) || len(parts) > 2 && parts[0] != "i" && firstPersons.Has(parts[0]) && isTitleCase(text)
	return opens || mayHaveClock(rest) || unicode.Is(unicode.Hiragana, lastRune(text)) && verbEnding().MatchString(text) ||
		containsAny(text, " / ", " or ") && !strings.ContainsAny(text, ":(")
}

func noSpeaker(string) bool { return false }

// capitalTail returns the end of a sentence from its first capital that could start a title, or "".
func capitalTail(text string, isSpeaker func(word string) bool) string {
	fields := strings.Fields(text)
	for i := 1; i < len(fields) && !isTitleCase(text) && strings.ContainsFunc(text, unicode.IsLower); i++ {
		parts := words(fields[i])
		known := len(parts) == 0 || isSpeaker(parts[0]) || isChatWord(parts[0]) && !everydayFilms.Has(parts[0])
		if !known && unicode.IsUpper(firstRune(strings.TrimLeft(fields[i], `"“„«*_`))) {
			return parse.Unwrap(strings.TrimRight(strings.Join(fields[i:], " "), "?!."))
		}
	}
	return ""
}

// opensAsTitle is true of a short phrase that starts with an article or a mark, as "Le dîner de cons" does.
func opensAsTitle(text string, parts []string) bool {
	const longest = 8 // words
	return len(parts) > 1 && len(parts) <= longest && (articles.Has(parts[0]) || text[0] == '*' || text[0] == '[') &&
		!strings.ContainsRune("?.", lastRune(text))
}

// looksLikeTitle goes by capitals and the first word alone.
func looksLikeTitle(text string) bool {
	return isTitleCase(text) && !isProse(text) || isCaseless(text) || !startsSmall(text) && opensAsTitle(text, words(text))
}

// isProse is true of what is too long for a title, or is punctuated or worded as a sentence.
func isProse(text string) bool {
	const short, long = 4, 10 // words
	length := 1 + strings.Count(text, " ")
	if length < short-1 || isTitleCase(text) || parse.HasYear(text) {
		return false
	}
	parts := words(text)
	worded := length > short && (startsSmall(text) || length > short+1 && strings.Contains(text, ", ") || count(parts, isChatWord) > 2)
	return length >= long || strings.ContainsRune(".!", lastRune(text)) || worded && !opensAsTitle(text, parts)
}

// isLongSentence is true of what neither a year nor a link makes a title of.
func isLongSentence(text string) bool {
	return strings.Count(text, " ") >= mostTitleWords && !isTitleCase(text)
}

// isSpoken is for an answer in a list, which is a title unless it is a sentence round one, or asks something.
// Among answers that have a capital on each word, less is needed to stand out.
func isSpoken(text string, amongTitles bool) bool {
	parts := words(text)
	if len(parts) < 2 || isTitleCase(text) || opensAsTitle(text, parts) && !talkWords.Among(parts) {
		return onlySeemsTitle(text, parts)
	}
	tail := capitalTail(text, noSpeaker)
	if tail == "" {
		return strings.HasSuffix(text, "?") && slices.ContainsFunc(parts, isChatWord) || tails.Has(parts[len(parts)-1]) ||
			amongTitles && startsSmall(text) && len(parts) > 2
	}
	lead := parts[:max(len(parts)-len(words(tail)), 1)]
	standsOut := amongTitles && !minorWords.Has(lead[len(lead)-1]) && isTitleCase(tail)
	return startsSmall(text) || len(lead) > 1 && (firstPersons.Has(parts[0]) || talkWords.Among(lead) || standsOut)
}

// isStamped is true of what may be a line of a chat whose layout is not known: a clock, and later a colon or a bracket.
func isStamped(text string) bool {
	end := max(strings.LastIndex(text, ": "), strings.LastIndex(text, "] "))
	return end > 0 && mayHaveClock(text[:end])
}

// isPlainChatter is for a line of a list, which is chatter only if it cannot be a film.
func isPlainChatter(text string) bool {
	if len(text) > maxSpeakerLine || isTitleCase(text) && strings.Contains(text, " ") && !mayHaveClock(text) {
		return false
	}
	parts := words(text)
	talk := laughter.Among(parts) || greetings.Has(phraseOf(text)) || strings.HasPrefix(strings.ToLower(text), "haha") ||
		strings.HasSuffix(text, "?") && giveaways.Among(parts)
	return len(parts) == 0 && strings.Trim(text, "?$!") != "" || // there are films of those names
		text == "+1" || strings.HasSuffix(text, " omitted>") || hasLetter(text) && isStamp(line{text: text}) ||
		talk && !strings.ContainsFunc(text[1:], unicode.IsUpper)
}

func isChatWord(word string) bool {
	const giggleLetters = "abcehijklmnopsy0123456789" // spares most words the slow pattern
	return everyday.Has(word) || giveaways.Has(word) || laughter.Has(word) ||
		!isDigit(word[len(word)-1]) && strings.Trim(word, giggleLetters) == "" && giggle().MatchString(word)
}

// isTitleCase reports whether a text has capitals, and one on each word but the minor ones.
func isTitleCase(text string) bool {
	started, endsSmall := false, false
	for word := range strings.FieldsSeq(text) {
		endsSmall = startsSmall(word)
		if endsSmall && (!started || !minorWords.Has(strings.TrimRight(word, ".,:"))) {
			return false
		}
		started = true
	}
	return !endsSmall && strings.ContainsFunc(text, unicode.IsUpper)
}

// isSentenceCase is true of a title as most languages write it, unless a word or its end shows it to be talk.
func isSentenceCase(text string) bool {
	return unicode.IsUpper(firstRune(text)) && !isTitleCase(text) && unicode.IsLetter(lastRune(text)) && !talkWords.Among(words(text))
}

// isCaseless is true of numbers, and of scripts that have no capitals.
func isCaseless(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsUpper(r) || unicode.IsLower(r) })
}
