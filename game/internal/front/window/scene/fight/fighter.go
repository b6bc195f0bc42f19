package fight

import (
	"math"
	"strconv"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

const (
	drainDelay = 0.45 // seconds before the lost part of an HP bar starts to drain
	returnTime = 0.35 // seconds that an attacker takes to get home
)

// A fighter is a seat as the room has seen it so far.
type fighter struct {
	*stage.Character
	seat, entrant int

	hp, startHP int
	shownHP     int // it counts up at the start
	hpText      string
	draining    float64 // HP that the bar still shows as just lost
	place       int     // 0 while it stands
	felledBy    int     // a seat
	specials    int     // done so far

	home, homeGoal ui.Rect
	facing         float64
	away           float64  // how far it has gone to attack, from 0 to 1
	errand         ui.Point // from its home to where it attacks from
	coiled, braced float64  // how far it has wound up, and how hard it fears the roll
	yielded        float64  // eases to 1 while an attacker needs its place
	lit            float64  // eases to 1 while the turn is its own or against it

	attack, reaction, aside doing
	exit                    *puppet.Act // chosen when the die that fells it lands
	sinceHit, flash         float64
}

// A doing is an act under way. The zero value is none.
type doing struct {
	act      *puppet.Act
	at, rate float64
}

// tick advances the act, and reports whether it has just come to its sound.
func (d *doing) tick() (sounds bool) {
	if d.act == nil {
		return false
	}
	before := d.at
	d.at += d.rate * ui.Dt
	if d.at > d.act.Length() {
		*d = doing{}
		return false
	}
	return before < d.act.SoundAt && d.at >= d.act.SoundAt
}

func (d doing) pose(p *puppet.Puppet) {
	if d.act != nil {
		p.Play(d.act, d.at)
	}
}

func newFighter(crew *stage.Crew, seat, entrant, hp int) fighter {
	return fighter{Character: &crew.Cast[entrant], seat: seat, entrant: entrant, hp: hp, startHP: hp}
}

func (f *fighter) show(hp int) { f.shownHP, f.hpText = hp, strconv.Itoa(hp) }

func (f *fighter) out() bool { return f.place > 0 }

// gone reports that a fighter has been knocked out and has left the stage.
func (f *fighter) gone() bool { return f.out() && f.reaction.act == nil }

func (f *fighter) foot() ui.Point { return f.home.At(0.5, 1) }

// approach moves a value toward 0 or 1, so that it takes some seconds to go all the way.
func approach(value *float64, rising bool, seconds float64) {
	step := ui.Dt / max(seconds, ui.Dt)
	if !rising {
		step = -step
	}
	*value = ui.Clamp(*value + step)
}

// animate advances what a fighter is doing. Its acts have their own clocks, so one turn's can run on into the next.
func (s *Scene) animate(f *fighter) {
	f.attack.tick()
	if f.reaction.tick() {
		s.crew.Tell(stage.Moment{Kind: stage.Exit, Film: f.Film, Other: stage.Nobody, Strength: max(s.drama(), 0.3), Sound: f.exit.Sound, Final: s.final})
		s.crew.Camera.Shake(10 * s.effectScale())
	}
	if f.aside.tick() {
		s.crew.Tell(stage.Moment{Kind: stage.Gag, Film: f.Film, Other: stage.Nobody, Strength: 0.5, Sound: f.aside.act.Sound})
	}
	f.sinceHit += ui.Dt
	if f.sinceHit > drainDelay {
		f.draining = ui.Lerp(f.draining, float64(f.shownHP), ui.Pull(0.5))
	}

	engaged := s.engaged(f)
	attacks := engaged && f.seat == s.turn.Attacker
	if attacks && s.between(aiming, striking) {
		f.errand = s.strikeFoot().Sub(f.foot())
	}
	switch {
	case attacks && s.closeUp && s.stakes.matchPoint && s.dieRisen() == 0 && s.between(aiming, landed):
		approach(&f.away, false, returnTime) // the die has the middle of the stage
	case attacks && s.between(aiming, striking):
		approach(&f.away, true, s.travelTime())
	case attacks && s.in(leaving): // it stays to watch
	case f.attack.act == nil || f.attack.at > 1.4 || engaged && !attacks:
		approach(&f.away, false, returnTime)
	}
	approach(&f.coiled, attacks && s.between(aiming, landed), 0.12)
	approach(&f.braced, engaged && !attacks && s.stakes.lethal() && s.between(aiming, striking), 0.15)
	approach(&f.lit, engaged, 0.25)
	approach(&f.yielded, s.inTurn() && !engaged && s.strikeFoot().Sub(f.foot()).Length() < 1.2*f.home.W, 0.2)
}

func (s *Scene) travelTime() float64 {
	if s.between(aiming, rolling) {
		return min(s.timing.aim+s.timing.roll, 0.45)
	}
	return min(s.timing.read+s.timing.strike/2, 0.35)
}

// mood is how a fighter feels between blows.
func (s *Scene) mood(f *fighter) puppet.Face {
	switch {
	case f.hp <= arena.Sides/2:
		return puppet.Groggy
	case f.hp <= arena.Sides:
		return puppet.Worried
	case f.hp <= waryHP:
		return puppet.Winded
	case f.Film == s.odds.leader:
		return puppet.Cocky
	}
	return puppet.Ready
}

// widthOf is how wide a fighter's poster is drawn.
func (s *Scene) widthOf(f *fighter) float64 {
	return ui.Lerp(f.home.W, s.layout.engaged(f.home.W), ui.Ease(f.lit))
}

// puppet poses a fighter on the stage.
func (s *Scene) puppet(f *fighter) puppet.Puppet {
	hop := min(0.15*f.errand.Length(), 110) * ui.Arc(f.away)
	p := s.crew.Puppet(f.entrant, f.foot().Add(f.errand.Mul(ui.Ease(f.away))).Sub(ui.Pt(0, hop)), s.widthOf(f))
	if f.facing != 0 && (f.lit > 0 || f.away > 0 || f.reaction.act != nil) {
		p.Facing = f.facing
	}
	p.Wear = 1 - float64(f.hp)/float64(f.startHP)
	p.Flash = f.flash * (1 - ui.Span(s.burst.age, 0, 0.14)) * (1 - ui.Span(f.sinceHit, 0, 0.1))
	switch {
	case s.in(arriving):
		p.Feel(puppet.Ready, 1)
		s.crew.Enter(&p, f.entrant, s.clock.Age())
		return p
	case s.in(dealing):
		p.Stance.Y = 0.6 * ui.Arc(ui.Span(s.clock.Age(), 0, 0.45))
	case s.between(crowning, rewinding) && !s.crew.Again && !f.out():
		s.crew.Celebrate(&p, f.entrant, s.clock.Now())
		return p
	}
	s.act(&p, f)
	return p
}

func (s *Scene) act(p *puppet.Puppet, f *fighter) {
	if !f.out() {
		p.Feel(s.mood(f), 1-max(f.away, f.coiled))
	}
	if s.inTurn() {
		p.Gaze = ui.Pt(math.Tanh((s.strikeFoot().X-p.Foot.X)/100), 0.1)
		if s.engaged(f) {
			p.Gaze.X = p.Facing
		}
	}
	f.aside.pose(p)
	if f.braced > 0 && !f.out() {
		p.Play(puppet.Brace, f.braced)
	}
	if f.coiled > 0 {
		p.Play(puppet.WindUp, f.coiled)
	}
	f.attack.pose(p)
	f.reaction.pose(p)
	if s.in(leaving) && f.seat == s.turn.Attacker && f.attack.act == nil && !s.crew.Sober(s.target().entrant) {
		p.Play(puppet.Cheer, puppet.Cheer.Loop(s.clock.Age()-s.recovery()))
	}
	if s.in(rolling) && s.stakes.lethal() && s.engaged(f) {
		p.Gaze = ui.Pt(0.5*p.Facing, -1)
	}
	if f.seat == s.turn.Attacker && s.inTurn() {
		p.Glow = f.lit
	}
	if !f.out() {
		s.upstage(p, f)
	}
}

// upstage dims a fighter that has no part in the turn, and has it step back from where the attacker must stand.
func (s *Scene) upstage(p *puppet.Puppet, f *fighter) {
	idle, back := 1-max(f.lit, f.away), ui.Ease(f.yielded)
	if f.aside.act == nil && s.inTurn() && s.standing > 2 {
		p.Dim = idle * max(min(0.06*float64(s.standing), 0.45), s.near, back)
	}
	back *= idle
	p.Stance = p.Stance.Plus(puppet.Stance{Grow: -0.3, Y: 0.15, Fade: 0.35}, back)
	p.Stance.Fade = max(p.Stance.Fade, 0.55*s.near*idle)
}

// watches reports whether a fighter has a seat in the front row.
func (s *Scene) watches(f *fighter) bool { return f.gone() && s.frontRow().Seats(f.place) }

// spectator poses a fallen fighter in the front row.
func (s *Scene) spectator(f *fighter) puppet.Puppet {
	p := s.frontRow().Spectator(s.crew, f.entrant, f.place, f.sinceHit-f.exit.Length()-0.2)
	if s.stakes.lethal() && s.between(rolling, landed) {
		p.Face = puppet.Scared
	}
	f.aside.pose(&p)
	return p
}
