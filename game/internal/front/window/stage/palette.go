package stage

import (
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/tell/palette"
)

// A Palette has a colour for each film of a lineup. The nil Palette colours them by their order.
type Palette []ui.Color

// PaletteOf is palette.OfFilms for the stage.
func PaletteOf(films house.Lineup, people []identity.Name) (colors Palette) {
	for _, color := range palette.OfFilms(films, people) {
		colors = append(colors, ui.FromPalette(color))
	}
	return colors
}

// Of returns a film's colour.
func (p Palette) Of(film int) ui.Color {
	if film < len(p) {
		return p[film]
	}
	return ui.FilmColor(film)
}
