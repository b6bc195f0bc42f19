// Package palette gives people and films their colours, which are the same on the TV and the phones.
package palette

import (
	"fmt"
	"slices"

	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A Color is opaque, and written as 0xRRGGBB.
type Color uint32

// String gives "#ffb000".
func (c Color) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

// The first seven follow Okabe and Ito's palette for colour-blind viewers, brightened for a dark stage.
var colors = [...]Color{
	0xffb000, 0x56b4e9, 0xf2609e, 0x2fd6a3, 0xf5ec5a, 0x8f86ff, 0xff6e3a, 0xf1f1f7,
	0xa6f0ff, 0xc9946a, 0xffc2dc, 0x9ccc3c, 0x4d8dff, 0xd98cf5, 0xffd9a0, 0x7fa6a3,
}

// At returns the colour for a place in a list.
func At(place int) Color { return colors[place%len(colors)] }

// OfFilms gives each film the colour of its first backer, so that a person has one colour from the lobby to the
// result. A person's colour comes from their place among people. A film whose colour is taken gets a spare one.
func OfFilms(films house.Lineup, people []identity.Name) []Color {
	given := make([]Color, len(films))
	for film, entry := range films {
		if len(entry.Backers) == 0 {
			continue
		}
		place := slices.IndexFunc(people, entry.Backers[0].Is)
		if place >= 0 && (len(films) > len(colors) || !slices.Contains(given, At(place))) {
			given[film] = At(place)
		}
	}
	for film := range given {
		for spare := film; given[film] == 0; spare++ {
			if spare == film+len(colors) || !slices.Contains(given, At(spare)) {
				given[film] = At(spare)
			}
		}
	}
	return given
}
