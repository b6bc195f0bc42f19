package identity

import (
	"slices"
	"strings"
	"unicode"

	"supersimbros/game/internal/base/english"
)

// commonWords are in so many titles, or are so often a whole title, that one of them alone names no longer title.
var commonWords = english.NewPhrases("dawn|day|night|morning|evening|midnight|summer|winter|spring|autumn|friday|saturday|sunday|" +
	"yesterday|tomorrow|forever|before|inside|little|perfect|beautiful|american|french|london|manhattan|chicago|hollywood|" +
	"mother|father|brother|brothers|sister|sisters|daughter|children|family|people|friends|stranger|strangers|doctor|master|" +
	"captain|soldier|driver|hunter|killer|prince|princess|witness|monster|monsters|dragon|beauty|secret|shadow|silence|" +
	"sunshine|moonlight|island|garden|street|school|casino|church|castle|station|country|planet|empire|paradise|heaven|" +
	"murder|revenge|justice|trouble|wedding|holiday|christmas|journey|return|arrival|contact|nobody|everything|psycho")

// isNicknameOf reports whether a title is one of the short names that people give to a known one.
func (r Typed) isNicknameOf(known outline) bool {
	return len(r.outline.parts) > 0 && len(known.parts) > 0 && !yearsApart(r.outline.year, known.year) &&
		(r.outline.isTellingWordOf(known) || r.guessesNumber && r.outline.isNumberOf(known))
}

// isTellingWordOf matches "Totoro" and "Lebowski": one long and uncommon word of a title. Two words are telling if
// they start it, as "10 Things" does, or are a long end of it, as "Flower Moon" is.
func (o outline) isTellingWordOf(long outline) bool {
	const shortestWord, shortestPair, shortestEnd = 6, 6, 10 // letters
	short, all := slices.Concat(o.parts...), slices.Concat(long.parts...)
	if len(short) >= len(all) || o.isFranchise() || long.sequelNumber() != "" || isSequelEnding(all[len(short):]) {
		return false
	}
	if word := short[0]; len(short) == 1 {
		inflected := strings.HasSuffix(word, "ed")
		return len(word) >= shortestWord && !inflected && !commonWords.Has(word) && !isDigit(word[0]) &&
			(slices.Contains(all, word) || all[0] == word+"s" || all[len(all)-2]+all[len(all)-1] == word)
	}
	if len(short) != 2 || len(all) < 4 {
		return false
	}
	opening, end := strings.Join(all[:2], ""), strings.Join(all[len(all)-2:], "")
	opens := o.whole() == opening || o.whole()+"s" == opening || o.whole() == opening+all[2]
	return opens && len(opening) >= shortestPair && !isDigit(all[2][0]) || o.whole() == end && len(end) >= shortestEnd
}

// isNumberOf matches "Top Gun 2" with a film of that series whose title has no number, and "Guardians 2" with a longer
// title that has the same number.
func (o outline) isNumberOf(known outline) bool {
	series, all := o.parts[0][:len(o.parts[0])-1], slices.Concat(known.parts...)
	if len(all) <= len(series) || len(o.parts) > 1 {
		return false
	}
	if number := known.sequelNumber(); number != "" {
		return number == o.sequelNumber() && slices.Equal(series, all[:len(series)])
	}
	// A series of one word could start any title, unless it is a known one or a subtitle follows it.
	isSeries := len(series) > 1 || franchises.Has(series[0]) || len(known.parts[0]) == 1
	return isSeries && slices.Equal(series, all[:len(series)]) || slices.Equal(series, all[1:]) && strings.HasSuffix(all[0], o.sequelNumber())
}

// initialsOf returns a typed title in small letters if it is written as initials are, such as MIB, T2 or WW84, or else "".
// Three letters or more may be small, since only a title with those very initials matches.
func initialsOf(title string) string {
	const fewest, fewestSmall, most = 2, 3, 8
	key := strings.Join(strings.FieldsFunc(fold(title), IsPunctuation), "")
	if len(key) < fewest || len(key) > most || strings.Count(title, " ") > 1 || strings.ContainsFunc(title, unicode.IsLower) && len(key) < fewestSmall {
		return ""
	}
	return key
}

// hasInitials reports whether some initials are those of a title, or of its part before or after the colon. The first
// article and the small words may be left out, and a number is kept whole or by its last two digits.
func hasInitials(title, initials string) bool {
	head, subtitle, _ := strings.Cut(title, ":")
	return slices.ContainsFunc([]string{title, head, subtitle}, func(part string) bool {
		words := strings.FieldsFunc(strings.NewReplacer("'", "", "’", "").Replace(fold(part)), IsPunctuation)
		rest, dotted := initials, true
		for _, word := range words {
			if roman := slices.Index(romanNumerals[:9], word); roman > 0 {
				word = string(rune('1' + roman))
			}
			switch after, whole := strings.CutPrefix(rest, word); {
			case rest == "" && dotted: // E.T. the Extra-Terrestrial
				return true
			case isDigit(word[0]) && whole:
				rest = after
			case isDigit(word[0]) && len(word) == 4 && strings.HasPrefix(rest, word[2:]):
				rest = rest[2:]
			case !isDigit(word[0]) && rest != "" && rest[0] == word[0]:
				rest = rest[1:]
			case !smallWords.Has(word) && !partWords.Has(word):
				return false
			}
			dotted = dotted && len(word) == 1
		}
		return rest == "" && len(words) > 1
	})
}

var smallWords = english.NewPhrases("the|a|an|and|of|in|on|at|to|for")

// isSequelEnding reports whether the words that follow a title make another film of it: The Dark Knight Rises.
func isSequelEnding(rest []string) bool {
	return slices.ContainsFunc(rest, sequelWords.Has) || slices.Equal(rest, []string{"to"})
}

// yearsApart reports whether two years are both known, and further apart than a festival's and a cinema's year of one film.
func yearsApart(a, b int) bool { return a != 0 && b != 0 && max(a-b, b-a) > 1 }
