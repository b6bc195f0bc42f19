package identity

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"

	"supersimbros/game/internal/rules/invalid"
)

// A Name is a person's name as it was typed; "" is someone who gave none.
type Name string

// ParseName cleans a typed name. Blank text gives the empty name. A name that is too long, or that has nothing
// visible in it, is an *invalid.Error.
func ParseName(typed string) (Name, error) {
	text := without(typed, isFiller)
	if strings.TrimSpace(typed) != "" && !strings.ContainsFunc(text, isVisible) {
		return "", invalid.Errorf("That name has nothing visible in it. Use at least one letter, digit or symbol.")
	}
	if length := utf8.RuneCountInString(text); length > MaxName {
		return "", invalid.Errorf("The name “%s” has %d characters; the limit is %d.", invalid.Excerpt(text), length, MaxName)
	}
	return Name(text), nil
}

// Is reports whether two names are one person's. Case, spacing and invisible characters are ignored, and accents
// are not. The empty name is nobody's, so it matches nothing.
func (n Name) Is(other Name) bool {
	key := n.Key()
	return key != "" && key == other.Key()
}

// Key is equal for the names of one person.
func (n Name) Key() string {
	text := without(string(n), isUnseen)
	if text == "" {
		text = CleanText(string(n)) // a history may hold such a name, and it must stay one person
	}
	return strings.Map(foldCase, strings.ReplaceAll(text, "’", "'"))
}

// In reports whether the person is among names.
func (n Name) In(names []Name) bool {
	key := n.Key()
	return key != "" && slices.ContainsFunc(names, func(other Name) bool { return other.Key() == key })
}

// without is CleanText that also drops some characters outside ASCII.
func without(text string, drops func(rune) bool) string {
	if isClean(text) {
		return text
	}
	return CleanText(strings.Map(func(r rune) rune {
		if drops(r) {
			return -1
		}
		return r
	}, text))
}

// isFiller reports whether a character is drawn as a blank although Unicode calls it a letter, a mark or a symbol.
func isFiller(r rune) bool {
	const brailleBlank, objectReplacement, nullNotehead = '\u2800', '\ufffc', '\U0001d159'
	return r == brailleBlank || r == objectReplacement || r == nullNotehead ||
		unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

// isUnseen adds to the fillers the characters that only change how their neighbours are drawn.
func isUnseen(r rune) bool {
	return isFiller(r) || strings.ContainsRune(joiners, r) || unicode.Is(unicode.Variation_Selector, r)
}

func isVisible(r rune) bool { return !unicode.IsSpace(r) && !unicode.IsMark(r) && !isUnseen(r) }

// NearNames reports whether two names may be one person's, or be mistaken for each other: one starts the other
// (Ben, Benjamin), or they differ only by accents, a doubled letter or look-alike characters. Names of four letters
// or more may also differ by one typing slip. Shorter ones may not, because Ben and Ken are two people.
func NearNames(a, b Name) bool {
	const shortForm, mistypable = 2, 4
	short, long := nameLetters(string(a)), nameLetters(string(b))
	if len(short) > len(long) {
		short, long = long, short
	}
	if len(short) >= shortForm && slices.Equal(short, long[:len(short)]) || len(short) >= mistypable && within(short, long, 1) {
		return true
	}
	// Letters resemble each other in one case and not the other: Cyrillic Н is like H, but н is not like h.
	return lookAlike(string(a), string(b)) || lookAlike(a.Key(), b.Key()) ||
		lookAlike(strings.ToUpper(string(a)), strings.ToUpper(string(b))) && !isClean(string(a+b))
}

// lookAlike compares the skeletons of Unicode's UTS #39, in which characters that look the same are the same.
// A doubled letter counts once.
func lookAlike(a, b string) bool {
	shape := func(name string) []rune { return slices.Compact(nameLetters(confusables.Skeleton(name))) }
	letters := shape(a)
	return len(letters) > 0 && slices.Equal(letters, shape(b))
}

func nameLetters(name string) []rune {
	return slices.DeleteFunc([]rune(fold(without(name, isUnseen))), IsPunctuation)
}
