package catalog

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"supersimbros/game/internal/rules/identity"
)

// Links lead from a winner to the film itself.
type Links struct {
	Watch, Trailer, Letterboxd Link
}

// A Link is a page on the web. Its URL is https and plain ASCII.
type Link struct {
	Label  string // such as "Where to watch"
	Site   string // such as "JustWatch"
	URL    string
	Search bool // the page is a search, not the film's own
}

// All lists the links in the order in which to offer them.
func (l Links) All() []Link { return []Link{l.Watch, l.Trailer, l.Letterboxd} }

// Links returns any film's links, for the group's country. It reads the cache and contacts nobody.
func (c *Catalog) Links(film identity.Film) Links {
	links := LinksFor(film, c.source.Load().country)
	if key := c.Known(film).Trailer; key != "" {
		links.Trailer.URL, links.Trailer.Search = "https://youtu.be/"+url.PathEscape(key), false
	}
	return links
}

// LinksFor returns the links that follow from a film's title and ids alone. It does no I/O.
func LinksFor(film identity.Film, country string) Links {
	country = cmp.Or(country, "US")
	title := searchWords(film.Label())
	dated := title
	if film.Year != 0 {
		dated += " " + strconv.Itoa(film.Year)
	}
	links := Links{
		Watch: Link{"Where to watch", "JustWatch", justWatchSearch(country) + url.QueryEscape(title), true},
		Trailer: Link{"Trailer", "YouTube",
			"https://www.youtube.com/results?search_query=" + url.QueryEscape(dated+" trailer"), true},
		Letterboxd: Link{"Letterboxd", "Letterboxd", "https://letterboxd.com/search/" + pathWords(dated) + "/", true},
	}
	switch {
	case film.TMDB != 0:
		links.Watch.URL = fmt.Sprintf("https://www.themoviedb.org/movie/%d/watch?locale=%s", film.TMDB, url.QueryEscape(country))
		links.Watch.Site, links.Watch.Search = "TMDB", false
		links.Letterboxd.URL, links.Letterboxd.Search = fmt.Sprint("https://letterboxd.com/tmdb/", film.TMDB), false
	case film.IMDb != "":
		links.Letterboxd.URL, links.Letterboxd.Search = "https://letterboxd.com/imdb/"+url.PathEscape(string(film.IMDb)), false
	}
	return links
}

// justWatchSearch falls back on the American site: each country's has its own word for a search.
func justWatchSearch(country string) string {
	paths := map[string]string{
		"GB": "uk/search", "CA": "ca/search", "AU": "au/search", "NZ": "nz/search", "IE": "ie/search", "IN": "in/search",
		"DE": "de/Suche", "FR": "fr/recherche", "ES": "es/buscar",
	}
	return "https://www.justwatch.com/" + cmp.Or(paths[country], "us/search") + "?q="
}

// searchWords cuts a long title at a space, so that its link fits in a QR code that scans from a sofa.
func searchWords(title string) string {
	const longest = 60 // bytes
	if len(title) <= longest {
		return title
	}
	cut := strings.ToValidUTF8(title[:longest], "")
	if space := strings.LastIndexByte(cut, ' '); space > longest/2 {
		return cut[:space]
	}
	return cut
}

// pathWords makes text one part of a path. Servers take even an escaped slash, or dots alone, for a step in it.
func pathWords(text string) string {
	return url.QueryEscape(strings.Trim(strings.NewReplacer("/", " ", `\`, " ").Replace(text), ". "))
}
