package main

import (
	"os"
	"runtime/debug"
)

// paceCollector lets about 11 MB of garbage gather, and a third as much again as is in use. By default the
// collector waits for the heap to double: a fifth of the throughput goes to it while the heap is tiny,
// and the largest boards take twice their memory. GOGC, if it is set, decides instead.
//
// The ballast that it returns must be kept alive. It is never touched, so it takes no memory.
func paceCollector() (ballast []byte) {
	if os.Getenv("GOGC") != "" {
		return nil
	}
	ballast = make([]byte, 32<<20)
	debug.SetGCPercent(33)
	return ballast
}
