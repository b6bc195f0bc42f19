package window

import (
	"syscall/js"
	"testing"
	"time"

	"supersimbros/assets/art"
	"supersimbros/game/internal/base/yield"
)

// TestMain takes the place of the site's show, for BenchmarkBrowser.
func TestMain(*testing.M) {
	art.SetYield(yield.IfDue)
	began := time.Now()
	spent, err := measureWork("/", func() time.Duration { return time.Since(began) })
	if err != nil {
		panic(err)
	}
	js.Global().Get("parent").Set("spent", []any{spent.P50, spent.P99})
	select {}
}
