package stage

import (
	"math"

	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

// More entrants than this are a crowd, which drops in all but at once and gets no cards.
const mostIntroduced = 16

func (crew *Crew) crowd() bool { return len(crew.Cast) > mostIntroduced }

// cue returns the second of the entrance at which an entrant sets off.
func (crew *Crew) cue(entrant int) float64 {
	all := 6.0
	if crew.crowd() {
		all = 2.2
	}
	return 0.2 + float64(entrant)*min(1.25, all/float64(len(crew.Cast)))
}

// EntranceLength returns the seconds that it takes everyone to come on, and the last card to be read.
func (crew *Crew) EntranceLength() float64 { return crew.cue(len(crew.Cast)-1) + puppet.Landed + 1.5 }

// Usher plays a tick of the entrance, some seconds into it. home gives the box of an entrant's poster, whose lower
// edge is its floor.
func (crew *Crew) Usher(age float64, home func(entrant int) ui.Rect) {
	for entrant := range crew.Cast {
		if !Reached(age, crew.cue(entrant)+puppet.Landed) {
			continue
		}
		box, film := home(entrant), crew.Cast[entrant].Film
		crew.Particles.Dust(box.At(0.5, 1), box.W)
		crew.Camera.Shake(box.W / 50)
		crew.Tell(Moment{Kind: Entrance, Film: film, Other: Nobody, Strength: ui.Clamp(box.W / 200)})
		if !crew.crowd() {
			crew.Tell(Moment{Kind: Introduction, Film: film, Other: Nobody, Text: crew.Cast[entrant].card.String()})
		}
	}
}

// Arrived returns how far an entrant's name plate should have faded in, some seconds into the entrance.
func (crew *Crew) Arrived(entrant int, age float64) float64 {
	return ui.Span(age, crew.cue(entrant)+puppet.Landed, 0.25)
}

// Enter poses an entrant's puppet, some seconds into the entrance.
func (crew *Crew) Enter(p *puppet.Puppet, entrant int, age float64) {
	act := crew.Cast[entrant].entrance
	if p.Sober || crew.crowd() {
		act = puppet.Entrances[0]
	}
	if age -= crew.cue(entrant); age < 0 {
		p.Stance.Fade = 1
	} else {
		p.Play(act, age)
	}
}

// DrawCards draws the entrance cards side by side in a box about 110 high, some seconds into the entrance. Each stays
// until its place is needed.
func (crew *Crew) DrawCards(c *ui.Canvas, box ui.Rect, age float64) {
	if crew.crowd() {
		return
	}
	const turnOver = 0.18
	places := 3 + len(crew.Cast)/10
	if len(crew.Cast) <= 5 { // each under its own poster
		places = len(crew.Cast)
	}
	box = ui.Around(box.Centre(), min(box.W, 600*float64(places)), box.H)
	for entrant := range crew.Cast {
		who, up, down := &crew.Cast[entrant], crew.cue(entrant)+puppet.Landed, crew.EntranceLength()
		if entrant+places < len(crew.Cast) {
			down = crew.cue(entrant+places) + puppet.Landed
		}
		shown := ui.Span(age, up, turnOver) - ui.Span(age, down-turnOver, turnOver)
		if shown <= 0 {
			continue
		}
		card := box.Cell(entrant%places, places, 1, 20)
		c.With(ui.Pose{Pivot: card.Centre(), Flip: 1 - ui.EaseOut(shown)}, func() { who.drawCard(c, card) })
	}
}

func (who *Character) drawCard(c *ui.Canvas, card ui.Rect) {
	c.Fill(card, ui.RoundSmall, ui.Glass)
	c.Border(card, ui.RoundSmall, 3, who.Color)
	name, fact := card.CutTop(card.H * 0.36)
	c.Fill(name, ui.RoundSmall, who.Color)
	c.Text(who.card.Who, name.Inset(14, 0), ui.Style{Face: ui.Display, Size: ui.Large, Color: ui.Ink, Align: ui.AlignCentre, Users: true})
	c.Text(who.card.Fact, fact.Inset(14, 4), ui.Style{Face: ui.Strong, Size: ui.Lead, Lines: 2, Align: ui.AlignCentre, Users: true})
}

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
