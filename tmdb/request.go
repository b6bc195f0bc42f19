package tmdb

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

const (
	callDeadline = 10 * time.Second // for all the attempts of one call
	maxAttempts  = 3
	firstPause   = 300 * time.Millisecond
	maxReplyMB   = 5
	maxImageMB   = 25
)

var errUnreadable = errors.New("TMDB sent a reply that cannot be read")

// A passing failure is worth another attempt, after the pause that the server asked for, if it did.
type passing struct {
	error
	pause time.Duration
}

// A timeout counts as context.DeadlineExceeded, in plainer words.
type timeout struct{}

func (timeout) Error() string { return "TMDB did not answer in time" }
func (timeout) Unwrap() error { return context.DeadlineExceeded }

// call decodes the JSON reply of an API route.
func (c *Client) call(ctx context.Context, route string, query url.Values, reply any) error {
	header := http.Header{"Accept": {"application/json"}}
	c.sign(query, header)
	body, err := c.get(ctx, c.baseURL+route+"?"+query.Encode(), header, maxReplyMB)
	if err != nil {
		return err
	}
	if json.Unmarshal(body, reply) != nil {
		return errUnreadable
	}
	return nil
}

// get fetches a body, trying again after passing failures for as long as the deadline allows.
func (c *Client) get(ctx context.Context, address string, header http.Header, limitMB int) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, callDeadline)
	defer cancel()
	deadline, _ := ctx.Deadline()
	for attempt := 1; ; attempt++ {
		body, err := c.getOnce(ctx, address, header, limitMB)
		failure, retry := errors.AsType[passing](err)
		if !retry {
			return body, err
		}
		pause := max(failure.pause, firstPause<<(attempt-1))
		if attempt == maxAttempts || pause > time.Until(deadline) {
			return nil, failure.error
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil, interrupted(ctx)
		}
	}
}

func (c *Client) getOnce(ctx context.Context, address string, header http.Header, limitMB int) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errors.New("the address set for TMDB is not a web address")
	}
	request.Header = header
	if c.limiter.Wait(ctx) != nil {
		return nil, interrupted(ctx)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, c.unreachable(ctx, err)
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, refusal(response)
	}
	limit := int64(limitMB) << 20
	body, err := c.read(ctx, io.LimitReader(response.Body, limit+1))
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, interrupted(ctx)
	case err != nil:
		return nil, passing{error: errors.New("TMDB's reply was cut short")}
	case int64(len(body)) > limit:
		return nil, fmt.Errorf("TMDB sent more than the limit of %d MB", limitMB)
	}
	return body, nil
}

// read takes long replies one at a time, so that a batch of posters cannot fill the memory.
func (c *Client) read(ctx context.Context, reply io.Reader) ([]byte, error) {
	const long = 1 << 20
	start, err := io.ReadAll(io.LimitReader(reply, long))
	if err != nil || len(start) < long {
		return start, err
	}
	select {
	case c.longTurn <- struct{}{}:
		defer func() { <-c.longTurn }()
		return io.ReadAll(io.MultiReader(bytes.NewReader(start), reply))
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// refusal explains a status. It quotes no body, since a proxy's error page may repeat the key.
func refusal(response *http.Response) error {
	seconds, _ := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 16)
	pause := time.Duration(seconds) * time.Second
	switch status := response.StatusCode; {
	case status == http.StatusUnauthorized:
		return ErrCredential
	case status == http.StatusNotFound:
		return ErrNotFound
	case status == http.StatusTooManyRequests:
		return passing{errors.New("TMDB is getting too many requests"), pause}
	case status >= http.StatusInternalServerError:
		return passing{fmt.Errorf("TMDB is out of order (HTTP %d)", status), pause}
	default:
		return fmt.Errorf("TMDB refused the request (HTTP %d)", status)
	}
}

// unreachable explains a failure to get any reply. It wraps nothing: url.Error prints the URL, key included.
func (c *Client) unreachable(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return interrupted(ctx)
	}
	if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "dial" {
		return errors.New("TMDB cannot be reached")
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	return passing{error: fmt.Errorf("the connection to TMDB failed (%.120s)", c.redact(err.Error()))}
}

func interrupted(ctx context.Context) error {
	if errors.Is(ctx.Err(), context.Canceled) {
		return context.Canceled
	}
	return timeout{}
}
