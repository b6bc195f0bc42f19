package lobby

import (
	"context"
	"image"

	logos "supersimbros/assets/credits"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services/catalog"
)

const logoWidth = 84

// credits name the sources of what is on show.
type credits struct {
	due   catalog.Credit // for the rows
	asked bool
	logo  *image.RGBA
}

func creditsHeight(credit catalog.Credit) float64 {
	if credit == catalog.CreditWikipedia {
		return 44
	}
	return 104
}

func (k *credits) follow(props *Props, now *evening.Snapshot) {
	k.due = 0
	for _, row := range now.Rows {
		k.due |= row.Match.Details.Credit
	}
	if !k.asked && (k.due | props.Catalog.Credit()).NeedsLogo() {
		k.asked = true
		ui.Go(props.Work, func(context.Context) (*image.RGBA, error) {
			return ui.Shrink(logos.TMDBLogo(), logoWidth), nil
		}, func(logo *image.RGBA, _ error) { k.logo = logo })
	}
}

func (k *credits) draw(c *ui.Canvas, box ui.Rect, offers []*offer) {
	credit := k.due
	for _, o := range offers {
		credit |= o.credit
	}
	if credit == 0 {
		return
	}
	c.Fill(box, ui.RoundSmall, ui.Glass)
	words := box.Inset(14, 0)
	if credit.NeedsLogo() && k.logo != nil {
		var left ui.Rect
		left, words = words.CutLeft(logoWidth + 20)
		height := logoWidth * float64(k.logo.Rect.Dy()) / float64(k.logo.Rect.Dx())
		c.Picture(k.logo, ui.Box(left.X, left.Centre().Y-height/2, logoWidth, height), ui.White) // TMDB allows no tint.
	}
	c.Text(credit.String(), words, ui.Style{Size: ui.Small, Color: ui.Soft, Lines: 4})
}
