// Package input is the one place where the keyboard, the mouse, gamepads, the clipboard and dropped
// files become events.
package input

import (
	"image"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/ui"
)

const (
	repeatDelay = 380 * time.Millisecond
	repeatEvery = 45 * time.Millisecond
	pasteWait   = 2 * time.Second
)

// A Reader collects the events of each frame.
type Reader struct {
	paste  func() (string, error)
	notice func(string)
	events []ui.Event

	held     ui.Event // the press that repeats while it lasts
	stillOn  func() bool
	repeatAt time.Time
	hurrying bool

	pointer image.Point
	wheel   float64
	typist  *typist
	sticks  map[ebiten.GamepadID]ui.Action

	pasting    chan pasted
	pasteUntil time.Time
}

type pasted struct {
	text string
	err  error
}

// NewReader returns a reader that reads the clipboard with paste, and tells notice when that fails.
func NewReader(paste func() (string, error), notice func(string)) *Reader {
	return &Reader{paste: paste, notice: notice, typist: newTypist(runtime.GOOS), sticks: map[ebiten.GamepadID]ui.Action{}}
}

func (r *Reader) add(e ui.Event) { r.events = append(r.events, e) }

// press adds an event, and repeats it for as long as stillOn says, if it is one that repeats.
func (r *Reader) press(e ui.Event, stillOn func() bool) {
	r.add(e)
	r.stillOn = nil
	switch e.Action {
	case ui.Up, ui.Down, ui.Left, ui.Right, ui.Erase, ui.Delete, ui.PageUp, ui.PageDown:
		r.held, r.stillOn, r.repeatAt = e, stillOn, time.Now().Add(repeatDelay)
	default:
	}
}

// Read returns what has happened since the last frame. While typing, field is the box being typed in.
func (r *Reader) Read(screen image.Point, field ui.Rect, typing bool) []ui.Event {
	view := ui.ScreenBox(screen)
	unit := view.W / float64(max(screen.X, 1))
	corner := field.At(0, 0).Sub(view.At(0, 0)).Mul(1 / unit)
	r.typist.caret = image.Rect(int(corner.X), int(corner.Y), int(corner.X)+1, int(corner.Y+field.H/unit))

	text, keysTaken := r.typist.read(typing)
	r.events = append(r.events, text...)
	if !keysTaken {
		r.readKeys(typing)
	}
	r.readGamepads()
	r.readPointer(func(p image.Point) ui.Point { return view.At(0, 0).Add(ui.Pt(float64(p.X), float64(p.Y)).Mul(unit)) })
	if r.stillOn != nil && !r.stillOn() {
		r.stillOn = nil
	} else if r.stillOn != nil && time.Now().After(r.repeatAt) {
		r.add(r.held)
		r.repeatAt = time.Now().Add(repeatEvery)
	}
	if hurrying := ebiten.IsKeyPressed(ebiten.KeyArrowRight) || shoulderHeld(); hurrying != r.hurrying {
		r.hurrying = hurrying
		r.add(ui.Event{Action: map[bool]ui.Action{true: ui.Hurry, false: ui.Steady}[hurrying]})
	}
	if !r.finishPaste() {
		return nil
	}
	events := r.events
	r.events = nil
	return events
}

func (r *Reader) readPointer(onStage func(image.Point) ui.Point) {
	at := image.Pt(ebiten.CursorPosition())
	if at != r.pointer && r.pointer != (image.Point{}) {
		r.add(ui.Event{Action: ui.Hover, At: onStage(at)})
	}
	r.pointer = at
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		r.add(ui.Event{Action: ui.Click, At: onStage(at), Shift: down(ebiten.KeyShift)})
	}
	_, turned := ebiten.Wheel()
	r.wheel += turned
	for ; r.wheel >= 1; r.wheel-- {
		r.add(ui.Event{Action: ui.Up})
	}
	for ; r.wheel <= -1; r.wheel++ {
		r.add(ui.Event{Action: ui.Down})
	}
	if files := ebiten.DroppedFiles(); files != nil {
		r.add(ui.Event{Action: ui.Drop, At: onStage(at), Files: files})
	}
}

// startPaste reads the clipboard in the background, since on some systems that runs a program.
func (r *Reader) startPaste() {
	result := make(chan pasted, 1)
	r.pasting, r.pasteUntil = result, time.Now().Add(pasteWait)
	go func() {
		text, err := r.paste()
		result <- pasted{text, err}
	}()
}

// finishPaste reports false while a paste is on its way: what was pressed after it must not overtake it.
func (r *Reader) finishPaste() bool {
	if r.pasting == nil {
		return true
	}
	select {
	case p := <-r.pasting:
		if p.err != nil {
			r.notice(english.Sentence(p.err))
		} else {
			r.events = append([]ui.Event{{Action: ui.Paste, Text: p.text}}, r.events...)
		}
	default:
		if time.Now().Before(r.pasteUntil) {
			return false
		}
		r.notice("The clipboard did not answer. Copy the text again.")
	}
	r.pasting = nil
	return true
}
