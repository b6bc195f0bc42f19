package lists

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"supersimbros/game/internal/rules/identity"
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
	halfOfDay  = `(?:` + space + `?(?i:[ap]\.?` + space + `?m\b\.?|uhr))?`
	knownStamp = `(?:` + knownDate + `(?:,|` + space + `\pL{1,3})?` + space + `+` + clock + halfOfDay +
		`|\d{1,2}[:.]\d\d(?::\d\d)?` + halfOfDay + `(?:,?` + space + `+` + knownDate + `)?)`
	maxSpeakerLine = 120 // bytes
)

var (
	// "[17/12/2026, 18:02:11] Ana: Heat" and "12/03/2026 à 18:04 - Anaïs: Heat"
	stampFirst = pattern(`^(?:[\[(]` + beforeClock + clock + afterClock + `[\])]|\p{Nd}+[-/.年년]` + beforeClock + `\pL{0,2}[\pZ\pL]` + clock +
		`(?:(?:\pZ*\pL{1,7}\.?){0,3}\pZ[-–]|,)\pZ|` + knownStamp + `\pZ)\pZ*(?:[-–] )?`)
	// "Ana — Hier à 18:02" and "Ana, [17.12.2026 18:02]", with the message on the same line or the next.
	stampSecond = pattern(`^([^:=\d\t,;][^:=\t,;]*?)(?:(\pZ—\pZ+)` + beforeClock + clock + halfOfDay +
		`$|(?:,|\pZ[-–])?\pZ+[\[(]?` + knownStamp + `(?:[\])]?$|[\])]:))`)
	stampAlone = pattern(`^(?:[-–—]` + space + `)?[\[(]?` + knownStamp + `[\])]?(?: \(Read .*\))?$`)
	roundName  = pattern(`^[~@\pZ]+|^From (.+) to Everyone$`)
	pollVotes  = pattern(`^OPTION: | \(\d+ votes?\)$`)
)

// A message is one line that somebody wrote in a chat.
type message struct {
	line
	person    string // "" for the chat program's own lines
	continues bool   // it is a further line of the message above
	standIn   bool   // the chat program wrote it in the person's name
}

// isLinkTo takes a link that gives no film for the link to one only as part of the same message.
func (m message) isLinkTo(above message) bool {
	return m.person == above.person && linksTo(m.text, above.text) && (m.continues || !isStrayLink(m.text))
}

// chatIn returns the messages of a text, or nil if it is no chat. Each layout also counts the stamps that name a
// speaker, since a time alone is not enough: "3:10 to Yuma" is a film.
func chatIn(list []line) []message {
	first := sample(list)
	if !slices.ContainsFunc(first, func(l line) bool { return mayHaveClock(l.text) }) {
		return nil
	}
	for _, layout := range [...]func([]line) ([]message, int){stampsOnTheirOwn, stampsBeforeNames, stampsAfterNames} {
		_, heads := layout(first)
		if 2*heads >= len(first) || heads > 1 && 8*heads >= len(first) || heads > 0 && strings.HasPrefix(first[0].text, "Guild: ") {
			messages, _ := layout(list)
			return messages
		}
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

func isStamp(l line) bool { return mayHaveClock(l.text) && stampAlone().MatchString(l.text) }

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

// stampsBeforeNames reads WhatsApp, IRC and the text that Discord's exporters write. A stamped line with no colon is
// the program's own, unless it is a name and the message stands below.
func stampsBeforeNames(list []line) (messages []message, heads int) {
	last, head, stamps := stampShape(""), message{}, 0
	messages = make([]message, 0, len(list))
	for i, l := range list {
		stamp := last.leading(l.text)
		if stamp == "" {
			// An exporter adds {Reactions} or {Embed}, and a last line.
			if strings.HasPrefix(l.text, "{") && strings.HasSuffix(l.text, "}") || strings.HasPrefix(l.text, "Exported ") && i == len(list)-1 {
				head.person = ""
			}
			messages = append(messages, message{line: l, person: head.person, continues: head.text != ""})
			continue
		}
		rest, bracketed := l.text[len(stamp):], stamp[0] == '[' || stamp[0] == '('
		person, said, found := strings.Cut(rest, ":")
		switch nick, after, closed := strings.Cut(rest, "> "); {
		case closed && strings.HasPrefix(nick, "<"):
			person, said = nick[1:], after
		case !found && bracketed && i+1 < len(list) && last.leading(list[i+1].text) == "" && len(strings.Fields(rest)) <= maxNameWords+1:
			person = strings.TrimSuffix(rest, " (pinned)")
		case !found, strings.HasPrefix(said, "//"), strings.ContainsAny(person, ";\t"), len(person) > 2*maxNameBytes,
			!bracketed && (strings.Contains(person, ",") || franchises.Has(phraseOf(person))):
			person, said = "", rest
		}
		// An iPhone puts a left-to-right mark before whatever the person did not type, in every language.
		head = message{line: line{number: l.number, text: trim(said)}, person: person, standIn: strings.HasPrefix(said, " \u200e")}
		messages, stamps, heads = append(messages, head), stamps+1, heads+one(person != "")
	}
	return messages, heads * one(3*heads >= stamps)
}

// stampsAfterNames reads what is copied from Discord, Telegram and Google Chat. "See you at 8:30" has the shape of a
// name and a stamp, but nothing sets the stamp off.
func stampsAfterNames(list []line) (messages []message, heads int) {
	var person string
	for _, l := range list {
		var match []string
		if mayHaveClock(l.text) {
			match = stampSecond().FindStringSubmatch(l.text[:min(len(l.text), maxSpeakerLine)])
		}
		if match != nil && (match[2] != "" || containsAny(match[0], " – ", "]") ||
			couldBeName(match[1]) && !slices.ContainsFunc(words(match[1]), isChatWord)) {
			person, l.text, heads = match[1], trim(l.text[len(match[0]):]), heads+1
		}
		messages = append(messages, message{line: l, person: person})
	}
	return messages, heads
}

// stampsOnTheirOwn reads a chat whose stamps have lines to themselves. Slack puts the name above the stamp.
// Where the chat starts or ends with a stamp, the name is the first line between two.
func stampsOnTheirOwn(list []line) (messages []message, heads int) {
	nameLeads := isStamp(list[0]) || isStamp(list[len(list)-1]) && !isStamp(list[min(1, len(list)-1)])
	stampAt := func(i int) bool { return i < 0 || i >= len(list) || isStamp(list[i]) }
	var person string
	for i, l := range list {
		isName := nameLeads && stampAt(i-1) && !stampAt(i+1) || !nameLeads && stampAt(i+1) && i+1 < len(list) && (i == 0 || !stampAt(i-1))
		switch {
		case stampAt(i):
			heads++
		case isName && len(strings.Fields(l.text)) <= maxNameWords+1:
			person = strings.TrimSuffix(l.text, ":")
		default:
			messages = append(messages, message{line: l, person: person})
		}
	}
	if heads == 1 && len(list) == 3 && stampAt(1) { // one message
		return messages, len(list)
	}
	return messages, heads * one(2*heads < len(list))
}

// fromMessages weighs every message, and takes one for each person or, of watched films, all that are written as titles.
func (r *reader) fromMessages(messages []message) {
	r.answers = true
	messages = slices.DeleteFunc(messages, func(m message) bool { return m.text == "" })
	names, people := map[string]identity.Name{}, speakers{}
	for _, m := range messages {
		if _, known := names[m.person]; !known {
			names[m.person], _ = identity.ParseName(roundName().ReplaceAllString(trim(m.person), "$1")) // or nobody's
			people.add(names[m.person])
		}
	}
	lastFilm, inPoll, asked := identity.Film{}, false, false
	for i := 0; i < len(messages); i++ {
		m := messages[i]
		record := r.add(m.number, m.text)
		record.Person = names[m.person]
		isOther := func(word string) bool {
			key, found := people[word]
			return found && key != record.Person.Key() && !titleWords.Has(word)
		}
		film, weight, why := weigh(m.text, isOther)
		if next := messages[min(i+1, len(messages)-1)]; weight >= plain && next.isLinkTo(m) {
			r.mark(record, linkBelow)
			film, weight, why = weigh(m.text+" "+next.text, isOther)
			i++
		}
		inPoll = strings.HasPrefix(m.text, "POLL:") || inPoll && m.continues
		switch {
		case inPoll || strings.HasPrefix(m.text, "OPTION: "):
			film, record.Person, why = filmIn(pollVotes().ReplaceAllString(m.text, "")), "", poll
		case record.Person == "", m.standIn:
			film, why = identity.Film{}, nobodys
		case strings.HasPrefix(m.text, "+1") && !hasLetter(m.text):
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
		r.mark(record, why)
		if weight == doubtful && why == nil && capitalTail(film.Title, isOther) != "" { // the host may tick either
			tail := *record
			tail.Film.Title, tail.weight = capitalTail(film.Title, isOther), quoted
			r.Records = append(r.Records, tail)
		}
	}
	if r.As == AsPicks {
		r.choosePicks(true)
		return
	}
	r.reweigh(r.where(func(record *Record) bool { return record.Taken && record.weight > weak && record.weight < titled }))
	for _, record := range r.where(func(record *Record) bool { return record.Taken && record.weight < titled }) {
		r.mark(record, map[bool]*reason{true: smallTalk, false: maybeChatter}[record.weight <= weak])
	}
}
