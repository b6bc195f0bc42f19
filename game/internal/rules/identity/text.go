package identity

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// CleanText makes text safe to store, draw and print: valid UTF-8 in NFC, with single spaces and none at
// the ends, and with no control, direction or other invisible characters. Joiners between visible
// characters stay, since Persian and emoji need them.
func CleanText(text string) string {
	if isClean(text) {
		return text
	}
	words := strings.Fields(strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && isInvisible(r) {
			return -1
		}
		return r
	}, text))
	kept := words[:0]
	for _, word := range words {
		if word = strings.Trim(word, joiners); word != "" {
			kept = append(kept, word)
		}
	}
	return norm.NFC.String(strings.Join(kept, " "))
}

const joiners = "\u200c\u200d"

// isClean recognises plain ASCII that needs no work, which is nearly all of a long list.
func isClean(text string) bool {
	last := byte(' ')
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' || text[i] == ' ' && last == ' ' {
			return false
		}
		last = text[i]
	}
	return last != ' '
}

func isInvisible(r rune) bool {
	return unicode.IsControl(r) || unicode.Is(unicode.Cf, r) && !strings.ContainsRune(joiners, r)
}

// foldCase goes through upper case so that letters with two small forms, such as σ and ς, meet.
func foldCase(r rune) rune {
	if r < utf8.RuneSelf {
		return unicode.ToLower(r)
	}
	return unicode.ToLower(unicode.ToUpper(r))
}
