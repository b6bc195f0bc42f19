package stage

import (
	"supersimbros/engine"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/identity"
)

const paper ui.Color = 0xf3ecdcff

// A Look is the state that a poster with no limbs is drawn in. All but Color run from 0 to 1.
type Look struct {
	Color ui.Color // the film's, for the frame
	Glow  float64
	Dim   float64
}

// PosterBox returns the box of a poster of some width that stands on a point.
func PosterBox(foot ui.Point, width float64) ui.Rect {
	return ui.Box(foot.X-width/2, foot.Y-width*PosterShape, width, width*PosterShape)
}

// Draw draws a film's poster. The box should have PosterShape.
func (g *Gallery) Draw(c *ui.Canvas, film identity.Film, box ui.Rect, look Look) {
	radius, frame := box.W*0.045, min(max(box.W*0.024, 2), 12)
	if look.Glow > 0.02 {
		c.Glow(box, radius, 24+box.W*0.1, look.Color.Fade(0.8*look.Glow))
	}
	outline := c.AppendRounded(make([]ui.Point, 0, 32), box, radius)
	shade := ui.White.Mix(ui.Ink, 0.62*look.Dim)
	if picture := g.print(film, box.W*c.Scale()); picture != nil {
		c.Cutout(picture, box, shade, outline)
	} else {
		c.Star(ui.Ink.Mix(look.Color, 0.25), box.Centre(), outline...)
	}
	c.Outline(frame, look.Color.Mix(ui.Ink, 0.6*look.Dim), outline...)
}

// DrawPuppet draws a puppet with a film's poster.
func (g *Gallery) DrawPuppet(c *ui.Canvas, film identity.Film, p *puppet.Puppet) {
	// One print serves whatever the camera does, so that a small poster is printed with some to spare.
	const closeWidth = 230
	p.Draw(c, g.print(film, max(p.Width, p.Widest, min(1.25*p.Width, closeWidth))*c.Scale()))
}

// DrawDancer draws a film as a winner that has been dancing for some seconds, with a poster of some width and its
// feet on a point. It stands puppet.Height widths tall, and jumps higher. The seed chooses the dance.
func (g *Gallery) DrawDancer(c *ui.Canvas, film identity.Film, color ui.Color, foot ui.Point, width float64, seed engine.Seed, age float64) {
	p := puppet.Puppet{Foot: foot, Width: width, Facing: 1, Color: color, Now: age, Sober: g.Sober(film)}
	celebrate(&p, puppet.Dances[seed%engine.Seed(len(puppet.Dances))], age)
	p.DrawShadow(c, foot.Y)
	g.DrawPuppet(c, film, &p)
}

// sharpest is how many units of the stage one pixel of a poster may cover before it looks blurred from a sofa.
const sharpest = 1.6

// Hang is Draw for a poster that is shown large. One with too few pixels for the box stays as small as is
// sharp, and a cinema's frame of bulbs fills the rest. The box should have PosterShape.
func (g *Gallery) Hang(c *ui.Canvas, film identity.Film, box ui.Rect, look Look) {
	p := g.posters[film]
	if p == nil || p.source == nil || float64(p.source.Size.X)*sharpest > 0.9*box.W {
		g.Draw(c, film, box, look)
		return
	}
	width := max(min(float64(p.source.Size.X)*sharpest, 0.8*box.W), 0.62*box.W)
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
