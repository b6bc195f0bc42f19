package catalog_test

import (
	"strings"
	"testing"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog"
)

func TestEveryFilmHasItsThreeLinks(t *testing.T) {
	for _, test := range []struct {
		film                       identity.Film
		country                    string
		watch, trailer, letterboxd string
	}{
		{
			identity.Film{Title: "Heat", Year: 1995, TMDB: 949, IMDb: "tt0113277"}, "GB",
			"www.themoviedb.org/movie/949/watch?locale=GB", "Heat+1995+trailer", "tmdb/949",
		},
		{identity.Film{Title: "Heat", IMDb: "tt0113277"}, "GB", "www.justwatch.com/uk/search?q=Heat", "Heat+trailer", "imdb/tt0113277"},
		{
			identity.Film{Title: "Face/Off & Amélie?"}, "DE", "www.justwatch.com/de/Suche?q=Face%2FOff+%26+Am%C3%A9lie%3F",
			"Face%2FOff+%26+Am%C3%A9lie%3F+trailer", "search/Face+Off+%26+Am%C3%A9lie%3F/",
		},
		{identity.Film{Title: "../Up", Year: 2009}, "JP", "www.justwatch.com/us/search?q=..%2FUp", "..%2FUp+2009+trailer", "search/Up+2009/"},
	} {
		want := []string{
			"https://" + test.watch, "https://www.youtube.com/results?search_query=" + test.trailer,
			"https://letterboxd.com/" + test.letterboxd,
		}
		for i, link := range catalog.LinksFor(test.film, test.country).All() {
			if link.URL != want[i] || link.Search != strings.Contains(strings.ToLower(link.URL), "search") && link.Site != "JustWatch" {
				t.Errorf("%v: got %+v; want %s", test.film, link, want[i])
			}
		}
	}
}

func TestALongTitleGivesAShortLink(t *testing.T) {
	for _, link := range catalog.LinksFor(identity.Film{Title: strings.Repeat("千と千尋", 40)}, "US").All() {
		if len(link.URL) > 250 {
			t.Errorf("%d bytes: %s", len(link.URL), link.URL)
		}
	}
}

func TestTMDBGivesTheTrailerItself(t *testing.T) {
	films, _ := online(t)
	match, _ := films.Match(t.Context(), typed(t, "Mortar"))
	if got := films.Links(match.Film).Trailer; got.URL != "https://youtu.be/"+servicetest.Trailer || got.Search {
		t.Errorf("got %+v", got)
	}
}
