package wiki

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
)

const (
	requestDeadline = 10 * time.Second
	// A famous film's statements take half a megabyte, and the API cannot leave any out.
	maxReplyMB = 25

	// The pauses after a failure that may pass, when the site names none.
	afterHiccup    = time.Second
	afterRateLimit = 5 * time.Second
)

// A site is one of the two, by the name that people know.
type site string

const (
	wikipedia site = "Wikipedia"
	wikidata  site = "Wikidata"
)

func (s site) timeout() error { return fmt.Errorf("%s did not answer in time", s) }

func (s site) tooMany() error { return fmt.Errorf("%s is getting too many requests", s) }

func (s site) unreadable() error { return fmt.Errorf("%s sent a reply that cannot be read", s) }

// A passing failure is worth another attempt, after a pause.
type passing struct {
	error
	pause time.Duration
}

// An apiError is how both sites refuse a request, with HTTP 200.
type apiError struct {
	site site
	Code string `json:"code"`
	ID   string `json:"id"` // the item at fault, if one is
}

func (e *apiError) Error() string {
	return fmt.Sprintf("%s refused the request (%.40q)", e.site, e.Code)
}

// A link makes single requests. It keeps to no limit itself.
type link struct {
	addresses       map[site]string
	agent           string
	requestsAMinute int
	transport       http.RoundTripper
}

func newLink(options Options) *link {
	over := &link{
		addresses: map[site]string{
			wikipedia: cmp.Or(options.APIURL, "https://en.wikipedia.org/w/api.php"),
			wikidata:  cmp.Or(options.DataURL, "https://www.wikidata.org/w/api.php"),
		},
		agent:           fmt.Sprintf("SuperSimBros/%s (%s)", version(), cmp.Or(options.Contact, "a movie-night game")),
		requestsAMinute: anonymousLimit,
		transport:       options.Transport,
	}
	if options.Contact != "" {
		over.requestsAMinute = contactLimit
	}
	return over
}

func version() string {
	if build, known := debug.ReadBuildInfo(); known && strings.HasPrefix(build.Main.Version, "v") {
		return build.Main.Version[1:]
	}
	return "0"
}

// call decodes the reply of a site's API.
func call[T any](ctx context.Context, over *link, to site, query url.Values) (reply T, err error) {
	query.Set("format", "json")
	address := over.addresses[to]
	body, err := over.get(ctx, to, address+"?"+query.Encode(), func(u *url.URL) bool { return sameHost(u, address) })
	if err != nil {
		return reply, err
	}
	var envelope struct {
		Error *apiError `json:"error"`
	}
	if json.Unmarshal(body, &envelope) != nil {
		return reply, to.unreadable()
	}
	if envelope.Error != nil {
		envelope.Error.site = to
		return reply, envelope.Error.explained()
	}
	if json.Unmarshal(body, &reply) != nil {
		return reply, to.unreadable()
	}
	return reply, nil
}

func (e *apiError) explained() error {
	switch e.Code {
	case "cirrussearch-too-busy-error":
		return passing{fmt.Errorf("%s's search is too busy", e.site), afterHiccup}
	case "ratelimited", "maxlag":
		return passing{e.site.tooMany(), afterRateLimit}
	default:
		return e
	}
}

func sameHost(u *url.URL, address string) bool {
	other, err := url.Parse(address)
	return err == nil && u.Host != "" && strings.EqualFold(u.Host, other.Host)
}

// get fetches a body, and follows only the redirects that are allowed.
func (l *link) get(ctx context.Context, from site, address string, allowed func(*url.URL) bool) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, requestDeadline)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, fmt.Errorf("the address set for %s is not a web address", from)
	}
	request.Header.Set("User-Agent", l.agent)
	client := http.Client{Transport: l.transport, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if len(via) > 3 || !allowed(next.URL) {
			return http.ErrUseLastResponse
		}
		return nil
	}}
	response, err := client.Do(request)
	if err != nil {
		return nil, from.interrupted(ctx, err)
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, from.refusal(response)
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReplyMB<<20+1))
	if err != nil {
		return nil, from.interrupted(ctx, err)
	}
	if len(body) > maxReplyMB<<20 {
		return nil, fmt.Errorf("%s sent more than the limit of %d MB", from, maxReplyMB)
	}
	return body, nil
}

// interrupted explains why no whole reply came.
func (s site) interrupted(ctx context.Context, err error) error {
	failed, isNetwork := errors.AsType[*net.OpError](err)
	switch {
	case errors.Is(ctx.Err(), context.Canceled):
		return ctx.Err()
	case ctx.Err() != nil:
		return s.timeout()
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF), isNetwork && failed.Op == "read":
		return passing{fmt.Errorf("%s's reply was cut short", s), afterHiccup}
	default:
		return fmt.Errorf("%s cannot be reached", s)
	}
}

func (s site) refusal(response *http.Response) error {
	asked := retryAfter(response.Header.Get("Retry-After"))
	switch status := response.StatusCode; {
	case status == http.StatusTooManyRequests:
		return passing{s.tooMany(), cmp.Or(asked, afterRateLimit)}
	case status >= http.StatusInternalServerError:
		return passing{fmt.Errorf("%s is out of order (HTTP %d)", s, status), cmp.Or(asked, afterHiccup)}
	default:
		return fmt.Errorf("%s refused the request (HTTP %d)", s, status)
	}
}

// retryAfter reads either form of that header, seconds or a date; 0 if it is neither.
func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(header); err == nil {
		return max(time.Until(date), 0)
	}
	return 0
}
