package stress

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

// watchMemory follows a command that has started. Once it has ended, peak tells the most bytes that it held.
//
// Linux starts a child's own record at its parent's peak, so that record is of use only
// when it is above ours. Below that, the last look at the living process has to do.
func watchMemory(cmd *exec.Cmd) (peak func() int64) {
	const slowestLook = 8 * time.Millisecond
	ended, seen := make(chan struct{}), make(chan int64)
	go func() {
		var most int64
		for pause := slowestLook / 16; ; pause = min(2*pause, slowestLook) {
			most = max(most, highWater(cmd.Process.Pid))
			select {
			case <-ended:
				seen <- most
				return
			case <-time.After(pause):
			}
		}
	}()
	return func() int64 {
		close(ended)
		most := <-seen
		var own syscall.Rusage
		child, ok := cmd.ProcessState.SysUsage().(*syscall.Rusage)
		if ok && syscall.Getrusage(syscall.RUSAGE_SELF, &own) == nil && child.Maxrss > own.Maxrss {
			return int64(child.Maxrss) << 10 //nolint:unconvert // it is an int32 on 32-bit systems
		}
		return most
	}
}

// highWater returns a living process's peak so far, or 0.
func highWater(pid int) int64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, field, _ := strings.Cut(string(status), "VmHWM:")
	var kib int64
	_, _ = fmt.Sscan(field, &kib)
	return kib << 10
}
