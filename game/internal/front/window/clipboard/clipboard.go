// Package clipboard moves text to and from the system's clipboard. On macOS and Linux that runs a program, so
// call it off the loop. Its errors are sentences for the screen.
package clipboard

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"

	system "github.com/atotto/clipboard"
)

// The ways in which the clipboard fails.
var (
	ErrNoHelper = errors.New("the clipboard needs a helper on this system: install xclip, xsel or wl-clipboard")
	ErrNoText   = errors.New("there is no text to paste")
	ErrRefused  = errors.New("the clipboard would not take the text: try again")
)

// Copy puts text on the clipboard.
func Copy(text string) error { return boardOf(runtime.GOOS).copy(text) }

// Paste returns the text on the clipboard.
func Paste() (string, error) { return boardOf(runtime.GOOS).paste() }

type board struct {
	read    func() (string, error)
	write   func(string) error
	missing bool
}

func boardOf(goos string) board {
	if goos == "darwin" {
		return board{read: pbpaste, write: pbcopy}
	}
	return board{read: system.ReadAll, write: system.WriteAll, missing: system.Unsupported}
}

func (b board) copy(text string) error {
	if b.missing {
		return ErrNoHelper
	}
	if b.write(text) != nil {
		return ErrRefused
	}
	return nil
}

func (b board) paste() (string, error) {
	if b.missing {
		return "", ErrNoHelper
	}
	text, err := b.read()
	if err != nil || text == "" {
		return "", ErrNoText
	}
	return text, nil
}

func pbpaste() (string, error) {
	text, err := pasteboard("pbpaste").Output()
	return string(text), err
}

func pbcopy(text string) error {
	cmd := pasteboard("pbcopy")
	cmd.Stdin = strings.NewReader(text)
	return cmd.Run()
}

// pasteboard gives one of macOS's two programs a locale. An app started from the Finder has none, and they
// then speak MacRoman.
func pasteboard(program string) *exec.Cmd {
	cmd := exec.CommandContext(context.Background(), program)
	cmd.Env = append(os.Environ(), "LC_ALL=en_US.UTF-8", "LC_CTYPE=UTF-8", "LANG=en_US.UTF-8")
	return cmd
}
