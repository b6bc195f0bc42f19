package english

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Phrases is a table of words or phrases in small letters. The zero value is empty.
type Phrases struct {
	all       map[string]bool
	byInitial map[rune][]string
}

// phraseEnds are what may follow a phrase that starts a text.
const phraseEnds = " ,:.!"

// NewPhrases reads a table written "one|two|and three".
func NewPhrases(table string) Phrases {
	list := strings.Split(table, "|")
	p := Phrases{make(map[string]bool, len(list)), map[rune][]string{}}
	for _, phrase := range list {
		p.all[phrase] = true
		p.byInitial[initial(phrase)] = append(p.byInitial[initial(phrase)], phrase)
	}
	return p
}

func initial(text string) rune {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.ToLower(first)
}

// Has reports whether a phrase is in the table.
func (p Phrases) Has(phrase string) bool { return p.all[phrase] }

// Among reports whether some words in a row are a phrase of the table.
func (p Phrases) Among(words []string) bool {
	for i, word := range words {
		for _, phrase := range p.byInitial[initial(word)] {
			if end := i + 1 + strings.Count(phrase, " "); end <= len(words) && strings.Join(words[i:end], " ") == phrase {
				return true
			}
		}
	}
	return false
}

// CutFrom takes off the start of a text the longest phrase that is followed by a space or punctuation.
func (p Phrases) CutFrom(text string) (rest string, found bool) {
	longest := 0
	for _, phrase := range p.byInitial[initial(text)] {
		if n := len(phrase); n > longest && n < len(text) && strings.IndexByte(phraseEnds, text[n]) >= 0 &&
			strings.EqualFold(text[:n], phrase) {
			longest = n
		}
	}
	if longest == 0 {
		return text, false
	}
	return strings.TrimLeft(text[longest:], phraseEnds+"-"), true
}

// Numbered gives each of the names in a line, written "one|two", the number of that line.
func Numbered(lines ...string) map[string]int {
	numbers := map[string]int{}
	for i, line := range lines {
		for name := range strings.SplitSeq(line, "|") {
			numbers[name] = i + 1
		}
	}
	return numbers
}
