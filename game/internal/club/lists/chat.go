package lists

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

const (
	space        = `[\s\pZ]`
	clockPattern = `(?:[上下]午` + space + `?)?\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:` + space + `?(?i:[ap]\.?` + space + `?m\b\.?|uhr))?`
	monthPattern = `(?i:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?)`
	datePattern  = `(?:\d{1,4}[-/.] ?\d{1,2}(?:[-/.] ?\d{1,4})?\.?|(?i:today|yesterday|heute|gestern|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)|` +
		monthPattern + ` \d{1,2}(?:st|nd|rd|th)?(?:,? \d{4})?|\d{1,2} ` + monthPattern + `(?: \d{4})?)`
	stampPattern = `(?:` + datePattern + `(?:,|` + space + `(?:at|um))?` + space + `+` + clockPattern + `|` +
		clockPattern + `(?:,?` + space + `+` + datePattern + `)?)`
	maxSpeakerLine = 120 // bytes
)

var (
	// "[17/12/2026, 18:02:11] Ana: Heat" and "12/17/26, 6:02 PM - Ana: Heat"
	stampFirst = pattern(`^(?:[\[(]` + stampPattern + `[\])]|` + stampPattern + `\pZ)\pZ*(?:[-–] )?`)
	// "Ana — Today at 6:02 PM" and "Ana, [17.12.2026 18:02]", with the message on the same line or the next.
	stampSecond = pattern(`^([^:=\d\t,;][^:=\t,;]*?)(,|` + space + `[-–—])?\pZ+[\[(]?` + stampPattern + `(?:[\])]?$|[\])]:)`)
	stampAlone  = pattern(`^(?:[-–—]` + space + `)?[\[(]?` + stampPattern + `[\])]?(?: \(Read .*\))?$`)
)

// A message is one line that somebody wrote in a chat.
type message struct {
	line
	person    string // "" for the chat program's own lines
	continues bool   // it is a further line of the message above
}

// A chatForm finds who said what in one layout of chat.
type chatForm func([]line) []message

// chatFormOf returns the layout of the chat that starts with some lines, or nil.
func chatFormOf(first []line, use Use) chatForm {
	timed := slices.DeleteFunc(slices.Clone(first), func(l line) bool { return !mayHaveClock(l.text) })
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
	case use == AsPicks && hasNamesAbove(first):
		return namesAbove
	case use == AsPicks && hasBareNamesAbove(first):
		return bareNamesAbove
	}
	return nil
}

func mayHaveClock(text string) bool {
	for i := 1; i+2 < min(len(text), maxSpeakerLine); i++ {
		if (text[i] == ':' || text[i] == '.') && isDigit(text[i-1]) && isDigit(text[i+1]) && isDigit(text[i+2]) {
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
		!bracketed && (strings.Contains(person, ",") || series.Has(phraseOf(person))):
		person, said = "", rest
	}
	return message{line: line{list[i].number, trim(said)}, person: person}, true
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
			said = message{l, person, inline}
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
	setOff := strings.ContainsAny(match[2], "–—") || strings.Contains(match[0], "]")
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

// nameAbove reads "Ana:" on a line of its own.
func nameAbove(l line) (string, bool) {
	name, found := strings.CutSuffix(strings.TrimLeft(parse.Unwrap(l.text), "> "), ":")
	name = parse.Unwrap(name)
	return name, found && couldBeName(name) && !notPeople.Has(phraseOf(name)) && !soundsLikeHeading(name)
}

func hasNamesAbove(first []line) bool {
	names := count(first, func(l line) bool { _, found := nameAbove(l); return found })
	headings := count(first, func(l line) bool { return isHeading(l.text) })
	start := slices.IndexFunc(first, func(l line) bool { _, found := nameAbove(l); return found })
	return names > 1 && start <= 1 && headings <= names+start && 5*names >= len(first)
}

// namesAbove reads what is copied from Messages, and lists that give each person a heading.
func namesAbove(list []line) (messages []message) {
	var person string
	for _, l := range list {
		if name, found := nameAbove(l); found {
			person = name
			continue
		}
		l.text = l.text[len(bullet().FindString(l.text)):]
		messages = append(messages, message{line: l, person: person})
	}
	return messages
}

func hasBareNamesAbove(first []line) bool {
	if len(first) < 4 || !areKnownPeople(first[0].text, nil) && !areKnownPeople(first[2].text, nil) {
		return false
	}
	var names []string
	for _, m := range bareNamesAbove(first) {
		if len(names) == 0 || m.person != names[len(names)-1] {
			names = append(names, m.person)
		}
	}
	return len(names) > 1 && all(names, couldBeName) && most(names, func(name string) bool { return areKnownPeople(name, nil) })
}

// bareNamesAbove takes for a name the first line of each paragraph or, where there are none, every other line.
func bareNamesAbove(list []line) (messages []message) {
	paragraphs := list[len(list)-1].number-list[0].number >= len(list) && list[1].number == list[0].number+1
	var person string
	for i, l := range list {
		if paragraphs && (i == 0 || l.number > list[i-1].number+1) || !paragraphs && i%2 == 0 {
			person = l.text
		} else {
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

// fromMessages weighs every message, and takes one for each person or, of watched films, all that name one.
func (r *reader) fromMessages(messages []message) {
	r.answers = true
	messages = slices.DeleteFunc(messages, func(m message) bool { return m.text == "" })
	people, speakers := map[string]bool{}, map[string]bool{}
	for i := range messages {
		messages[i].person = strings.TrimLeft(trim(strings.TrimPrefix(trim(messages[i].person), "~")), "@")
		people[messages[i].person] = true
	}
	for person := range people {
		for _, word := range words(person) {
			speakers[word] = true
		}
	}
	r.Records = slices.Grow(r.Records, len(messages))
	var lastFilm identity.Film
	inPoll := false
	for i := 0; i < len(messages); i++ {
		m := messages[i]
		record := r.add(m.number, m.text)
		record.Person, _ = identity.ParseName(m.person) // too long a name is no speaker's
		said := weigh(m.text, speakers)
		if next := i + 1; next < len(messages) && said.weight >= faint && sharesLink(m, messages[next]) {
			r.mark(record, linkBelow, m.text)
			said, i = weigh(m.text+" "+messages[next].text, speakers), next
		}
		inPoll = strings.HasPrefix(m.text, "POLL:") || inPoll && m.continues
		switch {
		case inPoll || strings.HasPrefix(m.text, "OPTION: "):
			said, record.Person = pollOption(m.text), ""
		case record.Person == "":
			said = verdict{why: nobodys}
		case said.why == seconded:
			said.Film = lastFilm
		case m.continues && said.weight == titled && r.Records[len(r.Records)-2].weight >= titled:
			said.weight = faint // more about the film above
		case said.weight >= faint:
			lastFilm = said.Film
		}
		record.Film, record.weight = said.Film, said.weight
		if said.why != nil {
			r.mark(record, said.why, m.text)
		}
	}
	r.consultCatalog()
	r.skipChatter(func(Record) bool { return true })
	if r.As == AsPicks {
		r.choosePicks(r.byWeight)
	}
	for i := range r.Records {
		if record := &r.Records[i]; record.Taken && record.weight < titled {
			r.mark(record, maybeChatter, record.text)
		}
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
