package lists

import (
	"strings"
	"testing"
)

func TestTypedText(t *testing.T) { checkForms(t, AsPicks, typedForms()) }

func typedForms() []form {
	const two, asNames = "Ana=Heat | Ben=I, Tonya", "as a name"
	whole := func(name string, titles ...string) form {
		return form{name, strings.Join(titles, "\n"), strings.Join(titles, " | "), ""}
	}
	return []form{
		whole("hard titles", "Face/Off", "Fahrenheit 9/11", "I, Tonya", "8½", "(500) Days of Summer", "[REC]",
			"*batteries not included", "M*A*S*H", `"Deji" Meets Girl`, "#Alive", "1917", "11:14"),
		whole("colons of titles", "Dune: Part Two", "Tron: Legacy", "Spider-Man: Homecoming", "2001: A Space Odyssey"),
		whole("commas of titles", "I, Tonya", "Paris, Texas", "Crouching Tiger, Hidden Dragon"),
		whole("numbers of titles", "12 Angry Men", "28 Days Later", "3:10 to Yuma", "10,000 BC"),
		whole("one title with a comma", "20,000 Leagues Under the Sea"),
		whole("first titles like headings", "Closely Watched Trains", "Scary Movie", "Your Name", "Game Night"),
		whole("one title with a year", "Heat (1995)"),
		{"equals", "Ana=Heat\nBen = I, Tonya\n=E=mc2\nUp", two + " | E=mc2 | Up", ""},
		{"a comma in every title", "Ana=I, Tonya\nBen=Paris, Texas", "Ana=I, Tonya | Ben=Paris, Texas", ""},
		{"names and bare years", "•\tAna: Heat, 1995\n•\tBen: Up, 2009", "Ana=Heat (1995) | Ben=Up (2009)", "year"},
		{"colons", "Ana: Heat\nBen:I, Tonya", two, asNames},
		{"dashes", "Ana - Heat\nBen — I, Tonya", two, asNames},
		{"bold names", "- **Ana:** Heat\n- **Ben**: *I, Tonya*", two, asNames},
		{"a title among names", "Ana: Heat\nBen: I, Tonya\nTop Gun: Maverick", two + " | Top Gun: Maverick", asNames},
		{"a name and a colon", "Mary-Jane: Dune: Part Two\nBen: 1917", "Mary-Jane=Dune: Part Two | Ben=1917", asNames},
		{"mixed", "Film night\n\n1. Ana: heat\n2. Ben - Heat (1995)\n3. Cy = Tron: Ares\n4. Dee: Jaws [1975]",
			"Ana=heat | Ben=Heat (1995) | Cy=Tron: Ares | Dee=Jaws (1975)", `heading: "Film night" (line 1)`},
		{"bullets", "- Heat\n* Up\n•Jaws\n- [x] Big\n[ ] Her\n☐ Us\n7) Ran", "Heat | Up | Jaws | Big | Her | Us | Ran", ""},
		{"counted", "1 - Heat\n2 - 12 Monkeys\n3 - Up", "Heat | 12 Monkeys | Up", ""},
		{"tight markers", "-Heat\n-Up", "Heat | Up", ""},
		{"heading above bullets", "Thursday\n- Heat\n- Up", "Heat | Up", "heading"},
		{"two lines above bullets", "Our club\nThursday\n- Heat\n- Up", "Heat | Up", `"Thursday" (line 2)`},
		{"two lines above names", "Film night\nThursday\n\nAna=Heat\nBen=I, Tonya", two, `"Thursday" (line 2)`},
		{"a nameless pick first", "Film night\nUp\nAna=Heat\nBen=I, Tonya", "Up | " + two, `"Film night" (line 1).`},
		{"headings throughout", "# Old\nHeat\n\nNew:\n---\nUp", "Heat | Up", `"New:" (line 4)`},
		{"a day above a gap", "Thursday\n\nHeat\nUp", "Heat | Up", "heading"},
		{"one column", "Title\n\"I, Tonya\"\n\"\"\"Deji\"\" Meets Girl\"", `I, Tonya | "Deji" Meets Girl`, "heading"},
		{"quoted", "```\n“Heat” (1995)\n```", "Heat (1995)", ""},
		{"links", "- [Heat](https://www.imdb.com/title/tt0113277/?ref_=a) (1995)\n- [[REC]](https://example.com/?a=b)\n" +
			"- Ana=https://www.themoviedb.org/movie/348\n- Up https://boxd.it/a",
			"Heat (1995) tt0113277 | [REC] | Ana=TMDB 348 #348 | Up", ""},
		{"years after dashes", "Heat - 1995\nUp - 2009", "Heat (1995) | Up (2009)", "year"},
		{"remarks", "Heat (1995) - so good\nUp (2009)", "Heat (1995) | Up (2009)", "follows the year"},
		whole("titles in small letters", "home alone", "get out", "i know what you did last summer", "thank you for smoking"),
		whole("titles like dates", "22 July", "September 5", "May December", "11-11-11", "Heat"),
		{"after the year", "Fargo (1996) 🔥\nRan (1985) 9/10\nHeat (1995).mkv\nGattaca (1997 film)\nUp (2009) {tmdb-14160}",
			"Fargo (1996) | Ran (1985) | Heat (1995) | Gattaca (1997) | Up (2009) #14160", ""},
		{"kept whole", "=Fargo (1996) 9/10\nAna=Ran (1985) 9/10", "Fargo (1996) 9/10 | Ana=Ran (1985)", ""},
		{"two films on a line", "Heat (1995), Up (2009)\nJaws", "Heat (1995) | Jaws", "a line of its own"},
		{"share texts", "Ana: Heat (1995) on Letterboxd https://boxd.it/a\nBen: Check out Up (2009) on IMDb imdb.com/title/tt1049413/",
			"Ana=Heat (1995) | Ben=Up (2009) tt1049413", asNames},
		{"links below", "Ana: Heat\nhttps://www.imdb.com/title/tt0113277/\nBen: Up on Letterboxd\nhttps://boxd.it/a",
			"Ana=Heat tt0113277 | Ben=Up", "link on the next line"},
		{"another film's link below", "Heat\nhttps://letterboxd.com/film/jaws/", "Heat | Jaws", ""},
		{"links that spell", "Ana=https://letterboxd.com/film/dune-2021/\nBen - https://de.wikipedia.org/wiki/Heat_(Film)\n" +
			"Cy: justwatch.com/uk/movie/city-of-god", "Ana=Dune (2021) | Ben=Heat | Cy=City of God", asNames},
		{"handles", "oda_92: Heat\n@ben.k: Up\nxX_the_Xx: Jaws\ndee#0412 - Big", "oda_92=Heat | ben.k=Up | xX_the_Xx=Jaws | dee#0412=Big", asNames},
		{"numbered titles are no handles", "X2: X-Men United\nM3GAN\nF1: The Movie", "X2: X-Men United | M3GAN | F1: The Movie", ""},
		{"names after years", "Heat (1995) - Oda\nUp (2009) – Priyanka", "Oda=Heat (1995) | Priyanka=Up (2009)", "ends each line"},
		{"names after titles", "Heat - Ana\nI, Tonya - Ben", two, "ends each line"},
		{"names in brackets", "1. Heat (Ana)\n2. I, Tonya (Ben)", two, "ends each line"},
		{"picked by", "Heat, picked by Ana\nI, Tonya (Ben's pick)", two, ""},
		{"a film named like a person", "Ana - Max\nBen - Paul", "Ana=Max | Ben=Paul", asNames},
		{"directors after years", "Heat (1995) - Michael Mann\nUp (2009) - Pete Docter", "Heat (1995) | Up (2009)", "follows the year"},
		{"genres after years", "Heat (1995) - Crime\nUp (2009) - Family", "Heat (1995) | Up (2009)", "follows the year"},
		{"a chat with no stamps", "Ana: Heat\nBen: I, Tonya\nAna: nice one\nCy: lol\nBen: 👍\nDee: who's bringing snacks?", two, "chatter"},
		{"chatter among titles", "Heat\n6:02 PM\n👍\nlol\nUp\nJaws", "Heat | Up | Jaws", `"6:02 PM" (line 2)`},
		{"spoilers", "||Heat||\n||Up||", "Heat | Up", ""},
		{"named spoilers", "Ana: ||Heat||\nBen: ||I, Tonya||", two, asNames},
		{"genres above", "Horror:\nAlien\nComedy:\nBig", "Alien | Big", "heading"},
	}
}
