package odds

import (
	"math"

	"supersimbros/engine/arena"
)

// FormulaHP returns fair HP by a closed form, at once. For m films, with s a film's share and s₀ the smallest:
//
//	HP = 100 + ln(s / s₀) · (14.8 + 18.9 √s + (7.9 − 25.4 s) / m − 8.9 / (m − 1)⁴)
//
// That is within 0.25 HP of FairHP for up to ten people and five films, and drifts for large parties.
// It returns nil for groups that FairHP refuses.
func FormulaHP(groups []int) []arena.HP {
	if checkGroups(groups) != nil {
		return nil
	}
	g := newGoal(groups)
	return byFilm(g.films, inHundredths(g.formula()))
}

func (g goal) formula() []float64 {
	hp := []float64{arena.BaseHP.Points()}
	for i := 1; i < len(g.shares); i++ {
		hp = append(hp, hp[0]+float64(g.price(i)*ln(g.shares[i]/g.shares[0])))
	}
	return hp
}

// price is the HP that a pool pays for each factor of e by which its share exceeds the smallest.
func (g goal) price(pool int) float64 {
	s, m := g.shares[pool], float64(len(g.films.of))
	return 14.8 + float64(18.9*math.Sqrt(s)) + (7.9-float64(25.4*s))/m - 8.9/square(square(m-1))
}

// ln is the natural logarithm of a positive number. math.Log differs between platforms in its last bit.
func ln(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	u := (fraction - 1) / (fraction + 1)
	sum := 0.0
	for odd := 35.0; odd > 0; odd -= 2 {
		sum = float64(sum*u*u) + 2/odd
	}
	return float64(sum*u) + float64(float64(exponent)*math.Ln2)
}
