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
	"supersimbros/game/internal/rules/contest"
)

const (
	gagOdds = 50 // of the turns that cannot knock anyone out, one in this many has a gag
	// Sound takes about three frames to reach the speaker and a picture only one, so a blow's sound starts early.
	soundLead = 2 * ui.Dt
)

// A repertoire chooses moves, so that none comes again soon.
type repertoire struct {
	chance    *rand.Rand
	lastUsed  []int // by attack, the count of attacks at which it was last chosen
	chosen    int
	knockouts *stage.Deck[*puppet.Act]
	untilOwn  int // knockouts to go before the one that belongs to this stage
	gags      *stage.Deck[*puppet.Act]
}

func newRepertoire(chance *rand.Rand) repertoire {
	return repertoire{
		chance: chance, lastUsed: make([]int, len(puppet.Attacks)), untilOwn: chance.IntN(2),
		knockouts: stage.NewDeck(chance, puppet.Knockouts), gags: stage.NewDeck(chance, puppet.Gags),
	}
}

// attack returns the least recently used move that suits a roll under 20.
func (r *repertoire) attack(roll int, sober bool) *puppet.Attack {
	const shuffle = 8 // random noise on how long ago each move was used, so that the order varies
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

// knockout returns the next exit for a beaten fighter. If the stage has its own, that comes first or second.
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
	s.decideIfCertain()
	s.tellOfTurn(stage.Moment{Kind: stage.Roll, Strength: max(s.drama(), 0.3), Final: s.final})
	s.crew.EndCallout()
	switch t := s.timing; s.turn.Roll {
	case arena.Sides: // The words have gone before the special needs the sky.
		s.callOut("Natural 20! "+s.attack.Name, ui.Gold, t.read+0.45*t.strike)
		s.crew.Camera.Shake(8)
	case 1:
		s.callOut("Natural 1! "+s.attack.Name, ui.Soft, t.read+t.strike+t.freeze+t.follow)
	}
}

// decideIfCertain tells the verdict if, after the roll that has just landed, no dice could change the result.
func (s *Scene) decideIfCertain() {
	fighters := make([]contest.Fighter, len(s.fighters))
	for seat, f := range s.fighters {
		fighters[seat] = contest.Fighter{Film: f.Film, HP: f.hp}
	}
	fighters[s.turn.Target].HP = s.turn.Left
	if film, certain := contest.CertainInFight(fighters, s.turn.Attacker); certain {
		s.crew.Decide(film)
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
	case s.crowded:
		target.exit = puppet.Orbit
	default:
		target.exit = s.repertoire.knockout(s.props.Set())
	}
	if s.final {
		s.replayed = s.field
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

// spent is the fraction of everyone's starting HP that has been lost so far.
func (s *Scene) spent() float64 {
	left, all := 0, 0
	for _, f := range s.fighters {
		left, all = left+f.hp, all+f.startHP
	}
	return 1 - float64(left)/float64(all)
}

// hit lands the blow. The flash, the sparks, the shake and the knockback all grow with the roll.
func (s *Scene) hit() {
	s.tellBlow()
	attacker, target, strength, scale := s.attacker(), s.target(), s.strength(), s.effectScale()
	s.hits++
	attacker.attack = doing{act: &s.attack.Act, at: puppet.Impact, rate: 1 / s.recovery()}
	target.reaction = doing{act: s.attack.Reaction, rate: 1.15}
	target.knockback = 0.7 * strength * strength
	if fromAbove := s.attack.Aim >= 1.8; fromAbove {
		target.knockback = 0
	}
	target.hp, target.sinceHit, target.flash = s.turn.Left, 0, 0
	target.show(target.hp)
	if s.crew.Camera.Flash() {
		target.flash = ui.Lerp(0.2, 0.6, strength)
	}

	contact := target.spot.At(0.5, 1).Add(ui.Pt(0.45*attacker.side, -s.attack.Aim).Mul(target.spot.W))
	s.burst = burst{at: contact, size: ui.Lerp(22, 150, strength) * scale, color: attacker.Color, bright: target.flash > 0}
	s.crew.Particles.Sparks(contact, 2+s.turn.Roll, ui.Lerp(600, 1700, strength)*scale, ui.Gold)
	s.crew.Particles.Scraps(contact, s.turn.Roll/5, 600*scale, target.Color)
	s.crew.Camera.Shake(ui.Lerp(1, 18, strength*strength) * scale)
	if target.hp == 0 {
		s.knockOut(target)
	}
	s.startDamageTag()
	if !s.crew.Again {
		s.crew.SayLater(s.commentator.Turn(s.turn))
	}
}

// callSurvival calls out a target that has outlived a roll that could have finished it.
func (s *Scene) callSurvival() {
	if target := s.target(); s.stakes.lethal() && !s.crowded {
		target.aside = doing{act: puppet.Relief, rate: 1}
		s.callOut(survival(target), ui.Good, s.timing.follow+0.6)
	}
}

// survival names the survivor if its title is short enough to shout.
func survival(f *fighter) string {
	const longest = 22
	if utf8.RuneCountInString(f.Title) > longest {
		return fmt.Sprint("Survives on ", f.hp)
	}
	return fmt.Sprint(f.Title, " survives on ", f.hp)
}

// recovery is the seconds that the attacker takes to finish its move.
func (s *Scene) recovery() float64 { return max(0.4, s.timing.follow+0.1, s.timing.leave/2) }

func (s *Scene) knockOut(f *fighter) {
	f.place, f.felledBy = s.standing, s.turn.Attacker
	s.standing--
	f.reaction, f.attack, f.knockback = doing{act: f.exit, rate: 1}, doing{}, 0
	shake := 24 * s.effectScale()
	if s.final {
		f.reaction.rate, shake = min(1, f.exit.Length()/s.timing.leave), 48
	} else if !s.crowded {
		f.reaction.rate = min(max(1, f.exit.Length()/s.timing.leave), 1.7) // Hurry it, to be gone before the next pair comes in.
	}
	s.crew.Camera.Shake(shake)
	s.crew.Particles.Scraps(f.spot.Centre(), 14, 1300*s.effectScale(), f.Color)
	for i := range s.fighters {
		if avenged := &s.fighters[i]; avenged.out() && avenged.felledBy == f.seat {
			avenged.aside = doing{act: puppet.Cheer, rate: 0.6}
		}
	}
	if s.turn.Roll == s.stakes.needs && s.stakes.needs > 1 {
		s.callOut("Exactly enough", ui.Gold, s.timing.freeze+min(s.timing.leave, 1.1))
	}
}

// effectScale shrinks the effects along with the posters.
func (s *Scene) effectScale() float64 { return max(s.target().spot.W/ringWidth, 0.45) }

// callOut shouts what a roll has done. A crowd's turns are too quick for that, and the replay is no news.
func (s *Scene) callOut(text string, color ui.Color, seconds float64) {
	if !s.crowded && !s.crew.Again {
		s.crew.CallOut(text, color, seconds)
	}
}

// maybeGag now and then gives a bystander something to do, when nothing is at stake.
func (s *Scene) maybeGag() {
	if s.crew.Chance.IntN(gagOdds) != 0 || s.stakes.lethal() || s.standing < 3 {
		return
	}
	// Pick whoever attacked most recently, since that fighter has the longest wait until its next attack.
	for back := len(s.fighters) - 1; back > 0; back-- {
		if f := &s.fighters[(s.turn.Attacker+back)%len(s.fighters)]; !f.out() && !s.engaged(f) && !s.crew.Sober(f.entrant) {
			f.aside = doing{act: s.repertoire.gags.Deal(), rate: 1}
			return
		}
	}
}
