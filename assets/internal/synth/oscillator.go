package synth

import (
	"math"
)

type block = [BlockFrames]float32

// An oscillator's phase wraps round by overflowing: a cycle is 2³² steps.
type oscillator struct {
	phase     uint32
	modulator uint32
}

const cycle = 1 << 32

func phaseStep(hz float64) uint32 { return uint32(int64(min(hz/SampleRate, 0.45) * cycle)) }

// sine is within 0.1% of the real thing, at a fraction of its cost.
func sine(phase uint32) float32 {
	x := float32(int32(phase)) * (2.0 / cycle)
	y := 4 * x * (1 - abs(x))
	return y * (0.775 + 0.225*abs(y))
}

// saw rounds off its jump with a two-sample polynomial (polyBLEP), which removes most aliasing.
func saw(phase, step uint32) float32 {
	y := float32(phase)*(2.0/cycle) - 1
	switch {
	case phase < step:
		t := 1 - float32(phase)/float32(step)
		y += t * t
	case -phase < step:
		t := 1 - float32(-phase)/float32(step)
		y -= t * t
	}
	return y
}

func (o *oscillator) addSaw(out *block, step uint32) {
	phase := o.phase
	for i := range out {
		out[i] += saw(phase, step)
		phase += step
	}
	o.phase = phase
}

// addPulse subtracts one saw from another, which leaves a pulse with no offset from zero.
func (o *oscillator) addPulse(out *block, step, width uint32) {
	phase := o.phase
	for i := range out {
		out[i] += saw(phase, step) - saw(phase+width, step)
		phase += step
	}
	o.phase = phase
}

func (o *oscillator) addSine(out *block, step uint32) {
	phase := o.phase
	for i := range out {
		out[i] += sine(phase)
		phase += step
	}
	o.phase = phase
}

func (o *oscillator) addFM(out *block, step, modulatorStep uint32, depth float32) {
	phase, modulator := o.phase, o.modulator
	for i := range out {
		out[i] += sine(phase + uint32(int64(sine(modulator)*depth*cycle)))
		phase += step
		modulator += modulatorStep
	}
	o.phase, o.modulator = phase, modulator
}

// addNoise uses the phase as the state of a linear congruential generator.
func (o *oscillator) addNoise(out *block) {
	state := o.phase
	for i := range out {
		state = state*1664525 + 1013904223
		out[i] += float32(int32(state)) * (2.0 / cycle)
	}
	o.phase = state
}

// A filter is a state-variable filter with trapezoidal integrators, which stays stable however fast it is swept.
type filter struct {
	band, low         float32 // the integrators
	a1, a2, a3        float32
	keepBand, keepLow float32
}

func (f *filter) tune(kind Filter, hz, resonance float64) {
	g := math.Tan(math.Pi * min(hz/SampleRate, 0.42))
	damping := math.Sqrt2 * (1 - 0.95*resonance)
	a1 := 1 / (1 + g*(g+damping))
	f.a1, f.a2, f.a3 = float32(a1), float32(g*a1), float32(g*g*a1)
	switch kind {
	case LowPass:
		f.keepLow = 1
	case BandPass:
		f.keepBand = 1
	}
}

func (f *filter) apply(samples *block) {
	band, low := f.band, f.low
	for i, in := range samples {
		rest := in - low
		v1 := f.a1*band + f.a2*rest
		v2 := low + f.a2*band + f.a3*rest
		band, low = 2*v1-band, 2*v2-low
		samples[i] = f.keepBand*v1 + f.keepLow*v2
	}
	f.band, f.low = band, low
}

// saturate bends loud samples smoothly towards ±1, as an overdriven amplifier does.
func saturate(samples *block, drive float32) {
	for i, in := range samples {
		x := in * drive
		samples[i] = x / float32(math.Sqrt(float64(1+x*x)))
	}
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
