package window

import "syscall/js"

// tuneCollector leaves Go's usual pace. The collector has no core of its own here, so each run of it slows frames.
func tuneCollector() {}

// setTitle names the page that has the show in a frame.
func setTitle(title string) { js.Global().Get("parent").Get("document").Set("title", title) }

func setIcon() {}

// lookAtWindow never finds it hidden, since a hidden page gets no frames anyway.
func lookAtWindow() sight { return sight{focused: true} }
