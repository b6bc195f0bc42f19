package commentary

import (
	"slices"
	"strings"
	"unicode"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
)

// Offline there are no genres, and a genre does not always tell, so the gravest films are also known by their titles.
var (
	graveWords = english.NewPhrases("holocaust|shoah|auschwitz|dachau|genocide|hiroshima|nagasaki|nuremberg|rwanda|slavery|" +
		"anne frank|mariupol|chernobyl|srebrenica|nanking")
	graveTitles = english.NewPhrases("schindlerslist|pianist|sonofsaul|zoneofinterest|sophieschoice|lifeisbeautiful|nightandfog|" +
		"boyinthestripedpyjamas|boyinthestripedpajamas|comeandsee|graveofthefireflies|downfall|killingfields|actofkilling|" +
		"lookofsilence|12yearsaslave|twelveyearsaslave|amistad|selma|united93|quovadisaida|beastsofnonation|forsama|" +
		"nootherland|waltzwithbashir|savingprivateryan|allquietonthewesternfront|killersoftheflowermoon|fruitvalestation|" +
		"passionofthechrist|bloodysunday|spotlight")
)

// Sober reports whether a film gets no jokes. Its genres may be unknown.
func Sober(film identity.Film, genres []string) bool {
	words := strings.FieldsFunc(strings.ToLower(film.Title), func(r rune) bool { return !unicode.IsLetter(r) })
	return graveTitles.Has(identity.TitleKey(film.Title)) || graveWords.Among(words) ||
		slices.ContainsFunc(genres, func(genre string) bool {
			return genre == "War" || genre == "History" || genre == "Documentary"
		})
}
