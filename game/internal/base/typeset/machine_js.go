package typeset

import (
	"fmt"
	"image"
	"math"
	"syscall/js"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
)

// A machine is the browser. A page cannot read its fonts, but can have it draw text and trace what it drew.
type machine struct {
	standIn *font.Font // marks the runs that are the browser's
	canvas  js.Value   // a context for drawing in two dimensions
}

func (f *Fonts) fallback(rune, bool) *font.Font {
	if f.standIn == nil {
		f.standIn = new(*f.builtIn[Body])
		f.canvas = js.Global().Get("document").Call("createElement", "canvas").
			Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	return f.standIn
}

// lacks is false, since the browser draws its own box for a letter that it lacks.
func (*Fonts) lacks(rune) bool { return false }

// borrow has the browser set a run of a line's letters, or returns nil if a built-in face has them.
func (f *Fonts) borrow(run shaping.Output, letters []rune) *lettering {
	if run.Face.Font != f.standIn {
		return nil
	}
	const measuredAt = 100 // pixels to the em
	text, rightToLeft := string(letters[run.Runes.Offset:][:run.Runes.Count]), run.Direction == di.DirectionRTL
	f.choose(measuredAt, rightToLeft)
	width := f.canvas.Call("measureText", text).Get("width").Float() / measuredAt
	return &lettering{width: width, outline: func(size float64) Outline {
		// Small text is drawn larger than it is shown, to keep its corners.
		drawnAt := min(max(2*size, 32), 128)
		return traceMask(f.draw(text, rightToLeft, width, drawnAt), float32(size/drawnAt))
	}}
}

func (m *machine) choose(size float64, rightToLeft bool) {
	m.canvas.Set("font", fmt.Sprintf("bold %.2fpx sans-serif", size))
	m.canvas.Set("direction", map[bool]string{false: "ltr", true: "rtl"}[rightToLeft])
	m.canvas.Set("textAlign", "left")
}

// draw returns how bright the text is, in white on black, with (0, 0) at the left end of its baseline. By brightness a
// coloured emoji keeps its features.
func (m *machine) draw(text string, rightToLeft bool, width, size float64) *image.Alpha {
	const widest = 8192 // pixels; some browsers refuse a larger canvas
	em := int(math.Ceil(size))
	mask := image.NewAlpha(image.Rect(-em/2, -em*3/2, min(int(width*size)+em/2, widest), em*3/4))
	w, h := mask.Rect.Dx(), mask.Rect.Dy()
	m.canvas.Get("canvas").Set("width", w)
	m.canvas.Get("canvas").Set("height", h)
	m.choose(size, rightToLeft)
	m.canvas.Set("fillStyle", "white")
	m.canvas.Call("fillText", text, -mask.Rect.Min.X, -mask.Rect.Min.Y)
	pixels := make([]byte, 4*w*h)
	js.CopyBytesToGo(pixels, m.canvas.Call("getImageData", 0, 0, w, h).Get("data"))
	for i := range mask.Pix {
		p := pixels[4*i:][:4]
		mask.Pix[i] = uint8(int(max(p[0], p[1], p[2])) * int(p[3]) / 255)
	}
	return mask
}
