package paint

import (
	"encoding/binary"
	"image"
)

// Inks are sampled at the corners of square cells and interpolated between them, which makes clouds and glows cheap.
const (
	cellBits = 3
	cell     = 1 << cellBits
)

// A sample is a colour in 256ths of a level, with a running from 0 to opaque.
type sample struct{ r, g, b, a int32 }

const opaque = 1 << 16

func sampleOf(c Colour) sample {
	const full = 255 << 8
	return sample{
		int32(clamp(c.R) * full), int32(clamp(c.G) * full), int32(clamp(c.B) * full), int32(clamp(c.A)*opaque + 0.5),
	}
}

// towards returns the sample the given number of pixels from s on the way to t, a cell away.
func (s sample) towards(t sample, pixels int32) sample {
	return sample{
		s.r + (t.r-s.r)*pixels>>cellBits, s.g + (t.g-s.g)*pixels>>cellBits,
		s.b + (t.b-s.b)*pixels>>cellBits, s.a + (t.a-s.a)*pixels>>cellBits,
	}
}

// blend lays ink over an area, through the mask if there is one.
func (c *Canvas) blend(area image.Rectangle, mask *image.Alpha, ink Ink) {
	if area.Empty() {
		return
	}
	t := c.tools
	corners := (area.Dx()+cell-1)/cell + 1
	t.above, t.below = resized(t.above, corners), resized(t.below, corners)
	c.sampleRow(t.below, area.Min.X, area.Min.Y, ink)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		down := int32(y-area.Min.Y) % cell
		if down == 0 {
			Yield()
			t.above, t.below = t.below, t.above
			c.sampleRow(t.below, area.Min.X, y+cell, ink)
		}
		for i, x := 0, area.Min.X; x < area.Max.X; i, x = i+1, x+cell {
			n := min(cell, area.Max.X-x)
			covered := coverageAt(mask, x, y, n)
			if covered != 0 && c.clip != nil {
				covered = intersection(covered, coverageAt(c.clip, x, y, n))
			}
			if covered == 0 {
				continue
			}
			left, right := t.above[i].towards(t.below[i], down), t.above[i+1].towards(t.below[i+1], down)
			at := c.Picture.PixOffset(x, y)
			blendRun(c.Picture.Pix[at:at+4*n], left, right, covered, uint32(at))
		}
	}
}

func (c *Canvas) sampleRow(row []sample, x, y int, ink Ink) {
	unit := 1 / c.scale
	for i := range row {
		row[i] = sampleOf(ink.At((float64(x+i*cell)+0.5)*unit, (float64(y)+0.5)*unit))
	}
}

// A coverage holds a byte for each pixel across a cell, the leftmost lowest.
type coverage uint64

const solid = ^coverage(0)

func coverageAt(mask *image.Alpha, x, y, n int) coverage {
	if mask == nil {
		return solid
	}
	pix := mask.Pix[mask.PixOffset(x, y):]
	if n < cell {
		var padded [cell]uint8
		copy(padded[:], pix[:n])
		pix = padded[:]
	}
	return coverage(binary.LittleEndian.Uint64(pix))
}

func intersection(a, b coverage) coverage {
	if a == solid || b == solid || b == 0 {
		return a & b
	}
	var both coverage
	for shift := 0; shift < 64; shift += 8 {
		both |= (a >> shift & 0xff) * (b >> shift & 0xff) / 255 << shift
	}
	return both
}

// blendRun lays one row of a cell over pix. The place seeds the dither, which hides the steps of slow gradients.
func blendRun(pix []uint8, left, right sample, covered coverage, place uint32) {
	if left == (sample{}) && right == (sample{}) {
		return
	}
	dither := uint64(scramble(place)) * 0x9e3779b97f4a7c15
	step := sample{
		(right.r - left.r) / cell, (right.g - left.g) / cell, (right.b - left.b) / cell, (right.a - left.a) / cell,
	}
	if covered == solid && left.a == opaque && right.a == opaque {
		overwrite(pix, left, step, dither)
		return
	}
	for ; len(pix) >= 4; pix, covered, dither = pix[4:], covered>>8, dither>>8 {
		s, d := left, int32(dither&0xff)
		left = sample{s.r + step.r, s.g + step.g, s.b + step.b, s.a + step.a}
		if part := int32(covered & 0xff); part == 0 {
			continue
		} else if part < 0xff {
			s = sample{s.r * part >> 8, s.g * part >> 8, s.b * part >> 8, s.a * part >> 8}
		}
		if keep := opaque - s.a; keep > 0 {
			s.r += int32(pix[0]) * keep >> 8
			s.g += int32(pix[1]) * keep >> 8
			s.b += int32(pix[2]) * keep >> 8
			s.a += int32(pix[3]) * keep / 255
		}
		pix[0], pix[1], pix[2] = level((s.r+d)>>8), level((s.g+d)>>8), level((s.b+d)>>8)
		pix[3] = level((s.a*255>>8 + d) >> 8)
	}
}

// overwrite is blendRun where nothing shows through, as for most pixels. It keeps three channels in one word.
func overwrite(pix []uint8, from, step sample, dither uint64) {
	pack := func(s sample) uint64 { return uint64(int64(s.r) + int64(s.g)<<16 + int64(s.b)<<32) }
	const everyChannel = 1 | 1<<16 | 1<<32
	for rgb, by := pack(from), pack(step); len(pix) >= 4; pix, rgb, dither = pix[4:], rgb+by, dither>>8 {
		v := rgb + dither&0xff*everyChannel
		binary.LittleEndian.PutUint32(pix, uint32(v>>8&0xff|v>>16&0xff00|v>>24&0xff0000|0xff000000))
	}
}

func level(v int32) uint8 { return uint8(max(0, min(v, 255))) }
