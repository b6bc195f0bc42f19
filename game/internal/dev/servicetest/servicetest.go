// Package servicetest runs local stand-ins for TMDB, Wikipedia, Wikidata, OpenAI and Fooocus-API, for tests alone.
// They follow the services' documented shapes, reject what the real ones would, and can be made to fail.
// Their films are invented, and their images are flat colours that a test can find in a frame.
package servicetest

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"supersimbros/game/internal/services/settings"
)

// All is a stand-in for each service.
type All struct {
	TMDB      *TMDB
	OpenAI    *OpenAI
	Fooocus   *Fooocus
	Wikimedia *Wikimedia
}

// NewAll starts the stand-ins.
func NewAll(t testing.TB) All { return All{NewTMDB(t), NewOpenAI(t), NewFooocus(t), NewWikimedia(t)} }

// Settings returns the defaults with every service at its stand-in, so that Fooocus paints, for a group in GB.
// Wikipedia is left turned off.
func (a All) Settings() settings.Settings {
	reach := settings.Defaults()
	reach.Country = "GB"
	reach.TMDB, reach.OpenAI, reach.Fooocus = a.TMDB.Settings(), a.OpenAI.Settings(), a.Fooocus.Settings()
	reach.Wikipedia = a.Wikimedia.Settings()
	reach.Wikipedia.Enabled = false
	return reach
}

// Environment returns the variables that point the program at the stand-ins, as NAME=value.
func (a All) Environment() []string {
	reach := a.Settings()
	return []string{
		"TMDB_API_KEY=" + TMDBKey, "TMDB_BASE_URL=" + reach.TMDB.BaseURL, "TMDB_IMAGE_URL=" + reach.TMDB.ImageURL,
		"OPENAI_API_KEY=" + OpenAIKey, "OPENAI_BASE_URL=" + reach.OpenAI.BaseURL,
		"FOOOCUS_API_KEY=" + FooocusKey, "FOOOCUS_URL=" + reach.Fooocus.URL,
		"WIKIPEDIA_API_URL=" + reach.Wikipedia.APIURL, "WIKIDATA_API_URL=" + reach.Wikipedia.DataURL,
	}
}

// Servers returns every server.
func (a All) Servers() []*Server {
	return []*Server{a.TMDB.API, a.TMDB.Images, a.OpenAI.Server, a.Fooocus.Server, a.Wikimedia.Wikipedia, a.Wikimedia.Wikidata}
}

// A Fault is a way for a server to fail every request.
type Fault string

// The faults.
const (
	Healthy   Fault = ""
	Slow      Fault = "slow"      // answers rightly, after SlowBy
	Hanging   Fault = "hanging"   // never answers
	Refusing  Fault = "refusing"  // answers 503
	Truncated Fault = "truncated" // hangs up half way through the right answer
	Huge      Fault = "huge"      // sends 64 MB
	Garbled   Fault = "garbled"   // answers 200 with a web page, as a hotel's network does
	NotImage  Fault = "not image" // answers rightly, but with text in place of an image's bytes
)

// SlowBy is the delay of a Slow server: longer than a show may take to start.
const SlowBy = 6 * time.Second

// A Request is one that a server received.
type Request struct {
	Method, Path string
	Query        url.Values
	Header       http.Header
	Body         string
	At           time.Time
}

// A Reply is a scripted answer.
type Reply struct {
	Status int // 0 is 200
	Header http.Header
	Body   string
}

// A Server is what the stand-ins share. It stops when its test ends.
type Server struct {
	URL string

	routes   *http.ServeMux
	stopping chan struct{}

	mu       sync.Mutex
	fault    Fault
	script   map[string][]Reply
	requests []Request
}

func newServer(t testing.TB) *Server {
	s := &Server{routes: http.NewServeMux(), stopping: make(chan struct{}), script: map[string][]Reply{}}
	listener := httptest.NewServer(http.HandlerFunc(s.serve))
	s.URL = listener.URL
	t.Cleanup(func() {
		close(s.stopping)
		listener.Close()
	})
	return s
}

// Break gives the server a fault from now on; Healthy mends it.
func (s *Server) Break(fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fault = fault
}

// Script answers the next requests for a path with replies, one each.
func (s *Server) Script(path string, replies ...Reply) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.script[path] = append(s.script[path], replies...)
}

// Requests returns those received so far whose path starts with prefix.
func (s *Server) Requests(prefix string) []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.requests), func(r Request) bool { return !strings.HasPrefix(r.Path, prefix) })
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	s.mu.Lock()
	s.requests = append(s.requests, Request{r.Method, r.URL.Path, r.URL.Query(), r.Header, string(body), time.Now()})
	fault, script := s.fault, s.script[r.URL.Path]
	if len(script) > 0 {
		s.script[r.URL.Path] = script[1:]
	}
	s.mu.Unlock()
	if len(script) > 0 {
		script[0].send(w)
	} else {
		s.answer(w, r, fault)
	}
}

func (r Reply) send(w http.ResponseWriter) {
	maps.Copy(w.Header(), r.Header)
	w.WriteHeader(max(r.Status, http.StatusOK))
	_, _ = io.WriteString(w, r.Body)
}

// object is a JSON object.
type object = map[string]any

func sendJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

// Main runs a package's tests four at a time, however few cores there are. Call it from TestMain where the tests mostly
// wait out retries and polls.
func Main(m *testing.M) {
	_ = flag.Set("test.parallel", "4") // The command line, which is read later, can still change it.
	m.Run()
}
