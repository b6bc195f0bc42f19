package share

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// scene draws a square that crosses a gradient. From the tenth frame on, the gradient has other colours.
func scene(size image.Point, number int) *image.RGBA {
	frame := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			shade := color.RGBA{uint8(255 * x / size.X), uint8(255 * y / size.Y), 0, 0xff}
			if number >= 10 {
				shade.R, shade.B = 0, shade.R
			}
			frame.SetRGBA(x, y, shade)
		}
	}
	draw.Draw(frame, image.Rect(0, 20, 30, 50).Add(image.Pt(4*number, 0)), image.White, image.Point{}, draw.Src)
	return frame
}

func decode(t *testing.T, g *GIF) (animation *gif.GIF, size int) {
	t.Helper()
	data, err := g.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	if animation, err = gif.DecodeAll(bytes.NewReader(data)); err != nil {
		t.Fatal(err)
	}
	return animation, len(data)
}

func TestAGIFPlaysBackItsFramesAcrossACut(t *testing.T) {
	size := image.Pt(320, 180)
	var g GIF
	for number := range 20 {
		g.Add(scene(size, number))
	}
	animation, _ := decode(t, &g)
	if len(animation.Image) != 20 {
		t.Fatalf("%d frames", len(animation.Image))
	}
	screen := image.NewRGBA(image.Rectangle{Max: size})
	for number, picture := range animation.Image {
		draw.Draw(screen, screen.Rect, picture, image.Point{}, draw.Over)
		want, worst := scene(size, number), 0
		for at := 0; at < len(want.Pix); at += 4 {
			worst = max(worst, distance(rgb(want.Pix[at:]), rgb(screen.Pix[at:])))
		}
		if worst > 32*32 {
			t.Errorf("frame %d has a pixel that is off by √%d", number, worst)
		}
	}
}

func TestEvenNoiseStaysUnderTheLimitAndKeepsItsLength(t *testing.T) {
	const frames, limit = 60, 200_000
	g, noise := GIF{Limit: limit, Frames: frames}, rand.NewChaCha8([32]byte{})
	frame := image.NewRGBA(image.Rect(0, 0, 128, 72))
	for range frames {
		_, _ = noise.Read(frame.Pix)
		g.Add(frame)
	}
	animation, size := decode(t, &g)
	length := 0
	for _, delay := range animation.Delay {
		length += delay
	}
	if size >= limit || size < limit/2 || length != 300 {
		t.Errorf("%d bytes, and %d hundredths of a second", size, length)
	}
}

func clipOf(ctx context.Context, count int) (File, error) {
	frames := make(chan *image.RGBA, count)
	for number := range count {
		frames <- scene(image.Pt(ClipWidth, ClipHeight), number)
	}
	close(frames)
	return Clip(ctx, frames, count)
}

func TestAClipIsAGIFWithoutAWorkingFFmpeg(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	check := func(when string) {
		file, err := clipOf(t.Context(), 3)
		if err != nil || file.Extension != ".gif" || !bytes.HasPrefix(file.Data, []byte("GIF89a")) {
			t.Errorf("%s: a %s of %d bytes: %v", when, file.Extension, len(file.Data), err)
		}
	}
	check("with no ffmpeg")
	if runtime.GOOS == "windows" {
		return
	}
	failing := "#!/bin/sh\necho \"Unknown encoder 'libx264'\" >&2\nexit 1\n"
	if err := os.WriteFile(filepath.Join(folder, "ffmpeg"), []byte(failing), 0o755); err != nil {
		t.Fatal(err)
	}
	check("with an ffmpeg that has no H.264")
}

func TestAClipIsAnMP4ThatPhonesPlay(t *testing.T) {
	if _, err := exec.LookPath("ffprobe"); err != nil && os.Getenv("CI") == "" {
		t.Skip("ffmpeg is not installed")
	}
	file, err := clipOf(t.Context(), 5)
	if err != nil {
		t.Fatal(err)
	}
	path, err := file.Save(t.TempDir(), "clip")
	if err != nil {
		t.Fatal(err)
	}
	facts, err := exec.CommandContext(t.Context(), "ffprobe", "-v", "error", "-of", "csv=p=0",
		"-show_entries", "stream=codec_name,width,height,pix_fmt,nb_frames", path).Output()
	if got := strings.TrimSpace(string(facts)); got != "h264,640,360,yuv420p,5" || filepath.Ext(path) != ".mp4" {
		t.Errorf("%s is %q: %v", path, got, err)
	}
}

func TestAClipThatIsCalledOffOrEmptyIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Clip(ctx, nil, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("called off: %v", err)
	}
	if _, err := clipOf(t.Context(), 0); !errors.Is(err, errNoFrames) {
		t.Errorf("empty: %v", err)
	}
}

// BenchmarkGIF encodes a second in which every pixel changes, beside image/draw's search of a palette for each.
func BenchmarkGIF(b *testing.B) {
	var frames []*image.RGBA
	for number := range FramesPerSecond {
		frames = append(frames, scene(image.Pt(ClipWidth, ClipHeight), 10*(number%2)))
	}
	b.Run("cached", func(b *testing.B) {
		for b.Loop() {
			g := GIF{}
			for _, frame := range frames {
				g.Add(frame)
			}
		}
	})
	b.Run("searched", func(b *testing.B) {
		picture := image.NewPaletted(frames[0].Rect, newPalette(sample(frames[0])).colours)
		for b.Loop() {
			for _, frame := range frames {
				draw.Draw(picture, picture.Rect, frame, image.Point{}, draw.Src)
			}
		}
	})
}
