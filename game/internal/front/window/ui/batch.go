package ui

import (
	"hash/maphash"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// A sampling is how triangles read their picture. The cheaper ones matter without a graphics card.
type sampling uint8

const (
	exact   sampling = iota // pixel for pixel
	smooth                  // scaled or turned
	replace                 // pixel for pixel, with nothing beneath showing through
)

type batch struct {
	picture  *image.RGBA
	sampling sampling
	vertices []ebiten.Vertex
	indices  []uint32
}

// use makes the next triangles read from a picture, and returns the index of the next vertex.
func (c *Canvas) use(picture *image.RGBA, how sampling) int {
	if picture != c.batch.picture || how != c.batch.sampling {
		c.flush()
		c.batch.picture, c.batch.sampling = picture, how
	}
	return len(c.batch.vertices)
}

// vertex adds a corner at a pixel of the screen that reads a pixel of the picture.
func (c *Canvas) vertex(at, from Point, tint Color) {
	corner := c.tinted(from, tint)
	corner.DstX, corner.DstY = float32(at.X), float32(at.Y)
	c.batch.vertices = append(c.batch.vertices, corner)
}

func (c *Canvas) tinted(from Point, tint Color) ebiten.Vertex {
	alpha := float32(tint&0xff) * (1.0 / 255) * float32(c.opacity)
	unit := alpha * (1.0 / 255)
	return ebiten.Vertex{
		SrcX: float32(from.X), SrcY: float32(from.Y),
		ColorR: float32(tint>>24) * unit, ColorG: float32(tint>>16&0xff) * unit, ColorB: float32(tint>>8&0xff) * unit, ColorA: alpha,
	}
}

// blankMiddle is where plain shapes read the blank picture.
func blankMiddle() Point { return Point{1.5, 1.5} }

func (c *Canvas) triangle(i, j, k int) {
	c.batch.indices = append(c.batch.indices, uint32(i), uint32(j), uint32(k))
}

func (c *Canvas) quad(i, j, k, l int) {
	c.batch.indices = append(c.batch.indices, uint32(i), uint32(j), uint32(k), uint32(i), uint32(k), uint32(l))
}

func (c *Canvas) flush() {
	b := &c.batch
	if c.digest != nil {
		for _, v := range b.vertices {
			maphash.WriteComparable(c.digest, v)
		}
	}
	if c.target != nil && len(b.indices) > 0 {
		options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
		switch b.sampling {
		case smooth:
			options.Filter = ebiten.FilterLinear
		case replace:
			options.Blend = ebiten.BlendCopy
		case exact:
		}
		c.target.DrawTriangles32(b.vertices, b.indices, c.upload(b.picture), &options)
	}
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}
