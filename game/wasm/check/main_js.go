// Check is the site's checker. It runs in a worker, takes the bytes in the global "input", and posts their verdict as JSON.
package main

import (
	"context"
	"encoding/json"
	"syscall/js"
	"time"

	"supersimbros/game/internal/front/web/verdict"
	"supersimbros/game/internal/rules/house"
)

func main() {
	given := js.Global().Get("input")
	input := make([]byte, given.Length())
	js.CopyBytesToGo(input, given)
	answer, _ := json.Marshal(verdict.Of(context.Background(), input, house.Tonight(time.Now()))) // A verdict always marshals.
	js.Global().Call("postMessage", string(answer))
}
