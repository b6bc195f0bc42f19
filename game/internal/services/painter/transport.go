package painter

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"

	"supersimbros/game/internal/base/picture"
)

const (
	maxReplyBytes      = 5 << 20
	maxImageReplyBytes = picture.MaxBytes/3*4 + 1<<20 // base64, and the JSON round it
)

// A bounded client reads at most so many bytes of a reply. It follows no redirect, which would carry a key elsewhere.
type bounded struct{ bytes int64 }

func (b bounded) Do(request *http.Request) (*http.Response, error) {
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	// Reading it all first spares parsing megabytes that will be refused.
	body, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, b.bytes))
	_ = response.Body.Close()
	if err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

// neverSent reports whether a request failed before the server could have seen it.
func neverSent(err error) bool {
	failed, ok := errors.AsType[*net.OpError](err)
	return ok && (failed.Op == "dial" || failed.Op == "proxyconnect")
}

// noReply is a failure for which the network or the address is the likely cause.
type noReply string

func (n noReply) Error() string { return string(n) }

// explainTransport says why there is no usable reply. It quotes nothing of err, which may hold an address or a key.
func explainTransport(service string, err error) error {
	huge, tooBig := errors.AsType[*http.MaxBytesError](err)
	switch {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case errors.Is(err, context.DeadlineExceeded):
		return noReply(service + " did not answer in time")
	case neverSent(err):
		return noReply(service + " cannot be reached")
	case tooBig:
		return fmt.Errorf("%s sent more than the limit of %d MB", service, min(huge.Limit, picture.MaxBytes)>>20)
	default:
		return noReply(service + " sent a reply that is cut short or cannot be read")
	}
}
