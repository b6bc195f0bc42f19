package stage

import (
	"slices"

	"supersimbros/engine"
	"supersimbros/game/internal/commentary"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/window/stage/puppet"
	"supersimbros/game/internal/window/ui"
)

// How worn a poster is when it first creases, creases again, loses a corner and loses another.
const (
	creased, crumpled = 0.35, 0.55
	torn, tattered    = 0.7, 0.85

	paper ui.Color = 0xf3ecdcff
)

// A Look is the state a poster is drawn in. All but Color run from 0 to 1.
type Look struct {
	Color ui.Color // the film's, for the frame
	Glow  float64
	Wear  float64 // it creases, then tears
	Flash float64
	Dim   float64
}

// PosterBox returns the box of a poster of some width that stands on a point.
func PosterBox(foot ui.Point, width float64) ui.Rect {
	return ui.Box(foot.X-width/2, foot.Y-width*PosterShape, width, width*PosterShape)
}

// Draw draws a film's poster. The box should have PosterShape.
func (g *Gallery) Draw(c *ui.Canvas, film night.Film, box ui.Rect, look Look) {
	radius, frame := box.W*0.045, min(max(box.W*0.024, 2), 12)
	if look.Glow > 0.02 {
		c.Glow(box, radius, 24+box.W*0.1, look.Color.Fade(0.8*look.Glow))
	}
	outline, rips := tear(c.AppendRounded(make([]ui.Point, 0, 32), box, radius), box, look.Wear)
	shade := ui.White.Mix(ui.Ink, 0.62*look.Dim)
	if picture := g.print(film, box.W*c.Scale()); picture != nil {
		c.Cutout(picture, box, shade, outline)
	} else {
		c.Star(ui.Ink.Mix(look.Color, 0.25), box.Centre(), outline...)
	}
	crease(c, box, look.Wear)
	c.Outline(frame, look.Color.Mix(ui.Ink, 0.6*look.Dim), outline...)
	for _, rip := range rips {
		c.Line(frame*1.25, paper.Mix(ui.Ink, 0.6*look.Dim), rip...)
	}
	if look.Flash > 0.02 {
		c.Star(ui.White.Fade(look.Flash), box.Centre(), outline...)
	}
}

// DrawPuppet draws a puppet with a film's poster.
func (g *Gallery) DrawPuppet(c *ui.Canvas, film night.Film, p *puppet.Puppet) {
	// One print serves whatever the camera does, so that a small poster is printed with some to spare.
	const closeWidth = 230
	p.Draw(c, g.print(film, max(p.Width, min(1.5*p.Width, closeWidth))*c.Scale()))
}

// DrawDancer draws a film as a winner that has been dancing for some seconds, with a poster of some width and its
// feet on a point. It stands puppet.Height widths tall, and jumps higher. The seed chooses the dance.
func (g *Gallery) DrawDancer(c *ui.Canvas, film night.Film, color ui.Color, foot ui.Point, width float64, seed engine.Seed, age float64) {
	p := puppet.Puppet{Foot: foot, Width: width, Facing: 1, Color: color, Now: age, Sober: commentary.Sober(g.Genres(film))}
	celebrate(&p, puppet.Dances[seed%engine.Seed(len(puppet.Dances))], age)
	p.DrawShadow(c, foot.Y)
	g.DrawPuppet(c, film, &p)
}

// tear returns what is left of a poster's outline, and the ragged parts of it. The title, at the foot, is spared.
func tear(outline []ui.Point, box ui.Rect, wear float64) (_ []ui.Point, rips [][]ui.Point) {
	corner := len(outline) / 4
	if wear >= torn {
		rip := []ui.Point{
			box.At(0.6, 0), box.At(0.67, 0.06), box.At(0.74, 0.055), box.At(0.77, 0.13),
			box.At(0.87, 0.14), box.At(0.9, 0.22), box.At(1, 0.25),
		}
		outline, rips = slices.Replace(outline, corner, 2*corner, rip...), append(rips, rip)
	}
	if wear >= tattered {
		rip := []ui.Point{
			box.At(0, 0.58), box.At(0.09, 0.55), box.At(0.13, 0.51), box.At(0.26, 0.48),
			box.At(0.15, 0.45), box.At(0.1, 0.4), box.At(0, 0.38),
		}
		outline, rips = append(outline, rip...), append(rips, rip)
	}
	return outline, rips
}

func crease(c *ui.Canvas, box ui.Rect, wear float64) {
	fold := func(path ...ui.Point) {
		width := max(box.W*0.008, 1)
		if width > 1.2 { // on a small poster the fold's shadow cannot be seen
			c.With(ui.Pose{Shift: ui.Pt(width, width)}, func() { c.Line(width*1.5, ui.Ink.Fade(0.4), path...) })
		}
		c.Line(width, paper.Fade(0.6), path...)
	}
	if wear >= creased {
		fold(box.At(0.02, 0.2), box.At(0.3, 0.27), box.At(0.52, 0.38), box.At(0.98, 0.47))
	}
	if wear >= crumpled {
		fold(box.At(0.44, 0.01), box.At(0.52, 0.38), box.At(0.3, 0.48), box.At(0.02, 0.7))
		fold(box.At(0.52, 0.38), box.At(0.74, 0.58), box.At(0.98, 0.66))
	}
}

// Shadow draws the shadow, on a floor, of a poster that stands on it or jumps above it.
func Shadow(c *ui.Canvas, poster ui.Rect, floor float64) {
	near := 1 - ui.Span(floor-poster.Bottom(), 0, 400)
	width := poster.W * ui.Lerp(0.6, 1.15, near)
	c.Oval(ui.Around(ui.Pt(poster.Centre().X, floor), width, min(width*0.14, 26)), ui.Ink.Fade(0.5*near))
}
