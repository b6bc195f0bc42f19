package ui

import (
	"image"

	"supersimbros/game/internal/picture"
)

// Shrink scales a picture to twice the width at which it is drawn, which is sharp from 720p to 4K.
// It is too slow for the loop.
func Shrink(large image.Image, width int) *image.RGBA {
	from := large.Bounds()
	height := min(max(width*from.Dy()/max(from.Dx(), 1), 1), 2*width)
	return picture.Scale(large, from, image.Pt(2*width, 2*height))
}
