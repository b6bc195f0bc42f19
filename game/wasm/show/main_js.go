// Show is the site's show. It joins the web front end to the window, as package game joins the command line to it.
// It runs once, in a frame of its own, and talks to the global "page": see Page in the site's types.js.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"syscall/js"

	"supersimbros/assets/art"
	"supersimbros/game/internal/base/promise"
	"supersimbros/game/internal/base/yield"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/front/web"
	"supersimbros/game/internal/front/window"
	"supersimbros/game/internal/services/settings"
)

func main() {
	page, problem := js.Global().Get("page"), ""
	switch err := show(context.Background(), page); {
	case errors.Is(err, launch.ErrNoWindow):
		problem = "This browser cannot draw the show, which needs WebGL 2. Turn on its hardware acceleration, or try another."
	case err != nil:
		problem = err.Error()
	}
	page.Call("end", problem)
	select {} // Until the frame is taken away, the browser may still call into the program.
}

func show(ctx context.Context, page js.Value) error {
	art.SetYield(yield.IfDue)
	var order web.Order
	if err := json.Unmarshal([]byte(page.Get("order").String()), &order); err != nil {
		return err
	}
	options, err := web.Prepare(ctx, order, settings.NewStore(os.Getenv), func(link string) { page.Call("shown", link) })
	if err != nil {
		return err
	}
	if _, err := promise.Await(ctx, page.Call("ready")); err != nil {
		return err
	}
	return window.Run(ctx, options)
}
