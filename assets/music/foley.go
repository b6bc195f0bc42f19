package music

import (
	"math/rand/v2"
	"slices"

	"supersimbros/assets/internal/synth"
)

// after gives a layer that starts late.
func after(seconds float64, p synth.Patch) synth.Patch {
	p.Delay = seconds
	return p
}

// hiss is a band of noise that swells to its level and dies away, while it slides to hz from some octaves off.
func hiss(hz, octaves, swell, decay, level float64) synth.Patch {
	return synth.Patch{Wave: synth.Noise, Level: level, Attack: swell, Decay: decay,
		Filter: synth.BandPass, Cutoff: hz, Sweep: octaves, SweepTime: swell + decay, Resonance: 0.5, Reverb: 0.25}
}

// A shower is one small sound many times over, at uneven times and pitches: shards, sparks, drops or fibres.
type shower struct {
	grains        int
	start, length float64
	spread, rise  float64 // semitones: either way at random, and from the first to the last
	last          float64 // the level of the last, where the first's is 1
}

func (s shower) of(grain ...synth.Patch) []stroke {
	chance := rand.New(rand.NewPCG(uint64(s.grains), 3))
	strokes := make([]stroke, s.grains)
	for i := range strokes {
		late := (float64(i) + chance.Float64()) / float64(s.grains)
		strokes[i] = stroke{instrument: grain, note: synth.Note{
			Delay: s.start + s.length*late, Length: 1, Level: (1 + (s.last-1)*late) * (0.6 + 0.4*chance.Float64()),
			Detune: s.spread*(2*chance.Float64()-1) + s.rise*late, Pan: chance.Float64() - 0.5,
		}}
	}
	return strokes
}

// addBlows adds what colours a hit. Each is heard on top of LightHit or HeavyHit, which say how hard it was.
func addBlows(book map[Cue]effect) {
	book[Slap] = effect{wobble: 1.5, notes: hit(burst(2600, 0.03, 0.8), after(0.012, burst(1400, 0.02, 0.6)))}
	book[Punch] = effect{wobble: 1.5, rise: -3, notes: hit(thump(105, 0.07, 0.6), burst(520, 0.05, 0.6))}
	book[Kick] = effect{wobble: 1.5, rise: -3, notes: hit(thump(78, 0.09, 0.6), burst(1100, 0.025, 0.6), hiss(700, 2, 0.01, 0.1, 0.7))}
	book[Bonk] = effect{wobble: 2, notes: hit(burst(2000, 0.006, 0.4),
		synth.Patch{Hz: 430, Level: 0.7, Bend: 7, BendTime: 0.012, FMRatio: 2.4, FMDepth: 0.25, FMTime: 0.03, Decay: 0.09, Reverb: 0.2})}
	book[Boing] = effect{wobble: 2, notes: hit(thump(120, 0.03, 0.4),
		synth.Patch{Wave: synth.Saw, Hz: 170, Level: 0.5, Bend: -9, BendTime: 0.05, Glide: 9, Vibrato: 3, Decay: 0.24,
			Cutoff: 1500, Sweep: -2, SweepTime: 0.08, Resonance: 0.8, Drive: 1.5})}
	book[Spin] = effect{wobble: 1.5, notes: append(hit(burst(1200, 0.015, 0.3)),
		shower{grains: 5, length: 0.36, rise: 9, last: 1.2}.of(whoosh(2000, 0.045, 1.2))...)}
	book[Slam] = effect{wobble: 1, rise: -3, notes: append(hit(thump(52, 0.2, 0.65), blast(0.12, 0.5)),
		shower{grains: 5, start: 0.1, length: 0.3, spread: 5, last: 0.3}.of(burst(600, 0.02, 0.35))...)}
	book[Whiff] = effect{wobble: 1.5, notes: hit(hiss(900, 1.5, 0.005, 0.06, 0.8),
		synth.Patch{Hz: 1500, Level: 0.35, Glide: -48, Attack: 0.005, Decay: 0.25, Reverb: 0.15}, after(0.36, thump(110, 0.05, 0.5)))}
}

// addSpecials adds the sounds of the genres.
func addSpecials(book map[Cue]effect) {
	zap := synth.Instrument{{Wave: synth.Saw, Level: 0.42, Second: 0.4, Bend: 34, BendTime: 0.05, Decay: 0.09,
		Cutoff: 5000, Resonance: 0.4, Echo: 0.25}}
	book[Laser] = effect{wobble: 1, notes: run(0, 0.11, zap, 1, "E4", "E4", "B3")}
	book[Gunshot] = effect{wobble: 1, notes: hit(blast(0.08, 0.8), thump(110, 0.04, 0.5), burst(3500, 0.02, 0.5),
		synth.Patch{Hz: 3000, Level: 0.2, Delay: 0.1, Second: 0.5, Glide: -24, Attack: 0.01, Decay: 0.2, Pan: 0.6, Reverb: 0.5})}
	book[Explosion] = effect{wobble: 1, notes: append(hit(thump(44, 0.3, 0.55), blast(0.42, 0.55)),
		shower{grains: 10, start: 0.2, length: 0.8, spread: 7, last: 0.2}.of(burst(1500, 0.012, 0.25))...)}
	shriek := synth.Instrument{{Wave: synth.Saw, Level: 0.36, Second: 1, Bend: -4, BendTime: 0.03, Vibrato: 0.8,
		Attack: 0.004, Sustain: 1, Release: 0.05, Cutoff: 5200, Reverb: 0.5}}
	book[Scream] = effect{wobble: 0.7, notes: []stroke{
		at(0, shriek, "A#5", 0.55, 0.8), at(0.04, shriek, "E6", 0.5, 0.7), at(0, shriek, "E3", 0.6, 0.7)}}
	book[Magic] = effect{wobble: 0.1, notes: append(hit(hiss(8000, -1.5, 0.2, 0.25, 0.2)),
		run(0, 0.045, chime(), 0.6, "B5", "E6", "F#6", "A6", "B6", "E7", "F#7", "B7")...)}
	book[Kiss] = effect{wobble: 1, notes: append(hit(burst(2400, 0.008, 0.5),
		synth.Patch{Hz: 2100, Level: 0.4, Bend: -15, BendTime: 0.04, FMRatio: 0.07, FMDepth: 0.5, FMTime: 0.1, Decay: 0.07},
		after(0.13, burst(1500, 0.012, 0.7))), run(0.2, 0.07, harp(), 3, "E5", "B5", "E6", "F#6", "B6")...)}
	horn := synth.Instrument{{Wave: synth.Saw, Level: 0.45, Second: 0.5, Bend: -3, BendTime: 0.02, Attack: 0.004, Sustain: 1,
		Release: 0.015, Filter: synth.BandPass, Cutoff: 1300, Resonance: 0.6, Drive: 3}}
	book[Honk] = effect{wobble: 1, notes: []stroke{at(0, horn, "F#4", 0.11, 1), at(0.17, horn, "D4", 0.2, 1)}}
	book[Sword] = effect{wobble: 1, notes: hit(burst(5000, 0.015, 0.5), metal(1480, 0.22, 0.3), metal(2630, 0.3, 0.16),
		hiss(7500, -1.2, 0.02, 0.14, 0.5))}
	growl := synth.Patch{Hz: 95, Level: 0.4, Bend: -6, BendTime: 0.08, Glide: -7, FMRatio: 0.31, FMDepth: 1.6, FMTime: 2,
		Attack: 0.01, Decay: 0.4, Drive: 5, Reverb: 0.3}
	book[Roar] = effect{wobble: 1, notes: hit(growl, hiss(600, 1, 0.08, 0.35, 1.1), hiss(1300, 0.8, 0.08, 0.3, 0.5))}
	rev := synth.Instrument{{Wave: synth.Saw, Level: 0.36, Second: 0.8, Glide: 34, Attack: 0.004, Sustain: 1, Release: 0.05,
		Cutoff: 1100, Resonance: 0.5, Drive: 5}}
	book[Engine] = effect{wobble: 1, notes: []stroke{at(0, rev, "A1", 0.2, 1), at(0.26, rev, "D2", 0.42, 1)}}
}

// addExits adds the ways to leave the stage.
func addExits(book map[Cue]effect) {
	crackle := burst(2800, 0.004, 0.55)
	book[Glass] = effect{wobble: 1, notes: append(hit(thump(130, 0.04, 0.5), burst(5500, 0.12, 0.5)),
		shower{grains: 18, length: 0.8, spread: 7, last: 0.2}.of(metal(3400, 0.05, 0.22))...)}
	book[Tear] = effect{wobble: 1.5, notes: append(hit(burst(1500, 0.01, 0.4), hiss(3200, -1, 0.3, 0.03, 0.45)),
		shower{grains: 28, length: 0.38, spread: 3, rise: 10, last: 1.2}.of(burst(1500, 0.006, 0.5))...)}
	motor := synth.Instrument{{Wave: synth.Pulse, Level: 0.22, Second: 12.3, Bend: -7, BendTime: 0.08, Attack: 0.003, Sustain: 1,
		Release: 0.06, Cutoff: 1500, Drive: 3}}
	book[Shred] = effect{wobble: 1, notes: append(
		shower{grains: 30, start: 0.1, length: 0.85, spread: 4, last: 1}.of(burst(2400, 0.014, 0.4)), at(0, motor, "A2", 1, 1))}
	book[Glide] = effect{wobble: 1, notes: slices.Concat(hit(burst(2200, 0.015, 0.5)),
		shower{grains: 3, start: 0.06, length: 0.24, spread: 4, last: 1}.of(burst(2200, 0.015, 0.6)),
		hit(after(0.3, hiss(900, 2, 0.2, 0.3, 0.9)),
			synth.Patch{Hz: 1300, Level: 0.1, Delay: 0.3, Glide: -9, Vibrato: 1, Attack: 0.15, Decay: 0.35, Reverb: 0.3}))}
	book[Burn] = effect{wobble: 1, notes: append(hit(thump(70, 0.08, 0.35), hiss(450, 1.5, 0.1, 0.4, 1.6)),
		shower{grains: 20, length: 1.1, spread: 8, last: 0.3}.of(crackle)...)}
	bubble := synth.Patch{Hz: 240, Level: 0.4, Glide: 160, Attack: 0.004, Decay: 0.03, Reverb: 0.2}
	book[Sizzle] = effect{wobble: 1, notes: append(hit(thump(75, 0.1, 0.5), hiss(6000, -0.5, 0.03, 0.45, 0.6)),
		shower{grains: 7, start: 0.15, length: 0.9, spread: 5, rise: -4, last: 0.6}.of(bubble)...)}
	bubble.Hz = 750
	book[Splash] = effect{wobble: 1, notes: append(hit(thump(95, 0.07, 0.5), hiss(1300, 1.6, 0.02, 0.25, 1.1)),
		shower{grains: 12, start: 0.15, length: 0.8, spread: 7, last: 0.25}.of(bubble)...)}
	book[Beam] = effect{wobble: 0.5, notes: []stroke{at(0, synth.Instrument{{Level: 0.28, Second: 7.2, Glide: 17, Vibrato: 2.2,
		FMRatio: 2, FMDepth: 0.15, FMTime: 2, Attack: 0.005, Sustain: 1, Release: 0.1, Reverb: 0.4}}, "E4", 1, 1)}}
	book[Freeze] = effect{wobble: 1, notes: slices.Concat(hit(burst(4000, 0.02, 0.4), hiss(7000, -2, 0.35, 0.1, 0.5)),
		shower{grains: 14, length: 0.5, spread: 2, rise: 12, last: 1}.of(metal(1900, 0.04, 0.2)), hit(after(0.55, metal(2960, 0.25, 0.25))))}
	book[Thunder] = effect{wobble: 1, notes: append(hit(burst(3000, 0.06, 0.6), blast(0.2, 0.5)),
		shower{grains: 6, start: 0.1, length: 0.9, spread: 4, last: 0.35}.of(
			synth.Patch{Wave: synth.Noise, Level: 0.35, Attack: 0.03, Decay: 0.22, Cutoff: 220, Drive: 12, Reverb: 0.3})...)}
	howl := hiss(1000, -1.5, 0.3, 0.35, 0.8)
	howl.Resonance = 0.93
	book[Wind] = effect{wobble: 1.5, notes: hit(burst(700, 0.06, 0.3), howl, after(0.25, hiss(500, 1.5, 0.2, 0.35, 1)))}
	book[Twinkle] = effect{wobble: 0.1, notes: run(0, 0.07, chime(), 0.6, "E7", "B6", "F#7")}
}
