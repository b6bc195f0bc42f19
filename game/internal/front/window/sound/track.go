package sound

import "math"

// edgeFrames is the length of the fade at each end of a track, which keeps a file that was cut short from clicking.
const edgeFrames = 256

type frame struct{ left, right float32 }

// A track is a music file as stereo at SampleRate.
type track struct {
	source  source
	decoded []float32
	frames  []frame // at the file's own rate; enough are kept in hand to see the end coming
	at      float64 // the place in frames
	played  int
	ended   bool
}

func openTrack(path string) (*track, error) {
	s, err := openSource(path)
	if err != nil {
		return nil, err
	}
	return newTrack(s), nil
}

func newTrack(s source) *track { return &track{source: s, decoded: make([]float32, 2048*s.channels)} }

// read fills out with interleaved frames and gives the number of samples, which is zero at the end. Damage ends a track.
func (t *track) read(out []float32) int {
	step := float64(t.source.rate) / SampleRate
	n := 0
	for ; n < len(out); n += 2 {
		for !t.ended && len(t.frames)-int(t.at) < edgeFrames+4 {
			t.refill()
		}
		i := int(t.at)
		left := len(t.frames) - i - 4
		if left < 0 {
			break
		}
		f, between := t.frames[i:i+4], float32(t.at-float64(i))
		gain := float32(min(t.played, left, edgeFrames)) / edgeFrames
		out[n] = gain * interpolate(f[0].left, f[1].left, f[2].left, f[3].left, between)
		out[n+1] = gain * interpolate(f[0].right, f[1].right, f[2].right, f[3].right, between)
		t.at += step
		t.played = min(t.played+1, edgeFrames)
	}
	return n
}

func (t *track) refill() {
	used := int(t.at)
	t.frames, t.at = append(t.frames[:0], t.frames[used:]...), t.at-float64(used)
	n := t.source.readSafely(t.decoded)
	t.ended = n == 0
	channels := t.source.channels
	for i := 0; i+channels <= n; i += channels {
		t.frames = append(t.frames, toStereo(t.decoded[i:i+channels]))
	}
}

// toStereo folds surround sound down to mono, since formats disagree on the order of its channels.
func toStereo(channels []float32) frame {
	if len(channels) == 2 {
		return frame{tame(channels[0]), tame(channels[1])}
	}
	var sum float32
	for _, sample := range channels {
		sum += tame(sample)
	}
	mean := sum / float32(len(channels))
	return frame{mean, mean}
}

// tame keeps the wild values of a damaged file out of the mix.
func tame(sample float32) float32 {
	if math.IsNaN(float64(sample)) {
		return 0
	}
	return max(-2, min(2, sample))
}

// interpolate follows a Catmull-Rom spline from b, where t is 0, to c, where it is 1.
func interpolate(a, b, c, d, t float32) float32 {
	return b + 0.5*t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))
}
