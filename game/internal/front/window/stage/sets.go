package stage

import (
	"math"

	"supersimbros/assets/art"
	"supersimbros/game/internal/front/window/stage/figure"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

// A Set is the platform that goes with a landscape, what stands about on it, and its own knockout.
type Set struct {
	Knockout *puppet.Act // nil for none

	far, near, hull ui.Color   // the deck, back to front, and what is under it
	seams           int        // across the deck
	rails           []ui.Color // along its back edge, lowest first
	fringe          ui.Color   // teeth that hang from its front edge
	lamps           ui.Color   // along that edge
	dressing        []dressing
}

// A dressing stands at the back of a set. Across runs from −1 to 1.
type dressing struct {
	figure       *ui.Figure
	across, size float64
	tint         ui.Color
}

// sets has a row for each landscape. The first is for a picture.
var sets = [...]Set{
	{far: 0x635a9cff, near: 0x3b3468ff, hull: 0x272050ff, seams: 12},
	art.Dusk: {
		Knockout: puppet.Eagle, far: 0x5f86c9ff, near: 0x35549cff, hull: 0x7a1f3aff, seams: 1, rails: []ui.Color{0x4d9dffff, ui.White, 0xf0454fff},
		dressing: []dressing{{figure.Post, -0.99, 120, 0}, {figure.Post, 0.99, 120, 0}},
	},
	art.City: {
		Knockout: puppet.Lightning, far: 0x4a4a6aff, near: 0x2b2b45ff, hull: 0x1d1838ff, seams: 7, rails: []ui.Color{0x5c6488ff}, lamps: 0xff6ec7ff,
		dressing: []dressing{{figure.Tank, -0.93, 190, 0}, {figure.Aerial, 0.96, 170, 0}, {figure.Aerial, 0.84, 100, 0}},
	},
	art.Desert: {
		Knockout: puppet.Tumbleweed, far: 0xc08a4eff, near: 0x8d5836ff, hull: 0x4a2a1cff, seams: 26, rails: []ui.Color{0x6b4228ff, 0x6b4228ff},
		dressing: []dressing{{figure.Cactus, -0.96, 150, 0}, {figure.Barrel, 0.97, 75, 0}, {figure.Cactus, 0.86, 90, 0}},
	},
	art.Forest: {
		Knockout: puppet.Grave, far: 0x4c6a58ff, near: 0x2b4038ff, hull: 0x231c2eff, seams: 1, fringe: 0x2f5a3cff,
		dressing: []dressing{{figure.Tomb, -0.96, 95, 0}, {figure.Pumpkin, -0.84, 48, 0}, {figure.Tomb, 0.85, 70, 0}, {figure.Pumpkin, 0.98, 62, 0}},
	},
	art.Aurora: {
		Knockout: puppet.Frost, far: 0xa9d4f0ff, near: 0x5f93c8ff, hull: 0x274a82ff, seams: 4, fringe: 0xb8f0ffff,
		dressing: []dressing{{figure.Crystal, -0.95, 130, 0xb8f0ffff}, {figure.Penguin, 0.98, 66, 0}, {figure.Penguin, 0.89, 42, 0}},
	},
	art.Planet: {
		Knockout: puppet.Abduction, far: 0x7d88a8ff, near: 0x474f70ff, hull: 0x232a48ff, seams: 10, lamps: 0x9dff6eff,
		dressing: []dressing{{figure.Rocket, -0.96, 190, 0}, {figure.Crystal, 0.95, 90, 0xd98cf5ff}},
	},
	art.Sea: {
		Knockout: puppet.Shark, far: 0xa98f70ff, near: 0x6e5640ff, hull: 0x1c3560ff, seams: 30, rails: []ui.Color{0xfff1d0ff}, fringe: 0x2f7a6aff,
		dressing: []dressing{{figure.Mast, 0.93, 220, 0}, {figure.Buoy, -0.96, 62, 0}, {figure.Barrel, -0.85, 55, 0}},
	},
	art.Volcano: {
		Knockout: puppet.Lava, far: 0x54404cff, near: 0x2e2230ff, hull: 0x24121cff, seams: 9, fringe: 0xff7a2eff,
		dressing: []dressing{{figure.Crystal, -0.95, 120, 0x5a4658ff}, {figure.Flame, -0.85, 45, 0}, {figure.Crystal, 0.96, 90, 0x5a4658ff}, {figure.Flame, 0.87, 58, 0}},
	},
}

// Set returns the set that goes with the backdrop.
func (p Props) Set() *Set {
	if p.Mood == nil {
		return &sets[0]
	}
	return &sets[p.Mood()]
}

// Half the deck's width, at its back and its front.
const farHalf, nearHalf = 790.0, 880.0

func trapezium(top, topHalf, bottom, bottomHalf float64) [4]ui.Point {
	const centre = ui.Width / 2
	return [...]ui.Point{{X: centre - topHalf, Y: top}, {X: centre + topHalf, Y: top}, {X: centre + bottomHalf, Y: bottom}, {X: centre - bottomHalf, Y: bottom}}
}

// deckDepth is how far the deck reaches up the screen, behind the feet of those who stand on it.
const deckDepth = 46

// Draw draws the whole set, on which posters stand at the height floor. The backdrop's light is glow.
func (s *Set) Draw(c *ui.Canvas, floor float64, glow ui.Color) {
	s.DrawPlatform(c, floor, glow)
	s.DrawDressing(c, floor)
}

// DrawPlatform draws the floating platform with nothing on it.
func (s *Set) DrawPlatform(c *ui.Canvas, floor float64, glow ui.Color) {
	back, front := floor-deckDepth, floor+30
	lip := front + 24
	hull, deck, edge := trapezium(lip-1, nearHalf-26, front+120, nearHalf-220), trapezium(back, farHalf, front, nearHalf), trapezium(front, nearHalf, lip, nearHalf)
	for i, color := range s.rails {
		up := ui.Pt(0, -48-60*float64(i))
		c.Line(7, color.Mix(ui.Ink, 0.35), deck[0].Add(up), deck[1].Add(up))
	}
	for i := 0; i <= 10 && len(s.rails) > 0 && s.seams > 1; i++ {
		post := deck[0].Toward(deck[1], float64(i)/10)
		c.Line(9, s.rails[0].Mix(ui.Ink, 0.45), post, post.Sub(ui.Pt(0, 60*float64(len(s.rails)))))
	}
	c.Gradient(s.hull, s.hull.Mix(ui.Ink, 0.7).Fade(0.6), hull[:]...)
	c.Gradient(s.far.Mix(glow, 0.12), s.near, deck[:]...)
	for i := 1; i < s.seams; i++ {
		across := float64(i) / float64(s.seams)
		c.Line(2, ui.Ink.Fade(0.25), deck[0].Toward(deck[1], across), deck[3].Toward(deck[2], across))
	}
	c.Gradient(s.hull.Mix(glow, 0.3), s.hull, edge[:]...)
	c.Line(4, s.far.Mix(ui.White, 0.5), edge[0], edge[1])
	s.drawTrim(c, edge[0], edge[1])
}

// DrawDressing draws what stands about on the platform.
func (s *Set) DrawDressing(c *ui.Canvas, floor float64) {
	for _, d := range s.dressing {
		tint := d.tint
		if tint == 0 {
			tint = ui.White
		}
		at := ui.Pt(ui.Width/2+d.across*farHalf, floor-deckDepth+14-d.size*0.93)
		c.Figure(d.figure, ui.Placing{At: at, Size: d.size, Mirrored: d.across > 0, Tint: tint.Mix(ui.Ink, 0.5)})
	}
}

func (s *Set) drawTrim(c *ui.Canvas, left, right ui.Point) {
	const count = 29
	for i := range count {
		at := left.Toward(right, (float64(i)+0.5)/count)
		if s.fringe != 0 {
			length, half := 40+26*math.Sin(float64(i*i)), 18+12*math.Cos(float64(i*i*i))
			c.Gradient(s.fringe, s.fringe.Mix(s.hull, 0.6), at.Add(ui.Pt(-half, 2)), at.Add(ui.Pt(half, 2)), at.Add(ui.Pt(half/3, length)))
		}
		if s.lamps != 0 {
			c.Line(8, s.lamps, at.Add(ui.Pt(-16, 13)), at.Add(ui.Pt(16, 13)))
		}
	}
}

// DrawPerch draws a small deck to match the platform, on top of a box. A poster stands on the box's top edge.
func (s *Set) DrawPerch(c *ui.Canvas, front ui.Rect, glow ui.Color) {
	const depth = 14
	back := front.Inset(depth, 0).Move(ui.Pt(0, -depth))
	c.Gradient(s.far.Mix(glow, 0.12), s.near, back.At(0, 0), back.At(1, 0), front.At(1, 0), front.At(0, 0))
	c.Line(3, s.far.Mix(ui.White, 0.5), front.At(0, 0), front.At(1, 0))
}

// Ledge draws a thin upper tier of some width, for a crowd.
func Ledge(c *ui.Canvas, floor, width float64, glow ui.Color) {
	slab := ui.Around(ui.Pt(ui.Width/2, floor+7), width, 30)
	c.Gradient(sets[0].far.Fade(0.92), sets[0].near.Fade(0.92), slab.At(0.015, 0), slab.At(0.985, 0), slab.At(1, 1), slab.At(0, 1))
	c.Line(3, glow.Mix(ui.White, 0.6), slab.At(0, 1), slab.At(1, 1))
}
