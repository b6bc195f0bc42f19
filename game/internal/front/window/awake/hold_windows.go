package awake

import (
	"context"
	"runtime"

	"golang.org/x/sys/windows"
)

func hold(ctx context.Context) {
	const continuous, systemRequired, displayRequired = 0x80000000, 0x1, 0x2
	// The request belongs to the thread that made it.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	setState := windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")
	_, _, _ = setState.Call(continuous | systemRequired | displayRequired)
	<-ctx.Done()
	_, _, _ = setState.Call(continuous)
}
