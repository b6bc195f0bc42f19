package window

import (
	"encoding/json"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"supersimbros/game/internal/dev/desktest"
	"supersimbros/game/internal/dev/phonetest"
	"supersimbros/game/internal/dev/sitetest"
)

const workVariable = "SUPERSIMBROS_WORK_BENCHMARK"

// printWork is the desktop's half of BenchmarkBrowser. It counts the CPU of the loop's thread, which leaves out the
// software renderer.
func printWork() error {
	spent, err := measureWork(os.Getenv("SUPERSIMBROS_HOME"), func() time.Duration {
		runtime.LockOSThread()
		return threadTime()
	})
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(spent)
}

// BenchmarkBrowser compares Update and Draw in Chromium with the desktop's, over the same frames at 1280×720. A browser
// has only the wall clock, so other work on the machine counts against it.
func BenchmarkBrowser(b *testing.B) {
	size, site := image.Pt(1280, 720), sitetest.New(b)
	build := exec.CommandContext(b.Context(), "go", "test", "-c", "-trimpath", "-vet=off", "-o", filepath.Join(site.Folder, "show.wasm"), ".")
	build.Env = append(build.Environ(), "GOOS=js", "GOARCH=wasm")
	if printed, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, printed)
	}
	desk := desktest.New(b, size)
	for b.Loop() {
		child := desk.Command(os.Args[0])
		child.Env = append(child.Env, workVariable+"=1", "SUPERSIMBROS_HOME="+b.TempDir())
		printed, err := child.Output()
		var native work
		if err != nil || json.Unmarshal(printed, &native) != nil {
			b.Fatalf("%v: %s", err, printed)
		}
		page := phonetest.NewBrowserForShows(b, "").Scan(site.Address).Resize(size).Inject(sitetest.NoRenderer).Tap("Play")
		var spent []float64
		for ; spent == nil && !b.Failed(); spent = phonetest.Evaluate[[]float64](page, "window.spent") {
			time.Sleep(2 * time.Second)
		}
		if b.Failed() {
			return
		}
		b.ReportMetric(native.P50, "native-p50-ms")
		b.ReportMetric(spent[0], "browser-p50-ms")
		b.ReportMetric(spent[0]/native.P50, "browser/native")
		b.ReportMetric(spent[1], "browser-p99-ms")
	}
}
