// Package phonetest gives a test phones: a Client that uses the routes as a script would, and a Phone, which is the
// page in Chromium or WebKit at a phone's size. With SUPERSIMBROS_FRAMES set to a folder, Phone.Inspect saves what it sees.
package phonetest

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/dev/desktest"
)

// State is as much of the room's state as tests read.
type State struct {
	Version uint64
	Phase   string
	Films   []Film
	Winner  *int
	People  []struct {
		Name          string
		Joined, Ready bool
	}
	Paused, Practice, Drawing bool
	Theme                     string
	Draw                      *struct {
		Pledge string
		Throws []struct{ Name, Hash string }
		Closed bool
		Voided []string
	}
	Receipt json.RawMessage
	Dropped []struct{ Pledge, Sentence string }
	Turn    *struct {
		Move  int
		Who   string
		Takes []int
	}
	Result *struct {
		Watch      Film
		Card, Clip bool
	}
	You struct {
		Name, News, Question     string
		Row, Stars               int
		Pick, Last, Change, Next *Film
		In, Hidden               bool
		Place                    int
		SitsOutNext              string `json:"sits_out_next"`
		CatchUp                  string `json:"catch_up"`
		Request                  Request
	}
	Remote *struct {
		Requests []Request
		Cautions []string
		Resume   bool
		Rows     []struct {
			ID             int
			Name, Question string
		}
	}
}

// A Request is one that a guest has made of the host.
type Request struct {
	ID                                 int
	Kind, Status, Name, Film, Sentence string
}

// A Film is one of a State's.
type Film struct {
	Title, Label, Art, Note string
	Backers                 []string
	Share                   float64
	HP                      int
	Out                     bool
}

// Lineup gives the films as "Ana+Ben=Heat (1995) Cy=Alien".
func (s State) Lineup() string {
	var entries []string
	for _, film := range s.Films {
		entries = append(entries, strings.Join(film.Backers, "+")+"="+film.Label)
	}
	return strings.Join(entries, " ")
}

// A Client is one cookie jar, and its own connections.
type Client struct {
	*http.Client
	Address string // the room's, ending in a slash
	t       testing.TB
}

// NewClient returns a client that has not yet been seen.
func NewClient(t testing.TB, address string) *Client {
	jar, _ := cookiejar.New(nil)
	c := &Client{Client: &http.Client{Jar: jar, Transport: &http.Transport{}}, Address: address, t: t}
	t.Cleanup(c.CloseIdleConnections)
	return c
}

// A Reply is a whole answer. Its Status is 0 if there was none.
type Reply struct {
	Status int
	Header http.Header
	Body   string
}

// Refusal returns the sentence of a refusal.
func (r Reply) Refusal() string {
	var refusal struct{ Error string }
	_ = json.Unmarshal([]byte(r.Body), &refusal)
	return refusal.Error
}

// Send makes a request, with headers as names and values in turn. Any goroutine may call it.
func (c *Client) Send(method, route, body string, headers ...string) Reply {
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.Address+route, strings.NewReader(body))
	if err != nil {
		return Reply{Body: err.Error()}
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := c.Do(request)
	if err != nil {
		return Reply{Body: err.Error()}
	}
	defer func() { _ = response.Body.Close() }()
	data, _ := io.ReadAll(response.Body)
	return Reply{response.StatusCode, response.Header, string(data)}
}

// Fetch gets a route.
func (c *Client) Fetch(route string) Reply { return c.Send(http.MethodGet, route, "") }

// Try gives a command, such as "pick".
func (c *Client) Try(command, body string) Reply {
	return c.Send(http.MethodPost, "api/"+command, body)
}

// Must gives a command that has to succeed, and returns the state that it answers with.
func (c *Client) Must(command, body string) State {
	c.t.Helper()
	return c.parse(c.Try(command, body))
}

// Refused gives a command that has to be refused, in a whole sentence that has some words.
func (c *Client) Refused(command, body string, status int, words string) {
	c.t.Helper()
	reply := c.Try(command, body)
	if sentence := reply.Refusal(); reply.Status != status || !strings.Contains(sentence, words) || !strings.HasSuffix(sentence, ".") {
		c.t.Errorf("%s %.60s gave %d %.200s, want %d and a sentence with %q", command, body, reply.Status, reply.Body, status, words)
	}
}

// Join takes a name.
func (c *Client) Join(name string) *Client {
	c.t.Helper()
	c.Must("join", Object("name", name))
	return c
}

// Pick puts up a film.
func (c *Client) Pick(film string) *Client {
	c.t.Helper()
	c.Must("pick", Object("film", film))
	return c
}

// BecomeRemote opens the host's address.
func (c *Client) BecomeRemote(address string) *Client {
	c.t.Helper()
	if reply := c.Fetch(strings.TrimPrefix(address, c.Address)); reply.Status != http.StatusOK {
		c.t.Fatalf("the host's address gave %d %s", reply.Status, reply.Body)
	}
	return c
}

// Object returns the JSON of one field of text.
func Object(field, text string) string {
	data, _ := json.Marshal(map[string]string{field: text})
	return string(data)
}

// State asks for the state.
func (c *Client) State() State {
	c.t.Helper()
	return c.parse(c.Fetch("api/state"))
}

func (c *Client) parse(reply Reply) (state State) {
	c.t.Helper()
	if reply.Status != http.StatusOK || json.Unmarshal([]byte(reply.Body), &state) != nil {
		c.t.Fatalf("got %d %s, want a state", reply.Status, reply.Body)
	}
	return state
}

// A Stream is the room's events.
type Stream struct {
	Close  func()
	client *Client
	lines  *bufio.Reader
}

// Listen opens a stream, which ends with the test. Nothing is read from it until it is asked for.
func (c *Client) Listen() *Stream {
	c.t.Helper()
	ctx, cancel := context.WithCancel(c.t.Context())
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, c.Address+"api/events", nil)
	response, err := c.Do(request) //nolint:bodyclose // cancel closes it
	if err != nil || response.Header.Get("Content-Type") != "text/event-stream" {
		c.t.Fatalf("the stream did not open: %v %v", response, err)
	}
	return &Stream{Close: cancel, client: c, lines: bufio.NewReader(response.Body)}
}

// Next waits for an event's data, and reports false once the stream has ended. Any one goroutine may call it.
func (s *Stream) Next() (data string, open bool) {
	for {
		line, err := s.lines.ReadString('\n')
		if data, found := strings.CutPrefix(line, "data: "); found || err != nil {
			return data, err == nil
		}
	}
}

// Until reads on to the first state that satisfies a condition.
func (s *Stream) Until(what string, holds func(State) bool) State {
	s.client.t.Helper()
	defer time.AfterFunc(desktest.Patience, s.Close).Stop()
	for data, open := s.Next(); open; data, open = s.Next() {
		if state := s.client.parse(Reply{Status: http.StatusOK, Body: data}); holds(state) {
			return state
		}
	}
	s.client.t.Fatalf("the stream ended before %s", what)
	return State{}
}
