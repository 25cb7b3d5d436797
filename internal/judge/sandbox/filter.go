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
	// No namespace hides the host's keys, and a network namespace does not confine every family of sockets.
	unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL, unix.SYS_SOCKET,
	// These are large parts of the kernel, and so likely places for its bugs. A ring could also open a socket.
	unix.SYS_IO_URING_SETUP, unix.SYS_BPF, unix.SYS_PERF_EVENT_OPEN, unix.SYS_USERFAULTFD, unix.SYS_PTRACE,
}

// filter returns a seccomp program that fails the refused calls, and any shared mapping that has no file,
// whose pages a process can keep without their counting as its own. Java cannot read a file without a pair of
// sockets, so it allows the kind that can never be pointed at anything but each other.
var filter = sync.OnceValue(func() string {
	const (
		callAt, architectureAt              = 0, 4       // in the kernel's seccomp_data
		familyAt, socketTypeAt, mmapFlagsAt = 16, 24, 40 // the first, second and fourth argument
		x32Calls                            = 1 << 30    // the same calls under other numbers
		sharedAnonymous                     = unix.MAP_SHARED | unix.MAP_ANONYMOUS
		socketTypeBits                      = 0xf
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
	keepBits := func(mask uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_ALU | unix.BPF_AND, K: mask}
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
	check := func(call uint32, checks ...unix.SockFilter) {
		skip := unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ, K: call, Jf: uint8(len(checks) + 1)}
		steps = append(append(append(steps, skip), checks...), allow)
	}
	check(unix.SYS_MMAP, load(mmapFlagsAt), keepBits(sharedAnonymous), nextIf(unix.BPF_JEQ, sharedAnonymous), refuse)
	check(unix.SYS_SOCKETPAIR, load(familyAt), nextUnless(unix.AF_UNIX), refuse,
		load(socketTypeAt), keepBits(socketTypeBits), nextUnless(unix.SOCK_STREAM), refuse)
	steps = append(steps, allow)
	program, _ := binary.Append(nil, binary.NativeEndian, steps) // it fails only for types of no fixed size
	return string(program)
})
