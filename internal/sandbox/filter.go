//go:build linux && (amd64 || arm64)

package sandbox

import (
	"encoding/binary"
	"runtime"
	"sync"

	"golang.org/x/sys/unix"
)

// refused are system calls that no solution needs.
var refused = []uint32{
	// These hold memory that belongs to no process, which the watch would not see.
	unix.SYS_MEMFD_CREATE, unix.SYS_MEMFD_SECRET, unix.SYS_SHMGET, unix.SYS_MSGGET, unix.SYS_SEMGET, unix.SYS_MQ_OPEN, unix.SYS_SETSOCKOPT,
	// No namespace hides the host's keys.
	unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL,
	// These are large parts of the kernel, and so likely places for its bugs.
	unix.SYS_IO_URING_SETUP, unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN, unix.SYS_USERFAULTFD, unix.SYS_PTRACE,
}

// filter returns a seccomp program that fails the refused calls, and any shared mapping that has no file,
// whose pages a process can keep without their counting as its own.
var filter = sync.OnceValue(func() string {
	const (
		callAt, architectureAt, mmapFlagsAt = 0, 4, 40 // in the kernel's seccomp_data
		x32Calls                            = 1 << 30  // the same calls under other numbers
		sharedAnonymous                     = unix.MAP_SHARED | unix.MAP_ANONYMOUS
	)
	architecture := map[string]uint32{"amd64": unix.AUDIT_ARCH_X86_64, "arm64": unix.AUDIT_ARCH_AARCH64}[runtime.GOARCH]
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	// Each test either goes on to the next step or skips it.
	nextIf := func(test uint16, value uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | test, K: value, Jf: 1}
	}
	nextUnless := func(value uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ, K: value, Jt: 1}
	}
	allow := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW}
	refuse := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)}

	steps := []unix.SockFilter{
		load(architectureAt), nextUnless(architecture), refuse,
		load(callAt), nextIf(unix.BPF_JGE, x32Calls), refuse,
	}
	for _, call := range refused {
		steps = append(steps, nextIf(unix.BPF_JEQ, call), refuse)
	}
	steps = append(steps,
		nextUnless(unix.SYS_MMAP), allow,
		load(mmapFlagsAt), unix.SockFilter{Code: unix.BPF_ALU | unix.BPF_AND, K: sharedAnonymous}, nextIf(unix.BPF_JEQ, sharedAnonymous), refuse,
		allow)
	program, _ := binary.Append(nil, binary.NativeEndian, steps) // it fails only for types of no fixed size
	return string(program)
})
