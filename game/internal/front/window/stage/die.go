package stage

import (
	"math"

	"supersimbros/game/internal/front/window/ui"
)

const (
	// DieRadius is the size that DrawDie draws at. A Pose gives any other.
	DieRadius = 88
	// DieEdge is the colour of a die's edges.
	DieEdge ui.Color = 0x2a1d5cff
)

// A Vector is a point in space, or an angle in radians about each of its axes.
type Vector struct{ X, Y, Z float64 }

// Times returns v scaled.
func (v Vector) Times(f float64) Vector { return Vector{v.X * f, v.Y * f, v.Z * f} }

// turned rotates v about each axis in turn.
func (v Vector) turned(by Vector) Vector {
	turn := func(a, b, angle float64) (float64, float64) {
		sin, cos := math.Sincos(angle)
		return a*cos - b*sin, a*sin + b*cos
	}
	v.Y, v.Z = turn(v.Y, v.Z, by.X)
	v.Z, v.X = turn(v.Z, v.X, by.Y)
	v.X, v.Y = turn(v.X, v.Y, by.Z)
	return v
}

// DrawDie draws a solid d20 with no numbers. Unturned, it has one face square on, pointing up.
func DrawDie(c *ui.Canvas, centre ui.Point, turn Vector, color, shade ui.Color) {
	// Seen face on, the twelve corners lie in four triangles: each one's radius, depth and twist.
	rings := [4][3]float64{{0.607, 0.795, 0}, {0.982, 0.188, 1}, {0.982, -0.188, 0}, {0.607, -0.795, 1}}
	var corners [12]Vector
	for i := range corners {
		ring := rings[i/3]
		p := ui.Polar(ring[0], (float64(i%3*2)+ring[2])*math.Pi/3-math.Pi/2)
		corners[i] = Vector{p.X, p.Y, ring[1]}.turned(turn)
	}
	const eye = 9.0 // a little perspective leaves the front face room for its number
	flat := func(v Vector) ui.Point { return centre.Add(ui.Pt(v.X, v.Y).Mul(DieRadius * 1.04 * eye / (eye - v.Z))) }
	joined := func(a, b Vector) bool { return a.X*b.X+a.Y*b.Y+a.Z*b.Z > 0.4 }
	for i, a := range corners {
		for j, b := range corners[:i] {
			for _, d := range corners[:j] {
				normal := Vector{a.X + b.X + d.X, a.Y + b.Y + d.Y, a.Z + b.Z + d.Z}.Times(1 / (3 * 0.795))
				if !joined(a, b) || !joined(b, d) || !joined(a, d) || normal.Z < 0.795/eye {
					continue
				}
				lit := ui.Clamp(normal.Z*normal.Z - 0.3*normal.Y - 0.15*normal.X)
				c.Polygon(shade.Mix(color, lit*lit), flat(a), flat(b), flat(d))
				c.Line(3, DieEdge, flat(a), flat(b))
				c.Line(3, DieEdge, flat(b), flat(d))
				c.Line(3, DieEdge, flat(d), flat(a))
			}
		}
	}
}
