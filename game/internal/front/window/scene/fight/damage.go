package fight

import (
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/front/window/ui"
)

// A damageTag is the number that a blow knocks out of its victim, with "K.O." under it if that was the end. It stands
// just behind the victim, moves with it, and is gone when the turn is over.
type damageTag struct {
	text         string
	size, koSize float64  // of its texts; koSize is 0 if the victim stands
	at           ui.Point // its middle, on the stage
	shown        bool
}

// parts returns the boxes of the number's splash and of "K.O.", when the tag has its middle at a point.
func (t *damageTag) parts(at ui.Point) (splash, ko ui.Rect) {
	const digit, koWidth, koHeight = 0.42, 1.25, 0.8 // in ems
	width := t.size * (0.5 + digit*float64(utf8.RuneCountInString(t.text)))
	splash = ui.Around(at.Sub(ui.Pt(0, koHeight*t.koSize/2)), width, 1.3*t.size)
	return splash, ui.Around(at.Add(ui.Pt(0, splash.H/2)), koWidth*t.koSize, koHeight*t.koSize)
}

// tagSwell is how much larger than its size the tag is, as it bursts out.
func (s *Scene) tagSwell() float64 { return 0.25 * (1 - ui.EaseOut(ui.Span(s.burst.age, 0, 0.15))) }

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
	s.tag = damageTag{text: "−" + strconv.Itoa(s.turn.Roll), size: size, at: s.target().spot.At(0.5, 0.1), shown: true}
	switch {
	case s.turn.Left > 0, s.crowded:
	case s.final:
		s.tag.koSize = ui.Colossal
	default:
		s.tag.koSize = ui.Giant
	}
	s.moveDamageTag()
}

// moveDamageTag keeps the tag behind the victim. Where that would take it into a wing, it stops at the ropes and
// slides over the victim's poster, above or below the faces.
func (s *Scene) moveDamageTag() {
	const lastsIntoExit = 0.45 // seconds
	tag, target := &s.tag, s.target()
	if tag.shown = tag.shown && (s.between(frozen, following) || s.in(leaving) && s.clock.Age() < lastsIntoExit); !tag.shown {
		return
	}
	splash, ko := tag.parts(tag.at)
	half := ui.Pt(max(splash.W, ko.W), splash.H+ko.H).Mul((1 + s.tagSwell()) / 2)
	attacker, victim := s.puppet(s.attacker()), s.puppet(target)
	faces := []ui.Rect{attacker.FaceBox(), victim.FaceBox()}
	taken, pull := faces[0], 0.0
	if target.exiting() {
		faces = faces[:1]
	} else {
		body := victim.Extent()
		taken, pull = taken.Union(body), ui.Pull(0.3)
		// It goes down with a victim that is flattened, but not up into the call-out band.
		height := min(max(body.At(0, 0.3).Y, target.spot.Y)+ko.H/2, target.spot.Bottom()-half.Y-8)
		tag.at.Y = ui.Lerp(tag.at.Y, height, ui.Pull(0.12))
	}
	// These are distances from the middle of the stage, toward the victim's side.
	now, behind := target.side*(tag.at.X-ui.Width/2), target.side*(taken.Centre().X-ui.Width/2)+taken.W/2+10+half.X
	tag.at.X = ui.Width/2 + target.side*max(behind, ui.Lerp(now, behind, pull))
	reach := float64(ui.Width)
	if !s.crowded && s.wingFade() < 1 {
		reach = ringHalf() - 4
	}
	room := ui.Box(ui.Width/2-reach, s.ceiling(), 2*reach, target.spot.Bottom()-s.ceiling())
	tag.at = nearestFreePlace(ui.Around(tag.at, 2*half.X, 2*half.Y), room, faces).Centre()
}

// nearestFreePlace moves a box as little as it must to be inside room, and to touch none of some others.
func nearestFreePlace(box, room ui.Rect, others []ui.Rect) ui.Rect {
	const gap = 6
	xs, ys := []float64{box.X}, []float64{box.Y}
	for _, other := range others {
		xs, ys = append(xs, other.X-gap-box.W, other.Right()+gap), append(ys, other.Y-gap-box.H, other.Bottom()+gap)
	}
	best, shortest := box, math.Inf(1)
	for _, x := range xs {
		for _, y := range ys {
			moved := ui.Box(min(max(x, room.X), room.Right()-box.W), min(max(y, room.Y), room.Bottom()-box.H), box.W, box.H)
			// A move across counts for more, since it takes the box away from its victim.
			if way := 3*math.Abs(moved.X-box.X) + math.Abs(moved.Y-box.Y); way < shortest && !slices.ContainsFunc(others, moved.Overlaps) {
				best, shortest = moved, way
			}
		}
	}
	return best
}

func (s *Scene) drawDamageTag(c *ui.Canvas) {
	if !s.tag.shown {
		return
	}
	at := s.crew.Camera.See(s.tag.at)
	splash, ko := s.tag.parts(at)
	style := ui.Style{Face: ui.Display, Size: s.tag.size, Align: ui.AlignCentre, Edged: true, Fleeting: true}
	c.With(ui.Pose{Pivot: at, Grow: s.tagSwell()}, func() {
		c.Mark(ui.Overlay, "the damage", splash.Union(ko))
		drawSplash(c, splash)
		c.Text(s.tag.text, splash, style)
		if s.tag.koSize > 0 {
			style.Color, style.Size = ui.Gold, s.tag.koSize
			c.Text("K.O.", ko, style)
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
