package race

import (
	"fmt"
	"math"
	"slices"

	"supersimbros/game/internal/window/ui"
)

func (s *Scene) drawHeader(c *ui.Canvas) {
	labels, _ := ui.Safe().CutTop(40)
	style := ui.Style{Face: ui.Display, Size: ui.Lead, Tracking: 0.04, Edged: true, Align: ui.AlignRight}
	c.Text(s.status(), labels, style)
	style.Align, style.Size = ui.AlignLeft, 46
	if s.stretch {
		style.Color = ui.Gold
	}
	c.Text(s.distance(), labels.Inset(0, -8), style)
}

func (s *Scene) status() string {
	switch {
	case s.beat == arriving:
		return "The climbers"
	case s.beat < racing:
		return "One lane for each pick"
	case s.beat >= finale:
		return "Finishing order"
	case len(s.standings.order) > s.standings.shown():
		return fmt.Sprintf("First %d of %d", s.standings.shown(), len(s.standings.order))
	}
	return "Running order"
}

// distance counts down in tens until the end is near, since a figure that changes all the time cannot be read.
func (s *Scene) distance() string {
	toGo := math.Ceil(s.field.toGo())
	switch {
	case s.beat < racing:
		return "First to the top wins"
	case s.beat > racing:
		return "Finish"
	case toGo > 30:
		toGo = 10 * math.Ceil(toGo/10)
	}
	return fmt.Sprintf("%.0f m to go", toGo)
}

// drawOverview draws the whole course small, with every lane on it and a frame round the part in sight.
func (s *Scene) drawOverview(c *ui.Canvas) {
	panel, _, _ := columns()
	c.Panel(panel)
	flag, strip := panel.Inset(8, 14).CutTop(22)
	y := func(height float64) float64 { return strip.Bottom() - strip.H*ui.Clamp(height/course) }
	chequer(c, flag, 2)
	stretch, _ := strip.CutTop(strip.H * finalStretch / course)
	c.Gradient(ui.Danger.Fade(0.4), ui.Danger.Fade(0.08), corners(stretch)...)
	for height := 0.0; height < course; height += markerGap {
		c.Line(2, ui.Rim, ui.Pt(strip.X, y(height)), ui.Pt(strip.Right(), y(height)))
	}
	top, bottom := y(s.view.height(track().Y)), y(s.view.height(track().Bottom()))
	c.Border(ui.Box(strip.X-4, top-6, strip.W+8, bottom-top+12), 6, 2, ui.White.Fade(0.7))

	lanes := float64(len(s.field.lanes))
	radius := min(max(30/lanes, 3), 8)
	for _, who := range slices.Backward(s.field.order) {
		at := ui.Pt(strip.X+3+(strip.W-6)*(float64(who.lane)+0.5)/lanes, y(who.height))
		if s.layout.named() {
			c.Line(min(20/lanes, 5), who.color.Fade(0.55), ui.Pt(at.X, strip.Bottom()), at)
		}
		c.Disc(at, radius, who.color)
	}
}
