package music

import (
	"math/rand/v2"

	"supersimbros/assets/internal/synth"
)

// A Cue is a moment that has a sound effect.
type Cue uint8

// The cues.
const (
	Move      Cue = iota // the focus moves in a menu
	Choose               // something is chosen
	Back                 // a menu is left
	Refuse               // something cannot be done
	Drop                 // a poster lands
	Count                // a tick, higher with strength
	Deal                 // a card is dealt
	Go                   // the gong that starts a contest
	Dash                 // an attacker rushes
	Tumble               // the die rolls, for about 0.4 s
	Heartbeat            // the roll could finish the target
	LightHit             // a low roll lands
	HeavyHit             // a high roll lands
	Twenty               // the best roll
	One                  // the worst roll
	Knockout             // a poster is launched
	LastTwo              // a riser and a sting
	Pluck                // fruit is picked
	Coin                 // a coin is tossed
	Bees                 // a swarm
	YourMove             // a person is to play
	Surge                // a runner speeds up
	Stumble              // a runner trips
	Lead                 // the lead changes
	Shutter              // a photo finish
	Cheer                // a crowd applauds

	Slap  // an open hand
	Punch // a boxing glove
	Kick  // a swing and a thud
	Bonk  // a hollow knock on the head
	Boing // a spring
	Spin  // a whirl
	Slam  // a body hits the floor
	Whiff // a slide whistle, falling

	Laser
	Gunshot // and its ricochet
	Explosion
	Scream // shrieking violins
	Magic
	Kiss
	Honk
	Sword
	Roar // of a beast
	Engine

	Glass
	Tear
	Shred
	Glide // a paper plane
	Burn
	Sizzle
	Splash
	Beam // a tractor beam
	Freeze
	Thunder
	Wind
	Twinkle

	Gasp    // the crowd draws breath
	Ooh     // it winces
	Groan   // it is sorry
	Laugh   // it is amused
	Ovation // it roars

	FinalBlow // the contest is won: the loudest of all
	Rewind    // a replay starts

	Rattle // a die lands in a cup
	Pour   // the cup is tipped out
)

// An effect is a cue as it is written.
type effect struct {
	notes  []stroke
	wobble float64 // the pitch strays by up to this many semitones either way, so that repeats do not grate
	rise   float64 // semitones from the weakest to the strongest
}

// at is a note of an effect: a pitch, its start and its length in seconds, and its level.
func at(start float64, instrument synth.Instrument, pitch string, length, level float64) stroke {
	return stroke{instrument: instrument, note: synth.Note{Key: float64(readKey(pitch)), Delay: start, Length: length, Level: level}}
}

// run is notes at even intervals.
func run(start, interval float64, instrument synth.Instrument, level float64, pitches ...string) []stroke {
	notes := make([]stroke, len(pitches))
	for i, pitch := range pitches {
		notes[i] = at(start+float64(i)*interval, instrument, pitch, 0.8*interval, level)
	}
	return notes
}

// hit is an effect's one stroke of layers that have their own pitches.
func hit(layers ...synth.Patch) []stroke { return []stroke{at(0, layers, "C4", 1, 1)} }

// Effects plays sound effects, any number at once. It is not safe for concurrent use.
type Effects struct {
	rack   *synth.Rack
	book   map[Cue]effect
	chance *rand.Rand
}

// NewEffects returns an Effects with nothing playing.
func NewEffects() *Effects {
	e := &Effects{rack: synth.NewRack(nil), book: map[Cue]effect{}, chance: rand.New(rand.NewPCG(20, 1))}
	addMenuEffects(e.book)
	addStageEffects(e.book)
	addFightEffects(e.book)
	addCupEffects(e.book)
	addRaceAndNimEffects(e.book)
	addBlows(e.book)
	addSpecials(e.book)
	addExits(e.book)
	addCrowd(e.book)
	return e
}

// Play starts a cue's effect, a little different in pitch each time. Strength runs from 0 to 1: stronger is louder,
// and a stronger blow is deeper.
func (e *Effects) Play(cue Cue, strength float64) {
	if !(strength > 0) {
		strength = 0
	}
	strength = min(strength, 1)
	effect := e.book[cue]
	detune := effect.wobble*(2*e.chance.Float64()-1) + effect.rise*(strength-0.5)
	for _, s := range effect.notes {
		s.note.Detune += detune
		s.note.Level *= 0.65 + 0.35*strength
		e.rack.Play(s.instrument, s.note)
	}
}

// Render fills out with the next frames.
func (e *Effects) Render(out []float32) { e.rack.Render(out) }
