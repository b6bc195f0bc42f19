package cli

import (
	"slices"
	"strings"

	"supersimbros/game/internal/contest"
	"supersimbros/game/internal/night"
)

func (l *commandLine) has(flag string) bool {
	return slices.Contains(l.given, flag) || flag == "pick" && len(l.Picks) > 0
}

// checkPairs finds the flags that need, or cannot stand, one another whatever the command.
func (l *commandLine) checkPairs() error {
	unplayable := "headless games"
	if l.Phones {
		unplayable = "games" // people play their seats on their phones
	}
	for _, rule := range []struct{ these, those, why string }{
		{"human", unplayable, "a person needs the window to play"},
		{"windowed monitor music speed", "headless", "there is no show"},
		{"demo", "pick picks", "the demo brings its own"},
		{"groups", "pick picks demo hp people", "each says which films to calibrate"},
		{"hp", "pick picks demo people", "each says which films to calibrate"},
		{"people", "pick picks demo", "each says which films to calibrate"},
		{"force", "practice demo seed games piles", "a practice has no house rules to overrule, and is not recorded"},
		{"check", "offline", "the check contacts the services"},
	} {
		if this, that := l.firstOf(rule.these), l.firstOf(rule.those); this != "" && that != "" {
			return night.Inputf("%s cannot go with %s: %s. Leave one of them out.", spelt(this), spelt(that), rule.why)
		}
	}
	for _, rule := range []struct{ these, needOneOf string }{
		{"groups hp people plot", "calibrate"},
		{"odds commentary", "headless games"}, // --games then refuses them in its own words
		{"year", "history"},
		{"nights", "import"},
		{"dates", "nights"},
		{"letterboxd", "export"},
	} {
		if this := l.firstOf(rule.these); this != "" && l.firstOf(rule.needOneOf) == "" {
			needed := strings.Fields(rule.needOneOf)[0]
			return night.Inputf("%s works only with %s. Add that, or leave it out.", spelt(this), spelt(needed))
		}
	}
	return l.checkListen()
}

// checkMode refuses the flags of one mode in another.
func (l *commandLine) checkMode(mode contest.Mode) error {
	for _, rule := range []struct {
		these string
		mode  contest.Mode
	}{
		{"duplicate odds commentary calibrate", contest.Arena},
		{"party piles human", contest.Nim},
	} {
		if this := l.firstOf(rule.these); this != "" && mode != rule.mode {
			return night.Inputf("%s works only with --mode %s. Use that, or leave it out.", spelt(this), rule.mode)
		}
	}
	if l.Solve.given && l.Mode.given && mode != contest.Nim {
		return night.Inputf("--solve cannot go with --mode %s: it solves nim. Leave one of them out.", mode)
	}
	return nil
}

func (l *commandLine) firstOf(flags string) string {
	for flag := range strings.FieldsSeq(flags) {
		if l.has(flag) {
			return flag
		}
	}
	return ""
}

func spelt(flag string) string {
	if flag == "pick" {
		return "picks"
	}
	return "--" + flag
}
