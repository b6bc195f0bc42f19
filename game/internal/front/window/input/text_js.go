package input

import (
	"image"

	"supersimbros/game/internal/front/window/ui"
)

// A typist has nothing to gather in a browser, where the page has the fields. Ebitengine's input method would need the
// page to allow eval.
type typist struct{ caret image.Rectangle }

func newTypist(string) *typist { return &typist{} }

func (*typist) read(bool) (events []ui.Event, keysTaken bool) { return nil, false }
