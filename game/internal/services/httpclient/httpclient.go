// Package httpclient is what the clients of Wikipedia, OpenAI, Fooocus and the speech server share: a limit on a
// reply's size, a rule for redirects, and the sentences that say why a request failed.
package httpclient

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

const maxRedirects = 3

// A Client makes requests within limits. The request's context sets the time limit.
type Client struct {
	MaxMB     int64               // of a reply's body
	Follows   func(*url.URL) bool // nil follows no redirect, since one could carry a key to another site
	Transport http.RoundTripper   // nil is the network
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

// RetryAfter returns the pause that a reply asks for, in seconds or by a date, or 0 if it asks for none.
func RetryAfter(response *http.Response) time.Duration {
	header := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(header); err == nil {
		return max(time.Until(date), 0)
	}
	return 0
}

// A NoReply is a failure for which the network or the address is the likely cause.
type NoReply string

func (n NoReply) Error() string { return string(n) }

// Explain says why a request gave no usable reply. It quotes nothing of err, which may hold an address or a key.
func Explain(service string, err error) error {
	huge, tooBig := errors.AsType[*http.MaxBytesError](err)
	_, failedToConnect := errors.AsType[*url.Error](err)
	switch {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case errors.Is(err, context.DeadlineExceeded):
		return NoReply(service + " did not answer in time")
	case tooBig:
		return fmt.Errorf("%s sent more than the limit of %d MB", service, huge.Limit>>20)
	case CutShort(err):
		return NoReply(service + " sent a reply that is cut short")
	case failedToConnect:
		return NoReply(service + " cannot be reached")
	default:
		return Unreadable(service)
	}
}

// Unreadable says that a reply is not in the service's format, as when a hotel's network sends its own page.
func Unreadable(service string) error { return NoReply(service + " sent a reply that cannot be read") }

// BadAddress says that no request could be made from the settings.
func BadAddress(service string) error {
	return fmt.Errorf("the address set for %s is not a web address", service)
}

// Refused says what an HTTP status other than 200 means.
func Refused(service string, status int) error {
	switch {
	case status == http.StatusTooManyRequests:
		return fmt.Errorf("%s is getting too many requests", service)
	case status >= http.StatusInternalServerError:
		return fmt.Errorf("%s is out of order (HTTP %d)", service, status)
	default:
		return fmt.Errorf("%s refused the request (HTTP %d)", service, status)
	}
}
