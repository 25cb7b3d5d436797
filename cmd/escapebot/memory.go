package main

import (
	"os"
	"runtime/debug"
)

// ballast is memory that is held but never touched, so it costs nothing.
var ballast []byte

// paceCollector lets about 11 MB of garbage gather, and a third as much again as is in use. By default the
// collector waits for the heap to double: a fifth of the throughput goes to it while the heap is tiny,
// and the largest boards take twice their memory. GOGC, if it is set, decides instead.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		ballast = make([]byte, 32<<20)
		debug.SetGCPercent(33)
	}
}
