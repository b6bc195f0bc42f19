package poster

import (
	"math"

	"supersimbros/assets/art/internal/paint"
	"supersimbros/assets/art/internal/props"
)

func peaks(s sheet) {
	side := s.Sign()
	s.ground(s.tone(0.4), s.bright, s.pale)
	s.sun(50+side*22, s.In(24, 32), 12, s.pale)
	for _, at := range [][2]float64{{8, s.In(44, 54)}, {92, s.In(48, 58)}, {50 - side*s.In(2, 8), s.In(20, 27)}} {
		m := props.NewMountain(s.Chance, at[0], at[1], (100-at[1])*0.8, 100, side)
		s.Fill(m.Body, paint.Down(30, 100, s.deep, s.tone(0.36)))
		s.inside(m.Body).Fill(m.Snow, s.tone(0.62))
		s.Fill(m.Flank, paint.Down(40, 100, s.mid, s.tone(0.4)))
		s.inside(m.Flank).Fill(m.Snow, s.pale)
	}
	for x := 0.0; x < 104; x += s.In(3, 6) {
		s.Fill(props.Pine(s.Chance, x, 99, s.In(11, 16)+math.Abs(x-50)*0.35), s.dark)
	}
	s.floor(95, s.dark)
}

func dunes(s sheet) {
	side := s.Sign()
	s.ground(s.mid, s.bright, s.pale)
	s.sun(50+side*14, s.In(28, 34), s.In(14, 19), s.pale)
	s.Fill(paint.Disc(50-side*26, s.In(13, 22), 5), s.pop)
	for i := range 3 {
		t := float64(i)
		x, y := 50+side*s.In(14, 26), 52+12*t
		s.Fill(paint.Blob(x-110, y+26, x-50, y+24, x-20, y+5, x, y, x+20, y+4, x+50, y+22, x+110, y+24,
			x+110, 150, x+110, 150, x-110, 150), paint.Down(y, y+26, s.tone(0.76-0.06*t), s.tone(0.5-0.06*t)))
		s.Fill(paint.Blob(x, y, x+9, y+7, x-12, y+12, x-6, y+40, x, y+60, x+110, y+60, x+110, y+24,
			x+50, y+22, x+20, y+4, x, y), paint.Down(y, y+30, s.tone(0.36-0.11*t), s.tone(0.42-0.14*t)))
		if i == 1 {
			s.Fill(props.Figure(x, y+0.8, 15), s.dark)
		}
		side = -side
	}
}

func woods(s sheet) {
	x := s.In(42, 58)
	s.pool(x, 62, s.pale, s.bright, s.mid, s.deep)
	for row := range 3 {
		t := float64(row)
		var trunks paint.Shape
		for _, side := range []float64{-1, 1} {
			for at := 7 + 9*t + s.In(0, 3); at < 62; at += s.In(7, 11) + 6*t {
				foot, lean, fork := x+side*at, s.In(-4, 4), s.In(20, 55)
				trunks = trunks.With(paint.Taper(paint.Points(foot, 100, foot+lean, -2), 2+2.6*t, 1+1.8*t),
					paint.Taper(paint.Curve(foot+lean*0.6, fork, foot-side*6, fork-6, foot-side*9, fork-12,
						foot-side*12, fork-24), 0.8+0.7*t, 0.1))
			}
		}
		s.Fill(trunks, paint.Down(20, 95, s.tone(0.46-0.23*t), s.tone(0.66-0.3*t)))
	}
	ground := s.hill(84, 3, s.dark)
	s.Fill(props.Figure(x, ground(x)+0.6, 22), s.dark)
}

func tree(s sheet) {
	s.ground(s.deep, s.tone(0.42))
	s.Fill(paint.Disc(50, 46, 40), paint.Down(6, 86, s.pale, s.tone(0.8)))
	wood, tips := props.Tree(s.Chance, 50, 88, 70, 6)
	leaf := paint.Blob(-1, 0, -0.4, -0.7, 0.4, -0.7, 1, 0, 0.4, 0.7, -0.4, 0.7, -1, 0)
	inks := []paint.Colour{s.mid, s.tone(0.6), s.tone(0.38), s.pop}
	s.Fill(wood, s.dark)
	for _, tip := range tips {
		for range 3 {
			s.Fill(leaf.Placed(tip.X+s.In(-4, 4), tip.Y+s.In(-4, 4), s.In(1.5, 2.6), s.In(0, 1)), inks[s.Pick(len(inks))])
		}
	}
	s.Fill(paint.Oval(50, 122, 90, 40), s.dark)
	x := 50 + s.Sign()*15
	s.Fill(props.Figure(x, 83.5, 15).With(props.Figure(x+5, 84, 10)), s.dark)
}

func bloom(s sheet) {
	centre, petals := paint.Pt(50, 43), 8+2*s.Pick(4)
	s.pool(centre.X, centre.Y, s.mid, s.deep, s.dark)
	petal := paint.Blob(0, 0, 12, -9, 28, -9, 38, 0, 28, 9, 12, 9, 0, 0)
	s.Fill(paint.Taper(paint.Curve(50, 50, 54, 70, 47, 85, 50, 120), 2.4, 2.4).With(
		petal.Placed(50, 98, 0.7, 0.9), petal.Placed(50, 100, 0.8, 0.58)), s.mid)
	for layer := range 3 {
		t := float64(layer)
		for i := range petals {
			s.Fill(petal.Placed(centre.X, centre.Y, (1-0.22*t)*s.In(0.94, 1.02), (float64(i)+t/2)/float64(petals)),
				paint.Around(centre.X, centre.Y, 36-8*t, s.tone(0.1+0.2*t), s.tone(0.68+0.16*t)))
		}
	}
	s.Fill(paint.Disc(centre.X, centre.Y, 9.5), s.dark)
	const goldenTurn = 0.381966
	for i := range 34 {
		seed := centre.Polar(2+float64(i)*0.19, float64(i)*goldenTurn)
		s.Fill(paint.Disc(seed.X, seed.Y, 0.9), s.pop)
	}
}

func wires(s sheet) {
	s.ground(s.pale, s.bright, s.mid)
	s.Fill(paint.Disc(s.In(35, 65), 42, 27), s.pop)
	bird := paint.Disc(1.6, -8.6, 1.9).With(paint.Polygon(3, -9.5, 5.4, -8.4, 3, -7.8), paint.Box(0, -2, 0.4, 2),
		paint.Blob(0, -8.5, -3, -6, -3, -3, -5.5, 3.5, -4, 3, -3, 0, -1.6, -1.2, 3, -1, 4.5, -5, 3, -8))
	tilt := s.In(-0.14, 0.14)
	for row := range 3 {
		level := func(x float64) float64 { return 40 + 19*float64(row) + tilt*(x-50) - (x-50)*(x-50)/500 }
		s.Fill(paint.Taper(paint.Trace(20, func(t float64) paint.Point {
			return paint.Pt(t*100, level(t*100))
		}), 0.7, 0.7), s.dark)
		for x := s.In(8, 30); x < 94; x += s.In(11, 36) {
			s.Fill(bird.Placed(x, level(x), s.In(1, 1.3), s.In(-0.02, 0.03)), s.dark)
		}
	}
	s.Fill(props.Bird(s.In(25, 75), 15, 20, s.In(-0.06, 0.06)), s.dark)
}

func mesas(s sheet) {
	const plain = 70
	s.Wash(0, plain+1, paint.Down(0, plain, s.deep, s.mid, s.bright))
	s.sun(s.In(44, 56), 48, 25, s.pale)
	butte := paint.Polygon(-24, 1, -13, -8, -11, -22, -2, -23, -1, -11, 2, -11, 3, -19, 7, -19, 9, -8, 24, 1)
	s.Fill(butte.Placed(s.In(74, 84), plain, 1.3, 0).With(butte.Placed(s.In(8, 16), plain, 0.7, 0)), s.tone(0.33))
	s.floor(plain, paint.Down(plain, 100, s.mid, s.deep))
	ground := s.hill(86, 3, s.dark)
	s.Fill(props.Cactus(s.Chance, 20, ground(20)+2, 44).With(props.Figure(52, ground(52)+0.5, 30)), s.dark)
}
