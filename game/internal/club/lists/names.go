package lists

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

const (
	maxNameWords = 3
	maxNameBytes = 60
)

var (
	// titleWords are common in titles and rare in people's names.
	titleWords = english.NewPhrases("the|a|of|and|in|on|for|to|at|with|from|by|my|me|you|i|it|is|no|not|ii|iii|iv|vs|part|movie")
	// series are the commonest first halves of titles that could pass for a name.
	series = english.NewPhrases("alien|aliens|avatar|avengers|ace ventura|anchorman|ant man|austin powers|batman|birdman|black panther|" +
		"blade|blade runner|borat|bridget jones|captain america|demon slayer|dr strangelove|dune|fantastic beasts|" +
		"fear street|furiosa|ghostbusters|glass onion|godzilla|gremlins|halloween|harry potter|hellboy|ice age|" +
		"insidious|jack reacher|john wick|jumanji|jurassic world|kill bill|kingsman|kong|léon|leon|mad max|" +
		"maleficent|mission|mission impossible|pokémon|pokemon|predator|rambo|resident evil|rogue one|" +
		"sherlock holmes|sicario|solo|spider man|star trek|star wars|superman|terminator|thor|tomb raider|top gun|" +
		"transformers|tron|twin peaks|underworld|venom|wicked|x men|zombieland|paris|monsters|girl|x2|t2|f1|f9|m3gan")
	sequelWords = english.NewPhrases("part|chapter|episode|vol|volume")
	// notPeople head a group of films or follow one, where a name could stand.
	notPeople = english.NewPhrases("old|new|maybe|watched|seen|unwatched|done|todo|later|backup|backups|other|others|favourites|favorites|" +
		"classics|classic|rewatch|rewatches|horror|comedy|comedies|drama|action|thriller|thrillers|romance|sci fi|scifi|" +
		"fantasy|crime|western|musical|war|animation|anime|documentary|family|kids|foreign|mystery|adventure|noir|" +
		"january|february|march|july|september|october|november|december|monday|tuesday|wednesday|thursday|friday|" +
		"saturday|sunday|dvd|blu ray|bluray|cinema|netflix|prime|mubi|japan|france|usa|uk|korea|italy|germany|" +
		"great|good|amazing|brilliant|excellent|meh|boring|bad|masterpiece|fun|loved|favourite|favorite|winner")
	// firstNames are common ones that are not also well-known films.
	firstNames = english.NewPhrases("aaron|adam|aisha|alex|ali|alice|amir|ana|andrea|andrew|andy|anna|anne|ben|beth|bob|brian|carlos|" +
		"charlie|chloe|chris|claire|cy|dan|dana|daniel|dave|david|dee|diego|ed|elena|eli|ella|emily|eric|eva|eve|fatima|" +
		"flo|gus|hana|hannah|harry|ian|ivan|ivy|jake|james|jamie|jan|jane|jen|jess|jim|jo|joe|john|jon|jonas|jose|josé|" +
		"josh|juan|kai|kat|kate|katie|ken|kevin|kim|lea|lee|lena|leo|liam|lily|lisa|liz|luis|lukas|luke|maria|mark|" +
		"mary|matt|max|maya|meg|mei|mia|mike|mo|nick|nina|noah|olivia|omar|pat|pete|peter|priya|rachel|raj|rob|rosa|" +
		"ryan|sam|sara|sarah|sean|sofia|sophie|steve|sue|tim|tom|tony|will|yuki|zoe|zoë|mum|mom|dad")
	// nobody is what a sheet says of a night that no one person picked.
	nobody = english.NewPhrases("|all|everyone|everybody|group|the group|club|nobody|none|n a|na|tbd|tba|unknown|vote|group vote|random")
)

var (
	pickerJoint = pattern(`(?i)\s*[&,/+]\s*(?:and\s+)?|\s+(?:and|und|et)\s+`)
	// "Fargo - picked by Ana" and "Fargo (Ana's pick)"
	pickedBy = pattern(`(?i)^(.+?)[\s,\-–—(\[]+(?:(?:picked|chosen|suggested|nominated) by ([^()\[\]]+)|([^\s()\[\]]+)['’]s (?:pick|choice))[)\]]?$`)
)

// couldBeName reports whether a text has the shape of a name or a handle, and is not known to start a title.
func couldBeName(text string) bool {
	if len(text) > maxNameBytes || strings.ContainsAny(text, "()[]/!?,:;|=\t") {
		return false
	}
	parts, fields := words(text), strings.Count(text, " ")+1
	if len(parts) == 0 || fields > maxNameWords || series.Has(strings.Join(parts, " ")) {
		return false
	}
	if fields == 1 && !isDigit(text[0]) && strings.ContainsAny(text, "_@#0123456789") {
		return true
	}
	for i, word := range parts {
		if initial := i > 0 && len(word) == 1; !initial && titleWords.Has(word) {
			return false
		}
	}
	return !strings.ContainsFunc(text, unicode.IsDigit)
}

func isFullName(text string) bool { return strings.Contains(text, " ") && couldBeName(text) }

// areKnownPeople reports whether a text names a regular, or anyone by a common first name alone.
func areKnownPeople(text string, regulars []identity.Name) bool {
	if len(text) > 2*maxNameBytes {
		return false
	}
	names := splitPickers(text)
	return slices.ContainsFunc(names, func(name string) bool {
		return firstNames.Has(strings.ToLower(name)) || identity.Name(name).In(regulars)
	}) && all(names, couldBeName)
}

// splitPickers reads "Eli & Flo" as two people. Where there is a semicolon, only that divides them, and a
// backslash marks one that is part of a name.
func splitPickers(text string) []string {
	var names []string
	switch {
	case strings.Contains(text, ";"):
		names = strings.Split(strings.NewReplacer(`\\`, `\`, `\;`, ";", ";", "\n").Replace(text), "\n")
	case nobody.Has(phraseOf(text)):
		return nil
	case strings.ContainsAny(text, "&,/+ "):
		names = pickerJoint().Split(text, -1)
	default:
		return []string{text}
	}
	for i := range names {
		names[i] = trim(names[i])
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// PickersCell writes names for one cell so that they read back as the same people, even one called "Eli & Flo".
func PickersCell(names []identity.Name) string {
	parts := make([]string, len(names))
	for i, name := range names {
		parts[i] = string(name)
	}
	cell := strings.Join(parts, " & ")
	if !slices.Equal(splitPickers(cell), parts) || parse.Unwrap(cell) != cell {
		cell = strings.NewReplacer(`\`, `\\`, ";", `\;`, "\n", "; ").Replace(strings.Join(parts, "\n")) + ";"
	}
	return TextCell(cell)
}

// cutAtEquals splits "Name=Title".
func cutAtEquals(text string) (name, title string, found bool) {
	name, title, found = parse.CutName(text)
	return parse.Unwrap(trim(name)), trim(title), found
}

// cutAtName splits a line at its first colon or spaced dash, if what comes before could be a name.
func cutAtName(text string) (name, title string, found bool) {
	for i, r := range text {
		if i > 2*maxNameBytes {
			break
		}
		if !strings.ContainsRune(":：-–—", r) {
			continue
		}
		name, title = text[:i], text[i+utf8.RuneLen(r):]
		if r == '-' && trim(name) == name && trim(title) == title {
			continue // Mary-Jane, Spider-Man
		}
		if strings.HasPrefix(name, "**") && strings.HasPrefix(title, "**") { // **Ana:** Heat
			name, title = name[2:], title[2:]
		}
		name, title = parse.Unwrap(trim(name)), trim(title)
		first, _, _ := strings.Cut(title, " ")
		sequel := sequelWords.Has(strings.TrimSuffix(strings.ToLower(first), ".")) && len(first) < len(title)
		if title != "" && !strings.HasPrefix(title, "//") && !sequel && couldBeName(name) {
			return strings.TrimPrefix(name, "@"), title, true
		}
		break
	}
	return "", text, false
}

// cutPickedBy splits a line that says in words whose pick it is.
func cutPickedBy(text string) (name, title string, found bool) {
	if !strings.Contains(text, " by ") && !strings.Contains(text, "s pick") && !strings.Contains(text, "s choice") {
		return "", text, false
	}
	parts := pickedBy().FindStringSubmatch(text)
	if parts == nil {
		return "", text, false
	}
	return trim(parts[2] + parts[3]), parts[1], true
}

// cutNameAfter splits "Fargo (1996) - Ana" and "Fargo (Ana)". A name that is not known must follow a year and be
// one word, or it is as likely to be a subtitle or the director.
func cutNameAfter(text string, regulars []identity.Name) (name, title string, found bool) {
	for _, marks := range [...][2]string{{" (", ")"}, {" [", "]"}, {" - ", ""}, {" – ", ""}, {" — ", ""}, {"), ", ""}, {"): ", ""}} {
		inner, closed := strings.CutSuffix(text, marks[1])
		at := strings.LastIndex(inner, marks[0])
		if !closed || at <= 0 {
			continue
		}
		name, title = strings.TrimPrefix(trim(inner[at+len(marks[0]):]), "@"), trim(inner[:at+1])
		if name == "" || isDigit(name[0]) {
			continue
		}
		plausible := func(name string) bool {
			return couldBeName(name) && !isFullName(name) && !notPeople.Has(phraseOf(name)) && isTitleCase(name)
		}
		if names := splitPickers(name); areKnownPeople(name, regulars) || hasYear(title) && len(names) > 0 && all(names, plausible) {
			return name, title, true
		}
	}
	return "", text, false
}
