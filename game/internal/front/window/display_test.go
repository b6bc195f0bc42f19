package window

import (
	"image"
	"testing"
)

func TestWhichMonitorOpens(t *testing.T) {
	for name, c := range map[string]struct{ asked, remembered, connected, want int }{
		"none is named":        {0, 0, 2, underThePointer},
		"last week's TV":       {0, 2, 2, 2},
		"that TV is unplugged": {0, 2, 1, underThePointer},
		"the flag comes first": {1, 2, 2, 1},
	} {
		if got, err := chooseMonitor(c.asked, c.remembered, c.connected); got != c.want || err != nil {
			t.Errorf("%s: got %d, %v; want %d", name, got, err, c.want)
		}
	}
}

func TestLayoutNeedsNoMonitor(t *testing.T) {
	if got := nativeSize(1280, 0, nil); got != image.Pt(1280, 1) {
		t.Errorf("got %v", got)
	}
}
