// Package qr turns text into the modules of a QR code, for the TV and the terminal to draw.
package qr

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// QuietZone is the light margin, in modules, that a scanner needs on every side.
const QuietZone = 4

// A Code is a square of dark and light modules. It never changes. The zero Code is empty.
type Code struct {
	size int
	dark []bool // by rows
}

// Encode returns the smallest code for a text at error correction level M. Up to 42 bytes fit 29 modules a side.
func Encode(text string) (Code, error) {
	symbol, err := qr.Encode(text, qr.M, qr.Unicode)
	if err != nil {
		return Code{}, fmt.Errorf("cannot make a QR code of %d bytes: %w", len(text), err)
	}
	size := symbol.Bounds().Dx()
	code := Code{size, make([]bool, size*size)}
	for i := range code.dark {
		code.dark[i] = color.GrayModel.Convert(symbol.At(i%size, i/size)) == color.Gray{}
	}
	return code, nil
}

// Size returns how many modules a side has, without the quiet zone.
func (c Code) Size() int { return c.size }

// Dark reports whether a module is dark. All that lies outside the code is light.
func (c Code) Dark(x, y int) bool {
	return x >= 0 && y >= 0 && x < c.size && y < c.size && c.dark[y*c.size+x]
}

// Lines draws the code with its quiet zone in block characters, two modules to a character. The blocks are the
// light modules, so the lines are to be printed white on black.
func (c Code) Lines() []string {
	blocks := map[[2]bool]rune{{false, false}: '█', {false, true}: '▀', {true, false}: '▄', {true, true}: ' '}
	var lines []string
	for y := -QuietZone; y < c.size+QuietZone; y += 2 {
		var line strings.Builder
		for x := -QuietZone; x < c.size+QuietZone; x++ {
			line.WriteRune(blocks[[2]bool{c.Dark(x, y), c.Dark(x, y+1)}])
		}
		lines = append(lines, line.String())
	}
	return lines
}
