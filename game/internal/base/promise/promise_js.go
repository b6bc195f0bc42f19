// Package promise lets a goroutine wait for a browser's promise.
package promise

import (
	"context"
	"syscall/js"
)

// Await returns the promise's value. An error is the context's, or the js.Error with which it was rejected. A callback
// from the browser must not call it.
func Await(ctx context.Context, promise js.Value) (js.Value, error) {
	settled := make(chan js.Value, 1)
	var settle js.Func
	settle = js.FuncOf(func(_ js.Value, outcomes []js.Value) any {
		settle.Release()
		settled <- outcomes[0].Index(0)
		return nil
	})
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", settle)
	select {
	case <-ctx.Done():
		return js.Undefined(), ctx.Err()
	case outcome := <-settled:
		if outcome.Get("status").String() == "rejected" {
			return js.Undefined(), js.Error{Value: outcome.Get("reason")}
		}
		return outcome.Get("value"), nil
	}
}
