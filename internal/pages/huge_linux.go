package pages

import "golang.org/x/sys/unix"

// preferHuge is only advice, so a refusal changes nothing.
func preferHuge(from, to uintptr) {
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, from, to-from, unix.MADV_HUGEPAGE)
}
