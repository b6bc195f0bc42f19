package sound

import (
	"context"
	"syscall/js"
	"time"
)

// In frames. The sound is made on the thread that draws, so it is queued ahead by more than a slow frame takes.
// That delays every effect, so the lead grows only on a machine that has been heard to need it.
const (
	leastLead = SampleRate * 120 / 1000
	leadStep  = SampleRate * 20 / 1000
	mostLead  = SampleRate * 400 / 1000

	pieceFrames = SampleRate * 20 / 1000
)

// play queues pieces of the mix, end to end, on the AudioContext that the page has put in audioContext. The page makes
// that during a tap, as browsers demand. Oto would wait for another tap, and delay effects twice as long.
func (o *Output) play(ctx context.Context, m *Mixer) (problem string) {
	audio := js.Global().Get("audioContext")
	if !audio.Truthy() {
		return "This browser plays no sound, so the show is silent."
	}
	piece := make([]byte, pieceFrames*frameBytes)
	ticker := time.NewTicker(10 * time.Millisecond)
	defer ticker.Stop()
	for lead, next := leastLead, 0; ; {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return ""
		}
		if o.asleep.Load() {
			next = 0
			continue
		}
		now := int(audio.Get("currentTime").Float() * SampleRate)
		if next < now && next > 0 {
			lead = min(lead+leadStep, mostLead)
		}
		if next < now {
			next = now + 2*pieceFrames // The clock moves on while the first piece is made.
		}
		for ; next < now+lead; next += pieceFrames {
			_, _ = m.Read(piece) // It never fails.
			queue(audio, piece, next)
		}
	}
}

// queue has a piece of the mix start at a frame of the context's clock.
func queue(audio js.Value, piece []byte, frame int) {
	const sampleBytes = frameBytes / 2
	buffer := audio.Call("createBuffer", 2, pieceFrames, SampleRate)
	var samples [pieceFrames * sampleBytes]byte
	for channel := range 2 {
		for i := range pieceFrames {
			copy(samples[i*sampleBytes:][:sampleBytes], piece[i*frameBytes+channel*sampleBytes:])
		}
		floats := buffer.Call("getChannelData", channel)
		js.CopyBytesToJS(js.Global().Get("Uint8Array").New(floats.Get("buffer"), floats.Get("byteOffset"), len(samples)), samples[:])
	}
	source := audio.Call("createBufferSource")
	source.Set("buffer", buffer)
	source.Call("connect", audio.Get("destination"))
	source.Call("start", float64(frame)/SampleRate)
}
