package awake

import (
	"context"
	"os"
	"os/exec"
	"strconv"
)

func hold(ctx context.Context) {
	_ = exec.CommandContext(ctx, "/usr/bin/caffeinate", "-d", "-i", "-w", strconv.Itoa(os.Getpid())).Run()
}
