package stage

import (
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/ui"
)

// sharpest is how many units of the stage one pixel of a poster may cover before it looks blurred from a sofa.
const sharpest = 1.6

// Hang is Draw for a poster that is shown large. One with too few pixels for the box stays as small as is
// sharp, and a cinema's frame of bulbs fills the rest. The box should have PosterShape.
func (g *Gallery) Hang(c *ui.Canvas, film night.Film, box ui.Rect, look Look) {
	p := g.posters[film]
	if p == nil || p.source == nil || float64(p.source.Bounds().Dx())*sharpest > 0.9*box.W {
		g.Draw(c, film, box, look)
		return
	}
	width := max(min(float64(p.source.Bounds().Dx())*sharpest, 0.8*box.W), 0.62*box.W)
	poster := ui.Around(box.Centre(), width, width*PosterShape)
	margin := (box.W - width) / 2
	frame := poster.Inset(-margin, -margin)
	radius := margin * 0.5
	if look.Glow > 0.02 {
		c.Glow(frame, radius, 24+box.W*0.1, look.Color.Fade(0.8*look.Glow))
	}
	c.Fill(frame, radius, ui.Ink.Mix(look.Color, 0.14))
	c.Border(frame, radius, max(margin*0.12, 2), look.Color)
	drawBulbs(c, poster.Inset(-margin*0.47, -margin*0.47), margin*0.15)
	look.Glow, look.Color = 0, paper
	g.Draw(c, film, poster, look)
}

// drawBulbs sets bulbs evenly round a box, with one at each corner.
func drawBulbs(c *ui.Canvas, round ui.Rect, radius float64) {
	const across, down = 8, 12
	bulb := func(x, y float64) {
		at := round.At(x, y)
		c.Disc(at, radius*1.9, ui.Gold.Fade(0.16))
		c.Disc(at, radius, ui.Gold)
		c.Disc(at, radius*0.55, ui.White)
	}
	for i := range across + 1 {
		bulb(float64(i)/across, 0)
		bulb(float64(i)/across, 1)
	}
	for i := 1; i < down; i++ {
		bulb(0, float64(i)/down)
		bulb(1, float64(i)/down)
	}
}
