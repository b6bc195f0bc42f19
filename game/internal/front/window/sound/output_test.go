package sound

import "testing"

func TestTheReserveGrowsOnlyAsFarAsTheDeviceNeeds(t *testing.T) {
	for gulp, want := range map[int]int{10: 20, 25: 30, 64: 70, 400: 150} { // milliseconds
		held := 0
		f := &feed{mixer: NewMixer(), buffered: func() int { return held }, reserve: leastReserve}
		for range 20 {
			reserve := f.review()
			for range 4 {
				for room := make([]byte, reserve); held < reserve; {
					n, _ := f.Read(room)
					held += n
				}
				held = max(0, held-gulp*bytesPerMillisecond)
			}
		}
		if got := f.review() / bytesPerMillisecond; got != want {
			t.Errorf("a device that takes %d ms at a time is kept %d ms, want %d", gulp, got, want)
		}
	}
}
