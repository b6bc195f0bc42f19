package qr_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"supersimbros/game/internal/base/qr"
)

// scan reads a square of modules with a scanner that shares no code with the encoder.
func scan(t *testing.T, side int, dark func(x, y int) bool) string {
	t.Helper()
	const scale = 4
	picture := image.NewGray(image.Rect(0, 0, side*scale, side*scale))
	for y := range side * scale {
		for x := range side * scale {
			if !dark(x/scale, y/scale) {
				picture.SetGray(x, y, color.Gray{Y: 0xff})
			}
		}
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		t.Fatal(err)
	}
	read, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
	if err != nil {
		t.Fatal(err)
	}
	return read.GetText()
}

func TestACodeReadsBackFromItsModulesAndItsLines(t *testing.T) {
	for _, text := range []string{"http://192.168.1.20:7420/K7QM2X/", "https://letterboxd.com/search/films/Am%C3%A9lie/"} {
		code, err := qr.Encode(text)
		if err != nil {
			t.Fatal(err)
		}
		side := code.Size() + 2*qr.QuietZone
		if got := scan(t, side, func(x, y int) bool { return code.Dark(x-qr.QuietZone, y-qr.QuietZone) }); got != text {
			t.Errorf("the modules read %q, want %q", got, text)
		}
		lines := code.Lines()
		printed := func(x, y int) bool {
			block := []rune(lines[y/2])[x]
			return block != '█' && block != []rune("▀▄")[y%2]
		}
		if got := scan(t, side, printed); got != text {
			t.Errorf("the lines read %q, want %q", got, text)
		}
	}
}

func TestTheLongestAddressOfARoomFits29Modules(t *testing.T) {
	code, err := qr.Encode("http://192.168.100.200:65535/K7QM2X/")
	if err != nil || code.Size() != 29 {
		t.Errorf("got %d modules and %v", code.Size(), err)
	}
}

func TestTooMuchTextIsAnError(t *testing.T) {
	if _, err := qr.Encode(strings.Repeat("a", 3000)); err == nil {
		t.Error("3,000 bytes were encoded")
	}
}
