package lists

import (
	"slices"
	"strings"

	"supersimbros/game/internal/base/english"
)

// What tells a watched film from a series, and from a film that is still to come.
var (
	toWatchPhrases = english.NewPhrases("to watch|to see|watchlist|watch list|unwatched|not watched|not yet|not seen|unseen|upcoming|up next|" +
		"backlog|wishlist|wish list|planned|planning|queue|queued|haven t watched|haven t seen")

	unwatchedStates = english.NewPhrases("no|n|false|0|☐|❌|✗|✘|⬜|nein|non|todo|to do|pending|scheduled|next|plantowatch|plan|ptw|want|" +
		"watching|in progress|on hold|dropped|not started|skipped|cancelled|canceled|postponed|suggested|nominated|" +
		"proposed|maybe|tbd")
	watchedStates    = english.NewPhrases("yes|y|true|1|x|✓|✔|✅|☑|ja|oui|sí|si|watched|seen|done|completed|complete|finished")
	otherKinds       = english.NewPhrases("tv|show|shows|tv show|tvshow|season|seasons|tv season|book|novel|album")
	unwatchedRemarks = english.NewPhrases("not watched|not yet|not seen|unwatched|want to watch|plan to watch|still to watch")
)

// "Dark: Season 1: Secrets", as Netflix names them, and "Dark S01E02".
var episodeTitle = pattern(`(?i)(?:[:,(]| [-–—]) ?(?:(?:season|series|staffel|saison|temporada|stagione|seizoen) \d+|` +
	`(?:limited|mini|tv|tv mini) ?-?series\b|miniserie)|\bs\d\d? ?e\d\d?\b|\bseason \d+$|` +
	`: (?:part|volume|book|collection) \d+: \D|: chapter \d+: episode |: [^:]+ \d: chapter `)

var numberedEpisode = pattern(`(?i): episode \d+$`)

func isToWatch(text string) bool {
	return len(text) <= maxHeaderBytes && toWatchPhrases.Among(words(text))
}

// isUnwatched reads a remark. "Fun to watch" is not one.
func isUnwatched(remark string) bool {
	return len(remark) <= maxHeaderBytes && (phraseOf(remark) == "to watch" ||
		unwatchedRemarks.Among(words(remark)))
}

// stateOf reads a cell of a column such as Status or Watched.
func stateOf(cell string) (watched, known bool) {
	cell = strings.TrimSuffix(strings.ToLower(cell), "\ufe0f")
	switch {
	case watchedStates.Has(cell), isDate(cell):
		return true, true
	case unwatchedStates.Has(cell), unwatchedStates.Has(phraseOf(cell)), isToWatch(cell):
		return false, true
	}
	return false, false
}

// isOtherKind knows IMDb's kinds in each of their spellings too: "tvMiniSeries", "TV Mini Series", "Mini-Series".
func isOtherKind(kind string) bool {
	if kind == "" {
		return false
	}
	kind = strings.ToLower(kind)
	return otherKinds.Has(strings.ReplaceAll(kind, "_", " ")) ||
		slices.ContainsFunc([]string{"serie", "série", "pisod", "game", "podcast"},
			func(part string) bool { return strings.Contains(kind, part) })
}

// isEpisode goes by the title, where no column says.
func isEpisode(title string) bool {
	lower := strings.ToLower(title)
	hinted := slices.ContainsFunc([]string{"seas", "seri", "staffel", "saison", "tempora", "stagione", "seizoen", "episode", "chapter",
		": part ", ": volume ", ": book ", ": collection ", "e0", "e1", "e2"},
		func(part string) bool { return strings.Contains(lower, part) })
	return hinted && !strings.HasPrefix(lower, "open season") && (episodeTitle().MatchString(title) || numberedEpisode().MatchString(title) && !strings.Contains(lower, "star wars"))
}
