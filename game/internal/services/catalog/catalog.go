// Package catalog matches picks to films, and fetches their facts and posters through a cache. It has two sources:
// TMDB leads if it has a key, and Wikipedia, if it is on, answers when TMDB does not.
//
// It works with neither: it then answers from the cache and contacts nobody. Its methods wait for the disk and the
// network, so call them outside the window's loop. Its errors are one line, fit to show, and hold no key.
// It never decides who may play.
package catalog

import (
	"context"
	"errors"
	"image"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"supersimbros/game/internal/base/cache"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog/wiki"
	"supersimbros/game/internal/services/httpclient"
	"supersimbros/game/internal/services/settings"
)

// ErrNothing means that there is nothing to show and nothing went wrong: the film is not known or has no poster,
// or no source may be asked and the cache does not know. It is not worth a notice.
var ErrNothing = errors.New("nothing is known of this film")

const tmdbName, wikipediaName = "TMDB", "Wikipedia"

const (
	day     = 24 * time.Hour
	keptFor = 150 * day // TMDB's terms allow six months

	// matchDeadline leaves a show the time to start within five seconds, whatever the sources do.
	matchDeadline = 3 * time.Second
	// longestWait is a little over two of the minutes by which Wikimedia limits requests. Sixteen films may need both.
	longestWait = 150 * time.Second
)

// A Catalog is safe for concurrent use.
type Catalog struct {
	fetched *cache.Store // from TMDB
	source  atomic.Pointer[source]

	wiki      *wiki.Client
	transport httpclient.Transport // to Wikipedia; nil is the network
	matching  atomic.Int32         // how many titles Wikipedia is being asked about
	owed      sync.Map             // of the films that are owed a poster, though they may have only a title

	own ownPosters
}

type source struct {
	client   *tmdbClient // nil if TMDB may not be contacted
	settings settings.TMDB
	country  string
}

// New returns a catalog that answers from a cache folder alone until it is configured. It does no I/O.
func New(cacheFolder string) *Catalog {
	limits := cache.Limits{Bytes: 200 << 20, Age: keptFor}
	c := &Catalog{
		fetched: cache.New(filepath.Join(cacheFolder, "tmdb"), limits),
		wiki:    wiki.New(cache.New(filepath.Join(cacheFolder, "wikipedia"), limits)),
		own:     newOwnPosters(filepath.Join(cacheFolder, "own-posters")),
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

// ConfigureWikipedia sets whether and how later calls reach Wikipedia and Wikidata.
func (c *Catalog) ConfigureWikipedia(service settings.Wikipedia) {
	if !service.Enabled {
		c.wiki.Disconnect()
		return
	}
	options := wikiOptions(service)
	options.Transport = c.transport
	c.wiki.Connect(options)
}

// Online reports whether the catalog may contact either source.
func (c *Catalog) Online() bool { return c.Credit() != 0 }

// Credit names the sources that the catalog may contact.
func (c *Catalog) Credit() Credit {
	var credit Credit
	if c.source.Load().client != nil {
		credit = CreditTMDB | CreditJustWatch
	}
	if c.wiki.Online() {
		credit |= CreditWikipedia
	}
	return credit
}

// A reply is what one source gave. The zero reply is that of a source that was not asked, or not waited for.
type reply[T any] struct {
	value T
	err   error
	final bool // the other source could add nothing
}

func replyOf[T any](value T, err error) reply[T] { return reply[T]{value, err, err == nil} }

// either asks TMDB, and Wikipedia too once TMDB has failed or has used up its head start. It returns as soon as
// one reply is final, or both have come.
func either[T any](ctx context.Context, headStart time.Duration, askTMDB, askWikipedia func(context.Context) reply[T]) (lead, backup reply[T]) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	start := func(ask func(context.Context) reply[T]) <-chan reply[T] {
		replied := make(chan reply[T], 1)
		go func() { replied <- ask(ctx) }()
		return replied
	}
	leading := start(askTMDB)
	select {
	case lead = <-leading:
		if !lead.final {
			backup = askWikipedia(ctx)
		}
		return lead, backup
	case <-time.After(headStart):
	}
	backing := start(askWikipedia)
	for range 2 {
		select {
		case lead = <-leading:
		case backup = <-backing:
		}
		if lead.final || backup.final {
			break
		}
	}
	return lead, backup
}

// better returns the value of the reply that is final, or else the failure that is most worth a notice.
func better[T any](lead, backup reply[T]) (T, error) {
	if lead.final || !backup.final && !errors.Is(lead.err, ErrNothing) {
		return lead.value, lead.err
	}
	return backup.value, backup.err
}

const maxSuggestions = 8

// A Suggestion is a film that the host may mean. Its Film may have only a title and a year; Match adds the ids.
type Suggestion struct {
	Film   identity.Film
	Credit Credit
	poster string // TMDB's path, or Wikipedia's address
}

// Suggest returns up to eight films for what has been typed so far, or for a film whose match is to be changed:
// only the title and year count. The first is the one that Match prefers. There are none while picks need
// Wikipedia's few requests. Its error is never ErrNothing. Call it once typing pauses, and cancel the call before.
func (c *Catalog) Suggest(ctx context.Context, typed identity.Film) ([]Suggestion, error) {
	if typed.Title == "" {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, matchDeadline)
	defer cancel()
	found, err := better(either(ctx, matchHeadStart, func(ctx context.Context) reply[[]Suggestion] {
		return replyOf(c.suggestFromTMDB(ctx, typed))
	}, func(ctx context.Context) reply[[]Suggestion] {
		return replyOf(c.suggestFromWikipedia(ctx, typed))
	}))
	if errors.Is(err, ErrNothing) {
		return nil, nil
	}
	var suggestions []Suggestion
	for _, next := range found {
		listed := slices.ContainsFunc(suggestions, func(s Suggestion) bool { return s.Film == next.Film })
		if len(suggestions) < maxSuggestions && !listed {
			suggestions = append(suggestions, next)
		}
	}
	return suggestions, err
}

// Thumbnail returns a small copy of a suggestion's poster, or ErrNothing.
func (c *Catalog) Thumbnail(ctx context.Context, of Suggestion) (image.Image, error) {
	ctx, cancel := context.WithTimeout(ctx, posterDeadline)
	defer cancel()
	if of.Credit == CreditWikipedia {
		return c.wikipediaImage(ctx, of.poster)
	}
	return c.thumbnailFromTMDB(ctx, of.poster)
}
