// Package poster designs title cards in the manner of minimalist film posters: a motif, in a palette, varied by the
// title. It knows the genres and a few telling words, and no film.
package poster

import (
	"image"
	"image/color"

	"supersimbros/assets/art/internal/paint"
)

// Motifs draw on a sheet of this size, and keep their subject above the title.
const (
	sheetWidth  = 100
	sheetHeight = 150
	titleTop    = 0.65 * sheetHeight
)

// A Design is all that decides a card's look.
type Design struct {
	motif   motif
	palette palette
	seed    uint64
}

// Motif names the picture, which designs in other colours share.
func (d Design) Motif() string { return d.motif.name }

// Draw returns the card at a width in pixels, and a light colour that suits it.
func (d Design) Draw(width int) (*image.RGBA, color.RGBA) {
	s := sheet{
		paint.NewCanvas(image.Rect(0, 0, width, width*sheetHeight/sheetWidth), float64(width)/sheetWidth),
		paint.NewChance(d.seed),
		d.palette,
	}
	const fadeTop, fadeBottom, hidden = titleTop - 15, titleTop + 9, titleTop + 16.5
	whole := s.Picture.Rect
	s.Picture.Rect.Max.Y = min(whole.Max.Y, int(hidden+4)*width/sheetWidth+8) // No time goes on what the fade hides.
	d.motif.draw(s)
	s.Picture.Rect = whole
	if s.Odds(0.5) {
		s.Flip()
	}
	s.Wash(fadeTop, sheetHeight, paint.Shader(func(_, y float64) paint.Colour {
		return s.tone(0.1 * paint.Smooth(sheetHeight, fadeTop, y)).Alpha(
			0.9*paint.Smooth(fadeTop, fadeBottom, y) + 0.1*paint.Smooth(titleTop, hidden, y))
	}))
	s.Grain(4)
	return s.Picture, s.bright.Mix(s.pale, 0.2).Bytes()
}
