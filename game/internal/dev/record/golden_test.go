package main

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/desktest"
)

var update = flag.Bool("update", false, "rewrite the frames in testdata")

// Ebitengine runs once in a process, on its main thread, so the test runs its own binary again as the recorder.
const childVariable = "SUPERSIMBROS_RECORDER"

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) != "" {
		main()
		return
	}
	m.Run()
}

// Renderers round differently, so a frame matches if nearly all of its pixels are nearly the same.
const (
	channelTolerance = 24    // of 255
	pixelTolerance   = 0.002 // of all pixels
)

func TestEachShowLooksAsItsGoldenFramesDo(t *testing.T) {
	for show, flags := range map[string]string{
		"fight": "-seed 8 -at 2.8,10.5,16.5,60",
		"race":  "-mode race -seed 5 -at 3,12,18",
		"nim":   "-mode nim -party -seed 4 -at 3,14,22",
	} {
		t.Run(show, func(t *testing.T) {
			goldens, out := filepath.Join("testdata", show), t.TempDir()
			recorder := desktest.New(t, image.Pt(64, 64)).Command(os.Args[0], strings.Fields(flags+" -width 256 -height 144")...)
			recorder.Args, recorder.Env = append(recorder.Args, "-out", out), append(recorder.Env, childVariable+"=1")
			if printed, err := recorder.CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, printed)
			}
			if *update {
				if err := os.RemoveAll(goldens); err != nil {
					t.Fatal(err)
				}
				if err := os.CopyFS(goldens, os.DirFS(out)); err != nil {
					t.Fatal(err)
				}
			}
			frames, _ := os.ReadDir(out)
			if want := strings.Count(flags, ",") + 1; len(frames) != want {
				t.Fatalf("%d frames were recorded, want %d", len(frames), want)
			}
			for _, frame := range frames {
				got, want := readFrame(t, filepath.Join(out, frame.Name())), readFrame(t, filepath.Join(goldens, frame.Name()))
				if part := differingPart(got, want); part > pixelTolerance {
					t.Errorf("%s differs in %.1f%% of its pixels. If that is meant, run this test with -update and look at testdata",
						frame.Name(), 100*part)
				}
			}
		})
	}
}

func readFrame(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	frame, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return frame
}

// differingPart returns the fraction of pixels in which two pictures differ by more than channelTolerance.
func differingPart(a, b image.Image) float64 {
	size := a.Bounds().Size()
	if b.Bounds().Size() != size {
		return 1
	}
	apart := func(p, q uint32) bool { return (max(p, q)-min(p, q))>>8 > channelTolerance }
	differing := 0
	for i := range size.X * size.Y {
		r1, g1, b1, _ := a.At(i%size.X, i/size.X).RGBA()
		r2, g2, b2, _ := b.At(i%size.X, i/size.X).RGBA()
		if apart(r1, r2) || apart(g1, g2) || apart(b1, b2) {
			differing++
		}
	}
	return float64(differing) / float64(size.X*size.Y)
}
