package commentary

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
)

// A topic is one kind of fact, with all the ways to say it. A wording may use these slots:
//
//	{film} {rival}    the fact's subject, and the other party
//	{who} {them}      their backers; a wording is passed over when there is no name to give
//	{hp} {rival hp}   what they have left
//	{roll} {a roll}   "18", "an 18"
//	{n} {nth}         the number that the topic's comment explains
type topic struct {
	kind  Kind
	news  news
	most  int      // times in a contest; 0 is no limit
	witty []string // one at least needs no backer's name
	sober string   // for when either film gets no jokes
}

// news is how much a topic is worth interrupting for.
type news uint8

const (
	filler news = iota // only ends a silence
	common
	rare
	exit   // somebody is out
	result // always said
)

// Seconds.
const (
	commonGap = 7   // since the last line, before a common fact is said
	rareGap   = 4   // likewise
	exitGap   = 2.5 // in a crowd, not every exit gets a line
	fillerGap = 9   // likewise
	silence   = 7.5 // with nothing called out at all, before anything will do
)

// A fact is something true of what has been shown.
type fact struct {
	*topic
	film, rival int           // seats, or nobody
	who, them   identity.Name // when it is about one backer of several
	n           int
}

// A booth chooses among the facts of each moment and words the one it says. The three commentators share it.
type booth struct {
	Bill
	players []player // by seat
	hp      []int    // by seat, in the arena
	roll    int      // the latest, in the arena

	deal          int // which wordings come up tonight
	facts         []fact
	spoken        []Line
	said          map[*topic]int
	next          map[*topic]int // how far into its wordings a topic has got
	lines         int
	patience      float64 // scales the longer gaps
	sinceLine     float64
	sinceAnything float64
}

func newBooth(bill Bill, entrantAt func(seat int) int) booth {
	b := booth{
		Bill: bill, players: bill.players(entrantAt), said: map[*topic]int{}, next: map[*topic]int{},
		patience: 1, sinceLine: commonGap,
	}
	if bill.Club != nil {
		b.deal = bill.Club.number
	}
	return b
}

// dealBy gives practice, which has no night's number, some variety from the first thing that it shows.
func (b *booth) dealBy(opening int) {
	if b.deal == 0 {
		b.deal = 1 + opening
	}
}

// note offers a fact if it holds. Facts are offered rarest first.
func (b *booth) note(holds bool, t *topic, film, rival, n int) {
	if holds {
		b.facts = append(b.facts, fact{topic: t, film: film, rival: rival, n: n})
	}
}

// pass moves the clock on. It is the commentator's own, so that the speed of a show changes no line.
func (b *booth) pass(seconds float64) {
	b.sinceLine += seconds
	b.sinceAnything += seconds
}

// speak says the first fact offered that is worth saying now, and forgets the rest, which would be stale later.
func (b *booth) speak() (Line, bool) {
	facts := slices.DeleteFunc(b.facts, func(f fact) bool { return !b.worthSaying(f.topic) })
	b.facts = b.facts[:0]
	if len(facts) == 0 {
		return Line{}, false
	}
	chosen := facts[0]
	if chosen.news == filler {
		// Fillers take turns, or every contest would have the same ones.
		chosen = facts[(b.deal+b.lines)%len(facts)]
	}
	b.said[chosen.topic]++
	b.lines++
	b.sinceLine, b.sinceAnything = 0, 0
	wording, text := b.word(chosen)
	line := Line{Kind: chosen.kind, Text: text, Film: nobody, stale: new(bool)}
	if strings.Contains(wording, "{hp}") {
		line.QuotesHP = append(line.QuotesHP, chosen.film)
	}
	if strings.Contains(wording, "{rival hp}") {
		line.QuotesHP = append(line.QuotesHP, chosen.rival)
	}
	if chosen.film != nobody {
		line.Film = b.players[chosen.film].film
	}
	b.spoken = append(b.spoken, line)
	return line, true
}

func (b *booth) worthSaying(t *topic) bool {
	if t.most > 0 && b.said[t] >= t.most {
		return false
	}
	switch t.news {
	case result:
		return true
	case exit:
		return b.sinceLine >= exitGap || len(b.players) <= 10
	case rare:
		return b.sinceLine >= rareGap
	case common:
		return b.sinceLine >= max(commonGap*b.patience, rareGap) || b.quiet()
	case filler:
	}
	return b.quiet()
}

// quiet reports whether it is time for a filler.
func (b *booth) quiet() bool {
	return b.sinceAnything >= silence || b.sinceLine >= fillerGap*b.patience
}

// word deals a topic's wordings in order, from a place that moves on each night by as many as a night can use.
func (b *booth) word(f fact) (wording, text string) {
	slots := b.slots(f)
	plain, _ := fill(f.sober, slots)
	if b.soberAt(f.film) || b.soberAt(f.rival) {
		return f.sober, plain
	}
	stride := cmp.Or(f.most, 3)
	for gcd(stride, len(f.witty)) > 1 { // or some would never come first
		stride++
	}
	for range f.witty {
		wording := f.witty[(b.deal*stride+b.next[f.topic])%len(f.witty)]
		b.next[f.topic]++
		if text, whole := fill(wording, slots); whole {
			return wording, text
		}
	}
	return f.sober, plain
}

func (b *booth) soberAt(seat int) bool { return seat != nobody && b.sober(b.players[seat].film) }

func (b *booth) slots(f fact) map[string]string {
	slots := map[string]string{
		"n": strconv.Itoa(f.n), "nth": nth(f.n), "roll": strconv.Itoa(b.roll), "a roll": withArticle(b.roll),
	}
	party := func(seat int, person identity.Name, name, who, hp string) {
		if seat == nobody {
			return
		}
		slots[name], slots[who] = b.players[seat].name, cmp.Or(string(person), b.players[seat].who())
		if b.hp != nil {
			slots[hp] = strconv.Itoa(b.hp[seat])
		}
	}
	party(f.film, f.who, "film", "who", "hp")
	party(f.rival, f.them, "rival", "them", "rival hp")
	return slots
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

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
