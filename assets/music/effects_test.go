package music

import (
	"math"
	"slices"
	"testing"
)

func sounding(cue Cue, strength float64) *Effects {
	e := NewEffects()
	e.Play(cue, strength)
	return e
}

func TestEveryEffectStartsAtOnceAndEnds(t *testing.T) {
	step := Cue(1)
	if testing.Short() {
		step = 4
	}
	for cue := Move; cue <= Pour; cue += step {
		e := sounding(cue, 0)
		swells := cue >= Gasp && cue <= Laugh // a crowd takes a moment
		if onset := decibels(render(e, SampleRate/100)); onset < -32 && !swells {
			t.Errorf("cue %d is only %.0f dB in its first 10 ms", cue, onset)
		}
		render(e, 4*SampleRate)
		if tail := decibels(render(e, SampleRate/10)); tail > -55 {
			t.Errorf("cue %d is still %.0f dB after four seconds", cue, tail)
		}
	}
}

func TestBlowsGrowWithTheRoll(t *testing.T) {
	last := math.Inf(-1)
	for _, blow := range []struct {
		cue      Cue
		strength float64
	}{{LightHit, 0}, {LightHit, 0.5}, {HeavyHit, 0.5}, {HeavyHit, 1}, {Knockout, 1}} {
		level := decibels(render(sounding(blow.cue, blow.strength), SampleRate/2))
		if level < last+1 {
			t.Errorf("%+v is %.1f dB, after %.1f dB", blow, level, last)
		}
		last = level
	}
}

func TestRepeatsDifferInPitch(t *testing.T) {
	e := NewEffects()
	var crossings []int // of zero, which follow the pitch of so plain a sound
	for range 8 {
		e.Play(Pluck, 0.5)
		samples, count := render(e, SampleRate)[SampleRate/25:SampleRate/5], 0
		for i := 2; i < len(samples); i += 2 {
			if samples[i-2] < 0 != (samples[i] < 0) {
				count++
			}
		}
		crossings = append(crossings, count)
	}
	if spread := float64(slices.Max(crossings)) / float64(slices.Min(crossings)); spread < 1.06 || spread > 1.25 {
		t.Errorf("crossings %v: want a spread of one to four semitones", crossings)
	}
}

func TestStrengthOutOfRangeIsBroughtIn(t *testing.T) {
	for _, c := range [][2]float64{{math.NaN(), 0}, {-3, 0}, {math.Inf(1), 1}} {
		if !slices.Equal(render(sounding(HeavyHit, c[0]), 800), render(sounding(HeavyHit, c[1]), 800)) {
			t.Errorf("strength %g does not sound as %g does", c[0], c[1])
		}
	}
}
