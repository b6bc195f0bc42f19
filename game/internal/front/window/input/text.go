//go:build !js

package input

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"supersimbros/game/internal/front/window/ui"
)

// A typist gathers what is typed. Letters come by two ways: plainly from the window, and from a session with the
// system's input method, which adds what is composed, such as Japanese. Typing never depends on that session.
type typist struct {
	composer  textinput.Composer
	caret     image.Rectangle // in pixels
	committed string          // by the session, in this frame
	preedit   string          // what the input method shows
}

func newTypist(goos string) *typist {
	t := &typist{}
	t.composer.OnNewSession = func() *textinput.SessionOptions {
		// Ebitengine's session on macOS attaches to no window at launch, and drops the second of two letters in
		// a frame (ebiten#3738). The window's own way there delivers accents and composed text too.
		if goos == "darwin" {
			return nil
		}
		return &textinput.SessionOptions{CaretBounds: t.caret}
	}
	t.composer.OnComposition = func(c *textinput.Composition) { t.preedit = c.Text() }
	t.composer.OnCommit = func(c *textinput.Commit) { t.committed += c.Text() }
	return t
}

// read returns this frame's events, and reports whether an input method has used up its keys.
func (t *typist) read(typing bool) (events []ui.Event, keysTaken bool) {
	before := t.preedit
	t.committed = ""
	if typing {
		handled, _ := t.composer.Update() // a session that fails leaves the plain way
		// Plain letters count as handled too, but an Enter in the same frame as one is the game's.
		keysTaken = handled && (before != "" || t.preedit != "")
		if text := typed(string(ebiten.AppendInputChars(nil)), t.committed, down(ebiten.KeyAlt)); text != "" {
			events = append(events, ui.Event{Action: ui.Type, Text: text})
		}
	} else {
		t.composer.Cancel()
	}
	if t.preedit != before {
		events = append(events, ui.Event{Action: ui.Compose, Text: t.preedit})
	}
	return events, keysTaken
}

// typed chooses between the two accounts of a frame. A working session's holds all of the plain one, but on
// Windows it takes Alt with a letter for that letter.
func typed(plain, committed string, alt bool) string {
	if alt {
		return plain
	}
	return cmp.Or(committed, plain)
}
