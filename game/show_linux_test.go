package game_test

import (
	"bytes"
	"hash/crc32"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"supersimbros/game/internal/dev/desktest"
)

func TestTheWindowAgreesWithHeadless(t *testing.T) {
	for _, way := range []struct {
		name  string
		flags string
		speed string
		watch func(*run)
	}{
		{"watched", "--seed 1", "10", func(*run) {}},
		{"skipped", "--seed 2", "1", func(r *run) { r.press("s") }},
		{"hurried", "--seed 3 --duplicate", "4", func(r *run) { r.Do("keydown", "Right") }},
		{"paused", "--seed 4", "10", func(r *run) {
			r.press("space")
			r.await("Paused")
			r.press("i", "Escape", "m", "space")
		}},
		{"a race", "--seed 5 --mode race", "10", func(*run) {}},
		{"party nim", "--seed 6 --mode nim --party", "10", func(*run) {}},
	} {
		t.Run(way.name, func(t *testing.T) {
			t.Parallel()
			l, flags := newLaptop(t), strings.Fields("--demo --json "+way.flags)
			headless := l.start(append(flags, "--headless")...).finish(0)
			r := l.open(append(flags, "--speed", way.speed)...)
			r.await("Playing")
			way.watch(r)
			shown, printed := r.dismiss()
			if want := parse[result](t, headless).won(); !strings.HasPrefix(shown, want) || printed != headless {
				t.Errorf("the window showed %s and printed\n%s\nbut headless gave %s:\n%s", shown, printed, want, headless)
			}
		})
	}
}

func TestAPersonPlaysNimAndItIsRecordedMoveByMove(t *testing.T) {
	t.Parallel()
	l := newLaptop(t)
	r := l.open("Ana=Heat", "Ben=Alien", "Cy=Up", "--mode", "nim", "--human", "Ana", "--speed", "8", "--json")
	takeOnes := func(r *run, most int) {
		desktest.Await(t, "the moves", func() bool {
			title := r.title()
			if title == "Your move" {
				r.press("1")
				most--
			}
			return most == 0 || strings.HasPrefix(title, "Winner")
		})
	}
	takeOnes(r, 1)
	_ = r.command.Process.Kill()

	r = l.open("--replay", "--speed", "8", "--json")
	takeOnes(r, -1)
	shown, printed := r.dismiss()
	if replayed := l.start("--replay", "--headless", "--json").finish(0); replayed != printed {
		t.Errorf("the window printed\n%s\nand the record replays as\n%s", printed, replayed)
	}
	if past := l.history(); len(past.Contests) != 1 || past.Contests[0].won() != shown {
		t.Errorf("%s won, and the history is %+v", shown, past)
	}
}

func TestAKilledFightResumesAndKeepsItsSecret(t *testing.T) {
	t.Parallel()
	l := newLaptop(t)
	r := l.open("Ana=Heat", "Ben=Alien", "Up")
	r.await("Playing")
	_ = r.command.Process.Kill()
	if past := l.history(); len(past.Contests) != 1 || past.Contests[0].Winner != nil || len(past.Barred) > 0 {
		t.Fatalf("after a crash the history is %+v", past)
	}
	l.start("Ana=Heat", "Ben=Alien", "Up", "--headless").finish(3)

	r = l.open()
	r.await("Lobby")
	r.pressUntilGone("Lobby", "Return")
	r.await("Playing")
	r.press("s")
	shown := r.await("Winner: ")
	_ = r.command.Process.Signal(syscall.SIGTERM)
	_ = r.command.Wait()
	if past := l.history(); len(past.Contests) != 1 || past.Contests[0].won() != shown {
		t.Errorf("%s won, and the history is %+v", shown, past)
	}
}

func TestTheShowSurvivesSleepAndRunsWithoutTheFocus(t *testing.T) {
	t.Parallel()
	l := newLaptop(t)
	r := l.open("--demo", "--seed", "1", "--speed", "10")
	r.await("Playing")
	_ = r.command.Process.Signal(syscall.SIGSTOP)
	time.Sleep(time.Second) // the length of the sleep, which is longer than any frame
	_ = r.command.Process.Signal(syscall.SIGCONT)
	other := l.open("--demo", "--windowed")
	other.press("space")
	if r.await("Winner: ") == "" {
		t.Error("no winner is named")
	}
}

func TestAHiddenShowGoesOnAndIsDrawnWhenShownAgain(t *testing.T) {
	t.Parallel()
	r := newLaptop(t).open("Heat", "Alien", "--seed", "1", "--speed", "10", "--windowed")
	r.await("Playing")
	r.Do("windowunmap", "--sync", r.window.ID)
	r.await("Winner: ")
	if colour := r.At(0.5, 0.5); colour != black {
		t.Fatalf("the window is hidden, and yet the screen is %v", colour)
	}
	r.Do("windowmap", "--sync", r.window.ID)
	seen := map[uint32]bool{}
	desktest.Await(t, "the picture to move", func() bool {
		seen[crc32.ChecksumIEEE(r.Screen().Pix)] = true
		return len(seen) > 20
	})
}

func TestEscAsksBeforeLeavingAndTellsNothing(t *testing.T) {
	t.Parallel()
	r := newLaptop(t).open("Heat", "Alien", "--practice")
	r.await("Playing")
	r.press("Escape")
	r.await("Paused")
	r.press("Escape")
	r.await("Playing")
	r.press("Escape", "Return")
	if printed := r.finish(0); printed != "" {
		t.Errorf("printed %q for a contest that was left", printed)
	}
}

func TestNoDisplayPointsToHeadlessAndRecordsNothing(t *testing.T) {
	t.Parallel()
	env := []string{"SUPERSIMBROS_HOME=" + t.TempDir()}
	command := exec.CommandContext(t.Context(), program, "Ana=Heat", "Ben=Alien")
	command.Env = env
	printed, _ := command.CombinedOutput()
	if command.ProcessState.ExitCode() != 1 || !bytes.Contains(printed, []byte("--headless")) {
		t.Errorf("%v: %s", command.ProcessState, printed)
	}
	command = exec.CommandContext(t.Context(), program, "--history", "--json")
	command.Env = env
	if printed, _ = command.Output(); len(parse[pastNights](t, string(printed)).Contests) > 0 {
		t.Errorf("a contest was recorded: %s", printed)
	}
}

func TestAMonitorThatIsNotThereIsRefused(t *testing.T) {
	t.Parallel()
	r := newLaptop(t).start("--demo", "--monitor", "2")
	if r.finish(2); !strings.Contains(r.stderr.String(), "no monitor 2") {
		t.Errorf("printed %q", &r.stderr)
	}
}
