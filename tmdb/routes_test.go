package tmdb

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// answering serves one body for one path, and passes on the query.
func answering(t *testing.T, path, body string) (*Client, <-chan url.Values) {
	queries := make(chan url.Values, 1)
	return serve(t, token, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != path {
			t.Errorf("asked for %s; want %s", r.URL.Path, path)
		}
		queries <- r.URL.Query()
		fmt.Fprint(w, body)
	}), queries
}

func same[T any](t *testing.T, got, want T, err error) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Fatalf("error %v; -want +got:\n%s", err, diff)
	}
}

func TestSearchSendsTheTitleAsOneFieldAndReadsGapsAsUnknown(t *testing.T) {
	client, queries := answering(t, "/3/search/movie", `{"page":1,"results":[
		{"id":7,"title":"City of Salt","original_title":"Cidade de Sal","release_date":"2002-08-30",
		 "poster_path":"/a.jpg","vote_count":12,"genre_ids":[18],"popularity":1.5},
		{"id":8,"title":"Unfinished Harbour","release_date":"","poster_path":null}, null]}`)
	const title = "Соль 2&year=1900&include_adult=true#/../x"
	movies, err := client.Search(t.Context(), title, 2002)
	same(t, movies, []Movie{
		{ID: 7, Title: "City of Salt", OriginalTitle: "Cidade de Sal", Year: 2002, PosterPath: "/a.jpg", Votes: 12},
		{ID: 8, Title: "Unfinished Harbour"},
	}, err)
	same(t, <-queries, url.Values{"query": {title}, "year": {"2002"}}, nil)
}

func TestDetailsListStreamingButNotRentals(t *testing.T) {
	client, _ := answering(t, "/3/movie/7", `{"id":7,"title":"Mortar","imdb_id":null,"runtime":97,
		"genres":[{"id":18,"name":"Drama"}],"videos":{"results":[
		{"site":"YouTube","type":"Featurette","key":"making","official":true},
		{"site":"YouTube","type":"Trailer","key":"copy"},{"site":"Vimeo","type":"Trailer","key":"1","official":true},
		{"site":"YouTube","type":"Trailer","key":"theirs","official":true}]},"watch/providers":{"results":{
		"GB":{"link":"x","flatrate":[{"provider_name":"A"}],"ads":[{"provider_name":"B"},{"provider_name":"A"}]},
		"US":{"link":"x","rent":[{"provider_name":"C"}]}}}}`)
	details, err := client.Details(t.Context(), 7)
	same(t, details, Details{
		Movie: Movie{ID: 7, Title: "Mortar"}, Runtime: 97 * time.Minute, Trailer: "theirs",
		Genres: []string{"Drama"}, Streaming: map[string][]string{"GB": {"A", "B"}},
	}, err)
}

func TestOtherTitlesJoinAlternativesAndTranslations(t *testing.T) {
	client, _ := answering(t, "/3/movie/7", `{"id":7,"alternative_titles":{"titles":[{"title":"Cement"}]},
		"translations":{"translations":[{"data":{"title":""}},{"data":{"title":"Mortier"}}]}}`)
	titles, err := client.OtherTitles(t.Context(), 7)
	same(t, titles, []string{"Cement", "Mortier"}, err)
}

func TestFindTakesASeriesForNoFilm(t *testing.T) {
	client, _ := answering(t, "/3/find/tt9000001", `{"movie_results":[],"tv_results":[{"id":3,"name":"Mortar"}]}`)
	if _, err := client.Find(t.Context(), "tt9000001"); !errors.Is(err, ErrNotFound) {
		t.Errorf("got %v", err)
	}
}

func TestIdsAndPathsCannotLeaveTheirRoute(t *testing.T) {
	client := serve(t, key, func(_ http.ResponseWriter, r *http.Request) { t.Errorf("asked for %s", r.URL.Path) })
	for _, text := range []string{"", "..", "/../../3/account", "tt1/../x"} {
		_, findErr := client.Find(t.Context(), text)
		_, posterErr := client.Poster(t.Context(), text, Poster780)
		if !errors.Is(findErr, ErrNotFound) || !errors.Is(posterErr, ErrNotFound) {
			t.Errorf("%q gave %v and %v", text, findErr, posterErr)
		}
	}
}
