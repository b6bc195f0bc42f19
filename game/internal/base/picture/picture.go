// Package picture decodes images that come from outside the program, within limits on their bytes and pixels.
// It goes by the bytes, never by a name or a content type. Its errors read on from "the poster is".
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // registers its decoder
	"image/jpeg"
	_ "image/png" // likewise
	"io"
	"runtime/debug"
	"sync"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	_ "golang.org/x/image/webp" // TMDB may send it whatever is asked for
)

// MaxBytes is the size of the largest image file that is accepted.
const MaxBytes = 25 << 20

const (
	maxPixels   = 40_000_000
	maxSide     = 3840 // fills a 4K television, and fits in any graphics card's texture
	largePixels = 4_000_000
)

// These limit how many images are decoded at once. A semaphore would be simpler, but testing/synctest would take a wait
// on it for a deadlock.
var (
	decoding sync.RWMutex
	pair     = make(chan struct{}, 2)
)

// takeTurn lets two images be decoded at once, or one that is over half the limit.
func takeTurn(pixels int) (done func()) {
	if pixels > maxPixels/2 {
		decoding.Lock()
		return decoding.Unlock
	}
	decoding.RLock()
	pair <- struct{}{}
	return func() {
		<-pair
		decoding.RUnlock()
	}
}

// Read returns the bytes of an image file, to be kept, and the image that they hold.
func Read(file io.Reader) ([]byte, image.Image, error) {
	return ReadWithin(file, image.Pt(maxSide, maxSide))
}

// ReadWithin is Read for an image that is never shown larger than a size.
func ReadWithin(file io.Reader, within image.Point) ([]byte, image.Image, error) {
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, nil, fmt.Errorf("unreadable: %w", err)
	}
	decoded, err := DecodeWithin(data, within)
	return data, decoded, err
}

// Decode returns the image in data, the right way up, and shrunk if it is larger than any screen needs.
func Decode(data []byte) (image.Image, error) { return DecodeWithin(data, image.Pt(maxSide, maxSide)) }

// DecodeWithin is Decode for an image that is never shown larger than a size.
func DecodeWithin(data []byte, within image.Point) (image.Image, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("over the limit of %d MB", MaxBytes>>20)
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || size.Width < 1 || size.Height < 1 {
		return nil, errors.New("not a JPEG, PNG, WebP or GIF image")
	}
	if size.Width > maxPixels/size.Height {
		return nil, fmt.Errorf("over the limit of %d megapixels", maxPixels/1_000_000)
	}
	pixels := size.Width * size.Height
	defer takeTurn(pixels)()
	if pixels > largePixels {
		defer debug.FreeOSMemory() // or the collector would let the next one's memory pile on this one's
	}
	return decode(data, within)
}

func decode(data []byte, within image.Point) (image.Image, error) {
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil || decoded.Bounds().Empty() {
		return nil, errors.New("damaged or cut short")
	}
	held := orientation(data)
	if sideways(held) {
		within.X, within.Y = within.Y, within.X
	}
	return upright(Fit(decoded, within), held), nil
}

// JPEG returns a picture as a file. It fails only past 65,535 pixels a side, which nothing decoded here has.
func JPEG(picture image.Image, quality int) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality})
	return file.Bytes()
}

// A Packed is a picture that is seldom read. A large one is kept as a JPEG, in a fraction of the memory.
type Packed struct {
	Size  image.Point
	small image.Image
	file  []byte
}

// Pack packs a picture. A large one loses its transparency, which turns black.
func Pack(picture image.Image) *Packed {
	const smallPixels = 400 * 600
	size := picture.Bounds().Size()
	if size.X*size.Y <= smallPixels {
		return &Packed{Size: size, small: picture}
	}
	return &Packed{Size: size, file: bytes.Clone(JPEG(picture, 92))}
}

// Unpack returns the picture.
func (p *Packed) Unpack() image.Image {
	if p.small != nil {
		return p.small
	}
	picture, _ := jpeg.Decode(bytes.NewReader(p.file)) // Pack wrote it.
	return picture
}

// Fit shrinks a picture to lie within a size, keeping its shape. One that already does comes back as it is.
func Fit(picture image.Image, within image.Point) image.Image {
	size := picture.Bounds().Size()
	switch {
	case size.X <= within.X && size.Y <= within.Y:
		return picture
	case size.X*within.Y > within.X*size.Y:
		within.Y = max(size.Y*within.X/size.X, 1)
	default:
		within.X = max(size.X*within.Y/size.Y, 1)
	}
	return Scale(picture, picture.Bounds(), within)
}

// Scale returns a part of a picture at another size.
func Scale(picture image.Image, part image.Rectangle, size image.Point) *image.RGBA {
	scaleBy := func(scaler draw.Scaler, to image.Point) *image.RGBA {
		scaled := image.NewRGBA(image.Rectangle{Max: to})
		scaler.Scale(scaled, scaled.Rect, picture, part, draw.Src, nil)
		return scaled
	}
	// The better filters need 32 bytes of scratch for each row of the source and column of the result: 300 MB
	// for a phone's photograph. Halving needs none, and loses nothing, since it averages every pixel.
	for part.Dx() > 2*size.X && part.Dy() > 2*size.Y {
		half := scaleBy(draw.ApproxBiLinear, part.Size().Add(image.Pt(1, 1)).Div(2))
		picture, part = half, half.Rect
	}
	const mostScratch = 16 << 20
	if 32*part.Dy()*size.X > mostScratch {
		return scaleBy(draw.ApproxBiLinear, size)
	}
	// A show shrinks many posters to this size in a few seconds. Transform is the same filter, slower but with no scratch.
	const smallPixels = 300 * 450
	if size.X >= part.Dx() || size.X*size.Y > smallPixels {
		return scaleBy(draw.CatmullRom, size)
	}
	scaled := image.NewRGBA(image.Rectangle{Max: size})
	x, y := float64(size.X)/float64(part.Dx()), float64(size.Y)/float64(part.Dy())
	draw.CatmullRom.Transform(scaled, f64.Aff3{x, 0, -x * float64(part.Min.X), 0, y, -y * float64(part.Min.Y)}, picture, part, draw.Src, nil)
	return scaled
}
