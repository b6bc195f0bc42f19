package race

import (
	"fmt"
	"math"

	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
)

// Metres from one to the next.
const (
	rungGap   = 3.75
	braceGap  = 5.0
	markerGap = 50.0
)

const (
	gantryHeight = 44

	steel ui.Color = 0x9d92dcff
)

// every calls draw for each multiple of gap that is in sight, with its place on the screen.
func (s *Scene) every(gap float64, draw func(height, y float64)) {
	low := max(s.view.height(track().Bottom()), s.view.height(s.ground()))
	for n := math.Ceil(low / gap); n*gap < min(s.view.height(track().Y), course); n++ {
		draw(n*gap, s.view.y(n*gap))
	}
}

// ground is where the platform is on the screen, which is soon far below it.
func (s *Scene) ground() float64 { return s.view.y(0) + floor - s.view.start }

// upright draws a strip from the platform to the line, fading where it leaves the screen's middle.
func (s *Scene) upright(c *ui.Canvas, x, width float64, color ui.Color) {
	room := track()
	top, bottom := max(room.Y, s.view.y(course)), min(room.Bottom(), s.ground())
	for _, next := range [...]float64{room.Y + fadeDepth, room.Bottom() - fadeDepth, bottom} {
		if next = min(next, bottom); next > top+1 {
			c.Gradient(color.Fade(clarity(top)), color.Fade(clarity(next)), corners(ui.Box(x-width/2, top, width, next-top))...)
			top = next
		}
	}
}

func corners(r ui.Rect) []ui.Point { return []ui.Point{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)} }

// drawPlatform draws the platform, which draws in under the tower and is then left behind.
func (s *Scene) drawPlatform(c *ui.Canvas) {
	ground, built := s.ground(), s.built()
	gone := ui.Span(ground, floor+10, 130)
	if gone == 1 {
		return
	}
	shift := ui.Pt((track().Centre().X-ui.Width/2)*built, 0)
	c.With(ui.Pose{Pivot: ui.Pt(ui.Width/2, ground), Shift: shift, Grow: -0.25 * built, Fade: gone}, func() {
		s.Props.Set().Draw(c, ground, s.Props.Glow())
	})
	if built < 1 {
		for _, tier := range s.layout.Floors[1:] {
			c.With(ui.Pose{Fade: ui.Clamp(3 * built)}, func() { stage.Ledge(c, tier, 1600, s.Props.Glow()) })
		}
	}
}

func (s *Scene) drawTower(c *ui.Canvas) {
	s.drawWind(c)
	_, tower, _ := columns()
	s.every(markerGap, func(height, y float64) {
		if height > 0 {
			c.With(ui.Pose{Fade: 1 - clarity(y)}, func() { drawGirder(c, ui.Box(tower.X, y, tower.W, 22)) })
		}
	})
	s.drawPylon(c, tower.X)
	s.drawPylon(c, tower.Right()-pylonWidth)
	for _, who := range s.field.lanes {
		s.drawLadder(c, who)
	}
	s.every(markerGap, func(height, y float64) {
		if height > 0 {
			c.With(ui.Pose{Shift: ui.Pt(0, y), Fade: 1 - clarity(y)}, func() { drawMarker(c, course-height, tower.X-8) })
		}
	})
	if beam := ui.Box(tower.X, s.view.y(course)-gantryHeight, tower.W, gantryHeight); clarity(beam.Y) > 0 {
		c.With(ui.Pose{Fade: 1 - clarity(beam.Y)}, func() { drawGantry(c, beam) })
	}
}

// drawWind draws streaks that pass faster than the tower does, as nearer things would.
func (s *Scene) drawWind(c *ui.Canvas) {
	if s.Beat() != racing || s.Props.Calm() {
		return
	}
	room, strength := track(), ui.Span(s.view.focus, 10, 20)*min(s.speed, 1)*0.22
	if s.stretch {
		strength *= 1.6
	}
	for i := range 22 {
		_, across := math.Modf(float64(i) * math.Phi)
		_, near := math.Modf(float64(i) * math.Sqrt2)
		_, down := math.Modf(float64(i*i)*0.37 + s.view.focus*(0.07+0.09*near))
		length := 70 + 130*near
		streak := ui.Box(room.X+room.W*across, room.Y+(room.H-length)*down, 2+2*near, length)
		c.Gradient(ui.White.Fade(0), ui.White.Fade(strength*ui.Arc(down)), corners(streak)...)
	}
}

func (s *Scene) drawPylon(c *ui.Canvas, left float64) {
	right, color := left+pylonWidth, steel.Mix(s.Props.Glow(), 0.25)
	s.upright(c, left+pylonWidth/2, pylonWidth, ui.Ink.Fade(0.6))
	s.every(braceGap, func(height, y float64) {
		top := s.view.y(height + braceGap)
		c.Line(4, color.Fade(0.7*min(clarity(y), clarity(top))), ui.Pt(left, y), ui.Pt(right, (y+top)/2), ui.Pt(left, top))
	})
	s.upright(c, left, 6, color)
	s.upright(c, right, 6, color)
}

func (s *Scene) drawLadder(c *ui.Canvas, who *climber) {
	x, half := s.layout.x(who.lane), s.layout.ladder()/2
	if !s.layout.named() {
		s.upright(c, x, 3, who.color.Fade(0.45))
		return
	}
	thickness := max(half/14, 3)
	s.upright(c, x, 2*half, ui.Ink.Fade(0.4))
	s.every(rungGap, func(height, y float64) {
		// The rungs light up as they are passed.
		color := steel.Fade(0.4)
		if height < who.height {
			color = who.color.Fade(0.75)
		}
		c.Fill(ui.Box(x-half, y, 2*half, thickness), 0, color.Fade(clarity(y)))
	})
	s.upright(c, x-half, thickness, who.color.Fade(0.85))
	s.upright(c, x+half, thickness, who.color.Fade(0.85))
}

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
	style.Inscribed = true // It is scenery behind the climbers, so it covers nobody.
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
