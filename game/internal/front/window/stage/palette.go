package stage

import (
	"slices"

	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
)

// A Palette has a colour for each film of a lineup. The nil Palette colours them by their order.
type Palette []ui.Color

// PaletteOf gives each film the colour of its first backer, so that a person has one colour from the lobby to the
// result. A person's colour comes from their place among people. A film whose colour is taken gets a spare one.
func PaletteOf(films house.Lineup, people []identity.Name) Palette {
	const distinctColors = 16
	palette := make(Palette, len(films))
	for film, entry := range films {
		if len(entry.Backers) == 0 {
			continue
		}
		place := slices.IndexFunc(people, entry.Backers[0].Is)
		if place >= 0 && (len(films) > distinctColors || !slices.Contains(palette, ui.FilmColor(place))) {
			palette[film] = ui.FilmColor(place)
		}
	}
	for film := range palette {
		for spare := film; palette[film] == 0; spare++ {
			if spare == film+distinctColors || !slices.Contains(palette, ui.FilmColor(spare)) {
				palette[film] = ui.FilmColor(spare)
			}
		}
	}
	return palette
}

// Of returns a film's colour.
func (p Palette) Of(film int) ui.Color {
	if film < len(p) {
		return p[film]
	}
	return ui.FilmColor(film)
}

// People returns the names in the evening's rows, in the order that gives them their colours.
func People(rows []evening.Row) []identity.Name {
	names := make([]identity.Name, len(rows))
	for i, row := range rows {
		names[i] = row.Person
	}
	return names
}
