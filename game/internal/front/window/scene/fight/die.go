package fight

import (
	"math"
	"strconv"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

const (
	dieRadius          = 88
	dieEdge   ui.Color = 0x2a1d5cff

	bounceTime = 0.5 // seconds, in a long throw
)

// A die is the d20 of one turn. It shows no number until it has landed, so it cannot teeter on a false one.
type die struct {
	spin vector // radians a second
}

func (s *Scene) throwDie() {
	s.tellOfTurn(stage.Moment{Kind: stage.Throw, Seconds: s.timing.roll, Strength: s.stakes.chance() * min(1, 2*s.drama())})
}

func (s *Scene) bounceDie() {
	if left := s.timing.roll - s.clock.Age(); s.stakes.matchPoint && s.clock.Age() > bounceTime/2 && left > 0 && math.Mod(left, bounceTime) > bounceTime-ui.Dt {
		s.tellOfTurn(stage.Moment{Kind: stage.Throw, Seconds: left, Strength: s.stakes.chance()})
	}
}

// drawRoll draws the die, and what it needs if it could kill. The higher the stakes, the larger they are.
func (s *Scene) drawRoll(c *ui.Canvas) {
	if !s.between(aiming, following) || s.crew.Again && s.in(frozen) {
		return
	}
	switch {
	case s.crew.Again:
		s.drawDie(c, ui.Pt(ui.Safe().Right()-110, 240), 100)
	case s.stakes.matchPoint && s.closeUp:
		s.drawMatchPoint(c)
	case s.stakes.lethal() && !s.crowded():
		s.drawNeeds(c)
	default:
		width := s.layout.engaged(s.target().home.W)
		radius := min(max(width*0.36, 44), 80)
		at := s.strikeFoot().Toward(s.target().foot(), 0.4).Sub(ui.Pt(0, puppet.Height*width+radius*0.3))
		at = s.crew.Camera.See(at)
		at.Y = max(at.Y, ui.Lerp(arenaTop, closePlates().Bottom(), s.closed)+radius)
		if s.turn.Roll != 1 && s.turn.Roll != arena.Sides || s.in(landed) || s.crowded() {
			s.drawDie(c, at, radius)
		}
	}
}

// told is how much of the stakes is on view. They leave as the blow comes, or for a move that has its own name.
func (s *Scene) told() float64 {
	switch {
	case s.in(aiming) && s.stakes.matchPoint:
		return ui.Span(s.clock.Age(), s.clock.Length()-0.2, 0.2)
	case s.in(aiming):
		return ui.Span(s.clock.Age(), 0, 0.15)
	case s.between(landed, striking) && (s.turn.Roll == 1 || s.turn.Roll == arena.Sides), s.between(frozen, following):
		return 0
	}
	return 1
}

func (s *Scene) drawNeeds(c *ui.Canvas) {
	panel := ui.Around(ui.Pt(ui.Width/2+90, arenaTop+52), 1320, 92)
	words, faces := panel.Inset(22, 8).CutTop(60)
	need, prize := words.CutLeft(430)
	c.With(ui.Pose{Fade: 1 - s.told()}, func() {
		c.Panel(panel)
		c.Text(s.stakes.need, need, ui.Style{Face: ui.Display, Size: ui.Title, Color: ui.Gold})
		c.Text(s.stakes.prize, prize, ui.Style{Face: ui.Strong, Size: ui.Large, Align: ui.AlignRight, Lines: 2, Users: true})
		s.drawFaces(c, faces.Inset(0, 2))
	})
	if s.told() > 0 || s.in(landed) {
		s.drawDie(c, ui.Pt(panel.X-100, panel.Centre().Y+44), 92)
	}
}

func (s *Scene) drawMatchPoint(c *ui.Canvas) {
	const radius = 170
	at := ui.Pt(ui.Width/2, 390)
	panel := ui.Around(ui.Pt(ui.Width/2, 712), 680, 226)
	need, rest := panel.Inset(22, 14).CutTop(96)
	faces, prize := rest.CutTop(26)
	shown, risen := s.told(), s.dieRisen()
	c.With(ui.Pose{Fade: 1 - shown*(1-risen)}, func() {
		c.Panel(panel)
		c.Text(s.stakes.need, need, ui.Style{Face: ui.Display, Size: ui.Banner, Color: ui.Gold, Align: ui.AlignCentre})
		s.drawFaces(c, faces)
		c.Text(s.stakes.prize, prize.Move(ui.Pt(0, 6)), ui.Style{Face: ui.Strong, Size: ui.Large, Align: ui.AlignCentre, Lines: 2, Users: true})
	})
	if !s.in(aiming) && (!s.final || !s.in(frozen)) {
		s.drawDie(c, at.Toward(ui.Pt(ui.Width/2, 190), risen), ui.Lerp(radius, 92, risen))
	}
}

// dieRisen is how far a match point's die has gone up between the plates, out of the way of the blow.
func (s *Scene) dieRisen() float64 {
	const riseTime = 0.22
	switch {
	case s.clock.Beat() < landed:
		return 0
	case s.in(landed):
		return ui.Ease(ui.Span(s.clock.Age(), s.clock.Length()-riseTime, riseTime))
	}
	return 1
}

// drawFaces draws the die's twenty faces in a row. Those that would do it are gold and tall, and the roll is white.
func (s *Scene) drawFaces(c *ui.Canvas, row ui.Rect) {
	for face := 1; face <= arena.Sides; face++ {
		cell, color := row.Cell(face-1, arena.Sides, 1, 5), ui.Gold
		if face < s.stakes.needs {
			cell, color = cell.Inset(0, cell.H/4), ui.Muted.Fade(0.6)
		}
		if face == s.turn.Roll {
			cell, color = cell.Inset(-3, -6), ui.White
		}
		c.Fill(cell, 0, color)
	}
}

func (s *Scene) drawDie(c *ui.Canvas, at ui.Point, radius float64) {
	pose := ui.Pose{Pivot: at, Grow: radius/dieRadius - 1}
	const burnt ui.Color = 0x8a2500ff
	face, shade := s.attacker().Color.Mix(ui.White, 0.8), s.attacker().Color.Mix(dieEdge, 0.15) // whose roll it is
	left := 0.0                                                                                 // seconds until it lands
	switch s.clock.Beat() {
	case aiming:
		left = s.timing.aim + s.timing.roll - s.clock.Age()
		pose.Grow = (1+pose.Grow)*ui.Span(s.clock.Age(), 0, 0.12) - 1
	case rolling:
		left = s.timing.roll - s.clock.Age()
	case landed:
		pose.Grow += 0.22 * (1 + pose.Grow) * (1 - ui.Span(s.clock.Age(), 0, 0.15))
	case following:
		pose.Fade = ui.Span(s.clock.Progress(), 0.6, 0.4)
	default:
	}
	pose.Shift.Y = -0.3 * radius * math.Abs(ui.Wave(left, 0.5/bounceTime))
	switch {
	case s.turn.Roll == arena.Sides, s.turn.Roll > 0 && s.turn.Left == 0:
		face, shade = ui.Gold, ui.Gold.Mix(burnt, 0.7)
	case s.turn.Roll == 1:
		face, shade = ui.Danger, ui.Danger.Mix(burnt, 0.7)
	}
	c.With(pose, func() {
		c.Mark(ui.Subject, "the die", ui.Around(at, 2*dieRadius, 2*dieRadius))
		drawIcosahedron(c, at, s.die.spin.times(left), face, shade)
		if s.turn.Roll > 0 {
			style := ui.Style{Face: ui.Display, Size: ui.Shout, Color: dieEdge, Align: ui.AlignCentre, Fleeting: true, Inscribed: true}
			if radius < dieRadius {
				style.Size = ui.Title
			}
			// The large die's number is set large, and shrunk to the size of the face.
			c.With(ui.Pose{Pivot: at, Grow: ui.Title/style.Size - 1}, func() {
				c.Text(strconv.Itoa(s.turn.Roll), ui.Around(at.Add(ui.Pt(0, 2)), 200, 150), style)
			})
		}
	})
}

type vector struct{ x, y, z float64 }

func (v vector) times(f float64) vector { return vector{v.x * f, v.y * f, v.z * f} }

// turned rotates v about each axis in turn.
func (v vector) turned(by vector) vector {
	turn := func(a, b, angle float64) (float64, float64) {
		sin, cos := math.Sincos(angle)
		return a*cos - b*sin, a*sin + b*cos
	}
	v.y, v.z = turn(v.y, v.z, by.x)
	v.z, v.x = turn(v.z, v.x, by.y)
	v.x, v.y = turn(v.x, v.y, by.z)
	return v
}

// drawIcosahedron draws the solid die. Unturned, it has one face square on, pointing up.
func drawIcosahedron(c *ui.Canvas, centre ui.Point, turn vector, color, shade ui.Color) {
	// Seen face on, the twelve corners lie in four triangles: each one's radius, depth and twist.
	rings := [4][3]float64{{0.607, 0.795, 0}, {0.982, 0.188, 1}, {0.982, -0.188, 0}, {0.607, -0.795, 1}}
	var corners [12]vector
	for i := range corners {
		ring := rings[i/3]
		p := ui.Polar(ring[0], (float64(i%3*2)+ring[2])*math.Pi/3-math.Pi/2)
		corners[i] = vector{p.X, p.Y, ring[1]}.turned(turn)
	}
	const eye = 9.0 // a little perspective leaves the front face room for its number
	flat := func(v vector) ui.Point { return centre.Add(ui.Pt(v.x, v.y).Mul(dieRadius * 1.04 * eye / (eye - v.z))) }
	joined := func(a, b vector) bool { return a.x*b.x+a.y*b.y+a.z*b.z > 0.4 }
	for i, a := range corners {
		for j, b := range corners[:i] {
			for _, d := range corners[:j] {
				normal := vector{a.x + b.x + d.x, a.y + b.y + d.y, a.z + b.z + d.z}.times(1 / (3 * 0.795))
				if !joined(a, b) || !joined(b, d) || !joined(a, d) || normal.z < 0.795/eye {
					continue
				}
				lit := ui.Clamp(normal.z*normal.z - 0.3*normal.y - 0.15*normal.x)
				c.Polygon(shade.Mix(color, lit*lit), flat(a), flat(b), flat(d))
				c.Line(3, dieEdge, flat(a), flat(b))
				c.Line(3, dieEdge, flat(b), flat(d))
				c.Line(3, dieEdge, flat(d), flat(a))
			}
		}
	}
}
