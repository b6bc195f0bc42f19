package share

import (
	"image"
	"image/color"
	"math/rand/v2"

	"supersimbros/game/internal/base/picture"
)

// The champion's poster, in pixels. It is no wider than one from Wikipedia can be stretched.
const (
	posterWidth, posterHeight = 270, 405
	posterLeft, posterTop     = 105, 176
)

var (
	paper = color.RGBA{0xf3, 0xec, 0xdc, 0xff}
	red   = color.RGBA{0xff, 0x6b, 0x6b, 0xff}
)

// fitted returns a poster scaled to fit the champion's place, whole and in its own shape, and standing on its floor.
func fitted(poster image.Image) *image.RGBA {
	size := poster.Bounds().Size()
	scale := min(posterWidth/float64(size.X), posterHeight/float64(size.Y))
	size = image.Pt(max(int(float64(size.X)*scale), 1), max(int(float64(size.Y)*scale), 1))
	printed := picture.Scale(poster, poster.Bounds(), size)
	printed.Rect = printed.Rect.Add(image.Pt(posterLeft+(posterWidth-size.X)/2, posterTop+posterHeight-size.Y))
	return printed
}

// hang frames the poster of a film that gets no jokes.
func (c *card) hang(poster image.Image) {
	printed := fitted(poster)
	printed.Rect = printed.Rect.Sub(image.Pt(0, 40))
	c.fill(rectangle(printed.Rect.Inset(-8)), gold)
	c.paint(rectangle(printed.Rect), printed)
}

// drawChampion draws the winner as the show has it: a poster with eyes, raised gloves and a crown. The more wear it
// has, the more it is torn. The tears keep to the edges, so that they spare the lettering.
func (c *card) drawChampion(poster image.Image, wear float64, chance *rand.Rand) {
	printed := fitted(poster)
	box := printed.Rect
	left, right, top, bottom := float64(box.Min.X), float64(box.Max.X), float64(box.Min.Y), float64(box.Max.Y)
	middle := (left + right) / 2

	c.fill(oval(xy{middle, bottom + 62}, 170, 16), color.RGBA{A: 0x70})
	for _, side := range [...]float64{-1, 1} {
		edge := middle + side*(right-left)/2
		hand, foot := xy{edge + side*52, top + 46 - side*14}, xy{middle + side*66, bottom + 44}
		c.fill(stroke(15, xy{edge - side*40, top + 190}, xy{edge + side*34, top + 168}, xy{edge + side*54, top + 118}, hand), paper)
		c.fill(stroke(15, xy{middle + side*52, bottom - 30}, foot), paper)
		c.outlined(oval(foot.plus(side*14, 2), 46, 18), gold)
		c.outlined(oval(hand.plus(0, 36), 20, 11), white)
		c.outlined(oval(hand, 33, 37), red)
		c.outlined(oval(hand.plus(-side*25, 10), 11, 15), red)
	}

	sheet := torn(box, wear, chance)
	c.outlined(sheet, paper)
	c.paint(shrunk(sheet, xy{middle, (top + bottom) / 2}, 0.965), printed)

	for _, side := range [...]float64{-1, 1} {
		eye := xy{middle + side*44, top - 18}
		if side > 0 && wear > 0.8 { // a black eye, swollen shut
			c.outlined(oval(eye, 40, 42), color.RGBA{0x8f, 0x6c, 0xd0, 0xff})
			c.fill(stroke(8, eye.plus(-24, 8), eye.plus(-8, -2), eye.plus(8, -2), eye.plus(24, 8)), ink)
			continue
		}
		c.outlined(oval(eye, 38, 42), white)
		c.fill(disc(eye.plus(12, 2), 15), ink)
		c.fill(disc(eye.plus(17, -4), 5), white)
	}
	base := xy{middle + 4, top - 58}
	c.outlined(shape{{
		base.plus(-62, -6), base.plus(-70, -84), base.plus(-26, -46), base.plus(14, -98), base.plus(40, -38), base.plus(92, -62), base.plus(62, 12),
	}}, gold)
	c.outlined(disc(base.plus(4, -24), 8), red)
}

// torn returns the outline of a sheet with bites out of its sides and, if it is badly worn, a corner gone.
func torn(box image.Rectangle, wear float64, chance *rand.Rand) shape {
	const teeth = 22 // on each side
	corners := rectangle(box)[0]
	height, deepest := float64(box.Dy()), wear*0.15*float64(box.Dx())
	var outline []xy
	side := func(from xy, down, inward float64, bites ...int) {
		for tooth := range teeth + 1 {
			depth := 0.0
			for _, bite := range bites {
				depth = max(depth, 1-float64(max(tooth-bite, bite-tooth))/3)
			}
			depth = deepest*depth*(0.55+0.45*float64(tooth%2)) + 4*wear*chance.Float64()
			outline = append(outline, from.plus(inward*depth, down*height*float64(tooth)/teeth))
		}
	}
	side(corners[1], 1, -1, 0, 1, 11+chance.IntN(3))
	side(corners[3], -1, 1, 0, 8+chance.IntN(2), 17+chance.IntN(3))
	return shape{outline}
}

// shrunk scales a shape of one polygon toward a point.
func shrunk(s shape, centre xy, scale float64) shape {
	smaller := make([]xy, len(s[0]))
	for i, p := range s[0] {
		smaller[i] = centre.plus((p.x-centre.x)*scale, (p.y-centre.y)*(1+scale)/2)
	}
	return shape{smaller}
}
