package preview

import (
	"slices"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/identity"
)

// OfMerge says what merging a club file would change, the most pressing first. If that is nothing, there is no Accept.
func OfMerge(name string, merged club.Merged) (heading Heading, lines []Remark) {
	for _, warning := range merged.Warnings {
		lines = append(lines, Remark{warning, Warning})
	}
	for _, conflict := range merged.Conflicts {
		lines = append(lines, Remark{conflict.Problem, Fault})
	}
	for _, change := range merged.Changes {
		lines = append(lines, Remark{change, Detail})
	}
	if merged.Watched > 0 {
		lines = append(lines, Remark{english.Counted(merged.Watched, "film") + " more on the list of those watched", Plain})
	}
	for _, night := range slices.Backward(merged.Nights) {
		lines = append(lines, Remark{nightInWords(night), Plain})
	}

	heading = Heading{Lead: "From " + name + ". Nothing here is lost, and nothing has changed yet.", Accept: "Merge"}
	switch {
	case merged.Stranger:
		heading.Title, heading.Accept, heading.Wary = "Another club?", "Merge all the same", true
	case !merged.Nothing():
		heading.Title = "Merge " + merged.Extent() + "?"
	default:
		heading = Heading{Title: "Nothing new", Lead: "This computer has all that " + name + " has."}
	}
	return heading, lines
}

// Merged says what a merge did.
func Merged(merged club.Merged) string {
	if merged.Nothing() {
		return "There was nothing new."
	}
	outcome := "Merged " + merged.Extent() + "."
	if len(merged.Ahead) > 0 {
		outcome += " It brought " + english.Counted(len(merged.Ahead), "pick") + " for the coming night. Any made here are kept."
	}
	if len(merged.Conflicts) > 0 {
		outcome += " " + english.Counted(len(merged.Conflicts), "conflict") + " to settle."
	}
	return outcome
}

// nightInWords gives "10 Dec 2026: Heat (1995), backed by Ana and Ben".
func nightInWords(summary club.Summary) string {
	date := summary.Night.Short(0)
	if summary.Winner < 0 || summary.Winner >= len(summary.Films) {
		return date + ": a contest that was undone unseen"
	}
	words := date + ": " + summary.Films[summary.Winner].Backed()
	if summary.Instead != (identity.Film{}) {
		words += ", with " + summary.Instead.String() + " watched instead"
	}
	switch {
	case summary.ByHand:
		words += " (by hand)"
	case summary.NoReceipt():
		words += " (no receipt)"
	}
	if summary.Undone {
		words += " (undone)"
	}
	return words
}
