package ui

import (
	"image"
	"maps"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// What has not been drawn for this many frames gives its memory back.
	keepFrames      = 240 // lettering
	keepSmallFrames = 20  // so that one screen's pictures leave the atlas as the next one's arrive
	keepLargeFrames = 4
	// Larger pictures stay off the shared atlas, which grows and never shrinks.
	atlasArea = 200 * 200
)

type texture struct {
	image *ebiten.Image
	until int // the last frame that it is kept for
}

func (c *Canvas) upload(picture *image.RGBA) *ebiten.Image {
	t, large := c.textures[picture], picture.Rect.Dx()*picture.Rect.Dy() > atlasArea
	if t == nil {
		t = &texture{image: c.newImage(picture.Rect.Size(), large)}
		writeInBands(t.image, picture)
		c.textures[picture] = t
	}
	if t.until = c.frame + keepSmallFrames; large {
		t.until = c.frame + keepLargeFrames
	}
	return t.image
}

func (c *Canvas) newImage(size image.Point, large bool) *ebiten.Image {
	if spare := c.spare; spare != nil && spare.Bounds().Size() == size {
		c.spare = nil
		return spare
	}
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: large})
}

// Forget gives a picture's texture back at once, to make room for what replaces it.
func (c *Canvas) Forget(picture *image.RGBA) {
	if t := c.textures[picture]; t != nil {
		c.release(t.image)
		delete(c.textures, picture)
	}
}

// release keeps one image of over half the screen for the next backdrop: freeing each would fragment the driver's memory.
func (c *Canvas) release(unused *ebiten.Image) {
	if size := unused.Bounds().Size(); size.X == c.size.X && size.Y > c.size.Y/2 {
		unused, c.spare = c.spare, unused
	}
	if unused != nil {
		unused.Deallocate()
	}
}

// writeInBands copies a little at a time, since Ebitengine keeps the buffers of its last 31 writes for good.
// The picture's rows must follow one another with no gap.
func writeInBands(target *ebiten.Image, picture *image.RGBA) {
	const bandBytes = 64 << 10
	whole := target.Bounds()
	rows := max(bandBytes/picture.Stride, 1)
	for top := 0; top < whole.Dy(); top += rows {
		band := image.Rect(0, top, whole.Dx(), top+rows).Intersect(whole)
		target.SubImage(band).(*ebiten.Image).WritePixels(picture.Pix[band.Min.Y*picture.Stride : band.Max.Y*picture.Stride])
	}
}

func (c *Canvas) sweep() {
	if c.frame%(keepFrames/4) == 0 {
		maps.DeleteFunc(c.letters, func(_ letteringKey, l *lettering) bool { return c.frame-l.used > keepFrames })
	}
	if c.frame%keepLargeFrames != 0 {
		return
	}
	for picture, t := range c.textures {
		if c.frame > t.until {
			c.Forget(picture)
		}
	}
}
