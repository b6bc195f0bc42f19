package picture

import (
	"bytes"
	"encoding/binary"
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// orientation returns the Exif tag, 1 to 8, by which a phone says how it was held; 0 if a file has none.
func orientation(file []byte) uint16 {
	const tag, entrySize = 0x0112, 12
	_, exif, _ := bytes.Cut(file[:min(len(file), 1<<16)], []byte("Exif\x00\x00"))
	if !bytes.HasPrefix(file, []byte("\xff\xd8")) || len(exif) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := exif[min(order.Uint32(exif[4:]), uint32(len(exif)-2)):]
	entries := directory[2:]
	for left := order.Uint16(directory); left > 0 && len(entries) >= entrySize; left-- {
		if order.Uint16(entries) == tag {
			return order.Uint16(entries[8:])
		}
		entries = entries[entrySize:]
	}
	return 0
}

func sideways(orientation uint16) bool { return orientation >= 5 && orientation <= 8 }

func upright(stored image.Image, orientation uint16) image.Image {
	if orientation < 2 || orientation > 8 {
		return stored
	}
	size := stored.Bounds().Size()
	w, h := float64(size.X), float64(size.Y)
	turns := [...]f64.Aff3{
		2: {-1, 0, w, 0, 1, 0}, 3: {-1, 0, w, 0, -1, h}, 4: {1, 0, 0, 0, -1, h},
		5: {0, 1, 0, 1, 0, 0}, 6: {0, -1, h, 1, 0, 0}, 7: {0, -1, h, -1, 0, w}, 8: {0, 1, 0, -1, 0, w},
	}
	if sideways(orientation) {
		size.X, size.Y = size.Y, size.X
	}
	turned := image.NewRGBA(image.Rectangle{Max: size})
	draw.NearestNeighbor.Transform(turned, turns[orientation], stored, stored.Bounds(), draw.Src, nil)
	return turned
}
