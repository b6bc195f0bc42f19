package sound

import (
	"context"
	"runtime"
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

// Start plays a Mixer on the default output, and returns at once. If there is none, or it is lost, notice is called
// once, from another goroutine. A process can start its sound only once.
func Start(m *Mixer, notice func(string)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		if problem := play(ctx, m); ctx.Err() == nil && notice != nil {
			notice(problem)
		}
	}()
	return cancel
}

// play runs until it is cancelled or has a problem to report.
func play(ctx context.Context, m *Mixer) (problem string) {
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
