package fight

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"unicode/utf8"

	"supersimbros/engine/arena"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/stage/puppet"
	"supersimbros/game/internal/front/window/ui"
)

const (
	heavyRoll = 12
	gagOdds   = 50 // one quiet turn in so many has a gag
	// Sound takes about three frames to reach the speaker and a picture one, so a blow is told early.
	soundLead = 2 * ui.Dt
)

// A repertoire chooses moves, so that none comes again soon.
type repertoire struct {
	chance    *rand.Rand
	lastUsed  []int // by attack, the count of attacks at which it was last chosen
	chosen    int
	knockouts *stage.Deck[*puppet.Act]
	untilOwn  int // knockouts until the stage's own
	gags      *stage.Deck[*puppet.Act]
}

func newRepertoire(chance *rand.Rand) repertoire {
	return repertoire{
		chance: chance, lastUsed: make([]int, len(puppet.Attacks)), untilOwn: chance.IntN(2),
		knockouts: stage.NewDeck(chance, puppet.Knockouts), gags: stage.NewDeck(chance, puppet.Gags),
	}
}

// attack returns a move that suits a roll under 20.
func (r *repertoire) attack(roll int, sober bool) *puppet.Attack {
	const shuffle = 8 // a move this much fresher than another may still come first
	best, stalest := 0, math.MaxInt
	for i := range puppet.Attacks {
		attack, used := &puppet.Attacks[i], r.lastUsed[i]+r.chance.IntN(shuffle)
		if roll >= attack.Least && roll <= attack.Most && (attack.Sober || !sober) && used < stalest {
			best, stalest = i, used
		}
	}
	r.chosen++
	r.lastUsed[best] = shuffle + r.chosen
	return &puppet.Attacks[best]
}

// knockout returns the next way out. The stage's own, if it has one, is the first or the second.
func (r *repertoire) knockout(set *stage.Set) *puppet.Act {
	r.untilOwn--
	if r.untilOwn == -1 && set.Knockout != nil {
		return set.Knockout
	}
	return r.knockouts.Deal()
}

// strength is the turn's roll from 0 to 1.
func (s *Scene) strength() float64 { return float64(s.turn.Roll-1) / (arena.Sides - 1) }

// land unseals the roll. Only now is the move chosen.
func (s *Scene) land() {
	s.turn, s.heard = s.sealed, false
	s.final = s.stakes.matchPoint && s.turn.Left == 0
	if !s.crew.Again {
		s.chooseMoves()
	}
	s.timing = s.afterRoll()
	if film, ok := s.settled(); ok {
		s.crew.Decide(film)
	}
	s.tellOfTurn(stage.Moment{Kind: stage.Roll, Strength: max(s.drama(), 0.3), Final: s.final})
	life := s.timing.read + s.timing.strike + s.timing.follow + 0.25
	if s.closeUp { // Its name stands where the move is about to be.
		life = min(life, 1.3)
	}
	switch s.turn.Roll {
	case arena.Sides:
		s.exclaim("Natural 20! "+s.attack.Name, ui.Gold, life)
	case 1:
		s.exclaim("Natural 1! "+s.attack.Name, ui.Soft, life)
	}
}

func (s *Scene) chooseMoves() {
	attacker, target := s.attacker(), s.target()
	sober := s.crew.Sober(attacker.entrant) || s.crew.Sober(target.entrant)
	if s.turn.Roll == arena.Sides {
		s.attack = puppet.Special(s.crew.Genres(attacker.entrant), sober, attacker.Grain, attacker.specials)
		attacker.specials++
	} else {
		s.attack = s.repertoire.attack(s.turn.Roll, sober)
	}
	switch {
	case s.turn.Left > 0:
	case s.crew.Sober(target.entrant):
		target.exit = puppet.Bow
	case s.crowded():
		target.exit = puppet.Orbit
	default:
		target.exit = s.repertoire.knockout(s.props.Set())
	}
	if s.final {
		s.replayed = s.ring
		s.replayed.fighters = slices.Clone(s.fighters)
	}
}

func (s *Scene) strike() {
	s.attacker().attack = doing{act: &s.attack.Act, at: puppet.Impact * s.clock.Progress()}
	if s.clock.Length()-s.clock.Age() <= soundLead {
		s.tellBlow()
	}
}

// tellBlow tells the turn's blow, once.
func (s *Scene) tellBlow() {
	if s.heard {
		return
	}
	s.heard = true
	s.crew.Steps, s.crew.Tension = s.hits+1, s.spent()
	s.tellOfTurn(stage.Moment{Kind: stage.Blow, Strength: s.strength(), Sound: s.attack.Sound, Final: s.final})
	switch {
	case s.final:
		s.tellOfTurn(stage.Moment{Kind: stage.Knockout, Strength: 1, Final: true})
	case s.turn.Left == 0:
		s.tellOfTurn(stage.Moment{Kind: stage.Knockout, Strength: 0.2 + 0.5*s.drama()})
	case s.stakes.lethal():
		s.tellOfTurn(stage.Moment{Kind: stage.Survival, Strength: s.stakes.chance() * min(1, 2*s.drama())})
	}
}

// spent is the part of all HP that has been seen lost.
func (s *Scene) spent() float64 {
	left, all := 0, 0
	for _, f := range s.fighters {
		left, all = left+f.hp, all+f.startHP
	}
	return 1 - float64(left)/float64(all)
}

// hit lands the blow, and everything grows with the roll.
func (s *Scene) hit() {
	s.tellBlow()
	attacker, target, strength, scale := s.attacker(), s.target(), s.strength(), s.effectScale()
	s.hits++
	attacker.attack = doing{act: &s.attack.Act, at: puppet.Impact, rate: 1 / s.recovery()}
	target.reaction = doing{act: s.attack.Reaction, rate: 1}
	target.hp, target.sinceHit, target.flash = s.turn.Left, 0, 0
	target.show(target.hp)
	if s.crew.Camera.Flash() {
		target.flash = ui.Lerp(0.2, 0.6, strength)
	}

	contact := target.foot().Add(ui.Pt(-0.45*attacker.facing, -s.attack.Aim).Mul(s.widthOf(target)))
	s.burst = burst{at: contact, size: ui.Lerp(30, 150, strength) * scale, color: attacker.Color, bright: target.flash > 0}
	s.crew.Particles.Sparks(contact, 2+s.turn.Roll, ui.Lerp(600, 1700, strength)*scale, ui.Gold)
	s.crew.Particles.Scraps(contact, s.turn.Roll/5, 600*scale, target.Color)
	s.crew.Camera.Shake(ui.Lerp(1, 18, strength*strength) * scale)
	s.callDamage()
	switch {
	case target.hp == 0:
		s.knockOut(target)
	case s.stakes.lethal() && !s.crowded():
		target.aside = doing{act: puppet.Relief, rate: 1}
		s.exclaim(survival(target), ui.Good, s.timing.follow+0.55)
	}
	if !s.crew.Again {
		s.crew.Say(s.commentator.Turn(s.turn))
	}
}

// survival names the survivor if its title is short enough to shout, since the words may stand over its rival.
func survival(f *fighter) string {
	const longest = 22
	if utf8.RuneCountInString(f.Title) > longest {
		return fmt.Sprint("Survives on ", f.hp)
	}
	return fmt.Sprint(f.Title, " survives on ", f.hp)
}

// recovery is the seconds that the attacker takes to finish its move.
func (s *Scene) recovery() float64 { return max(0.5, s.timing.follow+0.1, s.timing.leave/2) }

func (s *Scene) knockOut(f *fighter) {
	f.place, f.felledBy = s.standing, s.turn.Attacker
	s.standing--
	f.reaction, f.attack = doing{act: f.exit, rate: 1}, doing{}
	size, shake := float64(ui.Shout), 24*s.effectScale()
	if s.final {
		f.reaction.rate, size, shake = min(1, f.exit.Length()/s.timing.leave), ui.Colossal, 48
	}
	s.crew.Camera.Shake(shake)
	s.crew.Particles.Scraps(f.home.Centre(), 14, 1300*s.effectScale(), f.Color)
	for i := range s.fighters {
		if avenged := &s.fighters[i]; avenged.out() && avenged.felledBy == f.seat {
			avenged.aside = doing{act: puppet.Cheer, rate: 0.6}
		}
	}
	if s.crew.Again {
		return
	}
	stamp := stage.Stamp{Text: "K.O.", At: ui.Pt(s.crew.Camera.See(f.foot()).X, 760), Fixed: true, Size: size, Color: ui.White, Life: s.timing.freeze + 0.45, Turn: -0.1}
	if !s.final {
		stamp.At, stamp.Fixed = f.foot().Sub(ui.Pt(0, 0.45*s.widthOf(f))), false
	}
	if s.crowded() {
		stamp.Size = ui.Title
	}
	s.crew.Stamp(stamp)
	if s.turn.Roll == s.stakes.needs && s.stakes.needs > 1 && !s.crowded() {
		s.exclaim("Exactly enough", ui.Gold, s.timing.freeze+1.1)
	}
}

// effectScale shrinks the effects along with the posters.
func (s *Scene) effectScale() float64 { return min(max(s.target().home.W/widestPoster, 0.45), 1.3) }

func (s *Scene) callDamage() {
	// There are only a few sizes, since each is rasterized once.
	size, target := float64(ui.Banner), s.target()
	switch {
	case s.final:
		return
	case s.crowded():
		size = ui.Heading
	case s.turn.Roll >= heavyRoll:
		size = ui.Huge
	}
	at := target.foot().Add(ui.Pt(0.75*s.attacker().facing, -1.9).Mul(s.widthOf(target)))
	top := arenaTop + size*0.4 + 30
	if !s.crowded() && (s.stakes.lethal() || s.turn.Roll == 1 || s.turn.Roll == arena.Sides) {
		top += ui.Banner + 20 // below what is exclaimed
	}
	at.Y = max(at.Y, top)
	s.crew.Stamp(stage.Stamp{
		Text: fmt.Sprint("−", s.turn.Roll), At: at, Size: size, Color: ui.Danger,
		Life: 0.4 + 0.4*s.drama(), Rise: 30, Turn: 0.1 * s.attacker().facing,
	})
}

// exclaim calls out what a roll has done, above the fighters, in place of what was called out before.
func (s *Scene) exclaim(text string, color ui.Color, life float64) {
	if s.crowded() || s.crew.Again {
		return
	}
	at := ui.Pt(ui.Width/2, 215)
	if s.closeUp {
		at.Y = 690
	}
	s.crew.Stamp(stage.Stamp{Text: text, At: at, Fixed: true, Size: ui.Banner, Color: color, Life: life, Turn: -0.025})
}

// maybeGag now and then gives a bystander something to do, when nothing is at stake.
func (s *Scene) maybeGag() {
	if s.crew.Chance.IntN(gagOdds) != 0 || s.stakes.lethal() || s.standing < 3 {
		return
	}
	// Whoever has just had a turn has longest until the next.
	for back := len(s.fighters) - 1; back > 0; back-- {
		if f := &s.fighters[(s.turn.Attacker+back)%len(s.fighters)]; !f.out() && !s.engaged(f) && !s.crew.Sober(f.entrant) {
			f.aside = doing{act: s.repertoire.gags.Deal(), rate: 1}
			return
		}
	}
}

// A burst is the star at the point of a hit.
type burst struct {
	at        ui.Point
	size, age float64
	color     ui.Color
	bright    bool // it may flash; otherwise only its ring is drawn
}

func (b burst) draw(c *ui.Canvas) {
	const life, spikes = 0.28, 11
	if b.size == 0 || b.age >= life {
		return
	}
	spent := b.age / life
	reach := 2 * b.size * ui.Lerp(0.6, 1.5, ui.EaseOut(spent))
	c.Hoop(ui.Around(b.at, reach, reach), 9*(1-spent), b.color.Mix(ui.White, 0.5).Fade(1-spent))
	if !b.bright {
		return
	}
	star := func(size float64, color ui.Color) {
		var outline [2 * spikes]ui.Point
		for i := range outline {
			length := 0.38
			if i%2 == 0 {
				length = 0.85 + 0.2*math.Sin(float64(i)*2.3+b.at.X)
			}
			outline[i] = b.at.Add(ui.Polar(size*length, float64(i)*math.Pi/spikes+b.size))
		}
		c.Star(color, b.at, outline[:]...)
	}
	size := b.size * ui.Lerp(0.75, 1, ui.Span(spent, 0, 0.15)) * (1 - ui.EaseIn(spent))
	star(size, b.color)
	star(size*0.82, ui.White.Mix(ui.Gold, 0.12))
}
