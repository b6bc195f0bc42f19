package ui

import (
	"fmt"
	"hash/maphash"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"supersimbros/game/internal/base/typeset"
)

// A Canvas draws in stage units. Everything becomes textured triangles, batched by texture.
type Canvas struct {
	// Live says that frames follow one another, so that a costly text may come a frame late.
	Live bool

	setter *typeset.Setter
	target *ebiten.Image // nil during an audit
	audit  *audit
	digest *maphash.Hash // only during Fingerprint
	size   image.Point
	scale  float64 // pixels to the unit
	frame  int
	state

	textures map[*image.RGBA]*texture
	spare    *ebiten.Image
	letters  map[letteringKey]*lettering
	stickers map[stickerKey]*image.RGBA
	blank    *image.RGBA
	batch    batch
	outline  []Point // scratch
	pixels   []Point // scratch
	normals  []Point // scratch
}

// state is what With changes and restores.
type state struct {
	toPixels ebiten.GeoM
	zoom     float64 // pixels to the unit, under the current pose
	opacity  float64
	warped   bool // scaled or turned
}

// A Pose moves what is drawn: it is scaled and turned about Pivot, then shifted. Zero changes nothing.
type Pose struct {
	Pivot, Shift Point
	Grow         float64 // 0.1 is a tenth larger
	Squash       float64 // 0.1 is a tenth wider and a tenth lower
	Flip         float64 // 1 is edge on, and 2 is mirrored left to right
	Turn         float64 // radians, clockwise
	Fade         float64 // 1 is invisible
}

// NewCanvas returns a canvas that sets its text with setter.
func NewCanvas(setter *typeset.Setter) *Canvas {
	blank := image.NewRGBA(image.Rect(0, 0, 3, 3))
	for i := range blank.Pix {
		blank.Pix[i] = 0xff
	}
	return &Canvas{
		setter: setter, blank: blank,
		textures: map[*image.RGBA]*texture{}, letters: map[letteringKey]*lettering{}, stickers: map[stickerKey]*image.RGBA{},
	}
}

// Paint draws one frame on target.
func (c *Canvas) Paint(target *ebiten.Image, draw func(*Canvas)) {
	c.target = target
	c.begin(target.Bounds().Size())
	draw(c)
	c.flush()
	c.sweep()
	c.target = nil
}

// Rehearse does the work of a frame with no window, and shows nothing.
func (c *Canvas) Rehearse(screen image.Point, draw func(*Canvas)) {
	c.begin(screen)
	draw(c)
	c.flush()
}

var fingerprintSeed = maphash.MakeSeed()

// Fingerprint draws a frame with no window, and returns a hash of its shapes and its text, which holds for
// one run of the program.
func (c *Canvas) Fingerprint(screen image.Point, draw func(*Canvas)) uint64 {
	c.digest = &maphash.Hash{}
	c.digest.SetSeed(fingerprintSeed)
	defer func() { c.digest = nil }()
	fmt.Fprintln(c.digest, c.Audit(screen, draw).Texts)
	return c.digest.Sum64()
}

func (c *Canvas) begin(size image.Point) {
	c.size, c.scale = size, scaleOf(size)
	c.state = state{zoom: c.scale, opacity: 1}
	c.toPixels.Scale(c.scale, c.scale)
	c.toPixels.Translate((float64(size.X)-Width*c.scale)/2, (float64(size.Y)-Height*c.scale)/2)
	c.frame++
}

func scaleOf(screen image.Point) float64 {
	return math.Min(float64(max(screen.X, 1))/Width, float64(max(screen.Y, 1))/Height)
}

// ScreenBox returns the whole of a screen in stage units. It reaches past the stage unless it is 16:9.
func ScreenBox(screen image.Point) Rect {
	scale := scaleOf(screen)
	return Around(Point{Width / 2, Height / 2}, float64(screen.X)/scale, float64(screen.Y)/scale)
}

// Screen returns the whole screen in stage units.
func (c *Canvas) Screen() Rect { return ScreenBox(c.size) }

// Scale returns how many pixels a unit has.
func (c *Canvas) Scale() float64 { return c.scale }

// With draws in a pose. Poses nest.
func (c *Canvas) With(pose Pose, draw func()) {
	if pose.Fade >= 1 || pose.Grow <= -1 {
		return
	}
	outer := c.state
	size := 1 + pose.Grow
	var m ebiten.GeoM
	m.Translate(-pose.Pivot.X, -pose.Pivot.Y)
	m.Scale(size*(1+pose.Squash)*(1-pose.Flip), size*(1-pose.Squash))
	m.Rotate(pose.Turn)
	m.Translate(pose.Pivot.X+pose.Shift.X, pose.Pivot.Y+pose.Shift.Y)
	m.Concat(c.toPixels)
	c.toPixels, c.zoom, c.opacity = m, c.zoom*size, c.opacity*(1-Clamp(pose.Fade))
	c.warped = c.warped || math.Abs(pose.Grow)+math.Abs(pose.Squash)+math.Abs(pose.Flip)+math.Abs(pose.Turn) > 1e-6
	draw()
	c.state = outer
}

func (c *Canvas) pixel(p Point) Point {
	x, y := c.toPixels.Apply(p.X, p.Y)
	return Point{x, y}
}
