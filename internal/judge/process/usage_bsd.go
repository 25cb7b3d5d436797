//go:build unix && !linux

package process

import (
	"os"
	"runtime"
	"syscall"
	"time"
)

// With no /proc, a run's usage is known only once it has ended, so it is ended soon after its time.
const patience = time.Second / 2

func dieWithUs(*syscall.SysProcAttr) {}
func family(pid int) []int           { return []int{pid} }
func lookAt(int) look                { return look{} }

func peakMemory(state *os.ProcessState) int64 {
	usage, ok := state.SysUsage().(*syscall.Rusage)
	if !ok || runtime.GOOS != "darwin" {
		return 0
	}
	return int64(usage.Maxrss) //nolint:unconvert // it is an int32 on 32-bit systems
}
