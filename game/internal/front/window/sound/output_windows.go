package sound

import "golang.org/x/sys/windows"

// prepareOutput reports whether there may be a device. With none, oto plays to nothing and gives no error.
func prepareOutput() bool {
	countDevices := windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")
	if countDevices.Find() != nil {
		return true
	}
	devices, _, _ := countDevices.Call()
	return uint32(devices) > 0
}
