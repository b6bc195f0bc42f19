package wiki

import (
	"context"
	"fmt"
)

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
