package window

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"supersimbros/engine"
	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/laptop"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/front/phones"
	"supersimbros/game/internal/front/window/sound"
)

// cheeringVariable makes this binary the laptop of BenchmarkCheering.
const cheeringVariable = "SUPERSIMBROS_CHEERING_BENCHMARK"

// A frameMean is the milliseconds of a frame: from one to the next, and of CPU in Update and Draw.
type frameMean struct{ Whole, Loop float64 }

// BenchmarkCheering plays half a minute of one 16-film fight at 1920×1080 four times: alone, twice before a crowd,
// and alone again. The crowd is 64 phones that cheer as fast as the page lets them, and one that never reads.
func BenchmarkCheering(b *testing.B) {
	desk := desktest.New(b, image.Pt(1920, 1080))
	for b.Loop() {
		first, second, third, fourth := fightBefore(b, desk, 0), fightBefore(b, desk, 64), fightBefore(b, desk, 64), fightBefore(b, desk, 0)
		b.ReportMetric((first.Whole+fourth.Whole)/2, "alone-ms")
		b.ReportMetric((second.Whole+third.Whole)/(first.Whole+fourth.Whole), "crowd/alone")
		b.ReportMetric((second.Loop+third.Loop)/(first.Loop+fourth.Loop), "loop-cpu-crowd/alone")
	}
}

func fightBefore(b *testing.B, desk *desktest.Desk, crowd int) (mean frameMean) {
	child := desk.Command(os.Args[0])
	child.Env, child.Stderr = append(child.Env, cheeringVariable+"=1", "SUPERSIMBROS_HOME="+b.TempDir()), os.Stderr
	printed := desktest.Start(b, child)
	nextLine := func(prefix string) string {
		line, err := printed.ReadString('\n')
		if err != nil {
			b.Fatal(err)
		}
		return strings.TrimSpace(strings.TrimPrefix(line, prefix))
	}
	address := nextLine("Phones:")
	remote := phonetest.NewClient(b, address).BecomeRemote(nextLine("Host:"))
	guests := make([]*phonetest.Client, crowd)
	for i := range guests {
		guests[i] = phonetest.NewClient(b, address).Join(fmt.Sprint("Guest ", i))
	}
	remote.Must("start", "")

	var cheering sync.WaitGroup
	const gap = 250 * time.Millisecond
	for i, guest := range guests {
		events := guest.Listen()
		cheering.Go(func() {
			for open := true; open; {
				_, open = events.Next()
			}
		})
		cheering.Go(func() {
			time.Sleep(gap * time.Duration(i) / time.Duration(crowd))
			for ticks := time.Tick(gap); ; <-ticks {
				if reply := guest.Try("cheer", fmt.Sprintf(`{"film":%d}`, i%16)); reply.Status == 0 {
					return // The laptop has finished.
				} else if reply.Refusal() != "" {
					b.Error(reply.Refusal())
				}
			}
		})
	}
	if crowd > 0 {
		remote.Listen()
	}
	err := json.Unmarshal([]byte(nextLine("")), &mean)
	cheering.Wait()
	if err != nil {
		b.Fatal(err)
	}
	return mean
}

// measureCheering is the laptop: it prints the room's addresses, and at the end a frameMean.
func measureCheering() error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	l := laptop.New(os.Getenv("SUPERSIMBROS_HOME"), time.Now)
	l.Notice = func(line string) {
		if strings.Contains(line, "http://") {
			fmt.Println(line)
		}
	}
	l.Config.Given.Picks, l.Config.Practice, l.Config.Seed = scenetest.Picks(16), true, new(engine.Seed(1))
	options := l.Launch(ctx)
	options.Room, options.OpenRoom = phones.NewRoom(options, "127.0.0.1:0"), true
	if err := prepareDisplay(options); err != nil {
		return err
	}
	ebiten.SetVsyncEnabled(false)
	t := &fightTimer{game: newGame(ctx, options, sound.NewMixer())}
	if err := ebiten.RunGame(t); err != nil {
		return err
	}
	perFrame := func(spent time.Duration) float64 { return spent.Seconds() * 1000 / float64(t.frames) }
	return json.NewEncoder(os.Stdout).Encode(frameMean{perFrame(time.Since(t.from)), perFrame(t.loop)})
}

// A fightTimer counts the frames of half a minute, from the first blow.
type fightTimer struct {
	*game
	from        time.Time
	frames      int
	began, loop time.Duration
}

func (t *fightTimer) Update() error {
	runtime.LockOSThread()
	t.began = threadTime()
	if !t.from.IsZero() && time.Since(t.from) > 30*time.Second {
		return ebiten.Termination
	}
	for _, film := range t.options.Evening.Snapshot().Showing.Standings {
		if t.from.IsZero() && film.HP < film.FullHP {
			t.from = time.Now()
		}
	}
	return t.game.Update()
}

func (t *fightTimer) Draw(screen *ebiten.Image) {
	defer runtime.UnlockOSThread()
	t.game.Draw(screen)
	if !t.from.IsZero() {
		t.frames++
		t.loop += threadTime() - t.began
	}
}
