// Package wiki asks English Wikipedia for films' articles and posters, and Wikidata for their facts.
//
// Wikimedia allows a program that gives no contact ten requests a minute. So every answer is cached, callers'
// questions are gathered into one request where the API takes several, and each question says what it is for,
// which decides how soon it may spend one. The package does not decide which film was meant.
package wiki

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"supersimbros/game/internal/base/cache"
	"supersimbros/game/internal/services/httpclient"
)

// Failures that a caller can act on. Test for them with errors.Is.
var (
	// ErrUnasked means that the cache does not know, and nobody may be contacted.
	ErrUnasked = errors.New("nothing is cached")
	// ErrLate means that the answer cannot come before the caller's deadline, though it may come after.
	ErrLate = errors.New("the answer is late")
)

// freshFor is how long an answer stands before it is asked for again: new films gain articles and posters.
const freshFor = 7 * 24 * time.Hour

// Options say how to reach the two sites. The zero value means Wikimedia's own, with no contact.
type Options struct {
	APIURL    string               // in place of https://en.wikipedia.org/w/api.php
	DataURL   string               // in place of https://www.wikidata.org/w/api.php
	Contact   string               // an email or web address for the User-Agent
	Transport httpclient.Transport // nil is the network
}

// A Purpose is what a question is for. The later ones go first.
type Purpose uint8

// The purposes.
const (
	Cached     Purpose = iota // never worth a request
	Suggestion                // for something that is still being typed
	Art                       // for a film that is not waiting to play, such as a past winner
	Pick                      // for one of tonight's picks, with more to come
	Start                     // for a contest that is waiting to start
)

// A Client is safe for concurrent use, and its callers share one allowance of requests.
type Client struct {
	store     *cache.Store
	wake      chan struct{} // tells the sender that the queue has changed
	imageTurn chan struct{} // holds a token while an image is being fetched

	mu           sync.Mutex
	link         *link             // nil if nobody may be contacted
	answers      map[string][]byte // this run's, so that a full disk costs no requests
	queue        []*question
	sending      bool // the sender is running
	allowance    allowance
	outages      map[*topic]outage
	imagesPaused [imageKinds]time.Time // until then
}

// New returns a client that answers from a store alone until it is connected. It does no I/O.
func New(store *cache.Store) *Client {
	return &Client{
		store: store, wake: make(chan struct{}, 1), imageTurn: make(chan struct{}, 1),
		answers: map[string][]byte{}, outages: map[*topic]outage{},
	}
}

// Connect lets the client contact the sites. What it has spent of its allowance stays spent.
func (c *Client) Connect(options Options) { c.relink(newLink(options)) }

// Disconnect leaves the client with its cache alone. Questions that are waiting get ErrUnasked.
func (c *Client) Disconnect() { c.relink(nil) }

func (c *Client) relink(to *link) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.link = to
	if to != nil {
		c.allowance.limit = to.requestsAMinute
	}
	clear(c.outages)
	c.nudge()
}

// Online reports whether the client may contact the sites.
func (c *Client) Online() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.link != nil
}

// Spent reports whether a pick would have to wait for a request.
func (c *Client) Spent() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.allowance.moreThan(heldBack).After(time.Now())
}

// Note remembers which article a name of the caller's own stands for.
func (c *Client) Note(name string, article Article) {
	if noted, known := c.Recall(name); known && noted == article {
		return
	}
	if data, err := json.Marshal(article); err == nil {
		c.keep("note "+name, data)
	}
}

// Recall returns the article noted for a name. One with no poster is worth asking about again once it is stale.
func (c *Client) Recall(name string) (article Article, known bool) {
	data, fresh := c.kept("note " + name)
	if json.Unmarshal(data, &article) != nil {
		return Article{}, false
	}
	return article, fresh || article.Poster != "" || !c.Online()
}

// ask returns an answer for each key: from the cache while that is fresh, then from the site, and from the stale
// cache if the site cannot give one.
func ask[T any](ctx context.Context, c *Client, about *topic, why Purpose, keys ...string) ([]T, error) {
	var wanted []string
	for _, key := range keys {
		if _, fresh := c.kept(about.entry(key)); !fresh {
			wanted = append(wanted, key)
		}
	}
	failure := ErrUnasked
	if len(wanted) > 0 && why != Cached {
		if err := c.await(ctx, &question{topic: about, why: why, keys: wanted}); err != nil {
			failure = err
		}
	}
	answers := make([]T, len(keys))
	for i, key := range keys {
		data, _ := c.kept(about.entry(key))
		if json.Unmarshal(data, &answers[i]) != nil {
			return nil, failure
		}
	}
	return answers, nil
}

// askOne is ask for one key.
func askOne[T any](ctx context.Context, c *Client, about *topic, why Purpose, key string) (answer T, err error) {
	answers, err := ask[T](ctx, c, about, why, key)
	if err != nil {
		return answer, err
	}
	return answers[0], nil
}

// kept returns an entry, or nil if there is none or it is damaged.
func (c *Client) kept(entry string) (data []byte, fresh bool) {
	c.mu.Lock()
	data, fresh = c.answers[entry]
	c.mu.Unlock()
	if fresh {
		return data, true
	}
	stored, found := c.store.Get(entry)
	if !found || !json.Valid(stored.Data) {
		return nil, false
	}
	return stored.Data, stored.Age < freshFor
}

func (c *Client) keep(entry string, data []byte) {
	_ = c.store.Put(entry, data) // a full disk costs only the next run's speed
	c.mu.Lock()
	defer c.mu.Unlock()
	c.answers[entry] = data
}

// Check tries a search, a poster and some facts, one after another and past any cache. It hands accept the
// poster's bytes. Its error says what is wrong and how to mend it.
func Check(ctx context.Context, options Options, accept func([]byte) error) error {
	const title, item = "The Matrix", "Q83495"
	over := newLink(options)
	found, err := fetchSearch(ctx, over, []string{title})
	if err != nil {
		return fmt.Errorf("%w. %s", err, remedy(options.APIURL, "WIKIPEDIA_API_URL (wikipedia.api_url)"))
	}
	for _, article := range found[title] {
		if article.Poster == "" {
			continue
		}
		data, err := over.image(ctx, article.Poster)
		if err == nil {
			err = accept(data)
		}
		if err != nil {
			return fmt.Errorf("searches work but posters do not: %w. %s", err, remedy("", ""))
		}
		break
	}
	if _, err := claims.fetch(ctx, over, []string{item}); err != nil {
		return fmt.Errorf("posters work but ids and runtimes do not: %w. %s",
			err, remedy(options.DataURL, "WIKIDATA_API_URL (wikipedia.wikidata_url)"))
	}
	return nil
}

func remedy(address, setting string) string {
	if address == "" {
		return "Check the network, or try again in a minute"
	}
	return "Check the network, and that " + setting + " ends in api.php"
}
