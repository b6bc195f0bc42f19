package wiki

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"
)

// Image hands accept the bytes at an Article's Poster, from the cache if it can, and keeps them if accept returns
// no error. Images are fetched one at a time, and do not count against the allowance.
func (c *Client) Image(ctx context.Context, address string, accept func([]byte) error) error {
	entry := "image " + address
	cached := func() bool {
		stored, found := c.store.Get(entry)
		return found && accept(stored.Data) == nil
	}
	if cached() {
		return nil
	}
	select {
	case c.imageTurn <- struct{}{}:
		defer func() { <-c.imageTurn }()
	case <-ctx.Done():
		return wikipedia.interrupted(ctx, ctx.Err())
	}
	if cached() { // by the caller before
		return nil
	}
	data, err := c.download(ctx, address)
	if err == nil {
		err = accept(data)
	}
	if err == nil {
		_ = c.store.Put(entry, data) // a full disk costs only speed
	}
	return err
}

// download waits out any pause that Wikimedia has asked for, and tries again after passing failures.
func (c *Client) download(ctx context.Context, address string) ([]byte, error) {
	setback := wikipedia.tooMany()
	for attempts := 0; attempts < maxAttempts; {
		c.mu.Lock()
		over, resume := c.link, latest(c.imagesPaused, c.allowance.paused)
		c.mu.Unlock()
		deadline, hurried := ctx.Deadline()
		switch {
		case over == nil:
			return nil, ErrUnasked
		case hurried && resume.After(deadline):
			return nil, setback
		case resume.After(time.Now()):
			select {
			case <-time.After(time.Until(resume)):
				continue
			case <-ctx.Done():
				return nil, wikipedia.interrupted(ctx, ctx.Err())
			}
		}
		data, err := over.image(ctx, address)
		failure, passes := errors.AsType[passing](err)
		if !passes {
			return data, err
		}
		c.mu.Lock()
		c.imagesPaused = time.Now().Add(failure.pause)
		c.mu.Unlock()
		attempts, setback = attempts+1, err
	}
	return nil, setback
}

// image goes only to Wikimedia's two hosts of images, and to the host that stands for Wikipedia.
func (l *link) image(ctx context.Context, address string) ([]byte, error) {
	allowed := func(u *url.URL) bool {
		wikimedia := u.Scheme == "https" && (u.Host == "upload.wikimedia.org" || u.Host == "thumb.wikimedia.org")
		return wikimedia || sameHost(u, l.addresses[wikipedia])
	}
	parsed, err := url.Parse(address)
	if err != nil || !allowed(parsed) {
		return nil, fmt.Errorf("%s names a poster on another site, which is not contacted", wikipedia)
	}
	return l.get(ctx, wikipedia, address, allowed)
}
