package nim

import (
	"math"

	"supersimbros/engine/nim"
	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

const honey, honeyDark ui.Color = 0xffb52eff, 0xa85a0cff

func drawHive(c *ui.Canvas, centre ui.Point) {
	for i, width := range [...]float64{66, 94, 104, 96, 74, 42} {
		coil := ui.Around(centre.Add(ui.Pt(0, 44-17.5*float64(i))), width, 24)
		c.Fill(coil, 12, honeyDark)
		c.Fill(ui.Box(coil.X+2, coil.Y, coil.W-5, 18), 9, honey)
		c.Fill(ui.Box(coil.X+11, coil.Y+7, coil.W*0.26, 4), 2, ui.White.Fade(0.45))
	}
	c.Disc(centre.Add(ui.Pt(0, 16)), 18, honeyDark)
	c.Disc(centre.Add(ui.Pt(0, 17)), 14, ui.Ink)
}

// drawBee draws a bee that flies to the right when heading is positive.
func drawBee(c *ui.Canvas, at ui.Point, size, heading, now float64) {
	part := func(x, y, w, h float64) ui.Rect {
		return ui.Around(at.Add(ui.Pt(x*math.Copysign(size, heading), y*size)), w*size, h*size)
	}
	wing := 15 + 4*ui.Wave(now, 13)
	c.Oval(part(-5, -5-wing/2, 11, wing), ui.Soft.Fade(0.8))
	c.Oval(part(3, -5-wing/2, 11, wing), ui.White.Fade(0.9))
	c.Polygon(ui.Ink, part(-22, 1, 0, 0).Centre(), part(-12, -4, 0, 0).Centre(), part(-12, 5, 0, 0).Centre())
	c.Oval(part(0, 0, 33, 23), ui.Ink)
	c.Oval(part(0, 0, 29, 19), ui.Gold)
	c.Oval(part(-7, 0, 5, 18), ui.Ink)
	c.Oval(part(1, 0, 5, 20), ui.Ink)
	c.Oval(part(9, -2, 4, 4), ui.Ink)
}

// orbit returns where one bee of many is on its loop round a point, as a fraction of the loop's radius,
// and which way it is flying.
func orbit(bee int, now float64) (offset ui.Point, heading float64) {
	n := float64(bee)
	angle, wide := now*(3.4+1.3*math.Sin(n*5.1))+n*2.4, 0.8+0.25*math.Sin(n*7.7)
	return ui.Pt(wide*math.Cos(angle), 0.7*math.Sin(angle*1.3+n)), -math.Sin(angle)
}

func drawCircling(c *ui.Canvas, centre ui.Point, radius float64, bees int, size, now float64) {
	for bee := range bees {
		offset, heading := orbit(bee, now)
		drawBee(c, centre.Add(offset.Mul(radius)), size, heading, now+float64(bee)*0.31)
	}
}

const (
	// How far through the chase the swarm reaches the loser, the loser bolts, and it is gone.
	stung, bolts, gone = 0.26, 0.42, 0.9

	swarmSize = 34
)

// An exit is one way to be seen off. Its functions take how far it has run, from 0 to 1.
type exit struct {
	sound sound.Cue
	path  func(run float64) ui.Point // in screens
	pose  func(p *puppet.Puppet, run float64)
}

// exits are dealt to the losers in turn. The first suits a sober film.
var exits = []exit{
	{ // It runs for it.
		sound: sound.Dash, path: func(run float64) ui.Point { return ui.Pt(1.4*run*run, 0) },
		pose: func(p *puppet.Puppet, run float64) {
			p.Facing, p.Stance.Bend = 1, -0.4*ui.Span(run, 0, 0.1)
			p.Play(puppet.Run, puppet.Run.Loop(p.Now*1.5))
		},
	},
	{ // The bees carry it off by the feet.
		sound: sound.Wind, path: func(run float64) ui.Point { return ui.Pt(0.06*ui.Wave(run, 1.5), -1.3*run*run) },
		pose: func(p *puppet.Puppet, run float64) {
			p.Stance.Turn = 0.5 * ui.Ease(ui.Span(run, 0, 0.35))
			p.Play(puppet.Run, puppet.Run.Loop(p.Now))
		},
	},
	{ // It swells up, and goes off like a balloon.
		sound: sound.Whiff,
		path: func(run float64) ui.Point {
			loose := ui.Span(run, 0.3, 0.7)
			return ui.Pt(0.14*ui.Wave(loose, 2), -0.1*run-1.2*loose*loose+0.1*ui.Wave(loose, 3))
		},
		pose: func(p *puppet.Puppet, run float64) {
			swollen, loose := ui.EaseOut(ui.Span(run, 0, 0.3)), ui.Span(run, 0.3, 0.7)
			p.Face, p.Stance.Grow, p.Stance.Squash, p.Stance.Turn = puppet.Dizzy, 0.3*swollen-0.9*loose, 0.3*swollen, 3*loose
		},
	},
	{ // It dives off the front.
		sound: sound.Boing, path: func(run float64) ui.Point { return ui.Pt(0.05*run, 2.3*run*run-1.3*run) },
		pose: func(p *puppet.Puppet, run float64) {
			p.Face, p.Stance.Turn, p.Stance.Grow = puppet.Asleep, 1.5*ui.EaseOut(run), 0.4*run
		},
	},
	{ // It folds itself up and flies.
		sound: sound.Glide, path: func(run float64) ui.Point { return ui.Pt(-1.4*ui.EaseIn(run), -0.45*run*run) },
		pose: func(p *puppet.Puppet, run float64) {
			folded := ui.Ease(ui.Span(run, 0, 0.35))
			p.Facing, p.Stance.Fold, p.Stance.Tuck, p.Stance.Turn = -1, folded, folded, 0.2*folded
		},
	},
}

// release lets the swarm out.
func (s *Scene) release() {
	s.mover.exit = s.exits.Deal()
	if s.Crew.Sober(s.mover.entrant) {
		s.mover.exit = exits[0]
	}
}

func (s *Scene) chase() {
	if !s.mover.out() && s.Progress() >= stung {
		s.sting()
	}
	if s.Reached(bolts * s.Length()) {
		s.Crew.Tell(stage.Moment{Kind: stage.Exit, Film: s.mover.index, Other: stage.Nobody, Strength: s.drama(), Sound: s.mover.exit.sound})
	}
	if s.Reached(gone * s.Length()) { // Only now may the next round show.
		s.line.advance(s.table.Game(), 1, s.Now(), 0.35)
		s.takeStock(s.after(s.mover))
	}
}

// sting puts the mover out.
func (s *Scene) sting() {
	p := s.mover
	p.place, p.seatedAt = s.standing(), s.Length()*(1-stung)
	s.fallen = append(s.fallen, p)
	s.Crew.Camera.Shake(4 + 10*s.drama())
	s.Crew.Particles.Sparks(p.home.Centre(), 18, 300+3*p.home.W, honey)
	s.Crew.Tell(stage.Moment{Kind: stage.Knockout, Film: p.index, Other: stage.Nobody, Strength: s.drama(), Final: s.standing() == 1})
	if s.line.view[1] != nim.Hive { // Otherwise the same move sends out another.
		s.report()
	}
	if s.standing() == 1 {
		s.Crew.Settle()
	}
}

// flight is how far the loser has gone, a fraction t of the way through the chase.
func flight(p *player, t float64) ui.Point {
	way := p.exit.path(ui.Span(t, bolts, gone-bolts))
	return ui.Pt(way.X*ui.Width, way.Y*ui.Height)
}

// flee has the loser swat at the swarm, and then make its exit.
func (s *Scene) flee(figure *puppet.Puppet, p *player) {
	t, swat := s.Progress(), ui.Wave(s.Now(), 2.8)
	figure.Face, figure.Wear, figure.Glow = puppet.Scared, ui.Span(t, stung, 0.1), 0
	figure.Stance = puppet.Stance{Lead: ui.Pt(0.1*swat, 0.7+0.4*swat), Rear: ui.Pt(0.1*swat, 0.8-0.4*swat), Fade: ui.Span(t, gone, 1-gone)}
	figure.Foot = figure.Foot.Add(flight(p, t))
	if t < bolts {
		figure.Face, figure.Stance.Bend, figure.Stance.Y = puppet.Hurt, 0.3*swat, 0.25*ui.Arc(ui.Span(t, stung, bolts-stung))
	} else {
		p.exit.pose(figure, ui.Span(t, bolts, gone-bolts))
	}
}

// swarming returns where a bee is, which way it flies, and how much of the way to the loser it has come.
// The bees pour out of the hive, round the loser and after it, each a little behind the last.
func (s *Scene) swarming(bee int) (at ui.Point, heading, flown float64) {
	p, t := s.mover, s.Progress()-0.12*float64(bee)/swarmSize
	flown = ui.Ease(ui.Span(t, 0, stung-0.04))
	offset, heading := orbit(bee, 2*s.Now())
	if flown < 1 || t > bolts {
		heading = 1
	}
	loser := s.Crew.Camera.See(p.home.At(0.5, 0.2).Add(flight(p, t-0.02)))
	at = slotCentre(0).Toward(loser, flown).Add(ui.Pt(0, 70*ui.Arc(flown)))
	return at.Add(offset.Mul(ui.Lerp(14, 50+p.home.W*0.7, flown))), heading, flown
}

// drawChase draws the loser over all else, the swarm, and the loser's place on the spot where it stood.
func (s *Scene) drawChase(c *ui.Canvas) {
	p := s.mover
	c.With(ui.Pose{Fade: ui.Span(s.Progress(), 0.94, 0.06)}, func() {
		size := float64(ui.Huge)
		if s.tiered() {
			size = ui.Title
		}
		if p.out() {
			drawStamp(c, p, ui.Around(s.Crew.Camera.See(p.home.Centre()), 3*size, size), size)
			c.With(s.Crew.Camera.Pose(), func() { s.drawPlayer(c, p) })
		}
		for bee := range swarmSize {
			if at, heading, flown := s.swarming(bee); flown > 0 {
				drawBee(c, at, ui.Lerp(0.6, 0.8+p.home.W/400, flown), heading, s.Now()+float64(bee)*0.31)
			}
		}
	})
}

// drawLastSting lights up the sting that ends the game, some seconds after it.
func (s *Scene) drawLastSting(c *ui.Canvas, age float64) {
	if glow := ui.Span(age, 0, 0.25) - ui.Span(age, 0.9, 0.8); glow > 0 {
		stage.Rays(c, s.Crew.Camera.See(s.mover.home.Centre()), 1500, age*0.3, honey.Fade(0.7*glow))
	}
}

// drawStamp slams a player's place down in a box.
func drawStamp(c *ui.Canvas, p *player, box ui.Rect, size float64) {
	landed := ui.EaseIn(ui.Span(p.sinceOut, 0, 0.18))
	style := ui.Style{Face: ui.Display, Size: size, Color: ui.Danger, Align: ui.AlignCentre, Fleeting: true}
	c.With(ui.Pose{Pivot: box.Centre(), Turn: -0.12, Grow: 1.5 * (1 - landed), Fade: 1 - landed}, func() {
		frame := c.TextBox(english.Ordinal(p.place), box, style).Inset(-size/5, -size/6)
		c.Fill(frame, size/7, ui.Glass)
		c.Border(frame, size/7, size/14, ui.Danger)
		c.Text(english.Ordinal(p.place), box, style)
	})
}
