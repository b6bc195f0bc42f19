package stage

import (
	"supersimbros/game/internal/window/stage/figure"
	"supersimbros/game/internal/window/stage/puppet"
	"supersimbros/game/internal/window/ui"
)

const frontRowSeats = 16

// A FrontRow is the seats along the foot of the screen, from which the last to fall watch the rest.
type FrontRow struct {
	Lowered float64 // how far it has sunk out of the way
}

// Seats reports whether whoever finished in a place gets a seat.
func (FrontRow) Seats(place int) bool { return place > 1 && place <= frontRowSeats }

func (r FrontRow) seatTop(seat int) ui.Point {
	return ui.Pt(ui.Width*(float64(seat)+0.5)/frontRowSeats, 1034+r.Lowered)
}

// Spectator returns an entrant that finished in a place, taped up, some seconds after it began to take its seat.
// The row fills from its ends.
func (r FrontRow) Spectator(crew *Crew, entrant, place int, age float64) puppet.Puppet {
	const width = 72
	nth := min(len(crew.Cast), frontRowSeats) - place
	seat := nth / 2
	if nth%2 == 1 {
		seat = frontRowSeats - 1 - seat
	}
	risen := ui.Overshoot(ui.Span(age, 0, 0.5))
	p := crew.Puppet(entrant, r.seatTop(seat).Add(ui.Pt(0, 46+170*(1-risen))), width)
	p.Wear, p.Taped, p.Gaze = 1, true, ui.Pt(0.6*p.Facing, -0.8)
	p.Feel(puppet.Glum, 1)
	if age <= 0 {
		p.Stance.Fade = 1
	}
	return p
}

// Draw draws the backs of the seats, over their spectators. On a screen taller than the stage, the rows go on to
// its edge.
func (r FrontRow) Draw(c *ui.Canvas) {
	for down := 0.0; r.seatTop(0).Y+down < c.Screen().Bottom(); down += 66 {
		for seat := range frontRowSeats {
			c.Figure(figure.Seat, ui.Placing{At: r.seatTop(seat).Add(ui.Pt(0, down+32)), Size: 62, Tint: ui.White.Mix(ui.Ink, 0.35)})
		}
	}
}
