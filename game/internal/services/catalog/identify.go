package catalog

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog/wiki"
)

// A finding is the article on the film that was meant or, if it is Doubtful, the nearest one.
type finding struct {
	wiki.Article
	outcome Outcome
}

// identify finds a film on Wikipedia.
func (c *Catalog) identify(ctx context.Context, film identity.Film, why wiki.Purpose) (finding, error) {
	if article, noted := c.wiki.Recall(noteName(film)); noted {
		return finding{article, Found}, nil
	}
	if !hasID(film) {
		return c.byTitle(ctx, film, why)
	}
	if film.Title != "" { // titles can share a request, and ids cannot
		found, err := c.byTitle(ctx, film, why)
		if err != nil {
			return finding{}, err
		}
		if found.outcome == Found {
			facts, err := c.wiki.Facts(ctx, why, found.Article)
			if err != nil {
				return finding{}, err
			}
			// Ids decide, and where Wikidata has none the year must.
			if known := identityIn(facts).Filled(filmIn(found.Article)); known.Is(film) && (hasID(known) || film.Year != 0) {
				return found, nil
			}
		}
	}
	article, err := c.wiki.Find(ctx, why, int(film.TMDB), string(film.IMDb))
	if article.Title == "" {
		return finding{outcome: Missing}, err
	}
	return finding{article, Found}, nil
}

// byTitle has two ways to find a film. Guessing its page's name follows Wikipedia's own judgement of which film a
// title means, and shares a request with other picks. A search costs a whole request, but seldom misses.
func (c *Catalog) byTitle(ctx context.Context, typed identity.Film, why wiki.Purpose) (finding, error) {
	ways := []func(context.Context, identity.Film, wiki.Purpose) (finding, error){c.byGuess, c.bySearch}
	for _, way := range ways {
		found, _ := way(ctx, typed, wiki.Cached) // what is not cached is asked for below
		if found.outcome == Found && yearGap(typed, found.Year) == 0 {
			return found, nil
		}
	}
	if c.wiki.Online() {
		c.matching.Add(1)
		defer c.matching.Add(-1)
		if typed.Year == 0 && c.alone() {
			slices.Reverse(ways)
		}
	}
	nearest := finding{outcome: Missing}
	for _, way := range ways {
		found, err := way(ctx, typed, why)
		if err != nil || found.outcome == Found {
			return found, err
		}
		if found.outcome == Doubtful && (nearest.outcome == Missing || nearer(typed)(found.Article, nearest.Article) < 0) {
			nearest = found
		}
	}
	return nearest, nil
}

// alone reports whether a title has no others to share a guess with, and will not be waiting while others come.
func (c *Catalog) alone() bool {
	time.Sleep(50 * time.Millisecond) // the rest of a pasted list is on its way
	return c.matching.Load() == 1 && !c.wiki.Spent()
}

func (c *Catalog) byGuess(ctx context.Context, typed identity.Film, why wiki.Purpose) (finding, error) {
	articles, err := c.wiki.Pages(ctx, why, pageNames(typed)...)
	articles = slices.DeleteFunc(articles, func(a wiki.Article) bool { return a.Title == "" })
	if len(articles) == 0 {
		return finding{outcome: Missing}, err
	}
	best := slices.MinFunc(articles, func(a, b wiki.Article) int {
		return cmp.Or(yearGap(typed, a.Year)-yearGap(typed, b.Year), nearer(typed)(a, b))
	})
	if otherPart(typed.Title, best.Title) {
		return finding{best, Doubtful}, nil
	}
	return c.ifOfTheYear(ctx, typed, best, why)
}

func (c *Catalog) bySearch(ctx context.Context, typed identity.Film, why wiki.Purpose) (finding, error) {
	articles, err := c.wiki.Search(ctx, why, typed.Title)
	if len(articles) == 0 {
		return finding{outcome: Missing}, err
	}
	slices.SortStableFunc(articles, nearer(typed))
	best := articles[0]
	literal := func(a wiki.Article) bool { return strings.EqualFold(a.Title, typed.Title) }
	// The search's order stands for fame, but cannot say whether "Batman" is The Batman, or which of one year's
	// two films is meant.
	rival := slices.ContainsFunc(articles[1:], func(a wiki.Article) bool {
		return nearer(typed)(best, a) == 0 && (literal(a) && !literal(best) || typed.Year != 0 && literal(a) == literal(best))
	})
	if rival || !hasTitle(typed.Title, best.Title) {
		return finding{best, Doubtful}, nil
	}
	return c.ifOfTheYear(ctx, typed, best, why)
}

// ifOfTheYear accepts an article unless its year is more than one away from a typed one.
func (c *Catalog) ifOfTheYear(ctx context.Context, typed identity.Film, article wiki.Article, why wiki.Purpose) (finding, error) {
	if typed.Year != 0 && article.Year == 0 {
		facts, err := c.wiki.Facts(ctx, why, article)
		if err != nil {
			return finding{}, err
		}
		article.Year = facts.Year
	}
	if yearGap(typed, article.Year) > 1 {
		return finding{article, Doubtful}, nil
	}
	return finding{article, Found}, nil
}

// pageNames are those that Wikipedia's conventions would give a film's article. Their case matters.
func pageNames(typed identity.Film) []string {
	var names []string
	for _, title := range []string{english.Capital(typed.Title), inTitleCase(typed.Title), inTitleCase(otherAnd(typed.Title))} {
		if slices.Contains(names, title) {
			continue
		}
		if typed.Year != 0 {
			names = append(names, fmt.Sprintf("%s (%d film)", title, typed.Year))
		}
		names = append(names, title+" (film)", title)
	}
	return names
}

func inTitleCase(title string) string {
	minor := strings.Fields("a an and as at but by for from in of on or the to with da de del des di du von y")
	if title == strings.ToUpper(title) {
		title = strings.ToLower(title)
	}
	words := strings.Fields(title)
	for i, word := range words {
		outer := i == 0 || i == len(words)-1 || strings.HasSuffix(words[i-1], ":")
		if lower := strings.ToLower(word); slices.Contains(minor, lower) && !outer {
			words[i] = lower
		} else {
			words[i] = english.Capital(word)
		}
	}
	return strings.Join(words, " ")
}

// otherPart reports whether two titles are different parts of one series. The name of a sequel that has no
// article often redirects to the film before it.
func otherPart(a, b string) bool {
	seriesA, partA := cutPart(a)
	seriesB, partB := cutPart(b)
	return seriesA == seriesB && partA != partB
}

func cutPart(title string) (series string, part int) {
	title = strings.ToLower(title)
	space := strings.LastIndexByte(title, ' ')
	last := title[space+1:]
	part, _ = strconv.Atoi(last)
	part = cmp.Or(part, 1+slices.Index([]string{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"}, last))
	if space < 0 || part < 1 || part > 99 {
		return identity.TitleKey(title), 1
	}
	return identity.TitleKey(strings.TrimSuffix(title[:space], " part")), part
}
