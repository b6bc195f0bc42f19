package poster

import (
	"math"

	"supersimbros/assets/art/internal/paint"
)

func filmStrip(s sheet) {
	s.pool(50, 40, s.tone(0.62), s.tone(0.4), s.deep)
	tilt := s.Sign() * s.In(0.03, 0.06)
	place := func(shape paint.Shape) paint.Shape { return shape.Placed(50, 44, 1, tilt) }
	s.Fill(place(paint.Box(-26, -70, 58, 160)), s.dark.Alpha(0.3))
	strip := paint.Box(-29, -70, 58, 160)
	for y := -64.0; y < 80; y += 7.5 {
		strip = strip.Without(paint.Box(-26.5, y, 4.5, 3.6)).Without(paint.Box(22, y, 4.5, 3.6))
	}
	s.Fill(place(strip), s.dark)
	for i := -2.0; i <= 2; i++ {
		frame := s.inside(place(paint.Box(-19, 30*i-13.5, 38, 27)))
		light := 1 - 0.22*math.Abs(i)
		frame.Fill(place(paint.Box(-19, 30*i-14, 38, 28)), s.tone(0.68*light))
		frame.Fill(place(paint.Disc(0, 30*i+4*i, 8.5)), s.tone(light))
		frame.Fill(place(paint.Box(-19, 30*i+5, 38, 9)), s.tone(0.3*light))
	}
}

func projector(s sheet) {
	s.ground(s.dark, s.deep)
	lens := paint.Pt(45, 66)
	for _, spread := range []float64{0.085, 0.06, 0.03} {
		s.Fill(paint.Wedge(lens, 120, 0.9-spread, 0.9+spread),
			paint.Around(lens.X, lens.Y, 86, s.pale, s.bright.Alpha(0.6), s.mid.Alpha(0.25)))
	}
	for range 40 {
		mote := lens.Polar(s.In(12, 70), s.In(0.83, 0.97))
		s.Fill(paint.Disc(mote.X, mote.Y, s.In(0.15, 0.5)), s.pale)
	}
	s.Glow(26, 64, 46, s.mid)
	place := func(shape paint.Shape) paint.Shape { return shape.Placed(lens.X, lens.Y, 1, -0.1) }
	body := paint.Box(-32, -7, 25, 16).With(paint.Polygon(-8, -2.5, 1, -5, 1, 5, -8, 2.5), paint.Disc(-27, -15, 9), paint.Disc(-10, -14, 8))
	s.Fill(place(body).With(paint.Line(2.4, 22, 110, 33, 82, 46, 110)), s.dark)
	s.Fill(place(paint.Ring(-27, -15, 4.5, 1.6).With(paint.Ring(-10, -14, 4, 1.6))), s.bright)
}

func reel(s sheet) {
	hub, turn := paint.Pt(s.In(42, 58), 43), s.In(0, 1)
	s.pool(hub.X, hub.Y, s.mid, s.deep, s.dark)
	s.Fill(paint.Taper(paint.Curve(80, 50, 76, 84, 40, 74, -5, 94), 5, 9), s.dark)
	s.Fill(paint.Disc(hub.X, hub.Y, 29), s.dark)
	flange, holes := paint.Disc(hub.X, hub.Y, 35), 5+s.Pick(2)
	for i := range holes {
		hole := hub.Polar(20.5, turn+float64(i)/float64(holes))
		flange = flange.Without(paint.Disc(hole.X, hole.Y, 8.6))
	}
	s.Fill(flange.Without(paint.Disc(hub.X, hub.Y, 2.6)), paint.Along(20, 10, 80, 80, s.pale, s.bright, s.tone(0.6)))
	s.Fill(paint.Ring(hub.X, hub.Y, 32.4, 0.7).With(paint.Ring(hub.X, hub.Y, 6.5, 0.7)), s.deep)
}

func stalls(s sheet) {
	s.pool(50, 34, s.mid, s.deep, s.dark)
	s.Glow(50, 34, 62, s.bright.Alpha(0.6))
	s.Fill(paint.Box(10, 13, 80, 44), paint.Around(50, 34, 56, s.pale, s.pale, s.bright))
	for row := range 3 {
		t := float64(row)
		size, level := 9+4*t, 64+11*t
		seats := paint.Box(0, level+size/3, sheetWidth, 60)
		for x := -size * s.In(0, 1); x < sheetWidth+size; x += size * 1.12 {
			seats = seats.With(paint.Line(size*0.6, x-size*0.2, level+size*0.2, x+size*0.2, level+size*0.2))
			if s.Odds(0.45) {
				seats = seats.With(paint.Oval(x, level-size*0.62, size*0.27, size*0.33), paint.Oval(x, level, size*0.48, size*0.32))
			}
		}
		s.Fill(seats, s.tone(0.2-0.1*t))
	}
}

// leader is the sweep that counts down to a film's first frame.
func leader(s sheet) {
	centre := paint.Pt(50, 45)
	s.pool(centre.X, centre.Y, s.tone(0.9), s.bright, s.tone(0.45))
	sweep := s.In(0.85, 1.15)
	s.Fill(paint.Wedge(centre, 120, 0.75, sweep), s.mid.Alpha(0.85))
	s.Fill(paint.Box(0, centre.Y-0.4, sheetWidth, 0.8).With(paint.Box(centre.X-0.4, 0, 0.8, sheetHeight)), s.dark)
	s.Fill(paint.Ring(centre.X, centre.Y, 36, 1.8).With(paint.Ring(centre.X, centre.Y, 30, 1.8)), s.pale)
	s.Fill(paint.Taper([]paint.Point{centre, centre.Polar(90, sweep)}, 1.2, 1.2), s.dark)
	s.Fill(paint.Disc(centre.X, centre.Y, 7), s.dark)
}

func aperture(s sheet) {
	const rim = 36
	open := s.In(10, 20)
	centre, blades, turn := paint.Pt(50, 45), 6+s.Pick(3), s.In(0, 1)
	s.pool(centre.X, centre.Y, s.tone(0.4), s.deep, s.dark)
	s.Fill(paint.Disc(centre.X, centre.Y, rim+5), s.dark)
	s.Fill(paint.Ring(centre.X, centre.Y, rim+3, 0.7), s.bright)
	lens := s.inside(paint.Disc(centre.X, centre.Y, rim))
	lens.pool(centre.X, centre.Y, s.pale, s.bright, s.dark)
	corner := func(i int) paint.Point { return centre.Polar(open, turn+float64(i)/float64(blades)) }
	beyond := func(i int) paint.Point {
		from, to := corner(i), corner(i+1)
		return paint.Pt(paint.Lerp(from.X, to.X, 8), paint.Lerp(from.Y, to.Y, 8))
	}
	for i := range blades {
		lit := 0.45 + 0.2*math.Cos(2*math.Pi*float64(i)/float64(blades))
		lens.Fill(paint.Outline(corner(i+1), beyond(i), beyond(i+1)), s.tone(lit))
	}
	for i := range blades {
		lens.Fill(paint.Taper([]paint.Point{corner(i), beyond(i)}, 0.8, 0.8), s.dark)
	}
}

func curtain(s sheet) {
	s.pool(50, 70, s.pale, s.bright, s.mid)
	gap := s.In(8, 24)
	for fold := range 7 {
		t := float64(fold)
		top, hem := gap/2-3.5+7.5*t, gap+6.5*t
		drape := paint.Blob(top, 0, top, 40, hem-2, 60, hem, 90, hem, 110, 60, 110, 60, 110, 60, 0, 60, 0, 60, 0)
		for _, side := range []float64{-1, 1} {
			half := s.inside(paint.Box(25+25*side, 0, 50, sheetHeight))
			half.Fill(drape.Mirrored().Placed(50, 0, 1, 0),
				paint.Along(50+side*top, 0, 50+side*(top+16), 0, s.tone(0.56-0.03*t), s.tone(0.2-0.02*t)))
		}
	}
	s.Wash(0, 30, paint.Down(0, 30, s.dark.Alpha(0.8), paint.Colour{}))
	s.floor(86, paint.Around(50, 86, 40, s.bright, s.deep, s.dark))
}
