package cli

import (
	"fmt"
	"io"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

const (
	program     = "supersimbros"
	description = "Super Sim Bros. chooses the film on movie night, fairly, by a fight. " +
		"With no picks it opens the lobby."

	examples = `
Examples:
  supersimbros                                      open the lobby
  supersimbros --phones                             let everyone pick from their phone
  supersimbros --demo                               watch a fight between built-in picks
  supersimbros "Ana=Heat" "Ben=Dune (2021)" Up      fight for tonight's film
  supersimbros --picks tonight.txt --headless       decide at once, in the terminal
  supersimbros --watched --date 2026-12-10 Cy=Jaws  enter last week's winner
  supersimbros --import watched.csv                 rule out what you have seen
  supersimbros --import sheet.xlsx --nights         bring in your past nights
  supersimbros --export club.json                   send the club to next week's host
  supersimbros --set-rule sit_out=2                 have winners sit out two nights
  supersimbros --verify receipt.json                check a night's draw
  supersimbros --demo --games 1000000               see that it is fair
  supersimbros --calibrate --groups 2,1,1           find the HP that is worth two picks

Exit status: 0 done, 1 something failed, 2 bad flags or input, 3 a house rule refuses a pick.
`
)

// version is set by a release build: -ldflags "-X supersimbros/game/internal/front/cli.version=1.2.3".
var version string

func helpGroups() []kong.Group {
	return []kong.Group{
		{Key: "picks", Title: "Put up films:"},
		{Key: "contest", Title: "Choose the contest:"},
		{Key: "headless", Title: "Decide without a window:"},
		{Key: "history", Title: "House rules and past nights:"},
		{Key: "files", Title: "Bring the past in, and take it out:"},
		{Key: "phones", Title: "Phones:"},
		{Key: "show", Title: "The show:"},
		{Key: "maths", Title: "The mathematics:"},
		{Key: "general", Title: "General:"},
	}
}

func (l *commandLine) writeHelp(w io.Writer) error {
	if err := l.parsed.PrintUsage(false); err != nil {
		return err
	}
	_, err := io.WriteString(w, examples)
	return err
}

func (s *session) printVersion() error {
	name := version
	if info, ok := debug.ReadBuildInfo(); name == "" && ok {
		name = info.Main.Version
	}
	if name == "" {
		name = "(devel)"
	}
	if s.JSON {
		return s.printJSON(map[string]string{"version": name})
	}
	fmt.Fprintln(s.out, program, name)
	return nil
}
