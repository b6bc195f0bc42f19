package lists

import (
	"slices"
	"strings"
	"time"

	"supersimbros/game/internal/rules/parse"
)

var (
	// "Dark: Season 1: Secrets", "Brigade: Épisode 6", "Fargo (TV series)" and "Dark S01E02"
	episodeTitle = pattern(`(?i)(?:[:,(]| [-–—]) ?(?:(?:` + seasonWords + `) ?\d|(?:limited|mini|tv|tv mini)[ -]*s[eé]ries?\b)|` +
		`[:(] ?(?:` + episodeWords + `) \d+\)?$|\bs\d\d? ?e\d\d?\b|\bseason \d+$`)
	// A word and a number, as a season or an episode is named in any language.
	numberedPart = pattern(`^(?:[\pL ]+\.? ?\d{1,3}(?: ?[\p{Han}\p{Katakana}\p{Hangul}]+)?|\d{1,3}\.? ?\pL+)$|\(\pL+ \d{1,3}\)$`)
)

// findSeries leaves out episodes where no column says what a row is. Streaming services write them as
// "Series: Season: Episode", so the signs are a numbered middle part, and many titles that share their first part.
// In a long history that is full of episodes, any title with a colon may be one. A film with a year or an id is never
// judged by its neighbours.
func (r *reader) findSeries() {
	const manyInList, manyInHistory = 4, 2 // titles with one first part
	const longHistory = 12                 // episodes
	parted := r.where(func(record *Record) bool {
		return (record.Taken || record.Unsure) && !record.exact && mayBeEpisode(record)
	})
	titles, series := map[string]map[string]bool{}, map[string]bool{}
	for _, record := range parted {
		head, _, _ := strings.Cut(record.Film.Title, ": ")
		if isEpisode(record) {
			r.mark(record, notFilm)
			series[head] = true
		} else if record.Film.Bare() && head != record.Film.Title {
			if titles[head] == nil {
				titles[head] = map[string]bool{}
			}
			titles[head][record.Film.Title] = true
		}
	}
	episodes := count(parted, func(record *Record) bool { return record.why == notFilm })
	history, mostlySeries := r.history || len(series) > 1, episodes >= longHistory && 3*episodes > len(r.Records)
	for _, record := range filter(parted, func(record *Record) bool { return record.Taken && record.Film.Bare() }) {
		parts := strings.Split(record.Film.Title, ": ")
		sharing, last := len(titles[parts[0]]), parts[len(parts)-1]
		numbered := numberedPart().MatchString(last) && !sequelWords.Has(words(last)[0])
		switch {
		case len(parts) == 1, franchises.Has(phraseOf(parts[0])) && !series[parts[0]] && len(parts) == 2:
		case history && sharing >= manyInList && !franchises.Has(phraseOf(parts[0])):
			r.mark(record, notFilm)
		case series[parts[0]], history && (sharing >= manyInHistory || len(parts) > 2 || numbered || mostlySeries),
			sharing >= manyInList && !franchises.Has(phraseOf(parts[0])):
			r.mark(record, maybeSeries)
		}
	}
}

// mayBeEpisode spares most titles the slow patterns.
func mayBeEpisode(record *Record) bool {
	_, text, _ := strings.Cut(record.text, record.Film.Title)
	text = strings.ToLower(record.Film.Title + text)
	return containsAny(text, ":", "seas", "eri", "éri", "e0", "e1", "e2", "staffel", "saison", "tempor")
}

// isEpisode goes by one title alone: it names a season or an episode, or has a numbered part in its middle.
func isEpisode(record *Record) bool {
	title, parts := record.Film.Title, strings.Split(record.Film.Title, ": ")
	head := phraseOf(parts[0])
	switch {
	case head == "star wars", strings.HasPrefix(head, "open season"): // films that are numbered like episodes
		return len(parts) > 3
	case record.Film.Year != 0 && len(parts) == 1:
		_, title, _ = strings.Cut(record.text, title) // "Dark (2017) - Season 1"
	case len(parts) > 2 && record.Film.Bare() && !franchises.Has(head) && slices.ContainsFunc(parts[1:len(parts)-1], numberedPart().MatchString):
		return true
	}
	return strings.HasPrefix(title, ": ") || episodeTitle().MatchString(title)
}

// isOtherKind reads a cell of a column such as Type, or a heading.
func isOtherKind(kind string) bool {
	kind = strings.ToLower(kind)
	return kind != "" && (otherKinds.Has(strings.ReplaceAll(kind, "_", " ")) || containsAny(kind, kindStems...))
}

// isNoFilm is true of what a log says of a night with no film.
func isNoFilm(title string) bool {
	const longest = 50 // bytes
	title, _, _ = strings.Cut(title, " (")
	onlyDate := (strings.Count(title, "/") == 2 || len(title) == len(time.DateOnly)) && !hasLetter(title) && parse.IsDateCell(title)
	return len(title) <= longest && (onlyDate || noFilm().MatchString(phraseOf(title)))
}
