package music

import (
	"math/rand/v2"
	"slices"

	"supersimbros/assets/internal/synth"
)

// A vowel is the two resonances of the mouth that tell it from the others, in hertz.
type vowel struct{ first, second float64 }

// A cry is what everybody in the crowd does at once, each in their own voice.
type cry struct {
	vowel
	level           float64
	pitch           float64 // semitones above speech
	bend, glide     float64 // as in a Patch
	attack, length  float64
	release, ragged float64 // ragged is how late the slowest comes in
}

func addCrowd(book map[Cue]effect) {
	oo, aw, ah := vowel{340, 800}, vowel{600, 950}, vowel{800, 1300}
	inhale := func(hz, level, pan float64) synth.Patch {
		return synth.Patch{Wave: synth.Noise, Level: level, Attack: 0.16, Decay: 0.11, Filter: synth.BandPass,
			Cutoff: hz, Sweep: -0.7, SweepTime: 0.1, Resonance: 0.7, Pan: pan, Reverb: 0.45}
	}
	book[Cheer] = effect{wobble: 1, notes: applause()}
	book[Gasp] = effect{wobble: 1, notes: slices.Concat(
		hit(inhale(1100, 0.75, -0.6), inhale(1700, 0.6, 0.6), inhale(2900, 0.3, 0)),
		cry{vowel: ah, level: 0.07, pitch: 5, glide: 16, attack: 0.08, length: 0.17, release: 0.04, ragged: 0.07}.by(8, 0))}
	book[Ooh] = effect{wobble: 1, notes: cry{
		vowel: oo, level: 0.055, pitch: 7, bend: -6, glide: -5, attack: 0.14, length: 0.65, release: 0.16, ragged: 0.15}.by(12, 0)}
	book[Groan] = effect{wobble: 1, notes: cry{
		vowel: aw, level: 0.075, pitch: 6, bend: -2, glide: -8, attack: 0.12, length: 0.75, release: 0.2, ragged: 0.18}.by(12, 0)}

	var laughter []stroke
	for ha := range 5 {
		spent := float64(ha) / 5
		laughter = append(laughter, cry{vowel: ah, level: 0.19 * (1 - 0.6*spent), pitch: 8 - 5*spent, glide: -14,
			attack: 0.015, length: 0.08, release: 0.03, ragged: 0.13}.by(5, 0.19*float64(ha))...)
	}
	book[Laugh] = effect{wobble: 1.5, notes: laughter}
	book[Ovation] = effect{wobble: 0.5, notes: slices.Concat(applause(), cry{
		vowel: ah, level: 0.11, pitch: 11, bend: -7, glide: -1, attack: 0.15, length: 1.9, release: 0.35, ragged: 0.35}.by(14, 0))}
}

// by gives the cry to some people, low voices and high in turn. They are the same people in every cry.
func (c cry) by(people int, start float64) []stroke {
	const lowVoice, highVoice = 45, 55 // keys
	chance := rand.New(rand.NewPCG(7, 7))
	strokes := make([]stroke, people)
	for i := range strokes {
		mouth := 0.88 + 0.24*chance.Float64()
		first := synth.Patch{Wave: synth.Saw, Level: 1, Second: 0.4 + 2*chance.Float64(), Bend: c.bend, BendTime: 0.12,
			Glide: c.glide * (0.6 + 0.8*chance.Float64()), Vibrato: 0.5 * chance.Float64(),
			Attack: c.attack, Sustain: 1, Release: c.release,
			Filter: synth.BandPass, Cutoff: c.first * mouth, Resonance: 0.8, Reverb: 0.6}
		second := first
		second.Cutoff, second.Level = c.second*mouth, 0.6
		strokes[i] = stroke{instrument: synth.Instrument{first, second}, note: synth.Note{
			Key: float64(lowVoice+i%2*(highVoice-lowVoice)) + c.pitch + 6*chance.Float64(), Level: c.level,
			Delay: start + c.ragged*chance.Float64(), Length: c.length * (0.7 + 0.5*chance.Float64()), Pan: 1.8*chance.Float64() - 0.9,
		}}
	}
	return strokes
}

// applause is a roar in the two bands of an open vowel, with whistles, and claps that thin out.
func applause() []stroke {
	roar := func(hz, level, pan float64) synth.Patch {
		return synth.Patch{Wave: synth.Noise, Level: level, Attack: 0.2, Decay: 0.75, Filter: synth.BandPass,
			Cutoff: hz, Sweep: -0.5, SweepTime: 0.2, Resonance: 0.8, Pan: pan, Reverb: 0.4}
	}
	whistle := synth.Instrument{{Level: 0.07, Bend: -7, BendTime: 0.06, Glide: -3, Vibrato: 0.4,
		Attack: 0.03, Sustain: 1, Release: 0.04, Pan: 0.4, Reverb: 0.5}}
	palm := synth.Instrument{burst(1300, 0.011, 0.5)}

	const claps = 40
	chance := rand.New(rand.NewPCG(1, 2))
	hands := make([]stroke, claps)
	for i := range hands {
		late := float64(i) / claps
		hands[i] = stroke{instrument: palm, note: synth.Note{
			Delay: late * (1.2 + late + 0.15*chance.Float64()), Length: 1, Level: 1 - 0.8*late,
			Detune: 10*chance.Float64() - 5, Pan: 1.6*chance.Float64() - 0.8,
		}}
	}
	return slices.Concat(
		hit(roar(750, 0.6, -0.6), roar(820, 0.6, 0.6), roar(1250, 0.4, 0.3), roar(2600, 0.12, -0.3)),
		run(0.25, 0.45, whistle, 1, "D7", "F7"), hands)
}
