package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"

	"github.com/alecthomas/kong"
)

// flags is the command line as it was typed. Values stay text here, so that their errors can be ours.
type flags struct {
	Picks []string `arg:"" optional:"" sep:"none" name:"pick" help:"Title, \"Title (Year)\" or a TMDB or IMDb link, with an optional Name= before it."`

	PicksFile value `group:"picks" name:"picks" placeholder:"FILE" help:"Read picks from a typed list, a chat or a table; - is standard input."`
	Demo      bool  `group:"picks" help:"Use the built-in picks. Nothing is recorded."`

	Mode      value   `group:"contest" placeholder:"MODE" help:"arena (the default), race or nim."`
	Duplicate bool    `group:"contest" help:"Arena: one fighter for each backer, in place of fair HP."`
	Party     bool    `group:"contest" help:"Nim: party rules, with coins and 13 objects in view."`
	Piles     value   `group:"contest" placeholder:"12,9,7" help:"Nim: play these piles. Nothing is recorded."`
	Human     []value `group:"contest" placeholder:"NAME" sep:"none" help:"Nim: this person plays their own seat. Repeat it for more."`
	Seed      value   `group:"contest" placeholder:"N" help:"Play the same contest every time. Nothing is recorded."`

	Headless   bool  `group:"headless" help:"Decide now and print the result."`
	Odds       bool  `group:"headless" help:"Arena: also print every turn, with each film's chance after it."`
	Commentary bool  `group:"headless" help:"Arena: also print the commentary on the fight."`
	Games      value `group:"headless" placeholder:"N" help:"Play N contests, and print each film's win rate beside its share."`

	Practice bool    `group:"history" help:"Apply no house rules and record nothing."`
	Force    bool    `group:"history" help:"Overrule the house rules, on the record."`
	Date     value   `group:"history" placeholder:"DATE" help:"The night to play, enter or look up, as YYYY-MM-DD. The default is tonight."`
	History  bool    `group:"history" help:"List past nights, who sits out, and the season's figures."`
	Year     value   `group:"history" placeholder:"YEAR" help:"With --history: keep to this year's season."`
	Replay   bool    `group:"history" help:"Show the last contest again, or resume it."`
	Undo     bool    `group:"history" help:"Undo the last contest."`
	Restore  bool    `group:"history" help:"Make the last undone contest count again."`
	Watched  bool    `group:"history" help:"Enter a night by hand: the picks name the film and its backers."`
	Backup   value   `group:"history" placeholder:"ANSWER" help:"When the history has gone missing: restore its backup, or ignore it."`
	Rules    bool    `group:"history" help:"Print the club's house rules."`
	SetRule  []value `group:"history" placeholder:"NAME=VALUE" sep:"none" help:"Change a house rule: sit_out, repeat_after_months, catch_up or max_minutes."`
	Verify   value   `group:"history" placeholder:"FILE" help:"Check a contest's receipt, and print who won and who threw; - is standard input."`

	Import     value `group:"files" placeholder:"FILE" help:"Add a list, or a Letterboxd or IMDb export, to the films watched; or merge a club file."`
	Nights     bool  `group:"files" help:"With --import: take each row as a night, with its date, pickers, rating and note."`
	Dates      value `group:"files" placeholder:"ORDER" help:"With --nights: dmy or mdy, for a sheet whose dates could be either."`
	Export     value `group:"files" placeholder:"FILE" help:"Write the club for another laptop as .json, or the nights for a spreadsheet as .csv."`
	Letterboxd bool  `group:"files" help:"With --export: write a diary for Letterboxd's importer."`

	Phones bool  `group:"phones" help:"Let everyone pick and cheer from a phone on this Wi-Fi. With --headless, no window opens."`
	Listen value `group:"phones" placeholder:"HOST:PORT" help:"Serve the phones at this address; port 0 takes a free one. It implies --phones."`

	Windowed bool  `group:"show" help:"Open a window in place of the full screen."`
	Monitor  value `group:"show" placeholder:"N" help:"Use this monitor, counted from 1."`
	Mute     bool  `group:"show" help:"Start with the sound off."`
	Music    value `group:"show" placeholder:"PATH" help:"Play your own music: a file or a folder."`
	Speed    value `group:"show" placeholder:"X" help:"Run the show X times as fast."`
	Calm     bool  `group:"show" help:"No shaking or flashing."`

	Calibrate bool  `group:"maths" help:"Print fair HP for the picks or --groups, or else for every grouping."`
	Groups    value `group:"maths" placeholder:"2,1,1" help:"With --calibrate: the backers of each film."`
	HP        value `group:"maths" placeholder:"120,100,100" help:"With --calibrate: print the win chances for these HP."`
	People    value `group:"maths" placeholder:"N" help:"With --calibrate alone: group up to N people. The default is 6."`
	Plot      value `group:"maths" placeholder:"FILE" help:"With --calibrate: draw win chance against HP, as .png or .svg."`
	Solve     value `group:"maths" placeholder:"12,9,7" help:"Solve elimination nim for these piles, the first round first."`

	Wikipedia bool `group:"general" help:"Fetch posters and facts from Wikipedia for this run. It needs no key."`
	Check     bool `group:"general" help:"Try each service that is set up, and say how to mend it."`
	Offline   bool `group:"general" help:"Contact no service: use the cache and built-in artwork."`
	JSON      bool `group:"general" help:"Print one JSON object in place of text."`
	Version   bool `group:"general" help:"Print the version."`
	Help      bool `group:"general" short:"h" help:"Print this help."`
}

// A value is the text after a flag.
type value struct {
	text  string
	given bool
}

// Decode takes "-5" as a value, so that its error is about the number and not about an unknown flag.
func (v *value) Decode(ctx *kong.DecodeContext) error {
	token := ctx.Scan.Pop()
	text := token.String()
	isFlag := len(text) > 1 && text[0] == '-' && !strings.ContainsAny(text[1:2], "0123456789.")
	switch {
	case token.IsEOL() || isFlag && token.Type != kong.FlagValueToken:
		return fmt.Errorf("a value is missing, as in --%s %s", ctx.Value.Name, ctx.Value.Flag.PlaceHolder)
	case v.given && v.text != text:
		return errors.New("it is given twice, with different values")
	}
	*v = value{text, true}
	return nil
}

// A commandLine is the parsed arguments.
type commandLine struct {
	flags
	given  []string // the names of the flags, in the order typed
	parsed *kong.Context
}

func parseFlags(args []string, helpTo io.Writer) (*commandLine, error) {
	var line commandLine
	parser, err := kong.New(&line.flags, kong.Name(program), kong.Description(description), kong.NoDefaultHelp(),
		kong.ExplicitGroups(helpGroups()), kong.Writers(helpTo, helpTo),
		kong.ConfigureHelp(kong.HelpOptions{WrapUpperBound: 110}))
	if err != nil {
		return nil, err
	}
	args, picks := splitArgs(args, parser.Model.Flags)
	if line.parsed, err = parser.Parse(args); err != nil {
		return nil, invalid.Errorf("%s\nSee %s --help. A pick that starts with a dash goes last, after --.",
			identity.CleanText(err.Error()), program)
	}
	line.Picks = picks
	for _, step := range line.parsed.Path {
		// --json=false is as good as no --json.
		if step.Flag != nil && !step.Flag.Target.IsZero() {
			line.given = append(line.given, step.Flag.Name)
		}
	}
	line.Phones = line.Phones || line.Listen.given
	return &line, nil
}

// splitArgs takes the picks out, because kong accepts them only in one unbroken run.
func splitArgs(args []string, known []*kong.Flag) (flags, picks []string) {
	for i := 0; i < len(args); i++ {
		arg := args[i]
		takesValue := func(flag *kong.Flag) bool { return arg == "--"+flag.Name && !flag.IsBool() }
		switch {
		case arg == "--":
			return flags, append(picks, args[i+1:]...)
		case len(arg) < 2 || arg[0] != '-':
			picks = append(picks, arg)
		case i+1 < len(args) && slices.ContainsFunc(known, takesValue):
			flags = append(flags, arg, args[i+1])
			i++
		default:
			flags = append(flags, arg)
		}
	}
	return flags, picks
}
