package sharing

import (
	"errors"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"supersimbros/game/internal/front/window/ui"
)

var errNoDesktop = errors.New("this needs the game's window")

// A Desktop is what sharing needs of the computer. The zero value, which recordings and tests have, refuses
// everything.
type Desktop struct {
	Copy  func(text string) error
	Open  func(address string) error // of a web page or a folder
	Shoot func(picture *image.RGBA, draw func(*ui.Canvas))
}

// NewCamera returns the real Shoot. It works only while Ebitengine runs, and paints with a canvas of its own.
func NewCamera(newCanvas func() *ui.Canvas) func(*image.RGBA, func(*ui.Canvas)) {
	var canvas *ui.Canvas
	var target *ebiten.Image
	return func(picture *image.RGBA, draw func(*ui.Canvas)) {
		if canvas == nil {
			canvas, target = newCanvas(), ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
		}
		canvas.Paint(target, draw)
		target.ReadPixels(picture.Pix)
	}
}

// CopyText puts text on the clipboard. It may be slow.
func (d Desktop) CopyText(text string) error {
	if d.Copy == nil {
		return errNoDesktop
	}
	return d.Copy(text)
}

// Visit opens a web page or a folder. It may not return until that is closed.
func (d Desktop) Visit(address string) error {
	if d.Open == nil {
		return errNoDesktop
	}
	return d.Open(address)
}
