//go:build !js

package window

import (
	"image"
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"

	"supersimbros/assets/art"
)

// tuneCollector keeps the heap small. That is nearly all pixels, which cost the collector nothing to scan, so it need
// not grow by Go's usual 100%.
func tuneCollector() { debug.SetGCPercent(15) }

func backdropSize(screen image.Point) image.Point { return screen }

func setTitle(title string) { ebiten.SetWindowTitle(title) }

// setIcon passes over a fullscreen window, which cannot take one: Ebitengine would try again on every frame.
func setIcon() {
	if !ebiten.IsFullscreen() {
		go func() { ebiten.SetWindowIcon([]image.Image{art.Icon(16), art.Icon(48), art.Icon(128)}) }()
	}
}

func lookAtWindow() sight {
	return sight{hidden: ebiten.IsWindowMinimized() || !ebiten.IsWindowVisible(), focused: ebiten.IsFocused()}
}
