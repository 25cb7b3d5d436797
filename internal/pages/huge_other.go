//go:build !linux

package pages

func preferHuge(_, _ uintptr) {}
