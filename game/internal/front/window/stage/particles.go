package stage

import (
	"math"
	"math/rand/v2"
	"slices"

	"supersimbros/game/internal/front/window/ui"
)

const mostParticles = 400

type grain uint8

const (
	spark grain = iota
	scrap
	dust
)

type particle struct {
	grain      grain
	at, speed  ui.Point
	size, spin float64
	age, life  float64
	fall, drag float64
	color      ui.Color
}

// Particles are sparks, dust and bits of paper.
type Particles struct {
	chance *rand.Rand
	live   []particle
}

// NewParticles returns an empty set that scatters by chance.
func NewParticles(chance *rand.Rand) *Particles { return &Particles{chance: chance} }

func (p *Particles) between(low, high float64) float64 { return ui.Lerp(low, high, p.chance.Float64()) }

func (p *Particles) anyWay(speed float64) ui.Point {
	return ui.Polar(speed*p.between(0.35, 1), p.between(0, 2*math.Pi))
}

func (p *Particles) add(one particle) {
	if len(p.live) < mostParticles {
		p.live = append(p.live, one)
	}
}

// Sparks bursts from a point, at up to speed units a second.
func (p *Particles) Sparks(at ui.Point, count int, speed float64, color ui.Color) {
	for range count {
		p.add(particle{
			grain: spark, at: at, speed: p.anyWay(speed), size: p.between(3, 6), life: p.between(0.3, 0.6),
			fall: 900, drag: 3.5, color: color.Mix(ui.White, p.between(0, 0.7)),
		})
	}
}

// Scraps throws bits of paper from a point.
func (p *Particles) Scraps(at ui.Point, count int, speed float64, color ui.Color) {
	for range count {
		p.add(particle{
			grain: scrap, at: at, speed: p.anyWay(speed).Add(ui.Pt(0, -speed/3)), size: p.between(7, 13),
			spin: p.between(-9, 9), life: p.between(0.9, 1.7), fall: 800, drag: 2.5, color: color,
		})
	}
}

// Dust puffs to both sides of something of a width that has landed on a point.
func (p *Particles) Dust(at ui.Point, width float64) {
	for i := range 6 {
		side := float64(i%2*2 - 1)
		p.add(particle{
			grain: dust, at: at.Add(ui.Pt(side*width*0.4, -4)), size: width * p.between(0.04, 0.09),
			speed: ui.Pt(side*width*p.between(0.5, 1.6), -p.between(10, 70)), life: p.between(0.3, 0.5), drag: 4, color: ui.Soft,
		})
	}
}

// Confetti lets one piece flutter down from a point.
func (p *Particles) Confetti(at ui.Point, color ui.Color) {
	p.add(particle{
		grain: scrap, at: at, speed: ui.Pt(p.between(-160, 160), p.between(200, 600)), size: p.between(7, 12),
		spin: p.between(-6, 6), life: p.between(3.5, 5), fall: p.between(200, 320), drag: 1, color: color,
	})
}

// Clear removes every particle.
func (p *Particles) Clear() { p.live = p.live[:0] }

// Tick moves every particle on.
func (p *Particles) Tick() {
	for i := range p.live {
		one := &p.live[i]
		one.age += ui.Dt
		one.speed = one.speed.Mul(1 - one.drag*ui.Dt).Add(ui.Pt(0, one.fall*ui.Dt))
		one.at = one.at.Add(one.speed.Mul(ui.Dt))
	}
	p.live = slices.DeleteFunc(p.live, func(one particle) bool { return one.age >= one.life })
}

// Draw draws every particle.
func (p *Particles) Draw(c *ui.Canvas) {
	for _, one := range p.live {
		spent := one.age / one.life
		color := one.color.Fade(1 - ui.EaseIn(spent))
		switch one.grain {
		case spark:
			c.Line(one.size, color, one.at, one.at.Sub(one.speed.Mul(0.035)))
		case dust:
			c.Disc(one.at, one.size*(1+spent), one.color.Fade(0.4*(1-spent)))
		case scrap:
			turn := one.spin * (one.age + one.size)
			long := ui.Polar(one.size, turn)
			short := ui.Polar(one.size*(0.12+0.45*math.Abs(math.Sin(turn*1.7))), turn+math.Pi/2)
			c.Polygon(color, one.at.Add(long).Add(short), one.at.Sub(long).Add(short),
				one.at.Sub(long).Sub(short), one.at.Add(long).Sub(short))
		}
	}
}
