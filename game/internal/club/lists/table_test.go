package lists

import (
	"slices"
	"testing"
)

func TestTables(t *testing.T) { checkForms(t, AsPicks, tableForms()) }

func tableForms() []form {
	const (
		two      = "Ana=Heat (1995) | Ben=I, Tonya (2017)"
		club     = "Heat (1995) | The Third Man (1949) | 300 (2006)"
		noHeader = "no header"
	)
	return []form{
		{"commas", "Name,Title,Year\nAna,Heat,1995\nBen,\"I, Tonya\",2017", two, ""},
		{"semicolons", "sep=;\nYEAR;FILM;PICKED BY\n1995;Heat;Ana\n2017;I, Tonya;Ben", two, ""},
		{"tabs", "Who\tMovie title\tNotes\nAna\tHeat (1995)\nBen\tI, Tonya [2017]\tfun; short", two, ""},
		{"Markdown", "| Who | **Film** | Year |\n|:--|---|--:|\n| Ana | *Heat* | 1995 |\n| Ben | I, Tonya | 2017 |", two, ""},
		{"spaces and curly quotes", "Name, Title, Year\nAna, \"Heat\" , 1995\nBen, “I, Tonya”, 2017", two, ""},
		{"padding", "Our club,,,\n,,,\n,Name,Film,Year\n,Ana,Heat,1995,,\n,,,\n,Ben,\"I, Tonya\",2017\nTotal,,2,4012", two,
			`"Our club" (line 1)`},
		{"mangled years", "Name;Film;Year\nAna;Heat;1.995\nBen;I, Tonya;2017,0", two, ""},
		{"release dates", "Name;Film;Released\nAna;Heat;15 Dec 1995\nBen;I, Tonya;2017-12-08", two, ""},
		{"unreadable year", "Film,Year\nHeat,n/a", "Heat", `"n/a" (line 2)`},
		{"unquoted comma", "Name,Film,Year\nAna,Heat,1995\nBen,I, Tonya,2017", two, "commas as part"},
		{"extra cell", "Name,Film\nAna,Heat,please", "Ana=Heat", "beyond the last column"},
		{"no title", "Name,Film\nAna,Heat\nBen", "Ana=Heat", `want of a title: "Ben" (line 3)`},
		{"joined exports", "Film,Year\nHeat,1995\nFilm,Year\nUp,2009", "Heat (1995) | Up (2009)", ""},
		{"ids", "Title,tmdbID,imdbID\nAlien,348,tt0078748\n,949,", "Alien tt0078748 #348 | TMDB 949 #949", "by id alone"},
		{"form", "Timestamp,Your name,What should we watch?\n1/5/2026 9:00:00,Ana,Up\n1/5/2026 9:01:00,Ben,Jaws\n" +
			"1/5/2026 10:00:00,ANA ,Heat", "Ana=Heat | Ben=Jaws", `later answer: "Ana: Up" (line 2)`},
		{"form sorted newest first", "Timestamp,Name,Thursday\n1/5/2026 10:00:00,Ana,Heat\n1/5/2026 9:00:00,Ana,Up",
			"Ana=Heat", `"Ana: Up" (line 3)`},
		{"Letterboxd", "Date,Name,Year,Letterboxd URI\n2020-01-01,Dune,1984,https://boxd.it/a\n" +
			"2020-01-01,Dune,2021,https://boxd.it/b\n2020-01-02,1917,,https://boxd.it/c", "Dune (1984) | Dune (2021) | 1917", ""},
		{"Letterboxd list", "Letterboxd list export v7\nDate,Name,Tags,URL,Description\n" +
			"2020-01-01,Mine,,https://boxd.it/l,\"One\n\"\"two\"\"\"\n\nPosition,Name,Year,URL,Description\n" +
			"1,Heat,1995,https://boxd.it/a,", "Heat (1995)", "above the table"},
		{"IMDb", "Const,Title,Original Title,Title Type,Year,Release Date\n" +
			"tt6751668,Parasite,Gisaengchung,Movie,2019,2019-05-21\ntt5753856,Dark,Dark,TV Series,2017,\n" +
			"tt0056119,La Jetée,La Jetée,Short,1962,\ntt0000001,A,,tvEpisode,,\ntt0000002,B,,Mini-Series,,\n" +
			"tt0000003,C,,Video Game,,",
			"Parasite (2019) aka Gisaengchung tt6751668 | La Jetée (1962) tt0056119", `"B" (line 6) and 1 more.`},
		{"a director is no backer", "Heat,Michael Mann,1995,USA\nThe Third Man,Carol Reed,1949,UK\n" +
			"300,Zack Snyder,2006,USA", club, noHeader},
		{"reversed", "Club nights\n\"Tue, 4 Feb\";USA;1995;Michael Mann;Heat\n\"Tue, 11 Feb\";UK;1949;Carol Reed;The Third Man\n" +
			"\"Tue, 18 Feb\";USA;2006;Zack Snyder;300", club, "column 5 as titles"},
		{"short titles and directors", "Heat,Michael Mann,1995\nAlien,Ridley Scott,1979", "Heat (1995) | Alien (1979)", noHeader},
		{"titles and years", "Your Name, 2016\nI, Tonya, 2017\nScary Movie, 2000",
			"Your Name (2016) | I, Tonya (2017) | Scary Movie (2000)", noHeader},
		{"names and titles", "Ana,Heat,1995\nBen,\"I, Tonya\",2017", two, "column 1 as people's names"},
		{"typed with commas", "Ana, Heat\nBen, The Thing", "Ana=Heat | Ben=The Thing", noHeader},
		{"titles and names", "Heat,Ana\nUp,Ben", "Ana=Heat | Ben=Up", "column 2 as people's names"},
		{"whose choice", "Choice,Movie,Night,Year\nOda,Heat,1,1995\nXu,Up,2,2009", "Oda=Heat (1995) | Xu=Up (2009)", `"Movie" as the titles`},
		{"whose pick", "Name,Year,Pick\nHeat,1995,Ana\nUp,2009,Ben", "Ana=Heat (1995) | Ben=Up (2009)", ""},
		{"which pick", "Name,Pick\nAna,Heat\nBen,Up", "Ana=Heat | Ben=Up", ""},
		{"two choices", "Name,First choice,Second choice\nAna,Heat,Jaws", "Ana=Heat", ""},
		{"a numbered film column", "Film #,Title\n1,Heat\n2,Up", "Heat | Up", `"Title" as the titles`},
		{"a film column of yes and no", "Title,Movie?\nHeat,yes\nUp,yes", "Heat | Up", `"Title" as the titles`},
		{"the night's own title", "Title,Film\nHeist night,Heat\nBalloons,Up", "Heat | Up", `"Film" as the titles`},
		{"host and picker", "Host,Picked by,Film\nCy,Ana,Heat", "Ana=Heat", ""},
		{"remarks in cells", "Film,Picked by\nHeat (1995) - rewatch,Ana\n\"I, Tonya (2017) *\",Ben", two, "follows the year"},
		{"year watched first", "Year,Week,Film,Released\n2025,1,Heat,1995\n2026,1,Up,2009", "Heat (1995) | Up (2009)", `"Released" as the films' years`},
		{"two columns called Year", "Year,Film,Year\n2025,Heat,1995\n2026,Up,2009", "Heat (1995) | Up (2009)", "as the films' years"},
		{"year watched and release date", "Year,Film,Release date\n2025,Heat,15/12/1995", "Heat (1995)", "as the films' years"},
		{"year watched by name", "Year watched,Film,Year\n2025,Heat,1995", "Heat (1995)", ""},
		{"year watched alone", "Year,Month,Film\n2025,Nov,Heat\n2025,Dec,Up\n2026,Jan,Jaws", "Heat | Up | Jaws", "when the films were watched"},
		{"a year before its release date", "Title,Year,Release Date\nHeat,1995,1996-02-02", "Heat (1995)", ""},
		{"a header in other words", "Soirée;Œuvre;Sortie\n06/02/2026;Heat;1995\n13/02/2026;Up;2009", "Heat (1995) | Up (2009)", "not known"},
		{"a chat's export", "AuthorID,Author,Date,Content,Attachments\n1,ana,2026-12-17T18:02:11Z,Heat,\n2,ben,2026-12-17T18:03:11Z,Up,\n" +
			"1,ana,2026-12-17T18:04:11Z,haha,\n2,ben,2026-12-17T18:05:11Z,,a.png", "ana=Heat | ben=Up", `chatter: "haha" (line 4)`},
		{"another chat's export", "Timestamp;Sender;Message\n18:02;Ana;Heat\n18:03;Ben;see you there", "Ana=Heat", "chatter"},
		{"ids in links", "Film,Link\nAlien,https://www.imdb.com/title/tt0078748/\nHeat,https://www.themoviedb.org/movie/949", "Alien tt0078748 | Heat #949", ""},
		{"ids with no header", "Alien,tt0078748\nHeat,tt0113277", "Alien tt0078748 | Heat tt0113277", noHeader},
		{"ids alone", "Const,Your Rating\ntt0078748,9", "IMDb tt0078748 tt0078748", "by id alone"},
		{"original titles alone", "Original Title,Year\nGisaengchung,2019", "Gisaengchung (2019)", ""},
		{"a form with no stamps", "Your name,Which film?\nAna,Up\nBen,Jaws\nAna,Heat", "Ana=Heat | Ben=Jaws", "later answer"},
		{"the dates' own years", "Year,Date,Film\n2025,2025-12-04,Heat\n2025,2025-12-11,Up\n2026,2026-01-08,Jaws", "Heat | Up | Jaws", "when the films were watched"},
		{"years that are the films'", "Year,Date,Film\n1995,2025-12-04,Heat\n1995,2025-12-11,Babe\n2009,2026-01-08,Up", "Heat (1995) | Babe (1995) | Up (2009)", ""},
		{"a title above no header", "Film club,,\nHeat,1995,Ana\nUp,2009,Ben", "Ana=Heat (1995) | Ben=Up (2009)", "above the table"},
		{"a chat in tabs", "18:02\tAna\tHeat\n18:03\tBen\tUp\n18:04\tAna\tlol", "Ana=Heat | Ben=Up", "chatter"},
	}
}

func TestWatchedFilms(t *testing.T) { checkForms(t, AsWatched, watchedForms()) }

func watchedForms() []form {
	const both, notYet, episodes = "Heat | Up", "not yet watched", "series, episodes"
	return []form{
		{"a log", "Date,Host,Film\n1 May,Ana,Heat\n8 May,Ana,Up", both, ""},
		{"a form", "Timestamp,Your name,Which film won?\n2026/02/06 9:00:00 PM,Ana,Heat\n2026/02/13 9:00:00 PM,Ana,Up", both, ""},
		{"a chat", "[06/02/2026, 21:00] Ana: Heat\n[13/02/2026, 21:00] Ana: Up\n[13/02/2026, 21:01] Ben: lol", both, "chatter"},
		{"dated lines", "2026-02-06 Heat\n13/02/2026 - Up\nFri 20 Feb 2026: 1917\nFeb 27, 2026 12 Monkeys", both + " | 1917 | 12 Monkeys", ""},
		{"dates with no year", "6 Feb Heat\n13 Feb - Up\n20/2 3:10 to Yuma", both + " | 3:10 to Yuma", ""},
		{"dates with commas", "Feb 6, 2026 - Heat\nFeb 13, 2026 - Up", both, ""},
		{"dates and times", "2026-02-06 20:00 Alien: Romulus\n2026-02-13 20:00 Up", "Alien: Romulus | Up", ""},
		{"bullets and dates", "Our club\n- 6.2.2026 Heat\n- 13.2.2026 Up", both, "heading"},
		{"weeks", "Week 1: Heat\nWeek 2 - Up", both, ""},
		{"Netflix", "Title,Date\nHeat,12/3/26\nDark: Season 1: Secrets,12/2/26\nChernobyl: Limited Series: 1:23:45,11/20/26\n" +
			"Dark: Staffel 2: Geister,11/2/26\nMoney Heist: Part 1: Episode 2,11/1/26\nLupin: Book 1: The Louvre,11/1/26\nUp,10/1/26\n" +
			"Stranger Things: Stranger Things 4: Chapter One: The Hellfire Club,9/1/26", both, episodes},
		{"films like episodes", "Title,Date\nDune: Part Two,\nStar Wars: Episode 1,\nOpen Season 2,\nJohn Wick: Chapter 4,\n" +
			"Halloween III: Season of the Witch,\nKill Bill: Vol. 1,", "Dune: Part Two | Star Wars: Episode 1 | Open Season 2 | " +
			"John Wick: Chapter 4 | Halloween III: Season of the Witch | Kill Bill: Vol. 1", ""},
		{"typed episodes", "Heat\nDark S01E02\nFargo (TV series)\nUp", both, episodes},
		{"kinds", "title,media_type\nHeat,movie\nDark,tv\nLost,tv_show\nUp,movie", both, episodes},
		{"categories", "Title,Category\nHeat,Film\nDark,TV Show\nUp,Film", both, episodes},
		{"episode numbers", "Title,Season,Episode\nHeat,,\nDark,1,2\nUp,,", both, episodes},
		{"the club's own episodes", "Season,Episode,Film\n1,1,Heat\n1,2,Up", both, ""},
		{"status", "Title,Status\nHeat,completed\nRan,Plan to Watch\nBig,watchlist\nUp,Watched", both, notYet},
		{"ticks and crosses", "Film,Seen\nHeat,✔️\nRan,❌\nBig,☐\nUp,☑", both, notYet},
		{"yes and no", "Film,Watched?\nHeat,TRUE\nRan,FALSE\nUp,TRUE", both, notYet},
		{"crosses and blanks", "Film,Seen\nHeat,x\nRan,\nUp,✅", both, notYet},
		{"dates and blanks", "Film,Watched\nHeat,2026-02-06\nRan,\nUp,2026-02-13", both, notYet},
		{"a column that was never used", "Film,Watched\nHeat,\nUp,", both, ""},
		{"dates to come", "Date,Film\n2026-12-10,Heat\n2026-12-24,Up", both, `after tonight: "Up"`},
		{"boxes", "- [x] Heat\n- [ ] Ran\n☐ Big\n✅ Up", both, notYet},
		{"sections", "Watched\nHeat\nUp\n\n## Up next\nRan\n\nTo watch:\nBig", both, notYet},
		{"a remark", "Heat\nRan (1985) - not watched yet\nUp", both, notYet},
		{"Trakt", "[\n{\"watched_at\": \"2026-02-06T21:00:00.000Z\", \"movie\": {\"title\": \"I, Tonya\", \"year\": 2017, " +
			"\"ids\": {\"imdb\": \"tt5580036\", \"tmdb\": 389015}}},\n\n{\"episode\": {}, \"show\": {\"title\": \"Dark\"}},\n" +
			`{"movie": {"title": "\"Deji\" Meets Girl", "year": null, "ids": {"imdb": null, "tmdb": null}}}]`,
			`I, Tonya (2017) tt5580036 #389015 | "Deji" Meets Girl`, `"Dark" (line 4)`},
		{"Trakt in an object", `{"shows": [], "movies": [{"movie": {"title": "Heat", "year": "1995"}}]}`, "Heat (1995)", ""},
		{"Trakt's own sync", `{"movies": [{"title": "Heat", "year": 1995, "ids": {"tmdb": 949}}]}`, "Heat (1995) #949", ""},
	}
}

func TestTheHostSaysWhichColumnIsWhich(t *testing.T) {
	const text = "Film,Alt,Who,Votes\nHeat,Up,Ana,3\nJaws,Big,Ben,"
	reading, err := read(text, Options{As: AsWatched})
	want := []Column{{"Film", "Heat", Title}, {"Alt", "Up", Unused}, {"Who", "Ana", Person}, {"Votes", "3", Unused}}
	if err != nil || !slices.Equal(reading.Columns, want) || !slices.Equal(reading.Left(), []string{"Alt", "Who", "Votes"}) {
		t.Fatalf("got %+v, %v", reading, err)
	}
	reading, err = read(text, Options{Roles: []Role{Person, Title, Unused, Unused}})
	if err != nil || spellReading(reading) != "Heat=Up | Jaws=Big" {
		t.Errorf("got %+v, %v", reading, err)
	}
}
