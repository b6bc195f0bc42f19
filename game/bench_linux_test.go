package game_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/servicetest"
)

var (
	fullHD = image.Pt(1920, 1080)
	black  = color.RGBA{A: 0xff}
)

// untilLit returns the time from starting a program until the middle of the screen shows something.
func (l *laptop) untilLit(path string, args ...string) time.Duration {
	desktest.Await(l.t, "a dark screen", func() bool { return l.At(0.5, 0.5) == black })
	command := l.Command(path, args...)
	command.Env = append(command.Env, l.env...)
	began := time.Now()
	if err := command.Start(); err != nil {
		l.t.Fatal(err)
	}
	for l.At(0.5, 0.5) == black && time.Since(began) < desktest.Patience {
		time.Sleep(2 * time.Millisecond)
	}
	took := time.Since(began)
	_ = command.Process.Kill()
	_ = command.Wait()
	return took
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds()
}

// BenchmarkFirstFrame compares the time to the first frame with an empty Ebitengine program's.
func BenchmarkFirstFrame(b *testing.B) {
	l := newLaptopWith(b, fullHD)
	empty, err := build(b.TempDir(), "./testdata/empty")
	if err != nil {
		b.Fatal(err)
	}
	var baseline, demo, lobby []time.Duration
	for b.Loop() {
		baseline = append(baseline, l.untilLit(empty))
		demo = append(demo, l.untilLit(program, "--demo"))
		lobby = append(lobby, l.untilLit(program))
	}
	b.ReportMetric(median(baseline)*1000, "empty-ms")
	b.ReportMetric(median(demo)/median(baseline), "demo/empty")
	b.ReportMetric(median(lobby)/median(baseline), "lobby/empty")
}

// BenchmarkStartWithHangingServices gives the time to the first frame when no service ever answers.
func BenchmarkStartWithHangingServices(b *testing.B) {
	l, servers := newLaptopWith(b, fullHD), servicetest.NewAll(b)
	l.env = append(l.env, servers.Environment()...)
	for _, server := range servers.Servers() {
		server.Break(servicetest.Hanging)
	}
	var times []time.Duration
	for b.Loop() {
		times = append(times, l.untilLit(program, "--practice", "Ana=Heat", "Ben=Heat", "Alien", "Up"))
	}
	b.ReportMetric(slices.Max(times).Seconds(), "worst-s")
}

func (r *run) megabytes(field string) (size float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", r.command.Process.Pid))
	_, rest, _ := strings.Cut(string(status), field+":")
	if _, err := fmt.Sscan(rest, &size); err != nil {
		r.t.Fatal(err)
	}
	return size * 1024 / 1e6
}

// cores returns how many cores the program keeps busy over the next ten seconds.
func (r *run) cores() float64 {
	const span, ticksPerSecond = 10 * time.Second, 100
	used := func() (ticks float64) {
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", r.command.Process.Pid))
		var user, system float64
		if _, err := fmt.Sscan(strings.Join(strings.Fields(string(stat))[13:15], " "), &user, &system); err != nil {
			r.t.Fatal(err)
		}
		return user + system
	}
	before := used()
	time.Sleep(span)
	return (used() - before) / ticksPerSecond / span.Seconds()
}

// BenchmarkResting compares the CPU of windows that nobody is using with a fight's, music and all.
func BenchmarkResting(b *testing.B) {
	const untouched = 70 * time.Second
	for b.Loop() {
		l := newLaptopWith(b, image.Pt(1280, 720))
		l.env = append(l.env, desktest.NewSpeakers(b).Variable)
		r := l.open("--demo", "--seed", "1", "--offline")
		r.await("Playing")
		fight := r.cores()
		r.press("s")
		r.await("Winner: ")
		time.Sleep(untouched)
		b.ReportMetric(r.cores()/fight, "winner/fight")
		_ = r.command.Process.Kill()

		r = l.open("--offline", "--windowed")
		r.await("Lobby")
		time.Sleep(untouched)
		b.ReportMetric(r.cores()/fight, "lobby/fight")
		resting, pressed := l.Screen(), time.Now()
		r.Do("key", "a")
		desktest.Await(b, "the lobby to wake", func() bool { return !bytes.Equal(l.Screen().Pix, resting.Pix) })
		b.ReportMetric(time.Since(pressed).Seconds()*1000, "wake-ms")
		r.Do("windowunmap", "--sync", r.window.ID)
		b.ReportMetric(r.cores()/fight, "hidden/fight")
		b.ReportMetric(fight, "fight-cores")
		_ = r.command.Process.Kill()
	}
}

// BenchmarkTwentyContests plays 16 films twenty times in one window, each over a new landscape.
func BenchmarkTwentyContests(b *testing.B) {
	for b.Loop() {
		l := newLaptopWith(b, fullHD)
		r := l.open("--practice", "--offline", "--speed", "10")
		r.await("Lobby")
		for i := range 16 {
			r.write(fmt.Sprint("Guest ", string(rune('A'+i)), string(rune('a'+i)), i*37))
			r.press("Return")
			r.write(strings.Fields("Heat Alien Up Jaws Brazil Fargo Rocky Tootsie Vertigo Psycho Memento Coco Her Gravity Dune Elf")[i])
			r.press("Return")
		}
		var resident []float64
		for range 20 {
			r.pressUntilGone("Lobby", "ctrl+Return")
			r.await("Playing")
			time.Sleep(5 * time.Second) // of the show, for its art to be drawn
			r.press("s")
			r.await("Winner: ")
			r.pressUntilGone("Winner: ", "Return")
			resident = append(resident, r.megabytes("VmRSS"))
		}
		b.Logf("resident after each: %.0f", resident)
		b.ReportMetric(r.megabytes("VmHWM"), "peak-MB")
		b.ReportMetric(slices.Max(resident[15:])/slices.Max(resident[5:10]), "late/early")
		_ = r.command.Process.Kill()
	}
}
