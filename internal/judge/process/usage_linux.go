package process

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// tick is the unit of the times in /proc.
const tick = 10 * time.Millisecond

// patience is how long after its time a run may still wait for a busy machine.
const patience = 15 * time.Second

func dieWithUs(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

// CheckWatch fails if the kernel does not list a process's children, without which a run's usage would be missed.
func CheckWatch() error {
	_, err := os.Stat("/proc/thread-self/children")
	return err
}

// family returns a process and its living descendants, parents first.
func family(pid int) []int {
	pids := []int{pid}
	for i := 0; i < len(pids); i++ {
		for _, thread := range threads(pids[i]) {
			for word := range strings.FieldsSeq(read(thread + "/children")) {
				if child, err := strconv.Atoi(word); err == nil {
					pids = append(pids, child)
				}
			}
		}
	}
	return pids
}

// threads returns the folders in /proc of a process's threads.
func threads(pid int) (folders []string) {
	tasks := fmt.Sprintf("/proc/%d/task/", pid)
	entries, _ := os.ReadDir(tasks) // a process that has ended has none
	for _, entry := range entries {
		folders = append(folders, tasks+entry.Name())
	}
	return folders
}

// lookAt adds up what a process and its descendants have used so far.
func lookAt(pid int) (sum look) {
	for _, member := range family(pid) {
		sum.Time += cpuTime(member)
		sum.Memory += highWater(member)
		sum.awake = sum.awake || slices.ContainsFunc(threads(member), isAwake)
	}
	sum.asleep = !sum.awake
	return sum
}

// isAwake reports whether a thread runs, is ready to, or waits for the disk.
func isAwake(thread string) bool {
	fields := statOf(thread)
	return len(fields) > 0 && (fields[0] == "R" || fields[0] == "D")
}

// statOf returns the fields that follow the name of a process or a thread.
func statOf(folder string) []string {
	stat := read(folder + "/stat")
	return strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
}

// cpuTime includes the children that the process has waited for.
func cpuTime(pid int) (sum time.Duration) {
	const firstTime, times = 11, 4 // utime, stime, cutime and cstime
	fields := statOf(fmt.Sprint("/proc/", pid))
	if len(fields) < firstTime+times {
		return 0
	}
	for _, field := range fields[firstTime:][:times] {
		ticks, _ := strconv.Atoi(field)
		sum += time.Duration(ticks) * tick
	}
	return sum
}

// highWater returns a living process's peak, with its page tables. Any thread tells it, but the first may have ended before the others.
func highWater(pid int) int64 {
	for _, thread := range threads(pid) {
		status := read(thread + "/status")
		if peak := bytesOf(status, "VmHWM"); peak > 0 {
			return peak + bytesOf(status, "VmPTE")
		}
	}
	return 0
}

func bytesOf(status, field string) int64 {
	var kib int64
	_, value, _ := strings.Cut(status, "\n"+field+":")
	_, _ = fmt.Sscan(value, &kib) // a field that is missing counts as 0
	return kib << 10
}

// peakMemory returns 0 unless the child's peak is above ours, since Linux starts a child's record at its parent's.
func peakMemory(state *os.ProcessState) int64 {
	var own syscall.Rusage
	child, ok := state.SysUsage().(*syscall.Rusage)
	if !ok || syscall.Getrusage(syscall.RUSAGE_SELF, &own) != nil || child.Maxrss <= own.Maxrss {
		return 0
	}
	return int64(child.Maxrss) << 10 //nolint:unconvert // it is an int32 on 32-bit systems
}

// read returns nothing for a process that has ended.
func read(path string) string {
	content, _ := os.ReadFile(path)
	return string(content)
}
