package sound

import (
	"context"
	"sync/atomic"
)

// An Output is a Mixer being played.
type Output struct {
	stop    context.CancelFunc
	asleep  atomic.Bool
	changed chan struct{}
}

// Start plays a Mixer on the default output, and returns at once. If there is none, or it is lost, notice is called
// once, from another goroutine. A process can start its sound only once.
func Start(m *Mixer, notice func(string)) *Output {
	ctx, stop := context.WithCancel(context.Background())
	o := &Output{stop: stop, changed: make(chan struct{}, 1)}
	go func() {
		problem := o.play(ctx, m)
		if ctx.Err() == nil && notice != nil {
			notice(problem)
		}
	}()
	return o
}

// Stop ends the sound for good.
func (o *Output) Stop() { o.stop() }

// SetAsleep stops the device, or starts it again. Even silence costs power while a device plays it.
func (o *Output) SetAsleep(asleep bool) {
	if o.asleep.Swap(asleep) != asleep {
		select {
		case o.changed <- struct{}{}:
		default:
		}
	}
}
