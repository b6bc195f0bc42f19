package wiki

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"supersimbros/game/internal/services/httpclient"
)

// An imageKind is a class of images that Wikimedia limits apart from the other, and apart from the API.
type imageKind uint8

const (
	thumbnail imageKind = iota // scaled down to a standard width
	original                   // a poster no wider than posterWidth; these may be refused for ten minutes
	imageKinds
)

func kindOf(address string) imageKind {
	if path, _, _ := strings.Cut(address, "?"); strings.Contains(path, "/thumb/") {
		return thumbnail
	}
	return original
}

// Image hands accept the bytes at an Article's Poster, from the cache if it can, and keeps them if accept returns
// no error. Images do not count against the allowance. It waits out any pause that Wikimedia has asked for on this
// kind of image, and tries again after passing failures.
func (c *Client) Image(ctx context.Context, address string, accept func([]byte) error) error {
	if c.acceptsCached(address, accept) {
		return nil
	}
	setback := httpclient.Refused(string(wikipedia), httpclient.StatusTooManyRequests)
	for attempts := 0; attempts < maxAttempts; {
		over, resume := c.imageLink(address)
		deadline, hurried := ctx.Deadline()
		switch {
		case over == nil:
			return ErrUnasked
		case hurried && resume.After(deadline):
			return setback
		}
		select {
		case <-time.After(time.Until(resume)):
		case <-ctx.Done():
			return wikipedia.interrupted(ctx.Err())
		}
		err := c.tryImage(ctx, address, accept)
		if _, passes := errors.AsType[passing](err); passes {
			attempts, setback = attempts+1, err
		} else if !errors.Is(err, errNotNow) {
			return err
		}
	}
	return setback
}

// errNotNow means that a pause began, or the client was disconnected, while an image waited for its turn.
var errNotNow = errors.New("the image may not be fetched now")

// tryImage makes one attempt. Images take turns, so that one is fetched at a time, and none holds its turn through a
// pause.
func (c *Client) tryImage(ctx context.Context, address string, accept func([]byte) error) error {
	select {
	case c.imageTurn <- struct{}{}:
		defer func() { <-c.imageTurn }()
	case <-ctx.Done():
		return wikipedia.interrupted(ctx.Err())
	}
	if c.acceptsCached(address, accept) { // The caller before may have fetched the same image.
		return nil
	}
	over, resume := c.imageLink(address)
	if over == nil || resume.After(time.Now()) {
		return errNotNow
	}
	data, err := over.image(ctx, address)
	if failure, passes := errors.AsType[passing](err); passes {
		c.mu.Lock()
		c.imagesPaused[kindOf(address)] = time.Now().Add(failure.pause)
		c.mu.Unlock()
	}
	if err == nil {
		err = accept(data)
	}
	if err == nil {
		_ = c.store.Put(imageEntry(address), data) // a full disk costs only speed
	}
	return err
}

// imageLink returns the link, which is nil if nobody may be contacted, and the end of any pause on such an image.
func (c *Client) imageLink(address string) (over *link, resume time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.link, c.imagesPaused[kindOf(address)]
}

func imageEntry(address string) string { return "image " + address }

func (c *Client) acceptsCached(address string, accept func([]byte) error) bool {
	stored, found := c.store.Get(imageEntry(address))
	return found && accept(stored.Data) == nil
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
	if inBrowser { // The hosts of images refuse a page's request that has a header of its own.
		return l.get(ctx, wikipedia, address, "", allowed)
	}
	return l.get(ctx, wikipedia, address, l.agent, allowed)
}
