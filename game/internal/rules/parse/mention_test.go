package parse

import (
	"testing"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

func TestMentions(t *testing.T) {
	heat, ran := identity.Film{Title: "Heat", Year: 1995}, identity.Film{Title: "Ran", Year: 1985}
	for text, want := range map[string]Mention{
		"Heat (1995) 🔥🔥":                         {Film: heat},
		"🎬 **Heat** (1995)":                      {Film: heat},
		"*Heat (1995)*":                          {Film: heat},
		"Heat (1995) 9/10":                       {Film: heat, Rating: 4.5},
		"Heat (1995) ★★★½ - too long":            {Film: heat, Rating: 3.5, Remark: "too long"},
		"Heat (1995) (rewatch)":                  {Film: heat, Remark: "rewatch"},
		"Heat (1995) #crime":                     {Film: heat, Remark: "#crime"},
		"Heat (1995 American film)":              {Film: heat},
		"Heat (Mann, 1995)":                      {Film: heat},
		"Heat (1995).mkv":                        {Film: heat},
		"Heat.1995.1080p.BluRay.x264.mp4":        {Film: heat},
		"Heat (1995) [imdbid-tt0113277]":         {Film: identity.Film{Title: "Heat", Year: 1995, IMDb: "tt0113277"}},
		"Heat (1995) {tmdb-949}.mkv":             {Film: identity.Film{Title: "Heat", Year: 1995, TMDB: 949}},
		"6 Feb 2026 - Heat (1995)":               {Film: heat, Date: WrittenDate{Year: 2026, Month: 2, Day: 6}},
		"Heat 4/5":                               {Film: identity.Film{Title: "Heat"}, Rating: 4},
		"Heat ⭐⭐⭐":                               {Film: identity.Film{Title: "Heat"}, Rating: 3},
		"Heat 👍🏽":                                {Film: identity.Film{Title: "Heat"}},
		"Heat (film)":                            {Film: identity.Film{Title: "Heat"}},
		"Heat https://youtu.be/a":                {Film: identity.Film{Title: "Heat"}},
		"Watch Out, We're Mad https://boxd.it/a": {Film: identity.Film{Title: "Watch Out, We're Mad"}},

		"Ran (1985) on Letterboxd https://boxd.it/a":                                       {Film: ran},
		"A ★★★★ review of Ran (1985) https://boxd.it/a":                                    {Film: ran},
		"\u200eRan (1985) directed by Akira Kurosawa • Reviews, film + cast • Letterboxd":  {Film: ran},
		"Check out Ran (1985) on IMDb\nhttps://www.imdb.com/title/tt0089881/?ref_=ext_shr": {Film: identity.Film{Title: "Ran", Year: 1985, IMDb: "tt0089881"}},
		"Ran (1985) - IMDb": {Film: ran},
		"Have you seen “Ran” on Netflix? https://example.com/a":      {Film: identity.Film{Title: "Ran"}},
		"Ran (1985 film) - Wikipedia":                                {Film: ran},
		"[Ran](https://en.wikipedia.org/wiki/Ran_(1985_film))":       {Film: ran},
		"(https://en.m.wikipedia.org/wiki/Ran_%281985_film%29#Plot)": {Film: ran},

		"https://letterboxd.com/film/heat-1995/":                {Film: heat},
		"letterboxd.com/ana/film/heat-1995-1/reviews/":          {Film: heat},
		"https://letterboxd.com/film/blade-runner-2049/":        {Film: identity.Film{Title: "Blade Runner 2049"}},
		"https://letterboxd.com/film/wonder-woman-1984/":        {Film: identity.Film{Title: "Wonder Woman 1984"}},
		"https://letterboxd.com/film/1917/":                     {Film: identity.Film{Title: "1917"}},
		"https://letterboxd.com/tmdb/949":                       {Film: identity.Film{TMDB: 949}},
		"https://www.justwatch.com/de/Film/Rocky-II?a=b":        {Film: identity.Film{Title: "Rocky II"}},
		"https://fr.wikipedia.org/wiki/L%27Atalante":            {Film: identity.Film{Title: "L'Atalante"}},
		"https://en.wikipedia.org/wiki/Face/Off":                {Film: identity.Film{Title: "Face/Off"}},
		"this one!! https://www.justwatch.com/us/movie/tampopo": {Film: identity.Film{Title: "Tampopo"}, Remark: "this one!!"},
	} {
		got, err := ReadMention(text)
		if got.Marked = false; err != nil || got != want {
			t.Errorf("%q was read as %#v, %v", text, got, err)
		}
	}
}

func TestTitlesLikeDecorationsComeThroughWhole(t *testing.T) {
	for _, title := range []string{
		"M*A*S*H", "*batteries not included", "Fahrenheit 9/11", "8 1/2", "11-11-11", "September 30, 1955", "22 July",
		"10/65: Self-Mutilation", "I ♥ Huckabees", "🦈", "Class of 1984", "Alien 1979", "Watch on the Rhine", "Frontier(s)",
		"Lynch (one)", "Five Star Day", "20 Feet from Stardom", "Mr. Mov", `"Deji" Meets Girl`, "Fear Street: 1994", "3:10 to Yuma",
	} {
		if got := mustFilm(t, title); got != (identity.Film{Title: title}) {
			t.Errorf("%s was read as %#v", title, got)
		}
		if got := mustFilm(t, title+" (2009)"); got != (identity.Film{Title: title, Year: 2009}) {
			t.Errorf("%s with a year was read as %#v", title, got)
		}
	}
}

func TestAnArgumentIsMeantAsItStands(t *testing.T) {
	for text, want := range map[string]house.Pick{
		"Ana=Heat (1995) 9/10":              {Person: "Ana", Film: identity.Film{Title: "Heat (1995) 9/10"}},
		"*Heat* [1995]":                     {Person: "", Film: identity.Film{Title: "*Heat*", Year: 1995}},
		"2026-02-06 Heat":                   {Person: "", Film: identity.Film{Title: "2026-02-06 Heat"}},
		"七人の侍（1954）":                        {Person: "", Film: identity.Film{Title: "七人の侍", Year: 1954}},
		"Ben=letterboxd.com/film/the-thing": {Person: "Ben", Film: identity.Film{Title: "The Thing"}},
	} {
		if got, err := Argument(text); err != nil || got != want {
			t.Errorf("ParseArgument(%q) = %#v, %v", text, got, err)
		}
	}
}

func TestPastDates(t *testing.T) {
	for text, want := range map[string]house.Date{
		"2026-12-10": 20261210, "10 Dec": 20261210, "December 24th": 20251224, "29 feb": 20240229, "25/11/2026": 20261125,
		"Thu, 3 December 2026": 20261203, "3/4/2026": 0, "31 Feb": 0, "2026-12-18": 0, "10 Dec Heat": 0, "": 0,
	} {
		if got, err := PastDate(text, 20261217); got != want || (err == nil) != (want != 0) {
			t.Errorf("%q is %v (%v), want %v", text, got, err, want)
		}
	}
}
