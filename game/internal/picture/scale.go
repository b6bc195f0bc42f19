package picture

import (
	"image"

	"golang.org/x/image/draw"
)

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
	return scaleBy(draw.CatmullRom, size)
}
