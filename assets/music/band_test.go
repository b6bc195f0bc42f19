package music

import (
	"math"
	"slices"
	"testing"
)

func render(from interface{ Render([]float32) }, frames int) []float32 {
	samples := make([]float32, 2*frames)
	from.Render(samples)
	return samples
}

func decibels(samples []float32) float64 {
	var energy float64
	for _, sample := range samples {
		energy += float64(sample * sample)
	}
	return 10 * math.Log10(energy/float64(len(samples)))
}

func playing(theme Theme) *Band {
	b := NewBand()
	b.SetTheme(theme)
	return b
}

func TestALoopIsTheSameAsPlayingTheScoreOutAgain(t *testing.T) {
	for theme := Lobby; theme <= Victory; theme++ {
		looped, written := playing(theme), playing(theme)
		q := &written.sequence
		lastBeat := len(q.steps) - stepsPerBeat
		q.steps = slices.Concat(q.steps, q.steps[q.loopStep:])
		looped.step, written.step = lastBeat, lastBeat

		got := render(looped, stepsPerBar*q.stepFrames)
		if !slices.Equal(got, render(written, stepsPerBar*q.stepFrames)) {
			t.Errorf("theme %d has a seam", theme)
		}
		if level := decibels(got[2*stepsPerBeat*q.stepFrames:]); level < -35 {
			t.Errorf("theme %d falls to %.0f dB after its seam", theme, level)
		}
	}
}

// pitchProfile is the strength of each semitone of the lead's range on each beat, less its mean over all the beats.
func pitchProfile(samples []float32, beatFrames int) []float64 {
	var profile []float64
	for key := 69.0; key <= 88; key++ {
		turn := 2 * math.Cos(2*math.Pi*440*math.Exp2((key-69)/12)/SampleRate)
		var beats []float64
		var sum float64
		for beat := range slices.Chunk(samples, 2*beatFrames) {
			var a, b float64 // Goertzel's algorithm, on the first half of the beat
			for i := 0; i < beatFrames; i += 2 {
				a, b = float64(beat[i])+turn*a-b, a
			}
			beats = append(beats, math.Sqrt(a*a+b*b-turn*a*b))
			sum += beats[len(beats)-1]
		}
		for _, strength := range beats {
			profile = append(profile, strength-sum/float64(len(beats)))
		}
	}
	return profile
}

func likeness(a, b []float64) float64 {
	var ab, aa, bb float64
	for i := range a {
		ab, aa, bb = ab+a[i]*b[i], aa+a[i]*a[i], bb+b[i]*b[i]
	}
	return ab / math.Sqrt(aa*bb)
}

func TestTheBattleThemeHasSectionsThatSoundDifferent(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays half a minute of music")
	}
	listen := func(bar int) []float64 {
		b := playing(Battle)
		b.step = bar * stepsPerBar
		beatFrames := stepsPerBeat * b.sequence.stepFrames
		return pitchProfile(render(b, 12*beatFrames), beatFrames)
	}
	sections := map[string][]float64{
		"call": listen(0), "verse": listen(4), "climb": listen(20),
		"chorus": listen(24), "bridge": listen(40), "solo": listen(48),
	}
	if got := likeness(sections["verse"], listen(12)); got < 0.6 {
		t.Errorf("the verse is only %.2f like its own return", got)
	}
	for name, one := range sections {
		for otherName, other := range sections {
			if got := likeness(one, other); name < otherName && got > 0.4 {
				t.Errorf("the %s is %.2f like the %s", name, got, otherName)
			}
		}
	}
}

func TestDuelEntersInTimeWithBattle(t *testing.T) {
	for _, frames := range []int{0, 800, 30_400, 71_200, 100_000} {
		steady, stepped := playing(Battle), playing(Battle)
		render(steady, frames+SampleRate/2)
		render(stepped, frames)
		stepped.SetTheme(Duel)
		render(stepped, SampleRate/2)
		if stepped.step%stepsPerBar != steady.step%stepsPerBar || stepped.wait != steady.wait {
			t.Errorf("entering after %d frames loses the beat", frames)
		}
	}
}

func TestSilenceLetsTheMusicDieAway(t *testing.T) {
	b := playing(Battle)
	before := decibels(render(b, SampleRate/2))
	b.SetTheme(Silence)
	if just := decibels(render(b, SampleRate/100)); just < before-12 {
		t.Errorf("cut from %.0f dB to %.0f dB at once", before, just)
	}
	render(b, 2*SampleRate)
	if later := decibels(render(b, SampleRate/10)); later > -70 {
		t.Errorf("still %.0f dB after two seconds", later)
	}
}

func playingTune(number int, theme Theme, heat float64) *Band {
	b := NewBand()
	b.SetTune(uint64(number))
	b.SetHeat(heat)
	b.SetTheme(theme)
	b.step = b.sequence.loopStep
	return b
}

func TestTheTunesDifferInMelodyAndTempoButNotInLoudness(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays half a minute of music")
	}
	const beatFrames, beats = SampleRate / 3, 18
	var profiles [][]float64
	var levels []float64
	tempos := map[int]bool{}
	for number, tune := range tunes() {
		samples := render(playingTune(number, Battle, 1), beats*beatFrames)
		profile := pitchProfile(samples, beatFrames)
		for other, earlier := range profiles {
			if got := likeness(profile, earlier); got > 0.3 {
				t.Errorf("tune %d is %.2f like tune %d", number, got, other)
			}
		}
		profiles, levels, tempos[tune.battle().tempo] = append(profiles, profile), append(levels, decibels(samples)), true
	}
	if len(tempos) < 5 || slices.Max(levels)-slices.Min(levels) > 2 {
		t.Errorf("the tempos are %v, and the levels %.1f dB", tempos, levels)
	}
}

func TestEveryTuneGrowsWithTheHeat(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays every tune at every heat")
	}
	for number := range tunes() {
		var levels []float64
		for _, heat := range []float64{0, 0.2, 0.4, 0.6} {
			b := playingTune(number, Battle, heat)
			levels = append(levels, decibels(render(b, 2*stepsPerBar*b.sequence.stepFrames)))
		}
		if !slices.IsSorted(levels) || len(slices.Compact(levels)) < 4 || levels[3] < levels[0]+3 {
			t.Errorf("tune %d rises through %.1f dB", number, levels)
		}
	}
}

func TestALayerWaitsForTheBarLine(t *testing.T) {
	steady, heated := playingTune(0, Battle, 0), playingTune(0, Battle, 0)
	beat := stepsPerBeat * steady.sequence.stepFrames
	render(steady, beat)
	render(heated, beat)
	heated.SetHeat(1)
	if !slices.Equal(render(steady, 3*beat), render(heated, 3*beat)) || slices.Equal(render(steady, beat), render(heated, beat)) {
		t.Error("the layers do not come in on the next bar")
	}
}

func TestSuspenseCutsTheMusicWhichThenCarriesOn(t *testing.T) {
	b := playingTune(1, Duel, 1)
	before := decibels(render(b, 2*SampleRate))
	b.SetTheme(Suspense)
	render(b, SampleRate/2)
	if during := decibels(render(b, 3*SampleRate)); during > before-6 {
		t.Errorf("the music only falls from %.0f dB to %.0f dB", before, during)
	}
	b.SetTheme(Duel)
	if want := b.sequence.loopStep + 4*stepsPerBar; b.step != want || b.theme != Duel {
		t.Errorf("theme %d comes back on step %d, want the second phrase, at %d", b.theme, b.step, want)
	}
}
