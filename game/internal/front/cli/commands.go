package cli

import (
	"slices"
	"strings"

	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/invalid"
)

// A command is one job of the program, named by the flag that asks for it.
type command struct {
	flag  string
	takes string // the other flags that make sense with it; "pick" stands for picks as arguments
	run   func(*session) error
}

const (
	anywhere     = " json offline wikipedia "
	windowless   = " headless mute calm " // these only ask for less of a show
	pickFlags    = " pick picks "
	contestFlags = pickFlags + " demo mode duplicate party piles seed practice "
	showFlags    = " windowed monitor mute music speed calm phones listen "
)

// commands are in order of precedence: --calibrate --games is a calibration. The last needs no flag.
func (l *commandLine) commands() []command {
	headless := command{"headless", windowless + contestFlags + "date force odds commentary", (*session).decide}
	if l.Phones {
		headless = command{"headless", headless.takes + " human phones listen", (*session).serveRoom}
	}
	return []command{
		{"calibrate", windowless + pickFlags + "demo groups hp people plot games seed practice mode", (*session).calibrate},
		{"solve", windowless + "mode", (*session).solve},
		{"check", windowless, (*session).check},
		{"verify", windowless + "odds", (*session).verify},
		{"set-rule", windowless + "rules", (*session).setRules},
		{"rules", windowless, (*session).printRules},
		{"history", windowless + "date year", (*session).listHistory},
		{"undo", windowless + "date", (*session).undo},
		{"restore", windowless + "date", (*session).restore},
		{"backup", windowless, (*session).answerBackup},
		{"watched", windowless + pickFlags + "date force", (*session).enterWatched},
		{"import", windowless + "force nights dates practice", (*session).importList},
		{"export", windowless + "force letterboxd", (*session).export},
		{"replay", windowless + showFlags + "date odds commentary", (*session).replay},
		{"games", windowless + contestFlags + "date", (*session).playGames},
		headless,
		{"", contestFlags + showFlags + "date force human", (*session).show},
	}
}

// command returns the job that the flags ask for, unless they contradict each other.
func (l *commandLine) command() (command, error) {
	all := l.commands()
	chosen := all[slices.IndexFunc(all, func(c command) bool { return c.flag == "" || l.has(c.flag) })]
	if err := l.checkPairs(); err != nil {
		return chosen, err
	}
	takes := strings.Fields(anywhere + chosen.takes + " " + chosen.flag)
	for _, flag := range append(slices.Clone(l.given), "pick") {
		if l.has(flag) && !slices.Contains(takes, flag) {
			return chosen, invalid.Errorf("%s cannot go with %s. Leave one of them out.", spelt(flag), spelt(chosen.flag))
		}
	}
	return chosen, nil
}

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
			return invalid.Errorf("%s cannot go with %s: %s. Leave one of them out.", spelt(this), spelt(that), rule.why)
		}
	}
	for _, rule := range []struct{ these, needOneOf string }{
		{"groups hp people plot", "calibrate"},
		{"odds commentary", "headless games verify"}, // a command that has no use for them then refuses them in its own words
		{"year", "history"},
		{"nights", "import"},
		{"dates", "nights"},
		{"letterboxd", "export"},
	} {
		if this := l.firstOf(rule.these); this != "" && l.firstOf(rule.needOneOf) == "" {
			needed := strings.Fields(rule.needOneOf)[0]
			return invalid.Errorf("%s works only with %s. Add that, or leave it out.", spelt(this), spelt(needed))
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
			return invalid.Errorf("%s works only with --mode %s. Use that, or leave it out.", spelt(this), rule.mode)
		}
	}
	if l.Solve.given && l.Mode.given && mode != contest.Nim {
		return invalid.Errorf("--solve cannot go with --mode %s: it solves nim. Leave one of them out.", mode)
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
