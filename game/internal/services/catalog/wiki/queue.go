package wiki

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

const (
	maxAttempts = 3
	// outageLasts is how long a failure stands for its topic, so that eight picks do not each pay to learn of it.
	outageLasts = 10 * time.Second
	// lastCall is how near its deadline a question about facts goes ahead of those that find articles.
	lastCall = 1200 * time.Millisecond
	// maxKeyBytes keeps an address under the servers' 8 KB, even if every byte is escaped.
	maxKeyBytes = 2400
)

// A topic is one kind of question. Its answers are JSON, by key.
type topic struct {
	name         string
	site         site
	batch        int  // how many keys one request takes
	findsArticle bool // a poster waits for it
	fetch        fetcher
}

// A fetcher makes one request. Unless it fails, it answers at least one of the keys.
type fetcher func(ctx context.Context, over *link, keys []string) (map[string][]byte, error)

func (t *topic) entry(key string) string { return t.name + " " + key }

// encoding adapts a function that gives typed answers to be a topic's fetch.
func encoding[T any](fetch func(context.Context, *link, []string) (map[string]T, error)) fetcher {
	return func(ctx context.Context, over *link, keys []string) (map[string][]byte, error) {
		answers, err := fetch(ctx, over, keys)
		encoded := map[string][]byte{}
		for key, answer := range answers {
			encoded[key], _ = json.Marshal(answer) // strings and numbers cannot fail
		}
		return encoded, err
	}
}

// A question is one caller's wait for some keys of a topic.
type question struct {
	topic *topic
	why   Purpose
	keys  []string // those not yet answered

	asked    time.Time
	deadline time.Time // zero if it has none
	attempts int
	setback  error // why its last attempt failed
	done     chan error
}

type outage struct {
	err   error
	until time.Time
}

// late is an ErrLate in plainer words.
type late struct{ error }

func (late) Is(target error) bool { return target == ErrLate }

// await queues a question, and returns once its keys have been answered or will not be in time.
func (c *Client) await(ctx context.Context, q *question) error {
	q.asked, q.done = time.Now(), make(chan error, 1)
	q.deadline, _ = ctx.Deadline()
	c.mu.Lock()
	if c.link == nil {
		c.mu.Unlock()
		return ErrUnasked
	}
	c.queue = append(c.queue, q)
	if !c.sending {
		c.sending = true
		go c.send()
	}
	c.nudge()
	c.mu.Unlock()

	select {
	case err := <-q.done:
		return err
	case <-ctx.Done():
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.queue = slices.DeleteFunc(c.queue, func(other *question) bool { return other == q })
	c.nudge()
	if errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err()
	}
	return late{q.topic.site.interrupted(ctx.Err())}
}

func (c *Client) nudge() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// A request is what the sender does next: the keys of its leading question, and of others that can share it.
type request struct {
	lead *question
	keys []string
	over *link
}

// send makes the requests, one at a time, until no question is left. A request outlives those who asked for it,
// so that a slow answer is there when they ask again.
func (c *Client) send() {
	for {
		next, due, waiting := c.plan(time.Now())
		switch {
		case !waiting:
			return
		case next == nil:
			select {
			case <-time.After(time.Until(due)):
			case <-c.wake:
			}
		default:
			about := next.lead.topic
			answers, err := about.fetch(context.Background(), next.over, next.keys)
			for key, data := range answers {
				c.keep(about.entry(key), data)
			}
			c.settle(next, err, time.Now())
		}
	}
}

// plan dismisses the questions that are answered or hopeless. It returns a request to make now, or else when one
// will be due.
func (c *Client) plan(now time.Time) (next *request, due time.Time, waiting bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.queue = slices.DeleteFunc(c.queue, func(q *question) bool { return c.dismiss(q, now) })
	if len(c.queue) == 0 {
		c.sending = false
		return nil, due, false
	}
	slices.SortStableFunc(c.queue, func(a, b *question) int {
		return cmp.Or(cmp.Compare(b.why, a.why), cmp.Compare(c.urgency(b, now), c.urgency(a, now)))
	})
	var dues []time.Time
	for _, q := range c.queue {
		due = c.allowance.dueAt(q)
		if !due.After(now) {
			return c.gather(q), due, true
		}
		dues = append(dues, due)
		if due.Sub(now) <= gatherFor {
			break // nothing less urgent may slip in ahead of it
		}
	}
	return nil, earliest(dues...), true
}

// dismiss ends a question's wait, if there is nothing left to wait for.
func (c *Client) dismiss(q *question, now time.Time) bool {
	q.keys = slices.DeleteFunc(q.keys, func(key string) bool { return c.answers[q.topic.entry(key)] != nil })
	switch out := c.outages[q.topic]; {
	case len(q.keys) == 0:
		q.done <- nil
	case c.link == nil:
		q.done <- ErrUnasked
	case out.until.After(now):
		q.done <- out.err
	case !q.deadline.IsZero() && c.allowance.dueAt(q).After(q.deadline):
		q.done <- late{cmp.Or(q.setback, fmt.Errorf("%s will take no more requests for the moment", q.topic.site))}
	default:
		return false
	}
	return true
}

// urgency orders questions of one purpose. Facts come last, so that one request has them all, unless there will
// be no later request to have.
func (c *Client) urgency(q *question, now time.Time) int {
	lastChance := c.allowance.moreThan(1).After(now) || !q.deadline.IsZero() && q.deadline.Sub(now) < lastCall
	switch {
	case q.topic.findsArticle && q.topic.batch > 1:
		return 3
	case q.topic.findsArticle:
		return 1
	case lastChance:
		return 2
	default:
		return 0
	}
}

// gather fills a question's request with the other keys of its topic, whether or not they are due.
func (c *Client) gather(lead *question) *request {
	next, size := &request{lead: lead, over: c.link}, 0
	for _, q := range slices.Concat([]*question{lead}, c.queue) {
		for _, key := range q.keys {
			full := len(next.keys) == lead.topic.batch || size > 0 && size+len(key) > maxKeyBytes
			if q.topic == lead.topic && !full && !slices.Contains(next.keys, key) {
				next.keys, size = append(next.keys, key), size+len(key)+len("|")
			}
		}
	}
	return next
}

// settle takes note of how a request went.
func (c *Client) settle(sent *request, err error, now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.allowance.spend(sent.lead, now)
	if err == nil {
		return
	}
	sent.lead.attempts++
	failure, passes := errors.AsType[passing](err)
	if passes {
		c.allowance.paused = now.Add(failure.pause)
		for _, q := range c.queue {
			q.setback = err
		}
	}
	if sent.over == c.link && (!passes || sent.lead.attempts >= maxAttempts) {
		c.outages[sent.lead.topic] = outage{err, now.Add(outageLasts)}
	}
}
