package stage

import (
	"math"

	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

// FinishLength is how many seconds a show gives its winner, from Proclaim.
const FinishLength = 2.7

type finish struct {
	winner *Character // nil until it is proclaimed
	words  string
	age    float64
}

// Proclaim names an entrant's film the winner, and starts the confetti.
func (crew *Crew) Proclaim(entrant int) {
	winner := &crew.Cast[entrant]
	crew.finish = finish{winner: winner, words: winner.Title + " wins!"}
	crew.Decide(winner.Film)
	crew.Tell(Moment{Kind: Winner, Film: winner.Film, Other: Nobody, Strength: 1})
	for _, side := range [...]float64{0.15, 0.85} {
		crew.Particles.Scraps(ui.Pt(ui.Width*side, 620), 40, 1700, winner.Color.Mix(ui.Gold, side))
	}
}

func (crew *Crew) tickFinish() {
	if f := &crew.finish; f.winner != nil && f.age < FinishLength {
		f.age += ui.Dt
		crew.Particles.Confetti(ui.Pt(ui.Width*crew.Chance.Float64(), -20), f.winner.Color.Mix(ui.White, crew.Chance.Float64()))
	}
}

// Celebrate crowns an entrant's puppet and sets it dancing, some seconds after it was proclaimed.
func (crew *Crew) Celebrate(p *puppet.Puppet, entrant int, age float64) {
	celebrate(p, crew.Cast[entrant].dance, age)
}

func celebrate(p *puppet.Puppet, dance *puppet.Act, age float64) {
	if p.Sober {
		dance = puppet.Dances[0]
	}
	p.Face, p.Crowned, p.Glow, p.Dim = puppet.Happy, true, 1, 0
	p.Play(dance, dance.Loop(age))
}

// DrawRays draws the light behind the winner, once it has been proclaimed.
func (crew *Crew) DrawRays(c *ui.Canvas, centre ui.Point) {
	if f := &crew.finish; f.winner != nil {
		Rays(c, centre, 900*ui.EaseOut(ui.Span(f.age, 0, 0.5)), crew.now*0.15, f.winner.Color.Fade(0.55))
	}
}

// DrawProclamation draws the winner's title across a box about 150 high, once it has been proclaimed.
func (crew *Crew) DrawProclamation(c *ui.Canvas, box ui.Rect) {
	f := &crew.finish
	if f.winner == nil {
		return
	}
	arrived := ui.Span(f.age, 0, 0.3)
	style := ui.Style{Face: ui.Display, Size: ui.Shout, Color: ui.Gold, Align: ui.AlignCentre, Edged: true, Users: true, Fleeting: true}
	c.With(ui.Pose{Pivot: box.Centre(), Grow: ui.Overshoot(arrived) - 1, Turn: -0.02}, func() { c.Text(f.words, box, style) })
}

// Rays draws beams that fan out from a point and fade away at some reach.
func Rays(c *ui.Canvas, centre ui.Point, reach, turn float64, color ui.Color) {
	const rays = 14
	shade := func(p ui.Point) ui.Color { return color.Fade(1 - p.Sub(centre).Length()/reach) }
	for i := 0; i < rays && reach > 1; i++ {
		angle := 2*math.Pi*float64(i)/rays + turn
		c.Shade(shade, centre, centre.Add(ui.Polar(reach, angle)), centre.Add(ui.Polar(reach, angle+0.17)))
	}
}
