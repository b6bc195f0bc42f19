//go:build !js

package window

import (
	"fmt"
	"image"
	"runtime/debug"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/pkg/browser"

	"supersimbros/assets/art"
	"supersimbros/game/internal/front/window/awake"
	"supersimbros/game/internal/front/window/clipboard"
)

// The system's services. system_js.go has the browser's.
var (
	holdAwake           = awake.Keep
	copyText, pasteText = clipboard.Copy, clipboard.Paste
)

func init() { browser.Stdout, browser.Stderr = nil, nil } // The terminal is for the result.

func openAddress(address string) error {
	if err := browser.OpenURL(address); err != nil {
		kind := "folder"
		if strings.HasPrefix(address, "https://") {
			kind = "web page"
		}
		return fmt.Errorf("this computer has nothing to open a %s with (%w)", kind, err)
	}
	return nil
}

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
