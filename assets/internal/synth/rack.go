package synth

import "slices"

// maxVoices bounds the work of a Rack.
const maxVoices = 192

type buses struct{ left, right, echo, reverb block }

// A Rack plays notes into one room. It is for one goroutine, and never allocates once made.
type Rack struct {
	voices  []voice
	echo    echo
	reverb  reverb
	buses   buses
	unread  int // frames at the end of the buses
	chance  uint32
	onBlock func()
}

// NewRack returns a silent Rack. If onBlock is not nil it is called before each block, and may play notes.
func NewRack(onBlock func()) *Rack {
	return &Rack{voices: make([]voice, 0, maxVoices), echo: newEcho(), reverb: newReverb(), onBlock: onBlock}
}

// Play starts a note. When every voice is busy it is left out, since cutting another short would click.
func (r *Rack) Play(instrument Instrument, n Note) {
	if len(r.voices)+len(instrument) > maxVoices {
		return
	}
	for i := range instrument {
		r.chance = r.chance*747796405 + 2891336453
		r.voices = append(r.voices, newVoice(&instrument[i], n, r.chance))
	}
}

// Damp ends every note, each dying away in the given number of seconds. The room rings on.
func (r *Rack) Damp(seconds float64) {
	for i := range r.voices {
		r.voices[i].damp(seconds)
	}
}

// Render fills out with the next frames, left then right. How the frames are split between calls changes nothing.
func (r *Rack) Render(out []float32) {
	for ; len(out) >= 2; out = out[2:] {
		if r.unread == 0 {
			r.renderBlock()
		}
		i := BlockFrames - r.unread
		out[0], out[1] = r.buses.left[i], r.buses.right[i]
		r.unread--
	}
}

func (r *Rack) renderBlock() {
	if r.onBlock != nil {
		r.onBlock()
	}
	r.buses, r.unread = buses{}, BlockFrames
	for i := range slices.Backward(r.voices) {
		if !r.voices[i].addTo(&r.buses) {
			last := len(r.voices) - 1
			r.voices[i], r.voices = r.voices[last], r.voices[:last]
		}
	}
	r.echo.addTo(&r.buses)
	r.reverb.addTo(&r.buses)
}
