package catalog

import "strings"

// The lines that must stand wherever each source's data is shown.
const (
	TMDBCredit = "This application uses TMDB and the TMDB APIs but is not endorsed, certified, " +
		"or otherwise approved by TMDB."
	JustWatchCredit = "Streaming data by JustWatch."
	WikipediaCredit = "Posters from Wikipedia, © their owners. Facts from Wikidata."
)

// A Credit is the set of sources to name beside what is shown. Join several films' with |; 0 is nobody.
type Credit uint8

// The sources.
const (
	CreditTMDB Credit = 1 << iota
	CreditJustWatch
	CreditWikipedia
)

// String gives the sentences to show.
func (c Credit) String() string {
	var lines []string
	for i, line := range [...]string{TMDBCredit, JustWatchCredit, WikipediaCredit} {
		if c&(1<<i) != 0 {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, " ")
}

// NeedsLogo reports whether TMDB's logo must stand beside the sentences. It may not be tinted.
func (c Credit) NeedsLogo() bool { return c&CreditTMDB != 0 }
