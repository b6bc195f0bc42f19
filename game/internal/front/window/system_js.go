package window

import (
	"context"
	"errors"
	"image"
	"syscall/js"

	"supersimbros/game/internal/base/promise"
)

// holdAwake takes the browser's wake lock, which it offers only over HTTPS.
func holdAwake() (release func()) {
	ctx, release := context.WithCancel(context.Background())
	if locks := js.Global().Get("navigator").Get("wakeLock"); locks.Truthy() {
		go func() {
			if lock, err := promise.Await(ctx, locks.Call("request", "screen")); err == nil {
				<-ctx.Done()
				lock.Call("release")
			}
		}()
	}
	return release
}

var errNoClipboard = errors.New("this browser does not let the page use the clipboard")

// copyText puts text on the clipboard, which a browser offers only over HTTPS.
func copyText(text string) error {
	board := js.Global().Get("navigator").Get("clipboard")
	if !board.Truthy() {
		return errNoClipboard
	}
	if _, err := promise.Await(context.Background(), board.Call("writeText", text)); err != nil {
		return errNoClipboard
	}
	return nil
}

// pasteText fails: a show in a browser has no field to paste into.
func pasteText() (string, error) { return "", errNoClipboard }

func openAddress(address string) error {
	js.Global().Call("open", address, "_blank", "noreferrer")
	return nil
}

// tuneCollector leaves Go's usual pace. The collector has no core of its own here, so each run of it slows frames.
func tuneCollector() {}

// backdropSize halves a large screen's. The backdrop goes to the graphics card all at once, and the show waits for that.
func backdropSize(screen image.Point) image.Point {
	const mostPixels = 3_000_000
	for screen.X*screen.Y > mostPixels {
		screen = screen.Div(2)
	}
	return screen
}

// setTitle names the page that has the show in a frame.
func setTitle(title string) { js.Global().Get("parent").Get("document").Set("title", title) }

func setIcon() {}

// lookAtWindow never finds it hidden, since a hidden page gets no frames anyway.
func lookAtWindow() sight { return sight{focused: true} }
