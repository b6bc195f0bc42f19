package poster

import (
	"math"

	"supersimbros/assets/art/internal/paint"
)

func horizon(s sheet) {
	level, radius := s.In(46, 62), s.In(22, 36)
	s.Wash(0, level+1, paint.Down(0, level, s.deep, s.tone(0.42), s.tone(0.62)))
	s.Fill(paint.Disc(50, level, radius), paint.Down(level-radius, level, s.pale, s.tone(0.82)))
	s.floor(level, s.tone(0.1))
	for depth := 2.0; depth < radius; depth += 3.6 {
		half := math.Sqrt(radius*radius - depth*depth)
		s.Fill(paint.Box(50-half, level+depth, 2*half, 2.2-depth/20), s.tone(0.8-depth/90))
	}
}

func ripples(s sheet) {
	x, y := s.In(36, 64), s.In(36, 48)
	s.ground(s.dark, s.dark)
	for ring := 11.0; ring > 0; ring-- {
		radius := 4 + ring*(3+ring*0.45)
		s.Fill(paint.Disc(x, y+1, radius+0.9), s.dark.Alpha(0.3))
		s.Fill(paint.Disc(x, y, radius), s.tone(1.07-0.085*ring))
	}
}

func arches(s sheet) {
	s.ground(s.tone(0.12), s.tone(0.12))
	wide, spring := s.In(7.5, 11), s.In(44, 60)
	for step := 7.0; step > 0; step-- {
		half := 1 + wide*step
		arch := paint.Disc(50, spring, half).With(paint.Box(50-half, spring, 2*half, 70))
		s.Fill(arch, paint.Down(spring-half, 110, s.tone(1.1-0.125*step), s.tone(0.9-0.125*step)))
	}
}

func strata(s sheet) {
	s.ground(s.pale, s.pale)
	noise, slope := s.Noise(2*sheetWidth, 4), s.In(-0.3, 0.3)
	for layer := range 11 {
		t := float64(layer)
		edge := func(x float64) float64 { return 6 + 8.5*t + slope*(x-50) + 13*noise.Rolling(x, 7*t, 2) }
		s.Fill(paint.Under(sheetWidth, sheetHeight, func(x float64) float64 { return edge(x) - 0.8 }), s.dark.Alpha(0.15))
		s.Fill(paint.Under(sheetWidth, sheetHeight, edge), s.tone(0.88-0.075*t))
	}
}

func halftone(s sheet) {
	const pitch = 6.0
	x, y := s.In(30, 70), s.In(32, 52)
	s.pool(x, y, s.tone(0.4), s.deep, s.dark)
	var dots paint.Shape
	for row := range 20 {
		for column := range 18 {
			at := paint.Pt((float64(column)+float64(row%2)/2)*pitch, float64(row)*pitch*0.866)
			if radius := 3.5 * paint.Smooth(58, 0, math.Hypot(at.X-x, at.Y-y)); radius > 0.2 {
				dots = dots.With(paint.Disc(at.X, at.Y, radius))
			}
		}
	}
	s.Fill(dots, paint.Around(x, y, 50, s.pale, s.bright, s.mid))
}

// folds is paper, creased and opened again.
func folds(s sheet) {
	const across, size = 4, sheetWidth / 4.0
	var corners [7][across + 3]paint.Point
	for row := range corners {
		for column := range corners[row] {
			corners[row][column] = paint.Pt(float64(column-1)*size+s.In(-8, 8), float64(row)*size-12+s.In(-8, 8))
		}
	}
	lit := paint.Pt(s.In(30, 70), 34)
	s.pool(lit.X, lit.Y, s.bright, s.mid, s.deep)
	for row := range len(corners) - 1 {
		for column := range across + 2 {
			a, d := corners[row][column], corners[row+1][column+1]
			for i, b := range []paint.Point{corners[row][column+1], corners[row+1][column]} {
				far := math.Hypot((a.X+b.X+d.X)/3-lit.X, (a.Y+b.Y+d.Y)/3-lit.Y)
				s.Fill(paint.Outline(a, b, d), s.tone(max(0.98-far/95-0.16*float64(i)-s.In(0, 0.08), 0.08)))
			}
		}
	}
}

func threads(s sheet) {
	s.pool(50, 44, s.tone(0.36), s.tone(0.16), s.dark)
	phase, twist := s.In(0, 2*math.Pi), s.In(2, 2.8)
	for i := range 26 {
		u := float64(i) / 25
		line := paint.Trace(48, func(t float64) paint.Point {
			return paint.Pt(50+30*math.Sin(phase+4.6*t+twist*u)+22*(u-0.5), 115*t-4)
		})
		s.Fill(paint.Taper(line, 0.9, 0.9), s.tone(0.5+0.5*u))
	}
}

func slats(s sheet) {
	count, brightest, step := 7+2*s.Pick(3), s.In(20, 80), s.In(-5, 5)
	width := sheetWidth / float64(count)
	s.ground(s.deep, s.deep)
	for i := range count {
		x := width * float64(i)
		light, level := 1-math.Abs(x+width/2-brightest)/110, 42+step*(x-50)/10
		s.Fill(paint.Box(x, 0, width+0.3, sheetHeight), paint.Down(level-70, level+70, s.deep, s.tone(light), s.dark))
		s.Fill(paint.Box(x, 0, 0.8, sheetHeight), s.dark.Alpha(0.35))
	}
}

// lenses are three pools of light that overlap.
func lenses(s sheet) {
	s.ground(s.tone(0.16), s.tone(0.3))
	turn, apart := s.In(0, 1), s.In(13, 18)
	for i := range 3 {
		at := paint.Pt(50, 46).Polar(apart, turn+float64(i)/3)
		s.Fill(paint.Disc(at.X, at.Y, 26), s.tone(0.5+0.14*float64(i)).Light(0.42))
	}
}

// daylight falls through a tall window into an empty room.
func daylight(s sheet) {
	const floor = 70
	x, slant := s.In(40, 46), s.In(14, 24)
	s.pool(x, 34, s.tone(0.42), s.deep, s.dark)
	s.floor(floor, s.dark.Alpha(0.6))
	s.Fill(paint.Polygon(x-17, 26, x+17, 22, x+slant+40, 96, x+slant-24, 96), paint.Down(20, 96, s.bright.Alpha(0.45), s.bright.Alpha(0.08)))
	glass := s.inside(paint.Disc(x, 26, 17).With(paint.Box(x-17, 26, 34, 32)))
	for column := range 2 {
		left := x - 17 + 17.8*float64(column)
		for row := range 3 {
			t := float64(row)
			glass.Fill(paint.Box(left, 9+16.8*t, 16.2, 15.4), paint.Down(9, 58, s.pale, s.tone(0.85)))
			near, shift := floor+4+7*t, slant-6+5*t+5*t*float64(column)
			s.Fill(paint.Polygon(left+shift, near, left+shift+15+3*t, near, left+shift+20+4*t, near+5.6, left+shift+4, near+5.6), s.tone(0.8-0.1*t))
		}
	}
}
