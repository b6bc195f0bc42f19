package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"testing"
)

const tickFrames = SampleRate / 60

func floats(raw []byte) []float32 {
	samples := make([]float32, len(raw)/4)
	for i := range samples {
		samples[i] = math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:]))
	}
	return samples
}

func listen(m *Mixer, ticks int) []float32 {
	raw := make([]byte, ticks*tickFrames*frameBytes)
	_, _ = m.Read(raw)
	return floats(raw)
}

func decibels(samples []float32) float64 {
	var energy float64
	for _, sample := range samples {
		energy += float64(sample * sample)
	}
	return 10 * math.Log10(energy/float64(len(samples)))
}

func highest(samples []float32) float32 { return max(slices.Max(samples), -slices.Min(samples)) }

// steepest is the greatest step from one sample of a channel to the next.
func steepest(samples []float32) (step float64) {
	for i := 2; i < len(samples); i++ {
		step = max(step, math.Abs(float64(samples[i]-samples[i-2])))
	}
	return step
}

func playing(theme Theme) *Mixer {
	m := NewMixer()
	m.SetTheme(theme)
	return m
}

func TestEverythingAtOnceStaysBelowMinusOneDecibel(t *testing.T) {
	m := playing(Duel)
	var samples []float32
	for tick := range 120 {
		for i := range 9 {
			m.Play(Cue((9*tick+i)%int(Rewind+1)), 1)
		}
		samples = append(samples, listen(m, 1)...)
	}
	if got := 20 * math.Log10(float64(highest(samples))); !(got < -1 && got > -3) {
		t.Errorf("the peak is %.2f dBFS, want a little under −1", got)
	}
}

func TestEffectsStandClearOfTheLoudestMusic(t *testing.T) {
	tunes := uint64(5)
	if testing.Short() {
		tunes = 1
	}
	const ticks = 3
	tune := math.Inf(-1)
	for number := range tunes {
		m := playing(Duel)
		m.SetTune(number)
		tune = max(tune, decibels(listen(m, 300)))
	}
	for cue := Move; cue <= Rewind; cue++ {
		m := NewMixer()
		m.Play(cue, 0.5)
		loudest := math.Inf(-1)
		for range 10 {
			loudest = max(loudest, decibels(listen(m, ticks)))
		}
		want := 2.0
		if cue == LightHit || cue == HeavyHit || cue == Twenty || cue == Knockout || cue == Go {
			want = 8
		}
		if loudest-tune < want {
			t.Errorf("cue %d is %.1f dB above the music, want %.0f", cue, loudest-tune, want)
		}
	}
}

func TestMusicDucksUnderABlowAndComesBack(t *testing.T) {
	both, tune, blow := playing(Battle), playing(Battle), NewMixer()
	both.Play(HeavyHit, 0.5)
	blow.Play(HeavyHit, 0.5)
	change := func(ticks int) float64 {
		rest := listen(both, ticks)
		for i, sample := range listen(blow, ticks) {
			rest[i] -= sample
		}
		return decibels(rest) - decibels(listen(tune, ticks))
	}
	change(2)
	if during := change(4); during > -3 {
		t.Errorf("the music changes by %.1f dB under the blow", during)
	}
	change(40)
	if after := change(10); math.Abs(after) > 0.1 {
		t.Errorf("the music is still %.1f dB off after the blow", after)
	}
}

func TestABlowIsHeardWithinTwoMilliseconds(t *testing.T) {
	m := NewMixer()
	listen(m, 1)
	m.Play(LightHit, 0)
	if at := slices.IndexFunc(listen(m, 1), func(s float32) bool { return s > 0.1 }) / 2; at <= 0 || at > SampleRate/500 {
		t.Errorf("first loud at frame %d", at)
	}
}

func TestTheSameCallsGiveTheSameSoundHoweverItIsRead(t *testing.T) {
	whole, pieces := playing(Battle), playing(Battle)
	whole.Play(Cheer, 1)
	pieces.Play(Cheer, 1)
	raw := make([]byte, 30*tickFrames*frameBytes)
	for piece := range slices.Chunk(raw, 333) {
		pieces.SetTheme(Battle)
		if n, err := pieces.Read(piece); n != len(piece) || err != nil {
			t.Fatalf("Read gave %d, %v", n, err)
		}
	}
	if !slices.Equal(floats(raw), listen(whole, 30)) {
		t.Error("the sound differs")
	}
}

func TestControlsSilenceAndRestoreTheSoundWithoutAClick(t *testing.T) {
	song := writeTone(t, t.TempDir(), "tone.wav", 110, 5)
	for name, silence := range map[string]func(*Mixer, bool){
		"mute":   (*Mixer).SetMuted,
		"pause":  (*Mixer).SetPaused,
		"volume": func(m *Mixer, off bool) { m.SetVolume(map[bool]float64{true: math.NaN(), false: 7}[off]) },
		"theme":  func(m *Mixer, off bool) { m.SetTheme(map[bool]Theme{true: Silence, false: Duel}[off]) },
	} {
		m := playingOwn(t, song)
		steady := listen(m, 31)
		silence(m, true)
		falling, silent := listen(m, 30), listen(m, 1)
		silence(m, false)
		rising, back := listen(m, 30), listen(m, 1)
		if highest(silent) > 1e-6 || math.Abs(float64(highest(back)-highest(steady))) > 1e-3 {
			t.Errorf("%s: peaks of %g, %g, then %g", name, highest(steady), highest(silent), highest(back))
		}
		if got := steepest(slices.Concat(steady, falling, silent, rising, back)); got > 1.1*steepest(steady) {
			t.Errorf("%s: a step of %g in a tone whose own is %g", name, got, steepest(steady))
		}
	}
}

func TestPauseKeepsThePlaceAndLetsMenusBeHeard(t *testing.T) {
	brief, long := playing(Battle), playing(Battle)
	for m, ticks := range map[*Mixer]int{brief: 5, long: 50} {
		listen(m, 10)
		m.SetPaused(true)
		listen(m, ticks)
		m.SetPaused(false)
	}
	same := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-9 } // an idle reverb is not exactly zero
	if !slices.EqualFunc(listen(brief, 10), listen(long, 10), same) {
		t.Error("the music moved on while it was paused")
	}
	long.SetPaused(true)
	listen(long, 5)
	if long.Play(Choose, 1); highest(listen(long, 1)) < 0.1 {
		t.Error("a menu cannot be heard while paused")
	}
}

func TestCuesDoNotPileUpWhenNothingReads(t *testing.T) {
	m := NewMixer()
	for i := range 10_000 {
		m.Play(Cue(i), 1)
	}
	if len(m.waiting) > maxWaiting {
		t.Errorf("%d cues are waiting", len(m.waiting))
	}
}

func TestPlayDoesNotWaitForRead(t *testing.T) {
	m := playing(Battle)
	m.reading.Lock() // as a Read that is stuck on a slow disk would
	var reader sync.WaitGroup
	var heard []float32
	reader.Go(func() { heard = listen(m, 2) })
	m.Play(HeavyHit, 1)
	m.SetTheme(Silence)
	m.reading.Unlock()
	if reader.Wait(); highest(heard) < 0.3 {
		t.Error("the blow was lost")
	}
}

func TestAFightMakesNoGarbage(t *testing.T) {
	m, raw := playing(Battle), make([]byte, tickFrames*frameBytes)
	if got := testing.AllocsPerRun(50, func() {
		m.Play(HeavyHit, 1)
		_, _ = m.Read(raw)
	}); got != 0 {
		t.Errorf("%g allocations a tick", got)
	}
}

// BenchmarkMixer makes a second of sound, with one turn's effects, in each operation: 10 ms is 1% of a core.
func BenchmarkMixer(b *testing.B) {
	for name, theme := range map[string]Theme{"silence": Silence, "lobby": Lobby, "battle": Battle, "duel": Duel} {
		b.Run(name, func(b *testing.B) {
			m, raw := playing(theme), make([]byte, SampleRate*frameBytes)
			for b.Loop() {
				m.Play(Dash, 1)
				m.Play(Tumble, 1)
				m.Play(HeavyHit, 1)
				_, _ = m.Read(raw)
			}
		})
	}
}
