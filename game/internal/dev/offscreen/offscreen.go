// Package offscreen draws frames of any size into memory, for recordings and tests. It needs a display.
package offscreen

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"supersimbros/game/internal/front/window/ui"
)

// Run calls job while Ebitengine runs, which Frame needs. A process can call it once, from its main goroutine.
func Run(job func() error) error {
	ebiten.SetWindowSize(64, 64)
	ebiten.SetWindowTitle("Super Sim Bros. frames")
	return ebiten.RunGameWithOptions(runner(job), &ebiten.RunGameOptions{InitUnfocused: true})
}

type runner func() error

func (job runner) Update() error {
	if err := job(); err != nil {
		return err
	}
	return ebiten.Termination
}

func (runner) Draw(*ebiten.Image)         {}
func (runner) Layout(w, h int) (_, _ int) { return w, h }

// Frame returns what draw draws, once the art that it asks for has arrived.
func Frame(canvas *ui.Canvas, work *ui.Work, size image.Point, draw func(*ui.Canvas)) *image.RGBA {
	// The first pass asks for posters and the second for their prints.
	for range 2 {
		canvas.Audit(size, draw)
		work.Settle()
	}
	target := ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	defer target.Deallocate()
	canvas.Paint(target, draw)
	frame := image.NewRGBA(target.Bounds())
	target.ReadPixels(frame.Pix)
	return frame
}

// SavePNG writes a frame, making its folder if need be.
func SavePNG(path string, frame image.Image) error {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, frame); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
