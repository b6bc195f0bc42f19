//go:build !windows

package window

import (
	"context"
	"os"
	"os/exec"
	"runtime"
)

// alertIfUnseen shows an alert to someone who started the app from the Finder, and so has no terminal.
// Linux has no box that every desktop can show.
func alertIfUnseen(message string) {
	const launchd = 1
	if runtime.GOOS != "darwin" || os.Getppid() != launchd {
		return
	}
	// The words go as arguments, so that none is read as script.
	_ = exec.CommandContext(context.Background(), "/usr/bin/osascript",
		"-e", "on run argv", "-e", "display alert (item 1 of argv) message (item 2 of argv) as critical", "-e", "end run",
		gameName, message).Run()
}
