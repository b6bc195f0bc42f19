package stage

import (
	"image"

	"supersimbros/game/internal/picture"
	"supersimbros/game/internal/window/ui"
)

// cover scales a picture to fill a size, cropping what is over and stretching nothing.
func cover(whole image.Image, size image.Point) *image.RGBA {
	from := whole.Bounds()
	kept := from.Size()
	if kept.X*size.Y > size.X*kept.Y {
		kept.X = max(kept.Y*size.X/size.Y, 1)
	} else {
		kept.Y = max(kept.X*size.Y/size.X, 1)
	}
	corner := from.Min.Add(from.Size().Sub(kept).Div(2))
	scaled := picture.Scale(whole, image.Rectangle{Min: corner, Max: corner.Add(kept)}, size)
	for alpha := 3; alpha < len(scaled.Pix); alpha += 4 {
		scaled.Pix[alpha] = 0xff // what was transparent is black
	}
	return scaled
}

// wallpaper covers the screen with a picture, darkened where text stands, so that even a white one serves.
func wallpaper(whole image.Image, screen image.Point) *image.RGBA {
	const middle, edges = 0.8, 0.3
	paper := cover(whole, screen)
	for y := range screen.Y {
		down := float64(y) / float64(screen.Y)
		light := int(256 * ui.Lerp(edges, middle, ui.Ease(min(ui.Span(down, 0.04, 0.3), 1-ui.Span(down, 0.6, 0.34)))))
		row := paper.Pix[y*paper.Stride:][:paper.Stride]
		for i, value := range row {
			if i%4 != 3 {
				row[i] = uint8(int(value) * light >> 8)
			}
		}
	}
	return paper
}
