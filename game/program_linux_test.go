package game_test

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/dev/desktest"
)

// program is the real one, built once for all the tests.
var program string

func TestMain(m *testing.M) {
	if flag.Parse(); testing.Short() {
		fmt.Println("-short does not build and run the program")
		return
	}
	folder, err := os.MkdirTemp("", "supersimbros-test")
	if err == nil {
		defer func() { _ = os.RemoveAll(folder) }()
		program, err = build(folder, "supersimbros/cmd/supersimbros")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		panic("the program cannot be built")
	}
	// A show keeps to the clock however few frames it gets, so more can play at once than there are cores.
	_ = flag.Set("test.parallel", "4")
	m.Run()
}

func build(folder, pkg string) (string, error) {
	path := filepath.Join(folder, filepath.Base(pkg))
	command := exec.CommandContext(context.Background(), "go", "build", "-o", path, pkg)
	command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	return path, command.Run()
}

// A laptop is a desktop with a group's folder on it.
type laptop struct {
	*desktest.Desk
	t   testing.TB
	env []string
}

// newLaptop has a small screen, since every frame is drawn in software.
func newLaptop(t testing.TB) *laptop { return newLaptopWith(t, image.Pt(480, 270)) }

func newLaptopWith(t testing.TB, screen image.Point) *laptop {
	return &laptop{Desk: desktest.New(t, screen), t: t, env: []string{"SUPERSIMBROS_HOME=" + t.TempDir()}}
}

// A run is the program, running.
type run struct {
	*laptop
	command        *exec.Cmd
	stdout, stderr bytes.Buffer
	window         *desktest.Window
}

func (l *laptop) start(args ...string) *run {
	l.t.Helper()
	r := &run{laptop: l, command: l.Command(program, args...)}
	r.command.Env = append(r.command.Env, l.env...)
	r.command.Stdout, r.command.Stderr = &r.stdout, &r.stderr
	if err := r.command.Start(); err != nil {
		l.t.Fatal(err)
	}
	l.t.Cleanup(func() {
		if _ = r.command.Wait(); l.t.Failed() {
			l.t.Logf("%q printed:\n%s%s", args, &r.stdout, &r.stderr)
		}
	})
	return r
}

// open starts the program and gives its window the focus.
func (l *laptop) open(args ...string) *run {
	l.t.Helper()
	r := l.start(args...)
	var id string
	desktest.Await(l.t, "the window", func() bool {
		id = l.Do("search", "--all", "--onlyvisible", "--pid", fmt.Sprint(r.command.Process.Pid), "--name", " · Super Sim Bros")
		return id != ""
	})
	r.window = l.Window(id)
	l.Do("windowfocus", "--sync", id)
	r.window.Settle()
	return r
}

func (r *run) title() string {
	return strings.TrimSuffix(r.window.Title(), " · Super Sim Bros.")
}

// await waits for a scene, by the start of the window's title, and returns the rest of the title.
func (r *run) await(scene string) (rest string) {
	r.t.Helper()
	desktest.Await(r.t, scene, func() (found bool) {
		rest, found = strings.CutPrefix(r.title(), scene)
		return found
	})
	return rest
}

// press returns once the program has acted on the keys, one at a time.
func (r *run) press(keys ...string) {
	r.t.Helper()
	for _, key := range keys {
		r.Do("key", key)
		r.window.Settle()
	}
}

func (r *run) write(text string) {
	r.t.Helper()
	r.Do("type", "--delay", "0", "--", text)
	r.window.Settle()
}

// pressUntilGone leaves a scene that ignores keys for its first moment.
func (r *run) pressUntilGone(scene, key string) {
	r.t.Helper()
	desktest.Await(r.t, scene+" to go", func() bool {
		if strings.HasPrefix(r.title(), scene) {
			r.press(key)
		}
		return !strings.HasPrefix(r.title(), scene)
	})
}

// finish waits for the program to exit with a status, and returns its standard output.
func (r *run) finish(status int) string {
	r.t.Helper()
	hang := time.AfterFunc(desktest.Patience, func() { _ = r.command.Process.Kill() })
	defer hang.Stop()
	if _ = r.command.Wait(); r.command.ProcessState.ExitCode() != status {
		r.t.Fatalf("ended with %v, want status %d", r.command.ProcessState, status)
	}
	return r.stdout.String()
}

// dismiss waits for the winner's screen, leaves it, and returns the film that it named and the output.
func (r *run) dismiss() (shown, printed string) {
	r.t.Helper()
	shown = r.await("Winner: ")
	r.pressUntilGone("Winner: ", "Return")
	return shown, r.finish(0)
}

type result struct {
	Seed     string
	Recorded bool
	Winner   *int
	Films    []struct {
		Title   string
		Backers []string
	}
	Moves []struct{ Seat, Take int }
}

func parse[T result | pastNights](t testing.TB, printed string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(printed), &value); err != nil {
		t.Fatalf("%v in %q", err, printed)
	}
	return value
}

func (r result) won() string { return r.Films[*r.Winner].Title }

type pastNights struct {
	Contests []struct {
		result
		Date           string
		Forced, Undone bool
	}
	Barred []string
}

func (l *laptop) history() pastNights {
	l.t.Helper()
	return parse[pastNights](l.t, l.start("--history", "--json").finish(0))
}
