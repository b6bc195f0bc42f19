package sound

import (
	"bytes"
	"math"
	"slices"
	"testing"
)

// hum is a WAV file of a tone, between half-seconds of silence.
func hum(t *testing.T, hz, level, seconds float64) []byte {
	t.Helper()
	samples, silence := make([]float32, 2*int(seconds*SampleRate)), make([]float32, SampleRate)
	for i := range samples {
		samples[i] = float32(level * math.Sin(2*math.Pi*hz*float64(i/2)/SampleRate))
	}
	var file bytes.Buffer
	if err := WriteWAV(&file, slices.Concat(silence, samples, silence)); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func spoken(t *testing.T, hz, level, seconds float64) Speech {
	t.Helper()
	speech, err := ReadSpeech(hum(t, hz, level, seconds))
	if err != nil {
		t.Fatal(err)
	}
	return speech
}

func TestEveryVoiceStartsOnTimeAndIsAsLoud(t *testing.T) {
	for _, level := range []float64{0.03, 0.9} {
		m := NewMixer()
		m.Say(spoken(t, 300, level, 1), 0.5, false)
		before, _, during := listen(m, 30), listen(m, 3), listen(m, 6)
		if highest(before) > 1e-6 || !isTone(during, 300) || math.Abs(decibels(during)+15.5) > 1 {
			t.Errorf("level %g: a peak of %g before it is due, and then %.1f dB", level, highest(before), decibels(during))
		}
	}
}

func TestOneLineIsSpokenAtATime(t *testing.T) {
	for name, test := range map[string]struct {
		first      float64 // seconds
		urgent     bool
		soon, then float64 // hertz; 0 for silence
	}{
		"the second waits a moment": {0.5, false, 300, 500},
		"a stale one is dropped":    {0.9, false, 300, 0},
		"an urgent one cuts in":     {0.9, true, 500, 500},
	} {
		m := NewMixer()
		m.Say(spoken(t, 300, 0.5, test.first), 0, false)
		listen(m, 6)
		m.Say(spoken(t, 500, 0.5, 2), 0, test.urgent)
		listen(m, 6)
		soon, _, then := listen(m, 6), listen(m, 48), listen(m, 6)
		if !isTone(soon, test.soon) || test.then == 0 && highest(then) > 1e-6 || test.then != 0 && !isTone(then, test.then) {
			t.Errorf("%s: want %g Hz and then %g", name, test.soon, test.then)
		}
	}
}

func TestWhatIsNotALineIsRefused(t *testing.T) {
	for name, wav := range map[string][]byte{
		"nothing": nil, "a page": []byte("<html>Sign in</html>"), "silence": hum(t, 300, 0, 1), "a lecture": hum(t, 300, 0.5, 7),
		"no channels": bytes.Replace(hum(t, 300, 0.5, 1), []byte{1, 0, 2, 0}, []byte{1, 0, 0, 0}, 1),
	} {
		if _, err := ReadSpeech(wav); err == nil {
			t.Errorf("%s is taken for speech", name)
		}
	}
}

func TestAMatchPointCutsTheGroupsOwnMusicToo(t *testing.T) {
	m := playingOwn(t, writeTone(t, t.TempDir(), "song.wav", 440, 3))
	for _, hushed := range []bool{false, true, false} {
		m.SetHushed(hushed)
		listen(m, 30)
		if isTone(listen(m, 6), 440) == hushed {
			t.Errorf("hushed %t: the song is heard %t", hushed, hushed)
		}
	}
}
