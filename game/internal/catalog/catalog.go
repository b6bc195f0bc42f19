// Package catalog matches picks to films on TMDB, and fetches their facts and posters through a cache.
//
// It works without TMDB too: not configured or offline, it answers from the cache and contacts nobody.
// Its methods wait for the disk and the network, so call them outside the window's loop. Its errors are one line,
// fit to show, and hold no key. It never decides who may play.
package catalog

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"sync/atomic"
	"time"

	"supersimbros/game/internal/cache"
	"supersimbros/game/internal/settings"
	"supersimbros/tmdb"
)

// ErrNothing means that there is nothing to show and nothing went wrong: the film has no id or no poster, or TMDB
// may not be asked and the cache does not know. It is not worth a notice.
var ErrNothing = errors.New("nothing is known of this film")

const (
	day      = 24 * time.Hour
	keptFor  = 150 * day // TMDB's terms allow six months
	freshFor = day       // after which TMDB is asked again, since films come to streaming services and go
)

// A Catalog is safe for concurrent use.
type Catalog struct {
	fetched *cache.Store
	dropped *cache.Store
	source  atomic.Pointer[source]
}

type source struct {
	client   *tmdb.Client // nil if TMDB may not be contacted
	settings settings.TMDB
	country  string
}

// New returns a catalog that answers from a cache folder alone until it is configured. It does no I/O.
func New(cacheFolder string) *Catalog {
	c := &Catalog{
		fetched: cache.New(filepath.Join(cacheFolder, "tmdb"), cache.Limits{Bytes: 200 << 20, Age: keptFor}),
		dropped: cache.New(filepath.Join(cacheFolder, "own-posters"), cache.Limits{Bytes: 200 << 20}),
	}
	c.source.Store(&source{})
	return c
}

// Configure sets how later calls reach TMDB, and the country for streaming. With no key they do not reach it.
func (c *Catalog) Configure(service settings.TMDB, country string) {
	next := &source{settings: service, country: country}
	if current := c.source.Load(); current.settings == service {
		next.client = current.client // and with it what has been spent of the rate limit
	} else if service.Configured() {
		next.client = newClient(service)
	}
	c.source.Store(next)
}

// Online reports whether the catalog may contact TMDB.
func (c *Catalog) Online() bool { return c.source.Load().client != nil }

func newClient(service settings.TMDB) *tmdb.Client {
	return tmdb.New(service.Key.Reveal(), tmdb.Options{BaseURL: service.BaseURL, ImageURL: service.ImageURL})
}

// Credit names the sources that the catalog may contact.
func (c *Catalog) Credit() Credit {
	if c.Online() {
		return CreditTMDB | CreditJustWatch
	}
	return 0
}

// lookUp answers from the cache while that is fresh, then from TMDB, and from the stale cache if TMDB cannot.
func lookUp[T any](c *Catalog, key string, ask func(*tmdb.Client) (T, error)) (T, error) {
	var kept T
	entry, cached := c.fetched.Get(key)
	cached = cached && json.Unmarshal(entry.Data, &kept) == nil
	client := c.source.Load().client
	switch {
	case cached && (entry.Age < freshFor || client == nil):
		return kept, nil
	case client == nil:
		return kept, ErrNothing
	}
	answer, err := ask(client)
	switch {
	case err == nil:
		if data, err := json.Marshal(answer); err == nil {
			_ = c.fetched.Put(key, data) // a full disk costs only speed
		}
		return answer, nil
	case cached:
		return kept, nil
	default:
		return answer, withRemedy(err)
	}
}

func withRemedy(err error) error {
	if errors.Is(err, tmdb.ErrCredential) {
		return fmt.Errorf("%w: paste it again in Settings, or check TMDB_API_KEY", err)
	}
	return err
}
