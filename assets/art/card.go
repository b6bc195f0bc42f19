// Package art draws the game's built-in pictures: title cards, landscapes and the icon. It draws on the CPU, sets no
// text and does no I/O. The same arguments give the same picture, and every function is safe to call concurrently.
// A size below one pixel is taken as one.
package art

import (
	"image"
	"image/color"

	"supersimbros/assets/art/internal/paint"
	"supersimbros/assets/art/internal/poster"
)

// SetYield has all painting call yield every few rows. That lets it share a thread where Go preempts no goroutine, as
// in a browser. Call it before anything is painted.
func SetYield(yield func()) { paint.Yield = yield }

// Card returns the art of a film's title card, as the first of CardDesigns draws it when no genre is known.
func Card(title string, width int) (picture *image.RGBA, accent color.RGBA) {
	return CardDesigns(title, nil)[0].Draw(width)
}

// A CardDesign is one way for a title card to look. CardDesigns gives them; the zero value cannot be drawn.
type CardDesign struct{ design poster.Design }

// CardDesigns returns at least 16 designs for a film, best first, each with a motif of its own. They follow the
// title's words where those speak, whatever their case and punctuation, and the genres, given by TMDB's English
// names with the main one first. The rest are sober, and say nothing of the film.
func CardDesigns(title string, genres []string) []CardDesign {
	var designs []CardDesign
	for _, design := range poster.For(title, genres) {
		designs = append(designs, CardDesign{design})
	}
	return designs
}

// Motif names what the design shows, so that two films can be kept from showing the same.
func (d CardDesign) Motif() string { return d.design.Motif() }

// Draw returns the art, opaque and in the ratio 2:3. The lower 35% is dark and calm, for a white title; accent is a
// light colour that reads there too.
func (d CardDesign) Draw(width int) (picture *image.RGBA, accent color.RGBA) {
	return d.design.Draw(max(width, 1))
}
