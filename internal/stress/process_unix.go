//go:build unix

package stress

import (
	"os/exec"
	"syscall"
)

// isolate gives a command a process group, and returns the function that kills all of it.
func isolate(cmd *exec.Cmd) (killAll func()) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) } // fails when nothing is left
}
