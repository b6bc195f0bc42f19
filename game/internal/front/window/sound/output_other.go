//go:build !linux && !windows && !js

package sound

// prepareOutput reports whether there may be a device, which only opening one can tell here.
func prepareOutput() bool { return true }
