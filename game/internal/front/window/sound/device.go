//go:build !js

package sound

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	noDeviceNotice   = "No sound output was found, so the show is silent. Connect speakers and restart to hear it."
	lostDeviceNotice = "The sound output was lost, so the show goes on in silence. Restart to get the sound back."
)

const (
	checkInterval = 250 * time.Millisecond
	// A dead output is known by its not reading: it may give no error, and asking PulseAudio for one as it dies is a
	// data race. Checks are counted, not time, so that a laptop's sleep is not taken for a death.
	checksUntilLost = 12
)

// deviceBuffer is how much sound the system holds. Less than this crackles when the machine is busy.
func deviceBuffer() time.Duration {
	if runtime.GOOS == "darwin" {
		return 64 * time.Millisecond // Core Audio is given it in quarters
	}
	return 40 * time.Millisecond
}

// play runs until it is cancelled or has a problem to report.
func (o *Output) play(ctx context.Context, m *Mixer) (problem string) {
	if !prepareOutput() {
		return noDeviceNotice
	}
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: deviceBuffer(), ApplicationName: "Super Sim Bros.",
	})
	if err != nil {
		return noDeviceNotice
	}
	select {
	case <-ready:
	case <-ctx.Done():
		return ""
	}
	if device.Err() != nil {
		return noDeviceNotice
	}

	m.takeOrders(nil) // the moments of these cues passed while the device was opening
	feed := &feed{mixer: m, reserve: leastReserve}
	player := device.NewPlayer(feed)
	feed.buffered = player.BufferedSize
	player.SetBufferSize(feed.reserve)
	player.Play()
	context.AfterFunc(ctx, player.Pause) // until then the player is kept, in case a stalled output comes back

	ticker := time.NewTicker(checkInterval)
	defer ticker.Stop()
	for idle := 0; idle < checksUntilLost; idle++ {
		select {
		case <-ticker.C:
		case <-o.changed:
			o.sleep(ctx, device)
			idle = 0
		case <-ctx.Done():
			return ""
		}
		player.SetBufferSize(feed.review())
		if feed.wasRead.Swap(false) {
			idle = 0
		}
	}
	return lostDeviceNotice
}

// sleep lasts for as long as it is wanted. A device that fails to wake is found out by its not reading.
func (o *Output) sleep(ctx context.Context, device *oto.Context) {
	_ = device.Suspend()
	for o.asleep.Load() {
		select {
		case <-o.changed:
		case <-ctx.Done():
			return
		}
	}
	_ = device.Resume()
}

// The reserve is the sound that waits in the player, and so delays every effect.
const (
	bytesPerMillisecond = SampleRate / 1000 * frameBytes

	leastReserve = 20 * bytesPerMillisecond
	reserveStep  = 10 * bytesPerMillisecond
	mostReserve  = 150 * bytesPerMillisecond
)

// A feed stands between a Mixer and the player, and keeps the reserve as small as the device allows.
type feed struct {
	mixer    *Mixer
	buffered func() int // bytes in the player
	reserve  int

	wasRead atomic.Bool
	ranDry  atomic.Int32
}

// Read gives a little at a time. Left to itself the player adds a whole reserve to one that is nearly full.
func (f *feed) Read(p []byte) (int, error) {
	f.wasRead.Store(true)
	if f.buffered() == 0 {
		f.ranDry.Add(1)
	}
	return f.mixer.Read(p[:min(len(p), 2*blockFrames*frameBytes)])
}

// review gives the reserve to keep from now on. Running dry once is a hiccup. Running dry again and again means a
// device that takes more at a time than is kept, as Bluetooth speakers may, or a machine that cannot keep up.
func (f *feed) review() int {
	if f.ranDry.Swap(0) >= 3 {
		f.reserve = min(f.reserve+reserveStep, mostReserve)
	}
	return f.reserve
}
