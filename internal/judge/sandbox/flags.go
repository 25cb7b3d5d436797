package sandbox

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"escapebot/internal/judge/process"
)

const (
	codeFolder = "/code" // what was built, read-only
	ownFolder  = "/work" // the only place that can be written
)

// toolchains returns the host's folders that code may read. Not all of them need exist.
func toolchains() []string {
	java, _ := filepath.Glob("/etc/java*") // the pattern is valid
	return append(java, strings.Fields(`/usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/include /usr/share
		/usr/local/bin /usr/local/lib /etc/alternatives /etc/ld.so.cache`)...)
}

// isolation returns bubblewrap's flags for an empty world, with the toolchains and one folder of some bytes.
func isolation(disk int) []string {
	// --unshare-all alone would go on without a user or cgroup namespace if it could not have one.
	// With --as-pid-1, the sandbox has no process that is free of the limits, and bubblewrap waits for all of it to end.
	// --dev is not used, since it would add a /dev/shm of any size.
	flags := strings.Fields(fmt.Sprintf(`
		--unshare-all --unshare-user --unshare-cgroup --disable-userns --hostname judge
		--new-session --die-with-parent --as-pid-1
		--clearenv --setenv PATH /usr/local/bin:/usr/bin --setenv LANG C.UTF-8 --setenv TMPDIR %[1]s
		--symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64
		--proc /proc --dev-bind /dev/null /dev/null --dev-bind /dev/urandom /dev/urandom --symlink urandom /dev/random
		--symlink /proc/self/fd/0 /dev/stdin --symlink /proc/self/fd/1 /dev/stdout --symlink /proc/self/fd/2 /dev/stderr
		--size %[2]d --tmpfs %[1]s --chdir %[1]s`, ownFolder, disk))
	for _, folder := range toolchains() {
		flags = append(flags, "--ro-bind-try", folder, folder)
	}
	return flags
}

// startMark is written to standard error before the code starts. A run without it failed through no fault of the code.
const startMark = "started\n"

// limited wraps a job's command in the limits that the kernel can hold each process to.
// They are set inside the sandbox, so that only its own processes count.
func limited(job process.Job, disk int) []string {
	// The watch from outside ends a run sooner. This limit holds even if the bot freezes.
	cpuSeconds := int(job.Time/time.Second) + 2
	return append([]string{
		"prlimit", "--core=0", "--cpu=" + strconv.Itoa(cpuSeconds), fmt.Sprint("--stack=", job.Stack()),
		fmt.Sprint("--nproc=", maxProcesses), fmt.Sprint("--nofile=", maxOpenFiles), fmt.Sprint("--fsize=", disk),
		"nice", "-n", "5", // the bot's own work comes first
		// The shell stays as process 1, which signals do not end as they end other processes.
		"sh", "-c", `printf %s "$0" >&2; "$@"; exit`, startMark,
	}, job.Command...)
}
