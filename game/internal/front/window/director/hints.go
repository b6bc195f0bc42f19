package director

import (
	"runtime"
	"slices"
	"strings"

	"supersimbros/game/internal/front/window/ui"
)

// A hintStrip draws a scene's hints, named for the machine and for what is in the host's hands.
type hintStrip struct {
	hints []ui.Hint
	boxes []ui.Rect
	pad   bool
	touch bool // they are buttons for a finger
}

// translate turns a click on a hint into the hint's action.
func (h *hintStrip) translate(e ui.Event) ui.Event {
	if e.Action != ui.Hurry && e.Action != ui.Steady && e.Action != ui.Compose {
		h.pad = e.Pad
	}
	if at := slices.IndexFunc(h.boxes, func(box ui.Rect) bool { return box.Has(e.At) }); at >= 0 && e.Action == ui.Click {
		return ui.Event{Action: h.hints[at].Action}
	}
	return e
}

func (h *hintStrip) draw(c *ui.Canvas, hints []ui.Hint, pushed float64) {
	h.hints = h.hints[:0]
	for _, hint := range hints {
		if h.touch && !suitsAFinger(hint) || runtime.GOOS == "js" && hint.Action == nextMonitorKey {
			continue
		}
		if h.pad {
			hint.Key = padButton(hint.Key)
		} else if runtime.GOOS == "darwin" {
			hint.Key = strings.ReplaceAll(hint.Key, "Ctrl", "Cmd")
		}
		if hint.Key != "" {
			h.hints = append(h.hints, hint)
		}
	}
	if h.touch {
		h.boxes = c.TouchHints(h.hints)
		return
	}
	down := ui.Pt(0, pushed)
	c.With(ui.Pose{Shift: down}, func() { h.boxes = c.Hints(h.hints) })
	for i, box := range h.boxes {
		h.boxes[i] = box.Move(down)
	}
}

// suitsAFinger leaves out what must be held down, what moves the focus, and what a phone has its own buttons for.
func suitsAFinger(hint ui.Hint) bool {
	return hint.Action != ui.None && hint.Action != ui.Next && hint.Action != ui.VolumeUp
}

// padButton names the gamepad's button for a key, or none.
func padButton(key string) string {
	switch key {
	case "Enter", "2":
		return "A"
	case "Esc":
		return "B"
	case "1":
		return "X"
	case "S":
		return "Y"
	case "Space":
		return "Start"
	case "→":
		return "RB"
	case "← →", "↑ ↓", "↓":
		return key
	}
	return ""
}
