// Package tmdb is a small client for The Movie Database: search, details, find by IMDb id, and posters.
//
// Every call keeps to TMDB's rate limit, has a deadline, retries a bounded number of times and reads a bounded
// number of bytes. No error holds the credential. The package keeps no cache and decodes no images.
package tmdb

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/time/rate"
)

// Failures that a caller can act on. Test for them with errors.Is.
var (
	ErrCredential = errors.New("TMDB refused the key")
	ErrNotFound   = errors.New("TMDB has no such film or poster")
)

// TMDB allows about 40 requests a second: the burst and one second's refill stay under that.
const (
	requestsPerSecond = 28
	requestBurst      = 10
)

// Options point a Client at a proxy or a test server. The zero value means TMDB itself.
type Options struct {
	BaseURL  string // in place of https://api.themoviedb.org/3
	ImageURL string // in place of https://image.tmdb.org/t/p
}

// A Client calls TMDB. It is safe for concurrent use, and its callers share one rate limit.
type Client struct {
	_          [0]func() // not comparable, so that it is free to grow
	credential *string   // behind a pointer, so that printing a Client does not show it
	baseURL    string
	imageURL   string
	http       *http.Client
	limiter    *rate.Limiter
	longTurn   chan struct{} // holds a token while a long reply is being read
}

// New returns a client, and contacts nobody. The credential is an API key (v3) or a read access token (v4).
func New(credential string, options Options) *Client {
	return &Client{
		credential: new(strings.TrimSpace(credential)),
		baseURL:    strings.TrimRight(cmp.Or(options.BaseURL, "https://api.themoviedb.org/3"), "/"),
		imageURL:   strings.TrimRight(cmp.Or(options.ImageURL, "https://image.tmdb.org/t/p"), "/"),
		http:       &http.Client{CheckRedirect: stayOnHost},
		limiter:    rate.NewLimiter(requestsPerSecond, requestBurst),
		longTurn:   make(chan struct{}, 1),
	}
}

// sign adds the credential in the way that its kind requires. Read access tokens are JWTs.
func (c *Client) sign(query url.Values, header http.Header) {
	if strings.HasPrefix(*c.credential, "eyJ") {
		header.Set("Authorization", "Bearer "+*c.credential)
	} else {
		query.Set("api_key", *c.credential)
	}
}

// redact removes the credential from text that came from elsewhere.
func (c *Client) redact(text string) string {
	if *c.credential == "" {
		return text
	}
	return strings.NewReplacer(*c.credential, "[key]", url.QueryEscape(*c.credential), "[key]").Replace(text)
}

// stayOnHost refuses a redirect to another server, which would be sent the key in the Referer header.
func stayOnHost(next *http.Request, via []*http.Request) error {
	if next.URL.Host != via[0].URL.Host || len(via) > 3 {
		return http.ErrUseLastResponse
	}
	return nil
}

// A PosterSize is one of the widths at which TMDB serves posters.
type PosterSize string

// Poster widths, in pixels.
const (
	Poster154 PosterSize = "w154"
	Poster780 PosterSize = "w780"
)

// Poster returns the bytes at a Movie's PosterPath. Sniff them: a path that ends in .jpg may hold WebP.
// The credential is not sent to the image server.
func (c *Client) Poster(ctx context.Context, path string, size PosterSize) ([]byte, error) {
	name := strings.TrimPrefix(path, "/")
	if name == "" || name[0] == '.' || strings.Contains(name, "/") {
		return nil, ErrNotFound
	}
	address := c.imageURL + "/" + url.PathEscape(string(size)) + "/" + url.PathEscape(name)
	return c.get(ctx, address, http.Header{"Accept": {"image/jpeg, image/png"}}, maxImageMB)
}
