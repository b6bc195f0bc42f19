package ui

import (
	"image/color"
	"math"

	"supersimbros/game/internal/base/typeset"
	"supersimbros/game/internal/tell/palette"
)

// The stage, in units.
const (
	Width  = 1920
	Height = 1080
)

// Safe is where text may stand: TVs crop their edges.
func Safe() Rect { return Rect{96, 54, Width - 2*96, Height - 2*54} }

// Content is the part of Safe that scenes may use. The strip of hints has the rest.
func Content() Rect {
	_, above := Safe().CutBottom(hintHeight + 14)
	return above
}

// A Face is a typeface.
type Face = typeset.Face

// The faces. Display is narrow capitals.
const (
	Body    = typeset.Body
	Strong  = typeset.Strong
	Display = typeset.Display
)

// The type scale. Text takes its size from here, or from the box that holds it.
const (
	Small      = 26 // the least that reads from a sofa
	Label      = 28
	Normal     = 30
	Lead       = 32
	Large      = 38
	Subheading = 48
	Heading    = 60
	Title      = 68
	Banner     = 96
	Huge       = 120
	Shout      = 150
	Giant      = 200
	Colossal   = 340
)

// Corner radii.
const (
	Round      = 18
	RoundSmall = 10
)

// A Color is 0xRRGGBBAA, not premultiplied.
type Color uint32

// The colours.
const (
	White  Color = 0xffffffff
	Soft   Color = 0xcfc8eeff // secondary text
	Muted  Color = 0x9a93b8ff // what is out, absent or unavailable
	Ink    Color = 0x120c22ff // outlines, and text on bright fills
	Glass  Color = 0x0f0b1eeb // panels
	Well   Color = 0x2a2447ff // fields, tracks and buttons on a panel
	Rim    Color = 0xffffff2e // the edge of a panel
	Gold   Color = 0xffd25eff // focus, and the main thing to do
	Danger Color = 0xff6b6bff
	Good   Color = 0x5fe3b0ff
)

// FilmColor returns the colour of the film at an index of the lineup. Colour is never the only cue.
func FilmColor(index int) Color { return FromPalette(palette.At(index)) }

// FromPalette converts a person's or a film's colour.
func FromPalette(c palette.Color) Color { return Color(c)<<8 | 0xff }

// ColorOf converts an opaque colour.
func ColorOf(c color.RGBA) Color {
	return Color(c.R)<<24 | Color(c.G)<<16 | Color(c.B)<<8 | 0xff
}

// Opaque returns the colour without its transparency.
func (c Color) Opaque() color.RGBA {
	return color.RGBA{uint8(c >> 24), uint8(c >> 16), uint8(c >> 8), 0xff}
}

// Fade returns the colour with its opacity multiplied.
func (c Color) Fade(opacity float64) Color { return c&^0xff | Color(float64(c&0xff)*Clamp(opacity)) }

// Mix returns the colour a fraction t of the way to other.
func (c Color) Mix(other Color, t float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		mixed |= Color(math.Round(Lerp(float64(c>>shift&0xff), float64(other>>shift&0xff), Clamp(t)))) << shift
	}
	return mixed
}
