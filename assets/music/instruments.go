package music

import "supersimbros/assets/internal/synth"

// lead scoops up to each note, and a square wave an octave below gives it body.
func lead() synth.Instrument {
	return synth.Instrument{
		{Wave: synth.Saw, Level: 0.26, Second: 0.09, Bend: -0.7, BendTime: 0.018, Vibrato: 0.22,
			Attack: 0.004, Decay: 0.2, Sustain: 0.8, Release: 0.03,
			Cutoff: 3400, Sweep: 0.9, SweepTime: 0.1, Resonance: 0.25, Echo: 0.2, Reverb: 0.16},
		{Wave: synth.Square, Level: 0.1, Shift: -12, Vibrato: 0.22, Attack: 0.004, Sustain: 1, Release: 0.03, Cutoff: 2200},
	}
}

// brass opens its filter as it speaks, as a horn does.
func brass() synth.Instrument {
	return synth.Instrument{
		{Wave: synth.Saw, Level: 0.24, Second: 0.11, Bend: -0.5, BendTime: 0.025, Vibrato: 0.1,
			Attack: 0.012, Decay: 0.25, Sustain: 0.75, Release: 0.05,
			Cutoff: 3000, Sweep: -2.2, SweepTime: 0.022, Resonance: 0.15, Pan: -0.2, Reverb: 0.3},
		{Wave: synth.Saw, Level: 0.11, Shift: -12.03, Attack: 0.016, Sustain: 1, Release: 0.05,
			Cutoff: 1900, Sweep: -2, SweepTime: 0.03, Pan: 0.35, Reverb: 0.3},
	}
}

func horns() synth.Instrument {
	return synth.Instrument{{Wave: synth.Saw, Level: 0.1, Second: 0.1, Attack: 0.01, Decay: 0.2, Sustain: 0.7,
		Release: 0.05, Cutoff: 2200, Sweep: -1.8, SweepTime: 0.02, Pan: 0.25, Reverb: 0.3}}
}

// guitar is a root and its fifth through an overdrive, played twice, once in each speaker.
func guitar() synth.Instrument {
	left := synth.Patch{Wave: synth.Saw, Level: 0.135, Shift: -0.04, Second: 7.02, Attack: 0.002, Decay: 0.12,
		Sustain: 0.65, Release: 0.014, Cutoff: 1300, Sweep: 0.8, SweepTime: 0.05, Resonance: 0.3, Drive: 4, Pan: -0.85}
	right := left
	right.Shift, right.Pan, right.Delay = 0.04, 0.85, 0.007
	return synth.Instrument{left, right}
}

// bass has enough edge to be heard on a television's small speakers.
func bass() synth.Instrument {
	return synth.Instrument{{Wave: synth.Saw, Level: 0.3, Attack: 0.002, Decay: 0.15, Sustain: 0.75, Release: 0.012,
		Cutoff: 420, Sweep: 2.4, SweepTime: 0.06, Resonance: 0.35, Drive: 1.8}}
}

func softBass() synth.Instrument {
	return synth.Instrument{{Level: 0.3, FMRatio: 1, FMDepth: 0.3, FMTime: 0.5,
		Attack: 0.005, Decay: 0.5, Sustain: 0.4, Release: 0.035}}
}

func pad() synth.Instrument {
	return synth.Instrument{{Wave: synth.Saw, Level: 0.058, Second: 0.13, Attack: 0.09, Sustain: 1, Release: 0.07,
		Cutoff: 1700, Pan: -0.25, Reverb: 0.6}}
}

func sparkle() synth.Instrument {
	return synth.Instrument{{Wave: synth.Pulse, Level: 0.105, Attack: 0.001, Decay: 0.09, Release: 0.02,
		Cutoff: 2200, Sweep: 1.6, SweepTime: 0.04, Resonance: 0.3, Pan: 0.5, Echo: 0.35}}
}

func piano() synth.Instrument {
	return synth.Instrument{{Level: 0.11, Second: 0.05, FMRatio: 1, FMDepth: 0.26, FMTime: 0.6,
		Attack: 0.003, Decay: 1.1, Release: 0.08, Pan: -0.35, Reverb: 0.35}}
}

func vibes() synth.Instrument {
	return synth.Instrument{{Level: 0.3, FMRatio: 4, FMDepth: 0.16, FMTime: 0.12,
		Attack: 0.002, Decay: 0.7, Release: 0.12, Pan: 0.2, Echo: 0.14, Reverb: 0.3}}
}

func flute() synth.Instrument {
	return synth.Instrument{{Wave: synth.Square, Level: 0.17, Bend: -0.4, BendTime: 0.04, Vibrato: 0.15,
		Attack: 0.035, Decay: 0.4, Sustain: 0.75, Release: 0.06, Cutoff: 1500, Pan: 0.15, Echo: 0.14, Reverb: 0.35}}
}

func harp() synth.Instrument {
	return synth.Instrument{{Level: 0.11, FMRatio: 2, FMDepth: 0.2, FMTime: 0.12,
		Attack: 0.002, Decay: 0.3, Pan: -0.45, Reverb: 0.45}}
}

func kick() synth.Instrument {
	return synth.Instrument{
		{Hz: 54, Level: 0.7, Bend: 26, BendTime: 0.016, Decay: 0.06, Drive: 1.6},
		{Wave: synth.Noise, Level: 0.3, Decay: 0.005, Filter: synth.BandPass, Cutoff: 3200},
	}
}

func snare() synth.Instrument {
	return synth.Instrument{
		{Hz: 185, Level: 0.4, Bend: 8, BendTime: 0.012, Decay: 0.04},
		{Wave: synth.Noise, Level: 1, Decay: 0.06, Filter: synth.BandPass, Cutoff: 3400, Reverb: 0.25},
	}
}

func rim() synth.Instrument {
	return synth.Instrument{
		{Hz: 440, Level: 0.28, FMRatio: 2.7, FMDepth: 0.4, FMTime: 0.01, Decay: 0.014, Reverb: 0.4},
		{Wave: synth.Noise, Level: 0.55, Decay: 0.025, Filter: synth.BandPass, Cutoff: 2200, Reverb: 0.4},
	}
}

func hat() synth.Instrument {
	return synth.Instrument{{Wave: synth.Noise, Level: 0.38, Decay: 0.016,
		Filter: synth.BandPass, Cutoff: 9500, Resonance: 0.4, Pan: 0.3}}
}

func openHat() synth.Instrument {
	return synth.Instrument{{Wave: synth.Noise, Level: 0.25, Decay: 0.07,
		Filter: synth.BandPass, Cutoff: 8500, Resonance: 0.45, Pan: 0.3}}
}

func shaker() synth.Instrument {
	return synth.Instrument{{Wave: synth.Noise, Level: 0.2, Attack: 0.008, Decay: 0.022,
		Filter: synth.BandPass, Cutoff: 7500, Resonance: 0.4, Pan: 0.45}}
}

func crash() synth.Instrument {
	return synth.Instrument{{Wave: synth.Noise, Level: 0.38, Decay: 0.42,
		Filter: synth.BandPass, Cutoff: 6200, Sweep: 0.5, SweepTime: 0.2, Resonance: 0.2, Pan: -0.3, Reverb: 0.4}}
}

// toms are tuned to the chord, like timpani.
func toms() synth.Instrument {
	return synth.Instrument{
		{Level: 0.46, Bend: 7, BendTime: 0.025, Decay: 0.1, Drive: 1.4, Reverb: 0.2},
		{Wave: synth.Noise, Level: 0.3, Decay: 0.015, Filter: synth.BandPass, Cutoff: 1500},
	}
}

// buzzRoll is one stroke of a snare roll, which bounces.
func buzzRoll() synth.Instrument {
	first := synth.Patch{Wave: synth.Noise, Level: 0.8, Attack: 0.003, Decay: 0.04, Filter: synth.BandPass, Cutoff: 3000, Reverb: 0.3}
	second := first
	second.Level, second.Delay = 0.65, 0.042
	return synth.Instrument{first, second}
}

// clap is several hands that are not quite together.
func clap() synth.Instrument {
	hand := func(delay, decay, pan float64) synth.Patch {
		return synth.Patch{Wave: synth.Noise, Level: 1.1, Delay: delay, Decay: decay,
			Filter: synth.BandPass, Cutoff: 1500, Resonance: 0.35, Pan: pan, Reverb: 0.35}
	}
	return synth.Instrument{hand(0, 0.007, -0.3), hand(0.011, 0.007, 0.3), hand(0.023, 0.05, 0)}
}

func cowbell() synth.Instrument {
	return synth.Instrument{{Wave: synth.Square, Hz: 554, Second: 6.8, Level: 0.22, Decay: 0.05,
		Filter: synth.BandPass, Cutoff: 1100, Resonance: 0.3, Pan: -0.5}}
}

func ride() synth.Instrument {
	return synth.Instrument{
		{Wave: synth.Noise, Level: 0.16, Decay: 0.14, Filter: synth.BandPass, Cutoff: 7800, Resonance: 0.6, Pan: 0.4},
		{Hz: 3100, Level: 0.018, FMRatio: 1.47, FMDepth: 0.5, FMTime: 0.3, Decay: 0.16, Pan: 0.4},
	}
}

// hoof is a coconut shell.
func hoof() synth.Instrument {
	return synth.Instrument{{Level: 0.3, Bend: 4, BendTime: 0.006, FMRatio: 1.6, FMDepth: 0.15, FMTime: 0.006,
		Decay: 0.02, Pan: 0.5, Reverb: 0.15}}
}

func whip() synth.Instrument {
	return synth.Instrument{{Wave: synth.Noise, Level: 0.6, Decay: 0.035, Filter: synth.BandPass,
		Cutoff: 2400, Sweep: 1.6, SweepTime: 0.015, Drive: 3, Pan: -0.4, Reverb: 0.7}}
}

// twang is a guitar picked near the bridge, through a spring reverb.
func twang() synth.Instrument {
	return synth.Instrument{{Wave: synth.Pulse, Level: 0.3, Second: 0.06, Bend: 0.35, BendTime: 0.02, Vibrato: 0.15,
		Attack: 0.001, Decay: 0.4, Sustain: 0.15, Release: 0.03,
		Cutoff: 1700, Sweep: 1.5, SweepTime: 0.04, Resonance: 0.45, Drive: 1.8, Pan: -0.15, Reverb: 0.45}}
}

// strum is one string of an acoustic guitar.
func strum() synth.Instrument {
	return synth.Instrument{{Wave: synth.Saw, Level: 0.1, Attack: 0.002, Decay: 0.11, Release: 0.03,
		Cutoff: 1500, Sweep: 1.5, SweepTime: 0.025, Pan: -0.6, Reverb: 0.15}}
}

// organ is the reedy one of a beach band.
func organ() synth.Instrument {
	return synth.Instrument{{Wave: synth.Square, Level: 0.16, Second: 12.04, Vibrato: 0.25, Attack: 0.004, Sustain: 1,
		Release: 0.02, Cutoff: 3600, Pan: 0.4, Reverb: 0.25}}
}

// slapBass snaps open and shut.
func slapBass() synth.Instrument {
	return synth.Instrument{
		{Wave: synth.Pulse, Level: 0.3, Attack: 0.001, Decay: 0.12, Sustain: 0.5, Release: 0.012,
			Cutoff: 380, Sweep: 3.2, SweepTime: 0.04, Resonance: 0.6, Drive: 1.5},
		{Level: 0.2, Attack: 0.003, Sustain: 1, Release: 0.012},
	}
}

func clavinet() synth.Instrument {
	return synth.Instrument{{Wave: synth.Pulse, Level: 0.2, Attack: 0.001, Decay: 0.08, Release: 0.012,
		Filter: synth.BandPass, Cutoff: 1900, Sweep: -1.5, SweepTime: 0.03, Resonance: 0.55, Pan: 0.6}}
}

// wah opens its mouth on every note.
func wah() synth.Instrument {
	return synth.Instrument{{Wave: synth.Saw, Level: 0.24, Bend: -1, BendTime: 0.025, Vibrato: 0.3, Attack: 0.004, Sustain: 1,
		Release: 0.025, Cutoff: 2600, Sweep: -2.2, SweepTime: 0.05, Resonance: 0.7, Drive: 1.5, Reverb: 0.2}}
}

func violins() synth.Instrument {
	left := synth.Patch{Wave: synth.Saw, Level: 0.17, Shift: -0.06, Second: 0.14, Vibrato: 0.2, Attack: 0.025, Sustain: 1,
		Release: 0.07, Cutoff: 4200, Pan: -0.5, Reverb: 0.45}
	right := left
	right.Shift, right.Pan = -11.97, 0.5
	return synth.Instrument{left, right}
}

// whistling slides up to each note, with a little breath.
func whistling() synth.Instrument {
	return synth.Instrument{
		{Level: 0.3, Bend: -1.5, BendTime: 0.04, Vibrato: 0.35, Attack: 0.025, Sustain: 1, Release: 0.05, Echo: 0.1, Reverb: 0.5},
		{Wave: synth.Noise, Level: 0.05, Attack: 0.02, Sustain: 1, Release: 0.05, Filter: synth.BandPass, Cutoff: 2600},
	}
}

// choir sings "ah".
func choir() synth.Instrument {
	return synth.Instrument{{Wave: synth.Saw, Level: 0.13, Second: 0.16, Vibrato: 0.2, Attack: 0.15, Sustain: 1, Release: 0.12,
		Filter: synth.BandPass, Cutoff: 850, Resonance: 0.5, Pan: 0.3, Reverb: 0.7}}
}

func churchBell() synth.Instrument {
	return synth.Instrument{{Level: 0.16, FMRatio: 3.5, FMDepth: 0.3, FMTime: 0.7, Attack: 0.002, Decay: 0.8, Pan: 0.4, Reverb: 0.5}}
}

func clarinet() synth.Instrument {
	return synth.Instrument{{Wave: synth.Square, Level: 0.24, Bend: -0.9, BendTime: 0.025, Vibrato: 0.3,
		Attack: 0.012, Decay: 0.2, Sustain: 0.8, Release: 0.03, Cutoff: 2800, Resonance: 0.2, Pan: 0.15, Reverb: 0.22}}
}

// doubleBass is plucked, with overtones for small speakers.
func doubleBass() synth.Instrument {
	return synth.Instrument{{Level: 0.46, FMRatio: 1, FMDepth: 0.45, FMTime: 0.16, Bend: 0.6, BendTime: 0.015,
		Attack: 0.004, Decay: 0.3, Sustain: 0.2, Release: 0.03}}
}
