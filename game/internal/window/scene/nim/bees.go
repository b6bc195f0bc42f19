package nim

import (
	"math"

	"supersimbros/game/internal/window/ui"
)

const honey, honeyDark ui.Color = 0xffb52eff, 0xa85a0cff

func drawHive(c *ui.Canvas, centre ui.Point) {
	for i, width := range [...]float64{66, 94, 104, 96, 74, 42} {
		coil := ui.Around(centre.Add(ui.Pt(0, 44-17.5*float64(i))), width, 24)
		c.Fill(coil, 12, honeyDark)
		c.Fill(ui.Box(coil.X+2, coil.Y, coil.W-5, 18), 9, honey)
		c.Fill(ui.Box(coil.X+11, coil.Y+7, coil.W*0.26, 4), 2, ui.White.Fade(0.45))
	}
	c.Disc(centre.Add(ui.Pt(0, 16)), 18, honeyDark)
	c.Disc(centre.Add(ui.Pt(0, 17)), 14, ui.Ink)
}

// drawBee draws a bee that flies to the right when heading is positive.
func drawBee(c *ui.Canvas, at ui.Point, size, heading, now float64) {
	part := func(x, y, w, h float64) ui.Rect {
		return ui.Around(at.Add(ui.Pt(x*math.Copysign(size, heading), y*size)), w*size, h*size)
	}
	wing := 15 + 4*ui.Wave(now, 13)
	c.Oval(part(-5, -5-wing/2, 11, wing), ui.Soft.Fade(0.8))
	c.Oval(part(3, -5-wing/2, 11, wing), ui.White.Fade(0.9))
	c.Polygon(ui.Ink, part(-22, 1, 0, 0).Centre(), part(-12, -4, 0, 0).Centre(), part(-12, 5, 0, 0).Centre())
	c.Oval(part(0, 0, 33, 23), ui.Ink)
	c.Oval(part(0, 0, 29, 19), ui.Gold)
	c.Oval(part(-7, 0, 5, 18), ui.Ink)
	c.Oval(part(1, 0, 5, 20), ui.Ink)
	c.Oval(part(9, -2, 4, 4), ui.Ink)
}

// orbit returns where one bee of many is on its loop round a point, as a fraction of the loop's radius,
// and which way it is flying.
func orbit(bee int, now float64) (offset ui.Point, heading float64) {
	n := float64(bee)
	angle, wide := now*(3.4+1.3*math.Sin(n*5.1))+n*2.4, 0.8+0.25*math.Sin(n*7.7)
	return ui.Pt(wide*math.Cos(angle), 0.7*math.Sin(angle*1.3+n)), -math.Sin(angle)
}

func drawCircling(c *ui.Canvas, centre ui.Point, radius float64, bees int, size, now float64) {
	for bee := range bees {
		offset, heading := orbit(bee, now)
		drawBee(c, centre.Add(offset.Mul(radius)), size, heading, now+float64(bee)*0.31)
	}
}
