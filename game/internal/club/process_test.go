package club

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/club/history"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/identity"
)

// childHistory makes the test binary a program that uses the history named there.
const childHistory = "HOST_TEST_HISTORY"

// child returns a command that runs the calling test in a new process, where asChild gives it g's history.
func (g *group) child() *exec.Cmd {
	test, _, _ := strings.Cut(g.t.Name(), "/")
	command := exec.CommandContext(g.t.Context(), os.Args[0], "-test.run=^"+test+"$")
	command.Env = append(os.Environ(), childHistory+"="+g.store.Path)
	return command
}

func asChild(t *testing.T) (*group, bool) {
	path := os.Getenv(childHistory)
	return &group{t: t, Club: New(path, time.Now)}, path != ""
}

// together runs children at once, and returns the first line that each printed.
func (g *group) together(children int) []string {
	lines, errs := make([]string, children), make(chan error)
	for i := range children {
		go func() {
			output, err := g.child().CombinedOutput()
			lines[i], _, _ = strings.Cut(string(output), "\n")
			if err != nil {
				err = fmt.Errorf("%w: %s", err, output)
			}
			errs <- err
		}()
	}
	var all error
	for range children {
		all = errors.Join(all, <-errs)
	}
	g.must(all)
	return lines
}

func TestProgramsAtOnceLoseNothingAndRollOnce(t *testing.T) {
	const programs, each = 4, 8
	if g, ok := asChild(t); ok {
		for i := range each {
			g.enter(fmt.Sprintf("Film %d by %d", i, os.Getpid()))
		}
		_, err := g.Start(t.Context(), g.request("Heat", "Up"))
		fmt.Println(err == nil, errors.As(err, new(*UnshownError)))
		return
	}
	g := newGroup(t)
	lines := g.together(programs)
	slices.Sort(lines)
	if want := append(slices.Repeat([]string{"false true"}, programs-1), "true false"); !slices.Equal(lines, want) {
		t.Errorf("started, blocked: %q", lines)
	}
	if got := len(g.snapshot().Contests); got != programs*each+1 {
		t.Errorf("%d records, want %d", got, programs*each+1)
	}
}

func TestGoroutinesAtOnceRollOnce(t *testing.T) {
	const goroutines = 8
	g := newGroup(t)
	g.seed = contest.FreshSeed
	request, recorded := g.request("Heat", "Up"), make(chan bool)
	for range goroutines {
		go func() {
			show, _ := g.Start(t.Context(), request)
			recorded <- show.Recorded()
		}()
	}
	rolls := 0
	for range goroutines {
		if <-recorded {
			rolls++
		}
	}
	if records := len(g.snapshot().Contests); rolls != 1 || records != 1 {
		t.Errorf("%d rolls, %d records", rolls, records)
	}
}

// With ten films, chance alone fails this once in 10¹⁹ runs.
func TestTwentyFreshLaunchesDoNotGiveOneWinner(t *testing.T) {
	if g, ok := asChild(t); ok {
		_, winner := g.play(strings.Split("BCDEFGHIJK", "")...)
		fmt.Println(winner.Title)
		return
	}
	winners := map[string]bool{}
	for range 20 {
		winners[newGroup(t).together(1)[0]] = true
	}
	if len(winners) < 2 {
		t.Errorf("the winner was always %v", winners)
	}
}

func TestAKillInMidWriteLosesNothing(t *testing.T) {
	if g, ok := asChild(t); ok {
		for i := range 1000 {
			fmt.Println(g.enter(fmt.Sprintf("Film %d by %d", i, os.Getpid())).ID)
		}
		return
	}
	g := newGroup(t)
	listed := make([]identity.Film, 300)
	for i := range listed {
		listed[i].Title = fmt.Sprint(strings.Repeat("Long ", 50), i)
	}
	_, err := g.Import(listed)
	g.must(err)
	// A temporary file that outlives the kill proves that it fell inside a write.
	for _, file := range []string{"history.json", "history.json.bak"} {
		temporary := filepath.Join(filepath.Dir(g.store.Path), "."+file+".tmp-*")
		for caught, tries := 0, 0; caught < 3; tries++ {
			if tries == 500 {
				t.Fatalf("no kill fell inside a write of %s", file)
			}
			promised := g.killWhenWriting(temporary)
			if exists(temporary) {
				caught++
			}
			past, err := g.store.Load()
			g.must(err)
			_, err = history.Store{Path: g.store.Path + ".bak"}.Load()
			g.must(err)
			if len(past.Records) < promised || len(past.Listed.Items) != len(listed) {
				t.Fatalf("%d of %d records and %d listed films are left", len(past.Records), promised, len(past.Listed.Items))
			}
		}
		g.enter("After " + file)
		if exists(temporary) {
			t.Errorf("the next write did not clear %s", temporary)
		}
	}
}

// killWhenWriting returns the last id that the child reported as saved.
func (g *group) killWhenWriting(temporary string) (promised int) {
	child := g.child()
	output, err := child.StdoutPipe()
	g.must(err)
	g.must(child.Start())
	lines := bufio.NewReader(output)
	_, err = fmt.Fscanln(lines, &promised)
	for limit := time.Now().Add(time.Second); !exists(temporary) && time.Now().Before(limit); {
		time.Sleep(20 * time.Microsecond)
	}
	g.must(errors.Join(err, child.Process.Kill()))
	for err == nil {
		_, err = fmt.Fscanln(lines, &promised)
	}
	_ = child.Wait() // It reports the kill.
	return promised
}

func exists(pattern string) bool {
	found, _ := filepath.Glob(pattern)
	return len(found) > 0
}
