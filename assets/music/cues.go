package music

import (
	"slices"

	"supersimbros/assets/internal/synth"
)

// thump is a drum-like fall in pitch. Its overdrive adds the overtones that small speakers need.
func thump(hz, decay, level float64) synth.Patch {
	return synth.Patch{Hz: hz, Level: level, Bend: 20, BendTime: decay / 3, Decay: decay, Drive: 2.5, Reverb: 0.05}
}

// burst is a band of noise that starts an octave higher and dies away.
func burst(hz, decay, level float64) synth.Patch {
	return synth.Patch{Wave: synth.Noise, Level: level, Decay: decay,
		Filter: synth.BandPass, Cutoff: hz, Sweep: 1, SweepTime: decay, Drive: 4, Reverb: 0.12}
}

// whoosh is a band of noise that swells as it rises to hz.
func whoosh(hz, swell, level float64) synth.Patch {
	return synth.Patch{Wave: synth.Noise, Level: level, Attack: swell, Decay: 0.05,
		Filter: synth.BandPass, Cutoff: hz, Sweep: -2.5, SweepTime: swell * 0.7, Resonance: 0.6, Reverb: 0.12}
}

// blast is an explosion's noise, which falls from a crack to a rumble.
func blast(decay, level float64) synth.Patch {
	return synth.Patch{Wave: synth.Noise, Level: level, Decay: decay,
		Cutoff: 380, Sweep: 4, SweepTime: 0.55 * decay, Drive: 6, Reverb: 0.25}
}

// metal rings with overtones that are out of tune with each other.
func metal(hz, decay, level float64) synth.Patch {
	return synth.Patch{Hz: hz, Level: level, Second: 0.15, FMRatio: 1.41, FMDepth: 0.6, FMTime: decay * 1.5,
		Decay: decay, Reverb: 0.25}
}

func addStageEffects(book map[Cue]effect) {
	book[Drop] = effect{wobble: 2, rise: -2, notes: hit(thump(85, 0.06, 0.6), burst(700, 0.035, 0.45))}
	book[Deal] = effect{wobble: 1.5, rise: 4, notes: hit(burst(2800, 0.016, 0.65), whoosh(4500, 0.035, 0.8))}
	book[Go] = effect{wobble: 0.1, notes: hit(
		thump(55, 0.2, 0.55), burst(2500, 0.15, 0.3), metal(164.8, 0.6, 0.2), metal(494, 0.45, 0.13))}
	book[LastTwo] = effect{wobble: 0.1, notes: riserAndSting()}
	book[FinalBlow] = effect{notes: finalBlow()}
	book[Rewind] = effect{wobble: 0.5, notes: run(0, 0.055, synth.Instrument{{Wave: synth.Saw, Level: 0.5, Second: 5, Glide: 90,
		Attack: 0.004, Sustain: 1, Release: 0.01, Filter: synth.BandPass, Cutoff: 2200}},
		1, "C5", "G5", "D#5", "A#5", "F5", "C#6", "A5", "E6")}
}

// finalBlow is a blast under the whole band's chord, which leads into the Victory theme's key.
func finalBlow() []stroke {
	notes := hit(thump(41, 0.6, 0.6), thump(82, 0.4, 0.4), blast(0.6, 0.5), burst(5200, 0.6, 0.2), metal(123.5, 0.65, 0.2))
	for _, pitch := range []string{"B2", "F#3", "B3", "F#4", "B4", "D#5", "F#5", "B5"} {
		notes = append(notes, at(0.05, brass(), pitch, 1.5, 1.25))
	}
	return notes
}

// riserAndSting lands on the home chord of the Duel theme.
func riserAndSting() []stroke {
	const landing = 0.75
	riser := synth.Patch{Wave: synth.Saw, Hz: 185, Level: 0.2, Second: 0.3, Glide: 24 / landing,
		Attack: landing, Decay: 0.015, Cutoff: 3500, Reverb: 0.25}
	notes := hit(thump(62, 0.14, 0.6), burst(1200, 0.06, 0.35), riser, whoosh(6000, landing, 0.5))
	for _, pitch := range []string{"F#4", "C#5", "F#5"} {
		notes = append(notes, at(landing, brass(), pitch, 0.4, 1.1))
	}
	return append(notes, at(landing, synth.Instrument{thump(46, 0.2, 0.55), burst(4000, 0.25, 0.25)}, "C4", 1, 1))
}

// Menus speak in the lobby theme's key, and stray too little to leave it.
func addMenuEffects(book map[Cue]effect) {
	blip := synth.Instrument{{Level: 0.4, FMRatio: 2, FMDepth: 0.25, FMTime: 0.02, Decay: 0.035, Reverb: 0.06}}
	buzz := synth.Instrument{{Wave: synth.Square, Level: 0.2, Second: 0.6, Sustain: 1, Release: 0.008, Cutoff: 1500}}

	book[Move] = effect{wobble: 0.3, notes: run(0, 0, blip, 0.9, "D6")}
	book[Choose] = effect{wobble: 0.1, notes: run(0, 0.06, chime(), 0.6, "G5", "D6")}
	book[Back] = effect{wobble: 0.2, notes: run(0, 0.06, blip, 1, "D5", "G4")}
	book[Refuse] = effect{wobble: 0.2, notes: run(0, 0.11, buzz, 1, "D#3", "C3")}
	book[Count] = effect{wobble: 0.1, rise: 12, notes: run(0, 0, blip, 1, "B5")}
	book[YourMove] = effect{wobble: 0.1, notes: run(0, 0.1, chime(), 0.7, "B5", "E6", "B6")}
}

func chime() synth.Instrument {
	return synth.Instrument{{Level: 0.55, FMRatio: 3, FMDepth: 0.22, FMTime: 0.08, Decay: 0.13, Reverb: 0.15}}
}

func addFightEffects(book map[Cue]effect) {
	book[Dash] = effect{wobble: 2, rise: 3, notes: hit(burst(900, 0.015, 0.25), whoosh(3200, 0.09, 1.15))}
	book[Tumble] = effect{wobble: 1.5, notes: bounces()}
	book[Heartbeat] = effect{wobble: 0.4, notes: run(0, 0.19, synth.Instrument{
		{Level: 0.7, Bend: 12, BendTime: 0.03, Decay: 0.06, Drive: 4},
		{Wave: synth.Noise, Level: 1.2, Decay: 0.03, Cutoff: 500},
	}, 1, "B1", "G1")}

	book[LightHit] = effect{wobble: 1.5, rise: -4, notes: hit(
		thump(140, 0.05, 0.55), burst(1900, 0.05, 0.65), burst(5000, 0.008, 0.2))}
	book[HeavyHit] = effect{wobble: 1.2, rise: -4, notes: hit(
		thump(66, 0.15, 0.6), burst(850, 0.13, 0.8), burst(3600, 0.045, 0.35), metal(230, 0.06, 0.14))}

	// The two fanfares use the notes that every battle tune has, as Battle and as Duel.
	book[Twenty] = effect{wobble: 0.1, notes: slices.Concat(
		hit(metal(1976, 0.2, 0.1)),
		run(0, 0.06, brass(), 1.7, "B4", "E5", "F#5"),
		run(0.18, 0.06, chime(), 0.4, "B6", "E7", "F#7", "B7"),
		[]stroke{at(0.18, brass(), "B5", 0.4, 1.6), at(0.18, brass(), "F#5", 0.4, 1.2)})}
	trombone := synth.Instrument{{Wave: synth.Saw, Level: 0.52, Glide: -2.5, Vibrato: 0.6, Attack: 0.006, Sustain: 1,
		Release: 0.03, Cutoff: 1400, Sweep: -1.6, SweepTime: 0.06, Resonance: 0.65, Drive: 1.5, Reverb: 0.1}}
	book[One] = effect{wobble: 0.5, notes: append(
		run(0, 0.17, trombone, 1, "D4", "C#4"), at(0.34, trombone, "C4", 0.42, 1))}

	flight := synth.Patch{Wave: synth.Pulse, Hz: 1900, Level: 0.16, Delay: 0.08, Glide: -26, Vibrato: 0.8,
		Attack: 0.04, Decay: 0.3, Cutoff: 4000, Pan: 0.3, Reverb: 0.3}
	book[Knockout] = effect{wobble: 1, notes: append(
		hit(thump(48, 0.28, 0.62), blast(0.33, 0.6), burst(3000, 0.05, 0.35), metal(620, 0.16, 0.15), flight),
		at(0.85, chime(), "B6", 1, 0.35))}
}

// bounces is a die on a table: each bounce comes sooner and softer than the last.
func bounces() []stroke {
	clack := synth.Instrument{
		{Level: 0.7, FMRatio: 1.62, FMDepth: 0.3, FMTime: 0.006, Decay: 0.016, Reverb: 0.1},
		burst(3000, 0.005, 0.4),
	}
	var notes []stroke
	start, gap, level := 0.0, 0.09, 1.0
	for _, pitch := range []string{"C6", "F6", "A5", "D6", "G6", "B5", "E6", "C#6"} {
		notes = append(notes, at(start, clack, pitch, 1, level))
		start, gap, level = start+gap, gap*0.84, level*0.94
	}
	return notes
}

func addCupEffects(book map[Cue]effect) {
	hollowKnock := synth.Instrument{{Level: 0.6, Bend: 5, BendTime: 0.012, Decay: 0.035, Reverb: 0.1}, burst(1500, 0.01, 0.45)}
	book[Rattle] = effect{wobble: 2, rise: 5, notes: append(hit(thump(120, 0.05, 0.4)), run(0, 0.045, hollowKnock, 0.9, "G4", "D5", "A4", "E5")...)}
	book[Pour] = effect{wobble: 0.5, notes: slices.Concat(
		hit(thump(70, 0.1, 0.6), whoosh(2400, 0.12, 0.5)), run(0.02, 0.035, hollowKnock, 0.8, "A4", "E5", "B4", "F#5", "C#5"), bounces())}
}

func addRaceAndNimEffects(book map[Cue]effect) {
	book[Surge] = effect{wobble: 1.5, rise: 4, notes: hit(burst(1200, 0.015, 0.3), whoosh(4200, 0.16, 0.8),
		synth.Patch{Wave: synth.Saw, Hz: 260, Level: 0.36, Second: 0.2, Glide: 70, Attack: 0.01, Decay: 0.12, Cutoff: 3000})}
	knock := synth.Instrument{{Level: 0.5, Bend: 9, BendTime: 0.025, Decay: 0.045, Drive: 2}, burst(800, 0.025, 0.35)}
	book[Stumble] = effect{wobble: 1.5, notes: run(0, 0.085, knock, 1, "A3", "E3", "A2")}
	book[Lead] = effect{wobble: 0.1, notes: append(
		run(0, 0.07, brass(), 1.6, "E5", "A5"), at(0.14, brass(), "B5", 0.18, 1.6))}
	book[Shutter] = effect{wobble: 0.7, notes: run(0, 0.075, synth.Instrument{
		burst(3600, 0.022, 0.85), {Level: 0.4, FMRatio: 2.3, FMDepth: 0.8, FMTime: 0.01, Decay: 0.009},
	}, 1, "A5", "D5")}

	book[Pluck] = effect{wobble: 1.5, rise: 4, notes: hit(burst(2500, 0.005, 0.3),
		synth.Patch{Hz: 820, Level: 0.65, Bend: -16, BendTime: 0.02, Decay: 0.05, Reverb: 0.12})}
	book[Coin] = effect{wobble: 0.5, notes: append(
		hit(burst(5000, 0.005, 0.3), metal(2093, 0.16, 0.26)), run(0.05, 0.07, chime(), 0.45, "E7", "G7", "E7", "G7")...)}

	var swarm []stroke
	for i, pitch := range []string{"A3", "B3", "G#3", "C4", "A#3"} {
		side := float64(i%3 - 1)
		bee := synth.Instrument{{Wave: synth.Saw, Level: 0.42, Second: 0.35, Bend: -3, BendTime: 0.12, Glide: 2 * side,
			Vibrato: 0.7, Attack: 0.003, Sustain: 1, Release: 0.12,
			Filter: synth.BandPass, Cutoff: 1300, Resonance: 0.3, Pan: 0.7 * side}}
		swarm = append(swarm, at(0.07*float64(i), bee, pitch, 0.8, 1))
	}
	book[Bees] = effect{wobble: 1, notes: swarm}
}
