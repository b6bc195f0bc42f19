package identity

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"
)

// Short titles differ by a letter too often to be worth a question: Heat, Heart, Her.
const lettersForOneSlip, lettersForTwoSlips = 6, 12

// A Spelling is a title's key, with its length and letters, which rule out most other keys without comparing them.
type Spelling struct {
	key     string
	letters uint64 // a bit for each letter, modulo 64
	length  int
}

// Spell prepares a TitleKey for Typed.CouldBe.
func Spell(key string) Spelling {
	spelt := Spelling{key: key}
	for _, r := range key {
		spelt.letters |= 1 << (r % 64)
		spelt.length++
	}
	return spelt
}

// near reports whether a slip or two of the fingers turns one key into the other.
func (s Spelling) near(other Spelling) bool {
	slips := 0
	switch longer := max(s.length, other.length); {
	case longer >= lettersForTwoSlips:
		slips = 2
	case longer >= lettersForOneSlip:
		slips = 1
	}
	return s.length-other.length <= slips && other.length-s.length <= slips &&
		bits.OnesCount64(s.letters^other.letters) <= 2*slips &&
		s.key != other.key && within([]rune(s.key), []rune(other.key), slips)
}

// within reports whether so many letters added, dropped, changed or swapped turn a into b.
func within(a, b []rune, slips int) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 {
		return len(a)+len(b) <= slips
	}
	if slips == 0 {
		return false
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return within(a[1:], b, slips-1) || within(a, b[1:], slips-1) || within(a[1:], b[1:], slips-1) ||
		swapped && within(a[2:], b[2:], slips-1)
}

// couldBeMistyped rules out the near titles that are told apart by a plural, a sequel's number, a further last word,
// or two common words: Dawn of the Dead and Day of the Dead.
func couldBeMistyped(a, b Film) bool {
	wordsA, wordsB := titleWords(a.Title), titleWords(b.Title)
	for len(wordsA) > 0 && len(wordsB) > 0 && wordsA[0] == wordsB[0] {
		wordsA, wordsB = wordsA[1:], wordsB[1:]
	}
	if len(wordsA) == 0 || len(wordsB) == 0 {
		return false
	}
	restA, restB := strings.Join(wordsA, ""), strings.Join(wordsB, "")
	plural := restA+"s" == restB || restB+"s" == restA
	otherWord := commonWords.Has(wordsA[0]) && commonWords.Has(wordsB[0])
	return !plural && !otherWord && slices.Equal(numbering(a.Title), numbering(b.Title))
}

// numbering returns the words that may number a sequel.
func numbering(title string) []string {
	return slices.DeleteFunc(titleWords(title), func(word string) bool {
		return !strings.ContainsFunc(word, unicode.IsNumber) && strings.Trim(word, "ivx") != ""
	})
}
