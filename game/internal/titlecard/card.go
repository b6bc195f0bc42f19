// Package titlecard makes the poster of a film that has none: generated art, lettered with its title and year.
// It needs no window.
package titlecard

import (
	"image"
	"image/color"
	"image/draw"
	"strconv"

	"supersimbros/assets/art"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/typeset"
)

// A Card is a film in one design. Any goroutine may draw it.
type Card struct {
	film   night.Film
	design art.CardDesign
}

// For returns the card that suits a film best. Its genres may be nil.
func For(film night.Film, genres []string) *Card {
	return &Card{film, art.CardDesigns(film.Title, genres)[0]}
}

// Design returns the card's art, for whoever letters it in another way.
func (c *Card) Design() art.CardDesign { return c.design }

// Draw returns the card at a width in pixels, in the ratio 2:3.
func (c *Card) Draw(setter *typeset.Setter, width int) *image.RGBA {
	picture, accent := c.design.Draw(width)
	w := float64(width)
	baseline := w * 1.39
	if c.film.Year != 0 {
		letter(picture, setter.Shape(strconv.Itoa(c.film.Year), typeset.Strong, 0.22), w*0.08, w*1.42, accent)
		baseline = w * 1.30
	}
	title := setter.Fit(c.film.Title, typeset.Frame{
		Face: typeset.Display, Size: w * 0.23, MinSize: w * 0.095, Width: w * 0.86, Height: w * 0.5, MaxLines: 5, Balance: true,
	})
	for i, line := range title.Lines {
		letter(picture, line, title.Size, baseline-float64(len(title.Lines)-1-i)*title.Leading, color.White)
	}
	return picture
}

func letter(picture *image.RGBA, line *typeset.Line, size, baseline float64, ink color.Color) {
	mask := line.Outline(size).Render(0, color.RGBA{})
	area := mask.Rect.Add(image.Pt(int((float64(picture.Rect.Dx())-line.Width*size)/2+0.5), int(baseline)))
	shadow := image.NewUniform(color.RGBA{A: 0x70})
	draw.DrawMask(picture, area.Add(image.Pt(0, int(size/22)+1)), shadow, image.Point{}, mask, mask.Rect.Min, draw.Over)
	draw.DrawMask(picture, area, image.NewUniform(ink), image.Point{}, mask, mask.Rect.Min, draw.Over)
}
