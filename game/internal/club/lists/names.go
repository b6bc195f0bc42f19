package lists

import (
	"slices"
	"strings"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
)

const maxNameWords, maxNameBytes = 3, 60

var (
	pickerJoint = pattern(`\s*[&,/+]\s*(?:and\s+)?|\s+(?:And|AND|` + andWords + `)\s+`)
	lastPart    = pattern(`^(.+) (?:[(\[]([^()\[\]]+)[)\]]|[-–—] (.+))$|^(.+\))[,:] (.+)$`)
	// "Fargo - picked by Ana" and "Fargo (Ana's pick)"
	pickedBy = pattern(`(?i)^(.+?)[\s,\-–—(\[]+(?:(?:picked|chosen|suggested|nominated) by ([^()\[\]]+)|([^\s()\[\]]+)['’]s (?:pick|choice))[)\]]?$`)
)

// couldBeName reports whether a text has the shape of a name or a handle, and is not known to start a title.
func couldBeName(text string) bool {
	if len(text) > maxNameBytes || strings.Count(text, " ") >= maxNameWords || strings.ContainsAny(text, "()[]/!?,:;|=\t") {
		return false
	}
	parts := words(text)
	if len(parts) == 0 || franchises.Has(strings.Join(parts, " ")) {
		return false
	}
	titled := titleWords.Has(parts[0]) || slices.ContainsFunc(parts[1:], func(word string) bool { return len(word) > 1 && titleWords.Has(word) })
	return isHandle(text) || strings.EqualFold(text, "me") || !titled && !hasDigit(text)
}

func isHandle(text string) bool {
	return !strings.Contains(text, " ") && !isDigit(text[0]) && strings.ContainsAny(text, "_@#0123456789")
}

func areFirstNames(cells []string) bool {
	return all(cells, couldBeName) && 3*count(cells, isFullName) <= len(cells)
}

// areCapitalNames reports whether a text is written as one or more first names, and is no genre or the like.
func areCapitalNames(text string) bool {
	names := splitPickers(text)
	return len(names) > 0 && all(names, isTitleCase) && areFirstNames(names) && !isDigit(text[0]) && !groupWords.Has(phraseOf(text))
}

// arePeople reports whether most of some cells could be names, and a third of them are known to be.
func arePeople(cells []string, regulars []identity.Name) bool {
	known := count(cells, func(cell string) bool { return areKnownPeople(trim(cell), regulars) })
	shaped := count(cells, func(cell string) bool { return all(splitPickers(trim(cell)), couldBeName) })
	return known > 0 && 3*known >= len(cells) && 5*shaped >= 4*len(cells)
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
	names := []string{text}
	switch {
	case strings.Contains(text, ";"):
		names = strings.Split(strings.NewReplacer(`\\`, `\`, `\;`, ";", ";", "\n").Replace(text), "\n")
	case nobody.Has(phraseOf(text)):
		return nil
	case strings.ContainsAny(text, "&,/+ "):
		names = pickerJoint().Split(text, -1)
	}
	for i := range names {
		names[i] = trim(names[i])
	}
	return filter(names, isFilled)
}

// keepRegularsWhole marks the semicolons that are part of a regular's name. Sheets from the release that wrote history
// format 2 have them bare, as in "A;B; Zoe;".
func keepRegularsWhole(cell string, regulars []identity.Name) string {
	if !strings.HasSuffix(cell, ";") {
		return cell
	}
	cell = "; " + cell + " "
	for _, name := range regulars {
		if name := string(name); strings.Contains(name, ";") {
			cell = strings.ReplaceAll(cell, "; "+name+"; ", "; "+pickerEscapes.Replace(name)+"; ")
		}
	}
	return cell
}

var pickerEscapes = strings.NewReplacer(`\`, `\\`, ";", `\;`, "\n", "; ")

// PickersCell writes names for one cell so that they read back as the same people, even one called "Eli & Flo".
func PickersCell(names []identity.Name) string {
	parts := make([]string, len(names))
	for i, name := range names {
		parts[i] = string(name)
	}
	cell := strings.Join(parts, " & ")
	if !slices.Equal(splitPickers(cell), parts) || parse.Unwrap(cell) != cell {
		cell = pickerEscapes.Replace(strings.Join(parts, "\n")) + ";"
	}
	return parse.TextCell(cell)
}

// cutAtName splits a line at its first colon or dash, if what comes before could be a name. A hyphen counts only beside
// a space: Mary-Jane is one name.
func cutAtName(text string, regulars []identity.Name) (name, title string, found bool) {
	at := len(text)
	for _, mark := range [...]string{":", "：", "–", "—", " -", "- "} {
		if i := strings.Index(text[:at], mark); i >= 0 {
			at, name, title = i, parse.Unwrap(trim(text[:i])), trim(text[i+len(mark):])
		}
	}
	first, rest, _ := strings.Cut(title, " ")
	sequel := rest != "" && sequelWords.Has(strings.TrimSuffix(strings.ToLower(first), "."))
	if title == "" || strings.HasPrefix(title, "//") || sequel || !couldBeName(name) && !identity.Name(name).In(regulars) {
		return "", text, false
	}
	return strings.TrimPrefix(name, "@"), title, true
}

// cutAtDash splits "Heat - so good" at its dash, unless a year already ends the title.
func cutAtDash(text string) (rest, title string, found bool) {
	for _, dash := range [...]string{" - ", " – ", " — "} {
		if title, rest, found = strings.Cut(text, dash); found && !parse.HasYear(title) {
			return rest, title, true
		}
	}
	return "", text, false
}

// cutAfterTitle is cutAtDash that also splits "Heat (Oda)".
func cutAfterTitle(text string) (rest, title string, found bool) {
	if open := strings.LastIndex(text, " ("); open > 0 && strings.HasSuffix(text, ")") && !parse.HasYear(text) {
		return text[open+2 : len(text)-1], text[:open], true
	}
	return cutAtDash(text)
}

// cutPickedBy splits a line that says in words whose pick it is.
func cutPickedBy(text string) (name, title string, found bool) {
	if !containsAny(text, " by ", "s pick", "s choice") { // the pattern is slow
		return "", text, false
	}
	parts := pickedBy().FindStringSubmatch(text)
	if parts == nil || len(parts[2]) > maxNameBytes {
		return "", text, false
	}
	return trim(parts[2] + parts[3]), parts[1], true
}

// cutNameAfter splits "Fargo (1996) - Ana" and "Fargo (Ana)". A name that is not known must follow a year and be
// one word, or it is as likely to be a subtitle or the director.
func cutNameAfter(text string, regulars []identity.Name) (name, title string, found bool) {
	if parts := lastPart().FindStringSubmatch(text); parts != nil {
		name, title = strings.TrimPrefix(trim(parts[2]+parts[3]+parts[5]), "@"), parts[1]+parts[4]
	}
	if !areKnownPeople(name, regulars) && (!parse.HasYear(title) || !areCapitalNames(name)) {
		return "", text, false
	}
	return name, title, true
}
