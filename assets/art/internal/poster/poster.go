// Package poster designs title cards in the manner of minimalist film posters: a motif, in a palette, varied by the
// title. It knows the genres and a few telling words, and no film.
package poster

import (
	"hash/fnv"
	"image"
	"image/color"
	"slices"
	"strings"
	"unicode"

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

// A gravity is how much care a film's card must take.
type gravity uint8

const (
	light   gravity = iota // known to be fun
	serious                // or it may be
	grave
)

func gravityOf(genres []string) gravity {
	has := func(among ...string) bool {
		return slices.ContainsFunc(genres, func(genre string) bool { return slices.Contains(among, genre) })
	}
	switch {
	case has("war", "history", "documentary"):
		return grave
	case has("family"), len(genres) > 0 && !has("drama", "crime", "thriller", "horror"):
		return light
	}
	return serious
}

// For returns the designs that suit a film, best first, each with a motif of its own: those that its title's words
// call for, those of its genres, and then the sober ones.
func For(title string, genres []string) []Design {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r)
	})
	if len(words) == 0 {
		words = []string{title}
	}
	hash := fnv.New64a()
	hash.Write([]byte(strings.Join(words, " ")))
	seed := hash.Sum64()

	film := film{words: words}
	for _, genre := range genres {
		film.genres = append(film.genres, strings.ToLower(strings.TrimSpace(genre)))
	}
	film.gravity = gravityOf(film.genres)

	chance := paint.NewChance(^seed)
	var designs []Design
	for _, m := range film.motifs(chance) {
		colours := slices.DeleteFunc(palettes(), func(p palette) bool { return !p.suits(film.gravity) || !m.looksRightIn(p) })
		designs = append(designs, Design{m, colours[chance.Pick(len(colours))], seed})
	}
	return designs
}

type film struct {
	words, genres []string
	gravity       gravity
}

// heeds gives a film about a war nothing for being a thriller too, and a dark film nothing for being a comedy.
func (f film) heeds(genre string) bool {
	if f.gravity == grave {
		return gravityOf([]string{genre}) == grave
	}
	return f.gravity == light || genre != "comedy"
}

// motifs returns the film's motifs, best first. Chance orders those that are equally good.
func (f film) motifs(chance paint.Chance) (chosen []motif) {
	offer := func(from []motif, fits func(motif) bool) {
		from = slices.DeleteFunc(slices.Clone(from), func(m motif) bool {
			return !fits(m) || m.is(playful) && f.gravity != light ||
				slices.ContainsFunc(chosen, func(other motif) bool { return other.name == m.name })
		})
		for len(from) > 0 {
			i := chance.Pick(len(from))
			chosen = append(chosen, from[i])
			from = slices.Delete(from, i, i+1)
		}
	}
	all := append(tellingMotifs(), soberMotifs()...)
	offer(all, func(m motif) bool {
		return m.namedBy(f.words) && (!m.is(literal) || len(f.genres) == 0 || slices.ContainsFunc(f.genres, m.suits))
	})
	for _, genre := range f.genres {
		if f.heeds(genre) {
			offer(all, func(m motif) bool { return m.suits(genre) && !m.is(literal) })
		}
	}
	offer(soberMotifs(), func(motif) bool { return true })
	return chosen
}
