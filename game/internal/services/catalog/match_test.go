package catalog_test

import (
	"net/http"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/parse"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/services/settings"
)

func TestMain(m *testing.M) { servicetest.Main(m) }

func online(t *testing.T) (*catalog.Catalog, *servicetest.TMDB) {
	t.Parallel()
	server, films := servicetest.NewTMDB(t), catalog.New(t.TempDir())
	films.Configure(server.Settings(), "GB")
	return films, server
}

func typed(t *testing.T, text string) identity.Film {
	t.Helper()
	film, err := parse.Film(text)
	if err != nil {
		t.Fatal(err)
	}
	return film
}

func TestAPickResolvesToTheRightFilm(t *testing.T) {
	for _, test := range []struct {
		why, typed string
		id         identity.TMDBID
		becomes    string
	}{
		{"never simply the first row", "The Sandwalker (1999)", 102, "The Sandwalker (1999)"},
		{"the year beats fame", "The Sandwalker (2017)", 101, "The Sandwalker (2017)"},
		{"an exact title and then fame", "sandwalker", 102, "The Sandwalker (1999)"},
		{"the very text beats a little more fame", "Owlman", 201, "Owlman (1989)"},
		{"a year off by one", "Mortar (2005)", 105, "Mortar (2005)"},
		{"a number in the title", "Thunder Girl 1984 (2020)", 107, "Thunder Girl 1984 (2020)"},
		{"a number as the title", "1911", 108, "1911 (2019)"},
		{"a translation", "Болотник 2", 109, "Болотник 2 (2004)"},
		{"and for an ampersand", "Owls and Otters", 110, "Owls & Otters (2001)"},
		{"the original title", "cidade de sal", 111, "City of Salt (2002)"},
		{"no date", "Unfinished Harbour", 112, "Unfinished Harbour"},
		{"a TMDB link", "https://www.themoviedb.org/movie/101-wrong-slug", 101, "The Sandwalker (2017)"},
		{"an IMDb link", "https://www.imdb.com/title/tt9000105/", 105, "Mortar (2006)"},
		{"control characters from the server", "https://www.themoviedb.org/movie/203", 203, "Bell [2J"},
	} {
		t.Run(test.why, func(t *testing.T) {
			films, server := online(t)
			server.Add(
				servicetest.Film{ID: 201, Title: "Owlman", Released: "1989-06-21", Votes: 8000},
				servicetest.Film{ID: 202, Title: "The Owlman", Released: "2022-03-01", Votes: 11000},
				servicetest.Film{ID: 203, Title: "Bell\n\x1b[2J"},
			)
			film := typed(t, test.typed)
			match, err := films.Match(t.Context(), film)
			imdb := identity.IMDbID(servicetest.Film{ID: int(test.id)}.IMDb())
			if got := match.Film; err != nil || got.TMDB != test.id || got.IMDb != imdb || got.String() != test.becomes {
				t.Errorf("got %#v, %v", got, err)
			}
			if match.Outcome != catalog.Found || !strings.Contains(match.String(), match.Nearest.String()) {
				t.Errorf("outcome %d says %q", match.Outcome, match)
			}
			if !match.Film.Is(film) {
				t.Errorf("%#v is no longer the film typed, so the rule against repeats could miss it", match.Film)
			}
			if asked := server.API.Requests("/3/search"); len(asked) > 0 && asked[0].Query.Get("query") != film.Title {
				t.Errorf("searched for %v", asked[0].Query)
			}
		})
	}
}

func TestAWeakMatchKeepsWhatWasTyped(t *testing.T) {
	for text, nearest := range map[string]identity.TMDBID{
		"Sandw": 103, "Mortar (1980)": 105, "Unfinished Harbour (2001)": 112, "Nothing Like It": 0,
		"https://www.themoviedb.org/movie/999": 0, "https://www.imdb.com/title/tt0000001/": 0,
	} {
		t.Run(text, func(t *testing.T) {
			films, _ := online(t)
			match, err := films.Match(t.Context(), typed(t, text))
			if err != nil || match.Film != typed(t, text) || match.Nearest.TMDB != nearest ||
				!strings.Contains(match.String(), "stays as typed") {
				t.Errorf("got %#v, %v", match, err)
			}
		})
	}
}

func TestIdsMergePicksThatTitlesWouldNot(t *testing.T) {
	films, server := online(t)
	var picks []house.Pick
	for _, text := range []string{"Bogwart 2", "Bogwart 2", "Болотник 2", "https://www.imdb.com/title/tt9000109/"} {
		picks = append(picks, house.Pick{Film: typed(t, text)})
	}
	picks[0].Person = "Ana"
	all := films.MatchAll(t.Context(), picks)
	lineup, err := house.Merge(all.Picks)
	if err != nil || len(lineup) != 1 || lineup[0].Picks != 4 || all.Picks[0].Person != "Ana" || all.Problem != "" {
		t.Errorf("got %+v, %v", all, err)
	}
	if searches := len(server.API.Requests("/3/search")); len(all.Chosen) != 3 || searches != 2 {
		t.Errorf("%d lines and %d searches; want 3 and 2", len(all.Chosen), searches)
	}
}

func TestEitherCredentialWorksAndAWrongOneSaysHowToMendIt(t *testing.T) {
	films, server := online(t)
	for _, test := range []struct{ key, title, problem string }{
		{servicetest.TMDBKey, "Mortar", ""}, {servicetest.TMDBToken, "1911", ""}, {"wrong", "Bogwart 2", "Settings"},
	} {
		service := server.Settings()
		service.Key = settings.NewSecret(test.key)
		films.Configure(service, "GB")
		all := films.MatchAll(t.Context(), []house.Pick{{Film: typed(t, test.title)}})
		if (all.Picks[0].Film.TMDB != 0) != (test.problem == "") || !strings.Contains(all.Problem, test.problem) {
			t.Errorf("with %s got %+v", test.key, all)
		}
	}
}

func TestTooManyRequestsIsWaitedOut(t *testing.T) {
	for _, header := range []http.Header{nil, {"Retry-After": {"1"}}} {
		t.Run(header.Get("Retry-After"), func(t *testing.T) {
			films, server := online(t)
			server.API.Script("/3/search/movie", servicetest.Reply{Status: http.StatusTooManyRequests, Header: header})
			if match, err := films.Match(t.Context(), typed(t, "Mortar")); err != nil || match.Film.TMDB != 105 {
				t.Errorf("got %#v, %v", match, err)
			}
		})
	}
}

func TestSuggestionsHaveYearsAndThumbnails(t *testing.T) {
	films, _ := online(t)
	for text, want := range map[string]string{
		"sandw":                 "The Sandwalker Returns (2001); The Sandwalker (1999); The Sandwalker (2017); ",
		"The Sandwalker (2017)": "The Sandwalker (2017); The Sandwalker (1999); The Sandwalker Returns (2001); ",
		"zzz":                   "",
	} {
		suggestions, err := films.Suggest(t.Context(), typed(t, text))
		var got strings.Builder
		for _, suggestion := range suggestions {
			got.WriteString(suggestion.Film.String() + "; ")
			thumbnail, err := films.Thumbnail(t.Context(), suggestion)
			if err != nil || servicetest.ColourOf(thumbnail) != posterOf(suggestion.Film) || thumbnail.Bounds().Dx() != 154 {
				t.Errorf("the thumbnail of %v is %v, %v", suggestion.Film, servicetest.ColourOf(thumbnail), err)
			}
		}
		if got.String() != want || err != nil {
			t.Errorf("%s gave %q, %v", text, got.String(), err)
		}
	}
}

func TestALookupThatTMDBIsTooSlowForCanBeAwaited(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits out the deadline")
	}
	for name, prepare := range map[string]func(*testing.T, *catalog.Catalog){
		"its search": func(*testing.T, *catalog.Catalog) {},
		"its details": func(t *testing.T, films *catalog.Catalog) {
			_, _ = films.Suggest(t.Context(), typed(t, "Owlman")) // The search is then in the cache.
		},
		"and Wikipedia lacks": func(t *testing.T, films *catalog.Catalog) {
			films.ConfigureWikipedia(servicetest.NewWikimedia(t).Settings())
		},
	} {
		t.Run(name, func(t *testing.T) {
			films, server := online(t)
			server.Add(servicetest.Film{ID: 201, Title: "Owlman", Released: "1989-06-21"})
			prepare(t, films)
			server.API.Break(servicetest.Hanging)
			all := films.MatchAll(t.Context(), []house.Pick{{Film: typed(t, "Owlman")}})
			if len(all.Late) != 1 || strings.Contains(all.Problem, "Wikidata") {
				t.Fatalf("got %+v", all)
			}
			server.API.Break(servicetest.Healthy)
			if match, err := films.Await(t.Context(), all.Late[0].Typed); err != nil || match.Film.IMDb != "tt9000201" || match.Late {
				t.Errorf("got %+v and %v", match, err)
			}
		})
	}
}
