package quiet

import (
	"os/exec"

	"golang.org/x/sys/windows"
)

func hideConsole(command *exec.Cmd) {
	command.SysProcAttr = &windows.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}
