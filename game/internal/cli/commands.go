package cli

import (
	"slices"
	"strings"

	"supersimbros/game/internal/night"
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
		{"history", windowless + "date year", (*session).listHistory},
		{"undo", windowless + "date", (*session).undo},
		{"restore", windowless + "date", (*session).restore},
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
			return chosen, night.Inputf("%s cannot go with %s. Leave one of them out.", spelt(flag), spelt(chosen.flag))
		}
	}
	return chosen, nil
}
