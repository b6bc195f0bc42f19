package cli

import (
	"fmt"
	"strings"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
)

// replayCommand returns the command that plays a contest again. It gives the seed and the picks if those fit in longest
// bytes and are safe to type, since that needs no trust in the history.
func replayCommand(show club.Screening, longest int) string {
	c := show.Contest
	flags, picks := seedFlags(c), pickArguments(c.Films)
	all := strings.Join(picks, " ")
	// Shells read these characters differently even inside quotes.
	spellable := len(all) <= longest && !strings.ContainsAny(all, "\"$`!%\\")
	switch {
	case spellable && !c.Skill() && c.Films.Weight() == c.Films.Picks(): // Picks alone do not give catch-up weights.
		return flags + ` "` + strings.Join(picks, `" "`) + `"`
	case show.Recorded():
		return "supersimbros --replay --date " + show.Night.String()
	case c.Skill():
		return flags + "\nfollowed by the same picks and --human players, who make the same moves"
	}
	return flags + "\nfollowed by the same picks, in the order above"
}

func seedFlags(c contest.Contest) string {
	flags := fmt.Sprint("supersimbros --seed ", uint64(c.Seed))
	if c.Mode != contest.Default {
		flags += " --mode " + c.Mode.String()
	}
	if c.Duplicate {
		flags += " --duplicate"
	}
	if c.Party {
		flags += " --party"
	}
	if len(c.Piles) > 0 {
		flags += " --piles " + strings.ReplaceAll(strings.Trim(fmt.Sprint(c.Piles), "[]"), " ", ",")
	}
	return flags
}

func pickArguments(films house.Lineup) []string {
	var arguments []string
	for _, pick := range films.Unmerged() {
		text := pick.Film.String()
		if pick.Person != "" || strings.Contains(text, "=") || strings.HasPrefix(text, "-") {
			text = string(pick.Person) + "=" + text
		}
		arguments = append(arguments, text)
	}
	return arguments
}
