package stage

import (
	"supersimbros/game/internal/front/window/stage/figure"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

const mostTiers = 4

// A Formation is where posters stand at rest.
type Formation struct {
	Homes  []ui.Rect
	Floors []float64 // each tier's height, the platform's first
	Pitch  float64   // from one poster's middle to its neighbour's
}

// Muster stands puppets in room, whose lower edge is the platform's floor. They are as large as they can be, up to
// posters of the widest, on as many tiers as that takes, with headroom free above each; the top tier is first.
// Each stands on the middle of its home's lower edge, and its poster is as wide as its home.
func Muster(count int, room ui.Rect, widest, headroom float64) Formation {
	const tierCost = 0.85
	tiers, width, merit := 1, 0.0, 0.0
	for t, worth := 1, 1.0; t <= mostTiers; t, worth = t+1, worth*tierCost {
		w := min(widest, room.W/float64((count+t-1)/t)/puppet.Span, (room.H/float64(t)-headroom)/puppet.Height)
		if w*worth > merit {
			tiers, width, merit = t, w, w*worth
		}
	}
	return Stand(count, tiers, room, width, min(room.W/float64((count+tiers-1)/tiers), width*2.6))
}

// Stand is Muster for a given number of tiers, width of a poster and pitch.
func Stand(count, tiers int, room ui.Rect, width, pitch float64) Formation {
	f := Formation{Pitch: pitch}
	for tier := range tiers {
		f.Floors = append(f.Floors, room.Bottom()-float64(tier)*room.H/float64(tiers))
	}
	for tier := tiers - 1; tier >= 0; tier-- {
		inRow := (count - len(f.Homes)) / (tier + 1)
		for i := range inRow {
			x := room.Centre().X + (float64(i)-float64(inRow-1)/2)*f.Pitch
			f.Homes = append(f.Homes, PosterBox(ui.Pt(x, f.Floors[tier]), width))
		}
	}
	return f
}

// Ledges are the upper tiers of a formation as they are now: they slide and fade as it changes.
type Ledges [mostTiers - 1]struct{ floor, opacity float64 }

// Ease moves the ledges a fraction of the way to a formation's.
func (l *Ledges) Ease(to Formation, pull float64) {
	for i := range l {
		floor, opacity := l[i].floor, 0.0
		if i+1 < len(to.Floors) {
			floor, opacity = to.Floors[i+1], 1
		}
		if l[i].opacity == 0 { // It appears in its place.
			l[i].floor = floor
		}
		l[i].floor, l[i].opacity = ui.Lerp(l[i].floor, floor, pull), ui.Lerp(l[i].opacity, opacity, pull)
	}
}

// Draw draws the ledges across the whole stage.
func (l *Ledges) Draw(c *ui.Canvas, glow ui.Color) {
	for _, ledge := range l {
		if ledge.opacity > 0.01 {
			c.With(ui.Pose{Fade: 1 - ledge.opacity}, func() { Ledge(c, ledge.floor, 1680, glow) })
		}
	}
}

const (
	mostSpectators = 16
	frontRowSeats  = 30 // the spectators fill it from its ends, which leaves the middle to the cheers
)

// A FrontRow is the seats along the foot of the screen, from which the last to fall watch the rest.
type FrontRow struct {
	Lowered float64 // how far it has sunk out of the way
}

// Seats reports whether whoever finished in a place gets a seat.
func (FrontRow) Seats(place int) bool { return place > 1 && place <= mostSpectators }

func (r FrontRow) seatTop(seat int) ui.Point {
	return ui.Pt(ui.Width*(float64(seat)+0.5)/frontRowSeats, 1050+r.Lowered)
}

// Spectator returns an entrant that finished in a place, taped up, some seconds after it began to take its seat.
// The row fills from its ends.
func (r FrontRow) Spectator(crew *Crew, entrant, place int, age float64) puppet.Puppet {
	const width = 50
	nth := min(len(crew.Cast), mostSpectators) - place
	seat := nth / 2
	if nth%2 == 1 {
		seat = frontRowSeats - 1 - seat
	}
	risen := ui.Overshoot(ui.Span(age, 0, 0.5))
	p := crew.Puppet(entrant, r.seatTop(seat).Add(ui.Pt(0, 36+130*(1-risen))), width)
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
	for down := 0.0; r.seatTop(0).Y+down < c.Screen().Bottom(); down += 36 {
		for seat := range frontRowSeats {
			c.Figure(figure.Seat, ui.Placing{At: r.seatTop(seat).Add(ui.Pt(0, down+17)), Size: 34, Tint: ui.White.Mix(ui.Ink, 0.35)})
		}
	}
}
