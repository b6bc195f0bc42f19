package parse

import (
	"errors"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
)

func mustFilm(t testing.TB, text string) identity.Film {
	t.Helper()
	film, err := Film(text)
	if err != nil {
		t.Fatal(err)
	}
	return film
}

func mustPicks(t testing.TB, texts ...string) []house.Pick {
	t.Helper()
	picks := make([]house.Pick, len(texts))
	for i, text := range texts {
		var err error
		if picks[i], err = Pick(text); err != nil {
			t.Fatal(err)
		}
	}
	return picks
}

func TestTitlesComeThroughWhole(t *testing.T) {
	for _, title := range []string{
		"Face/Off", "Fahrenheit 9/11", "I, Tonya", "8½", "(500) Days of Summer", "1917", "Blade Runner 2049", "(2019)",
		"Birdman (or The Unexpected Virtue of Ignorance)", "[REC]", "Apollo (13)", "THX (1138)", "?", "千と千尋の神隠し",
	} {
		if got := mustPicks(t, title)[0]; got != (house.Pick{Film: identity.Film{Title: title}}) {
			t.Errorf("%s was read as %#v", title, got)
		}
		if got := mustPicks(t, "Ana="+title+" (2009)")[0]; got != (house.Pick{Person: "Ana", Film: identity.Film{Title: title, Year: 2009}}) {
			t.Errorf("%s with a name and a year was read as %#v", title, got)
		}
	}
}

func TestParsePick(t *testing.T) {
	for text, want := range map[string]house.Pick{
		"  Ana  =  Heat  [1995] ":        {Person: "Ana", Film: identity.Film{Title: "Heat", Year: 1995}},
		"=E=mc2":                         {Person: "", Film: identity.Film{Title: "E=mc2"}},
		"Ana=E=mc2":                      {Person: "Ana", Film: identity.Film{Title: "E=mc2"}},
		"Ame\u0301lie\u00a0(2001)":       {Person: "", Film: identity.Film{Title: "Amélie", Year: 2001}},
		"B\x07en=\x1b[2JUp\u202e\r\n\t2": {Person: "Ben", Film: identity.Film{Title: "[2JUp 2"}},
		"七人の侍（1954）":                     {Person: "", Film: identity.Film{Title: "七人の侍", Year: 1954}},

		"https://www.imdb.com/title/tt0113277/?ref_=fn":       {Person: "", Film: identity.Film{IMDb: "tt0113277"}},
		"Cy=m.imdb.com/de/title/tt0113277":                    {Person: "Cy", Film: identity.Film{IMDb: "tt0113277"}},
		"themoviedb.org/movie/949?language=de":                {Person: "", Film: identity.Film{TMDB: 949}},
		"Cy=https://www.themoviedb.org/movie/598-city-of-god": {Person: "Cy", Film: identity.Film{Title: "City of God", TMDB: 598}},
		"tmdb.org/movie/1585-it-s-a-wonderful-life/cast":      {Person: "", Film: identity.Film{Title: "It's a Wonderful Life", TMDB: 1585}},
		"Heat (1995) - https://imdb.com/title/tt0113277?a=b":  {Person: "", Film: identity.Film{Title: "Heat", Year: 1995, IMDb: "tt0113277"}},
	} {
		if got, err := Pick(text); err != nil || got != want {
			t.Errorf("ParsePick(%q) = %#v, %v; want %#v", text, got, err, want)
		}
	}
}

func TestBadPicksNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   "empty",
		"Ana= \x1b\u200b":                    "Ana's pick is empty",
		strings.Repeat("é", 301):             "limit is 300",
		strings.Repeat("é", 61) + "=Up":      "limit is 60",
		"https://boxd.it/2bg8":               "not a film's page",
		"https://www.themoviedb.org/tv/1396": "not a film's page",
		"imdb.com/name/nm0000199":            "not a film's page",
		"tmdb.org/movie/9999999999999999999": "not a film's page",
	} {
		_, err := Pick(text)
		if !errors.As(err, new(*invalid.Error)) || !strings.Contains(err.Error(), want) {
			t.Errorf("ParsePick(%q) gave %v, want an input error with %q", text, err, want)
		}
	}
	mustPicks(t, strings.Repeat("é", 60)+"="+strings.Repeat("é", 300)+" (1999)")
}

func FuzzParsePick(f *testing.F) {
	for _, text := range []string{"Ana=Heat (1995)", "tmdb.org/movie/1-%1b%ff-a", "\xff=\u200d\u202e e\u200b\u0301", "\u0301"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pick, err := Pick(text)
		if err != nil {
			if !errors.As(err, new(*invalid.Error)) || strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("error %q", err)
			}
			return
		}
		for _, part := range []string{string(pick.Person), pick.Film.Title} {
			if !utf8.ValidString(part) || strings.ContainsFunc(part, unicode.IsControl) || identity.CleanText(part) != part {
				t.Fatalf("%+q is not clean", part)
			}
		}
		if !pick.Film.Is(pick.Film) {
			t.Fatalf("%+q is not itself", pick.Film)
		}
	})
}
