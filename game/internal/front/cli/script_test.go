package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/front/phones"
	"supersimbros/game/internal/rules/identity"
)

var update = flag.Bool("update", false, "rewrite the outputs that the scripts compare with")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){program: func() {
		env := Env{Room: phones.NewRoom, Window: noDisplay, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Getenv: os.Getenv, Now: thursday}
		if os.Getenv("AUDIENCE") != "" {
			env.Window = standInWindow
		}
		os.Exit(Run(context.Background(), os.Args[1:], env))
	}})
}

func thursday() time.Time { return time.Date(2026, 12, 17, 20, 0, 0, 0, time.UTC) }

// TestScripts runs testdata/*.txtar. They have three commands of their own:
//
//	status N ARGS…   runs the program, which must exit with status N
//	services         starts stand-ins for the services, and points the program at them
//	tmdb FAULT       makes TMDB's stand-in fail, or with "unasked" checks that it had no request
func TestScripts(t *testing.T) {
	type standIns struct{}
	testscript.Run(t, testscript.Params{
		Dir: "testdata", UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("SUPERSIMBROS_HOME", env.WorkDir+"/home")
			env.Values[standIns{}] = new(servicetest.All)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": checkStatus,
			"services": func(ts *testscript.TestScript, _ bool, _ []string) {
				all := ts.Value(standIns{}).(*servicetest.All)
				*all = servicetest.NewAll(t)
				for _, variable := range all.Environment() {
					name, value, _ := strings.Cut(variable, "=")
					ts.Setenv(name, value)
				}
			},
			"tmdb": func(ts *testscript.TestScript, _ bool, args []string) {
				server := ts.Value(standIns{}).(*servicetest.All).TMDB.API
				if args[0] != "unasked" {
					server.Break(servicetest.Fault(args[0]))
				} else if requests := server.Requests(""); len(requests) > 0 {
					ts.Fatalf("TMDB had %d requests", len(requests))
				}
			},
		},
	})
}

func checkStatus(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(program, args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
	if status >= statusBadInput && ts.ReadFile("stdout") != "" {
		ts.Fatalf("a refusal printed a result")
	}
}

func noDisplay(context.Context, launch.Options) error {
	return launch.ErrNoDisplay
}

// standInWindow does what $AUDIENCE says: stay to the end, leave before it, or have no display.
// In the lobby an audience that stays plays two contests.
func standInWindow(ctx context.Context, show launch.Options) error {
	audience := os.Getenv("AUDIENCE")
	if audience == "no-display" {
		return noDisplay(ctx, show)
	}
	tonight := show.Evening
	tonight.Load()
	options := tonight.Snapshot().Options
	show.Notice(fmt.Sprintf("window: windowed=%v monitor=%d mute=%v music=%s speed=%v calm=%v mode=%v practice=%v",
		show.Windowed, show.Monitor, show.Mute, show.Music, show.Speed, show.Calm, options.Mode, options.Practice))
	if show.Start || show.Replay != 0 {
		running, err := begin(ctx, show)
		if err != nil || audience == "leaves" {
			return err
		}
		return watch(running)
	}
	for i, title := range []string{"Heat", "Up"} {
		if audience == "leaves" {
			break
		}
		if i > 0 {
			first := tonight.Snapshot().Rows[0].ID
			if err := errors.Join(tonight.Remove(evening.Host(), first), tonight.Reopen(evening.Host())); err != nil {
				return err
			}
		}
		if _, err := tonight.SetFilm(evening.Host(), evening.NewRow, identity.Film{Title: title}); err != nil {
			return err
		}
		running, err := begin(ctx, show)
		if err != nil {
			return err
		}
		running.Conclude()
	}
	return nil
}

func begin(ctx context.Context, show launch.Options) (*evening.Running, error) {
	if show.Replay != 0 {
		return show.Evening.Replay(show.Replay)
	}
	err := show.Evening.Start(ctx, evening.Host())
	return show.Evening.Running(), err
}

// watch sees a contest through, taking one whenever it is a person's move.
func watch(running *evening.Running) error {
	for {
		c := running.Screening().Contest
		if _, decided := c.Winner(); decided {
			running.Conclude()
			return nil
		}
		running.Reach(len(c.Moves))
		if err := running.Move(evening.Host(), len(c.Moves), nim.One); err != nil {
			return err
		}
	}
}
