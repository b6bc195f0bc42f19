package main

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"

	"supersimbros/game/internal/window/ui"
)

const (
	ticksPerPicture = 3
	// A pixel that has changed by less than this is left as it was, which is what keeps the file small.
	unnoticed = 9 * 9
)

// saveGIF writes frames with one palette, each holding only what differs from the picture so far.
func saveGIF(path string, frames []*image.RGBA) error {
	if len(frames) == 0 {
		return errors.New("the stretch from -from until -until has no frames")
	}
	bounds := frames[0].Rect
	palette := append(paletteOf(frames, 255), color.RGBA{})
	transparent := uint8(len(palette) - 1)
	animation := gif.GIF{Config: image.Config{ColorModel: palette, Width: bounds.Dx(), Height: bounds.Dy()}}
	shown := image.NewRGBA(bounds)
	for i, frame := range frames {
		picture := image.NewPaletted(bounds, palette[:transparent])
		if i == 0 {
			draw.FloydSteinberg.Draw(picture, bounds, frame, image.Point{})
		}
		for at := range picture.Pix {
			now, before := frame.Pix[4*at:4*at+4], shown.Pix[4*at:4*at+4]
			switch {
			case i > 0 && distance(now, before) < unnoticed:
				picture.Pix[at] = transparent
				continue
			case i > 0:
				picture.Pix[at] = uint8(picture.Palette.Index(color.RGBA{now[0], now[1], now[2], 0xff}))
			}
			copy(before, now)
		}
		picture.Palette = palette
		animation.Image = append(animation.Image, picture)
		animation.Delay = append(animation.Delay, 100*ticksPerPicture/ui.TicksPerSecond)
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &animation); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

func distance(a, b []uint8) (squared int) {
	for channel := range 3 {
		gap := int(a[channel]) - int(b[channel])
		squared += gap * gap
	}
	return squared
}
