package identity

import (
	"strconv"
	"strings"

	"supersimbros/game/internal/base/english"
)

// The years that a film can have.
const (
	EarliestYear = 1870
	LatestYear   = 2099
)

// YearOf reads four digits, or returns 0.
func YearOf(text string) int {
	if len(text) != 4 {
		return 0
	}
	year, _ := strconv.Atoi(text) // 0 fails below
	if year < EarliestYear || year > LatestYear {
		return 0
	}
	return year
}

var (
	beforeNumbers = english.NewPhrases("of|in|to|since|born|year|class|summer|winter")
	// dated are well-known titles that end in what could be their year.
	dated = english.NewPhrases("wonder woman 1984|death race 2000|blues brothers 2000|dracula 2000|godzilla 2000|godzilla 1985|" +
		"fantasia 2000|cherry 2000|pokemon the movie 2000|airport 1975|airport 1977|argentina 1985|madrid 1987|" +
		"fear street 1994|fear street 1978|fear street part one 1994|fear street part two 1978|dracula ad 1972|" +
		"camille claudel 1915|frankenstein 1970")
)

// CutBareYear takes a year without brackets off a title's words, unless it is likelier to be part of the title.
func CutBareYear(words []string) (rest []string, year int) {
	const latestRelease = 2035
	last := len(words) - 1
	if last < 1 {
		return words, 0
	}
	year = YearOf(words[last])
	if year == 0 || year > latestRelease || beforeNumbers.Has(words[last-1]) || dated.Has(strings.Join(words, " ")) {
		return words, 0
	}
	return words[:last], year
}
