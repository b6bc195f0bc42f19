// Package cli is the command line: flags, text, JSON and exit statuses. Results go to standard output, and
// progress, notices and errors to standard error. It applies no rule itself, and never imports the window:
// it is handed a function that opens one.
package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/settings"
)

// Env is the world outside the command line.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Getenv         func(string) string
	Now            func() time.Time
	// Window runs a show until its window is closed or ctx ends.
	Window func(ctx context.Context, options launch.Options) error
	// Room returns the phones' server for options.Evening, not yet open. listen may be empty.
	Room func(options launch.Options, listen string) launch.Room
}

// Run does what the arguments after the program's name ask, and returns the exit status. It stops soon after
// ctx ends.
func Run(ctx context.Context, args []string, env Env) int {
	s := &session{ctx: ctx, env: env, out: bufio.NewWriterSize(env.Stdout, 64<<10)}
	err := s.run(args)
	if flushErr := s.flush(); err == nil {
		err = flushErr
	}
	return s.exit(err)
}

// A session is one run of the program.
type session struct {
	*commandLine
	values
	ctx      context.Context
	env      Env
	out      *bufio.Writer // keeps the first error until flush
	colours  palette
	noticing sync.Mutex
	warnings []string // for the window to repeat

	store    *settings.Store
	club     *club.Club
	settings settings.Settings
	services *services.Services // nil until a command needs them
}

func (s *session) run(args []string) (err error) {
	if s.commandLine, err = parseFlags(args, s.out); err != nil {
		return err
	}
	switch {
	case s.Help:
		return s.writeHelp(s.out)
	case s.Version:
		return s.printVersion()
	}
	command, err := s.command()
	if err != nil {
		return err
	}
	if s.values, err = s.readValues(); err != nil {
		return err
	}
	s.colours = paletteFor(s.env.Stdout, s.env.Getenv)
	s.store = settings.NewStore(s.env.Getenv)
	s.club = club.New(s.store.Folders.History, s.env.Now)
	defer func() {
		if s.services != nil {
			s.services.Close()
		}
	}()
	s.offerBackup(command)
	return command.run(s)
}

// connect loads the settings and builds the services, once.
func (s *session) connect() *services.Services {
	if s.services == nil {
		var err error
		if s.settings, err = s.store.Load(); err != nil {
			s.notice(err.Error())
			s.warnings = append(s.warnings, err.Error())
		}
		s.services = services.New(s.settings, s.store.Folders.Cache, s.Offline)
		if s.Wikipedia {
			s.services.UseWikipedia()
		}
	}
	return s.services
}

func (s *session) printJSON(object any) error {
	encoder := json.NewEncoder(s.out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(object); err != nil {
		return fmt.Errorf("cannot print the result: %w", err)
	}
	return nil
}

func (s *session) flush() error {
	if err := s.out.Flush(); err != nil {
		return fmt.Errorf("cannot print the result: %w", err)
	}
	return nil
}

// The exit statuses. Scripts rely on them.
const (
	statusDone     = 0
	statusFailed   = 1
	statusBadInput = 2
	statusRefused  = 3
)

// exit reports an error, if there is one, and returns the status.
func (s *session) exit(err error) int {
	if err == nil {
		return statusDone
	}
	if refused, ok := errors.AsType[*evening.Error](err); ok && refused.Unwrap() != nil {
		err = refused.Unwrap() // The terminal has its own ways out.
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("stopped before the end")
	}
	prefix := paletteFor(s.env.Stderr, s.env.Getenv).paint(bad, program+":")
	message := printable(withAdvice(err))
	s.noticing.Lock()
	defer s.noticing.Unlock()
	fmt.Fprintln(s.env.Stderr, prefix, strings.ReplaceAll(message, "\n", "\n"+strings.Repeat(" ", len(program)+2)))
	return statusOf(err)
}

func statusOf(err error) int {
	switch {
	case is[*house.Refusal](err), is[*club.UnshownError](err):
		return statusRefused
	case is[*invalid.Error](err), is[*contest.OptionError](err):
		return statusBadInput
	}
	return statusFailed
}

func is[E error](err error) bool {
	_, found := errors.AsType[E](err)
	return found
}
