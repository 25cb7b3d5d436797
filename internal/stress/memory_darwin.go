package stress

import (
	"os/exec"
	"syscall"
)

// watchMemory follows a command that has started. Once it has ended, peak tells the most bytes that it held.
func watchMemory(cmd *exec.Cmd) (peak func() int64) {
	return func() int64 {
		if usage, ok := cmd.ProcessState.SysUsage().(*syscall.Rusage); ok {
			return usage.Maxrss
		}
		return 0
	}
}
