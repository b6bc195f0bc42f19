package night

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// A link is what an address says of a film.
type link struct {
	Film
	found    bool // there was an address, if not a film's
	filmPage bool // the site keeps only films there, which Wikipedia does not
}

var anyLink = pattern(`(?i)\b(https?://|(\w+\.){0,2}((imdb|letterboxd|justwatch)\.com|(themoviedb|tmdb|wikipedia)\.org|` +
	`boxd\.it|youtu\.be)/|www\.[\w.-]+/)[^\s>]*`)

// filmPages are the addresses that name a film, without their scheme.
var filmPages = [...]struct {
	address lazyPattern
	read    func(parts []string) link
}{
	{pattern(`(?i)^(?:\w+\.)?(?:imdb\.com/(?:[a-z-]+/)?title|letterboxd\.com/imdb)/(tt\d{7,10})\b`), func(parts []string) link {
		return link{Film: Film{IMDb: IMDbID(strings.ToLower(parts[1]))}, filmPage: true}
	}},
	{pattern(`(?i)^(?:\w+\.)?(?:(?:themoviedb|tmdb)\.org/movie|letterboxd\.com/tmdb)/([1-9]\d{0,8})\b(?:-([^/?#)]*))?`), func(parts []string) link {
		id, _ := strconv.Atoi(parts[1]) // The pattern admits nine digits at most.
		return link{Film: Film{TMDB: TMDBID(id), Title: slugTitle(parts[2])}, filmPage: true}
	}},
	{pattern(`(?i)^(?:\w+\.)?letterboxd\.com/(?:\w+/)?film/([^/?#]+)`), slugLink},
	{pattern(`(?i)^(?:\w+\.)?justwatch\.com/[\w-]+/(?:movie|film|filme|pelicula|elokuva)/([^/?#]+)`), slugLink},
	{pattern(`(?i)^(?:[\w-]+\.){0,2}wikipedia\.org/wiki/([^?#]+)`), articleLink},
}

// findLink returns where the first link in text starts and ends.
func findLink(text string) (start, end int, found bool) {
	if !strings.Contains(text, "/") {
		return 0, 0, false
	}
	span := anyLink().FindStringIndex(text)
	if span == nil {
		return 0, 0, false
	}
	address := strings.TrimRight(text[span[0]:span[1]], ",")
	if strings.Count(address, ")") > strings.Count(address, "(") {
		address = address[:strings.LastIndexByte(address, ')')]
	}
	return span[0], span[0] + len(address), true
}

// IsLink reports whether a text is one address and nothing else.
func IsLink(text string) bool {
	text = strings.Trim(text, "<>")
	start, end, found := findLink(text)
	return found && start == 0 && end == len(text)
}

// HasLink reports whether there is an address in a text.
func HasLink(text string) bool {
	_, _, found := findLink(text)
	return found
}

func parseLink(address string) (link, error) {
	path := address
	if scheme, rest, found := strings.Cut(address, "://"); found && !strings.Contains(scheme, "/") {
		path = rest
	}
	for _, page := range filmPages {
		if parts := page.address().FindStringSubmatch(path); parts != nil {
			if read := page.read(parts); read.Film != (Film{}) {
				return read, nil
			}
		}
	}
	return link{}, Inputf("The link %s is not a film's page at TMDB, IMDb, Letterboxd, Wikipedia or JustWatch. Give the "+
		"film's title, or a link like letterboxd.com/film/alien or imdb.com/title/tt0113277.", opening(address))
}

// slugLink reads "dune-2021". Sites add the year to tell remakes apart, and a count if that is not enough.
func slugLink(parts []string) link {
	words := strings.Split(parts[1], "-")
	if last := len(words) - 1; last > 1 && len(words[last]) == 1 && yearOf(words[last-1]) != 0 {
		words = words[:last]
	}
	words, year := cutBareYear(words)
	return link{Film: Film{Title: slugTitle(strings.Join(words, "-")), Year: year}, filmPage: true}
}

var smallWords = NewPhrases("a|an|and|at|for|in|of|on|the|to")

// slugTitle turns "city-of-god" into "City of God".
func slugTitle(slug string) string {
	slug, err := url.PathUnescape(strings.ToLower(slug))
	if err != nil {
		return ""
	}
	// Links spell an apostrophe as a hyphen too.
	words := strings.Fields(CleanText(strings.NewReplacer("-s-", "'s ", "-t-", "'t ", "-", " ").Replace(slug)))
	for i, word := range words {
		switch {
		case i > 0 && slices.Contains(romanNumerals[:], word):
			words[i] = strings.ToUpper(word)
		case i == 0 || !smallWords.Has(word):
			words[i] = cases.Title(language.English).String(word)
		}
	}
	return CleanText(strings.Join(words, " "))
}

var otherWorks = NewPhrases("series|miniseries|novel|book|album|song|band|game|musical|play|franchise|disambiguation")

// articleLink reads "Ran_(film)" and "Heat_(1995_film)".
func articleLink(parts []string) link {
	name, err := url.PathUnescape(parts[1])
	if err != nil {
		return link{}
	}
	name = CleanText(strings.ReplaceAll(strings.TrimSuffix(name, "/"), "_", " "))
	open := strings.LastIndex(name, " (")
	if open < 0 || !strings.HasSuffix(name, ")") {
		return link{Film: Film{Title: name}}
	}
	qualifier := name[open+2 : len(name)-1]
	switch words := strings.FieldsFunc(strings.ToLower(qualifier), isPunctuation); {
	case slices.ContainsFunc(words, otherWorks.Has):
		return link{}
	case slices.ContainsFunc(words, yearWords.Has), yearOf(qualifier) != 0:
		year := 0
		for _, word := range words {
			year = max(year, yearOf(word))
		}
		return link{Film: Film{Title: name[:open], Year: year}, filmPage: true}
	}
	return link{Film: Film{Title: name}}
}

var (
	beforeNumbers = NewPhrases("of|in|to|since|born|year|class|summer|winter")
	// dated are well-known titles that end in what could be their year.
	dated = NewPhrases("wonder woman 1984|death race 2000|blues brothers 2000|dracula 2000|godzilla 2000|godzilla 1985|" +
		"fantasia 2000|cherry 2000|pokemon the movie 2000|airport 1975|airport 1977|argentina 1985|madrid 1987|" +
		"fear street 1994|fear street 1978|fear street part one 1994|fear street part two 1978|dracula ad 1972|" +
		"camille claudel 1915|frankenstein 1970")
)

// cutBareYear takes a year without brackets off a title's words, unless it is likelier to be part of the title.
func cutBareYear(words []string) (rest []string, year int) {
	const latestRelease = 2035
	last := len(words) - 1
	if last < 1 {
		return words, 0
	}
	year = yearOf(words[last])
	if year == 0 || year > latestRelease || beforeNumbers.Has(words[last-1]) || dated.Has(strings.Join(words, " ")) {
		return words, 0
	}
	return words[:last], year
}
