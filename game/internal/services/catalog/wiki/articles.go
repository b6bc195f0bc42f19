package wiki

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// An Article is Wikipedia's page on one film. Zero fields are unknown, and the zero Article is no film's.
type Article struct {
	Title  string // the film's, without the "(1995 film)" that tells pages apart
	Year   int
	Item   string // its id at Wikidata, for Client.Facts
	Poster string // for Client.Image; empty unless the page leads with an upright picture
}

var (
	pages    = &topic{name: "page", site: wikipedia, batch: 50, findsArticle: true, fetch: encoding(fetchPages)}
	searches = &topic{name: "search", site: wikipedia, batch: 1, findsArticle: true, fetch: encoding(fetchSearch)}
)

// Pages returns the articles that have these exact names, or that the names redirect to, in the same order.
// A name that leads to no film's own page gets the zero Article.
func (c *Client) Pages(ctx context.Context, why Purpose, names ...string) ([]Article, error) {
	return ask[Article](ctx, c, pages, why, names...)
}

// Search returns the films whose articles mention some words, the likeliest first. No match is not an error.
func (c *Client) Search(ctx context.Context, why Purpose, words string) ([]Article, error) {
	words = withoutOperators(words)
	if words == "" {
		return nil, nil
	}
	return askOne[[]Article](ctx, c, searches, why, words)
}

// withoutOperators keeps a title from being read as the search's own language.
func withoutOperators(title string) string {
	words := strings.FieldsFunc(fmt.Sprintf("%.200s", title), func(r rune) bool {
		return strings.ContainsRune(` "“”*?~\:!|`, r)
	})
	for i, word := range words {
		words[i] = strings.TrimLeft(word, "-+")
		if slices.Contains([]string{"AND", "OR", "NOT", "&&"}, words[i]) {
			words[i] = strings.ReplaceAll(strings.ToLower(words[i]), "&&", "&")
		}
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

type queryReply struct {
	Complete bool `json:"batchcomplete"`
	Query    *struct {
		Normalized []renaming  `json:"normalized"`
		Redirects  []renaming  `json:"redirects"`
		Pages      []pageReply `json:"pages"`
	} `json:"query"`
}

type renaming struct {
	From    string `json:"from"`
	To      string `json:"to"`
	Section string `json:"tofragment"`
}

type pageReply struct {
	Title       string `json:"title"`
	Namespace   int    `json:"ns"`
	Missing     bool   `json:"missing"`
	Invalid     bool   `json:"invalid"`
	Rank        int    `json:"index"`
	Description string `json:"description"`
	Thumbnail   struct {
		Source string `json:"source"`
		Width  int    `json:"width"`
		Height int    `json:"height"`
	} `json:"thumbnail"`
	Props struct {
		Item           string  `json:"wikibase_item"`
		Disambiguation *string `json:"disambiguation"`
	} `json:"pageprops"`
}

// posterWidth is one of Wikimedia's standard widths. Most posters are only a little wider, and asking for more would
// get their originals, which Wikimedia often refuses to serve.
const posterWidth = "250"

// queryPages asks for the picture, the item and the description of each page that a query selects.
func queryPages(ctx context.Context, over *link, query url.Values) (queryReply, error) {
	for name, value := range map[string]string{
		"action": "query", "formatversion": "2", "prop": "pageimages|pageprops|description",
		"ppprop": "wikibase_item|disambiguation", "piprop": "thumbnail", "pithumbsize": posterWidth,
		"pilicense": "any", // posters are not free
	} {
		query.Set(name, value)
	}
	reply, err := call[queryReply](ctx, over, wikipedia, query)
	if err == nil && reply.Query == nil && !reply.Complete {
		err = wikipedia.unreadable()
	}
	return reply, err
}

func fetchPages(ctx context.Context, over *link, names []string) (map[string]Article, error) {
	// A bar would make two names of one, and what follows a hash would be dropped.
	possible := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return strings.ContainsAny(name, "|#") })
	reply, err := queryPages(ctx, over, url.Values{"titles": {strings.Join(possible, "|")}, "redirects": {"1"}})
	if err != nil {
		return nil, err
	}
	articles := map[string]Article{}
	for _, name := range names {
		articles[name] = reply.articleNamed(name)
	}
	return articles, nil
}

func (r queryReply) articleNamed(name string) Article {
	if r.Query == nil {
		return Article{}
	}
	for _, step := range [][]renaming{r.Query.Normalized, r.Query.Redirects, r.Query.Redirects} {
		i := slices.IndexFunc(step, func(r renaming) bool { return r.From == name })
		if i < 0 {
			continue
		}
		if step[i].Section != "" {
			return Article{} // a sequel or a remake that has only a paragraph in another film's article
		}
		name = step[i].To
	}
	for _, page := range r.Query.Pages {
		if page.Title == name && page.exists() && page.saysFilm() {
			return page.article()
		}
	}
	return Article{}
}

func fetchSearch(ctx context.Context, over *link, queries []string) (map[string][]Article, error) {
	reply, err := queryPages(ctx, over, url.Values{
		"generator": {"search"}, "gsrlimit": {"10"}, "gsrsearch": {queries[0] + ` hastemplate:"Infobox film"`},
	})
	if err != nil {
		return nil, err
	}
	var articles []Article
	if reply.Query != nil {
		slices.SortStableFunc(reply.Query.Pages, func(a, b pageReply) int { return cmp.Compare(a.Rank, b.Rank) })
		for _, page := range reply.Query.Pages {
			if page.exists() && (page.saysFilm() || !page.saysOtherwise()) {
				articles = append(articles, page.article())
			}
		}
	}
	return map[string][]Article{queries[0]: articles}, nil
}

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var (
	filmQualifier  = pattern(` \(([^()]*\b(?:film|documentary))\)$`)
	otherQualifier = pattern(`\([^()]*\b(series|franchise|novel|play|musical|disambiguation)\)$`)
	// The subject of a description ends where "1995 crime film" goes on "by Michael Mann".
	afterSubject = pattern(`[,;(]| (by|directed|written|produced|starring|based|about|of|for|from|in|to|with) `)
	filmSubject  = pattern(`^(\d{4}|upcoming) (.* )?(film|documentary|movie)$`)
	otherSubject = pattern(`\b(series|franchise|trilogy|films|list|novel|novella|book|play|album|game|character|episode)$`)
	anyYear      = pattern(`\b(18[7-9]|19\d|20\d)\d\b`)
	itemID       = pattern(`^Q[1-9]\d{0,11}$`)
)

func (p pageReply) exists() bool {
	return p.Title != "" && p.Namespace == 0 && !p.Missing && !p.Invalid && p.Props.Disambiguation == nil
}

func (p pageReply) subject() string {
	return strings.TrimSpace(afterSubject().Split(strings.ToLower(p.Description), 2)[0])
}

// saysFilm reports whether a page's name or description shows that it is about one film.
func (p pageReply) saysFilm() bool {
	ambiguous := strings.HasPrefix(p.Description, "Topics referred to") // as every disambiguation page is described
	return filmQualifier().MatchString(p.Title) && !ambiguous || filmSubject().MatchString(p.subject())
}

// saysOtherwise catches the series, and the books with a section on their film, that also have a film's infobox.
func (p pageReply) saysOtherwise() bool {
	return otherQualifier().MatchString(p.Title) || otherSubject().MatchString(p.subject())
}

func (p pageReply) article() Article {
	qualifier := filmQualifier().FindString(p.Title)
	article := Article{Title: strings.TrimSuffix(p.Title, qualifier)}
	article.Year, _ = strconv.Atoi(anyYear().FindString(qualifier + " " + p.subject()))
	if itemID().MatchString(p.Props.Item) {
		article.Item = p.Props.Item
	}
	if Upright(p.Thumbnail.Width, p.Thumbnail.Height) {
		article.Poster = p.Thumbnail.Source
	}
	return article
}

// Upright reports whether a picture has a poster's shape. Some articles lead with a still or a logo instead.
func Upright(width, height int) bool {
	return width > 0 && 10*height >= 12*width && 10*height <= 21*width
}
