package window

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"supersimbros/engine"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/window/sound"
)

// Ebitengine runs once in a process, on its main thread, so the benchmark runs this binary again.
const childVariable = "SUPERSIMBROS_FRAME_BENCHMARK"

func TestMain(m *testing.M) {
	var err error
	switch {
	case os.Getenv(childVariable) != "":
		err = measureFrames()
	case os.Getenv(cheeringVariable) != "":
		err = measureCheering()
	case os.Getenv(workVariable) != "":
		err = printWork()
	default:
		m.Run()
	}
	if err != nil {
		panic(err)
	}
}

type frameCosts struct {
	Fight, Plain float64 // mean milliseconds a frame
	Work         float64 // the process's CPU for a frame of the fight, against a plain one: steadier on a busy machine
	P50, P99     float64 // milliseconds of CPU in Update and Draw
}

// BenchmarkFrame plays a whole 16-film fight at 1920×1080, in turns with a scene of one full-screen image.
func BenchmarkFrame(b *testing.B) {
	desk := desktest.New(b, image.Pt(1920, 1080))
	for b.Loop() {
		child := desk.Command(os.Args[0])
		child.Env, child.Stderr = append(child.Env, childVariable+"=1", "SUPERSIMBROS_HOME="+b.TempDir()), os.Stderr
		printed, err := child.Output()
		var costs frameCosts
		if err != nil || json.Unmarshal(printed, &costs) != nil {
			b.Fatalf("%v: %s", err, printed)
		}
		b.ReportMetric(costs.Plain, "plain-ms")
		b.ReportMetric(costs.Fight/costs.Plain, "fight/plain")
		b.ReportMetric(costs.Work, "cpu-fight/plain")
		b.ReportMetric(costs.P50, "cpu-p50-ms")
		b.ReportMetric(costs.P99, "cpu-p99-ms")
	}
}

func measureFrames() error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	l := laptop.New(os.Getenv("SUPERSIMBROS_HOME"), time.Now)
	l.Config.Seed, l.Config.Shown = new(engine.Seed(1)), func(club.Screening) { stop() }
	l.Play(scenetest.Picks(16))
	options := l.Launch(ctx)
	if err := prepareDisplay(options); err != nil {
		return err
	}
	ebiten.SetVsyncEnabled(false)
	s := &stopwatch{game: newGame(ctx, options, sound.NewMixer())}
	if err := ebiten.RunGame(s); err != nil {
		return err
	}
	slices.Sort(s.cpu)
	mean := func(spent [2]time.Duration, scene int) float64 {
		return spent[scene].Seconds() * 1000 / float64(s.frames[scene])
	}
	costs, err := json.Marshal(frameCosts{mean(s.spent, 0), mean(s.spent, 1), mean(s.worked, 0) / mean(s.worked, 1), s.cpu[len(s.cpu)/2], s.cpu[len(s.cpu)*99/100]})
	fmt.Println(string(costs))
	return err
}

// A stopwatch runs the game for 120 frames and the plain scene for 30, over and over.
type stopwatch struct {
	*game
	plain         *ebiten.Image
	frame         int
	last          time.Time
	began         time.Duration
	work          time.Duration
	spent, worked [2]time.Duration
	frames        [2]int
	cpu           []float64
}

func (s *stopwatch) scene() int { return s.frame % 150 / 120 }

func threadTime() time.Duration { return cpuTime(unix.CLOCK_THREAD_CPUTIME_ID) }

func cpuTime(clock int32) time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(clock, &now)
	return time.Duration(now.Nano())
}

func (s *stopwatch) Update() error {
	runtime.LockOSThread()
	// A frame is presented while the next is prepared, so the first few after a change of scene are left out.
	if s.frame > 150 && s.frame%150%120 > 3 {
		s.spent[s.scene()] += time.Since(s.last)
		s.worked[s.scene()] += cpuTime(unix.CLOCK_PROCESS_CPUTIME_ID) - s.work
		s.frames[s.scene()]++
	}
	s.frame++
	s.last, s.began, s.work = time.Now(), threadTime(), cpuTime(unix.CLOCK_PROCESS_CPUTIME_ID)
	if s.scene() == 1 {
		s.clock.last = s.last
		return nil
	}
	return s.game.Update()
}

func (s *stopwatch) Draw(screen *ebiten.Image) {
	defer runtime.UnlockOSThread()
	if s.scene() == 0 {
		s.game.Draw(screen)
		s.cpu = append(s.cpu, (threadTime()-s.began).Seconds()*1000)
		return
	}
	if s.plain == nil {
		s.plain = ebiten.NewImage(s.size.X, s.size.Y)
		s.plain.Fill(color.RGBA{0x40, 0x20, 0x80, 0xff})
	}
	screen.DrawImage(s.plain, nil)
}
