// Package game wires the program together: the command line, the window, the phones and the operating system.
package game

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"supersimbros/game/internal/front/cli"
	"supersimbros/game/internal/front/phones"
	"supersimbros/game/internal/front/window"
)

// Main runs the program with the process's arguments, and returns its exit status. Call it from the
// main goroutine, which a window needs.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The first signal asks the program to stop. A second one ends it at once.
	context.AfterFunc(ctx, stop)
	return cli.Run(ctx, os.Args[1:], cli.Env{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Getenv: os.Getenv, Now: time.Now,
		Window: window.Run, Room: phones.NewRoom,
	})
}
