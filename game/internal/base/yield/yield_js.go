package yield

import (
	"context"
	"sync"
	"syscall/js"
	"time"
)

// slice is how long work may keep the thread. It leaves most of a frame at 60 a second.
const slice = 5 * time.Millisecond

var (
	began   time.Time     // when the work last got the thread
	resumed chan struct{} // closed when it gets it again; nil while it has it
)

// port returns one whose messages resume the work. A timer would not do: Go runs one that is due without going back to
// the browser.
var port = sync.OnceValue(func() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(resumed)
		began, resumed = time.Now(), nil
		return nil
	}))
	return channel.Get("port2")
})

// IfDue gives the browser a turn once the work has had its slice. A callback from the browser must not call it.
func IfDue() {
	if resumed == nil {
		if time.Since(began) < slice {
			return
		}
		resumed = make(chan struct{})
		port().Call("postMessage", nil)
	}
	<-resumed
}

// Context returns a context whose Err calls IfDue. Long work asks often whether it should stop, so it steps aside as
// often, and needs to know nothing of browsers.
func Context(ctx context.Context) context.Context { return yielding{ctx} }

type yielding struct{ context.Context }

func (y yielding) Err() error {
	IfDue()
	return y.Context.Err()
}
