package race

import (
	"fmt"
	"math"

	"supersimbros/game/internal/window/ui"
)

func drawGirder(c *ui.Canvas, beam ui.Rect) {
	const braces = 48
	zigzag := make([]ui.Point, 0, braces+1)
	for i := range braces + 1 {
		zigzag = append(zigzag, beam.At(float64(i)/braces, float64(i%2)))
	}
	c.Fill(beam, 0, ui.Ink.Fade(0.6))
	c.Line(3, steel.Fade(0.6), zigzag...)
	c.Border(beam, 0, 4, steel)
}

// drawMarker draws the sign for a girder whose top is at y = 0.
func drawMarker(c *ui.Canvas, toGo, left float64) {
	sign, fill := ui.Box(left, -14, 104, 50), ui.White
	if toGo <= finalStretch {
		fill = ui.Danger
	}
	c.Fill(sign, ui.RoundSmall, fill)
	c.Border(sign, ui.RoundSmall, 3, ui.Ink)
	style := ui.Style{Face: ui.Display, Size: ui.Large, Color: ui.Ink, Align: ui.AlignCentre, Fleeting: true}
	c.Text(fmt.Sprintf("%.0f m", toGo), sign, style)
}

// drawGantry draws the finish. Its lower edge is the line.
func drawGantry(c *ui.Canvas, beam ui.Rect) {
	c.Glow(beam, 0, 30, ui.Gold.Fade(0.55))
	chequer(c, beam, 2)
	c.Border(beam, 0, 3, ui.Gold)
}

func chequer(c *ui.Canvas, box ui.Rect, rows int) {
	c.Fill(box, 0, ui.Ink)
	across := int(math.Round(box.W / box.H * float64(rows)))
	for i := range across * rows {
		if (i/across+i%across)%2 == 0 {
			c.Fill(box.Cell(i, across, rows, 0), 0, ui.White)
		}
	}
}
