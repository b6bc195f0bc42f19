package wiki

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Facts are what Wikidata says of a film. Zero fields are unknown.
type Facts struct {
	TMDB    int
	IMDb    string
	Year    int // of its first release
	Runtime time.Duration
	Genres  []string // items, for Client.Genres
}

const tmdbProperty, imdbProperty = "P4947", "P345"

var (
	claims    = &topic{name: "facts", site: wikidata, batch: 20, fetch: entities("claims", nil, entityReply.facts)}
	sitelinks = &topic{name: "sitelink", site: wikidata, batch: 50, findsArticle: true,
		fetch: entities("sitelinks", url.Values{"sitefilter": {"enwiki"}}, func(e entityReply) string { return e.Sitelinks.English.Title })}
	holders = &topic{name: "holder", site: wikidata, batch: 1, findsArticle: true, fetch: encoding(fetchHolder)}

	imdbID = pattern(`^tt\d{7,10}$`)
)

// Facts returns those of an article's film.
func (c *Client) Facts(ctx context.Context, why Purpose, of Article) (Facts, error) {
	if of.Item == "" {
		return Facts{}, nil
	}
	return askOne[Facts](ctx, c, claims, why, of.Item)
}

// Find returns the article on the film that has a TMDB id or, if that is 0, an IMDb id. It costs three requests.
// If there is none it returns the zero Article.
func (c *Client) Find(ctx context.Context, why Purpose, tmdb int, imdb string) (Article, error) {
	statement := tmdbProperty + "=" + strconv.Itoa(tmdb)
	if tmdb == 0 {
		if !imdbID().MatchString(imdb) {
			return Article{}, nil
		}
		statement = imdbProperty + "=" + imdb
	}
	item, err := askOne[string](ctx, c, holders, why, statement)
	if item == "" {
		return Article{}, err
	}
	name, err := askOne[string](ctx, c, sitelinks, why, item)
	if name == "" {
		return Article{}, err
	}
	article, err := askOne[Article](ctx, c, pages, why, name)
	if article.Item != item { // the link leads on to another film's article
		return Article{}, err
	}
	return article, nil
}

func fetchHolder(ctx context.Context, over *link, statements []string) (map[string]string, error) {
	reply, err := call[struct {
		Query *struct {
			Search []struct {
				Title string `json:"title"`
			} `json:"search"`
		} `json:"query"`
	}](ctx, over, wikidata, url.Values{
		"action": {"query"}, "list": {"search"}, "srlimit": {"1"}, "srsearch": {"haswbstatement:" + statements[0]},
	})
	switch {
	case err != nil:
		return nil, err
	case reply.Query == nil:
		return nil, wikidata.unreadable()
	case len(reply.Query.Search) == 0:
		return map[string]string{statements[0]: ""}, nil
	}
	return map[string]string{statements[0]: itemID().FindString(reply.Query.Search[0].Title)}, nil
}

type entityReply struct {
	Claims struct {
		TMDB     []statementReply[string] `json:"P4947"`
		IMDb     []statementReply[string] `json:"P345"`
		Releases []statementReply[struct {
			Time string `json:"time"`
		}] `json:"P577"`
		Durations []statementReply[quantityReply] `json:"P2047"`
		Genres    []statementReply[struct {
			ID string `json:"id"`
		}] `json:"P136"`
	} `json:"claims"`
	Labels struct {
		English struct {
			Value string `json:"value"`
		} `json:"en"`
	} `json:"labels"`
	Sitelinks struct {
		English struct {
			Title string `json:"title"`
		} `json:"enwiki"`
	} `json:"sitelinks"`
}

type statementReply[T any] struct {
	Rank string `json:"rank"`
	Snak struct {
		Data *struct { // absent when the value is "unknown" or "none"
			Value T `json:"value"`
		} `json:"datavalue"`
	} `json:"mainsnak"`
}

type quantityReply struct {
	Amount string `json:"amount"`
	Unit   string `json:"unit"`
}

// entities returns a topic's fetch that asks for one part of some items, and reads an answer from each.
func entities[T any](props string, filter url.Values, read func(entityReply) T) fetcher {
	return encoding(func(ctx context.Context, over *link, items []string) (map[string]T, error) {
		query := url.Values{"action": {"wbgetentities"}, "props": {props}, "ids": {strings.Join(items, "|")}}
		maps.Copy(query, filter)
		reply, err := call[struct {
			Entities map[string]json.RawMessage `json:"entities"`
		}](ctx, over, wikidata, query)
		refusal, refused := errors.AsType[*apiError](err)
		switch {
		case refused && refusal.Code == "no-such-entity" && len(items) == 1:
			return map[string]T{items[0]: read(entityReply{})}, nil
		case refused && refusal.Code == "no-such-entity" && slices.Contains(items, refusal.ID):
			return map[string]T{refusal.ID: read(entityReply{})}, nil // the others are asked for again
		case err != nil:
			return nil, err
		case reply.Entities == nil:
			return nil, wikidata.unreadable()
		}
		answers := map[string]T{}
		for _, item := range items {
			var entity entityReply
			_ = json.Unmarshal(reply.Entities[item], &entity) // a value of a strange type is left unknown
			answers[item] = read(entity)
		}
		return answers, nil
	})
}

// valuesOf lists the values of the statements that stand, the preferred ones first.
func valuesOf[T any](statements []statementReply[T]) []T {
	var values []T
	for _, rank := range []string{"preferred", "normal"} {
		for _, s := range statements {
			if s.Rank == rank && s.Snak.Data != nil {
				values = append(values, s.Snak.Data.Value)
			}
		}
	}
	return values
}

func (e entityReply) facts() Facts {
	var facts Facts
	for _, digits := range valuesOf(e.Claims.TMDB) {
		if id, err := strconv.ParseUint(digits, 10, 31); err == nil && facts.TMDB == 0 {
			facts.TMDB = int(id)
		}
	}
	for _, id := range valuesOf(e.Claims.IMDb) {
		if facts.IMDb == "" {
			facts.IMDb = imdbID().FindString(id)
		}
	}
	for _, release := range valuesOf(e.Claims.Releases) {
		year, err := strconv.Atoi(anyYear().FindString(release.Time)) // its month and day may be 00
		if err == nil && (facts.Year == 0 || year < facts.Year) {
			facts.Year = year
		}
	}
	for _, duration := range valuesOf(e.Claims.Durations) {
		if facts.Runtime == 0 {
			facts.Runtime = duration.runtime()
		}
	}
	for _, genre := range valuesOf(e.Claims.Genres) {
		if itemID().MatchString(genre.ID) {
			facts.Genres = append(facts.Genres, genre.ID)
		}
	}
	return facts
}

// runtime is to the minute, and 0 for what no film could last.
func (q quantityReply) runtime() time.Duration {
	units := map[string]time.Duration{"Q11574": time.Second, "Q7727": time.Minute, "Q25235": time.Hour}
	amount, _ := strconv.ParseFloat(q.Amount, 64)
	runtime := amount * float64(units[q.Unit[strings.LastIndex(q.Unit, "/")+1:]])
	if runtime > 0 && runtime < float64(24*time.Hour) {
		return time.Duration(runtime).Round(time.Minute)
	}
	return 0
}
