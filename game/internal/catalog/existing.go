package catalog

import "supersimbros/game/internal/night"

// Existing says of each typed title whether there is such a film, or one near enough to be meant. A title
// that no source answered for is left out.
func Existing(matches Matches) map[night.Film]bool {
	exists := make(map[night.Film]bool, len(matches.Chosen))
	for _, match := range matches.Chosen {
		exists[match.Typed] = match.Outcome == Found || match.Outcome == Doubtful && night.Near(match.Typed, match.Nearest)
	}
	return exists
}
