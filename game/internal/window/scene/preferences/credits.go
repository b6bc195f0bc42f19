package preferences

import (
	"context"
	"image"

	"supersimbros/assets/credits"
	"supersimbros/game/internal/catalog"
	"supersimbros/game/internal/window/ui"
)

const makersCredit = "The game is Drew Edgette’s. The nim problem is sniffnoy’s."

const logoRoom = 136

func decodeLogo(context.Context) (*image.RGBA, error) {
	return ui.Shrink(credits.TMDBLogo(), logoRoom), nil
}

func (s *Scene) drawCredits(c *ui.Canvas) {
	const logoHeight = 76
	c.Panel(creditsBox())
	mark, words := creditsBox().Inset(28, 20).CutLeft(logoRoom)
	if s.logo != nil {
		width := logoHeight * float64(s.logo.Rect.Dx()) / float64(s.logo.Rect.Dy())
		c.Picture(s.logo, ui.Box(mark.X, mark.Centre().Y-logoHeight/2, width, logoHeight), ui.White)
	}
	style := ui.Style{Size: ui.Small, Color: ui.Soft}
	c.Text(catalog.TMDBCredit, words.Cell(0, 1, 2, 0), style)
	c.Text(catalog.JustWatchCredit+" "+makersCredit, words.Cell(1, 1, 2, 0), style)
}
