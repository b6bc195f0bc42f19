package picture_test

import (
	"image"
	"runtime"
	"testing"

	"supersimbros/game/internal/base/picture"
)

func TestFitKeepsTheShapeAndNeverEnlarges(t *testing.T) {
	within := image.Pt(120, 180)
	for size, want := range map[image.Point]image.Point{
		{25, 37}: {25, 37}, {300, 400}: {120, 160}, {200, 900}: {40, 180}, {5000, 1}: {120, 1},
	} {
		if got := picture.Fit(image.NewGray(image.Rectangle{Max: size}), within).Bounds().Size(); got != want {
			t.Errorf("%v became %v", size, got)
		}
	}
}

func TestShrinkingAveragesFineDetailInLessMemoryThanTheSource(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 1600, 2400))
	for i := 0; i < len(stripes.Pix); i += 4 {
		stripes.Pix[i] = 0xff
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	small := picture.Scale(stripes, stripes.Rect, image.Pt(150, 225))
	runtime.ReadMemStats(&after)
	for x := range 150 {
		if grey := small.RGBAAt(x, 100).R; grey < 60 || grey > 68 {
			t.Fatalf("column %d is %d, where a quarter of white is 64", x, grey)
		}
	}
	if used := after.TotalAlloc - before.TotalAlloc; used > 2*1600*2400 {
		t.Errorf("it allocated %d bytes", used)
	}
}
