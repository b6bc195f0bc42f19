package sound

import (
	"bytes"
	"errors"
	"math"
	"slices"
)

const (
	longestSpeech = 6    // seconds; more than this is not the line that was asked for
	speechLevel   = 0.17 // root mean square: −15 dBFS, clear of the music and under a blow
	speechPeak    = 0.7
	speechWait    = SampleRate * 6 / 10 // frames that a line may wait for the one before it
)

// Speech is a spoken line, ready to be played. It is kept at its own rate, in 16-bit mono, to spare memory.
type Speech struct {
	rate    int
	samples []int16 // mono
}

// ReadSpeech reads a WAV file. It trims the silence off both ends, and brings every voice to the same loudness.
func ReadSpeech(wav []byte) (Speech, error) {
	s, err := openWAV(bytes.NewReader(wav))
	if err == nil {
		err = s.check()
	}
	if err != nil {
		return Speech{}, err
	}
	decoded := make([]float32, min(len(wav), 3*longestSpeech*s.rate*s.channels))
	var mono []float32
	var highest float32
	for channels := range slices.Chunk(decoded[:s.readSafely(decoded)], s.channels) {
		f := toStereo(channels)
		mono = append(mono, (f.left+f.right)/2)
		highest = max(highest, f.left, f.right, -f.left, -f.right)
	}
	mono = trimSilence(mono, highest/50, s.rate/50)
	switch {
	case len(mono) == 0:
		return Speech{}, errors.New("it holds no sound")
	case len(mono) > longestSpeech*s.rate:
		return Speech{}, errors.New("it is too long")
	}
	var energy float64
	for _, sample := range mono {
		energy += float64(sample * sample)
	}
	gain := min(speechLevel/math.Sqrt(energy/float64(len(mono))), speechPeak/float64(highest))
	speech := Speech{s.rate, make([]int16, len(mono))}
	for i, sample := range mono {
		speech.samples[i] = int16(float64(sample) * gain * math.MaxInt16)
	}
	return speech, nil
}

// trimSilence keeps what is above a floor, and a margin either side for soft consonants.
func trimSilence(samples []float32, floor float32, margin int) []float32 {
	audible := func(sample float32) bool { return sample > floor || sample < -floor }
	first, end := slices.IndexFunc(samples, audible), len(samples)
	if first < 0 {
		return nil
	}
	for !audible(samples[end-1]) {
		end--
	}
	return samples[max(first-margin, 0):min(end+margin, len(samples))]
}

func (s Speech) track() *track {
	rest := s.samples
	return newTrack(source{s.rate, 1, func(out []float32) (int, error) {
		n := min(len(out), len(rest))
		for i, sample := range rest[:n] {
			out[i] = float32(sample) / math.MaxInt16
		}
		rest = rest[n:]
		return n, nil
	}})
}

// A line is Speech on its way out.
type line struct {
	track  *track
	wait   int // frames until it is due; below zero, how late it is
	urgent bool
}

// A speaker says one line at a time.
type speaker struct {
	now, next *line
	rest      float32 // how far the effects are turned down, from 0 to 1
}

// speakOver adds the voice's next block to the effects, which give way to it.
func (s *speaker) speakOver(effects *block) {
	const giveWay, pace = 0.7, blockSeconds / 0.08
	var words block
	s.render(&words)
	if s.now == nil && s.rest == 0 {
		return
	}
	from := fader{1 - giveWay*s.rest}
	s.rest = max(s.rest-pace, min(s.rest+pace, gainIf(s.now != nil)))
	from.rampTo(effects, 1-giveWay*s.rest)
	add(effects, &words)
}

func (s *speaker) render(out *block) {
	if s.now != nil && s.now.track.read(out[:]) == 0 {
		s.now = nil
	}
	if s.next == nil {
		return
	}
	s.next.wait -= blockFrames
	switch {
	case s.next.wait > 0:
	case s.now == nil || s.next.urgent:
		(&fader{1}).rampTo(out, 0)
		s.now, s.next = s.next, nil
	case s.next.wait < -speechWait:
		s.next = nil
	}
}
