package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/servicetest"
)

func TestUnfitFilesAreRefusedByName(t *testing.T) {
	whole := servicetest.PNG(color.White, 300, 300)
	for want, file := range map[string][]byte{
		"not a JPEG":    []byte("<html>"),
		"cut short":     whole[:len(whole)-20],
		"25 MB":         append(whole, make([]byte, MaxBytes)...),
		"40 megapixels": []byte("GIF89a\x00\x20\x00\x20\x00\x00\x00"), // 8192 by 8192
	} {
		if _, _, err := Read(bytes.NewReader(file)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestAVeryLargeImageShrinksInProportion(t *testing.T) {
	for from, want := range map[image.Point]image.Point{{7680, 20}: {3840, 10}, {1, 30000}: {1, 3840}} {
		got, err := Decode(servicetest.PNG(color.White, from.X, from.Y))
		if err != nil || got.Bounds().Size() != want || servicetest.ColourOf(got).R != 255 {
			t.Errorf("%v became %v, %v; want white and %v", from, got.Bounds(), err, want)
		}
	}
}

// photo is 32 by 16 as stored, and black but for its top left corner.
func photo(orientation byte) []byte {
	stored := image.NewGray(image.Rect(0, 0, 32, 16))
	for i := range 64 {
		stored.SetGray(i%8, i/8, color.Gray{255})
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, stored, nil)
	exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"
	return slices.Concat(file.Bytes()[:2], []byte(exif), []byte{orientation, 0, 0, 0, 0, 0, 0}, file.Bytes()[2:])
}

func TestAPhotoIsTurnedTheRightWayUp(t *testing.T) {
	for orientation, corner := range map[byte]image.Point{
		1: {0, 0}, 2: {31, 0}, 3: {31, 15}, 4: {0, 15}, 5: {0, 0}, 6: {15, 0}, 7: {15, 31}, 8: {0, 31}, 9: {0, 0},
	} {
		got, err := Decode(photo(orientation))
		if err != nil {
			t.Fatal(err)
		}
		if red, _, _, _ := got.At(corner.X, corner.Y).RGBA(); red < 0xf000 {
			t.Errorf("orientation %d: the white corner is not at %v", orientation, corner)
		}
	}
}

func FuzzOrientation(f *testing.F) {
	f.Add(photo(6)[:40])
	f.Fuzz(func(t *testing.T, file []byte) {
		turned := upright(image.NewGray(image.Rect(0, 0, 2, 3)), orientation(file)).Bounds()
		if turned.Dx()*turned.Dy() != 6 {
			t.Errorf("six pixels became %v", turned)
		}
	})
}

func TestAShrunkPartIsFilledToItsEdgesAndTakesNothingFromOutside(t *testing.T) {
	whole, part, red := image.NewRGBA(image.Rect(0, 0, 200, 300)), image.Rect(31, 17, 170, 226), color.RGBA{R: 0xff, A: 0xff}
	draw.Draw(whole, part, image.NewUniform(red), image.Point{}, draw.Src)
	scaled := Scale(whole, part, image.Pt(94, 141))
	for _, corner := range []image.Point{{0, 0}, {93, 0}, {0, 140}, {93, 140}} {
		if got := scaled.RGBAAt(corner.X, corner.Y); got != red {
			t.Errorf("the corner %v is %v", corner, got)
		}
	}
}
