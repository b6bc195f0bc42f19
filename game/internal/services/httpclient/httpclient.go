//go:build !js

package httpclient

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

const maxRedirects = 3

// A Transport carries requests. Nil is the network.
type Transport = http.RoundTripper

// A Client makes requests within limits. The request's context sets the time limit.
type Client struct {
	MaxMB     int64               // of a reply's body
	Follows   func(*url.URL) bool // nil follows no redirect, since one could carry a key to another site
	Transport Transport
}

// Do reads the whole body before it returns, so that reading the response cannot fail.
func (c Client) Do(request *http.Request) (*http.Response, error) {
	client := http.Client{Transport: c.Transport, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if c.Follows == nil || len(via) > maxRedirects || !c.Follows(next.URL) {
			return http.ErrUseLastResponse
		}
		return nil
	}}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, c.MaxMB<<20))
	_ = response.Body.Close()
	if err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

// Get asks for an address as a user agent.
func (c Client) Get(ctx context.Context, address, agent string) (Reply, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return Reply{}, ErrAddress
	}
	request.Header.Set("User-Agent", agent)
	response, err := c.Do(request)
	if err != nil {
		return Reply{}, err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	return Reply{Status: response.StatusCode, RetryAfter: retryAfter(response), Body: body}, err
}

// NeverSent reports whether a request failed before the server could have seen it.
func NeverSent(err error) bool {
	failed, ok := errors.AsType[*net.OpError](err)
	return ok && (failed.Op == "dial" || failed.Op == "proxyconnect")
}

// CutShort reports whether the connection broke before the end of the reply.
func CutShort(err error) bool {
	failed, ok := errors.AsType[*net.OpError](err)
	return errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) || ok && failed.Op == "read"
}

// retryAfter returns the pause that a reply asks for, in seconds or by a date, or 0 if it asks for none.
func retryAfter(response *http.Response) time.Duration {
	header := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(header); err == nil {
		return max(time.Until(date), 0)
	}
	return 0
}

// Explain says why a request gave no usable reply. It quotes nothing of err, which may hold an address or a key.
func Explain(service string, err error) error {
	huge, tooBig := errors.AsType[*http.MaxBytesError](err)
	_, failedToConnect := errors.AsType[*url.Error](err)
	switch {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case errors.Is(err, context.DeadlineExceeded):
		return late(service)
	case tooBig:
		return tooLarge(service, huge.Limit>>20)
	case CutShort(err):
		return NoReply(service + " sent a reply that is cut short")
	case failedToConnect:
		return unreachable(service)
	default:
		return Unreadable(service)
	}
}
