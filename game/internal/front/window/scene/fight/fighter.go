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
	returnTime = 0.22 // seconds from the ring to its home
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

	berth          berth
	home, spot     ui.Rect // where its poster is at rest and on stage; both ease to where they belong
	wing, side     float64 // −1 is the left and 1 the right: of the stage, and of its opponent
	away           float64 // how far it has gone from its home to its spot, from 0 to 1
	coiled, braced float64 // how far it has wound up, and how hard it fears the roll
	knockback      float64 // how far the last blow pushes it, in widths

	attack, reaction, aside doing
	exit                    *puppet.Act // chosen when the die that fells it lands
	overstayed              float64     // rises to 1 if its exit outlasts its turn, and fades it out before the next pair is in the ring
	sinceHit, flash         float64
}

// A doing is an act under way: how far it has got, and how fast it runs. The zero value is none.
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

// finishIn speeds the act up, if that is needed for it to end within some seconds.
func (d *doing) finishIn(seconds float64) {
	if d.act != nil {
		d.rate = max(d.rate, (d.act.Length()-d.at)/seconds)
	}
}

// weight is 1 while an act is under way, and otherwise 0.
func (d doing) weight() float64 {
	if d.act == nil {
		return 0
	}
	return 1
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

// box returns where a fighter's poster is now, before any act moves it.
func (f *fighter) box() ui.Rect {
	hop := min(0.12*f.spot.Centre().Sub(f.home.Centre()).Length(), 70) * ui.Arc(f.away)
	return f.home.Toward(f.spot, ui.Ease(f.away)).Move(ui.Pt(0, -hop))
}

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
	if !f.out() && !s.onStage(f) { // It pulls itself together on the way home, and leaves the ring to the next pair.
		f.attack.finishIn(0.7 * returnTime)
		f.reaction.finishIn(0.7 * returnTime)
	}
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

	s.travel(f)
	engaged := s.engaged(f)
	approach(&f.overstayed, f.out() && !engaged && !s.crowded && !s.final, returnTime)
	attacks := engaged && f == s.attacker()
	approach(&f.coiled, attacks && s.between(aiming, landed), 0.12)
	approach(&f.braced, engaged && !attacks && (s.stakes.lethal() || s.special()) && s.between(aiming, striking), 0.15)
}

// travel takes a fighter to its spot, where it arrives by the time that the die lands, or back home.
func (s *Scene) travel(f *fighter) {
	switch {
	case f.out(): // It leaves from where it fell.
	case !s.onStage(f):
		approach(&f.away, false, returnTime)
	case s.in(arriving):
		f.spot, f.away = s.spotOf(f), 1
	default:
		if f.away == 0 {
			f.spot = s.spotOf(f)
		}
		f.spot = f.spot.Toward(s.spotOf(f), ui.Pull(0.2))
		approach(&f.away, true, min(s.timing.aim+s.timing.roll, 0.3))
	}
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

// puppet poses a fighter on the stage.
func (s *Scene) puppet(f *fighter) puppet.Puppet {
	box := f.box()
	p := s.crew.Puppet(f.entrant, box.At(0.5, 1), box.W)
	if f.away > 0 {
		p.Widest = f.spot.W
	}
	switch {
	case s.in(arriving) && f.away > 0:
		p.Facing = f.wing // toward its home, so that it comes on from the other side
	case f.side != 0 && (f.away > 0 || f.reaction.act != nil):
		p.Facing = -f.side
	}
	p.Wear = 1 - float64(f.hp)/float64(f.startHP)
	p.Flash = f.flash * (1 - ui.Span(s.burst.age, 0, 0.14)) * (1 - ui.Span(f.sinceHit, 0, 0.1))
	switch {
	case s.in(arriving):
		p.Feel(puppet.Ready, 1)
		s.crew.Enter(&p, f.entrant, s.clock.Age())
		p.Glow, p.Dim = f.away, s.dimming()*(1-f.away)
		return p
	case s.in(dealing):
		p.Stance.Y = 0.25 * ui.Arc(ui.Span(s.clock.Age(), s.orderDelay(f), 0.25))
	case s.celebrating() && !f.out():
		s.crew.Celebrate(&p, f.entrant, s.clock.Now())
		return p
	}
	s.act(&p, f)
	if f.away > 0 && !f.exiting() {
		p.Duck(s.crew.Camera.Find(ui.Pt(0, s.ceiling())).Y)
		p.Fence(ui.Width/2-s.ropes(f), ui.Width/2+s.ropes(f))
	}
	return p
}

func (s *Scene) act(p *puppet.Puppet, f *fighter) {
	if !f.out() {
		p.Feel(s.mood(f), 1-max(0.5*f.away, f.coiled, f.attack.weight()))
	}
	if s.inTurn() {
		p.Gaze = ui.Pt(math.Tanh((s.target().spot.Centre().X-p.Foot.X)/100), 0.1)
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
	p.Stance.X -= s.recoil(f)
	if s.in(leaving) && f.seat == s.turn.Attacker && f.attack.act == nil && !s.crew.Sober(s.target().entrant) {
		p.Play(puppet.Cheer, puppet.Cheer.Loop(s.clock.Age()-s.recovery()))
	}
	if s.in(rolling) && s.stakes.lethal() && s.engaged(f) {
		p.Gaze = ui.Pt(0.8*p.Facing, 0.7) // at the die
	}
	if f == s.attacker() && s.inTurn() {
		p.Glow = f.away
	}
	if !f.out() && !s.onStage(f) {
		p.Dim = s.dimming() * (1 - f.aside.weight()) * (1 - f.away*f.away)
		p.Stance.Fade = max(p.Stance.Fade, s.headerFade(), s.shot.cleared)
	}
}

// recoil is how far back a fighter is from the blow that it has just taken, in widths. It shudders while the hit is
// frozen, slides away, and comes back.
func (s *Scene) recoil(f *fighter) float64 {
	if s.in(frozen) && f == s.target() && !s.props.Calm() {
		return 0.04 * s.strength() * ui.Wave(s.burst.age, 14)
	}
	return f.knockback * (ui.EaseOut(ui.Span(f.sinceHit, 0, 0.16)) - ui.Ease(ui.Span(f.sinceHit, 0.22, 0.3)))
}

// dimming is how dark those are who have no part in what is being shown.
func (s *Scene) dimming() float64 {
	switch {
	case s.inTurn() && s.stakes.lethal() && !s.crowded:
		return 0.75
	case s.inTurn(), s.in(arriving) && !s.crowded:
		return min(0.2+0.05*float64(s.standing), 0.55)
	}
	return 0
}

// watches reports whether a fighter has a seat in the front row.
func (s *Scene) watches(f *fighter) bool { return f.gone() && stage.FrontRow{}.Seats(f.place) }

// spectator poses a fallen fighter in the front row.
func (s *Scene) spectator(f *fighter) puppet.Puppet {
	p := stage.FrontRow{}.Spectator(s.crew, f.entrant, f.place, f.sinceHit-f.exit.Length()-0.2)
	if s.stakes.lethal() && s.between(rolling, landed) {
		p.Face = puppet.Scared
	}
	f.aside.pose(&p)
	return p
}
