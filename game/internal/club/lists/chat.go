package lists

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

const (
	space = `[\s\pZ]`
	// A clock may have words after it, such as PM, Uhr or "de la tarde".
	clock = `\p{Nd}{1,2}(?:[:.]| ?h ?)\p{Nd}{2}(?:[:.]\p{Nd}{2})?`
	// A stamp in any language is a clock among numbers and a few short words.
	beforeClock = `(?:[\p{Nd}\pZ\p{Cf}\t;,،./-]|\pL{1,11}['’]?\pL{0,3}[\pZ.,]|[年月日上下午]){0,24}?`
	afterClock  = `(?:[\p{Nd}\pZ\p{Cf},./-]|\pL{1,7}){0,24}?`
	// Where nothing sets a stamp off from the text, it has to be of a known form.
	monthName = `(?i:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?)`
	knownDate = `(?:\d{1,4}[-/.] ?\d{1,2}(?:[-/.] ?\d{1,4})?\.?|(?i:today|yesterday|heute|gestern|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)|` +
		monthName + ` \d{1,2}(?:st|nd|rd|th)?(?:,? \d{4})?|\d{1,2} ` + monthName + `(?: \d{4})?)`
	halfOfDay      = `(?:` + space + `?(?i:[ap]\.?` + space + `?m\b\.?|uhr))?`
	knownStamp     = `(?:` + knownDate + `(?:,|` + space + `\pL{1,3})?` + space + `+` + clock + halfOfDay + `|\d{1,2}[:.]\d\d(?::\d\d)?` + halfOfDay + `(?:,?` + space + `+` + knownDate + `)?)`
	maxSpeakerLine = 120 // bytes
)

var (
	// "[17/12/2026, 18:02:11] Ana: Heat" and "12/03/2026 à 18:04 - Anaïs: Heat"
	stampFirst = pattern(`^(?:[\[(]` + beforeClock + clock + afterClock + `[\])]|\p{Nd}+[-/.年년]` + beforeClock + `\pL{0,2}[\pZ\pL]` + clock +
		`(?:(?:\pZ*\pL{1,7}\.?){0,3}\pZ[-–]|,)\pZ|` + knownStamp + `\pZ)\pZ*(?:[-–] )?`)
	// "Ana — Hier à 18:02" and "Ana, [17.12.2026 18:02]", with the message on the same line or the next.
	stampSecond = pattern(`^([^:=\d\t,;][^:=\t,;]*?)(?:(\pZ—\pZ+)` + beforeClock + clock + halfOfDay + `$|(?:,|\pZ[-–])?\pZ+[\[(]?` + knownStamp + `(?:[\])]?$|[\])]:))`)
	stampAlone  = pattern(`^(?:[-–—]` + space + `)?[\[(]?` + knownStamp + `[\])]?(?: \(Read .*\))?$`)
	pollVotes   = pattern(`^OPTION: | \(\d+ votes?\)$`)
)

// A message is one line that somebody wrote in a chat.
type message struct {
	line
	person    string // "" for the chat program's own lines
	continues bool   // it is a further line of the message above
	standIn   bool   // the chat program wrote it in the person's name
}

// A chatForm finds who said what in one layout of chat.
type chatForm func([]line) []message

// chatFormOf returns the layout of the chat that starts with some lines, or nil.
func chatFormOf(first []line) chatForm {
	timed := filter(first, func(l line) bool { return mayHaveClock(l.text) })
	stamped := count(timed, func(l line) bool { return stampFirst().MatchString(l.text) })
	// A chat wants a speaker as well as a time: "3:10 to Yuma" is a film.
	isChat := func(spoken int) bool {
		return spoken > 0 && (2*spoken >= len(first) || spoken > 1 && 8*spoken >= len(first) ||
			strings.HasPrefix(first[0].text, "Guild: "))
	}
	alone := count(timed, isStamp)
	switch {
	case len(timed) > 0 && isChat(alone) && 2*alone < len(first) || alone == 1 && len(first) == 3 && isStamp(first[1]):
		return stampsOnTheirOwn
	case stamped > 0 && isChat(headsIn(first)) && 3*headsIn(first) >= stamped:
		return stampsBeforeNames
	case isChat(count(timed, func(l line) bool { _, _, found := cutSpeaker(l.text); return found })):
		return stampsAfterNames
	}
	return nil
}

// mayHaveClock spares most lines the slow patterns.
func mayHaveClock(text string) bool {
	for i := 1; i+2 < min(len(text), maxSpeakerLine); i++ {
		if strings.IndexByte(":.h", text[i]) >= 0 && (isDigit(text[i-1]) && isDigit(text[i+1]) && isDigit(text[i+2]) ||
			unicode.IsDigit(firstRune(strings.TrimPrefix(text[i+1:], " "))) && (text[i+1] >= utf8.RuneSelf || text[i-1:i+2] == " h ")) {
			return true
		}
	}
	return false
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func isStamp(l line) bool { return mayHaveClock(l.text) && stampAlone().MatchString(l.text) }

// headsIn counts the stamped lines that name a speaker.
func headsIn(list []line) int {
	heads, last := 0, stampShape("")
	for i := range list {
		if head, stamped := stampedMessage(list, i, &last); stamped && head.person != "" {
			heads++
		}
	}
	return heads
}

// A stampShape is the last stamp found. A chat writes them all alike, which spares most lines the slow pattern.
type stampShape string

// leading returns the time stamp that a text starts with, if any.
func (last *stampShape) leading(text string) string {
	alike := len(text) > len(*last) && text[len(*last)] > '9' && text[len(*last)] < utf8.RuneSelf &&
		(strings.HasSuffix(string(*last), "] ") || strings.HasSuffix(string(*last), "- "))
	for i := 0; alike && i < len(*last); i++ {
		alike = text[i] == (*last)[i] || isDigit(text[i]) && isDigit((*last)[i])
	}
	if alike {
		return text[:len(*last)]
	}
	stamp := stampFirst().FindString(text)
	*last = cmp.Or(stampShape(stamp), *last)
	return stamp
}

// stampedMessage reads a line that starts with a time stamp. With no colon after it, it is the program's own
// line, unless it is a name and the message stands below.
func stampedMessage(list []line, i int, last *stampShape) (message, bool) {
	stamp := last.leading(list[i].text)
	if stamp == "" {
		return message{}, false
	}
	rest := list[i].text[len(stamp):]
	bracketed := stamp[0] == '[' || stamp[0] == '('
	person, said, found := strings.Cut(rest, ":")
	if nick, after, ok := strings.Cut(rest, "> "); ok && strings.HasPrefix(nick, "<") {
		person, said, found = nick[1:], after, true
	}
	switch {
	case !found && bracketed && i+1 < len(list) && last.leading(list[i+1].text) == "" && len(strings.Fields(rest)) <= maxNameWords+1:
		person = strings.TrimSuffix(rest, " (pinned)")
	case !found, strings.HasPrefix(said, "//"), strings.ContainsAny(person, ";\t"), len(person) > 2*maxNameBytes,
		!bracketed && (strings.Contains(person, ",") || franchises.Has(phraseOf(person))):
		person, said = "", rest
	}
	// An iPhone puts a left-to-right mark before whatever the person did not type, in every language.
	return message{line: line{number: list[i].number, text: trim(said)}, person: person, standIn: strings.HasPrefix(said, " \u200e")}, true
}

// stampsBeforeNames reads WhatsApp, IRC and the text that Discord's exporters write.
func stampsBeforeNames(list []line) (messages []message) {
	var person string
	var inline bool
	var last stampShape
	messages = make([]message, 0, len(list))
	for i, l := range list {
		said, stamped := stampedMessage(list, i, &last)
		switch {
		case stamped:
			person, inline = said.person, said.text != ""
		case strings.HasPrefix(l.text, "{") && strings.HasSuffix(l.text, "}"), // {Reactions}, {Attachments}, {Embed}
			strings.HasPrefix(l.text, "Exported ") && i == len(list)-1:
			said, person = message{line: l}, ""
		default:
			said = message{line: l, person: person, continues: inline}
		}
		messages = append(messages, said)
	}
	return messages
}

// cutSpeaker reads a name and then a time stamp. "See you at 8:30" has the shape, and no name.
func cutSpeaker(text string) (person, said string, found bool) {
	if !mayHaveClock(text) {
		return "", text, false
	}
	match := stampSecond().FindStringSubmatch(text[:min(len(text), maxSpeakerLine)])
	if match == nil {
		return "", text, false
	}
	setOff := match[2] != "" || strings.Contains(match[0], " – ") || strings.Contains(match[0], "]")
	if !setOff && (!couldBeName(match[1]) || slices.ContainsFunc(words(match[1]), isChatWord)) {
		return "", text, false
	}
	return match[1], trim(text[len(match[0]):]), true
}

// stampsAfterNames reads what is copied from Discord, Telegram and Google Chat.
func stampsAfterNames(list []line) (messages []message) {
	var person string
	for _, l := range list {
		if speaker, said, found := cutSpeaker(l.text); found {
			person, l.text = speaker, said
		}
		messages = append(messages, message{line: l, person: person})
	}
	return messages
}

// stampsOnTheirOwn reads a chat whose stamps have lines to themselves. Slack puts the name above the stamp.
// Where the chat starts or ends with a stamp, the name is the first line between two.
func stampsOnTheirOwn(list []line) (messages []message) {
	nameLeads := isStamp(list[0]) || isStamp(list[len(list)-1]) && !isStamp(list[min(1, len(list)-1)])
	stampAt := func(i int) bool { return i < 0 || i >= len(list) || isStamp(list[i]) }
	var person string
	for i, l := range list {
		isName := stampAt(i+1) && i+1 < len(list) && (i == 0 || !stampAt(i-1))
		if nameLeads {
			isName = stampAt(i-1) && !stampAt(i+1)
		}
		switch {
		case stampAt(i):
		case isName && len(strings.Fields(l.text)) <= maxNameWords+1:
			person = strings.TrimSuffix(l.text, ":")
		default:
			messages = append(messages, message{line: l, person: person})
		}
	}
	return messages
}

func (r *reader) fromChat(text string, form chatForm) error {
	list, err := allLines(text)
	if err == nil {
		r.fromMessages(form(list))
	}
	return err
}

// fromMessages weighs every message, and takes one for each person or, of watched films, all that are written as titles.
func (r *reader) fromMessages(messages []message) {
	r.answers = true
	messages = slices.DeleteFunc(messages, func(m message) bool { return m.text == "" })
	names, people := map[string]identity.Name{}, speakers{}
	for _, m := range messages {
		if _, known := names[m.person]; !known {
			names[m.person], _ = identity.ParseName(strings.TrimLeft(trim(strings.TrimPrefix(trim(m.person), "~")), "@")) // or nobody's
			people.add(names[m.person])
		}
	}
	var lastFilm identity.Film
	inPoll, asked := false, false
	for i := 0; i < len(messages); i++ {
		m := messages[i]
		record := r.add(m.number, m.text)
		record.Person = names[m.person]
		isOther := func(word string) bool {
			key, found := people[word]
			return found && key != record.Person.Key() && !titleWords.Has(word)
		}
		film, weight, why := weigh(m.text, isOther)
		if next := i + 1; next < len(messages) && weight >= plain && sharesLink(m, messages[next]) {
			r.mark(record, linkBelow, m.text)
			film, weight, why = weigh(m.text+" "+messages[next].text, isOther)
			i = next
		}
		inPoll = strings.HasPrefix(m.text, "POLL:") || inPoll && m.continues
		switch {
		case inPoll || strings.HasPrefix(m.text, "OPTION: "):
			film, _ = parse.Film(pollVotes().ReplaceAllString(m.text, "")) // none if it cannot be one
			record.Person, why = "", poll
		case record.Person == "", m.standIn:
			film, why = identity.Film{}, nobodys
		case strings.HasPrefix(m.text, "+1") && !strings.ContainsFunc(m.text, unicode.IsLetter):
			film, why = lastFilm, seconded
		case asked && weight >= plain && weight <= titled && !strings.Contains(film.Title, " ") && !film.Is(lastFilm):
			weight = doubtful // it may answer "what shall we eat?"
		case weight == titled && strings.HasSuffix(film.Title, " "+lastFilm.Title) && !strings.Contains(film.Title, ":"):
			weight = doubtful // it may be talk of the film above
		case weight >= plain:
			lastFilm = film
		}
		asked = lastFilm.Label() != "" && weight < plain && strings.HasSuffix(m.text, "?") && !asksForFilm(m.text, words(m.text))
		record.Film, record.weight = film, weight
		r.mark(record, why, m.text)
		if weight == doubtful && why == nil {
			if film.Title = capitalTail(film.Title, isOther); film.Title != "" { // the host may tick either
				r.Records = append(r.Records, Record{Pick: house.Pick{Person: record.Person, Film: film}, Line: m.number, Taken: true, weight: quoted, text: m.text})
			}
		}
	}
	if r.As == AsPicks {
		r.choosePicks(true)
		return
	}
	r.reweigh(r.where(func(record *Record) bool { return record.Taken && record.weight > weak && record.weight < titled }))
	for _, record := range r.where(func(record *Record) bool { return record.Taken && record.weight < titled }) {
		r.mark(record, map[bool]*reason{true: smallTalk, false: maybeChatter}[record.weight <= weak], record.text)
	}
}

// sharesLink reports whether a message is the link to the film in the one before. A link that gives no film is
// taken for one only as part of the same message.
func sharesLink(film, link message) bool {
	if link.person != film.person || !linksTo(link.text, film.text) {
		return false
	}
	_, err := parse.Film(link.text)
	return err == nil || link.continues
}
