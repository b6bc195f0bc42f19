package identity

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"supersimbros/game/internal/base/english"
)

// The fewest letters with which a part of a title may stand for it. A shorter part is too often a film of its own.
const lettersOfSubtitle, lettersOfOpening, lettersOfEnd = 6, 9, 11

var (
	// partWords come before the number of a sequel, and people leave them out.
	partWords = english.NewPhrases("part|pt|chapter|episode|ep|vol|volume")
	// sequelWords make another film of a title: The Dark Knight Rises.
	sequelWords = english.NewPhrases("returns|return|rises|reloaded|revolutions|resurrection|resurrections|forever|begins|again|" +
		"strikes|reborn|revisited|continues|too|legacy|origins|rising|reloads")
	// franchises are titles that are a film of their own, and also start the titles of others.
	franchises = english.NewPhrases("300|alien|aliens|american pie|ant man|avatar|avengers|bad boys|batman|beetlejuice|beverly hills cop|" +
		"black panther|blade|blade runner|bridget jones|captain america|chicken run|conjuring|deadpool|die hard|" +
		"doctor strange|downton abbey|dune|evil dead|fantastic 4|fast furious|final destination|friday 13|" +
		"ghostbusters|godzilla|halloween|harry potter|hellboy|hellraiser|highlander|home alone|how to train your dragon|" +
		"hunger games|ice age|independence day|indiana jones|insidious|jack reacher|jaws|john wick|joker|jumanji|" +
		"jurassic park|jurassic world|king kong|kingsman|lion king|mad max|madagascar|magic mike|maleficent|" +
		"mamma mia|matrix|maze runner|men in black|minions|mission impossible|mortal kombat|mummy|national treasure|" +
		"night at museum|pacific rim|paddington|planet of apes|predator|puss in boots|quiet place|rambo|resident evil|scream|" +
		"sherlock holmes|shrek|sicario|sin city|space jam|spider man|spiderman|star trek|star wars|superman|" +
		"terminator|thor|tomb raider|top gun|transformers|tron|twilight|underworld|venom|wall street|wicked|" +
		"wonder woman|x men|zombieland")
)

var (
	romanNumerals = [...]string{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii"}
	numberNames   = [...]string{"one first", "two second", "three third", "four fourth", "five fifth", "six sixth",
		"seven seventh", "eight eighth", "nine ninth", "ten tenth", "eleven eleventh", "twelve twelfth",
		"thirteen thirteenth", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"}
	tensNames = [...]string{"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"}
	// shortForms are words that people spell either way. "" drops a word.
	shortForms = [...][2]string{
		{"the", ""}, {"a", ""}, {"an", ""}, {"and", ""}, {"versus", "vs"}, {"dr", "doctor"}, {"mr", "mister"},
		{"st", "saint"}, {"blvd", "boulevard"}, {"bros", "brothers"}, {"lotr", "lord of rings"},
	}
	// digitsAsLetters reads Se7en, M3GAN and Thir13en Ghosts.
	digitsAsLetters = [...]string{"13", "te", "0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "v"}

	subtitleMark = regexp.MustCompile(`:| [-–—/] |[–—(]| \[|,? or,? \(|; or|, or,? `)
)

// An outline is a title as people remember it: its parts, with numbers and short forms spelt one way.
// "Star Wars: Episode IV - A New Hope" has the parts "star wars", "4" and "new hope".
type outline struct {
	parts       [][]string
	year        int  // in brackets, or ending the title without them
	alternative bool // the second part is another name, as in "Birdman or (The Unexpected Virtue of Ignorance)"
}

func outlineOf(title string, year int) outline {
	title = withoutArticle(fold(title))
	o := outline{year: year}
	pieces := subtitleMark.Split(title, -1)
	if head, tail, found := strings.Cut(title, " and the "); found && len(pieces) == 1 && strings.Count(head, " ") == 1 {
		pieces = []string{head, tail} // Indiana Jones and the Last Crusade
	}
	o.alternative = strings.Contains(title, " or:") || strings.Contains(title, " or (") ||
		strings.Contains(title, ", or") || strings.Contains(title, " (") || strings.Contains(title, " [") || strings.Contains(title, " / ")
	for i, piece := range pieces {
		piece = strings.ReplaceAll(strings.ReplaceAll(strings.TrimSuffix(piece, " or"), "'", ""), "’", "")
		words := strings.FieldsFunc(piece, IsPunctuation)
		if year == 0 && i == len(pieces)-1 {
			words, o.year = CutBareYear(words)
		}
		if words = plainWords(words, i > 0); len(words) > 0 {
			o.parts = append(o.parts, words)
		}
	}
	return o
}

// plainWords spells numbers in digits and short forms one way, and drops the words that people drop.
func plainWords(words []string, subtitle bool) []string {
	plain := make([]string, 0, len(words))
	spelt := 0 // the number that the last word was part of, if it was written out
	for i, word := range words {
		word = withLettersForDigits(word)
		if word == "v" && i > 0 && i < len(words)-1 && !partWords.Has(words[i-1]) {
			word = "vs"
		}
		afterPart := i > 0 && partWords.Has(words[i-1])
		if roman := slices.Index(romanNumerals[:], word); roman >= 0 &&
			(afterPart || i > 0 && (len(word) > 1 || i == len(words)-1) || subtitle && len(words) == 1) {
			word = strconv.Itoa(roman + 1)
		}
		if number, continues := numberNamed(word, spelt); number != 0 {
			if continues {
				plain = plain[:len(plain)-1]
			}
			word, spelt = strconv.Itoa(number), number
		} else {
			spelt = 0
		}
		if isDigit(word[0]) {
			word = strings.TrimRight(word, "stndrh") // 6th
			if afterPart && len(plain) > 0 {
				plain = plain[:len(plain)-1]
			}
		}
		if short := slices.IndexFunc(shortForms[:], func(form [2]string) bool { return form[0] == word }); short >= 0 {
			word = shortForms[short][1]
		}
		plain = append(plain, strings.Fields(word)...)
	}
	return plain
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func withLettersForDigits(word string) string {
	if isDigit(word[0]) || isDigit(word[len(word)-1]) || !strings.ContainsFunc(word, unicode.IsDigit) {
		return word
	}
	return strings.NewReplacer(digitsAsLetters[:]...).Replace(word)
}

// numberNamed reads a number's name, which may continue the number before it: "twenty eight", "five hundred".
func numberNamed(word string, before int) (number int, continues bool) {
	if tens := slices.Index(tensNames[:], word); tens >= 0 {
		number = 10 * (tens + 2)
	}
	for i, names := range numberNames {
		if cardinal, ordinal, _ := strings.Cut(names, " "); word == cardinal || word == ordinal {
			number = i + 1
		}
	}
	switch {
	case word == "hundred":
		return 100 * max(before, 1), before != 0
	case word == "thousand":
		return 1000 * max(before, 1), before != 0
	case number != 0 && before >= 20 && (before%10 == 0 && number < 10 || before%100 == 0):
		return before + number, true
	}
	return number, false
}

// spelling joins some of the parts. The first film of a series is known without its number.
func (o outline) spelling(from, to int) string {
	words := slices.Concat(o.parts[from:to]...)
	if last := len(words) - 1; last > 0 && words[last] == "1" {
		words = words[:last]
	}
	return strings.Join(words, "")
}

func (o outline) whole() string { return o.spelling(0, len(o.parts)) }

// sequelNumber returns the number that is a part of its own or ends the first part, or "".
func (o outline) sequelNumber() string {
	for i, part := range o.parts {
		if last := part[len(part)-1]; isDigit(last[0]) && (i == 0) == (len(part) > 1) {
			return last
		}
	}
	return ""
}

// opensSeries reports whether the title is numbered as the film that its series is named after.
func (o outline) opensSeries() bool {
	number := o.sequelNumber()
	return number == "1" || number == "4" && strings.HasPrefix(o.whole(), "starwars") || o.whole() == "starwarsnewhope"
}

// series returns the first part without any number.
func (o outline) series() string {
	head := o.parts[0]
	if last := len(head) - 1; last > 0 && isDigit(head[last][0]) {
		head = head[:last]
	}
	return strings.Join(head, "")
}

// sameFilm reports whether someone who types one title may well mean a film that is known by the other.
func (o outline) sameFilm(known outline) bool {
	if len(o.parts) == 0 || len(known.parts) == 0 || yearsApart(o.year, known.year) {
		return false
	}
	sameYear := o.year != 0 && o.year == known.year
	return o.whole() == known.whole() || o.isPartOf(known, sameYear) || known.isPartOf(o, sameYear) ||
		o.isEndOf(known) || o.isOpeningOf(known, sameYear) || sameYear && known.isOpeningOf(o, true)
}

// isPartOf matches a subtitle, or a series and its number, with the whole title. Either may be the one that was typed.
func (o outline) isPartOf(long outline, sameYear bool) bool {
	short, count := o.whole(), len(long.parts)
	if short == long.series() && long.opensSeries() {
		return true
	}
	for i := 1; i < count; i++ {
		last := long.parts[i-1]
		numbered := isDigit(last[len(last)-1][0]) && long.sequelNumber() != "" // Terminator 2
		subtitle := long.spelling(i, count)
		switch {
		case short == long.spelling(0, i) && (numbered || long.alternative || sameYear && long.sequelNumber() == ""),
			short == subtitle && (long.alternative || len(subtitle) >= lettersOfSubtitle && !o.isFranchise()),
			short == long.series()+subtitle && !isDigit(subtitle[0]):
			return true
		}
	}
	return false
}

// isOpeningOf matches a title that was cut short. It holds one way only, since a title that goes on from a watched
// one is usually its sequel.
func (o outline) isOpeningOf(long outline, sameYear bool) bool {
	short, all := slices.Concat(o.parts...), slices.Concat(long.parts...)
	if len(short) >= len(all) {
		return false
	}
	// Ferris Bueller's Day Off
	if opening := strings.Join(all[:len(short)], ""); o.whole() != opening && (len(short) == 1 || o.whole()+"s" != opening) {
		return false
	}
	rest := all[len(short):]
	if isDigit(rest[0][0]) || long.sequelNumber() != o.sequelNumber() {
		return false
	}
	atSubtitle := len(short) == len(long.parts[0])
	if !atSubtitle && (len(o.whole()) < lettersOfOpening || commonWords.Has(o.whole())) {
		return false
	}
	return sameYear || !o.isFranchise() && !isSequelEnding(rest)
}

// isEndOf matches a title by its last words: Life of Brian. Like isOpeningOf, it holds one way only.
func (o outline) isEndOf(long outline) bool {
	short, all := slices.Concat(o.parts...), slices.Concat(long.parts...)
	return len(short) > 1 && len(short) < len(all) && slices.Equal(short, all[len(all)-len(short):]) &&
		len(o.whole()) >= lettersOfEnd && !o.isFranchise()
}

func (o outline) isFranchise() bool {
	return franchises.Has(strings.Join(slices.Concat(o.parts...), " "))
}

// A Typed is a typed film, ready to be compared with many known ones.
type Typed struct {
	Film
	Spelling Spelling
	outline  outline
	keywords []string
	numeric  bool   // the title is nothing but a number
	initials string // "" unless the title could be a longer one's initials
	// guessesNumber says that the title ends in a digit, as people number a sequel whose title they forget.
	guessesNumber bool
}

// AsTyped prepares a film to be compared with many known ones.
func AsTyped(film Film) Typed {
	r := Typed{Film: film, Spelling: Spell(TitleKey(film.Title)), outline: outlineOf(film.Title, film.Year), initials: initialsOf(film.Title)}
	r.keywords = slices.DeleteFunc(slices.Concat(titleWords(film.Title), slices.Concat(r.outline.parts...)),
		func(word string) bool { return len(word) < 2 || word == "the" || word == "of" || word == "and" })
	r.numeric = strings.Trim(r.outline.whole(), "0123456789") == ""
	number := r.outline.sequelNumber()
	r.guessesNumber = len(number) == 1 && number > "1" && len(r.outline.parts) == 1 && strings.HasSuffix(film.Title, " "+number)
	return r
}

// CouldBe reports whether the film may be a known one: mistyped, named as people name it, or a year out.
func (r Typed) CouldBe(known Film, spelt Spelling) bool {
	if _, decided := r.SameID(known); decided || yearsApart(r.Year, known.Year) {
		return false
	}
	if r.Spelling.near(spelt) && couldBeMistyped(r.Film, known) {
		return true
	}
	if known.Original != "" && r.names(outlineOf(known.Original, known.Year)) {
		return true
	}
	if r.initials != "" && r.Spelling.letters&^spelt.letters&^mayBeUnspelt == 0 && spelt.length > len(r.initials) && hasInitials(known.Title, r.initials) {
		return true
	}
	// An outline is slow to make, and titles with no word in common can meet only through a number.
	related := r.numeric || strings.ContainsFunc(spelt.key, unicode.IsDigit) ||
		slices.ContainsFunc(r.keywords, func(word string) bool { return strings.Contains(spelt.key, word) })
	return (related || r.Spelling == spelt) && r.names(outlineOf(known.Title, known.Year))
}

// mayBeUnspelt has the bits of Spelling.letters that initials may have and a title's key lack: digits, and the t of "the".
const mayBeUnspelt = 0x3ff<<('0'%64) | 1<<('t'%64)

func (r Typed) names(known outline) bool { return r.outline.sameFilm(known) || r.isNicknameOf(known) }

// Spells reports whether a typed film is another, or may be it. Unlike CouldBe it takes no initials or single words,
// since the text may be no film's name at all.
func Spells(typed, known Film) bool {
	r := AsTyped(typed)
	return typed.Is(known) || r.Spelling.near(Spell(TitleKey(known.Title))) || r.outline.sameFilm(outlineOf(known.Title, known.Year))
}

// IsRomanNumeral reports whether a word in small letters could number a sequel, as "iv" does.
func IsRomanNumeral(word string) bool { return slices.Contains(romanNumerals[:], word) }
