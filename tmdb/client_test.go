package tmdb

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

const (
	key   = "0123456789abcdef0123456789abcdef"
	token = "eyJhbGciOiJub25lIn0.e30.c2ln"
	empty = `{"page":1,"results":[],"total_pages":0,"total_results":0}`
)

func serve(t *testing.T, credential string, handler http.HandlerFunc) *Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return New(credential, Options{BaseURL: server.URL + "/3/", ImageURL: server.URL + "/t/p"})
}

// inMemory answers without a socket, so that tests of waiting can run on synctest's clock.
type inMemory http.HandlerFunc

func (handler inMemory) RoundTrip(r *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	handler(recorder, r)
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	return recorder.Result(), nil
}

func (handler inMemory) client() *Client {
	client := New(key, Options{BaseURL: "http://tmdb.invalid/3", ImageURL: "http://tmdb.invalid/t/p"})
	client.http.Transport = handler
	return client
}

func TestEachCredentialIsSentItsOwnWayAndNeverForImages(t *testing.T) {
	for credential, want := range map[string]string{key: key + "|", " " + token + "\n": "|Bearer " + token} {
		sent := make(chan string, 2)
		client := serve(t, credential, func(w http.ResponseWriter, r *http.Request) {
			sent <- r.FormValue("api_key") + "|" + r.Header.Get("Authorization")
			fmt.Fprint(w, empty)
		})
		_, searchErr := client.Search(t.Context(), "Mortar", 0)
		_, posterErr := client.Poster(t.Context(), "/a.jpg", Poster154)
		if err := errors.Join(searchErr, posterErr); err != nil {
			t.Fatal(err)
		}
		if api, images := <-sent, <-sent; api != want || images != "|" {
			t.Errorf("sent %q to the API and %q for an image; want %q and nothing", api, images, want)
		}
	}
}

func TestRetriesWaitAndAreBounded(t *testing.T) {
	for name, test := range map[string]struct {
		status, failures int
		retryAfter       string
		requests         int
		waited           time.Duration
		succeeds         bool
	}{
		"429 and then 200":        {429, 1, "", 2, 300 * time.Millisecond, true},
		"429 with Retry-After":    {429, 1, "2", 2, 2 * time.Second, true},
		"a wait past the end":     {429, 1, "3600", 1, 0, false},
		"out of order for good":   {503, 99, "", 3, 900 * time.Millisecond, false},
		"a bad key is not waited": {401, 99, "", 1, 0, false},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				requests, began := 0, time.Now()
				_, err := inMemory(func(w http.ResponseWriter, _ *http.Request) {
					if requests++; requests <= test.failures {
						w.Header().Set("Retry-After", test.retryAfter)
						w.WriteHeader(test.status)
					}
					fmt.Fprint(w, empty)
				}).client().Search(t.Context(), "Mortar", 0)
				waited := time.Since(began)
				if requests != test.requests || waited != test.waited || (err == nil) != test.succeeds {
					t.Errorf("%d requests in %v, and %v; want %+v", requests, waited, err, test)
				}
			})
		})
	}
}

func TestACallHasADeadlineOfItsOwnAndTheKeyIsNotInTheError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		_, err := inMemory(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }).
			client().Details(t.Context(), 1)
		if !errors.Is(err, context.DeadlineExceeded) || time.Since(began) != 10*time.Second {
			t.Errorf("got %v after %v", err, time.Since(began))
		}
		if strings.Contains(fmt.Sprintf("%v %#v", err, err), key) {
			t.Errorf("the key is in %#v", err)
		}
	})
}

func TestNoSecondHoldsMoreThanFortyRequests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		arrivals := make(chan time.Time, 200)
		client := inMemory(func(http.ResponseWriter, *http.Request) { arrivals <- time.Now() }).client()
		var callers sync.WaitGroup
		var times []time.Time
		for range cap(arrivals) {
			callers.Go(func() { _, _ = client.Poster(t.Context(), "/a.jpg", Poster780) })
		}
		for range cap(arrivals) {
			times = append(times, <-arrivals)
		}
		callers.Wait()
		slices.SortFunc(times, time.Time.Compare)
		for i := 40; i < len(times); i++ {
			if span := times[i].Sub(times[i-40]); span <= time.Second {
				t.Fatalf("41 requests within %v", span)
			}
		}
	})
}

func TestBadRepliesAreExplainedWithoutTheKey(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits between real retries")
	}
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("a redirect to another server was followed")
	}))
	defer elsewhere.Close()
	for want, handler := range map[string]http.HandlerFunc{
		"HTTP 400": func(w http.ResponseWriter, r *http.Request) {
			http.Error(w, r.URL.String(), http.StatusBadRequest)
		},
		"HTTP 302": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, elsewhere.URL, http.StatusFound)
		},
		"cannot be read": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"portal":true}`) },
		"limit of 5 MB":  func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, 5<<20+1)) },
		"cut short":      func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "99") },
		"connection to TMDB failed": func(w http.ResponseWriter, r *http.Request) {
			connection, _, _ := http.NewResponseController(w).Hijack()
			_, _ = io.WriteString(connection, r.URL.RawQuery+"\r\n\r\n")
			_ = connection.Close()
		},
	} {
		client := serve(t, key, handler)
		_, err := client.Search(t.Context(), "Mortar", 0)
		if said := fmt.Sprintf("%v %+v", err, client); !strings.Contains(said, want) || strings.Contains(said, key) {
			t.Errorf("got %s; want %q and no key", said, want)
		}
	}
}

func TestAServerThatIsDownCannotBeReached(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	server.Close()
	_, err := New(key, Options{BaseURL: server.URL}).Search(t.Context(), "Mortar", 0)
	if fmt.Sprint(err) != "TMDB cannot be reached" {
		t.Errorf("got %v", err)
	}
}
