// Package typeset shapes, fits and rasterizes text on the CPU, in any script that the machine has a
// font for. It needs no window, so layouts can be tested and posters lettered in the background.
package typeset

import (
	"bytes"
	"sync/atomic"

	"github.com/go-text/typesetting/font"

	"supersimbros/assets/fonts"
)

// A Face is one of the game's three typefaces.
type Face uint8

// The faces.
const (
	Body Face = iota
	Strong
	Display
)

// CapHeight is the height of a capital, in ems, near enough for every face.
const CapHeight = 0.71

// Leading returns the distance between two baselines, in ems.
func (f Face) Leading() float64 {
	if f == Display {
		return 0.98
	}
	return 1.28
}

// Fonts is the built-in faces and the machine's own fonts. It is safe for concurrent use.
type Fonts struct {
	// OnMissing, if set before the first text, is given a notice for each letter that no font has. Letters of one
	// script get the same notice. Any goroutine may call it.
	OnMissing func(notice string)

	builtIn  [3]*font.Font
	indexDir string
	arrivals atomic.Int64 // counts the background look-ups that have ended
	machine
}

// NewFonts loads the built-in faces. The machine's fonts are indexed, in indexDir, only when a text needs one.
func NewFonts(indexDir string) *Fonts {
	f := &Fonts{indexDir: indexDir}
	for face, file := range [][]byte{Body: fonts.Body(), Strong: fonts.Strong(), Display: fonts.Display()} {
		parsed, err := font.ParseTTF(bytes.NewReader(file))
		if err != nil {
			panic("typeset: a built-in font is damaged: " + err.Error())
		}
		f.builtIn[face] = parsed.Font
	}
	return f
}

func has(f *font.Font, r rune) bool {
	_, ok := f.NominalGlyph(r)
	return ok
}
