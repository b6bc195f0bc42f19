package identity

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// TitleKey is equal for titles that agree: it ignores case, accents, punctuation, spacing, one leading or
// trailing English article, and & for "and". A title of punctuation alone keeps its punctuation.
func TitleKey(title string) string { return strings.Join(titleWords(title), "") }

// titleWords is the key before its words are joined.
func titleWords(title string) []string {
	words := strings.FieldsFunc(strings.ReplaceAll(withoutArticle(fold(title)), "&", " and "), IsPunctuation)
	if len(words) == 0 {
		return strings.Fields(CleanText(title))
	}
	return words
}

// IsPunctuation reports whether a character is no part of a word.
func IsPunctuation(r rune) bool {
	const apostropheLetter = 'ʼ'
	return r == apostropheLetter || !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
}

// withoutArticle drops a leading or trailing article. A trailing "a" needs a comma before it, so that Easy A keeps
// its A, and a leading one needs a space after it, so that A.I. does.
func withoutArticle(title string) string {
	inner := strings.TrimFunc(title, func(r rune) bool { return r != '&' && IsPunctuation(r) })
	for _, article := range [...]string{", the", ",the", " (the", " the", ", a", ",a", " (a", ", an", ",an", " (an"} {
		if rest, found := strings.CutSuffix(inner, article); found {
			return rest
		}
	}
	for _, article := range [...]string{"the ", "the-", "the.", "the_", "a ", "an "} {
		if rest, found := strings.CutPrefix(inner, article); found {
			return rest
		}
	}
	// Catalogues put the article before a subtitle: "Godfather, The: Part II".
	return strings.Replace(inner, ", the:", ":", 1)
}

// fold gives text in small letters with no accents.
func fold(text string) string {
	if isClean(text) {
		return strings.ToLower(text)
	}
	var folded strings.Builder
	var base rune
	// ´ is often typed for an apostrophe, and would decompose into a space.
	for _, r := range norm.NFKD.String(strings.ReplaceAll(CleanText(text), "´", "'")) {
		if !unicode.IsMark(r) {
			base = foldCase(r)
			folded.WriteString(plainLetter(base))
		} else if !isAccent(base, r) {
			folded.WriteRune(r)
		}
	}
	return norm.NFC.String(folded.String())
}

// isAccent tells a mark that people leave out from one that makes another letter, as in й, ガ or कि.
func isAccent(base, mark rune) bool {
	const breve, diaeresis = '\u0306', '\u0308'
	switch {
	case unicode.Is(unicode.Variation_Selector, mark):
		return true
	case unicode.Is(unicode.Cyrillic, base):
		return mark != breve && (base != 'і' || mark != diaeresis)
	}
	return !unicode.IsLetter(base) || unicode.In(base, unicode.Latin, unicode.Greek, unicode.Hebrew, unicode.Arabic)
}

// plainLetter spells the Latin letters that Unicode does not decompose.
func plainLetter(r rune) string {
	switch r {
	case 'ß':
		return "ss"
	case 'æ':
		return "ae"
	case 'œ':
		return "oe"
	case 'ø':
		return "o"
	case 'ł':
		return "l"
	case 'đ', 'ð':
		return "d"
	case 'ħ':
		return "h"
	case 'þ':
		return "th"
	}
	return string(r)
}
