package puppet

import (
	"math"

	"supersimbros/game/internal/front/window/ui"
)

// onStage returns where a point of the body, in widths from its feet, is drawn. It mirrors the poses in Draw.
func (b *body) onStage(at ui.Point) ui.Point {
	s, middle := &b.Stance, ui.Pt(0, -legs-tall/2)
	at = at.Sub(middle)
	at.X *= math.Cos(2 * math.Pi * s.Twirl)
	sin, cos := math.Sincos(b.Facing * 2 * math.Pi * s.Turn)
	at = ui.Pt(at.X*cos-at.Y*sin, at.X*sin+at.Y*cos).Add(middle)
	foot, width := b.place(s)
	return foot.Add(ui.Pt(at.X*(1+s.Squash), at.Y*(1-s.Squash)).Mul(width))
}

func (b *body) boxOf(points ...ui.Point) ui.Rect {
	first := b.onStage(points[0])
	box := ui.Box(first.X, first.Y, 0, 0)
	for _, p := range points[1:] {
		p = b.onStage(p)
		box = box.Union(ui.Box(p.X, p.Y, 0, 0))
	}
	return box
}

// FaceBox returns the box around the eyes and the brows, however the puppet is bent and turned.
func (p *Puppet) FaceBox() ui.Rect {
	b, look := body{Puppet: *p}, &faces[p.Face]
	radius := eyeSize * (1 + look.wide)
	across := ui.Polar(0.165+0.15*look.wide+radius, b.tilt())
	up, down := ui.Polar(radius+look.lift+0.09, b.tilt()-math.Pi/2), ui.Polar(radius, b.tilt()+math.Pi/2)
	middle := b.head().Sub(ui.Pt(0, 0.15*look.wide))
	left, right := middle.Sub(across), middle.Add(across)
	return b.boxOf(left.Add(up), right.Add(up), left.Add(down), right.Add(down))
}

// Extent returns the box around the poster and the face, however the puppet is bent and turned.
func (p *Puppet) Extent() ui.Rect {
	b := body{Puppet: *p}
	return b.boxOf(b.point(0, 0, -1), b.point(1, 0, 1), b.point(0, 1, -1), b.point(1, 1, 1)).Union(p.FaceBox())
}

// Duck keeps the whole puppet below a ceiling. It lowers a jump, and shrinks a puppet that is too tall even on the floor.
func (p *Puppet) Duck(ceiling float64) {
	over := ceiling - p.Extent().Y
	if over <= 0 {
		return
	}
	lowered := min(over, max(p.Stance.Y, 0)*p.Width)
	p.Stance.Y -= lowered / p.Width
	if over -= lowered; over > 0 {
		foot, _ := p.place(&p.Stance)
		height := foot.Y - ceiling
		p.Stance.Grow = (1+p.Stance.Grow)*height/(height+over) - 1
	}
}

// Fence keeps the puppet's face between two sides, as the ropes of a ring would.
func (p *Puppet) Fence(left, right float64) {
	face := p.FaceBox()
	p.Foot.X += max(left-face.X, 0) - max(face.Right()-right, 0)
}
