package ui

import (
	"errors"
	"io"
	"io/fs"
)

// An Action is what a key, a button or the mouse means.
type Action int32

// The actions.
const (
	None Action = iota
	Up
	Down
	Left
	Right
	Next     // Tab
	Previous // Shift+Tab
	Confirm  // Enter, gamepad A
	Back     // Esc, gamepad B
	Start    // Ctrl+Enter
	Pause    // Space while nothing is being typed, gamepad Start
	PageUp
	PageDown
	Home
	End
	Erase  // Backspace
	Delete // Delete
	VolumeDown
	VolumeUp
	Fullscreen
	Hurry   // → or the right shoulder button went down
	Steady  // and came up again
	Type    // Text was typed
	Compose // an input method shows Text, which is not yet typed
	Paste   // Text was pasted
	Hover   // the pointer moved to At
	Click   // at At
	Drop    // Files were dropped at At
)

// Letter plus a lower-case letter or a digit is that key as a shortcut: ui.Letter + 's'. It is sent
// only while nothing is being typed. Gamepad X is '1' and Y is 's'. Command plus a letter or ',' is
// that key with Ctrl, or Cmd on a Mac, and is sent at any time.
const (
	Letter  Action = 1 << 8
	Command Action = 2 << 8
)

// An Event is one action, with what came with it.
type Event struct {
	Action Action
	Text   string
	At     Point
	Files  fs.FS // at its root; read them off the loop
	Shift  bool  // with a move: select
	Word   bool  // with a move or an erasure: a word at a time
	Pad    bool  // it came from a gamepad
}

// A Scene is one screen. It advances only from events and ticks, and Draw changes nothing that they
// can see, so a show is the same however often it is drawn.
type Scene interface {
	Handle(Event)
	Tick()
	Draw(*Canvas)
	// Hints lists the keys that work now. The window draws them, and sends a hint's action on a click.
	Hints() []Hint
}

// A Typist is a Scene with text fields.
type Typist interface {
	// Typing reports whether a field has the focus, and that field's box.
	Typing() (Rect, bool)
}

// DroppedNames returns the names of the files of a Drop, of which there is at least one. Folders are left out.
func DroppedNames(files fs.FS) (names []string, err error) {
	entries, err := fs.ReadDir(files, ".")
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	if err == nil && len(names) == 0 {
		err = errors.New("that is a folder. Open it and drop a file from inside it")
	}
	return names, err
}

// ReadDropped hands one file of a Drop to a reader.
func ReadDropped[T any](files fs.FS, name string, read func(io.Reader) (T, error)) (found T, err error) {
	file, err := files.Open(name)
	if err != nil {
		return found, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return read(file)
}
