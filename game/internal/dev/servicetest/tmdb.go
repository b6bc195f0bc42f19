package servicetest

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode"

	"supersimbros/game/internal/services/settings"
)

// The credentials that the TMDB stand-in accepts, each only if it is sent in its own way.
const (
	TMDBKey   = "0123456789abcdef0123456789abcdef"
	TMDBToken = "eyJhbGciOiJub25lIn0.eyJzdWIiOiJzdGFuZC1pbiJ9.c3RhbmQtaW4"
)

// TMDB stands in for The Movie Database's two servers.
type TMDB struct {
	API, Images *Server

	mu    sync.Mutex
	films []Film
}

// NewTMDB starts a stand-in that holds Films.
func NewTMDB(t testing.TB) *TMDB {
	s := &TMDB{API: newServer(t), Images: newServer(t), films: Films()}
	s.API.routes.HandleFunc("GET /3/search/movie", s.guard(s.search))
	s.API.routes.HandleFunc("GET /3/movie/{id}", s.guard(s.details))
	s.API.routes.HandleFunc("GET /3/find/{id}", s.guard(s.find))
	s.Images.routes.HandleFunc("GET /t/p/{size}/{name}", s.poster)
	return s
}

// Settings returns those that reach the stand-in.
func (s *TMDB) Settings() settings.TMDB {
	return settings.TMDB{Key: settings.NewSecret(TMDBKey), BaseURL: s.API.URL + "/3", ImageURL: s.Images.URL + "/t/p"}
}

// Add lists more films.
func (s *TMDB) Add(films ...Film) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.films = append(s.films, films...)
}

func (s *TMDB) where(keep func(Film) bool) []Film {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.films), func(film Film) bool { return !keep(film) })
}

func tmdbError(w http.ResponseWriter, status, code int) {
	sendJSON(w, status, object{"success": false, "status_code": code, "status_message": http.StatusText(status)})
}

// guard holds requests to the credentials and to 40 a second.
func (s *TMDB) guard(route http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		recent := slices.DeleteFunc(s.API.Requests("/"), func(r Request) bool { return time.Since(r.At) > time.Second })
		switch {
		case r.FormValue("api_key") != TMDBKey && r.Header.Get("Authorization") != "Bearer "+TMDBToken:
			tmdbError(w, http.StatusUnauthorized, 7)
		case len(recent) > 40:
			tmdbError(w, http.StatusTooManyRequests, 25)
		default:
			route(w, r)
		}
	}
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) })
}

// search finds the films in which each word of the query starts a word of a title. "&" is not "and" to it.
func (s *TMDB) search(w http.ResponseWriter, r *http.Request) {
	asked := words(r.FormValue("query"))
	found := s.where(func(film Film) bool {
		titles := " " + strings.Join(words(film.Title+" "+film.Original+" "+film.Translated), " ")
		absent := func(word string) bool { return !strings.Contains(titles, " "+word) }
		return len(asked) > 0 && !slices.ContainsFunc(asked, absent) && strings.HasPrefix(film.Released, r.FormValue("year"))
	})
	sendJSON(w, http.StatusOK, object{
		"page": 1, "results": rows(found[:min(len(found), 20)]),
		"total_pages": (len(found) + 19) / 20, "total_results": len(found),
	})
}

func (s *TMDB) find(w http.ResponseWriter, r *http.Request) {
	if r.FormValue("external_source") != "imdb_id" {
		tmdbError(w, http.StatusUnprocessableEntity, 5)
		return
	}
	found := s.where(func(film Film) bool { return film.IMDb() == r.PathValue("id") })
	sendJSON(w, http.StatusOK, object{"movie_results": rows(found), "tv_results": []object{}})
}

func (s *TMDB) details(w http.ResponseWriter, r *http.Request) {
	found := s.where(func(film Film) bool { return strconv.Itoa(film.ID) == r.PathValue("id") })
	if len(found) == 0 {
		tmdbError(w, http.StatusNotFound, 34)
		return
	}
	film, reply := found[0], rows(found)[0]
	reply["imdb_id"], reply["runtime"], reply["genres"] = film.IMDb(), Runtime, []object{{"id": 878, "name": Genre}}
	reply["tagline"] = "An invented tagline."
	offer := func(name string) []object { return []object{{"provider_id": 1, "provider_name": name}} }
	extras := object{
		"watch/providers": object{"results": object{
			"GB": object{"flatrate": offer(StreamInGB), "ads": offer(StreamInGB), "rent": offer("Rentals")},
			"US": object{"free": offer(StreamInUS), "buy": offer("Sales")},
		}},
		"videos":             object{"results": []object{{"site": "YouTube", "type": "Trailer", "official": true, "key": Trailer}}},
		"alternative_titles": object{"titles": []object{}},
		"translations":       object{"translations": []object{{"iso_639_1": "ru", "data": object{"title": film.Translated}}}},
	}
	for name := range strings.SplitSeq(r.FormValue("append_to_response"), ",") {
		if extra, known := extras[name]; known {
			reply[name] = extra
		}
	}
	sendJSON(w, http.StatusOK, reply)
}

func rows(films []Film) []object {
	listed := []object{}
	for _, film := range films {
		row := object{
			"id": film.ID, "title": film.Title, "original_title": cmp.Or(film.Original, film.Title), "adult": false,
			"release_date": film.Released, "vote_count": film.Votes, "overview": "An invented plot.", "poster_path": nil,
		}
		if film.Poster.A != 0 {
			row["poster_path"] = "/" + posterName(film)
		}
		listed = append(listed, row)
	}
	return listed
}

func posterName(film Film) string { return fmt.Sprintf("poster%d.jpg", film.ID) }

// poster serves PNG at a .jpg path: TMDB's names do not promise a format either.
func (s *TMDB) poster(w http.ResponseWriter, r *http.Request) {
	width := map[string]int{"w92": 92, "w154": 154, "w185": 185, "w342": 342, "w500": 500, "w780": 780}[r.PathValue("size")]
	found := s.where(func(film Film) bool { return posterName(film) == r.PathValue("name") && !film.PosterLost })
	if width == 0 || len(found) == 0 {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(s.Images.picture(found[0].Poster, width, width*3/2))
}
