package sound

import (
	"unsafe"

	"github.com/ebitengine/purego"
)

// prepareOutput reports whether there may be a device, which only opening one can tell here. It first points C's
// stdout and stderr at nothing: with no sound card, ALSA and the libraries behind its plug-ins, such as JACK, print
// a screenful. The program's own messages do not pass through C, and stay.
func prepareOutput() bool {
	libc, err := purego.Dlopen("libc.so.6", purego.RTLD_LAZY)
	if err != nil {
		return true
	}
	var (
		fopen  func(path, mode string) uintptr
		memcpy func(to uintptr, from *uintptr, size uintptr)
	)
	purego.RegisterLibFunc(&fopen, libc, "fopen")
	purego.RegisterLibFunc(&memcpy, libc, "memcpy")
	nowhere := fopen("/dev/null", "we")
	for _, name := range []string{"stdout", "stderr"} { // glibc lets a program assign to both
		if stream, err := purego.Dlsym(libc, name); err == nil && nowhere != 0 {
			memcpy(stream, &nowhere, unsafe.Sizeof(nowhere))
		}
	}
	return true
}
