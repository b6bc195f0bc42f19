package servicetest

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"supersimbros/game/internal/services/settings"
)

// APIPath is where both Wikimedia stand-ins answer.
const APIPath = "/w/api.php"

// A Page is one that the Wikipedia stand-in has.
type Page struct {
	Name        string
	Description string
	Text        string // more words that a search finds
	RedirectTo  string // a page's name, with any "#section"
	Ambiguous   bool   // it is a disambiguation page
	Infobox     bool   // it has a film's infobox
	Still       bool   // it leads with a wide picture in place of the poster
	Width       int    // of the poster as uploaded; 0 is 260, a usual size
	ImageURL    string // in place of the stand-in's own address for the poster
	Film        Film   // gives its item, its poster and its rank in a search
	GenreItem   string // "" is science fiction
}

// Wikimedia stands in for Wikipedia, which also serves the images, and for Wikidata. The two share a limit of ten
// requests a minute, or 200 for a User-Agent that gives a contact.
type Wikimedia struct {
	Wikipedia, Wikidata *Server

	mu               sync.Mutex
	pages            []Page
	refused          int
	refusesOriginals bool
}

// NewWikimedia starts stand-ins that have an article on each of Films.
func NewWikimedia(t testing.TB) *Wikimedia {
	s := &Wikimedia{Wikipedia: newServer(t), Wikidata: newServer(t)}
	s.Wikipedia.routes.HandleFunc("GET "+APIPath, s.guard(s.query))
	s.Wikipedia.routes.HandleFunc("GET /wikipedia/en/{name}", s.original)
	s.Wikipedia.routes.HandleFunc("GET /wikipedia/en/thumb/{name}/{scaled}", s.thumbnail)
	s.Wikidata.routes.HandleFunc("GET "+APIPath, s.guard(s.wikidata))
	s.Add(Films()...)
	return s
}

// Settings returns those that reach the stand-ins, turned on.
func (s *Wikimedia) Settings() settings.Wikipedia {
	return settings.Wikipedia{Enabled: true, APIURL: s.Wikipedia.URL + APIPath, DataURL: s.Wikidata.URL + APIPath}
}

// Add writes articles on more films, named by Wikipedia's conventions. Films that share a title get their years
// and a disambiguation page; other titles of a film redirect to it.
func (s *Wikimedia) Add(films ...Film) {
	for i, film := range films {
		year, _, _ := strings.Cut(film.Released, "-")
		page := Page{Name: film.Title, Description: strings.TrimSpace(year + " film by Ada Example"), Infobox: true, Film: film}
		namesake := func(other Film) bool { return other.Title == film.Title && other.ID != film.ID }
		if slices.ContainsFunc(films, namesake) {
			page.Name = fmt.Sprintf("%s (%s film)", film.Title, year)
			if !slices.ContainsFunc(films[:i], namesake) {
				s.AddPages(Page{Name: film.Title, Description: "Topics referred to by the same term", Ambiguous: true},
					Page{Name: film.Title + " (film)", RedirectTo: film.Title})
			}
		}
		s.AddPages(page)
		for _, title := range []string{film.Original, film.Translated} {
			if title != "" {
				s.AddPages(Page{Name: title, RedirectTo: page.Name})
			}
		}
	}
}

// AddPages adds pages as they are.
func (s *Wikimedia) AddPages(pages ...Page) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pages = append(s.pages, pages...)
}

// Asked returns the requests that the two APIs have received, the oldest first.
func (s *Wikimedia) Asked() []Request {
	asked := append(s.Wikipedia.Requests(APIPath), s.Wikidata.Requests(APIPath)...)
	slices.SortStableFunc(asked, func(a, b Request) int { return a.At.Compare(b.At) })
	return asked
}

// Refused counts the requests that were over the limit.
func (s *Wikimedia) Refused() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.refused
}

// RoundTrip answers with no network in between, for a test that runs on a false clock.
func (s *Wikimedia) RoundTrip(r *http.Request) (*http.Response, error) {
	for _, server := range []*Server{s.Wikipedia, s.Wikidata} {
		if server.URL == "http://"+r.URL.Host {
			received, reply := r.Clone(r.Context()), httptest.NewRecorder()
			received.Body = http.NoBody
			server.serve(reply, received)
			return reply.Result(), nil
		}
	}
	return nil, fmt.Errorf("%s is no stand-in", r.URL.Host)
}

func (s *Wikimedia) where(keep func(Page) bool) []Page {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.pages), func(page Page) bool { return !keep(page) })
}

// anonymous tells a request that names no program, which Wikimedia turns away.
func anonymous(w http.ResponseWriter, r *http.Request) bool {
	nameless := r.UserAgent() == "" || strings.HasPrefix(r.UserAgent(), "Go-http-client")
	if nameless {
		http.Error(w, "Please set a user-agent and respect our robot policy.", http.StatusForbidden)
	}
	return nameless
}

func (s *Wikimedia) guard(route http.HandlerFunc) http.HandlerFunc {
	// These are the forms that Wikimedia's contact_info.lua finds.
	contact := regexp.MustCompile(`[[:alnum:].+_-]+@[[:alnum:]_-]*[[:alpha:]][[:alnum:]_-]*\.[[:alpha:]]{2,}|https?://[[:alnum:]_/.%-]+`)
	return func(w http.ResponseWriter, r *http.Request) {
		limit := 10
		if contact.MatchString(r.UserAgent()) {
			limit = 200
		}
		recent := slices.DeleteFunc(s.Asked(), func(r Request) bool { return time.Since(r.At) >= time.Minute })
		switch {
		case anonymous(w, r):
		case len(recent) > limit:
			s.mu.Lock()
			s.refused++
			s.mu.Unlock()
			w.Header().Set("Retry-After", strconv.Itoa(1+int(time.Until(recent[0].At.Add(time.Minute)).Seconds())))
			http.Error(w, "<html><body>Too many requests</body></html>", http.StatusTooManyRequests)
		case len(r.URL.RawQuery) > 8<<10:
			w.WriteHeader(http.StatusRequestURITooLong)
		case r.FormValue("format") != "json":
			_, _ = fmt.Fprint(w, "<html><body>MediaWiki API result</body></html>")
		default:
			route(w, r)
		}
	}
}

func apiError(w http.ResponseWriter, code string) {
	sendJSON(w, http.StatusOK, object{"error": object{"code": code, "info": "See the API's help."}, "servedby": "stand-in"})
}

func (s *Wikimedia) query(w http.ResponseWriter, r *http.Request) {
	names := strings.Split(r.FormValue("titles"), "|")
	switch {
	case r.FormValue("action") != "query" || r.FormValue("formatversion") != "2":
		apiError(w, "badvalue")
	case r.FormValue("generator") == "search":
		s.search(w, r)
	case len(names) > 50:
		apiError(w, "toomanyvalues")
	default:
		s.named(w, r, names)
	}
}

// search finds the pages that hold each whole word. The better-known film comes first, and the reply is in no order.
func (s *Wikimedia) search(w http.ResponseWriter, r *http.Request) {
	text, filmsOnly := strings.CutSuffix(r.FormValue("gsrsearch"), ` hastemplate:"Infobox film"`)
	found := s.where(func(page Page) bool {
		held := words(strings.Join([]string{page.Name, page.Description, page.Text, page.Film.Original, page.Film.Translated}, " "))
		for term := range strings.FieldsSeq(text) {
			lacks := slices.ContainsFunc(words(term), func(word string) bool { return !slices.Contains(held, word) })
			if negated := len(term) > 1 && strings.ContainsAny(term[:1], "-!"); lacks != negated {
				return false
			}
		}
		return page.RedirectTo == "" && (page.Infobox || !filmsOnly)
	})
	slices.SortStableFunc(found, func(a, b Page) int { return b.Film.Votes - a.Film.Votes })
	limit, _ := strconv.Atoi(cmp.Or(r.FormValue("gsrlimit"), "10"))
	var listed []object
	for i, page := range slices.Backward(found[:min(len(found), limit)]) {
		listed = append(listed, s.describe(page, r))
		listed[len(listed)-1]["index"] = i + 1
	}
	reply := object{"batchcomplete": true}
	if listed != nil {
		reply["query"] = object{"pages": listed}
	}
	sendJSON(w, http.StatusOK, reply)
}

// named looks pages up by name. Only the first letter's case is forgiven.
func (s *Wikimedia) named(w http.ResponseWriter, r *http.Request, names []string) {
	lists := map[string][]object{}
	for _, name := range names {
		first, size := utf8.DecodeRuneInString(name)
		if proper := string(unicode.ToUpper(first)) + strings.ReplaceAll(name[size:], "_", " "); proper != name {
			lists["normalized"], name = append(lists["normalized"], object{"from": name, "to": proper}), proper
		}
		found := s.where(func(page Page) bool { return page.Name == name })
		if len(found) > 0 && found[0].RedirectTo != "" && r.Form.Has("redirects") {
			to, section, within := strings.Cut(found[0].RedirectTo, "#")
			redirect := object{"from": name, "to": to}
			if within {
				redirect["tofragment"] = section
			}
			lists["redirects"], name = append(lists["redirects"], redirect), to
			found = s.where(func(page Page) bool { return page.Name == to })
		}
		entry := object{"ns": 0, "title": name, "missing": true}
		if strings.ContainsAny(name, "<>[]{}") {
			entry = object{"title": name, "invalid": true, "invalidreason": "The title contains invalid characters."}
		} else if len(found) > 0 {
			entry = s.describe(found[0], r)
		}
		if !slices.ContainsFunc(lists["pages"], func(listed object) bool { return listed["title"] == name }) {
			lists["pages"] = append(lists["pages"], entry)
		}
	}
	slices.Reverse(lists["pages"])
	sendJSON(w, http.StatusOK, object{"batchcomplete": true, "query": lists})
}

// describe gives only the properties that were asked for, and a poster only if any licence will do.
func (s *Wikimedia) describe(page Page, r *http.Request) object {
	asked := func(parameter, value string) bool {
		return slices.Contains(strings.Split(r.FormValue(parameter), "|"), value)
	}
	entry, props := object{"pageid": 9_000_000 + page.Film.ID, "ns": 0, "title": page.Name}, object{}
	if asked("prop", "description") && page.Description != "" {
		entry["description"], entry["descriptionsource"] = page.Description, "local"
	}
	if asked("ppprop", "wikibase_item") && page.Film.ID != 0 {
		props["wikibase_item"] = page.item()
	}
	if asked("ppprop", "disambiguation") && page.Ambiguous {
		props["disambiguation"] = ""
	}
	if asked("prop", "pageprops") && len(props) > 0 {
		entry["pageprops"] = props
	}
	if asked("prop", "pageimages") && asked("pilicense", "any") && page.Film.Poster.A != 0 {
		entry["thumbnail"] = s.describeImage(page, r)
	}
	return entry
}
