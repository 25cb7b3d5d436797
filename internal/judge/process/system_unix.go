//go:build unix

package process

import (
	"cmp"
	"fmt"
	"os"
	"syscall"
)

// isolated gives a command a process group, so that all of it can be killed.
func isolated(attributes *syscall.SysProcAttr) *syscall.SysProcAttr {
	attributes = cmp.Or(attributes, &syscall.SysProcAttr{})
	attributes.Setpgid = true
	dieWithUs(attributes)
	return attributes
}

func killGroup(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) } // it fails when nothing is left

// killAll also kills those of a living process's descendants that have left its group.
func killAll(p *os.Process) {
	for _, pid := range family(p.Pid) {
		_ = syscall.Kill(pid, syscall.SIGKILL) // it fails if that one has just ended
	}
	killGroup(p)
}

// withStack has a shell raise the stack's limit, as far as it may, and then become the command. Go cannot set a child's limits.
func withStack(bytes int64, command []string) []string {
	script := fmt.Sprintf(`ulimit -s %d 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@"`, bytes>>10)
	return append([]string{"/bin/sh", "-c", script, "sh"}, command...)
}
