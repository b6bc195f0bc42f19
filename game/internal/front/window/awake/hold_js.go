package awake

import (
	"context"
	"syscall/js"

	"supersimbros/game/internal/base/promise"
)

// hold takes the browser's wake lock, which it offers only over HTTPS.
func hold(ctx context.Context) {
	locks := js.Global().Get("navigator").Get("wakeLock")
	if !locks.Truthy() {
		return
	}
	if lock, err := promise.Await(ctx, locks.Call("request", "screen")); err == nil {
		<-ctx.Done()
		lock.Call("release")
	}
}
