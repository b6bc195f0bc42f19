package catalog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/catalog/wiki"
	"supersimbros/game/internal/services/settings"
)

func wikiOptions(service settings.Wikipedia) wiki.Options {
	return wiki.Options{APIURL: service.APIURL, DataURL: service.DataURL, Contact: service.Contact}
}

// CheckWikipedia tries a search, a poster and Wikidata, past the cache. Its error says what is wrong and how to
// mend it.
func CheckWikipedia(ctx context.Context, service settings.Wikipedia) error {
	return wiki.Check(ctx, wikiOptions(service), func(data []byte) error {
		_, err := decodePoster(wikipediaName, data)
		return err
	})
}

// matchOnWikipedia returns a film that was Found even beside an error, which is then that of its facts.
func (c *Catalog) matchOnWikipedia(ctx context.Context, typed identity.Film, why wiki.Purpose) (Match, error) {
	found, err := c.identify(ctx, typed, why)
	if err != nil {
		return Match{Late: errors.Is(err, wiki.ErrLate)}, unlessUnasked(err)
	}
	match := Match{Outcome: found.outcome, Source: wikipediaName, Nearest: filmIn(found.Article)}
	if match.Outcome != Found {
		if noteName(match.Nearest) != noteName(typed) {
			c.note(found.Article, match.Nearest) // the host may take it
		}
		return match, nil
	}
	facts, err := c.wiki.Facts(ctx, why, found.Article)
	c.note(found.Article, match.Nearest, adopt(typed, match.Nearest))
	ids := identity.Film{TMDB: typed.TMDB, IMDb: typed.IMDb}
	match.Nearest = match.Nearest.Filled(ids).Filled(identityIn(facts))
	c.note(found.Article, match.Nearest)
	match.Details, match.Late = c.detailsIn(ctx, facts, wiki.Cached), errors.Is(err, wiki.ErrLate)
	return match, unlessUnasked(err)
}

func unlessUnasked(err error) error {
	if errors.Is(err, wiki.ErrUnasked) {
		return nil
	}
	return err
}

func filmIn(article wiki.Article) identity.Film {
	return identity.Film{Title: tidy(article.Title), Year: article.Year}
}

func identityIn(facts wiki.Facts) identity.Film {
	return identity.Film{Year: facts.Year, TMDB: identity.TMDBID(facts.TMDB), IMDb: identity.IMDbID(facts.IMDb)}
}

// note remembers the article on a film, by each way in which the program may come to know the film.
func (c *Catalog) note(article wiki.Article, films ...identity.Film) {
	for _, film := range films {
		if article.Title != "" && !film.Bare() {
			c.wiki.Note(noteName(film), article)
		}
	}
}

// noteName keeps a title's "The", unlike a title's key: Heat and The Heat may be of one year.
func noteName(film identity.Film) string {
	if hasID(film) {
		return idKey(film)
	}
	return fmt.Sprintf("title %d %s", film.Year, strings.ToLower(film.Title))
}

// purposeOf says how far a film's poster and facts are worth a request.
func (c *Catalog) purposeOf(film identity.Film) wiki.Purpose {
	_, owed := c.owed.Load(film)
	switch {
	case owed:
		return wiki.Pick
	case film.Bare(): // the host has turned its match down, or it has had none yet
		return wiki.Cached
	case !hasID(film) && c.source.Load().client != nil: // TMDB has the first word
		return wiki.Cached
	default:
		return wiki.Art
	}
}

// articleOn returns the article on a film, or ErrNothing unless it is sure.
func (c *Catalog) articleOn(ctx context.Context, film identity.Film, why wiki.Purpose) (wiki.Article, error) {
	if why == wiki.Cached {
		article, noted := c.wiki.Recall(noteName(film))
		if !noted {
			return wiki.Article{}, ErrNothing
		}
		return article, nil
	}
	found, err := c.identify(ctx, film, why)
	switch {
	case unlessUnasked(err) != nil:
		return wiki.Article{}, err
	case found.outcome != Found:
		return wiki.Article{}, ErrNothing
	}
	c.note(found.Article, film)
	return found.Article, nil
}

// wikipediaDetails gives the credit even when the facts cannot be had, since the poster may be on show.
func (c *Catalog) wikipediaDetails(ctx context.Context, film identity.Film, why, rareGenres wiki.Purpose) (Details, error) {
	article, err := c.articleOn(ctx, film, why)
	if errors.Is(err, wiki.ErrLate) {
		err = ErrNothing
	}
	if err != nil {
		return Details{}, err
	}
	facts, _ := c.wiki.Facts(ctx, why, article) // the match has told of any failure
	return c.detailsIn(ctx, facts, rareGenres), nil
}

func (c *Catalog) detailsIn(ctx context.Context, facts wiki.Facts, rareGenres wiki.Purpose) Details {
	return Details{Runtime: facts.Runtime, Genres: c.wiki.Genres(ctx, rareGenres, facts), Credit: CreditWikipedia}
}

func (c *Catalog) wikipediaImage(ctx context.Context, address string) (poster image.Image, err error) {
	if address == "" {
		return nil, ErrNothing
	}
	err = c.wiki.Image(ctx, address, func(data []byte) (err error) {
		poster, err = decodePoster(wikipediaName, data)
		return err
	})
	switch {
	case unlessUnasked(err) != nil:
		return nil, err
	case err != nil || !wiki.Upright(poster.Bounds().Dx(), poster.Bounds().Dy()):
		return nil, ErrNothing
	}
	return poster, nil
}

func (c *Catalog) suggestFromWikipedia(ctx context.Context, typed identity.Film) ([]Suggestion, error) {
	why := wiki.Suggestion
	if utf8.RuneCountInString(typed.Title) < 3 {
		why = wiki.Cached // its search takes whole words, and few titles are so short
	}
	articles, err := c.wiki.Search(ctx, why, typed.Title)
	if errors.Is(err, wiki.ErrUnasked) || errors.Is(err, wiki.ErrLate) {
		err = ErrNothing
	}
	// The search covers whole articles, so it also finds films that only mention the words.
	articles = slices.DeleteFunc(articles, func(a wiki.Article) bool {
		return !strings.Contains(identity.TitleKey(a.Title), identity.TitleKey(typed.Title))
	})
	slices.SortStableFunc(articles, nearer(typed))
	var suggestions []Suggestion
	for _, article := range articles {
		suggestions = append(suggestions, Suggestion{filmIn(article), CreditWikipedia, article.Poster})
	}
	// Choosing one then costs no request. Of two with one title and year, the one that is listed is noted last.
	for _, article := range slices.Backward(articles) {
		c.note(article, filmIn(article))
	}
	return suggestions, err
}

// nearer puts first an exact title, then the nearer year.
func nearer(typed identity.Film) func(a, b wiki.Article) int {
	return func(a, b wiki.Article) int {
		return cmp.Or(falseLast(hasTitle(typed.Title, a.Title), hasTitle(typed.Title, b.Title)),
			yearGap(typed, a.Year)-yearGap(typed, b.Year))
	}
}
