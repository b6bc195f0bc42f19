package nim

import (
	"strconv"

	"supersimbros/game/internal/window/stage"
	"supersimbros/game/internal/window/ui"
)

const (
	cardWidth = 336
	cardGap   = 12
	mostCards = 5
)

// drawPlate draws a player's name and, under party rules, its coins.
func (s *Scene) drawPlate(c *ui.Canvas, p *player, box ui.Rect) {
	radius := min(ui.Round, box.H/3)
	c.Fill(box, radius, ui.Ink.Mix(p.color, 0.35*p.raised))
	c.Border(box, radius, 2+2*p.raised, p.color)
	// Plates pass over each other as posters change places.
	style := ui.Style{Face: ui.Strong, Size: ui.Lead, Align: ui.AlignCentre, Users: true}
	style.Fleeting = s.beat == dealing || p.home.Centre().Sub(p.homeGoal.Centre()).Length() > 2
	words := box.Inset(18, 0)
	if box.W < 240 || box.H < 50 {
		style.Size, words = ui.Small, box.Inset(9, 0)
	}
	if s.props.Contest.Party {
		style.Align, words = ui.AlignLeft, drawCoins(c, words, p.coins, style)
	}
	c.Text(p.name, words, style)
}

// drawCoins draws a count of coins at the right of a box, and returns the rest.
func drawCoins(c *ui.Canvas, box ui.Rect, coins int, style ui.Style) ui.Rect {
	count := strconv.Itoa(coins)
	style.Align, style.Users = ui.AlignRight, false
	number, rest := box.CutRight(style.Size*0.68*float64(len(count)) + 4)
	icon, rest := rest.CutRight(style.Size)
	c.Text(count, number, style)
	drawCoin(c, icon.Centre(), style.Size*0.45)
	return rest
}

// drawFooter asks a person for a move. Otherwise it lists the latest to go out, after the mover's plate
// when the posters are too many to have their own.
func (s *Scene) drawFooter(c *ui.Canvas) {
	if s.Waiting() {
		s.drawPrompt(c)
		return
	}
	plates := 0
	if len(s.formation.Homes) > mostPlates && s.inPlay() {
		plates = 1
	}
	cards := min(len(s.fallen), mostCards-plates)
	row := ui.Around(footer().Centre(), float64(plates+cards)*(cardWidth+cardGap)-cardGap, footer().H-8)
	box := func(i int) ui.Rect { return ui.Box(row.X+float64(i)*(cardWidth+cardGap), row.Y, cardWidth, row.H) }
	if plates > 0 {
		s.drawPlate(c, s.mover, box(0))
	}
	for i := range cards {
		s.drawFallen(c, s.fallen[len(s.fallen)-1-i], box(plates+i))
	}
}

func (s *Scene) drawFallen(c *ui.Canvas, p *player, card ui.Rect) {
	c.Panel(card)
	poster, words := card.Inset(12, 4).CutLeft(48)
	s.props.Posters.Draw(c, p.film, stage.PosterBox(poster.At(0.4, 0.95), 36), stage.Look{Color: p.color, Dim: 0.4})
	stamp, words := words.CutRight(76)
	if p.name != p.title {
		var name ui.Rect
		name, words = words.CutBottom(30)
		c.Text(p.name, name, ui.Style{Size: ui.Small, Color: ui.Muted, Users: true})
	}
	c.Text(p.title, words, ui.Style{Face: ui.Display, Size: ui.Label, Color: ui.Soft, Users: true})
	drawStamp(c, p, stamp, 34)
}
