// Package quiet runs other programs unseen. On Windows a game that was double-clicked has no console, so each
// program that it ran would open one over the show.
package quiet

import (
	"context"
	"os/exec"
)

// Command is exec.CommandContext for a program that must open no console.
func Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, name, args...)
	hideConsole(command)
	return command
}
