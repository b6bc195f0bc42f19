package wiki

import (
	"context"
	"net/url"
	"slices"
	"strings"
)

var labels = &topic{name: "label", site: wikidata, batch: 50,
	fetch: entities("labels", url.Values{"languages": {"en"}}, func(e entityReply) string { return e.Labels.English.Value })}

// commonGenres spares most films a request for their genres' names.
var commonGenres = map[string]string{
	"Q188473": "action", "Q319221": "adventure", "Q202866": "animated", "Q157443": "comedy", "Q959790": "crime",
	"Q93204": "documentary", "Q130232": "drama", "Q1361932": "family", "Q157394": "fantasy", "Q17013749": "historical",
	"Q200092": "horror", "Q1200678": "mystery", "Q1054574": "romance", "Q471839": "science fiction",
	"Q2484376": "thriller", "Q369747": "war", "Q172980": "western", "Q860626": "romantic comedy",
	"Q1535153": "superhero", "Q496523": "heist", "Q2297927": "spy",
}

// genreWords turns Wikidata's hundreds of genres into TMDB's few, by the starts of the words in their names.
var genreWords = []struct {
	genre string
	stems []string
}{
	{"Action", []string{"action", "superhero", "martial", "disaster", "wuxia"}},
	{"Adventure", []string{"adventure", "swashbuckl", "pirate", "survival"}},
	{"Animation", []string{"animat", "anime"}},
	{"Comedy", []string{"comed", "parody", "satir", "slapstick", "mockumentary"}},
	{"Crime", []string{"crime", "heist", "gangster", "noir", "police"}},
	{"Documentary", []string{"documentary"}},
	{"Drama", []string{"drama", "melodrama", "biograph"}},
	{"Family", []string{"family", "children"}},
	{"Fantasy", []string{"fantasy", "fairy", "sorcery"}},
	{"History", []string{"histor", "period"}},
	{"Horror", []string{"horror", "slasher", "zombie", "vampire", "ghost", "monster", "giallo"}},
	{"Music", []string{"music", "concert"}},
	{"Mystery", []string{"mystery", "detective", "whodunit"}},
	{"Romance", []string{"roman"}},
	{"Science Fiction", []string{"science fiction", "cyberpunk", "dystopi", "space", "time travel", "apocalyp"}},
	{"Thriller", []string{"thriller", "suspense", "spy"}},
	{"War", []string{"war "}},
	{"Western", []string{"western"}},
}

// Genres returns a film's genres by TMDB's English names, in Wikidata's order. It spends a request only on a
// film that has none of the common ones.
func (c *Client) Genres(ctx context.Context, why Purpose, of Facts) []string {
	var names []string
	for _, item := range of.Genres {
		if name, common := commonGenres[item]; common {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		names, _ = ask[string](ctx, c, labels, why, of.Genres...) // a film plays as well with no genre
	}
	var genres []string
	for _, name := range names {
		words := " " + strings.ReplaceAll(strings.ToLower(name), "-", " ") + " "
		for _, row := range genreWords {
			named := slices.ContainsFunc(row.stems, func(stem string) bool { return strings.Contains(words, " "+stem) })
			if named && !slices.Contains(genres, row.genre) {
				genres = append(genres, row.genre)
			}
		}
	}
	return genres
}
