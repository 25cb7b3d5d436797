package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"escapebot/internal/budget"
)

// firstCollection is how much memory the program may take before the collector first runs. Most commands in a
// terminal end before that, and a collection would be a tenth of their time.
const firstCollection = 32 << 20

// ballast is never touched, so it takes no memory. The collector counts it all the same.
var ballast []byte

// paceCollector lets about 11 MB of garbage gather, and a third as much again as is in use. By default the
// collector waits for the heap to double: a fifth of the throughput goes to it while the heap is tiny,
// and the largest boards take twice their memory. GOGC, if it is set, decides instead.
func paceCollector() {
	if os.Getenv("GOMEMLIMIT") == "" {
		budget.LimitGarbage()
	}
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(-1)
	ballast = make([]byte, 32<<20) // now, while the heap has no used pages that would have to be cleared
	usualLimit := debug.SetMemoryLimit(firstCollection + int64(len(ballast)))
	runtime.AddCleanup(new(*int), func(limit int64) { // it runs after the first collection
		debug.SetMemoryLimit(limit)
		debug.SetGCPercent(33)
	}, usualLimit)
}
