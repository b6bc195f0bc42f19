package puppet

import (
	"math"

	"supersimbros/game/internal/front/window/stage/figure"
	"supersimbros/game/internal/front/window/ui"
)

const (
	rows   = 14 // of the mesh that the art is stretched over
	strips = 6  // that the shredder cuts

	ember ui.Color = 0xff8a2eff
)

// How worn the paper is when each crease and each tear appears.
var (
	creases = [...]float64{0.25, 0.5}
	tears   = [...]float64{0.4, 0.62, 0.8, 0.92}
)

// point returns where a place on the art has got to. Across and down run from 0 to 1, and half is −1 or 1 for the
// half that the place goes with when the paper splits.
func (b *body) point(across, down, half float64) ui.Point {
	s, up := &b.Stance, 1-down
	at := ui.Pt((across-0.5)*(1-s.Fold*up), s.Sink-legs-tall*up)
	at.X += b.Facing*(s.Bend*up*up+s.Cave*4*up*down) + half*s.Split*(0.7*up*up+0.3*s.Split)
	at.Y += 0.4*s.Bend*s.Bend*up*up + b.Facing*s.Bend*(across-0.5)*0.75*up + s.Split*up*up*(0.3+half*(across-0.5))
	return at
}

// A piece is a part of the art that holds together.
type piece struct {
	left, right, top, bottom float64
	half                     float64
	sway                     float64 // of its lower end
}

// edges are how much of each row is left, from the left and from the right.
type edges [rows + 1][2]float64

// torn returns the edges that wear has left. The title, at the foot, is spared.
func (b *body) torn() (e edges) {
	for row := range e {
		e[row][1] = 1
	}
	for i, wear := range tears {
		if b.Wear < wear {
			break
		}
		side := int(2 * b.quirk(70+i))
		middle, depth := (int(8*b.quirk(4))+5*i)%8, 0.09+0.13*b.quirk(9+i)
		for row := max(middle-1, 0); row <= middle+1; row++ {
			bite := depth
			if row != middle {
				bite *= 0.7 * b.quirk(row+30)
			}
			e[row][side] = [2]float64{max(e[row][0], bite), min(e[row][1], 1-bite)}[side]
		}
	}
	return e
}

func (b *body) drawPaper(c *ui.Canvas) {
	s, e := &b.Stance, b.torn()
	whole := piece{right: 1, top: s.Burn, bottom: min(1, 1+(legs-s.Sink)/tall)}
	switch {
	case s.Split > 0:
		b.drawPiece(c, &e, piece{right: 0.5, bottom: 1, half: -1})
		b.drawPiece(c, &e, piece{left: 0.5, right: 1, bottom: 1, half: 1})
	case s.Shred > 0:
		whole.bottom = 1 - s.Shred
		b.drawPiece(c, &e, whole)
		for i := range strips {
			left := float64(i) / strips
			sway := s.Shred * (left - 0.42 + 0.1*ui.Wave(b.Now+left*3, 2))
			b.drawPiece(c, &e, piece{left: left + 0.02, right: left + 1.0/strips - 0.02, top: whole.bottom, bottom: 1, sway: sway})
		}
	default:
		b.drawPiece(c, &e, whole)
		if whole.top == 0 && whole.bottom == 1 && s.Fold == 0 {
			b.drawScars(c)
		}
	}
}

func (b *body) drawPiece(c *ui.Canvas, e *edges, p piece) {
	if p.bottom-p.top < 0.01 {
		return
	}
	ladder := make([]ui.Rung, 0, rows+1)
	for i := range rows + 1 {
		if !b.needsRow(e, i, p) {
			continue
		}
		part := float64(i) / rows
		down := ui.Lerp(p.top, p.bottom, part)
		row := e[int(down*rows+0.5)]
		left, right := max(p.left, row[0]), min(p.right, row[1])
		switch rip := 0.5 + 0.1*float64(i%2*2-1)*b.quirk(i+50); p.half {
		case -1:
			right = rip
		case 1:
			left = rip
		}
		right = max(left, right)
		sway := ui.Pt(p.sway*part*part, 0)
		ladder = append(ladder, ui.Rung{
			Left: b.point(left, down, p.half).Add(sway), Right: b.point(right, down, p.half).Add(sway),
			FromLeft: ui.Pt(left, down), FromRight: ui.Pt(right, down),
		})
	}
	outline := make([]ui.Point, 2*(rows+1))[:2*len(ladder)]
	for i, rung := range ladder {
		outline[i], outline[len(outline)-1-i] = rung.Left, rung.Right
	}
	if b.Glow > 0.02 {
		c.Halo(0.15, b.Color.Fade(0.75*b.Glow), outline...)
	}
	shade := b.shaded(ui.White).Mix(ui.Ink, 0.85*b.Stance.Char)
	if b.art == nil {
		shade = ui.Ink.Mix(b.Color, 0.25)
	}
	c.Ribbon(b.art, shade, ladder)
	if b.Flash > 0.02 {
		c.Ribbon(nil, ui.White.Fade(b.Flash), ladder)
	}
	c.Outline(0.03*min(1, 2.5*(p.right-p.left)), b.shaded(b.Color), outline...)
	if b.Stance.Burn > 0 {
		c.Line(0.07, ember, ladder[0].Left, ladder[0].Right)
	}
	for i := 1; i < len(ladder)-1 && p.right-p.left >= 0.5 && !b.small(); i++ {
		if ladder[i].FromLeft.X > 0 {
			c.Line(0.034, b.shaded(paperColor), ladder[i-1].Left, ladder[i].Left, ladder[i+1].Left)
		}
		if ladder[i].FromRight.X < 1 {
			c.Line(0.034, b.shaded(paperColor), ladder[i-1].Right, ladder[i].Right, ladder[i+1].Right)
		}
	}
}

// needsRow reports whether a row of the mesh shapes the paper. Without a graphics card, each one costs.
func (b *body) needsRow(e *edges, row int, p piece) bool {
	if bent := math.Abs(b.Stance.Bend)+2*math.Abs(b.Stance.Cave) > 0.25; bent || p != (piece{right: 1, bottom: 1}) || row%rows == 0 {
		return true
	}
	return row%5 == 0 || e[row] != e[row-1] || e[row] != e[row+1]
}

// small reports whether fine detail would be lost on the puppet.
func (b *body) small() bool { return b.Width < 100 }

// drawScars draws the creases, the plaster and the tape. A real poster may have lettering anywhere but on its edges,
// so the plaster and the tape keep to the frame.
func (b *body) drawScars(c *ui.Canvas) {
	for i, wear := range creases {
		if b.Wear >= wear && !b.small() {
			var fold [4]ui.Point
			for j := range fold {
				down := 0.1 + 0.3*float64(i) + 0.1*b.quirk(60+4*i+j) + 0.06*math.Abs(float64(j-3*i))
				fold[j] = b.point(0.12+0.25*float64(j), down, 0)
			}
			c.Line(0.012, b.shaded(paperColor).Fade(0.55), fold[:]...)
		}
	}
	side := math.Round(b.quirk(15))
	if b.Taped {
		c.Line(0.14, b.shaded(paperColor).Fade(0.85), b.point(1-side, 0.62, 0), b.point(1-side, 0.9, 0))
	}
	if b.Taped || b.Wear >= tears[2] {
		at := b.point(ui.Lerp(-0.04, 1.04, side), 0.02, 0)
		c.Figure(figure.Plaster, ui.Placing{At: at, Size: 0.14, Turn: b.quirk(16), Tint: b.shaded(ui.White)})
	}
}
