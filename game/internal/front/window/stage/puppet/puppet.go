package puppet

import (
	"image"
	"math"

	"supersimbros/game/internal/front/window/stage/figure"
	"supersimbros/game/internal/front/window/ui"
)

// A puppet's build, in widths of its poster.
const (
	Height = legs + tall + 0.39 // to the brows
	Span   = 1.55               // from glove to glove

	tall = 1.5
	legs = 0.27
)

const paperColor ui.Color = 0xf3ecdcff

// A Puppet is a poster as a character, in one frame. It is a plain value: make one, pose it and draw it.
type Puppet struct {
	Foot   ui.Point // where it stands
	Width  float64  // of its poster
	Widest float64  // if set, the width that it is growing to or shrinking from, so that one print serves all the way
	Facing float64  // 1 is to the right, and −1 to the left
	Color  ui.Color
	Grain  uint64  // decides where it tears and when it blinks
	Sober  bool    // it sees no stars and wears no crown
	Now    float64 // seconds, for what moves by itself

	Stance Stance
	Face   Face
	Gaze   ui.Point // where it looks, from −1 to 1 across and down the screen

	Wear, Glow, Flash, Dim float64 // each from 0 to 1
	Taped, Crowned         bool

	acts   [3]playing // those whose props are on stage
	acting int
}

type playing struct {
	act *Act
	at  float64
}

// Feel gives the puppet a face, and as much of the bearing that goes with it as weight says.
func (p *Puppet) Feel(face Face, weight float64) {
	p.Face, p.Stance = face, p.Stance.Plus(idle(face, p.Now+7*p.quirk(3)), weight)
}

// Play adds an act, at a time within it.
func (p *Puppet) Play(act *Act, at float64) {
	stance, face := act.keys.at(at)
	p.Stance = p.Stance.Plus(stance, 1)
	if face != Ready {
		p.Face = face
	}
	if len(act.props) > 0 && p.acting < len(p.acts) {
		p.acts[p.acting] = playing{act, at}
		p.acting++
	}
}

// quirk returns one of the puppet's own numbers, from 0 to 1.
func (p *Puppet) quirk(which int) float64 {
	x := p.Grain + uint64(which+1)*0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	return float64((x^x>>27)*0x94d049bb133111eb>>40) / (1 << 24)
}

// step turns an offset in the tables' terms into the screen's, still in widths.
func (p *Puppet) step(by ui.Point) ui.Point { return ui.Pt(p.Facing*by.X, -by.Y) }

// place returns where a stance puts the feet, and how large it makes a width.
func (p *Puppet) place(s *Stance) (foot ui.Point, width float64) {
	const glassWidth = 480
	glass := ui.Pt(ui.Width/2, ui.Height/2+glassWidth*(legs+tall/2))
	width = ui.Lerp(p.Width, glassWidth, s.Near)
	return p.Foot.Toward(glass, s.Near).Add(p.step(ui.Pt(s.X, s.Y)).Mul(width)), width * (1 + s.Grow)
}

// Box returns the box that the puppet fills now, as if it stood upright.
func (p *Puppet) Box() ui.Rect {
	foot, width := p.place(&p.Stance)
	return ui.Box(foot.X-width/2, foot.Y-Height*width, width, Height*width)
}

// DrawShadow draws the puppet's shadow on a floor.
func (p *Puppet) DrawShadow(c *ui.Canvas, floor float64) {
	box := p.Box()
	if near := (1 - ui.Span(math.Abs(floor-box.Bottom()), 0, 400)) * (1 - ui.Clamp(p.Stance.Fade+p.Stance.Near+p.Stance.Tuck)); near > 0.05 {
		width := box.W * ui.Lerp(0.6, 1.25, near)
		c.Oval(ui.Around(ui.Pt(box.Centre().X, floor), width, min(width*0.14, 30)), ui.Ink.Fade(0.45*near))
	}
}

// A body is a puppet being drawn, in widths from its feet, with y downward.
type body struct {
	Puppet
	art *image.RGBA
}

// Draw draws the puppet with its poster's art, which is nil until that has been printed.
func (p *Puppet) Draw(c *ui.Canvas, art *image.RGBA) {
	if c.Shapeless() {
		return
	}
	b, s := body{*p, art}, &p.Stance
	foot, width := p.place(s)
	b.drawProps(c, ground, true)
	c.With(ui.Pose{Shift: foot, Grow: width - 1, Squash: s.Squash, Fade: s.Fade}, func() {
		turned := ui.Pose{Pivot: ui.Pt(0, -legs-tall/2), Turn: p.Facing * 2 * math.Pi * s.Turn, Flip: 1 - math.Cos(2*math.Pi*s.Twirl)}
		c.With(turned, func() { b.draw(c) })
	})
	b.drawProps(c, ground, false)
}

func (b *body) draw(c *ui.Canvas) {
	s := &b.Stance
	limbs := 1 - ui.Clamp(s.Tuck)
	standing := limbs > 0 && s.Sink < 1.5*legs
	lead, rear := b.arm(1, s.Lead), b.arm(-1, s.Rear)
	toe, heel := b.leg(1, s.Toe), b.leg(-1, s.Heel)
	if standing {
		toe.draw(c, b)
		heel.draw(c, b)
	}
	if limbs > 0 {
		lead.draw(c, b)
		rear.draw(c, b)
	}
	b.drawPaper(c)

	tint := b.shaded(b.Color)
	if standing {
		b.drawShoe(c, heel, limbs)
		b.drawShoe(c, toe, limbs*(1+s.Boot))
	}
	if b.head().Y < 0 {
		b.drawEyes(c)
		b.drawProps(c, head, false)
	}
	if b.Crowned && !b.Sober {
		c.Figure(figure.Crown, ui.Placing{At: b.head().Add(ui.Polar(0.42, b.tilt()-math.Pi/2+0.15)), Size: 0.28, Turn: b.tilt() + 0.15})
	}
	if limbs > 0 {
		c.Figure(figure.Glove, rear.holding(0.21*limbs, tint, b.Facing))
		b.drawProps(c, glove, false)
		c.Figure(figure.Glove, lead.holding(0.21*limbs*(1+s.Fist), tint, b.Facing))
	}
}

func (b *body) shaded(color ui.Color) ui.Color {
	if b.Dim == 0 {
		return color
	}
	return color.Mix(ui.Ink, 0.62*b.Dim)
}

func (b *body) eye(side float64) ui.Point {
	return b.point(0.5+side*0.165+b.Facing*0.05, b.Stance.Burn, side).Add(ui.Pt(side*0.13*b.Stance.Fold, -0.125))
}

func (b *body) head() ui.Point { return b.eye(-1).Toward(b.eye(1), 0.5) }

// tilt is how far the top edge has turned.
func (b *body) tilt() float64 { return b.Facing * b.Stance.Bend * 0.7 }

// A limb is a rubber hose that curves from its root to its end.
type limb struct{ root, bend, end ui.Point }

// arm returns the lead arm for side 1, and the rear one for side −1.
func (b *body) arm(side float64, reach ui.Point) limb {
	outward := side * b.Facing
	shoulder := b.point(0.5+outward*0.48, 0.56, outward)
	hand := shoulder.Add(b.step(ui.Pt(side*0.19, 0.06+side*0.07).Add(reach).Mul(1 - ui.Clamp(b.Stance.Tuck))))
	shoulder.Y, hand.Y = min(shoulder.Y, 0), min(hand.Y, 0) // nothing shows below the floor
	slack := max(0.62-hand.Sub(shoulder).Length(), 0.06)
	return limb{shoulder, shoulder.Toward(hand, 0.5).Add(ui.Pt(outward*slack*0.25, slack*0.8)), hand}
}

func (b *body) leg(side float64, reach ui.Point) limb {
	hip := b.point(0.5+side*b.Facing*0.2, 0.98, side*b.Facing)
	ankle := hip.Toward(b.step(ui.Pt(side*0.27-0.05, 0.12).Add(reach)), 1-ui.Clamp(b.Stance.Tuck))
	return limb{hip, hip.Toward(ankle, 0.5).Add(ui.Pt(b.Facing*(0.04+b.Stance.Sink), 0)), ankle}
}

func (l limb) draw(c *ui.Canvas, b *body) {
	var path [4]ui.Point
	for i := range path {
		t := float64(i) / float64(len(path)-1)
		path[i] = l.root.Toward(l.bend, t).Toward(l.bend.Toward(l.end, t), t)
	}
	c.Line(0.055, b.shaded(paperColor), path[:]...)
}

// holding places a figure at the end of a limb, pointing the way that the limb does.
func (l limb) holding(size float64, tint ui.Color, facing float64) ui.Placing {
	along := l.end.Sub(l.bend).Mul(facing)
	return ui.Placing{At: l.end, Size: size, Turn: math.Atan2(along.Y, along.X), Mirrored: facing < 0, Tint: tint}
}

func (b *body) drawShoe(c *ui.Canvas, leg limb, size float64) {
	raised := min(max(-leg.end.Y-0.12, 0)*2, 1.4)
	at := leg.end.Add(ui.Pt(b.Facing*0.07, 0.02))
	c.Figure(figure.Shoe, ui.Placing{At: at, Size: 0.21 * size, Turn: -b.Facing * raised, Mirrored: b.Facing < 0, Tint: b.shaded(b.Color)})
}

func (b *body) drawProps(c *ui.Canvas, on anchor, behind bool) {
	for _, now := range b.acts[:b.acting] {
		for i := range now.act.props {
			p := &now.act.props[i]
			for n := 0; n <= p.copies && p.on == on && p.behind == behind; n++ {
				if at := now.at - float64(n)*p.lag; at >= p.keys[0].at && at <= p.keys.end() {
					b.drawProp(c, p, at, n)
				}
			}
		}
	}
}

func (b *body) drawProp(c *ui.Canvas, p *prop, at float64, n int) {
	s, _ := p.keys.at(at)
	if p.spread > 0 {
		scatter := ui.Polar(p.spread*b.quirk(20+n), float64(n)*2.4)
		s.X, s.Y = s.X+scatter.X, s.Y+scatter.Y
	}
	placing := ui.Placing{Size: p.size * (1 + s.Grow), Turn: b.Facing * 2 * math.Pi * s.Turn, Mirrored: b.Facing < 0, Tint: p.tint}
	if p.colored {
		placing.Tint = b.Color
	}
	switch offset := b.step(ui.Pt(s.X, s.Y)); p.on {
	case ground:
		at, width := b.place(&s)
		placing.At, placing.Size = at, p.size*width
	case glove:
		placing.At = b.arm(1, b.Stance.Lead).end.Add(ui.Polar(offset.X, placing.Turn)).Add(ui.Pt(0, offset.Y))
	case head:
		placing.At, placing.Turn = b.head().Add(offset), placing.Turn+b.tilt()
	}
	c.With(ui.Pose{Pivot: placing.At, Squash: s.Squash, Fade: s.Fade}, func() { c.Figure(p.figure, placing) })
}
