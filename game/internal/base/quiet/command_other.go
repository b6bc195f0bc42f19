//go:build !windows

package quiet

import "os/exec"

func hideConsole(*exec.Cmd) {}
