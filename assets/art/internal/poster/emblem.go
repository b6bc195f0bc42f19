package poster

import (
	"math"

	"supersimbros/assets/art/internal/paint"
	"supersimbros/assets/art/internal/props"
)

func hourglass(s sheet) {
	const y = 47
	s.pool(50, y, s.tone(0.62), s.tone(0.45), s.deep)
	for i := range 60 {
		length, width := 2.0, 0.5
		if i%5 == 0 {
			length, width = 5, 1.4
		}
		s.Fill(paint.Box(-width/2, -45, width, length).Placed(50, y, 1, float64(i)/60), s.pale.Alpha(0.8))
	}
	tilt := s.In(-0.03, 0.03)
	place := func(shape paint.Shape) paint.Shape { return shape.Placed(50, y, 1, tilt) }
	bulbs := paint.Blob(0, -31, 0, -31, 18, -31, 18, -31, 21, -10, 1.6, -7, 1.6, 0, 1.6, 7, 21, 10, 18, 31, 18, 31, 0,
		31, 0, 31)
	glass := s.inside(place(bulbs.Mirrored()))
	glass.ground(s.dark, s.deep, s.dark)
	level := s.In(13, 21)
	glass.Fill(place(paint.Box(-22, -level, 44, level).With(paint.Box(-0.5, -1, 1, 30),
		paint.Polygon(-26, 33, 0, level, 26, 33))), paint.Down(24, 80, s.pale, s.bright))
	glass.Fill(place(paint.Taper(paint.Curve(-14, -28, -14, -20, -11, -15, -7, -11), 2, 0.2)), s.pale.Alpha(0.5))
	s.Fill(place(paint.Line(4.5, -21, -33, 21, -33).With(paint.Line(4.5, -21, 33, 21, 33))), s.pop)
}

func heart(s sheet) {
	shape := paint.Blob(0, -14, 5, -34, 36, -32, 36, -8, 36, 10, 12, 22, 0, 36).Mirrored()
	tilt := s.In(-0.025, 0.025)
	s.ground(s.deep, s.deep)
	for ring := 6.0; ring > 0; ring-- {
		s.Fill(shape.Placed(50, 44, 0.85+0.3*ring, tilt), s.tone(0.74-0.085*ring))
	}
	s.Fill(shape.Placed(50, 44, 0.85, tilt), paint.Down(20, 70, s.pale, s.tone(0.9)))
	s.Fill(props.Figure(44.6, 86, 39).With(props.Figure(55.4, 86, 36), paint.Oval(50, 115, 80, 30)), s.dark)
}

func sword(s sheet) {
	s.pool(50, 38, s.bright, s.mid, s.deep)
	s.rays(50, 38, 14+2*s.Pick(5), s.pale.Alpha(0.16))
	s.Fill(paint.Disc(50, 38, 27), paint.Down(10, 66, s.pale, s.tone(0.84)))
	tilt := s.In(-0.02, 0.02)
	place := func(shape paint.Shape) paint.Shape { return shape.Placed(50, 30, 1, tilt) }
	blade := paint.Polygon(0, 0, 4.2, 0, 3.2, 62, 0, 68)
	s.Fill(place(blade.Mirrored()), s.dark)
	s.Fill(place(paint.Polygon(0, 0, 3.2, 0, 2.3, 62, 0, 66)), s.tone(0.42))
	guard := paint.Blob(0, -3, 6, -1, 12, -1, 17, -5, 19, 0, 10, 3, 0, 3).With(paint.Box(0, -17, 1.9, 16))
	s.Fill(place(guard.Mirrored().With(paint.Disc(0, -19, 3.8))), s.dark)
	s.Fill(place(paint.Disc(0, -19, 1.9).With(props.Sparkle(0, 0, 2.6))), s.pop)
	rock := append(props.Crag(s.Chance, paint.Pt(-5, 102), paint.Pt(46, 77), 0.1),
		props.Crag(s.Chance, paint.Pt(56, 78), paint.Pt(105, 102), 0.1)...)
	s.Fill(paint.Outline(append(rock, paint.Pt(105, 150), paint.Pt(-5, 150))...), s.dark)
}

func chess(s sheet) {
	const horizon = 62
	s.ground(s.tone(0.36), s.mid, s.bright)
	s.sun(50, 38, 28, s.pale)
	s.floor(horizon, s.deep)
	at := func(file, rank int) paint.Point {
		depth := 9 / (9 - float64(rank))
		return paint.Pt(50+float64(file)*8*depth, horizon+14*(depth-1))
	}
	var squares paint.Shape
	for rank := range 8 {
		for file := -8 + rank%2; file < 8; file += 2 {
			squares = squares.With(paint.Outline(at(file, rank), at(file+1, rank), at(file+1, rank+1), at(file, rank+1)))
		}
	}
	s.Fill(squares, paint.Down(horizon, 100, s.bright, s.mid))
	base := paint.Blob(0, -44, 6, -44, 6, -44, 6, -42, 5, -28, 8, -18, 13, -11, 17, -9, 14, -7, 15, -6, 19, -5, 18, -2,
		18, 0, 0, 0, 0, 0, 0, 0)
	head := paint.Polygon(0, -44, 7, -44, 12, -61, 3, -64, 0, -64).With(paint.Box(0, -76, 1.7, 13),
		paint.Box(0, -72.5, 5.4, 3.2))
	if s.Odds(0.5) {
		head = paint.Polygon(0, -44, 7, -44, 14, -66, 6, -59, 0, -71).With(paint.Disc(14, -66, 2),
			paint.Disc(0, -71, 2.4))
	}
	s.Fill(base.With(head, paint.Line(3.4, 0, -44, 10, -44)).Mirrored().Placed(50, 89, 1, 0), s.dark)
}

func record(s sheet) {
	centre, gleam := paint.Pt(48, 48), s.In(0.05, 0.2)
	s.ground(s.bright, s.mid)
	s.rays(centre.X, centre.Y, 12, s.pale.Alpha(0.2))
	s.Fill(paint.Disc(centre.X, centre.Y, 39), s.dark)
	s.Fill(paint.Wedge(centre, 38, gleam, gleam+0.09).With(paint.Wedge(centre, 38, gleam+0.5, gleam+0.59)),
		s.pale.Alpha(0.3))
	var grooves paint.Shape
	for radius := 18.0; radius < 38; radius += 3 {
		grooves = grooves.With(paint.Ring(centre.X, centre.Y, radius, 0.5))
	}
	s.Fill(grooves, s.deep)
	s.Fill(paint.Disc(centre.X, centre.Y, 14).Without(paint.Disc(centre.X, centre.Y, 1.6)), s.pop)
	s.Fill(paint.Line(1.8, 89, 12, 88, 48, 76, 62).With(paint.Disc(89, 12, 5), paint.Line(4.5, 76, 62, 72, 66)), s.pale)
}

func candle(s sheet) {
	top, lean := s.In(50, 55), s.In(-2, 2)
	s.pool(50, top-14, s.mid, s.tone(0.18), s.dark, s.dark)
	s.sun(50, top-15, 11, s.bright.Alpha(0.25))
	s.Fill(paint.Box(41, top, 18, 70), paint.Down(top, 100, s.pale, s.bright, s.deep))
	s.Fill(paint.Oval(50, top, 9, 2), s.tone(0.86))
	flame := paint.Blob(0, 0, -10, -2, -5, -16, lean, -28, 4, -16, 10, -2, 0, 0)
	s.Fill(flame.Placed(50, top-3, 1, 0), s.pale)
	s.Fill(flame.Placed(50, top-3, 0.4, 0), s.bright)
	s.Fill(paint.Line(0.9, 50, top, 50.4, top-6), s.dark)
}

// banner is a torn flag of no country, over an empty field.
func banner(s sheet) {
	s.ground(s.deep, s.mid, s.tone(0.85))
	s.sun(s.In(58, 70), 62, 15, s.pale)
	s.hill(78, 8, s.tone(0.36))
	flag := paint.Blob(0, 0, 16, -7, 28, 8, 48, 2, 44, 6, 40, 8, 37, 10, 42, 12, 46, 13, 50, 16, 45, 17, 40, 18, 36, 20,
		39, 23, 42, 25, 44, 28, 26, 32, 16, 19, 0, 26)
	s.Fill(flag.With(paint.Line(1.6, 0, -4, 0, 76)).Placed(s.In(25, 30), 16, 1, s.In(-0.02, 0)), s.dark)
	s.hill(86, 4, s.dark)
}

func compass(s sheet) {
	centre, turn := paint.Pt(50, 46), s.In(-0.04, 0.04)
	s.pool(centre.X, centre.Y, s.tone(0.62), s.tone(0.45), s.deep)
	for i := range 32 {
		s.Fill(paint.Taper([]paint.Point{centre, centre.Polar(90, turn+float64(i)/32)}, 0.3, 0.3), s.pale.Alpha(0.35))
	}
	s.Fill(paint.Ring(centre.X, centre.Y, 30, 3).With(paint.Ring(centre.X, centre.Y, 25, 0.7)), s.deep)
	for _, point := range []float64{1, 3, 5, 7, 0, 2, 4, 6} {
		at, reach := turn+point/8, 41-15*math.Mod(point, 2)
		s.Fill(paint.Outline(centre, centre.Polar(8, at-0.125), centre.Polar(reach, at)), s.pale)
		s.Fill(paint.Outline(centre, centre.Polar(8, at+0.125), centre.Polar(reach, at)), s.dark)
	}
	s.Fill(paint.Disc(centre.X, centre.Y, 2.6), s.pop)
}
