package window

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// alertIfUnseen shows a message box to someone who double-clicked, and so has no console that outlasts the program.
// A script must never wait on one.
func alertIfUnseen(message string) {
	kind, _ := windows.GetFileType(windows.Stderr)
	if kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE || programsOnConsole() > 1 {
		return
	}
	text, err := windows.UTF16PtrFromString(message)
	if err == nil {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr(gameName), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	}
}

func programsOnConsole() int {
	var ids [2]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	count, _, _ := list.Call(uintptr(unsafe.Pointer(&ids)), uintptr(len(ids)))
	return int(uint32(count))
}
