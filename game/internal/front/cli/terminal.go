package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"
	"unicode"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"supersimbros/game/internal/front/cli/columns"
)

// A style is the parameters of an ANSI colour code.
type style string

const (
	strong  style = "1"
	faint   style = "2"
	winning style = "1;33"
	good    style = "32"
	bad     style = "1;31"
)

// A palette says whether a stream shows colour.
type palette bool

func paletteFor(w io.Writer, getenv func(string) string) palette {
	return palette(isTerminal(w, getenv) && getenv("NO_COLOR") == "" && enableColour(w.(*os.File)))
}

func (p palette) paint(s style, text string) string {
	if !p || s == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func isTerminal(stream any, getenv func(string) string) bool {
	file, ok := stream.(*os.File)
	return ok && getenv("TERM") != "dumb" && term.IsTerminal(int(file.Fd()))
}

// printable drops what could steer a terminal. Messages repeat flags, file names and services' replies.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t', r == '\u2028', r == '\u2029':
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}

// notice tells the user something on standard error. Any goroutine may call it.
func (s *session) notice(text string) {
	s.noticing.Lock()
	defer s.noticing.Unlock()
	fmt.Fprintln(s.env.Stderr, printable(text))
}

// say prints a line of the result.
func (s *session) say(style style, format string, args ...any) {
	fmt.Fprintln(s.out, s.colours.paint(style, printable(fmt.Sprintf(format, args...))))
}

func (s *session) blankLine() { fmt.Fprintln(s.out) }

// A table is text in columns, with a style for each row.
type table struct {
	sides  string // for each column, 'l' or 'r'
	rows   [][]string
	styles []style
}

func newTable(sides string, header ...string) *table {
	return &table{sides: sides, rows: [][]string{header}, styles: []style{faint}}
}

func (t *table) add(s style, cells ...string) {
	t.rows, t.styles = append(t.rows, each(cells, printable)), append(t.styles, s)
}

func (s *session) printTable(t *table) {
	for row, line := range columns.Align(t.sides, t.rows) {
		fmt.Fprintln(s.out, s.colours.paint(t.styles[row], "  "+line))
	}
}

const (
	progressSteps = 1000
	// progressDelay keeps a bar from flickering past on a quick job.
	progressDelay = 300 * time.Millisecond
)

// A progressBar draws only on a terminal. Its errors are ignored: a lost bar is no reason to stop.
type progressBar struct {
	terminal io.Writer // nil if there is none
	start    time.Time
	label    string
	drawn    *progressbar.ProgressBar
}

func (s *session) progressBar() *progressBar {
	if !isTerminal(s.env.Stderr, s.env.Getenv) {
		return &progressBar{}
	}
	return &progressBar{terminal: s.env.Stderr, start: time.Now()}
}

// set moves the bar, from 0 to 1; a new label starts a new one.
func (p *progressBar) set(label string, done float64) {
	if p.terminal == nil || time.Since(p.start) < progressDelay {
		return
	}
	if p.drawn == nil || label != p.label {
		p.clear()
		p.label = label
		p.drawn = progressbar.NewOptions(progressSteps, progressbar.OptionSetWriter(p.terminal),
			progressbar.OptionSetDescription(label), progressbar.OptionSetWidth(30),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	_ = p.drawn.Set(int(done * progressSteps))
}

func (p *progressBar) clear() {
	if p.drawn != nil {
		_ = p.drawn.Clear()
	}
}
