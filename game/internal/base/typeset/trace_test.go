package typeset

import (
	"image"
	"image/color"
	"testing"
)

func maskOf(contours Outline) *image.Alpha {
	picture := contours.Render(0, color.RGBA{})
	mask := image.NewAlpha(picture.Rect)
	for i := range mask.Pix {
		mask.Pix[i] = picture.Pix[4*i+3]
	}
	return mask
}

func TestTracedLettersLookAsTheyWereDrawnAtAnySize(t *testing.T) {
	line := NewFonts(t.TempDir()).NewSetter().Shape("Boogie 8½ & @", Strong, 0)
	for _, size := range []float64{40, 80, 160} {
		want, got := maskOf(line.Outline(size)), maskOf(traceMask(maskOf(line.Outline(80)), float32(size/80)))
		var ink, wrong int
		all := want.Rect.Union(got.Rect)
		for y := all.Min.Y; y < all.Max.Y; y++ {
			for x := all.Min.X; x < all.Max.X; x++ {
				a, b := int(want.AlphaAt(x, y).A), int(got.AlphaAt(x, y).A)
				ink, wrong = ink+a, wrong+max(a-b, b-a)
			}
		}
		if wrong*100 > ink*4 {
			t.Errorf("at size %v, %d%% of the ink differs", size, wrong*100/ink)
		}
	}
	if got := traceMask(image.NewAlpha(image.Rect(0, 0, 9, 9)), 1); got != nil {
		t.Errorf("a blank mask has the contours %v", got)
	}
}
