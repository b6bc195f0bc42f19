package art

import (
	"fmt"
	"image"
	"image/draw"
	"reflect"
	"testing"
)

// eachLandscape checks every mood, on several seeds and shapes of screen.
func eachLandscape(t *testing.T, check func(*testing.T, Landscape, image.Rectangle)) {
	t.Helper()
	seeds := 6
	if testing.Short() {
		seeds = 1
	}
	for mood := Mood(1); mood <= moods; mood++ {
		for seed := range seeds {
			size := []image.Point{{320, 240}, {427, 240}, {563, 241}}[seed%3]
			t.Run(fmt.Sprintf("mood %d seed %d", mood, seed), func(t *testing.T) {
				check(t, NewLandscape(uint64(seed), mood, size.X, size.Y), image.Rectangle{Max: size})
			})
		}
	}
}

func TestLayersCoverTheGroundWithinTheirBudget(t *testing.T) {
	eachLandscape(t, func(t *testing.T, l Landscape, screen image.Rectangle) {
		if l.Sky.Rect != screen || !l.Sky.Opaque() {
			t.Errorf("the sky covers %v, opaque %t", l.Sky.Rect, l.Sky.Opaque())
		}
		rows, drift := 0, 0.0
		for i, layer := range l.Layers {
			if layer.Picture.Rect.Min != (image.Point{}) || layer.Picture.Rect.Dx() != screen.Dx() ||
				layer.Drift <= drift {
				t.Errorf("layer %d covers %v and drifts at %v", i, layer.Picture.Rect, layer.Drift)
			}
			rows, drift = rows+layer.Picture.Rect.Dy(), layer.Drift
		}
		if len(l.Layers) > 3 || float64(rows) > 0.76*float64(screen.Dy()) {
			t.Errorf("%d layers have %d rows", len(l.Layers), rows)
		}
		middle, near := l.Layers[len(l.Layers)-2], l.Layers[len(l.Layers)-1]
		if bottom := near.Top + near.Picture.Rect.Dy(); bottom != screen.Dy() {
			t.Errorf("the nearest layer ends at row %d", bottom)
		}
		below := image.Rect(0, middle.Top+middle.Picture.Rect.Dy()-near.Top, screen.Dx(), screen.Dy())
		if !near.Picture.SubImage(below).(*image.RGBA).Opaque() {
			t.Error("the middle layer's lower edge shows through the nearest")
		}
	})
}

func TestLayersShowNoEdges(t *testing.T) {
	eachLandscape(t, func(t *testing.T, l Landscape, _ image.Rectangle) {
		for i, layer := range l.Layers {
			p := layer.Picture
			if top := p.Pix[:p.Stride]; difference(top, make([]uint8, len(top))) > 0 {
				t.Errorf("layer %d is cut off at the top", i)
			}
			// The join should be no harsher than the harshest step within the picture.
			harshest, last := 1.0, p.Rect.Dx()-1
			for x := range last {
				harshest = max(harshest, difference(column(p, x), column(p, x+1)))
			}
			if join := difference(column(p, last), column(p, 0)); join > harshest {
				t.Errorf("layer %d jumps by %.1f at the join, and by at most %.1f elsewhere", i, join, harshest)
			}
		}
	})
}

func TestLandscapesAreDarkWhereTextGoes(t *testing.T) {
	eachLandscape(t, func(t *testing.T, l Landscape, screen image.Rectangle) {
		for _, layer := range l.Layers {
			draw.Draw(l.Sky, screen.Add(image.Pt(0, layer.Top)), layer.Picture, image.Point{}, draw.Over)
		}
		top, middle, bottom := brightness(l.Sky, 0, 15), brightness(l.Sky, 35, 65), brightness(l.Sky, 75, 100)
		if top > 40 || bottom > 40 || middle < 1.3*max(top, bottom) || middle > 120 {
			t.Errorf("brightness is %.0f at the top, %.0f in the middle and %.0f at the bottom", top, middle, bottom)
		}
	})
}

func TestTheSeedDecidesTheLandscape(t *testing.T) {
	for mood := range Mood(moods + 2) {
		first := NewLandscape(7, mood, 160, 90)
		if !reflect.DeepEqual(first, NewLandscape(7, mood, 160, 90)) {
			t.Errorf("mood %d: one seed gave two landscapes", mood)
		}
		if difference(first.Sky.Pix, NewLandscape(8, mood, 160, 90).Sky.Pix) < 2 {
			t.Errorf("mood %d: two seeds gave one landscape", mood)
		}
	}
}

func TestAMinimisedWindowStillGetsALandscape(t *testing.T) {
	for mood := range Mood(moods + 1) {
		for _, size := range []image.Point{{0, 0}, {1, 400}, {3840, 1}} {
			if sky := NewLandscape(1, mood, size.X, size.Y).Sky; sky.Rect.Empty() || !sky.Opaque() {
				t.Errorf("mood %d at %v has no sky", mood, size)
			}
		}
	}
}

func TestMoodFollowsMostOfTheGenres(t *testing.T) {
	for want, genres := range map[Mood][]string{
		0:                                   {"Drama", "Unheard of"},
		MoodOf([]string{"Science Fiction"}): {"Drama", "Drama", "Science Fiction"},
		MoodOf([]string{"Crime"}):           {"Comedy", "Thriller", "crime"},
		MoodOf([]string{"Horror"}):          {"Horror", "Western"},
	} {
		if got := MoodOf(genres); got != want {
			t.Errorf("MoodOf(%q) = %d, want %d", genres, got, want)
		}
	}
}

func column(p *image.RGBA, x int) (pix []uint8) {
	for y := range p.Rect.Dy() {
		pix = append(pix, p.Pix[p.PixOffset(x, y):][:4]...)
	}
	return pix
}

// brightness is the mean luma, out of 255, between two percentages of the height.
func brightness(p *image.RGBA, from, to int) float64 {
	pix, sum := p.Pix[p.Rect.Dy()*from/100*p.Stride:p.Rect.Dy()*to/100*p.Stride], 0.0
	for i := 0; i < len(pix); i += 4 {
		sum += 0.21*float64(pix[i]) + 0.72*float64(pix[i+1]) + 0.07*float64(pix[i+2])
	}
	return sum / float64(len(pix)/4)
}

func BenchmarkLandscape(b *testing.B) {
	for i := uint64(0); b.Loop(); i++ {
		NewLandscape(i, 0, 1920, 1080)
	}
}
