package parse

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// A link is what an address says of a film.
type link struct {
	identity.Film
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
		return link{Film: identity.Film{IMDb: identity.IMDbID(strings.ToLower(parts[1]))}, filmPage: true}
	}},
	{pattern(`(?i)^(?:\w+\.)?(?:(?:themoviedb|tmdb)\.org/movie|letterboxd\.com/tmdb)/([1-9]\d{0,8})\b(?:-([^/?#)]*))?`), func(parts []string) link {
		id, _ := strconv.Atoi(parts[1]) // The pattern admits nine digits at most.
		return link{Film: identity.Film{TMDB: identity.TMDBID(id), Title: slugTitle(parts[2])}, filmPage: true}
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
			if read := page.read(parts); read.Film != (identity.Film{}) {
				return read, nil
			}
		}
	}
	return link{}, invalid.Errorf("The link %s is not a film's page at TMDB, IMDb, Letterboxd, Wikipedia or JustWatch. Give the "+
		"film's title, or a link like letterboxd.com/film/alien or imdb.com/title/tt0113277.", invalid.Excerpt(address))
}

// slugLink reads "dune-2021". Sites add the year to tell remakes apart, and a count if that is not enough.
func slugLink(parts []string) link {
	words := strings.Split(parts[1], "-")
	if last := len(words) - 1; last > 1 && len(words[last]) == 1 && identity.YearOf(words[last-1]) != 0 {
		words = words[:last]
	}
	words, year := identity.CutBareYear(words)
	return link{Film: identity.Film{Title: slugTitle(strings.Join(words, "-")), Year: year}, filmPage: true}
}

var smallWords = english.NewPhrases("a|an|and|at|for|in|of|on|the|to")

// slugTitle turns "city-of-god" into "City of God".
func slugTitle(slug string) string {
	slug, err := url.PathUnescape(strings.ToLower(slug))
	if err != nil {
		return ""
	}
	// Links spell an apostrophe as a hyphen too.
	words := strings.Fields(identity.CleanText(strings.NewReplacer("-s-", "'s ", "-t-", "'t ", "-", " ").Replace(slug)))
	for i, word := range words {
		switch {
		case i > 0 && identity.IsRomanNumeral(word):
			words[i] = strings.ToUpper(word)
		case i == 0 || !smallWords.Has(word):
			words[i] = cases.Title(language.English).String(word)
		}
	}
	return identity.CleanText(strings.Join(words, " "))
}

var otherWorks = english.NewPhrases("series|miniseries|novel|book|album|song|band|game|musical|play|franchise|disambiguation")

// articleLink reads "Ran_(film)" and "Heat_(1995_film)".
func articleLink(parts []string) link {
	name, err := url.PathUnescape(parts[1])
	if err != nil {
		return link{}
	}
	name = identity.CleanText(strings.ReplaceAll(strings.TrimSuffix(name, "/"), "_", " "))
	open := strings.LastIndex(name, " (")
	if open < 0 || !strings.HasSuffix(name, ")") {
		return link{Film: identity.Film{Title: name}}
	}
	qualifier := name[open+2 : len(name)-1]
	switch words := strings.FieldsFunc(strings.ToLower(qualifier), identity.IsPunctuation); {
	case slices.ContainsFunc(words, otherWorks.Has):
		return link{}
	case slices.ContainsFunc(words, yearWords.Has), identity.YearOf(qualifier) != 0:
		year := 0
		for _, word := range words {
			year = max(year, identity.YearOf(word))
		}
		return link{Film: identity.Film{Title: name[:open], Year: year}, filmPage: true}
	}
	return link{Film: identity.Film{Title: name}}
}
