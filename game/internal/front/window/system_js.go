package window

import (
	"image"
	"syscall/js"
)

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
