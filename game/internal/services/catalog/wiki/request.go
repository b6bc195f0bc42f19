package wiki

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"supersimbros/game/internal/services/httpclient"
)

const inBrowser = runtime.GOOS == "js"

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

func (s site) unreadable() error { return httpclient.Unreadable(string(s)) }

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
	transport       httpclient.Transport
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
	if inBrowser {
		query.Set("origin", "*") // lets a page of another site read the reply
	}
	address := over.addresses[to]
	body, err := over.get(ctx, to, address+"?"+query.Encode(), over.agent, func(u *url.URL) bool { return sameHost(u, address) })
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
	case "cirrussearch-backend-error":
		return passing{fmt.Errorf("%s's search is out of order", e.site), afterHiccup}
	case "ratelimited", "maxlag":
		return passing{httpclient.Refused(string(e.site), httpclient.StatusTooManyRequests), afterRateLimit}
	default:
		return e
	}
}

func sameHost(u *url.URL, address string) bool {
	other, err := url.Parse(address)
	return err == nil && u.Host != "" && strings.EqualFold(u.Host, other.Host)
}

// get fetches a body, and follows only the redirects that are allowed.
func (l *link) get(ctx context.Context, from site, address, agent string, allowed func(*url.URL) bool) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, requestDeadline)
	defer cancel()
	reply, err := httpclient.Client{MaxMB: maxReplyMB, Follows: allowed, Transport: l.transport}.Get(ctx, address, agent)
	switch {
	case errors.Is(err, httpclient.ErrAddress):
		return nil, httpclient.BadAddress(string(from))
	case err != nil:
		return nil, from.interrupted(err)
	case reply.Status != httpclient.StatusOK:
		return nil, from.refusal(reply)
	}
	return reply.Body, nil
}

// interrupted explains why no whole reply came.
func (s site) interrupted(err error) error {
	explained := httpclient.Explain(string(s), err)
	if httpclient.CutShort(err) {
		return passing{explained, afterHiccup}
	}
	return explained
}

func (s site) refusal(reply httpclient.Reply) error {
	refused, asked := httpclient.Refused(string(s), reply.Status), reply.RetryAfter
	switch {
	case reply.Status == httpclient.StatusTooManyRequests:
		return passing{refused, cmp.Or(asked, afterRateLimit)}
	case reply.Status >= httpclient.StatusServerError:
		return passing{refused, cmp.Or(asked, afterHiccup)}
	default:
		return refused
	}
}
