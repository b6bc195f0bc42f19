package fight

import (
	"math"
	"strconv"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/front/window/ui"
)

// A damageTag is the number that a blow knocks out of its victim. It stands just behind the victim, moves with it,
// and is gone when the turn is over.
type damageTag struct {
	text  string
	size  float64
	at    ui.Point // on the stage, the middle of the edge that is nearest to the victim
	shown bool
}

func (s *Scene) startDamageTag() {
	// There are only a few sizes, since each is rasterized once.
	size := float64(ui.Title)
	switch roll := s.turn.Roll; {
	case s.crowded:
		size = ui.Subheading
	case s.turn.Left == 0:
		size = ui.Banner // "K.O." is the news
	case roll == arena.Sides:
		size = ui.Shout
	case roll >= 14:
		size = ui.Huge
	case roll >= 7:
		size = ui.Banner
	}
	spot := s.target().spot
	s.tag = damageTag{text: "−" + strconv.Itoa(s.turn.Roll), size: size, at: spot.At(0.5, 0), shown: true}
	s.moveDamageTag()
}

// moveDamageTag keeps the tag clear of the victim, and of an attacker that follows through.
func (s *Scene) moveDamageTag() {
	const lastsIntoExit = 0.45 // seconds
	tag, target := &s.tag, s.target()
	if tag.shown = tag.shown && (s.between(frozen, following) || s.in(leaving) && s.clock.Age() < lastsIntoExit); !tag.shown {
		return
	}
	attacker := s.puppet(s.attacker())
	taken, pull := attacker.FaceBox(), 0.0
	if !target.exiting() {
		victim := s.puppet(target)
		body := victim.Extent()
		taken, pull = taken.Union(body), ui.Pull(0.3)
		// It goes down with a victim that is flattened, but not up into the call-out band.
		height := min(max(body.At(0, 0.3).Y, target.spot.Y), target.spot.Bottom()-0.8*tag.size)
		tag.at.Y = ui.Lerp(tag.at.Y, height, ui.Pull(0.12))
	}
	side := target.side
	edge := taken.Centre().X + side*(taken.W/2+10)
	tag.at.X = side * max(side*edge, side*ui.Lerp(tag.at.X, edge, pull))
}

func (s *Scene) drawDamageTag(c *ui.Canvas) {
	if !s.tag.shown {
		return
	}
	side, size := s.target().side, s.tag.size
	edge := s.crew.Camera.See(s.tag.at)
	style := ui.Style{Face: ui.Display, Size: size, Align: ui.AlignCentre, Edged: true, Fleeting: true}
	behindVictim := func(w, h, down float64) ui.Rect { return ui.Around(edge.Add(ui.Pt(side*w/2, down)), w, h) }
	splash := behindVictim(c.Measure(s.tag.text, style)+0.5*size, 1.3*size, 0)
	swell := 0.3 * (1 - ui.EaseOut(ui.Span(s.burst.age, 0, 0.15)))
	c.With(ui.Pose{Pivot: edge, Grow: swell}, func() {
		c.Mark(ui.Overlay, "the damage", splash)
		drawSplash(c, splash)
		c.Text(s.tag.text, splash, style)
		if s.turn.Left == 0 && !s.crowded {
			style.Color, style.Size = ui.Gold, ui.Giant
			if s.final {
				style.Size = ui.Colossal
			}
			c.Text("K.O.", behindVictim(c.Measure("K.O.", style)+20, style.Size, splash.H/2+0.4*style.Size), style)
		}
	})
}

// drawSplash fills a box with a jagged red shape, on which a number can be read over anything.
func drawSplash(c *ui.Canvas, box ui.Rect) {
	const red ui.Color = 0xe0243cff
	var outline [22]ui.Point
	for i := range outline {
		spoke := ui.Polar(0.5-0.1*float64(i%2), 2*math.Pi*float64(i)/float64(len(outline))+0.1)
		outline[i] = box.At(0.5+spoke.X, 0.5+spoke.Y)
	}
	c.Star(red, box.Centre(), outline[:]...)
	c.Outline(4, ui.Ink, outline[:]...)
}

// A burst is the star at the point of a hit.
type burst struct {
	at        ui.Point
	size, age float64
	color     ui.Color
	bright    bool // it may flash; otherwise only its ring is drawn
}

func (b burst) draw(c *ui.Canvas) {
	const life, spikes = 0.28, 11
	if b.size == 0 || b.age >= life {
		return
	}
	spent := b.age / life
	reach := 2 * b.size * ui.Lerp(0.6, 1.5, ui.EaseOut(spent))
	c.Hoop(ui.Around(b.at, reach, reach), 9*(1-spent), b.color.Mix(ui.White, 0.5).Fade(1-spent))
	if !b.bright {
		return
	}
	star := func(size float64, color ui.Color) {
		var outline [2 * spikes]ui.Point
		for i := range outline {
			length := 0.38
			if i%2 == 0 {
				length = 0.85 + 0.2*math.Sin(float64(i)*2.3+b.at.X)
			}
			outline[i] = b.at.Add(ui.Polar(size*length, float64(i)*math.Pi/spikes+b.size))
		}
		c.Star(color, b.at, outline[:]...)
	}
	size := b.size * ui.Lerp(0.75, 1, ui.Span(spent, 0, 0.15)) * (1 - ui.EaseIn(spent))
	star(size, b.color)
	star(size*0.82, ui.White.Mix(ui.Gold, 0.12))
}
