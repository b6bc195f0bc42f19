package paint

import (
	"image/color"
	"math"
)

// A Colour is sRGB from 0 to 1, premultiplied by its opacity. The zero value is clear.
type Colour struct{ R, G, B, A float64 }

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Colour {
	return Colour{float64(rgb>>16&0xff) / 255, float64(rgb>>8&0xff) / 255, float64(rgb&0xff) / 255, 1}
}

// At makes a colour a flat Ink.
func (c Colour) At(_, _ float64) Colour { return c }

// Alpha returns c thinned to the given opacity.
func (c Colour) Alpha(a float64) Colour { return Colour{c.R * a, c.G * a, c.B * a, c.A * a} }

// Light returns c as light, which adds to an opaque picture instead of covering it.
func (c Colour) Light(strength float64) Colour {
	return Colour{c.R * strength, c.G * strength, c.B * strength, 0}
}

// Mix returns the colour a fraction t of the way from c to d.
func (c Colour) Mix(d Colour, t float64) Colour {
	return Colour{Lerp(c.R, d.R, t), Lerp(c.G, d.G, t), Lerp(c.B, d.B, t), Lerp(c.A, d.A, t)}
}

// Over returns c laid on top of under.
func (c Colour) Over(under Colour) Colour {
	under = under.Alpha(1 - c.A)
	return Colour{c.R + under.R, c.G + under.G, c.B + under.B, c.A + under.A}
}

// Bytes returns c with eight bits a channel.
func (c Colour) Bytes() color.RGBA {
	eight := func(v float64) uint8 { return uint8(clamp(v)*255 + 0.5) }
	return color.RGBA{eight(c.R), eight(c.G), eight(c.B), eight(c.A)}
}

// A Ramp is a run of two or more evenly spaced colours.
type Ramp []Colour

// Hexes returns the ramp through the given opaque colours.
func Hexes(rgbs ...uint32) Ramp {
	ramp := make(Ramp, len(rgbs))
	for i, rgb := range rgbs {
		ramp[i] = Hex(rgb)
	}
	return ramp
}

// Tone returns the colour at t, from 0 to 1 along the ramp.
func (r Ramp) Tone(t float64) Colour {
	t = clamp(t) * float64(len(r)-1)
	i := min(int(t), len(r)-2)
	return r[i].Mix(r[i+1], t-float64(i))
}

// Lerp returns the number a fraction t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Smooth eases from 0, where v is at from, to 1, where it is at to.
func Smooth(from, to, v float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

func clamp(v float64) float64 {
	if v > 1 {
		return 1
	}
	if v > 0 {
		return v
	}
	return 0
}

// An Ink gives a colour to every point. It is sampled only every few pixels, so it should have no hard edges.
type Ink interface{ At(x, y float64) Colour }

// A Shader is an Ink written as a function.
type Shader func(x, y float64) Colour

// At returns the shader's colour at a point.
func (s Shader) At(x, y float64) Colour { return s(x, y) }

// Down runs through the colours from the height top to the height bottom.
func Down(top, bottom float64, colours ...Colour) Shader {
	return Along(0, top, 0, bottom, colours...)
}

// Along runs through the colours from one point to another.
func Along(x0, y0, x1, y1 float64, colours ...Colour) Shader {
	dx, dy := x1-x0, y1-y0
	scale := 1 / (dx*dx + dy*dy)
	return func(x, y float64) Colour { return Ramp(colours).Tone(((x-x0)*dx + (y-y0)*dy) * scale) }
}

// Around runs through the colours from a centre out to a radius.
func Around(cx, cy, radius float64, colours ...Colour) Shader {
	return func(x, y float64) Colour { return Ramp(colours).Tone(distance(x-cx, y-cy) / radius) }
}

// Halo is a colour that dies away from a centre, as light does, to nothing at the radius.
func Halo(cx, cy, radius float64, c Colour) Shader {
	return func(x, y float64) Colour {
		left := 1 - clamp(distance(x-cx, y-cy)/radius)
		return c.Alpha(left * left)
	}
}

// distance is math.Hypot without its costly care for overflow.
func distance(dx, dy float64) float64 { return math.Sqrt(dx*dx + dy*dy) }
