package clipboard

import (
	"context"
	"errors"
	"syscall/js"

	"supersimbros/game/internal/base/promise"
)

var errRefused = errors.New("this browser does not let the page use the clipboard")

// Copy puts text on the clipboard, which a browser offers only over HTTPS.
func Copy(text string) error {
	board := js.Global().Get("navigator").Get("clipboard")
	if !board.Truthy() {
		return errRefused
	}
	if _, err := promise.Await(context.Background(), board.Call("writeText", text)); err != nil {
		return errRefused
	}
	return nil
}

// Paste fails: a show in a browser has no field to paste into.
func Paste() (string, error) { return "", errRefused }
