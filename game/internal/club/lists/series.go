package lists

import (
	"strings"

	"supersimbros/game/internal/rules/identity"
)

var (
	// "Dark: Season 1: Secrets", "Brigade: Épisode 6", "Fargo (TV series)" and "Dark S01E02"
	episodeTitle = pattern(`(?i)(?:[:,(]| [-–—]) ?(?:(?:` + seasonWords + `) ?\d|(?:limited|mini|tv|tv mini)[ -]*s[eé]ries?\b)|` +
		`[:(] ?(?:` + episodeWords + `) \d+\)?$|\bs\d\d? ?e\d\d?\b|\bseason \d+$`)
	// A word and a number, as a season or an episode is named in any language.
	numberedPart = pattern(`^(?:\pL+\.? ?\d{1,3}|\d{1,3}\.? ?\pL+)$|\(\pL+ \d{1,3}\)$`)
)

// findSeries leaves out episodes where no column says what a row is. Streaming services write them as
// "Series: Season: Episode", so the signs are a numbered middle part, and many titles that share their first part.
// A film with a year or an id is never judged by its neighbours.
func (r *reader) findSeries() {
	const manyInList, manyInHistory = 4, 2 // titles with one first part
	parted := r.where(func(record *Record) bool {
		return (record.Taken || record.Unsure) && !record.exact && mayBeEpisode(record.text)
	})
	titles, series := map[string]map[string]bool{}, map[string]bool{}
	for _, record := range parted {
		head, _, _ := strings.Cut(record.Film.Title, ": ")
		if isEpisode(record) {
			r.mark(record, notFilm, record.text)
			series[head] = true
		} else if record.Film.Bare() && head != record.Film.Title {
			if titles[head] == nil {
				titles[head] = map[string]bool{}
			}
			titles[head][record.Film.Title] = true
		}
	}
	history := r.history || len(series) > 1
	for _, record := range filter(parted, func(record *Record) bool { return record.Taken && record.Film.Bare() }) {
		parts := strings.Split(record.Film.Title, ": ")
		sharing, last := len(titles[parts[0]]), parts[len(parts)-1]
		numbered := numberedPart().MatchString(last) && !sequelWords.Has(words(last)[0])
		switch {
		case len(parts) == 1, franchises.Has(phraseOf(parts[0])) && !series[parts[0]] && len(parts) == 2:
		case history && sharing >= manyInList && !franchises.Has(phraseOf(parts[0])):
			r.mark(record, notFilm, record.text)
		case series[parts[0]], history && (sharing >= manyInHistory || len(parts) > 2 || numbered),
			sharing >= manyInList && !franchises.Has(phraseOf(parts[0])):
			r.mark(record, maybeSeries, record.text)
		}
	}
}

// mayBeEpisode spares most titles the slow patterns.
func mayBeEpisode(text string) bool {
	return strings.Contains(text, ":") || containsAny(strings.ToLower(text), []string{"seas", "eri", "éri", "e0", "e1", "e2", "staffel", "saison", "tempor"})
}

func isEpisode(record *Record) bool {
	title, parts := record.Film.Title, strings.Split(record.Film.Title, ": ")
	if head := phraseOf(parts[0]); head == "star wars" || strings.HasPrefix(head, "open season") {
		return strings.Count(title, ": ") > 2
	}
	if record.Film.Year != 0 && !strings.Contains(title, ":") {
		_, title, _ = strings.Cut(record.text, record.Film.Title) // only what follows a year can say so
	}
	hasSeason := len(parts) > 2 && record.Film.Bare() && !franchises.Has(phraseOf(parts[0])) &&
		count(parts[1:len(parts)-1], func(part string) bool {
			return numberedPart().MatchString(part[strings.LastIndex(part[:max(0, strings.LastIndex(part, " "))], " ")+1:])
		}) > 0
	return hasSeason || strings.HasPrefix(title, ": ") || len(title) > len(" (1995)") && episodeTitle().MatchString(title)
}

// isOtherKind reads a cell of a column such as Type, or a heading.
func isOtherKind(kind string) bool {
	kind = strings.ToLower(kind)
	return kind != "" && (otherKinds.Has(strings.ReplaceAll(kind, "_", " ")) || containsAny(kind, kindStems))
}

func isToWatch(text string) bool {
	return len(text) <= maxHeaderBytes && toWatchPhrases.Among(words(text))
}

// stateOf reads a cell of a column such as Status or Watched.
func stateOf(cell string) (watched, known bool) {
	cell = strings.TrimSuffix(strings.ToLower(cell), "\ufe0f")
	watched = watchedStates.Has(cell) || isDate(cell)
	return watched, watched || unwatchedStates.Has(cell) || unwatchedStates.Has(phraseOf(cell)) || isToWatch(cell)
}

// isNoFilm is true of what a log says of a night with no film.
func isNoFilm(film identity.Film) bool {
	const longest = 50 // bytes
	title, _, _ := strings.Cut(film.Title, " (")
	return film.Bare() && len(title) <= longest && noFilm().MatchString(phraseOf(title))
}
