package httpclient

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"syscall/js"
	"time"

	"supersimbros/game/internal/base/promise"
)

// A Transport is never used in a browser, which carries every request itself.
type Transport any

// A Client makes requests with the browser's fetch, since net/http would add a fifth to the download.
type Client struct {
	MaxMB     int64               // of a reply's body
	Follows   func(*url.URL) bool // unused: the page's content policy says where a redirect may lead
	Transport Transport
}

// An oversize is the limit that a reply went past, in MB.
type oversize int64

func (o oversize) Error() string { return fmt.Sprintf("over %d MB", int64(o)) }

// Get asks for an address, with no cookie. A page cannot name its user agent, so any agent goes in Api-User-Agent.
func (c Client) Get(ctx context.Context, address, agent string) (Reply, error) {
	abort := js.Global().Get("AbortController").New()
	defer abort.Call("abort")
	options := map[string]any{"signal": abort.Get("signal"), "credentials": "omit", "referrerPolicy": "no-referrer"}
	if agent != "" {
		options["headers"] = map[string]any{"Api-User-Agent": agent}
	}
	response, err := promise.Await(ctx, js.Global().Call("fetch", address, options))
	if err != nil {
		return Reply{}, err
	}
	buffer, err := promise.Await(ctx, response.Call("arrayBuffer"))
	if err != nil {
		return Reply{}, err
	}
	body := js.Global().Get("Uint8Array").New(buffer)
	if int64(body.Length()) > c.MaxMB<<20 {
		return Reply{}, oversize(c.MaxMB)
	}
	seconds, _ := strconv.Atoi(response.Get("headers").Call("get", "Retry-After").String())
	reply := Reply{Status: response.Get("status").Int(), RetryAfter: time.Duration(seconds) * time.Second, Body: make([]byte, body.Length())}
	js.CopyBytesToGo(reply.Body, body)
	return reply, nil
}

// CutShort is always false, since a browser does not say why a request failed.
func CutShort(error) bool { return false }

// Explain says why a request gave no usable reply.
func Explain(service string, err error) error {
	switch limit, tooBig := errors.AsType[oversize](err); {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case errors.Is(err, context.DeadlineExceeded):
		return late(service)
	case tooBig:
		return tooLarge(service, int64(limit))
	}
	return unreachable(service)
}
