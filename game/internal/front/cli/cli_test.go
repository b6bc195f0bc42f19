package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/front/phones"
	"supersimbros/game/internal/rules/house"
)

// A terminal runs the program in this process, for one group.
type terminal struct {
	Env
	home string
}

func newTerminal(t *testing.T) terminal {
	home := t.TempDir()
	return terminal{home: home, Env: Env{Now: thursday, Room: phones.NewRoom, Getenv: func(name string) string {
		return map[string]string{"SUPERSIMBROS_HOME": home}[name]
	}}}
}

func (term terminal) run(ctx context.Context, args ...string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	if term.Stdout == nil {
		term.Stdout = &out
	}
	term.Stderr = &errs
	status = Run(ctx, args, term.Env)
	return status, out.String(), errs.String()
}

// result is the JSON as a script would declare it, apart from the types that write it.
type result struct {
	Seed   string
	Winner int
	Films  []struct{ Share, Wins float64 }

	Fighters []struct {
		Film    int
		StartHP int `json:"start_hp"`
	}
	Turns []struct {
		Attacker, Target, Roll int
		HPLeft                 int `json:"hp_left"`
		Odds                   []float64
	}
	Seats, Lanes, Piles, Places []int
	Moves                       []struct{ Seat, Take int }
	Contests                    []struct{ Winner *int }
}

func (term terminal) json(t *testing.T, args ...string) (r result) {
	t.Helper()
	status, stdout, stderr := term.run(t.Context(), append(args, "--json")...)
	if err := json.Unmarshal([]byte(stdout), &r); err != nil || status != 0 {
		t.Fatalf("%v: status %d, %v: %s", args, status, err, stderr)
	}
	return r
}

func TestArenaJSONTellsAWholeFight(t *testing.T) {
	r := newTerminal(t).json(t, "A=Heat", "B=Heat", "Up", "Jaws", "--headless", "--odds", "--seed", "18446744073709551615")
	var left []int
	for _, fighter := range r.Fighters {
		left = append(left, fighter.StartHP)
	}
	for i, hit := range r.Turns {
		if left[hit.Attacker] == 0 || left[hit.Target] == 0 || hit.HPLeft != max(0, left[hit.Target]-hit.Roll) {
			t.Fatalf("turn %d is %+v with %v left", i, hit, left)
		}
		left[hit.Target] = hit.HPLeft
		if hit.HPLeft == 0 && hit.Odds[r.Fighters[hit.Target].Film] != 0 || len(hit.Odds) != 3 {
			t.Fatalf("the odds of turn %d are not those after its hit: %+v", i, hit)
		}
	}
	last := r.Turns[len(r.Turns)-1]
	if r.Fighters[last.Attacker].Film != r.Winner || last.Odds[r.Winner] != 1 || r.Seed != "18446744073709551615" {
		t.Errorf("film %d wins after %+v with seed %s", r.Winner, last, r.Seed)
	}
}

func TestNimAndRaceJSONAgreeWithTheWinner(t *testing.T) {
	term := newTerminal(t)
	for seed := range 10 {
		nim := term.json(t, "--demo", "--headless", "--mode", "nim", "--seed", strconv.Itoa(seed))
		objects := 0
		for _, pile := range nim.Piles {
			objects += pile
		}
		for _, move := range nim.Moves {
			objects -= move.Take
		}
		if objects != 0 || nim.Seats[slices.Index(nim.Places, 1)] != nim.Winner {
			t.Errorf("nim leaves %d objects: %+v", objects, nim)
		}
		race := term.json(t, "--demo", "--headless", "--mode", "race", "--seed", strconv.Itoa(seed))
		if race.Lanes[slices.Index(race.Places, 1)] != race.Winner {
			t.Errorf("race: %+v", race)
		}
	}
}

func TestGamesGiveEachFilmItsShare(t *testing.T) {
	const games = 4000
	for _, mode := range []string{"--mode arena", "--duplicate", "--mode race", "--mode nim", "--mode nim --party"} {
		args := strings.Fields("A=Heat Up B=Heat Jaws --seed 1 --games " + strconv.Itoa(games) + " " + mode)
		for i, film := range newTerminal(t).json(t, args...).Films {
			if want := []float64{0.5, 0.25, 0.25}[i]; film.Share != want ||
				math.Abs(film.Wins/games-want) > 4*math.Sqrt(want*(1-want)/games) {
				t.Errorf("%s: film %d is %+v", mode, i, film)
			}
		}
	}
}

func TestFreshLaunchesDoNotKeepGivingOneWinner(t *testing.T) {
	winners := map[int]bool{}
	for range 20 { // all the same once in 4^19 runs
		winners[newTerminal(t).json(t, "Heat", "Up", "Jaws", "Big", "--headless", "--practice").Winner] = true
	}
	if len(winners) == 1 {
		t.Error("twenty launches gave one winner")
	}
}

func TestRunsAtOnceAreAllRecorded(t *testing.T) {
	const runs = 4
	term := newTerminal(t)
	var running sync.WaitGroup
	statuses := make([]int, runs)
	for i := range runs {
		running.Go(func() {
			statuses[i], _, _ = term.run(t.Context(), "--headless", "Heat "+strconv.Itoa(i), "Up "+strconv.Itoa(i))
		})
	}
	running.Wait()
	// On a machine that stalls, a run may be refused for another's unshown contest; none may be lost.
	done := len(slices.DeleteFunc(statuses, func(status int) bool { return status == statusRefused }))
	if recorded := term.json(t, "--history").Contests; done == 0 || len(recorded) != done || slices.Max(statuses[:done]) != 0 {
		t.Errorf("statuses %v, and %d contests recorded", statuses[:done], len(recorded))
	}
}

func TestControlCharactersNeverReachTheTerminal(t *testing.T) {
	const evil = "x\x1b]0;y\a\u009b2J\r\u202e\x9b\x7fz"
	term := newTerminal(t)
	term.Stdin = strings.NewReader("Picks " + evil + ":\nHeat " + evil + "\nUp")
	for _, args := range [][]string{
		{evil + "=" + evil, "Up", "--headless", "--odds"}, {evil + "=" + evil, "Up", "--headless"}, {"--history"},
		{"--history", "--json"}, {"--undo"}, {evil + "=Heat", evil + "=Up", "--headless"}, {"--picks", "-", "--games", "1"},
		{"--" + evil}, {"--picks", evil}, {"--import", evil}, {"--music", evil}, {"--mode", evil}, {"--date", evil},
		{"--seed", evil}, {"--solve", evil}, {"--calibrate", "--hp", evil}, {"--calibrate", evil, "Up"},
		{"--calibrate", "--groups", "1,1", "--plot", filepath.Join(term.home, evil, "plot.svg")},
		{"--demo", "--mode", "nim", "--human", evil}, {"--json=" + evil},
	} {
		_, stdout, stderr := term.run(t.Context(), args...)
		steers := func(r rune) bool { return r != '\n' && unicode.IsControl(r) || r == '\u202e' }
		if shown := stdout + stderr; shown == "" || strings.ContainsFunc(shown, steers) {
			t.Errorf("%q printed %q", args, shown)
		}
	}
}

func TestAnInterruptStopsTheWorkAndRecordsNothing(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	term := newTerminal(t)
	silent, typist := io.Pipe()
	defer typist.CloseWithError(io.EOF)
	term.Stdin = silent
	for _, args := range []string{
		"--demo --games 1000000000000", "--calibrate --people 12", "--picks - --headless", "--import -", "Heat Up --headless",
	} {
		status, stdout, stderr := term.run(stopped, strings.Fields(args)...)
		if status != statusFailed || stdout != "" || !strings.Contains(stderr, "stopped") {
			t.Errorf("%s: status %d, %q, %q", args, status, stdout, stderr)
		}
	}
	if files, _ := os.ReadDir(term.home); len(files) > 0 {
		t.Errorf("wrote %v", files)
	}
}

func TestASignalToTheWindowFailsOnlyIfItCutsAContestShort(t *testing.T) {
	for _, c := range []struct{ begun, watched, want int }{{1, 1, statusDone}, {1, 0, statusFailed}, {2, 1, statusFailed}} {
		ctx, signal := context.WithCancel(t.Context())
		term := newTerminal(t)
		term.Window = func(ctx context.Context, show launch.Options) error {
			show.Evening.Load()
			for i := range c.begun {
				if i > 0 {
					_ = show.Evening.Reopen(evening.Host()) // If that failed, so will the start.
					_ = show.Evening.Take(evening.Host(), house.Demo())
				}
				begun, err := begin(ctx, show)
				if err == nil && i < c.watched {
					err = watch(begun)
				}
				if err != nil {
					t.Fatal(err)
				}
			}
			signal()
			return nil
		}
		status, stdout, stderr := term.run(ctx, "Heat", "Up")
		signal()
		if status != c.want || strings.Contains(stderr, "stopped") != (c.want == statusFailed) ||
			strings.Count(stdout, " wins ") != c.watched {
			t.Errorf("%+v: status %d, %q, %q", c, status, stdout, stderr)
		}
	}
}

func TestAResultThatCannotBePrintedStaysUnshown(t *testing.T) {
	term := newTerminal(t)
	reader, closed := io.Pipe()
	reader.CloseWithError(io.ErrClosedPipe)
	broken := term
	broken.Stdout = closed
	if status, _, stderr := broken.run(t.Context(), "Heat", "Up", "--headless"); status != statusFailed ||
		!strings.Contains(stderr, "--replay") {
		t.Errorf("status %d: %s", status, stderr)
	}
	if contests := term.json(t, "--history").Contests; len(contests) != 1 || contests[0].Winner != nil {
		t.Errorf("the history has %+v", contests)
	}
}
