package nim

import (
	"math"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/front/window/ui"
)

const (
	leafGreen, leafDark ui.Color = 0x58c96bff, 0x2c8a55ff
	coinFace, coinEdge  ui.Color = 0xffdf70ff, 0xc98a12ff

	fruitRadius = 42
)

// A fruit is one kind's looks. Each pile has a kind of its own, told from the next by shape and by colour.
type fruit struct {
	light, shade ui.Color
	tall         float64 // height over width
	taper        float64 // how much wider it is below than above
	waist        float64
	dimple       float64 // at the stalk
	pips         bool
}

func fruitOf(round int) fruit {
	kinds := [...]fruit{
		{light: 0xff7a5cff, shade: 0xc21f3aff, tall: 0.98, taper: -0.1, dimple: 0.24},             // apple
		{light: 0xdff06aff, shade: 0x62a833ff, tall: 1.14, taper: 0.42, waist: 0.26},              // pear
		{light: 0xc88cffff, shade: 0x5b2fb0ff, tall: 1.04, dimple: 0.1, waist: 0.1},               // plum
		{light: 0xff6f91ff, shade: 0xd01648ff, tall: 1.04, taper: -0.42, dimple: 0.1, pips: true}, // strawberry
	}
	return kinds[round%len(kinds)]
}

func drawObject(c *ui.Canvas, object nim.Object, round int, centre ui.Point) {
	switch object {
	case nim.Fruit:
		fruitOf(round).draw(c, centre)
	case nim.Coin:
		drawCoin(c, centre, fruitRadius-2)
	case nim.Hive:
		drawHive(c, centre)
	case nim.Nothing:
	}
}

func (f fruit) draw(c *ui.Canvas, centre ui.Point) {
	var outline [36]ui.Point
	for i := range outline {
		p := ui.Polar(1, 2*math.Pi*float64(i)/float64(len(outline)))
		width := 1 + f.taper*p.Y - f.waist*math.Exp(-5*(p.Y+0.25)*(p.Y+0.25))
		dent := f.dimple * math.Exp(-9*p.X*p.X) * (0.7 - 0.3*p.Y)
		outline[i] = centre.Add(ui.Pt(p.X*width, p.Y*(f.tall-dent)).Mul(fruitRadius))
	}
	// Ever smaller and lighter copies, drawn toward the light, round it.
	const coats = 6
	shine := centre.Add(ui.Pt(-0.3*(1-f.waist), f.taper*0.5-0.34).Mul(fruitRadius))
	for coat := range coats {
		depth := float64(coat) / (coats - 1)
		c.With(ui.Pose{Pivot: shine, Grow: -0.5 * depth}, func() {
			c.Star(f.shade.Mix(f.light, depth), centre, outline[:]...)
		})
	}
	c.With(ui.Pose{Pivot: shine, Turn: 0.5}, func() {
		c.Oval(ui.Around(shine.Add(ui.Pt(-6, 0)), 10, 19), ui.White.Fade(0.7))
	})
	top := outline[len(outline)*3/4].Add(ui.Pt(0, 3))
	if f.pips {
		for i := range 11 {
			pip := ui.Polar(8.5*math.Sqrt(float64(i)+0.5), float64(i)*2.4)
			c.Oval(ui.Around(centre.Add(ui.Pt(pip.X*(1-pip.Y/70), pip.Y+2)), 4, 6), coinFace)
		}
		for _, angle := range [...]float64{0.15, math.Pi - 0.15, 0.95, math.Pi - 0.95} {
			drawLeaf(c, top, 27, angle, leafGreen)
		}
		return
	}
	c.Line(5, barkLight, top, top.Add(ui.Pt(0, -12)))
	drawLeaf(c, top.Add(ui.Pt(1, -6)), 32, -0.35, leafGreen)
}

func drawLeaf(c *ui.Canvas, stalk ui.Point, length, angle float64, color ui.Color) {
	along, across := ui.Polar(length, angle), ui.Polar(length, angle+math.Pi/2)
	at := func(a, b float64) ui.Point { return stalk.Add(along.Mul(a)).Add(across.Mul(b)) }
	c.Polygon(color, at(0, 0), at(0.2, -0.19), at(0.45, -0.25), at(0.72, -0.18), at(1, 0),
		at(0.72, 0.18), at(0.45, 0.25), at(0.2, 0.19))
	c.Line(1.5, ui.Ink.Fade(0.3), at(0.05, 0), at(0.8, 0))
}

func drawCoin(c *ui.Canvas, centre ui.Point, radius float64) {
	c.Disc(centre, radius, coinEdge)
	c.Disc(centre.Sub(ui.Pt(0, radius*0.04)), radius*0.92, coinFace)
	c.Disc(centre, radius*0.72, coinEdge.Mix(coinFace, 0.45))
	star := ui.FivePoints(centre, 0.56*radius, 0.25*radius)
	c.Star(coinFace.Mix(ui.White, 0.6), centre, star[:]...)
}
