package voice

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"supersimbros/game/internal/rules/house"
)

// longestName, in characters, takes about two seconds to say.
const longestName = 32

// Lines are what may be said of one film. Entrance is empty for a film that cannot be named at all.
type Lines struct{ Entrance, Knockout, Winner string }

// Script returns the lines of each film.
func (v *Voice) Script(films house.Lineup) []Lines {
	names := make([]string, len(films))
	for i, film := range films {
		names[i] = v.title(film.Title)
	}
	script := make([]Lines, len(films))
	for i, film := range films {
		name := names[i]
		alike := func(other string) bool { return strings.EqualFold(other, name) }
		if slices.ContainsFunc(names[:i], alike) || slices.ContainsFunc(names[i+1:], alike) {
			name = "" // Two remakes would be one to the ear.
		}
		for _, backer := range film.Backers {
			if said := v.pronounce(string(backer)); name == "" && said != "" {
				name = said + "'s pick"
			}
		}
		script[i] = Lines{Entrance: name + "!", Knockout: name + " is out!", Winner: name + " wins!"}
		if name == "" {
			script[i] = Lines{Knockout: "That one is out!", Winner: "We have a winner!"}
		}
	}
	return script
}

// title returns a title as it can be said, whole or without its subtitle, or "".
func (v *Voice) title(title string) string {
	if whole := v.pronounce(title); whole != "" {
		return whole
	}
	if subtitle := strings.IndexAny(title, ":("); subtitle > 0 {
		return v.pronounce(title[:subtitle])
	}
	return ""
}

var (
	wordPattern   = regexp.MustCompile(`[\pL\pM\pN]+(?:['’.,][\pL\pM\pN]+)*|&`)
	plainNumber   = regexp.MustCompile(`^\d[\d.,]*(st|nd|rd|th|s)?$`)
	yearInPairs   = regexp.MustCompile(`^(1[1-9]|20)([1-9]\d)$`)
	sequelNumbers = []string{"II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}
)

// pronounce returns text as plain words, or "" if it is too long or the speaker would stumble. It keeps no
// punctuation between words, since speakers take some of it for commands and read the rest aloud.
func (v *Voice) pronounce(text string) string {
	words := wordPattern.FindAllString(strings.ReplaceAll(text, "*", ""), -1)
	for i, word := range words {
		sequel := slices.Index(sequelNumbers, word)
		switch {
		case word == "&":
			words[i] = "and"
		case sequel >= 0 && i > 0:
			words[i] = strconv.Itoa(sequel + 2)
		case plainNumber.MatchString(word):
			words[i] = yearInPairs.ReplaceAllString(word, "$1 $2")
		case !v.speaker.readsAnyScript() && strings.ContainsFunc(word, foreign):
			return ""
		}
	}
	said := strings.ReplaceAll(strings.Join(words, " "), "’", "'")
	if utf8.RuneCountInString(said) > longestName {
		return ""
	}
	return said
}

// foreign reports whether a character has no place in a word that an English voice can read.
func foreign(r rune) bool {
	return unicode.IsNumber(r) || unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r)
}
