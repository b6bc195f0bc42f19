package commentary

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A topic is one kind of fact, with all the ways to say it. A wording may use these slots:
//
//	{film} {rival}    the fact's subject, and the other party
//	{hero}            the film that the contest's thread follows
//	{who} {them}      the backer of {film} and of {rival}; the wording is skipped unless there is exactly one
//	{wins}            “Heat” wins for Ana; only in the first sentence of the last line
//	{hp}              what {film} has left; the line goes stale when that changes
//	{roll} {a roll}   the latest roll: "18", "an 18"
//	{n} {nth}         the number that the topic's comment explains
//
// A line stays up for several turns. So a wording tells a blow in the past tense, and uses the present only for what
// cannot change back, such as "under half HP", or for what its fact's while condition watches.
type topic struct {
	kind  Kind
	news  news
	most  int      // times in a contest; 0 is once
	hero  bool     // it is part of the thread, and so is told plainly if the hero gets no jokes
	witty []string // best first; one at least needs no backer's name
	plain string   // for when a film that it is about gets no jokes
}

// news is how much a topic is worth interrupting for.
type news uint8

const (
	filler news = iota // said only when the commentary has fallen behind
	common
	rare
	vital // always said: the opening, the thread's turning points and the result
)

// A fact is something true of what has been shown.
type fact struct {
	*topic
	film, rival int           // seats, or nobody
	who, them   identity.Name // set when it is about one backer of several
	n           int
	while       func() bool // if set, the fact holds only as long as this does
}

// slots returns the values for a fact's wordings.
func (b *booth) slots(f fact) map[string]string {
	slots := map[string]string{
		"n": strconv.Itoa(f.n), "nth": nth(f.n), "roll": strconv.Itoa(b.roll), "a roll": withArticle(b.roll),
	}
	if f.film != nobody {
		p := b.players[f.film]
		slots["film"], slots["who"] = p.name, string(cmp.Or(f.who, p.person()))
		if b.hp != nil {
			slots["hp"] = strconv.Itoa(b.hp[f.film])
		}
	}
	if f.rival != nobody {
		slots["rival"], slots["them"] = b.players[f.rival].name, string(cmp.Or(f.them, b.players[f.rival].person()))
	}
	if b.hero != nobody {
		slots["hero"] = b.players[b.hero].name
	}
	return slots
}

// peopleOf names a film's backers, or the first few of many.
func peopleOf(entry house.Entry) string {
	const most = 3
	if len(entry.Backers) > most {
		return fmt.Sprintf("%s, %s and %d others", entry.Backers[0], entry.Backers[1], len(entry.Backers)-2)
	}
	return english.Listed(entry.Backers)
}

// fill puts values in a wording's slots, and reports whether it had them all. Braces in a value are only text.
func fill(wording string, slots map[string]string) (text string, whole bool) {
	var filled strings.Builder
	for {
		before, rest, found := strings.Cut(wording, "{")
		filled.WriteString(before)
		if !found {
			return filled.String(), true
		}
		var slot string
		slot, wording, _ = strings.Cut(rest, "}")
		if slots[slot] == "" {
			return "", false
		}
		filled.WriteString(slots[slot])
	}
}

// withArticle gives "a 7" or "an 18", for a face of the die.
func withArticle(roll int) string {
	if roll == 8 || roll == 11 || roll == 18 {
		return "an " + strconv.Itoa(roll)
	}
	return "a " + strconv.Itoa(roll)
}

// nth gives "fourth", and "11th" from there on.
func nth(n int) string {
	words := [...]string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
	if n < 1 || n > len(words) {
		return english.Ordinal(n)
	}
	return words[n-1]
}
