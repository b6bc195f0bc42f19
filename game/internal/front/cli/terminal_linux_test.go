package cli

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

func TestColourAndProgressNeedATerminal(t *testing.T) {
	pty, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	t.Cleanup(func() { _ = pty.Close() })
	for _, test := range []struct {
		variable, value  string
		colour, progress bool
	}{
		{"TERM", "xterm", true, true},
		{"NO_COLOR", "1", false, true},
		{"TERM", "dumb", false, false},
	} {
		getenv := func(name string) string { return map[string]string{test.variable: test.value}[name] }
		colour := strings.Contains(paletteFor(pty, getenv).paint(winning, "Heat"), "\x1b[")
		progress := (&session{env: Env{Stderr: pty, Getenv: getenv}}).progressBar().terminal != nil
		if colour != test.colour || progress != test.progress {
			t.Errorf("%s=%s: colour %v, progress %v", test.variable, test.value, colour, progress)
		}
		piped := &session{env: Env{Stderr: new(bytes.Buffer), Getenv: getenv}}
		if bool(paletteFor(piped.env.Stderr, getenv)) || piped.progressBar().terminal != nil {
			t.Error("a pipe gets colour or progress")
		}
	}
}
