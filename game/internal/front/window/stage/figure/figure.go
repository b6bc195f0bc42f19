// Package figure holds the cartoons of the shows, as tables of shapes: a puppet's gloves and eyes, the things that
// are thrown, and what stands about on the stages. Each faces right, with y downward. One that is drawn in white
// and grey is meant to be tinted.
package figure

import (
	"math"

	"supersimbros/game/internal/front/window/ui"
)

const (
	white  ui.Color = 0xffffffff
	pale   ui.Color = 0xe2e2e2ff
	cream  ui.Color = 0xfff1d0ff
	steel  ui.Color = 0xaab4ccff
	slate  ui.Color = 0x5c6488ff
	coal   ui.Color = 0x34304eff
	black           = ui.Ink
	red    ui.Color = 0xf0454fff
	pink   ui.Color = 0xff8fb8ff
	orange ui.Color = 0xff8a2eff
	yellow ui.Color = 0xffd640ff
	green  ui.Color = 0x45b865ff
	lime   ui.Color = 0x9dff6eff
	ice    ui.Color = 0xb8f0ffff
	blue   ui.Color = 0x4d9dffff
	tan    ui.Color = 0xd9a766ff
	brown  ui.Color = 0x8d5836ff
)

// limb makes a small figure, which needs a bold outline.
func limb(parts ...ui.Part) *ui.Figure { return &ui.Figure{Ink: 0.1, Parts: parts} }

func thing(parts ...ui.Part) *ui.Figure { return &ui.Figure{Ink: 0.04, Parts: parts} }

// fine makes a figure that is drawn large.
func fine(parts ...ui.Part) *ui.Figure { return &ui.Figure{Ink: 0.012, Parts: parts} }

func bare(part ui.Part) ui.Part {
	part.Bare = true
	return part
}

// poly takes its corners as x, y, x, y.
func poly(color ui.Color, xy ...float64) ui.Part {
	part := ui.Part{Color: color}
	for i := 0; i < len(xy); i += 2 {
		part.Outline = append(part.Outline, ui.Pt(xy[i], xy[i+1]))
	}
	return part
}

func box(color ui.Color, left, top, right, bottom float64) ui.Part {
	return poly(color, left, top, right, top, right, bottom, left, bottom)
}

// slice is the part of an ellipse between two angles, in half turns clockwise from the right.
func slice(color ui.Color, x, y, across, down, from, to float64) ui.Part {
	part := ui.Part{Color: color}
	steps := int(math.Ceil((to - from) * (7 + 12*max(across, down))))
	for i := range steps + 1 {
		spoke := ui.Polar(1, math.Pi*ui.Lerp(from, to, float64(i)/float64(steps)))
		part.Outline = append(part.Outline, ui.Pt(x+spoke.X*across, y+spoke.Y*down))
	}
	return part
}

func oval(color ui.Color, x, y, across, down float64) ui.Part {
	part := slice(color, x, y, across, down, 0, 2)
	part.Outline = part.Outline[1:]
	return part
}

func disc(color ui.Color, x, y, radius float64) ui.Part { return oval(color, x, y, radius, radius) }

func dome(color ui.Color, x, y, across, up float64) ui.Part {
	return slice(color, x, y, across, up, 1, 2)
}

// bar is a line with round ends.
func bar(color ui.Color, x1, y1, x2, y2, radius float64) ui.Part {
	along := math.Atan2(y2-y1, x2-x1) / math.Pi
	part := slice(color, x2, y2, radius, radius, along-0.5, along+0.5)
	part.Outline = append(part.Outline, slice(color, x1, y1, radius, radius, along+0.5, along+1.5).Outline...)
	return part
}

func spikes(color ui.Color, x, y, outer, inner float64, count int) ui.Part {
	part := ui.Part{Color: color}
	for i := range 2 * count {
		radius := [2]float64{outer, inner}[i%2]
		part.Outline = append(part.Outline, ui.Pt(x, y).Add(ui.Polar(radius, math.Pi*(float64(i)/float64(count)-0.5))))
	}
	return part
}

// tangle is a ball of twigs.
func tangle(twigs int) (parts []ui.Part) {
	for i := range twigs {
		angle := float64(i) * 2.4
		from, to := ui.Polar(0.88, angle), ui.Polar(0.88, angle+0.9+0.6*float64(i%4))
		parts = append(parts, bare(bar([...]ui.Color{brown, tan}[i%2], from.X, from.Y, to.X, to.Y, 0.035)))
	}
	return parts
}

// blob gives some parts one outline between them.
func blob(parts ...ui.Part) []ui.Part {
	for _, part := range parts {
		parts = append(parts, bare(part))
	}
	return parts
}

// The parts of a puppet.
var (
	Glove = limb(append(blob(oval(pale, 0.16, 0.04, 0.72, 0.62), bar(pale, -0.15, -0.42, 0.2, -0.6, 0.26)),
		bare(bar(0x9a9a9aff, 0.02, -0.3, 0.42, -0.42, 0.04)), bare(oval(white, 0.45, 0.05, 0.2, 0.3)), box(white, -0.86, -0.4, -0.5, 0.44))...)
	Shoe = limb(append(blob(dome(pale, 0.2, 0.3, 0.66, 0.58), bar(pale, -0.45, -0.28, -0.45, 0.05, 0.32)),
		bare(oval(white, 0.42, 0, 0.2, 0.12)), bar(white, -0.7, 0.38, 0.74, 0.38, 0.13))...)
	Eye   = limb(oval(white, 0, 0, 0.8, 0.88))
	Pupil = limb(bare(disc(black, 0, 0, 0.9)), bare(disc(white, 0.3, -0.35, 0.26)))
	Brow  = limb(bar(white, -0.7, 0, 0.7, 0, 0.17))

	LowLid  = limb(slice(pale, 0, 0, 0.8, 0.88, 0.98, 2.02))
	HighLid = limb(slice(pale, 0, 0, 0.8, 0.88, 1.13, 1.87))
	ShutEye = limb(oval(pale, 0, 0, 0.8, 0.88), bare(bar(black, -0.6, 0.2, 0, 0.42, 0.09)), bare(bar(black, 0, 0.42, 0.6, 0.2, 0.09)))

	Wince  = limb(bare(bar(black, -0.4, -0.42, 0.42, 0, 0.13)), bare(bar(black, -0.4, 0.42, 0.42, 0, 0.13)))
	Smile  = limb(bare(bar(black, -0.45, 0.2, 0, -0.28, 0.13)), bare(bar(black, 0.45, 0.2, 0, -0.28, 0.13)))
	Cross  = limb(bare(bar(black, -0.4, -0.4, 0.4, 0.4, 0.13)), bare(bar(black, -0.4, 0.4, 0.4, -0.4, 0.13)))
	Spiral = limb(bare(disc(black, 0, 0, 0.66)), bare(disc(white, 0.07, 0, 0.5)), bare(disc(black, 0, 0, 0.34)), bare(disc(white, 0.07, 0, 0.18)))

	Sweat   = limb(append(blob(disc(ice, 0, 0.35, 0.5), poly(ice, 0, -0.75, 0.44, 0.1, -0.44, 0.1)), bare(disc(white, -0.15, 0.35, 0.14)))...)
	Star    = limb(spikes(yellow, 0, 0.04, 0.8, 0.4, 5))
	Plaster = thing(bar(0xf0c9a0ff, -0.6, -0.45, 0.6, 0.45, 0.24), bar(0xf7d9b8ff, -0.6, 0.45, 0.6, -0.45, 0.24), bare(disc(tan, 0, 0, 0.13)))
	Crown   = thing(poly(yellow, -0.7, 0.55, -0.88, -0.45, -0.36, -0.02, 0, -0.7, 0.36, -0.02, 0.88, -0.45, 0.7, 0.55),
		bar(orange, -0.66, 0.58, 0.66, 0.58, 0.12), disc(red, 0, 0.15, 0.14))
)
